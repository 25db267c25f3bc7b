"""Login, chat and social layouts that public descriptions get wrong or omit, as bytes written by hand."""

import struct

import pytest

from acdissect.messages import decode, encode

ALICE, BOB, CAROL, ITEM = 0x50000001, 0x50000002, 0x50000003, 0x80000010
PLACE = struct.pack("<I7f", 0xA9B40019, 84, 7.5, 94, 1, 0, 0, 0)


def words(*values):
    return b"".join(struct.pack("<i" if value < 0 else "<I", value) for value in values)


def halves(*values):
    return struct.pack(f"<{len(values)}H", *values)


def doubles(*values):
    return struct.pack(f"<{len(values)}d", *values)


def text(*values):
    return b"".join(halves(len(value)) + value.encode() + bytes(-(2 + len(value)) % 4) for value in values)


def wide(value):
    return bytes([len(value)]) + value.encode("utf-16-le")


def read(direction, name, data):
    """The fields of a message that is read to its last byte and written back unchanged."""
    message = decode(data, direction)
    assert (message.name, message.status) == (name, "ok"), message.error
    assert encode(name, message.fields, direction) == data
    return message.fields


def from_client(name, opcode, body):
    return read("c2s", name, words(opcode) + body)


def from_server(name, opcode, body):
    return read("s2c", name, words(opcode) + body)


def action(name, opcode, body):
    return from_client(name, 0xF7B1, words(0, opcode) + body)


def event(name, opcode, body):
    return from_server(name, 0xF7B0, words(0, 0, opcode) + body)


def pick(fields, *keys):
    return [fields[key] for key in keys]


# fmt: off
FLAT_MESSAGES = [
    (from_client, "Login_LogOffCharacter", 0xF653, words(ALICE), {"object_id": ALICE}),
    (from_server, "Login_LogOffCharacter", 0xF653, b"", {}),
    (from_server, "Login_AccountBooted", 0xF7DC, b"", {}),
    (from_server, "Login_AccountBooted", 0xF7DC, text("idle"), {"text": "idle"}),
    (from_server, "Login_AccountBooted", 0xF7DC, text("idle", "bye"), {"text": "idle", "extra_text": "bye"}),
    (from_server, "Login_AccountBanned", 0xF7C1, words(60), {"seconds_remaining": 60}),
    (from_server, "Login_AccountBanned", 0xF7C1, words(60) + text("spam"),
     {"seconds_remaining": 60, "text": "spam"}),
    (from_server, "Login_WorldInfo", 0xF7E1, words(12, -1) + text("Dereth"),
     {"connections": 12, "max_connections": -1, "name": "Dereth"}),
    (from_server, "Character_CharGenVerificationResponse", 0xF643, words(2), {"result": "pending"}),
    (from_server, "Character_CharGenVerificationResponse", 0xF643, words(6), {"result": "database_down"}),
    (from_server, "Character_SetPlayerVisualDesc", 0xF630, text("Alert"), {"text": "Alert"}),
    (from_client, "DDD_OnEndDDD", 0xF7EA, b"", {}),
    (from_server, "DDD_OnEndDDD", 0xF7EA, b"", {}),
    (from_client, "DDD_RequestDataMessage", 0xF7E3, words(1, 0xA9B4FFFF),
     {"resource_type": "land_block", "resource_id": 0xA9B4FFFF}),
    (from_server, "DDD_ErrorMessage", 0xF7E4, words(3, 0x01D90108, 1),
     {"resource_type": "env_cell", "resource_id": 0x01D90108, "error": 1}),
    (action, "Character_RemovePlayerPermission", 0x021A, text("Bob"), {"name": "Bob"}),
    (action, "Character_QueryAge", 0x01C2, words(BOB), {"object_id": BOB}),
    (action, "Character_QueryBirth", 0x01C4, words(BOB), {"object_id": BOB}),
    (action, "Character_AddShortCut", 0x019C, words(3, ITEM, 0x10002),
     {"index": 3, "object_id": ITEM, "spell_id": 0x10002}),
    (action, "Character_AddSpellFavorite", 0x01E3, words(0x10002, 4, 1),
     {"spell_id": 0x10002, "index": 4, "spell_bar": 1}),
    (event, "Character_ServerSaysAttemptFailed", 0x00A0, words(ITEM, 0x1D),
     {"object_id": ITEM, "error": "youre_too_busy"}),
    (action, "Communication_TalkDirectByName", 0x005D, text("hello", "Bob"),
     {"text": "hello", "target_name": "Bob"}),
    (action, "Communication_ChannelBroadcast", 0x0147, words(0x800) + text("hello"),
     {"channel": "fellow", "text": "hello"}),
    (event, "Communication_ChannelBroadcast", 0x0147, words(0x800) + text("Bob", "hello"),
     {"channel": "fellow", "sender_name": "Bob", "text": "hello"}),
    (event, "Communication_ChannelIndex", 0x0149, b"", {"lists": []}),
    (event, "Communication_ChannelIndex", 0x0149, words(2) + text("Abuse", "Help") + words(1) + text("Av1"),
     {"lists": [{"num_names": 2, "names": ["Abuse", "Help"]}, {"num_names": 1, "names": ["Av1"]}]}),
    (action, "Fellowship_Quit", 0x00A3, words(1), {"disband": True}),
    (event, "Fellowship_Quit", 0x00A3, words(BOB), {"object_id": BOB}),
    (event, "Social_CharacterTitleTable", 0x0029, words(1, 2, 2, 2, 3),
     {"version": 1, "display_title": "archer", "num_titles": 2, "titles": ["archer", "blademaster"]}),
    (event, "House_HouseStatus", 0x0226, words(2), {"error": "bad_param"}),
    (event, "House_HouseTransaction", 0x0259, words(2), {"error": "bad_param"}),
    (event, "Trade_RegisterTrade", 0x01FD, words(ALICE, BOB) + doubles(1234.5),
     {"initiator_id": ALICE, "partner_id": BOB, "stamp": 1234.5}),
    (event, "Trade_AddToTrade", 0x0200, words(ITEM, 2, 5), {"object_id": ITEM, "side": "partner", "slot": 5}),
    (event, "Trade_CloseTrade", 0x01FF, words(1), {"reason": "normal"}),
    (action, "Writing_BookData", 0x00AA, words(ITEM), {"object_id": ITEM}),
    (action, "Writing_BookAddPage", 0x00AC, words(ITEM), {"object_id": ITEM}),
    (event, "Writing_BookModifyPageResponse", 0x00B5, words(ITEM, 4, 1),
     {"object_id": ITEM, "page_index": 4, "success": True}),
    (event, "Admin_QueryPluginList", 0x02AE, words(7), {"context": 7}),
    (event, "Admin_QueryPlugin", 0x02B1, words(7) + text("Maps"), {"context": 7, "plugin_name": "Maps"}),
    (event, "Admin_QueryPluginResponse2", 0x02B3,
     text("Bob", "Maps", "Carol", "c@example.org", "example.org"),
     {"player_name": "Bob", "plugin_name": "Maps", "author": "Carol", "email": "c@example.org",
      "web_page": "example.org"}),
]
# fmt: on


