"""What a replay with no pauses still waits for."""

import pytest

from tests.live.network import START
from tests.live.sessions import PLAYER, SAMPLE, hold, messages_of, named, script, simulate, summary

DOOR, CHEST = 0x7A9B4001, 0x7A9B4002
DONE = ("s2c", "Item_UseDone", {"error": "none"})
KEY_PRESS = (
    "c2s",
    "Movement_MoveToState",
    {
        "state": {"flags": [], "actions": []},
        "position": {
            "cell_id": 0xA9B40019,
            "origin": dict.fromkeys("xyz", 1.0),
            "rotation": dict.fromkeys("wxyz", 0.5),
        },
        **{f"{name}_sequence": 0 for name in ("instance", "server_control", "teleport", "force_position")},
        "contact_flags": [],
    },
)


def use(object_id):
    return "c2s", "Inventory_UseEvent", {"object_id": object_id}


def talk(text):
    return "c2s", "Communication_Talk", {"text": text}


def at(*timed):
    messages = script(*(line for _, line in timed))
    for message, (time, _) in zip(messages, timed, strict=True):
        message.time = time
    return messages


def sent_at(run, name):
    return [one.time - START for one in named(run.sent, name)]


def test_the_next_action_waits_for_the_end_of_a_use_and_its_animation():
    run = simulate(at((0, use(DOOR)), (1, DONE), (60, use(CHEST))), setup=hold("Item_UseDone", 6), speed=0)
    first, second = sent_at(run, "Inventory_UseEvent")
    assert 8 <= second - first < 8.5  # ACE is still busy for a while after the UseDone of a meal


def test_a_step_waits_for_the_end_of_a_recall():
    teleport = ("s2c", "Effects_PlayerTeleport", {"teleport_sequence": 1})
    recorded = at((0, ("c2s", "Character_TeleToLifestone")), (1, teleport), (2, KEY_PRESS))
    run = simulate(recorded, setup=hold("Effects_PlayerTeleport", 13), speed=0)
    assert 13 < sent_at(run, "Movement_MoveToState")[0] < 15


@pytest.mark.parametrize(("lasts", "seconds"), [(1, 0.05), (0.01, 0)])
def test_a_key_press_waits_for_the_motion_that_closes_an_animation(lasts, seconds):
    recorded = at((0, use(DOOR)), (lasts, DONE), (30, KEY_PRESS))
    run = simulate(recorded, setup=hold("Item_UseDone", lasts), speed=0)
    pause = sent_at(run, "Movement_MoveToState")[0] - (named(run.got, "Item_UseDone")[0].time - START)
    assert pause == pytest.approx(seconds, abs=0.01)


def test_a_key_press_does_not_cancel_a_use_that_it_did_not_cancel_then():
    recorded = at((0, use(DOOR)), (0.5, KEY_PRESS), (3, DONE))
    run = simulate(recorded, at((0, use(DOOR)), (0.1, DONE)), hold("Item_UseDone", 2), speed=0)
    assert sent_at(run, "Movement_MoveToState")[0] >= named(run.got, "Item_UseDone")[0].time - START


@pytest.mark.parametrize(
    ("then", "is_held"), [(use(DOOR), True), (talk("@create 7"), True), (talk("Good day"), False)]
)
def test_who_has_picked_something_up_gets_the_time_to_stand_up(then, is_held):
    item = {"object_id": 0x80000001, "container_id": PLAYER, "slot": 0}
    recorded = at(
        (0, ("c2s", "Inventory_PutItemInContainer", item)),
        (1, ("s2c", "Item_ServerSaysContainId", item | {"container_kind": "item"})),
        (30, then),
    )
    run = simulate(recorded, setup=hold("Item_ServerSaysContainId", 1), speed=0, allow_commands=True)
    pause = sent_at(run, then[1])[0] - sent_at(run, "Inventory_PutItemInContainer")[0]
    assert 1 + is_held < pause < 1.6 + is_held


