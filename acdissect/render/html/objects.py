"""What a page says about the objects of a capture."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from acdissect.messages.filters import OBJECT_IDS
from acdissect.messages.message import Message
from acdissect.render.html.page import deferred
from acdissect.render.records import Record
from acdissect.render.values import float_text
from acdissect.world.names import NAME_SOURCES, NO_OBJECT, names_in
from acdissect.world.objects import Objects
from acdissect.world.order import GameOrder
from acdissect.world.position import Position
from acdissect.world.properties import holds_an_id
from acdissect.world.world_object import WorldObject

_FACTS = (
    *("id", "name", "kind", "class_id", "container_id", "wielder_id"),
    *("first_frame", "created_frame", "appraised_frame", "deleted_frame"),
)

Key = tuple[int, int]  # a session and an id


def ids_in(message: Message) -> set[int]:
    found = {one.value & 0xFFFFFFFF for one in OBJECT_IDS.find(message.place()) if isinstance(one.value, int)}
    return {*found, message.envelope.get("event_object_id", 0)}.difference(NO_OBJECT)


class ObjectBook:
    """Must be shown every message, whether or not the page holds it."""

    def __init__(self) -> None:
        self._sessions: dict[int, Objects] = defaultdict(Objects)
        self._order = GameOrder(lambda message: self._sessions[message.session].apply(message))
        self._heard: dict[Key, str] = {}
        self.players: dict[int, str] = {}  # by session; complete after `records`

    def add(self, message: Message) -> None:
        self._order.add(message)
        if message.type in NAME_SOURCES:
            self._heard.update(((message.session, one), name) for one, name in names_in(message))

    def records(self, wanted: Collection[Key] | None) -> list[Record]:
        """Of all objects, or of the wanted ones and of those that hold them."""
        self._order.finish()
        for session, objects in self._sessions.items():
            played = [
                found.name for found in (objects.player, *objects) if found.name and found.kind == "player"
            ]
            if played:
                self.players[session] = played[0]
        everything = [(session, found) for session, objects in self._sessions.items() for found in objects]
        seen = {(session, found.id) for session, found in everything}
        everything += (
            (session, WorldObject(object_id, 0, 0.0, name))
            for (session, object_id), name in self._heard.items()
            if (session, object_id) not in seen
        )
        if wanted is not None:
            holders = {
                (session, found.container_id or found.wielder_id)
                for session, found in everything
                if (session, found.id) in wanted
            }
            everything = [
                (session, found)
                for session, found in everything
                if (session, found.id) in wanted or (session, found.id) in holders
            ]
        return [_record(session, found) for session, found in everything]


def _record(session: int, found: WorldObject) -> Record:
    record = {name: value for name in _FACTS if (value := getattr(found, name)) is not None}
    details = {
        "position": found.position and found.position.teleloc,
        "first_position": found.first_position and found.first_position.teleloc,
        "properties": sorted(_flattened(found.properties)),
        "profiles": list(_flattened(found.profiles)),
    }
    return record | {"session": session, "details": deferred(details)}


def _flattened(values: dict[str, Any], above: str = "") -> Iterator[tuple[str, str]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{above}{name}.")
        elif isinstance(value, int) and holds_an_id(name):
            yield f"{above}{name}", f"0x{value & 0xFFFFFFFF:08X}"
        else:
            yield f"{above}{name}", _text(value)


def _text(value: Any) -> str:
    if isinstance(value, Position):
        return value.teleloc
    if isinstance(value, dict):
        return f"({' '.join(f'{name}={text}' for name, text in _flattened(value))})"
    if isinstance(value, list | tuple):
        return ", ".join(map(_text, value)) or "none"
    if isinstance(value, bool):
        return str(value).lower()
    return float_text(value) if isinstance(value, float) else str(value)
