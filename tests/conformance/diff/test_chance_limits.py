"""Where each rule of chance stops: a case that it excuses, beside the nearest that it must not."""

import pytest

from acdissect.conformance.diff import compare
from tests.conformance.diff.planting import (
    APPRAISAL,
    CREATION,
    MOTION,
    SOUND,
    TEXT,
    VITAL,
    ace,
    altered,
    changed,
    entry,
    id_of,
    pick,
    setting,
    spliced,
    swapped,
    verdict,
    without,
)
from tests.conformance.diff.runs import make, read
from tests.conformance.diff.test_chance_in_fights import (
    BLOW,
    DRUDGE,
    KILL,
    PLAYER,
    RUNS,
    _is_of_death,
    buffs,
    casting,
    fight,
    fizzles,
    magic,
    spells,
)
from tests.conformance.diff.test_chance_in_town import _own_colours, _with_real_dats
from tests.support import needs_shared

pytestmark = needs_shared

HEALTH, DELETION = "Combat_QueryHealthResponse", "Item_DeleteObject"
EVASION = "Combat_HandleEvasionAttackerNotificationEvent"


def kinds(found):
    return [one[:2] for one in found]


def survival(name=RUNS[1], since=None):
    """A fight with no more of it from this time on, or from the kill."""
    run = ace(name)
    since, leave = since or pick(run, KILL)[0].time, pick(run, "Login_LogOffCharacter")[0]

    def stays(one):
        is_stance = one.name == MOTION and one.fields["movement"]["stance"] == "non_combat"
        is_mode = one.name == "Combat_ChangeCombatMode" or one.fields.get("key") == "combat_mode"
        is_end = one.fields.get("error") == "action_cancelled"
        return (is_stance and not _is_of_death(one)) or is_mode or is_end

    run = [one for one in run if not since <= one.time < leave.time or stays(one)]
    return without(run, pick(run, "Item_StopViewingObjectContents"))


def is_luck(run):
    report = compare(ace(RUNS[0]), run)
    taken = any("That is taken for luck" in note for note in report.notes)
    assert taken != any(one.name == KILL for one in report.differences)
    return taken


@pytest.mark.parametrize(("level", "paths"), [(2, []), (3, ["int_properties.level"])])
def test_the_level_that_a_lucky_kill_gave_shows_in_an_appraisal(level, paths):
    def appraising(name, run, level):
        own = altered(
            pick(run, APPRAISAL)[0],
            setting("object_id", id_of(name, PLAYER)),
            entry("int_properties", "level", level),
        )
        return spliced(run, pick(run, "Login_LogOffCharacter")[0], (-0.01, own))

    found = verdict(appraising(RUNS[0], ace(RUNS[0]), level), appraising(RUNS[1], survival(), 1))
    assert [one[2] for one in found] == paths


def test_a_monster_that_vanishes_was_not_spared():
    run = survival()
    removal = make(DELETION, object_id=id_of(RUNS[1], DRUDGE), instance_sequence=0)
    assert is_luck(run)
    assert not is_luck(spliced(run, pick(run, BLOW)[-1], (3.0, removal)))


@pytest.mark.parametrize(("health", "is_spared"), [(0.0, False), (0.01, True), (1.0, False)])
def test_a_spared_monster_is_hurt_and_alive(health, is_spared):
    run = survival()
    assert is_luck(changed(run, pick(run, HEALTH)[-1:], setting("health_fraction", health))) == is_spared


def test_an_unhurt_monster_is_spared_if_it_kept_its_distance():
    run = survival()
    run = changed(run, pick(run, HEALTH)[-1:], setting("health_fraction", 1.0))
    chase = altered(
        pick(read(), MOTION, movement__movement_type="move_to_object")[0],
        setting("object_id", id_of(RUNS[1], PLAYER)),
        setting("movement.target_id", id_of(RUNS[1], DRUDGE)),
    )
    assert is_luck(spliced(run, pick(run, BLOW)[-1], (0.5, chase)))


