"""Monsters that cast, spawn and die, and vendors who speak: what is luck, beside what is none."""

import pytest

from tests.conformance.diff.planting import (
    CREATION,
    MOTION,
    SCRIPT,
    SOUND,
    TELL,
    VITAL,
    ace,
    altered,
    changed,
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
    CRIER,
    DRUDGE,
    LOOTING,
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
    with_level_line,
)
from tests.conformance.diff.test_chance_in_fights import BLOW, INT64, KILL
from tests.conformance.diff.test_chance_limits import DELETION, HEALTH
from tests.conformance.diff.test_chance_limits_of_rounds import DONE, ERROR, added, blow_taken, waking
from tests.conformance.diff.test_fights_add_up import COMMENCE, EVADED, doubled, shot
from tests.support import needs_shared

pytestmark = needs_shared

DIRK = "You've lost your Training Dirk!"


def glow(who, script="health_up_red"):
    return make(SCRIPT, object_id=the(who), script=script, intensity=1.0)


def at_speed(motion, speed):
    flagged = setting("movement.state.flags", lambda flags: [*{*flags, "forward_speed"}])
    return altered(motion, flagged, setting("movement.state.forward_speed", speed))


def cast(*effects, speed=2.0):
    begins = at_speed(gesture(DRUDGE, "cast_spell", "hand_combat"), speed)
    return (0.4, begins), (0.9, *effects, gesture(DRUDGE, stance="hand_combat"))


@pytest.mark.parametrize(("who", "found"), [(DRUDGE, []), ("Alcott", ["extra"]), (PLAYER, ["extra"])])
def test_a_monster_may_cast_on_itself_without_a_word(who, found):
    assert added(*cast(glow(who))) == found


def test_it_glows_only_as_it_casts():
    assert added(waking(), (0.9, glow(DRUDGE))) == ["extra"]


def test_a_monsters_drain_has_its_effect():
    words = text(f"You lose 3 points of health due to {DRUDGE} casting Drain Health Other I on you")
    assert added(*cast(words, vital("health", 27), glow(PLAYER, "attrib_down_red"))) == []


def test_monsters_cast_at_one_speed():
    old, new = (staged(*cast(speed=one), after=ARMING) for one in (2.0, 1.5))
    assert counted(old, new) == ["movement.state.forward_speed"]


@pytest.mark.parametrize(
    ("kind", "key", "duration", "is_slowed"),
    [
        ("attribute", 3, 60.0, True),
        ("attribute", 5, 60.0, False),
        ("float_property", 3, 60.0, False),
        ("attribute", 3, -1.0, True),
        (None, 0, 0.0, False),
    ],
)
def test_a_monsters_curse_may_slow_the_player(kind, key, duration, is_slowed):
    run = staged(
        *cast(text(f"{DRUDGE} cast Slowness Other I on you"), *curse(kind, key, duration)), after=ARMING
    )
    swings = pick(run, MOTION, movement__state__forward_command="slash_med")
    found = counted(ace("fight"), changed(run, swings, setting("movement.state.forward_speed", 0.8)))
    assert found == ["movement.state.forward_speed"] * (not is_slowed)


def curse(kind, key, duration):
    values = {"stat_flags": [kind, "single_stat"], "stat_key": key, "duration": duration}
    changes = [setting(f"enchantment.{name}", value) for name, value in values.items()]
    spell = pick(ace("zoo") + ace("replay-retail"), "Magic_UpdateEnchantment")[0]
    return [altered(spell, *changes)] if kind else []


@pytest.mark.parametrize(("seconds", "found"), [(4, []), (8, ["movement.state.forward_speed"])])
def test_a_curse_slows_only_while_it_lasts(seconds, found):
    def swinging(speed, *effects):
        swing = pick(ace("fight"), MOTION, movement__state__forward_command="slash_med")[0]
        words = [text(f"{DRUDGE} cast Slowness Other I on you")] * bool(effects)
        return staged(*cast(*words, *effects), (0.9 + seconds, at_speed(swing, speed)), after=LOOTING)

    assert counted(swinging(1.0), swinging(0.8, *curse("attribute", 3, 1.0))) == found


def after_a_curse(kind="attribute", key=2, change=-20, seconds=1, cut="stamina", to=3, has_tick=False):
    spell = altered(*curse(kind, key, 120.0), setting("enchantment.stat_value", change))
    cursing = cast(text(f"{DRUDGE} cast Frailty Other I on you"), spell)
    cursing = (0.1, vital("mana", 20)), *cursing
    lowered = staged(
        *cursing, (0.9 + seconds, vital(cut, to), *[vital("mana", 21)] * has_tick), after=LOOTING
    )
    return counted(staged(*cursing, after=LOOTING), lowered)


@pytest.mark.parametrize(
    "case",
    [{}, {"cut": "health"}, {"key": 6, "cut": "mana"}, {"kind": "vital", "key": 3}, {"has_tick": True}],
    ids=str,
)
def test_a_curse_cuts_a_vital_down_at_the_next_heartbeat(case):
    assert after_a_curse(**case) == []


@pytest.mark.parametrize(
    "case",
    [{"seconds": 7}, {"change": 20}, {"key": 1}, {"cut": "mana"}, {"kind": "vital", "key": 1}, {"to": 9000}],
    ids=str,
)
def test_a_curse_does_nothing_else_to_the_vitals(case):
    assert after_a_curse(**case) == ["extra"]