@pytest.mark.parametrize(("words", "seconds"), [("@grantxp 5", 0.05), ("Good day", 0)])
def test_a_command_gets_a_tick_to_take_effect(words, seconds):
    run = simulate(at((0, talk(words)), (30, use(DOOR))), speed=0, allow_commands=True)
    pause = sent_at(run, "Inventory_UseEvent")[0] - sent_at(run, "Communication_Talk")[0]
    assert pause == pytest.approx(seconds, abs=0.01)


@pytest.mark.parametrize(("words", "seconds"), [("@ciloot 2", 0.3), ("Good day", 0)])
def test_a_command_keeps_clear_of_the_last_answers_to_a_use(words, seconds):
    run = simulate(at((0, use(DOOR)), (0.01, DONE), (30, talk(words))), speed=0, allow_commands=True)
    pause = sent_at(run, "Communication_Talk")[0] - sent_at(run, "Inventory_UseEvent")[0]
    assert pause == pytest.approx(seconds, abs=0.05)


@pytest.mark.parametrize(("again", "seconds"), [(DOOR, 3), (CHEST, 0)])
def test_a_door_gets_the_time_to_swing(again, seconds):
    run = simulate(at((0, use(DOOR)), (0.1, DONE), (30, use(again))), speed=0)
    first, second = sent_at(run, "Inventory_UseEvent")
    assert second - first == pytest.approx(seconds, abs=0.1)


@pytest.mark.parametrize(("sound", "seconds"), [("trigger_activated", 2.2), ("open", 0.25)])
def test_a_pressure_plate_gets_the_time_to_rise(sound, seconds):
    click = "s2c", "Effects_SoundEvent", {"object_id": PLAYER, "sound": sound, "volume": 1.0}
    run = simulate(at((0, KEY_PRESS), (0.1, click), (30, KEY_PRESS), (30.1, click)), speed=0)
    first, second = sent_at(run, KEY_PRESS[1])
    assert second - first == pytest.approx(seconds, abs=0.1)


def test_a_trade_is_accepted_only_once_the_partner_has_made_the_recorded_offer():
    partner = 0x50000099
    opening = "c2s", "Trade_AddToTrade", {"object_id": CHEST, "slot": 0}
    ours, theirs = (
        ("s2c", "Trade_AddToTrade", {"object_id": one, "side": side, "slot": 0})
        for one, side in ((CHEST, "own"), (DOOR, "partner"))
    )
    accept = (
        "c2s",
        "Trade_AcceptTrade",
        {
            "partner_id": partner,
            "stamp": 0.0,
            "status": 0,
            "initiator_id": PLAYER,
            "accepted": True,
            "partner_accepted": False,
        },
    )
    recorded = at((0, opening), (0.1, ours), (1, theirs), (30, accept))
    for live, seconds in ((recorded, 0), (at((0, opening), (0.1, ours), (30, accept)), 3)):
        run = simulate(recorded, live, speed=0)
        pause = sent_at(run, accept[1])[0] - sent_at(run, opening[1])[0]
        assert pause == pytest.approx(seconds, abs=0.2)


def question(kind, context):
    return (
        "s2c",
        "Character_ConfirmationRequest",
        {"confirmation_type": kind, "context": context, "text": "?"},
    )


def response(kind, context):
    fields = {"confirmation_type": kind, "context": context, "accepted": True}
    return "c2s", "Character_ConfirmationResponse", fields


def test_each_type_of_confirmation_has_its_own_context_and_only_the_latest():
    def dialogue(first):
        questions = (question(kind, first + number) for number, kind in enumerate((4, 4, 1)))
        return script(use(DOOR), DONE, *questions, response(1, first + 2), response(4, first + 1))

    run = simulate(dialogue(1), dialogue(91), speed=0)
    assert [one.fields["context"] for one in named(run.sent, "Character_ConfirmationResponse")] == [93, 92]
    assert summary(run.report) == []