@pytest.mark.parametrize(
    ("places", "strikes", "is_spared"), [(1, True, True), (4, False, True), (4, True, False)]
)
def test_a_charge_does_not_stall_wherever_the_player_stands(places, strikes, is_spared):
    run, player, drudge = survival(), id_of(RUNS[1], PLAYER), id_of(RUNS[1], DRUDGE)
    run = changed(run, pick(run, HEALTH)[-1:], setting("health_fraction", 1.0))
    walk = pick(read(), MOTION, movement__movement_type="move_to_object")[0]
    chase = altered(walk, setting("object_id", player), setting("movement.target_id", drudge))
    swing = pick(run, MOTION, movement__state__forward_command="slash_med")[0]
    stroke = altered(swing, setting("object_id", drudge), setting("movement.sticky_target_id", player))
    here = pick(run, "Movement_AutonomousPosition")[0]
    steps = [(1.25 + x / 10, altered(here, setting("position.origin.x", 80.0 + x))) for x in range(places)]
    timed = (1.1, chase), *[(1.2, stroke)] * strikes, *steps
    assert is_luck(spliced(run, pick(run, BLOW)[-1], *timed)) == is_spared


def test_a_monster_is_not_spared_by_swings_that_stop_early():
    assert is_luck(survival(RUNS[0]))
    assert not is_luck(survival(RUNS[0], pick(ace(RUNS[0]), BLOW)[0].time + 0.1))


def test_a_death_before_any_fight_has_no_note_about_dice():
    run = ace(RUNS[1])
    last = pick(run, MOTION, object_id=id_of(RUNS[1], PLAYER), movement__stance="non_combat")[0]
    fall = altered(last, setting("movement.state.forward_command", "dead"))
    report = compare(
        ace(RUNS[0]), spliced(run, pick(run, "Character_LoginCompleteNotification")[0], (1, fall))
    )
    assert ([one.name for one in report.differences], report.notes) == ([MOTION], [])


def looks(prepare, *paths):
    """What is counted when these parts of an NPC's appearance differ."""
    old = ace("town")
    old = changed(old, pick(old, CREATION, weenie__name="Alcott"), _with_real_dats(0), *prepare)
    changes = (setting(f"appearance.{path}", (1).__add__) for path in paths)
    return verdict(old, changed(old, pick(old, CREATION, weenie__name="Alcott"), *changes))


EYES, NOSE = (f"texture_changes.{index}.new_texture_id" for index in (0, 1))


def test_a_face_that_differs_in_two_parts_was_rolled():
    assert kinds(looks([_own_colours], EYES)) == [("changed", CREATION)]
    assert looks([_own_colours], EYES, NOSE) == []


@pytest.mark.parametrize("path", ["subpalettes.0.length", "texture_changes.0.part_index"])
def test_only_a_head_with_skin_hair_and_eyes_is_a_face(path):
    assert looks([], EYES, NOSE) == []
    assert kinds(looks([setting(f"appearance.{path}", 3)], EYES, NOSE)) == [("changed", CREATION)]


def after_the_fight(name, *timed):
    """The run with these messages in the long wait after the fight."""
    run = ace(name)
    return spliced(run, pick(run, "Item_OnViewContents")[0], *((12 + delay, one) for delay, one in timed))


@pytest.mark.parametrize(
    ("model", "speaker", "apart", "counted"),
    [
        (PLAYER, 0x50009999, 1, []),
        (PLAYER, 0x50009999, 0.002, ["order"]),
        ("Holtburg", 0x80009999, 1, ["order"]),
    ],
)
def test_only_another_player_keeps_its_own_pace_and_not_within_one_flush(model, speaker, apart, counted):
    def with_speech(name, delay):
        who = setting("object_id", speaker), setting("weenie.name", "Ally")
        other = altered(pick(ace(name), CREATION, weenie__name=model)[0], *who)
        line = make(
            "Communication_HearSpeech", text="Hi", sender_name="Ally", sender_id=speaker, text_type="speech"
        )
        return after_the_fight(name, (0, other), *sorted([(2, magic("News")), (2 + delay, line)]))

    assert [one[0] for one in verdict(with_speech(RUNS[0], -apart), with_speech(RUNS[1], apart))] == counted