def with_second_attack(*, ends_first):
    """The client attacks again in the second round, before or after the server has ended the attack."""
    run = ace("fight")
    pause = pick(run, DONE, error="none")[1]
    run = spliced(run, pause, (0.45, pick(run, ATTACK)[0]))
    if not ends_first:
        return run
    run = changed(run, pick(run, DONE, error="none")[1:2], setting("error", "action_cancelled"))
    return without(run, pick(run, COMMENCE)[1:2])


def test_an_attack_during_another_has_no_end_of_its_own():
    ended, merged = with_second_attack(ends_first=True), with_second_attack(ends_first=False)
    assert verdict(ended, merged) == verdict(merged, ended) == []
    last = pick(merged, DONE, error="action_cancelled")
    assert verdict(merged, without(merged, last)) == [("missing", DONE, None, 1)]


def with_two_attacks():
    run = ace("fight")
    (end,) = pick(run, DONE, error="action_cancelled")
    swing = pick(run, MOTION, movement__state__forward_command="slash_med")[0]
    at_newcomer = altered(pick(run, ATTACK)[0], setting("object_id", NEWCOMER))
    second = (
        (0.1, newcomer(80.0, 10.0)),
        (1, at_newcomer),
        (1.1, swing),
        (2, make(DONE, error="action_cancelled")),
    )
    return spliced(run, end, *second)


def test_no_server_ends_every_attack_twice_at_once():
    run = with_two_attacks()
    ends = pick(run, DONE, error="action_cancelled")
    assert verdict(run, doubled(run, ends)) == [("extra", DONE, None, 2)]
    assert verdict(run, doubled(run, ends[:1])) == []


@pytest.mark.parametrize("kept", [0, 1], ids=["none", "the last"])
def test_an_attack_whose_target_has_died_has_its_own_end(kept):
    run = with_two_attacks()
    ends = pick(run, DONE, error="action_cancelled")
    assert verdict(run, without(run, ends[: 2 - kept])) == [("missing", DONE, None, 2 - kept)]


def test_attacks_that_overlap_still_have_one_end():
    merged = with_second_attack(ends_first=False)
    endless = without(merged, pick(merged, DONE, error="action_cancelled"))
    assert ("missing", DONE, None, 1) in verdict(with_second_attack(ends_first=True), endless)


def test_a_server_that_repeats_no_attack():
    old, run = ace("fight-replay"), ace("fight-replay")
    assert ("missing", COMMENCE, None, 1) in verdict(
        old, without(run, pick(run, COMMENCE) + pick(run, DONE, error="none"))
    )


def test_a_charge_may_fall_short():
    assert added((0.02, make(ERROR, error="you_charged_too_far")), after=DELETION) == []


def test_a_swing_that_meets_a_second_monster_brings_no_report_of_its_health():
    run = ace("fight-replay")
    evasion, blow = pick(run, EVADED)[0], pick(run, BLOW)[0]
    parts = (
        blow,
        pick(run, SOUND, sound="hit_flesh1")[0],
        pick(run, SCRIPT, script="splatter_mid_left_front")[0],
    )
    run = without(run, [one for one in pick(run, HEALTH) if evasion.time < one.time < blow.time - 0.1])
    run = without(run, [one for one in pick(run, HEALTH) if one.time > pick(run, BLOW)[2].time][:1])
    assert verdict(ace("fight"), spliced(run, pick(run, EVADED)[0], *((0.0, one) for one in parts))) == []


def test_a_swing_that_costs_twice():
    run = ace("fight")
    first = pick(run, VITAL, key="stamina")[0]
    costs = [one for one in pick(run, VITAL, key="stamina") if one.time < pick(run, KILL)[0].time]
    short = without(run, costs[1:])
    twice = spliced(
        short, pick(short, VITAL, key="stamina")[0], (0.0, vital("stamina", first.fields["value"] - 1))
    )
    assert verdict(short, twice) == [("changed", VITAL, "value", 1)]


def pummelled(*, hits, evasions=0, damage_type="slash", holder=None):
    """By the newcomer, who holds nothing unless it is the `holder`."""
    report, *effects = blow_taken()
    report = altered(report, setting("attacker_name", "Newcomer"), setting("damage_type", [damage_type]))
    evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name="Newcomer")
    blows = [(report, *effects)] * hits + [(evasion,)] * evasions
    in_hand = (setting(path, holder or 1) for path in ("weenie.wielder_id", "physics.parent_id"))
    weapon = described("Jambiya", setting("object_id", NEWCOMER + 1), *in_hand)
    children = [{"object_id": NEWCOMER + 1, "parent_location": "right_hand"}] * bool(holder)
    scene = (0.1, newcomer(80.0, 10.0, setting("physics.children", children)), *[weapon] * bool(holder))
    return staged(scene, *((0.2 + 0.14 * at, *one) for at, one in enumerate(blows)))


@pytest.mark.parametrize(
    ("hits", "damage_type", "holder", "found"),
    [
        (2, "fire", None, ["damage_type"]),
        (1, "fire", None, []),
        (2, "pierce", None, []),
        (2, "fire", NEWCOMER, []),
    ],
)
def test_bare_claws_do_not_burn(hits, damage_type, holder, found):
    assert counted(pummelled(hits=1), pummelled(hits=hits, damage_type=damage_type, holder=holder)) == found


@pytest.mark.parametrize(("hits", "found"), [(8, ["damage_type"]), (7, [])])
def test_many_bare_blows_do_not_all_cut_in_one_run_and_all_pierce_in_the_other(hits, found):
    assert counted(pummelled(hits=hits), pummelled(hits=hits, damage_type="pierce")) == found


