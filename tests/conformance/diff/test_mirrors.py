"""What a server says in several places agrees, beside values that differ in honest runs."""

import pytest

from tests.conformance.diff.planting import (
    APPRAISAL,
    CREATION,
    VITAL,
    ace,
    changed,
    id_of,
    pick,
    setting,
)
from tests.conformance.diff.runs import make, read
from tests.conformance.diff.staging import counted, staged
from tests.support import needs_shared

pytestmark = needs_shared

FELLOWSHIP, ROOMS = "Fellowship_FullUpdate", "Communication_ChatRoomTracker"
BLOW = "Combat_HandleAttackerNotificationEvent"


def in_town(name, *changes, **wanted):
    run = ace("town-same")
    return counted(ace("town"), changed(run, pick(run, name, **wanted), *changes))


@pytest.mark.parametrize("vital", ["health", "stamina", "mana"])
def test_a_fellowship_gives_the_player_no_less_than_the_player_is_told(vital):
    assert in_town(FELLOWSHIP, setting(f"members.entries.0.value.{vital}", 5)) == [f"members.{vital}"]


def test_nor_more_than_the_maximum():
    assert in_town(FELLOWSHIP, setting("members.entries.0.value.stamina", 5000)) == ["members.stamina"]


@pytest.mark.parametrize(("stamina", "found"), [(54, []), (50, []), (49, ["members.stamina"])])
def test_it_may_show_a_tick_that_the_capture_has_lost(stamina, found):
    def tired(name, stamina):
        run = ace(name)
        run = changed(run, pick(run, VITAL, key="stamina")[-1:], setting("value", 50))
        return changed(run, pick(run, FELLOWSHIP), setting("members.entries.0.value.stamina", stamina))

    assert counted(tired("town", 53), tired("town-same", stamina)) == found


@pytest.mark.parametrize(("name", "found"), [("Nobody", ["weenie.name"]), ("+Aldric Wick", [])])
def test_the_player_is_described_by_the_name_in_the_list(name, found):
    assert in_town(CREATION, setting("weenie.name", name), weenie__name="Aldric Wick") == found


def test_an_appraisal_does_not_give_the_nose_as_the_mouth():
    def swap(fields):
        entries = {one["key"]: one for one in fields["data_id_properties"]["entries"]}
        nose, mouth = entries["nose_texture"], entries["mouth_texture"]
        nose["value"], mouth["value"] = mouth["value"], nose["value"]

    found = in_town(APPRAISAL, swap, object_id=id_of("town-same", "Alcott"))
    assert found and set(found) <= {"data_id_properties.nose_texture", "data_id_properties.mouth_texture"}


def test_aces_chat_rooms_keep_their_numbers_and_retails_need_not():
    assert in_town(ROOMS, setting("trade_room_id", 2)) == ["trade_room_id"]
    same = ace("town-same")
    last = changed(same, pick(same, ROOMS)[-1:], setting("trade_room_id", 2))
    assert counted(ace("town"), last) == ["trade_room_id"]
    renumbered = changed(read(), pick(read(), ROOMS), setting("trade_room_id", 20_000))
    assert counted(read(), renumbered) == []


@pytest.mark.parametrize(("factor", "found"), [(2, ["damage"]), (1, [])])
def test_a_critical_blow_is_a_share_of_the_same_health(factor, found):
    run = ace("fight-replay")
    critical = setting("is_critical", True), setting("damage", lambda old: factor * old)
    assert counted(ace("fight"), changed(run, pick(run, BLOW)[:1], *critical)) == found


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [(3, 2, ["payload.room_id"]), (0x80000155, 3, ["payload.room_id"]), (0x80000155, 0x80000200, [])],
)
def test_a_line_of_chat_stays_in_its_room(old, new, found):
    def heard(room):
        head = dict.fromkeys(("target_type", "target_id", "transport_type", "transport_id", "cookie"), 0)
        line = {"sender_name": "Ann", "text": "Hm", "extra_size": 12, "sender_id": 0, "result": 0}
        payload = {"room_id": room, "chat_type": "trade", **line}
        kinds = {"blob_type": "event", "dispatch_type": "send_to_room_by_name"}
        return staged((1, make("Communication_TurbineChat", "s2c", payload=payload, **head, **kinds)))

    assert counted(heard(old), heard(new)) == found
