"""What must follow what, however the dice fall: the steps of a round, and the news of an item."""

import math
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from functools import partial
from itertools import chain, islice, repeat
from typing import NamedTuple

from acdissect.conformance.diff.chance import bolts, facts, tidings
from acdissect.conformance.diff.chance.checks import REMOVALS, burning_lines, is_stripping, toll_of
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.fights import ATTACK_DONE, COMMENCE, KILL, is_stroke
from acdissect.conformance.diff.chance.findings import Finding, Need, lone
from acdissect.conformance.diff.run import Item

_ON_ITS_WAY = 0.5  # seconds from a request to its effect
_LONGEST_ROUND = 10.0
_FEWEST_GESTURES = 3
_RAISES = (facts.SKILL, "Qualities_PrivateUpdateAttribute", "Qualities_PrivateUpdateAttribute2nd")


class _Round(NamedTuple):
    """The events between two ends of an attack."""

    before: Item | None
    events: list[Item]
    end: Item
    attack: Item | None  # the client's latest

    def first(self, *labels: str) -> Item | None:
        return next((one for one in self.events if one.label in labels), None)

    def reaching(self, course: Course, event: Item) -> list[Item]:
        """All that the server sent from its beginning to one of its events."""
        seconds = event.message.time - self.before.message.time if self.before else _LONGEST_ROUND
        return course.near(event, min(seconds, _LONGEST_ROUND), 0)

    def swing(self, course: Course, outcome: Item) -> Item | None:
        return next((one for one in self.reaching(course, outcome) if is_stroke(course, one)), None)

    @property
    def is_repeat(self) -> bool:
        """The server began it by itself."""
        if not (self.before and self.attack and _goes_on(self.before)):
            return False
        since = self.before.message.time
        return self.attack.message.time < since - _ON_ITS_WAY and self.end.message.time > since + TICK


def _goes_on(item: Item) -> bool:
    return item.label == ATTACK_DONE and item.message.fields["error"] == "none"


def _rounds(course: Course) -> Iterator[_Round]:
    before, events = None, []
    for item in sorted(course.sent(ATTACK_DONE, COMMENCE, *facts.OUTCOMES), key=lambda one: one.sent):
        if item.label != ATTACK_DONE:
            events.append(item)
            continue
        yield _Round(before, events, item, course.attack_before(item))
        before, events = item, []


def _melee_rounds(course: Course) -> Iterator[_Round]:
    """Against a monster: a player may be shielded, and an arrow arrives in its own time."""
    for one in _rounds(course):
        is_melee = one.attack and one.attack.label == facts.ATTACKS[0]
        if is_melee and one.attack and course.kind(subject_of(one.attack.message)) == "creature":
            yield one


def _beginnings(course: Course) -> Iterator[Need]:
    struck = {
        one.end
        for one in _melee_rounds(course)
        if one.first(*facts.OUTCOMES[:2]) or ((kill := one.first(KILL)) and one.swing(course, kill))
    }
    for one in _rounds(course):
        if one.is_repeat and (_goes_on(one.end) or one.end in struck):
            yield Need(one.end, one.first(COMMENCE))


def _pauses(course: Course) -> Iterator[Need]:
    """Only a round that has ended is repeated."""
    last = None
    for item in sorted(course.sent(ATTACK_DONE, COMMENCE), key=lambda one: one.sent):
        attack = course.attack_before(item) if item.label == COMMENCE else None
        if last and attack and _goes_on(last):
            yield Need(item, last)
        elif attack:
            since = last.message.time if last else -math.inf
            is_second = last and last.label == COMMENCE and item.message.time - since > TICK
            if is_second or attack.message.time > since:
                yield Need(item, None)
        last = item


def _has_drawn_blood(course: Course, one: _Round) -> bool:
    """Among allies, blood does not tell whose blow it was."""
    impacts = (item for item in one.reaching(course, one.end) if item.dice == "impact")
    return not course.has_allies and any(subject_of(item.message) not in course.own for item in impacts)