@pytest.mark.parametrize(("holder", "found"), [(NEWCOMER, []), (1, ["movement.state.forward_speed"])])
def test_a_monster_with_a_katar_strikes_at_its_speed(holder, found):
    def striking(speed):
        blow = altered(
            at_speed(gesture(DRUDGE, "attack_med1", "hand_combat"), speed), setting("object_id", NEWCOMER)
        )
        katar = described("Jambiya", setting("object_id", NEWCOMER + 1), setting("weenie.wielder_id", holder))
        return staged((0.1, newcomer(80.0, 10.0), katar), (0.5, blow))

    assert counted(striking(1.0), striking(1.25)) == found


@pytest.mark.parametrize(("evasions", "found"), [(0, ["missing"]), (1, [])])
def test_a_player_who_never_evades(evasions, found):
    assert counted(pummelled(hits=3, evasions=16), pummelled(hits=18, evasions=evasions)) == found


@pytest.mark.parametrize(("command", "found"), [("slash_med", []), ("aim_level", ["missing"])])
def test_a_player_may_evade_swords_and_no_arrows(command, found):
    def begun(run, command):
        motion = altered(gesture(DRUDGE, command, "bow_combat"), setting("object_id", NEWCOMER))
        return spliced(run, pick(run, CREATION, object_id=NEWCOMER)[0], (0.05, motion))

    old, new = begun(pummelled(hits=3, evasions=16), command), begun(pummelled(hits=18), "aim_level")
    assert counted(old, new) == found


def test_an_arrow_that_hits_before_it_is_described_is_not_heard():
    def scene(delay, *sounds):
        hit = altered(pick(ace("fight"), BLOW)[0], setting("severity", 0.0), setting("damage", 0))
        parts = shot() | {"evasion": (delay, hit, *sounds)}
        return staged(*sorted(parts.values(), key=lambda one: one[0]), after=ARMING)

    thud = make(SOUND, object_id=NEWCOMER + 1, sound="collision", volume=1.0)
    assert verdict(scene(0.8, thud), scene(1.2)) == []


def test_an_arrow_that_hits_is_heard_and_so_is_a_monsters_shot():
    def scene(*sounds):
        hit = altered(pick(ace("fight"), BLOW)[0], setting("severity", 0.0), setting("damage", 0))
        parts = shot() | {"evasion": (0.8, hit), "reload": (1.0, gesture(DRUDGE, "reload", "bow_combat"))}
        return staged(*parts.values(), (1.1, *sounds), after=ARMING)

    thud, twang = (
        make(SOUND, object_id=NEWCOMER + 1, sound="collision", volume=1.0),
        sound(DRUDGE, "bow_release"),
    )
    for kept in (thud, twang):
        assert verdict(scene(thud, twang), scene(kept)) == [("missing", SOUND, None, 1)]


@pytest.mark.parametrize(("spent", "found"), [(20, [("missing", VITAL, None, 1)]), (30, [])])
def test_a_vital_that_never_regains_what_it_lacks(spent, found):
    """Where the other run has spent no mana, it has none to regain."""

    def resting(value, ticks):
        cost = [
            (
                0.2,
                gesture(DRUDGE, stance="sword_combat"),
                text(f"{DRUDGE} cast Drain on you"),
                vital("mana", value),
            )
        ]
        return staged(
            *cost, *((2.5 + 5 * at, vital("mana", value + 1 + at)) for at in range(ticks)), after=DELETION
        )

    assert verdict(resting(20, 3), resting(spent, 0)) == found


@pytest.mark.parametrize(("mode", "found"), [(2, []), (1, ["value"])])
def test_who_drinks_in_combat_regains_as_in_combat(mode, found):
    def ticking(mode, rise):
        stance = make("Qualities_PrivateUpdateInt", sequence=0, key="combat_mode", value=mode)
        hurt = (
            gesture(DRUDGE, stance="sword_combat"),
            text(f"{DRUDGE} cast Drain on you"),
            vital("stamina", 20),
        )
        return staged(
            (0.2, *hurt), (1, stance, gesture(PLAYER)), (2.5, vital("stamina", 20 + rise)), after=DELETION
        )

    old, new = ticking(1, 3), ticking(mode, 1)
    assert [path for _, name, path, _ in verdict(old, new) if name == VITAL] == found


def wildlife(*classes):
    spots = ((24.0 * at + 0.123456789, 48.0 + 0.01 * class_id / 7) for at, class_id in enumerate(classes))
    monsters = (
        newcomer(
            *spot,
            setting("object_id", NEWCOMER + at),
            setting("weenie.class_id", one),
            setting("weenie.name", f"Beast {one}"),
        )
        for at, (spot, one) in enumerate(zip(spots, classes, strict=True))
    )
    return staged((0.2, *monsters))


@pytest.mark.parametrize(("classes", "found"), [([9] * 8, ["extra"]), ([9] * 4 + [8] * 4, [])])
def test_the_land_is_not_full_of_one_new_class_by_luck(classes, found):
    assert counted(wildlife(*range(11, 19)), wildlife(*classes)) == found


@pytest.mark.parametrize(("x", "found"), [(150.123456, []), (30.123456, ["missing"])])
def test_a_wild_monster_far_off_is_another(x, found):
    """So the client's action on it has no counterpart, where one near by would have had."""
    asked = 1, make("Item_Appraise", object_id=NEWCOMER)
    old, new = staged((0.2, newcomer(20.654321, 10.654321)), asked), staged((0.2, newcomer(x, 11.123456)))
    assert counted(old, new) == found


