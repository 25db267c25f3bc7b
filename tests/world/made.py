"""Made-up messages, for what the reference captures do not hold."""

from types import SimpleNamespace

from acdissect.capture import write_capture
from acdissect.messages import Message, encode
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Blob, Fragment, build_packet
from acdissect.world.harvest import Harvest
from acdissect.world.model import world_at
from acdissect.world.tables import TABLES

ME, FRIEND = 0x50000001, 0x50000002
THING, OTHER, PACK = 0x80000001, 0x80000002, 0x80000003
COUNTERS = [
    "position",
    "movement",
    "state",
    "vector",
    "teleport",
    "server_control",
    "force_position",
    "appearance",
    "instance",
]


def place(x=1.0, cell=0xA9B40019):
    return {
        "cell_id": cell,
        "origin": {"x": x, "y": -2.5, "z": 3.0},
        "rotation": {"w": 0.5, "x": 0.0, "y": 0.0, "z": -0.75},
    }


def table(**values):
    return {"num_buckets": 8, "entries": [{"key": key, "value": value} for key, value in values.items()]}


def weenie(name, class_id=100, item_type="misc", **more):
    flags = [key.removesuffix("_id") for key in more]
    return {
        "flags": flags,
        "name": name,
        "class_id": class_id,
        "icon_id": 0x06000001,
        "item_type": [item_type],
        "behavior": [],
        **more,
    }


class Play:
    """Collects messages, one a frame. Events are numbered as they are added."""

    def __init__(self):
        self.messages = []
        self.time = 1000.0
        self.session = self.events = 0
        self.player = ME

    def add(self, data, direction="s2c", duplicate=False):
        self.time += 0.01
        frame = len(self.messages) + 1
        origin = SimpleNamespace(
            frame=frame, time=self.time, session=self.session, connection=0, direction=direction
        )
        self.messages.append(Message(origin, Blob(frame, 0, 9, data, duplicate, ()), "made.pcap"))
        return self

    def wait(self, seconds):
        self.time += seconds
        return self

    def hear(self, name, /, **fields):
        return self.add(encode(name, fields, "s2c"))

    def send(self, name, /, **fields):
        return self.add(encode(name, fields, "c2s"), "c2s")

    def event(self, name, number=None, /, **fields):
        self.events += 1
        return self.add(
            encode(name, fields, "s2c", event_object_id=self.player, event_sequence=number or self.events)
        )

    def enter(self, player=ME):
        self.player, self.events = player, 0
        return self.hear("Login_EnterGame_ServerReady").send(
            "Login_SendEnterWorld", object_id=player, account="a"
        )

    def create(self, object_id, name, *, x=None, instance=0, position_sequence=0, **described):
        physics = {"flags": [], "state": [], **{f"{counter}_sequence": 0 for counter in COUNTERS}}
        physics |= {"instance_sequence": instance, "position_sequence": position_sequence}
        if x is not None:
            physics |= {"flags": ["position"], "position": place(x)}
        appearance = {"version": 17, "subpalettes": [], "texture_changes": [], "part_changes": []}
        return self.hear(
            "Item_CreateObject",
            object_id=object_id,
            appearance=appearance,
            physics=physics,
            weenie=weenie(name, **described),
        )

    def delete(self, object_id, instance=0):
        return self.hear("Item_DeleteObject", object_id=object_id, instance_sequence=instance)

    def move(self, object_id, x, sequence, instance=0, teleports=0):
        counters = {
            "position_sequence": sequence,
            "teleport_sequence": teleports,
            "force_position_sequence": 0,
        }
        return self.hear(
            "Movement_PositionEvent",
            object_id=object_id,
            flags=[],
            position=place(x),
            instance_sequence=instance,
            **counters,
        )

    def contain(self, object_id, container_id, slot=0, kind="item", number=None):
        return self.event(
            "Item_ServerSaysContainId",
            number,
            object_id=object_id,
            container_id=container_id,
            slot=slot,
            container_kind=kind,
        )

    def appraise(self, object_id, **parts):
        return self.event(
            "Item_SetAppraiseInfo", object_id=object_id, flags=list(parts), success=True, **parts
        )

    def say(self, text, name="Wren", sender_id=FRIEND):
        return self.hear(
            "Communication_HearSpeech", text=text, sender_name=name, sender_id=sender_id, text_type="speech"
        )

    def world(self, **options):
        return world_at(self.messages, **options)

    def rows(self, name):
        keys = [column.name for column in TABLES[name].columns]
        batches = Harvest([TABLES[name]]).batches(self.messages)
        return [dict(zip(keys, row, strict=True)) for _, rows in batches for row in rows]

    def save(self, path):
        """As a capture of the server's side, to read with --port 9000."""
        packets = (
            build_packet(sequence=one.frame + 1, fragments=[Fragment(one.frame, 0, 1, 0, 9, one.data)])
            for one in self.messages
        )
        ends = ("10.0.0.1", 9000), ("10.0.0.2", 50000)
        write_capture(path, (Datagram(n, 1000.0 + n, *ends, packet) for n, packet in enumerate(packets, 1)))
        return path