def _outcomes(course: Course) -> Iterator[Need]:
    """A blow whose report is lacking is the concern of `parts`."""
    for one in _melee_rounds(course):
        is_whole = _goes_on(one.end) and (one.first(COMMENCE) or not (one.before and _goes_on(one.before)))
        if is_whole and ((outcome := one.first(*facts.OUTCOMES)) or not _has_drawn_blood(course, one)):
            yield Need(one.end, outcome)


def _swings(course: Course) -> Iterator[Need]:
    rounds = [(one, outcome) for one in _melee_rounds(course) if (outcome := one.first(*facts.OUTCOMES))]
    # Motions travel on another queue, where a lost one comes late.
    is_short = sum(is_stroke(course, one) for one in course.sent(facts.MOTION)) < len(rounds)
    for one, outcome in rounds:
        swing = one.swing(course, outcome)
        # A poison may kill between two swings.
        has_begun = outcome.label != KILL or one.events[0].label == COMMENCE
        if swing or (is_short and has_begun):
            yield Need(outcome, swing)


def _weapons(course: Course) -> Iterator[Need]:
    """What a monster is said to hold is described."""
    described = {subject_of(one.message): one for one in course.sent(facts.CREATION)}
    for monster, item in described.items():
        children = item.message.fields["physics"].get("children", ())
        for child in children if course.kind(monster) == "creature" else ():
            yield Need(item, described.get(child["object_id"]))


def _loot(course: Course) -> Iterator[Need]:
    """So is what a corpse or chest is said to hold."""
    described = {subject_of(one.message): one for one in course.sent(facts.CREATION)}
    for item in course.sent("Item_OnViewContents"):
        is_opened = course.kind(subject_of(item.message)) in ("corpse", "fixture")
        for entry in item.message.fields["contents"] if is_opened else ():
            yield Need(item, described.get(entry["object_id"]))


def _dropped_weapons(course: Course) -> Iterator[Need]:
    """What a monster held goes when it does."""
    gone = {subject_of(one.message): one for one in course.sent(facts.DELETION)}
    held = defaultdict(list)
    for one in course.run.seen.sightings.values():
        held[one.holder].append(one.id)
    for monster, item in gone.items():
        if course.kind(monster) == "creature" and monster in held:
            yield Need(item, next((gone[one] for one in held[monster] if one in gone), None))


def _beside(course: Course, head: Item, labels: Container[str]) -> Need:
    around = course.near(head, _ON_ITS_WAY, _ON_ITS_WAY)
    return Need(head, next((one for one in around if one.label in labels), None))


def _burnings(course: Course) -> Iterator[Need]:
    """What a spell is said to have consumed leaves the pack."""
    return (_beside(course, line, REMOVALS) for line in burning_lines(course))


def _lighter_packs(course: Course) -> Iterator[Need]:
    for line in burning_lines(course):
        burdens = (one for one in course.near(line) if one.message.fields.get("key") == "encumbrance_val")
        yield Need(line, next(burdens, None))


def _strippings(course: Course) -> list[Item]:
    return [one for line in course.by_dice["loss"] for one in course.near(line) if is_stripping(course, one)]


def _new_looks(course: Course) -> Iterator[Need]:
    """A death that takes what the player wore changes how the player looks."""
    return (_beside(course, one, ("Item_ObjDescEvent",)) for one in _strippings(course))


def _tolls(course: Course) -> Iterator[Need]:
    """Whatever a death costs, the player is told."""
    deaths, lines = course.own_deaths, [one for one in course.by_dice["loss"] if one.label == facts.TEXT]
    ends = [*(one.arrived for one in deaths[1:]), math.inf]
    for death, end in zip(deaths, ends, strict=False):
        since = (one for one in lines if one.message.time > death.message.time - TICK)
        yield Need(death, next((one for one in since if one.arrived < end), None))


def _losses(course: Course) -> Iterator[Need]:
    """Each item that a death is said to have cost is removed, or else is one of a stack."""
    for line in course.by_dice["loss"]:
        count, removals = toll_of(course, line, _ON_ITS_WAY)
        yield from (Need(line, one) for one in islice(chain(removals, repeat(None)), count))


