import gzip
import hashlib
import json
import struct
from collections import Counter

import pytest

import acdissect
from tests.messages.support import leaf_spans, leaves, retail_messages
from tests.support import CAPTURES, RETAIL, needs_shared, shared_files

pytestmark = needs_shared


@pytest.fixture(scope="module")
def with_reads():
    """Each retail message, and what aclogview's parsers read in it."""
    with gzip.open(RETAIL.with_suffix(".reads.jsonl.gz")) as file:
        reads = {record["sha256"]: record["reads"] for record in map(json.loads, file)}
    return [(message, reads[hashlib.sha256(message.data).hexdigest()]) for message in retail_messages()]


def test_every_retail_message_is_read_to_its_last_byte():
    assert Counter(message.status for message in retail_messages()) == {"ok": 7926}
    assert len({message.type for message in retail_messages()}) == 98


def test_every_float_that_aclogview_reads_is_in_the_fields_and_at_its_offset(with_reads):
    checked = 0
    for message, reads in with_reads:
        floats = [value for value in leaves(message.fields) if isinstance(value, float)]
        places = {(span.start, span.shape.format) for span in leaf_spans(message.spans())}
        for offset, kind, value in reads:
            if layout := {"f4": "<f", "f8": "<d"}.get(kind):
                assert struct.unpack(layout, struct.pack(layout, value))[0] in floats, (message, offset)
                assert (offset, layout) in places, (message, offset)
                checked += 1
    assert checked > 20_000


def test_every_text_that_aclogview_reads_is_in_the_fields(with_reads):
    checked = 0
    for message, reads in with_reads:
        texts = [value for value in leaves(message.fields) if isinstance(value, str)]
        runs = [bytes.fromhex(value) for _, kind, value in reads if kind == "b"]
        if message.name == "Communication_TurbineChat":
            expected = b"".join(runs).decode("utf-16-le")
            assert expected in "".join(texts), message
            checked += bool(expected)
            continue
        for run in runs:
            if run.strip(b"\0"):
                assert "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in run) in texts
                checked += 1
    assert checked == 937


def test_every_retail_message_is_written_back():
    with_other_padding = 0
    for message in retail_messages():
        expected = bytearray(message.data)
        for span in leaf_spans(message.spans()):
            if span.value is None:
                expected[span.start : span.end] = bytes(span.end - span.start)
        with_other_padding += expected != message.data
        assert (
            acdissect.encode(message.name, message.fields, message.direction, **message.envelope) == expected
        )
    assert with_other_padding == 0


def test_known_facts_of_the_retail_session():
    created = [one.fields["object_id"] for one in retail_messages() if one.name == "Item_CreateObject"]
    appraisals = [one for one in retail_messages() if one.name == "Item_SetAppraiseInfo"]
    assert (len(created), len(set(created))) == (334, 298)
    assert (len(appraisals), len({one.fields["object_id"] for one in appraisals})) == (228, 162)
    (fields,) = [one.fields for one in appraisals if one.frame == 507]
    properties = {entry["key"]: entry["value"] for entry in fields["int_properties"]["entries"]}
    assert (fields["object_id"], properties["value"], properties["encumbrance_val"]) == (
        0x77303030,
        125,
        9000,
    )


@pytest.mark.parametrize("path", shared_files("original-client/*") + shared_files("ace/*.pcap*"))
def test_emulator_traffic_decodes(path):
    messages = list(acdissect.open(path).messages())
    assert messages
    assert [(message, message.error) for message in messages if message.error] == []


def test_the_capture_that_starts_late_is_whole():
    assert (
        sum(1 for _ in acdissect.open(CAPTURES / "original-client" / "mid-session.pcap").messages()) == 2088
    )
