"""The steps in which the rules of chance take part in a comparison."""

from collections.abc import Iterator

from acdissect.conformance.diff.chance import aims, amounts, blows, casts, facts, objects, odds, parts, rounds
from acdissect.conformance.diff.chance.bystanders import (
    mark_bystanders,
    mark_gifts_put_off,
    mark_uses_put_off,
)
from acdissect.conformance.diff.chance.camps import mark_birth_cries
from acdissect.conformance.diff.chance.checks import (
    mark_checks,
    mark_outcomes,
    tie_appraisals,
    tie_later_totals,
)
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.deaths import mark_late_attacks, players_deaths
from acdissect.conformance.diff.chance.defences import other_defences
from acdissect.conformance.diff.chance.epitaphs import mark_epitaphs
from acdissect.conformance.diff.chance.essences import drop_rolls, essence_of_lone
from acdissect.conformance.diff.chance.fights import (
    is_second_end,
    mark_endings,
    mark_fights,
)
from acdissect.conformance.diff.chance.findings import Finding
from acdissect.conformance.diff.chance.fizzles import mark_others_fizzles
from acdissect.conformance.diff.chance.hazards import mark_hazards
from acdissect.conformance.diff.chance.heartbeats import other_lifetimes, other_paces, stale_reports
from acdissect.conformance.diff.chance.landings import lacking_cries, mark_landings
from acdissect.conformance.diff.chance.lines import lacking_last_words, other_occasions
from acdissect.conformance.diff.chance.locks import mark_locks
from acdissect.conformance.diff.chance.looks import other_looks
from acdissect.conformance.diff.chance.losses import (
    are_two_losses,
    mark_empty_corpses,
    mark_others_losses,
    mark_short_stacks,
    other_losses,
)
from acdissect.conformance.diff.chance.monsters import mark_births
from acdissect.conformance.diff.chance.natures import other_bookkeeping, other_natures
from acdissect.conformance.diff.chance.overlaps import find_stale_swings, lacking_ends, mark_merged_attacks
from acdissect.conformance.diff.chance.placements import mark_reaches
from acdissect.conformance.diff.chance.plates import mark_stray_steps
from acdissect.conformance.diff.chance.pools import (
    are_one_roll,
    claim,
    claim_equals,
    is_part_of_one_roll,
    pair_pools,
    set_aside_alike,
)
from acdissect.conformance.diff.chance.practice import mark_timed_practice, mark_unpaid_practice
from acdissect.conformance.diff.chance.rares import mark_rare
from acdissect.conformance.diff.chance.recoveries import other_regeneration
from acdissect.conformance.diff.chance.respawns import mark_flashes_of_respawns, mark_unawaited_ends
from acdissect.conformance.diff.chance.returns import mark_glimpses, mark_returns
from acdissect.conformance.diff.chance.rewards import mark_late_rewards, mark_reordered_gains
from acdissect.conformance.diff.chance.sequels import lacking_sequels
from acdissect.conformance.diff.chance.signs import lacking_signs
from acdissect.conformance.diff.chance.spells import mark_lowered_vitals, mark_restated_vitals
from acdissect.conformance.diff.chance.streaks import inscrutable_creatures, other_books, streaks
from acdissect.conformance.diff.chance.sums import wrong_sums
from acdissect.conformance.diff.chance.tempers import far_chases, hotheads, unroused
from acdissect.conformance.diff.chance.tiers import other_tiers
from acdissect.conformance.diff.chance.timing import dice_behind_order, mark_portal_races
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.chance.treasure import empty_chests, other_hauls
from acdissect.conformance.diff.chance.twins import twins
from acdissect.conformance.diff.chance.verdicts import Verdict
from acdissect.conformance.diff.chance.wear import kept_stones, mark_spared_stones, pair_later_uses
from acdissect.conformance.diff.pairing import Ends, unpaired
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item, Run
from acdissect.conformance.matching import Matches


