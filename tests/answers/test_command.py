import copy
import pickle
import zipfile
from functools import cache

import pytest

import acdissect
from acdissect.capture import open_captures
from acdissect.conformance.answers.summary import Spread, Summary, summarise
from acdissect.messages.filters import Filters
from acdissect.traffic import Traffic
from acdissect.transport.tracker import TransportOptions
from tests.answers.dungeon import RAT, Dungeon, save
from tests.support import RETAIL, ROOT, SHARED, json_lines, needs_shared, run

SAMPLE = ROOT / "captures" / "session.pcap"


def ace(name):
    return next((SHARED / "full-ace").glob(f"{name}.pcap*"), None)


def mage(path, casts=40, fizzles=4, **how):
    play = Dungeon()
    for number in range(casts):
        start = 1 + 9 * number
        outcome = "hit" if number % fizzles else "fizzle"
        play.cast(start, **{"takes": 3 + number % 11 / 10, "outcome": outcome, **how})
        play.appraise(start + 0.5, RAT)
        play.bystanders(start + 1.2)
    play.bystanders(9 * casts + 20)
    return save(path, play.messages)


def marks(reference, candidate):
    result = run("answers", reference, "--against", candidate, "--json", "--port", 9000)
    found = {
        (one["kind"], line["name"], one["answer"])
        for line in json_lines(result.stdout)
        for one in line["differences"]
    }
    assert result.exit_code == bool(found), result.stderr
    return found


def test_json_is_the_record_of_show_with_answers():
    shown = json_lines(run("show", SAMPLE, "--json", "--type", "Talk,HearSpeech").stdout)
    first = json_lines(run("answers", SAMPLE, "--json", "--type", "Talk").stdout)[0]
    (answer,) = first.pop("answers")
    assert answer.pop("delay") == pytest.approx(shown[1]["time"] - shown[0]["time"], abs=1e-6)
    assert [first, answer] == shown[:2]


def test_the_mages_summary(tmp_path):
    arguments = ("answers", mage(tmp_path / "a.pcap"), "--port", 9000, "--type", "Magic_Cast*")
    (record,) = json_lines(run(*arguments, "--summary", "--json").stdout)
    done = record["answers"][-1]
    assert (record["count"], done["name"], done["count"]) == (40, "Item_UseDone", 40)
    assert done["delay"] == {"median": 3.45, "p10": 3.05, "p90": 3.9}
    assert "Communication_WeenieError" not in record["usual"]
    rows = [line.split() for line in run(*arguments).stdout.splitlines()]
    assert ["+3000ms", "Item_UseDone", "error=none"] in [row[1:] for row in rows]
    assert ["Item_UseDone", "40", "100%", "3,450", "3,050-3,900"] in rows


def test_other_dice_are_no_difference_but_a_slow_or_silent_server_is(tmp_path):
    reference, cast = mage(tmp_path / "a.pcap"), "Magic_CastTargetedSpell"
    assert not marks(reference, mage(tmp_path / "b.pcap", fizzles=9))
    assert not marks(reference, mage(tmp_path / "b.pcap", casts=2))
    assert ("later", cast, "Item_UseDone") in marks(reference, mage(tmp_path / "b.pcap", takes=6))
    assert marks(reference, mage(tmp_path / "b.pcap", ended=False)) == {("missing", cast, "Item_UseDone")}


def test_filters_may_be_met_by_an_answer():
    def actions(*filters):
        return [one["name"] for one in json_lines(run("answers", SAMPLE, "--json", *filters).stdout)]

    assert actions("--type", "VendorInfo")[0] == "Inventory_UseEvent"
    assert "Combat_TargetedMeleeAttack" in actions("--text", "cut down")
    assert not {"Movement_MoveToState", "Character_RequestPing"} & set(actions())
    assert "Item_UseDone" not in run("answers", SAMPLE, "--exclude", "UseDone").stdout
    assert "no object is called" in run("answers", SAMPLE, "--object", "Nobody").stderr


def test_summaries_merge_as_a_folder_is_read(tmp_path):
    with zipfile.ZipFile(tmp_path / "two.zip", "w") as archive:
        for name in ("a.pcap", "b.pcap"):
            archive.write(SAMPLE, name)
    whole, parts = Summary(), []
    for file in open_captures(tmp_path / "two.zip", print):
        parts.append(summarise(Traffic(file.datagrams(), TransportOptions(), print, file), Filters()))
        whole.merge(pickle.loads(pickle.dumps(parts[-1])))
    printed = json_lines(run("answers", tmp_path, "--summary", "--json").stdout)
    assert {one["name"]: one["count"] for one in printed} == {
        name: 2 * tally.count for name, tally in parts[0].actions.items()
    }
    assert whole.actions["Vendor_Buy"].answers["Item_UseDone"].delays.total() == 2