@pytest.mark.parametrize(("is_asked", "counted"), [(True, []), (False, ["order"])])
def test_another_players_words_may_pass_the_answer_about_that_player(is_asked, counted):
    ally = 0x50009999

    def with_speech(name, delay):
        who = setting("object_id", ally), setting("weenie.name", "Ally")
        other = altered(pick(ace(name), CREATION, weenie__name=PLAYER)[0], *who)
        line = make(
            "Communication_HearSpeech", text="Hi", sender_name="Ally", sender_id=ally, text_type="speech"
        )
        asking = [(1.99, make("Item_Appraise", object_id=ally))] * is_asked
        answer = make("Item_SetAppraiseInfo", object_id=ally, success=True, flags=[])
        timed = sorted([*asking, (2, answer), (2 + delay, line)], key=lambda one: one[0])
        return after_the_fight(name, (0, other), *timed)

    assert [one[0] for one in verdict(with_speech(RUNS[0], -1), with_speech(RUNS[1], 1))] == counted


@pytest.mark.parametrize(("sender", "counted"), [("Ally", []), ("", ["order"])])
def test_a_fellow_chats_at_a_pace_of_its_own(sender, counted):
    def chatting(name, delay):
        who = setting("object_id", 0x50009999), setting("weenie.name", "Ally")
        other = altered(pick(ace(name), CREATION, weenie__name=PLAYER)[0], *who)
        line = make("Communication_ChannelBroadcast", "s2c", channel="fellow", sender_name=sender, text="Hi")
        news = make(TEXT, text="The bell rings.", text_type="broadcast")
        return after_the_fight(
            name, (0, other), *sorted([(2, news), (2 + delay, line)], key=lambda one: one[0])
        )

    assert [one[0] for one in verdict(chatting(RUNS[0], -1), chatting(RUNS[1], 1))] == counted


def test_a_prompt_answer_about_another_player_keeps_its_place():
    ally = 0x50009999

    def appraising(name, delays):
        who = setting("object_id", ally), setting("weenie.name", "Ally")
        own = pick(ace(name), CREATION, weenie__name=PLAYER)[0]
        targets = ally, own.fields["object_id"]
        asks = [(2, make("Item_Appraise", object_id=one)) for one in targets]
        answers = [make("Item_SetAppraiseInfo", object_id=one, success=True, flags=[]) for one in targets]
        timed = sorted(zip(delays, answers, strict=True), key=lambda one: one[0])
        return after_the_fight(name, (0, altered(own, *who)), *asks, *timed)

    reference = appraising(RUNS[0], (2.02, 2.04))
    assert verdict(reference, appraising(RUNS[1], (2.02, 2.04))) == []
    assert [one[0] for one in verdict(reference, appraising(RUNS[1], (2.04, 2.02)))] == ["order"]


def test_two_delayed_answers_to_one_action_keep_their_order():
    def answered(name, *texts):
        ask = make("Communication_Talk", text="Hello")
        return after_the_fight(
            name, (0, ask), *((1 + 0.03 * at, magic(text)) for at, text in enumerate(texts))
        )

    found = verdict(answered(RUNS[0], "One", "Two"), answered(RUNS[1], "Two", "One"))
    assert kinds(found) == [("order", TEXT)]


@pytest.mark.parametrize(("value", "counted"), [(22, []), (19, [("extra", VITAL)]), (50, [("extra", VITAL)])])
def test_a_tick_is_a_small_rise(value, counted):
    def stamina(points):
        return make(VITAL, sequence=0, key="stamina", value=points)

    drained = (0, stamina(20)), (0, magic("You tire."))
    found = verdict(
        after_the_fight(RUNS[0], *drained), after_the_fight(RUNS[1], *drained, (3, stamina(value)))
    )
    assert kinds(found) == counted


@pytest.mark.parametrize(("training", "counted"), [("trained", []), ("untrained", [("changed", VITAL)])])
def test_only_mana_conversion_rolls_a_spells_cost(training, counted):
    def cast_for(name, mana):
        run = casting(name, buffs())
        skill = altered(
            pick(run, "Qualities_PrivateUpdateSkill")[0],
            setting("key", "mana_conversion"),
            setting("value.advancement_class", training),
        )
        run = spliced(run, pick(run, "Character_LoginCompleteNotification")[0], (0.01, skill))
        return changed(run, pick(run, VITAL, key="mana", value=25), setting("value", mana))

    assert kinds(verdict(cast_for(RUNS[0], 25), cast_for(RUNS[1], 27))) == counted


