"""What holds within every round of a fight, whatever its outcome."""

from collections import defaultdict
from collections.abc import Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.fights import ATTACK_DONE, COMMENCE, EVADED, is_swing
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.chance.odds import is_too_few, shooters
from acdissect.conformance.diff.chance.timing import ONE_FLUSH
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.world.names import plain_name

_PHYSICAL = frozenset(("slash", "pierce", "bludgeon"))
_FEWEST_BARE_BLOWS = 3  # in both runs together
_MOST_COUNTED = 500  # swings
# One routine sends each of these pairs, so no clock comes between them.
_HEADS = {
    facts.BLOW_GIVEN: facts.HEALTH,
    facts.KILL: facts.HEALTH,
    facts.BLOW_TAKEN: "health",
    COMMENCE: "stamina",
    facts.SOUND: facts.SCRIPT,
}
_BLOWS = (facts.BLOW_GIVEN, facts.BLOW_TAKEN, *EVADED)
_OF_AN_ATTACK = (facts.MOTION, facts.BLOW_GIVEN, EVADED[0], COMMENCE, ATTACK_DONE)


def bunched_rounds(course: Course) -> Iterator[str]:
    """A note, since what belongs to a round is told by its time."""
    times = [one.message.time for one in course.sent(COMMENCE)]
    if any(last - first <= ONE_FLUSH for first, last in zip(times, times[2:], strict=False)):
        run = "reference" if course.is_reference else "candidate"
        yield (
            f"The {run} has several rounds of a fight at once, as `serve` plays them, so their luck may "
            "count as differences. Serve the recording that is replayed."
        )


def _part(item: Item) -> str:
    if item.label in (facts.SOUND, facts.SCRIPT) and item.dice != "impact":
        return ""
    return str(item.message.fields["key"]) if item.label == facts.VITAL else item.label


def _orders(course: Course) -> dict[tuple[str, bool, bool], list[tuple[Item, Item]]]:
    """By the pair and whether its head is first. Only where nothing else in the flush could be either."""
    orders = defaultdict(list)
    for head in course.sent(*_HEADS):
        dice = "hit" if head.label == facts.KILL else head.dice
        if dice not in ("hit", "impact") or not _part(head):
            continue
        flush = course.near(head, ONE_FLUSH, ONE_FLUSH)
        parts = [one for one in flush if _part(one) == _HEADS[head.label]]
        if head.label == facts.SOUND:
            parts = [one for one in parts if one.about == head.about]
            if any(one is not head and one.key == head.key for one in flush):
                continue  # a wound that bleeds makes the same sound
        rivals = (one for one in course.near(head) if one.label in (*_BLOWS, COMMENCE, facts.KILL))
        is_alone = sum(1 for _ in rivals) <= (head.label == facts.SOUND)
        if len(parts) == 1 and is_alone and parts[0].dice == dice:
            is_own = facts.subject_of(head.message) in course.own
            orders[head.label, is_own, head.sent < parts[0].sent].append((head, parts[0]))
    return orders


def other_orders(old: Course, new: Course) -> Iterator[Finding]:
    ours, theirs = _orders(old), _orders(new)
    for (label, is_own, is_first), pairs in theirs.items():
        usual = ours.get((label, is_own, not is_first), [])
        if not usual or (label, is_own, is_first) in ours:
            continue
        was, now = ("after", "before") if is_first else ("before", "after")
        for head, part in pairs:
            model = head.partner or usual[0][0]
            orders = f"{was} {part.label}", f"{now} {part.label}"
            note = f"the candidate's frame {part.message.frame}"
            yield model, head, Difference("order", model.message, head.message, None, *orders, note)


def _strangers(course: Course) -> dict[str, list[Item]]:
    """By type, the reports of blows that name nobody else whom the run knows."""
    known = {one.name for one in course.run.seen.sightings.values() if one.id not in course.own}
    found = defaultdict(list)
    for item in course.sent(*_BLOWS):
        fields = item.message.fields
        if plain_name(fields.get("attacker_name") or fields.get("defender_name", "")) not in known:
            found[item.label].append(item)
    return found


def strangers(course: Course) -> Iterator[Finding]:
    """A capture that begins mid-session has such names in both runs."""
    if not any(course.sent("Login_CreatePlayer")) or _strangers(course.other):
        return
    for items in _strangers(course).values():
        for item in items:
            if item.dice and not item.partner:
                yield lone(course, item, "no other creature has that name")


def _swings(course: Course, *labels: str) -> dict[str, list[Item]]:
    """By the monster's name."""
    swings = defaultdict(list)
    for item in course.sent(*labels):
        fields = item.message.fields
        swings[fields.get("defender_name") or fields.get("attacker_name", "")].append(item)
    return {name: items[:_MOST_COUNTED] for name, items in swings.items()}


def other_odds(course: Course) -> Iterator[Finding]:
    """A monster that evades far more often in this run, or a player who does and never in the other."""
    for blow, evasion in zip((facts.BLOW_GIVEN, facts.BLOW_TAKEN), EVADED, strict=True):
        if blow == facts.BLOW_TAKEN and any(course.other.sent(evasion)):
            continue  # a monster's odds depend on the weapon that it drew
        theirs = _swings(course.other, blow, evasion)
        rearmed = shooters(course) ^ shooters(course.other) if blow == facts.BLOW_TAKEN else set()
        for name, ours in _swings(course, blow, evasion).items():
            both = ours, theirs.get(name, [])
            first, second = (sum(one.label == blow for one in items) for items in both)
            if plain_name(name) not in rearmed and is_too_few((first, second), (len(ours), len(both[1]))):
                evaded = [one for one in ours if one.label == evasion]
                note = f"{first} of {len(ours)} swings hit, and {second} of {len(both[1])} in the other run"
                yield lone(course, evaded[-1], note)


