"""Each rule of chance beside a real change, planted in an honest replay on a whole ACE."""

import json

import pytest

from acdissect.conformance.diff import compare
from tests.conformance.diff.planting import (
    APPRAISAL,
    CREATION,
    MOTION,
    SOUND,
    TELL,
    TEXT,
    VITAL,
    ace,
    altered,
    changed,
    entry,
    id_of,
    path_of,
    pick,
    setting,
    spliced,
    swapped,
    verdict,
    without,
)
from tests.conformance.diff.runs import make, on_queue
from tests.support import RETAIL, SHARED, needs_shared, run

pytestmark = needs_shared

GROCER = "Fispur Ansel the Grocer"
INT, INT64 = "Qualities_PrivateUpdateInt", "Qualities_PrivateUpdateInt64"
COMMAND = "movement__state__forward_command"


@pytest.fixture
def same():
    return ace("town-same")


def town(candidate):
    return verdict(ace("town"), candidate)


def about(run, name, who):
    return pick(run, name, object_id=id_of("town-same", who))


@pytest.mark.parametrize(
    ("first", "second"),
    [("town", "town-same"), ("town", "town-same-2"), ("town-same", "town-same-2"), ("fight", "fight-replay")],
)
def test_honest_runs_differ_only_by_chance(first, second):
    for one, other in ((first, second), (second, first)):
        report = compare(ace(one), ace(other))
        assert (report.differences, report.notes, len(report.chance) > 80) == ([], [], True)
        assert not [found for found in report.chance if found.path == "object_id"]


def test_the_planted_changes():
    assert town(ace("town-price")) == [("changed", "Vendor_VendorInfo", "items.weenie.value", 3)]
    assert town(ace("town-chat")) == [("changed", "Communication_HearSpeech", "text_type", 2)]


def test_haste_is_blamed_only_where_there_was_some(same):
    result = run("diff", path_of("town"), path_of("town-speed0"))
    assert result.exit_code == 1
    assert "The haste is at fault, not the server" in result.stdout.splitlines()[0]
    busy = changed(same, pick(same, "Item_UseDone")[2:3], setting("error", "youre_too_busy"))
    assert town(busy) == [("changed", "Item_UseDone", "error", 1)]
    assert compare(ace("town"), busy).notes == []


def test_late_packets_of_retail():
    report = json.loads(run("diff", RETAIL, SHARED / "faults" / "retail-late.pcap", "--json").stdout)
    assert (report["differences"], report["chance"]) == ([], [])


def _with_real_dats(shade):
    def change(fields):
        looks = fields["appearance"]
        for palette in looks["subpalettes"]:
            palette["palette_id"] += shade
        looks["subpalettes"].append({"palette_id": 0x04000500, "offset": 40, "length": 24})
        looks["part_changes"].insert(0, {"part_index": 16, "model_id": 0x01004800 + shade})
        helmet = {"part_index": 16, "old_texture_id": 0x05000001, "new_texture_id": 0x05000002}
        looks["texture_changes"].append(helmet)

    return change


@pytest.mark.parametrize(
    "path",
    [
        "physics.setup_id",
        "appearance.palette_id",
        "appearance.subpalettes.3.palette_id",
        "appearance.part_changes.1.model_id",
        "appearance.texture_changes.3.new_texture_id",
    ],
)
def test_a_face_and_hair_but_no_model_or_clothing(same, path):
    old = ace("town")
    old = changed(old, pick(old, CREATION, weenie__name="Alcott"), _with_real_dats(0))
    new = changed(same, about(same, CREATION, "Alcott"), _with_real_dats(5))
    new = changed(new, about(new, CREATION, "Alcott"), setting(path, lambda number: number + 1))
    plain = ".".join(step for step in path.split(".") if not step.isdigit())
    assert verdict(old, new) == [("changed", CREATION, plain, 1)]


def test_a_players_face_is_no_roll(same):
    change = setting("appearance.texture_changes.1.new_texture_id", 0x05000777)
    assert town(changed(same, about(same, CREATION, "Aldric Wick"), change)) == [
        ("changed", CREATION, "appearance.texture_changes.new_texture_id", 1)
    ]


