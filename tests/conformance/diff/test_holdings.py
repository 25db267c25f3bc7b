"""Corpses whose loot is rolled anew in each run."""

import pytest

from tests.conformance.diff.planting import CREATION, ace, changed, id_of, pick, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import DRUDGE, NEWCOMER, counted, described, newcomer
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.support import needs_shared

pytestmark = needs_shared

EACH = 50  # of burden


def looting(*counts, first_class=7000, weight=6000, changes=()):
    timed = [(0.1, newcomer(80.0, 10.0))]
    for at, count in enumerate(counts):
        corpse = NEWCOMER + 100 * (at + 1)
        its = {
            "object_id": corpse,
            "weenie.name": "Corpse of Newcomer",
            "weenie.burden": weight + EACH * count,
        }
        body = described(f"Corpse of {DRUDGE}", *(setting(*one) for one in its.items()))
        contents = [{"object_id": corpse + 1 + one, "container_kind": "item"} for one in range(count)]
        things = (
            {
                "object_id": corpse + 1 + one,
                "weenie.class_id": first_class + one,
                "weenie.container_id": corpse,
                "weenie.burden": EACH,
            }
            for one in reversed(range(count))
        )
        loot = (
            described("Training Dirk", *(setting(*one) for one in thing.items()), *changes)
            for thing in things
        )
        timed += (
            (1 + 2 * at, body),
            (2 + 2 * at, make("Item_OnViewContents", object_id=corpse, contents=contents), *loot),
        )
    return afterwards(*timed)


@pytest.mark.parametrize(
    ("ours", "theirs", "found"),
    [((2, 3), (9, 10), []), ((2, 3), (4, 14), []), ((2,), (14,), []), ((2, 3), (11, 14), ["num_contents"])],
)
def test_no_table_fills_each_corpse_so_much_more(ours, theirs, found):
    old, new = looting(*ours), looting(*theirs, first_class=8000)
    assert counted(old, new) == counted(new, old) == found


@pytest.mark.parametrize(("weight", "found"), [(6000, []), (600, ["weenie.burden"])])
def test_a_corpse_weighs_the_same_without_its_loot(weight, found):
    def alone(*counts, **how):
        run = looting(*counts, **how)
        return [one for one in run if one.name != "Item_OnViewContents" or one.fields["object_id"] > NEWCOMER]

    assert counted(alone(2), alone(5, first_class=8000, weight=weight)) == found


@pytest.mark.parametrize(("first_class", "found"), [(8000, []), (7000, ["physics.setup_id"])])
def test_whatever_holds_it_a_class_has_one_model(first_class, found):
    model = setting("physics.setup_id", 0x02000999)
    assert counted(looting(1, 0), looting(0, 1, first_class=first_class, changes=[model])) == found


def without_container(fields):
    fields["weenie"]["flags"].remove("container")
    del fields["weenie"]["container_id"]


@pytest.mark.parametrize(
    ("change", "path"),
    [
        (without_container, "weenie.container_id"),
        (setting("physics.setup_id", 0), "physics.setup_id"),
        (setting("physics.state", []), "physics.state"),
        (setting("weenie.item_type", []), "weenie.item_type"),
    ],
)
def test_whatever_the_loot_is_it_is_whole(change, path):
    run = ace("fight-replay")
    loot = pick(run, CREATION, weenie__container_id=id_of("fight-replay", f"Corpse of {DRUDGE}"))
    assert counted(ace("fight"), changed(run, loot, change)) == [path]


def test_a_class_has_one_state_in_any_corpse():
    ethereal = [setting("physics.state", ["ethereal"])]
    assert counted(looting(2), looting(3, changes=ethereal)) == ["physics.state"]
    assert counted(looting(2), looting(3, first_class=8000, changes=ethereal)) == []


@pytest.mark.parametrize(
    ("name", "change", "path"),
    [
        (DRUDGE, setting("physics.children", []), "physics.children"),
        ("Knife", setting("physics.parent_location", "left_hand"), "physics.children"),
        ("Knife", setting("physics.parent_id", 0), "physics.parent_id"),
    ],
)
def test_a_monster_and_its_weapon_name_each_other(name, change, path):
    run = ace("fight-replay")
    assert counted(ace("fight"), changed(run, pick(run, CREATION, weenie__name=name), change)) == [path]


def test_one_class_may_lack_a_type_by_its_data():
    assert counted(looting(2), looting(1, first_class=8000, changes=[setting("weenie.item_type", [])])) == []
