"""Values that dice choose, but that must agree with each other within one run."""

import math
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from acdissect.conformance.diff.chance import accounts, blows, bolts, facts, holdings
from acdissect.conformance.diff.chance.checks import REMOVALS
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding, Sum
from acdissect.conformance.diff.chance.graves import metres_from_deaths
from acdissect.conformance.diff.chance.monsters import RESISTED
from acdissect.conformance.diff.chance.pools import are_one_roll
from acdissect.conformance.diff.chance.tidings import RESISTS, is_word_of_resistance
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.sightings import CREATURES
from acdissect.messages.replies import values_at
from acdissect.world.names import plain_name

_ID = "Qualities_PrivateUpdateInstanceId"
_OBITUARY = "Combat_HandlePlayerDeathEvent"
_OVER_TIME = ("dirty_fighting_damage_over_time", "health_down_void")
_HEIGHTS = {"low": "low", "mid": "medium", "up": "high"}  # of blood, and of the attack
_OF_THE_PLAYER = re.compile(" of your | you for | heal yourself |^You (lose|gain|receive) | on yourself ")
_POINTS = ("restored", "received", "healed", "gained", "lost", "sapped", "harmed", "struck", "periodic")
_LAST_STEPS = 4.0  # metres that a monster may run after its last told position
_LONGEST_HEALING = 3.0  # seconds
_ONE_SWING = 1.5
_MOST_CLICKS = 8
_LARGEST_TICK = 15  # points of a vital
_ROUNDING = 1e-4  # of a share of health
_MOST_HEALTH = 2  # a curse may leave a monster above its maximum until the next tick


def _wounds(course: Course, totals: Totals) -> Iterator[Sum]:
    """The player's health falls by a blow's damage, unless it was above a maximum that has just fallen."""
    update = None
    for item in course.in_order(facts.VITAL, facts.BLOW_TAKEN):
        fields = item.message.fields
        if item.label == facts.VITAL:
            update = item if fields["key"] == "health" else update
            continue
        if not (fields["damage"] and fields["severity"] > 0):
            continue
        if not update or abs(item.message.time - update.message.time) > TICK:
            yield Sum(item, "the player's health does not fall with it")
        elif update in totals.before and totals.before[update] < fields["damage"] / fields["severity"] + 0.5:
            fall = totals.before[update] - update.message.fields["value"]
            yield Sum(item, "" if fall == fields["damage"] else f"the player's health falls by {fall}")
        update = None


def _last_blows(course: Course, totals: Totals) -> Iterator[Sum]:
    """No wound is reported after the kill, unless the swing has cleft another of that name."""
    for kill in course.sent(facts.KILL):
        tick = course.near(kill)
        dead = {subject_of(one.message) for one in tick if one.motion.command == "dead"}
        later = [one for one in tick if one.sent > kill.sent]
        names = {
            plain_name(one.message.fields["defender_name"]) for one in later if one.label == facts.BLOW_GIVEN
        }
        names |= {hit.victim for hit in map(bolts.hit_of, later) if hit}
        is_told = not dead.isdisjoint(map(course.only_one_named, names))
        yield Sum(kill, "the blow that kills is reported as a wound too" if is_told else "")


def _last_healths(course: Course, totals: Totals) -> Iterator[Sum]:
    """The last report on a monster as it falls."""
    for death in course.deaths.values():
        tick = course.near(death)
        if any(one.message.fields.get("script") in _OVER_TIME for one in tick):
            continue  # such damage comes at a heartbeat, after its report of health
        reports = (one for one in tick if one.label == facts.HEALTH)
        its = (one for one in reports if subject_of(one.message) == subject_of(death.message))
        if last := max(its, key=lambda one: one.sent, default=None):
            yield Sum(last, "it dies with health left" if last.message.fields["health_fraction"] else "")


