"""Loot that is sure to come: from a command that rolls it, and in a chest."""

import pytest

from acdissect.conformance.diff import compare
from tests.conformance.diff.planting import APPRAISAL, CREATION, ace, altered, changed, entry, pick, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    DRUDGE,
    NEWCOMER,
    PLAYER,
    TAKING,
    counted,
    described,
    gesture,
    newcomer,
    staged,
    text,
    the,
)
from tests.support import needs_shared

pytestmark = needs_shared

PANTS, SLEEVES, STONE = "Viamontian Pants", "Chainmail Sleeves", "Minor Mana Stone"
BURDEN = 1430  # from which the fight's later looting counts on
IDS = {PANTS: NEWCOMER, SLEEVES: NEWCOMER + 1, STONE: NEWCOMER + 2}


def held(name, holder, *changes):
    places = setting("object_id", IDS[name]), setting("weenie.container_id", the(holder))
    return described(name, *places, *changes)


def conjuring(command, *things, more=(), changes=()):
    """Each thing is a name and the burden with it."""
    answers = []
    for name, burden in things:
        ids = {"object_id": IDS[name], "container_id": the(PLAYER)}
        answers += (
            make("Item_ServerSaysContainId", **ids, slot=0, container_kind=0),
            make("Qualities_PrivateUpdateInt", sequence=0, key="encumbrance_val", value=burden),
            held(name, PLAYER, *changes),
        )
    return staged((1, make("Communication_Talk", text=command)), (1.1, *answers, *more))


@pytest.mark.parametrize(
    ("command", "is_rolled"),
    [("@ciloot 2", True), ("@CILOOT 1", True), ("@ci 101", False), ("I said @ciloot 2", False)],
)
def test_only_some_commands_roll_what_they_give(command, is_rolled):
    found = counted(conjuring(command, (PANTS, 1500)), conjuring(command, (STONE, 1400)))
    assert set(found) == (set() if is_rolled else {"missing", "extra", "value"})


@pytest.mark.parametrize(
    ("things", "kind"), [((), "missing"), (((STONE, 1400), (SLEEVES, BURDEN)), "extra")], ids=["none", "two"]
)
def test_the_number_of_items_is_no_roll(things, kind):
    (found,) = compare(conjuring("@ciloot 2", (PANTS, BURDEN)), conjuring("@ciloot 2", *things)).differences
    assert (found.kind, found.name) == (kind, CREATION)
    assert found.note == f"@ciloot gives 1 item in the reference, and {len(things)} here"
    assert found.essence == ("@ciloot", 1, len(things))  # for a baseline, and not the item that was drawn


def test_what_was_bought_just_before_the_command_is_no_roll():
    def shopping(bought, rolled):
        announcement = make(
            "Item_ServerSaysContainId",
            object_id=IDS[bought],
            container_id=the(PLAYER),
            slot=0,
            container_kind=0,
        )
        return announcement, held(bought, PLAYER), conjuring("@ciloot 2", (rolled, BURDEN))

    def described_after(seconds, *names):
        announcement, description, run = shopping(*names)
        return staged((0.9, announcement), (0.9 + seconds, description), run=run)

    calm = described_after(0.01, PANTS, STONE)
    assert counted(calm, described_after(0.15, PANTS, SLEEVES)) == []
    assert {"missing", "extra"} <= set(counted(calm, described_after(0.15, SLEEVES, STONE)))


def test_lootgen_rolls_the_worth_of_the_class_that_it_names():
    first = conjuring("@lootgen 28606 3", (PANTS, 1500))
    dearer = conjuring("@lootgen 28606 3", (PANTS, 1400), changes=[setting("weenie.value", 9999)])
    assert counted(first, dearer) == []
    assert {"missing", "extra"} <= set(counted(first, conjuring("@lootgen 28606 3", (STONE, 1500))))


def test_cirand_picks_among_the_classes_of_one_type():
    clothing = conjuring("@CIRAND clothing 1", (PANTS, 1500))
    assert counted(clothing, conjuring("@CIRAND clothing 1", (SLEEVES, 1400))) == []
    assert {"missing", "extra"} <= set(counted(clothing, conjuring("@CIRAND clothing 1", (STONE, 1400))))


