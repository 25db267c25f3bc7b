"""The tracker against captures of real servers and clients, and the records made beside them."""

import gzip
import json
from collections import Counter
from hashlib import sha256

import pytest

from acdissect.transport.tracker import Tracker, TransportOptions
from tests.support import CAPTURES, RETAIL, needs_shared, shared_files
from tests.transport.traffic import read, track

pytestmark = needs_shared

CLEAN = CAPTURES / "ace" / "clean.pcapng"
MID_SESSION = CAPTURES / "original-client" / "mid-session.pcap"
MID_SESSION_SEED = 0x266507BF


def truth_of(path):
    return json.loads(path.with_suffix(".truth.json").read_text())


def true_hashes(path):
    messages = truth_of(path)["sessions"][0]["messages"]
    return Counter((direction, each["sha256"]) for direction in messages for each in messages[direction])


def hashes(run):
    return Counter((packet.direction, sha256(blob.data).hexdigest()) for packet, blob in run.messages)


def disguised(datagrams):
    """Without hints, on one address, and with the ports that a guess would get wrong."""
    ports = {each.source[1] for each in datagrams} | {each.destination[1] for each in datagrams}
    servers = {port for port in ports if port % 10000 in range(9000, 9010)}
    renumber = {port: port + 40001 for port in servers}
    renumber |= {port: 9000 + number for number, port in enumerate(sorted(ports - servers))}
    return [
        each._replace(
            source=("127.0.0.1", renumber[each.source[1]]),
            destination=("127.0.0.1", renumber[each.destination[1]]),
            direction=None,
        )
        for each in datagrams
    ]


@pytest.mark.parametrize("path", shared_files("ace/*.pcap*"))
def test_matches_what_ace_recorded(path):
    truth, run = truth_of(path), track(read(path))

    assert len(run.sessions) == len(truth["sessions"])
    for session, expected in zip(run.sessions, truth["sessions"], strict=True):
        (connection,) = session.connections
        assert "{}:{}".format(*session.client) == expected["client"]
        assert "{}:{}".format(*connection.server) == expected["server"]
        for name in ("client_id", "client_seed", "server_seed", "cookie"):
            assert getattr(connection, name) == expected[name]
        if expected["handshake_completed"]:
            assert session.account.lower() == expected["account"]
            assert (connection.began, connection.ended, connection.ended_by) == ("login", "disconnect", "c2s")
        for direction, messages in expected["messages"].items():
            assert sorted(
                (blob.sequence, blob.queue, sha256(blob.data).hexdigest())
                for packet, blob in run.messages
                if (packet.session, packet.direction) == (session.index, direction)
            ) == [(each["fragment_sequence"], each["queue"], each["sha256"]) for each in messages]

    corrupted = sorted(frame for counts in truth["counts"].values() for frame in counts["corrupted_frames"])
    assert [frame for frame, _ in run.faults] == corrupted
    assert (run.counts.unverifiable, run.counts.incomplete) == (0, 0)
    for packet, row in zip(run.packets, truth["datagrams"], strict=True):
        assert (packet.frame, packet.direction) == (row["frame"], row["direction"])
        assert row["session"] in (packet.session, None)
        assert row["isaac_key"] in (packet.key_word, None)


def test_names_each_kind_of_damage_and_groups_the_warnings():
    run = track(read(CAPTURES / "ace" / "corrupted.pcapng"))
    assert [reason for _, reason in run.faults] == [*["wrong_key"] * 4, *["unparsable"] * 2, "mismatch"]
    assert run.warnings[0].startswith("frame 38: ") and "`trust_invalid=True`" in run.warnings[0]
    assert len(run.warnings) == 5 and run.warnings[-1].startswith("6 invalid packets")


def test_trusts_invalid_packets_when_asked():
    run = track(read(CAPTURES / "ace" / "corrupted.pcapng"), trust_invalid=True)
    assert run.counts.invalid == 7
    assert [packet.frame for packet in run.packets if packet.reason and packet.blobs] == [38, 48, 60, 71]
    assert not any("`trust_invalid=True`" in warning for warning in run.warnings)