def test_of_two_wild_monsters_the_one_that_the_client_picks_is_the_match():
    def hunting(picked, *xs):
        both = (newcomer(x, x / 3, setting("object_id", NEWCOMER + at)) for at, x in enumerate(xs))
        answer = make(HEALTH, object_id=NEWCOMER + picked, health_fraction=1.0)
        return staged(
            (0.2, *both), (1, make("Combat_QueryHealth", object_id=NEWCOMER + picked)), (1.1, answer)
        )

    assert verdict(hunting(0, 20.654321), hunting(1, 21.123456, 40.123456)) == []


def dying(*words):
    """Two newcomers die, each with its line if it has one."""
    timed = []
    for at, line in enumerate(words):
        who = setting("object_id", NEWCOMER + at)
        speech = {"sender_name": "Newcomer", "sender_id": NEWCOMER + at, "text_type": "emote"}
        said = [make("Communication_HearSpeech", text=line, **speech)] if line else []
        timed += [
            (0.1, newcomer(80.0 + at, 10.0, who)),
            (1 + at, *said, altered(gesture(DRUDGE, "dead"), who)),
        ]
    return staged(*timed)


@pytest.mark.parametrize(
    ("words", "found"), [(("Argh!", "Oof!"), ["extra"]), (("Argh!", ""), []), (("Argh!",), [])]
)
def test_last_words_are_luck_unless_all_have_them(words, found):
    assert counted(dying(*[""] * len(words)), dying(*words)) == found


@pytest.mark.parametrize(
    ("line", "found"), [("You drive a hard bargain, my friend.", ["extra"]), ("Fine weather.", [])]
)
def test_a_vendors_line_keeps_its_occasion(line, found):
    run = ace("town")
    (remark,) = pick(run, TELL, text="You drive a hard bargain, my friend.")
    bought = pick(run, "Vendor_VendorInfo")[1]
    moved = spliced(without(run, [remark]), bought, (0.0, altered(remark, setting("text", line))))
    assert counted(run, moved) == found


@pytest.mark.parametrize(
    ("lines", "found"), [(("Bought.",), []), (("Bought.", "Sold."), []), (("Sold.",), ["extra"])]
)
def test_a_vendors_line_for_a_sale_does_not_oust_that_for_a_purchase(lines, found):
    def dealing(*lines):
        run = ace("town")
        (remark,) = pick(run, TELL, text="You drive a hard bargain, my friend.")
        said = ((0.0, altered(remark, setting("text", one))) for one in lines)
        run = spliced(run, pick(run, "Vendor_VendorInfo")[1], *said)
        return changed(run, pick(run, TELL, text=remark.fields["text"]), setting("text", "Sold."))

    assert counted(dealing("Bought."), dealing(*lines)) == found


@pytest.mark.parametrize(("who", "found"), [(CRIER, []), ("Royal Guard", ["extra"])])
def test_a_criers_table_has_a_line_that_is_no_tell(who, found):
    assert added((1, text(f"The {who} produces a handful of some blackened mineral.", "broadcast"))) == found


@pytest.mark.parametrize(
    ("east", "north", "has_company", "found"),
    [
        (0.691234, -0.876543, True, []),
        (0.691234, -0.876543, False, ["physics.position.origin"]),
        (0.7, 0.0, True, ["physics.position.origin.x"]),
    ],
)
def test_a_fixture_that_falls_may_be_pushed_aside(east, north, has_company, found):
    run = ace("town")
    (sign,) = pick(run, CREATION, weenie__name="Helm and Shield")
    place = sign.fields["physics"]["position"]
    x, y, z = place["origin"].values()
    beside = setting("physics.position", place | {"origin": {"x": x + 0.314159, "y": y + 0.271828, "z": z}})
    run = spliced(run, sign, *[(0.0, newcomer(0.0, 0.0, beside))] * has_company)
    run = changed(
        run, pick(run, CREATION, weenie__name="Helm and Shield"), setting("physics.state", ["gravity"])
    )
    steps = (
        setting(f"physics.position.origin.{axis}", step.__add__) for axis, step in (("x", east), ("y", north))
    )
    assert counted(run, changed(run, pick(run, CREATION, weenie__name="Helm and Shield"), *steps)) == found


@pytest.mark.parametrize(
    ("count", "metres", "found"),
    [(3, 1.0, set()), (3, 50.0, {"acceleration", "position.origin.z"}), (None, 0.0, {"acceleration"})],
)
def test_only_a_few_objects_fall_as_the_player_walks_up_and_not_far(count, metres, found):
    run = ace("town")
    physics = ((one, one.fields["physics"]) for one in pick(run, CREATION))
    heavy = [one for one, body in physics if "gravity" in body["state"] and "position" in body]
    falling = (
        setting("physics.flags", lambda flags: [*{*flags, "acceleration"}]),
        setting("physics.acceleration", {"x": 0.0, "y": 0.0, "z": -9.8}),
        setting("physics.position.origin.z", metres.__add__),
    )
    paths = counted(run, changed(run, heavy[1:][:count], *falling))
    assert {one.removeprefix("physics.") for one in paths} == found


@pytest.mark.parametrize(("model", "found"), [(None, []), (0x02000001, ["physics.setup_id"])])
def test_wild_monsters_of_one_class_look_alike_wherever_they_are(model, found):
    other = setting("object_id", NEWCOMER + 1), *[setting("physics.setup_id", model)] * bool(model)
    old, new = (
        staged((1, newcomer(50.765432, 10.123456))),
        staged((1, newcomer(120.123456, 20.654321, *other))),
    )
    assert counted(old, new) == found