def test_a_recipes_question_is_answered_once_the_player_is_free():
    made = ("s2c", "Communication_TextboxString", {"text": "You make dough.", "text_type": "craft"})
    recorded = at((0, use(DOOR)), (1, question(5, 1)), (1, DONE), (9, response(5, 1)), (9.1, made))
    run = simulate(recorded, speed=0)
    asked = named(run.got, "Character_ConfirmationRequest")[0].time - START
    assert sent_at(run, "Character_ConfirmationResponse") == [pytest.approx(asked + 0.2, abs=0.05)]


@pytest.mark.parametrize(
    ("mode", "pause", "seconds"), [("melee", 30, 2), ("melee", 1, 1), ("missile", 30, 4)]
)
def test_a_change_of_stance_gets_its_time_and_no_more_though_its_motion_is_not_told_apart(
    mode, pause, seconds
):
    stance = ("c2s", "Combat_ChangeCombatMode", {"mode": mode})
    update = ("s2c", "Qualities_PrivateUpdateInt", {"sequence": 0, "key": "combat_mode", "value": 2})
    motions = named(messages_of(SAMPLE), "Movement_SetObjectMovement")
    motion = ("s2c", motions[0].name, motions[0].fields | {"object_id": PLAYER, "is_autonomous": False})
    recorded = at((0, stance), (0.02, update), (0.03, motion), (pause, use(DOOR)))
    run = simulate(recorded, at((0, stance), (0.02, update), (pause, use(DOOR))), speed=0)
    waited = sent_at(run, "Inventory_UseEvent")[0] - sent_at(run, stance[1])[0]
    assert waited == pytest.approx(seconds, abs=0.05)


def test_a_fight_that_the_dice_draw_out_is_fought_to_the_kill():
    attack = ("c2s", "Combat_TargetedMeleeAttack", {"object_id": 0x80000001, "height": "high", "power": 0.5})
    swing = ("s2c", "Combat_HandleAttackDoneEvent", {"error": "none"})
    kill = ("s2c", "Combat_HandleVictimNotificationEventOther", {"text": "Down!"})

    def long_fight(server):
        blows = []

        @server.on("message_in", attack[1])
        def begin(event):
            blows.extend([swing] * 15 + [kill])
            return False

        server.on("timer", every=1)(
            lambda event: server.clients[0].send(*blows.pop(0)[1:]) if blows else None
        )

    run = simulate(at((0, attack), (1, swing), (2, kill), (5, use(CHEST))), setup=long_fight)
    killed_at = named(run.got, kill[1])[0].time - START
    assert killed_at > 15 and sent_at(run, "Inventory_UseEvent") == [pytest.approx(killed_at + 2, abs=0.1)]


@pytest.mark.parametrize(
    ("death", "seconds"),
    [
        (None, 1.2),
        (("s2c", "Combat_HandleVictimNotificationEventSelf", {"text": "Ow."}), 3.6),
        (("c2s", "Character_Suicide"), 3.6),
    ],
)
def test_the_server_gets_its_time_after_a_teleport(death, seconds):
    teleport = ("s2c", "Effects_PlayerTeleport", {"teleport_sequence": 1})
    done = ("c2s", "Character_LoginCompleteNotification")
    creation = ("s2c", "Item_CreateObject", named(messages_of(SAMPLE), "Item_CreateObject")[-1].fields)
    recorded = at(
        (0, KEY_PRESS), *[(1, death)] * bool(death), (2, teleport), (3, creation), (4, done), (60, use(DOOR))
    )
    run = simulate(recorded, speed=0)
    waited = sent_at(run, "Inventory_UseEvent")[0] - sent_at(run, done[1])[-1]
    assert waited == pytest.approx(seconds, abs=0.05)


def enchantment(category):
    numbers = (
        "power_level",
        "start_time",
        "degrade_modifier",
        "degrade_limit",
        "last_degraded_time",
        "stat_key",
    )
    spell = dict.fromkeys((*numbers, "stat_value"), 0) | {"has_spell_set": False, "stat_flags": []}
    spell |= {"spell_id": 32778, "layer": 1, "category": category, "duration": 30.0, "caster_id": DOOR}
    return "s2c", "Magic_UpdateEnchantment", {"enchantment": spell}


