"""A replay at character selection. Ids and slots differ between accounts, so characters go by name."""

from collections.abc import Callable

from acdissect.conformance import lifecycle as life
from acdissect.conformance.lifecycle import step_of
from acdissect.conformance.roster import Character
from acdissect.errors import AcdissectError, Warn
from acdissect.live.client.game import GameClient, Waiting
from acdissect.live.replay.plan import PlannedRequest
from acdissect.live.replay.schedule import Settings
from acdissect.messages.exchange import Exchange
from acdissect.world.names import plain_name


class Unsendable(Exception):
    """A recorded action has to be skipped. The text says why."""


class Characters:
    def __init__(self, game: GameClient, settings: Settings, warn: Warn) -> None:
        self._game = game
        self._settings = settings
        self._warn = warn
        self._refusals: dict[str, str] = {}  # by name
        self._asked: set[str] = set()  # the names that a creation or restore was sent for
        self._created: dict[str, Character] = {}  # by the name that was asked for

    def create(self, step: PlannedRequest, send: Callable[[], Exchange]) -> Waiting:
        """ACE says OK only once its database has saved, which may take long."""
        game, name = self._game, step.request.fields.get("name", "")
        verdicts, creation = game.heard[life.CHARACTER_MADE], send()
        yield from game.require(lambda: creation.end, f"its verdict on the creation of {name}")
        assert creation.end
        if not creation.end.is_readable:
            raise AcdissectError(f"the server's verdict on the creation of {name} cannot be read")
        self._asked.add(plain_name(name))
        if creation.refused:
            why = self._refusals[plain_name(name)] = str(creation.end.fields.get("result"))
            if why == "name_in_use":  # which ACE sends twice; the second is not about the next creation
                yield from game.comes(lambda: game.heard[life.CHARACTER_MADE] > verdicts + 1)
        elif game.roster.made:
            self._created[plain_name(name)] = game.roster.made

    def live_fields(self, step: PlannedRequest) -> dict[str, int]:
        """What a deletion or a restore must say to mean the live character of the same name."""
        fields, roster = step.request.fields, self._game.roster
        deletes = step_of(step.request) == life.DELETE
        if deletes:
            meant = dict(enumerate(step.roster.active)).get(fields.get("slot", -1))
        else:
            meant = step.roster.with_id(fields.get("object_id", 0))
        if meant is None:
            raise Unsendable("the recording does not show which character it means")
        found = roster.named(meant.name)
        if found is None or (deletes and found not in roster.active):
            raise Unsendable(f"the account has no character named {meant.name}")
        if deletes:
            return {"slot": roster.active.index(found)}
        if found in roster.available:
            raise Unsendable(f"{found.name} does not await deletion")
        self._asked.add(plain_name(found.name))
        return {"object_id": found.id}

    def choose(self, made: Character | None) -> int:
        """`made` is the character that the recording has created or restored, and now enters with."""
        roster, wanted, key = (
            self._game.roster,
            self._settings.character,
            plain_name(made.name if made else ""),
        )
        refusal = None if wanted else self._refusals.get(key)
        choice = roster.named(wanted) if wanted else self._created.get(key) or roster.named(key)
        if made and refusal:
            cause = f"the server refused to create {made.name} ({refusal.replace('_', ' ')})"
            if choice not in roster.available:
                raise AcdissectError(f"{cause}; `character=NAME` plays the recording with another")
            self._warn(f"{cause}, so the account's own {made.name} is played, as it is by now")
        if choice not in roster.available and not wanted:
            if made and key in self._asked:
                raise AcdissectError(
                    f"the server has not made {made.name} available; "
                    "`character=NAME` plays the recording with another"
                )
            choice = next(iter(roster.available), None)
        if choice in roster.available:
            return choice.id
        held = made and not self._settings.allow_create and not roster.named(key)
        raise AcdissectError(
            roster.no_such_character(wanted)
            + ("; `allow_create=True` lets the recording make one" if held else "")
        )
