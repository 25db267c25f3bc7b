"""Layouts that public descriptions get wrong, and older forms, pinned with bytes written by hand.

Covers properties, the player description, objects, movement, magic, appraisal, vendors and combat.
"""

import struct

import pytest

from acdissect.messages import decode, encode

PLAYER, ITEM, OTHER = 0x50000001, 0x80000002, 0x80000003
CELL = 0xA9B4001F
NO_SEQUENCES = bytes(20)


def pack(layout, *values):
    return struct.pack("<" + layout, *values)


def text(value):
    data = pack("H", len(value)) + value.encode()
    return data + bytes(-len(data) % 4)


def table(*entries):
    return pack("HH", len(entries), 8) + b"".join(entries)


def bare(opcode, body):
    return read(pack("I", opcode) + body, "s2c", body)


def event(opcode, body):
    return read(pack("4I", 0xF7B0, PLAYER, 1, opcode) + body, "s2c", body)


def action(opcode, body):
    return read(pack("3I", 0xF7B1, 1, opcode) + body, "c2s", body)


def read(data, direction, body):
    """The fields of a message, which must also give its body back."""
    message = decode(data, direction)
    assert message.status == "ok", message.error
    written = encode(message.name, message.fields, direction)
    assert written[len(data) - len(body) :] == body
    return message.fields


def holds(fields, **expected):
    assert {name: fields.get(name) for name in expected} == expected


def entries(fields):
    return {entry["key"]: entry["value"] for entry in fields["entries"]}


POSITION = pack("I7f", CELL, 1, 2, 3, 0.5, 0, 0, -0.5)
POSITION_FIELDS = {
    "cell_id": CELL,
    "origin": {"x": 1, "y": 2, "z": 3},
    "rotation": {"w": 0.5, "x": 0, "y": 0, "z": -0.5},
}
ECHO = pack("4H", 11, 12, 13, 14)
ECHO_FIELDS = {
    "instance_sequence": 11,
    "server_control_sequence": 12,
    "teleport_sequence": 13,
    "force_position_sequence": 14,
}


def settings(flags, rest):
    return action(0x01A1, pack("II", flags, 0) + rest)["settings"]


def description(flags, sections):
    empty_settings_and_inventory = bytes(20)
    return event(0x0013, pack("4I", 0, 10, flags, 1) + sections + empty_settings_and_inventory)


def weenie(flags=0, rest=b"", behavior=0):
    head = pack("I", flags) + text("Hook") + pack("HHII", 9686, 0x20C0, 0x80, behavior)
    return head + rest + bytes(-len(rest) % 4)


def create(appearance=b"\x11\0\0\0", physics=bytes(8) + NO_SEQUENCES, public=None):
    return bare(0xF745, pack("I", ITEM) + appearance + physics + (public or weenie()))


def enchantment(spell, spell_set=None):
    head = pack("4HIddIffd", spell, 2, 1, spell_set is not None, 300, -5, 1800, OTHER, 0, -666, 0)
    return head + pack("IIf", 0x9001, 1, 35) + (b"" if spell_set is None else pack("I", spell_set))


def appraisal(flags, sections):
    return event(0x00C9, pack("3I", ITEM, flags, 1) + sections)