@pytest.mark.parametrize(
    ("category", "is_ended", "seconds"),
    [("cooldown", False, 35.2), ("cooldown", True, 3), ("strength_raising", False, 3)],
)
def test_a_use_waits_for_the_end_of_its_items_cooldown(category, is_ended, seconds):
    began = enchantment(category)
    ended = [(2, ("s2c", "Magic_RemoveEnchantment", {"spell_id": 32778, "layer": 1}))] * is_ended
    done = "s2c", "Item_UseDone", {"error": "none"}
    recorded = at(
        (0, use(DOOR)), (0.1, began), (0.1, done), *ended, (60, use(DOOR)), (60.1, began), (60.1, done)
    )
    first, second = sent_at(simulate(recorded, speed=0), "Inventory_UseEvent")
    assert second - first == pytest.approx(seconds, abs=0.2)


@pytest.mark.parametrize(("is_served", "seconds"), [(False, 35.2), (True, 0)])
def test_what_follows_the_end_of_a_spell_waits_for_it(is_served, seconds):
    cast = (
        (0, use(DOOR)),
        (0.1, enchantment("strength_raising")),
        (0.1, ("s2c", "Item_UseDone", {"error": "none"})),
    )
    ended = 30.1, ("s2c", "Magic_RemoveEnchantment", {"spell_id": 32778, "layer": 1})
    talk = 60, ("c2s", "Communication_Talk", {"text": "Hm"})
    run = simulate(at(*cast, ended, talk), at(*cast, *[(0.1, ended[1])] * is_served, talk), speed=0)
    waited = sent_at(run, "Communication_Talk")[0] - sent_at(run, "Inventory_UseEvent")[0]
    assert waited == pytest.approx(seconds, abs=0.3)


def test_but_not_for_the_end_of_the_spell_that_renews_it():
    spell, done = enchantment("strength_raising"), ("s2c", "Item_UseDone", {"error": "none"})
    ended = 30.1, ("s2c", "Magic_RemoveEnchantment", {"spell_id": 32778, "layer": 1})
    talk = 33, ("c2s", "Communication_Talk", {"text": "Hm"})
    casts = (0, use(DOOR)), (0.1, spell), (0.1, done), (29, use(DOOR)), ended, (30.5, spell), (30.5, done)
    run = simulate(at(*casts, talk))
    assert sent_at(run, "Communication_Talk")[0] - sent_at(run, "Inventory_UseEvent")[1] == pytest.approx(
        4, abs=0.3
    )


@pytest.mark.parametrize(("has_it", "seconds"), [(True, 34.2), (False, 0)])
def test_so_does_what_follows_the_end_of_a_spell_that_the_player_entered_with(has_it, seconds):
    plain = named(messages_of(SAMPLE), "Login_PlayerDescription")[0].fields
    spells = {"flags": ["additive"], "additive": [enchantment("run_raising")[2]["enchantment"]]}
    enchanted = plain | {"section_flags": [*plain["section_flags"], "enchantments"], "enchantments": spells}

    def playing(description, *ended):
        entry = 1, ("s2c", "Login_PlayerDescription", description)
        return at((0, KEY_PRESS), entry, *ended, (60, ("c2s", "Communication_Talk", {"text": "Hm"})))

    ended = 30, ("s2c", "Magic_RemoveEnchantment", {"spell_id": 32778, "layer": 1})
    run = simulate(playing(enchanted, ended), playing(enchanted if has_it else plain), speed=0)
    waited = sent_at(run, "Communication_Talk")[0] - sent_at(run, KEY_PRESS[1])[0]
    assert waited == pytest.approx(seconds, abs=0.3)


def test_the_state_in_which_a_teleport_hides_the_player_is_not_its_arrival():
    def state(*flags):
        numbers = {"instance_sequence": 0, "state_sequence": 0}
        return "s2c", "Item_SetState", {"object_id": PLAYER, "state": [*flags, "gravity"], **numbers}

    teleport = ("s2c", "Effects_PlayerTeleport", {"teleport_sequence": 1})
    done = ("c2s", "Character_LoginCompleteNotification")
    recorded = at(
        (0, KEY_PRESS), (2, teleport), (2, state("hidden")), (4, done), (4.1, state()), (60, use(DOOR))
    )
    served = at((0, KEY_PRESS), (2, teleport), (4, done), (4, state("hidden")), (60, use(DOOR)))
    run = simulate(recorded, served, speed=0)
    assert sent_at(run, "Inventory_UseEvent")[0] - sent_at(run, done[1])[-1] > 0.5