@pytest.mark.parametrize(
    ("reader", "name", "opcode", "body", "expected"), FLAT_MESSAGES, ids=[row[1] for row in FLAT_MESSAGES]
)
def test_names_and_values(reader, name, opcode, body, expected):
    assert reader(name, opcode, body) == expected


def test_character_set_has_a_status_and_deleted_characters():
    active = words(2, ALICE) + text("Alice") + words(0, BOB) + text("Bob") + words(3600)
    deleted = words(1, CAROL) + text("Carol") + words(90)
    body = words(5) + active + deleted + words(11) + text("Account") + words(1, 0)
    assert from_server("Login_LoginCharacterSet", 0xF658, body) == {
        "status": 5,
        "num_active": 2,
        "active": [
            {"guid": ALICE, "name": "Alice", "seconds_greyed_out": 0},
            {"guid": BOB, "name": "Bob", "seconds_greyed_out": 3600},
        ],
        "num_deleted": 1,
        "deleted": [{"guid": CAROL, "name": "Carol", "seconds_greyed_out": 90}],
        "num_allowed_characters": 11,
        "account": "Account",
        "use_turbine_chat": True,
        "has_throne_of_destiny": False,
    }


def test_character_creation_has_one_account_and_double_shades():
    body = text("account") + words(1, 2, 2, *range(101, 115)) + doubles(0.1, 0.2, 0.3, 0.4, 0.5, 0.6)
    body += words(3, 10, 20, 30, 40, 50, 60, 4, 1) + words(2, 1, 3) + text("Alice") + words(2, 0, 1, 999)
    fields = from_client("Character_SendCharGenResult", 0xF656, body)
    assert pick(fields, "account", "heritage", "gender", "name") == [
        "account",
        "gharundim",
        "female",
        "Alice",
    ]
    assert pick(fields, "eyes_strip", "hair_color", "eye_color", "footwear_color") == [101, 104, 105, 114]
    assert pick(fields, "skin_shade", "hair_shade", "footwear_shade") == [0.1, 0.2, 0.6]
    assert pick(fields, "strength", "coordination", "quickness", "self_attribute", "slot") == [
        10,
        30,
        40,
        60,
        4,
    ]
    assert pick(fields, "skills", "is_admin", "is_envoy") == [["untrained", "specialized"], False, True]
    assert fields["checksum"] == 999


