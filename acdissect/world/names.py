"""Which name goes with which id, at little cost: only the messages that give a name are decoded."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase

from acdissect.messages.message import Message
from acdissect.messages.own_ids import PLAYER
from acdissect.schema.model import Fields, MessageType
from acdissect.text import printable, suggestion
from acdissect.world.part import types_named
from acdissect.world.properties import listed_properties

MOST_NAMES = 65_536
MOST_SUGGESTIONS = 5000  # names kept to suggest one from
LONGEST_NAME = 256
NO_OBJECT = (0, 0xFFFFFFFF)

_Pairs = Iterable[tuple[int, str | None]]


def stock_description(item: Fields) -> Fields:
    """Of an item in a vendor's list, in either form; empty if it has none."""
    description: Fields = item.get("weenie") or item.get("old_weenie") or {}
    return description


def _each(items: Iterable[Fields], key: str = "object_id") -> _Pairs:
    return ((item[key], item["name"]) for item in items)


def _speaker(fields: Fields) -> _Pairs:
    return [(fields.get("sender_id", 0), fields.get("sender_name"))]


def _listed(fields: Fields) -> _Pairs:
    named = "string_properties" in fields
    return [(fields["object_id"], dict(listed_properties(fields)).get("name"))] if named else []


_BY_NAME: dict[str, Callable[[Fields], _Pairs]] = {
    "Item_CreateObject,Item_UpdateObject": lambda f: [(f["object_id"], f["weenie"]["name"])],
    "Vendor_VendorInfo": lambda f: (
        (item["object_id"], stock_description(item).get("name")) for item in f["items"]
    ),
    "Login_LoginCharacterSet": lambda f: _each(f["active"] + f["deleted"], "guid"),
    "Character_CharGenVerificationResponse": lambda f: _each(filter(None, [f.get("character")]), "guid"),
    "Login_PlayerDescription": _listed,
    "Qualities_UpdateString": lambda f: [(f["object_id"], f["value"])] if f["key"] == "name" else [],
    "Communication_Hear*": _speaker,
    "Communication_TurbineChat": lambda f: _speaker(f.get("payload", {})),
    "Fellowship_FullUpdate": lambda f: ((e["key"], e["value"]["name"]) for e in f["members"]["entries"]),
    "Fellowship_UpdateFellow": lambda f: [(f["object_id"], f["fellow"]["name"])],
    "Allegiance_AllegianceUpdate,Allegiance_AllegianceInfoResponseEvent": lambda f: _each(
        f["profile"]["members"]
    ),
    "Social_FriendsUpdate": lambda f: _each(f["friends"]),
    "Item_GetInscriptionResponse": lambda f: [(f["scribe_id"], f["scribe_name"])],
}
NAME_SOURCES: dict[MessageType | None, Callable[[Fields], _Pairs]] = {
    known: source for patterns, source in _BY_NAME.items() for known in types_named(patterns)
}
_PLAYER_DESCRIPTION = types_named("Login_PlayerDescription")[0]


def names_in(message: Message) -> list[tuple[int, str]]:
    """The ids that a message names, with their names."""
    source = NAME_SOURCES.get(message.type)
    if source is None or not message.is_readable:
        return []
    fields = message.fields
    if message.type is _PLAYER_DESCRIPTION:
        fields = fields | {"object_id": message.envelope["event_object_id"]}
    return [(object_id, name) for object_id, name in source(fields) if name and object_id not in NO_OBJECT]


def plain_name(name: str) -> str:
    """Case, the spaces around some retail names and ACE's + before those of staff do not count."""
    return name.strip().lstrip("+").casefold()


def is_called(name: str, patterns: tuple[str, ...]) -> bool:
    plain = plain_name(name)
    return any(plain == pattern or fnmatchcase(plain, pattern) for pattern in map(plain_name, patterns))


def means_player(patterns: tuple[str, ...]) -> bool:
    return PLAYER in map(plain_name, patterns)


def no_object_called(name: str, known: Iterable[str]) -> str:
    if means_player((name,)):
        return "no message shows which object is the player"
    return printable(f"no object is called '{name}'{suggestion(name, map(str.strip, known))}")


class ObjectNames:
    """The latest name of each id. Past `limit` ids, the one longest out of use is forgotten."""

    def __init__(self, limit: int = MOST_NAMES) -> None:
        self._limit = limit
        self._names: OrderedDict[int, str] = OrderedDict()

    def apply(self, message: Message) -> None:
        if message.type in NAME_SOURCES and not message.duplicate:
            for object_id, name in names_in(message):
                self.add(object_id, name)

    def add(self, object_id: int, name: str) -> None:
        self._names[object_id] = name[:LONGEST_NAME]
        self._names.move_to_end(object_id)
        if len(self._names) > self._limit:
            self._names.popitem(last=False)

    def get(self, object_id: int) -> str | None:
        name = self._names.get(object_id)
        if name is not None:
            self._names.move_to_end(object_id)
        return name