def _own_last_healths(course: Course, totals: Totals) -> Iterator[Sum]:
    for death in course.sent(facts.OWN_DEATH):
        updates = [one for one in course.near(death) if one.message.fields.get("key") == "health"]
        for update in sorted(updates, key=lambda one: one.sent)[-1:]:
            yield Sum(update, "the player dies with health left" if update.message.fields["value"] else "")


def _resistances(course: Course, totals: Totals) -> Iterator[Sum]:
    """Each names the other party, and nothing resists a player who has cast, struck and used nothing."""
    own = set(map(plain_name, course.run.seen.own_names()))
    tries = (*facts.CASTS, *facts.ATTACKS, "Inventory_Use")
    first = next((one.arrived for one in course.actions if one.label.startswith(tries)), math.inf)
    for line in filter(is_word_of_resistance, course.sent(facts.TEXT)):
        text = line.message.fields["text"]
        name = plain_name(text.removeprefix(RESISTED).removesuffix(RESISTS))
        if name in own:
            yield Sum(line, "it names the player as the other party")
        elif text.startswith(RESISTED):  # a trap is not described
            yield Sum(line, "")
        elif line.arrived < first:
            yield Sum(line, "the player has cast no spell")
        else:
            is_seen = course.namesakes[name] or course.other.namesakes[name]
            yield Sum(line, "" if is_seen else "nothing in sight has that name")


def _blows(course: Course, totals: Totals) -> Iterator[Sum]:
    """ACE reports each change in the health of the player's target, so a blow's share is the last step."""
    reports: list[Item] = []
    for item in course.in_order(facts.HEALTH, *facts.OUTCOMES):
        if item.label == facts.HEALTH:
            reports = [*reports[-1:], item]
            continue
        fresh, reports = reports, reports[-1:]
        if (
            item.label != facts.BLOW_GIVEN
            or len(fresh) < 2
            or abs(item.message.time - fresh[1].message.time) > TICK
        ):
            continue
        attack, fields = course.attack_before(item), item.message.fields
        target = subject_of(attack.message) if attack else 0
        is_plain = (
            all(subject_of(one.message) == target for one in fresh)
            and course.kind(target) == "creature"
            and course.run.seen.objects.name_of(target) == fields["defender_name"]
        )
        if is_plain and not bolts.was_enchanted(course, *fresh):
            fall = fresh[0].message.fields["health_fraction"] - fresh[1].message.fields["health_fraction"]
            is_right = abs(fall - fields["severity"]) <= _ROUNDING
            yield Sum(item, "" if is_right else f"the defender's health falls by {fall:.4g}")


def _attacks_behind(course: Course, blow: Item, last: Item) -> Iterator[Item]:
    """Latest first: all the clicks during its swing, and the one before them."""
    yield last
    attack: Item | None = last
    for _ in range(_MOST_CLICKS):
        if attack := attack and course.attack_before(attack):
            yield attack
            if blow.message.time - attack.message.time > _ONE_SWING:
                return


def _splatters(course: Course, totals: Totals) -> Iterator[Sum]:
    """Blood flies at the height of the attack. A swing may still be of the attack before."""
    for item in course.sent(facts.SCRIPT) if not course.has_allies else ():
        script, attack = str(item.message.fields["script"]), course.attack_before(item)
        is_drawn = script.startswith("splatter_") and course.kind(subject_of(item.message)) == "creature"
        if is_drawn and attack and any(one.label == facts.BLOW_GIVEN for one in course.near(item)):
            heights = [one.message.fields.get("height") for one in _attacks_behind(course, item, attack)]
            is_right = _HEIGHTS.get(script.split("_")[1]) in heights
            yield Sum(item, "" if is_right else f"the attack's height is {heights[0]}")


def _surroundings(text: str, name: str | None) -> tuple[list[str], str] | None:
    before, found, after = text.partition(name) if name else ("", "", "")
    return (before.split()[-1:], after[:3]) if found else None


