"""Compares two runs: normalise, match objects, pair messages, then say how the pairs differ."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, pairwise

from acdissect.collector import collector_paused
from acdissect.conformance.diff.arrivals import arrival_differences
from acdissect.conformance.diff.background import background_differences, queue_difference
from acdissect.conformance.diff.chance.course import TICK
from acdissect.conformance.diff.chance.essences import essence_of_lone
from acdissect.conformance.diff.chance.facts import CREATION, class_of, subject_of
from acdissect.conformance.diff.chance.findings import Finding
from acdissect.conformance.diff.chance.luck import Luck
from acdissect.conformance.diff.early import sent_too_early
from acdissect.conformance.diff.echoes import echo_differences
from acdissect.conformance.diff.fields import Context, field_differences, raw_differences
from acdissect.conformance.diff.former import mark_predating
from acdissect.conformance.diff.haste import haste_notes
from acdissect.conformance.diff.noise import NOISE, Noise, Play, Spot, Spots, lesson_of, play_of
from acdissect.conformance.diff.normal import FormerForm
from acdissect.conformance.diff.occasions import Occasions
from acdissect.conformance.diff.options import Options
from acdissect.conformance.diff.pairing import Lane, count_votes, measures_agree, out_of_order, pair_up
from acdissect.conformance.diff.report import Difference, Pair, Report
from acdissect.conformance.diff.resting import resting_differences
from acdissect.conformance.diff.run import MOTION, Item, Run, undo_loss
from acdissect.conformance.diff.settling import settle
from acdissect.conformance.landblocks import Copies
from acdissect.conformance.matching import Matches, match_runs, share_creatures
from acdissect.messages.message import Message

_ONE_SHOTS = ("on", "off", "dead")  # motions of doors, chests and deaths

Progress = Callable[[float, str], None]  # how much is done, and what is being done
_Placed = tuple[tuple[int, int], Pair]  # with its place in the reference's order


@collector_paused()
def compare(
    reference: Iterable[Message],
    candidate: Iterable[Message],
    options: Options | None = None,
    progress: Progress = lambda done, what: None,
) -> Report:
    """Takes both directions of one session from each run, as captured, whichever side is to be compared."""
    options = options or Options()
    reference = list(reference)
    count = len(options.noise) + 1

    def progress_of(index: int) -> Progress:
        return lambda done, what: progress((index + done) / count, what)

    def noise_in(run: Sequence[Message], index: int) -> tuple[Play, Spots]:
        comparison = _Comparison(reference, run, replace(options, ignores=()), progress_of(index))
        return comparison.play(), list(comparison.spots())

    others = [noise_in(run, index) for index, run in enumerate(options.noise)]
    comparison = _Comparison(reference, candidate, options, progress_of(count - 1))
    notes = comparison.excuse(others) if others else []
    report = comparison.report()
    report.notes += notes
    return report


class _Comparison:
    def __init__(
        self, reference: list[Message], candidate: Iterable[Message], options: Options, progress: Progress
    ) -> None:
        self._options = options
        candidate = list(candidate)
        # A baseline of the first release speaks of the messages as they travelled.
        is_literal = options.strict or options.former is not None
        self._copies = None if is_literal else Copies.played_in(reference, candidate)
        if self._copies:
            candidate = list(map(self._copies.swapped, candidate))
        self._runs = reference, candidate
        shapes: dict[Hashable, tuple[int, Hashable]] = {}
        progress(0.0, "decoding the reference")
        self._old = old = Run(reference, shapes, options.strict)
        progress(0.3, "decoding the candidate")
        self._new = new = Run(candidate, shapes, options.strict)
        progress(0.6, "matching objects")
        if not options.strict:
            undo_loss(old, new)
        self._sent = {direction: (old.sent(direction), new.sent(direction)) for direction in ("c2s", "s2c")}
        played = (old.seen.own_ids, new.seen.own_ids)
        self._context = Context(options, (old.names, new.names), self._match_objects(), played)
        self._is_ignored = cache(options.is_ignored)
        self._moves: dict[Item, Difference] = {}
        self._landmarks: dict[Message, Item] = {}  # what each moved message has passed
        self._repeats: set[Item] = set()
        progress(0.75, "pairing messages")
        self._luck = Luck(old, new, self._context.matches)
        findings = self._pair()
        progress(0.9, "comparing fields")
        placed = (*self._foreground(findings), *self._background())
        self._placed = sorted(placed, key=lambda entry: entry[0])

    def _match_objects(self) -> Matches:
        matches = Matches()
        if not self._options.strict:
            # What the servers said comes first, and helps to align the clients.
            seen, tolerance = (self._old.seen, self._new.seen), self._options.tolerance
            server = count_votes(*self._sent["s2c"], matches, tolerance)
            client = count_votes(*self._sent["c2s"], match_runs(*seen, Counter(), server), tolerance)
            matches = match_runs(*seen, client, server)
            share_creatures(*seen, matches)
        renamed = cache(lambda ids: tuple(map(matches.as_recorded, ids)))
        for item in self._new.items:
            item.ids = renamed(item.ids)
        for run, shared_id in ((self._old, cache(int)), (self._new, cache(matches.as_recorded))):
            for item in run.items:
                if (
                    item.message.direction == "s2c"
                    and (subject := subject_of(item.message)) in run.seen.sightings
                ):
                    item.about = shared_id(subject)
        keys: dict[Hashable, int] = {}
        for item in (*self._old.items, *self._new.items):
            item.key = keys.setdefault((item.shape, item.ids), len(keys))
        return matches

    def _pair(self) -> list[Finding]:
        """Gives what is amiss among the messages that were set aside."""
        luck, allows = self._luck, not self._options.strict

        def lanes_of(direction: str) -> list[Lane]:
            old, new = ([item for item in items if not item.dice] for items in self._sent[direction])
            if allows and direction == "s2c":
                return pair_up(old, new, self._options, luck.claim, Occasions(*luck.courses))
            return pair_up(old, new, self._options, None, None)

        # A server's message needs its cause, so the client's side is always paired.
        if allows:
            luck.set_actions_aside()
        lanes = lanes_of("c2s")
        if allows:
            luck.set_answers_aside()
        findings = []
        if "s2c" in self._options.directions:
            lanes += lanes_of("s2c")
            findings = luck.pair_what_is_aside() if allows else []
        # These come first, so that what an early action has passed is not blamed as well.
        for item, answer in sent_too_early(self._old.items, self._new.items):
            self._add_move(item, "after", "before", answer)
        for lane in lanes:
            self._find_moves(lane)
            self._find_repeats(lane)
        return findings

    def report(self) -> Report:
        report = Report((self._old.seen.objects.name_of, self._new.seen.objects.name_of), runs=self._runs)
        report.notes = [str(self._copies)] if self._copies else []
        report.pairs = [pair for _, pair in self._placed]
        report.background = len(self._repeats) + sum(1 for _ in chain(*self._background_items()))
        report.notes += (*haste_notes(self._old.items, self._new.items), *self._luck.notes)
        report.absent = self._luck.absent_objects()
        for _, found in report.placed():
            if (found.chance, found.kind, found.name) == (NOISE, "missing", CREATION):
                report.absent[subject_of(found.message)] = NOISE
        if self._options.former is not None:
            mark_predating(report.pairs, (self._old, self._new), self._context, self._landmarks)
        settle(report, self._options)
        self._give_causes(report)
        return report

    def play(self) -> Play:
        if self._options.strict:  # it shows only once objects are matched
            return _Comparison(*self._runs, Options(), lambda done, what: None).play()
        is_hasty = any(haste_notes(self._old.items, self._new.items))
        return play_of(self._luck.courses[0], self._context.matches.live, is_hasty)

    def excuse(self, noise_runs: list[tuple[Play, Spots]]) -> list[str]:
        """Gives notes on those that do not count in full."""
        play = self.play()
        lessons = [lesson_of(*one, play) for one in noise_runs]
        noise = Noise(spots for spots, _ in lessons)
        for found, spot in self.spots():
            if not found.chance and noise.explains(found, spot):
                found.chance = NOISE
        return [f"Noise run {number} {why}" for number, (_, why) in enumerate(lessons, 1) if why]

    def spots(self) -> Iterator[tuple[Difference, Spot]]:
        runs = zip(self._luck.courses, (self._old, self._new), strict=True)
        items = {
            item.message: (course, item) for course, run in runs for item in (*run.items, *run.background())
        }
        for (place, _), pair in self._placed:
            for found in pair.differences:
                course, item = items[found.message]
                is_known = course.is_reference or not item.about or item.about in self._context.matches.live
                subject, turn = (
                    item.about if is_known else course.kind(subject_of(item.message)),
                    course.turn(item)[0],
                )
                scene = (found.direction, found.name, subject, turn and turn.arrived)
                time = self._old.messages[place].time if place >= 0 else -math.inf
                yield found, Spot(place if pair.reference else None, subject, scene, time)

    def _find_moves(self, lane: Lane) -> None:
        def counts(item: Item) -> bool:
            return item not in self._moves and not self._is_ignored("order", item.label, None)

        dice_behind = (lambda *ends: "") if self._options.strict else self._luck.of_order
        for item, passed, dice in out_of_order(lane, counts, dice_behind):
            was, now = ("before", "after") if item.sent < passed.sent else ("after", "before")
            assert passed.partner
            self._add_move(item, was, now, passed.partner)
            self._moves[item].chance = dice

    def _add_move(self, item: Item, was: str, now: str, landmark: Item) -> None:
        assert item.partner
        orders = (f"{was} {landmark.label}", f"{now} {landmark.label}")
        note = f"the candidate's frame {landmark.message.frame}"
        self._moves[item] = Difference("order", item.message, item.partner.message, None, *orders, note)
        self._moves[item].essence = item.words, was, landmark.label
        self._landmarks[item.message] = landmark

    def _find_repeats(self, lane: Lane) -> None:
        """A server may say any number of times that an object goes on as before."""
        if self._options.strict:
            return
        for course, items in zip(self._luck.courses, lane, strict=True):
            for before, item in pairwise(items):
                if item.label != MOTION or item.key != before.key or (item.partner and before.partner):
                    continue
                acts = item.message.fields.get("movement", {}).get("state", {}).get("actions")
                if item.message.time - before.message.time <= TICK:
                    acts = acts or item.motion.command in _ONE_SHOTS
                elif item.motion.type == "turn_to_object":  # an NPC does so at each use or step of its script
                    acts = course.kind(subject_of(item.message)) in ("npc", "vendor")
                if not acts and measures_agree(before, item, self._options.tolerance):
                    self._repeats.add(before if item.partner else item)

    def _foreground(self, findings: list[Finding]) -> Iterator[_Placed]:
        directions = self._options.directions
        unexplained = {(old, new): found for old, new, found in findings}
        for item in self._old.items:
            if item.message.direction not in directions or item in self._repeats:
                continue
            if item.partner:
                pair = Pair(item.message, item.partner.message, self._differences(item, item.partner))
                if (item, item.partner) in unexplained:
                    found = unexplained.pop((item, item.partner))
                    plain = (one for one in pair.differences if one.path == found.path and not one.chance)
                    found.essence = found.essence or next((one.essence for one in plain), None)
                    pair.differences = [*(one for one in pair.differences if one.path != found.path), found]
            else:
                pair = Pair(item.message, None, [unexplained.pop((item, None), self._missing(item))])
            yield (item.arrived, -1), pair
        last = -1
        for item in self._new.items:
            if item.partner:
                last = last if item.dice or item.partner in self._moves else item.partner.arrived
            elif item.message.direction in directions and item not in self._repeats:
                model = self._luck.models.get(item)
                if model and (real := [one for one in self._differences(model, item) if not one.chance]):
                    yield (model.arrived, -1), Pair(model.message, item.message, real)
                else:
                    found = unexplained.pop((None, item), self._extra(item))
                    yield (last, item.arrived), Pair(None, item.message, [found])
        # One message may stand for several that the other run lacks.
        shown = {id(found) for found in {(old, new): found for old, new, found in findings}.values()}
        shown -= set(map(id, unexplained.values()))
        for old, new, found in findings:
            if id(found) not in shown:
                anchor = old or (new and new.partner)
                pair = Pair(found.reference_message, found.candidate_message, [found])
                yield (anchor.arrived if anchor else last, -1), pair

    def _missing(self, item: Item) -> Difference:
        found = Difference("missing", item.message, None, reference=item.message.fields, essence=item.words)
        found.chance = class_of(item.dice)
        if (self._options.baseline or self._options.former) and not self._options.strict:
            found.former_essence = self._old.words_of(item, FormerForm)
        return found

    def _extra(self, item: Item) -> Difference:
        found = Difference("extra", None, item.message, candidate=item.message.fields, essence=item.words)
        found.chance = class_of(item.dice)
        if not (self._options.strict or item.dice):
            found.essence = essence_of_lone(self._luck.courses[1], item)
            found.former_essence = self._new.words_of(item, FormerForm)
        return found

    def _differences(self, old: Item, new: Item) -> list[Difference]:
        found = [self._moves[old]] if old in self._moves and old.partner is new else []
        if old.message.queue != new.message.queue:
            found.append(queue_difference(old, new))
        if (old.key, old.rolls) != (new.key, new.rolls) or not measures_agree(
            old, new, self._options.tolerance
        ):
            found += field_differences(old.message, new.message, self._context)
        if not self._options.strict:
            if old.message.data != new.message.data:
                found += raw_differences(old, new, self._context)
            if found:
                self._luck.judge(old, new, found)
        return found

    def _background_items(self) -> list[Iterator[Item]]:
        return [
            (item for item in run.background() if item.message.direction in self._options.directions)
            for run in (self._old, self._new)
        ]

    def _background(self) -> Iterator[_Placed]:
        old, new = self._background_items()
        findings: list[Finding] = [*background_differences(old, new, self._context, self._old.seen)]
        if "s2c" in self._options.directions and not self._options.strict:
            distant = {found.message for _, _, found in findings if found.role == "cell_id"}
            for rule in (arrival_differences, echo_differences, resting_differences):
                places = rule(*self._luck.courses, self._context)
                findings += (one for one in places if one[2].message not in distant)
        for first, _, found in findings:
            pair = Pair(found.reference_message, found.candidate_message, [found])
            yield (first.arrived if first else -1, -1), pair

    def _give_causes(self, report: Report) -> None:
        """Each is the reference's action, if that has it."""
        answers = [found for _, found in report.placed() if found.direction == "s2c"]
        wanted = {found.message for found in answers}
        causes = {}
        for course in self._luck.courses:
            if any(item.message in wanted for item in course.run.items):
                for item, action in course.causes.items():
                    shared = action if course.is_reference else action.partner or action
                    causes[item.message] = shared.message
        for found in answers:
            found.cause = causes.get(found.message, found.cause)
