"""The player's fellowship."""

from typing import NamedTuple

from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.objects import Objects
from acdissect.world.part import Part, handles


class Fellow(NamedTuple):
    id: int
    name: str
    level: int
    health: int
    max_health: int
    stamina: int
    max_stamina: int
    mana: int
    max_mana: int


class Fellowship(Part):
    """It has no members while the player is in none."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._take({})

    def _take(self, fields: Fields) -> None:
        self.name: str | None = fields.get("name")
        self.leader_id: int | None = fields.get("leader_id")
        self.settings: dict[str, bool] = {
            name: bool(fields[name])
            for name in ("share_xp", "even_xp_split", "is_open", "is_locked")
            if name in fields
        }
        self.members: dict[int, Fellow] = {}

    def _add(self, fellow_id: int, fields: Fields) -> None:
        self.members[fellow_id] = Fellow(fellow_id, *(fields[name] for name in Fellow._fields[1:]))

    @handles("Fellowship_FullUpdate")
    def _replace(self, message: Message, fields: Fields) -> None:
        self._take(fields)
        for entry in fields["members"]["entries"]:
            self._add(entry["key"], entry["value"])

    @handles("Fellowship_UpdateFellow")
    def _update(self, message: Message, fields: Fields) -> None:
        self._add(fields["object_id"], fields["fellow"])

    @handles("Fellowship_Quit", "Fellowship_Dismiss", "Fellowship_Disband")
    def _leave(self, message: Message, fields: Fields) -> None:
        leaver = fields.get("object_id")
        if leaver is None or leaver == self._objects.player_id:
            self._take({})
        else:
            self.members.pop(leaver, None)
