"""As `transport_cases`, for values, geometry, counters and upkeep. The bytes are written by hand."""

import math
import struct

from tests.conformance.check.wire import PLAYER, SWORD, string, words

TOWN = 0xA9B40019  # x from 72 to 96, y from 0 to 24
DUNGEON = 0x01D90108
NORTH = (1, 0, 0, 0)
RUNNING = words(0x4, 0x45000005)


def floats(*numbers):
    return struct.pack(f"<{len(numbers)}f", *numbers)


def place(cell=TOWN, origin=(84, 7, 94), rotation=NORTH):
    return words(cell) + floats(*origin, *rotation)


def facing(degrees):
    half = math.radians(degrees) / 2
    return (math.cos(half), 0, 0, -math.sin(half))


def create(wire, object_id=PLAYER, instance=3, **where):
    physics = words(0x8000, 0) + place(**where) + struct.pack("<9H2x", *[0] * 8, instance)
    weenie = words(0) + string("Thing!") + struct.pack("<HH", 1, 1) + words(1, 0)
    wire.server.message(words(0xF745, object_id) + b"\x11\0\0\0" + physics + weenie, 10)


def enter(wire, **where):
    wire.arrive()
    create(wire, **where)
    wire.action(0x00A1)


def report(wire, instance=3, teleport=0, force=0, on_ground=1, keys=None, **where):
    tail = place(**where) + struct.pack("<4HB3x", instance, 0, teleport, force, on_ground)
    wire.action(*((0xF753, tail) if keys is None else (0xF61C, keys + tail)))


def put(wire, sequence, object_id=PLAYER, instance=3, teleport=0, force=0, **changes):
    where = {key: changes.pop(key) for key in ("cell", "origin", "rotation") if key in changes}
    counters = struct.pack("<4H", instance, sequence, teleport, force)
    wire.server.message(words(0xF748, object_id, 4) + place(**where) + counters, 10, **changes)


def event(wire, number, opcode=0x01C7, body=bytes(4), recipient=PLAYER, **changes):
    wire.server.message(words(0xF7B0, recipient, number, opcode) + body, 9, **changes)


def appraise(wire, keys, buckets=16):
    entries = b"".join(words(key, 1) for key in keys)
    event(wire, 1, 0x00C9, words(SWORD, 1, 1) + struct.pack("<HH", len(keys), buckets) + entries)


def out_of_range(wire, fault):
    wire.play()
    wire.action(0x0008, words(SWORD, 2) + floats(50 if fault else 1))


def not_finite(wire, fault):
    wire.play()
    wire.server.message(words(0xF755, PLAYER, 4) + floats(math.nan if fault else 3e38), 10)


def not_a_boolean(wire, fault):
    enter(wire)
    report(wire, on_ground=0xFF if fault else 1)


def table_order(wire, fault):
    wire.play()
    appraise(wire, [5, 19] if fault else [19, 5])


def table_buckets(wire, fault):
    wire.play()
    appraise(wire, [5] if fault else [], buckets=0)


def padding_not_zero(wire, fault):
    wire.play()
    wire.talk("abc")
    wire.action(0x0015, b"\x03\0abd\0" + (b"\0\xcd" if fault else b"\0\0"))


def bad_rotation(wire, fault):
    enter(wire)
    report(wire, rotation=(0, 0, 0, 0) if fault else (-0.707, 0, 0, 0.707))


def not_upright(wire, fault):
    enter(wire)
    create(wire, SWORD, rotation=(0, 0, 0.6, 0.8))  # an item may lie on its side
    report(wire, rotation=(0, 0, 0.6, 0.8) if fault else (0.8, 0, 0, 0.6))


def bad_cell(wire, fault):
    enter(wire)
    report(wire, cell=0xA9B40041 if fault else 0xA9B40100)


def outside_cell(wire, fault):
    wire.play()
    report(wire, origin=(0xA9 * 192 + 84, 0xB4 * 192 + 7, 94) if fault else (96.5, 7, 94))


def position_jump(wire, fault):
    enter(wire, cell=DUNGEON, origin=(30, -60, 0))
    report(wire, cell=DUNGEON, origin=(30, 0, -60) if fault else (31, -55, 0))
    wire.idle(2)


def wrong_heading(wire, fault):
    x = y = 0
    enter(wire, cell=DUNGEON, origin=(x, y, 0))
    for degrees in range(20, 180, 20):
        rotation = facing(-degrees if fault else degrees)
        report(wire, keys=RUNNING, cell=DUNGEON, origin=(x, y, 0), rotation=rotation)
        x, y = x + 4 * math.sin(math.radians(degrees)), y + 4 * math.cos(math.radians(degrees))
        wire.wait(1)
        report(wire, cell=DUNGEON, origin=(x, y, 0), rotation=rotation)


def never_on_ground(wire, fault):
    enter(wire)
    for step in range(3):
        report(wire, on_ground=0, origin=(84 + step, 7, 94 if fault else 94 - step))