def test_a_spread_has_the_usual_median():
    spread = Spread([1.0, 1.0, 2.0, 9.0])
    assert [spread.at(share) for share in (0, 0.5, 1)] == [1.0, 1.5, 9.0]


def test_nothing_to_compare_is_no_success(tmp_path):
    assert run("answers", SAMPLE, "--against", tmp_path / "absent.pcap").exit_code == 2
    result = run("answers", SAMPLE, "--against", SAMPLE, "--type", "Game_Join")
    assert (result.exit_code, "no action in common" in result.stderr) == (2, True)


@needs_shared
def test_a_gift_shows_the_dialogue_and_the_rewards():
    text = run("answers", RETAIL, "--type", "GiveObjectRequest", "--object", "Bellows").stdout
    for words in ("My bellows!", "3,000 experience", "gives you Academy Library Key", "class_id=30999"):
        assert words in text
    assert "Thrungus" not in text


@needs_shared
@pytest.mark.parametrize(
    "names",
    [("town", "town-same"), ("town-same-2", "town-price"), ("fight", "fight-replay"), ("town", "fight")],
    ids="/".join,
)
def test_honest_runs_of_ace_are_alike(names):
    assert run("answers", ace(names[0]), "--against", ace(names[1])).exit_code == 0


@cache
def town(name="town-same"):
    return tuple(acdissect.open(ace(name)).messages())


def answer_to(messages, action, name, nth=0):
    start = [number for number, one in enumerate(messages) if one.label == action][nth]
    return next(number for number in range(start, len(messages)) if messages[number].label == name)


def delayed(message, time):
    moved = copy.copy(message)
    moved.time = time
    return moved


def planted(tmp_path, messages):
    reference = save(tmp_path / "a.pcap", town("town"))
    return marks(reference, save(tmp_path / "b.pcap", sorted(messages, key=lambda one: one.time)))


CASES = [
    ("Item_Appraise", "Item_SetAppraiseInfo", 1),
    ("Inventory_UseEvent", "Item_UseDone", 2),
    ("Train_TrainAttribute", "Communication_TextboxString", 0),
    ("Vendor_Buy", "Vendor_VendorInfo", 0),
    ("Inventory_DropItem", "Effects_SoundEvent", 0),
]


@needs_shared
@pytest.mark.parametrize(("action", "name", "nth"), CASES)
def test_one_answer_lost_or_doubled(tmp_path, action, name, nth):
    messages = list(town())
    at = answer_to(messages, action, name, nth)
    assert planted(tmp_path, messages[:at] + messages[at + 1 :]) == {("missing", action, name)}
    assert planted(tmp_path, messages[: at + 1] + messages[at:]) == {("extra", action, name)}


@needs_shared
@pytest.mark.parametrize(("action", "name", "nth"), CASES[:2])
def test_one_answer_much_later(tmp_path, action, name, nth):
    messages = list(town())
    at = answer_to(messages, action, name, nth)
    messages[at] = delayed(messages[at], messages[at].time + 2)
    assert planted(tmp_path, messages) == {("later", action, name)}


@needs_shared
def test_an_answer_that_no_schema_expects(tmp_path):
    messages = list(town())
    error = messages[answer_to(messages, "Communication_TalkDirectByName", "Communication_WeenieError")]
    info = messages[answer_to(messages, "Item_Appraise", "Item_SetAppraiseInfo")]
    found = planted(tmp_path, [*messages, delayed(error, info.time + 0.1)])
    assert found == {("extra", "Item_Appraise", "Communication_WeenieError")}


@needs_shared
def test_two_answers_swapped(tmp_path):
    messages = list(town())
    at = answer_to(messages, "Train_TrainAttribute", "Qualities_PrivateUpdateAttribute")
    messages[at : at + 2] = [delayed(one, messages[at].time) for one in (messages[at + 1], messages[at])]
    assert planted(tmp_path, messages) == {
        ("reordered", "Train_TrainAttribute", "Communication_TextboxString")
    }
