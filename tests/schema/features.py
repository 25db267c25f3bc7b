"""every_feature.ksy, with bytes and fields written by hand, for each back end to be held against."""

from dataclasses import replace
from pathlib import Path
from random import Random

from acdissect.generated.reader import READERS
from acdissect.messages import catalogue, masking, padding, secrets
from acdissect.schema.load import load_schemas
from acdissect.schema.model import MessageType
from acdissect.schema.trace import trace
from tests.messages.generator import mutated

PATH = Path(__file__).with_name("every_feature.ksy")
SCHEMA = load_schemas([PATH])
ROOT_TYPE = SCHEMA.types["every_feature"]
OPCODE = b"\x77\x77\0\0"
SECRETS = (b"sesame", b"swami", b"\xc0\xff\xee\x11", b"PIN1", b"QXZJ", b"xyzzy")

DATA = bytes.fromhex(
    "414201 02 2123 fffe 0007 09 686900 6f6b2020 03 0102aa 0000c03f beef"
    "01 0002 00000004 f000000000000001 fb fffe fffffffd fffffffffffffffc 3fc00000 4004000000000000"
    "a123456789abcdef 08 8000000000000001"
    "29000080 030201 040403 00000105 feffffffffffffff 0809"
    "61626364 65660000 c3a9e282ac0a d83dde00 4e67 e985 c6 0102ff 073b2e2e 6100 626300 03 6f6b"
    "000000 0300 80626f 000000 02 6800e900 8100 01800200 0150 04000000 01000000 fdffffff 05000000"
    "09 0200 6869"
    "01 02 fffd 0004 05 03 060708"
    "fe 05 0a 0b cc"
    "0010 00000015 01 06 01 50000001 02 00000009"
    "0600 736573616d65 7377616d6900 c0ffee11 50494e31 5158 5a4a 05 78797a7a79 07"
    "0100 0200"
)
FIELDS = {
    "magic": "414201",
    "kind": "large",
    "urgent": False,
    "num_points": 2,
    "level": 0x123,
    "points": [{"x": -2}, {"x": 7, "y": 9}],
    "label": "hi",
    "padded": "ok",
    "len_extra": 3,
    "extra": {"word": 0x102, "tail": "aa"},
    "body": 1.5,
    "third": "beef",
    "numbers": {
        "a": 1,
        "b": 2,
        "c": 4,
        "d": 0xF000000000000001,
        "e": -5,
        "f": -2,
        "g": -3,
        "h": -4,
        "i": 1.5,
        "j": 2.5,
        "top": 10,
        "wide": 0x123456789ABCDEF,
        "negative": 8,
        "whole": 2**63 + 1,
    },
    "little": {
        "low": "small",
        "high": 0x10000005,
        "pairs": [
            {"is_set": True, "shade": "dark", "weight": 0x102},
            {"is_set": False, "shade": "light", "weight": 0x304},
        ],
        "big": 0x105,
        "long": -2,
        "limited": [8, 9],
    },
    "texts": {
        "fixed": "abcd",
        "ended": "ef",
        "line": "é€",
        "wide_be": "\U0001f600",
        "wide_le": "李",
        "latin": "é\x85",
        "cyrillic": "Ж",
        "raw": "0102",
        "both": "07",
        "words": ["a", "bc"],
        "len_sentence": 3,
        "sentence": {"text": "ok"},
    },
    "codecs": {
        "name": "€bo",
        "title": "hé",
        "small": 0x100,
        "packed": 0x10002,
        "icon": 0x06005001,
        "icon_is_short": True,
        "seen": {"total": 4, "runs": [{"first": 1}, {"first": 5, "length": 3}]},
        "odd": 9,
        "boxed": "hi",
    },
    "choices": {
        "each": [1, 2, -3, {"x": 4, "y": 5}],
        "len_boxed": 3,
        "boxed": {"first": 6, "second": 7, "third": 8, "last": {"text": ""}},
    },
    "sums": {"a": -2, "b": 5, "same": 10, "again": 11, "mixed": "cc"},
    "noted": {
        "len_rest": 16,
        "marks": ["bonus", "rare", 16],
        "is_open": True,
        "bonus": 6,
        "entries": [{"key": "owner", "value": 0x50000001}, {"key": "amount", "value": 9}],
    },
    "secrets": {
        "word": "sesame",
        "phrase": "swami",
        "ticket": "c0ffee11",
        "pin": 0x50494E31,
        "spares": [0x5158, 0x5A4A],
        "vault": {"len_code": 5, "code": "xyzzy"},
        "plain": 7,
    },
    "rest": [1, 2],
}


def variants(count):
    """DATA, and changes of those before that could still be read."""
    random, good = Random(3), [DATA]
    yield DATA
    for _ in range(count):
        yield (data := mutated(random.choice(good), random))
        good += [data] * (trace(SCHEMA, ROOT_TYPE, data).problem is None)


def install(monkeypatch):
    """Makes it a message from the server. Gives the game's schema with no other message."""
    game, name = catalogue.SCHEMA, ROOT_TYPE.name
    known = MessageType("Every_Feature", name, "s2c", "none", 0x7777, 10, brief=("label", "secrets.pin"))
    for ours, theirs in ((SCHEMA.types, game.types), (SCHEMA.enums, game.enums)):
        for key in ours.keys() - set(theirs):
            monkeypatch.setitem(theirs._makers, key, lambda item=ours[key]: item)
    monkeypatch.setitem(catalogue.ROUTES["s2c", "none"], known.opcode, known)
    for readers in (READERS, padding._strict_readers()):
        monkeypatch.setitem(readers, name, lambda data, pos: ({}, -1))  # which leaves it to `trace`
    monkeypatch.setattr(secrets, "WITH_SECRETS", {*secrets.WITH_SECRETS, name})
    for opcodes in ("_SECRET_OPCODES", "_WATCHED_OPCODES"):
        monkeypatch.setattr(masking, opcodes, {*getattr(masking, opcodes), OPCODE})
    return replace(game, messages=(known,))
