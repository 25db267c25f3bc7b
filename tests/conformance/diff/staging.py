"""Scenes written by hand into the fight on a whole ACE, so that two runs differ in nothing else."""

from tests.conformance.diff.planting import (
    CREATION,
    MOTION,
    SOUND,
    TEXT,
    VITAL,
    ace,
    altered,
    changed,
    id_of,
    pick,
    setting,
    spliced,
    verdict,
)
from tests.conformance.diff.runs import make

DRUDGE, PLAYER, CRIER = "Drudge Skulker", "+Warden", "Town Crier"
NEWCOMER = 0x80009999
# Moments, and how long the client then rests.
LOGIN = "Character_LoginCompleteNotification"  # 3 s
ARMING = "Combat_ChangeCombatMode"  # 1.5 s
ATTACK = "Combat_TargetedMeleeAttack"  # 11 s
LOOTING = "Inventory_UseEvent"  # 3 s
TAKING = "Inventory_PutItemInContainer"


def the(name):
    return id_of("fight", name)


def staged(*timed, after=LOGIN, run=None):
    """Each of `timed` is a delay in seconds, and the messages that come then."""
    run = run or ace("fight")
    return spliced(run, pick(run, after)[0], *((delay, one) for delay, *some in timed for one in some))


def counted(old, new):
    """The path of each change, and the kind of each other difference."""
    return [path or kind for kind, _, path, _ in verdict(old, new)]


def sound(who, which, volume=1.0):
    return make(SOUND, object_id=the(who), sound=which, volume=volume)


def text(words, text_type="magic"):
    return make(TEXT, text=words, text_type=text_type)


def vital(key, value):
    return make(VITAL, sequence=0, key=key, value=value)


def gesture(who, command="ready", stance="non_combat"):
    return altered(
        pick(ace("fight"), MOTION, movement__stance="sword_combat")[0],
        setting("object_id", the(who)),
        setting("movement.stance", stance),
        setting("movement.state.stance", stance),
        setting("movement.state.forward_command", command),
    )


def turn_to(target_id, stance="non_combat"):
    turn = pick(ace("fight"), MOTION, movement__movement_type="turn_to_object")[0]
    return altered(turn, setting("movement.target_id", target_id), setting("movement.stance", stance))


def described(name, *changes):
    return altered(pick(ace("fight"), CREATION, weenie__name=name)[0], *changes)


def wielded_by_player():
    """Changes for the description of an item in the pack."""

    def wield(fields):
        weenie = fields["weenie"]
        weenie["flags"] = [*(one for one in weenie["flags"] if one != "container"), "wielder"]
        weenie["wielder_id"] = weenie.pop("container_id")

    return (wield,)


def newcomer(x, y, *changes):
    """A monster of a class of its own, out of doors."""
    return described(
        DRUDGE,
        setting("object_id", NEWCOMER),
        setting("weenie.class_id", 9999),
        setting("weenie.name", "Newcomer"),
        setting("physics.children", []),
        setting("physics.position.cell_id", 0xA9B40019),
        setting("physics.position.origin", {"x": x, "y": y, "z": 94.0}),
        *changes,
    )


def with_level_line(run):
    """The fight's new level is announced with the experience that is then available."""
    available = pick(run, "Qualities_PrivateUpdateInt64", key="available_experience")[-1].fields["value"]
    line = [one for one in pick(run, TEXT) if one.fields["text"].startswith("You are now level")]
    return changed(run, line, setting("text", lambda old: old.replace("1,906", f"{available:,}")))
