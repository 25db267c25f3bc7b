import pytest

from acdissect.schema.codecs import CODECS

ICONS = 0x06000000


@pytest.mark.parametrize(
    ("codec", "arguments", "digits", "value"),
    [
        ("pstring", (), "0000 0000", ""),
        ("pstring", (), "0200 4869", "Hi"),
        ("pstring", (), "0300 e980 81 000000", "é€\x81"),
        ("pstring", (), "ffff ffff0000" + "61" * 0xFFFF + "000000", "a" * 0xFFFF),
        ("wstring", (), "02 4800 ac20", "H€"),
        ("wstring", (), "8080" + "6100" * 128, "a" * 128),
        ("wstring", (), "01 3dd8", "\ud83d"),
        ("compressed_count", (), "7f", 0x7F),
        ("compressed_count", (), "bfff", 0x3FFF),
        ("compressed_count", (), "c1 23 6745", 0x01234567),
        ("packed_dword", (), "ff7f", 0x7FFF),
        ("packed_dword", (), "0180 4523", 0x12345),
        ("packed_id", (ICONS,), "ff3f", ICONS + 0x3FFF),
        ("packed_id", (ICONS,), "0080 3748", ICONS + 0x4837),
        (
            "iteration_set",
            (),
            "04000000 07000000 fdffffff 09000000",
            {"total": 4, "runs": [{"first": 7}, {"first": 9, "length": 3}]},
        ),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_both_ways(codec, arguments, digits, value):
    data = bytes.fromhex(digits)
    assert CODECS[codec].read(data, 0, *arguments) == (value, len(data))
    CODECS[codec].write(out := bytearray(), value, *arguments)
    assert out == data


def test_one_trailing_nul_is_dropped():
    assert CODECS["pstring"].read(bytes.fromhex("0100 00 00"), 0) == ("", 4)
