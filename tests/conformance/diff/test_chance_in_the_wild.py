"""What encounters put down, what a landblock describes before its physics has run, and the player's falls."""

import pytest

from tests.conformance.diff.planting import SCRIPT, ace, altered, pick, setting, spliced
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    DRUDGE,
    NEWCOMER,
    PLAYER,
    counted,
    described,
    newcomer,
    sound,
    staged,
    text,
    the,
    vital,
)
from tests.support import needs_shared

pytestmark = needs_shared

CAMP, OTHER_CAMP, TYPED = (31.415926, 127.18281), (136.18034, 161.41421), (31.5, 127.25)
STEP, BESIDE = "Movement_AutonomousPosition", (87.182818, 14.142135)  # the player, after that step
LANDING = {"x": 84.0, "y": 10.0, "z": 94.0}
MONSTER = 33.815926, 124.78281
FIXTURE = setting("weenie.item_type", ["misc"]), setting("weenie.behavior", ["stuck"])
PORTAL = setting("weenie.item_type", ["portal"]), setting("weenie.behavior", ["stuck", "portal"])
PEDLAR = (setting("weenie.behavior", ["stuck", "vendor"]),)


def prop(spot, *changes, kind=FIXTURE):
    own = setting("object_id", NEWCOMER + 1), setting("weenie.class_id", 4179), setting("weenie.name", "Fire")
    return newcomer(*spot, *own, *kind, *changes)


@pytest.mark.parametrize("kind", [FIXTURE, PORTAL, PEDLAR], ids=["fixture", "portal", "pedlar"])
def test_an_encounter_may_bring_more_than_monsters(kind):
    camp = staged((1, newcomer(*MONSTER), prop(CAMP, kind=kind)))
    assert counted(ace("fight"), camp) == counted(camp, ace("fight")) == []
    assert counted(staged((1, prop(CAMP, kind=kind))), staged((1, newcomer(*MONSTER)))) == []


@pytest.mark.parametrize(
    ("spot", "changes"),
    [
        (TYPED, ()),
        (CAMP, (setting("object_id", 0x7A9B4999),)),
        (CAMP, (setting("physics.position.cell_id", 0xA9B40155),)),
        (CAMP, (setting("physics.position.cell_id", 0xA9B50019),)),
        (CAMP, (setting("weenie.behavior", ["stuck", "door"]),)),
    ],
    ids=["typed", "static", "indoors", "next landblock", "door"],
)
def test_what_the_world_data_places_beside_an_encounter_counts(spot, changes):
    assert counted(ace("fight"), staged((1, newcomer(*MONSTER), prop(spot, *changes)))) == ["extra"]


def test_a_camp_that_no_dice_have_moved_keeps_its_fire():
    assert counted(staged((1, newcomer(*MONSTER), prop(CAMP))), staged((1, newcomer(*MONSTER)))) == [
        "missing"
    ]


@pytest.mark.parametrize(("spot", "found"), [(BESIDE, ["missing"]), (CAMP, [])])
def test_a_portal_that_opens_beside_the_player_is_no_encounter(spot, found):
    wild = staged((0.3, newcomer(*MONSTER), prop(spot, kind=PORTAL)), after=STEP)
    assert counted(wild, ace("fight")) == found


@pytest.mark.parametrize(
    ("other", "found"),
    [
        ((OTHER_CAMP,), []),
        (((OTHER_CAMP[0], CAMP[1]),), ["physics.position.origin.x"]),
        ((OTHER_CAMP, setting("weenie.icon_id", 0x06001234)), ["weenie.icon_id"]),
    ],
    ids=["elsewhere", "along one axis", "another icon"],
)
def test_two_camps_fires_differ_only_in_their_place(other, found):
    assert counted(staged((1, newcomer(*MONSTER), prop(CAMP))), staged((1, prop(*other)))) == found


def test_two_fires_may_stand_on_the_same_edge():
    first, second = prop((0.5, 82.8077)), prop((0.5, 158.70041))
    assert counted(staged((1, newcomer(*MONSTER), first)), staged((1, second))) == []


@pytest.mark.parametrize(
    ("spot", "found"),
    [((43.2591, 0.5), []), ((191.5, 75.0476), []), ((43.2591, 12.5), ["extra"]), ((43.25, 0.5), ["extra"])],
)
def test_an_encounter_on_the_landblocks_edge_has_one_rolled_number(spot, found):
    assert counted(ace("fight"), staged((1, newcomer(*spot)))) == found


def test_a_herb_may_grow_anywhere_in_the_wild():
    here, there = (prop(spot, kind=(*FIXTURE, setting("weenie.behavior", []))) for spot in (CAMP, OTHER_CAMP))
    assert counted(staged((1, newcomer(*MONSTER), here)), staged((1, there))) == []
    assert counted(staged((1, here)), staged((1, there)))