def _obituaries(course: Course, totals: Totals) -> Iterator[Sum]:
    """What the victim and the bystanders are told is worded alike, with the killer in the same place."""
    for item in course.sent(_OBITUARY):
        fields, name_of = item.message.fields, course.run.seen.objects.name_of
        killer, victim = name_of(fields["killer_id"]), name_of(fields["object_id"])
        if (
            fields["object_id"] in course.own
            and victim
            and plain_name(victim) not in fields["text"].casefold()
        ):
            yield Sum(item, "it does not name the victim")
            continue
        for own in (one for one in course.near(item) if one.label == facts.OWN_DEATH):
            if fields["object_id"] in course.own and (
                place := _surroundings(own.message.fields["text"], killer)
            ):
                theirs, victims = (_surroundings(fields["text"], one) for one in (killer, victim))
                fault = f"the victim is told so with the names swapped, in frame {own.message.frame}"
                yield Sum(item, fault if place == victims != theirs else "")


def _meals(course: Course, totals: Totals) -> Iterator[Sum]:
    """However much was lacking, a vital changes by what the line says."""
    for item in course.by_dice["vitals"]:
        if item.label == facts.TEXT:
            yield _as_said(course, totals, item, int(facts.named_parts(item.message).get("points", 0)))


def _unsaid(course: Course, totals: Totals, line: Item, updates: list[Item]) -> str:
    """A step in the vital that the line names, which nothing else in its tick explains."""
    others = (facts.BLOW_TAKEN, facts.OWN_DEATH)
    if any(
        one.label in others or " points" in one.message.fields.get("text", "") for one in course.near(line)
    ):
        return ""
    named = (one for one in updates if str(one.message.fields["key"]) in line.message.fields["text"].lower())
    rise = max((totals.rise(one) or 0 for one in named), default=0)
    return f"the vital rises by {rise}" if rise > _LARGEST_TICK else ""


def _fills_an_earlier_lack(course: Course, totals: Totals, line: Item, update: Item, points: int) -> bool:
    """A kit heals at most what was lacking as its use began, though a tick has come since."""
    if "healed" not in facts.named_parts(line.message):
        return False
    earlier = (one for one in course.near(update, _LONGEST_HEALING, 0) if one.sent < update.sent)
    key, value = (update.message.fields[name] for name in ("key", "value"))
    ticks = (one for one in earlier if totals.could_be_tick(one) and one.message.fields["key"] == key)
    return any(value - totals.before.get(one, value) >= points > (totals.rise(update) or 0) for one in ticks)


def _as_said(course: Course, totals: Totals, line: Item, points: int) -> Sum:
    """What kills may be told in full."""
    updates = [one for one in course.near(line) if one.label == facts.VITAL]
    if not points:
        return Sum(line, _unsaid(course, totals, line, updates))
    is_right = any(
        totals.rise(one) in (None, points, -points)
        or not one.message.fields["value"]
        or _fills_an_earlier_lack(course, totals, line, one, points)
        for one in updates
    )
    return Sum(line, "" if is_right else f"no vital changes by {points}")


def _spells(course: Course, totals: Totals) -> Iterator[Sum]:
    """The same for what anyone's spell or kit gives to the player, or takes."""
    for item in (*course.by_dice["skill"], *course.by_dice["hit"]):
        if item.label == facts.TEXT and _OF_THE_PLAYER.search(item.message.fields["text"]):
            parts = facts.named_parts(item.message)
            if points := next((parts[name] for name in _POINTS if name in parts), None):
                yield _as_said(course, totals, item, int(points))


def _is_light(blow: Item) -> bool:
    """A player cries out from a tenth of full health on, and a monster from a quarter, before rounding."""
    damage, severity = (blow.message.fields[name] for name in ("damage", "severity"))
    least = 0.1 if blow.label == facts.BLOW_TAKEN else 0.25
    return bool(damage and severity * (damage + 0.5) / damage < least - _ROUNDING)


