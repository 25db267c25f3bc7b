"""The schemas against the reference lists, and the conventions that tools rely on."""

import csv
import re

import pytest

from acdissect.messages import decode
from acdissect.messages.catalogue import SCHEMA, find_types
from acdissect.messages.paths import fields_at
from acdissect.schema.document import read_document
from tests.support import ROOT, SHARED, needs_shared

BODIES = SCHEMA.reachable(*(message.type for message in SCHEMA.messages))
FIELDS = [(owner, member) for owner in BODIES for member in owner.fields]


def table(name):
    with (SHARED / "protocol" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def catalogue():
    return [
        row for row in table("catalogue.tsv") if not re.match("ENVELOPE|ALIAS|SPURIOUS", row["note"] or "")
    ]


@needs_shared
def test_the_types_are_those_of_the_catalogue():
    expected = [
        (
            row["direction"],
            row["envelope"],
            int(row["opcode"], 16),
            row["community_name"],
            int(row["queue"].split()[0]),
        )
        for row in catalogue()
    ]
    found = [(one.direction, one.envelope, one.opcode, one.name, one.queue) for one in SCHEMA.messages]
    assert len(found) == 361
    assert sorted(found) == sorted(expected)


@needs_shared
def test_every_projects_name_finds_the_type():
    for row in catalogue():
        for name in filter(None, (row["community_name"], *row["ace_name"].split("/"), row["client_name"])):
            found = {(one.direction, one.opcode) for one in find_types([name.upper()]).types}
            assert (row["direction"], int(row["opcode"], 16)) in found, name


@needs_shared
def test_opcodes_without_a_layout_have_their_name():
    heads = {"game_action": ("c2s", "b1f7000000000000"), "game_event": ("s2c", "b0f70000" + "00" * 8)}
    for row in table("names-only.tsv"):
        direction, head = heads.get(row["envelope"], ("s2c", ""))
        message = decode(bytes.fromhex(head) + int(row["opcode"], 16).to_bytes(4, "little"), direction)
        assert (message.name, message.status) == (row["client_name"] or row["ace_name"], "unknown")


def test_every_message_is_documented():
    for message in SCHEMA.messages:
        owner = SCHEMA.types[message.type]
        assert owner.doc and owner.notes.confidence and owner.notes.evidence, message.name
        for path in message.brief:
            assert fields_at(SCHEMA, owner, path.split(".")), (message.name, path)


def test_wide_counts_are_bounded():
    """Parsers in other languages allocate by the count before they read."""
    for owner, member in FIELDS:
        if member.repeat and member.repeat.tree[0] == "name":
            count = owner.by_id.get(member.repeat.tree[1])
            if count and (count.bits > 21 or count.shape.format[-1] in "IiQq"):
                assert count.valid and count.valid.maximum, (owner.name, count.id)


def test_every_switch_has_a_default():
    assert [
        (owner.name, member.id) for owner, member in FIELDS if member.cases and None not in member.cases
    ] == []


def test_no_message_has_a_secret_field():
    """Only packets and chat commands are masked. `messages.secrets` would have to learn of one."""
    assert [(owner.name, member.id) for owner, member in FIELDS if member.secret] == []


@pytest.mark.parametrize(
    ("pattern", "roles"),
    [
        (r"(object|container|wielder|sender|caster|monarch|parent|vendor)_id|guid", {"object_id"}),
        (r"(.+_)?sequence", {"counter"}),
        (r"account", {"account"}),
        (r"(sender|player|target)_name", {"player_name", "object_name"}),
        (r"num_buckets", {"layout"}),
    ],
)
def test_fields_of_one_name_have_their_role(pattern, roles):
    found = [
        (owner.name, member.id, member.role) for owner, member in FIELDS if re.fullmatch(pattern, member.id)
    ]
    assert found
    assert [one for one in found if one[2] not in roles] == []


def test_custom_keys_are_the_documented_ones():
    """The compiler ignores them, so nothing else would notice a misspelt one."""

    def keys(node):
        children = node.value.values() if isinstance(node.value, dict) else node.value
        if not isinstance(node.value, str):
            yield from (key for key in node.value if isinstance(key, str) and re.match("-[a-z]", key))
            for child in children:
                yield from keys(child)

    documented = set(re.findall(r"`(-[a-z-]+)", (ROOT / "docs" / "schemas.md").read_text("utf-8")))
    assert {key for path in (ROOT / "ksy").rglob("*.ksy") for key in keys(read_document(path))} <= documented
