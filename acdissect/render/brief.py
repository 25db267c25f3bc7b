"""The few values on a message's line. How to find and write each is worked out once for its type."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import Message
from acdissect.messages.paths import Reached, follow
from acdissect.render.console import Paint
from acdissect.render.value_names import names_by_key
from acdissect.render.values import ValueText
from acdissect.schema.model import TYPE_ROLES, MessageType

_TEXT_LIMIT = 160
_ITEM_LIMIT = 6


@cache
def brief_paths(known: MessageType) -> list[tuple[str, list[str]]]:
    """Each path of the one-line form, labelled by its last name unless that says too little."""
    paths = [path.split(".") for path in known.brief]
    lasts = [path[-1] for path in paths]
    fields = SCHEMA.types[known.type].by_id
    return [
        (
            ".".join(path).replace(".entries.value.", ".")
            if lasts.count(path[-1]) > 1 or fields[path[0]].is_list or "entries" in path
            else path[-1],
            path,
        )
        for path in paths
    ]


class _Entry(NamedTuple):
    keys: list[str]  # as much of the path as leads through plain structures
    label: str
    path: list[str]
    write: Callable[[Any], str | None] | None  # where `keys` lead all the way, to a value of one known kind
    is_object: bool = False


class BriefText:
    def __init__(self, values: ValueText, paint: Paint) -> None:
        self._values = values
        self._paint = paint
        self._entries: dict[MessageType | None, list[_Entry]] = {None: []}

    def parts(self, message: Message) -> list[str]:
        entries = self._entries.get(known := message.type)
        if entries is None:
            entries = self._entries[known] = [self._entry(message, *one) for one in brief_paths(known)]
        fields, present, said = message.fields, [], []
        for entry in entries:
            value: Any = fields
            for key in entry[0]:
                if key not in value:
                    break
                value = value[key]
            else:
                if entry[3]:
                    present.append((entry, value))
                    said.append(value)
                elif value != [] and (found := follow(message.place(), entry.path)):
                    present.append((entry, found))
                    said += [one.value for one in found]
        parts = []
        for (_, label, path, write, is_object), value in present:
            if is_object:
                text: str | None = self._values.object_text(value, said)
            elif write:
                text = write(value) or self._all_reached(follow(message.place(), path), said)
            else:
                text = self._all_reached(value, said)
            parts.append(f"{label}{text}")
        return parts

    def _entry(self, message: Message, label: str, path: list[str]) -> _Entry:
        label, owner, values = self._paint(f"{label}=", "dim"), message.place().type, self._values
        for depth, step in enumerate(path, 1):
            member = owner.by_id.get(step)
            if member is None:
                return _Entry(path[: depth - 1], label, path, None)
            is_last, keys = depth == len(path), path[:depth]
            if member.is_list or member.shape is None:
                return _Entry(keys if member.is_list else keys[:-1], label, path, None)
            inner = SCHEMA.types[member.shape.type] if member.shape.type else None
            if inner is None or inner.codec:
                if not is_last or member.role_from:
                    return _Entry(keys[:-1], label, path, None)
                return _Entry(
                    keys, label, path, values.writer(member, _TEXT_LIMIT), member.role == "object_id"
                )
            owner = inner
        if owner.role in TYPE_ROLES:
            return _Entry(path, label, path, lambda value: values.geometry(owner, value))
        return _Entry(path, label, path, None)

    def _all_reached(self, found: list[Reached], said: Sequence[object]) -> str:
        texts = [self._reached(one, said) for one in found[:_ITEM_LIMIT]]
        if len(found) > _ITEM_LIMIT:
            texts.append(f"+{len(found) - _ITEM_LIMIT} more")
        return texts[0] if len(texts) == 1 else f"[{', '.join(texts)}]"

    def _reached(self, found: Reached, said: Sequence[object] = ()) -> str:
        if (place := found.place) is None:
            if found.role == "object_id" and type(found.value) is int:
                return self._values.object_text(found.value, said)
            names = names_by_key(SCHEMA, found.holder.type, found.field, found.holder.values)
            return self._values.value(found.field, found.role, found.value, _TEXT_LIMIT, names)
        parts = (f"{name}={self._reached(one)}" for name in place.values for one in follow(place, [name]))
        return self._values.geometry(place.type, place.values) or f"({' '.join(parts)})"
