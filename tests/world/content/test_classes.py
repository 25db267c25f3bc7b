import pickle

import pytest

from acdissect.render.ace_sql.weenies import weenie_file
from acdissect.world.content.survey import Survey
from tests.world.content.stage import Stage, rows_in, values_in
from tests.world.made import FRIEND, ME, OTHER, PACK, THING, weenie

BURDEN, STACK_SIZE, UNIT_BURDEN, UNIT_VALUE, VALUE, ARMOR_LEVEL, MATERIAL = 5, 12, 13, 15, 19, 28, 131
NPC = 0x7A9B4001
ARMOR = dict.fromkeys(("slash", "pierce", "bludgeon", "cold", "fire", "acid", "nether", "electric"), 0.5)
CREATURE = {"flags": ["attributes"], "health": 1, "max_health": 60, "stamina": 1, "max_stamina": 100}
CREATURE |= {"strength": 10, "endurance": 45, "quickness": 30, "coordination": 40, "focus": 50}
CREATURE |= {"self_attribute": 60, "mana": 1, "max_mana": 65}


def test_a_stack_gives_the_values_of_one():
    stage = Stage().put(THING, "Taper", 9, value=250, burden=40, stack_size=10, max_stack_size=100)
    ints = values_in(stage.sql(9), "int")
    assert [ints[key] for key in (STACK_SIZE, VALUE, UNIT_VALUE, BURDEN, UNIT_BURDEN)] == [1, 25, 25, 4, 4]


def test_a_burden_that_overflowed_its_field_is_not_divided():
    stage = Stage().put(THING, "Ore", 9, burden=70_000 % 65536, stack_size=1000, max_stack_size=1000)
    assert BURDEN not in values_in(stage.sql(9), "int")


def test_the_commonest_wins_and_the_rest_are_cited():
    stage = Stage().put(THING, "Cup", 9, value=7).put(OTHER, "Cup", 9, value=5).put(PACK, "Cup", 9, value=5)
    for _ in range(3):  # one instance has one vote
        stage.put(THING, "Cup", 9, value=7)
    assert values_in(stage.sql(9), "int")[VALUE] == 5
    assert "also seen: 7 x1 (made.pcap frame 5)" in stage.sql(9)


def test_what_most_instances_lack_is_left_out():
    stage = Stage().put(THING, "Cup", 9, ui_effects=["fire"]).put(OTHER, "Cup", 9).put(PACK, "Cup", 9)
    assert 18 not in values_in(stage.sql(9), "int")
    assert "most instances lack it: UiEffects" in stage.sql(9)


def test_a_full_pack_is_weighed_without_its_contents():
    stage = Stage().put(PACK, "Pack", 9, "container", container_id=ME, value=165, burden=915)
    assert "at most" in stage.sql(9)
    stage.view(PACK, THING).put(THING, "Anvil", 10, container_id=PACK, value=100, burden=900)
    ints = values_in(stage.sql(9), "int")
    assert (ints[BURDEN], ints[VALUE]) == (15, 65)
    assert not rows_in(stage.sql(9), "create_list")


def test_enchanted_values_and_enchantments_are_not_the_class():
    stage = Stage().put(THING, "Coat", 9, "armor")
    spells = [{"spell_id": 51, "is_enchantment": False}, {"spell_id": 1486, "is_enchantment": True}]
    stage.assess(
        THING,
        ["int_properties", "spells", "armor", "armor_highlights"],
        int_properties={"armor_level": 220},
        spells=spells,
        armor=ARMOR | {"fire": 2.0},
        armor_highlights=["armor_level", "fire"],
        armor_raised=["armor_level", "fire"],
    )
    sql = stage.sql(9)
    assert ARMOR_LEVEL not in values_in(sql, "int")
    assert values_in(sql, "float") == dict.fromkeys((13, 14, 15, 16, 18, 19, 165), 0.5)
    assert rows_in(sql, "spell_book") == [[9, 51, 2]]


def test_random_loot_gives_no_rolled_value_and_yields_to_a_plain_instance():
    stage = Stage()
    for one in (THING, OTHER):
        stage.put(one, "Fine Coat", 9, "armor", value=9000, workmanship=6.0, material="silk")
        stage.assess(
            one, int_properties={"armor_level": 311}, spells=[{"spell_id": 51, "is_enchantment": False}]
        )
    assert not values_in(stage.sql(9), "int").keys() & {VALUE, MATERIAL, ARMOR_LEVEL}
    assert not rows_in(stage.sql(9), "spell_book")
    sql = stage.put(PACK, "Coat", 9, "armor", value=30).sql(9)
    assert (values_in(sql, "int")[VALUE], values_in(sql, "string")[1]) == (30, "Coat")


