import json

from acdissect.capture import write_capture
from acdissect.conformance.diff import Options
from acdissect.conformance.diff.habits import Habits
from acdissect.conformance.diff.profile import compare_habits
from acdissect.messages.catalogue import find_types
from captures.story import TOBIN, WREN, Story
from tests.conformance.diff.runs import from_hex, in_order, make, on_queue, read, write
from tests.conformance.diff.test_allowances import appraise, heartbeat, move, talk
from tests.support import run


def judged(reference, candidate, after=None):
    """What counts, and what has too little evidence."""
    habits = [Habits(after and find_types([after]).types) for _ in range(2)]
    for one, messages in zip(habits, (reference, candidate), strict=True):
        one.add_capture(messages)
    profile = compare_habits(*habits, Options())
    return tuple([(one.kind, one.candidate) for one in some] for some in (profile.differences, profile.thin))


def write_story(path):
    write_capture(path, Story(WREN).tell())
    return path


def mode(name):
    return make("Combat_ChangeCombatMode", mode=name)


def test_a_new_type_counts_only_against_a_large_reference():
    unseen = [("unseen", "Communication_Talk")]
    assert judged([appraise(1)] * 300, [talk("a")]) == (unseen, [])
    assert judged([appraise(1)] * 30, [talk("a")]) == ([], unseen)


def test_a_long_candidate_shows_new_things_by_luck_unless_they_are_a_habit():
    usual, unseen = [appraise(1)] * 300, [("unseen", "Communication_Talk")]
    assert judged(usual, usual + [talk("a")] * 3) == ([], unseen)
    assert judged(usual, usual + [talk("a")] * 10) == (unseen, [])
    assert judged(usual, [*usual, from_hex("34120000")]) == ([("unseen", "Unknown_0x1234")], [])
    usual, unseen = [mode("melee")] * 40, [("unseen", "magic")]
    assert judged(usual, usual + [mode("magic")] * 5) == ([], unseen)
    assert judged(usual, usual + [mode("magic")] * 20) == (unseen, [])


def test_a_new_value_counts_only_where_the_reference_has_settled():
    assert judged([mode("melee")] * 40, [mode("magic")]) == ([("unseen", "magic")], [])
    assert judged([mode("melee")] * 5, [mode("magic")]) == ([], [("unseen", "magic")])
    varied = [mode(number) for number in range(100, 140)]
    assert judged(varied, [mode("magic")]) == ([], [("unseen", "magic")])


def test_a_new_flag_bit_and_length():
    faster = move({"flags": ["forward_speed"], "forward_speed": 2.0})
    sure, _ = judged([move()] * 40, [faster])
    assert sure == [("unseen", len(faster.data)), ("unseen", "forward_speed")]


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
