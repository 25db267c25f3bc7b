import json
from functools import cache

import acdissect
from tests.support import RETAIL, SHARED


@cache
def vectors():
    with (SHARED / "vectors" / "messages.jsonl").open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


@cache
def retail_messages():
    return list(acdissect.open(RETAIL).messages())


def leaves(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item)
    else:
        yield value


def leaf_spans(spans):
    for span in spans:
        yield from [span] if span.children is None else leaf_spans(span.children)
