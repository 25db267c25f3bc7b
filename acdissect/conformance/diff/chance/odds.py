"""What no luck does to the messages that were set aside: a part left out, another amount, or none at all."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from statistics import fmean
from typing import NamedTuple

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.checks import failures_by_action
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.deaths import own_deaths
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.fights import ATTACK_DONE, is_shield, is_ward
from acdissect.conformance.diff.chance.timing import ONE_FLUSH
from acdissect.conformance.diff.chance.totals import HEARTBEAT, Totals
from acdissect.conformance.diff.chance.wear import uses
from acdissect.conformance.diff.pairing import join
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.text import plural

COMMENCE = "Combat_HandleCommenceAttackEvent"
EVADED = ("Combat_HandleEvasionAttackerNotificationEvent", "Combat_HandleEvasionDefenderNotificationEvent")
_TOGETHER = 0.3  # seconds
_ROUND = 3.0
_LONGEST_FLIGHT = 6.0
_FEWEST_TRIALS = 5  # that all fail in one run and all pass in the other: at most 1 in 500 by luck
_FEWEST_CASTS = 3
_FEWEST_BLOWS = 6  # in both runs together
_PAINFUL = 0.101  # of full health; ACE has the player cry out from a tenth on
_HARDER = 1.8  # times the mean

# A finding is about a message of one run or of both.
Finding = tuple[Item | None, Item | None, Difference]
_Test = Callable[[Course, Item], bool]


def _is(*labels: str) -> _Test:
    return lambda course, item: item.label in labels


def _impact(label: str, on_player: bool) -> _Test:
    def test(course: Course, item: Item) -> bool:
        is_impact = item.dice == "impact" and item.label == label
        return is_impact and (subject_of(item.message) in course.own) == on_player

    return test


def _is_heavy_blow(course: Course, item: Item) -> bool:
    return item.label == facts.BLOW_TAKEN and item.message.fields["severity"] > _PAINFUL


def _is_of_a_wound(course: Course, item: Item) -> bool:
    return item.label == facts.HEALTH and item.message.fields.get("health_fraction", 0) < 1


def _is_cry(course: Course, item: Item) -> bool:
    is_own = item.label == facts.SOUND and subject_of(item.message) in course.own
    return is_own and str(item.message.fields["sound"]).startswith("wound")


def _is_players_doing(course: Course, item: Item) -> bool:
    """Blood that nobody else can have drawn. Of others' blows the player gets no report."""
    is_monsters = course.kind(subject_of(item.message)) != "player" and not course.has_allies
    return is_monsters and _impact(facts.SCRIPT, False)(course, item)


def is_swing(course: Course, item: Item) -> bool:
    is_own = item.label == facts.MOTION and subject_of(item.message) in course.own
    return is_own and facts.dice_of_motion(item.motion) == "hit"


def _is_stamina(course: Course, item: Item) -> bool:
    return item.label == facts.VITAL and item.dice == "hit" and item.message.fields["key"] == "stamina"


def _is_monsters_motion(course: Course, item: Item) -> bool:
    return item.label == facts.MOTION and course.kind(subject_of(item.message)) == "creature"


def _is_new_rank(course: Course, item: Item) -> bool:
    return item.label == facts.TEXT and item.message.fields["text"].startswith("Your base ")


def _is_repeat(course: Course, item: Item) -> bool:
    """A swing that the client did not ask for."""
    if not (is_swing(course, item) and "sticky_target_id" in item.message.fields["movement"]):
        return False
    turn = course.turn(item)[0]
    return any(is_swing(course, one) and course.turn(one)[0] is turn for one in course.near(item, 10, 0))


class _Escort(NamedTuple):
    """Each `head` comes with a `part`. Unless `always`, only its lack in every case counts."""

    head: _Test
    part: _Test
    within: float = _TOGETHER
    always: bool = True