@pytest.mark.parametrize(
    ("who", "change", "path"),
    [
        ("Alcott", entry("string_properties", "template", "Greeter"), "string_properties.template"),
        ("Alcott", entry("int_properties", "level", 6), "int_properties.level"),
        ("Alcott", setting("creature.health", 40), "creature.health"),
        ("Life Stone", setting("success", False), "success"),
        ("Aldric Wick", setting("success", False), "success"),
        ("Aldric Wick", setting("creature.strength", 7), "creature.strength"),
        ("Aldric Wick", setting("creature.stamina", 7), "creature.stamina"),
    ],
)
def test_an_appraisals_roll_but_not_its_content(same, who, change, path):
    assert town(changed(same, about(same, APPRAISAL, who), change)) == [("changed", APPRAISAL, path, 1)]


def test_a_failed_appraisal_that_tells_all(same):
    lying = changed(same, about(same, APPRAISAL, "Alcott"), setting("success", False))
    assert ("changed", APPRAISAL, "creature.strength", 1) in town(lying)


def test_idle_motions_but_no_other(same):
    (nod, *_) = pick(same, MOTION, object_id=id_of("town-same", "Town Crier"), **{COMMAND: "nod"})
    assert town(changed(same, [nod], setting("movement.state.forward_command", "dead"))) == [
        ("extra", MOTION, None, 1)
    ]
    assert town([on_queue(one, 9) if one is nod else one for one in same]) == [("extra", MOTION, None, 1)]
    turn = pick(about(same, MOTION, "Alcott"), MOTION, movement__movement_type="turn_to_object")
    assert town(without(same, turn)) == [("missing", MOTION, None, 1)]
    assert town(without(same, pick(same, MOTION, **{COMMAND: "on"}))) == [("missing", MOTION, None, 1)]


def test_an_idle_motion_keeps_its_speed(same):
    def faster(fields):
        state = fields["movement"]["state"]
        state["flags"], state["forward_speed"] = [*state["flags"], "forward_speed"], 2.0

    twitch = pick(ace("town"), MOTION, **{COMMAND: "twitch1"})[0]
    ours = altered(twitch, setting("object_id", id_of("town-same", "Buckminster")), faster)
    assert town(spliced(same, pick(same, "Fellowship_Create")[0], (1.0, ours))) == [
        ("changed", MOTION, "movement.state.forward_speed", 1)
    ]


@pytest.mark.parametrize(("line", "delay"), [(1, 0.05), (-1, 1.5)])
def test_a_gesture_in_a_dialogue_is_scripted(line, delay):
    def with_gesture(name, command):
        talk = ace(name)
        gesture = altered(
            pick(talk, MOTION, **{COMMAND: "on"})[0],
            setting("object_id", id_of(name, "Alcott")),
            setting("movement.state.forward_command", command),
        )
        return spliced(talk, pick(talk, TELL, sender_name="Alcott")[line], (delay, gesture))

    assert verdict(with_gesture("town", "bow_deep"), with_gesture("town-same", "wave")) == [
        ("changed", MOTION, "movement.state.forward_command", 1)
    ]


def test_creatures_that_never_stir(same):
    twitch = pick(ace("town"), MOTION, **{COMMAND: "twitch1"})[0]
    lively = spliced(ace("town"), twitch, *((3.0 * n, twitch) for n in range(1, 7)))
    creatures = {one.fields["object_id"] for one in pick(same, CREATION, weenie__item_type=["creature"])}
    creatures.remove(id_of("town-same", "Aldric Wick"))
    motions = pick(same, MOTION, movement__movement_type="interpreted_state")
    still = without(same, [one for one in motions if one.fields["object_id"] in creatures])
    assert verdict(lively, still) == [("missing", MOTION, None, 1)]


def test_a_vendors_remarks_but_no_dialogue(same):
    line = pick(same, TELL, sender_name="Alcott")[1:2]
    assert town(changed(same, line, setting("text", "Go away."))) == [("changed", TELL, "text", 1)]
    assert town(without(same, line)) == [("missing", TELL, None, 1)]
    remark = pick(same, TELL, sender_name=GROCER)[:1]
    assert town(changed(same, remark, setting("text", "Fine weather."))) == []
    edited = setting("text", "You drive a soft bargain, my friend.")
    assert town(changed(same, remark, edited)) == [("changed", TELL, "text", 1)]


def test_a_town_crier_draws_his_lines(same):
    def crier(name, text):
        talk = ace(name)
        who = setting("sender_id", id_of(name, "Town Crier")), setting("sender_name", "Town Crier")
        return changed(talk, pick(talk, TELL, sender_name="Alcott")[:1], *who, setting("text", text))

    assert verdict(crier("town", "The Queen seeks help."), crier("town-same", "Buy a bottle!")) == []