def test_retail():
    run = track(read(RETAIL))
    (session,) = run.sessions
    assert session.counts == run.counts
    assert (run.counts.packets, run.counts.messages, run.counts.duplicates) == (8989, 7926, 59)
    assert run.counts.checksums == {"valid": 7147, "invalid": 0, "unverifiable": 1842}
    assert (session.first_frame, session.last_frame) == (1, 8989)
    assert [(each.server[1], each.client_id, each.began, each.ended) for each in session.connections] == [
        (9000, 33, "mid_session", None),
        (9008, 10, "referral", "net_error"),
        (9006, 4, "referral", "net_error"),
        (9004, 7, "referral", None),
    ]
    assert run.warnings == []
    with gzip.open(RETAIL.with_suffix(".reads.jsonl.gz")) as lines:
        expected = [(row["frame"], row["direction"], row["sha256"]) for row in map(json.loads, lines)]
    found = [(packet.frame, packet.direction, sha256(blob.data).hexdigest()) for packet, blob in run.messages]
    assert sorted(found) == sorted(expected)


def test_retail_twice_over_is_two_sessions():
    run = track(read(RETAIL) * 2)
    assert (len(run.sessions), run.tracker.connection_count) == (2, 8)
    assert (run.counts.messages, run.counts.valid, run.counts.invalid) == (2 * 7926, 2 * 7147, 0)


def test_feeding_gives_the_same_as_iterating():
    datagrams = disguised(read(RETAIL)[:1500])
    tracker = Tracker(TransportOptions(), print)
    packets = [packet for each in datagrams for packet in tracker.feed(each)] + tracker.finish()
    assert [packet.frame for packet in packets] == list(range(1, 1501))
    assert tracker.sessions == track(datagrams).sessions


def test_a_supplied_seed_verifies_a_capture_that_starts_mid_session():
    plain = track(read(MID_SESSION))
    assert (plain.counts.messages, plain.counts.valid, plain.counts.unverifiable) == (2088, 34, 598)
    run = track(read(MID_SESSION), client_seed=MID_SESSION_SEED)
    assert (run.counts.messages, run.counts.valid, run.counts.invalid) == (2088, 34 + 128, 0)
    assert run.packets[0].key_index == 568
    assert run.sessions[0].connections[0].client_seed == MID_SESSION_SEED
    assert run.warnings == []


def test_a_wrong_seed_loses_nothing():
    run = track(read(MID_SESSION), client_seed=1, server_seed=MID_SESSION_SEED)
    assert run.counts == track(read(MID_SESSION)).counts
    assert run.warnings == [
        "`client_seed=0x00000001` matched nothing in this capture",
        "`server_seed=0x266507bf` matched nothing in this capture",
    ]


def test_a_supplied_seed_goes_to_the_connection_that_it_fits():
    datagrams = read(RETAIL)[1300:3000]
    run = track(datagrams, server_seed=0xD906D5DF)  # as frame 1266 has it
    assert run.counts.messages == track(datagrams).counts.messages
    assert (run.counts.invalid, run.warnings) == (0, [])
    keyed = [packet for packet in run.packets if packet.key_word is not None]
    assert all((packet.checksum == "valid") == (packet.source[1] == 9007) for packet in keyed)


@pytest.mark.parametrize("path", shared_files("original-client/[elw]*"))
def test_the_original_client_logs_in(path):
    run = track(read(path))
    assert run.counts.valid == len(read(path))
    assert [len(session.connections) for session in run.sessions] == [1]
    assert run.sessions[0].account and run.warnings == []


@pytest.mark.parametrize(
    "path", [each for each in shared_files("forms/*") if each.id != "network-monitor.cap"]
)
def test_every_form_holds_the_same_messages(path):
    run = track(read(path))
    assert hashes(run) == true_hashes(CLEAN) and run.counts.messages == 69
    assert (run.tracker.connection_count, run.counts.valid, run.warnings) == (1, run.counts.packets, [])


@pytest.mark.parametrize("name", ["cut-mid-record", "zeros-after-crash", "absurd-record-length"])
def test_what_precedes_damage_is_kept(name):
    run = track(read(CAPTURES / "damaged" / f"{name}.pcap"))
    assert (run.counts.valid, run.counts.messages) == (40, 56)


