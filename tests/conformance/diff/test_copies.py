"""Two runs in different copies of the training academy."""

from acdissect.conformance.diff import Options, compare
from acdissect.conformance.landblocks import Copies
from tests.conformance.diff.planting import CREATION, changed, pick, setting, verdict
from tests.conformance.diff.runs import placed, read
from tests.support import needs_shared

pytestmark = needs_shared


def academy():
    return [one for one in read() if one.frame <= 1200]


def in_copy(run):
    return list(map(Copies(0x7303, 0x7202).swapped, run))


def test_another_copy_is_no_difference_and_is_stated():
    report = compare(academy(), in_copy(academy()))
    assert report.differences == report.chance == []
    (note,) = report.notes
    assert "0x7202, a copy of the recording's 0x7303" in note


def test_a_change_in_another_copy_is_named_alone():
    run = academy()
    run = changed(run, pick(run, CREATION, object_id=0x7730303E), setting("weenie.icon_id", 0x06001234))
    assert verdict(academy(), in_copy(run)) == [("changed", CREATION, "weenie.icon_id", 1)]


def test_a_player_who_alone_is_described_in_the_copy_is_misplaced():
    run = academy()
    own = pick(run, CREATION, weenie__name="Marlowe")[:1]
    run = changed(run, own, setting("physics.position.cell_id", 0x720201AD))
    assert verdict(academy(), run) == [("changed", CREATION, "physics.position.cell_id", 1)]


def test_strict_compares_the_cells_as_they_travelled():
    report = compare(academy(), in_copy(academy()), Options(strict=True))
    assert report.differences and not report.notes


def test_a_cut_message_in_another_copy_is_still_the_same_one():
    run = in_copy(academy())
    (chest,) = pick(run, CREATION, object_id=0x7720203E)
    cut = [chest.with_data(chest.data[:-9]) if one is chest else one for one in run]
    assert verdict(academy(), cut) == [("malformed", CREATION, "length", 1)]


def test_only_the_ids_change_between_copies():
    position = bytes.fromhex("48f70000 3e30 3077 0000 0000 ad01 0373") + bytes(range(40))
    swapped = Copies(0x7303, 0x7202).swapped(placed(position, "s2c", 10))
    assert swapped.data == bytes.fromhex("48f70000 3e20 2077 0000 0000 ad01 0272") + bytes(range(40))