@pytest.mark.parametrize(
    ("spot", "found"),
    [((29.5419, 121.297), []), ((29.5, 121.25), ["extra"]), ((59.5419, 121.297), ["extra"])],
)
def test_one_monster_of_a_camp_may_stand_on_six_digits(spot, found):
    assert counted(ace("fight"), staged((1, newcomer(*MONSTER), prop(spot, kind=())))) == found


@pytest.mark.parametrize(("object_id", "found"), [(NEWCOMER, []), (0x7A9B4999, ["weenie.class_id"])])
def test_a_generator_may_choose_among_classes_of_one_name(object_id, found):
    old, new = (
        staged((1, newcomer(*TYPED, setting("object_id", object_id), setting("weenie.class_id", one))))
        for one in (46514, 46516)
    )
    assert counted(old, new) == found


def loading(*words, delay=0.08, has_monster=True):
    flash = make("Effects_PlayScriptType", object_id=NEWCOMER + 7, script="create", intensity=1.0)
    return staged(
        (1, make("Effects_PlayerTeleport", teleport_sequence=9)),
        (1.001 + delay, *(text(one, "broadcast") for one in words)),
        (1.1, flash),
        *[(2, newcomer(*MONSTER))] * has_monster,
    )


def test_a_monster_may_be_made_with_a_broadcast():
    quiet = loading(has_monster=False)
    assert counted(quiet, loading("A rift opens!")) == counted(loading("A rift opens!"), quiet) == []
    assert counted(quiet, loading("A rift opens!", has_monster=False)) == ["extra"]
    assert (
        counted(quiet, loading("Welcome!", delay=0)) == counted(quiet, loading("Hm?", delay=0.7)) == ["extra"]
    )
    assert counted(loading("A rift opens!", has_monster=False), loading("A door opens!")) == ["text"]


# A quarter turn as world data has it, and as ACE's physics leaves it.
GIVEN, MENDED, NONE = (0.707107, 0.707107), (0.70710683, 0.70710683), (1.0, 0.0)


def sign(height, turn, number=0):
    rotation = {"w": turn[0], "x": 0.0, "y": 0.0, "z": -turn[1]}
    return prop(
        (54.861 + 9 * number, 174.56),
        setting("object_id", 0x7A9B4990 + number),
        setting("physics.position.origin.z", height),
        setting("physics.position.rotation", rotation),
    )


def arrival(*signs, delay=0.0):
    return staged((1, make("Effects_PlayerTeleport", teleport_sequence=9)), (1.001 + delay, *signs))


@pytest.mark.parametrize(
    ("high", "low", "delay", "is_excused"),
    [
        (GIVEN, MENDED, 0.0, True),
        (GIVEN, MENDED, 1.0, False),
        (GIVEN, GIVEN, 0.0, False),
        (MENDED, MENDED, 0.0, False),
        (MENDED, GIVEN, 0.0, False),
        (NONE, NONE, 0.0, False),
    ],
)
def test_a_sign_may_be_described_before_its_fall_and_after_it(high, low, delay, is_excused):
    before, after = arrival(sign(96.608, high), delay=delay), arrival(sign(94.0, low))
    found = [] if is_excused else ["physics.position.origin.z"]
    assert counted(before, after) == counted(after, before) == found


def test_one_sign_shows_that_its_neighbour_has_yet_to_fall_too():
    before = arrival(sign(96.608, GIVEN), sign(96.0, NONE, 1))
    assert counted(before, arrival(sign(94.0, MENDED), sign(94.0, NONE, 1))) == []
    assert counted(before, arrival(sign(94.0, MENDED), sign(97.0, NONE, 1))) == ["physics.position.origin.z"]


def fall(damage, cost=None, *, cries=True):
    words = text(f"You suffer {damage} points of minor impact damage.", "combat")
    landing = vital("health", 40 - (cost or damage)), words, *[sound(PLAYER, "wound3")] * cries
    return staged((0.5, vital("health", 40)), *[(1, *landing)] * bool(damage))


@pytest.mark.parametrize(
    ("old", "new", "is_luck"), [(32, 34, True), (2, 0, True), (20, 26, False), (6, 0, False)]
)
def test_a_tick_more_of_falling_costs_a_few_points(old, new, is_luck):
    assert (counted(fall(old), fall(new)) == []) == (counted(fall(new), fall(old)) == []) == is_luck


def test_a_fall_still_costs_what_it_says_and_has_its_cry():
    assert counted(fall(20), fall(22, cost=24))
    assert counted(fall(20), fall(20, cost=22)) == ["value"]
    assert counted(fall(20), fall(22, cries=False)) == ["missing"]