@pytest.mark.parametrize(
    ("reader", "name", "opcode"),
    [(event, "Character_StartBarber", 0x0075), (action, "Character_FinishBarber", 0x0311)],
)
def test_barber_ids_are_not_packed(reader, name, opcode):
    looks = reader(name, opcode, words(0x0400007E, *range(1, 13), 0x02000001, 1, 0))["appearance"]
    assert pick(looks, "base_palette_id", "eyes_palette_id", "setup_id") == [0x0400007E, 12, 0x02000001]


def test_interrogation_response_has_two_lists_of_iteration_sets():
    body = words(1) + words(1, 0, 1, 5, -4, 1, 9) + words(1, 1, 3, 0) + words(8)
    fields = from_client("DDD_InterrogationResponseMessage", 0xF7E6, body)
    iterations = {"total": 5, "runs": [{"first": 1, "length": 4}, {"first": 9}]}
    assert fields["files"] == [{"dat_type": 0, "dat_file": "portal", "iterations": iterations}]
    assert [file["dat_file"] for file in fields["files_without_keys"]] == ["language"]
    assert pick(fields, "language", "flags") == ["english", 8]


@pytest.mark.parametrize(
    ("flag", "tail", "resource"),
    [
        (0, words(7), {"len_data": 7, "data": "abcdef"}),
        (1, words(11, 500), {"len_data": 11, "uncompressed_size": 500, "data": "abcdef"}),
    ],
)
def test_resource_length_counts_itself(flag, tail, resource):
    body = words(1, 2, 1, 0xA9B4FFFF, 982) + bytes([flag]) + words(3) + tail + b"\xab\xcd\xef"
    fields = from_server("DDD_DataMessage", 0xF7E2, body)
    assert pick(fields, "dat_type", "dat_file", "iteration", "resource") == [1, "cell", 982, resource]


def test_revision_has_the_dat_type_first_and_plain_ids():
    fields = from_server(
        "DDD_BeginDDDMessage", 0xF7E7, words(4096, 1, 1, 3, 995, 1, 0x21000005, 1, 0x23000001)
    )
    (revision,) = fields["revisions"]
    assert pick(revision, "dat_type", "dat_file", "iteration") == [1, "language", 995]
    assert pick(revision, "download_ids", "purge_ids") == [[0x21000005], [0x23000001]]


def turbine_chat(blob_type, dispatch_type, payload, excess=0):
    header = words(blob_type, dispatch_type, 1, 0, 0, 0, 0, len(payload) + excess)
    return words(len(header + payload) + excess) + header + payload


@pytest.mark.parametrize(
    ("dispatch_type", "room", "expected"),
    [(1, wide("Trade"), {"room_name": "Trade"}), (2, words(3), {"room_id": 3})],
)
def test_turbine_request_names_or_numbers_its_room(dispatch_type, room, expected):
    payload = words(7, dispatch_type, dispatch_type) + room + wide("hi") + words(12, ALICE, 0, 3)
    fields = from_client("Communication_TurbineChat", 0xF7DE, turbine_chat(3, dispatch_type, payload))
    assert {key: value for key, value in fields["payload"].items() if key.startswith("room")} == expected
    assert pick(fields["payload"], "context", "text", "sender_id", "chat_type") == [7, "hi", ALICE, "trade"]


@pytest.mark.parametrize("excess", [0, 8], ids=["retail", "ace"])
def test_turbine_sizes_do_not_bound_the_payload(excess):
    payload = words(2) + wide("Bob") + wide("hi") + words(12, BOB, 0, 2)
    fields = from_server("Communication_TurbineChat", 0xF7DE, turbine_chat(1, 1, payload, excess))
    assert pick(fields["payload"], "sender_name", "text", "chat_type") == ["Bob", "hi", "general"]


def test_turbine_response_ids_need_not_match_the_dispatch_type():
    fields = from_server("Communication_TurbineChat", 0xF7DE, turbine_chat(5, 1, words(7, 2, 2, -5)))
    assert fields["payload"] == {"context": 7, "response_id": 2, "method_id": 2, "result": -5}


