"""A bolt of the player's that rolls other damage, and one fault beside it."""

import pytest

from tests.conformance.diff.planting import SCRIPT, altered, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    DRUDGE,
    NEWCOMER,
    PLAYER,
    counted,
    described,
    gesture,
    newcomer,
    sound,
    text,
    vital,
)
from tests.conformance.diff.test_chance_in_fights import INT64, KILL
from tests.conformance.diff.test_chance_of_clocks import ALLY, afterwards
from tests.conformance.diff.test_natures import bolt
from tests.support import needs_shared

pytestmark = needs_shared

TARGET, FULL_HEALTH = NEWCOMER + 50, 100


def effect(object_id, script):
    return make(SCRIPT, object_id=object_id, script=script, intensity=1.0)


def health(left):
    return make("Combat_QueryHealthResponse", object_id=TARGET, health_fraction=left / FULL_HEALTH)


def line(points, victim="Newcomer", spell="Flame Bolt IV", verb=None):
    verb = verb or ("incinerate" if points > 50 else "burn" if points > 25 else "scorch")
    return text(f"You {verb} {victim} for {points} points with {spell}.")


def totals(value):
    return [make(INT64, sequence=0, key=f"{key}_experience", value=value) for key in ("total", "available")]


def kill(*gains, left=0):
    dead = altered(gesture(DRUDGE, "dead"), setting("object_id", TARGET))
    updates = (one for at in range(len(gains)) for one in totals(sum(gains[: at + 1])))
    return health(left), make(KILL, text="You incinerate Newcomer!"), *updates, dead


def casting(*outcomes, explodes=True):
    """At a selected monster, one cast for each outcome."""
    timed = [
        (0.1, newcomer(80.0, 12.0, setting("object_id", TARGET)), *totals(0)),
        (0.3, make("Combat_QueryHealth", object_id=TARGET)),
        (0.4, health(FULL_HEALTH)),
    ]
    for at, outcome in enumerate(outcomes):
        start, flying = 1 + 3 * at, NEWCOMER + at
        launch = altered(bolt(), setting("object_id", flying), setting("weenie.name", "Flame Bolt"))
        timed += (
            (start, make("Magic_CastTargetedSpell", object_id=TARGET, spell_id=82)),
            (start + 0.5, vital("mana", max(25 - 5 * at, 0)), launch, effect(flying, "launch")),
            (start + 1, *outcome, *[effect(flying, "explode")] * explodes),
            (start + 1.5, make("Item_UseDone", error="none")),
        )
    return afterwards(*timed)


def two_hits(change=lambda left, points: (health(left), line(points)), **options):
    return casting(change(75, 25), change(53, 22), **options)


def against_other_rolls(run):
    return counted(casting((health(70), line(30)), (health(42), line(28))), run)


def test_other_rolls_are_chance():
    assert against_other_rolls(two_hits()) == []


@pytest.mark.parametrize(
    ("change", "found"),
    [
        (lambda left, points: (line(points),), "missing"),
        (lambda left, points: (health(FULL_HEALTH), line(points)), "text"),
        (lambda left, points: (health(left), line(0)), "text"),
        (lambda left, points: (health(left), line(points + 10)), "text"),
        (lambda left, points: (health(left), line(points, spell="Flame Bolt III")), "text"),
        (lambda left, points: (health(left), line(points, victim=PLAYER)), "text"),
        (lambda left, points: (health(left), line(points), line(points)), "extra"),
        (lambda left, points: (health(left), line(points), sound(PLAYER, "resist_spell")), "text"),
        (
            lambda left, points: (health(left), line(points), effect(TARGET, "splatter_mid_left_front")),
            "text",
        ),
    ],
    ids=["no health", "full", "no points", "more points", "spell", "victim", "twice", "resisted", "blood"],
)
def test_a_fault_beside_the_roll_counts(change, found):
    assert found in against_other_rolls(two_hits(change))


def test_a_bolt_that_hits_explodes():
    assert against_other_rolls(two_hits(explodes=False)) == ["missing"]


@pytest.mark.parametrize(
    ("ending", "found"),
    [
        (lambda: kill(5000), []),
        (lambda: kill(2500), ["value"]),
        (lambda: kill(5200), ["value"]),
        (lambda: kill(5000, left=100), ["health_fraction"]),
        (lambda: (*kill(5000), line(60)), ["text"]),
        (lambda: (*kill(5000), kill()[-1]), ["extra"]),
    ],
    ids=["honest", "half", "a little more", "health", "wound too", "falls twice"],
)
def test_a_kill_by_another_bolt_is_the_same_kill(ending, found):
    """The first bolt to land earns practice."""
    sooner = casting(kill(5000, 165), ())
    first = health(40), line(60), *totals(165)
    later = [altered(one, setting("value", (165).__add__)) if one.name == INT64 else one for one in ending()]
    assert counted(sooner, casting(first, later)) == found


@pytest.mark.parametrize(
    ("points", "verb", "found"),
    [
        (45, "burn", []),
        (20, "scorch", []),
        (25, "scorch", []),
        (45, "singe", ["text"]),
        (60, "burn", ["text"]),
    ],
)
def test_the_share_of_health_chooses_the_verb(points, verb, found):
    old, new = casting((health(70), line(30))), casting((health(100 - points), line(points, verb=verb)))
    assert counted(old, new) == found


@pytest.mark.parametrize(
    ("script", "found"), [("health_down_void", []), ("splatter_mid_left_front", ["health_fraction"])]
)
def test_damage_over_time_kills_after_the_heartbeats_report_of_health(script, found):
    def dying(left):
        return casting((health(40), line(60)), (*kill(left=left), effect(TARGET, script)))

    assert counted(dying(0), dying(40)) == found


@pytest.mark.parametrize(("is_warded", "found"), [(False, ["text"]), (True, [])])
def test_a_monster_that_casts_is_as_immune_until_it_enchants_itself(is_warded, found):
    cast = altered(gesture(DRUDGE, "cast_spell", "hand_combat"), setting("object_id", TARGET))
    ward = [effect(TARGET, "shield_up_red")] * is_warded
    immune, harmed = (
        casting((cast, *ward, health(100), line(0, verb="singe"))),
        casting((cast, health(39), line(61))),
    )
    assert counted(immune, harmed) == found


@pytest.mark.parametrize(("delay", "found"), [(0.6, []), (2.0, ["extra"])])
def test_a_monsters_curse_lands_on_another_player_as_its_cast_ends(delay, found):
    ally = described(PLAYER, setting("object_id", ALLY), setting("weenie.name", "Ally"))
    cast, rest = (
        altered(gesture(DRUDGE, one, "hand_combat"), setting("object_id", TARGET))
        for one in ("cast_spell", "ready")
    )

    def watching(*curse):
        timed = (
            (0.1, ally, newcomer(80.0, 12.0, setting("object_id", TARGET))),
            (1, cast),
            (1.6, rest),
            *curse,
        )
        return afterwards(*timed)

    assert counted(watching(), watching((1 + delay, effect(ALLY, "skill_down_green")))) == found


def test_two_updates_to_one_value_keep_their_order_whichever_comes_amid_a_blow():
    def gaining(first, second):
        blow = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=DRUDGE)
        return afterwards(
            (1, *totals(12)),
            (2, *[blow] * first, *totals(64)),
            (3, text("Ha")),
            (4, *[blow] * second, *totals(64)),
        )

    assert counted(gaining(True, False), gaining(False, True)) == []
