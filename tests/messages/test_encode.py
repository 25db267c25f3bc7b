import pytest

from acdissect import AcdissectError, decode, encode

CHARACTER_SET = {
    "status": 3,
    "active": [{"guid": 0x50000001, "name": "Ash", "seconds_greyed_out": 0}],
    "deleted": [{"guid": 0x50000002, "name": "Bo", "seconds_greyed_out": 60}],
    "num_allowed_characters": 11,
    "account": "acct",
    "use_turbine_chat": True,
    "has_throne_of_destiny": False,
}
CHARACTER_SET_HEX = (
    "58f60000 03000000 01000000 01000050 0300417368000000 00000000"
    " 01000000 02000050 0200426f 3c000000 0b000000 0400616363740000 01000000 00000000"
)
APPRAISAL = {
    "object_id": 1,
    "flags": ["int_properties"],
    "success": True,
    "int_properties": {"num_buckets": 16, "entries": [{"key": "value", "value": -2}]},
}


def test_counts_and_padding_are_worked_out():
    assert encode("CharacterList", CHARACTER_SET) == bytes.fromhex(CHARACTER_SET_HEX)


def test_a_stale_count_gives_way_to_the_list():
    assert encode("CharacterList", CHARACTER_SET | {"num_active": 5}) == bytes.fromhex(CHARACTER_SET_HEX)


def test_envelopes():
    expected = "b0f70000 01000050 02000000 c9000000 01000000 01000000 01000000 01001000 13000000 feffffff"
    assert encode(0xC9, APPRAISAL, event_object_id=0x50000001, event_sequence=2) == bytes.fromhex(expected)
    assert encode("LoginComplete", action_sequence=9) == bytes.fromhex("b1f70000 09000000 a1000000")


def test_names_numbers_and_hex_are_all_taken():
    expected = bytes.fromhex("b1f70000 00000000 53000000 08000000")
    (name,) = decode(expected, "c2s").fields
    assert [encode("ChangeCombatMode", {name: value}) for value in ("magic", 8, "0x8", "8", 8.0)] == [
        expected
    ] * 5


def test_an_accent_apart_from_its_letter():
    assert encode("Talk", {"text": "e\u0301"})[12:] == bytes.fromhex("0100e900")


def entry(**values):
    return APPRAISAL | {
        "int_properties": {"entries": [{"key": 1, "value": 1}, {"key": 2, "value": 2} | values]}
    }


@pytest.mark.parametrize(
    ("name", "fields", "error"),
    [
        (0xC9, entry(value=2**31), "int_properties.entries[1].value: 2147483648 is outside the range"),
        (0xC9, entry(value=1.5), "int_properties.entries[1].value: expected a whole number"),
        (0xC9, entry(value=None), "int_properties.entries[1].value: is missing"),
        (0xC9, entry(key="valeu"), "int_properties.entries[1].key: 'valeu' is not a name"),
        (0xC9, entry(vaule=1), "int_properties.entries[1].vaule: is not a field; did you mean value?"),
        (0xC9, APPRAISAL | {"flags": []}, "int_properties: cannot be written, because `flags &"),
        (0xC9, APPRAISAL | {"object_id": -1}, "object_id: -1 is outside the range 0 to 4294967295"),
        (0xC9, APPRAISAL | {"int_properties": []}, "int_properties: expected an object"),
        (0xC9, APPRAISAL | {"flags": ["int_properties", "armor_profile"]}, "armor_profile"),
        ("CharacterList", CHARACTER_SET | {"active": "Ash"}, "active: expected a list"),
        ("Talk", {"text": "日本"}, "text: Windows-1252 has no '日'"),
        ("Talk", {"text": 5}, "text: expected text"),
        ("Item_UpdateHealth*", {}, "no message type matches"),
        ("Communication_TurbineChat", {}, "travels both ways"),
        ("Item_*", {}, "matches"),
    ],
)
def test_errors_name_the_path(name, fields, error):
    with pytest.raises(AcdissectError) as raised:
        encode(name, fields)
    assert error in str(raised.value)
