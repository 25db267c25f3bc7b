"""The order in which a player's armour is drawn."""

import pytest

from acdissect.conformance.diff import compare
from tests.conformance.diff.planting import CREATION, ace, changed, id_of, pick, setting, verdict
from tests.conformance.diff.staging import DRUDGE, NEWCOMER, described, staged
from tests.support import needs_shared

pytestmark = needs_shared

PLAYER = 0x50000001
MAIL, SCALE, PLATE, BOOTS = ((5, 6), 0x10), ((5, 6), 0x20), ((5, 6), 0x30), ((3, 4), 0x40)


def dressing(*pieces, dyes=None):
    def dress(fields):
        looks = fields["appearance"]
        looks.setdefault("palette_id", 0x0400007E)
        looks["part_changes"] += [
            {"part_index": part, "model_id": 0x01000000 + base + part}
            for parts, base in pieces
            for part in parts
        ]
        looks["subpalettes"] += [
            {"palette_id": 0x04000000 + base, "offset": 100, "length": 12} for _, base in dyes or pieces
        ]

    return dress


def wearing(name, *pieces, who=PLAYER, dyes=None):
    run = ace(name)
    return changed(run, pick(run, CREATION, object_id=who), dressing(*pieces, dyes=dyes))


@pytest.mark.parametrize("other", [SCALE, ((1, 2), 0x50), ((1, 2, 5, 6), 0x50)])
def test_pieces_on_the_same_limbs_come_in_either_order(other):
    report = compare(wearing("town", BOOTS, MAIL, other), wearing("town", BOOTS, other, MAIL))
    assert not report.differences
    assert {one.chance for one in report.chance} == {"timing"}


def test_so_do_several_pairs_and_three_pieces():
    left, right, again = ((10, 11), 0x60), ((13, 14), 0x70), ((3, 4), 0x80)
    old = wearing("town", BOOTS, again, MAIL, SCALE, PLATE, left, right)
    assert verdict(old, wearing("town", again, BOOTS, PLATE, SCALE, MAIL, right, left)) == []
    assert verdict(old, wearing("town", again, BOOTS, MAIL, SCALE, left, PLATE, right))


@pytest.mark.parametrize(
    ("pieces", "dyes"),
    [
        ((MAIL, BOOTS, SCALE), None),  # the priorities are lost
        ((BOOTS, SCALE, PLATE), None),
        ((BOOTS, SCALE, MAIL), (BOOTS, SCALE, PLATE)),
        ((BOOTS, MAIL, SCALE), (BOOTS, SCALE, MAIL)),  # the dyes alone
    ],
)
def test_any_other_outfit_differs(pieces, dyes):
    found = verdict(wearing("town", BOOTS, MAIL, SCALE), wearing("town", *pieces, dyes=dyes))
    assert {path.split(".")[0] for _, _, path, _ in found} == {"appearance"}


def test_an_npc_is_dressed_in_the_order_of_its_data():
    npc = id_of("town", "Alcott")
    assert verdict(wearing("town", MAIL, SCALE, who=npc), wearing("town", SCALE, MAIL, who=npc))


@pytest.mark.parametrize(("dead", "is_excused"), [("+Warden", True), ("Fellow", True), ("Alcott", False)])
def test_a_players_corpse_keeps_the_order(dead, is_excused):
    def lying(*pieces):
        fellow = described("+Warden", setting("object_id", PLAYER + 9), setting("weenie.name", "Fellow"))
        names = setting("object_id", NEWCOMER), setting("weenie.name", f"Corpse of {dead}")
        return staged((0.5, fellow), (1, described(f"Corpse of {DRUDGE}", *names, dressing(*pieces))))

    assert (verdict(lying(MAIL, SCALE), lying(SCALE, MAIL)) == []) == is_excused
    assert verdict(lying(MAIL, SCALE), lying(SCALE, PLATE))
