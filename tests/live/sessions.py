"""Recordings, changed copies of them, and replays on the simulated network."""

from functools import cache
from types import SimpleNamespace

import acdissect
from acdissect.conformance.diff import Options
from acdissect.live import supplied
from acdissect.live.client.transport import Client
from acdissect.live.recorded.recording import Recording
from acdissect.live.replay.outcome import report_of
from acdissect.live.replay.plan import Plan
from acdissect.live.replay.player import Player
from acdissect.live.replay.schedule import Settings
from acdissect.live.server.playback import ServedRecording
from acdissect.live.server.scripting import ScriptServer
from acdissect.messages import decode, encode
from acdissect.messages.filters import OBJECT_IDS
from acdissect.transport import flags as flag
from tests.live.network import CLIENT, LOGIN, SERVER, Network, add_server
from tests.support import CAPTURES, ROOT

SAMPLE = ROOT / "captures" / "session.pcap"
REFERENCE = CAPTURES / "pairs" / "reference.pcapng"
PLAYER = 0x50000001


@cache
def messages_of(path):
    return tuple(acdissect.open(path).messages())


def edited(message, edit):
    """`edit(copy)` changes the fields of a copy in place."""
    copy = message.with_data(message.data)
    edit(copy)
    return message.with_data(encode(copy.type.name, copy.fields, copy.direction, **copy.envelope))


def other_id(object_id):
    """Static ids belong to the world's database, so only those of players and dynamic objects change."""
    is_static = 0x70000000 <= object_id < 0x80000000
    return object_id if is_static or object_id in (0, 0xFFFFFFFF) else object_id ^ 0x00A5A500


def with_other_ids(messages, respell=lambda account: account):
    def edit(copy):
        for found in list(OBJECT_IDS.find(copy.place())):
            found.holder[found.label] = other_id(found.value)
        if "account" in copy.fields:
            copy.fields["account"] = respell(copy.fields["account"])

    changed = [edited(message, edit) for message in messages]
    for at, message in enumerate(changed):
        if owner := message.envelope.get("event_object_id"):
            data = message.data
            changed[at] = message.with_data(data[:4] + other_id(owner).to_bytes(4, "little") + data[8:])
    return changed


def script(*lines):
    """Messages, a second apart, from (direction, name, fields)."""
    messages = []
    for frame, (direction, name, *fields) in enumerate(lines, 1):
        message = decode(encode(name, fields[0] if fields else {}, direction), direction)
        if message.sub_opcode is not None:
            envelope = {"event_object_id": PLAYER, "event_sequence": frame}
            envelope = envelope if direction == "s2c" else {"action_sequence": frame}
            message = decode(encode(name, message.fields, direction, **envelope), direction)
        message.frame = message.sequence = frame
        message.time, message.queue = float(frame), message.type.queue
        messages.append(message)
    return messages


def simulate(recorded, served=None, setup=None, network=None, only_login=None, options=None, **settings):
    """Replays `recorded` against a server that plays `served`. `setup` is as a script's."""
    network = network or Network()
    server = add_server(network, ServedRecording(Recording(served or recorded)), only_login)
    if setup:
        setup(ScriptServer(server, server.lines.append))
    plan = Plan(Recording(recorded), Settings(**settings))
    player = network.add(Player(plan, Client(CLIENT, SERVER, LOGIN, plan.settings.timeout)), CLIENT)
    assert network.run(lambda: player.finished, 5000)
    ended = network.now
    network.run(seconds=0.1)
    return SimpleNamespace(
        network=network,
        server=server,
        player=player,
        ended=ended,
        failure=player.failure,
        sent=[message for message, _ in player.seen if message.direction == "c2s"],
        got=[message for message, _ in player.seen if message.direction == "s2c"],
        report=None if player.failure else report_of(player, options or Options()),
    )


def summary(report):
    return [(found.kind, found.name, found.path) for found in report.differences]


def listing(*characters, account="acc"):
    fields = supplied.character_set(account, dict(characters)).fields
    return "s2c", "Login_LoginCharacterSet", fields


def disconnects(run):
    return [packet.source for packet in run.network.packets(flag=flag.DISCONNECT)]


def never(name):
    return lambda server: server.on("message_out", name)(lambda event: False)


def named(messages, name):
    return [message for message in messages if message.name == name]


def hold(name, seconds):
    """A server's setup that sends messages of this type late."""

    def setup(server):
        @server.on("message_out", name)
        def keep(event):
            if event.data not in late:
                late[event.data] = event.time + seconds
                return False

        @server.on("timer", every=0.1)
        def release(event):
            for data, due in late.items():
                if due and event.time >= due:
                    late[data] = None
                    server.clients[0].send(data)

    late = {}
    return setup
