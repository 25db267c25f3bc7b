"""A trap that may be resisted, a container that is left open, and what a death takes and says."""

import pytest

from tests.conformance.diff.planting import ace, altered, pick, setting, verdict
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import (
    ATTACK,
    DRUDGE,
    LOOTING,
    NEWCOMER,
    PLAYER,
    counted,
    described,
    gesture,
    sound,
    staged,
    text,
    the,
    vital,
)
from tests.conformance.diff.test_chance_of_monsters import curse, glow
from tests.support import needs_shared

pytestmark = needs_shared


def landed(spell="Slowness Other I"):
    return (
        *curse("attribute", 3, 30.0),
        text(f"Magic trap cast {spell} on you"),
        glow(PLAYER, "attrib_down_green"),
    )


def resisted(caster="Magic trap"):
    return text(f"You resist the spell cast by {caster}"), sound(PLAYER, "resist_spell")


def test_the_player_may_resist_a_trap():
    old, new = staged((1, *landed())), staged((1, *resisted()))
    assert counted(old, new) == counted(new, old) == []
    assert counted(old, staged((1, *resisted("Well"))))


def test_a_trap_keeps_the_spell_that_lands_in_both_runs():
    old, new = (
        staged((1, *resisted()), (2, *landed(one))) for one in ("Slowness Other I", "Weakness Other I")
    )
    assert counted(old, new) == ["text"]


def burden(value):
    return make("Qualities_PrivateUpdateInt", sequence=0, key="encumbrance_val", value=value)


def loss(*names, more=(), one_of=()):
    """Of each stack in `one_of`, it takes one."""
    shares = [
        make("Item_UpdateStackSize", sequence=0, object_id=the(one), stack_size=2, value=10) for one in one_of
    ]
    moves = [
        make("Qualities_UpdateInstanceId", sequence=0, object_id=the(one), key="container", value=0)
        for one in names
    ]
    return (
        0.5,
        *moves,
        burden(900),
        *more,
        *shares,
        text(f"You've lost your {', and your '.join((*names, *one_of))}!", "broadcast"),
    )


@pytest.mark.parametrize(
    ("ours", "theirs", "found"),
    [
        (["Training Wand"], ["Training Dirk"], []),
        (["Foci of Enchantment"], ["Leather Boots"], []),  # worth 500 and 1,100
        (["Leather Boots"], ["Leather Boots", "Shirt"], []),
        (["Leather Boots"], ["Training Dirk"], ["text"]),
    ],
)
def test_a_death_takes_the_dearest_things_first(ours, theirs, found):
    def losing(names):
        removals = [make("Item_ServerSaysRemove", object_id=the(one)) for one in names]
        return staged(loss(*names, more=removals))

    assert counted(losing(ours), losing(theirs)) == counted(losing(theirs), losing(ours)) == found


def corpse(*names):
    body = described(
        "Corpse of Drudge Skulker", setting("object_id", NEWCOMER), setting("weenie.name", "Corpse of Warden")
    )
    contents = [{"object_id": the(one), "container_kind": "item"} for one in names]
    return (1, body), (2, make("Item_OnViewContents", object_id=NEWCOMER, contents=contents))


@pytest.mark.parametrize(
    ("lost", "listed", "is_excused"),
    [
        (("Ust", "Bread"), ("Ust", "Bread"), True),
        (("Bread", "Ust"), ("Ust", "Bread"), False),
        (("Ust", "Bread"), ("Bread", "Ust", "Training Dirk"), False),
    ],
)
def test_the_corpse_lists_what_was_lost_in_the_order_of_the_dice(lost, listed, is_excused):
    old = staged(loss("Bread", "Ust"), *corpse("Bread", "Ust"))
    assert (counted(old, staged(loss(*lost), *corpse(*listed))) == []) == is_excused


