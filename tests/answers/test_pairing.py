from collections import Counter
from dataclasses import replace

import pytest

import acdissect
from acdissect.errors import AcdissectError
from acdissect.messages import answers
from acdissect.messages.answers import Pairer, exchanges, paired
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.replies import can_answer, endings, is_prompted_by
from acdissect.schema.answers import check_answers
from acdissect.schema.model import Answers
from tests.answers.dungeon import GIFT, NPC, OTHER_RAT, RAT, STRENGTH_SELF, Dungeon
from tests.conformance.diff.runs import in_order, make
from tests.support import RETAIL, SHARED, json_lines, needs_shared, run
from tests.world.made import ME


def assert_paired(play):
    found = {one: exchange and exchange.action for one, exchange in paired(play.messages)}
    wrong = [(one, found[one], action) for one, action in play.expected.items() if found[one] is not action]
    assert not wrong
    for exchange in exchanges(play.messages):
        assert set(exchange.answers) == {one for one, of in play.expected.items() if of is exchange.action}


def test_forty_casts_amid_other_things():
    play = Dungeon()
    for number in range(40):
        start = 1 + number * 4.2
        outcome = ("hit", "fizzle", "hit", "kill")[number % 4]
        target = (RAT, OTHER_RAT, None)[number % 3] or (RAT if outcome == "kill" else None)
        play.cast(start, target, takes=3 + number % 11 / 10, outcome=outcome)
        play.appraise(start + 0.5, RAT)
        play.bystanders(start + 1.2)
        step = play.send(start + 1.5, "Movement_StopMovementCommand", command="ready", hold_key="none")
        play.motion(start + 1.6, ME, "ready", step, autonomous=True)
    assert_paired(play)


@pytest.mark.parametrize("sent", [1.02, 2.0, 3.3, 4.35])
def test_a_cast_refused_as_busy_leaves_the_first_running(sent):
    play = Dungeon()
    play.cast(1)
    second, third = play.ask(sent, OTHER_RAT), play.ask(sent + 0.01, None)
    play.done(sent + 0.1, second, "youre_too_busy")
    play.done(sent + 0.11, third, "youre_too_busy")
    play.cast(6)
    assert_paired(play)


def test_a_refused_cast_is_followed_at_once_by_a_good_one():
    play = Dungeon()
    play.done(1.1, play.ask(1), "you_dont_have_all_the_components")
    play.cast(1.05)
    assert_paired(play)


@pytest.mark.parametrize("start", [4.5, 4.35], ids=["after its end", "overtaking its end"])
def test_a_queued_cast_waits_for_the_first(start):
    play = Dungeon()
    play.cast(1)
    play.cast(4.1, OTHER_RAT, start=start)
    assert_paired(play)


def test_a_bolt_lands_after_the_next_cast_has_begun():
    play = Dungeon()
    play.cast(1, flight=2, outcome="kill")
    play.cast(4.6, OTHER_RAT, flight=1.8)
    play.cast(8.2, OTHER_RAT)
    assert_paired(play)


def test_a_lost_end_shifts_nothing():
    play = Dungeon()
    play.cast(1, ended=False)
    for start in (5, 9, 13):
        play.cast(start)
    assert_paired(play)


def test_casts_with_nothing_but_their_ends_go_in_order():
    play = Dungeon()
    for start in range(1, 20, 2):
        play.done(start + 3.5, play.ask(start))
    assert_paired(play)


def test_a_buff_on_oneself_and_a_potion_during_it():
    play = Dungeon()
    buff = play.ask(1, ME, STRENGTH_SELF)
    play.words(1.1, ME, buff)
    play.done(2.1, play.send(2, "Inventory_UseEvent", object_id=GIFT), "youre_too_busy")
    play.text(3, "You cast Strength Self I on yourself", buff)
    play.vital(3, "mana", 100, buff)
    play.script(3.01, ME, "attrib_up_red", buff)
    play.vital(3.5, "mana", 105)
    play.done(4, buff)
    assert_paired(play)


