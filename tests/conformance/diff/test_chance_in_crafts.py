"""Dice whose fall changes what later actions find: locks, tools, recipes, chests and a busy NPC."""

import pytest

from acdissect.conformance.diff import compare
from tests.conformance.diff.planting import (
    APPRAISAL,
    CREATION,
    MOTION,
    SCRIPT,
    SOUND,
    TELL,
    TEXT,
    ace,
    altered,
    id_of,
    pick,
    setting,
    spliced,
    swapped,
    verdict,
)
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import counted, staged, text, the
from tests.support import needs_shared

pytestmark = needs_shared

PUBLIC_INT, INT = "Qualities_UpdateInt", "Qualities_PrivateUpdateInt"
STACK, DONE = "Item_UpdateStackSize", "Item_UseDone"
_FLAGS = {"container_id": "container", "wielder_id": "wielder"}
CHEST, OTHER_CHEST, TOOL = 0x7A9B4F00, 0x7A9B4F01, 0x80009000


def player():
    return pick(ace("town"), "Login_CreatePlayer")[0].fields["object_id"]


def scene(*turns):
    """The town's login, then an action and its answers every five seconds. An answer may have a delay."""
    run = ace("town")
    start = pick(run, "Character_LoginCompleteNotification")[0]
    timed = [
        (5.0 * number + (one[0] if isinstance(one, tuple) else 0.01 * bool(index)), one)
        for number, turn in enumerate(turns, 1)
        for index, one in enumerate(turn)
    ]
    timed = [(delay, one[1] if isinstance(one, tuple) else one) for delay, one in timed]
    return spliced([one for one in run if one.time <= start.time], start, *timed)


def thing(object_id, name, like="Bread", **weenie):
    def describe(fields):
        fields["weenie"] |= {"name": name, **weenie}
        fields["weenie"]["flags"] = [
            *fields["weenie"]["flags"],
            *(_FLAGS.get(one, one) for one in weenie if one != "class_id"),
        ]

    model = pick(ace("town"), CREATION, weenie__name=like)[0]
    return altered(model, setting("object_id", object_id), describe)


def chest(object_id=CHEST):
    return thing(object_id, "Chest", "Holtburg", class_id=object_id & 0xFFF)


def done(error="none"):
    return make(DONE, error=error)


def says(text, kind="broadcast"):
    return make(TEXT, text=text, text_type=kind)


def use_on(target):
    return make("Inventory_UseWithTargetEvent", object_id=TOOL, target_id=target)


def worn_to(left):
    return make(PUBLIC_INT, sequence=0, object_id=TOOL, key="structure", value=left)


def appraised(object_id, **tables):
    written = {
        name: {"num_buckets": 16, "entries": [{"key": key, "value": one} for key, one in table.items()]}
        for name, table in tables.items()
    }
    answer = make(APPRAISAL, object_id=object_id, success=True, flags=list(tables), **written)
    return make("Item_Appraise", object_id=object_id), answer


def paths(old, new):
    return [one[1:3] for one in verdict(old, new)]


def picking(*outcomes, wear=1, shown=None):
    """Picks at a chest, then appraises and opens it, and appraises the pick."""
    turns, left = [(chest(), thing(TOOL, "Lockpick", structure=20))], 20
    for outcome in outcomes:
        left -= wear * (outcome in ("fails", "opens"))
        rest = f"Your lockpicks have {left} uses left."
        answers = {
            "fails": (says(f"You have failed to pick the lock.  It is still locked.  {rest}"), worn_to(left)),
            "opens": (
                make("Qualities_UpdateBool", sequence=0, object_id=CHEST, key="locked", value=False),
                says(f"You have successfully picked the lock!  It is now unlocked.\n {rest}"),
                worn_to(left),
            ),
        }.get(outcome)
        turns.append((use_on(CHEST), *answers, done()) if answers else (use_on(CHEST), done(outcome)))
    is_locked = "opens" not in outcomes
    rattle = make(SOUND, object_id=CHEST, sound="open_fail_due_to_lock", volume=1.0)
    view = make("Item_OnViewContents", object_id=CHEST, contents=[])
    return scene(
        *turns,
        appraised(CHEST, bool_properties={"locked": is_locked}),
        (make("Inventory_UseEvent", object_id=CHEST), rattle if is_locked else view, done()),
        appraised(TOOL, int_properties={"structure": shown or left}),
    )


OPEN = "lock_already_unlocked"


@pytest.mark.parametrize("order", [1, -1])
def test_a_lock_may_give_way_at_a_later_attempt(order):
    assert paths(*(picking("opens", OPEN, OPEN), picking("fails", "opens", OPEN))[::order]) == []


