"""For each rule, a function of its name that writes a session with the fault, or with a near miss."""

from acdissect.transport.packet import Fragment
from tests.conformance.check.wire import CLIENT, COOKIE, SECOND, SERVER, string, words

LONG_TALK = words(0xF7B1, 9, 0x0015) + string("x" * 500)


def bad_checksum(wire, fault):
    wire.play()
    wire.talk("hello")
    if fault:
        wire.change_last(lambda payload: payload.replace(b"hello", b"jello"))
    wire.talk()


def malformed_packet(wire, fault):
    wire.play()
    wire.talk()
    wire.change_last(lambda payload: payload[:-4])
    wire.datagrams[-1] = wire.datagrams[-1]._replace(cut=not fault)


def key_stream_slipped(wire, fault):
    wire.play()
    wire.client.skip_keys(300 if fault else 200)
    wire.talk()
    wire.talk()


def key_stream_lost(wire, fault):
    wire.play()
    # A capture that misses this many packets is as far off in the stream.
    for _ in range(2000):
        wire.client.skip_keys(1) if fault else wire.talk(lost=True)
    for _ in range(3):
        wire.talk()


def key_word_skipped(wire, fault):
    wire.play()
    wire.client.skip_keys(1) if fault else wire.talk(lost=True)
    wire.talk()


def retransmission_rekeyed(wire, fault):
    wire.play()
    wire.talk()
    wire.client.resend(wire.client.sequence, **{"key_word": next(wire.client.keys)} if fault else {})


def unkeyed_packet(wire, fault):
    wire.play()
    wire.talk(key_word=None) if fault else wire.client.ack(2)


def bad_login_request(wire, fault):
    wire.request(password="secret", account="a" * (51 if fault else 50))
    wire.offer()


def login_without_password(wire, fault):
    wire.request(**{"ticket": "00ff"} if fault else {"password": ""})
    wire.offer()


def password_length(wire, fault):
    wire.request(auth_type="account_password", ticket=(b"secret" if fault else b"\x06secret").hex())
    wire.offer()


def login_repeated(wire, fault):
    wire.request()
    if not fault:
        wire.request()
    wire.offer()
    wire.respond()
    if fault:
        wire.request()
        wire.wait(3)
        wire.respond()


def connect_response_port(wire, fault):
    wire.request()
    wire.offer()
    wire.respond(to=SERVER if fault else SECOND)


def connect_response_cookie(wire, fault):
    wire.request()
    wire.offer()
    wire.respond(COOKIE & 0xFFFFFFFF if fault else COOKIE)


def _still_waiting(wire):
    wire.wait(2)
    wire.server.raw(source=SERVER, headers={"ack_sequence": {"sequence": 1}})


def connect_response_early(wire, fault):
    wire.request()
    wire.offer()
    wire.respond()
    _still_waiting(wire)
    if not fault:
        wire.respond()
        wire.accept()


def connect_response_missing(wire, fault):
    wire.request()
    wire.offer()
    if fault:
        _still_waiting(wire)


def first_packet_sequence(wire, fault):
    wire.connect()
    if fault:
        wire.client.sequence += 1
    else:
        wire.client.send(headers={"time_sync": {"game_time": 1.0}}, lost=True)
    wire.client.message(words(0xF7EA), 5)


def sequence_gap(wire, fault):
    wire.play()
    if fault:
        wire.client.sequence += 1
    else:
        wire.talk(lost=True)
    wire.talk()


def sequence_reused(wire, fault):
    wire.play()
    wire.talk(sequence=wire.client.sequence) if fault else wire.client.resend(wire.client.sequence, flags=0)


def nak_unanswered(wire, fault):
    wire.play()
    wire.talk(lost=True)
    lost = wire.client.sequence
    wire.talk()
    wire.talk()
    wire.server.nak(lost)
    wire.wait(4)
    wire.server.ack(lost - 1)
    wire.talk() if fault else wire.client.resend(lost)


def nak_missing(wire, fault):
    wire.play()
    wire.server.send(lost=True)
    lost = wire.server.sequence
    wire.accept()
    wire.wait(4)
    wire.client.ack(lost - 1 if fault else lost + 1)


