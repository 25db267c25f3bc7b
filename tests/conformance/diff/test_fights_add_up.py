"""Within one run, whatever the dice did: each round is whole, nothing comes twice, and the numbers agree."""

import pytest

from tests.conformance.diff.planting import (
    CREATION,
    MOTION,
    SCRIPT,
    SOUND,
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
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ARMING,
    CRIER,
    DRUDGE,
    LOGIN,
    NEWCOMER,
    PLAYER,
    counted,
    described,
    gesture,
    sound,
    staged,
    text,
    the,
    vital,
    wielded_by_player,
    with_level_line,
)
from tests.conformance.diff.test_chance_in_fights import BLOW, INT, INT64, KILL
from tests.conformance.diff.test_chance_limits import DELETION, HEALTH
from tests.conformance.diff.test_chance_limits_of_rounds import DONE, TAKEN, blow_taken, waking
from tests.support import needs_shared

pytestmark = needs_shared

COMMENCE, SKILL = "Combat_HandleCommenceAttackEvent", "Qualities_PrivateUpdateSkill"
EVADED = "Combat_HandleEvasionAttackerNotificationEvent"
SWING = {"movement__state__forward_command": "slash_med"}


def both_ways(run):
    """The differences from the recording, which must be the same with the two runs changing places."""
    found, mirrored = verdict(ace("fight"), run), verdict(run, ace("fight"))
    other = {"missing": "extra", "extra": "missing"}
    assert [(other.get(kind, kind), *rest) for kind, *rest in mirrored] == found
    return found


@pytest.mark.parametrize(
    ("name", "values", "count"),
    [
        (DONE, {"error": "none"}, 7),
        (COMMENCE, {}, 6),
        (MOTION, SWING, 7),
        (INT64, {"key": "total_experience"}, 1),
    ],
)
def test_any_one_step_of_a_round_is_missed(name, values, count):
    run = ace("fight-replay")
    for message in pick(run, name, **values)[:count]:
        assert ("missing", name, None, 1) in both_ways(without(run, [message]))


def test_each_swing_has_an_outcome():
    run = ace("fight-replay")
    for evasion in pick(run, EVADED):
        assert both_ways(without(run, [evasion])) == [("missing", BLOW, None, 1)]
    assert verdict(run, without(run, pick(run, EVADED))) == [("missing", EVADED, None, 3)]


@pytest.mark.parametrize(("stamina", "found"), [(40, [("missing", VITAL, None, 1)]), (0, [])])
def test_each_swing_costs_stamina_unless_that_ran_out(stamina, found):
    def tired(name):
        run = ace(name)
        return spliced(run, pick(run, "Inventory_UseEvent")[0], (1, vital("stamina", stamina)))

    run = tired("fight-replay")
    assert verdict(tired("fight"), without(run, pick(run, VITAL, key="stamina")[:1]))[:1] == found


def test_a_round_that_the_client_begins_anew_has_no_commencement():
    run = ace("fight-replay")
    commence, attack = pick(run, COMMENCE)[1], pick(run, "Combat_TargetedMeleeAttack")[0]
    again = spliced(run, commence, (-0.1, attack))
    again = without(again, pick(again, COMMENCE)[1:2])
    assert [name for _, name, _, _ in verdict(ace("fight"), again, side="server")] == []


def test_a_server_that_never_has_a_step_is_not_held_to_it():
    old, new = (without(run, pick(run, COMMENCE)) for run in (ace("fight"), ace("fight-replay")))
    assert verdict(old, new) == []


def doubled(run, messages):
    for index in sorted(map(run.index, messages), reverse=True):
        run = spliced(run, run[index], (0.0, run[index]))
    return run


@pytest.mark.parametrize(
    ("name", "values", "is_one_enough"),
    [
        (DONE, {"error": "none"}, True),
        (COMMENCE, {}, True),
        (MOTION, SWING, True),
        (SKILL, {}, True),
        (TEXT, {"text": "Your base Heavy Weapons skill is now 79!"}, True),
        (EVADED, {}, False),
        (BLOW, {}, True),
        (SOUND, {"sound": "hit_flesh1"}, False),
        (SCRIPT, {"script": "splatter_mid_left_front"}, False),
    ],
)
def test_two_at_once_are_luck_only_where_two_blows_can_fall_together(name, values, is_one_enough):
    run = ace("fight-replay")
    messages = pick(run, name, **values)
    assert both_ways(doubled(run, messages)) == [("extra", name, None, len(messages))]
    assert both_ways(doubled(run, messages[:1])) == [("extra", name, None, 1)] * is_one_enough