def test_an_open_lock_answers_alike_in_both_runs():
    later = picking("fails", "opens", "you_cannot_lock_or_unlock_that")
    assert paths(picking("opens", OPEN, OPEN), later) == [(DONE, "error")]


def test_a_lock_may_stay_shut_if_every_pick_failed():
    first = picking("opens", OPEN)
    report = compare(first, picking("fails", "fails"))
    assert not report.differences
    assert report.notes == [
        "Chest stayed locked only in the candidate, as no pick succeeded. That is taken for luck."
    ]
    assert (DONE, "error") in paths(first, picking("fails", "you_cannot_lock_or_unlock_that"))


def test_a_pick_is_worn_by_its_attempts_and_no_more():
    first = picking("opens", OPEN)
    assert paths(first, picking("fails", "opens", shown=17)) == [(APPRAISAL, "int_properties.structure")]
    assert (PUBLIC_INT, "value") in paths(first, picking("fails", "opens", wear=2))


def healing(*lefts):
    """None is an attempt at full health."""

    def answers(left):
        if left is None:
            return [make("Communication_WeenieErrorWithString", error="is_at_full_health", text="Anna")]
        uses = "1 use" if left == 1 else f"{left} uses"
        return [says(f"You heal yourself for 9 Health points. Your Kit has {uses} left."), worn_to(left)]

    attempts = ((use_on(player()), *answers(left), done()) for left in lefts)
    return scene((thing(TOOL, "Kit", structure=6),), *attempts)


def test_a_kit_is_one_use_behind_after_an_attempt_at_full_health():
    assert paths(healing(5, None, 4, 3), healing(5, 4, 3, 2)) == []
    assert set(paths(healing(5, None, 4, 3), healing(5, 4, 3, 1))) == {(TEXT, "text"), (PUBLIC_INT, "value")}


def fletching(*weights):
    """Each attempt makes a bundle of this burden, or fails."""
    turns, burden = [(thing(TOOL, "Arrowheads"),)], 4000
    for number, weight in enumerate(weights):
        answers = [make(INT, sequence=0, key="encumbrance_val", value=burden)] * 2
        if weight:
            made = {"object_id": TOOL + 1 + number, "container_id": player()}
            answers += [
                make("Item_ServerSaysContainId", **made, slot=0, container_kind=0),
                make(INT, sequence=0, key="encumbrance_val", value=(burden := burden + weight)),
            ]
            answers.append(thing(made["object_id"], "Arrow", class_id=300, container_id=player()))
        word = says("You make arrows." if weight else "You fail to make any arrows.", "craft")
        turns.append((use_on(id_of("town", "Bread")), *answers, word, done()))
    return scene(*turns)


def test_burden_runs_one_product_behind_after_a_failed_recipe():
    assert paths(fletching(0, 500, 500, 500), fletching(500, 500, 500, 500)) == []
    assert paths(fletching(0, 500, 500, 500), fletching(500, 500, 500, 550)) == [(INT, "value")]


def test_one_lucky_attempt_explains_one_more_product():
    lucky = fletching(500, 500, 500)
    gift = thing(TOOL + 9, "Arrow", class_id=300, container_id=player())
    assert paths(fletching(0, 500, 500), spliced(lucky, lucky[-1], (1.0, gift))) == [(CREATION, None)]


def test_like_products_may_come_from_other_attempts():
    first, second = fletching(0, 500, 500, 500), fletching(500, 500, 500, 0)
    assert paths(first, second) == []
    product, burden = pick(first, "Item_ServerSaysContainId")[1], pick(first, INT, value=5000)[0]
    assert [one[0] for one in verdict(first, swapped(first, product, burden))] == ["order"]


def shooting(*stacks):
    arrows = thing(TOOL, "Arrow", stack_size=80, wielder_id=player())
    attack = make("Combat_TargetedMissileAttack", object_id=CHEST, height="medium", accuracy=0.5)
    shots = (
        (1.0 + number, make(STACK, sequence=0, object_id=TOOL, stack_size=left, value=left))
        for number, left in enumerate(stacks)
    )
    return scene((arrows,), (attack, *shots))


def test_dice_decide_the_number_of_shots_but_not_what_each_takes():
    assert paths(shooting(79, 78), shooting(79, 78, 77)) == []
    assert paths(shooting(79, 78), shooting(78, 76, 74)) == [(STACK, "stack_size")]


def archery(*timed):
    """A shot, and what comes after it."""
    run = shooting(79)
    return spliced(run, pick(run, STACK)[0], *timed)


def test_a_shot_costs_its_stamina_even_if_its_motion_comes_late():
    def tiring(delay):
        return archery(
            (delay, make("Qualities_PrivateUpdateAttribute2ndLevel", sequence=0, key="stamina", value=1))
        )

    assert paths(archery(), tiring(0.001)) == []
    assert paths(archery(), tiring(0.5)) != []


