"""Mix-ups that come with a new engine or a first server. They are in no history, and are counted apart."""

import math
from collections.abc import Callable

from acdissect.schema.model import Fields
from benchmarks.faults.kinds import edit_movement, kind, reshape, words
from benchmarks.faults.planting import Plot

_MOTION = "Movement_SetObjectMovement"


def _turn(plot: Plot, change: Callable[..., tuple[float, ...]]) -> None:
    def edit(fields: Fields) -> None:
        rotation = fields["position"]["rotation"]
        rotation.update(zip("wxyz", change(**rotation), strict=True))

    edit_movement(plot, edit)


def _move(plot: Plot, change: Callable[..., tuple[float, ...]]) -> None:
    def edit(fields: Fields) -> None:
        position = fields["position"]
        position["origin"].update(zip("xyz", change(position["cell_id"], **position["origin"]), strict=True))

    edit_movement(plot, edit)


def _scale(plot: Plot, pattern: str, key: str, factor: float) -> None:
    plot.edit(pattern, lambda fields: fields.update({key: fields[key] * factor}))


@kind("client")
def rotation_as_xyzw(plot: Plot) -> None:
    _turn(plot, lambda w, x, y, z: (x, y, z, w))


@kind("client")
def rotation_of_the_other_handedness(plot: Plot) -> None:
    _turn(plot, lambda w, x, y, z: (w, x, y, -z))


@kind("client")
def origin_with_y_up(plot: Plot) -> None:
    _move(plot, lambda cell, x, y, z: (x, z, y))


@kind("client")
def origin_in_world_coordinates(plot: Plot) -> None:
    _move(plot, lambda cell, x, y, z: (x + 192 * (cell >> 24), y + 192 * (cell >> 16 & 0xFF), z))


@kind("client")
def power_in_percent(plot: Plot) -> None:
    _scale(plot, "Combat_TargetedMeleeAttack", "power", 100)


@kind("client")
def teleport_counter_not_followed(plot: Plot) -> None:
    edit_movement(plot, lambda fields: fields.update(teleport_sequence=0))


@kind("client")
def no_login_complete_after_a_portal(plot: Plot) -> None:
    plot.drop(plot.messages("Character_LoginCompleteNotification")[1:])


@kind("client")
def default_stance_written_out(plot: Plot) -> None:
    def write(fields: Fields) -> None:
        if "stance" not in (state := fields["state"]):
            state.update(flags=[*state["flags"], "stance"], stance="non_combat")

    plot.edit("Movement_MoveToState", write)


@kind("server")
def health_in_percent(plot: Plot) -> None:
    _scale(plot, "Combat_QueryHealthResponse", "health_fraction", 100)


@kind("server")
def headings_in_radians(plot: Plot) -> None:
    def convert(fields: Fields) -> None:
        if "target_heading" in (movement := fields["movement"]):
            movement["target_heading"] = math.radians(movement["target_heading"])

    plot.edit(_MOTION, convert)


@kind("server")
def position_counter_stuck(plot: Plot) -> None:
    plot.edit("Movement_PositionEvent", lambda fields: fields.update(position_sequence=1))


@kind("server")
def property_counter_stuck(plot: Plot) -> None:
    plot.edit("Qualities_PrivateUpdateInt64", lambda fields: fields.update(sequence=0))


@kind("server")
def updates_of_instance_zero(plot: Plot) -> None:
    plot.edit(_MOTION, lambda fields: fields.update(instance_sequence=0))


@kind("server")
def event_numbers_in_steps_of_two(plot: Plot) -> None:
    reshape(
        plot,
        "*",
        lambda data: (
            data[:8] + words(2 * int.from_bytes(data[8:12], "little")) + data[12:]
            if data.startswith(words(0xF7B0))
            else data
        ),
    )