def nak_keyed(wire, fault):
    wire.play()
    wire.client.send(headers={"request_retransmit": {"sequences": [3]}}) if fault else wire.client.nak(3)


def ack_trap(wire, fault):
    wire.play()
    wire.talk(lost=True)
    wire.talk(lost=True)
    first, second = wire.client.sequence - 1, wire.client.sequence
    wire.client.ack(wire.server.sequence)
    wire.talk()
    wire.server.nak(first)
    for sequence in (second, first) if fault else (first, second):
        wire.client.resend(sequence)
    wire.talk()
    wire.server.nak(second)
    wire.client.resend(second)
    wire.server.ack(first)


def packet_not_captured(wire, fault):
    wire.play()
    wire.talk(lost=True)
    wire.talk()
    if not fault:
        wire.client.resend(wire.client.sequence - 1)
    wire.idle(4)


def oversized_packet(wire, fault):
    wire.play()
    # The header takes 20 bytes and each text 30 more than its own, so the near miss is 1,024.
    texts = (402, 402, 114 if fault else 110)
    talks = (words(0xF7B1, 5 + n, 0x0015) + string("x" * size) for n, size in enumerate(texts))
    wire.client.send(*(wire.client.fragment(talk, 3) for talk in talks))


def wrong_client_id(wire, fault):
    wire.play()
    if fault:
        wire.talk(id=0)
    else:
        wire.client.raw(to=SECOND, id=0, headers={"cicmd_command": {"command": 1, "parameter": 0}})


def wrong_port(wire, fault):
    wire.play()
    if fault:
        wire.talk(to=SECOND)
    else:
        wire.respond()


def client_address_changed(wire, fault):
    wire.play()
    wire.client.source = (CLIENT[0], CLIENT[1] + 1)
    wire.client.id += not fault  # another player behind the same address
    for _ in range(4):
        wire.talk()


def unsupported_header(wire, fault):
    wire.play()
    wire.client.send(
        headers={"echo_response" if fault else "echo_request": {"client_time": 1, "hold_time": 0}}
    )


def client_silent(wire, fault):
    wire.play()
    wire.wait(61 if fault else 59)
    wire.talk()


def echo_clock_drift(wire, fault):
    wire.play()
    for number in range(12):
        wire.wait(3)
        # The near miss is a clock that has jumped once.
        clock = 6 * number if fault else 3.01 * number + 30 * bool(number)
        wire.client.send(headers={"echo_request": {"client_time": 10 + clock}})


def disconnect_missing(wire, fault):
    wire.log_in()
    if not fault:
        wire.disconnect()
    wire.wait(30)
    wire.server.ack(2)


def first_fragment_sequence(wire, fault):
    wire.client.next_fragment = 0 if fault else 1
    wire.log_in()


def fragment_gap(wire, fault):
    wire.play()
    late = wire.client.fragment(words(0xF7B1, 2, 0x01E9), 3)
    wire.talk()
    if not fault:
        wire.client.send(late)
    wire.idle(2)


def fragment_sequence_reused(wire, fault):
    wire.play()
    wire.talk("one")
    wire.client.next_fragment -= 1
    wire.actions -= 1
    wire.talk("two" if fault else "one")


def incomplete_message(wire, fault):
    wire.play()
    wire.client.send(wire.client.fragment(LONG_TALK[:448], 3, 2, 0))
    if not fault:
        wire.client.send(wire.client.fragment(LONG_TALK[448:], 3, 2, 1), lost=True)
    wire.idle(4)


def conflicting_fragments(wire, fault):
    wire.play()
    head = LONG_TALK[:448]
    for index, piece in ((0, head), (0, head.replace(b"x", b"y") if fault else head), (1, LONG_TALK[448:])):
        wire.client.send(wire.client.fragment(piece, 3, 2, index))


def bad_fragment_index(wire, fault):
    wire.play()
    wire.client.send(Fragment(wire.client.next_fragment, 0, 1, int(fault), 3, words(0xF7B1, 2, 0x01E9)))


def oversized_fragment(wire, fault):
    wire.play()
    cut = 449 if fault else 448
    for index, piece in enumerate((LONG_TALK[:cut], LONG_TALK[cut:])):
        wire.client.send(wire.client.fragment(piece, 3, 2, index))
