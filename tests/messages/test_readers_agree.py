"""The emitted reader and the tracing reader against the official Kaitai parsers."""

import struct
from random import Random

import pytest

import acdissect
from acdissect.generated.reader import READERS
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.official import parse_officially
from acdissect.schema.reading import READ_ERRORS
from acdissect.schema.trace import fields_of, trace
from tests.messages.generator import generated_message, mutated
from tests.messages.support import leaf_spans, vectors
from tests.support import needs_shared, shared_files

BODY_STARTS = {"none": 4, "game_action": 12, "game_event": 16}


def read_fast(message):
    try:
        fields, end = READERS[message.type.type](message.data, BODY_STARTS[message.type.envelope])
    except READ_ERRORS:
        return None
    return fields if end == len(message.data) else None


def assert_agreement(message):
    """Gives whether the message is good. Fields are compared as text, in which NaN equals itself."""
    official = parse_officially(message)
    expected = repr(official and official.fields)
    spans, problem = trace(
        SCHEMA, SCHEMA.types[message.type.type], message.data, BODY_STARTS[message.type.envelope]
    )
    assert repr(read_fast(message)) == expected, message.data.hex()
    assert repr(None if problem else fields_of(spans)) == expected, message.data.hex()
    assert (message.status == "ok") == (official is not None)
    message.numeric_fields()  # partial results can be walked too
    return official is not None


@needs_shared
@pytest.mark.parametrize(
    "path", shared_files("retail/*.pcap") + shared_files("original-client/*") + shared_files("ace/*.pcap*")
)
def test_on_captures(path):
    results = [assert_agreement(message) for message in acdissect.open(path).messages()]
    assert results
    assert all(results)


@needs_shared
def test_on_vectors_and_their_mutations():
    random = Random(1)
    for vector in vectors():
        data = bytes.fromhex(vector["hex"])
        message = acdissect.decode(data, vector["direction"])
        assert assert_agreement(message)
        for _ in range(3):
            assert_agreement(message.with_data(mutated(data, random, BODY_STARTS[message.type.envelope])))


@pytest.mark.parametrize("file", sorted({known.type.partition("::")[0] for known in SCHEMA.messages}))
def test_on_generated_and_mutated_bytes(file):
    for known in (one for one in SCHEMA.messages if one.type.startswith(f"{file}::")):
        random = Random(known.opcode)
        good = 0
        for _ in range(min(60, 6 * len(SCHEMA.reachable(known.type)))):
            message = acdissect.decode(generated_message(SCHEMA, known, random), known.direction)
            if assert_agreement(message):
                good += 1
                again = acdissect.encode(known.name, message.fields, known.direction)
                assert repr(acdissect.decode(again, known.direction).fields) == repr(message.fields), (
                    known.name
                )
            for _ in range(3):
                assert_agreement(
                    message.with_data(mutated(message.data, random, BODY_STARTS[known.envelope]))
                )
        assert good, known.name


def test_a_count_of_four_billion_fails_at_once():
    """At once: reading stops at the count itself, before any item."""
    expected = {
        count
        for owner in SCHEMA.reachable(*(known.type for known in SCHEMA.messages))
        for member in owner.fields
        if member.repeat
        and (count := owner.by_id.get(member.repeat.source))
        and count.shape.format[-1] in "Ii"
    }
    tried = set()
    for known in SCHEMA.messages:
        random = Random(known.opcode)
        counts = {member for owner in SCHEMA.reachable(known.type) for member in owner.fields} & expected
        for _ in range(1000):
            if counts <= tried:
                break
            message = acdissect.decode(generated_message(SCHEMA, known, random), known.direction)
            for span in leaf_spans(message.spans()):
                if span.field in counts - tried:
                    data = (
                        message.data[: span.start]
                        + struct.pack("<I", 4_000_000_000)
                        + message.data[span.end :]
                    )
                    huge = message.with_data(data)
                    assert (huge.status, huge.error.offset) == ("invalid", span.start), (
                        known.name,
                        span.label,
                    )
                    assert not assert_agreement(huge)
                    tried.add(span.field)
    assert tried == expected
