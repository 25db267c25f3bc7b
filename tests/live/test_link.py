"""The transport of client and server against each other, on a simulated clock."""

import random
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acdissect.live.link import Reorderer
from acdissect.live.server import link as server_link
from acdissect.live.server.triggers import add_faults
from acdissect.transport import flags as flag
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Packet, build_packet
from tests.live.network import CLIENT, SECOND_PORT, SERVER, START, Chatter, Network, add_server, lose_once


def numbered_messages(count, seed):
    generator = random.Random(seed)
    sizes = [0, 1, 9, 40, 40, 120, 440, 441, 888, 2000]
    return [
        struct.pack("<II", 0xABCD, n) + generator.randbytes(generator.choice(sizes)) for n in range(count)
    ]


def connect(network, **options):
    server, chatter = add_server(network), Chatter(network, **options)
    assert network.run(lambda: chatter.client.connected)
    return server, chatter, server.handlers[-1]


def exchange(network, chatter, listener, count):
    up, down = numbered_messages(count, 1), numbered_messages(count, 2)
    chatter.outbox += up
    for data in down:
        listener.session.send(data)
    assert network.run(lambda: len(listener.got) >= count and len(chatter.got) >= count, 3000)
    network.run(seconds=10)
    assert chatter.client.failure is None
    assert listener.got == up
    assert [message.data for message in chatter.got] == down


@pytest.fixture
def ace_timing(monkeypatch):
    monkeypatch.setattr(server_link, "NAK_INTERVAL", 1.0)


def test_10000_messages_each_way_arrive_exactly_once_through_every_fault(ace_timing):
    network = Network()
    server, chatter, listener = connect(network)
    add_faults(server.triggers, drop=103, duplicate=103, reorder=103, corrupt=103)  # 10% of 1024
    exchange(network, chatter, listener, 10_000)
    for source in (CLIENT, SECOND_PORT):
        assert len(network.packets(source, flag.RETRANSMISSION)) > 1000


def test_random_datagrams_from_a_stranger_disturb_neither_side():
    generator = random.Random(3)

    def tamper(datagram):
        stranger = ("127.0.0.1", generator.randrange(20000, 30000))
        well_formed = build_packet(sequence=generator.randrange(9), flags=flag.DISCONNECT)
        noise = [generator.randbytes(generator.randrange(600)), well_formed]
        if not Packet(datagram).flags & (flag.LOGIN_REQUEST | flag.CONNECT_RESPONSE):
            noise.append(datagram.payload)  # a true packet, from the wrong place
        strays = [
            Datagram(0, 0, stranger, to, data) for to in (SERVER, SECOND_PORT, CLIENT) for data in noise
        ]
        return [*strays, datagram._replace(payload=generator.randbytes(60)), datagram]

    network = Network(tamper=tamper)
    server, chatter, listener = connect(network)
    exchange(network, chatter, listener, 200)
    assert len(server.handlers) == 1
    assert not network.packets(flag=flag.RETRANSMISSION)


@pytest.mark.parametrize("source", [CLIENT, SECOND_PORT])
def test_a_loss_at_the_end_of_a_burst_is_recovered(ace_timing, source):
    network = Network(tamper=lose_once(lambda packet: packet.source == source and packet.fragments))
    _, chatter, listener = connect(network)
    exchange(network, chatter, listener, 1)


def test_the_client_keeps_to_what_ace_accepts(ace_timing):
    network = Network()
    server, chatter, listener = connect(network)
    add_faults(server.triggers, drop=200)
    exchange(network, chatter, listener, 600)
    packets = [packet for packet in network.packets(CLIENT) if packet.sequence]
    fresh = [p for p in packets if not p.flags & (flag.RETRANSMISSION | flag.REQUEST_RETRANSMIT)]
    assert [packet.sequence for packet in fresh] == list(range(2, len(fresh) + 2))
    assert sorted({piece.sequence for p in fresh for piece in p.fragments}) == list(range(1, 601))
    assert max(len(packet.payload) for packet in packets) == 484
    assert all(packet.flags != flag.ACK_SEQUENCE for packet in packets)
    assert {p.flags for p in packets if p.flags & flag.REQUEST_RETRANSMIT} == {flag.REQUEST_RETRANSMIT}
    words = {packet.sequence: packet.key_word for packet in fresh}
    asked = {
        sequence
        for nak in network.packets(SECOND_PORT, flag.REQUEST_RETRANSMIT)
        for sequence in nak.optional_headers()["request_retransmit"]["sequences"]
    }
    resent = network.packets(CLIENT, flag.RETRANSMISSION)
    assert resent and all(p.sequence in asked and p.key_word == words[p.sequence] for p in resent)


def test_an_idle_client_stays_connected_and_echoes_real_time():
    network = Network()
    server, chatter, _ = connect(network)
    network.run(seconds=200)
    assert server.sessions[CLIENT].connected and chatter.client.failure is None
    echoes = network.packets(CLIENT, flag.ECHO_REQUEST)
    drifts = [p.time - p.optional_headers()["echo_request"]["client_time"] for p in echoes]
    assert 95 < len(echoes) < 105 and max(drifts) - min(drifts) < 0.001
    assert len(network.packets(SECOND_PORT, flag.TIME_SYNC)) == 11


@pytest.mark.parametrize("delay", [0.2, 0.7])
def test_connect_response_waits_and_goes_to_the_second_port(delay):
    network = Network()
    connect(network, connect_delay=delay)
    (offer,), (response,) = (
        network.packets(flag=bit) for bit in (flag.CONNECT_REQUEST, flag.CONNECT_RESPONSE)
    )
    assert response.time - offer.time == pytest.approx(delay + network.latency, abs=0.002)
    assert response.destination == SECOND_PORT