def test_a_monsters_health_falls_by_the_share_that_a_blow_reports():
    run = ace("fight-replay")
    louder = setting("damage", (2).__add__), setting("severity", (2 / 42).__add__)
    assert both_ways(changed(run, pick(run, BLOW)[1:2], *louder)) == [("changed", BLOW, "severity", 1)]


@pytest.mark.parametrize(("script", "found"), [("health_up_red", []), ("splatter_mid_left_front", [BLOW])])
def test_a_spell_on_a_monster_may_shift_its_share_of_health(script, found):
    def enchanted(name):
        run = ace(name)
        glow = make(SCRIPT, object_id=id_of(name, DRUDGE), script=script, intensity=1.0)
        return spliced(run, pick(run, BLOW)[1], (-0.1, glow))

    run = enchanted("fight-replay")
    louder = changed(
        run, pick(run, BLOW)[1:2], setting("damage", (2).__add__), setting("severity", (2 / 42).__add__)
    )
    assert [name for _, name, path, _ in verdict(enchanted("fight"), louder) if path == "severity"] == found


def struck(*blows):
    """Each is the damage that is reported, and the health that is left of 30."""
    timed = [waking()]
    for number, (damage, left) in enumerate(blows):
        report, *effects = blow_taken()
        report = altered(report, setting("damage", damage), setting("severity", damage / 30))
        update = [vital("health", left)] if left else []
        timed.append((0.5 + 0.3 * number, *update, report, *effects))
    return staged(*timed, after=ARMING)


@pytest.mark.parametrize(
    ("blows", "found"),
    [
        ([(1, 29), (2, 27)], []),
        ([(1, 29), (2, 25)], [("changed", TAKEN, "damage", 1)]),
        ([(1, 29), (2, None)], [("changed", TAKEN, "damage", 1)]),
    ],
)
def test_the_players_health_falls_by_the_damage(blows, found):
    assert verdict(struck((2, 28)), struck(*blows)) == found


def test_a_blow_on_the_player_tells_of_the_same_full_health():
    run = struck((1, 29))
    frail = changed(run, pick(run, TAKEN), setting("severity", 1 / 15))
    assert verdict(struck((2, 28)), frail) == [("changed", TAKEN, "severity", 1)]


@pytest.mark.parametrize(
    ("after", "key", "found"),
    [
        (BLOW, "mana", ["extra"]),
        (BLOW, "health", ["extra"]),
        (COMMENCE, "health", ["extra"]),
        (TAKEN, "mana", ["extra"]),
        (TAKEN, "stamina", []),
    ],
)
def test_a_round_changes_only_the_vitals_that_it_can(after, key, found):
    run = staged((0.0, vital("stamina", 59)), after=TAKEN, run=struck((2, 28)))
    assert counted(run, staged((0.0, vital(key, 20)), after=after, run=run)) == found


def practised(spent, gain):
    """The replay, in which the first blow is practice that spends and earns so much."""
    run = ace("fight-replay")
    payment, *later = pick(run, INT64)
    run = changed(run, [payment], setting("value", 900 - spent))
    run = changed(run, pick(run, SKILL), setting("value.experience_spent", spent))
    for key, shift in (("total", gain - 64), ("available", gain - 64 - (spent - 58))):
        some = [one for one in later if one.fields["key"] == f"{key}_experience"]
        run = changed(run, some, setting("value", shift.__add__))
    return with_level_line(run)


@pytest.mark.parametrize(
    ("spent", "gain", "found"), [(66, 73, []), (58, 70, ["value"]), (116, 128, ["value"])]
)
def test_practice_earns_by_the_targets_defence_and_a_tenth_more(spent, gain, found):
    assert counted(ace("fight"), practised(spent, gain)) == found


def test_experience_that_is_earned_becomes_available():
    run = ace("fight-replay")
    later = pick(run, INT64, key="available_experience")[1:]
    for lost in (later[:1], pick(run, INT64)[:1]):
        assert both_ways(without(run, lost)) == [("changed", INT64, "value", 1)]
    less = with_level_line(changed(run, later, setting("value", (-30).__add__)))
    assert both_ways(less) == [("changed", INT64, "value", 1)]