def test_two_trainings_in_one_tick():
    play = Dungeon()
    for action in [play.send(1, "Train_TrainAttribute", attribute="focus", experience=1) for _ in range(2)]:
        value = {"ranks": 1, "starting_value": 10, "experience_spent": 1}
        play.hear(
            1.1, "Qualities_PrivateUpdateInt64", action, sequence=0, key="available_experience", value=5
        )
        play.hear(1.1, "Qualities_PrivateUpdateAttribute", action, sequence=0, key="focus", value=value)
        play.text(1.1, "Your base Focus is now 11!", action, "advancement")
    assert_paired(play)


def test_a_gift_gets_the_whole_dialogue_and_no_one_elses():
    play = Dungeon()
    give = play.send(1, "Inventory_GiveObjectRequest", target_id=NPC, object_id=GIFT, amount=1)
    where = {"container_id": NPC, "slot": 0, "container_kind": "item"}
    play.hear(1.2, "Item_ServerSaysContainId", give, object_id=GIFT, **where)
    for time in (3, 9, 15):
        tell(play, time, give)
        tell(play, time + 1, None, RAT)
        play.appraise(time + 1.5, NPC)
    play.text(18, "You've earned 1,000 experience.", give, "broadcast")
    play.create(19, 0x80000099, "Key", give, kind="key", container_id=ME)
    play.text(40, "The server will restart.", None, "broadcast")
    assert_paired(play)


def burden(play, time, of):
    play.hear(time, "Qualities_PrivateUpdateInt", of, sequence=0, key="encumbrance_val", value=10)


def tell(play, time, of, who=NPC):
    fields = {"text": "Thanks", "sender_name": "A", "target_id": ME, "text_type": "tell", "secret_flags": 0}
    play.hear(time, "Communication_HearDirectSpeech", of, sender_id=who, **fields)


def confirm(play, time, kind="yes_no"):
    return play.send(time, "Character_ConfirmationResponse", confirmation_type=kind, context=7, accepted=True)


@pytest.mark.parametrize("first", ["gift", "use", "confirmation"])
def test_a_gift_keeps_its_reward_from_a_dialogue_that_still_lingers(first):
    play = Dungeon()
    if first == "gift":
        earlier = play.send(1, "Inventory_GiveObjectRequest", target_id=NPC, object_id=RAT, amount=1)
        play.hear(1.1, "Item_ServerSaysRemove", earlier, object_id=RAT)
    elif first == "use":
        play.done(1.1, earlier := play.send(1, "Inventory_UseEvent", object_id=NPC))
    else:
        earlier = confirm(play, 1)
    tell(play, 1.5, earlier)
    give = play.send(4, "Inventory_GiveObjectRequest", target_id=NPC, object_id=GIFT, amount=1)
    play.hear(4.03, "Item_ServerSaysRemove", give, object_id=GIFT)
    burden(play, 4.03, give)
    play.text(4.03, "You give A Grey Rat Tail.", give, "broadcast")
    play.hear(4.04, "Qualities_PrivateUpdateInt64", give, sequence=0, key="total_experience", value=500)
    assert_paired(play)


@pytest.mark.parametrize(("sent", "is_of_the_first"), [(1.6, False), (1.005, True)])
def test_a_command_that_was_answered_a_while_ago_leaves_the_next_its_words(sent, is_of_the_first):
    play = Dungeon()
    first, second = (play.send(time, "Communication_Talk", text="@heal") for time in (1, sent))
    play.hear(1.01, "Qualities_PrivateUpdateInt", first, sequence=0, key="level", value=10)
    play.text(sent + 0.02, "Done.", first if is_of_the_first else second, "broadcast")
    assert_paired(play)


def command(play, time, answered=None):
    action = play.send(time, "Communication_Talk", text="@create 7")
    if answered:
        play.text(answered, "Created.", action, "broadcast")
        play.create(answered + 0.01, RAT, "Rat", action)
    return action


def with_round_trip(seconds):
    play = Dungeon()
    asked = play.send(0.1, "Combat_QueryHealth", object_id=RAT)
    play.hear(0.1 + seconds, "Combat_QueryHealthResponse", asked, object_id=RAT, health_fraction=1.0)
    return play


@pytest.mark.parametrize("round_trip", [0.005, 0.12, 0.3])
@pytest.mark.parametrize("pause", [0.03, 0.1, 0.25])
def test_commands_in_a_row_keep_their_own_answers(round_trip, pause):
    play = with_round_trip(round_trip)
    for time in (1 + number * pause for number in range(8)):
        command(play, time, time + round_trip)
    assert_paired(play)


