"""What creatures do and say unasked, beside the nearest that is an answer or a script."""

import pytest

from tests.conformance.diff.planting import CREATION, MOTION, TELL, ace, altered, changed, pick, setting
from tests.conformance.diff.runs import make, read
from tests.conformance.diff.staging import CRIER, NEWCOMER, PLAYER, counted, described, gesture, staged, the
from tests.support import needs_shared

pytestmark = needs_shared

GROCER = "Fispur Ansel the Grocer"


def tell(who, to=PLAYER):
    speaker = {"sender_name": who, "sender_id": the(who)}
    return make(TELL, text="Hail.", **speaker, target_id=the(to), text_type="tell", secret_flags=0)


def speech(who):
    return make(
        "Communication_HearSpeech", text="Hail.", sender_name=who, sender_id=the(who), text_type="speech"
    )


@pytest.mark.parametrize(
    ("who", "to", "found"), [(CRIER, PLAYER, []), ("Alcott", PLAYER, ["extra"]), (CRIER, "Alcott", ["extra"])]
)
def test_a_remark_is_a_criers_and_to_the_player(who, to, found):
    assert counted(ace("fight"), staged((1, tell(who, to)))) == found


@pytest.mark.parametrize(("remarks", "found"), [(5, []), (6, ["extra"])])
def test_six_remarks_against_none(remarks, found):
    assert counted(ace("fight"), staged(*((0.2 + 0.4 * at, tell(CRIER)) for at in range(remarks)))) == found


@pytest.mark.parametrize(("who", "found"), [("Alcott", []), ("Life Stone", ["extra"]), (PLAYER, ["extra"])])
def test_only_a_creature_mutters(who, found):
    assert counted(ace("fight"), staged((1, speech(who)))) == found


@pytest.mark.parametrize(("pause", "found"), [(0.5, ["missing"]), (2.5, [])])
def test_a_prompt_reply_to_the_players_words_is_no_muttering(pause, found):
    greeting = 0.2, make("Communication_Talk", text="Hello")
    assert counted(staged(greeting, (0.2 + pause, speech("Alcott"))), staged(greeting)) == found


def test_a_command_is_answered_only_by_one_whom_it_has_brought():
    command = 0.2, make("Communication_Talk", text="@create 9999")
    assert counted(staged(command, (0.7, speech("Alcott"))), staged(command)) == []
    made = 0.4, described("Alcott", setting("object_id", NEWCOMER))
    greeting = altered(speech("Alcott"), setting("sender_id", NEWCOMER))
    assert counted(staged(command, made, (0.7, greeting)), staged(command, made)) == ["missing"]


@pytest.mark.parametrize(
    ("pause", "is_aloud", "found"), [(8, True, ["missing"]), (13, True, []), (13, False, ["missing"])]
)
def test_what_an_npc_calls_out_long_after_a_dialogue_is_no_part_of_it(pause, is_aloud, found):
    dialogue = (0.2, make("Inventory_UseEvent", object_id=the("Alcott"))), (0.3, tell("Alcott"))
    line = altered((speech if is_aloud else tell)("Alcott"), setting("text", "And another thing."))
    assert counted(staged(*dialogue, (0.3 + pause, line)), staged(*dialogue)) == found


@pytest.mark.parametrize(("who", "talks_on"), [(CRIER, True), (CRIER, False), ("Alcott", True)])
def test_a_crier_takes_no_gift_before_the_end_of_his_remark(who, talks_on):
    gift = make("Inventory_GiveObjectRequest", target_id=the(who), object_id=the("Bread"), amount=1)
    refusal = make("Communication_WeenieErrorWithString", error="ai_refuse_item_during_emote", text=who)
    taken = (2.2, gift), (2.3, make("Item_ServerSaysRemove", object_id=the("Bread")))
    words = 1, *[tell(who)] * talks_on
    found = counted(staged(words, *taken), staged((0.2, gift), (0.3, refusal), words, *taken))
    assert (found == []) == (who == CRIER and talks_on)


def test_a_vendor_follows_a_script_when_handed_something():
    def unanswered(action):
        return counted(staged((0.2, action), (0.5, tell(GROCER))), staged((0.2, action)))

    assert unanswered(make("Inventory_UseEvent", object_id=the(GROCER))) == []
    gift = make("Inventory_GiveObjectRequest", target_id=the(GROCER), object_id=the("Bread"), amount=1)
    assert unanswered(gift) == ["missing"]


def test_a_turn_explains_where_a_creature_faces_but_a_gesture_does_not():
    run = ace("fight")
    about = setting("physics.position.rotation", {"w": 0.6, "x": 0.0, "y": 0.0, "z": 0.8})
    counted_motion = setting("physics.movement_sequence", 1)
    turned = changed(run, pick(run, CREATION, weenie__name="Alcott"), about, counted_motion)
    turn = pick(read(), MOTION, movement__movement_type="turn_to_heading")[0]
    assert counted(run, staged((1, altered(turn, setting("object_id", the("Alcott")))), run=turned)) == []
    assert counted(run, staged((1, gesture("Alcott", "wave")), run=turned)) == ["physics.position.rotation"]


@pytest.mark.parametrize(("later", "is_excused"), [(7.0, True), (8.5, False)])
def test_a_gesture_after_a_dialogue_is_idle_if_it_keeps_the_heartbeat(later, is_excused):
    def talking(closing):
        use = make("Inventory_UseEvent", object_id=the("Alcott"))
        answers = 0.3, make("Item_UseDone", error="none"), tell("Alcott")
        return staged(
            (0.2, use), answers, (2, gesture("Alcott", closing)), (later, gesture("Alcott", "twitch2"))
        )

    assert (counted(talking("twitch1"), talking("twitch3")) == []) == is_excused


@pytest.mark.parametrize(
    ("caller", "times", "found"), [("Alcott", 1, []), (CRIER, 1, ["missing"]), ("Alcott", 2, ["missing"])]
)
def test_an_npc_may_call_out_as_usual_just_as_it_is_addressed(caller, times, found):
    use = 0.2, make("Inventory_UseEvent", object_id=the("Alcott"))
    done = 0.5, make("Item_UseDone", error="none")
    run = staged(use, (0.4, *[speech("Alcott")] * times), done, (12, speech(caller)))
    assert counted(run, staged(use, done)) == found


def test_no_table_has_an_empty_remark():
    assert counted(ace("fight"), staged((1, altered(tell(CRIER), setting("text", ""))))) == ["extra"]