_ESCORTS = (
    _Escort(_is(facts.BLOW_GIVEN), _impact(facts.SOUND, False)),
    _Escort(_is(facts.BLOW_GIVEN), _impact(facts.SCRIPT, False)),
    _Escort(_is(facts.BLOW_GIVEN), _is(facts.HEALTH)),
    _Escort(_is(facts.BLOW_GIVEN), _is_of_a_wound, always=False),
    _Escort(_is(facts.BLOW_TAKEN), _impact(facts.SOUND, True)),
    _Escort(_is(facts.BLOW_TAKEN), _impact(facts.SCRIPT, True)),
    _Escort(_is(facts.BLOW_TAKEN), _is(facts.VITAL), always=False),
    _Escort(_is_heavy_blow, _is_cry),
    _Escort(lambda _, item: is_ward(item), lambda _, item: is_shield(item)),
    _Escort(_is_players_doing, _is(facts.BLOW_GIVEN)),
    _Escort(_impact(facts.SCRIPT, True), _is(facts.BLOW_TAKEN)),
    _Escort(_is(facts.BLOW_GIVEN, EVADED[0]), is_swing, _ROUND, always=False),
    _Escort(is_swing, _is_stamina, always=False),
    _Escort(_is(facts.BLOW_TAKEN, EVADED[1]), _is_monsters_motion, _LONGEST_FLIGHT, always=False),
    _Escort(_is_new_rank, _is("Qualities_PrivateUpdateSkill")),
    _Escort(
        _is_new_rank,
        lambda _, item: item.label == facts.SOUND and item.message.fields["sound"] == "raise_trait",
    ),
    _Escort(_is_repeat, _is(COMMENCE), _ROUND, always=False),
    _Escort(_is(COMMENCE), _is(ATTACK_DONE), _ROUND, always=False),
)


def lone(course: Course, item: Item, note: str = "") -> Finding:
    """A message that the other run should have too."""
    message = item.message
    if course.is_reference:
        found = Difference("missing", message, None, None, message.fields, None, note, essence=item.words)
        return item, None, found
    return (
        None,
        item,
        Difference("extra", None, message, None, None, message.fields, note, essence=item.words),
    )


def _escorted(course: Course, items: list[Item], escort: _Escort) -> dict[Item, Item | None]:
    def part_of(head: Item) -> Item | None:
        parts = [one for one in course.near(head, escort.within, _TOGETHER) if escort.part(course, one)]
        return min(parts, key=lambda one: abs(one.message.time - head.message.time), default=None)

    return {head: part_of(head) for head in items if escort.head(course, head)}


def _stand_in(course: Course, head: Item, part: Item) -> Item | None:
    """A message in the place of the part: of its type and about its object, but with no counterpart."""
    alike = (one for one in course.near(head) if one.label == part.label and not one.partner and not one.dice)
    return next((one for one in alike if course.subject(one) == course.other.subject(part)), None)


def lacking_parts(old: Course, new: Course) -> Iterator[Finding]:
    rounds = {one: [item for item in one.run.items if item.dice in ("hit", "impact")] for one in (old, new)}
    for escort in _ESCORTS:
        escorted = {course: _escorted(course, items, escort) for course, items in rounds.items()}
        tallies = {
            (len(heads), sum(escort.part(course, item) for item in course.run.items) if heads else 0)
            for course, heads in escorted.items()
        }
        for course, heads in escorted.items() if len(tallies) > 1 else ():
            theirs = escorted[course.other]
            parts = [part for part in theirs.values() if part]
            bare = [head for head, part in heads.items() if not part]
            if len(parts) < len(theirs):  # retail leaves some out, so only the same blow is held against it
                twins = (theirs.get(head.partner or head) for head in bare)
                bare = [head for head, part in zip(bare, twins, strict=True) if part and not part.partner]
                bare = bare if len(heads) == len(theirs) else []
            elif escort.always and sum(escort.part(course, one) for one in rounds[course]) >= len(heads):
                continue  # they are all there, if late
            if not parts or not (escort.always or len(bare) == len(heads) > 1):
                continue
            for head in bare:
                part = theirs.get(head.partner or head) or parts[0]
                if other := _stand_in(course, head, part):
                    yield from _replaced(course, other, part)
                else:
                    note = f"it belongs with the {head.label} in the other run's frame {head.message.frame}"
                    yield lone(course.other, part, note)