@pytest.mark.parametrize("round_trip", [0.005, 0.3])
def test_a_command_without_an_answer_shifts_no_others(round_trip):
    play = with_round_trip(round_trip)
    command(play, 1)
    for time in (1.2, 1.4, 1.6):
        command(play, time, time + round_trip)
    assert_paired(play)


def test_what_a_command_creates_may_come_after_the_next_was_sent():
    play = with_round_trip(0.005)
    first = command(play, 1)
    play.text(1.005, "Created.", first, "broadcast")
    command(play, 1.006, 1.02)
    play.create(1.012, OTHER_RAT, "Rat", first)
    assert_paired(play)


@needs_shared
def test_hundreds_of_commands_on_ace():
    """ACE announces what each has done. At frame 314 it had stalled, and answers two at once."""
    verbs, announced = {"@create": "created", "@delete": "deleted"}, 0
    for message, exchange in paired(acdissect.open(SHARED / "full-ace" / "zoo.pcapng").messages()):
        if message.name == "Communication_Talk":
            typed = message
        elif message.name == "Communication_ChannelBroadcast" and message.frame != 314:
            assert exchange.action is typed
            assert message.fields["text"].split()[2] == verbs[typed.fields["text"].split()[0]]
            announced += 1
    assert announced == 803


def test_a_use_keeps_its_end_from_the_confirmation_before_it():
    play = Dungeon()
    answer = confirm(play, 1)
    use = play.send(1.01, "Inventory_UseEvent", object_id=GIFT)
    tell(play, 1.03, answer)
    play.done(1.05, use)
    assert_paired(play)


def test_a_use_ends_after_its_question_was_answered():
    """ACE asks first and ends the use then, so a quick client's reply comes between the two."""
    play = Dungeon()
    use = play.send(1, "Inventory_UseWithTargetEvent", object_id=GIFT, target_id=RAT)
    kind = {"confirmation_type": "craft_interaction"}
    play.hear(2, "Character_ConfirmationRequest", use, context=7, text="?", **kind)
    answer = confirm(play, 2.01, "craft_interaction")
    play.done(2.02, use)
    play.text(2.2, "You make dough.", answer, "craft")
    burden(play, 2.2, answer)
    assert_paired(play)


def test_a_live_client_learns_what_is_open():
    play, pairer = Dungeon(), Pairer()
    cast, unasked = play.ask(1), play.send(1, "Combat_QueryHealth", object_id=0)
    exchange = pairer.add(cast)
    assert not pairer.add(unasked).endings
    assert [one.name for one in exchange.endings] == ["Item_UseDone"]
    assert (pairer.open(1002), pairer.open(1020)) == ([exchange], [])
    done = play.done(3, cast, "youre_too_busy")
    assert pairer.add(done) is exchange
    assert (exchange.end, exchange.refused, pairer.open(1003)) == (done, True, [])


def test_sessions_do_not_mix():
    play = Dungeon()
    play.ask(1)
    play.done(2, None).session = 1
    assert_paired(play)


def test_unanswered_actions_are_not_kept(monkeypatch):
    monkeypatch.setattr(answers, "MOST_ACTIONS", 8)
    play, pairer = Dungeon(), Pairer()
    for _ in range(50):
        pairer.add(play.ask(1))
    assert len(pairer.open(1001)) == 8


