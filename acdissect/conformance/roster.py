"""An account's characters, as the server has told them to the client."""

from typing import Literal, NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.transport.login import masked_account
from acdissect.world.names import plain_name

_MOST_CHARACTERS = 2048


class Character(NamedTuple):
    id: int
    name: str
    greyed_out: bool


def _character(identity: Fields) -> Character:
    return Character(identity["guid"], identity["name"], identity["seconds_greyed_out"] > 0)


class Roster(NamedTuple):
    """A value: `after` gives a new one, so any moment's can be kept."""

    account: str | None = None  # as the server spells it; None while no list could be read
    active: tuple[Character, ...] = ()  # by slot
    deleted: tuple[Character, ...] = ()
    frame: int = 0  # of the list
    made: Character | None = None  # the latest that was created or restored since the list

    def after(self, message: Message) -> "Roster":
        step = life.step_of(message)
        if step not in (life.CHARACTER_SET, life.CHARACTER_MADE):
            return self
        if not message.is_readable:
            return self._replace(account=None)
        fields = message.fields
        if step == life.CHARACTER_SET:
            active, deleted = (
                tuple(map(_character, fields[name][:_MOST_CHARACTERS])) for name in ("active", "deleted")
            )
            return Roster(fields["account"], active, deleted, message.frame)
        if "character" not in fields or len(self.active) >= _MOST_CHARACTERS:
            return self
        made = _character(fields["character"])
        # A restored character keeps its slot.
        slot = next((at for at, one in enumerate(self.active) if one.id == made.id), len(self.active))
        return self._replace(active=(*self.active[:slot], made, *self.active[slot + 1 :]), made=made)

    @property
    def available(self) -> list[Character]:
        return [one for one in self.active if one.id and not one.greyed_out]

    def named(self, name: str) -> Character | None:
        """In any case, and with or without the + of staff."""
        return next((one for one in self.active if plain_name(one.name) == plain_name(name)), None)

    def with_id(self, object_id: int) -> Character | None:
        return next((one for one in (*self.active, *self.deleted) if one.id == object_id), None)

    def no_such_character(self, wanted: str | None) -> str:
        """The error for a user who asked for this character, or for any."""
        names = ", ".join(one.name + " (greyed out)" * one.greyed_out for one in self.active) or "none"
        account = masked_account(self.account or "")
        which = f" named {wanted}" if wanted else ""
        return f"no available character{which}: the account {account} has {names}"

    def why_unavailable(self, object_id: int) -> Literal["greyed out", "deleted", "not listed"] | None:
        found = self.with_id(object_id)
        if found in self.active:
            return "greyed out" if found.greyed_out else None
        return "deleted" if found else "not listed"