@pytest.mark.parametrize(
    ("takes_one", "later", "found"),
    [(True, (995, 1095), []), (True, (995, 1090), ["value"]), (False, (995, 1095), ["value"])],
)
def test_one_of_a_stack_is_missed_from_the_next_burden_only(takes_one, later, found):
    old = staged(loss("Ust"), (1.5, burden(1000)), (2.5, burden(1100)))
    new = staged(loss("Ust", one_of=["Bread"] * takes_one), (1.5, burden(later[0])), (2.5, burden(later[1])))
    assert counted(old, new) == found


def stripped(*names, sounds):
    moves = (
        make("Qualities_UpdateInstanceId", sequence=0, object_id=the(one), key="wielder", value=0)
        for one in names
    )
    return staged(loss("Ust", *names, more=[*moves, *[sound(PLAYER, "unwield_object")] * sounds]))


def test_each_worn_item_that_a_death_takes_has_its_sound():
    old = stripped("Shirt", sounds=1)
    assert counted(old, stripped("Shirt", "Pants", sounds=2)) == counted(old, stripped(sounds=0)) == []
    assert counted(old, stripped("Pants", sounds=0)) == ["missing"]


def undressed(name, *, lacking=None, palette=1):
    looks = pick(ace("fight"), "Item_ObjDescEvent", object_id=the(PLAYER))[0]
    news = (
        make("Qualities_UpdateInstanceId", sequence=0, object_id=the(name), key="wielder", value=0),
        altered(looks, setting("appearance.palette_id", lambda usual: usual + palette)),
        make("Item_DeleteObject", object_id=the(name), instance_sequence=0),
    )
    return staged(loss(name, more=[one for one in news if one.name != lacking]))


@pytest.mark.parametrize("lost", ["Shirt", "Pants"])
@pytest.mark.parametrize("lacking", [None, "Item_ObjDescEvent", "Item_DeleteObject"])
def test_whichever_garment_a_death_takes_goes_and_changes_the_players_looks(lost, lacking):
    found = verdict(undressed("Shirt"), undressed(lost, lacking=lacking))
    assert found == ([("missing", lacking, None, 1)] if lacking else [])


@pytest.mark.parametrize(("lost", "found"), [("Pants", []), ("Shirt", ["appearance.palette_id"])])
def test_two_deaths_that_cost_the_same_are_compared_in_full(lost, found):
    assert counted(undressed("Shirt"), undressed(lost, palette=2)) == found


def unpacked(*names, told=None):
    removals = [make("Item_ServerSaysRemove", object_id=the(one)) for one in names[:told]]
    return staged(loss(*names, more=removals))


@pytest.mark.parametrize(("told", "found"), [(2, []), (1, ["missing"]), (0, ["missing"])])
def test_whichever_items_a_death_takes_leave_the_pack(told, found):
    assert counted(unpacked("Ust"), unpacked("Training Dirk", "Bread", told=told)) == found


@pytest.mark.parametrize(("is_burnt", "found"), [(True, []), (False, ["stack_size", "value"])])
def test_a_death_takes_one_of_what_a_spell_has_left_of_a_stack(is_burnt, found):
    def dying(size, *before):
        delay, *news = loss(one_of=["Prismatic Taper"])
        news[-2] = altered(news[-2], setting("stack_size", size), setting("value", 22 * size))
        return staged((0.2, *before), (delay, *news))

    burning = (
        make("Item_UpdateStackSize", sequence=0, object_id=the("Prismatic Taper"), stack_size=24, value=528),
        text("The spell consumed the following components: Prismatic Taper"),
    )
    assert counted(dying(24), dying(23, *burning * is_burnt)) == found


@pytest.mark.parametrize(("name", "found"), [("Apple", []), ("Pyreal", ["extra"])])
def test_whether_a_corpse_holds_the_coins_is_no_roll(name, found):
    places = setting("object_id", NEWCOMER + 1), setting("weenie.container_id", NEWCOMER)
    thing = described("Bread", *places, setting("weenie.name", name))
    assert counted(staged(loss("Ust"), corpse()[0]), staged(loss("Bread"), corpse()[0], (2, thing))) == found


