"""Chooses a few messages of each type that between them show the most of its optional parts."""

from collections.abc import Iterator

from acdissect.messages.message import Message
from acdissect.schema.model import MessageType
from acdissect.schema.walk import Place

# Past this many forms of one type, only a form with a part that is new is kept.
_MOST_FORMS = 500

# The choices that a message made: each a field's path, and what was found there.
_Form = frozenset[tuple[str, object]]


def _choices(place: Place, path: str = "") -> Iterator[tuple[str, object]]:
    values = place.values
    for name, member in place.type.by_id.items():
        where = f"{path}.{name}"
        if member.condition or member not in place.type.fields:
            yield where, "present" if name in values else "absent"
        if name not in values:
            continue
        items = values[name] if member.is_list else [values[name]]
        if member.is_list:
            yield where, min(len(items), 2)  # none, one or many
        for index, item in enumerate(items):
            if member.switch_on:
                yield where, place.shape(member, index)
            if inner := place.inside(member, item, index):
                yield from _choices(inner, where)


class _Candidates:
    """The first messages of each form of one type, no two with the same fields."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._forms: dict[_Form, list[Message]] = {}
        self._seen: set[tuple[str, object]] = set()

    def add(self, message: Message) -> None:
        form = frozenset(_choices(message.place()))
        if form not in self._forms and len(self._forms) >= _MOST_FORMS and form <= self._seen:
            return
        self._seen |= form
        kept = self._forms.setdefault(form, [])
        if len(kept) < self._count and all(
            message.data != other.data and message.fields != other.fields for other in kept
        ):
            kept.append(message)

    def chosen(self) -> list[Message]:
        """Each next form is the one that adds most. A form comes twice only when all have come."""
        order: list[_Form] = []
        left, missing = list(self._forms), set(self._seen)
        while left and len(order) < self._count:
            order.append(best := max(left, key=lambda form: len(form & missing)))
            left.remove(best)
            missing -= best
        turns = (self._forms[form][turn : turn + 1] for turn in range(self._count) for form in order)
        return [message for turn in turns for message in turn][: self._count]


class Examples:
    def __init__(self, count: int) -> None:
        self._count = count
        self._types: dict[MessageType, _Candidates] = {}
        self.unreadable = 0

    def add(self, message: Message) -> None:
        if message.type is None or message.status != "ok":
            self.unreadable += 1
            return
        if message.type not in self._types:
            self._types[message.type] = _Candidates(self._count)
        self._types[message.type].add(message)

    def by_type(self) -> list[list[Message]]:
        return [candidates.chosen() for candidates in self._types.values()]