@pytest.mark.parametrize(
    ("who", "east", "north"),
    [
        ("Alcott", 1.234567, 2.345678),
        ("Town Crier", 30.1234, 9.8765),
        ("Town Crier", 3.0, 0.0),
        (GROCER, 2.2, 1.1),
    ],
)
def test_a_scattered_spawn_but_no_move(who, east, north):
    old = ace("town")
    moves = [
        setting(f"physics.position.origin.{axis}", way.__add__) for axis, way in (("x", east), ("y", north))
    ]
    ((kind, name, path, count),) = verdict(old, changed(old, pick(old, CREATION, weenie__name=who), *moves))
    assert (kind, name, path.startswith("physics.position"), count) == ("changed", CREATION, True, 1)


def test_an_npc_that_is_gone(same):
    crier = id_of("town-same", "Town Crier")
    gone = town([one for one in same if one.fields.get("object_id") != crier])
    assert [one[:2] for one in gone] == [("missing", "Effects_PlayScriptType"), ("missing", CREATION)]


def test_regeneration_but_no_other_change_of_a_vital(same):
    stamina = pick(same, VITAL, key="stamina")
    halved, refilled = stamina[0], stamina[-1]
    assert (halved.fields["value"], refilled.fields["value"]) == (30, 60)
    assert town(changed(same, [refilled], setting("value", 45))) == [("changed", VITAL, "value", 1)]
    assert town(without(same, [refilled])) == [("missing", VITAL, None, 1)]
    assert town(changed(same, stamina[:-1], setting("value", (-10).__add__))) == [
        ("changed", VITAL, "value", 1)
    ]
    assert town(without(same, stamina[1:-1])) == [("missing", VITAL, None, 1)]
    doubled = changed(changed(same, stamina[1:2], setting("value", 36)), stamina[2:3], setting("value", 42))
    (faster,) = compare(ace("town"), doubled).differences
    assert faster.note.startswith("a tick restores 3 in the reference")


@pytest.mark.parametrize(
    ("name", "key"), [(INT, "coin_value"), (INT, "encumbrance_val"), (INT64, "total_experience")]
)
def test_no_dice_decide_a_total_in_town(same, name, key):
    wrong = changed(same, pick(same, name, key=key)[:1], setting("value", (1).__add__))
    assert town(wrong) == [("changed", name, "value", 1)]


def test_the_end_of_a_use_may_slip_a_tick_but_replies_keep_their_order(same):
    skill = pick(same, "Qualities_PrivateUpdateSkill", key="run")[0]
    lines = pick(same, TELL, sender_name="Alcott")
    sale_done = pick(same, "Item_UseDone")[-1]
    for first, second in (
        (skill, pick(same, TEXT, text="Your base Run skill is now 36!")[0]),
        pick(same, APPRAISAL)[:2],
        lines[:2],
        (pick(same, "Vendor_VendorInfo")[-1], sale_done),
    ):
        assert [(one[0], one[3]) for one in town(swapped(same, first, second))] == [("order", 1)]


def test_a_timer_may_fall_on_either_side_of_the_next_action():
    def with_talk(name, delay):
        talk = ace(name)
        echo = pick(talk, "Communication_HearSpeech")[0]
        last = pick(talk, TELL, sender_name="Alcott")[-1]
        return spliced(talk, last, (delay, pick(talk, "Communication_Talk")[0]), (delay + 0.005, echo))

    report = compare(with_talk("town", -0.4), with_talk("town-same-2", 0.4))
    assert (report.differences, [one.chance for one in report.chance if one.kind == "order"]) == (
        [],
        ["timing"],
    )


def test_a_sound_that_is_missing_or_comes_from_another(same):
    sound = pick(same, SOUND, sound="eat1")
    assert town(without(same, sound)) == [("missing", SOUND, None, 1)]
    others = changed(same, sound, setting("object_id", id_of("town-same", GROCER)))
    assert sorted(town(others)) == [("extra", SOUND, None, 1), ("missing", SOUND, None, 1)]


def test_what_runs_out_at_a_heartbeat():
    def with_expiry(name, delay, spell_id=2):
        talk = ace(name)
        expiry = make("Magic_RemoveEnchantment", spell_id=spell_id, layer=1)
        return spliced(talk, pick(talk, "Train_TrainAttribute")[0], (delay, expiry))

    assert verdict(with_expiry("town", -2), with_expiry("town-same", 2)) == []
    assert verdict(with_expiry("town", -2), ace("town-same")) == [
        ("missing", "Magic_RemoveEnchantment", None, 1)
    ]


