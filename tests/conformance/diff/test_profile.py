import json
import pickle
from functools import cache
from itertools import permutations

import pytest

from acdissect.capture import write_capture
from acdissect.conformance.diff import Options
from acdissect.conformance.diff.habits import Habits
from acdissect.conformance.diff.profile import compare_habits
from acdissect.messages.catalogue import find_types
from captures.story import TOBIN, WREN, Story
from tests.conformance.diff.runs import from_hex, in_order, make, on_queue, read, write
from tests.conformance.diff.test_allowances import appraise, heartbeat, move, talk
from tests.support import CAPTURES, RETAIL, SHARED, needs_shared, run


def habits_in(messages, after=None):
    habits = Habits(after and find_types([after]).types)
    habits.add_capture(messages)
    return habits


def profile_of(reference, candidate, after=None):
    return compare_habits(habits_in(reference, after), habits_in(candidate, after), Options())


def judged(reference, candidate, after=None):
    """What counts, and what does not."""
    profile = profile_of(reference, candidate, after)
    return tuple([(one.kind, one.candidate) for one in some] for some in (profile.differences, profile.thin))


def write_story(path):
    write_capture(path, Story(WREN).tell())
    return path


def mode(name):
    return make("Combat_ChangeCombatMode", mode=name)


def test_which_known_messages_came_up_is_content():
    usual = [appraise(1)] * 300
    assert judged(usual, [talk("a")] * 100) == ([], [("unseen", "Communication_Talk")])
    assert judged(usual, [*usual, from_hex("34120000")]) == ([("unseen", "Unknown_0x1234")], [])


def test_what_a_player_chose_is_content():
    assert judged([mode("melee")] * 400, [mode("magic")] * 400) == ([], [("unseen", "magic")])


def test_a_default_written_out_is_said_to_be_one():
    plain, wordy = move(), move({"flags": ["stance"], "stance": "non_combat"})
    (found,) = profile_of([plain] * 20, [wordy] * 3).differences
    assert found.text.startswith("writes state.stance = non_combat in 3 of 3. That is the default")
    assert judged([wordy] * 20, [plain] * 5)[0] == [("default", "left out")]
    assert judged([plain] * 20, [move({"flags": ["stance"], "stance": "magic"})] * 3)[0] == []


def test_a_speed_that_the_reference_never_sets():
    faster = move({"flags": ["forward_speed"], "forward_speed": 2.0})
    assert judged([move()] * 20, [faster] * 5)[0] == [("default", "other")]
    assert judged([move()] * 20, [faster] * 4)[0] == []


def changed(message, **fields):
    return make(message.name, **message.fields | fields)


def test_a_flag_that_is_nearly_always_set():
    landed, flying = (changed(move(), contact_flags=flags) for flags in (["on_ground"], []))
    assert judged([landed] * 19 + [flying], [flying] * 40)[0] == [("flag", None)]
    assert judged([landed] * 19 + [flying], [flying] * 40 + [landed])[0] == []
    assert judged([landed, flying] * 10, [flying] * 40)[0] == []


def attacks(*powers):
    return [make("Combat_TargetedMeleeAttack", object_id=1, height="low", power=power) for power in powers]


def test_another_scale_counts_and_another_choice_does_not():
    assert judged(attacks(0.25, 0.5), attacks(25, 50))[0] == [("range", [25, 50])]
    assert judged(attacks(0.01, 0.02), attacks(1, 1, 1))[0] == []
    assert judged(attacks(1, 1), attacks(*[0.01] * 30))[0] == []


def test_movement_keys_are_sent_when_they_change_and_with_a_heartbeat():
    keys = [move(), move({"flags": ["turn_command"], "turn_command": "turn_right"})]
    usual = [*keys * 15, heartbeat()]
    assert judged(usual, [*keys[:1] * 30, heartbeat()])[0] == [("cadence", "repeats")]
    assert judged(usual, keys * 15)[0] == [("never_sent", None)]


