"""What a fight's dice set aside, beside the nearest message that they do not send."""

import pytest

from tests.conformance.diff.planting import (
    SCRIPT,
    SOUND,
    VITAL,
    ace,
    pick,
    setting,
    spliced,
    verdict,
    without,
)
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ARMING,
    ATTACK,
    DRUDGE,
    NEWCOMER,
    PLAYER,
    counted,
    described,
    gesture,
    newcomer,
    sound,
    staged,
    text,
    the,
    turn_to,
    vital,
    wielded_by_player,
)
from tests.conformance.diff.test_chance_in_fights import BLOW, INT64, KILL
from tests.conformance.diff.test_chance_limits import DELETION, HEALTH, survival
from tests.support import needs_shared

pytestmark = needs_shared

ERROR, DONE = "Communication_WeenieError", "Combat_HandleAttackDoneEvent"
TAKEN = "Combat_HandleDefenderNotificationEvent"


def added(*timed, after=ARMING):
    return counted(ace("fight"), staged(*timed, after=after))


def waking():
    return 0.3, gesture(DRUDGE, stance="sword_combat")


def ward():
    shield = make(SCRIPT, object_id=the(PLAYER), script="shield_up_blue", intensity=1.0)
    return make(ERROR, error="lifestone_magic_protects_you"), shield


def test_practice_that_raises_no_skill_has_no_fanfare():
    totals = ("total", 970), ("available", 912)
    gains = [make(INT64, sequence=0, key=f"{key}_experience", value=value) for key, value in totals]
    assert added((2.15, *gains), after=ATTACK) == []
    assert added((2.15, *gains, sound(PLAYER, "raise_trait")), after=ATTACK) == ["extra"]


def test_a_monster_takes_up_a_fight_but_no_npc():
    assert added(waking()) == []
    assert added((0.3, gesture("Alcott", stance="sword_combat"))) == ["extra"]


@pytest.mark.parametrize(
    ("target", "stance", "found"),
    [(DRUDGE, "sword_combat", []), ("Alcott", "sword_combat", ["extra"]), (DRUDGE, "non_combat", ["extra"])],
)
def test_the_player_pursues_only_a_monster_and_only_when_armed(target, stance, found):
    assert added((0.5, turn_to(the(target), stance))) == found


def test_the_player_comes_to_rest_by_chance_only_after_reloading():
    rest = 0.9, gesture(PLAYER, stance="bow_combat")
    assert added((0.5, gesture(PLAYER, "reload", "bow_combat")), rest) == []
    assert added(rest) == ["extra"]


@pytest.mark.parametrize(
    ("between", "found"),
    [
        (lambda: make(DONE, error="none"), []),
        (lambda: make(DONE, error="action_cancelled"), ["extra"]),
        (lambda: make("Inventory_UseEvent", object_id=the("Bread")), ["extra"]),
    ],
    ids=["round", "end", "use"],
)
def test_a_stack_shrinks_by_chance_only_while_the_player_shoots(between, found):
    shot = make("Combat_TargetedMissileAttack", object_id=the(DRUDGE), height="medium", accuracy=0.5)
    fewer = make("Item_UpdateStackSize", sequence=0, object_id=NEWCOMER, stack_size=9, value=9)
    quiver = setting("weenie.item_type", ["missile_weapon"]), setting("weenie.name", "Arrow")
    arrows = described("Prismatic Taper", setting("object_id", NEWCOMER), *quiver, *wielded_by_player())
    scene = (0.1, arrows), (0.2, shot), (0.5, between())
    assert counted(staged(*scene, after=ARMING), staged(*scene, (0.8, fewer), after=ARMING)) == found


@pytest.mark.parametrize(("caster", "found"), [(DRUDGE, []), ("Alcott", ["extra"])])
def test_only_a_fighting_monster_casts_by_chance(caster, found):
    assert added(waking(), (0.8, text(f"{caster} cast Weakness Other I on you"))) == found


def test_a_monsters_spell_has_effects_that_no_blow_has():
    glow = make(SCRIPT, object_id=the(PLAYER), script="attrib_down_red", intensity=1.0)
    assert added(waking(), (0.8, text(f"{DRUDGE} cast Weakness Other I on you"), glow)) == []
    assert added((0.0, glow), after=BLOW) == ["extra"]


def test_the_end_of_an_attack_is_sure_to_come():
    run = ace("fight")
    assert counted(run, without(run, pick(run, DONE, error="none")[:1])) == ["missing"]
    assert counted(run, without(run, pick(run, DONE, error="action_cancelled"))) == ["missing"]


@pytest.mark.parametrize(("error", "found"), [("action_cancelled", []), ("youre_too_busy", ["extra"])])
def test_the_end_of_an_attack_may_cancel_a_walk_and_no_more(error, found):
    assert added((0.02, make(ERROR, error=error)), after=DELETION) == found


@pytest.mark.parametrize(("which", "found"), [("wield_object", []), ("eat1", ["extra"])])
def test_a_fighting_monster_may_be_heard_to_change_its_weapon(which, found):
    assert added(waking(), (0.8, sound(DRUDGE, which))) == found


@pytest.mark.parametrize(("thing", "found"), [("Jambiya", []), ("Bread", ["extra"])])
def test_only_what_a_monster_holds_vanishes_in_a_fight(thing, found):
    assert added(waking(), (0.8, make(DELETION, object_id=the(thing), instance_sequence=0))) == found


@pytest.mark.parametrize(("struck", "found"), [(DRUDGE, []), ("Life Stone", ["extra"])])
def test_no_blow_lands_on_a_fixture(struck, found):
    assert added((1.3, sound(struck, "hit_flesh1", 0.5)), after=ATTACK) == found