@pytest.mark.parametrize(("lost", "found"), [(("Pants", "Shirt"), []), (("Shirt", "Pants"), ["order"])])
def test_worn_items_come_off_in_the_order_in_which_a_death_takes_them(lost, found):
    def taking_off(lost, *names):
        place = {"sequence": 0, "key": "current_wielded_location", "value": 0}
        return staged(
            loss(*lost, more=[make("Qualities_UpdateInt", object_id=the(one), **place) for one in names])
        )

    assert (
        counted(taking_off(("Shirt", "Pants"), "Shirt", "Pants"), taking_off(lost, "Pants", "Shirt")) == found
    )


@pytest.mark.parametrize(
    ("own", "others", "found"),
    [
        ("Your body is shattered by {0}'s attack!", "{1}'s body is shattered by {0}'s attack!", []),
        ("Your body is shattered by {0}'s attack!", "{0}'s body is shattered by {1}'s attack!", ["text"]),
        ("You are reduced to cinders by {0}!", "{0} reduced {1} to cinders!", []),
    ],
)
def test_the_victim_is_not_named_as_the_killer(own, others, found):
    def dying(own, others):
        ids = {"object_id": the(PLAYER), "killer_id": the(DRUDGE)}
        told = make("Combat_HandleVictimNotificationEventSelf", text=own.format(DRUDGE))
        return staged(
            (1, told, make("Combat_HandlePlayerDeathEvent", text=others.format(DRUDGE, PLAYER), **ids)),
            after=ATTACK,
        )

    assert counted(dying("{0} splits you apart!", "{0} splits {1} apart!"), dying(own, others)) == found


@pytest.mark.parametrize(
    ("name", "found"), [("Item_StopViewingObjectContents", []), ("Item_ServerSaysMoveItem", ["order"])]
)
def test_a_container_that_was_left_open_closes_by_its_own_clock(name, found):
    def closing(delay):
        news = make(name, object_id=the("Corpse of Drudge Skulker"))
        scene = sorted([(delay, news), (1.5, text("Meanwhile.", "broadcast"))], key=lambda one: one[0])
        return staged(*scene)

    assert counted(closing(0.6), closing(2.5)) == found


def test_a_refill_is_not_taken_for_a_tick_that_ends_at_the_same_value():
    refill = vital("stamina", 60), text("You feel better.", "broadcast")
    plain = staged((0.2, vital("stamina", 58)), (2, *refill))
    assert counted(plain, staged((0.2, vital("stamina", 58)), (1, vital("stamina", 60)), (2, *refill))) == []


def test_one_of_a_stack_may_be_lost_at_another_death():
    share = "Bread"

    def dying(first, second, between):
        meal = (1.2, make("Communication_Talk", text="Hello")), (1.5, burden(between))
        return staged(loss("Ust", one_of=first), *meal, (2.5, *loss("Training Dirk", one_of=second)[1:]))

    assert counted(dying([], [share], 1000), dying([share], [], 995)) == []
    assert counted(dying([share], [], 1000), dying([share], [], 995)) == ["value"]


@pytest.mark.parametrize(("holder", "is_excused"), [("Corpse of Drudge Skulker", True), (PLAYER, False)])
def test_lost_loot_of_one_name_may_weigh_otherwise(holder, is_excused):
    def dying(left):
        places = setting("object_id", NEWCOMER), setting("weenie.container_id", the(holder))
        removal = make("Item_ServerSaysRemove", object_id=NEWCOMER)
        news = removal, burden(left), text("You've lost your Bread!", "broadcast")
        return staged((0.2, described("Bread", *places)), (0.5, *news), after=LOOTING)

    assert (counted(dying(900), dying(850)) == []) == is_excused


