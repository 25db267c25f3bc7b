"""A client that logs in, enters the world, acts and logs off. What it does is up to a script.

A script is a generator that yields the time by which it wants to go on. It is resumed on every turn:

    def script():
        yield from game.log_in()
        yield from game.enter(game.roster.available[0].id)
        appraisal = game.send(encode("Item_Appraise", {"object_id": game.player_id}))
        yield from game.until(lambda: appraisal.end, 2)
        yield from game.log_off()

    game.start(script())
    loop.run(game, sockets)
"""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence

from acdissect.conformance import lifecycle as life
from acdissect.conformance.lifecycle import Lifecycle, step_of
from acdissect.conformance.roster import Roster
from acdissect.errors import AcdissectError
from acdissect.live import supplied
from acdissect.live.client.refusals import refusal
from acdissect.live.client.transport import Client
from acdissect.live.link import NEVER
from acdissect.live.supplied import supply
from acdissect.messages import Message, decode
from acdissect.messages.answers import Pairer
from acdissect.messages.catalogue import ENVELOPES
from acdissect.messages.exchange import Exchange
from acdissect.transport.datagram import Datagram

# How long an answer is waited for when the client can go on without it.
PATIENCE = 2.0
LONGEST_LOG_OFF = 26.0  # ACE takes 6 s, and 20 s more after a fight with a player
_ACTION_QUEUE = 3

Waiting = Generator[float, None, None]
Whether = Generator[float, None, bool]