class TestProperties:
    def test_nothing_pads_the_one_byte_sequence(self):
        assert bare(0x02CD, pack("BIi", 7, 19, -4)) == {"sequence": 7, "key": "value", "value": -4}

    def test_a_public_update_has_the_object_before_the_key(self):
        holds(bare(0x02DA, pack("B3I", 7, ITEM, 2, PLAYER)), object_id=ITEM, key="container", value=PLAYER)

    def test_floats_have_eight_bytes(self):
        holds(bare(0x02D3, pack("BId", 0, 12, 0.1)), key="shade", value=0.1)
        holds(bare(0x02D4, pack("BIId", 0, ITEM, 12, 0.1)), object_id=ITEM, key="shade", value=0.1)

    def test_a_string_update_has_the_key_before_the_object(self):
        fields = bare(0x02D6, pack("BII3x", 0, 1, ITEM) + text("Sword"))
        holds(fields, key="name", object_id=ITEM, value="Sword")

    def test_data_ids_are_not_packed(self):
        assert entries(appraisal(0x1000, table(pack("II", 8, 0x06001234)))["data_id_properties"]) == {
            "icon": 0x06001234
        }
        assert bare(0xF754, pack("II", ITEM, 0x33000001))["script_id"] == 0x33000001

    def test_skill_and_vital_records(self):
        skill = bare(0x02DD, pack("BIHH4Id", 0, 24, 5, 1, 3, 600, 10, 70, 8.5))
        assert skill["key"] == "run"
        holds(skill["value"], ranks=5, advancement_class="specialized", experience_spent=600)
        holds(skill["value"], starting_value=10, last_check_difficulty=70, last_used_time=8.5)
        vital = bare(0x02E7, pack("B5I", 0, 1, 2, 3, 4, 5))
        assert vital["value"] == {"ranks": 2, "starting_value": 3, "experience_spent": 4, "current": 5}


class TestPlayerDescription:
    def test_tables_are_not_in_the_order_of_their_bits(self):
        tables = table(pack("Iq", 1, 2**40)) + table(pack("I", 1) + text("Ash")) + table(pack("II", 8, 6))
        tables += table(pack("II", 26, OTHER)) + table(pack("I", 4) + POSITION)
        fields = event(0x0013, pack("II", 0xF8, 10) + tables + bytes(28))
        assert entries(fields["int64_properties"]) == {"total_experience": 2**40}
        assert entries(fields["string_properties"]) == {"name": "Ash"}
        assert entries(fields["data_id_properties"]) == {"icon": 6}
        assert entries(fields["instance_id_properties"]) == {"monarch": OTHER}
        assert entries(fields["position_properties"]) == {"sanctuary": POSITION_FIELDS}

    def test_each_attribute_has_its_own_flag(self):
        attributes = description(0x1, pack("8I", 0x84, 1, 2, 3, 4, 5, 6, 7))["attributes"]
        assert attributes == {
            "flags": ["quickness", "stamina"],
            "quickness": {"ranks": 1, "starting_value": 2, "experience_spent": 3},
            "stamina": {"ranks": 4, "starting_value": 5, "experience_spent": 6, "current": 7},
        }

    def test_a_spell_book_page_below_two_has_two_more_words(self):
        book = description(0x100, table(pack("If", 0x10001, 2), pack("Ifif", 7, 1, 9, 0.25)))["spell_book"]
        assert entries(book) == {
            0x10001: {"casting_likelihood": 2},
            7: {"casting_likelihood": 1, "old_unknown": 9, "old_casting_likelihood": 0.25},
        }

    def test_cooldowns_come_before_vitae(self):
        lists = b"".join(pack("I", 1) + enchantment(spell) for spell in (1, 2, 3))
        registry = description(0x200, pack("I", 0xF) + lists + enchantment(666))["enchantments"]
        spells = [registry[name][0]["spell_id"] for name in ("multiplicative", "additive", "cooldowns")]
        assert spells == [1, 2, 3]
        assert registry["vitae"]["spell_id"] == 666

    def test_a_body_part_has_float_variance_and_hit_chances(self):
        part = pack("IIIif9iI", 1, 1, 4, 8, 0.75, *range(9), 2) + pack("12f", 0.5, *[0] * 10, 0.25)
        chest = entries(description(0x4, table(part))["body_parts"])["chest"]
        holds(chest, damage_type=["bludgeon"], damage_variance=0.75, armor_vs_nether=8, height="medium")
        holds(chest["hit_chances"], high_left_front=0.5, low_right_back=0.25)

    def test_an_emote_has_the_arguments_of_its_type(self):
        steps = pack("IIff", 2, 8, 0, 1) + text("Hail") + pack("Iff", 0x0C, 0, 1)
        emotes = description(0x10, table(pack("IIIfI", 6, 1, 6, 1, 273) + steps))["emotes"]
        (script,) = entries(emotes)["give"]["sets"]
        say, turn = script["emotes"]
        assert script["condition"] == {"class_id": 273}
        holds(say, emote_type="say", arguments={"text": "Hail"})
        holds(turn, emote_type="turn_to_target", arguments=None)

    @pytest.mark.parametrize("marker", [pack("3I", 0xFFFF0002, 1, 0), pack("I", 1)], ids=["current", "old"])
    def test_pages(self, marker):
        page = pack("I", PLAYER) + text("Ash") + text("ash1") + marker + text("Dear diary")
        (fields,) = description(0x40, pack("3I", 10, 1000, 1) + page)["book"]["pages"]
        holds(fields, author_id=PLAYER, author_name="Ash", author_account="ash1", text="Dear diary")


