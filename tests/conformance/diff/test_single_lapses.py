"""One message of an honest replay is lacking, doubled or at odds with its neighbours, amid other dice."""

import pytest

from acdissect.conformance.diff import compare
from tests.conformance.diff.planting import (
    CREATION,
    MOTION,
    TELL,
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
    without,
)
from tests.conformance.diff.runs import make, placed
from tests.conformance.diff.staging import DRUDGE, LOOTING, PLAYER, counted, sound, staged, text, the, vital
from tests.conformance.diff.test_chance_in_fights import BLOW
from tests.conformance.diff.test_chance_limits_of_rounds import blow_taken
from tests.conformance.diff.test_chance_of_spells import FIZZLE, casting, own_spell
from tests.support import needs_shared

pytestmark = needs_shared

HEALTH, LISTING = "Combat_QueryHealthResponse", "Item_OnViewContents"
COMMENCE = "Combat_HandleCommenceAttackEvent"


def against_fight(run):
    return verdict(ace("fight"), run)


def in_frame(run, name, frame, **wanted):
    return [one for one in pick(run, name, **wanted) if one.frame == frame]


@pytest.mark.parametrize(
    ("name", "frame", "wanted"),
    [
        (HEALTH, 167, {}),  # a heartbeat has just repeated the one before
        (HEALTH, 173, {}),
        (COMMENCE, 171, {}),
        (MOTION, 172, {}),
        (VITAL, 175, {"key": "stamina"}),
    ],
    ids=["health of a blow", "health of the kill", "last beginning", "last swing", "refill of a level"],
)
def test_no_luck_leaves_it_out(name, frame, wanted):
    run = ace("fight-replay")
    assert against_fight(without(run, in_frame(run, name, frame, **wanted))) == [("missing", name, None, 1)]


def test_a_heartbeats_report_of_health_may_be_left_out():
    run = ace("fight-replay")
    (repeat,) = in_frame(run, HEALTH, 161)
    assert against_fight(without(run, [repeat])) == []


@pytest.mark.parametrize(("damage", "is_reported"), [(0, False), (2, True)])
def test_blows_of_no_damage_change_no_health(damage, is_reported):
    def nipped(damage, *healths):
        report, *effects = blow_taken()
        blow = altered(report, setting("damage", damage), setting("severity", damage / 40)), *effects
        updates = [[vital("health", one)] if one else [] for one in healths]
        return staged(*((0.3 + 0.6 * at, *update, *blow) for at, update in enumerate(updates)))

    found = verdict(nipped(2, 23, 21), nipped(damage, None, None))
    assert (("missing", VITAL, None, 2) in found) if is_reported else found == []


def test_each_lacking_report_counts_once():
    run = ace("fight-replay")
    reports = [one for one in pick(run, HEALTH) if one.frame in (142, 151, 158, 167, 173)]
    assert against_fight(without(run, reports)) == [("missing", HEALTH, None, 5)]


@pytest.mark.parametrize(("said", "paths"), [("1.906", []), ("1,964", ["text"]), ("1906", ["text"])])
def test_the_line_of_a_level_says_the_available_experience(said, paths):
    run = ace("fight-replay")
    reworded = changed(run, in_frame(run, TEXT, 175), setting("text", lambda old: old.replace("1,906", said)))
    assert [path for _, _, path, _ in against_fight(reworded)] == paths


def test_a_corpse_lists_all_that_is_described_in_it():
    run = ace("fight-replay")
    short = changed(run, in_frame(run, LISTING, 187), setting("contents", lambda some: some[:-1]))
    assert against_fight(short) == [("changed", LISTING, "num_contents", 1)]


@pytest.mark.parametrize(
    ("behavior", "found"),
    [(["requires_pack_slot"], []), ([], [("changed", LISTING, "contents.container_kind", 1)])],
)
def test_only_loot_that_needs_the_slot_of_a_pack_is_listed_so(behavior, found):
    run = ace("fight-replay")
    run = changed(run, in_frame(run, LISTING, 187), setting("contents.0.container_kind", "foci"))
    first = pick(run, CREATION, weenie__name="Chainmail Bracers")
    assert against_fight(changed(run, first, setting("weenie.behavior", lambda old: old + behavior))) == found


def test_loot_is_described_once():
    run = ace("fight-replay")
    loot = pick(run, CREATION, weenie__container_id=id_of("fight-replay", "Corpse of Drudge Skulker"))
    doubled = spliced(run, loot[-1], *((0.001, one) for one in loot))
    assert against_fight(doubled) == [("extra", CREATION, None, 4)]


def test_a_monsters_weapon_hangs_on_that_monster():
    run = ace("fight-replay")
    moved = setting("physics.parent_id", id_of("fight-replay", PLAYER))
    found = against_fight(changed(run, pick(run, CREATION, weenie__name="Knife"), moved))
    assert found == [("changed", CREATION, "physics.parent_id", 1)]


@pytest.mark.parametrize(("count", "found"), [(3, []), (4, [("changed", BLOW, "attack_conditions", 1)])])
def test_some_blows_may_be_sneak_attacks_but_not_all(count, found):
    run = ace("fight-replay")
    sneaky = changed(run, pick(run, BLOW)[:count], setting("attack_conditions", ["sneak_attack"]))
    assert against_fight(sneaky) == found