@pytest.mark.parametrize(("spent", "found"), [(58, ["value.ranks"]), (70, [])])
def test_a_rank_follows_from_the_experience_spent(spent, found):
    run = practised(spent, round(1.1 * spent))
    line = pick(run, TEXT, text="Your base Heavy Weapons skill is now 79!")
    run = changed(run, line, setting("text", "Your base Heavy Weapons skill is now 80!"))
    assert counted(ace("fight"), changed(run, pick(run, SKILL), setting("value.ranks", 3))) == found


@pytest.mark.parametrize(("name", "thing"), [(CREATION, "Knife"), (DELETION, "Knife"), (CREATION, "Mug")])
def test_whatever_a_monster_wields_and_drops_is_described_and_goes_with_it(name, thing):
    run = ace("fight-replay")
    gone = pick(run, name, object_id=id_of("fight-replay", thing))
    assert both_ways(without(run, gone)) == [("missing", name, None, 1)]


@pytest.mark.parametrize(("kept", "found"), [(1, []), (0, ["missing"])])
def test_gestures_end(kept, found):
    run = ace("fight-replay")
    own = id_of("fight-replay", PLAYER)
    rests = pick(run, MOTION, movement__state__forward_command="ready")
    assert (
        counted(ace("fight"), without(run, [one for one in rests if one.fields["object_id"] != own][kept:]))
        == found
    )


@pytest.mark.parametrize(("lines", "found"), [(["Buy a bottle!"], []), ([], [("missing", TELL, None, 1)])])
def test_a_town_crier_has_a_line_for_every_gift(lines, found):
    def tipped(*words):
        coin = {"object_id": the("Pyreal")}
        gift = make("Inventory_GiveObjectRequest", target_id=the(CRIER), amount=1, **coin)
        taken = sound(CRIER, "receive_item")
        who = {"sender_name": CRIER, "sender_id": the(CRIER), "target_id": the(PLAYER)}
        tells = (make(TELL, text=one, text_type="tell", secret_flags=0, **who) for one in words)
        return staged((0.2, gift), (0.3, taken), (1.3, *tells))

    assert verdict(tipped("The Queen seeks help."), tipped(*lines)) == found


def in_town(*messages):
    return staged((1, *messages), after=LOGIN, run=ace("town"))


def towns_player():
    return pick(ace("town"), "Login_CreatePlayer")[0].fields["object_id"]


@pytest.mark.parametrize(
    "stray",
    [
        lambda: make(SOUND, object_id=towns_player(), sound="hit_flesh1", volume=1.0),
        lambda: text("You resist the spell cast by Alcott"),
        lambda: make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name="Alcott"),
    ],
    ids=["sound", "resist", "evasion"],
)
def test_nothing_is_hit_where_nobody_fights_and_no_trap_is_sprung(stray):
    assert counted(ace("town"), in_town(stray())) == ["extra"]
    assert (
        counted(in_town(text("Magic Trap scorches you for 3 points with Flame Bolt I.")), in_town(stray()))
        == []
    )


def test_a_heavy_blow_draws_the_monsters_cry():
    def heavy(name, *cries):
        run = ace(name)
        kill = pick(run, KILL)[0]
        report = altered(pick(run, BLOW)[0], setting("damage", 21), setting("severity", 0.5))
        effects = (
            pick(run, SOUND, sound="hit_flesh1")[0],
            pick(run, SCRIPT, script="splatter_mid_left_front")[0],
        )
        sounds = (make(SOUND, object_id=id_of(name, DRUDGE), sound=one, volume=1.0) for one in cries)
        return spliced(run, kill, *((-0.35, one) for one in (report, *effects, *sounds)))

    assert verdict(heavy("fight", "wound1"), heavy("fight-replay", "wound2")) == []
    assert verdict(heavy("fight", "wound1"), heavy("fight-replay")) == [("missing", SOUND, None, 1)]


def test_the_burden_rises_by_that_of_the_loot():
    run = ace("fight")
    loot = pick(run, CREATION, weenie__name="Viamontian Pants")
    other = setting("weenie.class_id", 1), setting("weenie.burden", (40).__add__)
    heavier = changed(run, pick(run, INT, key="encumbrance_val")[-1:], setting("value", (40).__add__))
    assert verdict(run, changed(heavier, loot, *other)) == []
    assert verdict(run, heavier) == [("changed", INT, "value", 1)]


