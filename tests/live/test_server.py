"""The server is as strict as ACE. The client here is written by hand, a packet at a time."""

import struct

import pytest

from acdissect.live.login import Login
from acdissect.messages import decode
from acdissect.transport import flags as flag
from acdissect.transport.datagram import Datagram
from acdissect.transport.isaac import Isaac
from acdissect.transport.packet import Fragment, build_packet
from tests.live.network import CLIENT, SECOND_PORT, SERVER, Network, add_server


class ByHand:
    def __init__(self, network=None, server=None, endpoint=CLIENT, **login):
        self.network = network or Network()
        self.server = server or add_server(self.network)
        self.endpoint = endpoint
        self.hello = build_packet(headers={"login_request": {"account": "a", "password": "b", **login}})
        self.raw(self.hello, wait=0.011)
        offers = self.received(flag.CONNECT_REQUEST)
        self.offer = offers[0].optional_headers()["connect_request"] if offers else None
        self.words = Isaac(self.offer["client_seed"]).next_block() if offers else []

    def raw(self, payload, to=SERVER, wait=0.05):
        self.network.inject(Datagram(0, 0, self.endpoint, to, payload))
        self.network.run(seconds=wait)

    def respond(self, to=SECOND_PORT, after=0.2, cookie=0):
        self.network.run(seconds=after)
        self.raw(build_packet(headers={"connect_response": {"cookie": cookie or self.offer["cookie"]}}), to)
        return self

    def send(self, sequence=2, number=1, data=b"ping", **packet):
        fragments = [Fragment(number, 0, 1, 0, 3, data)] if data else []
        usual = {"id": self.offer["client_id"], "key_word": self.words[sequence - 2], "fragments": fragments}
        self.raw(build_packet(sequence=sequence, **usual | packet))

    def received(self, bit=None):
        return [one for one in self.network.packets(flag=bit) if one.destination == self.endpoint]

    def messages(self):
        return [decode(piece.data, "s2c") for packet in self.received() for piece in packet.fragments]

    @property
    def handled(self):
        return self.server.handlers[0].got

    def was_told(self, text):
        return any(text in line for line in self.server.lines)


def test_the_handshake_moves_the_server_to_its_second_port():
    client = ByHand().respond()
    offer, sync = client.received()
    assert (offer.source, offer.sequence, offer.flags, offer.id) == (SERVER, 0, flag.CONNECT_REQUEST, 0x0B)
    assert (sync.source, sync.sequence, sync.flags) == (
        SECOND_PORT,
        2,
        flag.TIME_SYNC | flag.ENCRYPTED_CHECKSUM,
    )
    assert sync.key_word == Isaac(client.offer["server_seed"]).next_block()[0]


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [({"to": SERVER}, "second port"), ({"after": 0}, "password check"), ({"cookie": 1}, "cookie")],
)
def test_a_wrong_connect_response_has_no_effect(mistake, complaint):
    client = ByHand().respond(**mistake)
    assert not client.received(flag.TIME_SYNC) and client.was_told(complaint)
    assert client.respond().received(flag.TIME_SYNC)


def test_a_second_login_request_abandons_the_handshake():
    client = ByHand()
    client.raw(client.hello)
    assert not client.respond().received(flag.TIME_SYNC)


@pytest.mark.parametrize(
    "packet",
    [
        {},
        {"key_word": None},
        {"data": bytes(448)},
        {"headers": {"flow": {"bytes_received": 1, "peer_time": 2}}},
    ],
    ids=["keyed", "cleartext", "448 bytes", "flow"],
)
def test_what_ace_accepts_is_handled(packet):
    client = ByHand().respond()
    client.send(**packet)
    assert client.handled == [packet.get("data", b"ping")]


@pytest.mark.parametrize(
    ("packet", "complaint"),
    [
        ({"sequence": 1}, "sequences start at 2"),
        ({"sequence": 3}, ""),
        ({"number": 0}, "fragment sequences start at 1"),
        ({"number": 2}, "waiting for fragment sequence 1"),
        ({"id": 7}, "lacks the id"),
        ({"key_word": 12345}, "key word"),
        ({"data": bytes(449)}, "more than 448"),
        ({"fragments": [Fragment(n, 0, 1, 0, 3, bytes(319)) for n in (1, 2, 3)]}, "longer than 1024"),
        ({"headers": {"echo_response": {"client_time": 1, "hold_time": 2}}}, "cannot read"),
    ],
)
def test_what_ace_ignores_is_ignored(packet, complaint):
    client = ByHand().respond()
    client.send(**packet)
    assert client.handled == [] and client.was_told(complaint)


