import subprocess

import pytest

from acdissect.capture import write_capture
from acdissect.sharing.addresses import Addresses
from acdissect.transport.datagram import Datagram
from tests.sharing.captures import CLIENT, Script, counts, messages, system_text, talk, traffic
from tests.support import CAPTURES, needs_shared, needs_tshark, run, shared_files

FORMS = CAPTURES / "forms"


def converted(source, output, *options):
    result = run("convert", source, "-o", output, *options)
    assert result.exit_code == 0, result.stderr
    return output


def payloads(path):
    return [packet.payload for packet in traffic(path).packets()]


@needs_shared
@pytest.mark.parametrize("path", shared_files("forms/*"))
def test_every_form_keeps_its_packets(path, tmp_path):
    if path.name == "network-monitor.cap" and run("info", path).exit_code:
        pytest.skip("needs tshark")
    output = converted(path, tmp_path / "out.pcapng")
    assert payloads(output) == payloads(path)
    assert len(messages(output)) == 69


@needs_shared
@needs_tshark
@pytest.mark.parametrize(("name", "magic"), [("a.pcap", "d4c3b2a1"), ("a.PCAPNG", "0a0d0d0a")])
def test_wireshark_reads_what_is_written(name, magic, tmp_path):
    output = converted(FORMS / "holtburger.cap", tmp_path / name)
    assert output.read_bytes()[:4].hex() == magic
    shown = subprocess.check_output(["tshark", "-r", output, "-T", "fields", "-e", "udp.payload"], text=True)
    assert shown.split() == [payload.hex() for payload in payloads(FORMS / "plain.pcap")]


@needs_shared
def test_one_session_can_be_cut_out(tmp_path):
    source = CAPTURES / "ace" / "two-clients.pcapng"
    output = converted(source, tmp_path / "out.pcap", "--session", 1)
    assert [one.data for one in messages(output)] == [
        one.data for one in messages(source) if one.session == 1
    ]
    assert counts(output).valid == counts(output).packets < counts(source).packets


@needs_shared
def test_shortened_frames_stay_marked(tmp_path):
    source = CAPTURES / "damaged" / "snaplen-96.pcap"
    assert counts(converted(source, tmp_path / "out.pcap")) == counts(source)


@needs_shared
@pytest.mark.parametrize("name", ["ipv6.pcap", "odd-port-7001.pcap", "client-on-port-9000.pcap"])
def test_traffic_can_be_moved_to_where_aclogview_looks(name, tmp_path):
    assert "--aclogview" in run("convert", FORMS / name, "-o", tmp_path / "out.pcap").stdout
    output = converted(FORMS / name, tmp_path / "out.pcap", "--aclogview")
    assert counts(output) == counts(FORMS / name)
    for packet in traffic(output).packets():
        assert ":" not in packet.source[0]
        assert (9000 <= packet.destination[1] <= 10013) == (packet.direction == "c2s")
        assert (9000 <= packet.source[1] <= 10013) == (packet.direction == "s2c")


@pytest.fixture
def source(tmp_path):
    script = Script()
    for frame in range(3, 10):
        script.send(system_text(str(frame)))
    return script.save(tmp_path / "in.pcap")


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        (["--frames", "4-5,9"], "459"),
        (["--time", "0.03-0.05"], "456"),
        (["--time", "0:00.07-"], "89"),
        (["--time", "-0.04", "--frames", "4-"], "45"),
    ],
)
def test_cuts(source, options, kept, tmp_path):
    output = converted(source, tmp_path / "out.pcap", *options)
    assert "".join(message.fields["text"] for message in messages(output)) == kept


@pytest.mark.parametrize(
    ("options", "complaint"),
    [(["--session", "1"], "1 session"), (["--time", "5"], "not a range"), (["--time", "9-1"], "ends before")],
)
def test_a_cut_that_keeps_nothing_is_an_error(source, options, complaint, tmp_path):
    result = run("convert", source, "-o", tmp_path / "out.pcap", *options)
    assert (result.exit_code, complaint in result.stderr) == (2, True)
    assert not (tmp_path / "out.pcap").exists()


def test_pipes_work_and_the_password_is_pointed_out(source):
    result = run("convert", "-", "-o", "-", stdin=source.read_bytes())
    assert result.stdout_bytes == source.read_bytes()
    assert "password" in result.stderr


def test_a_servers_two_ports_stay_neighbours_for_aclogview(tmp_path):
    (_, login), (_, offer) = Script().payloads
    first, second = ("198.51.100.23", 20999), ("198.51.100.23", 21000)
    sent = [(CLIENT, first, login), (first, CLIENT, offer), (second, CLIENT, offer)]
    write_capture(tmp_path / "in.pcap", (Datagram(n, 1e9, *one) for n, one in enumerate(sent, 1)))
    output = converted(tmp_path / "in.pcap", tmp_path / "out.pcap", "--aclogview")
    assert [packet.source[1] for packet in traffic(output).packets()] == [CLIENT[1], 9999, 10000]


def test_a_host_has_one_stand_in_over_ipv4_and_ipv6():
    hosts = ["203.0.113.7", "::ffff:203.0.113.7", "2001:db8::7"]
    assert list(map(Addresses().host, hosts)) == ["198.18.0.1", "198.18.0.1", "198.18.0.2"]


def test_the_report_tells_of_a_password_only_if_there_is_one(tmp_path):
    private = (
        Script().send(talk("@passwd old new"), "c2s").send(talk("Hello"), "c2s").save(tmp_path / "a.pcap")
    )
    run("scrub", private, "-o", public := tmp_path / "b.pcap")

    def tells(*arguments):
        return "in clear text" in run("convert", *arguments, "-o", tmp_path / "c.pcap").stdout

    assert tells(private, "--frames", 1) and tells(private, "--frames", 3)
    assert not tells(private, "--frames", 4) and not tells(public)
