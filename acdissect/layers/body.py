"""A message's body as values to edit, and the way back to bytes."""

from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from functools import cache
from itertools import product
from typing import Any

from scapy.base_classes import Gen, SetGen
from scapy.volatile import VolatileValue

from acdissect.layers.base import no_such_field
from acdissect.messages.catalogue import ENVELOPES, SCHEMA
from acdissect.messages.encoding import encode_body
from acdissect.messages.message import Message, decode
from acdissect.render.tree import problem_text
from acdissect.schema.model import Field, Fields, MessageType
from acdissect.schema.writing import EncodeError


@cache
def members_of(known: MessageType | None) -> dict[str, Field]:
    """The fields that can have a value, which padding cannot."""
    members = SCHEMA.types[known.type].by_id if known else {}
    return {
        name: member
        for name, member in members.items()
        if not all(shape.type and SCHEMA.types[shape.type].is_silent for shape in member.shapes)
    }


def _inner_members(member: Field) -> dict[str, Field]:
    """Of any structure that the field may hold."""
    owners = (SCHEMA.types[shape.type] for shape in member.shapes if shape.type)
    return {name: inner for owner in owners if not owner.codec for name, inner in owner.by_id.items()}


class Structure(dict[str, Any]):
    """A dict whose keys are attributes too. A field that is absent reads as None."""

    __slots__ = ("_names",)
    _names: Collection[str]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self and name not in self._names:
            raise no_such_field("this structure", name, self._names)
        return self.get(name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "_names":
            super().__setattr__(name, value)
        elif name in self or name in self._names:
            self[name] = editable(None, value)
        else:
            raise no_such_field("this structure", name, self._names)


def editable(member: Field | None, value: Any) -> Any:
    """A copy with a Structure for each dict. Without `member`, each knows only the keys that it has."""
    if isinstance(value, list):
        return [editable(member, item) for item in value]
    if not isinstance(value, Mapping):
        return value
    members = _inner_members(member) if member else {}
    structure = Structure({name: editable(members.get(name), item) for name, item in value.items()})
    structure._names = tuple(members) or getattr(value, "_names", ())
    return structure


def _head(known: MessageType) -> bytes:
    opcode = known.opcode.to_bytes(4, "little")
    envelope = ENVELOPES[known.direction]
    return opcode if known.envelope == "none" else envelope.prefix.ljust(envelope.size - 4, b"\0") + opcode


def _stands_for_several(member: Field | None, value: Any) -> bool:
    if isinstance(value, list | tuple):
        return member is not None and not (member.is_list or member.flags)
    return isinstance(value, range | Gen | VolatileValue)


class Body:
    """Until a value changes, the bytes stay as they were read, odd padding included."""

    def __init__(self, read: Message | None = None) -> None:
        members = members_of(read.type) if read else {}
        self._as_read = read.fields if read else None
        self.values: Fields = {name: editable(members.get(name), one) for name, one in self._read().items()}
        error = read.error if read else None
        self._tail = read.data[error.offset :] if read and error and read.is_readable else b""
        self._fault = problem_text(error) if read and error and not read.is_readable else None

    def _read(self) -> Fields:
        return self._as_read or {}

    def copy(self) -> "Body":
        clone = object.__new__(Body)
        clone.__dict__.update(self.__dict__, values=deepcopy(self.values))
        return clone

    @property
    def is_edited(self) -> bool:
        return self.values != self._as_read

    def _changes(self) -> Fields:
        return {name: value for name, value in self.values.items() if value != self._read().get(name)}

    def encoded(self, known: MessageType) -> bytes:
        if self._fault:
            raise EncodeError("", f"{known.name} was not read whole ({self._fault}), so edit its `body`")
        members, changes = members_of(known), self._changes()
        outdated = {name for name, member in members.items() if member.size_of_rest and name not in changes}
        values = {name: value for name, value in self.values.items() if name not in outdated}
        data = encode_body(known, values) + self._tail
        # The writer works out counts, and an assignment must never be dropped in silence.
        built = decode(_head(known) + data, "c2s" if known.direction == "c2s" else "s2c")
        for name, value in changes.items():
            found = built.fields.get(name, value)
            if type(value) is type(found) is int and value != found:
                raise EncodeError(
                    name, f"follows from the data, and is {found}; for a wrong one, edit `body`"
                )
        return data

    def variants(self, known: MessageType | None) -> Iterator["Body"]:
        """As in any layer, a list or a range stands for a message each, and a random value is drawn."""
        members = members_of(known)
        names = [name for name, one in self.values.items() if _stands_for_several(members.get(name), one)]
        for chosen in product(*(SetGen(self.values[name]) for name in names)):
            variant = self.copy()
            for name, value in zip(names, chosen, strict=True):
                variant.values[name] = value._fix() if isinstance(value, VolatileValue) else value
            yield variant