def test_a_shot_leaves_the_hand_though_the_rest_is_put_away_later():
    def thrown(*delays):
        miss = make("Combat_HandleEvasionAttackerNotificationEvent", defender_name="Chest")
        end = make("Combat_HandleAttackDoneEvent", error="action_cancelled")
        gone = make("Inventory_PickupEvent", object_id=TOOL, instance_sequence=0, position_sequence=0)
        return archery(
            *sorted([(0.2, miss), (0.4, end), *((one, gone) for one in delays)], key=lambda one: one[0])
        )

    assert [one[:2] for one in verdict(thrown(0.01, 0.8), thrown(0.8))] == [
        ("missing", "Inventory_PickupEvent")
    ]


def test_a_chests_treasure_is_not_the_like_item_on_the_ground():
    def lying(x):
        shoes = thing(TOOL + 3, "Shoes", class_id=132, container_id=0)
        place = pick(ace("fight"), CREATION, weenie__name="Drudge Skulker")[0].fields["physics"]["position"]
        flags = setting("physics.flags", lambda flags: [*flags, "position"])
        return altered(
            shoes, flags, setting("physics.position", place | {"origin": {"x": x, "y": x, "z": 94.0}})
        )

    def filled(name, class_id, *more):
        return scene(
            (
                chest(),
                thing(TOOL + class_id, name, class_id=class_id, container_id=CHEST, workmanship=3.0),
                *more,
            )
        )

    assert paths(filled("Shoes", 132), filled("Agate", 2, lying(31.415926))) == []
    assert paths(filled("Shoes", 132), filled("Agate", 2, lying(31.5))) != []


def test_two_chests_may_swap_their_treasure():
    def filled(*holders):
        items = (
            thing(TOOL + number, name, class_id=number, container_id=holder, workmanship=3.0)
            for number, name, holder in zip((1, 2), ("Agate", "Necklace"), holders, strict=True)
        )
        return scene((chest(), chest(OTHER_CHEST), *items))

    assert paths(filled(CHEST, OTHER_CHEST), filled(OTHER_CHEST, CHEST)) == []
    assert paths(filled(CHEST, OTHER_CHEST), filled(CHEST, player())) != []


def visit(*answers):
    return scene((make("Inventory_UseEvent", object_id=id_of("town", "Alcott")), (0.5, done()), *answers))


def gesture(command):
    state = {"forward_command": command}
    motions = pick(ace("town"), MOTION, movement__state__forward_command="twitch1")
    return altered(
        motions[0],
        setting("object_id", id_of("town", "Alcott")),
        setting("movement.state", lambda one: one | state),
    )


def greeting():
    ids = setting("sender_id", id_of("town", "Alcott")), setting("target_id", player())
    return 2.0, altered(pick(ace("town"), TELL)[0], *ids)


@pytest.mark.parametrize(
    ("times", "is_busy"), [((0.2, 1.3), True), ((1.4, 2.5), True), ((-1.0, 0.1), False), ((1.8, 2.9), False)]
)
def test_an_npc_ignores_a_use_during_a_gesture(times, is_busy):
    silent = visit(*zip(times, (gesture("twitch2"), gesture("ready")), strict=True))
    for runs in ((visit(greeting()), silent), (silent, visit(greeting()))):
        report = compare(*runs)
        assert [one.name for one in report.differences] == ([] if is_busy else [TELL])
        assert any("ignored a use" in note for note in report.notes) == is_busy


def test_a_script_that_keeps_its_gesture_must_keep_its_words():
    motions = (0.8, gesture("twitch2")), (1.9, gesture("ready"))
    assert (TELL, None) in paths(visit(*motions, greeting()), visit(*motions))


@pytest.mark.parametrize("drops", [1, 2])
def test_a_use_that_came_during_a_gesture_may_be_made_again(drops):
    use = make("Inventory_UseEvent", object_id=id_of("town", "Alcott")), (0.2, done())
    busy, heard = (*use, (0.1, gesture("twitch2")), (0.6, gesture("ready"))), (*use, (0.5, greeting()[1]))
    assert paths(scene(heard), scene(*[busy] * drops, heard)) == []
    assert ("Item_UseDone", None) in paths(scene(heard), scene(*[use] * drops, heard))
    assert ("Item_UseDone", None) in paths(scene(heard), scene(*[busy] * drops, busy))


