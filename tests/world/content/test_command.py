import pytest

from tests.support import RETAIL, ROOT, SHARED, json_lines, needs_shared, run
from tests.world.content.stage import rows_in, values_in

SAMPLE = ROOT / "captures" / "session.pcap"


def exported(table, capture, folder, *options):
    result = run("export", table, capture, "--format", "sql", "-o", folder, *options)
    assert result.exit_code == 0, result.stderr
    return {path.name: path.read_text("utf-8") for path in sorted(folder.glob("*"))}


def rows(table, *options):
    result = run("export", table, SAMPLE, "--format", "jsonl", *options)
    assert result.exit_code == 0, result.stderr
    return json_lines(result.stdout)


@needs_shared
def test_a_packs_contents_and_an_npcs_capacity(tmp_path):
    pack = exported("weenies", SHARED / "faults" / "pack-burden.pcap", tmp_path)["90010 Canvas Pack.sql"]
    assert (values_in(pack, "int")[5], values_in(pack, "int")[19]) == (15, 65)
    crier = exported("weenies", SHARED / "faults" / "capacity.pcap", tmp_path)["90020 Town Crier Edda.sql"]
    assert values_in(crier, "int")[6] == -1


@needs_shared
def test_the_training_academy(tmp_path):
    files = exported("weenies", RETAIL, tmp_path / "w", "--move", "7303:7202")
    assert not any("Marlowe" in text or "Tansyel" in text or "cheese" in text for text in files.values())
    assert rows_in(files["31061 Central Courtyard.sql"], "position")[0][2:5] == [0x7202021E, 50, -54]
    samuel = rows_in(files["29322 Samuel.sql"], "emote")
    assert [(row[1], row[3]) for row in samuel] == [(7, None), (1, 13237)]
    assert len(rows_in(files["13237 Restoring the Training Academies.sql"], "page_data")) == 3
    academy = exported("landblocks", RETAIL, tmp_path / "l", "--where", "landblock == 0x7303")
    classes = [row[1] for row in rows_in(academy.pop("7303.sql"), "landblock_instance")]
    assert (academy, classes.count(12698), classes.count(13241), classes.count(21)) == ({}, 10, 1, 0)


def test_classes_are_chosen_by_kind_name_and_column(tmp_path):
    assert list(exported("weenies", SAMPLE, tmp_path / "a", "--kind", "vendor")) == ["90003 Baker Oswin.sql"]
    assert list(exported("weenies", SAMPLE, tmp_path / "b", "--object", "rye*")) == ["90002 Rye Loaf.sql"]
    assert list(exported("weenies", SAMPLE, tmp_path / "c", "--where", "class_id < 999")) == [
        "00273 Pyreal.sql"
    ]


def test_where_takes_columns_or_else_fields():
    assert [row["name"] for row in rows("objects", "--where", "kind == 'item' and burden > 100")] == [
        "Notched Sword"
    ]
    assert rows("objects", "--where", "properties.value == 120") == rows(
        "objects", "--where", "weenie.value == 120"
    )
    assert [row["name"] for row in rows("spawns", "--kind", "creature")] == ["Granary Rat"]
    assert (
        rows("vendors", "--where", "price == 15")
        == rows("vendors")
        != rows("vendors", "--where", "price > 15")
    )


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["weenies"], "-o DIR"),
        (["weenies", "--format", "csv", "-o", "out"], "--format sql"),
        (["weenies", "-o", SAMPLE], "must name a folder"),
        (["weenies", "-o", "out", "--object", "Rye Loff"], "did you mean Rye Loaf"),
        (["landblocks", "-o", "out", "--move", "7303"], "such as 7303:7202"),
        (["objects", "--format", "sql"], "only for weenies"),
        (["objects", "--kind", "vender"], "did you mean vendor"),
        (["books", "--kind", "npc"], "no column 'kind'"),
        (["vendors", "--where", "prise > 5"], "did you mean price"),
        (["vendors", "--where", "price == 'low'"], "price holds a number"),
    ],
)
def test_a_mistake_is_named(arguments, complaint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run("export", arguments[0], SAMPLE, *arguments[1:])
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert complaint in result.stderr
