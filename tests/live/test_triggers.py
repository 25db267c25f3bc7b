"""Triggers, faults and scripts."""

import pytest

from acdissect.errors import AcdissectError
from acdissect.live.server.scripting import ScriptServer, load_script
from acdissect.live.server.triggers import Event, Trigger, add_faults
from acdissect.messages import encode
from acdissect.transport import flags as flag
from tests.live.network import CLIENT, SECOND_PORT, Chatter, Network, add_server

TALK = encode("Communication_Talk", {"text": "hello"})
PING = encode("Character_RequestPing")


class Scene:
    def __init__(self, **server):
        self.network = Network()
        self.server = add_server(self.network, **server)
        self.script = ScriptServer(self.server, self.server.lines.append)

    def join(self, *messages, port=CLIENT[1]):
        chatter = Chatter(self.network, ("127.0.0.1", port))
        chatter.outbox += messages
        self.network.run(seconds=1)
        return chatter


class Counting:
    """Stands in for the generator, and gives every 10-bit number once."""

    def __init__(self):
        self.numbers = iter(range(1024))

    def getrandbits(self, bits):
        assert bits == 10
        return next(self.numbers)


@pytest.mark.parametrize(("chance", "fired"), [(0, 0), (1, 1), (500, 500), (999, 999), (1000, 1024)])
def test_a_chance_fires_when_a_10_bit_number_is_below_it(chance, fired):
    event = Event("timer", 0, None, Counting())
    assert sum(Trigger(print, chance).fires(event) for _ in range(1024)) == fired


def test_false_stops_the_other_triggers_and_the_event():
    scene, calls = Scene(), []
    scene.script.on("message_in")(lambda event: calls.append("first"))
    scene.script.on("message_in", "Talk")(lambda event: False)
    scene.script.on("message_in")(lambda event: calls.append(event.message.name))
    scene.join(TALK, PING)
    assert calls == ["first", "first", "Character_RequestPing"]
    assert scene.server.handlers[0].got == [PING]


def test_a_trigger_for_one_client_leaves_the_others_alone():
    scene = Scene()

    @scene.script.on("connect")
    def single_out(event):
        if event.client.number == 1:
            event.client.on("message_in")(lambda event: False)

    scene.join(TALK)
    scene.join(TALK, port=50001)
    assert [handler.got for handler in scene.server.handlers] == [[TALK], []]
    assert [(one.number, one.account) for one in scene.script.clients] == [(0, "tester"), (1, "tester")]


def test_a_turn_receives_sends_handles_and_runs_timers():
    scene, order = Scene(), []
    chatter = scene.join()
    for name in ("packet_in", "packet_out", "message_in"):
        scene.script.on(name)(lambda event: order.append(event.name))
    scene.script.on("timer", every=0.001)(lambda event: order.append(event.name))
    scene.script.on("message_in")(lambda event: event.client.send(b"the answer"))
    now = scene.network.now
    scene.server.turn(now, [])
    scene.script.clients[0].send(b"earlier")
    chatter.client.send(TALK, 3)

    first = scene.server.turn(now + 0.002, chatter.client.flush(now))
    assert order == ["packet_in", "packet_out", "message_in", "timer"]
    assert [one.payload[36:] for one in first] == [b"earlier"]
    assert scene.server.wake_at() <= now
    assert [one.payload[36:] for one in scene.server.turn(now + 0.002, [])] == [b"the answer"]


def test_timers_repeat_and_a_clients_ends_with_it():
    scene, ticks = Scene(), []
    scene.script.on("timer", every=2)(lambda event: ticks.append(event.client))
    chatter = scene.join()
    (client,) = scene.script.clients
    client.on("timer", every=1)(lambda event: client.send("Communication_PopUpString", {"text": "tick"}))
    scene.network.run(seconds=3.5)
    client.close()
    scene.network.run(seconds=6)
    assert ticks == [None] * 5
    assert [one.envelope["event_sequence"] for one in chatter.got] == [1, 2, 3]


def fates(seed, **faults):
    scene = Scene(random_seed=seed)
    add_faults(scene.server.triggers, **faults)
    scene.join()
    for number in range(200):
        scene.script.clients[0].send(b"%04d" % number + bytes(400))
    scene.network.run(seconds=0.1)
    packets = scene.network.packets(SECOND_PORT)
    return [(one.sequence, one.checksum) for one in packets if not one.flags & flag.RETRANSMISSION][:100]


@pytest.mark.parametrize("fault", ["drop", "duplicate", "reorder"])
def test_a_seed_makes_faults_repeatable(fault):
    assert fates(1, **{fault: 200}) == fates(1, **{fault: 200})
    assert fates(2, **{fault: 200}) != fates(1, **{fault: 200}) != fates(1)


def test_corruption_flips_one_bit():
    scene, sent = Scene(), []
    scene.script.on("packet_out")(lambda event: sent.append(event.data))
    add_faults(scene.server.triggers, corrupt=1000)
    scene.join()
    came = [one.payload for one in scene.network.wire if one.source != CLIENT]
    flips = [(int.from_bytes(a) ^ int.from_bytes(b)).bit_count() for a, b in zip(sent, came, strict=True)]
    assert flips[0] == 0 and set(flips[1:]) == {1}


def test_faults_begin_after_the_handshake():
    scene = Scene()
    add_faults(scene.server.triggers, drop=1000)
    scene.join()
    assert scene.server.sessions[CLIENT].connected
    assert [packet.flags for packet in scene.network.packets() if packet.source != CLIENT] == [
        flag.CONNECT_REQUEST
    ]


SCRIPT = """
def setup(server):
    @server.on("message_in", "Communication_Talk")
    def echo(event):
        event.client.send("Communication_PopUpString", {"text": event.message.fields["text"] + " é"})
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_script_loads_however_it_was_saved(tmp_path, encoding):
    path, scene = tmp_path / "echo.py", Scene()
    path.write_text(SCRIPT, encoding, newline="\r\n")
    load_script(str(path), scene.server, print)
    assert [one.fields for one in scene.join(PING, TALK).got] == [{"text": "hello é"}]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("x = 1", "must define a function setup"),
        ("\ndef setup(", "line 2: SyntaxError"),
        ("def setup(server):\n  1 / 0", "line 2: ZeroDivisionError"),
        ("def setup(server):\n  server.on('packet_inn')(print)", "did you mean packet_in"),
        ("def setup(server):\n  server.on('message_in', 'Tolk')", "no message type matches"),
        ("def setup(server):\n  server.on('timer')(print)", "every=SECONDS"),
        ("def setup(server):\n  server.on('connect', chance=0.5)(print)", "from 0 to 1000"),
    ],
)
def test_a_faulty_script_is_refused_with_its_line(tmp_path, source, complaint):
    (path := tmp_path / "bad.py").write_text(source)
    with pytest.raises(AcdissectError, match=complaint):
        load_script(str(path), Scene().server, print)


@pytest.mark.parametrize("trigger", [lambda event: 1 / 0, lambda event: setattr(event, "data", "text")])
def test_a_failing_trigger_is_reported_once_and_loses_nothing(trigger):
    scene = Scene()
    scene.script.on("message_in")(trigger)
    scene.join(TALK, PING)
    assert scene.server.handlers[0].got == [TALK, PING]
    assert sum("test_triggers.py" in line for line in scene.server.lines) == 1
