"""Which datagrams are the game's, and the connections and sessions that they make up."""

import gc
import random
import struct

from hypothesis import given
from hypothesis import strategies as st

from acdissect.transport import routing
from acdissect.transport.packet import Fragment, build_packet
from acdissect.transport.tracker import MAX_HELD, Tracker, TransportOptions
from tests.transport.traffic import CLIENT, EVENT, SECOND, SERVER, Wire, track

A, B = ("10.9.9.1", 4000), ("10.9.9.2", 5000)
ACK = {"ack_sequence": {"sequence": 2}}


def places(run):
    return [(packet.session, packet.connection) for packet in run.packets]


def test_other_traffic_is_ignored_even_where_lengths_fit():
    noise, wire = random.Random(1), Wire().handshake()
    for number in range(600):
        flags = noise.choice([0, 2, 4, 6, 0x4000, 0x4002, 0x10000, noise.getrandbits(32)])
        body = noise.choice([noise.randbytes, bytes])(noise.choice([0, 4, 16, 40]))
        header = struct.pack(
            "<3I4H", number, flags, noise.getrandbits(32), noise.getrandbits(16), 0, len(body), 0
        )
        wire.add((A[0], A[1] + number % 7), B, header + body).action(number + 2)
    run = track(wire)
    assert [packet.frame for packet in run.packets] == [each.frame for each in wire if each.destination != B]
    assert (len(run.sessions), run.warnings) == (1, [])


def test_ports_override_content():
    wire = Wire().handshake().add(A, B, b"not the game").add((B[0], B[1] + 1), A, b"nor this")
    assert [(packet.frame, packet.direction) for packet in track(wire, ports=(B[1],)).packets] == [
        (4, "c2s"),
        (5, "s2c"),
    ]
    assert [packet.frame for packet in track(wire, ports=(SERVER[1],)).packets] == [1, 2, 3]


def test_a_hint_settles_what_content_leaves_open():
    for direction in ("c2s", "s2c"):
        (datagram,) = Wire().add(A, B, build_packet(headers=ACK, key_word=1), direction=direction)
        (packet,) = Tracker(TransportOptions(), print).feed(datagram)
        assert packet.direction == direction


def test_an_undecided_packet_holds_back_only_so_many():
    wire = Wire().handshake().add(A, B, build_packet(headers=ACK)).actions(range(2, MAX_HELD + 2))
    tracker = Tracker(TransportOptions(), print)
    assert [packet.frame for each in wire for packet in tracker.feed(each)] == list(range(1, len(wire) + 1))


def test_an_undecided_packet_waits_only_so_long():
    wire = Wire().add(A, B, build_packet(headers=ACK))
    wire.now += 60
    tracker = Tracker(TransportOptions(), print)
    assert [len(tracker.feed(each)) for each in wire.add(CLIENT, B, b"other")] == [0, 1]


def test_a_login_with_a_wrong_checksum_is_shown():
    (login,) = Wire().login()
    run = track([login._replace(payload=login.payload[:8] + bytes(4) + login.payload[12:])])
    assert (run.faults, run.packets[0].direction) == ([(1, "mismatch")], "c2s")


def test_a_repeated_login_is_one_session():
    wire = Wire().login().login().offer().login().offer().answer().event(2).login().action(2)
    assert set(places(track(wire))) == {(0, 0)}


def test_a_handshake_begun_again_stays_in_its_session():
    run = track(Wire().login().offer(5, 5, 5).login().offer().answer().action(2))
    assert (places(run)[-1], run.counts.valid, run.sessions[0].account) == ((0, 1), 6, "ada")


def test_the_old_connection_may_still_speak_after_a_new_login():
    wire = Wire().handshake().event(2).login("bob").event(3).offer(2, 8, 9).answer(2).event(2, seed=9)
    run = track(wire)
    assert places(run)[3:] == [(0, 0), (1, 1), (0, 0), (1, 1), (1, 1), (1, 1)]
    assert [(each.account, each.connections[0].ended) for each in run.sessions] == [
        ("ada", "replaced"),
        ("bob", None),
    ]
    assert run.counts.valid == len(wire)


