"""The rounds of a fight, whose number the dice decide. How it ends stays compared."""

from collections.abc import Iterator
from itertools import islice

from acdissect.conformance.diff.chance import facts, monsters
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.deaths import was_spared
from acdissect.conformance.diff.chance.facts import dice_of, dice_of_motion, subject_of
from acdissect.conformance.diff.chance.practice import mark_practice
from acdissect.conformance.diff.run import Item
from acdissect.conformance.sightings import CREATURES
from acdissect.messages.commands import is_command
from acdissect.text import printable

ATTACK_DONE = "Combat_HandleAttackDoneEvent"
COMMENCE = "Combat_HandleCommenceAttackEvent"
EVADED = ("Combat_HandleEvasionAttackerNotificationEvent", "Combat_HandleEvasionDefenderNotificationEvent")
KILL = facts.KILL

_ERROR = "Communication_WeenieError"
_DYING = 30.0  # seconds until the corpse, at most
_REFILL = 1.5  # seconds between two swings, or between the news of a kill and the fall
_HELD_UP = 0.3  # seconds by which a busy server may send a swing after its cost
_DEATHS = (KILL, facts.OWN_DEATH, "Combat_HandlePlayerDeathEvent")
_DRAWING = ("Item_ParentEvent", "Inventory_PickupEvent")
_CALLED_OFF = ("action_cancelled", "you_charged_too_far")
_ALLYS_BLOW = 3.0  # seconds from a swing or shot to the death
_KILLS_AGAINST_NONE = 6
_ACTIONS_LOOKED_AT = 8
_TALK = "Communication_Talk"
_STACK = "Item_UpdateStackSize"
_SPELL_EFFECTS = (facts.SCRIPT, facts.SOUND, facts.ENCHANTMENT)


def _is_armed(stance: object) -> bool:
    return stance != "non_combat" and str(stance).endswith(("_combat", "_no_ammo", "magic"))


def _mark_motions(course: Course) -> set[int]:
    """Gives the monsters that took up the fight."""
    awake, reloading = set[int](), set[int]()
    fallen = (subject_of(one.message) for one in course.sent(facts.MOTION) if one.motion.command == "dead")
    fallen_npcs = {one for one in fallen if course.kind(one) == "npc"}
    for item in course.sent(facts.MOTION):
        mover, motion = subject_of(item.message), item.motion
        kind = course.kind(mover)
        if motion.command == "dead":
            course.deaths.setdefault(course.subject(item), item)
            course.floating.add(item)
        elif kind == "creature" and (_is_armed(motion.stance) or mover in awake):
            awake.add(mover)
            course.mark(item, "hit")
        elif kind == "npc" and facts.height_of(motion.command) and motion.target_id in fallen_npcs:
            course.mark(item, "hit")  # a chess piece takes another
        elif kind == "player" and not item.message.fields["is_autonomous"]:
            pursues = motion.stance != "non_combat" and course.kind(motion.target_id or 0) == "creature"
            rests = mover in reloading and motion.command == "ready"
            if pursues or rests or dice_of_motion(motion) == "hit":
                course.mark(item, "hit")
                course.has_allies |= mover not in course.own
            (reloading.add if motion.command == "reload" else reloading.discard)(mover)
    course.has_allies |= bool(awake) and not awake.isdisjoint(course.pets)
    return awake


def _is_of_ammunition(course: Course, item: Item) -> bool:
    if item.label != _STACK:
        return item.label in _DRAWING
    return subject_of(item.message) not in course.run.seen.sightings or course.subject(item) in course.worn


def _mark_ammunition(course: Course) -> None:
    shooting = False
    for item in course.run.items:
        message = item.message
        if message.direction == "c2s" and not item.label.startswith("Movement_"):
            shooting = item.label == facts.ATTACKS[1] or (
                shooting and not item.label.startswith("Inventory_")
            )
        elif item.label == ATTACK_DONE and message.fields.get("error") != "none":
            shooting = False
        elif shooting and (_is_of_ammunition(course, item) or message.fields.get("key") == "encumbrance_val"):
            course.mark(item, "spent")
            course.spent.add(course.subject(item))
            for one in course.near(item) if item.label == _STACK else ():  # a shot's motion may come late
                if one.label == facts.VITAL and one.message.fields["key"] == "stamina":
                    course.mark(one, "hit")


def is_swing(course: Course, item: Item) -> bool:
    is_own = item.label == facts.MOTION and subject_of(item.message) in course.own
    return is_own and facts.dice_of_motion(item.motion) == "hit"


def is_stroke(course: Course, item: Item) -> bool:
    """A swing of the player's in melee, as opposed to taking aim or reloading."""
    return is_swing(course, item) and bool(item.motion.target_id)


def is_ward(item: Item) -> bool:
    return item.label == _ERROR and item.message.fields["error"] == "lifestone_magic_protects_you"


def is_shield(item: Item) -> bool:
    return item.label == facts.SCRIPT and item.message.fields["script"] == "shield_up_blue"