GIFT = ("c2s", "Inventory_GiveObjectRequest", {"target_id": DOOR, "object_id": 0x80000001, "amount": 1})
TAKEN = ("s2c", "Item_ServerSaysRemove", {"object_id": 0x80000001})


def refused(error="ai_refuse_item_during_emote"):
    return (
        GIFT,
        ("s2c", "Character_ServerSaysAttemptFailed", {"object_id": 0x80000001, "error": "none"}),
        ("s2c", "Communication_WeenieErrorWithString", {"error": error, "text": "Alcott"}),
    )


@pytest.mark.parametrize(
    ("recorded", "live", "offers"),
    [
        ((GIFT, TAKEN), (*refused(), GIFT, TAKEN), 2),
        ((GIFT, TAKEN), refused() * 6, 4),
        ((GIFT, TAKEN), refused("is_at_full_health"), 1),
        (refused(), refused(), 1),
    ],
)
def test_a_gift_that_only_the_live_npc_was_too_busy_for_is_offered_again(recorded, live, offers):
    run = simulate(script(*recorded, use(CHEST), DONE), script(*live, use(CHEST), DONE))
    times = sent_at(run, "Inventory_GiveObjectRequest")
    assert times == pytest.approx([times[0] + 2 * number for number in range(offers)], abs=0.3)
    assert sent_at(run, "Inventory_UseEvent")[0] > times[-1]


@pytest.mark.parametrize(("blows", "dies", "seconds"), [(8, True, 45), (2, False, 25), (40, False, 90)])
def test_the_players_death_is_waited_for_while_the_attacks_go_on(blows, dies, seconds):
    miss = "s2c", "Combat_HandleEvasionDefenderNotificationEvent", {"attacker_name": "Lich"}
    death = "s2c", "Combat_HandleVictimNotificationEventSelf", {"text": "Down!"}

    def slow_killer(server):
        coming = []

        @server.on("message_in", "Communication_Talk")
        def begin(event):
            coming.extend(one for blow in [miss] * blows + [death] * dies for one in (*[None] * 4, blow))
            return False

        @server.on("timer", every=1)
        def strike(event):
            if coming and (blow := coming.pop(0)):
                server.clients[0].send(*blow[1:])

    run = simulate(at((0, talk("Boo")), (1, miss), (2, death), (5, use(CHEST))), setup=slow_killer)
    pause = sent_at(run, "Inventory_UseEvent")[0] - sent_at(run, "Communication_Talk")[0]
    assert pause == pytest.approx(seconds, abs=1.1)


def said_by(sender_id, text):
    fields = {"text": text, "sender_name": "Pim", "sender_id": sender_id, "text_type": "speech"}
    return "s2c", "Communication_HearSpeech", fields


def clang(object_id):
    return "s2c", "Effects_SoundEvent", {"object_id": object_id, "sound": "wield_object", "volume": 1.0}


@pytest.mark.parametrize(
    ("who", "greets", "takes", "then", "seconds"),
    [
        (0x50000099, True, 3, 30, 6),  # dice may have made it quicker, but not all that it does is shown
        (0x50000099, True, 3, 4.5, 4.5),  # as long as the recorded client took
        (0x50000099, True, None, 30, 6),
        (0x50000099, True, 0, 30, 0),  # as from `serve`
        (0x50000099, False, None, 30, 0),  # nobody else is on this server
        (0x80000099, True, 3, 30, 0),  # a creature
    ],
)
def test_another_player_gets_the_time_that_it_took_and_a_little_more(who, greets, takes, then, seconds):
    def scene(greets, acts):
        greeting = [(0.1, said_by(who, "Hello"))] * greets
        deed = [(5, clang(who))] * acts
        return at((0, talk("Hello")), *greeting, (1, talk("Draw!")), *deed, (1 + then, use(DOOR)))

    setup = hold("Effects_SoundEvent", takes) if takes else None
    run = simulate(scene(True, True), scene(greets, takes is not None), setup, speed=0)
    pause = sent_at(run, "Inventory_UseEvent")[0] - sent_at(run, "Communication_Talk")[1]
    assert pause == pytest.approx(seconds, abs=0.2)