def test_turbine_blob_of_an_unknown_type_is_invalid():
    assert decode(words(0xF7DE) + turbine_chat(2, 1, b""), "s2c").status == "invalid"


def test_squelch_filters_are_masks_and_the_account_table_is_read():
    accounts = halves(1, 32) + text("account") + words(1)
    characters = halves(1, 32) + words(BOB, 1, 0xC) + text("Bob") + words(1)
    everyone = words(1, 0x40) + text("") + words(0)
    fields = event("Communication_SetSquelchDB", 0x01F4, accounts + characters + everyone)
    assert fields["accounts"]["entries"] == [{"key": "account", "value": 1}]
    assert fields["characters"]["entries"][0]["value"]["filters"] == [["speech", "tell"]]
    assert fields["everyone"]["filters"] == [["combat"]]


# In wire order: the versions that have the part, its bytes, and its last field with that field's value.
ALLEGIANCE_PARTS = [
    (range(1, 6), words(BOB), "spokesperson_id", BOB),
    (
        range(6, 12),
        words(0x01000001, BOB, 2),
        "officers",
        {"num_entries": 1, "bucket_index": 1, "entries": [{"key": BOB, "value": "seneschal"}]},
    ),
    (range(9, 12), words(1) + text("Herald"), "officer_titles", ["Herald"]),
    (range(2, 12), words(21, 22, 23, 24), "spokesperson_broadcasts_today", 24),
    (range(3, 12), text("Welcome", "Alice"), "motd_set_by", "Alice"),
    (range(4, 12), words(77), "chat_room_id", 77),
    (range(7, 12), PLACE, None, None),
    (range(8, 12), text("Guild") + words(88), "name_set_time", 88),
    (range(10, 12), words(1), "is_locked", True),
    (range(11, 12), words(CAROL), "approved_vassal_id", CAROL),
]


@pytest.mark.parametrize("version", range(12))
def test_allegiance_fields_depend_on_the_version(version):
    parts = b"".join(data for versions, data, _, _ in ALLEGIANCE_PARTS if version in versions)
    body = words(3, 40, 2) + halves(0, version) + parts
    profile = event("Allegiance_AllegianceUpdate", 0x0020, body)["profile"]
    assert pick(profile, "total_members", "total_vassals", "members") == [40, 2, []]
    assert ("bind_point" in profile) == (version >= 7)
    for versions, _, key, value in ALLEGIANCE_PARTS:
        assert profile.get(key) == (value if version in versions else None)


def test_allegiance_members_have_two_forms_of_time_and_the_monarch_no_patron():
    monarch = words(ALICE, 5, 6, 0xD) + b"\2\1" + halves(7) + words(126) + halves(8, 9) + words(100, 200)
    vassal = words(ALICE, BOB, 0, 0, 0) + b"\1\1" + halves(1, 0, 0) + doubles(12.5)
    body = words(BOB, 2, 1) + halves(2, 0) + monarch + text("Alice") + vassal + text("Bob")
    first, second = event("Allegiance_AllegianceInfoResponseEvent", 0x027C, body)["profile"]["members"]
    assert "patron_id" not in first
    assert pick(first, "xp_cached", "xp_tithed", "level", "loyalty", "leadership") == [5, 6, 126, 8, 9]
    assert pick(first, "time_online", "allegiance_age") == [100, 200]
    assert pick(second, "patron_id", "object_id", "old_time_online", "name") == [ALICE, BOB, 12.5, "Bob"]


FELLOW = words(1, 2, 30, 101, 102, 103, 51, 52, 53, 0x10) + text("Bob")


def test_fellow_update_starts_with_an_id_and_keeps_share_loot_as_a_number():
    fields = event("Fellowship_UpdateFellow", 0x02C0, words(BOB) + FELLOW + words(3))
    assert pick(fields, "object_id", "update_type") == [BOB, "vitals"]
    assert pick(fields["fellow"], "level", "max_health", "health", "share_loot") == [30, 101, 51, 0x10]


def test_fellowship_lock_table_may_be_missing():
    body = halves(1, 16) + words(BOB) + FELLOW + text("Band") + words(BOB, 1, 0, 1, 0) + halves(0, 32)
    fields = event("Fellowship_FullUpdate", 0x02BE, body)
    assert pick(fields, "share_xp", "even_xp_split", "is_open", "is_locked") == [True, False, True, False]
    assert "locks" not in fields

    body += halves(1, 32) + text("Quest") + words(0, 0, 0, 1700, 2)
    (lock,) = event("Fellowship_FullUpdate", 0x02BE, body)["locks"]["entries"]
    assert [lock["key"], *pick(lock["value"], "time", "sequence")] == ["Quest", 1700, 2]