class GameClient:
    """It answers the DAT interrogation and completes teleports by itself. `note` sees every message."""

    def __init__(self, client: Client, dat_answers: Sequence[Message] = ()) -> None:
        self.client = client
        self.failure: str | None = None
        self.finished = False
        self.now = 0.0
        self.life = Lifecycle("login")
        self.roster = Roster()
        self.player_id = 0
        self.heard: Counter[life.Step] = Counter()
        self.next_action = 1
        self.patience = min(PATIENCE, client.timeout)
        self._dat_response, self._dats_done = dat_answers or supplied.dat_answers()
        self._checking_dats = self._leaving = False
        self._lists = 0  # heard before entering
        self._carried: list[int] | None = None
        self._created: set[int] = set()
        self._pairer = Pairer()
        self._wake_at = NEVER
        self._script: Iterator[float] = iter(())

    def start(self, script: Iterator[float]) -> None:
        self._script, self._wake_at, self.finished = script, -NEVER, False

    def turn(self, now: float, arrived: Sequence[Datagram]) -> list[Datagram]:
        self.now = now
        try:
            for message in self.client.receive(now, arrived):
                self._hear(message)
            if self.client.failure:
                raise AcdissectError(self.client.failure)
            self._wake_at = next(self._script)
        except StopIteration:
            self.finished = True
        except AcdissectError as error:
            self.failure, self.finished = str(error), True
        return [] if self.finished else self.client.flush(now)

    def wake_at(self) -> float:
        return min(self._wake_at, self.client.wake_at())

    def close(self, now: float) -> list[Datagram]:
        return self.client.close(now)

    def note(self, message: Message) -> None:
        """For a subclass: each message of either direction, in order."""

    def teleported(self) -> None:
        self.send(supply(life.LOGIN_COMPLETE).data)

    def thrown_out(self) -> None:
        raise AcdissectError("the server logged the character off")

    def send(self, data: bytes, queue: int | None = None) -> Exchange:
        """A game action gets the next number. Unless it only steers, the exchange gains its answers."""
        message = decode(data, "c2s")
        if message.sub_opcode is not None:
            data = ENVELOPES["c2s"].with_values(data, action_sequence=self.next_action & 0xFFFFFFFF)
            message, self.next_action = decode(data, "c2s"), self.next_action + 1
        if queue is None:
            queue = message.type.queue if message.type else _ACTION_QUEUE
        message.queue, message.time, message.sequence = queue, self.now, self.client.send(data, queue)
        if step_of(message) == life.ENTER_WORLD:
            self._carried, self._created, self._lists = None, set(), self.heard[life.CHARACTER_SET]
        if step_of(message) in (life.ENTER_WORLD, life.LOG_OFF):
            self._leaving = step_of(message) == life.LOG_OFF
        self.note(message)
        self.life.advance(message)
        exchange = Exchange(message)
        return exchange if exchange.rules.routine else self._pairer.add(message) or exchange

    def _hear(self, message: Message) -> None:
        self.note(message)
        if why := refusal(message, connected=self.client.connected, checking_dats=self._checking_dats):
            raise AcdissectError(why)
        step, state = step_of(message), self.life.state
        self.heard[step] += 1
        self.life.advance(message)
        self.roster = self.roster.after(message)
        self._pairer.add(message)
        if step == life.INTERROGATION:
            self._checking_dats = True
            self.send(self._dat_response.data, self._dat_response.queue)
        elif step == life.DATS_ACCEPTED and self._checking_dats:
            self._checking_dats = False
            self.send(self._dats_done.data, self._dats_done.queue)
        elif step == life.CREATE_PLAYER:
            self.player_id = message.fields.get("object_id", self.player_id)
        elif step == life.DESCRIPTION and message.is_readable:
            self._carried = life.carried_ids(message)
        elif step == life.CREATE_OBJECT and state != "in_world":
            self._created.add(message.fields.get("object_id", 0))
        elif step == life.TELEPORT and state == "in_world":
            self.teleported()
        elif step == life.LOGGED_OFF and not self._leaving:
            self.thrown_out()

    def until(self, condition: Callable[[], object], seconds: float) -> Whether:
        """Gives up only while nothing is being recovered."""
        deadline = self.now + seconds
        while not condition():
            if self.now >= deadline and self.client.settled:
                return False
            yield deadline if self.now < deadline else NEVER
        return True

    def comes(self, condition: Callable[[], object], seconds: float | None = None) -> Whether:
        """Asks the server once more before giving up, so that loss never passes for a missing answer."""
        if (yield from self.until(condition, self.patience if seconds is None else seconds)):
            return True
        self.client.sound()
        return (yield from self.until(condition, 0))

    def require(self, condition: Callable[[], object], what: str) -> Waiting:
        if not (yield from self.until(condition, self.client.timeout)):
            raise AcdissectError(
                f"no answer: the server did not send {what} within {self.client.timeout:g} s"
            )

    def log_in(self) -> Waiting:
        yield from self.until(lambda: self.client.connected, NEVER)
        yield from self.require(lambda: self.roster.account is not None, "a character list that can be read")
        yield from self.comes(lambda: self.heard[life.INTERROGATION])
        yield from self.require(lambda: not self._checking_dats, "its verdict on the DAT files")

    def enter(self, character: int) -> Waiting:
        self.send(supply(life.ENTER_REQUEST).data)
        yield from self.cleared()
        self.send(supply(life.ENTER_WORLD, object_id=character, account=self.roster.account).data)
        yield from self.loaded()
        self.teleported()

    def log_off(self) -> Whether:
        self.send(supply(life.LOG_OFF, object_id=self.player_id).data)
        return (yield from self.logged_off())

    def cleared(self) -> Waiting:
        yield from self.require(lambda: self.life.state == "cleared_to_enter", "leave to enter the world")

    def loaded(self, *, with_inventory: bool = True) -> Waiting:
        yield from self.require(lambda: self.life.state == "portal_space", "the player's creation")
        if with_inventory:
            yield from self.comes(
                lambda: self._carried is not None and self._created >= {self.player_id, *self._carried}
            )

    def logged_off(self) -> Whether:
        heard, seconds = self.heard, LONGEST_LOG_OFF + self.client.timeout
        if not (yield from self.comes(lambda: heard[life.LOGGED_OFF] >= heard[life.CREATE_PLAYER], seconds)):
            return False
        yield from self.comes(lambda: heard[life.CHARACTER_SET] > self._lists)
        return True
