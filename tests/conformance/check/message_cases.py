"""As `transport_cases`, for the rules about messages, their order, and ACE."""

import struct

from tests.conformance.check.wire import (
    DELETED,
    GREYED,
    PLAYER,
    SWORD,
    character_list,
    dat_answer,
    event,
    string,
    words,
)


def _chat(blob_type, payload, excess=0, target=0x000B0021):
    sizes = (len(payload) + 32 + excess, len(payload) + excess)
    return words(0xF7DE, sizes[0], blob_type, 1, 1, target, 1, target, 0, sizes[1]) + payload


def _chat_line(count, text):
    return words(2) + b"\x01A\x00" + count + text.encode("utf-16-le") + words(12, PLAYER, 0, 2)


def _description(skills=b"", contents=()):
    head = words(0, 10, 2 if skills else 0, 1)
    settings = words(0, 0, 0)
    items = b"".join(words(item, 0) for item in contents)
    return event(0x0013, head + skills + settings + words(len(contents)) + items + words(0))


def _create(object_id):
    physics = words(0, 0) + bytes(20)
    weenie = words(0) + string("Sword") + struct.pack("<HH", 1, 1) + words(1, 0)
    return words(0xF745, object_id) + b"\x11\x00\x00\x00" + physics + weenie


def _from_server(wire, data, queue=9):
    wire.play()
    wire.server.message(data, queue)


def trailing_bytes(wire, fault):
    wire.play()
    wire.action(0x0045, words(1, 1000) + bytes(4 * fault))


def missing_bytes(wire, fault):
    wire.play()
    wire.action(0x0045, words(1, 1000)[: 7 if fault else 8])


def invalid_field(wire, fault):
    wire.log_in(answer=words(0xF7E6, 1, 1, 0, 1, 100_001, 0, 0) if fault else dat_answer())


def unknown_opcode(wire, fault):
    wire.play()
    wire.action(0x7777 if fault else 0x0063)


def no_layout(wire, fault):
    wire.play()
    wire.action(0xF649 if fault else 0x0063)


def wrong_direction(wire, fault):
    wire.log_in()
    wire.client.message(words(0xF7DF if fault else 0xF7EA), 5)


def wrong_envelope(wire, fault):
    wire.play()
    wire.client.message(words(0x0063), 3) if fault else wire.action(0x0063)


def wrong_queue(wire, fault):
    wire.log_in()
    wire.client.message(words(0xF7C8), 9 if fault else 4)


def unknown_enum_value(wire, fault):
    wire.play()
    wire.action(0x0053, words(3 if fault else 4))


def unnamed_value(wire, fault):
    _from_server(wire, words(0xF750, PLAYER, 0x7777 if fault else 1, 0), 10)


def jump_without_position(wire, fault):
    wire.play()
    wire.action(0xF61B, bytes(32 if fault else 56))


def non_ascii_text(wire, fault):
    wire.play()
    wire.talk("café" if fault else "cafe~")


def dat_version(wire, fault):
    wire.log_in(answer=dat_answer(2071 if fault else 2072))


def log_off_without_id(wire, fault):
    wire.play()
    wire.client.message(words(0xF653), 4) if fault else wire.log_off()


def server_log_off_size(wire, fault):
    wire.play()
    wire.log_off()
    wire.server.message(words(0xF653) + words(PLAYER) * fault, 9)


def dat_interrogation_unanswered(wire, fault):
    wire.log_in(answer=None)
    if not fault:
        wire.client.message(dat_answer(), 5, lost=True)
    wire.ask()
    wire.choose()
    wire.announce()


def enter_before_ready(wire, fault):
    wire.log_in()
    wire.client.message(words(0xF7C8), 4)
    if not fault:
        wire.server.message(words(0xF7DF), 9, lost=True)
    wire.choose()
    wire.announce()


def enter_account_spelling(wire, fault):
    wire.log_in()
    wire.ask()
    wire.choose(account="Tester" if fault else "tester")


def enter_greyed_out_character(wire, fault):
    wire.log_in(characters=character_list(3600 if fault else 0))
    wire.ask()
    wire.choose(GREYED)


def enter_deleted_character(wire, fault):
    wire.log_in()
    wire.ask()
    wire.choose(DELETED if fault else PLAYER)


def enter_unlisted_character(wire, fault):
    wire.log_in()
    if not fault:
        wire.server.message(words(0xF643, 1, 0x50000009) + string("Dara") + words(0), 9)
    wire.ask()
    wire.choose(0x50000009)


