"""Runs to compare: read, made up, disguised, and written to files."""

import copy
from functools import cache
from random import Random
from types import SimpleNamespace

import acdissect
from acdissect.capture import write_capture
from acdissect.conformance.diff import Options, compare
from acdissect.conformance.matching import OBJECT_IDS
from acdissect.messages import Message, encode
from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.walk import Finder, Place
from acdissect.transport.packet import Blob
from captures.wire import Outgoing, Wire
from tests.support import CAPTURES, RETAIL

PAIRS = CAPTURES / "pairs"
_TIMES = Finder(SCHEMA, lambda member, role: role == "time")


@cache
def read(path=RETAIL):
    return tuple(acdissect.open(path).messages())


def placed(data, direction, queue, frame=0, time=0.0, sequence=0):
    origin = SimpleNamespace(frame=frame, time=time, session=0, connection=0, direction=direction)
    return Message(origin, Blob(sequence, 0, queue, data, False, ()))


def make(type_name, direction=None, /, *, queue=None, **fields):
    known = next(
        one for one in SCHEMA.messages if one.name == type_name and direction in (None, one.direction)
    )
    return placed(encode(type_name, fields, known.direction), known.direction, queue or known.queue)


def in_order(*messages, pace=0.1):
    """The messages as one run, numbered as they stand."""
    return [placed(one.data, one.direction, one.queue, n, n * pace, n) for n, one in enumerate(messages, 1)]


def on_queue(message, queue):
    return placed(message.data, message.direction, queue, message.frame, message.time, message.sequence)


def rewritten(message, change, **envelope):
    """`change` edits the `Place` of a copy of the fields."""
    place = Place(SCHEMA, message.place().type, copy.deepcopy(message.fields))
    change(place)
    return message.with_data(
        encode(message.name, place.values, message.direction, **message.envelope | envelope)
    )


def other_id(object_id):
    """Keeps the kind of an id, and scrambles the order."""
    return object_id if object_id in (0, 0xFFFFFFFF) else object_id ^ 0x0155AA5


def disguised(message):
    """With other object ids and other times."""

    def change(place):
        for found in OBJECT_IDS.find(place):
            found.holder[found.label] = other_id(found.value)
        for found in _TIMES.find(place):
            if isinstance(found.value, int | float) and 0 < found.value < 2**30:
                found.holder[found.label] += 60

    envelope = {
        name: other_id(value) for name, value in message.envelope.items() if name == "event_object_id"
    }
    return rewritten(message, change, **envelope)


@cache
def disguised_retail():
    return tuple(map(disguised, read()))


def write(path, messages, *, most_a_packet=1):
    """A capture of one connection with these messages, at their own pace."""
    chance = Random(1)
    wire = Wire(("192.0.2.9", 50_000), 1_600_000_000, chance)
    wire.connect("tester", "secret")
    batch = []
    for message, following in zip(messages, [*messages[1:], None], strict=True):
        batch.append(Outgoing(message.data, message.queue))
        if (
            not following
            or following.direction != message.direction
            or len(batch) >= chance.randint(1, most_a_packet)
        ):
            wire.send(message.direction, *batch)
            wire.wait(max(0, following.time - message.time) if following else 0)
            batch = []
    write_capture(path, wire.datagrams)
    return path


def from_hex(text, direction="c2s", queue=3):
    return placed(bytes.fromhex(text), direction, queue)


def found(reference, candidate, **options):
    """Each difference as its kind, message and path."""
    report = compare(reference, candidate, Options(**options))
    return [(one.kind, one.name, one.path) for one in report.differences]