class Luck:
    """Call the methods in the order in which they stand."""

    def __init__(self, old: Run, new: Run, matches: Matches) -> None:
        self.courses = Course(old, True, lambda one: one), Course(new, False, matches.as_recorded)
        self.courses[0].other, self.courses[1].other = self.courses[::-1]
        self._matches = matches
        self._matched = dict(zip(self.courses, (matches.live, matches.recorded), strict=True))
        self._totals = {course: Totals(course) for course in self.courses}
        self.notes: list[str] = []
        self.models: dict[Item, Item] = {}  # see `pair_pools`

    def set_actions_aside(self) -> None:
        objects.find_rolled(*self.courses, self._matches)
        for course, matched in self._matched.items():
            objects.mark_actions(course, matched)
            mark_gifts_put_off(course)
            mark_uses_put_off(course)

    def set_answers_aside(self) -> None:
        """Once the clients' messages are paired."""
        for course, totals in self._totals.items():
            totals.tie_costs_to_casts()
            totals.mark_regeneration()
            mark_fights(course)
            find_stale_swings(course)
            mark_lowered_vitals(course, totals)
            mark_restated_vitals(course, totals)
            mark_checks(course)
            mark_others_losses(course)
            mark_portal_races(course)
            totals.mark_reports()
            totals.mark_decay()
        mark_merged_attacks(*self.courses)
        mark_reaches(*self.courses)
        mark_landings(self._totals)
        mark_hazards(self._totals)
        self.notes += mark_bystanders(*self.courses)
        mark_outcomes(*self.courses)
        mark_others_fizzles(*self.courses)
        self.notes += mark_locks(*self.courses)
        pair_later_uses(*self.courses)
        tie_later_totals(self._totals)
        tie_appraisals(*self.courses)
        mark_reordered_gains(*self.courses)
        mark_short_stacks(*self.courses)
        mark_unpaid_practice(*self.courses)
        mark_timed_practice(*self.courses)
        self.notes += players_deaths(*self.courses)
        for course in self.courses:
            self.notes += (*mark_endings(course), *mark_stray_steps(course))
            mark_empty_corpses(course)
            mark_late_attacks(course)
            mark_rare(course)
            mark_spared_stones(course)
        mark_late_rewards(*self.courses)
        self.notes += mark_epitaphs(*self.courses)
        objects.find_held(*self.courses, self._matches)
        for course, matched in self._matched.items():
            objects.mark_objects(course, matched)
            objects.mark_awakenings(course)
            mark_flashes_of_respawns(course)
            mark_births(course)
        set_aside_alike(*self.courses)

    def claim(self, old: list[Item], new: list[Item], only_equals: bool) -> None:
        """Takes the server's messages that have no counterpart among those that stayed in."""
        if only_equals:
            claim_equals(*self.courses, (old, new))
            return
        for course, left, theirs in zip(self.courses, (old, new), (new, old), strict=True):
            claim(course, left)
            mark_birth_cries(course, left, theirs)
            mark_returns(course, left)
            mark_glimpses(course, left)
            mark_unawaited_ends(course, left)
            for item in unpaired(left):
                if item.label == facts.VITAL and self._totals[course].may_be_lacking(item):
                    course.mark(item, "regeneration")
                elif is_second_end(course, item):
                    course.mark(item, "hit")

    def pair_what_is_aside(self) -> list[Finding]:
        """Gives what luck does not explain of it."""
        self.models = pair_pools(*self.courses)
        findings = [*rounds.other_orders(*self.courses), *other_occasions(*self.courses)]
        findings += (*other_bookkeeping(*self.courses), *casts.dearer_casts(self._totals))
        for course in self.courses:
            findings += (*other_looks(course), *inscrutable_creatures(course))
        # With the same dice, only haste and loss can have upset the rounds.
        if not (are_one_roll(*self.courses) or is_part_of_one_roll(*self.courses)):
            findings += self._findings()
            self.notes += (note for course in self.courses for note in rounds.bunched_rounds(course))
        findings += list(wrong_sums(self._totals, findings))
        for old, new, found in findings:
            found.recurs = True
            if found.kind in ("missing", "extra") and found.essence is None and (item := old or new):
                found.essence = essence_of_lone(self.courses[item is new], item)
        return findings

    def _findings(self) -> Iterator[Finding]:
        yield from (lacking := list(parts.lacking_parts(*self.courses)))
        known = {one[:2] for one in lacking}
        said = {(found.name, found.note) for _, _, found in lacking}
        for old, new, found in lacking_sequels(*self.courses):
            if (old, new) not in known and (found.name, found.note) not in said:
                yield old, new, found
        yield from twins(*self.courses)
        yield from other_regeneration(*self.courses, self._totals)
        yield from amounts.other_amounts(*self.courses, self._totals)
        yield from blows.other_damage(*self.courses)
        yield from aims.other_aims(*self.courses)
        yield from rounds.other_skills(*self.courses)
        yield from rounds.other_elements(*self.courses)
        yield from other_natures(self._totals)
        yield from empty_chests(*self.courses)
        yield from other_hauls(*self.courses)
        yield from other_paces(*self.courses)
        yield from other_lifetimes(*self.courses)
        yield from other_books(*self.courses)
        yield from other_tiers(*self.courses)
        yield from other_losses(*self.courses)
        yield from lacking_cries(*self.courses)
        for course in self.courses:
            yield from rounds.strangers(course)
            yield from rounds.unprovoked(course)
            yield from rounds.uncaused(course)
            yield from unroused(course)
            yield from hotheads(course)
            yield from far_chases(course)
            yield from streaks(course)
            yield from other_defences(course)
            yield from stale_reports(course)
            yield from lacking_signs(course)
            yield from kept_stones(course)
            yield from lacking_ends(course)
            yield from lacking_last_words(course)
            yield from rounds.other_odds(course)
            yield from rounds.other_criticals(course)
            yield from casts.weak_criticals(course)
            yield from rounds.other_parts(course)
            yield from parts.lacking_in_flight(course)
            yield from odds.one_sided(course, self._totals)

    def of_order(self, one: Ends, other: Ends) -> str:
        if dice := dice_behind_order(self.courses[0], one, other):
            return dice
        if are_two_losses(self.courses[0], one[0], other[0]):
            return "loot"
        if self._is_another_attempts_product(one) or self._is_another_attempts_product(other):
            return "skill"
        # A tick that came amid other news in both runs was not set aside.
        pairs = zip(one, other, strict=True)
        are_apart = any(abs(first.message.time - second.message.time) > TICK for first, second in pairs)
        if are_apart and any(
            all(map(Totals.is_restated, self._totals.values(), ends)) for ends in (one, other)
        ):
            return "timing"
        is_tick = any(all(map(Totals.may_be_tick, self._totals.values(), ends)) for ends in (one, other))
        return "regeneration" if are_apart and is_tick else ""

    def _is_another_attempts_product(self, ends: Ends) -> bool:
        """Like products match in order, whichever attempts made them."""
        if ends[0].label != "Item_ServerSaysContainId":
            return False
        both = list(zip(self.courses, ends, strict=True))
        old, new = (course.turn(item)[0] for course, item in both)
        return old is not new and any(course.has_rolled(item, "failure") for course, item in both)

    def judge(self, old: Item, new: Item, differences: list[Difference]) -> None:
        ends = dict(zip(self.courses, (old, new), strict=True))
        verdict = Verdict(ends, self._totals)
        for found in differences:
            found.chance = found.chance or facts.class_of(verdict.dice_behind(found))
            if found.chance:
                continue
            found.recurs = bool(old.dice or new.dice)
            if not (old.message.error or new.message.error):
                drop_rolls(verdict, ends, self._totals, found)
            if found.path == "value" and not found.note:
                found.note = verdict.steps()

    def absent_objects(self) -> dict[int, str]:
        """The reference's objects that an action may find no counterpart for, and the dice behind that."""
        old, new = self.courses
        dead = {one: "hit" for one in new.deaths if one in old.harmed}
        return dead | {one: facts.class_of(dice) for one, dice in old.rolled.items()}
