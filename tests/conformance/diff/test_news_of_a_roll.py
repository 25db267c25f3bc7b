"""Dice decide whether these messages come. What they say, and of whom, is no roll."""

import pytest

from acdissect.conformance.diff import compare
from tests.conformance.diff.planting import (
    APPRAISAL,
    MOTION,
    SCRIPT,
    SOUND,
    TELL,
    TEXT,
    ace,
    altered,
    changed,
    id_of,
    pick,
    setting,
    spliced,
)
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ARMING,
    ATTACK,
    DRUDGE,
    LOOTING,
    PLAYER,
    counted,
    gesture,
    staged,
    text,
    the,
    vital,
)
from tests.conformance.diff.test_fights_add_up import practised
from tests.support import needs_shared

pytestmark = needs_shared

RANK = "Your base Heavy Weapons skill is now 79!"
SKILL = "Qualities_PrivateUpdateSkill"
FIGHTS = pytest.mark.parametrize(("first", "second"), [("fight", "fight-replay"), ("fight-replay", "fight")])


@FIGHTS
@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("text", "Your base HeavyWeapons skill is now 79!"),
        ("text", "Your base Heavy Weapons skill is now 79."),
        ("text", "Your base Heavy Weapons skill is now 80!"),
        ("text_type", "broadcast"),
    ],
)
def test_the_line_of_a_rank_that_practice_earns(first, second, path, value):
    run = ace(second)
    assert counted(ace(first), changed(run, pick(run, TEXT, text=RANK), setting(path, value))) == [path]


@pytest.mark.parametrize(
    ("ending", "found"), [("81!", []), ("81 and has reached its upper limit!", []), ("79!", ["text"])]
)
def test_luckier_practice_gives_a_higher_rank(ending, found):
    run = practised(70, 77)
    run = changed(run, pick(run, SKILL), setting("value.ranks", 4))
    run = changed(run, pick(run, TEXT, text=RANK), setting("text", RANK.replace("79!", ending)))
    assert counted(ace("fight"), run) == found


@pytest.mark.parametrize(("comes_first", "found"), [(True, []), (False, ["text"])])
def test_a_rank_may_come_before_or_after_a_raised_attribute(comes_first, found):
    def raising(name, is_first):
        run = ace(name)
        (line,) = pick(run, TEXT, text=RANK)
        raised = pick(ace("town"), "Qualities_PrivateUpdateAttribute")[0]
        return spliced(run, line, (-0.4 if is_first else 0.4, raised))

    run = raising("fight-replay", comes_first)
    run = changed(run, pick(run, TEXT, text=RANK), setting("text", RANK.replace("79", "80")))
    assert [one for one in counted(raising("fight", False), run) if one == "text"] == found


@FIGHTS
@pytest.mark.parametrize(
    ("name", "values"),
    [
        (SOUND, {"sound": "raise_trait"}),
        (SOUND, {"sound": "hit_flesh1"}),
        (SCRIPT, {"script": "splatter_mid_left_front"}),
    ],
)
def test_an_effect_of_the_fight_on_a_bystander(first, second, name, values):
    run = ace(second)
    effects = pick(run, name, **values)
    assert counted(ace(first), changed(run, effects, setting("object_id", id_of(second, "Alcott"))))


@FIGHTS
def test_blows_on_one_kind_of_monster_sound_alike(first, second):
    run = ace(second)
    thuds = pick(run, SOUND, sound="hit_flesh1", object_id=id_of(second, DRUDGE))
    assert counted(ace(first), changed(run, thuds, setting("sound", "hit_leather1"))) == ["sound"]


def test_a_remark_bears_its_speakers_name():
    run = ace("town-same")
    remarks = pick(run, TELL, sender_name="Fispur Ansel the Grocer")
    assert counted(ace("town"), changed(run, remarks, setting("sender_name", "Alcott"))) == ["extra"]


@pytest.mark.parametrize(("rise", "found"), [(2, []), (0, ["text"]), (1, ["text"])])
def test_food_restores_what_its_line_says(rise, found):
    def eating(rise, points):
        meal = text(f"The Bread restores {points} points of your Stamina.", "broadcast")
        tick, gain = vital("stamina", 60 - rise), [vital("stamina", 60)] * bool(rise)
        return staged((0.2, vital("stamina", 57)), (0.5, tick), (1, *gain, meal), after=LOOTING)

    assert counted(eating(0, 0), eating(rise, 2)) == found


def test_food_on_a_full_vital_restores_nothing():
    run = ace("town-same")
    line = pick(run, TEXT, text="The Grapes restores 0 points of your Stamina.")
    boast = setting("text", "The Grapes restores 4 points of your Stamina.")
    assert counted(ace("town"), changed(run, line, boast)) == ["text"]


@pytest.mark.parametrize(
    ("dies", "end", "is_excused"), [(True, 19, True), (True, 18, False), (False, 19, False)]
)
def test_a_potion_fills_a_vital_that_a_death_has_lowered(dies, end, is_excused):
    def drinking(start, end):
        meal = text(f"The Potion restores {end - start} points of your Health.", "broadcast")
        life = (
            (0.1, *[gesture(PLAYER, "dead")] * dies),
            (0.3, vital("health", 13)),
            (0.6, vital("health", start)),
        )
        return staged(*life, (1, vital("health", end), meal), after=LOOTING)

    assert (counted(drinking(14, 19), drinking(15, end)) == []) == is_excused


