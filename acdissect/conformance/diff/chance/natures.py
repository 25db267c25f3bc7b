"""What is the same in every roll of one thing: a spell's element, a fight's sounds, a monster's pursuit."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any

from acdissect.conformance.diff.chance import allies, bolts, facts, holdings, mirrors
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.fights import EVADED
from acdissect.conformance.diff.chance.findings import Finding
from acdissect.conformance.diff.chance.hazards import pulses
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.report import Difference
from acdissect.conformance.diff.run import Item
from acdissect.conformance.diff.traits import field_at
from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.model import HEX_ROLES
from acdissect.world.names import plain_name

_Shown = Iterator[tuple[Hashable, str, Item]]  # a thing, its nature, and the message that shows it
_BOTH = " {} in the reference, and {} here"
_ONE_SWING = 2.0  # seconds
_FEWEST_BLOWS = 4
_ROOMS, _LAST_FIXED_ROOM = "Communication_ChatRoomTracker", 255
_OF_A_FELLOW = tuple(
    f"fellow.{name}" for name in ("level", "max_health", "max_stamina", "max_mana", "share_loot")
)
_TRACKER = next(one.type for one in SCHEMA.messages if one.name == _ROOMS)
_VERSION = "appearance.version"
_TARGETS = ("movement.target_id", "movement.sticky_target_id")
# Retail's distance to the target varies from one pursuit to the next.
_OF_A_PURSUIT = (
    *(
        f"movement.move_parameters.{name}"
        for name in ("flags", "min_distance", "fail_distance", "speed", "walk_run_threshold")
    ),
    *(f"movement.turn_parameters.{name}" for name in ("flags", "speed")),
)


def _elements(course: Course) -> _Shown:
    """Dice choose the verb of a spell's hit, but only from those of its element."""
    for item in course.by_dice["hit"]:
        parts = facts.named_parts(item.message) if item.label == facts.TEXT else {}
        for element in parts.keys() - {"struck"}:
            yield item.message.fields["text"].partition(" points with ")[2].partition(".")[0], element, item


def _verbs(course: Course) -> _Shown:
    """Whichever verb it is, it agrees with its subject."""
    for item in course.by_dice["hit"]:
        parts = facts.named_parts(item.message) if item.label == facts.TEXT else {}
        for verb in (part for name, part in parts.items() if "struck" in parts and name != "struck"):
            is_players = f"You {verb} " in item.message.fields["text"]
            yield is_players, "ends in s" if verb.endswith("s") else "has no s", item


def _bolts(course: Course) -> _Shown:
    return ((spell, str(_at(one, "weenie.class_id")), one) for one, spell in bolts.launches(course))


def _first_layers(course: Course) -> _Shown:
    """No earlier cast has had a say in the first spell of a category."""
    categories = set()
    for item in course.in_order(facts.ENCHANTMENT) if any(course.sent("Login_CreatePlayer")) else ():
        spell = item.message.fields["enchantment"]
        if spell["category"] not in categories:
            yield spell["spell_id"], str(spell["layer"]), item
        categories.add(spell["category"])


def _layers(course: Course) -> _Shown:
    """Earlier casts decide a spell's layer, but not whether it shares one with another of its category."""
    in_force: dict[Hashable, dict[int, int]] = defaultdict(dict)
    for item in course.run.sent("s2c") if any(course.sent(facts.ENCHANTMENT)) else ():
        if item.label.startswith(("Magic_Remove", "Magic_Dispel", "Magic_Purge")):
            in_force.clear()
        elif item.label == facts.ENCHANTMENT and not item.message.error:
            spell = item.message.fields["enchantment"]
            layers = in_force[spell["category"]]
            for other, layer in layers.items():
                if other != spell["spell_id"]:
                    nature = "shared" if layer == spell["layer"] else "its own"
                    yield frozenset((other, spell["spell_id"])), nature, item
            layers[spell["spell_id"]] = spell["layer"]


def _starts(course: Course) -> _Shown:
    """A spell starts as it is cast, and anew as it is cast again. Vitae goes on from the first death."""
    earlier = set()
    for item in course.in_order(facts.ENCHANTMENT):
        spell = item.message.fields["enchantment"]
        if "vitae" not in spell["stat_flags"]:
            cast = spell["spell_id"], spell["layer"]
            yield (
                (spell["spell_id"], cast in earlier),
                "at another time" if spell["start_time"] else "now",
                item,
            )
            earlier.add(cast)