def refusal(*classes):
    words = f"You cannot spawn {', '.join(classes)} in your inventory because it cannot be picked up"
    return [text(words, "broadcast")]


def test_cirand_may_pick_what_no_pack_can_hold():
    command = "@cirand generic 2"
    both = conjuring(command, (PANTS, 1400), (SLEEVES, BURDEN))
    one = conjuring(command, (PANTS, BURDEN), more=refusal("sign"))
    neither = conjuring(command, more=refusal("well", "statue"))
    assert counted(both, one) == counted(one, neither) == counted(neither, both) == []
    assert "missing" in counted(both, conjuring(command, more=refusal("well")))
    assert counted(*(conjuring("@ci 7", more=refusal(name)) for name in ("sign", "well"))) == ["text"]


@pytest.mark.parametrize("command", ["@ciloot 2", "@lootgen 28606 3", "@cirand gem 1"])
def test_the_command_itself_is_no_roll(command):
    assert "text" in counted(*(conjuring(one, (PANTS, 1500)) for one in (command, f"{command[:-1]}5")))


def test_other_answers_to_such_a_command_count():
    talkative = conjuring("@ciloot 2", (STONE, 1400), more=[text("Done.")])
    assert counted(conjuring("@ciloot 2", (PANTS, 1500)), talkative) == ["extra"]


def look(*names):
    contents = [{"object_id": IDS[name], "container_kind": 0} for name in names]
    listing = make("Item_OnViewContents", object_id=the("Chest"), contents=contents)
    return listing, *(held(name, "Chest") for name in names)


@pytest.mark.parametrize(("others", "found"), [((STONE,), []), ((), ["num_contents"])])
def test_no_roll_leaves_a_chest_empty(others, found):
    full, other = staged((1, *look(PANTS, SLEEVES))), staged((1, *look(*others)))
    assert counted(full, other) == counted(other, full) == found


@pytest.mark.parametrize(("step", "found"), [(-1, []), (1, ["contents"])])
def test_loot_is_listed_with_the_last_item_first(step, found):
    def opened(step, *names):
        listing, *things = look(*names)
        return staged((1, listing, *things[::step]))

    assert counted(opened(-1, PANTS, SLEEVES), opened(step, STONE, PANTS)) == found


def test_a_chest_with_less_in_it_is_emptied_sooner():
    rich = staged((1, *look(PANTS, SLEEVES)), (2, look(PANTS)[0]))
    assert counted(rich, staged((1, *look(STONE)), (2, *look()))) == []


@pytest.mark.parametrize(("mana", "found"), [(900, []), (0, ["int_properties.item_cur_mana"])])
def test_treasure_comes_with_all_its_mana(mana, found):
    run = conjuring("@ciloot 1", (STONE, BURDEN))
    left, most = entry("int_properties", "item_cur_mana", mana), entry("int_properties", "item_max_mana", 900)
    drained = changed(run, pick(run, APPRAISAL, object_id=the(SLEEVES)), left, most)
    assert counted(conjuring("@ciloot 1", (PANTS, BURDEN)), drained) == found


def test_whatever_a_chest_lists_is_described():
    full = staged((1, *look(PANTS, SLEEVES)))
    assert counted(full, staged((1, *look(STONE, PANTS)))) == []
    assert counted(full, staged((1, *look(STONE, PANTS, SLEEVES)[:-1]))) == ["missing"]


def test_the_appraisal_of_loot_succeeds_whatever_it_is():
    run = conjuring("@ciloot 1", (STONE, BURDEN))
    failed = changed(run, pick(run, APPRAISAL, object_id=the(SLEEVES)), setting("success", False))
    assert counted(conjuring("@ciloot 1", (PANTS, BURDEN)), failed) == ["success"]


def lying(class_id, x=80.0, is_treasure=True):
    work = setting("weenie.flags", lambda flags: [*flags, "workmanship"]), setting("weenie.workmanship", 5.0)
    names = setting("object_id", NEWCOMER + class_id), setting("weenie.class_id", class_id)
    kind = setting("weenie.item_type", ["jewelry"]), setting("weenie.behavior", ["attackable"])
    return newcomer(x, 10.0, *names, setting("weenie.name", f"Ring {class_id}"), *kind, *work * is_treasure)


