"""Faults that ACE has had. Where a capture lacks the very message, one that is written alike stands in."""

import math
from dataclasses import replace
from itertools import count, pairwise

from acdissect.messages.answers import exchanges
from acdissect.messages.catalogue import SCHEMA
from acdissect.schema.model import Fields
from acdissect.transport import flags as flag
from benchmarks.faults.kinds import kind, reshape, respell, tables, words
from benchmarks.faults.planting import Plot

_CREATE, _MOTION, _POSITION = "Item_CreateObject", "Movement_SetObjectMovement", "Movement_PositionEvent"
_APPRAISAL = "Item_SetAppraiseInfo"


def _number(table: str, entry: Fields) -> int:
    return SCHEMA.enums[f"property_enums::{table.replace('properties', 'property')}"].number(entry["key"])


@kind("server", "ACE aa9bc542b")
def login_tables_in_key_order(plot: Plot) -> None:
    def sort(fields: Fields) -> None:
        fields["int_properties"]["entries"].sort(key=lambda entry: _number("int_properties", entry))

    plot.edit("Login_PlayerDescription", sort)


@kind("server", "ACE aa9bc542b")
def buckets_worked_out_from_the_count(plot: Plot) -> None:
    def shrink(fields: Fields) -> None:
        for table in tables(fields):
            table["num_buckets"] = 1 << max(len(table["entries"]).bit_length() - 1, 0)

    plot.edit(_APPRAISAL, shrink)


@kind("server", "ACE 37aad65f0")
def table_count_in_32_bits(plot: Plot) -> None:
    plot.edit(_APPRAISAL, lambda fields: [table.update(num_buckets=0) for table in tables(fields)])


@kind("server", "ACE 882fc0c43")
def running_backwards_as_run_forward(plot: Plot) -> None:
    def run(fields: Fields) -> None:
        state = fields["movement"].get("state", {})
        if state.get("forward_command") == "walk_forward" and state.get("forward_speed", 1) < 0:
            state["forward_command"] = "run_forward"

    plot.edit(_MOTION, run)


@kind("server", "ACE 3e8a1fc0f")
def bare_message_sent_as_an_event(plot: Plot) -> None:
    player = next((one.message.data[4:8] for one in plot.messages("Login_CreatePlayer")), bytes(4))
    reshape(plot, "Item_ServerSaysRemove", lambda data: words(0xF7B0) + player + words(0) + data)


@kind("server", "ACE cd9577782")
def event_without_its_head(plot: Plot) -> None:
    reshape(plot, "Allegiance_AllegianceUpdate", lambda data: data[:4] + data[12:])


@kind("server", "ACE ac156bd19")
def packets_with_too_many_fragments(plot: Plot) -> None:
    for first, second in list(pairwise(plot.packets("s2c")))[::2]:
        together = second.sequence == first.sequence + 1 and second.time - first.time < 0.01
        size = sum(fragment.size for fragment in first.fragments + second.fragments[:1])
        if together and first.fragments and second.fragments and size > 464:
            plot.touch(first).fragments.append(second.fragments.pop(0))


@kind("server", "ACE 5cd2e7ae6")
def short_messages_cut_into_fragments(plot: Plot) -> None:
    for draft in plot.packets("s2c"):
        if len(draft.fragments) == 1 and (whole := draft.fragments[0]).count == 1 and 64 < whole.size < 400:
            halves = enumerate((whole.data[:32], whole.data[32:]))
            plot.touch(draft).fragments = [replace(whole, count=2, index=n, data=half) for n, half in halves]


@kind("server", "ACE aad89742d")
def teleport_counter_in_the_padding(plot: Plot) -> None:
    reshape(plot, "Effects_PlayerTeleport", lambda data: data[:4] + bytes(2) + data[4:6])


@kind("server", "ACE 0347c5afd")
def critical_hit_in_16_bits(plot: Plot) -> None:
    respell(plot, "Combat_HandleAttackerNotificationEvent", "is_critical", lambda old: old[:2])


@kind("server", "ACE a194b0d66")
def autonomous_flag_reversed(plot: Plot) -> None:
    def reverse(fields: Fields) -> None:
        if "is_autonomous" in (physics := fields["physics"]):
            physics["is_autonomous"] = not physics["is_autonomous"]

    plot.edit(_CREATE, reverse)


@kind("server", "ACE 80d137c60")
def packed_number_in_32_bits(plot: Plot) -> None:
    respell(plot, _CREATE, "class_id", lambda old: old.ljust(4, b"\0"))


@kind("server", "ACE 65fd9b99b")
def rotation_flags_reversed(plot: Plot) -> None:
    def reverse(fields: Fields) -> None:
        rotation = fields["position"]["rotation"]
        fields["flags"] = [name for name in fields["flags"] if not name.startswith("zero_")]
        fields["flags"] += [f"zero_{part}" for part in rotation]
        fields["position"]["rotation"] = {part: 0.0 for part in "wxyz" if part not in rotation}

    plot.edit(_POSITION, reverse)


@kind("server", "ACE 5277d3e2c")
def movement_counter_starts_behind_the_creation(plot: Plot) -> None:
    def lower(fields: Fields) -> None:
        fields["movement_sequence"] = (fields["movement_sequence"] - 2) % 0x10000

    plot.edit(_MOTION, lower)


