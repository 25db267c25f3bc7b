"""The live socket, against `serve` on loopback."""

import gc
import socket
import subprocess
import sys

import pytest
from scapy.layers.inet import IP, UDP
from scapy.sendrecv import AsyncSniffer, sniff

import acdissect
from acdissect import AcdissectError
from acdissect.layers import (
    AC,
    ACFragment,
    ACSession,
    ACSocket,
    Communication_HearSpeech,
    Communication_Talk,
    Inventory_UseEvent,
    Item_Appraise,
    Item_CreateObject,
    Item_SetAppraiseInfo,
    Item_UseDone,
    Login_LogOffCharacter,
)
from acdissect.live.client.session import _ClientOfOneHost
from acdissect.live.login import Login
from acdissect.messages.message import Message
from acdissect.transport.packet import Blob
from tests.live.loopback import LIMIT, serving
from tests.live.sessions import SAMPLE, messages_of
from tests.support import run

PASSWORD = "hunter2-secret"
SWORD, BAKER = 0x80001001, 0x7A9B4021


def hurried(message):
    """At a tenth of its time, so that a log-off does not take seconds."""
    clone = Message(message, Blob(message.sequence, 0, message.queue, message.data, False, ()))
    clone.time = message.time / 10
    return clone


@pytest.fixture(scope="module")
def recording():
    return [hurried(message) for message in messages_of(SAMPLE)]


@pytest.fixture
def server(recording):
    with serving(recording) as running:
        yield running


def connect(server, **options):
    return ACSocket(server.target, "tester", PASSWORD, timeout=LIMIT, **options)


def log_offs(path):
    return [message.direction for message in acdissect.open(path).messages("LogOffCharacter")]


def test_a_request_gets_the_message_that_ends_it(server):
    with connect(server) as sock:
        (sword,) = sock.world.objects.named("Notched Sword")
        assert (sock.world.player.name, sword.id) == ("Wren", SWORD)
        assert isinstance(sock.sr1(Inventory_UseEvent(object_id=BAKER)), Item_UseDone)
        request = Item_Appraise(object_id=sword.id)
        reply = sock.sr1(request)
        assert type(reply) is Item_SetAppraiseInfo and reply.object_id == SWORD and reply.answers(request)
    assert not [line for line in server.lines if "did not expect" in line]


def test_entering_is_over_when_the_socket_is_ready(server, tmp_path):
    with connect(server) as sock:
        sock.save(tmp_path / "so-far.pcap")
    (row,) = acdissect.answers(tmp_path / "so-far.pcap", "LoginCompleteNotification")
    assert row["end"] == "Item_SetState"


def test_sr_gives_every_answer_and_what_had_none(server):
    with connect(server) as sock:
        use = Inventory_UseEvent(object_id=BAKER)
        answered, _ = sock.sr(use, multi=True, stop_filter=lambda one: Item_UseDone in one)
        assert [pair.answer.name for pair in answered] == ["Vendor_VendorInfo", "Item_UseDone"]
        answered, unanswered = sock.sr(Item_Appraise(object_id=[5, 6]), timeout=0.1)
        assert (len(answered), [one.object_id for one in unanswered]) == (0, [5, 6])


def test_the_answer_to_an_earlier_request_is_not_taken_for_this_ones(server):
    with connect(server) as sock:
        sock.send(Item_Appraise(object_id=SWORD))
        assert sock.sr1(Item_Appraise(object_id=SWORD), timeout=1) is None  # only one was recorded


def test_sniff_and_recv(server):
    with connect(server) as sock:
        assert sock.recv().name == "DDD_InterrogationMessage"
        (made,) = sniff(
            opened_socket=sock, count=1, lfilter=lambda one: Item_CreateObject in one, session=ACSession
        )
        assert made.weenie.name == "Wren"
        listener = AsyncSniffer(opened_socket=sock)
        listener.start()
        sock.send(Communication_Talk(text="Good morning!"))
    listener.join(LIMIT)
    assert (
        len(listener.results[Communication_HearSpeech]) == len(listener.results[Login_LogOffCharacter]) == 1
    )
    with pytest.raises(EOFError):
        sock.recv()
    with pytest.raises(AcdissectError, match="closed"):
        sock.sr1(Item_Appraise())


