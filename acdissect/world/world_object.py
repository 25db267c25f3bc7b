"""What is known of one object."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from acdissect.messages.replies import PLAYER_IDS as PLAYER_IDS
from acdissect.schema.model import Fields
from acdissect.world.counters import Stamps
from acdissect.world.position import Position

_KINDS_BY_BEHAVIOR = ("player", "vendor", "corpse", "door", "portal", "life_stone")


class Motion(NamedTuple):
    type: str | int
    stance: str | int | None
    command: str | int | None  # the last action begun, or else the forward, sideways or turning command
    target_id: int | None


def motion_of(movement: Fields) -> Motion:
    state = movement.get("state", {})
    actions = state.get("actions")
    held = state.get("forward_command") or state.get("sidestep_command") or state.get("turn_command")
    return Motion(
        movement.get("movement_type", "raw_state"),
        state.get("stance") or movement.get("stance"),
        actions[-1]["command"] if actions else held,
        movement.get("target_id") or movement.get("sticky_target_id") or None,
    )


@dataclass(slots=True, eq=False, repr=False)
class WorldObject:
    """One object, for as long as it has its id. None stands for what the capture has not told."""

    id: int  # 0 for the player, until the capture shows who that is
    first_frame: int
    first_time: float
    name: str | None = None
    class_id: int | None = None
    item_type: tuple[str | int, ...] = ()
    behavior: tuple[str | int, ...] = ()
    physics_state: tuple[str | int, ...] = ()
    created_frame: int | None = None
    created_time: float | None = None
    deleted_frame: int | None = None
    deleted_time: float | None = None
    container_id: int | None = None
    first_container_id: int | None = None
    slot: int | None = None
    in_pack_slot: bool = False  # packs and foci have a row of slots of their own
    wielder_id: int | None = None
    equip_mask: int = 0
    parent_id: int | None = None  # what it is drawn attached to
    position: Position | None = None
    first_position: Position | None = None
    motion: Motion | None = None
    health_fraction: float | None = None
    # The physics counters by the names of their fields: instance_sequence, position_sequence...
    counters: dict[str, int] = field(default_factory=dict)
    properties: dict[str, Any] = field(default_factory=dict)
    profiles: dict[str, Any] = field(default_factory=dict)  # from appraisals: weapon, armor, spells...
    appraised_frame: int | None = None
    stamps: Stamps = field(default_factory=Stamps)
    shelved_at: int = 0  # where a `Shelf` last put its details

    def __repr__(self) -> str:
        return f"<WorldObject 0x{self.id:08X} {self.name!r}>"

    @property
    def introduced(self) -> bool:
        """Whether the capture has its CreateObject."""
        return self.created_frame is not None

    @property
    def deleted(self) -> bool:
        return self.deleted_frame is not None

    @property
    def instance(self) -> int | None:
        return self.counters.get("instance_sequence")

    @property
    def kind(self) -> str | None:
        """A rough class, to sort and filter by."""
        if self.class_id is None:
            return "player" if self.id in PLAYER_IDS else None
        for kind in _KINDS_BY_BEHAVIOR:
            if kind in self.behavior:
                return kind
        if "creature" in self.item_type:
            return "creature" if "attackable" in self.behavior else "npc"
        if "missile" in self.physics_state:
            return "projectile"
        return "fixture" if "stuck" in self.behavior else "item"