@pytest.mark.parametrize(
    ("loss", "here", "found"),
    [
        (DIRK, "You have retained all your items. You do not need to recover your corpse!", []),
        (DIRK, "You've lost 5,000 Pyreals!", []),
        (
            DIRK,
            "You've lost 5,000 Pyreals, and your Training Dirk!",
            ["missing", "success", "string_properties"],
        ),
        ("Hello.", "Hello.", ["missing", "success", "string_properties"]),
    ],
)
def test_the_players_corpse_rots_soon_if_dice_have_left_it_empty(loss, here, found):
    def recovery(words, *, has_rotted):
        corpse = described(
            "Corpse of Drudge Skulker",
            setting("object_id", NEWCOMER),
            setting("weenie.name", f"Corpse of {PLAYER}"),
        )
        gone = [make(DELETION, object_id=NEWCOMER, instance_sequence=0)] * has_rotted
        opened = [make("Item_OnViewContents", object_id=NEWCOMER, contents=[])] * (not has_rotted)
        use = make("Inventory_UseEvent", object_id=NEWCOMER)
        done = make("Item_UseDone", error="none")
        look = make("Item_Appraise", object_id=NEWCOMER)
        killer = {"num_buckets": 8, "entries": [{"key": "long_desc", "value": "Killed by a drudge."}]}
        shown = {"flags": []} if has_rotted else {"flags": ["string_properties"], "string_properties": killer}
        answer = make("Item_SetAppraiseInfo", object_id=NEWCOMER, success=not has_rotted, **shown)
        scene = (1, *gone), (2, use), (2.1, *opened, done), (2.5, look), (2.55, answer)
        return staged((0.2, corpse, text(words, "broadcast")), *scene)

    old, new = recovery(loss, has_rotted=False), recovery(here, has_rotted=True)
    assert counted(old, new) == found


@pytest.mark.parametrize(("removed_at", "found"), [(1.2, []), (2.5, ["missing"])])
def test_a_dead_monster_answers_until_it_is_removed(removed_at, found):
    def asking(removed_at, *answer):
        who = setting("object_id", NEWCOMER)
        ask, gone = (
            make("Combat_QueryHealth", object_id=NEWCOMER),
            make(DELETION, object_id=NEWCOMER, instance_sequence=0),
        )
        dead = altered(gesture(DRUDGE, "dead"), who)
        return staged(
            (0.1, newcomer(80.0, 10.0)), (0.5, dead), (removed_at, gone), (1.5, ask), (1.55, *answer)
        )

    assert (
        counted(asking(2.5, make(HEALTH, object_id=NEWCOMER, health_fraction=0.0)), asking(removed_at))
        == found
    )


@pytest.mark.parametrize(
    ("who", "is_cast", "found"),
    [(DRUDGE, False, []), (DRUDGE, True, ["extra"]), ("Alcott", False, ["extra"])],
)
def test_some_monsters_glow_while_idle(who, is_cast, found):
    spell = [make("Magic_CastTargetedSpell", object_id=the(who), spell_id=1)] * is_cast
    assert counted(staged((0.2, *spell)), staged((0.2, *spell), (1, glow(who, "attrib_up_red")))) == found


def test_a_monster_in_a_fight_is_not_idle():
    assert added(waking(), (0.9, glow(DRUDGE, "attrib_up_red"))) == ["extra"]
    assert added(waking(), (0.8, gesture(DRUDGE)), (0.9, glow(DRUDGE, "attrib_up_red"))) == []


def test_nor_is_one_that_takes_blows_and_does_not_strike_back():
    run = ace("fight")
    assert counted(run, spliced(run, pick(run, BLOW)[0], (0.01, glow(DRUDGE, "attrib_up_red")))) == ["extra"]


def test_a_spells_effect_is_no_idle_glow_whatever_the_client_asks_meanwhile():
    spell = 0.2, make("Magic_CastTargetedSpell", object_id=the(DRUDGE), spell_id=1)
    ask = 0.5, make("Combat_QueryHealth", object_id=the(DRUDGE))
    assert counted(staged(spell, ask, (2, glow(DRUDGE, "attrib_up_red"))), staged(spell, ask)) == ["missing"]


@pytest.mark.parametrize(("selects", "found"), [(True, []), (False, ["text"])])
def test_a_command_finds_the_selected_monster_until_it_is_removed(selects, found):
    def healing(removed_at, answer):
        ask = [make("Combat_QueryHealth", object_id=NEWCOMER)] * selects
        dead = altered(gesture(DRUDGE, "dead"), setting("object_id", NEWCOMER))
        gone = removed_at, make(DELETION, object_id=NEWCOMER, instance_sequence=0)
        command = (1.5, make("Communication_Talk", text="@heal")), (1.51, text(answer, "broadcast"))
        return staged(
            (0.1, newcomer(80.0, 10.0)),
            (0.2, *ask),
            (0.5, dead),
            *sorted((gone, *command), key=lambda one: one[0]),
        )

    assert counted(healing(2.5, "You cannot heal Newcomer."), healing(1.2, "Unable to locate it.")) == found


@pytest.mark.parametrize(("harms", "found"), [(True, []), (False, ["missing"])])
def test_a_ring_of_fire_may_miss_a_monster_if_it_burns_another(harms, found):
    def blasting(*effects):
        ring = make("Magic_CastUntargetedSpell", spell_id=1785)
        burn = [text(f"You burn {DRUDGE} for 5 points with Ring of Fire.")] * harms
        return staged((0.1, newcomer(80.0, 10.0)), (0.2, ring), (0.8, *burn), (1.5, *effects))

    dead = altered(gesture(DRUDGE, "dead"), setting("object_id", NEWCOMER))
    assert counted(blasting(dead), blasting()) == found