def other_criticals(course: Course) -> Iterator[Finding]:
    """Of the player's blows, far more are critical in this run."""
    ours, theirs = (list(one.sent(facts.BLOW_GIVEN))[:_MOST_COUNTED] for one in (course, course.other))
    many, few = ([one for one in blows if one.message.fields["is_critical"]] for blows in (ours, theirs))
    if is_too_few((len(few), len(many)), (len(theirs), len(ours))):
        note = (
            f"{len(many)} of {len(ours)} blows are critical, and {len(few)} of {len(theirs)} in the other run"
        )
        yield lone(course, many[0], note)


def other_parts(course: Course) -> Iterator[Finding]:
    """Dice spread a monster's blows over the player's body, and here they all land on one part."""
    theirs = _swings(course.other, facts.BLOW_TAKEN)
    for name, ours in _swings(course, facts.BLOW_TAKEN).items():
        part, others = ours[0].message.fields["body_part"], theirs.get(name, [])
        few, many = (sum(one.message.fields["body_part"] == part for one in some) for some in (others, ours))
        is_rearmed = plain_name(name) in shooters(course) ^ shooters(course.other)
        if many == len(ours) and not is_rearmed and is_too_few((few, many), (len(others), many)):
            note = f"all {many} blows land there, and {few} of {len(others)} in the other run"
            yield lone(course, ours[-1], note)


def bare_blows(course: Course) -> dict[str, list[Item]]:
    """By the monster's name, if none of that name ever held anything or let anything fly."""
    sightings = course.run.seen.sightings
    if course.has_missiles:
        return {}
    armed = {sightings[one.holder].name for one in sightings.values() if one.holder in sightings}
    blows = _swings(course, facts.BLOW_TAKEN)
    return {name: items for name, items in blows.items() if plain_name(name) not in armed}


def other_elements(old: Course, new: Course) -> Iterator[Finding]:
    """Dice choose between a monster's claws and teeth, which do not burn in one run and cut in the other.

    Nor do many blows all cut in one run, and all crush in the other.
    """
    theirs = bare_blows(new)
    for name, ours in bare_blows(old).items():
        both = ours, theirs.get(name, [])
        kinds = [{_PHYSICAL.issuperset(one.message.fields["damage_type"]) for one in items} for items in both]
        types = [{tuple(one.message.fields["damage_type"]) for one in items} for items in both]
        counts = len(both[0]), len(both[1])
        is_other_kind = kinds[0].isdisjoint(kinds[1]) and sum(counts) >= _FEWEST_BARE_BLOWS
        is_other_type = types[0].isdisjoint(types[1]) and is_too_few((0, counts[1]), counts)
        if all(counts) and (is_other_kind or is_other_type):
            first, second = (items[0].message for items in both)
            values = first.fields["damage_type"], second.fields["damage_type"]
            found = Difference("changed", first, second, "damage_type", *values, "in each of its blows")
            found.essence = values
            yield ours[0], both[1][0], found


def unprovoked(course: Course) -> Iterator[Finding]:
    """The news of the player's own attack, where nobody fights in either run."""
    runs = (course, course.other)
    if any(one.harmed or not any(one.sent("Login_CreatePlayer")) for one in runs):
        return
    for item in course.sent(*_OF_AN_ATTACK):
        is_attack = item.label != facts.MOTION or (is_swing(course, item) and item.motion.stance != "magic")
        if is_attack and item.dice == "hit" and not item.partner:
            yield lone(course, item, "nobody has attacked")


def _traces(course: Course) -> list[Item]:
    """Of blows, projectiles and hostile spells."""
    texts = (one for one in course.by_dice["failure"] if one.label == facts.TEXT)
    failures = (one for one in texts if " resists " in one.message.fields["text"])
    resists = (one for one in course.sent(facts.SOUND) if one.message.fields["sound"] == "resist_spell")
    return [*(one for one in course.run.items if one.dice in ("hit", "impact")), *failures, *resists]


def uncaused(course: Course) -> Iterator[Finding]:
    """A trap has some outcome in both runs. Where nobody fights and no trap is sprung, nothing is hit."""
    for one in (course, course.other):
        has_company = any(part == "player" for part in one.cast.values())
        has_foe = not one.harmed.keys() <= {0, *map(one.shared_id, one.own)}
        if has_company or has_foe or not any(one.sent("Login_CreatePlayer")):
            return
    for item in () if _traces(course.other) else _traces(course):
        if item.dice and not item.partner and item.label not in _OF_AN_ATTACK:
            yield lone(course, item, "nobody fights, and the other run has nothing of the kind")


def _practised(course: Course) -> dict[str, Item]:
    """The skills that rose at the player's blows. An evasion may raise a defence in the same tick."""
    updates = (one for one in course.sent(facts.SKILL) if one.dice == "hit")
    at_blows = (one for one in updates if any(near.label == facts.BLOW_GIVEN for near in course.near(one)))
    by_skill = {str(one.message.fields["key"]): one for one in at_blows}
    return {skill: one for skill, one in by_skill.items() if not skill.endswith("_defense")}


def other_skills(old: Course, new: Course) -> Iterator[Finding]:
    """Dice decide whether a blow trains a skill, but the weapon decides which."""
    ours, theirs = _practised(old), _practised(new)
    for (skill, first), (other, second) in zip(ours.items(), theirs.items(), strict=False):
        if ours.keys().isdisjoint(theirs) and old.turn(first)[0] is new.turn(second)[0]:
            messages = first.message, second.message
            found = Difference("changed", *messages, "key", skill, other, "the skill that a blow trains")
            found.essence = skill, other
            yield first, second, found
