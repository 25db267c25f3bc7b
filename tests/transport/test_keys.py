"""Keyed checksums through loss, reordering and faulty senders."""

from acdissect.transport.keystream import MAX_SEARCH
from acdissect.transport.packet import build_packet
from tests.transport.traffic import CLIENT, CLIENT_SEED, SERVER, Wire, track, word


def keyed_ack(wire, index):
    return wire.up(headers={"ack_sequence": {"sequence": 2}}, key_word=word(CLIENT_SEED, index))


def test_loss_reordering_and_retransmission():
    wire = Wire().handshake().actions([2, 4, 3, 900, 5, 901]).action(4, flags=1)
    run = track(wire)
    assert [packet.key_index for packet in run.packets[3:]] == [0, 2, 1, 898, 3, 899, 2]
    assert (run.counts.valid, run.counts.messages, run.counts.duplicates) == (10, 6, 1)


def test_a_gap_of_hours():
    run = track(Wire().handshake().actions([2, 3, 100_000, 99_990, 100_001]))
    assert run.counts.valid == 8


def test_a_gap_that_holds_only_keyed_acks():
    wire = Wire().handshake().action(2)
    wire.now += 3000
    run = track(keyed_ack(wire, 1500).action(3, index=1501))
    assert run.counts.valid == 6


def test_a_gap_too_long_to_search_loses_no_more_than_one_packet():
    wire = Wire().handshake().action(2)
    for step in range(3):
        wire.action(2 * MAX_SEARCH + step, seed=1, index=step + 5)
    assert [packet.reason for packet in track(wire).packets[4:]] == ["wrong_key", *["key_out_of_reach"] * 2]


def test_a_retransmission_older_than_the_window_is_not_invalid():
    run = track(Wire().handshake().actions(range(2, 9000)).action(2, flags=1).action(8000, flags=1))
    assert [packet.reason for packet in run.packets[-2:]] == ["key_out_of_reach", None]


def test_skipped_words_are_allowed_as_far_as_ace_allows_them():
    assert track(Wire().handshake().action(2).action(3, index=200)).faults == []
    run = track(Wire().handshake().action(2).action(3, index=400).action(3, flags=1).action(4))
    assert (run.faults, run.packets[4].key_index) == ([(5, "key_ahead")], 400)


def test_a_stream_that_has_slipped_for_good_is_followed():
    run = track(Wire().handshake().action(2).action(3, index=400).action(4, index=401).action(5, index=402))
    assert run.faults == [(5, "key_ahead")]


def test_a_word_used_twice():
    assert track(Wire().handshake().action(2).action(3, index=0).action(4)).faults == [(5, "key_reused")]


def test_a_sender_with_the_wrong_generator_stays_invalid():
    wire = Wire().handshake()
    for sequence in range(2, 3002):
        wire.action(sequence, seed=99, index=sequence + 256)
    run = track(wire.action(3002).actions(range(3003, 3100)))
    assert run.counts.invalid >= 3000 and run.counts.unverifiable == 0
    assert run.packets[-1].checksum == "valid"
    assert len(run.warnings) == 4


def test_a_supplied_seed_finds_its_place_hours_in():
    wire = Wire().actions(range(100_000, 100_005)).action(100_005, seed=1, index=0)
    run = track(wire, client_seed=CLIENT_SEED)
    assert [packet.key_index for packet in run.packets[:5]] == list(range(99_998, 100_003))
    assert run.faults == [(6, "wrong_key")]


def test_a_wrong_seed_that_shares_a_word_makes_nothing_invalid():
    assert word(1, 254) == word(0x7FFFFFFF, 254)
    run = track(Wire().actions(range(250, 300), seed=1), client_seed=0x7FFFFFFF)
    assert (run.faults, run.counts.messages) == ([], 50)
    assert "matched nothing" in run.warnings[0]


def test_a_seed_in_the_capture_beats_a_supplied_one():
    run = track(Wire().handshake().actions([2, 3]), client_seed=5)
    assert run.counts.valid == 5
    assert track(Wire().handshake().actions([2, 3]), client_seed=CLIENT_SEED).warnings == []


def test_seeds_from_a_damaged_handshake_are_not_used():
    wire = Wire().handshake().actions([2, 3])
    wire[1] = wire[1]._replace(payload=wire[1].payload[:44] + b"\xff" + wire[1].payload[45:])
    run = track(wire)
    assert (run.faults, run.counts.unverifiable) == ([(2, "mismatch")], 2)


def test_anything_on_a_known_connection_is_a_packet():
    wire = Wire().handshake().add(CLIENT, SERVER, b"").add(CLIENT, SERVER, build_packet()[:9], cut=True)
    assert [packet.reason for packet in track(wire).packets[3:]] == ["unparsable", "cut"]


def test_damage_that_looks_like_a_connect_request_brings_no_seeds():
    terms = {"server_time": 0, "cookie": 1, "client_id": 7, "client_seed": 1, "server_seed": 2}
    wire = Wire().action(500).event(500).down(sequence=501, headers={"connect_request": terms}, key_word=9)
    run = track(wire.action(501).event(502))
    assert (run.counts.unverifiable, run.faults, run.tracker.connection_count) == (5, [], 1)


def test_a_damaged_sequence_does_not_spend_the_search_that_a_real_gap_needs(monkeypatch):
    monkeypatch.setattr("acdissect.transport.keystream.MAX_SEARCH", 1 << 18)
    wire = Wire().handshake().action(2).action(1 << 17, seed=1, index=5)
    assert track(wire.actions([3000, 3001])).faults == [(5, "wrong_key")]