def _fellows(course: Course, path: str) -> _Shown:
    """The news of vitals repeats all else. A single one may come before or after a spell or a new level."""
    if ".max_" in path and any(
        one.by_dice["failure"] or one.has_casting_monsters for one in (course, course.other)
    ):
        return  # a spell may be in force in one run only
    news = [one for one in course.sent(facts.FELLOW) if one.dice]
    counts = Counter(map(course.subject, news))
    for item in news:
        if counts[fellow := course.subject(item)] > 1:
            yield fellow, str(_at(item, path)), item


def _patients(course: Course) -> _Shown:
    """Whether a kit heals another player or fails to, the healer's line names that player."""
    for item in (*course.by_dice["skill"], *course.by_dice["failure"]):
        text = item.message.fields.get("text", "")
        use = course.causes.get(item) if text.startswith("You ") and " heal " in text else None
        target = use.message.fields.get("target_id", 0) if use else 0
        if target not in course.own and course.kind(target) == "player":
            is_named = course.run.seen.sightings[target].name in text.casefold()
            yield "", "the patient" if is_named else "another", item


def _launchers(course: Course) -> _Shown:
    for item in course.sent(facts.SOUND):
        sound = str(item.message.fields["sound"])
        if "_release" in sound and item.dice and facts.subject_of(item.message) in course.own:
            yield course.turn(item)[0], sound, item


def _recklessness(course: Course) -> _Shown:
    """The power of an attack decides it, for all but a critical blow. A first may be of the attack before."""
    for item in course.sent(facts.BLOW_GIVEN):
        fields, attack = item.message.fields, course.attack_before(item)
        if attack and not fields["is_critical"] and item.message.time - attack.message.time > _ONE_SWING:
            power = attack.message.fields.get("power", attack.message.fields.get("accuracy"))
            yield (attack.label, power), str("recklessness" in fields.get("attack_conditions", ())), item


def _sneaks(course: Course) -> _Shown:
    """Who stands where decides it. From the front, deception gives about one in seven at most."""
    scattered = course.scattered | course.other.scattered
    names = {one.name for one in course.run.seen.sightings.values() if course.shared_id(one.id) in scattered}
    blows = [one for one in course.sent(facts.BLOW_GIVEN) if not course.has_allies]
    if len(blows) >= _FEWEST_BLOWS and names.isdisjoint(course.defenders):
        yield from (("", str("sneak_attack" in (_at(one, "attack_conditions") or ())), one) for one in blows)


def _thuds(course: Course) -> _Shown:
    for item in course.by_dice["impact"]:
        seen = course.run.seen.sightings.get(facts.subject_of(item.message))
        if item.label == facts.SOUND and item.dice and seen and seen.class_id:
            yield seen.class_id, item.message.fields["sound"], item


def _cries(course: Course, totals: Totals) -> _Shown:
    """The type of the damage alone chooses one."""
    harms: dict[Item, Hashable] = {
        one: tuple(one.message.fields["damage_type"]) for one in course.sent(facts.BLOW_TAKEN)
    }
    harms |= {one.words: effect for effect, some in pulses(course, totals).items() for one in some}
    for item in course.sent(facts.SOUND) if harms else ():
        sound = str(item.message.fields["sound"])
        if sound.startswith("wound") and item.dice and facts.subject_of(item.message) in course.own:
            tick = course.near(item)
            causes = [one for one in tick if one in harms or one.label == facts.TEXT]
            if len(causes) == 1 and causes[0] in harms:
                yield harms[causes[0]], sound, item


def _pursuits(course: Course, path: str) -> _Shown:
    """ACE sends all monsters after their targets alike, but for whether they can run."""
    for item in course.sent(facts.MOTION):
        is_monsters = item.dice == "hit" and course.kind(facts.subject_of(item.message)) == "creature"
        if is_monsters and facts.goal_of(item.motion) and (value := _at(item, path)) is not None:
            yield (
                "",
                repr([one for one in value if one != "can_run"] if isinstance(value, list) else value),
                item,
            )


def _quarries(course: Course, path: str) -> _Shown:
    """A monster that attacks a lone player has gone for that player."""
    attacks = () if course.has_allies else course.sent(facts.BLOW_TAKEN, EVADED[1])
    attackers = {plain_name(one.message.fields["attacker_name"]) for one in attacks}
    for item in course.sent(facts.MOTION) if attackers else ():
        seen = course.run.seen.sightings.get(facts.subject_of(item.message))
        is_attackers = seen and seen.kind == "creature" and seen.name in attackers and item.dice == "hit"
        if seen and is_attackers and course.namesakes[seen.name] == 1 and (target := _at(item, path)):
            yield seen.name, "the player" if target in course.own else "another", item