def _light_blows(course: Course, totals: Totals) -> Iterator[Sum]:
    """Where nothing else can have hurt in that tick."""
    for blow in filter(_is_light, course.sent(facts.BLOW_GIVEN, facts.BLOW_TAKEN)):
        tick, is_own = course.near(blow), blow.label == facts.BLOW_TAKEN
        is_alone = is_own or not (course.has_allies or course.pets)
        if is_alone and not any(one.label in (blow.label, facts.TEXT) for one in tick):
            cries = (one for one in tick if str(one.message.fields.get("sound")).startswith("wound"))
            has_cry = any((subject_of(one.message) in course.own) == is_own for one in cries)
            yield Sum(blow, "so light a blow brings a cry" if has_cry else "")


def _bearers(course: Course, totals: Totals) -> Iterator[Sum]:
    """The sounds and effects of a blow are on something that the client knows."""
    effects = course.sent(facts.SOUND, facts.SCRIPT) if any(course.sent("Login_CreatePlayer")) else ()
    for item in effects:
        if item.dice in ("hit", "impact"):
            is_known = course.kind(subject_of(item.message))
            yield Sum(item, "" if is_known else "that object is never described")


def _corpses(course: Course, totals: Totals) -> Iterator[Sum]:
    """Wherever a fight has taken a monster, its corpse lies there."""
    for item, metres in metres_from_deaths(course):
        yield Sum(
            item, "" if metres <= _LAST_STEPS else f"it lies {metres:.1f} m from where the monster fell"
        )


def _shares(course: Course, totals: Totals) -> Iterator[Sum]:
    for item in course.sent(facts.HEALTH):
        is_share = item.message.fields["health_fraction"] <= _MOST_HEALTH
        yield Sum(item, "" if is_share else "that is no share of a whole")


def _own_fellow(course: Course, totals: Totals) -> Iterator[Sum]:
    """A fellowship tells the player's own vitals as the player is told them, if a tick sooner or later."""
    told: dict[object, int] = {}
    for item in course.in_order(facts.VITAL, facts.FELLOW) if any(course.sent(facts.FELLOW)) else ():
        fields = item.message.fields
        if item.label == facts.VITAL:
            told[fields["key"]] = fields["value"]
        elif item.dice and fields["object_id"] in course.own and told:
            updates = [one for one in course.near(item) if one.label == facts.VITAL]
            values = {(one.message.fields["key"], one.message.fields["value"]) for one in updates}
            values |= {
                *told.items(),
                *((one.message.fields["key"], totals.before.get(one)) for one in updates),
            }
            vital = next((one for one in told if (one, fields["fellow"].get(one)) not in values), None)
            yield Sum(item, f"the player's {vital} is {told[vital]}" if vital else "")


def _attackers(course: Course, totals: Totals) -> Iterator[Sum]:
    for item in course.sent(_ID):
        if item.message.fields["key"] == "current_attacker":
            attacker = item.message.fields["value"]
            is_other = attacker not in course.own and course.kind(attacker) in (*CREATURES, "player")
            yield Sum(item, "" if is_other else "the attacker is no other creature")


class _Rule(NamedTuple):
    sums_of: Callable[[Course, Totals], Iterator[Sum]]
    path: str
    labels: tuple[str, ...]  # of the messages that it reads