def refreshed(start, end, *later):
    meal = text(f"The Potion restores {end - start} points of your Stamina.", "broadcast")
    hunger = (0.1, vital("stamina", 150)), (0.5, vital("stamina", start))
    return staged(*hunger, (1, vital("stamina", end), meal), (2, *later), after=LOOTING)


@pytest.mark.parametrize("is_trained", [True, False])
def test_a_potion_fills_a_vital_whose_maximum_rises_later(is_trained):
    record = {"ranks": 1, "starting_value": 70, "experience_spent": 111}
    rank = make("Qualities_PrivateUpdateAttribute", sequence=0, key="endurance", value=record)
    later = *[rank] * is_trained, vital("stamina", 151)
    assert ("text" in counted(refreshed(138, 150, *later), refreshed(144, 150, *later))) != is_trained


@pytest.mark.parametrize(("end", "is_excused"), [(125, True), (106, False)])
def test_a_potion_that_fills_nothing_restores_no_less_than_one_that_did(end, is_excused):
    assert ("text" not in counted(refreshed(138, 150), refreshed(100, end))) == is_excused


@pytest.mark.parametrize(
    ("gain", "notes"), [(1000, []), (977, ["it changes by +1,000 in the reference, and by +977 here"])]
)
def test_a_smaller_reward_does_not_hide_in_a_lead_that_practice_gave(gain, notes):
    def total(run, *values):
        updates = pick(run, "Qualities_PrivateUpdateInt64", key="total_experience")
        for update, value in zip(updates, values, strict=True):
            run = changed(run, [update], setting("value", value))
        return run

    old, new = total(ace("fight"), 964, 1964), total(ace("fight"), 1000, 1000 + gain)
    found = compare(old, new).differences
    assert [one.note for one in found if one.reference == 1964] == notes


def test_two_appraisals_of_one_creature_may_turn_out_the_other_way_round():
    won = pick(ace("fight"), APPRAISAL, object_id=the(DRUDGE), success=True)[0]
    withheld = {name: won.fields["creature"][name] for name in ("health", "max_health")} | {"flags": []}
    lost = altered(won, setting("success", False), setting("creature", withheld))

    def looking(first, second):
        look, bell = make("Item_Appraise", object_id=the(DRUDGE)), text("The bell strikes.", "broadcast")
        return staged((0.2, look), (0.25, first), (0.6, bell), (1, look), (1.05, second), after=ARMING)

    assert counted(looking(won, lost), looking(lost, won)) == []
    taller = altered(won, setting("creature.max_health", 99))
    assert counted(looking(won, lost), looking(lost, taller)) == ["creature.max_health"]


@pytest.mark.parametrize(
    ("line", "key", "end"),
    [
        ("You cast Heal Self I and restore 8 points of your health.", "health", 20),
        (
            "You cast A Transfer on yourself and lose 8 points of stamina and also gain 9 points of mana",
            "stamina",
            4,
        ),
    ],
)
def test_a_spell_changes_the_vital_by_what_it_says(line, key, end):
    def casting(*updates):
        return staged((0.3, vital(key, 12)), (1, *updates, text(line)), after=LOOTING)

    assert "text" not in counted(casting(vital(key, end)), casting(vital(key, end), vital("mana", 3)))
    assert "text" in counted(casting(vital(key, end)), casting(vital(key, end + 1)))
    assert counted(casting(vital(key, end)), casting())


@pytest.mark.parametrize(("share", "found"), [(1.1, []), (40.0, ["health_fraction"])])
def test_a_report_of_health_is_a_share(share, found):
    def reported(share):
        report = make("Combat_QueryHealthResponse", object_id=the(DRUDGE), health_fraction=share)
        last = pick(ace("fight"), "Combat_HandleVictimNotificationEventOther")[0]
        return spliced(ace("fight"), last, (-0.3, report))

    assert counted(reported(0.2), reported(share)) == found


@pytest.mark.parametrize(("who", "found"), [("Alcott", []), (PLAYER, ["value"]), ("Life Stone", ["value"])])
def test_the_current_attacker_is_another_creature(who, found):
    def attacked(name):
        update = make(
            "Qualities_PrivateUpdateInstanceId", sequence=0, key="current_attacker", value=the(name)
        )
        return staged((1, update), after=ATTACK)

    assert counted(attacked(DRUDGE), attacked(who)) == found


@pytest.mark.parametrize(
    ("name", "value", "is_roll"),
    [
        ("heading", 90.0, True),
        ("flags", lambda flags: [one for one in flags if one != "can_run"], True),
        ("flags", lambda flags: [one for one in flags if one != "can_walk"], False),
        ("speed", 2.0, False),
        ("walk_run_threshold", 3.0, False),
    ],
)
def test_monsters_pursue_their_targets_alike(name, value, is_roll):
    run = pick(ace("replay-retail"), MOTION, movement__movement_type="move_to_object")[0]
    run = altered(run, setting("object_id", the(DRUDGE)), setting("movement.target_id", the(PLAYER)))
    run, path = altered(run, setting("movement.stance", "sword_combat")), f"movement.move_parameters.{name}"
    old, new = (staged((1, one), after=ATTACK) for one in (run, altered(run, setting(path, value))))
    assert counted(old, new) == [path] * (not is_roll)