def ally_in(run):
    ally = setting("object_id", 0x50009999)
    bert = altered(pick(run, CREATION, weenie__name=PLAYER)[0], ally, setting("weenie.name", "Bert"))
    return bert, altered(pick(run, MOTION, movement__state__forward_command="slash_med")[0], ally)


def test_among_allies_a_round_still_has_its_outcome():
    def party(name):
        run = ace(name)
        bert, swing = ally_in(run)
        return spliced(run, pick(run, ATTACK)[0], (-0.5, bert), (0.3, swing))

    run = party("fight-replay")
    assert verdict(party("fight"), run) == []
    assert [one[:2] for one in verdict(party("fight"), without(run, pick(run, BLOW)))] == [("missing", BLOW)]


@pytest.mark.parametrize(("kills", "is_luck"), [(5, True), (6, False)])
def test_an_ally_does_not_make_every_kill(kills, is_luck):
    bert, swing = ally_in(ace("fight"))
    timed = [(0.1, bert)]
    for number in range(kills - 1):
        who, time = setting("object_id", NEWCOMER + number), 0.2 + 0.5 * number
        end = (
            altered(gesture(DRUDGE, "dead"), who),
            make(KILL, text="You knock Newcomer into next Morningthaw!"),
        )
        timed += [(time, newcomer(80.0, 10.0 + number, who), swing), (time + 0.3, *end)]
    run = staged(*timed)
    run = spliced(run, pick(run, KILL)[-1], (-0.5, swing))
    assert counted(run, without(run, pick(run, KILL))) == ["missing"] * (not is_luck)


@pytest.mark.parametrize(("struck_at", "is_luck"), [(-0.6, True), (-4.0, False), (None, False)])
def test_among_allies_luck_decides_who_is_told_of_the_kill(struck_at, is_luck):
    def party(name):
        run = ace(name)
        bert, swing = ally_in(run)
        attack = pick(run, ATTACK)[0]
        kill = pick(run, KILL)[0].time - attack.time
        return spliced(run, attack, (-0.5, bert), *([(kill + struck_at, swing)] if struck_at else []))

    run = party("fight-replay")
    assert verdict(party("fight"), without(run, pick(run, KILL))) == [("missing", KILL, None, 1)] * (
        not is_luck
    )


@pytest.mark.parametrize(("words", "is_luck"), [("@smite", True), ("Take that!", False)])
def test_only_a_command_kills_without_the_news(words, is_luck):
    def with_words(name, after_kill):
        run = ace(name)
        kill, said = pick(run, KILL)[0], make("Communication_Talk", text=words)
        run = without(run, pick(run, "Combat_ChangeCombatMode")[1:])  # it comes between the news and the fall
        return spliced(run, kill, (after_kill, said))

    old, new = with_words("fight", 0.5), with_words("fight-replay", 0.001)
    assert verdict(old, new) == []
    assert verdict(old, without(new, pick(new, KILL))) == [("missing", KILL, None, 1)] * (not is_luck)


@pytest.mark.parametrize("is_first", [True, False])
def test_the_practice_of_a_swing_that_kills_and_cleaves_comes_on_either_side_of_the_kills(is_first):
    run = ace("fight")
    total, available = pick(run, INT64)[-2:]
    cleaves = make(EVADED, defender_name=DRUDGE)
    before = [altered(one, setting("value", (-1000 + 7).__add__)) for one in (total, available)]
    after = [altered(one, setting("value", (7).__add__)) for one in (total, available)]
    gains = [*before, *after] if is_first else [total, available, *after]
    run = spliced(
        without(run, [total, available]), pick(run, KILL)[0], *((0.001, one) for one in (cleaves, *gains))
    )
    assert verdict(ace("fight"), with_level_line(run)) == []


def test_a_swing_may_kill_a_second_monster_and_leave_two_corpses():
    def with_newcomer(run):
        stirs = altered(gesture(DRUDGE, stance="sword_combat"), setting("object_id", NEWCOMER))
        return spliced(run, pick(run, ATTACK)[0], (0.1, newcomer(80.0, 10.0)), (0.2, stirs))

    old, run = with_newcomer(ace("fight")), with_newcomer(ace("fight-replay"))
    (kill,), (corpse,) = pick(run, KILL), pick(run, CREATION, weenie__name="Corpse of Drudge Skulker")
    dead = altered(gesture(DRUDGE, "dead"), setting("object_id", NEWCOMER))
    second = altered(corpse, setting("object_id", NEWCOMER + 1), setting("physics.position.origin.x", 80.0))
    gone = make(DELETION, object_id=NEWCOMER, instance_sequence=0)
    run = spliced(run, corpse, (0.0, second), (0.0, gone))
    run = spliced(
        run,
        pick(run, KILL)[0],
        (0.0, altered(kill, setting("text", "You split Newcomer apart!"))),
        (0.01, dead),
    )
    assert verdict(old, run) == []
    both = pick(run, CREATION, weenie__name="Corpse of Drudge Skulker")
    assert ("missing", CREATION, None, 1) in verdict(old, without(run, both))


def test_an_evasion_beside_a_kill_may_earn_nothing():
    run = ace("fight")
    total, available = pick(run, INT64)[-2:]
    evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=DRUDGE)
    scene = (
        (-0.3, gesture(DRUDGE, "attack_med1", "hand_combat")),
        *((0.05, one) for one in (evasion, total, available)),
    )
    assert verdict(run, spliced(run, available, *scene)) == []