def test_two_messages_alone():
    play = Dungeon()
    ask = play.send(1, "Combat_QueryHealth", object_id=RAT)
    right, wrong = (
        play.hear(2, "Combat_QueryHealthResponse", object_id=one, health_fraction=1.0) for one in (RAT, NPC)
    )
    assert [can_answer(ask, one, ending=True) for one in (right, wrong)] == [True, False]
    assert not endings(play.send(1, "Communication_Talk", text="@help"))
    kind = {"confirmation_type": 1}
    reply = play.send(3, "Character_ConfirmationResponse", context=7, accepted=True, **kind)
    prompts = (play.hear(2, "Character_ConfirmationRequest", context=n, text="?", **kind) for n in (7, 8))
    assert [is_prompted_by(reply, one) for one in prompts] == [True, False]


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        (None, "the key is missing"),
        (Answers(ends=("Item_UseDon",)), "no server message"),
        (Answers(ends=("Item_UseDone eror=none",)), "no field 'eror'"),
        (Answers(ends=("Item_UseDone error=bussy",)), "'bussy' is no value"),
        (Answers(ends=("Item_UseDone error=$nothing",)), "no field"),
        (Answers(ends=("Item_UseDone soon",)), "no condition"),
    ],
)
def test_a_wrong_line_is_named(rules, complaint):
    changed = [replace(one, answers=rules) if one.name == "Vendor_Buy" else one for one in SCHEMA.messages]
    with pytest.raises(AcdissectError, match=f"vendors.ksy: -answers of Vendor_Buy: .*{complaint}"):
        check_answers(replace(SCHEMA, messages=tuple(changed)))


def test_describe_shows_them():
    assert "Ended by" in (text := run("describe", "Item_Appraise").stdout)
    assert "Item_SetAppraiseInfo: `object_id=$object_id" in text
    (record,) = json_lines(run("describe", "Item_Appraise", "--json").stdout)
    assert (record["answers"][0]["name"], record["answers"][0]["part"]) == ("Item_SetAppraiseInfo", "ends")


@needs_shared
def test_training_then_an_appraisal():
    found = exchanges(acdissect.open(SHARED / "faults" / "train-then-appraise.pcap").messages())
    assert [len(one.answers) for one in found] == [4, 1]


@needs_shared
def test_retail():
    pairs = list(paired(acdissect.open(RETAIL).messages()))

    def actions_of(name):
        return Counter(found and found.action.label for one, found in pairs if one.label == name)

    uses = {"Inventory_UseEvent": 63, "Inventory_UseWithTargetEvent": 4, "Vendor_Buy": 8, "Vendor_Sell": 1}
    assert actions_of("Item_UseDone") == uses
    assert actions_of("Qualities_PrivateUpdateAttribute") == {"Train_TrainAttribute": 11}
    assert actions_of("Login_PlayerDescription") == {"Login_SendEnterWorld": 1}
    assert actions_of("Communication_TurbineChat") == {None: 5}
    assert actions_of("Combat_HandleEvasionDefenderNotificationEvent") == {None: 7}


@pytest.mark.parametrize("has_landed", [True, False])
def test_an_attack_whose_arrow_has_landed_leaves_the_next_kill_to_the_next(has_landed):
    play, arrow = Dungeon(), 0x80002000

    def shoot(time, target):
        action = play.send(
            time, "Combat_TargetedMissileAttack", object_id=target, height="high", accuracy=0.5
        )
        play.motion(time + 0.01, ME, "aim_level", action)
        return action

    first = shoot(1, RAT)
    play.create(1.02, arrow, "Arrow", first, ["missile"], kind="missile_weapon")
    if has_landed:
        play.hear(1.4, "Item_DeleteObject", object_id=arrow, instance_sequence=0)
    play.hear(2, "Combat_HandleAttackDoneEvent", first, error="action_cancelled")
    second = shoot(3, OTHER_RAT)
    play.kill(3.4, "Rat", second if has_landed else first)
    assert_paired(play)


@pytest.mark.parametrize("request_name", ["Inventory_UseEvent", "Character_TeleToLifestone"])
def test_an_arrival_amid_the_end_of_a_teleport_answers_the_clients_word(request_name):
    def state(*flags):
        numbers = {"instance_sequence": 0, "state_sequence": 0}
        return make("Item_SetState", object_id=ME, state=[*flags, "gravity"], **numbers)

    is_use = request_name == "Inventory_UseEvent"
    lines = (
        make(request_name, **({"object_id": 0x7A9B4001} if is_use else {})),
        make("Effects_PlayerTeleport", teleport_sequence=1),
        make("Character_LoginCompleteNotification"),
        state("hidden"),
        make("Item_UseDone", error="none"),
        state("report_collisions"),
    )
    messages = in_order(*lines, pace=0.02)
    use, arrival = exchanges(messages)
    assert (use.answers, arrival.end) == ([messages[1], *messages[3:5]], messages[5])