def test_an_action_that_is_never_ended():
    use, done = make("Inventory_UseEvent", object_id=1), make("Item_UseDone", error=0)
    popup = make("Communication_PopUpString", text="a")
    reference = in_order(*[use, done] * 8, pace=1.0)
    assert judged(reference, in_order(*[use, popup] * 8, pace=1.0))[0] == [("answer", None)]
    assert judged(reference, in_order(*[use] * 8, pace=1.0))[0] == []  # the capture lacks the server


@cache
def retail_parts():
    whole = read(RETAIL)
    return [whole[len(whole) * n // 4 : len(whole) * (n + 1) // 4] for n in range(4)]


@needs_shared
@pytest.mark.parametrize("server", ["retail", "ace"])
def test_honest_play_on_one_server_has_no_difference(server):
    names = ("town", "fight", "restore")
    plays = (
        retail_parts()
        if server == "retail"
        else [read(SHARED / "full-ace" / f"{one}.pcapng") for one in names]
    )
    for pair in permutations(map(habits_in, plays), 2):
        assert compare_habits(*pair, Options()).differences == []


def test_habits_that_were_read_apart_add_up(tmp_path):
    plays = [read(write_story(tmp_path / "a.pcap")), in_order(*[heartbeat()] * 9, pace=1.0)]
    together, merged = Habits(), Habits()
    for play in plays:
        together.add_capture(play)
        merged.merge(pickle.loads(pickle.dumps(habits_in(play))))
    assert together.aspects
    assert vars(merged) == vars(together)


def test_what_is_not_counted_is_listed_only_when_asked(tmp_path):
    files = [write(tmp_path / f"{name}.pcap", in_order(mode(name))) for name in ("melee", "magic")]
    brief, full = (run("diff", *files, "--profile", *more).stdout for more in ((), ("--all",)))
    assert "1 finding of content or with too little evidence (--all lists them)" in brief
    assert ("mode magic" in brief, "mode magic" in full) == (False, True)


def test_one_sample_is_enough_where_the_schema_agrees():
    right = mode("melee")
    assert judged([right], [mode(3)])[0] == [("unseen", 3)]
    assert judged([right], [on_queue(right, 9)])[0] == [("queue", 9)]
    assert judged([right], [right.with_data(right.data + bytes(4))])[0] == [("malformed", 20)]


def test_cadence():
    retail = in_order(*[heartbeat()] * 40, pace=1.0)
    assert judged(retail, in_order(*[heartbeat()] * 40, pace=0.2)) == ([("cadence", 0.2)], [])
    assert judged(retail, in_order(*[heartbeat()] * 4, pace=0.2)) == ([], [("cadence", 0.2)])
    assert judged(retail, in_order(*[heartbeat()] * 40, pace=1.3)) == ([], [])


def test_a_caster_that_stands_and_turns_has_no_slow_heartbeat():
    steps = [heartbeat(x=float(step)) for step in range(40)]
    turns = [heartbeat(w=0.6, z=0.8), heartbeat()] * 20
    assert judged(in_order(*steps, pace=1.0), in_order(*turns, pace=3.0)) == ([], [])
    assert judged(in_order(*steps, pace=1.0), in_order(*steps, pace=3.0)) == ([("cadence", 3.0)], [])


def test_what_a_folder_always_sends_in_a_phase(tmp_path):
    folder, candidate = tmp_path / "reference", tmp_path / "candidate.pcap"
    folder.mkdir()
    write_capture(candidate, Story(TOBIN, ("no_dat_answer",)).tell())

    def never_sent(key):
        report = json.loads(run("diff", folder, candidate, "--profile", "--side", "client", "--json").stdout)
        return {one["name"]: one["reference_samples"] for one in report[key] if one["kind"] == "never_sent"}

    write_capture(folder / "0.pcap", Story(WREN).tell())
    assert never_sent("differences") == {}
    assert never_sent("thin")["DDD_InterrogationResponseMessage"] == 1
    write_capture(folder / "1.pcap", Story(WREN).tell())
    assert never_sent("differences") == {"DDD_InterrogationResponseMessage": 2}
    write_capture(folder / "2.pcap", Story(WREN).tell())
    assert never_sent("differences") == {"DDD_InterrogationResponseMessage": 3, "DDD_OnEndDDD": 3}


def test_coming_back_from_the_world_is_no_login(tmp_path):
    whole = read(write_story(tmp_path / "whole.pcap"))
    first_action = next(n for n, one in enumerate(whole) if one.direction == "c2s" and one.sub_opcode)
    second_visit = [*whole[first_action:], make("Login_SendEnterWorldRequest")]
    assert [one for one in judged(whole, second_visit)[1] if one[0] == "never_sent"] == []


def test_answers_side_by_side(tmp_path):
    use, done = make("Inventory_UseEvent", object_id=1), make("Item_UseDone", error=0)
    popup = make("Communication_PopUpString", text="a")
    reference, candidate = in_order(*[use, done, popup] * 6), in_order(*[use, popup] * 5)
    assert judged(reference, candidate[:4], "UseEvent") == ([], [("answer", None)])
    files = write(tmp_path / "a.pcap", reference), write(tmp_path / "b.pcap", candidate)
    result = run("diff", *files, "--after", "UseEvent")
    rows = [line.split() for line in result.stdout.splitlines()]
    assert result.exit_code == 1
    assert ["Item_UseDone", "6", "100%", "0", "0%"] in rows
    assert ["Communication_PopUpString", "6", "100%", "5", "100%"] in rows
    assert "a client sends" in run("diff", *files, "--after", "Item_UseDone").stderr


def test_a_bystanders_motion_and_an_echo_are_no_answers():
    use, moves = make("Inventory_UseEvent", object_id=0x80000001), {}
    for object_id in (0x80000001, 0x80000002):
        data = bytes.fromhex("4cf70000") + object_id.to_bytes(4, "little") + bytes(8)
        moves[object_id] = from_hex(data.hex() + "00003d0000000000", "s2c", 10)
    quiet = in_order(*[use] * 5)
    assert judged(in_order(*[use, moves[0x80000001]] * 5), quiet, "UseEvent") == ([("answer", None)], [])
    assert judged(in_order(*[use, moves[0x80000002]] * 5), quiet, "UseEvent") == ([], [])
    echo = from_hex("4cf70000 01000050 00000000 00000100 00003d00 00000000", "s2c", 10)
    assert judged(in_order(*[use, echo] * 5), quiet, "UseEvent") == ([], [])


@needs_shared
def test_what_is_ignored_has_not_gone_from_the_baseline(tmp_path):
    reference, honest, faulty = (
        CAPTURES / "pairs" / f"{name}.pcapng" for name in ("reference", "honest", "faulty")
    )
    (known := tmp_path / "known.json").write_text(
        run("diff", reference, faulty, "--profile", "--json").stdout
    )

    def counts(candidate, *more):
        result = run("diff", reference, candidate, "--profile", "--json", "--baseline", known, *more)
        report = json.loads(result.stdout)
        return len(report["known"]), report["ignored"], report["fixed"]

    assert counts(faulty, "--ignore", "queue") == (3, 2, 0)
    assert counts(honest) == (0, 0, 5)


@needs_shared
def test_damage_is_stated_in_every_form(tmp_path):
    clean, cut = CAPTURES / "ace" / "clean.pcapng", CAPTURES / "damaged" / "cut-mid-record.pcap"
    (folder := tmp_path / "many").mkdir()
    for number in range(7):
        (folder / f"{number}.pcap").write_bytes(cut.read_bytes())
    text = run("diff", clean, folder, "--profile", "--junit", tmp_path / "out.xml").stdout
    for form in (text, (tmp_path / "out.xml").read_text()):
        assert "capture is damaged" in form and "4.pcap: damaged at frame 41" in form
        assert "5.pcap" not in form and "and 2 more captures" in form
    report = json.loads(run("diff", cut, clean, "--profile", "--json").stdout)
    assert [len(report[side]["damage"]) for side in ("reference", "candidate")] == [1, 0]
    assert "damaged" not in run("diff", clean, clean, "--profile").stdout