def attack_on_player(speed=1.0):
    """By part."""
    blow = altered(
        gesture(DRUDGE, "attack_med1", "hand_combat"),
        setting("movement.state.flags", lambda flags: [*flags, "forward_speed"]),
        setting("movement.state.forward_speed", speed),
    )
    attacker = make(
        "Qualities_PrivateUpdateInstanceId", sequence=0, key="current_attacker", value=the(DRUDGE)
    )
    evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=DRUDGE)
    return {"stance": waking(), "blow": (0.5, blow), "attacker": (0.9, attacker), "evasion": (0.9, evasion)}


def shot():
    arrow = (
        setting("object_id", NEWCOMER + 1),
        setting("physics.state", ["missile"]),
        setting("weenie.item_type", []),
    )
    quiver = setting("object_id", NEWCOMER), setting("weenie.name", "Arrow"), *wielded_by_player()
    return {
        "quiver": (0.1, described("Prismatic Taper", *quiver)),
        "attack": (
            0.2,
            make("Combat_TargetedMissileAttack", object_id=the(DRUDGE), height="medium", accuracy=0.5),
        ),
        "aim": (0.3, gesture(PLAYER, "aim_level", "bow_combat")),
        "sound": (0.6, sound(PLAYER, "bow_release")),
        "arrow": (0.6, described(DRUDGE, *arrow, setting("physics.children", []))),
        "stack": (0.6, make("Item_UpdateStackSize", sequence=0, object_id=NEWCOMER, stack_size=74, value=74)),
        "cost": (0.6, make(VITAL, sequence=0, key="stamina", value=59)),
        "evasion": (0.8, make(EVADED, defender_name=DRUDGE)),
        "removal": (0.9, make(DELETION, object_id=NEWCOMER + 1, instance_sequence=0)),
    }


def resisted():
    return {
        "text": (0.5, text(f"{DRUDGE} resists your spell")),
        "sound": (0.5, sound(PLAYER, "resist_spell")),
    }


@pytest.mark.parametrize(
    ("scene", "part"),
    [
        *((attack_on_player, part) for part in ("blow", "attacker")),
        *((shot, part) for part in ("aim", "sound", "stack", "cost", "removal")),
        (resisted, "sound"),
    ],
)
def test_what_never_comes_although_its_cause_has(scene, part):
    whole = scene()
    bare = {name: timed for name, timed in whole.items() if name != part}
    old, new = (staged(*one.values(), after=ARMING) for one in (whole, bare))
    assert verdict(old, new) == [("missing", whole[part][1].name, None, 1)]


@pytest.mark.parametrize("scene", [attack_on_player, resisted])
def test_without_the_cause_nothing_is_due(scene):
    assert verdict(staged(*scene().values(), after=ARMING), ace("fight")) == []


@pytest.mark.parametrize(
    ("script", "found"),
    [("splatter_mid_left_front", ["movement.state.forward_speed"]), ("attrib_down_red", [])],
)
def test_an_unarmed_monster_keeps_its_speed_unless_a_spell_is_on_it(script, found):
    def attacked(speed):
        glow = make(SCRIPT, object_id=the(DRUDGE), script=script, intensity=1.0)
        return staged((0.1, glow), *attack_on_player(speed).values(), after=ARMING)

    assert counted(attacked(1.1), attacked(0.8)) == found


def test_blood_keeps_its_intensity_wherever_it_spurts():
    run = ace("fight-replay")
    blood = pick(run, SCRIPT, script="splatter_mid_left_front")
    elsewhere = setting("script", "splatter_mid_right_back")
    assert counted(ace("fight"), changed(run, blood, elsewhere)) == []
    assert counted(ace("fight"), changed(run, blood, elsewhere, setting("intensity", 0.5))) == ["intensity"]


def test_twins_are_no_luck_where_the_other_run_has_them_only_now_and_then():
    def with_twins(name, count):
        run = ace(name)
        return doubled(run, pick(run, SOUND, sound="hit_flesh1")[:count])

    assert verdict(with_twins("fight", 1), with_twins("fight-replay", 2)) == []
    assert [one[:2] for one in verdict(with_twins("fight", 1), with_twins("fight-replay", 4))] == [
        ("extra", SOUND)
    ]


