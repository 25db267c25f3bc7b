"""Compares two runs: normalise, match objects, pair messages, then say how the pairs differ."""

import gc
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import pairwise

from acdissect.conformance.diff.background import background_differences, queue_difference
from acdissect.conformance.diff.early import sent_too_early
from acdissect.conformance.diff.fields import Context, field_differences, raw_differences
from acdissect.conformance.diff.haste import haste_notes
from acdissect.conformance.diff.options import Options
from acdissect.conformance.diff.pairing import Lane, count_votes, measures_agree, out_of_order, pair_up
from acdissect.conformance.diff.report import Difference, Pair, Report
from acdissect.conformance.diff.run import MOTION, Item, Run, undo_loss
from acdissect.conformance.diff.settling import settle
from acdissect.conformance.matching import Matches, match_runs
from acdissect.messages.answers import paired
from acdissect.messages.message import Message


@contextmanager
def collector_paused() -> Iterator[None]:
    """Two whole runs stay in memory, and Python's search of them for garbage would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@collector_paused()
def compare(
    reference: Iterable[Message], candidate: Iterable[Message], options: Options | None = None
) -> Report:
    """Takes both directions of one session from each run, as captured, whichever side is to be compared."""
    return _Comparison(reference, candidate, options or Options()).report()


class _Comparison:
    def __init__(self, reference: Iterable[Message], candidate: Iterable[Message], options: Options) -> None:
        self._options = options
        shapes: dict[Hashable, tuple[int, Hashable]] = {}
        self._old = old = Run(reference, shapes, options.strict)
        self._new = new = Run(candidate, shapes, options.strict)
        if not options.strict:
            undo_loss(old, new)
        self._sent = {direction: (old.sent(direction), new.sent(direction)) for direction in ("c2s", "s2c")}
        played = (old.seen.own_ids, new.seen.own_ids)
        self._context = Context(options, (old.names, new.names), self._match_objects(), played)
        self._is_ignored = cache(options.is_ignored)
        self._moves: dict[Item, Difference] = {}
        self._repeats: set[Item] = set()

    def _match_objects(self) -> Matches:
        matches = Matches()
        if not self._options.strict:
            # What the servers said comes first, and helps to align the clients.
            seen, tolerance = (self._old.seen, self._new.seen), self._options.tolerance
            server = count_votes(*self._sent["s2c"], matches, tolerance)
            client = count_votes(*self._sent["c2s"], match_runs(*seen, Counter(), server), tolerance)
            matches = match_runs(*seen, client, server)
        for item in self._new.items:
            item.ids = tuple(map(matches.as_recorded, item.ids))
        keys: dict[Hashable, int] = {}
        for item in (*self._old.items, *self._new.items):
            item.key = keys.setdefault((item.shape, item.ids), len(keys))
        return matches

    def report(self) -> Report:
        # A server's message needs its cause, so the client's side is always paired.
        directions = dict.fromkeys(("c2s", *self._options.directions))
        lanes = [lane for one in directions for lane in pair_up(*self._sent[one], self._options)]
        # These come first, so that what an early action has passed is not blamed as well.
        for item, answer in sent_too_early(self._old.items, self._new.items):
            self._add_move(item, "after", "before", answer)
        for lane in lanes:
            self._find_moves(lane)
            self._find_repeats(lane)
        report = Report((self._old.seen.objects.name_of, self._new.seen.objects.name_of))
        report.background = len(self._repeats)
        placed = sorted((*self._foreground(), *self._background(report)), key=lambda entry: entry[0])
        report.pairs = [pair for _, pair in placed]
        report.notes += haste_notes(self._old.items, self._new.items)
        settle(report, self._options)
        self._give_causes(report)
        return report

    def _find_moves(self, lane: Lane) -> None:
        def counts(item: Item) -> bool:
            return item not in self._moves and not self._is_ignored("order", item.label, None)

        for item, passed in out_of_order(lane, counts):
            was, now = ("before", "after") if item.sent < passed.sent else ("after", "before")
            assert passed.partner
            self._add_move(item, was, now, passed.partner)

    def _add_move(self, item: Item, was: str, now: str, landmark: Item) -> None:
        assert item.partner
        orders = (f"{was} {landmark.label}", f"{now} {landmark.label}")
        note = f"the candidate's frame {landmark.message.frame}"
        self._moves[item] = Difference("order", item.message, item.partner.message, None, *orders, note)

    def _find_repeats(self, lane: Lane) -> None:
        """A server may say any number of times that an object goes on as before."""
        if self._options.strict:
            return
        for items in lane:
            for before, item in pairwise(items):
                if item.label != MOTION or item.key != before.key or (item.partner and before.partner):
                    continue
                acts = item.message.fields.get("movement", {}).get("state", {}).get("actions")
                if not acts and measures_agree(before, item, self._options.tolerance):
                    self._repeats.add(before if item.partner else item)

    def _foreground(self) -> Iterator[tuple[tuple[int, int], Pair]]:
        """Each pair, with its place in the reference's order."""
        directions = self._options.directions
        for item in self._old.items:
            message = item.message
            if message.direction not in directions or item in self._repeats:
                continue
            if item.partner:
                pair = Pair(message, item.partner.message, self._differences(item, item.partner))
            else:
                found = Difference("missing", message, None, reference=message.fields, essence=item.words)
                pair = Pair(message, None, [found])
            yield (item.arrived, -1), pair
        last = -1
        for item in self._new.items:
            message = item.message
            if item.partner:
                last = last if item.partner in self._moves else item.partner.arrived
            elif message.direction in directions and item not in self._repeats:
                found = Difference("extra", None, message, candidate=message.fields, essence=item.words)
                yield (last, item.arrived), Pair(None, message, [found])

    def _differences(self, old: Item, new: Item) -> list[Difference]:
        found = [self._moves[old]] if old in self._moves else []
        if old.message.queue != new.message.queue:
            found.append(queue_difference(old, new))
        if old.key != new.key or not measures_agree(old, new, self._options.tolerance):
            found += field_differences(old.message, new.message, self._context)
        if not self._options.strict and old.message.data != new.message.data:
            found += raw_differences(old.message, new.message, self._context)
        return found

    def _background(self, report: Report) -> Iterator[tuple[tuple[int, int], Pair]]:
        old, new = (
            [item for item in run.background if item.message.direction in self._options.directions]
            for run in (self._old, self._new)
        )
        report.background += len(old) + len(new)
        for first, second, found in background_differences(old, new, self._context, self._old.seen):
            yield (first.arrived, -1), Pair(first.message, second.message, [found])

    def _give_causes(self, report: Report) -> None:
        everything = (found for pair in report.pairs for found in (*pair.differences, *pair.excused))
        answers = [found for found in everything if found.direction == "s2c"]
        causes = self._causes({found.message for found in answers}) if answers else {}
        for found in answers:
            found.cause = causes.get(found.message)

    def _causes(self, answers: set[Message]) -> dict[Message, Message]:
        found = {}
        originals = {item.message: item.partner.message for item in self._sent["c2s"][1] if item.partner}
        for run in (self._old, self._new):
            for message, exchange in paired(run.messages):
                if exchange and message in answers:
                    found[message] = originals.get(exchange.action, exchange.action)
        return found