def _allies_strokes(course: Course) -> _Shown:
    """Another player's weapon, height and power choose them."""
    strokes = defaultdict(list)
    for item in allies.strokes(course):
        strokes[course.subject(item)].append(item)
    for who, items in strokes.items():
        yield from ((who, str(one.motion.command), one) for one in items if len(items) > 1)


def _bare_stances(course: Course) -> _Shown:
    """Only a weapon that it has drawn, or a spell, changes the stance in which a monster fights."""
    sightings = course.run.seen.sightings
    armed = {one.holder for one in sightings.values()}
    for item in course.sent(facts.MOTION):
        seen, stance = sightings.get(facts.subject_of(item.message)), str(item.motion.stance)
        is_bare = seen and seen.kind == "creature" and seen.id not in armed
        if seen and is_bare and item.dice == "hit" and stance.endswith("_combat") and stance != "non_combat":
            yield seen.class_id, stance, item


def _makes(things: dict[Course, list[Item]], course: Course, path: str) -> _Shown:
    return ((_at(one, "weenie.class_id"), str(_at(one, path)), one) for one in things[course])


def _states(things: dict[Course, list[Item]], course: Course) -> _Shown:
    """What is in a hand may have another than what is in a corpse."""
    for item in things[course]:
        thing = _at(item, "weenie.class_id"), bool(_at(item, "weenie.wielder_id"))
        yield thing, str(_at(item, "physics.state")), item


def _defences(course: Course) -> _Shown:
    """Where nothing flies, all evasions train one skill."""
    if course.has_missiles:
        return
    for item in course.sent(facts.SKILL):
        tick = [one for one in course.near(item) if one.message.fields.get("text_type") != "advancement"]
        causes = [one.label for one in tick if one.label in (*facts.OUTCOMES, EVADED[1], facts.TEXT)]
        if item.dice == "hit" and causes == [EVADED[1]]:
            yield "", str(item.message.fields["key"]), item


def _effects_in_flight(course: Course, index: int) -> _Shown:
    """Of a bolt that has both its launch and its end."""
    effects = defaultdict(list)
    for item in course.sent(facts.SCRIPT):
        if item.dice and course.kind(subject := facts.subject_of(item.message)) == "projectile":
            effects[subject].append(item)
    for bolt, items in effects.items():
        if len({one.message.fields["script"] for one in items}) > 1:
            item = items[index]
            yield course.run.seen.sightings[bolt].class_id, str(item.message.fields["script"]), item


def _impacts(course: Course) -> _Shown:
    """A projectile ends in one state, whatever it meets."""
    for item in course.sent("Item_SetState"):
        seen = course.run.seen.sightings.get(facts.subject_of(item.message))
        if seen and seen.kind == "projectile" and item.dice:
            yield seen.class_id, repr(item.message.fields["state"]), item


def _stops(course: Course) -> _Shown:
    for item in course.sent("Movement_VectorUpdate"):
        seen = course.run.seen.sightings.get(facts.subject_of(item.message))
        if seen and seen.kind == "projectile" and item.dice:
            yield seen.class_id, "moves on" if any(_at(item, "velocity").values()) else "stops", item


def _volumes(course: Course) -> _Shown:
    """ACE's cries are all at full volume. Retail's vary, so two softer ones are alike."""
    for item in course.sent(facts.SOUND):
        fields = item.message.fields
        if item.dice and str(fields["sound"]).startswith("wound"):
            yield (
                facts.subject_of(item.message) in course.own,
                "full" if fields["volume"] == 1 else "other",
                item,
            )


def _fixed_rooms(course: Course, label: str, path: str) -> _Shown:
    """ACE's are small constants, but for an allegiance's. Retail's are in the thousands, and not compared."""
    if any(one.message.fields["general_room_id"] <= _LAST_FIXED_ROOM for one in course.sent(_ROOMS)):
        for item in course.sent(label):
            if item.partner and (room := _at(item, path)) is not None:
                nature = str(room) if room <= _LAST_FIXED_ROOM else "an allegiance's"
                yield item if course.is_reference else item.partner, nature, item


