"""One recorded session as requests and their answers, with a whole lifecycle around them.

`serve` and `replay` both work from this form, so they agree on what is lacking and on what follows what.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from acdissect.conformance import lifecycle as life
from acdissect.conformance.lifecycle import Lifecycle, carried_ids, step_of
from acdissect.live import supplied
from acdissect.live.supplied import supply
from acdissect.messages import Message
from acdissect.messages.answers import paired
from acdissect.messages.exchange import Exchange
from acdissect.schema.routes import OBJECT_QUEUE
from acdissect.world.names import ObjectNames

_LOGON_QUEUE = 4
_SOME_PLAYER = 0x50000001


def is_heartbeat(message: Message) -> bool:
    return bool(message.type and message.type.background)


@dataclass(eq=False, slots=True)
class Segment:
    """A request, and all that the server sent before the next one."""

    request: Message
    followed: list[Message] = field(default_factory=list)


@dataclass(eq=False)
class WorldEntry:
    """One stay in the world, and what was done at character selection before it."""

    player: int
    selection: list[Segment]
    ask: Segment
    enter: Segment
    play: list[Segment]
    log_off: Segment
    waits_for_inventory: bool  # false if the recorded client went on without its character's creation

    @property
    def arrival(self) -> Segment:
        return next(one for one in self.play if step_of(one.request) == life.LOGIN_COMPLETE)

    @property
    def segments(self) -> list[Segment]:
        return [*self.selection, self.ask, self.enter, *self.play, self.log_off]


def _sort_in_place(messages: list[Message], number: Callable[[Message], int | None]) -> None:
    """Sorts the numbered messages among their own places, unless a number repeats and so means nothing."""
    numbers = {place: found for place, one in enumerate(messages) if (found := number(one)) is not None}
    if len(set(numbers.values())) == len(numbers):
        ordered = [messages[place] for place in sorted(numbers, key=numbers.__getitem__)]
        for place, message in zip(numbers, ordered, strict=True):
            messages[place] = message


def _segments(messages: Iterable[Message], unasked: list[Message]) -> list[Segment]:
    """What comes before the first request is added to `unasked`."""
    segments: list[Segment] = []
    for message in messages:
        if message.direction == "c2s":
            segments.append(Segment(message))
        else:
            (segments[-1].followed if segments else unasked).append(message)
    return segments


def _first(messages: Iterable[Message], step: life.Step) -> Message | None:
    return next((message for message in messages if step_of(message) == step and message.is_readable), None)


def _place_of(messages: Sequence[Message], step: life.Step, start: int = 0) -> int:
    return next((at for at in range(start, len(messages)) if step_of(messages[at]) == step), len(messages))


def _starts_in_the_world(messages: Iterable[Message]) -> bool:
    lifecycle = Lifecycle()
    for message in messages:
        lifecycle.advance(message)
        if lifecycle.state in (*life.NO_CHARACTER, "loading"):
            return False
        # ACE sends a ping's answer, which is background, at character selection too.
        is_ordered = message.sub_opcode is not None and (
            message.direction == "c2s" or not is_heartbeat(message)
        )
        if is_ordered or message.queue == OBJECT_QUEUE:
            return True
    return False


@dataclass
class _Part:
    """The messages of an entry as they were recorded."""

    selection: list[Message] = field(default_factory=list)
    entering: dict[life.Step, Message] = field(default_factory=dict)
    inside: list[Message] = field(default_factory=list)
    leaving: list[Message] = field(default_factory=list)
    entered: bool = False


def _split(messages: list[Message]) -> list[_Part]:
    """The last part holds what followed the last entry, and has not `entered`."""
    parts = [_Part(entered=_starts_in_the_world(messages))]
    lifecycle = Lifecycle("in_world" if parts[0].entered else "character_selection")
    for message in messages:
        part, step, before = parts[-1], step_of(message), lifecycle.phase
        lifecycle.advance(message)
        if step == life.CHARACTER_ERROR and before == "entering":
            part.inside, part.entered = [], False  # a refused attempt is not played
            continue
        if part.entered and lifecycle.state in life.NO_CHARACTER:
            parts.append(_Part())
            part = part if step == life.LOGGED_OFF else parts[-1]  # the capture may have missed the log-off
        part.entered |= lifecycle.state in ("loading", *life.PLAYING)
        if step in (life.ENTER_REQUEST, life.SERVER_READY, life.ENTER_WORLD):
            if lifecycle.phase == "entering":
                part.entering[step] = message
        elif step in (life.LOG_OFF, life.LOGGED_OFF) or part.leaving:
            if part.entered and (message.direction == "s2c" or not part.leaving):
                part.leaving.append(message)
        else:
            (part.inside if part.entered else part.selection).append(message)
    return [*parts, _Part()] if parts[-1].entered else parts


def _player_of(part: _Part) -> int:
    for message in (
        _first(part.inside, life.CREATE_PLAYER),
        _first(part.entering.values(), life.ENTER_WORLD),
    ):
        if message:
            return int(message.fields["object_id"])
    ids = (message.envelope.get("event_object_id") for message in part.inside)
    return next(filter(None, ids), _SOME_PLAYER)


def _after_loading(inside: list[Message], player: int) -> tuple[int, bool]:
    """Where the player and what it carries have all been sent, and whether the player was created."""
    end = announced = _place_of(inside, life.CREATE_PLAYER) + 1
    loading = inside[: _place_of(inside, life.LOGIN_COMPLETE, announced)]
    description = _first(loading, life.DESCRIPTION)
    awaited = {player} | set(carried_ids(description) if description else ())
    for at, message in enumerate(loading, 1):
        created = message.fields.get("object_id") if step_of(message) == life.CREATE_OBJECT else None
        if message is description or created in awaited:
            awaited -= {created}
            end = max(end, at)
    return end, player not in awaited


class Recording:
    """`opening` is what the server says unasked, and `last_selection` what follows the last entry."""

    def __init__(self, messages: Iterable[Message], damage: Iterable[str] = ()) -> None:
        self.messages = list(messages)  # as captured
        self.damage = list(damage)  # of its capture
        ordered = self.messages.copy()
        _sort_in_place(ordered, lambda message: message.sequence if message.direction == "c2s" else None)
        *parts, last = _split(ordered)
        self._character_set = _first(ordered, life.CHARACTER_SET) or self._made_up_character_set(parts)

        first = parts[0] if parts else last
        self.dats = {step_of(one): one for one in first.selection if one.label.startswith("DDD_")}
        first.selection = [one for one in first.selection if step_of(one) not in self.dats]
        self.opening = [self.dats.get(life.INTERROGATION) or supplied.interrogation()]
        unasked, self.entries = self.opening, list[WorldEntry]()
        for part in parts:
            self.entries.append(self._entry(part, self._selection(part, unasked)))
            unasked = self.entries[-1].log_off.followed
        self.last_selection = self._selection(last, unasked)

    @cached_property
    def exchange_of(self) -> dict[Message, Exchange]:
        """Without any answer that is played before its action, as a resent event may be."""
        found: dict[Message, Exchange] = {}
        exchanges = {message: exchange for message, exchange in paired(self.messages) if exchange}
        for message in self.in_order():
            exchange = exchanges.get(message)
            if exchange and (exchange.action is message or exchange.action in found):
                found[message] = exchange
        return found

    @property
    def played(self) -> list[Message]:
        """As captured, without refused attempts to enter and repeated log-offs."""
        kept = {*self.in_order(), *self.dats.values()}
        return [one for one in self.messages if one in kept]

    def in_order(self) -> Iterator[Message]:
        """As it is played, with what was supplied."""
        yield from self.opening
        for segment in [one for entry in self.entries for one in entry.segments] + self.last_selection:
            yield from (segment.request, *segment.followed)

    def _made_up_character_set(self, parts: list[_Part]) -> Message:
        names = ObjectNames()
        for message in self.messages:
            names.apply(message)
        accounts = (one.fields.get("account") for one in self.messages if one.queue == _LOGON_QUEUE)
        players = [_player_of(part) for part in parts] or [_SOME_PLAYER]
        characters = {player: names.get(player) or "Player" for player in players}
        return supplied.character_set(next(filter(None, accounts), "account"), characters)

    def _selection(self, part: _Part, unasked: list[Message]) -> list[Segment]:
        segments = _segments(part.selection, unasked)
        if not _first(unasked, life.CHARACTER_SET):
            unasked.append(supply(life.CHARACTER_SET, **self._character_set.fields))
        if not _first(unasked, life.WORLD_INFO):
            unasked.append(supplied.world_info())
        return segments

    def _entry(self, part: _Part, selection: list[Segment]) -> WorldEntry:
        inside, player = part.inside, _player_of(part)
        times = [message.time for message in (*part.entering.values(), *inside, *part.leaving)]
        start, end = min(times, default=0.0), max((one.time for one in inside), default=0.0)
        _sort_in_place(inside, lambda message: message.envelope.get("event_sequence"))

        if _first(inside, life.CREATE_PLAYER):
            loaded, waits = _after_loading(inside, player)
            # ACE drops what comes before it has loaded the player, so those requests move behind that.
            inside[:loaded] = sorted(inside[:loaded], key=lambda message: message.direction == "c2s")
            if _place_of(inside, life.LOGIN_COMPLETE) >= _place_of(inside, life.TELEPORT):
                at = next((at for at, one in enumerate(inside) if one.direction == "c2s"), len(inside))
                inside.insert(at, supply(life.LOGIN_COMPLETE, start))
        else:
            waits = True
            inside[:0] = [
                supply(life.CREATE_PLAYER, start, object_id=player),
                supply(life.LOGIN_COMPLETE, start),
            ]

        def step(which: life.Step, time: float = start, **fields: object) -> Message:
            return _first([*part.entering.values(), *part.leaving], which) or supply(which, time, **fields)

        enter = Segment(
            step(life.ENTER_WORLD, object_id=player, account=self._character_set.fields["account"])
        )
        play = _segments(inside, enter.followed)
        farewell = [message for message in part.leaving if message.direction == "s2c"]
        if not _first(farewell, life.LOGGED_OFF):
            farewell.append(supply(life.LOGGED_OFF))
        ask = Segment(step(life.ENTER_REQUEST), [step(life.SERVER_READY)])
        log_off = Segment(step(life.LOG_OFF, end, object_id=player), farewell)
        return WorldEntry(player, selection, ask, enter, play, log_off, waits)
