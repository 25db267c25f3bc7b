"""The quick ways to a message's text and padding agree with its trace."""

import json

import pytest

from acdissect import decode
from acdissect.messages.catalogue import SCHEMA
from acdissect.messages.message import head_type
from acdissect.messages.padding import has_clean_padding
from acdissect.render.console import no_paint
from acdissect.render.field_tree import FieldTree
from acdissect.render.tree import TreeText
from acdissect.render.values import ValueText
from acdissect.sharing.texts import extents, texts
from tests.support import SHARED, needs_shared

pytestmark = needs_shared


@pytest.fixture(scope="module")
def messages():
    lines = (SHARED / "vectors" / "messages.jsonl").read_text("utf-8").splitlines()
    found = [decode(bytes.fromhex(one["hex"]), one["direction"]) for one in map(json.loads, lines)]
    return [message for message in found if message.status == "ok"]


@pytest.mark.parametrize("numeric", [False, True])
def test_the_tree_from_fields_is_the_tree_from_spans(messages, numeric):
    values = ValueText(SCHEMA, numeric, lambda object_id: "Odd\n" if object_id % 2 else None)
    quick, slow = FieldTree(values), TreeText(values, no_paint, with_bytes=False)
    assert len(messages) > 2500
    for message in messages:
        parts = (head_type(message.direction), message.head_spans()), (message.place().type, message.spans())
        assert quick.lines(message) == list(slow.lines(message.data, *parts, problem=None))


def test_every_text_and_byte_of_padding_is_where_the_trace_has_it(messages):
    soiled = 0
    for message in messages:
        data, found = message.data, list(extents(message))
        starts = [one.start for one in found if one.start is not None]
        for start, text in zip(starts, texts(message), strict=True):
            assert data.startswith(text.encode(text.value), start)
        assert has_clean_padding(message) == (not any(b"".join(data[one.padding] for one in found)))
        for last in [one.padding.stop - 1 for one in found if one.padding.stop > one.padding.start][:4]:
            changed = message.with_data(data[:last] + b"x" + data[last + 1 :])
            if repr(changed.fields) == repr(message.fields):  # else it was a text's closing zero
                assert not has_clean_padding(changed)
                soiled += 1
    assert soiled > 1000