@pytest.mark.parametrize(
    ("item_type", "more", "weenie_type", "style"),
    [
        ("melee_weapon", {"combat_use": "melee"}, 6, 2),
        ("melee_weapon", {"combat_use": "two_handed"}, 6, 8),
        ("missile_weapon", {"combat_use": "missile", "ammo_type": ["bolt"]}, 3, 32),
        ("missile_weapon", {"combat_use": "missile", "max_stack_size": 100}, 4, 128),
        ("missile_weapon", {"combat_use": "ammo", "ammo_type": ["bolt"], "max_stack_size": 100}, 5, None),
        ("caster", {}, 35, 512),
        ("armor", {"combat_use": "shield"}, 1, None),
    ],
)
def test_a_weapon_gets_its_type_and_combat_style(item_type, more, weenie_type, style):
    sql = Stage().put(THING, "Arm", 9, item_type, **more).sql(9)
    assert (rows_in(sql, "`weenie")[0][2], values_in(sql, "int").get(46)) == (weenie_type, style)


def test_vitals_are_less_what_the_attributes_give():
    sql = Stage().monster(THING, 1.0).assess(THING, creature=CREATURE).sql(200)
    assert [row[2] for row in rows_in(sql, "attribute")] == [10, 45, 30, 40, 50, 60]
    assert [(row[1], row[2], row[5]) for row in rows_in(sql, "2nd")] == [
        (1, 37, 60),
        (3, 55, 100),
        (5, 5, 65),
    ]


def test_a_weakened_creature_keeps_only_what_the_spell_left_alone():
    weakened = CREATURE | {"attribute_highlights": ["endurance"], "attribute_raised": []}
    stage = (
        Stage()
        .monster(THING, 1.0)
        .assess(THING, creature=weakened | {"flags": ["attributes", "attribute_highlights"]})
    )
    assert list(values_in(stage.sql(200), "attribute")) == [1, 3, 4, 5, 6]
    assert list(values_in(stage.sql(200), "attribute_2nd")) == [5]


def test_a_rolled_face_is_left_out_and_the_last_change_of_a_part_holds():
    palettes = [{"palette_id": 0x04000000 + at, "offset": at, "length": 24} for at in (0, 40)]
    parts = [{"part_index": index, "model_id": 0x01000000 + n} for n, index in enumerate((16, 3, 3))]
    parts[2]["model_id_is_short"] = True
    looks = {"palette_id": 0x0400007E, "subpalettes": palettes, "part_changes": parts}
    stage = Stage().put(NPC, "Oswin", 300, "creature", ["stuck"], x=1.0, looks=looks)
    assert values_in(stage.sql(300), "anim_part") == {3: 0x01000002, 16: 0x01000000}
    sql = stage.assess(NPC, int_properties={"gender": 1, "heritage_group": 1}).sql(300)
    assert values_in(sql, "anim_part") == {3: 0x01000002}
    assert rows_in(sql, "palette") == [[300, 0x04000028, 40, 24]]


def test_players_their_corpses_and_their_text_are_left_out():
    stage = Stage().put(FRIEND, "Maren", 1, "creature", ["player"], x=3.0)
    stage.put(THING, "Corpse of Maren", 21, "container", ["corpse", "stuck"], x=3.0)
    stage.put(PACK, "Maren's Wisp", 8, "creature", ["stuck"], x=3.0, pet_owner_id=FRIEND)
    stage.put(OTHER, "Note", 9, "writable", ["inscribable", "book"])
    stage.assess(
        OTHER, string_properties={"inscription": "By Maren", "scribe_name": "Maren", "use": "Read it"}
    )
    page = {"author_id": FRIEND, "author_name": "Maren", "author_account": "", "version": 0xFFFF0002}
    page |= {"text_included": True, "ignore_author": False, "text": "Maren was here"}
    stage.event("Writing_BookPageDataResponse", object_id=OTHER, page_index=0, page=page)
    assert set(stage.classes().templates) == {8, 9}
    assert "Maren" not in stage.sql(8) + stage.sql(9)
    assert "Read it" in stage.sql(9)
    assert [(row["by_player"], row["text"]) for row in stage.rows("books")] == [(True, "Maren was here")]


def test_a_creature_wields_what_most_of_its_class_do():
    stage = Stage()
    for number, weapon in enumerate((11, 12, 12)):
        stage.put(0x80000100 + number, f"Axe {weapon}", weapon, wielder_id=THING + number)
        stage.monster(THING + number, 1.0)
    assert [row[1:3] for row in rows_in(stage.sql(200), "create_list")] == [[2, 12]]
    assert [(row["seen"], row["wields"]) for row in stage.rows("creatures")] == [(3, "Axe 12")]


