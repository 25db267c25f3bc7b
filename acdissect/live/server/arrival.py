"""What a game client needs to leave portal space: the player's description, and its body in some place."""

from typing import NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.conformance.landblocks import own_position, start_of
from acdissect.conformance.lifecycle import step_of
from acdissect.live.recorded.recording import WorldEntry
from acdissect.live.supplied import supply
from acdissect.messages import Message
from acdissect.messages.catalogue import ENVELOPES
from acdissect.schema.model import Fields

# The human of the game's DAT files.
_BODY = {
    "setup_id": 0x02000001,
    "motion_table_id": 0x09000001,
    "sound_table_id": 0x20000001,
    "effect_table_id": 0x34000004,
}
_STUCK = ", so a game client cannot leave portal space"
_ICON = 0x06001036
_COUNTERS = "position movement state vector teleport server_control force_position appearance instance"
_ATTRIBUTES = ("strength", "endurance", "quickness", "coordination", "focus", "self_attribute")
_VITALS = ("health", "stamina", "mana")


class Arrival(NamedTuple):
    messages: list[Message]  # the answer to EnterWorld
    warning: str | None = None


def arrival_for(entry: WorldEntry, name: str) -> Arrival:
    recorded = entry.enter.followed
    everything = [one for segment in entry.segments for one in (segment.request, *segment.followed)]
    if any(step_of(one) == life.CREATE_PLAYER and one.frame for one in everything):
        if start_of(everything) and any(step_of(one) == life.DESCRIPTION for one in everything):
            return Arrival(recorded)
        return Arrival(recorded, f"the recorded server never describes the player{_STUCK}")
    placed = [one for one in everything if own_position(one, entry.player)]
    if not placed:
        return Arrival(recorded, f"the recording never says where the player is{_STUCK}")
    # The client's own movement has the counters that it must go on from.
    first = next((one for one in placed if one.direction == "c2s"), placed[0])
    announced = [step_of(one) for one in recorded].index(life.CREATE_PLAYER) + 1
    messages = [_description(entry.player, name), *recorded[:announced], _body(entry.player, name, first)]
    return Arrival(
        messages + recorded[announced:],
        "the recording starts in the world: the player is a stand-in with no skills or belongings, and what "
        "was already around it is missing",
    )


def _description(player: int, name: str) -> Message:
    level = {"ranks": 0, "starting_value": 100, "experience_spent": 0}
    description = supply(
        life.DESCRIPTION,
        property_flags=["string_properties"],
        weenie_type="creature",
        string_properties={"num_buckets": 32, "entries": [{"key": "name", "value": name}]},
        section_flags=["attributes"],
        has_health=True,
        attributes={
            "flags": [*_ATTRIBUTES, *_VITALS],
            **dict.fromkeys(_ATTRIBUTES, level),
            **dict.fromkeys(_VITALS, level | {"starting_value": 0, "current": 50}),
        },
        settings={"flags": [], "options": ["toggle_run"], "spell_bars": [{"spell_ids": []}]},
        contents=[],
        equipment=[],
    )
    return description.with_data(ENVELOPES["s2c"].with_values(description.data, event_object_id=player))


def _body(player: int, name: str, placed: Message) -> Message:
    place = own_position(placed, player)
    assert place
    physics: Fields = {
        "flags": ["setup", "motion_table", "sound_table", "effect_table", "position"],
        "state": ["ignore_collisions", "gravity", "edge_slide"],
        "position": {
            "cell_id": place.cell_id,
            "origin": dict(zip("xyz", place[1:4], strict=True)),
            "rotation": dict(zip("wxyz", place[4:], strict=True)),
        },
        **_BODY,
        **{(key := f"{kind}_sequence"): placed.fields.get(key, 0) for kind in _COUNTERS.split()},
    }
    return supply(
        life.CREATE_OBJECT,
        object_id=player,
        appearance={"version": 0x11, "subpalettes": [], "texture_changes": [], "part_changes": []},
        physics=physics,
        weenie={
            "flags": [],
            "name": name,
            "class_id": 1,
            "icon_id": _ICON,
            "item_type": ["creature"],
            "behavior": ["stuck", "player", "attackable"],
        },
    )