def test_a_connect_response_that_came_too_early_is_repeated_but_login_is_not():
    network = Network()
    server, _, _ = connect(network, connect_delay=0)
    assert any("password check" in line for line in server.lines)
    assert len(network.packets(flag=flag.CONNECT_RESPONSE)) == 2
    assert len(network.packets(flag=flag.LOGIN_REQUEST)) == 1


@pytest.mark.parametrize(
    "bit", [flag.LOGIN_REQUEST, flag.CONNECT_REQUEST, flag.CONNECT_RESPONSE, flag.TIME_SYNC]
)
def test_any_step_of_the_handshake_may_be_lost(bit):
    network = Network(tamper=lose_once(lambda packet: packet.flags & bit))
    _, chatter, listener = connect(network)
    exchange(network, chatter, listener, 3)


def test_a_repeated_login_that_crosses_the_offer_does_not_hang():
    network = Network(latency=1.1)
    server, chatter = add_server(network), Chatter(network)
    assert network.run(lambda: any("abandoned" in line for line in server.lines))
    network.latency = 0.005
    assert network.run(lambda: chatter.client.connected, 10)


def test_login_is_not_repeated_while_the_server_shows_that_its_offer_stands(monkeypatch):
    monkeypatch.setattr("acdissect.live.server.listener.PASSWORD_CHECK_TIME", 5)
    network = Network(tamper=lose_once(lambda packet: packet.flags & flag.LOGIN_REQUEST))
    connect(network)
    (offer,) = network.packets(flag=flag.CONNECT_REQUEST)
    assert all(login.time < offer.time for login in network.packets(flag=flag.LOGIN_REQUEST))


def test_a_refusal_before_the_handshake_is_not_called_silence():
    network = Network()
    chatter = Chatter(network, timeout=5)
    refusal = build_packet(headers={"net_error": {"string_id": 1, "table_id": 8}})
    network.inject(Datagram(0, 0, SERVER, CLIENT, refusal))
    assert network.run(lambda: chatter.finished, 5.01)
    assert "answered the login, but did not begin the handshake" in chatter.client.failure


@pytest.mark.parametrize(
    ("blocked", "complaint", "disconnects"),
    [(SERVER, "no answer from 127.0.0.1:9000 within 5 s", 0), (SECOND_PORT, "second port, 9001", 1)],
)
def test_a_closed_port_is_named_within_the_time_out(blocked, complaint, disconnects):
    network = Network(tamper=lambda datagram: [] if datagram.destination == blocked else [datagram])
    add_server(network)
    chatter = Chatter(network, timeout=5)
    assert network.run(lambda: chatter.finished, 5.01 + 0.2 * disconnects)  # the wait before ConnectResponse
    assert complaint in chatter.client.failure
    assert len(network.packets(flag=flag.DISCONNECT)) == disconnects


@pytest.mark.parametrize(
    ("still_heard", "complaint"), [(None, "stopped answering"), (SECOND_PORT, "has not acknowledged")]
)
def test_a_server_that_falls_silent_or_deaf_is_noticed(still_heard, complaint):
    network = Network()
    _, chatter, _ = connect(network, timeout=5)
    network.tamper = lambda datagram: [datagram] if datagram.source == still_heard else []
    chatter.outbox.append(b"ping")
    assert network.run(lambda: chatter.finished, 5.01)
    assert complaint in chatter.client.failure


def test_a_packet_that_the_server_no_longer_has_is_stepped_over():
    network = Network(tamper=lose_once(lambda packet: packet.fragments))
    _, chatter, listener = connect(network)
    listener.session.send(b"gone")
    network.run(lambda: network.packets(flag=flag.BLOB_FRAGMENTS))
    listener.session.link.sender.forget(below=1000)
    listener.session.send(b"next")
    assert network.run(lambda: chatter.got and chatter.client.settled, 5)
    assert [message.data for message in chatter.got] == [b"next"]
    assert chatter.client.lost_for_good == 1
    assert network.now < START + 5


@settings(max_examples=150, deadline=None)
@given(
    bits=st.sets(st.sampled_from(sorted(flag.NAMES.keys() - {flag.ENCRYPTED_CHECKSUM})), max_size=3),
    words=st.lists(st.sampled_from([0, 1, 2, 0x7F7FFFFF, 0xFF800000, 0xFFFFFFFF]), max_size=10),
    sequence=st.sampled_from([0, 1, 2, 3, 4, 300, 0xFFFFFFFF]),
    ends=st.sampled_from([(CLIENT, SERVER), (CLIENT, SECOND_PORT), (SECOND_PORT, CLIENT)]),
)
def test_nonsense_with_a_right_checksum_raises_nothing_and_never_spins(bits, words, sequence, ends):
    network = Network()
    connect(network, timeout=2)
    body = struct.pack(f"<{len(words)}I", *words)
    network.inject(Datagram(0, 0, *ends, build_packet(sequence=sequence, flags=sum(bits), headers=body)))
    network.run(seconds=3)
    assert len(network.wire) < 200


def test_a_nak_for_a_long_gap_fits_the_484_bytes_that_retail_keeps_to():
    sequences = Reorderer().missing(250)
    assert len(build_packet(headers={"request_retransmit": {"sequences": sequences}})) == 484
    assert sequences[:2] == [2, 3]