def login_complete_early(wire, fault):
    wire.log_in()
    wire.ask()
    wire.choose()
    if not fault:
        wire.announce()
    wire.action(0x00A1)
    wire.announce() if fault else wire.talk()
    wire.leave()


def login_complete_before_objects(wire, fault):
    wire.arrive()
    wire.server.message(_description(contents=[SWORD]), 9)
    wire.server.message(_create(PLAYER), 10)
    wire.action(0x00A1)
    wire.server.message(_create(SWORD if fault else SWORD + 1), 10)


def login_complete_missing(wire, fault):
    wire.arrive()
    if not fault:
        wire.idle(30)
        wire.action(0x00A1)
    wire.leave()


def wrong_state(wire, fault):
    wire.log_in()
    wire.ask()
    wire.choose()
    if not fault:
        wire.announce()
    wire.talk()


def action_counter(wire, fault):
    wire.play()
    wire.actions -= fault
    wire.talk()


def log_off_outside_world(wire, fault):
    if fault:
        wire.log_in()
    else:
        wire.play()
        wire.logged_off()  # crosses the client's own
    wire.log_off()


def disconnect_before_log_off(wire, fault):
    wire.play()
    wire.log_off()
    if not fault:
        wire.logged_off()
    wire.disconnect()


def disconnect_in_world(wire, fault):
    wire.play() if fault else wire.log_in()
    wire.disconnect()


def refused(wire, fault):
    _from_server(
        wire, words(0xF7DC) + string("cheating") if fault else words(0xF7E0) + string("hi") + words(0)
    )


def ace_fragment_id(wire, fault):
    wire.server.fragment_id += not fault
    wire.play()


def ace_chat_sizes(wire, fault):
    _from_server(wire, _chat(1, _chat_line(b"\x02", "hi"), excess=8 * fault), 4)


def ace_chat_long_text(wire, fault):
    count = b"\x80\x2c" if fault else b"\x81\x2c"
    _from_server(wire, _chat(1, _chat_line(count, "x" * 300), excess=8), 4)


def ace_chat_ids(wire, fault):
    _from_server(wire, _chat(5, words(1, 2, 2, 0) if fault else words(1, 1, 1, 0)), 4)


def ace_share_loot(wire, fault):
    fellow = words(0, 0, 5, 9, 9, 9, 9, 9, 9, 2 if fault else 1) + string("Ayla")
    _from_server(wire, event(0x02C0, words(PLAYER) + fellow + words(1)))


def ace_contract_size(wire, fault):
    _from_server(wire, event(0x0315, words(1, 1, 1) + bytes(24 if fault else 36)))


def ace_channel_lists(wire, fault):
    _from_server(wire, event(0x0149, (words(1) + string("Abuse")) * (2 if fault else 1)))


def ace_fellow_update_done(wire, fault):
    _from_server(wire, event(0x01C9) if fault else event(0x01C7, words(0)))


def ace_character_list(wire, fault):
    wire.log_in(characters=character_list(1 if fault else 2))


def ace_allegiance_blanks(wire, fault):
    head = words(1, 1, 0) + struct.pack("<HH", 1, 11) + words(0x01000000, 0, 0, 0, 0, 0)
    head += string("") * 2 + words(5) + bytes(32) + string("Guild") + words(0, 0, 0)
    monarch = words(PLAYER, 0, 0, 0x0D) + struct.pack("<BBHIHH", 1, 1, 1, 5, 0, 0)
    _from_server(wire, event(0x0020, head + monarch + words(0 if fault else 60, 0) + string("Ayla")))


def ace_skill_use(wire, fault):
    skill = struct.pack("<IHHIIIId", 24, 5, 1, 2, 100, 0, 0, 0 if fault else 1e8)
    _from_server(wire, _description(struct.pack("<HH", 1, 32) + skill))


def ace_placeholder(wire, fault):
    _from_server(wire, event(0x01FD, words(PLAYER, GREYED) + struct.pack("<d", 0 if fault else 1e8)))


def ace_short_id(wire, fault):
    part = b"\x00\x00\x40\x00" if fault else b"\x00\x00\x80\x00\x40\x00\x00\x00"
    _from_server(wire, words(0xF625, PLAYER) + b"\x11\x00\x00\x01" + part + words(0), 10)


def ace_no_handler(wire, fault):
    wire.server.fragment_id += not fault
    wire.play()
    wire.action(0xF752, words(2))