def test_the_end_of_a_dropped_use_does_not_stand_in_for_one_that_slipped():
    stone = make("Inventory_UseEvent", object_id=id_of("town", "Life Stone"))
    words = [(1.0, make("Communication_TextboxString", text=one, text_type="magic")) for one in "ab"]
    use = make("Inventory_UseEvent", object_id=id_of("town", "Alcott")), (0.2, done())
    busy, heard = (*use, (0.1, gesture("twitch2")), (0.6, gesture("ready"))), (*use, (0.5, greeting()[1]))
    early, late = (stone, (0.99, done()), *words), (stone, *words, (1.01, done()))
    assert paths(scene(early, heard), scene(late, busy, heard)) == []
    assert paths(scene(late, busy, heard), scene(early, heard)) == []


def test_a_gift_that_came_during_a_gesture_may_be_offered_again():
    bread = id_of("town", "Bread")
    gift = make("Inventory_GiveObjectRequest", target_id=id_of("town", "Alcott"), object_id=bread, amount=1)
    taken = gift, make("Item_ServerSaysRemove", object_id=bread)
    refused = (
        gift,
        make("Character_ServerSaysAttemptFailed", object_id=bread, error="none"),
        make("Communication_WeenieErrorWithString", error="ai_refuse_item_during_emote", text="Alcott"),
    )
    busy = *refused, (-0.5, gesture("twitch2")), (0.6, gesture("ready"))
    refusal = "Communication_WeenieErrorWithString", None
    assert paths(scene(taken), scene(busy, taken)) == []
    assert refusal in paths(scene(taken), scene(refused, taken))
    assert refusal in paths(scene(taken), scene(busy))


def monster(cell_id, x, y):
    return altered(
        pick(ace("fight"), CREATION, weenie__name="Drudge Skulker")[0],
        setting("object_id", TOOL),
        setting("physics.position.cell_id", cell_id),
        setting("physics.position.origin", {"x": x, "y": y, "z": 94.0}),
    )


def test_scattered_monsters_may_be_landblocks_apart():
    here = scene((monster(0xA8B40001, 10.898968, 12.345678),))
    assert paths(here, scene((monster(0xAAB40001, 11.234567, 13.456789),))) == []
    assert paths(here, scene((monster(0xAAB40001, 10.898968, 12.345678),))) != []


def test_a_monster_that_was_scattered_out_of_sight_has_no_flash():
    step = (make("Item_Appraise", object_id=CHEST),)
    flash = make(SCRIPT, object_id=TOOL, script="create", intensity=1.0)
    near, far = monster(0xA9B40001, 10.898968, 12.345678), monster(0xA9B40001, 21.234567, 13.456789)
    seen = scene((*step, flash, near), step)
    assert paths(seen, scene(step, (*step, far))) == []
    assert paths(seen, scene((*step, far), step)) == [(SCRIPT, None)]


@pytest.mark.parametrize(
    ("removed", "is_said", "found"),
    [
        (["Bread"], True, []),
        ([], False, ["missing"]),
        ([], True, ["extra"]),
        (["Bread", "Training Dirk"], True, ["extra"]),
        (["Training Dirk"], True, ["extra", "extra"]),
    ],
)
def test_a_use_may_destroy_a_mana_stone_and_nothing_else(removed, is_said, found):
    stone = the("Bread")

    def using(*outcome):
        use = make("Inventory_UseWithTargetEvent", object_id=stone, target_id=the("Training Dirk"))
        return staged((0.5, use), (0.51, *outcome, make("Item_UseDone", error="none")))

    dull = make("Qualities_UpdateInt", sequence=0, object_id=stone, key="ui_effects", value=0)
    gone = [make("Item_ServerSaysRemove", object_id=the(name)) for name in removed]
    said = [text("The Mana Stone is destroyed.", "broadcast")] * is_said
    assert counted(using(dull), using(*gone, *said)) == found


@pytest.mark.parametrize(
    ("new", "found"),
    [
        ("1,001 points of mana to the following items: Ring.\nYou need 5 more mana to fully charge", []),
        ("1,000 points of mana to the following items: Ring.\nYou need 6 more mana to fully charge", []),
        (
            "1,100 points of mana to the following items: Ring.\nYou need 5 more mana to fully charge",
            ["text"],
        ),
        (
            "1,000 points of mana to the following items: Ring.\nYou need 50 more mana to fully charge",
            ["text"],
        ),
        ("1,001 points of mana to the following items: Hat.\nYou need 5 more mana to fully charge", ["text"]),
    ],
)
def test_worn_items_may_have_burnt_their_mana_at_one_heartbeat_more(new, found):
    old = "1,000 points of mana to the following items: Ring.\nYou need 5 more mana to fully charge"
    runs = (staged((0.5, text(f"The Mana Stone gives {one} your items.", "broadcast"))) for one in (old, new))
    assert counted(*runs) == found