@pytest.mark.parametrize("unused", [[], [7, 8, 9]], ids=["ace", "retail"])
def test_contract_times_are_doubles_and_the_tail_is_optional(unused):
    body = words(0, 5, 2) + doubles(1.5, 2.5) + words(0, 1, *unused)
    fields = event("Social_SendClientContractTracker", 0x0315, body)
    assert pick(fields["tracker"], "contract", "stage") == ["reign_of_terror", "in_progress"]
    assert pick(fields["tracker"], "time_when_done", "time_when_repeats") == [1.5, 2.5]
    assert [fields["remove"], fields["display"], fields.get("unused", [])] == [False, True, unused]


def test_house_restrictions_are_unaligned():
    body = b"\x09" + words(ITEM, 0x10000002, 1, ALICE, 0x03000001, BOB, 1)
    fields = event("House_UpdateRestrictions", 0x0248, body)
    assert pick(fields, "sequence", "object_id") == [9, ITEM]
    assert pick(fields["restrictions"], "is_open", "monarch_id") == [True, ALICE]
    assert [entry["key"] for entry in fields["restrictions"]["guests"]["entries"]] == [BOB]


@pytest.mark.parametrize(
    ("head", "tail", "expected"),
    [
        (words(0x10000002, 2, ALICE), words(1, CAROL), [["allegiance_guests"], ALICE, [CAROL]]),
        (words(0x10000001, 2, ALICE), b"", [["allegiance_guests"], ALICE, None]),
        (words(1), b"", [None, None, None]),
    ],
)
def test_guest_list_versions(head, tail, expected):
    fields = event("House_UpdateHAR", 0x0257, head + halves(1, 64) + words(BOB, 1) + text("Bob") + tail)
    assert [fields.get(key) for key in ("flags", "monarch_id", "roommate_ids")] == expected
    assert fields["guests"]["entries"] == [{"key": BOB, "value": {"may_use_storage": True, "name": "Bob"}}]


def test_accepting_a_trade_repeats_both_offers():
    body = words(BOB) + doubles(1234.5) + words(2, ALICE, 1, 0) + words(1, ITEM, 0) + words(0)
    fields = action("Trade_AcceptTrade", 0x01FA, body)
    assert pick(fields, "stamp", "status", "accepted", "partner_accepted") == [1234.5, "open", True, False]
    assert [item["object_id"] for item in fields["own_items"]] == [ITEM]
    assert fields["partner_items"] == []
    as_retail = action("Trade_AcceptTrade", 0x01FA, body.replace(words(ALICE), words(1)))
    assert repr(as_retail["initiator_id"]) == "1"  # a number, as in the first release, and not True


@pytest.mark.parametrize(
    ("tail", "expected"),
    [
        (words(0xFFFF0002, 1, 0) + text("Once"), [True, False, "Once"]),
        (words(0xFFFF0002, 0, 1), [False, True, None]),
        (words(1) + text("Once"), [None, None, "Once"]),
        (words(0), [None, None, None]),
    ],
)
def test_page_with_and_without_a_version(tail, expected):
    body = words(ITEM, 0, BOB) + text("Bob", "account") + tail
    page = event("Writing_BookPageDataResponse", 0x00B8, body)["page"]
    assert pick(page, "author_name", "author_account") == ["Bob", "account"]
    assert [page.get(key) for key in ("text_included", "ignore_author", "text")] == expected


@pytest.mark.parametrize(
    ("move_type", "data", "expected"),
    [
        (1, [], {"move_type": "pass_turn"}),
        (2, [], {"move_type": "resign"}),
        (3, [], {"move_type": "stalemate"}),
        (4, [3, 4], {"move_type": "grid", "to_x": 3, "to_y": 4}),
        (5, [1, 2, 3, 4], {"move_type": "from_to", "from_x": 1, "from_y": 2, "to_x": 3, "to_y": 4}),
        (6, [ITEM + 1], {"move_type": "selected_piece", "piece_id": ITEM + 1}),
    ],
)
def test_chess_move_has_no_second_team(move_type, data, expected):
    fields = event("Game_OpponentTurn", 0x0284, words(ITEM, 1, move_type, BOB, *data))
    assert fields == {"object_id": ITEM, "team": "black", "player_id": BOB, **expected}