def _at(item: Item, path: str) -> Any:
    value: Any = item.message.fields
    for name in path.split("."):
        value = value.get(name) if value else None
    return value


def _by_thing(shown: _Shown) -> dict[Hashable, dict[str, Item]]:
    things: dict[Hashable, dict[str, Item]] = defaultdict(dict)
    for thing, nature, item in shown:
        things[thing].setdefault(nature, item)
    return things


def _unlike(
    old: Course, new: Course, shown_in: Callable[[Course], _Shown], path: str, wording: str
) -> Iterator[Finding]:
    theirs = _by_thing(shown_in(new))
    for thing, ours in _by_thing(shown_in(old)).items():
        if thing in theirs and ours.keys().isdisjoint(theirs[thing]):
            (was, first), (now, second) = (next(iter(one.items())) for one in (ours, theirs[thing]))
            values = _at(first, path), _at(second, path)
            note = wording.format(was, now)
            found = Difference("changed", first.message, second.message, path, *values, note)
            found.essence = was, now
            found.member = field_at(first.message.type, path) if first.message.type else None
            found.role = found.member.role if found.member and found.member.role in HEX_ROLES else ""
            yield first, second, found


def other_bookkeeping(old: Course, new: Course) -> Iterator[Finding]:
    """Of the values that the alignment leaves out, so two runs may differ here that have the same rolls."""
    yield from _unlike(old, new, holdings.orders, "contents", "the loot is described in" + _BOTH)
    yield from _unlike(old, new, _layers, "enchantment.layer", "within its category, its layer is" + _BOTH)
    yield from _unlike(old, new, _first_layers, "enchantment.layer", "in the first spell of its category")
    yield from _unlike(old, new, _starts, "enchantment.start_time", "the spell starts" + _BOTH)
    yield from _unlike(old, new, mirrors.own_names, "weenie.name", "the player's name is" + _BOTH)
    slots = ((_ROOMS, one.id) for one in SCHEMA.types[_TRACKER].fields if one.volatile)
    for label, path in (*slots, ("Communication_TurbineChat", "payload.room_id")):
        rooms = partial(_fixed_rooms, label=label, path=path)
        yield from _unlike(old, new, rooms, path, "ACE's rooms have fixed numbers")


def other_natures(totals: dict[Course, Totals]) -> Iterator[Finding]:
    old, new = totals
    things = {one: holdings.rolled_things(one) for one in totals}
    rules: tuple[tuple[Callable[[Course], _Shown], str, str], ...] = (
        (_elements, "text", "the spell's damage is" + _BOTH),
        (_verbs, "text", "the verb" + _BOTH),
        (_bolts, "weenie.class_id", "in each bolt of this spell"),
        (bolts.spell_names, "text", "the spell is called" + _BOTH),
        (_patients, "text", "it names" + _BOTH),
        (_launchers, "sound", "each shot sounds as" + _BOTH),
        (_recklessness, "attack_conditions", "in each plain blow with this power"),
        (_sneaks, "attack_conditions", "in each of the player's blows"),
        (_thuds, "sound", "each blow on it sounds as" + _BOTH),
        (lambda one: _cries(one, totals[one]), "sound", "the player's cry at such damage is" + _BOTH),
        (_volumes, "volume", "in each cry"),
        (_allies_strokes, "movement.state.forward_command", "in each of its swings"),
        (_bare_stances, "movement.stance", "it fights in" + _BOTH),
        *((partial(_makes, things, path=path), path, "in each of its class") for path in holdings.OF_A_CLASS),
        (partial(_states, things), "physics.state", "in each of its class"),
        (lambda one: (("", str(_at(it, _VERSION)), it) for it in things[one]), _VERSION, "in all loot"),
        (_defences, "key", "the skill that an evasion trains"),
        (partial(_effects_in_flight, index=0), "script", "at each launch"),
        (partial(_effects_in_flight, index=-1), "script", "at each impact"),
        *((partial(_quarries, path=path), path, "it goes for" + _BOTH) for path in _TARGETS),
        *((partial(_fellows, path=path), path, "in all news of its vitals") for path in _OF_A_FELLOW),
        (_impacts, "state", "at each impact"),
        (_stops, "velocity", "at each impact it" + _BOTH),
        *((partial(_pursuits, path=path), path, "in each pursuit") for path in _OF_A_PURSUIT),
    )
    for rule in rules:
        yield from _unlike(old, new, *rule)
