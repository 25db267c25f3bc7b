"""What the layers have in common: kinds of field, and values whose secrets stay out of every display."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, Self

from scapy.fields import AnyField, ConditionalField, Field, StrField
from scapy.packet import Packet

from acdissect.messages.message import Message
from acdissect.text import suggestion
from acdissect.transport.login import MASKED
from acdissect.transport.packet import Verdict

_PROPERTIES = {name for name, value in vars(Packet).items() if isinstance(value, property)}


class Guarded:
    """A value that programs can use in full, and that is displayed as `shown`."""

    shown: Any

    def __repr__(self) -> str:
        return repr(self.shown)


class GuardedBytes(Guarded, bytes):
    __str__ = Guarded.__repr__


class GuardedInt(Guarded, int):
    shown = MASKED


class GuardedDict(Guarded, dict[str, Any]):
    pass


def guarded(value: Any, shown: Any) -> Any:
    """Bytes or a dict, to be displayed as `shown` if that differs."""
    if shown is value or shown == value:
        return value
    wrapped = GuardedBytes(value) if isinstance(value, bytes) else GuardedDict(value)
    wrapped.shown = shown
    return wrapped


def no_such_field(owner: str, name: str, known: Iterable[str]) -> AttributeError:
    known = list(known)
    hint = suggestion(name, known) or f"; it has {', '.join(known) or 'none'}"
    return AttributeError(f"{owner} has no field '{name}'{hint}")


class Sighting(NamedTuple):
    """What a session knows beyond the bytes."""

    message: Message
    verdict: Verdict


class Layer(Packet):
    """Always builds from its fields, so an edit at any depth reaches the bytes."""

    __slots__ = ["_captured", "_sighting"]

    def __init__(self, *args: Any, **fields: Any) -> None:
        self._sighting: Sighting | None = None
        self._captured: frozenset[str] = frozenset()  # the fields that were dissected, and not assigned since
        super().__init__(*args, **fields)

    def _pass_on(self, clone: Self) -> Self:
        clone._sighting, clone._captured = self._sighting, self._captured
        return clone

    def copy(self) -> Self:
        return self._pass_on(super().copy())

    def clone_with(self, payload: Any = None, **fields: Any) -> Any:
        return self._pass_on(super().clone_with(payload, **fields))

    def __reduce__(self) -> Any:
        """Scapy dissects a pickled layer anew, so what was noted about the old bytes must stay behind."""
        make, arguments, state = super().__reduce__()
        if isinstance(state, dict):
            state["extra_slots"] = {"_sighting": self._sighting}
        return make, arguments, state

    def setfieldval(self, attr: str, val: Any) -> None:
        super().setfieldval(attr, val)
        self._captured -= {attr}

    def delfieldval(self, attr: str) -> None:
        super().delfieldval(attr)
        self._captured -= {attr}

    def __setattr__(self, attr: str, val: Any) -> None:
        """Scapy would keep a misspelt field as a plain attribute, and build the old bytes."""
        if attr in self.__all_slots__ or attr.startswith("_") or attr in _PROPERTIES:
            return object.__setattr__(self, attr, val)
        try:
            return self._assign(attr, val)
        except AttributeError:
            raise self._unknown(attr) from None

    def _assign(self, attr: str, val: Any) -> None:
        self.setfieldval(attr, val)

    def _unknown(self, attr: str) -> AttributeError:
        return no_such_field(type(self).__name__, attr, self.default_fields)

    def _next_size(self, rest: bytes) -> int:
        """How much of `rest` belongs to the layer above."""
        return len(rest)

    def _layers_below(self) -> Iterator[Packet]:
        layer = self.underlayer
        while layer is not None:
            yield layer
            layer = layer.underlayer

    def _also_summarised(self) -> list[type[Packet]]:
        """Scapy summarises only the top layer, and the kinds of layer that it names."""
        return [type(layer) for layer in self._layers_below() if isinstance(layer, Layer)]

    def _read_fields(self, data: bytes, count: int) -> bytes:
        """Dissects the first `count` fields, and gives what follows them."""
        for field in self.fields_desc[:count]:
            data, self.fields[field.name] = field.getfield(self, data)
        self.explicit, self._captured = 1, frozenset(self.fields)
        return data

    def _command(self, json: bool = False) -> list[tuple[str, Any]]:
        # Behind both command() and json(), which would print a guarded value in full.
        entries = []
        for name, text in super()._command(json):
            value = getattr(self, name)
            if json:
                shown = value.shown if isinstance(value, Guarded) else text
                entries.append((name, shown.hex() if isinstance(shown, bytes) else shown))
            elif not isinstance(value, GuardedInt):
                entries.append((name, text))
        return entries


def optional(field: Field[Any, Any]) -> AnyField:
    """A field that is there, on the wire and in displays, only when it has a value."""
    return ConditionalField(field, lambda layer: layer.getfieldval(field.name) not in (None, b""))


class MaskedField(StrField):
    """Bytes that may hold a password. `mask` gives them without it."""

    __slots__ = ["mask"]

    def __init__(self, name: str, mask: Callable[[Any, bytes], bytes]) -> None:
        self.mask = mask
        super().__init__(name, b"")

    def i2h(self, pkt: Packet | None, x: Any) -> Any:
        return guarded(x, self.mask(pkt, x)) if pkt and x and isinstance(x, bytes) else x

    def i2repr(self, pkt: Packet | None, x: Any) -> str:
        return repr(self.i2h(pkt, x))


class OffWire(Field[Any, Any]):
    """A field that takes no bytes."""

    def __init__(self, name: str) -> None:
        super().__init__(name, None, "0s")

    def addfield(self, pkt: Packet, s: bytes, val: Any) -> bytes:
        return s

    def getfield(self, pkt: Packet, s: bytes) -> tuple[bytes, Any]:
        return s, None

    def i2repr(self, pkt: Packet | None, x: Any) -> str:
        return f"{x:#x}" if isinstance(x, int) else repr(x)


class Derived(OffWire):
    """A value that follows from the others. As a field, it is displayed, and found from lower layers."""

    __slots__ = ["text", "value"]

    def __init__(self, name: str, value: Callable[[Any], Any], text: Callable[[Any], str] | None = None):
        self.value, self.text = value, text or value
        super().__init__(name)

    def any2i(self, pkt: Packet | None, x: Any) -> None:
        if x is not None:
            raise ValueError(f"{self.name} follows from the other fields, and cannot be set")

    def i2h(self, pkt: Packet | None, x: Any) -> Any:
        return self.value(pkt)

    def i2repr(self, pkt: Packet | None, x: Any) -> str:
        return self.text(pkt)