def _lessons(course: Course) -> Iterator[Need]:
    """The experience that practice takes goes into a skill."""
    last = None
    for item in sorted(course.sent(facts.EXPERIENCE), key=lambda one: one.sent):
        key = item.message.fields["key"]
        is_payment = key == "available_experience" and last != "total_experience"
        if is_payment and item.dice and course.experience_rises.get(item, -1) < 0:
            later = (one for one in course.near(item) if one.label in _RAISES and one.sent > item.sent)
            yield Need(item, next(later, None))
        last = key


def _thanks(course: Course) -> Iterator[Need]:
    """A town crier's table for gifts has no blank, as that for uses has."""
    for taken in course.sent(facts.SOUND):
        crier = subject_of(taken.message)
        is_crier = (course.run.seen.objects.name_of(crier) or "").endswith("Town Crier")
        if is_crier and taken.message.fields["sound"] == "receive_item":
            later = (one for one in course.near(taken, TICK, _LONGEST_ROUND) if one.label == facts.TELL)
            yield Need(taken, next((one for one in later if subject_of(one.message) == crier), None))


def _ends_of_gestures(course: Course, gestures: Container[Item]) -> Iterator[Item]:
    """A monster also comes to rest after a fight or a walk."""
    latest: dict[int, Item] = {}
    for item in course.sent(facts.MOTION):
        before, latest[item.about] = latest.get(item.about), item
        if item.motion.command == "ready" and item.dice == "idle" and before in gestures:
            yield item


def _rests(course: Course) -> Iterator[Need]:
    """Some gestures are held, as all a vendor's are, so only a run in which no gesture ever ends counts."""
    gestures = (one for one in course.sent(facts.MOTION) if one.dice == "idle" and one.motion.command)
    idle = [one for one in gestures if course.kind(subject_of(one.message)) != "vendor"]
    brief = [
        one for one in idle if not str(one.motion.command).endswith(("ready", "_state", "ing", "crouch"))
    ]
    rest = next(_ends_of_gestures(course, set(brief)), None)
    if brief and (rest or len(brief) >= _FEWEST_GESTURES):
        yield Need(brief[0], rest)


_NEEDS: tuple[Callable[[Course], Iterator[Need]], ...] = (
    *(_beginnings, _pauses, _outcomes, _swings),
    *(_weapons, _loot, _dropped_weapons, _thanks, _rests),
    *(_burnings, _lighter_packs, _new_looks, _tolls, _losses, _lessons),
    *(tidings.sounds_of_resistance, tidings.words_of_resistance),
    *(tidings.words_of_bolts, tidings.words_of_burnings, tidings.outcomes_of_swings, tidings.costs_of_blows),
    *(tidings.costs_of_healing, tidings.words_of_exhaustion),
    *(tidings.healths_of_targets, tidings.lessons_of_locks, tidings.homes_of_losses, bolts.blasts),
    *(partial(tidings.refills_of_levels, vital=one) for one in ("health", "stamina", "mana")),
)
_OF_OUTCOMES = (_outcomes, tidings.outcomes_of_swings)


def lacking_sequels(old: Course, new: Course) -> Iterator[Finding]:
    """Each counts only against a run that never lacks it, which may be of a server with other habits."""
    for needs_of in _NEEDS:
        needs = {course: list(needs_of(course)) for course in (old, new)}
        for course, ours in needs.items():
            parts = [one.part for one in needs[course.other] if one.part]
            if not parts or len(parts) < len(needs[course.other]):
                continue
            spare: dict[Item, Item] = {}
            for head, part in needs[course.other]:
                if part and not part.partner:
                    spare.setdefault(head, part)
            for head in (one.head for one in ours if not one.part):
                model = spare.get(head.partner or head) or next(iter(spare.values()), parts[0])
                what = "it, or another outcome," if needs_of in _OF_OUTCOMES else "it"
                note = f"{what} belongs with the {head.label} in the other run's frame {head.message.frame}"
                if model.dice:  # or it is reported already
                    yield lone(course.other, model, note)