def rotting(name, thing, lain, delay):
    """A thing is dropped, and vanishes `delay` seconds after a sound of it."""
    run, about = ace(name), {"object_id": id_of(name, thing)}
    sound, gone = make(SOUND, **about, sound="eat1", volume=1.0), make(DELETION, **about, instance_sequence=0)
    dropped = [] if "Corpse" in thing else [(1, make("Item_ServerSaysMoveItem", **about))]
    timed = sorted([*dropped, (lain, sound), (lain + delay, gone)])
    return spliced(run, pick(run, "Character_LoginCompleteNotification")[0], *timed)


@pytest.mark.parametrize(
    ("thing", "lain", "counted"),
    [("Bread", 70, []), ("Bread", 5, ["order"]), (f"Corpse of {DRUDGE}", 50, [])],
)
def test_only_a_corpse_or_what_has_lain_a_minute_rots(thing, lain, counted):
    found = verdict(rotting(RUNS[0], thing, lain, -1), rotting(RUNS[1], thing, lain, 1))
    assert [one[0] for one in found] == counted


def test_the_health_that_was_asked_for_is_no_heartbeat():
    run = ace(RUNS[1])
    asked, repeated, *_ = pick(run, HEALTH)
    assert fight(without(run, [repeated])) == []
    assert [one[1] for one in fight(without(run, [asked, repeated]))] == [HEALTH]


@pytest.mark.parametrize(("update", "counted"), [("vitals", []), ("full", ["extra"])])
def test_only_a_fellows_vitals_come_with_the_heartbeat(update, counted):
    run = ace("town-same")
    fellow = pick(run, "Fellowship_FullUpdate")[0]
    (member,) = fellow.fields["members"]["entries"]
    news = make(
        "Fellowship_UpdateFellow", object_id=member["key"], fellow=member["value"], update_type=update
    )
    assert [one[0] for one in verdict(ace("town"), spliced(run, fellow, (1.0, news)))] == counted


def test_a_blow_may_name_a_stranger_if_the_other_run_has_one_too():
    def with_strangers(name, count):
        run = ace(name)
        blow = altered(pick(ace(RUNS[1]), EVASION)[0], setting("defender_name", "X"))
        return spliced(run, pick(run, BLOW)[0], *((0.3 + 0.1 * at, blow) for at in range(count)))

    assert verdict(with_strangers(RUNS[0], 1), with_strangers(RUNS[1], 2)) == []
    assert verdict(with_strangers(RUNS[0], 0), with_strangers(RUNS[1], 2))


def test_a_streak_of_evasions_that_one_run_in_a_hundred_has():
    run = ace(RUNS[1])
    evasion = pick(run, EVASION)[0]
    assert fight(spliced(run, evasion, *((0.001 * at, evasion) for at in range(1, 20)))) == []


def test_an_order_that_the_reference_has_too():
    def with_swap(name):
        run = ace(name)
        blow = pick(run, BLOW)[1]
        return swapped(run, next(one for one in pick(run, HEALTH) if one.frame == blow.frame), blow)

    assert verdict(with_swap(RUNS[0]), with_swap(RUNS[1])) == verdict(with_swap(RUNS[0]), ace(RUNS[1])) == []


def test_two_kinds_of_failure_are_other_dice():
    assert spells([fizzles], [lambda name: [magic(f"{DRUDGE} resists your spell")]]) == []


def test_no_dice_break_a_message():
    run = ace(RUNS[1])
    repeated = pick(run, HEALTH)[1]
    longer = [one.with_data(one.data + bytes(4)) if one is repeated else one for one in run]
    assert [one[1] for one in fight(longer)] == [HEALTH]


@pytest.mark.parametrize(("stance", "counted"), [("non_combat", []), ("sword_combat", [("extra", MOTION)])])
def test_nobody_idles_in_a_fighting_stance(stance, counted):
    run = ace("town-same")
    nod = pick(
        run, MOTION, object_id=id_of("town-same", "Town Crier"), movement__state__forward_command="nod"
    )
    assert (
        kinds(verdict(ace("town"), changed(run, nod[:1], setting("movement.state.stance", stance))))
        == counted
    )
