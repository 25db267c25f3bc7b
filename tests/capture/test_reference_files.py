import subprocess

import pytest

from acdissect.errors import AcdissectError
from tests.capture.build import Reading
from tests.support import CAPTURES, RETAIL, needs_shared, needs_tshark, shared_files

pytestmark = needs_shared


@pytest.fixture(scope="module")
def clean():
    return Reading(CAPTURES / "ace" / "clean.pcapng")


@pytest.mark.parametrize("path", [p for p in shared_files("forms/*") if p.id != "network-monitor.cap"])
def test_every_form_holds_the_same_payloads(path, clean):
    reading = Reading(path)
    payloads = reading.payloads
    if path.stem == "every-frame-twice":
        assert payloads[::2] == payloads[1::2]
        payloads = payloads[::2]
    elif path.stem == "other-traffic":
        payloads = [payload for payload in payloads if payload in clean.payloads]
    assert payloads == clean.payloads
    assert len(payloads) == 63
    assert not reading.warnings
    assert not any(datagram.cut for datagram in reading.datagrams)
    assert reading.captures[0].bytes_done == reading.captures[0].bytes_total


@needs_tshark
def test_network_monitor(clean):
    reading = Reading(CAPTURES / "forms" / "network-monitor.cap")
    assert reading.payloads == clean.payloads
    assert reading.datagrams == Reading(CAPTURES / "forms" / "plain.pcap").datagrams


@needs_tshark
@pytest.mark.parametrize(
    "name", ["other-traffic.pcap", "ip-fragments.pcap", "two-sections.pcapng", "nanosecond.pcap"]
)
def test_frames_times_and_ports_equal_wiresharks(name):
    path = CAPTURES / "forms" / name
    fields = ["-eframe.number", "-eframe.time_epoch", "-eudp.srcport", "-eudp.payload"]
    command = ["tshark", "-r", path, "-Y", "udp && !icmp", "-Tfields", *fields]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    expected = [
        (int(number), pytest.approx(float(time), abs=1e-6), int(port), bytes.fromhex(payload))
        for number, time, port, payload in (line.split("\t") for line in lines)
    ]
    assert [(d.frame, d.time, d.source[1], d.payload) for d in Reading(path).datagrams] == expected


@pytest.mark.parametrize("name", ["holtburger.cap", "dereth.jsonl"])
def test_client_logs_keep_direction_and_server_port(name, clean):
    def flows(reading):
        return [
            ("c2s", d.destination[1]) if d.destination[1] in (9000, 9001) else ("s2c", d.source[1])
            for d in reading.datagrams
        ]

    reading = Reading(CAPTURES / "forms" / name)
    assert flows(reading) == flows(clean)
    assert [d.direction for d in reading.datagrams] == [direction for direction, _ in flows(clean)]


def test_retail():
    datagrams = Reading(RETAIL).datagrams
    assert len(datagrams) == 8989
    assert not any(datagram.cut for datagram in datagrams)


@pytest.mark.parametrize("name", ["cut-mid-record", "zeros-after-crash", "absurd-record-length"])
def test_damage_keeps_what_precedes_it(name, clean):
    reading = Reading(CAPTURES / "damaged" / f"{name}.pcap")
    assert reading.payloads == clean.payloads[:40]
    offset = 24 + sum(16 + 42 + len(payload) for payload in reading.payloads)
    [capture] = reading.captures
    assert capture.damage.startswith(f"damaged at frame 41, byte {offset}: ")
    assert reading.warnings == [f"{capture.name}: {capture.damage}"]


def test_snapshot_length(clean):
    datagrams = Reading(CAPTURES / "damaged" / "snaplen-96.pcap").datagrams
    assert [(d.payload, d.cut) for d in datagrams] == [(p[:54], len(p) > 54) for p in clean.payloads]


def test_empty_capture():
    reading = Reading(CAPTURES / "damaged" / "no-frames.pcap")
    assert (reading.captures[0].frames, reading.datagrams, reading.warnings) == (0, [], [])


@pytest.mark.parametrize("name", ["zero-bytes", "not-a-capture"])
def test_no_capture(name):
    with pytest.raises(AcdissectError, match=f"{name}.pcap: not a capture"):
        Reading(CAPTURES / "damaged" / f"{name}.pcap")
