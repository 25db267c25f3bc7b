"""Which messages of two runs are as they were when the first release wrote a baseline.

However it paired them, a baseline says what its candidate had: the reference's messages, less the missing,
with the changes made, plus the extra.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby, product

from acdissect.conformance.diff.alignment import rising
from acdissect.conformance.diff.background import queue_difference
from acdissect.conformance.diff.baseline import fingerprint, fingerprints
from acdissect.conformance.diff.chance.facts import CREATION
from acdissect.conformance.diff.fields import Context, field_differences
from acdissect.conformance.diff.normal import FormerForm
from acdissect.conformance.diff.options import FormerEntry
from acdissect.conformance.diff.pairing import measures_agree
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import MOTION, Item, Run
from acdissect.schema.routes import OBJECT_QUEUE

_NEAR = 20  # messages of one type, on each side of a frame: another run has other frames


def _frame(item: Item) -> int:
    return item.message.frame


def _subject(item: Item) -> object:
    return item.message.fields.get("object_id")


def _lane(item: Item) -> Hashable:
    message = item.message
    return message.direction, message.queue, item.ids[:1] if message.queue == OBJECT_QUEUE else ()


def _at(items: list[Item], frame: int) -> list[Item]:
    return items[bisect_left(items, frame, key=_frame) : bisect_right(items, frame, key=_frame)]


def _nearest(items: list[Item], frame: int) -> list[Item]:
    middle = bisect_left(items, frame, key=_frame)
    return sorted(items[max(middle - _NEAR, 0) : middle + _NEAR], key=lambda item: abs(_frame(item) - frame))


class Ledger:
    """Strikes off the messages that the baseline accounts for."""

    def __init__(self, runs: tuple[Run, Run], context: Context) -> None:
        self.left = {item for run in runs for item in run.items}  # these have changed since
        self.upheld: dict[Item, list[str]] = defaultdict(list)  # the fingerprints that each one bears out
        self.unplaced: set[int] = set()  # the shapes of which the baseline does not give the order
        self._in_order: dict[Item, Item] = {}  # the pairs that the baseline has in the same order
        self._context = replace(context, as_first_release=True)
        self._rematched: dict[int, int] = {}  # objects that only the first release took for the same
        entries: dict[Hashable, list[FormerEntry]] = defaultdict(list)
        for entry in context.options.former or ():
            entries[entry.direction, entry.name].append(entry)
        sent: dict[tuple[str, str], tuple[list[Item], list[Item]]] = defaultdict(lambda: ([], []))
        for side, run in enumerate(runs):
            for item in sorted(run.items, key=_frame):
                sent[item.message.direction, item.label][side].append(item)
        # Creations come first, as they show how objects were matched.
        for key in sorted(sent, key=lambda key: key[1] != CREATION):
            (old, new), listed = sent[key], entries[key]
            self._strike_changed(old, new, listed)
            self._strike_lone(runs[0], old, [one for one in listed if one.kind == "missing"])
            self._strike_lone(runs[1], new, [one for one in listed if one.kind == "extra"])
            moves = [one for one in listed if one.kind == "order"]
            for move in moves:
                self._strike_equal(_at(old, move.reference_frame), _at(new, move.candidate_frame))
            self._strike_equal(old, new)
            if key[1] == MOTION:
                self._strike_repeats(old)
                self._strike_repeats(new)
            for item in (one for move in moves for one in _at(old, move.reference_frame)):
                self.unplaced.add(item.shape)
                self._in_order.pop(item, None)
        self.moved = set(self._out_of_order())  # since the baseline

    def _out_of_order(self) -> Iterator[Item]:
        lanes = defaultdict(list)
        for old, new in sorted(self._in_order.items(), key=lambda pair: pair[0].sent):
            if (lane := _lane(old)) == _lane(new):
                lanes[lane].append((old, new))
        for pairs in lanes.values():
            kept = set(rising([new.sent for _, new in pairs]))
            yield from (item for index, pair in enumerate(pairs) if index not in kept for item in pair)

    def _free(self, items: Iterable[Item]) -> list[Item]:
        return [item for item in items if item in self.left]

    def _strike_changed(self, old: list[Item], new: list[Item], entries: list[FormerEntry]) -> None:
        changes: dict[tuple[int, int], Counter[str]] = defaultdict(Counter)
        for entry in entries:
            if entry.kind in ("changed", "queue", "malformed"):
                changes[entry.reference_frame, entry.candidate_frame][entry.fingerprint] += 1
        subjects = {(entry.reference_frame, entry.object_id) for entry in entries if entry.kind == "changed"}
        for (frame, other_frame), marks in changes.items():
            ours = _at(old, frame)
            # No fingerprint tells apart like messages of one frame that are about different objects.
            ours.sort(key=lambda item: (frame, _subject(item)) not in subjects)
            for _, theirs in groupby(_nearest(new, other_frame), _frame):
                both = product(self._free(ours), self._free(theirs)) if marks else ()
                fits = {pair: self._fit(*pair, marks) for pair in both}
                for pair, said in sorted(fits.items(), key=lambda entry: -entry[1].total()):
                    if said and said <= marks and self.left.issuperset(pair):
                        marks -= said
                        self._strike_pair(*pair, said)
                        if _frame(pair[1]) != other_frame:  # or it is just where it was
                            self._in_order[pair[0]] = pair[1]

    def _fit(self, old: Item, new: Item, marks: Counter[str]) -> Counter[str]:
        """What the first release would say of the two, if that is among `marks`."""
        everything = field_differences(old.message, new.message, self._context)
        if old.message.queue != new.message.queue:
            everything.append(queue_difference(old, new))
        said: Counter[str] = Counter()
        for found in everything:
            if found.formerly_unseen or self._context.options.is_ignored(found.kind, found.name, found.path):
                continue
            if mark := next((one for one in fingerprints(found) if said[one] < marks[one]), None):
                said[mark] += 1
            elif not self._was_matched(found):
                return Counter()
        return said

    def _was_matched(self, found: Difference) -> bool:
        if found.role != "object_id" or not (found.reference and found.candidate):
            return False
        if (found.name, found.path) == (CREATION, "object_id"):
            matches = self._context.matches  # which may now prefer a twin
            return found.reference not in matches.live or found.candidate not in matches.recorded
        former_match = self._rematched.get(self._context.matches.as_recorded(found.candidate))
        return bool(former_match == found.reference)

    def _strike_pair(self, old: Item, new: Item, marks: Counter[str]) -> None:
        self.left -= {old, new}
        self.upheld[old] += marks.elements()
        if old.partner is not new:
            self.unplaced |= {old.shape, new.shape}
            if old.label == CREATION and old.ids and new.ids:
                self._rematched[new.ids[0]] = old.ids[0]

    def _strike_lone(self, run: Run, items: list[Item], entries: list[FormerEntry]) -> None:
        by_mark = defaultdict(list)
        for item in self._free(items) if entries else ():
            words = item.words if self._context.options.strict else run.words_of(item, FormerForm)
            by_mark[fingerprint(Difference(entries[0].kind, item.message, None, essence=words))].append(item)
        for entry in entries:
            if alike := by_mark[entry.fingerprint]:
                near = _nearest(alike, frame := entry.reference_frame or entry.candidate_frame)
                exact = (one for one in near if (_frame(one), _subject(one)) == (frame, entry.object_id))
                alike.remove(item := next(exact, near[0]))
                self.left.remove(item)
                self.upheld[item].append(entry.fingerprint)
                self.unplaced.add(item.shape)

    def _strike_equal(self, old: list[Item], new: list[Item]) -> None:
        tolerance = self._context.options.tolerance
        waiting: dict[Hashable, dict[Item, None]] = defaultdict(dict)
        for item in self._free(new):
            ids = tuple(self._rematched.get(one, one) for one in item.ids)
            waiting[item.shape, ids, item.message.queue][item] = None
        for item in self._free(old):
            alike = waiting[item.shape, item.ids, item.message.queue]
            for other in alike:
                if measures_agree(item, other, tolerance):
                    del alike[other]
                    self.left -= {item, other}
                    self._in_order[item] = other
                    break

    def _strike_repeats(self, motions: list[Item]) -> None:
        """No report lists a motion which says that an object goes on as before."""
        latest: dict[Hashable, Item] = {}
        spare: Counter[int] = Counter()
        for item in motions:
            before = latest.get(item.ids[:1])
            acts = item.message.fields.get("movement", {}).get("state", {}).get("actions")
            if before and before.key == item.key and not acts:
                spare[item.key] += measures_agree(before, item, self._context.options.tolerance)
            latest[item.ids[:1]] = item
        for item in self._free(motions):
            if spare[item.key]:
                spare[item.key] -= 1
                self.left.remove(item)
