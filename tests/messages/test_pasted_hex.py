import pytest

from acdissect.errors import AcdissectError
from acdissect.messages.pasted_hex import messages_in_arguments, parse_hex, pasted_messages

DATA = bytes.fromhex("b1f700000100000015000000") + b"\x06\x00ab cde"


def messages(text):
    return [parse_hex(found) for _, found in pasted_messages(text.splitlines())]


@pytest.mark.parametrize(
    "text",
    [
        DATA.hex(),
        DATA.hex().upper(),
        "0x" + DATA.hex(),
        DATA.hex(" "),
        DATA.hex(" ", 4),
        DATA.hex(" ", 2),
        DATA.hex("-").upper(),
        DATA.hex(":"),
        DATA.hex(","),
        ", ".join(f"0x{byte:02X}" for byte in DATA),
        "{ " + ", ".join(hex(byte) for byte in DATA) + " };",
        '"' + "".join(f"\\x{byte:02x}" for byte in DATA) + '"',
        # Wireshark, with and without the text column
        "0000   b1 f7 00 00 01 00 00 00 15 00 00 00 06 00 61 62   ..............ab\n"
        "0010   20 63 64 65                                        cde",
        "0000   b1 f7 00 00 01 00 00 00 15 00 00 00 06 00 61 62\n0010   20 63 64 65",
        "0000 b1 f7 00 00 01 00 00 00 15 00 00 00 06 00 61 62\n0010 20 63 64 65",
        # a selection, with the offsets that it had in its frame
        "004e   b1 f7 00 00 01 00 00 00 15 00 00 00 06 00 61 62\n005e   20 63 64 65",
        "0040                                             b1 f7                 ..\n"
        "0050   00 00 01 00 00 00 15 00 00 00 06 00 61 62 20 63   ............ab c\n"
        "0060   64 65                                             de",
        # an array that is wrapped
        "{\n  0xb1, 0xf7, 0, 0,\n".replace(" 0,", " 0x00,") + "  " + ", ".join(map(hex, DATA[4:])) + ",\n};",
        "0000\xa0\xa0 b1 f7 00 00 01 00 00 00\xa0 15 00 00 00 06 00 61 62\n0010\xa0\xa0 20 63 64 65",
        # hexdump -C
        "00000000  b1 f7 00 00 01 00 00 00  15 00 00 00 06 00 61 62  |..............ab|\n"
        "00000010  20 63 64 65                                       | cde|\n00000014",
        # xxd
        "00000000: b1f7 0000 0100 0000 1500 0000 0600 6162  ..............ab\n"
        "00000010: 2063 6465                                 cde",
    ],
)
def test_forms(text):
    assert messages(text) == [DATA]
    assert [parse_hex(found) for found in messages_in_arguments(text.splitlines())] == [DATA]


@pytest.mark.parametrize(
    "text",
    [
        "0000   b1 f7 00 00 01 00 00 00 15 00 00 00 06 00 61 62   ..............ab 0010   20 63 64 65    cde",
        "004e   b1 f7 00 00 01 00 00 00 15 00 00 00 06 00 61 62 005e   20 63 64 65",
        "00000000: b1f7 0000 0100 0000 1500 0000 0600 6162  ..............ab 00000010: 2063 6465     cde",
        "b1f70000 01000000 15000000 0600616220636465",
    ],
)
def test_a_paste_that_lost_its_line_breaks(text):
    for arguments in ([text], text.split()):
        assert [parse_hex(found) for found in messages_in_arguments(arguments)] == [DATA]


def test_rows_that_hexdump_left_out_are_put_back():
    row = "00 " * 15 + "07"
    assert messages(f"00000000  {row}\n*\n00000030  ff\n00000031") == [bytes.fromhex(row) * 3 + b"\xff"]


def test_a_text_column_that_looks_like_hex_is_not_read():
    assert messages("0000   61 62 63 64                                       abcd") == [b"abcd"]


def test_dumps_and_lines_follow_each_other():
    text = "0000  c8 f7 00 00\n0000  ea f7 00 00\n\n# a comment\ndff70000\n"
    assert [data.hex() for data in messages(text)] == ["c8f70000", "eaf70000", "dff70000"]


def test_arguments_that_a_shell_split_are_joined():
    assert len(messages_in_arguments(DATA.hex(" ").split())) == 1
    assert len(messages_in_arguments(DATA.hex(" ", 4).split())) == 1
    assert len(messages_in_arguments(["c8f70000", "eaf70000"])) == 2


@pytest.mark.parametrize(("text", "words"), [("b1f", "3 hex digits"), ("b1 g7", "'g'"), (",", "no hex")])
def test_bad_hex(text, words):
    with pytest.raises(AcdissectError, match=words):
        parse_hex(text)