def is_exhaustion(item: Item) -> bool:
    fields = item.message.fields if item.label == facts.VITAL else {}
    return (fields.get("key"), fields.get("value")) == ("stamina", 0)


def _vitals_of(head: Item) -> tuple[str, ...]:
    """Those of the player that this part of a round can change."""
    if head.label in (facts.BLOW_GIVEN, EVADED[0], ATTACK_DONE, "Qualities_PrivateUpdateInstanceId"):
        return ()
    if head.label in (facts.MOTION, COMMENCE, EVADED[1]):
        return ("stamina",)
    return ("health", "stamina") if head.label == facts.BLOW_TAKEN else ("health", "stamina", "mana")


def _mark_round(course: Course, head: Item) -> None:
    course.mark(head, "hit")
    tick = course.near(head)
    is_spell, is_warded = head.label == facts.TEXT, is_ward(head)
    for item in tick:
        is_effect = (is_spell and item.label in _SPELL_EFFECTS) or (is_warded and is_shield(item))
        if is_effect or (item.label == facts.VITAL and item.message.fields.get("key") in _vitals_of(head)):
            course.mark(item, "hit")
    for item in tick if any(one.dice and is_exhaustion(one) for one in tick) else ():
        if item.label == facts.NOTICE:
            course.mark(item, "hit")
    for item in course.near(head, _HELD_UP, 0) if head.label == facts.MOTION else ():
        if item.label == facts.VITAL and item.message.fields["key"] == "stamina":
            course.mark(item, "hit")
    mark_practice(course, tick, "hit")


def _mark_attack_ends(course: Course) -> None:
    """One ends each round. Only the one that ends the attack is sure to come."""
    is_attacking = False
    for item in course.run.items:
        if item.label in facts.ATTACKS:
            is_attacking = True
        elif item.label == ATTACK_DONE:
            is_last = item.message.fields.get("error") != "none"
            if not is_last or (not is_attacking and course.has_rolled(item, "hit")):
                course.mark(item, "hit")
            for one in course.near(item) if is_last else ():  # of the walk towards the target
                if one.label == _ERROR and one.message.fields["error"] in _CALLED_OFF:
                    course.mark(one, "hit")
            course.floating.add(item)
            is_attacking &= not is_last


def is_second_end(course: Course, item: Item) -> bool:
    """An attack that is called off between two swings ends twice, and the other run has the other end."""
    return item.label == ATTACK_DONE and any(
        one.key == item.key and one.partner and one.dice for one in course.near(item, 0, _REFILL)
    )


def mark_fights(course: Course) -> None:
    awake = _mark_motions(course)
    course.moved.update(map(course.shared_id, awake))
    targets = (one for one in course.actions if one.label in (*facts.ATTACKS, *facts.CASTS))
    fighters = (one for one in course.sent(facts.MOTION) if one.dice and subject_of(one.message) in awake)
    for item in sorted((*targets, *fighters), key=lambda item: item.arrived):
        course.harmed.setdefault(course.subject(item), item.arrived)
    swings = [one for one in course.sent(facts.MOTION) if one.dice and subject_of(one.message) in course.own]
    heads = [one for one in course.by_dice["hit"] if one.label not in (facts.SOUND, facts.SCRIPT)]
    for item in (*course.by_dice["hit"], *course.by_dice["impact"]):
        if course.kind(subject_of(item.message)) in ("player", "projectile", "", *CREATURES):
            course.mark(item, dice_of(item.message))
    spells = (*monsters.spell_texts(course, awake), *monsters.spells_resisted_elsewhere(course))
    for head in (*heads, *swings, *spells):
        _mark_round(course, head)
    _mark_attack_ends(course)
    monsters.mark_doings(course, awake)
    monsters.mark_spells_on_monsters(course, awake)
    _mark_ammunition(course)
    for item in course.sent(*_DEATHS):
        _mark_ending(course, item)
    for monster, death in course.deaths.items():
        tick = course.near(death)
        course.floating.update(tick)
        if subject_of(death.message) in course.own:
            teleports = (one for one in course.near(death, 0, _DYING) if one.label == facts.TELEPORT)
            course.floating.update(item for one in islice(teleports, 1) for item in course.near(one))
        if monster in course.harmed and not any(one.label == KILL for one in tick):
            for item in tick:  # who has not made the kill gets a share for the damage done
                if item.label == facts.EXPERIENCE:
                    course.mark(item, "hit")
    for item in course.sent(facts.DELETION):
        if course.subject(item) in course.deaths:
            course.floating.update((item, *course.near(item)))


def _mark_ending(course: Course, death: Item) -> None:
    tick = course.near(death)
    mark_practice(course, [death, *tick], "hit")
    if death.label == facts.OWN_DEATH and course.has_rolled(death, "hit"):
        for item in tick:
            if item.label == facts.VITAL and item.message.fields["key"] == "stamina":
                course.mark(item, "hit")
    course.floating.update((death, *tick))