@pytest.mark.parametrize(
    ("ours", "theirs", "is_treasure", "found"),
    [
        ((1, 2), (2, 3, 4), True, set()),
        ((1, 2), (2, 3), False, {"missing", "extra"}),
        ((1, 2), (), True, {"missing"}),
    ],
)
def test_a_generator_may_put_treasure_on_the_ground(ours, theirs, is_treasure, found):
    old, new = (
        staged((1, *(lying(one, is_treasure=is_treasure) for one in some))) for some in (ours, theirs)
    )
    assert set(counted(old, new)) == found


@pytest.mark.parametrize(
    ("delay", "found"), [(0, set()), (0.5, {"missing", "extra", "physics.position.origin.x"})]
)
def test_a_monster_without_a_corpse_spills_its_treasure(delay, found):
    def killing(x, *classes):
        dead = altered(gesture(DRUDGE, "dead"), setting("object_id", NEWCOMER))
        removal = make("Item_DeleteObject", object_id=NEWCOMER, instance_sequence=0)
        spilt = 2 + delay, *(lying(one, x) for one in classes)
        return staged((0.5, newcomer(80.0, 10.0)), (1, dead), (2, removal), spilt)

    old, new = killing(81.0, 1, 2), killing(83.0, 2, 3)
    assert set(counted(old, new)) == found


def of_workmanship(name, *grades):
    run = ace(name)
    loot = [one for one in pick(run, CREATION)[-4:] if "workmanship" in one.fields["weenie"]]
    for item, grade in zip(loot, grades, strict=True):
        run = changed(run, [item], setting("weenie.workmanship", float(grade)))
    return run


@pytest.mark.parametrize(
    ("ours", "theirs", "found"),
    [
        ((1, 2), (4, 5, 5, 5), []),
        ((2, 3), (5, 6, 6, 6), []),
        ((3, 3), (7, 7, 6, 7), []),
        ((2, 3), (5, 8, 8, 6), ["weenie.workmanship"]),
        ((9, 10), (3, 4, 5, 5), ["weenie.workmanship"]),
        ((2, 3), (2, 3, 4, 10), []),  # no tier gives that, so one item is not rolled
    ],
)
def test_a_monsters_loot_is_of_one_tier(ours, theirs, found):
    old, new = of_workmanship("fight", *ours), of_workmanship("fight-replay", *theirs)
    assert counted(old, new) == counted(new, old) == found


@pytest.mark.parametrize(("grades", "found"), [((4, 5), []), ((8, 9), ["weenie.workmanship"]), ((9,), [])])
def test_so_is_a_chests_treasure(grades, found):
    def chest(*grades):
        listing, *things = look(*(PANTS, SLEEVES)[: len(grades)])
        graded = (
            altered(one, setting("weenie.workmanship", float(n)))
            for one, n in zip(things, grades, strict=True)
        )
        return staged((1, listing, *graded))

    assert counted(chest(2, 3), chest(*grades)) == found


@pytest.mark.parametrize(("currency", "found"), [(20630, []), (0, ["currency_amount"])])
def test_loot_shows_only_at_a_vendor_with_a_currency_of_its_own(currency, found):
    def offering(amount):
        terms = setting("currency_class_id", currency), setting("currency_amount", amount)
        return staged((0.5, altered(pick(ace("town"), "Vendor_VendorInfo")[0], *terms)), after=TAKING)

    assert counted(offering(0), offering(3)) == found


@pytest.mark.parametrize(
    ("material", "found"), [("iron", []), ("leather", []), ("metal", ["weenie.material"])]
)
def test_treasure_is_of_one_material_of_its_group(material, found):
    run = ace("fight-replay")
    loot = [one for one in pick(run, CREATION)[-4:] if "workmanship" in one.fields["weenie"]]
    announced = setting("weenie.flags", lambda flags: sorted({*flags, "material"}))
    other = changed(run, loot[:1], announced, setting("weenie.material", material))
    assert counted(ace("fight"), other) == counted(other, ace("fight")) == found