def test_a_monster_may_have_the_health_when_asked_that_a_blow_leaves_it_in_the_other_run():
    def asked(answer, later):
        health = [make(HEALTH, object_id=the(DRUDGE), health_fraction=one) for one in (answer, later) if one]
        ask = make("Combat_QueryHealth", object_id=the(DRUDGE))
        lull = 0.2, make("Communication_Talk", text="Hello")
        return staged(
            waking(), (0.45, ask), (0.46, *health[:1]), (0.7, lull[1]), (0.9, *health[1:]), after=ARMING
        )

    assert verdict(asked(0.9, 0.45), asked(0.45, 0.125)) == []
    assert ("missing", HEALTH, None, 1) in verdict(asked(0.9, 0.45), asked(None, None))


def test_a_monsters_swing_sticks_to_its_target_and_its_shot_hides_the_ammunition():
    swing = altered(
        pick(ace("fight"), MOTION, movement__state__forward_command="slash_med")[0],
        setting("object_id", the(DRUDGE)),
    )
    loose = gesture(DRUDGE, "slash_med", "sword_combat")
    assert counted(*(staged((0.5, one), after=ARMING) for one in (swing, loose))) == ["missing"]
    reload = 0.5, gesture(DRUDGE, "reload", "bow_combat")
    hidden = make("Inventory_PickupEvent", object_id=the("Jambiya"), instance_sequence=0, position_sequence=0)
    assert counted(staged(reload, (0.5, hidden), after=ARMING), staged(reload, after=ARMING)) == ["missing"]


@pytest.mark.parametrize(
    ("state", "velocity", "found"),
    [([], (9, 12), []), ([], (0, 20), ["physics.velocity"]), (["gravity"], (0, 20), [])],
)
def test_a_bolt_keeps_its_speed_wherever_it_is_aimed(state, velocity, found):
    def flying(x, y):
        moving = (
            setting("physics.flags", lambda flags: [*flags, "velocity"]),
            setting("physics.velocity", {"x": x, "y": y, "z": 0.0}),
        )
        missile = setting("physics.state", ["missile", *state]), setting("weenie.item_type", [])
        return staged((0.5, newcomer(80.0, 10.0, *moving, *missile)), after=ARMING)

    assert counted(flying(0, 15), flying(*velocity)) == found


@pytest.mark.parametrize(("stops", "found"), [(1, ["extra"]), (2, [])])
def test_a_bolt_explodes_once_for_each_thing_that_stops_it(stops, found):
    def bolt(number, stops, blasts):
        who = {"object_id": NEWCOMER + number}
        missile = setting("physics.state", ["missile"]), setting("weenie.item_type", [])
        stop = make("Item_SetState", **who, state=["ethereal"], instance_sequence=0, state_sequence=1)
        blast = make(SCRIPT, **who, script="explode", intensity=0.0)
        flight = newcomer(80.0, 10.0 + number, setting("object_id", NEWCOMER + number), *missile)
        return (0.3 + number / 2, flight), (0.5 + number / 2, *[stop] * stops, *[blast] * blasts)

    old, new = staged(*bolt(0, 1, 1), *bolt(1, 1, 1), after=ARMING), staged(*bolt(0, stops, 2), after=ARMING)
    assert counted(old, new) == found


@pytest.mark.parametrize(
    ("intensity", "levels", "found"),
    [(0.2, (), []), (3.0, (), ["intensity"]), (0.2, ("VI", "II"), []), (0.2, ("VI", "VI"), ["intensity"])],
)
def test_the_level_of_a_monsters_spell_sets_the_intensity_of_its_effect(intensity, levels, found):
    def casting(intensity, *level):
        words = [text(f"{DRUDGE} cast Weakness Other {one} on you") for one in level]
        return staged(*cast(altered(glow(DRUDGE), setting("intensity", intensity)), *words), after=ARMING)

    assert counted(casting(1.0, *levels[:1]), casting(intensity, *levels[1:])) == found


@pytest.mark.parametrize(("is_own", "found"), [(True, ["intensity"]), (False, [])])
def test_the_players_own_bolt_keeps_its_intensity_among_casting_monsters(is_own, found):
    def launching(intensity):
        ask = [make("Magic_CastUntargetedSpell", spell_id=27)] * is_own
        bolt = newcomer(80.0, 10.0, setting("physics.state", ["missile"]), setting("weenie.item_type", []))
        launch = make(SCRIPT, object_id=NEWCOMER, script="launch", intensity=intensity)
        return staged((0.1, *ask), *cast(gesture(PLAYER, stance="magic"), bolt, launch), after=ARMING)

    assert counted(launching(1.0), launching(0.2)) == found


@pytest.mark.parametrize(("speaks", "found"), [(False, []), (True, ["missing"])])
def test_a_crier_turns_to_the_player_only_with_a_line(speaks, found):
    def asked(*answers):
        use, done = make("Inventory_UseEvent", object_id=the(CRIER)), make("Item_UseDone", error="none")
        return staged((0.2, use), (0.3, done), (0.35, *answers))

    turn = altered(turn_to(the(PLAYER)), setting("object_id", the(CRIER)))
    who = {"sender_name": CRIER, "sender_id": the(CRIER), "target_id": the(PLAYER)}
    line = make(TELL, text="Hear ye!", text_type="tell", secret_flags=0, **who)
    assert counted(asked(turn, line), asked(*[line] * speaks)) == found