def _replaced(course: Course, item: Item, part: Item) -> Iterator[Finding]:
    item.dice = part.dice
    ends = (item, part) if course.is_reference else (part, item)
    if part.partner is None:
        join(*ends)
        return
    name = "sound" if item.label == facts.SOUND else "script"
    old, new = (one.message for one in ends)
    found = Difference("changed", old, new, name, old.fields.get(name), new.fields.get(name))
    found.member, found.essence = old.place().type.by_id.get(name), [found.reference, found.candidate]
    yield *ends, found


def _flights(course: Course) -> dict[Hashable, list[dict[Hashable, Item]]]:
    """For each class of projectile, what was said of each one. Its removal may fall after the run's end."""
    told: dict[int, dict[Hashable, Item]] = defaultdict(dict)
    for item in course.sent(facts.CREATION, facts.SCRIPT, "Item_SetState", "Movement_VectorUpdate"):
        if course.kind(subject := subject_of(item.message)) == "projectile":
            told[subject].setdefault((item.label, item.message.fields.get("script")), item)
    for end in course.sent(facts.DELETION):  # one that meets a wall at once is never launched
        parts = told.get(subject := subject_of(end.message), {})
        if len(parts) == 1 and all(
            end.message.time - one.message.time <= ONE_FLUSH for one in parts.values()
        ):
            del told[subject]
    flights = defaultdict(list)
    for subject, parts in told.items():
        flights[course.run.seen.sightings[subject].class_id].append(parts)
    return dict(flights.items())


def lacking_in_flight(course: Course) -> Iterator[Finding]:
    """A hit and a miss differ in several messages. Two flights that differ in one are no such pair."""
    theirs = _flights(course.other)
    for class_id, flights in _flights(course).items():
        others = {frozenset(one) for one in theirs.get(class_id, ())}
        seen = frozenset().union(*others)
        for flight in flights:
            for part in flight.keys() - seen:
                if frozenset(flight.keys() - {part}) in others and not flight[part].partner:
                    yield lone(course, flight[part], "no such projectile has it in the other run")


class _Sample(NamedTuple):
    amount: float
    item: Item


_Samples = dict[Hashable, list[_Sample]]


def _regained(course: Course, totals: Totals) -> _Samples:
    """By vital and posture, which sets the rate. A tick that fills the vital is cut short."""
    samples: _Samples = defaultdict(list)
    ticks = set(totals.ticks)
    posture: Hashable = (False, "ready")
    for item in course.sent(facts.MOTION, facts.VITAL):
        if item.label == facts.MOTION and subject_of(item.message) in course.own:
            motion = item.motion
            is_armed = motion.stance not in ("non_combat", "invalid")
            posture = (is_armed, "ready" if is_armed else motion.command or "ready")
        elif item in ticks and (rise := totals.rise(item)):
            fields = item.message.fields
            if fields["value"] < totals.highest[fields["key"]]:
                samples[fields["key"], posture].append(_Sample(rise, item))
    return samples


def _swing_costs(course: Course, totals: Totals) -> _Samples:
    samples: _Samples = defaultdict(list)
    for swing in (one for one in course.sent(facts.MOTION) if one.dice and is_swing(course, one)):
        costs = [
            one for one in course.near(swing) if one.label == facts.VITAL and (totals.rise(one) or 0) < 0
        ]
        if (
            len(costs) == 1
            and costs[0].message.fields["key"] == "stamina"
            and costs[0].message.fields["value"]
        ):
            samples[course.turn(swing)[0]].append(_Sample(-(totals.rise(costs[0]) or 0), costs[0]))
    return samples


def _steps(course: Course, updates: Iterable[Item], described_as: str, path: str) -> _Samples:
    """By object, how far its count fell in each of these that was set aside."""
    samples: _Samples = defaultdict(list)
    counts: dict[int, int | None] = {}
    for item in sorted((*course.sent(facts.CREATION), *updates), key=lambda one: one.sent):
        fields, subject = item.message.fields, course.subject(item)
        before, is_update = counts.get(subject), item.label != facts.CREATION
        counts[subject] = now = fields[path] if is_update else fields["weenie"].get(described_as)
        if is_update and before is not None and item.dice in ("spent", "failure"):
            samples[subject].append(_Sample(before - now, item))
    return samples