_RULES = (
    _Rule(_wounds, "damage", (facts.VITAL, facts.BLOW_TAKEN)),
    _Rule(_blows, "severity", (facts.HEALTH, facts.BLOW_GIVEN)),
    _Rule(blows.criticals, "damage", (facts.BLOW_GIVEN,)),
    _Rule(_last_blows, "text", (facts.KILL, facts.BLOW_GIVEN, facts.TEXT)),
    _Rule(_last_healths, "health_fraction", (facts.HEALTH,)),
    _Rule(_own_last_healths, "value", (facts.VITAL, facts.OWN_DEATH)),
    _Rule(_resistances, "text", (facts.TEXT,)),
    _Rule(bolts.victims, "text", (facts.TEXT,)),
    _Rule(bolts.effects, "text", (facts.TEXT, facts.SOUND, facts.SCRIPT)),
    _Rule(bolts.verbs, "text", (facts.TEXT, facts.HEALTH)),
    _Rule(bolts.falls, "text", (facts.TEXT, facts.HEALTH)),
    _Rule(_splatters, "script", (facts.SCRIPT,)),
    _Rule(_obituaries, "text", (_OBITUARY,)),
    _Rule(accounts.gains, "value", (facts.EXPERIENCE,)),
    _Rule(accounts.levels, "text", (facts.EXPERIENCE, facts.TEXT)),
    _Rule(holdings.listings, "num_contents", (holdings.LISTING, facts.CREATION)),
    _Rule(holdings.slots, "contents.container_kind", (holdings.LISTING, facts.CREATION)),
    _Rule(holdings.materials, "weenie.material", (facts.CREATION,)),
    _Rule(holdings.grips, "physics.parent_id", (facts.CREATION,)),
    _Rule(holdings.hands, "physics.children", (facts.CREATION,)),
    _Rule(holdings.homes, "weenie.container_id", (holdings.LISTING, facts.CREATION)),
    *(_Rule(partial(holdings.necessities, path), path, (facts.CREATION,)) for path in holdings.NEEDED),
    _Rule(accounts.loads, "value", (accounts.INT,)),
    _Rule(_meals, "text", (facts.TEXT, facts.VITAL)),
    _Rule(_spells, "text", (facts.TEXT, facts.VITAL)),
    _Rule(_light_blows, "severity", (facts.SOUND, facts.BLOW_GIVEN, facts.BLOW_TAKEN)),
    _Rule(accounts.burnings, "text", (facts.TEXT, accounts.STACK)),
    _Rule(accounts.cut_stacks, "stack_size", (accounts.STACK,)),
    _Rule(accounts.tolls, "text", (facts.TEXT, *REMOVALS)),
    _Rule(accounts.lost_coins, "text", (facts.TEXT, accounts.INT)),
    _Rule(accounts.lists_of_losses, "text", (facts.TEXT,)),
    _Rule(accounts.worths, "value", (accounts.STACK,)),
    _Rule(accounts.lessons, "value.experience_spent", (facts.EXPERIENCE, facts.SKILL)),
    _Rule(_bearers, "object_id", (facts.SOUND, facts.SCRIPT)),
    _Rule(_corpses, "physics.position", (facts.CREATION,)),
    _Rule(_shares, "health_fraction", (facts.HEALTH,)),
    _Rule(_own_fellow, "fellow", (facts.FELLOW, facts.VITAL)),
    _Rule(_attackers, "value", (_ID,)),
)


def wrong_sums(totals: dict[Course, Totals], known: list[Finding]) -> Iterator[Finding]:
    """Each counts only against a run in which it always adds up, and if no `known` fault has upset it."""
    reference, candidate = totals
    faulty = {found.name for _, _, found in known}
    for sums_of, path, labels in _RULES:
        if not faulty.isdisjoint(labels) or are_one_roll(reference, candidate, labels):
            continue
        sums = {course: list(sums_of(course, its)) for course, its in totals.items()}
        for course, ours in sums.items():
            theirs = sums[course.other]
            if not theirs or any(one.fault for one in theirs):
                continue
            run = "reference" if course.is_reference else "candidate"
            for item, fault in (one for one in ours if one.fault):
                alike = (one.item for one in theirs if one.item.label == item.label)
                model = item.partner or next(alike, theirs[0].item)
                old, new = (item, model) if course.is_reference else (model, item)
                was, now = (next(iter(values_at(one.message, path)), None) for one in (old, new))
                note = f"in the {run}, {fault}"
                yield old, new, Difference("changed", old.message, new.message, path, was, now, note)