def moved(object_id, stance, command):
    state = {"flags": ["forward_command"], "forward_command": command, "actions": []}
    movement = {"movement_type": "interpreted_state", "flags": [], "stance": stance, "state": state}
    counters = {f"{name}_sequence": 1 for name in ("instance", "movement", "server_control")}
    fields = {"object_id": object_id, **counters, "is_autonomous": False, "movement": movement}
    return "s2c", "Movement_SetObjectMovement", fields


@pytest.mark.parametrize(
    ("stance", "command", "strokes", "calm", "speed", "seconds"),
    [
        ("sword_combat", "slash_low", 10, 6, 0, 25.5),
        ("sword_combat", "slash_low", 10, 6, 1, 25.5),
        ("sword_combat", "slash_low", 1, 6, 1, 9),  # a shorter fight
        ("sword_combat", "slash_low", 100, 6, 1, 90),
        ("sword_combat", "slash_low", 10, 3, 1, 6),  # the recorded client did not wait for the end
        ("non_combat", "wave", 10, 6, 1, 9),
    ],
)
def test_another_players_fight_is_sat_out_as_it_was_recorded(stance, command, strokes, calm, speed, seconds):
    stroke, coming = moved(0x50000099, stance, command), []

    def fighter(server):
        @server.on("message_in", "Communication_Talk")
        def begin(event):
            coming[:] = [None, stroke] * strokes

        @server.on("timer", every=1)
        def strike(event):
            if coming and (one := coming.pop(0)):
                server.clients[0].send(*one[1:])

    start = (0, talk("Hello")), (0.1, said_by(0x50000099, "Hello")), (1, talk("Go"))
    end = (4 + calm, use(DOOR))
    run = simulate(at(*start, (2, stroke), (4, stroke), end), at(*start, end), fighter, speed=speed)
    pause = sent_at(run, "Inventory_UseEvent")[0] - sent_at(run, "Communication_Talk")[1]
    assert pause == pytest.approx(seconds, abs=0.6)


@pytest.mark.parametrize(("sender", "seconds"), [("Pim", 6), ("", 0)])
def test_a_fellows_word_on_the_channel_is_waited_for(sender, seconds):
    word = (
        "s2c",
        "Communication_ChannelBroadcast",
        {"channel": "fellow", "sender_name": sender, "text": "Done"},
    )
    greeting = (0, talk("Hello")), (0.1, said_by(0x50000099, "Hello"))
    recorded = at(*greeting, (1, talk("Go")), (5, word), (30, use(DOOR)))
    run = simulate(recorded, setup=hold(word[1], 4), speed=0)
    pause = sent_at(run, "Inventory_UseEvent")[0] - sent_at(run, "Communication_Talk")[1]
    assert pause == pytest.approx(seconds, abs=0.2)


@pytest.mark.parametrize(("late", "seconds"), [(0.1, 0.1), (4, 4), (60, 9)])
def test_a_move_waits_for_the_game_of_chess_to_start(late, seconds):
    start = "s2c", "Game_StartGame", {"object_id": DOOR, "team": "white"}
    move = "c2s", "Game_Move", {"from_x": 4, "from_y": 1, "to_x": 4, "to_y": 3}
    recorded = at((0, talk("A game?")), (1, start), (2, move))
    run = simulate(recorded, setup=hold("Game_StartGame", late), speed=0)
    waited = sent_at(run, "Game_Move")[0] - sent_at(run, "Communication_Talk")[0]
    assert waited == pytest.approx(seconds, abs=0.3)