def test_a_short_snapshot_is_no_checksum_failure():
    datagrams = read(CAPTURES / "damaged" / "snaplen-96.pcap")
    run = track(datagrams)
    assert [packet.reason for packet in run.packets] == ["cut" if each.cut else None for each in datagrams]
    assert run.counts.messages and hashes(run) < true_hashes(CLEAN)


def test_retail_can_start_anywhere():
    datagrams = read(RETAIL)
    directions = ["c2s" if each.source[1] == 12345 else "s2c" for each in datagrams]
    servers = [(each.source[1] + each.destination[1] - 12345) // 2 for each in datagrams]
    datagrams = disguised(datagrams)
    milestones = [*range(458, 470), *range(1260, 1273), *range(2329, 2350), *range(7565, 7582), 8547, 8550]
    for start in [*range(0, 8900, 97), *milestones]:
        part = slice(start, start + 300)
        run = track(datagrams[part])
        assert [packet.direction for packet in run.packets] == directions[part], start
        assert (len(run.sessions), run.faults) == (1, []), start
        assert run.tracker.connection_count == len(set(servers[part])), start


@pytest.mark.parametrize("path", shared_files("ace/*.pcap*"))
def test_ace_can_start_anywhere(path):
    rows, datagrams = truth_of(path)["datagrams"], disguised(read(path))
    corrupted = truth_of(path)["counts"]["c2s"]["corrupted_frames"]
    for start in range(0, max(1, len(rows) - 4), 1 + len(rows) // 150):
        if start + 1 in corrupted:
            continue  # nothing yet says that such a datagram is the game's
        part = slice(start, start + 300)
        run = track(datagrams[part])
        assert [packet.direction for packet in run.packets] == [row["direction"] for row in rows[part]], start
        assert len(run.sessions) == len({row["session"] for row in rows[part]} - {None}), start
        assert {frame for frame, _ in run.faults} <= set(corrupted), start


@pytest.mark.parametrize("direction", ["c2s", "s2c"])
@pytest.mark.parametrize(
    ("name", "start", "sessions", "connections"),
    [
        ("retail/training-academy.pcap", 0, 1, 4),
        ("ace/reconnect.pcap", 0, 2, 2),
        ("ace/reconnect.pcap", 20, 2, 2),
        ("ace/two-clients.pcapng", 40, 2, 2),
        ("original-client/mid-session.pcap", 0, 1, 1),
    ],
)
def test_one_way_captures(name, start, sessions, connections, direction):
    datagrams = read(CAPTURES / name)[start:]
    both = track(datagrams)
    frames = {packet.frame for packet in both.packets if packet.direction == direction}
    run = track([each for each in disguised(datagrams) if each.frame in frames])
    assert {packet.direction for packet in run.packets} == {direction}
    assert (run.counts.packets, run.faults) == (len(frames), [])
    assert (len(run.sessions), run.tracker.connection_count) == (sessions, connections)
    assert run.counts.messages == sum(packet.direction == direction for packet, _ in both.messages)


@pytest.mark.parametrize(
    ("name", "lost"), [("ace/long.pcap", (200, 1700)), ("retail/training-academy.pcap", (1400, 7400))]
)
def test_finds_its_place_again_after_the_capture_dropped_packets(name, lost):
    datagrams = read(CAPTURES / name)
    verdicts = [packet.checksum for packet in track(datagrams).packets]
    run = track(datagrams[: lost[0]] + datagrams[lost[1] :])
    assert [packet.checksum for packet in run.packets] == verdicts[: lost[0]] + verdicts[lost[1] :]
    assert len(run.sessions) == 1


def test_a_second_login_whose_handshake_was_missed_is_unverifiable():
    datagrams = read(CAPTURES / "ace" / "reconnect.pcap")
    handshake = {each.frame for each in track(datagrams).packets if each.session and not each.sequence}
    run = track([each for each in datagrams if each.frame not in handshake])
    assert (len(run.sessions), run.faults, run.counts.messages) == (2, [], 129)
    assert run.sessions[1].counts.unverifiable == 9 + 36