def returning(seconds, *shown):
    run = ace("fight")
    away, back = (make("Effects_PlayerTeleport", teleport_sequence=one) for one in (8, 9))
    return spliced(run, run[-1], (1, away), (1 + seconds, back), *((1.5 + seconds, one) for one in shown))


@pytest.mark.parametrize(
    ("long", "short", "found"), [(27, 18, []), (20, 18, ["missing"]), (40, 30, ["missing"])]
)
def test_the_town_is_described_again_only_after_25_seconds_away(long, short, found):
    assert counted(returning(long, described("Alcott")), returning(short)) == found


def test_what_both_runs_describe_again_or_neither_did_before_stays_compared():
    other = described("Alcott", setting("weenie.icon_id", 0x06001234))
    assert counted(returning(27, described("Alcott")), returning(24.5, other)) == ["weenie.icon_id"]
    assert counted(returning(27, prop(TYPED)), returning(18)) == ["missing"]


@pytest.mark.parametrize(("spot", "found"), [(CAMP, []), (BESIDE, ["missing"])])
def test_a_command_on_arrival_creates_only_beside_the_player(spot, found):
    run = ace("fight")
    arrival = pick(run, "Movement_PositionEvent", object_id=the(PLAYER))[0]
    there = altered(arrival, setting("position.cell_id", 0xA9B40019), setting("position.origin", LANDING))
    jump = 0.1, make("Effects_PlayerTeleport", teleport_sequence=9), there
    command = 0.2, make("Communication_Talk", text="@ci 351")
    assert counted(staged(jump, command, (0.3, newcomer(*spot))), staged(jump, command)) == found


@pytest.mark.parametrize(
    ("spots", "pause", "is_luck"),
    [((CAMP, MONSTER), 30, True), ((CAMP, MONSTER), 5, False), ((TYPED, TYPED), 30, False)],
)
def test_a_scattered_monster_may_come_into_sight_once_more(spots, pause, is_luck):
    first, second = (newcomer(*spot) for spot in spots)
    once, twice = staged((1, first)), staged((1, second), (1 + pause, newcomer(*spots[1])))
    assert (counted(once, twice) == []) == (counted(twice, once) == []) == is_luck


@pytest.mark.parametrize(
    ("spot", "delay", "found"), [(CAMP, 0, []), (CAMP, 1, ["missing"]), (TYPED, 0, ["missing"])]
)
def test_a_monster_may_be_born_with_the_spells_of_what_it_has_drawn(spot, delay, found):
    flash, glow = (
        make(SCRIPT, object_id=NEWCOMER, script=one, intensity=1.0) for one in ("create", "shield_up_yellow")
    )
    birth = 1, newcomer(*spot), flash
    assert counted(staged(birth, (1 + delay, glow)), staged(birth)) == found


@pytest.mark.parametrize(("north", "found"), [(100.0, []), (0.0, ["extra"])])
def test_the_corpse_of_a_scattered_monster_may_be_seen_from_afar_in_one_run_only(north, found):
    def met(x, y, *corpse):
        return staged((1, newcomer(x, y + north), *corpse))

    corpse = described(
        f"Corpse of {DRUDGE}",
        setting("object_id", NEWCOMER + 1),
        setting("weenie.name", "Corpse of Newcomer"),
        setting("physics.position.origin.y", 27.18281 + north),
    )
    assert counted(met(76.180344, 31.415926), met(81.415926, 27.182818, corpse)) == found


def test_the_removal_of_an_unknown_object_does_not_make_it_a_wild_monster():
    def removal(object_id):
        return make("Item_DeleteObject", object_id=object_id, instance_sequence=0)

    old, new = staged((2, removal(NEWCOMER + 7))), staged((1, newcomer(*CAMP)), (2, removal(NEWCOMER)))
    assert counted(old, new) == ["missing"]


@pytest.mark.parametrize(("has_neighbours", "is_excused"), [(True, True), (False, False)])
def test_two_generators_may_each_choose_the_same_thing_in_one_run(has_neighbours, is_excused):
    def lying(number, name, x, y):
        its = setting("object_id", NEWCOMER + number), setting("weenie.class_id", 9000 + len(name))
        looks = (
            setting("weenie.name", name),
            setting("weenie.item_type", ["food"]),
            setting("weenie.behavior", []),
        )
        return 0.1, newcomer(x, y, *its, *looks)

    old = [lying(0, "Fish", 81.176832, 63.145443), lying(1, "Apple", 60.540905, 30.691494)]
    new = [lying(0, "Fish", 60.693127, 28.707571), lying(2, "Grapes", 83.612345, 60.012345)]
    found = counted(*(staged(*one[: 1 + has_neighbours]) for one in (old, new)))
    assert (found == []) == is_excused
    neighbours = old[1], new[1]
    assert counted(staged(old[0], *neighbours), staged(new[0], *neighbours))