def jump_not_upward(wire, fault):
    enter(wire)
    velocity = (0, 3, 0) if fault else (0, 0, 3)
    wire.action(0xF61B, floats(0.5, *velocity) + place() + struct.pack("<4H", 3, 0, 0, 0))


def counter_not_echoed(wire, fault):
    enter(wire)
    put(wire, 1, force=1)
    if fault:
        wire.idle(4)
    else:
        wire.wait(4)  # the client has not acknowledged it
    report(wire, force=0)
    wire.idle(4)


def counter_not_rising(wire, fault):
    enter(wire)
    for value, sequence in enumerate((255, 255 if fault else 0)):
        wire.server.message(words(0x02CD) + bytes([sequence]) + words(5, value), 9)
    wire.idle(2)


def wrong_instance(wire, fault):
    enter(wire)
    create(wire, SWORD, instance=2)
    wire.server.message(words(0xF747, SWORD, 1 if fault else 2), 10)
    wire.idle(6)


def event_sequence(wire, fault):
    wire.play()
    for number in (1, 3, 4) if fault else (1, 3, 2):
        event(wire, number)
    wire.idle(6)


def event_recipient(wire, fault):
    wire.play()
    event(wire, 1, recipient=0 if fault else PLAYER)
    wire.idle(2)


def overtaken(wire, fault):
    wire.play()
    lines = [wire.server.fragment(words(0xF7E0) + string(text) + words(0), 9) for text in "ab"]
    wire.server.send(*lines[:: -1 if fault else 1])
    wire.idle(2)


def _keep_alive(wire, acks=True, echoes=True):
    wire.play()
    wire.idle(2)
    for second in range(2, 40, 2):
        wire.wait(2)
        wire.client.send(headers={"echo_request": {"client_time": second}})
        wire.client.ack(wire.server.sequence)
        response = {"echo_response": {"client_time": second, "hold_time": 0}}
        wire.server.send(headers=response if echoes else {"time_sync": {"game_time": 2.0}})
        if acks:
            wire.server.ack(wire.client.sequence)


def unacknowledged(wire, fault):
    _keep_alive(wire, acks=not fault)


def echo_unanswered(wire, fault):
    _keep_alive(wire, echoes=not fault)


def server_silent(wire, fault):
    wire.play()
    for _ in range(12 if fault else 8):
        wire.wait(2)
        wire.client.ack(wire.server.sequence)
    wire.idle(2)


def time_sync_missing(wire, fault):
    wire.play()
    for _ in range(3):
        wire.idle(30)
        if not fault:
            wire.server.send(headers={"time_sync": {"game_time": 2.0}})


def short_fragment(wire, fault):
    wire.play()
    line, cut = words(0xF7E0) + string("x" * 500) + words(0), 200 if fault else 448
    for index, piece in enumerate((line[:cut], line[cut:])):
        wire.server.send(wire.server.fragment(piece, 9, 2, index))


def shared_counter(wire, fault):
    enter(wire)
    for number in range(12):
        sequence, key = number if fault else number // 4, (5, 20, 25, 40)[number % 4]
        wire.server.message(words(0x02CD) + bytes([sequence]) + words(key, number), 9)
    wire.idle(2)


def not_autonomous(wire, fault):
    wire.play()
    for number in range(1, 4):
        counters = struct.pack("<3HBx", 0, number, 0, 1)
        wire.server.message(words(0xF74C, SWORD if fault else PLAYER) + counters + words(0x3D0000, 0), 10)


def motion(wire, sequence, object_id=PLAYER, is_autonomous=1, state=bytes(4)):
    counters = struct.pack("<3HBx", 3, sequence, 0 if is_autonomous else 1, is_autonomous)
    wire.server.message(words(0xF74C, object_id) + counters + words(0x3D0000) + state, 10)


def counter_behind_creation(wire, fault):
    enter(wire)
    wire.idle(4)
    motion(wire, 0xFFFF if fault else 1)
    wire.idle(2)


def running_backwards(wire, fault):
    enter(wire)
    motion(wire, 1, state=words(0x6) + struct.pack("<Hf2x", 7 if fault else 5, -1.3))


def wrong_combat_mode(wire, fault):
    wire.play()
    for number in (1, 2):
        wire.action(0x0053, words(4))
        if not fault:  # the server puts a sword in its hand
            event(wire, number, 0x0023, words(SWORD, 0x100000))
        wire.action(0x0008, words(SWORD, 2) + floats(1))
    wire.idle(2)


def tell_swapped(wire, fault):
    wire.play()
    wire.action(0x005D, string("Bren") + string("Are you there?" if fault else "ayla the bold"))


def answer_missing(wire, fault):
    wire.play()
    for number in (1, 2):
        wire.action(0x0035, words(SWORD, SWORD + 1))
        wire.action(0x0036, words(SWORD))
        event(wire, number if fault else 2 * number - 1)
        if not fault:
            wire.idle(10)
            event(wire, 2 * number)
    wire.idle(34)
