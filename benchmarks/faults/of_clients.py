"""Faults that public clients have had. acdream's are claims in its commit messages of April 2026."""

import struct
from itertools import pairwise

from acdissect.messages.encoding import encode
from acdissect.schema.model import Fields
from acdissect.transport.checksum import packet_checksum
from benchmarks.faults.kinds import edit_movement, kind, reshape, words
from benchmarks.faults.planting import Plot

_HEARTBEAT, _ARRIVAL = "Movement_AutonomousPosition", "Character_LoginCompleteNotification"


def _renumber_mode(plot: Plot, mode: str, number: int) -> None:
    plot.edit("Combat_ChangeCombatMode", lambda fields: fields["mode"] == mode and fields.update(mode=number))


@kind("client", "acdream")
def experience_in_64_bits(plot: Plot) -> None:
    reshape(plot, "Train_TrainAttribute", lambda data: data + bytes(4))


@kind("client", "acdream")
def combat_modes_counted_and_not_bits(plot: Plot) -> None:
    _renumber_mode(plot, "non_combat", 5)


@kind("client", "acdream")
def one_combat_mode_sent_as_another(plot: Plot) -> None:
    _renumber_mode(plot, "melee", 4)


@kind("client", "acdream")
def attack_with_power_and_accuracy(plot: Plot) -> None:
    reshape(plot, "Combat_TargetedMeleeAttack", lambda data: data[:16] + data[20:24] * 2 + data[16:20])


@kind("client", "acdream")
def tell_with_its_strings_swapped(plot: Plot) -> None:
    def swap(fields: Fields) -> None:
        first, second = fields
        fields[first], fields[second] = fields[second], fields[first]

    plot.edit("Communication_TalkDirectByName", swap)


@kind("client", "acdream")
def heartbeat_five_times_a_second(plot: Plot) -> None:
    reports = plot.messages(_HEARTBEAT, "Movement_MoveToState")
    for sent, following in pairwise(reports):
        for delay in (0.2, 0.4, 0.6, 0.8) if sent.message.label == _HEARTBEAT else ():
            if sent.message.time + delay < following.message.time:
                plot.send(sent.pieces[0][0], delay, sent.message)
    plot.renumber("c2s")


@kind("client", "acdream")
def login_complete_straight_after_enter_world(plot: Plot) -> None:
    for entry, arrival in zip(
        plot.messages("Login_SendEnterWorld"), plot.messages(_ARRIVAL)[:1], strict=False
    ):
        plot.send(entry.pieces[0][0], 0.0001, arrival.message)
        plot.drop([arrival])
        plot.renumber("c2s")


@kind("client", "acdream")
def action_counter_always_zero(plot: Plot) -> None:
    for sent in plot.messages("*", direction="c2s"):
        if sent.message.envelope:
            plot.rewrite(sent, sent.message.data[:4] + bytes(4) + sent.message.data[8:])


@kind("client", "acdream")
def entering_on_the_ui_queue(plot: Plot) -> None:
    plot.requeue(plot.messages("Login_SendEnterWorld*"), 9)


@kind("client", "acdream")
def dat_interrogation_not_answered(plot: Plot) -> None:
    plot.drop(plot.messages("DDD_InterrogationResponseMessage"))


@kind("client", "holtburger 7a285ac")
def packets_without_the_client_id(plot: Plot) -> None:
    for draft in plot.packets("c2s"):
        plot.touch(draft).id = 0


@kind("client", "holtburger 9e9c701")
def movement_counters_always_zero(plot: Plot) -> None:
    edit_movement(plot, lambda fields: fields.update({key: 0 for key in fields if key.endswith("_sequence")}))


@kind("client", "holtburger 9e9c701")
def heartbeat_never_on_the_ground(plot: Plot) -> None:
    plot.edit(_HEARTBEAT, lambda fields: fields.update(on_ground=False))


@kind("client", "holtburger 9e9c701")
def heartbeat_without_its_envelope(plot: Plot) -> None:
    reshape(plot, _HEARTBEAT, lambda data: data[8:])


@kind("client", "holtburger 9e9c701")
def no_heartbeat(plot: Plot) -> None:
    plot.drop(plot.messages(_HEARTBEAT))


@kind("client", "holtburger 2b7c70e")
def every_message_on_queue_1(plot: Plot) -> None:
    plot.requeue(plot.messages("*", direction="c2s"), 1)


@kind("client", "holtburger 1956eb1")
def own_cell_not_initialised(plot: Plot) -> None:
    edit_movement(plot, lambda fields: fields.get("position", {}).update(cell_id=0))


@kind("client", "gromnie 1be03ee")
def replies_to_the_second_port(plot: Plot) -> None:
    for draft in plot.packets("c2s"):
        host, port = draft.destination
        plot.touch(draft).destination = host, port + 1


@kind("client", "gromnie 4e0de80")
def fragments_not_keyed(plot: Plot) -> None:
    for draft in plot.packets("c2s"):
        if draft.fragments:
            plot.touch(draft).key_word = None


@kind("client", "gromnie ed42b3b")
def checksum_over_the_payload_as_one_block(plot: Plot) -> None:
    for draft in plot.packets("c2s"):
        if draft.fragments:
            payload = draft.payload()
            checksum = words(packet_checksum(payload[:20], [payload[20:]], draft.key_word or 0))
            if checksum != payload[8:12]:
                plot.touch(draft).spoil = lambda data, new=checksum: data[:8] + new + data[12:]


@kind("client", "gromnie e967a1c")
def login_with_a_fixed_size(plot: Plot) -> None:
    for draft in plot.drafts:
        if "login_request" in draft.headers:
            plot.touch(draft).spoil = lambda data: data[:16] + struct.pack("<H", len(data) - 24) + data[18:]


@kind("client", "gromnie 35f3fda")
def moving_by_commands_and_not_by_state(plot: Plot) -> None:
    command = {"command": "walk_forward", "speed": 1.0, "hold_key": "run"}
    plot.drop(plot.messages(_HEARTBEAT))
    for sent in plot.messages("Movement_MoveToState"):
        plot.rewrite(sent, encode("Movement_DoMovementCommand", command, "c2s", **sent.message.envelope))
        plot.names.add(sent.message.label)
