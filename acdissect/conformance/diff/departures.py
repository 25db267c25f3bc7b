"""How the candidate writes a message otherwise than the reference: one judge for each facet."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from acdissect.conformance.diff.baseline import digest
from acdissect.conformance.diff.habits import Aspect, Habits, Kind, Sighting, Tally
from acdissect.conformance.diff.traits import LEFT_OUT, OTHER, WRITTEN_OUT, Facet, field_at
from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.model import Field

NEARLY_ALWAYS = 0.9
FEWEST_SAMPLES = 5  # of the candidate, for a habit
_SETTLED = 20  # samples of the reference, before "always" or "never" means anything

TYPES = {Kind(known.direction, known.name): known for known in SCHEMA.messages}
NOWHERE = Sighting(None, 0, 0)


@dataclass(frozen=True)
class Departure:
    """One way in which the candidate departs from the reference's habits."""

    kind: str
    message: Kind
    path: str | None
    reference: Any
    candidate: Any
    text: str
    samples: tuple[int, int]  # of the reference and of the candidate
    sure: bool
    seen: Sighting = NOWHERE  # where the candidate first shows it
    is_spelling: bool = False  # the same values, written another way
    former_fingerprint: str | None = None  # of what the first release said of that spelling, if it saw it

    @property
    def fingerprint(self) -> str:
        varies = self.kind in ("cadence", "malformed", "range")
        return digest(self.kind, *self.message, self.path, None if varies else self.candidate)


@dataclass(frozen=True)
class _Case:
    """One aspect, as each side shows it."""

    aspect: Aspect
    old: Tally
    new: Tally
    reference: Habits

    @property
    def field(self) -> Field:
        return field_at(TYPES[self.aspect.kind], self.aspect.path)

    @property
    def usual(self) -> list[Any]:
        return [value for value, _ in self.old.counts.most_common()]

    @property
    def novelties(self) -> list[Any]:
        return [value for value in self.new.counts if value not in self.old.counts]

    def how_often(self, value: Any) -> str:
        return f"in {self.new.counts[value]:,} of {self.new.samples:,}"

    def departure(
        self, kind: str, usual: Any, value: Any, text: str, sure: bool, shown_by: Any = None
    ) -> Departure:
        first = self.new.first
        seen = first.get(value if shown_by is None else shown_by) or next(iter(first.values()), NOWHERE)
        message, facet, path = self.aspect
        path = path or ("length" if facet == "status" else facet)
        samples = self.old.samples, self.new.samples
        is_spelling = facet in ("default", "buckets") and value != OTHER
        return Departure(kind, message, path, usual, value, text, samples, sure, seen, is_spelling)


def in_writing(reference: Habits, candidate: Habits) -> Iterator[Departure]:
    for aspect, new in candidate.aspects.items():
        if old := reference.aspects.get(aspect):
            yield from _JUDGES[aspect.facet](_Case(aspect, old, new, reference))


def _listed(values: list[Any]) -> str:
    return ", ".join(map(str, values[:4])) + (", ..." if len(values) > 4 else "")


def _queue(case: _Case) -> Iterator[Departure]:
    known = TYPES.get(case.aspect.kind)
    for queue in case.novelties:
        text = f"travels on queue {queue} {case.how_often(queue)}; the reference uses {_listed(case.usual)}"
        sure = bool(known and known.queue in case.old.counts) or case.old.samples >= _SETTLED
        yield case.departure("queue", case.usual, queue, text, sure)


def _status(case: _Case) -> Iterator[Departure]:
    lengths = sorted(case.reference.aspects.get(Aspect(case.aspect.kind, "length"), Tally()).counts)
    for status in case.novelties:
        length = case.new.first[status].length
        text = f"length {length} ({status}) {case.how_often(status)}; never in the reference's"
        text += f" {case.old.samples:,}" + (f" (seen there: {_listed(lengths)})" if lengths else "")
        yield case.departure("malformed", lengths, length, text, status != "ok", status)


def _envelope(case: _Case) -> Iterator[Departure]:
    for form in case.novelties:
        text = f"is sent {form} {case.how_often(form)}; the reference sends it {case.usual[0]}"
        yield case.departure("layout", case.usual, form, text, True)


def _length(case: _Case) -> Iterator[Departure]:
    for length in case.novelties:
        text = f"has {length} bytes {case.how_often(length)}; the reference's have {_listed(case.usual)}"
        yield case.departure("unseen", case.usual, length, text, len(case.usual) == 1)


def _buckets(case: _Case) -> Iterator[Departure]:
    for count in case.novelties:
        text = f"{case.aspect.path} is {count} {case.how_often(count)};"
        text += f" the reference's {case.old.samples:,} tables have {_listed(case.usual)}"
        sure = case.old.samples >= FEWEST_SAMPLES and len(case.usual) == 1
        yield case.departure("layout", case.usual, count, text, sure)


def _named(case: _Case) -> Iterator[Departure]:
    member, old, new, path = case.field, case.old, case.new, case.aspect.path
    for value in case.usual:
        is_habit = member.habit is True or value in (member.habit or ())
        if is_habit and old.share(value) >= NEARLY_ALWAYS and not new.counts[value]:
            verb = "has" if member.flags else "is"
            text = f"{path} never {verb} {str(value).lower()} (0 of {new.samples:,}); in the reference it"
            text += f" nearly always {verb} ({old.counts[value]:,} of {old.samples:,})"
            # For a while, a player may walk, or stay in the air.
            fewest = 2 * _SETTLED if case.aspect.kind.direction == "c2s" else FEWEST_SAMPLES
            sure = old.samples >= _SETTLED and new.samples >= fewest
            yield case.departure("flag", value, None, text, sure)
    if member.role == "boolean":
        return
    all_named = all(isinstance(value, str) for value in old.counts)
    for value in case.novelties:
        # A server's content may have values that no source names. A slip is in nearly every message.
        is_slip = case.aspect.kind.direction == "c2s" or (
            new.samples >= FEWEST_SAMPLES and new.share(value) >= NEARLY_ALWAYS and old.samples >= _SETTLED
        )
        shown = value if isinstance(value, str) else f"{value:#x}, which has no name,"
        text = f"{path} {shown} {case.how_often(value)}; never in the reference's {old.samples:,}"
        sure = isinstance(value, int) and all_named and is_slip
        yield case.departure("unseen", case.usual, value, text, sure)