class TestSettings:
    def test_a_single_option_is_an_ordinal(self):
        assert action(0x0005, pack("II", 0, 1)) == {"option": "auto_repeat_attack", "value": True}
        assert action(0x0005, pack("II", 35, 0)) == {"option": "hear_general_chat", "value": False}

    @pytest.mark.parametrize(("flags", "count"), [(0, 1), (0x4, 5), (0x10, 7), (0x400, 8), (0x414, 5)])
    def test_the_flags_give_the_number_of_spell_bars(self, flags, count):
        bars = settings(flags, b"".join(pack("II", 1, 0x10000 + bar) for bar in range(count)))["spell_bars"]
        assert [bar["spell_ids"] for bar in bars] == [[0x10000 + bar] for bar in range(count)]

    def test_timestamp_format_and_generic_options(self):
        tables = table(pack("Ii", 1, -2)) + table(pack("II", 2, 1)) + table(pack("Id", 3, 0.1))
        tables += table(pack("I", 4) + text("four"))
        fields = settings(0x1C0, pack("II", 0, 0x100) + text("%H:%M") + pack("I", 0xF) + tables)
        holds(fields, options2=["hear_general_chat"], timestamp_format="%H:%M")
        generic = fields["generic_options"]
        found = [entries(generic[f"{kind}_options"]) for kind in ("int", "bool", "float", "string")]
        assert found == [{1: -2}, {2: True}, {3: 0.1}, {4: "four"}]

    def test_gameplay_options(self):
        def option(key, value):
            return pack("II", 0x10000000 + key, 0x10000000 + key) + value

        def window(*options):
            return pack("IBB", 0x1000008B, 0, len(options)) + b"".join(options)

        first = window(
            *(option(key, pack("I", key)) for key in range(0x86, 0x8A)),
            option(0x8A, b"\x01"),
            option(0x7F, pack("Q", 0x100000008)),
            option(0x8D, b"\x01\x02H\0i\0" + bytes(6)),
        )
        second = window(option(0x8D, pack("BII6x", 0, 77, 0x23000001)))
        body = pack("IIBB", 0, 2, 0, 3) + option(0x80, pack("f", 0.5)) + option(0x81, pack("f", 1))
        body += option(0x8C, pack("I", 2) + first + second)
        fields = settings(0x200, body + bytes(-len(body) % 4))["gameplay_options"]
        assert fields["version"] == 2
        holds(entries(fields), default_opacity=0.5, active_opacity=1)
        typed, stock = map(entries, entries(fields)["windows"]["windows"])
        holds(typed, x=0x86, y=0x87, width=0x88, height=0x89, visible=1)
        assert typed["text_filter"] == {"text_types": ["tell", "society_channel"]}
        assert typed["title"]["text"] == "Hi"
        holds(stock["title"], string_id=77, table_id=0x23000001, text=None)

    def test_an_unknown_gameplay_option_fails_at_its_key(self):
        data = pack("7IBB3Ixx", 0xF7B1, 1, 0x01A1, 0x200, 0, 0, 2, 0, 1, 0x10000099, 0x10000099, 0)
        message = decode(data, "c2s")
        assert message.status != "ok"
        assert "key" in str(message.error)