def test_a_vendor_turns_to_the_player_at_each_deal(same):
    turns = pick(same, MOTION, object_id=id_of("town-same", GROCER), movement__movement_type="turn_to_object")
    assert [town(without(same, [one])) for one in turns] == [[("missing", MOTION, None, 1)]] * 4


def test_a_motion_with_actions_is_no_repeat():
    talk = ace("town")
    rest, leave = pick(talk, MOTION, object_id=id_of("town", "Aldric Wick"), **{COMMAND: "ready"})[-2:]
    assert leave.fields["movement"]["state"]["actions"]
    assert town(spliced(talk, rest, (0.5, rest))) == []
    assert town(spliced(talk, leave, (0.5, leave))) == [("extra", MOTION, None, 1)]


def _own_colours(fields):
    for palette in fields["appearance"]["subpalettes"]:
        palette["palette_id"] += 9


@pytest.mark.parametrize(
    ("path", "differs"),
    [
        ("texture_changes.1.new_texture_id", True),
        ("subpalettes.0.palette_id", True),
        ("part_changes.0.model_id", False),
    ],
)
def test_a_fixed_face_has_only_its_hair_style_rolled(path, differs):
    old = ace("town")
    old = changed(old, pick(old, CREATION, weenie__name="Alcott"), _with_real_dats(0), _own_colours)
    new = changed(old, pick(old, CREATION, weenie__name="Alcott"), setting(f"appearance.{path}", (1).__add__))
    assert [one[:2] for one in verdict(old, new)] == [("changed", CREATION)] * differs


def test_two_rolls_may_share_a_nose_and_mouth_where_all_have_one_colouring():
    old = ace("town")
    eyes = setting("appearance.texture_changes.0.new_texture_id", (1).__add__)
    assert town(changed(old, pick(old, CREATION, weenie__name="Alcott"), eyes)) == []


def test_a_remark_is_a_plain_tell_to_a_customer(same):
    remark = pick(same, TELL, sender_name=GROCER)[0]
    assert town(changed(same, [remark], setting("text", "Fine weather."), setting("text_type", "emote")))
    unasked = spliced(same, pick(same, "Character_LoginCompleteNotification")[0], (1.0, remark))
    assert town(unasked) == [("extra", TELL, None, 1)]
    line = pick(ace("town"), TELL, sender_name=GROCER)[0].fields["text"]
    aloud = altered(
        pick(same, "Communication_HearSpeech")[0],
        setting("sender_id", remark.fields["sender_id"]),
        setting("sender_name", GROCER),
        setting("text", line),
    )
    assert ("extra", "Communication_HearSpeech", None, 1) in town(spliced(same, remark, (0.001, aloud)))


@pytest.mark.parametrize(
    ("ending", "found"),
    [
        ("What do you want?", []),
        ("Make it quick.", []),
        ("What do you need? Begone.", [("changed", TELL, "text", 1)]),
        ("What do you nede?", [("changed", TELL, "text", 1)]),
    ],
)
def test_two_remarks_may_share_a_long_opening(same, ending, found):
    def greeting(run, ending):
        opening = "I am minding the shop while my brother helps the captains to organize the militia. "
        return changed(run, pick(run, TELL, sender_name=GROCER)[:1], setting("text", opening + ending))

    assert verdict(greeting(ace("town"), "What do you need?"), greeting(same, ending)) == found


def test_an_idle_line_may_be_another_but_not_an_edited_one():
    def muttering(name, text):
        talk = ace(name)
        who = setting("sender_id", id_of(name, "Buckminster")), setting("sender_name", "Buckminster")
        line = altered(pick(talk, "Communication_HearSpeech")[0], *who, setting("text", text))
        return spliced(talk, pick(talk, "Fellowship_Create")[0], (1.0, line))

    old = muttering("town", "The roads are not safe these days.")
    assert verdict(old, muttering("town-same", "Lovely weather!")) == []
    assert verdict(old, muttering("town-same", "The roads are not safe these nights.")) == [
        ("changed", "Communication_HearSpeech", "text", 1)
    ]


