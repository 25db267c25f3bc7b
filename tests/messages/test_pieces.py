"""The pieces of a long message give no password away, in any order, and lose no other byte."""

import io
from itertools import permutations

import pytest

import acdissect
from acdissect.live.masking import write_conversation
from acdissect.live.recorder.saving import LiveFile
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Fragment
from tests.sharing.captures import CLIENT, SERVER, Script, evaded_by, system_text, talk
from tests.support import RETAIL, json_lines, needs_shared, run

COMMAND = talk("@passwd " + "zqx" * 20)
HARMLESS = talk("Hello, " + "all" * 20)
ORDERS = [*permutations(range(3)), (0, 1, 2, 1), (2, 2, 0, 1)]


def sent(data, order, direction="c2s", script=None):
    script, size = script or Script(), -(-len(data) // 3)
    for index in order:
        piece = data[index * size : (index + 1) * size]
        script.packet(direction, fragments=[Fragment(1, 0x80000000, 3, index, 9, piece)])
    return script


def datagrams(script):
    ends = {"c2s": (CLIENT, SERVER), "s2c": (SERVER, CLIENT)}
    return [Datagram(0, 1e9, *ends[way], data, False, way) for way, data in script.payloads]


def payloads(path):
    return [packet.payload for packet in acdissect.open(path, warn=id).packets()]


def shown(script, path):
    result = run("show", script.save(path), "--packets", "--json", "--raw")
    return [bytes.fromhex(record["hex"]) for record in json_lines(result.stdout)]


def recorded(script, path):
    file = LiveFile(str(path), show_secrets=False)
    for _ in file.copied(datagrams(script)):
        assert b"zq" not in path.read_bytes()  # a kill may come at any moment
    file.close()
    return payloads(path)


class Pipe(io.BytesIO):
    def seekable(self):
        return False


def piped(script, path):
    write_conversation(pipe := Pipe(), path, datagrams(script))
    path.write_bytes(pipe.getvalue())
    return payloads(path)


@pytest.fixture(params=["shown", "recorded", "recorded-pcapng", "piped"])
def given_out(request, tmp_path):
    way, _, suffix = request.param.partition("-")
    return lambda script: globals()[way](script, tmp_path / f"a.{suffix or 'pcap'}")


@pytest.mark.parametrize("order", ORDERS)
def test_only_the_password_is_masked(order, given_out):
    expected = sent(talk("@passwd " + "*" * 60), order).payloads
    assert [one[12:] for one in given_out(sent(COMMAND, order))[2:]] == [one[12:] for _, one in expected[2:]]


@pytest.mark.parametrize("order", [*ORDERS, (1, 0), (0,)])
def test_other_text_keeps_every_byte(order, given_out):
    script = sent(HARMLESS, order)
    assert given_out(script)[2:] == [one for _, one in script.payloads[2:]]


@pytest.mark.parametrize("order", [(1,), (2, 1), (0, 2)])
def test_a_piece_whose_beginning_never_comes_is_all_stars(order, given_out):
    assert set(given_out(sent(COMMAND, order))[-1][36:]) == set(b"*")


def test_a_type_without_text_needs_only_its_first_piece(given_out):
    script = sent(bytes.fromhex("48f70000") + bytes(range(50)), (2, 0), "s2c")
    assert given_out(script)[2:] == [one for _, one in script.payloads[2:]]


def test_a_repeated_login_may_lie_across_two_pieces(tmp_path):
    script = sent(system_text("Hi ann:zqxzqxzqxzqx, welcome"), (0, 1, 2), "s2c", Script("ann:zqxzqxzqxzqx"))
    assert b"zq" not in b"".join(shown(script, tmp_path / "a.pcap"))


@pytest.mark.parametrize("order", ORDERS)
def test_a_repeated_login_is_masked_in_a_type_without_sentences(order, given_out):
    script = sent(evaded_by("Sir ann:" + "zqx" * 10), order, "s2c", Script("ann:" + "zqx" * 10))
    expected = sent(evaded_by("Sir ann:" + "*" * 30), order, "s2c").payloads
    assert [one[12:] for one in given_out(script)[2:]] == [one[12:] for _, one in expected[2:]]


def test_a_repeated_login_is_masked_though_its_end_never_comes(given_out):
    script = sent(system_text("Hello, ann:" + "zqx" * 10), (0, 1), "s2c", Script("ann:" + "zqx" * 10))
    assert b"zq" not in b"".join(given_out(script))


def test_a_new_connection_is_not_judged_by_the_old(given_out):
    script = sent(HARMLESS, (0, 1, 2))
    script.payloads += sent(COMMAND, (1, 2, 0)).payloads
    assert b"zq" not in b"".join(given_out(script))


def test_a_later_piece_that_is_cut_short_is_masked(given_out):
    script = sent(COMMAND, (0, 1))
    script.add("c2s", script.payloads.pop()[1][:-4])
    assert set(given_out(script)[-1][36:]) == set(b"*")


def test_a_recording_gets_its_bytes_back_however_late(tmp_path):
    script = sent(HARMLESS, (1, 2))
    for _ in range(1100):
        script.packet("s2c")
    sent(HARMLESS, (0,), script=script)
    assert recorded(script, tmp_path / "a.pcap")[2:] == [one for _, one in script.payloads[2:]]


@needs_shared
def test_retail_traffic_changes_only_in_its_logins(tmp_path):
    packets = list(acdissect.open(RETAIL).packets())
    with (path := tmp_path / "a.pcap").open("wb") as file:
        write_conversation(file, path, (Datagram(0, 0, p.source, p.destination, p.payload) for p in packets))
    printed = json_lines(run("show", RETAIL, "--packets", "--json", "--raw").stdout)
    for packet, saved, record in zip(packets, payloads(path), printed, strict=True):
        assert packet.secret_ranges or packet.payload == saved == bytes.fromhex(record["hex"])