class TestObjects:
    def test_appearance_ids_get_their_bases(self):
        changes = pack("4BHHBB", 0x11, 1, 1, 1, 0x7E, 0x2BA, 3, 24) + pack("BHH", 16, 0x98, 0x11FD)
        fields = create(appearance=changes + pack("BHH", 9, 0x8001, 0x2345))["appearance"]
        assert fields["palette_id"] == 0x0400007E
        assert fields["subpalettes"] == [{"palette_id": 0x040002BA, "offset": 3, "length": 24}]
        holds(fields["texture_changes"][0], old_texture_id=0x05000098, new_texture_id=0x050011FD)
        assert fields["part_changes"] == [{"part_index": 9, "model_id": 0x01012345}]

    @pytest.mark.parametrize(
        "packed", [pack("HH2x", 0x8000, 0x4837), pack("H", 0x4837)], ids=["retail", "ace"]
    )
    def test_an_id_from_0x4000_up_has_two_forms(self, packed):
        data = pack("II5B", 0xF625, PLAYER, 0x11, 0, 0, 1, 16) + packed + pack("xHH", 1, 2)
        message = decode(data, "s2c")
        assert message.status == "ok"
        assert message.fields["appearance"]["part_changes"][0]["model_id"] == 0x01004837

    def test_hook_item_types_have_four_bytes_and_the_hook_type_two(self):
        fields = create(public=weenie(0x30000040, pack("IIH", 0x10002, OTHER, 2)))["weenie"]
        holds(fields, hook_item_types=["armor", "portal"], monarch_id=OTHER, hook_type=["wall"])

    def test_icons_combat_use_and_cooldown(self):
        rest = pack("IBHHId", 0x7, 3, 0x11, 0x22, 60, 30.5)
        fields = create(public=weenie(0x40000200, rest, behavior=0x04000000))["weenie"]
        holds(fields, icon_id=0x060020C0, icon_overlay_id=0x06000011, icon_underlay_id=0x06000022)
        holds(fields, class_id=9686, combat_use="ammo", cooldown_id=60, cooldown_duration=30.5)

    def test_the_top_byte_of_a_guest_count_is_not_part_of_it(self):
        rest = pack("6I", 0x10000002, 0, OTHER, 0x03000001, PLAYER, 1)
        restrictions = create(public=weenie(0x04000000, rest))["weenie"]["house_restrictions"]
        assert restrictions["monarch_id"] == OTHER
        assert list(entries(restrictions["guests"])) == [PLAYER]

    def test_a_movement_takes_the_place_of_the_placement(self):
        physics = pack("3IBBHII", 0x30000, 0, 8, 0, 0, 0x3D, 0, 1) + NO_SEQUENCES
        fields = create(physics=physics)["physics"]
        holds(fields, is_autonomous=True, placement=None)
        holds(fields["movement"], movement_type="interpreted_state", stance="non_combat")

    def test_an_empty_movement_has_no_autonomous_word(self):
        fields = create(physics=pack("3I", 0x10000, 0, 0) + NO_SEQUENCES)["physics"]
        holds(fields, len_movement=0, movement=None, is_autonomous=None)

    def test_children_and_the_order_of_the_counters(self):
        fields = create(physics=pack("6I9Hxx", 0x20040, 0, 101, 1, OTHER, 2, *range(9)))["physics"]
        holds(fields, placement="resting", children=[{"object_id": OTHER, "parent_location": "left_hand"}])
        order = "position movement state vector teleport server_control force_position appearance instance"
        assert [fields[f"{name}_sequence"] for name in order.split()] == list(range(9))

    def test_the_parent_comes_before_what_it_holds(self):
        fields = bare(0xF749, pack("4IHH", PLAYER, ITEM, 1, 1, 5, 6))
        holds(fields, parent_id=PLAYER, object_id=ITEM, instance_sequence=5, position_sequence=6)


