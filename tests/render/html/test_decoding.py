"""The page's reader against ours: the same JSON, byte ranges, one-line values and @teleloc."""

import json
from random import Random

import pytest

import acdissect
from acdissect.messages.catalogue import SCHEMA
from acdissect.render.html.columns import TICKS, stepped
from acdissect.render.html.exchanges import ExchangeBook
from acdissect.render.html.page import build_page
from acdissect.render.html.schema_record import schema_record
from acdissect.render.html.table import MessageTable
from acdissect.render.lines import LineText
from acdissect.render.records import json_line, message_record
from acdissect.world.position import position_of
from tests.messages.generator import generated_message, mutated
from tests.messages.support import leaf_spans, retail_messages, vectors
from tests.render.html.support import SESSION, unpacked, view
from tests.schema import features
from tests.sharing.captures import Script
from tests.support import RETAIL, needs_shared, run

EVERY_MESSAGE = """async (expression) => {
    const { messages } = await started;
    const each = {
        json: messageJson,
        ranges: ({ head, body }) => {
            const ranges = [];
            for (const root of [head, body]) root.eachLeaf((span) => ranges.push([span.start, span.end]));
            return ranges;
        },
        summary: (one) => element("p", summaryNodes({ ...one, object: () => null })).textContent.trim(),
        teleloc: ({ body }) => body.child("position") ? teleloc(body.child("position")) : null,
    }[expression];
    return JSON.stringify(Array.from({ length: messages.count }, (_, index) => each(messages.get(index))));
}"""


def of_every_message(page, what):
    return json.loads(page.evaluate(EVERY_MESSAGE, what))


def exactly(line):
    """Tells 1 from 1.0 and 0.0 from -0.0, and keeps the order of keys."""
    return repr(json.loads(line))


@pytest.fixture
def compare(visit, tmp_path):
    def compare_readers(messages):
        table = MessageTable()
        for message in messages:
            table.add(message)
        record = {"name": "", "start_time": 0, "sessions": [], "findings": [], "facts": [], "warnings": []}
        record |= {"exchanges": ExchangeBook().record()}
        record |= {"schema": schema_record(table.types), "messages": table.record([])}
        path = tmp_path / "page.html"
        path.write_bytes(build_page("view", "", record, table.data))
        page = visit(path)
        lines, ranges = of_every_message(page, "json"), of_every_message(page, "ranges")
        for message, line, found in zip(messages, lines, ranges, strict=True):
            assert exactly(line) == exactly(json_line(message_record(message))), message.data.hex()
            spans = leaf_spans(message.head_spans() + message.spans())
            assert found == [[span.start, span.end] for span in spans], message.data.hex()

    return compare_readers


@needs_shared
def test_retail_reads_as_show_prints_it(visit, tmp_path):
    page = visit(view(tmp_path, RETAIL))
    lines = run("show", RETAIL, "--json").stdout.splitlines()
    assert len(lines) == 7926
    assert list(map(exactly, of_every_message(page, "json"))) == list(map(exactly, lines))
    messages = retail_messages()
    assert of_every_message(page, "summary") == [" ".join(LineText().brief(one)) for one in messages]
    places = [one.fields.get("position") for one in messages]
    expected = [f"@teleloc {position_of(one).teleloc}" if isinstance(one, dict) else None for one in places]
    assert sum(map(bool, expected)) > 1000
    assert of_every_message(page, "teleloc") == expected


@needs_shared
def test_vectors(compare):
    compare([acdissect.decode(bytes.fromhex(one["hex"]), one["direction"]) for one in vectors()])


def test_every_feature_of_a_schema(compare, monkeypatch):
    features.install(monkeypatch)
    compare([acdissect.decode(features.OPCODE + data, "s2c") for data in features.variants(600)])


def test_any_secret_field_is_masked(visit, tmp_path, monkeypatch):
    features.install(monkeypatch)
    capture = Script().send(features.OPCODE + features.DATA).save(tmp_path / "secrets.pcap")
    values = """async () => {
        const found = [];
        (await started).messages.get(0).body.child("secrets").eachLeaf((span) => found.push(valueText(span)));
        return found;
    }"""
    page = view(tmp_path, capture)
    assert not [secret for secret in features.SECRETS if secret in unpacked(page)]
    assert visit(page).evaluate(values) == ['"******"', '"*****"', *["********"] * 4, "5", '"*****"', "7"]
    page = view(tmp_path, capture, "--show-secrets")
    assert all(secret in unpacked(page) for secret in features.SECRETS)
    assert visit(page).evaluate(values)[:4] == ['"sesame"', '"swami"', "c0ffee11", "1346981425"]


def test_every_type_whole_and_damaged(compare):
    random, messages = Random(3), []
    for known in SCHEMA.messages:
        for _ in range(3):
            data = generated_message(SCHEMA, known, random)
            forms = (
                data,
                mutated(data, random, 4),
                mutated(data, random),
                data[: random.randrange(len(data))],
            )
            messages += (acdissect.decode(form, known.direction) for form in forms)
    assert {one.status for one in messages} == {"ok", "trailing", "truncated", "invalid", "unknown"}
    compare(messages)


def test_columns_arrive_exactly(visit, tmp_path):
    times = [1485000000.123456, 1485000000.123457, 1400000000.5, 2147483647.999999]
    packed = [(times, TICKS), ([7, 7, 2**40, 0], 1), ([], 1)]
    plain = [([0.001, 5.0], TICKS), ([*times, 2.0**31 + 1], TICKS), ([3, None], 1), ([-1, 2], 1)]
    assert all("steps" in stepped(*column) for column in packed)
    page = visit(view(tmp_path, SESSION))
    for values, scale in packed + plain:
        text = json.dumps(stepped(values, scale))
        assert (
            json.loads(page.evaluate("(text) => JSON.stringify(unstepped(JSON.parse(text)))", text)) == values
        )
