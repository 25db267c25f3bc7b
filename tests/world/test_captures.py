"""The model against real captures. What must come out is read from their chat and their descriptions."""

import random
import re
from collections import Counter
from functools import cache

import pytest

import acdissect
from acdissect.render.records import json_line
from acdissect.render.state import state_lines
from acdissect.render.state_records import state_record
from acdissect.world.harvest import Harvest
from acdissect.world.model import world_at
from acdissect.world.names import ObjectNames
from acdissect.world.tables import TABLES
from tests.support import CAPTURES, RETAIL, needs_shared

pytestmark = needs_shared
MID_SESSION = CAPTURES / "original-client" / "mid-session.pcap"
PYTHON_TYPES = {"int": int, "id": int, "float": float, "bool": bool, "text": str, "json": dict}


@cache
def messages(path=RETAIL):
    return list(acdissect.open(path).messages(duplicates=True))


@cache
def world(path=RETAIL, at=None):
    return world_at(messages(path), at)


def harvest(stream, names=TABLES):
    found = {name: [] for name in names}
    for table, rows in Harvest(TABLES[name] for name in names).batches(stream):
        for row in rows:
            cells = list(zip(table.columns, row, strict=True))
            assert all(cell is None or type(cell) is PYTHON_TYPES[column.type] for column, cell in cells), (
                cells
            )
            found[table.name].append({column.name: cell for column, cell in cells})
    return found


@cache
def tables(path=RETAIL):
    return harvest(messages(path))


def of_type(name, path=RETAIL):
    return [message for message in messages(path) if message.name == name and not message.duplicate]


def told(pattern):
    """The frame and match of each system line that matches."""
    lines = of_type("Communication_TextboxString")
    return [(line.frame, match) for line in lines if (match := re.match(pattern, line.fields["text"]))]


def test_created_objects():
    created = [row for row in tables()["objects"] if row["introduced"]]
    assert len(created) == len({row["id"] for row in created}) == 298
    assert sum(found.introduced for found in world().objects) == 298


def test_every_appraisal_has_its_objects_name():
    rows = tables()["appraisals"]
    names = {one.fields["object_id"]: one.fields["weenie"]["name"] for one in of_type("Item_CreateObject")}
    lists = of_type("Vendor_VendorInfo")
    on_sale = {item["object_id"]: item["weenie"]["name"] for one in lists for item in one.fields["items"]}
    assert (len(rows), len({row["id"] for row in rows})) == (228, 162)
    assert any(row["id"] not in names for row in rows)
    assert [row["name"] for row in rows] == [(on_sale | names)[row["id"]] for row in rows]
    [sign] = [row for row in rows if row["frame"] == 507]
    assert (sign["id"], sign["value"], sign["burden"]) == (0x77303030, 125, 9000)


def test_vendors_and_their_prices():
    rows = tables()["vendors"]
    assert Counter(row["vendor_name"] for row in rows) == {"Academy Researcher": 1, "Academy Shopkeep": 9}
    assert len(world().vendors.by_id) == 2
    prices = {row["name"]: row["price"] for row in rows}

    def pyreals(frame):
        return world(at=frame).player.properties["coin_value"]

    assert prices["Oil of Rendering"] == pyreals(4299) - pyreals(4303)
    assert prices["Pack"] == pyreals(4902) - pyreals(4910)


def test_level_and_strength_are_as_the_chat_says():
    player = world().player
    assert player.level == int(told(r"You are now level (\d+)")[-1][1][1]) == 7
    assert player.attributes["strength"].base == int(told(r"Your base Strength is now (\d+)")[-1][1][1]) == 39
    frame, match = told(r"You are now level (\d+)!\nYou have ([\d,]+) experience")[1]
    then = world(at=frame + 3).player
    assert (then.level, then.available_experience) == (int(match[1]), int(match[2].replace(",", "")))