class TestMovement:
    def test_a_retail_jump_has_a_position(self):
        fields = action(0xF61B, pack("4f", 0.5, 1, 2, 3) + POSITION + ECHO)
        velocity = {"x": 1, "y": 2, "z": 3}
        assert fields == {"extent": 0.5, "velocity": velocity, "position": POSITION_FIELDS, **ECHO_FIELDS}

    def test_the_jump_that_ace_expects_has_none(self):
        message = decode(pack("3I4f", 0xF7B1, 1, 0xF61B, 0.5, 1, 2, 3) + ECHO + pack("II", PLAYER, 0), "c2s")
        assert message.status == "ok"
        holds(message.fields, position=None, ace_tail={"object_id": PLAYER, "spell_id": 0}, **ECHO_FIELDS)

    def test_a_jump_with_neither_is_too_short(self):
        assert decode(pack("3I4f", 0xF7B1, 1, 0xF61B, 0.5, 1, 2, 3) + ECHO, "c2s").status != "ok"

    def test_a_raw_state_has_whole_commands_and_counts_its_actions(self):
        state = pack("3IHHf", 1 << 11 | 0x6, 0x8000003D, 0x45000005, 0x87, 0x8003, 1.5)
        fields = action(0xF61C, state + POSITION + ECHO + pack("B3x", 3))
        holds(fields, contact_flags=["on_ground", "standing_long_jump"], **ECHO_FIELDS)
        holds(fields["state"], stance="non_combat", forward_command="walk_forward")
        wave = {"command": "wave", "sequence": 3, "is_autonomous": True, "speed": 1.5}
        assert fields["state"]["actions"] == [wave]

    def test_an_interpreted_state_has_commands_then_speeds_then_the_sticky_target(self):
        state = pack("IHHffHHf", 1 << 7 | 0x66, 0x7, 0xD, 2, -1, 0x87, 4, 1)
        fields = bare(0xF74C, pack("I3HBxBBH", ITEM, 1, 2, 3, 1, 0, 1, 0x13B) + state + pack("I", OTHER))
        holds(fields, instance_sequence=1, movement_sequence=2, server_control_sequence=3, is_autonomous=True)
        holds(fields["movement"], stance="atlatl_combat", sticky_target_id=OTHER)
        state = fields["movement"]["state"]
        holds(state, forward_command="run_forward", turn_command="turn_right", forward_speed=2, turn_speed=-1)
        holds(state["actions"][0], sequence=4, is_autonomous=False)

    def test_the_action_count_has_five_bits(self):
        fields = bare(0xF74C, pack("I3HBxBBHI", ITEM, 1, 2, 3, 0, 0, 0, 0x3D, 1 << 12))
        assert fields["movement"]["state"]["actions"] == []

    def test_position_and_movement_has_three_bytes_of_padding(self):
        position = pack("3I4f4H", ITEM, 0x3C, CELL, 1, 2, 3, -1, 4, 5, 6, 7)
        fields = bare(0xF619, position + pack("HHB3xBBHIff", 8, 9, 1, 9, 0, 0x3D, 0, 1, 90))
        assert fields["position"]["rotation"] == {"z": -1}
        holds(fields, instance_sequence=4, position_sequence=5, teleport_sequence=6, movement_sequence=8)
        assert fields["movement"]["movement_type"] == "turn_to_heading"
        holds(fields["movement"]["turn_parameters"], speed=1, heading=90)