def test_a_portal_that_is_touched_before_its_use():
    old = ace("town")
    teleport = pick(old, "Effects_PlayerTeleport")[0]
    arrival = next(
        one for one in pick(old, "Character_LoginCompleteNotification") if one.time > teleport.time
    )
    use = [one for one in pick(old, "Inventory_UseEvent") if one.time < teleport.time][-1]
    early = spliced(without(old, [teleport, arrival]), use, (-0.02, teleport), (-0.01, arrival))
    assert verdict(old, early, side="client") == []
    late = spliced(old, arrival, (0.5, talk := pick(old, "Communication_Talk")[0]))
    assert [one[0] for one in verdict(late, spliced(old, arrival, (-0.01, talk)), side="client")] == ["order"]


@pytest.mark.parametrize(("who", "kinds"), [("Bert", []), ("Bertha", ["order"])])
def test_news_of_another_player_keeps_that_players_pace(who, kinds):
    run = ace("town")
    own = pick(run, CREATION, object_id=0x50000001)[0]
    bert = altered(own, setting("object_id", 0x50000099), setting("weenie.name", "Bert"))
    run = spliced(run, own, (0.0, bert))
    ours, theirs = (
        make(TEXT, text=f"{name} is looking for a fight!", text_type="broadcast")
        for name in ("Aldric Wick", who)
    )
    start = pick(run, "Communication_Talk")[0]
    old, new = (
        spliced(run, start, (0.2, ours), (0.4, theirs)),
        spliced(run, start, (0.19, theirs), (0.2, ours)),
    )
    assert [one[0] for one in verdict(old, new)] == kinds


def teleport_of(run):
    return pick(run, "Effects_PlayerTeleport")[0]


def at_portal(*answers, metres=0.0):
    """The town run, with a use of the portal right after the step that touches it."""
    run = ace("town")
    step = [one for one in pick(run, "Movement_AutonomousPosition") if one.time < teleport_of(run).time][-1]
    spot = step.fields["position"]["origin"]
    portal = min(
        (one for one in pick(run, CREATION) if "portal" in one.fields["weenie"]["behavior"]),
        key=lambda one: sum(abs(one.fields["physics"]["position"]["origin"][x] - spot[x]) for x in "xyz"),
    )
    portal_id = portal.fields["object_id"]
    run = changed(run, [portal], setting("physics.position.origin.y", lambda y: y + metres))
    use = make("Inventory_UseEvent", object_id=portal_id)
    return spliced(run, step, (0.001, use), *((0.02, one(portal_id)) for one in answers))


def turn(target):
    own = pick(ace("town"), MOTION, object_id=0x50000001, movement__movement_type="turn_to_object")[0]
    return altered(own, setting("movement.target_id", target))


def error(name):
    return lambda _: make("Communication_WeenieError", error=name)


@pytest.mark.parametrize("answer", [turn, error("you_have_been_teleported_too_recently")])
def test_the_use_of_a_portal_races_the_step_that_touches_it(answer):
    assert verdict(at_portal(), at_portal(answer)) == verdict(at_portal(answer), at_portal()) == []
    assert [one[0] for one in verdict(at_portal(metres=3), at_portal(answer, metres=3))] == ["extra"]


@pytest.mark.parametrize("answer", [lambda _: turn(id_of("town", GROCER)), error("youre_too_busy")])
def test_what_else_answers_a_touched_portal_counts(answer):
    assert [one[0] for one in verdict(at_portal(), at_portal(answer))] == ["extra"]


def test_the_word_of_a_second_teleport_does_not_stand_in_for_the_first():
    run = at_portal()
    teleport, word = teleport_of(run), pick(run, "Communication_WeenieError", error="i_teleported")[0]
    ends = [make("Item_UseDone", error="none")]
    once = spliced(run, teleport, *((0.0, one) for one in ends))
    twice = spliced(run, teleport, *((0.0, one) for one in (*ends, word, word, teleport)))
    twice = without(twice, pick(twice, word.name, error="i_teleported")[:1])
    assert verdict(once, twice) == verdict(twice, once) == []


def test_touch_and_use_may_both_teleport():
    def twice(metres, *, with_word=True):
        run = at_portal(metres=metres)
        teleport, word = teleport_of(run), pick(run, "Communication_WeenieError", error="i_teleported")[0]
        again = spliced(run, teleport, (0.0, teleport), *[(0.0, word)] * with_word)
        return sorted(one[:2] for one in verdict(run, again))

    assert twice(0) == []
    assert twice(0, with_word=False) == [("extra", "Effects_PlayerTeleport")]
    assert twice(8) == [("extra", "Communication_WeenieError"), ("extra", "Effects_PlayerTeleport")]