def test_a_packet_from_another_port_is_ignored():
    client = ByHand().respond()
    client.endpoint = ("127.0.0.1", 50001)
    client.send()
    assert client.handled == []


@pytest.mark.parametrize(("skipped", "handled"), [(100, [b"ping"]), (300, [])])
def test_key_words_may_be_skipped_only_so_far(skipped, handled):
    client = ByHand().respond()
    words = iter(Isaac(client.offer["client_seed"]))
    client.send(key_word=[next(words) for _ in range(skipped + 1)][-1])
    assert client.handled == handled


def test_a_nak_comes_only_two_packets_past_a_gap():
    client = ByHand().respond()
    client.send(3, 2, b"two.")
    assert not client.received(flag.REQUEST_RETRANSMIT)
    client.send(4, 3, b"three")
    assert client.received(flag.REQUEST_RETRANSMIT)[0].optional_bytes == struct.pack("<II", 1, 2)
    client.send(2, 1, b"one.", flags=flag.RETRANSMISSION)
    assert client.handled == [b"one.", b"two.", b"three"]


def test_a_lone_ack_during_a_gap_takes_a_packets_place():
    client = ByHand().respond()
    client.send(3, data=b"", key_word=None, headers={"ack_sequence": {"sequence": 2}})
    for sequence in (3, 2, 3, 4):
        client.send(sequence, sequence - 1)
    assert len(client.handled) == 1 and client.was_told("lone ack")


def test_only_a_cleartext_nak_is_honoured():
    client = ByHand().respond()
    nak = {"request_retransmit": {"sequences": [2, 99]}}
    client.send(data=b"", headers=nak)
    assert not client.received(flag.RETRANSMISSION)
    client.send(data=b"", headers=nak, key_word=None)
    original, again = client.received(flag.TIME_SYNC)
    assert (again.flags, again.key_word) == (original.flags | flag.RETRANSMISSION, original.key_word)
    (refusal,) = client.received(flag.REJECT_RETRANSMIT)
    assert (refusal.sequence, refusal.key_word, refusal.optional_bytes) == (
        3,
        None,
        struct.pack("<II", 1, 99),
    )


def test_a_client_that_never_acks_still_gets_everything():
    client = ByHand().respond()
    client.send()
    for _ in range(1500):
        client.server.handlers[0].session.send(bytes(440))
    client.network.run(seconds=10)
    assert len(client.messages()) == 1500


@pytest.mark.parametrize(("speaks", "limit"), [(False, 15), (True, 60)])
def test_a_silent_client_is_dropped(speaks, limit):
    client = ByHand().respond()
    if speaks:
        client.send()
    client.network.run(seconds=limit - 1)
    assert client.server.sessions[CLIENT].connected
    client.network.run(seconds=4)
    assert not client.server.sessions and not client.received(flag.DISCONNECT)


def test_a_wrong_version_gets_no_offer():
    client = ByHand(client_version="1801")
    assert client.offer is None and [one.name for one in client.messages()] == ["Login_AccountBooted"]


@pytest.mark.parametrize("auth_type", ["account", "gls_ticket"])
def test_only_a_login_with_a_password_is_taken(auth_type):
    client = ByHand(auth_type=auth_type).respond()
    assert [one.data for one in client.messages()] == [bytes.fromhex("59f60000 09000000")]


def test_told_an_account_the_server_takes_only_that_and_only_once():
    network = Network()
    server = add_server(network, only_login=Login("A", "b"))

    def log_in(port, **login):
        return ByHand(network, server, ("127.0.0.1", port), **login)

    first = log_in(1).respond()
    assert log_in(2, account="z").messages()[0].fields == {"error": "account_doesnt_exist"}
    assert log_in(3, password="z").messages()[0].name == "Login_AccountBooted"
    assert first.messages() == []
    for client in (log_in(4), first):
        assert client.messages()[0].fields == {"error": "logon"}


def test_a_packet_is_taken_once_the_gap_before_its_lone_ack_has_closed():
    client = ByHand().respond()
    client.send(3, data=b"", key_word=None, headers={"ack_sequence": {"sequence": 2}})
    for sequence in (2, 3):
        client.send(sequence, sequence - 1)
    assert len(client.handled) == 2