def test_a_captured_packet_goes_to_the_sockets_server_whatever_its_address(server):
    with socket.socket(type=socket.SOCK_DGRAM) as other, connect(server) as sock:
        other.bind(("127.0.0.1", 0))
        other.setblocking(False)
        below = IP(dst="127.0.0.1") / UDP(dport=other.getsockname()[1]) / AC() / ACFragment()
        assert Item_SetAppraiseInfo in sock.sr1(below / Item_Appraise(object_id=SWORD))
        with pytest.raises(BlockingIOError):
            other.recv(1)
        for wrong, text in [
            (Item_UseDone(), "server's"),
            (AC(), "no message"),
            (ACFragment(data=b"1"), "piece"),
        ]:
            with pytest.raises(AcdissectError, match=text):
                sock.sr1(wrong)


def test_a_referral_to_another_host_is_not_followed():
    client = _ClientOfOneHost(("127.0.0.1", 5), ("127.0.0.1", 7), Login("a", "b"), 1)
    client._follow({"server": {"address": "127.0.0.2", "port": 9000}, "cookie": 1}, client._logon)
    assert "another host" in client.failure
    assert {datagram.destination for datagram in client.flush(0)} == {("127.0.0.1", 7)}


def test_it_logs_off_and_saves_after_a_failing_test(server, tmp_path):
    with pytest.raises(ZeroDivisionError), connect(server, output=tmp_path / "run.pcapng") as sock:
        _ = 1 / 0
    assert log_offs(tmp_path / "run.pcapng") == ["c2s", "s2c"]
    assert run("check", tmp_path / "run.pcapng").exit_code == 0
    sock.save(tmp_path / "open.pcap", show_secrets=True)
    assert [PASSWORD.encode() in path.read_bytes() for path in sorted(tmp_path.iterdir())] == [True, False]


def test_it_logs_off_when_it_is_forgotten(server, tmp_path):
    connect(server, output=tmp_path / "dropped.pcap")
    gc.collect()
    program = "import sys, acdissect.layers as l; s = l.ACSocket(sys.argv[1], 'a', 'b', output=sys.argv[2])"
    subprocess.run([sys.executable, "-c", program, server.target, tmp_path / "exit.pcap"], check=True)
    assert log_offs(tmp_path / "dropped.pcap") == log_offs(tmp_path / "exit.pcap") == ["c2s", "s2c"]


def test_character_selection_and_the_users_own_log_off(server, tmp_path):
    with connect(server, enter=False, output=tmp_path / "run.pcap") as sock:
        with pytest.raises(AcdissectError, match=r"no available character named Nobody.*Wren"):
            sock.enter("Nobody")
        sock.enter("wren")
        sock.send(Login_LogOffCharacter(object_id=sock.world.player.id))
    assert log_offs(tmp_path / "run.pcap") == ["c2s", "s2c"]


def test_a_refused_login_raises(recording):
    with (
        serving(recording, Login("tester", "other")) as server,
        pytest.raises(AcdissectError, match="password"),
    ):
        connect(server)


def test_a_server_that_goes_away_raises(recording):
    with serving(recording) as server:
        sock = connect(server)
    sock._session.client.timeout = 0.2
    with sock, pytest.raises(AcdissectError, match="the server at"):
        sock.sr1(Item_Appraise(object_id=SWORD), timeout=LIMIT)


def test_faults_on_the_link_lose_nothing(recording):
    with serving(recording, drop=200, duplicate=200, reorder=200) as server, connect(server) as sock:
        assert sock.sr1(Item_Appraise(object_id=SWORD)).object_id == SWORD