def test_what_players_sold_is_marked_and_is_no_stock():
    stage = Stage().put(NPC, "Oswin", 300, "creature", ["stuck", "vendor"], x=1.0)
    stage.put(OTHER, "Boot", 10, container_id=ME)
    items = [
        {
            "amount": amount,
            "description_form": "current",
            "object_id": one,
            "weenie": weenie("Ware", class_id),
        }
        for one, class_id, amount in ((THING, 9, 0xFFFFFF), (OTHER, 10, 1), (PACK, 11, 1))
    ]
    terms = {"item_types": ["food"], "min_value": 0, "max_value": 1000, "deals_in_magic": False}
    terms |= {"buy_rate": 0.9, "sell_rate": 1.5, "currency_class_id": 0, "currency_amount": 0}
    stage.event("Vendor_VendorInfo", object_id=NPC, currency_name="", items=items, **terms)
    sql = stage.sql(300)
    assert rows_in(sql, "create_list") == [[300, 4, 9, -1, 0, 0, False]]
    assert (values_in(sql, "float"), values_in(sql, "int")[74]) == ({37: 0.9, 38: 1.5}, 32)
    assert [row["origin"] for row in stage.rows("vendors")] == ["stock", "sold_by_player", "limited"]


def test_a_reply_becomes_an_emote_without_the_players_name():
    stage = Stage().npc(NPC).use(NPC).tell(NPC, "Hail, Wren! Wrench?").wait(2).tell(NPC, "Take these.")
    stage.notice("Oswin gives you 1,200 Tapers.").put(THING, "Taper", 9, container_id=ME)
    stage.notice("You've earned 7,000 experience.").wait(60).tell(NPC, "Long after.")
    sql = stage.sql(300)
    assert [row[1] for row in rows_in(sql, "emote")] == [7]
    assert [(row[2], row[3], row[6], row[17], row[27], row[28]) for row in rows_in(sql, "emote_action")] == [
        (10, 0, "Hail, %s! Wrench?", None, None, None),
        (10, 2, "Take these.", None, None, None),
        (3, 0, None, None, 9, 1200),
        (2, 0, None, 7000, None, None),
    ]


@pytest.mark.parametrize("announced", [0, 1])
def test_a_portal_leads_where_the_player_arrived(announced):
    stage = Stage().put(NPC, "Gate", 9, "portal", ["portal", "stuck"], x=1.5).teleport(90.0, 1, announced)
    assert rows_in(stage.sql(9), "position") == [[9, 2, 0xA9B40019, 90, -2.5, 3, 0.5, 0, 0, -0.75]]


@pytest.mark.parametrize(
    "cause",
    [
        lambda stage: stage.send("Character_TeleToLifestone").wait(5),
        lambda stage: stage.event("Combat_HandleVictimNotificationEventSelf", text="You died").wait(5),
        lambda stage: stage.send("Magic_CastUntargetedSpell", spell_id=1635).event(
            "Item_UseDone", error="none"
        ),
        lambda stage: stage.put(OTHER, "Other Gate", 10, "portal", ["portal"], x=-1.5),
        lambda stage: stage.move(ME, 40.0, 1),
    ],
)
def test_another_teleport_is_not_the_portals(cause):
    stage = cause(Stage().put(NPC, "Gate", 9, "portal", ["portal", "stuck"], x=1.5)).teleport(90.0, 2)
    assert not rows_in(stage.sql(9), "position")


def test_loot_goes_to_the_class_that_died_there_and_counts_once():
    stage = Stage().monster(0x80000010, 5.0).monster(0x80000011, 50.0, class_id=201).monster(0x80000012, 6.0)
    stage.put(FRIEND, "Maren", 1, "creature", ["player"], x=3.0)
    for corpse, name, items in (
        (0x80000020, "Rat", [THING]),
        (0x80000021, "Rat", []),
        (PACK, "Maren", [OTHER]),
    ):
        stage.put(corpse, f"Corpse of {name}", 21, "container", ["corpse", "stuck"], x=5.0).view(
            corpse, *items
        )
        for item in items:
            stage.put(item, "Tail", 9, container_id=corpse)
        stage.view(corpse, *items)
    stage.assess(THING, int_properties={"bonded": 1})
    assert [(row["class_id"], row["opened"], row["times"]) for row in stage.rows("loot")] == [(200, 2, 1)]
    assert [(row[1], row[2], row[5]) for row in rows_in(stage.sql(200), "create_list")] == [
        (9, 9, 0.5),
        (9, 0, 0.5),
    ]


def test_surveys_pickle_add_up_and_stay_small():
    total, sizes = Survey(), []
    for number in range(120):
        value = 5 if number > 40 and number % 3 == 0 else 1000 + number
        total.merge(pickle.loads(pickle.dumps(Stage().put(THING, "Cup", 9, value=value).classes())))
        sizes.append(len(pickle.dumps(total)))
    assert sizes[-1] < 1.05 * sizes[40]
    assert values_in(weenie_file(total.templates[9], total).decode(), "int")[VALUE] == 5