def test_a_refusal_without_a_handshake_is_unverifiable():
    refusal = {"server": SERVER, "fragments": [Fragment(0, 0, 1, 0, 9, b"\xdc\xf7\0\0")], "key_word": 123}
    run = track(Wire().handshake().event(2).login("bob").down(**refusal))
    assert (places(run)[-1], run.packets[-1].reason, run.counts.messages) == ((1, 1), "no_seed", 2)


def test_a_response_from_another_socket_joins_by_its_cookie():
    other = (CLIENT[0], 60000)
    run = track(Wire().login().offer().answer(client=other).event(2, client=other).action(2))
    assert (set(places(run)), run.counts.valid) == ({(0, 0)}, 5)


def test_a_response_to_the_wrong_port_stays_in_its_connection():
    wire = Wire().login().offer().up(headers={"connect_response": {"cookie": 9}}).action(2, to=SECOND)
    assert set(places(track(wire))) == {(0, 0)}


def test_a_referral_to_a_port_used_before_has_new_seeds():
    wire = Wire().handshake().actions([2, 3])
    wire.up(flags=0x200000).up(headers={"world_login_request": {"cookie": 4}}).offer(2, 8, 9).answer(2)
    run = track(wire.action(2, seed=8))
    assert [(each.began, each.ended) for each in run.sessions[0].connections] == [
        ("login", "net_error"),
        ("referral", None),
    ]
    assert (run.counts.valid, run.counts.messages) == (len(wire), 3)


def test_endless_connections_leave_bounded_state(monkeypatch):
    monkeypatch.setattr(routing, "MAX_OPEN", 64)
    monkeypatch.setattr(routing, "MAX_LISTED", 100)
    tracker, wire = Tracker(TransportOptions(), print), Wire().handshake()
    for number in range(2000):
        client = (f"10.1.{number // 256}.{number % 256}", 40000)
        wire.login(client=client).offer(number + 2, client=client).action(number + 2)
    assert all(packet.checksum == "valid" for packet in tracker.packets(wire))
    assert (tracker.session_count, len(tracker.sessions), tracker.counts.packets) == (2001, 100, len(wire))
    assert tracker.sessions[0].counts.messages == 2000
    gc.collect()
    assert (
        sum(
            isinstance(each, routing.Link) and each.connection.client[1] == 40000 for each in gc.get_objects()
        )
        <= 64
    )


def test_a_long_silent_connection_is_forgotten_only_among_many():
    def verdict_after(others):
        wire = Wire().handshake()
        start = len(wire)
        for number in range(others):
            client = (f"10.1.0.{number}", 41000)
            wire.login(client=client).offer(number + 2, client=client)
        wire.action(2)
        datagrams = [each._replace(time=each.time + 400 * (n >= start)) for n, each in enumerate(wire)]
        return list(Tracker(TransportOptions(), print).packets(datagrams))[-1].checksum

    assert (verdict_after(100), verdict_after(200)) == ("valid", "unverifiable")


ENDPOINTS = st.sampled_from([CLIENT, SERVER, SECOND, (SERVER[0], 7002)])
OFFERS = st.builds(lambda cookie: Wire().offer(cookie)[0].payload, st.integers(0, 2))
PAYLOADS = st.one_of(
    OFFERS,
    st.sampled_from([each.payload for each in Wire().handshake().answer(2).actions([2, 3, 200]).event(2)]),
    st.builds(build_packet, flags=st.sampled_from([0x8000, 0x200000, 0x10000])),
    st.just(build_packet(headers={"world_login_request": {"cookie": 1}})),
    st.just(build_packet(fragments=[Fragment(0, 0, 2, 0, 9, EVENT)], key_word=5)),
    st.binary(max_size=24),
)


@given(st.lists(st.tuples(ENDPOINTS, ENDPOINTS, PAYLOADS, st.sampled_from([0, 0, 100])), max_size=40))
def test_any_traffic_adds_up(steps):
    wire = Wire()
    for source, destination, payload, pause in steps:
        wire.now += pause
        wire.add(source, destination, payload)
    run = track(wire)
    frames = [packet.frame for packet in run.packets]
    assert frames == sorted(set(frames))
    assert sum(session.counts.packets for session in run.sessions) == run.counts.packets == len(frames)
    assert [session.index for session in run.sessions] == list(range(run.tracker.session_count))