def test_a_lucky_kill_does_not_cover_the_answer_to_another_action():
    def asking(run, *answers):
        delay = pick(ace("fight"), KILL)[0].time - pick(ace("fight"), ATTACK)[0].time
        ask = make("Item_QueryItemMana", object_id=the("Training Wand"))
        return staged((delay + 0.05, ask), (delay + 0.06, *answers), after=ATTACK, run=run)

    answer = make(
        "Item_QueryItemManaResponse", object_id=the("Training Wand"), mana_fraction=1.0, success=True
    )
    old, spared = asking(ace("fight"), answer), survival("fight")
    assert counted(old, asking(spared, answer)) == []
    assert counted(old, asking(spared)) == ["missing"]


def blow_taken():
    fields = {"attacker_name": DRUDGE, "damage_type": ["slash"], "severity": 0.05, "damage": 2}
    fields |= {
        "body_part": "hand",
        "is_critical": False,
        "attack_conditions": [],
        "attack_conditions_high": 0,
    }
    blood = make(SCRIPT, object_id=the(PLAYER), script="splatter_mid_left_front", intensity=1.0)
    return make(TAKEN, **fields), sound(PLAYER, "hit_flesh1"), blood


@pytest.mark.parametrize("lacking", [TAKEN, SOUND, SCRIPT])
def test_a_blow_on_the_player_has_its_report_sound_and_blood(lacking):
    whole = 0.3, *blow_taken()
    bare = 0.9, *(one for one in blow_taken() if one.name != lacking)
    old = staged(whole, after=ARMING)
    assert verdict(old, staged(whole, (0.9, *blow_taken()), after=ARMING)) == []
    assert verdict(old, staged(whole, bare, after=ARMING)) == [("missing", lacking, None, 1)]


def test_a_blow_on_a_monster_has_its_health():
    run = ace("fight")
    blow = pick(run, BLOW)[2]
    reports = [one for one in pick(run, HEALTH) if 0 <= blow.time - one.time < 4]
    assert {one[:2] for one in verdict(run, without(run, reports))} == {("missing", HEALTH)}


def test_a_new_rank_has_its_skill_update():
    run = ace("fight")
    update = pick(run, "Qualities_PrivateUpdateSkill")[0]
    assert ("missing", update.name, None, 1) in verdict(run, without(run, [update]))


@pytest.mark.parametrize(("attacks", "found"), [(7, []), (8, ["extra"])])
def test_eight_attacks_on_the_player_against_none(attacks, found):
    evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=DRUDGE)
    assert added(*((0.2 + 0.15 * at, evasion) for at in range(attacks))) == found


@pytest.mark.parametrize(("rise", "found"), [(2, []), (3, ["value"])])
def test_a_tick_may_restore_one_point_more_but_not_two(rise, found):
    def resting(points):
        return staged((0.2, vital("health", 10), text("Ouch.")), (2, vital("health", 10 + points)))

    assert counted(resting(1), resting(rise)) == found


@pytest.mark.parametrize(("delay", "found"), [(0.3, []), (2.0, ["extra"])])
def test_a_loss_of_health_stands_for_a_rounds_only_at_its_moment(delay, found):
    assert counted(staged((0.2, *ward(), vital("health", 20))), staged((delay, vital("health", 15)))) == found


@pytest.mark.parametrize(("rounds", "found"), [(1, []), (2, ["extra"])])
def test_a_stray_effect_stands_for_a_rounds_only_if_both_runs_have_as_many(rounds, found):
    old = staged(*((0.2 + at, *ward()) for at in range(rounds)))
    assert counted(old, staged((0.5, ward()[1]), after=ARMING)) == found


def test_what_came_with_a_kill_stands_for_nothing_before_the_fight():
    old = staged((0.02, *ward(), vital("health", 20)), after=DELETION)
    assert verdict(old, staged((0.5, vital("health", 15)), after=ARMING)) == [("extra", VITAL, None, 1)]
    assert verdict(old, staged((0.02, vital("health", 15)), after=DELETION)) == []


@pytest.mark.parametrize(("text_type", "found"), [("magic", []), ("broadcast", ["text_type"])])
def test_a_text_that_came_more_often_is_still_sent_as_the_others(text_type, found):
    words = f"You resist the spell cast by {DRUDGE}"
    once = 0.3, text(words)
    again = staged(once, (0.9, text(words, text_type)), after=ARMING)
    assert counted(staged(once, after=ARMING), again) == found


@pytest.mark.parametrize(("name", "found"), [("Newcomer", ["extra"]), (DRUDGE, [])])
def test_a_blow_is_reported_twice_only_if_it_could_cleave_a_namesake(name, found):
    beside = 1, newcomer(80.0, 10.0, setting("weenie.name", name))
    old, new = staged(beside), staged(beside, run=ace("fight-replay"))
    blow = pick(new, "Combat_HandleAttackerNotificationEvent")[1]
    assert counted(old, spliced(new, blow, (0.001, blow))) == found


@pytest.mark.parametrize(("who", "found"), [(DRUDGE, []), (PLAYER, ["extra"])])
def test_a_monster_takes_up_a_bow_and_its_arrows_at_once(who, found):
    def rearming(times):
        draws = ((0.4 + 0.4 * at, *[sound(who, "wield_object")] * times) for at in range(2))
        return staged((0.1, gesture(DRUDGE, "attack_med1", "hand_combat")), *draws, after=ARMING)

    assert counted(rearming(1), rearming(2)) == found
