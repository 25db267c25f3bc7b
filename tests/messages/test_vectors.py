import json

from acdissect import decode, encode
from tests.messages.support import leaves, vectors
from tests.support import json_lines, needs_shared, run

pytestmark = needs_shared


def test_every_vector_is_read_and_holds_its_values():
    assert len(vectors()) == 2576
    for vector in vectors():
        message = decode(bytes.fromhex(vector["hex"]), vector["direction"])
        assert (message.status, message.name) == ("ok", vector["name"]), vector["id"]
        assert (message.opcode, message.sub_opcode) == (vector["opcode"], vector["sub_opcode"])
        found = set(leaves([message.envelope, message.fields]))
        assert [value for value in vector["values"] if value not in found] == [], vector["id"]


def test_every_vector_is_written_back():
    for vector in vectors():
        message = decode(bytes.fromhex(vector["hex"]), vector["direction"])
        for fields in (message.fields, message.numeric_fields()):
            assert encode(message.name, fields, message.direction, **message.envelope).hex() == vector["hex"]


def test_every_vector_comes_back_through_the_commands_without_its_counts():
    def without_counts(value):
        if isinstance(value, list):
            return [without_counts(item) for item in value]
        if not isinstance(value, dict):
            return value
        derived = [key for key in value if key[:4] in ("num_", "len_") and key[4:] in value]
        return {key: without_counts(item) for key, item in value.items() if key not in derived}

    for direction in ("c2s", "s2c"):
        texts = [vector["hex"] for vector in vectors() if vector["direction"] == direction]
        decoded = run("decode", "--direction", direction, "--json", stdin="\n".join(texts))
        assert decoded.exit_code == 0
        assert run("encode", stdin=decoded.stdout).stdout.split() == texts
        bare = "\n".join(json.dumps(without_counts(record)) for record in json_lines(decoded.stdout))
        assert len(bare) != len(decoded.stdout)
        assert run("encode", stdin=bare).stdout.split() == texts