@kind("server", "ACE c244d5b55")
def one_counter_for_all_properties(plot: Plot) -> None:
    numbers = count()
    plot.edit("Qualities_PrivateUpdateInt", lambda fields: fields.update(sequence=next(numbers) % 256))


@kind("server", "ACE 9ed36b191")
def lone_ack_takes_a_sequence(plot: Plot) -> None:
    for draft in plot.packets("s2c"):
        if draft.is_lone_ack:
            plot.touch(draft).is_new = True
    plot.renumber("s2c")


def _never_send(plot: Plot, header: str) -> None:
    for draft in plot.packets("s2c"):
        if draft.headers.pop(header, None):
            plot.touch(draft)
    plot.drafts = [one for one in plot.drafts if not (one.is_touched and one.is_lone_ack)]


@kind("server", "ACE 9ed36b191")
def no_acks(plot: Plot) -> None:
    _never_send(plot, "ack_sequence")


@kind("server", "ACE a642fef84")
def no_echo_response(plot: Plot) -> None:
    _never_send(plot, "echo_response")


@kind("server", "ACE a642fef84")
def no_time_sync(plot: Plot) -> None:
    _never_send(plot, "time_sync")


@kind("server", "ACE 4d38b3574")
def strings_not_padded(plot: Plot) -> None:
    respell(plot, "Communication_TextboxString", "text", lambda old: old[: 2 + old[0] + 256 * old[1]])


@kind("server", "ACE 2b98b44eb")
def movement_not_aligned(plot: Plot) -> None:
    reshape(plot, _MOTION, lambda data: data[:15] + data[16:])


@kind("server", "ACE 497b52cc3")
def public_update_without_its_object(plot: Plot) -> None:
    respell(plot, "Qualities_UpdateInt", "object_id", lambda old: b"")


@kind("server", "ACE d8ae0a379")
def boolean_in_one_byte(plot: Plot) -> None:
    respell(plot, "Qualities_*UpdateBool", "value", lambda old: old[:1])


@kind("server", "ACE 348f357d8")
def velocity_not_a_number(plot: Plot) -> None:
    plot.edit("Movement_VectorUpdate", lambda fields: fields["velocity"].update(x=math.nan))


@kind("server", "ACE 3da2c92f0")
def one_position_not_a_number(plot: Plot) -> None:
    turns = count()
    plot.edit(_POSITION, lambda fields: next(turns) == 1 and fields["position"]["origin"].update(z=math.nan))


@kind("server", "ACE 7198ccbe7")
def landblock_not_set(plot: Plot) -> None:
    plot.edit(_CREATE, lambda fields: fields["physics"].get("position", {}).update(cell_id=0))


@kind("server", "ACE 48ef6b76c")
def ui_messages_out_of_order(plot: Plot) -> None:
    for first, second in list(pairwise(plot.messages("Communication_TextboxString")))[::2]:
        (early, one), (late, other) = first.pieces[0], second.pieces[0]
        if late.time - early.time < 0.1 and one.count == other.count == 1:
            places = early.fragments.index(one), late.fragments.index(other)
            early.fragments[places[0]], late.fragments[places[1]] = other, one
            plot.touch(late, first.message.label)


@kind("server", "ACE 0165f8704")
def request_for_too_many_packets(plot: Plot) -> None:
    for draft in [one for one in plot.packets("s2c") if one.is_lone_ack][5:6]:
        last = draft.headers.pop("ack_sequence")["sequence"]
        plot.touch(draft).headers["request_retransmit"] = {"sequences": list(range(last + 1, last + 201))}


@kind("server", "ACE 63dbd428a")
def requests_for_retransmission_ignored(plot: Plot) -> None:
    stuck: dict[int, int] = {}  # by connection: the last packet that the client has in order
    for draft in plot.drafts:
        packet = draft.original
        if packet.direction == "s2c" and packet.flags & flag.RETRANSMISSION:
            plot.touch(draft)
        elif packet.direction == "s2c":
            draft.headers.pop("reject_retransmit", None)
        elif request := draft.headers.get("request_retransmit"):
            stuck.setdefault(packet.connection, min(request["sequences"]) - 1)
        if packet.direction == "c2s" and packet.connection in stuck and "ack_sequence" in draft.headers:
            draft.headers["ack_sequence"]["sequence"] = stuck[packet.connection]
    plot.drafts = [draft for draft in plot.drafts if not draft.is_touched]


@kind("server", "ACE d4dc814ca")
def no_use_done_after_using_one_thing_on_another(plot: Plot) -> None:
    done = exchanges(sent.message for sent in plot.sent)
    ends = {one.end for one in done if one.action.label == "Inventory_UseWithTargetEvent"}
    plot.drop([sent for sent in plot.messages("Item_UseDone") if sent.message in ends])
    plot.names.add("Inventory_UseWithTargetEvent")


@kind("server", "ACE 7622d272f")
def jumps_not_passed_on(plot: Plot) -> None:
    plot.drop(plot.messages("Movement_VectorUpdate"))
    plot.names.add("Movement_Jump")