class TestMagicAndAppraisal:
    @pytest.mark.parametrize(("number", "name"), [(None, None), (24, "reinforced")])
    def test_the_category_comes_before_the_spell_set_flag(self, number, name):
        fields = event(0x02C2, enchantment(1332, number))["enchantment"]
        holds(fields, spell_id=1332, layer=2, category="strength_raising", spell_set=name)
        holds(fields, start_time=-5, duration=1800, caster_id=OTHER, stat_key=1, stat_value=35)

    def test_a_cast_has_a_whole_word_for_its_spell(self):
        assert action(0x004A, pack("II", OTHER, 0x10002)) == {"object_id": OTHER, "spell_id": 0x10002}

    def test_the_top_bit_of_an_appraised_spell_marks_an_enchantment(self):
        assert appraisal(0x10, pack("3I", 2, 1332, 0x80000000 | 1486))["spells"] == [
            {"spell_id": 1332, "is_enchantment": False},
            {"spell_id": 1486, "is_enchantment": True},
        ]

    def test_a_hook_has_four_bytes_of_ammo_type_and_a_food_flag(self):
        hook = appraisal(0x40, pack("3I", 4, 0x800000, 2))["hook"]
        assert hook == {"flags": ["food"], "valid_locations": ["missile_ammo"], "ammo_type": ["bolt"]}

    def test_highlights_go_armor_weapon_resistance(self):
        fields = appraisal(0xE00, pack("6H", 3, 1, 8, 0, 0x10, 0x10))
        holds(fields, armor_highlights=["armor_level", "slash"], armor_raised=["armor_level"])
        holds(fields, weapon_highlights=["damage"], weapon_raised=[], resistance_raised=["cold"])

    def test_armor_and_creature_profiles(self):
        fields = appraisal(0x180, pack("8f", *range(8)) + pack("13I", 8, *range(12)))
        holds(fields["armor"], slash=0, cold=3, fire=4, nether=6, electric=7)
        holds(fields["creature"], health=0, max_health=1, quickness=4, coordination=5, mana=9, max_stamina=10)

    def test_an_inscription_has_two_ids(self):
        body = pack("I", ITEM) + text("Mine") + pack("I", PLAYER) + text("Ash") + text("ash1")
        fields = event(0x00C3, body)
        holds(fields, object_id=ITEM, inscription="Mine", scribe_id=PLAYER)
        holds(fields, scribe_name="Ash", scribe_account="ash1")


class TestVendorsAndCombat:
    TERMS = pack("5IffII", OTHER, 2, 0, 1000, 1, 0.75, 1.5, 0, 0) + text("")

    def test_stock_has_a_description_and_may_be_unlimited(self):
        fields = event(0x0062, self.TERMS + pack("3I", 1, 0xFFFFFFFF, ITEM) + weenie())
        holds(fields, buy_rate=0.75, sell_rate=1.5)
        holds(fields["items"][0], amount=0xFFFFFF, description_form="current", object_id=ITEM)
        assert fields["items"][0]["weenie"]["name"] == "Hook"

    def test_the_old_description_has_plain_ids_and_one_byte_of_ammo_type(self):
        old = pack("I", 0x20000108) + text("Bow") + pack("HH3IBI3x", 0x9000, 0x8001, 0x100, 0, 25, 1, 2)
        (item,) = event(0x0062, self.TERMS + pack("3I", 1, 0x01000005, ITEM) + old)["items"]
        holds(item, amount=5, weenie=None)
        holds(item["old_weenie"], class_id=0x9000, icon_index=0x8001, value=25)
        holds(item["old_weenie"], ammo_type=["arrow"], hook_item_types=["armor"])

    def test_an_order_has_no_descriptions_and_ends_with_its_currency(self):
        fields = action(0x005F, pack("5I", OTHER, 1, 3, ITEM, 20630))
        assert fields["items"] == [{"amount": 3, "description_form": "none", "object_id": ITEM}]
        assert fields["currency_class_id"] == 20630

    def test_a_gift_names_its_receiver_first(self):
        assert action(0x00CD, pack("3I", OTHER, ITEM, 2)) == {
            "target_id": OTHER,
            "object_id": ITEM,
            "amount": 2,
        }

    @pytest.mark.parametrize("high_half", [b"", bytes(4)], ids=["short", "whole"])
    def test_the_high_half_of_the_attack_conditions_is_optional(self, high_half):
        hit = text("Drudge") + pack("IdI", 1, 0.25, 12)
        dealt = event(0x01B1, hit + pack("II", 1, 4) + high_half)
        holds(dealt, defender_name="Drudge", damage=12, is_critical=True, attack_conditions=["sneak_attack"])
        taken = event(0x01B2, hit + pack("3I", 8, 0, 2) + high_half)
        holds(taken, body_part="foot", is_critical=False, attack_conditions=["recklessness"])

    def test_an_attack_ends_with_an_error_code(self):
        assert event(0x01A7, pack("I", 0x36)) == {"error": "action_cancelled"}
