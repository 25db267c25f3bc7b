"""Runs on a whole ACE, and ways to plant a change in one."""

from functools import cache

from acdissect.conformance.diff import Options, compare
from acdissect.messages.catalogue import ENVELOPES
from tests.conformance.diff.runs import placed, read, rewritten
from tests.support import SHARED

FULL_ACE = SHARED / "full-ace"
CREATION, MOTION = "Item_CreateObject", "Movement_SetObjectMovement"
SOUND, SCRIPT = "Effects_SoundEvent", "Effects_PlayScriptType"
TEXT, TELL = "Communication_TextboxString", "Communication_HearDirectSpeech"
APPRAISAL, VITAL = "Item_SetAppraiseInfo", "Qualities_PrivateUpdateAttribute2ndLevel"


def path_of(name):
    return FULL_ACE / f"{name}.pcapng"


def ace(name):
    return list(read(path_of(name)))


@cache
def id_of(run_name, name):
    creations = (one.fields for one in ace(run_name) if one.name == CREATION)
    return next(one["object_id"] for one in creations if one["weenie"]["name"] == name)


def at(fields, path):
    for step in path.split("."):
        fields = fields[int(step)] if isinstance(fields, list) else fields.get(step)
        if fields is None:
            return None
    return fields


def pick(run, name, /, **wanted):
    """The messages of a type with these values. Two underscores stand for a dot."""
    found = [
        one
        for one in run
        if one.name == name
        and all(at(one.fields, path.replace("__", ".")) == value for path, value in wanted.items())
    ]
    assert found, (name, wanted)
    return found


def setting(path, value):
    """`value` may be a function of the old one."""

    def change(fields):
        parent, _, last = path.rpartition(".")
        holder = at(fields, parent) if parent else fields
        holder[last] = value(holder[last]) if callable(value) else value

    return change


def entry(table, key, value):
    def change(fields):
        (found,) = (one for one in fields[table]["entries"] if one["key"] == key)
        found["value"] = value(found["value"]) if callable(value) else value

    return change


def altered(message, *changes):
    def change(place):
        for one in changes:
            one(place.values)
        _drop_counts(place.values)

    return rewritten(message, change)


def _drop_counts(value):
    """The writer works them out."""
    if isinstance(value, dict):
        for name in [one for one in value if one.startswith(("num_", "len_")) and one != "num_buckets"]:
            del value[name]
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _drop_counts(inner)


def changed(run, messages, *changes):
    return [altered(one, *changes) if one in messages else one for one in run]


def without(run, messages):
    return [one for one in run if one not in messages]


def swapped(run, first, second):
    """Each takes the other's place, time and numbers."""

    def instead(place, message):
        data = message.data
        if place.sub_opcode is not None and message.sub_opcode is not None:
            data = ENVELOPES["s2c"].with_values(data, event_sequence=place.envelope["event_sequence"])
        return place.with_data(data)

    exchange = {first: instead(first, second), second: instead(second, first)}
    return _renumbered([(one.sequence, exchange.get(one, one)) for one in run])


def spliced(run, after, *timed):
    """Puts messages in after another, each with its delay in seconds."""
    entries = [(one.sequence, one) for one in run]
    for number, (delay, message) in enumerate(timed, 1):
        time = after.time + delay
        index = next((i for i, (_, one) in enumerate(entries) if one.time > time), len(entries))
        earlier = (order for order, one in entries[:index] if one.direction == message.direction)
        new = placed(message.data, message.direction, message.queue, entries[index - 1][1].frame, time)
        entries.insert(index, (max(earlier) + number / 1e6, new))
    return _renumbered(entries)


def _renumbered(entries):
    fresh, events = {}, 0
    for direction in ("c2s", "s2c"):
        ordered = sorted((one for one in entries if one[1].direction == direction), key=lambda one: one[0])
        for sequence, (_, message) in enumerate(ordered):
            data = message.data
            if direction == "s2c" and message.sub_opcode is not None:
                data = ENVELOPES["s2c"].with_values(data, event_sequence=(events := events + 1))
            fresh[message] = placed(data, direction, message.queue, message.frame, message.time, sequence)
    return [fresh[message] for _, message in entries]


def verdict(reference, candidate, **options):
    """Each kind of difference as its kind, message, path and count."""
    report = compare(reference, candidate, Options(**options))
    return [(one.kind, one.name, one.path, len(one.differences)) for one in report.groups("new")]