def test_the_inventory_is_as_the_chat_says():
    player = world().player
    held = {item.name for item in player.inventory + player.wielded}
    given = {match[1] for _, match in told(r".* gives you (.*)\.")}
    givers = "|".join({found.name for found in world().objects if found.kind == "npc"})
    handed_over = {match[1] for _, match in told(rf"You give (?:{givers}) (.*)\.")}
    assert len(given) == len(handed_over) == 6
    assert not held & handed_over
    # One key is "used up", and the player drops the guide and the coat.
    dropped = {
        world().objects.get(one.fields["object_id"]).name for one in of_type("Item_ServerSaysMoveItem")
    }
    assert given - held == {"Pathwarden Supply Key"} | (given & dropped)
    assert given & held == {"Academy Exit Token", "Academy Library Key", "Facility Hub Portal Gem"}
    [key] = world().objects.named("academy library key")
    assert key.properties["structure"] == int(told(r"(?s).*Your key has (\d+) uses left")[0][1][1])


def test_what_is_held_adds_up_to_the_servers_own_totals():
    player = world().player
    held = player.inventory + player.wielded
    assert (
        sum(item.properties.get("encumbrance_val", 0) for item in held)
        == player.properties["encumbrance_val"]
    )
    coins = [item.properties["stack_size"] for item in held if item.name == "Pyreal"]
    assert coins == [player.properties["coin_value"]]


def test_combat_and_chat_count_the_messages():
    totals = world().combat.totals
    hits = of_type("Combat_HandleAttackerNotificationEvent")
    assert (totals["hits_given"], totals["damage_given"]) == (
        len(hits),
        sum(hit.fields["damage"] for hit in hits),
    )
    assert totals["kills"] == len(of_type("Combat_HandleVictimNotificationEventOther"))
    killed = {row["id"] for row in tables()["combat"] if row["kind"] == "kill"}
    assert len(killed) == totals["kills"] and all(world().objects.get(victim).deleted for victim in killed)
    kinds = Counter(row["kind"] for row in tables()["chat"])
    assert kinds["tell"] == len(of_type("Communication_HearDirectSpeech"))
    assert kinds["popup"] == len(of_type("Communication_PopUpString"))


def test_objects_that_wait_on_disk_give_the_same_rows(monkeypatch):
    expected = tables()
    monkeypatch.setattr("acdissect.world.shelf.MOST_IN_MEMORY", 3)
    assert harvest(messages()) == expected


def test_a_capture_that_starts_late():
    late = world(MID_SESSION)
    assert len(tables(MID_SESSION)["appraisals"]) == 42
    assert late.player.id == 0x50002B16 and not any(found.introduced for found in late.objects)
    assert (
        late.objects.get(0x80414B6A).properties["value"] == tables(MID_SESSION)["appraisals"][0]["value"] > 0
    )
    active = {}
    for message in messages(MID_SESSION):
        if "Enchantment" in message.label:
            one = message.fields.get("enchantment", message.fields)
            active[one["spell_id"], one["layer"]] = "Update" in message.label
    assert set(late.magic.enchantments) == {key for key, is_on in active.items() if is_on} != set()


@pytest.mark.parametrize("name", TABLES)
def test_a_table_alone_is_the_same_as_with_the_others(name):
    assert harvest(messages(), [name])[name] == tables()[name] != []


def test_names_need_few_messages_decoded():
    names, fresh = ObjectNames(), list(acdissect.open(RETAIL).messages())
    for message in fresh:
        names.apply(message)
    assert all(names.get(found.id) == found.name for found in world().objects)
    assert sum(message._fields is not None for message in fresh) < len(fresh) / 10


@pytest.mark.parametrize("seed", range(4))
def test_damaged_and_missing_messages_crash_nothing(seed):
    chance, stream = random.Random(seed), []
    for message in messages():
        if chance.random() < (0.05 if "Movement" in message.label else 0.8):
            data = bytearray(message.data)
            start = chance.randrange(len(data))
            damage = chance.choice([b"", bytes(4), b"\xff" * 4, chance.randbytes(1), b"\0\0\xc0\x7f"])
            data[start : start + len(damage)] = damage
            stream.append(message.with_data(bytes(data[:start] if chance.random() < 0.05 else data)))
    damaged = world_at(stream)
    assert damaged.unread and harvest(stream)["objects"]
    for chosen in ([], list(damaged.objects)):
        record = state_record(damaged, "x", [], chosen)
        lines = state_lines(
            record, damaged.objects.name_of, lambda text, style: text, brief=False, detailed=bool(chosen)
        )
        assert json_line(record).isascii() and not re.search("[\0-\x1f]", "".join(lines))