def test_a_misnamed_defender_still_has_its_sounds_and_blood():
    run = ace("fight-replay")
    found = against_fight(changed(run, pick(run, BLOW), setting("defender_name", "drudge")))
    assert found == [("extra", BLOW, None, 4)]


def test_a_remark_is_made_once():
    run = ace("town-same")
    (remark,) = in_frame(run, TELL, 317)
    assert verdict(ace("town"), spliced(run, remark, (0.001, remark))) == [("extra", TELL, None, 1)]


def test_a_lacking_turn_is_not_paired_with_a_nod():
    run = ace("town-same")
    vendor = id_of("town-same", "Fispur Ansel the Grocer")
    turns = pick(run, MOTION, object_id=vendor, movement__movement_type="turn_to_object")
    assert verdict(ace("town"), without(run, turns)) == [("missing", MOTION, None, len(turns))]


@pytest.mark.parametrize(("served", "count"), [("fight", 0), ("fight-replay", 1)])
def test_another_fight_that_is_played_at_once_gets_a_note(served, count):
    run = ace(served)
    start, end = (one.time for one in (pick(run, "Combat_TargetedMeleeAttack")[0], pick(run, COMMENCE)[-1]))
    bunched = [
        placed(one.data, one.direction, one.queue, one.frame, start, one.sequence)
        if start < one.time <= end
        else one
        for one in run
    ]
    assert sum("rounds of a fight at once" in one for one in compare(ace("fight"), bunched).notes) == count


@pytest.mark.parametrize(("frame", "found"), [(311, []), (286, [("extra", MOTION, None, 1)])])
def test_a_vendors_turn_may_be_repeated_at_once_but_not_a_doors_opening(frame, found):
    run = ace("town-same")
    (motion,) = in_frame(run, MOTION, frame)
    assert verdict(ace("town"), spliced(run, motion, (0.001, motion))) == found


@pytest.mark.parametrize(("rise", "found"), [(2, []), (20, ["text"])])
def test_a_spell_that_restores_nothing_leaves_only_a_tick(rise, found):
    def healing(points, rise):
        words = text(f"You cast Heal Self I and restore {points} points of your health.")
        return staged((0.1, vital("health", 5)), *casting(PLAYER, vital("health", 5 + rise), words))

    assert counted(healing(18, 18), healing(0, rise)) == found


@pytest.mark.parametrize(
    ("words", "found"),
    [(f"You resist the spell cast by {DRUDGE}", []), (f"{DRUDGE} resists your spell", ["text"])],
)
def test_nothing_resists_a_player_who_has_done_nothing(words, found):
    def resisting(*lines):
        return staged(*((0.5 + at, text(one), sound(PLAYER, "resist_spell")) for at, one in enumerate(lines)))

    assert counted(resisting(f"You resist the spell cast by {DRUDGE}"), resisting(words, words)) == found


@pytest.mark.parametrize(
    ("words", "found"),
    [
        (f"{DRUDGE} resists your spell", []),
        (f"{PLAYER} resists your spell", ["text"]),
        ("Flame Bolt IV resists your spell", ["text"]),
        (f"You resist the spell cast by {PLAYER}", ["text"]),
    ],
)
def test_a_resistance_names_the_other_party(words, found):
    def resisted(*outcomes):
        cast = make("Magic_CastTargetedSpell", object_id=the(DRUDGE), spell_id=82)
        done = make("Item_UseDone", error="none")
        timed = []
        for start, line in zip((1, 4), outcomes, strict=True):
            told = (text(line), sound(PLAYER, "resist_spell")) if line else (FIZZLE,)
            timed += ((start, cast), (start + 1, *told), (start + 1.5, done))
        return staged(*timed, after=LOOTING)

    assert counted(resisted(f"{DRUDGE} resists your spell", None), resisted(None, words)) == found


@pytest.mark.parametrize(("layer", "found"), [(1, []), (0, ["enchantment.layer"])])
def test_the_first_spell_of_a_category_has_its_layer(layer, found):
    def buffed(layer):
        return staged((0.5, altered(own_spell("attribute", 1)[0], setting("enchantment.layer", layer))))

    assert counted(buffed(1), buffed(layer)) == found


@pytest.mark.parametrize(("earns", "found"), [(True, []), (False, ["missing"])])
def test_the_first_lock_that_is_picked_earns_experience(earns, found):
    def picking(earns):
        use = make("Inventory_UseWithTargetEvent", object_id=the("Training Dirk"), target_id=the("Chest"))
        gain = make("Qualities_PrivateUpdateInt64", sequence=0, key="total_experience", value=900)
        words = text("You have successfully picked the lock!", "broadcast")
        skill = altered(pick(ace("fight"), "Qualities_PrivateUpdateSkill")[0], setting("key", "lockpick"))
        return staged((0.2, use), (0.25, words, *[skill, gain] * earns, make("Item_UseDone", error="none")))

    assert counted(picking(True), picking(earns)) == found


def test_a_message_that_stands_for_several_is_counted_once():
    report, thud, blood = blow_taken()
    old, new = staged((0.3, report, thud, blood)), staged((0.3, report, blood), (0.9, report, blood))
    found = compare(old, new)
    assert len(found.differences) == 2
    assert found.compared[0] == compare(old, old).compared[0]
