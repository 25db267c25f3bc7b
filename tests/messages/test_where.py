import pytest

from acdissect import AcdissectError, decode
from acdissect.messages.catalogue import find_types
from acdissect.messages.where import compile_where
from tests.messages.test_encode import CHARACTER_SET_HEX

APPRAISAL = decode(
    bytes.fromhex(
        "b0f70000 01000050 02000000 c9000000 30303077 01000000 01000000"
        "02001000 13000000 7d000000 05000000 28230000"
    ),
    "s2c",
)
CHARACTERS = decode(bytes.fromhex(CHARACTER_SET_HEX), "s2c")
ATTACK = decode(bytes.fromhex("b1f70000 01000000 08000000 34120080 02000000 cdcccc3d"), "c2s")


@pytest.mark.parametrize(
    ("message", "source", "expected"),
    [
        (APPRAISAL, "object_id == 0x77303030", True),
        (APPRAISAL, "fields.object_id != 0x77303030", False),
        (APPRAISAL, "int_properties.value == 125 and int_properties.encumbrance_val > 8999", True),
        (APPRAISAL, "100 < int_properties[19] < 125", False),
        (APPRAISAL, "int_properties.level != 1", False),
        (APPRAISAL, "not int_properties.level", True),
        (APPRAISAL, "int_properties.entries.key == encumbrance_val", True),
        (APPRAISAL, "int_properties.entries[0].key == 5", False),
        (APPRAISAL, "'int_properties' in flags && !(flags & 2)", True),
        (APPRAISAL, "success = true AND event_sequence == 2", True),
        (APPRAISAL, "message.length == 48 and message.status == 'ok'", True),
        (APPRAISAL, "active.name == 'Ash'", False),
        (CHARACTERS, "active.name == 'ash'", True),
        (CHARACTERS, "'S' in active.name", True),
        (CHARACTERS, "account in ['x', 'acct']", True),
        (CHARACTERS, "account == 'a && b' or deleted[-1].seconds_greyed_out >= 61", False),
        (CHARACTERS, r"account == 'a\d' or 1and account", True),
        (CHARACTERS, "name == 'ash'", True),  # the label in the one-line form
        (ATTACK, "power == 0.1", True),
        (ATTACK, "power > 0.1", False),
        (ATTACK, "height in [low, medium]", True),
        (ATTACK, "height == 2", True),
    ],
)
@pytest.mark.filterwarnings("error")
def test_conditions(message, source, expected):
    assert compile_where(source)(message) is expected


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("objet_id == 1", "did you mean object_id"),
        ("encumbrance_val > 1", "did you mean int_properties.encumbrance_val"),
        ("'int_propertes' in flags", "did you mean int_properties"),
        ("object_id == 'x'", "which is a number"),
        ("object_id > 'x'", "which is a number"),
        ("object_id ==", "not a condition"),
        ("__import__('os').getcwd()", "is not a field, a number or text"),
        ("object_id.__class__", "there is no field"),
        ("9 ** 9 ** 9", "is not a field, a number or text"),
        ("(" * 500 + ")" * 500, "not a condition"),
        ("not " * 1000 + "success", "longer than 2000"),
    ],
    ids=lambda value: value[:30],
)
def test_mistakes(source, words):
    with pytest.raises(AcdissectError) as raised:
        compile_where(source, find_types(["Item_SetAppraiseInfo"]).types)
    assert words in str(raised.value)