def _wear(course: Course) -> _Samples:
    return _steps(course, spent, "structure", "value") if (spent := uses(course)) else {}


def _shots(course: Course) -> _Samples:
    """Only what is wielded: a spell may burn several of one component."""
    updates = [one for one in course.sent("Item_UpdateStackSize") if course.subject(one) in course.worn]
    return _steps(course, updates, "stack_size", "stack_size") if updates else {}


def _blows(course: Course, measure: Callable[[int, float], float]) -> _Samples:
    samples: _Samples = defaultdict(list)
    for item in course.sent(facts.BLOW_GIVEN):
        fields = item.message.fields
        if not fields["is_critical"] and fields["damage"] and fields["severity"] > 0:
            key = fields["defender_name"], *fields["damage_type"], course.turn(item)[0]
            samples[key].append(_Sample(measure(fields["damage"], fields["severity"]), item))
    return samples


def _range_text(samples: list[_Sample]) -> str:
    least, most = (f"{pick(one.amount for one in samples):.4g}" for pick in (min, max))
    return least if least == most else f"{least} to {most}"


def _is_harder(low: list[float], high: list[float]) -> bool:
    return (
        min(len(low), len(high)) > 1 and min(high) > 1.25 * max(low) and fmean(high) >= _HARDER * fmean(low)
    )


def _other_damage(old: Course, new: Course) -> Iterator[Finding]:
    """Fights that are each too short to tell count together, if all of them point the same way."""
    ours, theirs = (_blows(one, lambda damage, _: damage) for one in (old, new))
    fights = [(ours[key], theirs[key]) for key in ours if key in theirs]
    amounts = [[[one.amount for one in samples] for samples in fight] for fight in fights]
    counts = [sum(map(len, fight)) for fight in fights]
    for step in (1, -1):
        harder = [_is_harder(*both[::step]) for both in amounts]
        is_everywhere = all(harder) and sum(counts) >= _FEWEST_BLOWS
        for fight, is_harder, count in zip(fights, harder, counts, strict=True):
            if is_everywhere or (is_harder and count >= _FEWEST_BLOWS):
                yield _other_amount("damage", "a blow does", *fight)


def _other_amount(path: str, wording: str, ours: list[_Sample], theirs: list[_Sample]) -> Finding:
    first, second = ours[0].item, theirs[0].item
    values = first.message.fields[path], second.message.fields[path]
    note = f"{wording} {_range_text(ours)} in the reference, and {_range_text(theirs)} here"
    return first, second, Difference("changed", first.message, second.message, path, *values, note)


def other_amounts(old: Course, new: Course, totals: dict[Course, Totals]) -> Iterator[Finding]:
    measures: tuple[
        tuple[str, str, Callable[[Course], _Samples], Callable[[list[float], list[float]], bool]], ...
    ] = (
        (
            "value",
            "a tick restores",
            lambda one: _regained(one, totals[one]),
            lambda a, b: min(b) > max(a) + 1,
        ),
        ("value", "a swing costs", lambda one: _swing_costs(one, totals[one]), lambda a, b: min(b) > max(a)),
        ("value", "a use takes", _wear, lambda a, b: min(b) > max(a)),
        ("stack_size", "a shot takes", _shots, lambda a, b: min(b) > max(a)),
        (
            "severity",
            "the defender's full health is",
            lambda one: _blows(one, lambda damage, share: damage / share),
            lambda a, b: min(b) > 1.2 * max(a),
        ),
    )
    for path, wording, samples_of, is_above in measures:
        theirs = samples_of(new)
        for key, ours in samples_of(old).items():
            amounts = [[one.amount for one in samples] for samples in (ours, theirs.get(key, []))]
            if amounts[1] and (is_above(*amounts) or is_above(*reversed(amounts))):
                yield _other_amount(path, wording, ours, theirs[key])
    yield from _other_damage(old, new)


def _gestures(course: Course) -> list[Item]:
    idle = (one for one in course.sent(facts.MOTION) if one.dice == "idle")
    return [one for one in idle if one.motion.command != "ready"]