@pytest.mark.parametrize("name", [SOUND, SCRIPT, TEXT, VITAL, INT64, SKILL, HEALTH, BLOW, DONE, MOTION])
def test_a_message_of_a_round_that_is_cut_short_is_reported_as_that(name):
    run = ace("fight-replay")
    blow = pick(run, BLOW)[0]
    (victim, *_) = (one for one in pick(run, name) if one.time >= blow.time - 0.6)
    cut = [one.with_data(one.data[: 16 if one.sub_opcode else 5]) if one is victim else one for one in run]
    assert name in [one[1] for one in verdict(ace("fight"), cut)]
    assert name in [one[1] for one in verdict(cut, ace("fight"))]


def test_what_practice_takes_goes_into_a_skill():
    run = ace("fight-replay")
    unranked = [*pick(run, TEXT, text_type="advancement")[:1], *pick(run, SOUND, sound="raise_trait")]
    old = without(ace("fight"), pick(ace("fight"), TEXT, text_type="advancement")[:1])
    old, run = without(old, pick(old, SOUND, sound="raise_trait")), without(run, unranked)
    assert verdict(old, run) == []
    assert verdict(old, without(run, pick(run, SKILL))) == [("missing", SKILL, None, 1)]
    halved = changed(run, pick(run, SKILL), setting("value.experience_spent", lambda spent: spent // 2))
    assert verdict(old, halved) == [("changed", SKILL, "value.experience_spent", 1)]


@pytest.mark.parametrize(("volume", "found"), [(1.0, []), (0.5, ["volume"])])
def test_whichever_cry_the_dice_choose_is_as_loud(volume, found):
    run = ace("fight")
    cry = pick(run, SOUND, sound="wound2")
    assert counted(run, changed(run, cry, setting("sound", "wound1"), setting("volume", volume))) == found


def test_blood_is_on_something_that_the_client_knows():
    run = ace("fight-replay")
    blood = [one for one in pick(run, SCRIPT) if str(one.fields["script"]).startswith("splatter")]
    elsewhere = changed(run, blood, setting("script", "splatter_mid_right_back"))
    assert verdict(ace("fight"), elsewhere) == []
    stray = changed(
        run, blood, setting("script", "splatter_mid_right_back"), setting("object_id", 0x80009999)
    )
    assert verdict(ace("fight"), stray) == [("changed", SCRIPT, "object_id", len(blood))]


@pytest.mark.parametrize(("criticals", "kinds"), [(4, []), (12, ["extra"])])
def test_most_blows_are_not_critical_in_one_run_only(criticals, kinds):
    def striking(criticals):
        run = ace("fight")
        round_ = [one for one in run if one.frame in range(132, 137) and one.direction == "s2c"]
        for number in range(12):
            news = changed(round_, pick(round_, BLOW), setting("is_critical", number < criticals))
            run = spliced(run, run[-1], *((2 + one.time - round_[0].time, one) for one in news))
        return run

    assert [one[0] for one in verdict(striking(0), striking(criticals))] == kinds


@pytest.mark.parametrize("overshoots", [False, True])
@pytest.mark.parametrize(("corpse", "found"), [(9.0, []), (0.0, ["physics.position"])])
def test_a_corpse_lies_wherever_the_monster_has_run(corpse, found, overshoots):
    run, drudge = ace("fight-replay"), id_of("fight-replay", DRUDGE)
    place = pick(run, CREATION, object_id=drudge)[0].fields["physics"]["position"]
    step = altered(
        pick(run, "Movement_PositionEvent")[0],
        setting("object_id", drudge),
        setting("position.cell_id", place["cell_id"]),
        setting("position.origin", place["origin"] | {"x": place["origin"]["x"] + 9}),
    )
    beyond = altered(step, setting("position.origin.x", (6.0).__add__))
    rousing = altered(waking()[1], setting("object_id", drudge))
    run = spliced(run, pick(run, BLOW)[-1], (0.2, rousing), (0.3, step), *[(0.5, beyond)] * overshoots)
    body = pick(run, CREATION, weenie__name=f"Corpse of {DRUDGE}")
    run = changed(run, body, setting("physics.position.origin.x", corpse.__add__))
    assert counted(ace("fight"), run) == found


def test_a_skill_gets_what_is_paid_where_the_dice_have_fallen_alike():
    run = ace("fight")
    more = changed(run, pick(run, SKILL), setting("value.experience_spent", 60))
    assert counted(run, more) == ["value.experience_spent"]


@pytest.mark.parametrize(("cost", "found"), [([vital("stamina", 57)], []), ([], ["missing"])])
def test_shots_cost_stamina(cost, found):
    def shooting(outcome, *cost):
        scene = shot() | {"evasion": (0.8, *outcome), "cost": (0.6, *cost)}
        run = staged(*scene.values(), after=ARMING)
        return [one for one in run if one.time < pick(run, "Combat_TargetedMeleeAttack")[0].time]

    evasion, wall = make(EVADED, defender_name=DRUDGE), text("Your missile attack hit the environment.")
    assert counted(shooting([evasion, wall], vital("stamina", 57)), shooting([evasion], *cost)) == found


@pytest.mark.parametrize(("is_critical", "found"), [(True, []), (False, ["attack_conditions"])])
def test_only_a_critical_blow_is_not_reckless_where_the_others_are(is_critical, found):
    old, new = ace("fight"), ace("fight-replay")
    old = changed(old, pick(old, BLOW), setting("attack_conditions", ["recklessness"]))
    assert counted(old, changed(new, pick(new, BLOW), setting("is_critical", is_critical))) == found


def test_two_softer_cries_are_alike_as_retails_vary():
    run = ace("fight")
    cry = pick(run, SOUND, sound="wound2")
    old, new = (
        changed(run, cry, setting("sound", name), setting("volume", volume))
        for name, volume in (("wound1", 0.63), ("wound3", 0.8))
    )
    assert counted(old, new) == []


@pytest.mark.parametrize(
    ("damage", "found"),
    [(7, [("changed", BLOW, "severity", 1)]), (10, [])],  # of 42; the second may have been 10.5
)
def test_a_monster_does_not_cry_out_at_a_light_blow(damage, found):
    run = ace("fight")
    assert (
        both_ways(spliced(run, pick(run, BLOW, damage=damage)[0], (0.01, sound(DRUDGE, "wound1")))) == found
    )


@pytest.mark.parametrize(("damage", "found"), [(2, ["severity"]), (4, [])])
def test_nor_does_the_player(damage, found):
    run = struck((damage, 30 - damage))
    loud = spliced(run, pick(run, TAKEN)[0], (0.01, sound(PLAYER, "wound3")))
    assert counted(struck((1, 29)), loud) == found


@pytest.mark.parametrize(
    ("line", "health"),
    [
        ("Pim casts Heal Other I and restores {} points of your health.", 25),
        ("Pim heals you for {} Health points.", 25),
        ("You heal yourself for {} Health points. Your Kit has 9 uses left.", 25),
        ("You gain {} points of health due to casting Drain Health Other I on Drudge Skulker", 25),
        ("You receive {} points of periodic healing.", 25),
        ("You cast Harm Self I and drain {} points of your health.", 15),
        ("Drudge Skulker casts Harm Other I and drains {} points of your health.", 15),
        ("Drudge Skulker sparks you for {} points with Lightning Bolt I.", 15),
    ],
)
def test_a_line_says_by_how_much_the_players_vital_changes(line, health):
    def told(points, value):
        news = vital("health", value), text(line.format(points))
        return staged(waking(), (0.4, vital("health", 20)), (1, *news), after=ARMING)

    step = (health - 20) // 5
    assert counted(told(5, health), told(6, health + step)) == []
    assert counted(told(5, health), told(6, health)) == ["text"]


@pytest.mark.parametrize(("is_stuck", "found"), [(True, []), (False, ["physics.position"])])
def test_a_monster_that_swings_at_the_player_follows_untold(is_stuck, found):
    run = ace("fight-replay")
    drudge, player = (id_of("fight-replay", name) for name in (DRUDGE, PLAYER))
    aside = setting("position.origin.x", (9.0).__add__)
    step = altered(pick(run, "Movement_PositionEvent", object_id=player)[-1], aside)
    aims = setting("object_id", drudge), setting("movement.sticky_target_id", player)
    deed = altered(pick(run, MOTION, **SWING)[0], *aims) if is_stuck else altered(waking()[1], aims[0])
    run = spliced(run, pick(run, BLOW)[-1], (0.2, deed), (0.3, step))
    body = pick(run, CREATION, weenie__name=f"Corpse of {DRUDGE}")
    assert (
        counted(ace("fight"), changed(run, body, setting("physics.position.origin.x", (9.0).__add__)))
        == found
    )
