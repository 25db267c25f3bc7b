"""The filters that hide and the context of a hit, in each command that has them; and names in text."""

import pytest

from acdissect.messages import decode, encode
from acdissect.messages.catalogue import SCHEMA
from acdissect.render.lines import LineText
from tests.support import RETAIL, ROOT, json_lines, needs_shared, run

SAMPLE = ROOT / "captures" / "session.pcap"
WREN = "0x50000101"


def shown(*options):
    return json_lines(run("show", SAMPLE, "--json", *options).stdout)


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    folder = tmp_path_factory.mktemp("index")
    assert run("index", SAMPLE, "--index", folder).exit_code == 0
    return folder


def test_hiding():
    everything = shown()
    assert shown("-x", "Movement_*") == [one for one in everything if not one["name"].startswith("Movement_")]
    hidden = {one["name"] for one in everything} - {one["name"] for one in shown("--no-background")}
    assert "Movement_AutonomousPosition" in hidden
    assert all(one.background for one in SCHEMA.messages if one.name in hidden)
    assert "did you mean" in run("show", SAMPLE, "--exclude", "UseDoen").stderr.lower()


def test_time_is_that_of_the_lines():
    lines = run("show", SAMPLE).stdout.splitlines()
    wanted = [line for line in lines if 5.791 <= float(line.split()[1]) <= 13.538]
    assert run("show", SAMPLE, "--time", "5.791-0:13.538").stdout.splitlines() == wanted != lines
    packets = run("show", SAMPLE, "--packets", "--time", "-1").stdout.splitlines()
    assert packets and all(float(line.split()[1]) <= 1 for line in packets)


def test_the_player():
    assert shown("--object", "player") == shown("--object", WREN) != shown()
    for table in ("movement", "objects"):
        rows = run("export", table, SAMPLE, "--object", "player").stdout
        assert rows == run("export", table, SAMPLE, "--object", WREN).stdout
        assert "Wren" in rows


def test_context():
    everything = shown("--no-background")
    at = next(number for number, one in enumerate(everything) if one["name"] == "Vendor_Buy")
    found = shown("--type", "Vendor_Buy", "-B", 6, "-A", 3, "--no-background")
    assert [one.pop("context", False) for one in found] == [True] * 6 + [False] + [True] * 3
    assert found == everything[at - 6 : at + 4]
    lines = run("show", SAMPLE, "--type", "Vendor_Buy,SendEnterWorld", "-C", 1).stdout.splitlines()
    assert [line[6:7] or line for line in lines] == ["-", " ", "-", "--", "-", " ", "-"]


@pytest.mark.parametrize(
    "options",
    [
        ("--time", "5-14"),
        ("--object", "player", "--type", "Item_*"),
        ("--type", "Vendor_Buy", "-C", 9, "--exclude", "Movement_*,Item_*"),
    ],
    ids=["time", "player", "context"],
)
def test_grep_agrees_with_and_without_an_index(index, options):
    for source in ([SAMPLE, "-j", 1], ["--index", index]):
        found = json_lines(run("grep", *source, "--json", *options).stdout)
        assert [{key: one[key] for key in one if key != "file"} for one in found] == shown(*options) != []


def test_tables_and_pages_take_them(tmp_path):
    def rows(*options):
        return json_lines(run("export", "combat", SAMPLE, "--format", "jsonl", *options).stdout)

    assert [one["kind"] for one in rows("--time", "18.5-18.51")] == ["melee_attack"]
    assert rows("--exclude", "Combat_Targeted*") == [one for one in rows() if one["kind"] != "melee_attack"]
    result = run("view", SAMPLE, "--time", "9000-", "-o", tmp_path / "a.html")
    assert "nothing matches" in result.stderr


def line(name, **fields):
    return LineText().summary(decode(encode(name, fields), "c2s" if "Cast" in name else "s2c"))


def test_names_of_values():
    assert line("Magic_CastUntargetedSpell", spell_id=2).endswith("spell_id=2 (Strength Self I)")
    update = {"sequence": 0, "key": "creature_type"}
    assert line("Qualities_PrivateUpdateInt", value=31, **update).endswith("value=31 (human)")
    assert line("Qualities_PrivateUpdateInt", value=-7, **update).endswith("value=-7")
    flags = line("Qualities_PrivateUpdateInt", sequence=0, key="damage_type", value=3)
    assert flags.endswith("value=3 (slash|pierce)")
    for other, _ in SCHEMA.enums["property_enums::int_property"].value_names.values():
        assert other in SCHEMA.enums


@needs_shared
def test_retail_lines():
    text = run("show", RETAIL, "--type", "MoveToState,Vendor_Buy").stdout
    assert "   702   422.118 s0 c2s Movement_MoveToState hold_key=run forward_command=walk_forward" in text
    assert "(Oil of Rendering) items.amount=1" in text
    appraisal = ("show", RETAIL, "--frames", "-600", "--type", "SetAppraiseInfo", "-v")
    assert "creature_type: 31 (human)" in run(*appraisal).stdout
    assert "(human)" not in run(*appraisal, "--numeric").stdout