def _duration(course: Course) -> float:
    return course.run.items[-1].message.time - course.run.items[0].message.time if course.run.items else 0.0


def one_sided(course: Course, totals: dict[Course, Totals]) -> Iterator[Finding]:
    """Dice that fall often in this run, and never in the other, though that lasted about as long."""
    other = course.other
    if _duration(other) < 0.7 * _duration(course):
        return
    is_calm = not (course.harmed or other.harmed)
    kinds: tuple[tuple[str, int, Callable[[Course], list[Item]]], ...] = (
        ("idle motion", 12, _gestures),
        ("remark", 6, lambda one: [item for item in one.sent(facts.TELL) if item.dice == "remark"]),
        ("attack on the player", 8, lambda one: list(one.sent(facts.BLOW_TAKEN, EVADED[1]))),
        ("tick of regeneration", 3 if is_calm else 8, lambda one: totals[one].ticks),
    )
    for noun, fewest, items_of in kinds:
        items = items_of(course)
        if len(items) >= fewest and not items_of(other) and not other.rolled.keys() & course.harmed.keys():
            if noun.startswith("attack") and course.rolled.keys() & course.harmed.keys():
                continue  # only this run met the attacker
            yield lone(course, items[0], f"the first of {len(items):,}, and the other run has no {noun}")
    yield from _never_succeeds(course)
    yield from _free_spells(course, totals)
    yield from _never_comes(course)
    yield from _lacking_losses(course)


def _never_succeeds(course: Course) -> Iterator[Finding]:
    """A resisted spell in the other run is no fizzle, so each way to fail is counted by itself."""
    failed = failures_by_action(course)
    labels = {one.label for one in failed}
    trials = [one for one in course.actions if one.label in labels and one.partner]
    if len(trials) < _FEWEST_TRIALS:
        return
    always = set.intersection(*(failed.get(one, set()) for one in trials))
    always -= {one.shape for one in course.other.by_dice["failure"]}
    if first := next((one for one in course.by_dice["failure"] if one.shape in always), None):
        yield lone(
            course, first, f"all {plural(len(trials), 'attempt')} failed so, and none in the other run"
        )


def _free_spells(course: Course, totals: dict[Course, Totals]) -> Iterator[Finding]:
    """Whatever its outcome, a cast costs mana."""

    def costs(run: Course) -> list[Item]:
        mana = (one for one in run.sent(facts.VITAL) if one.message.fields["key"] == "mana")
        return [one for one in mana if (totals[run].rise(one) or 0) < 0]

    casts = {one for one in course.actions if one.label in facts.CASTS and one.partner}
    paid = [one for one in costs(course) if one.dice and course.causes.get(one) in casts]
    if len(paid) >= _FEWEST_CASTS and not costs(course.other):
        yield lone(course, paid[0], f"the first of {len(paid):,}, and no spell costs mana in the other run")


def _lacking_losses(course: Course) -> Iterator[Finding]:
    """Whatever a death costs, the player is told."""
    if not course.other.by_dice["loss"] and len(own_deaths(course.other)) >= len(own_deaths(course)) > 0:
        yield from (lone(course, item) for item in course.by_dice["loss"] if item.dice and not item.partner)


def _never_comes(course: Course) -> Iterator[Finding]:
    """A check has some outcome, and what runs out in one run does so in the other, given the time."""
    other = course.other
    heads = (*other.by_dice["skill"], *other.by_dice["failure"])
    answered = {other.causes.get(one) for one in heads}
    if heads or course.by_dice["skill"]:
        answered.update(action for one, action in other.causes.items() if one.dice in ("failure", "hit"))
    for item in course.by_dice["skill"]:
        action = course.causes.get(item)
        if item.dice and not item.partner and action and action.partner and action.partner not in answered:
            yield lone(course, item)
    if not (course.harmed or "failure" in course.first_marked or "failure" in other.first_marked):
        for item in course.by_dice["decay"]:
            last = course.actions[-1].message.time if course.actions else 0.0
            if item.dice and not item.partner and last - item.message.time > 3 * HEARTBEAT:
                yield lone(course, item)