@pytest.mark.parametrize(("is_told", "found"), [(True, []), (False, ["missing"])])
def test_each_death_has_the_line_of_its_cost(is_told, found):
    def dying(first, *second):
        dead = gesture(PLAYER, "dead")
        return staged(
            (0.2, dead),
            (0.6, text(first, "broadcast")),
            (1.4, gesture(PLAYER)),
            (1.6, dead),
            (2, *(text(one, "broadcast") for one in second)),
        )

    old = dying("You've lost 240 Pyreals, and your Bread!", "You've lost 120 Pyreals!")
    new = dying("You've lost 240 Pyreals, and your Apple!", *["You've lost 120 Pyreals!"] * is_told)
    assert counted(old, new) == found


@pytest.mark.parametrize(("takes_one", "found"), [(True, []), (False, ["stack_size"])])
def test_a_stack_that_a_death_has_cut_stays_short(takes_one, found):
    def eaten(left):
        return 2, make(
            "Item_UpdateStackSize", sequence=0, object_id=the("Bread"), stack_size=left, value=5 * left
        )

    old, new = (
        staged(loss("Ust"), eaten(2)),
        staged(loss("Training Dirk", one_of=["Bread"] * takes_one), eaten(1)),
    )
    assert counted(old, new)[:1] == found


@pytest.mark.parametrize(("count", "found"), [(3, []), (4, ["text"])])
def test_dice_add_up_to_two_items_to_a_deaths_cost(count, found):
    names = ("Ust", "Bread", "Training Dirk", "Prismatic Taper")
    assert counted(staged(loss(names[0])), staged(loss(*names[:count]))) == found


def cut(name, size):
    return make("Item_UpdateStackSize", sequence=0, object_id=the(name), stack_size=size, value=5 * size)


@pytest.mark.parametrize(("later", "found"), [((825, 750), []), ((825, 700), ["value"])])
def test_the_next_item_that_a_death_takes_brings_the_burden_of_a_stack(later, found):
    line = "You've lost your Bread{}!"
    old = staged(
        (0.5, burden(1450), cut("Bread", 2), text(line.format(""), "broadcast")),
        (1.5, burden(1225)),
        (2.5, burden(1150)),
    )
    removal = make("Item_ServerSaysRemove", object_id=the("Ust"))
    death = (
        0.5,
        burden(1450),
        cut("Bread", 2),
        removal,
        burden(900),
        text(line.format(", and your Ust"), "broadcast"),
    )
    assert counted(old, staged(death, (1.5, burden(later[0])), (2.5, burden(later[1])))) == found


@pytest.mark.parametrize(("size", "found"), [(5, []), (7, ["stack_size"])])
def test_a_death_takes_one_of_a_stack(size, found):
    def dying(other, size):
        removal = make("Item_ServerSaysRemove", object_id=the(other))
        line = text(f"You've lost your Bread, and your {other}!", "broadcast")
        return staged((0.1, cut("Bread", 6)), (1, cut("Bread", size), removal, line))

    assert counted(dying("Ust", 5), dying("Training Dirk", size)) == found


@pytest.mark.parametrize(("theirs", "found"), [(-0.36, []), (0.0, ["physics.velocity.z"])])
def test_a_corpse_keeps_the_speed_of_a_death_in_the_air(theirs, found):
    def falling(speed):
        (delay, body), _ = corpse()
        moving = setting("physics.flags", lambda flags: sorted({*flags, "velocity"}))
        return staged(
            (delay, altered(body, moving, setting("physics.velocity", {"x": 1.1, "y": 1.7, "z": speed})))
        )

    assert counted(falling(-0.65), falling(theirs)) == found


def test_the_last_of_a_stack_that_a_death_has_cut_is_eaten_like_any_other():
    def gone(name):
        return make("Item_ServerSaysRemove", object_id=the(name))

    eaten = make("Item_UpdateStackSize", sequence=0, object_id=the("Bread"), stack_size=1, value=5)
    old = staged(loss("Ust", more=[gone("Ust")]), (2, eaten))
    new = staged(loss("Ust", more=[gone("Ust")], one_of=["Bread"]), (2, gone("Bread")))
    assert counted(old, new) == []