def test_the_vitals_of_a_new_life_are_no_tick_though_they_keep_its_beat():
    def reborn(left, at):
        hurt = text(f"{DRUDGE} scorches you for 9 points with Flame Bolt I."), vital("stamina", left)
        anew = vital("stamina", 45), text("Back again."), vital("stamina", 45)
        return staged((0.1, *hurt), (at, *anew), after=LOOTING)

    assert verdict(reborn(20, 4.4), reborn(41, 4.87)) == []


def test_a_monster_that_changes_weapons_is_drawn_anew_for_each():
    looks = altered(pick(ace("fight"), "Item_ObjDescEvent")[0], setting("object_id", the(DRUDGE)))
    once = staged(waking(), (0.5, looks), after=ARMING)
    assert verdict(once, staged(waking(), (0.5, looks, looks), (1, looks, looks), after=ARMING)) == []


@pytest.mark.parametrize(("second", "found"), [(2000, []), (2500, ["value"])])
def test_kills_in_another_order_earn_the_same(second, found):
    def slaying(*kills):
        timed, total = (
            [(0.1, newcomer(80.0 + at, 10.0, setting("object_id", NEWCOMER + at))) for at in (0, 1)],
            1964,
        )
        for number, (at, gain) in enumerate(kills):
            earned = make(INT64, sequence=0, key="total_experience", value=(total := total + gain))
            dead = altered(gesture(DRUDGE, "dead"), setting("object_id", NEWCOMER + at))
            timed.append((1 + number, make(KILL, text="Newcomer died!"), earned, dead))
        return staged(*timed, after=LOOTING)

    assert sorted({*counted(slaying((0, 1000), (1, 2000)), slaying((1, second), (0, 1000)))}) == found


@pytest.mark.parametrize(("elsewhere", "is_excused"), [((86.180341, 16.141421), True), (None, False)])
def test_a_swing_may_cleave_a_bystander_that_dice_have_put_in_its_way(elsewhere, is_excused):
    beside = 84.314159, 12.718281
    kill = make("Combat_HandleVictimNotificationEventOther", text="You cleave Newcomer in twain!")
    dead = altered(gesture(DRUDGE, "dead"), setting("object_id", NEWCOMER))
    cleaved = staged((0.57, kill, dead), after=ATTACK, run=staged((0.1, newcomer(*beside))))
    assert (counted(staged((0.1, newcomer(*(elsewhere or beside)))), cleaved) == []) == is_excused


@pytest.mark.parametrize(("corpses", "found"), [(1, []), (0, ["missing"])])
def test_the_corpse_of_a_lucky_kill_may_lie_where_the_other_run_has_a_namesakes(corpses, found):
    def kill(number, x, has_corpse=True):
        dead = altered(gesture(DRUDGE, "dead"), setting("object_id", NEWCOMER + number))
        place = setting("object_id", NEWCOMER + 2 + number), setting("physics.position.origin.x", x)
        corpse = described(f"Corpse of {DRUDGE}", *place, setting("weenie.name", "Corpse of Newcomer"))
        gone = make("Item_DeleteObject", object_id=NEWCOMER + number, instance_sequence=0)
        return (0.6 + 1.2 * number, dead), (1.1 + 1.2 * number, gone, *[corpse] * has_corpse)

    def fought(*kills):
        pair = [newcomer(80.0 + one, 10.0, setting("object_id", NEWCOMER + one)) for one in (0, 1)]
        armed = gesture(DRUDGE, stance="sword_combat")
        roused = (altered(armed, setting("object_id", NEWCOMER + one)) for one in (0, 1))
        return staged((0.1, *pair), (0.2, *roused), *kills)

    both = fought(*kill(0, 80.0), *kill(1, 83.0))
    assert counted(both, fought(*kill(1, 80.0, corpses))) == found


@pytest.mark.parametrize(("is_lucky", "found"), [(True, []), (False, ["missing"])])
def test_only_the_run_with_a_lucky_kill_can_appraise_that_corpse(is_lucky, found):
    def fought(*kills, appraised=None):
        pair = [newcomer(80.0 + one, 10.0, setting("object_id", NEWCOMER + one)) for one in (0, 1)]
        armed = gesture(DRUDGE, stance="sword_combat")
        timed = [
            (0.1, *pair),
            (0.2, *(altered(armed, setting("object_id", NEWCOMER + one)) for one in (0, 1))),
        ]
        for one in kills:
            place = setting("object_id", NEWCOMER + 2 + one), setting("physics.position.origin.x", 80.0 + one)
            corpse = described(f"Corpse of {DRUDGE}", *place, setting("weenie.name", "Corpse of Newcomer"))
            dead = altered(gesture(DRUDGE, "dead"), setting("object_id", NEWCOMER + one))
            gone = make("Item_DeleteObject", object_id=NEWCOMER + one, instance_sequence=0)
            timed += ((0.5 + one, dead), (1 + one, gone, corpse))
        return staged(*timed, *[(2.5, make("Item_Appraise", object_id=appraised or 0))] * bool(appraised))

    assert counted(fought(0, 1, appraised=NEWCOMER + 2 + is_lucky), fought(0)) == found


def test_an_attack_on_the_dead_comes_before_the_last_swings_end_or_long_after():
    run = with_second_attack(ends_first=False)
    attack, (end,) = pick(run, ATTACK)[0], pick(run, DONE, error="action_cancelled")
    soon = spliced(run, pick(run, MOTION, movement__state__forward_command="dead")[0], (0.2, attack))
    late = spliced(run, end, (2.5, attack), (2.505, end))
    assert verdict(soon, late) == verdict(late, soon) == []