def test_a_second_teleport_needs_no_arrival_of_its_own():
    run = at_portal()
    teleport, word = teleport_of(run), pick(run, "Communication_WeenieError", error="i_teleported")[0]
    arrival = pick(run, "Character_LoginCompleteNotification")[-1]
    twice = spliced(run, teleport, (0.0, teleport), (0.0, word))

    def onwards(run, *news):
        """Through the same portal once more."""
        last = pick(run, arrival.name)[-1]
        use = pick(run, "Inventory_UseEvent")[-1]
        step = [one for one in pick(run, "Movement_AutonomousPosition") if one.time < use.time][-1]
        return spliced(run, last, (0.5, step), (0.51, use), *((0.6, one) for one in news), (0.9, arrival))

    assert verdict(onwards(twice, teleport, word), onwards(run, teleport, word, teleport, word)) == []


def test_a_teleport_races_the_echo_of_a_step_but_no_gesture():
    run = ace("town")
    state = next(one for one in pick(run, "Item_SetState") if one.time >= teleport_of(run).time)
    own = pick(run, MOTION, object_id=0x50000001)
    echo, log_out = next(one for one in own if one.fields["is_autonomous"]), own[-1]

    def orders(motion, state):
        before = spliced(run, state, (0.001, motion))
        (first, second) = (one for one in before if one.time == state.time + 0.001 or one.data == state.data)
        return [one[0] for one in verdict(before, swapped(before, first, second))]

    assert (orders(echo, state), orders(log_out, state)) == ([], ["order"])
    assert orders(echo, pick(run, "Item_SetState", object_id=0x50000001)[0]) == ["order"]


@pytest.mark.parametrize(("delay", "kinds"), [(0.5, []), (3.2, ["extra"])])
def test_a_teleport_may_show_some_flashes_of_creation(delay, kinds):
    run = ace("town")
    flash = make("Effects_PlayScriptType", object_id=0x7000701E, script="create", intensity=1.0)
    assert [one[0] for one in verdict(run, spliced(run, teleport_of(run), (delay, flash)))] == kinds


def test_an_object_may_be_falling_when_its_landblock_has_just_loaded():
    run = ace("town")
    run = changed(run, pick(run, CREATION, weenie__name="Idol"), setting("physics.state", ["gravity"]))

    def paths(name, *changes):
        return [
            one[2] for one in verdict(run, changed(run, pick(run, CREATION, weenie__name=name), *changes))
        ]

    falling = (
        setting("physics.flags", lambda flags: [*flags, "velocity"]),
        setting("physics.velocity", {"x": 0.0, "y": 0.0, "z": -2.0}),
    )
    higher, aside = (setting(f"physics.position.origin.{axis}", lambda one: one + 2) for axis in "zx")
    assert paths("Idol", *falling, higher) == []
    assert paths("Idol", higher) == ["physics.position.origin.z"]
    assert "physics.position.origin.x" in paths("Idol", *falling, aside)
    assert paths("Statue", *falling) == paths(GROCER, *falling) == ["physics.velocity"]
    freely = (
        setting("physics.flags", lambda flags: [*flags, "acceleration"]),
        setting("physics.acceleration", {"x": 0.0, "y": 0.0, "z": -9.8}),
    )
    assert paths(GROCER, *falling, *freely) == []


@pytest.mark.parametrize(("y", "paths"), [(0.5, []), (24.0, ["physics.position.origin.x"])])
def test_a_monster_that_is_scattered_along_the_edge_of_its_landblock(y, paths):
    def rabbit_at(x):
        run = ace("town")
        rabbit = altered(
            pick(ace("fight"), CREATION, weenie__name="Drudge Skulker")[0],
            setting("object_id", 0x80009999),
            setting("physics.position.origin", {"x": x, "y": y, "z": 94.0}),
        )
        return spliced(run, pick(run, "Character_LoginCompleteNotification")[0], (0.01, rabbit))

    assert [one[2] for one in verdict(rabbit_at(10.898968), rabbit_at(0.5))] == paths


def test_a_baseline_of_one_run_holds_for_the_next(tmp_path):
    (baseline := tmp_path / "known.json").write_text(
        run("diff", path_of("town-price"), path_of("town-same"), "--json").stdout
    )
    for name, status in (("town-same-2", 0), ("town", 0), ("town-chat", 1)):
        assert run("diff", path_of("town-price"), path_of(name), "--baseline", baseline).exit_code == status