def _targets_of(course: Course, action: Item) -> list[int]:
    """A command acts on what the player has selected."""
    if not is_command(action.message):
        return course.named_by(action)
    earlier = reversed(course.actions_before(action, _ACTIONS_LOOKED_AT))
    return next((course.named_by(one) for one in earlier if one.label == "Combat_QueryHealth"), [])


def _stage(course: Course, monster: int, action: Item) -> int:
    """How many of its death and its removal had come by then."""
    death = course.deaths.get(monster)
    if not death or death.arrived > action.arrived:
        return 0
    return 1 + (death.arrived < course.removals.get(monster, -1) < action.arrived)


def mark_endings(course: Course) -> Iterator[str]:
    """Where a monster died sooner than in the other run, or only in this one. Gives notes for the report."""
    other = course.other
    late = set()
    for action in course.actions:
        for target in map(course.shared_id, _targets_of(course, action)):
            there, twin = other.deaths.get(target), action.partner
            if twin and _stage(course, target, action) > _stage(other, target, twin):
                late |= {action, twin}
            elif not twin and there and action.label in (*facts.ATTACKS, *facts.CASTS):
                late.add(action)
                course.mark(action, "hit")
    for side in (course, other):
        for item in side.answers(late):
            is_beside = side.causes[item].label == _TALK and not item.label.startswith("Communication_")
            if item not in side.deaths.values() and not is_beside:
                side.mark(item, "hit")
    _mark_overtime(course)
    _mark_last_blows(course)
    for monster, death in course.deaths.items():
        own_id = subject_of(death.message)
        run = "reference" if course.is_reference else "candidate"
        if monster in other.deaths or course.kind(own_id) != "creature":
            continue
        is_absent = monster in course.rolled
        if own_id in course.pets and monster in course.harmed and monster in other.harmed:
            for item in (
                death,
                *(one for one in course.sent(facts.DELETION) if course.subject(one) == monster),
            ):
                course.mark(item, "hit")  # whom a monster turns on is a roll
        elif is_absent or was_spared(other, monster, death):
            _mark_kill(course, death, monster)
            if not is_absent:
                name = printable(course.run.seen.objects.name_of(own_id) or "A monster")
                yield f"{name} died only in the {run} (frame {death.message.frame}). That is taken for luck."


def _mark_last_blows(course: Course) -> None:
    """Only who strikes the last blow is told of the kill, and among allies that is luck."""
    for monster, death in course.deaths.items():
        if (theirs := course.other.deaths.get(monster)) and _could_be_an_allys(course.other, theirs):
            for item in course.near(death):
                if item.label == KILL:
                    course.mark(item, "hit")


def _could_be_an_allys(course: Course, death: Item) -> bool:
    if not course.has_allies or any(one.label == KILL for one in course.near(death)):
        return False
    if not any(course.sent(KILL)) and any(islice(course.other.sent(KILL), _KILLS_AGAINST_NONE - 1, None)):
        return False
    motions = (one for one in course.near(death, _ALLYS_BLOW, TICK) if one.label == facts.MOTION)
    movers = {subject_of(one.message) for one in motions if one.dice == "hit"}
    return any(course.kind(one) == "player" or one in course.pets for one in movers - course.own)


def _mark_overtime(course: Course) -> None:
    """What is said of a monster that lives on here, after an action that found it dead in the other run."""
    other = course.other
    sooner = {}
    for monster, death in other.deaths.items():
        here, turn = course.deaths.get(monster), other.turn(death)[0]
        if here and turn and (later := course.turn(here)[0]) and later.arrived > turn.arrived:
            sooner[monster] = turn
            is_smitten = is_command(later.message) and not any(one.label == KILL for one in course.near(here))
            if is_smitten or _could_be_an_allys(course, here):
                for item in other.near(death):
                    if item.label != facts.APPRAISAL:  # which only happens to come then
                        other.mark(item, "hit")
    for item in course.sent("Communication_ChannelBroadcast", facts.TEXT) if sooner else ():
        turn = course.turn(item)[0]
        if turn and any(one in sooner and sooner[one].arrived < turn.arrived for one in item.ids):
            course.mark(item, "hit")


def _mark_kill(course: Course, death: Item, monster: int) -> None:
    for item in [one for one in course.near(death, _REFILL, 0) if one.label == KILL][-1:]:
        course.mark(item, "hit")
    removals = (one for one in course.near(death, 0, _DYING) if one.label == facts.DELETION)
    for head in (death, *(one for one in removals if course.subject(one) == monster)):
        for item in (head, *course.near(head, TICK, 2 * TICK)):
            is_corpse = item.label == facts.CREATION and course.kind(subject_of(item.message)) == "corpse"
            action = course.causes.get(item)
            answers_another = action and action.label not in (*facts.ATTACKS, *facts.CASTS)
            if item.label == facts.USE_DONE:
                continue  # a cast ends whether it kills or not
            if is_corpse and course.subject(item) in course.other.corpses:
                continue  # of another monster that the same swing has killed
            if is_corpse or item.label == facts.DELETION or item is head or not answers_another:
                course.mark(item, "hit")
            if is_corpse:
                course.rolled[course.subject(item)] = "hit"