def _default(case: _Case) -> Iterator[Departure]:
    member, old, new, path = case.field, case.old.counts, case.new.counts, case.aspect.path
    default = SCHEMA.shown(member, member.if_absent or 0)
    if new[WRITTEN_OUT] and old[LEFT_OUT] and not old[WRITTEN_OUT]:
        text = f"writes {path} = {default} {case.how_often(WRITTEN_OUT)}. That is the default, which the"
        text += f" reference leaves out ({old[LEFT_OUT]:,} times, and never writes)"
        # One kind of message may come from several pieces of code, so a few prove no habit.
        is_habit = new[WRITTEN_OUT] >= max(3, new[LEFT_OUT] / 10)
        found = case.departure("default", LEFT_OUT, WRITTEN_OUT, text, old[LEFT_OUT] >= _SETTLED and is_habit)
        as_a_value = replace(found, kind="unseen", candidate=default)
        yield (
            replace(found, former_fingerprint=as_a_value.fingerprint) if member.enum and old[OTHER] else found
        )
    elif new[LEFT_OUT] and old[WRITTEN_OUT] and not old[LEFT_OUT]:
        text = f"leaves out {path} {case.how_often(LEFT_OUT)}. The reference writes it even when it is"
        text += f" the default, {default} ({old[WRITTEN_OUT]:,} times, and never leaves it out)"
        sure = old[WRITTEN_OUT] >= _SETTLED and new[LEFT_OUT] >= FEWEST_SAMPLES and not new[WRITTEN_OUT]
        yield case.departure("default", WRITTEN_OUT, LEFT_OUT, text, sure)
    elif member.habit is True and new[OTHER] and not old[OTHER]:
        text = f"gives {path} a value of its own {case.how_often(OTHER)};"
        text += f" the reference keeps to the default, {default}, in all {case.old.samples:,}"
        sure = case.old.samples >= _SETTLED and new[OTHER] >= FEWEST_SAMPLES
        yield case.departure("default", LEFT_OUT, OTHER, text, sure)


def quantile(tally: Tally, share: float, least: float = 0) -> float:
    """Among the values above `least`; 0 if there are none."""
    counts = sorted((value, count) for value, count in tally.counts.items() if value > least)
    left = share * sum(count for _, count in counts)
    for value, count in counts:
        left -= count
        if left <= 0:
            return float(value)
    return 0.0


def _size(case: _Case) -> Iterator[Departure]:
    old, new, member = case.old, case.new, case.field
    old_most, new_most, middle = quantile(old, 1), quantile(new, 1), quantile(new, 0.5)
    distinct = sum(value > 0 for value in new.counts)
    is_client = case.aspect.kind.direction == "c2s"
    ordinary = {"degrees": 360, "metres_per_second": 20}.get(member.unit, 1)
    if middle > (2 if is_client else 10) * max(old_most, ordinary):
        hint = "a percentage" if member.unit == "fraction" else "another unit"
        sure = new.samples >= 2 if is_client else distinct >= 3
    elif member.unit == "degrees" and old_most > 90 and 0 < new_most < 6.35:
        hint, sure = "radians", distinct >= FEWEST_SAMPLES
    elif member.unit != "degrees" and member.role != "roll" and 0 < new_most < quantile(old, 0.5) / 20:
        # What a server moves may be a spell in one session, and a body coming to rest in the other.
        is_content = member.unit == "metres_per_second" and not is_client
        hint, sure = "another unit", distinct >= 2 * FEWEST_SAMPLES and not is_content
    elif member.unit == "factor" and member.least is not None and new.counts[0] and not new_most:
        hint, sure = "never set", not old.counts[0] and min(old.samples, new.samples) >= FEWEST_SAMPLES
    else:
        return
    if old_most:
        usual, found = ([min(tally.counts), max(tally.counts)] for tally in (old, new))
        text = f"{case.aspect.path} runs from {found[0]:g} to {found[1]:g} (of {new.samples:,}); in the"
        text += f" reference from {usual[0]:g} to {usual[1]:g} (of {old.samples:,}). Most likely it is {hint}"
        yield case.departure("range", usual, found, text, sure, middle)


def _change(case: _Case) -> Iterator[Departure]:
    old, new = case.old, case.new
    if old.share(True) >= 0.8 and new.share(False) >= 0.8:
        text = f"{case.aspect.path} is the same as in the message before {case.how_often(False)};"
        text += f" in the reference it has changed in {old.counts[True]:,} of {old.samples:,}"
        sure = min(old.samples, new.samples) >= _SETTLED
        yield case.departure("cadence", "changes", "repeats", text, sure, False)


_JUDGES: dict[Facet, Callable[[_Case], Iterator[Departure]]] = {
    "queue": _queue,
    "status": _status,
    "envelope": _envelope,
    "length": _length,
    "buckets": _buckets,
    "named": _named,
    "default": _default,
    "size": _size,
    "change": _change,
}
