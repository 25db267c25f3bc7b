"""What the recorded client had seen by the time of each request, and so what a replay waits for."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.conformance.diff.chance.facts import ATTACKS, CASTS, ENCHANTMENT, subject_of
from acdissect.conformance.landblocks import own_position, start_of
from acdissect.conformance.lifecycle import step_of
from acdissect.conformance.roster import Character, Roster
from acdissect.live.recorded.recording import Recording, Segment, WorldEntry, is_heartbeat
from acdissect.live.replay.questions import Question, Questions
from acdissect.live.replay.schedule import Chooser, Permission, Schedule, Settings
from acdissect.messages import Message
from acdissect.messages.background import is_background
from acdissect.messages.exchange import MOTION, Exchange
from acdissect.messages.replies import PLAYER_IDS, objects_named
from acdissect.world.names import NO_OBJECT
from acdissect.world.position import Position
from acdissect.world.world_object import motion_of

DEATH: life.Step = ("s2c", "Combat_HandleVictimNotificationEventSelf")
OWN_DESCRIPTION, SPELLS_END = "Login_PlayerDescription", "Magic_RemoveEnchantment"

_RUN_UP = 2.0  # seconds before a teleport, in which the client may already have touched the portal
_LATE = 0.5
_TURNS = tuple(("s2c", f"Game_{name}") for name in ("StartGame", "OpponentTurn", "GameOver"))  # of chess
_SOUND = "Effects_SoundEvent"


class Awaited(NamedTuple):
    """What an earlier action had been answered with."""

    counts: Counter[life.Step]
    end: tuple[life.Step, int] | None  # if it had come: its type, and how many of that type since the action
    delay: float  # from the action to the last of those answers
    has_slain: bool = False  # the object that it names


class Company(NamedTuple):
    """What other players did in the pause before a request."""

    deeds: int
    delay: float  # from the request before to the last of them
    last_stroke: float | None  # and to the last that was part of a fight


def is_anothers_deed(message: Message, player: int) -> bool:
    if message.label == "Communication_ChannelBroadcast":  # the player's own comes back with no name
        return bool(message.fields.get("sender_name"))
    who = subject_of(message) if message.is_readable else 0
    return who != player and who in PLAYER_IDS and not is_background(message)


def is_stroke(deed: Message) -> bool:
    if deed.label != MOTION or deed.fields["is_autonomous"]:
        return False
    motion = motion_of(deed.fields["movement"])
    return motion.stance != "non_combat" and motion.command not in (None, "ready")


@dataclass(eq=False, slots=True)
class PlannedRequest:
    segment: Segment
    recorded: Exchange
    roster: Roster  # as it stood
    pause: float = 0.0  # recorded seconds since the request before
    chosen: bool = True  # recorded, and within the frames; the lifecycle's steps are sent even if not
    needs: Permission | None = None  # which it lacks
    was_refused: bool = False  # a creation, which on another server might leave a stray character
    objects: list[int] = field(default_factory=list)  # those it names that the recorded client had heard of
    question: Question | None = None  # which it answers
    after: dict["PlannedRequest", Awaited] = field(default_factory=dict)
    during: tuple["PlannedRequest", ...] = ()  # actions whose end was still to come
    company: Company | None = None
    position: Position | None = None
    echoes: int = 0  # how often the server had told the player its position
    was_echoed: bool = False
    outlasted: dict[int, float] = field(default_factory=dict)  # own spells that had just run out, in seconds
    deaths: int = 0  # how often the player had been killed, if once more than by the step before
    turns: dict[life.Step, int] = field(default_factory=dict)  # likewise, the news of a game of chess
    near_portal: bool = False  # a teleport is about to come, and a later step completes it
    objects_came_late: bool = False  # after the teleport that it completes, as ACE sends them
    in_portal: bool = False  # it has come, and this step or a later one completes it

    @property
    def request(self) -> Message:
        return self.segment.request

    @property
    def is_held_back(self) -> bool:
        return bool(self.needs) or self.was_refused

    @property
    def treads_on_a_plate(self) -> bool:
        sounds = (one.fields.get("sound") for one in self.segment.followed if one.label == _SOUND)
        return self.position is not None and "trigger_activated" in sounds


@dataclass
class PlannedEntry:
    entry: WorldEntry
    selection: list[PlannedRequest]
    ask: PlannedRequest
    enter: PlannedRequest
    play: list[PlannedRequest]
    log_off: PlannedRequest
    made: Character | None  # the one that enters, if the recording has created or restored it

    @property
    def steps(self) -> list[PlannedRequest]:
        return [*self.selection, self.ask, self.enter, *self.play, self.log_off]

    @property
    def arrival(self) -> Position | None:
        return start_of(self.entry.enter.followed)

    @property
    def start(self) -> Position | None:
        """Where the character must stand for the first chosen action. None if that is to teleport away."""
        place = self.arrival
        first = next((step for step in self.play if step.position or step.objects or step.in_portal), None)
        if first is None or first.in_portal:
            return None
        for segment in self.entry.play[: self.entry.play.index(first.segment)]:
            place = own_position(segment.request, self.entry.player) or place
        return place or first.position


def _is_telling(answer: Message) -> bool:
    """Objects, sounds and vitals come and go by themselves. These follow from an action."""
    is_event = answer.sub_opcode is not None and not is_heartbeat(answer)
    return is_event or answer.label.startswith("Communication_") or step_of(answer) in life.ANSWERS


class _Reader:
    """Walks the recording as its client lived it."""

    def __init__(self, recording: Recording, chooser: Chooser) -> None:
        self._exchange_of = recording.exchange_of
        self._chooser = chooser
        self._heard_of: set[int] = set()
        self._questions = Questions()
        self._sent: dict[Message, PlannedRequest] = {}
        self._last: PlannedRequest | None = None
        self._counts: dict[Hashable, Counter[life.Step]] = defaultdict(Counter)
        self._fresh: dict[PlannedRequest, Awaited] = {}
        self._heard: Counter[life.Step] = Counter()
        self._unended: dict[PlannedRequest, int] = {}  # with how often the type of its end had come before
        self._ends: dict[PlannedRequest, tuple[life.Step, int]] = {}
        self._player = self._echoes = self._deaths = 0
        self._turns: dict[life.Step, int] = dict.fromkeys(_TURNS, 0)
        self._dead: set[int] = set()
        self._company: Company | None = None
        self._cast_at: dict[int, float | None] = {}  # by spell; None for another's
        self._entered_at: float | None = None
        self._outlasted: dict[int, float] = {}

    def hear(self, messages: list[Message], *, expected: bool) -> None:
        for message in messages:
            if not message.frame:
                continue
            self._heard_of |= objects_named(message)
            if message.label == MOTION and message.is_readable:
                is_dead = motion_of(message.fields["movement"]).command == "dead"
                self._dead.update([message.fields["object_id"]] * is_dead)
            exchange = self._exchange_of.get(message)
            action = self._sent.get(exchange.action) if exchange else None
            if message.label == OWN_DESCRIPTION:
                self._cast_at, self._entered_at = {}, message.time
            elif message.label in (ENCHANTMENT, SPELLS_END) and message.is_readable:
                self._time_spell(message, action)
            if expected:
                self._questions.hear(message)
                self._heard[step_of(message)] += 1
            if expected and self._last:
                if own_position(message, self._player):
                    self._echoes, self._last.was_echoed = self._echoes + 1, True
                if is_anothers_deed(message, self._player):
                    deeds, _, stroke = self._company or (0, 0, None)
                    delay = message.time - self._last.request.time
                    self._company = Company(deeds + 1, delay, delay if is_stroke(message) else stroke)
                if not exchange and ("context" in message.fields or message.label.startswith("Trade_")):
                    action = self._last  # a question, its running out, or a partner's move in a trade
            if action and not action.recorded.rules.routine:
                self._await(action, message)

    def _time_spell(self, news: Message, action: PlannedRequest | None) -> None:
        """One that ends with no word of its beginning was there as the player entered."""
        if news.label == SPELLS_END:
            if (began := self._cast_at.get(news.fields["spell_id"], self._entered_at)) is not None:
                self._outlasted[news.fields["spell_id"]] = news.time - began
            return
        spell, label = news.fields["enchantment"], action.request.label if action else None
        is_own = label and label not in ATTACKS and (label not in CASTS or spell["caster_id"] == self._player)
        is_timed = spell["category"] != "cooldown" and spell["duration"] > 0
        self._outlasted.pop(spell["spell_id"], None)  # or the next step would wait for the new one's end
        self._cast_at[spell["spell_id"]] = news.time if is_own and is_timed else None

    def _await(self, action: PlannedRequest, answer: Message) -> None:
        if answer is action.recorded.end:
            self._ends[action] = step_of(answer), self._heard[step_of(answer)] - self._unended.pop(action, 0)
        elif _is_telling(answer):
            self._counts[action][step_of(answer)] += 1
        else:
            return
        delay = answer.time - action.request.time
        self._fresh[action] = Awaited(self._counts[action].copy(), self._ends.get(action), delay)

    def step(self, segment: Segment) -> PlannedRequest | None:
        request, choice = segment.request, self._chooser.choose(segment)
        recorded = self._exchange_of.get(request) or Exchange(request)
        step = PlannedRequest(segment, recorded, choice.roster, choice.pause, choice.chosen)
        step.needs, step.was_refused = choice.needs, choice.was_refused
        is_sent = choice.is_listed and not step.is_held_back
        if is_sent:
            step.objects = sorted((objects_named(request) & self._heard_of).difference(NO_OBJECT))
            step.question = self._questions.answered_by(request)
            step.position, step.echoes = own_position(request, self._player), self._echoes
            deaths = self._heard[DEATH]
            step.deaths, self._deaths = deaths * (deaths > self._deaths), deaths
            step.turns = {one: self._heard[one] for one in _TURNS if self._heard[one] > self._turns[one]}
            self._turns |= step.turns
            step.after = {
                action: awaited._replace(has_slain=not self._dead.isdisjoint(action.objects))
                for action, awaited in self._fresh.items()
            }
            step.during, self._fresh = tuple(self._unended), {}
            step.company, self._company = self._company, None
            step.outlasted, self._outlasted = self._outlasted, {}
            self._sent[request] = self._last = step
            if recorded.end and recorded.end in self._exchange_of and not recorded.rules.routine:
                self._unended[step] = self._heard[step_of(recorded.end)]
        self.hear(segment.followed, expected=is_sent and (step.chosen or not request.frame))
        return step if choice.is_listed else None

    def steps(self, segments: list[Segment]) -> list[PlannedRequest]:
        return list(filter(None, map(self.step, segments)))

    def entry(self, entry: WorldEntry) -> PlannedEntry:
        self._player = entry.player
        selection = self.steps(entry.selection)
        ask, enter = self.steps([entry.ask, entry.enter])
        play = self.steps(entry.play)
        _mark_portals(play)
        (log_off,) = self.steps([entry.log_off])
        self._unended.clear()
        return PlannedEntry(entry, selection, ask, enter, play, log_off, self._chooser.made.get(entry.player))


def _mark_portals(play: list[PlannedRequest]) -> None:
    teleport, before = None, 0  # the one that is not completed yet, and the step that it followed
    for at, step in enumerate(play):
        if teleport and step_of(step.request) == life.LOGIN_COMPLETE:
            step.objects_came_late = any(
                step_of(one) == life.CREATE_OBJECT and one.time > teleport.time + _LATE
                for passed in play[before:at]
                for one in passed.segment.followed
            )
            for passed in play[before + 1 : at + 1]:
                passed.in_portal = True
            while (
                before and play[before].request.time >= teleport.time - _RUN_UP and not play[before].in_portal
            ):
                play[before].near_portal, before = True, before - 1
            teleport = None
        if teleport is None:
            teleport = next((one for one in step.segment.followed if step_of(one) == life.TELEPORT), None)
            before = at


class Plan(Schedule):
    def __init__(self, recording: Recording, settings: Settings) -> None:
        super().__init__(recording, settings)
        reader = _Reader(recording, Chooser(recording, settings))
        reader.hear(recording.opening, expected=True)
        self.entries = list(map(reader.entry, self.stays))
        self.last_selection = reader.steps(self.closing)

    def steps(self) -> Iterator[PlannedRequest]:
        for planned in self.entries:
            yield from planned.steps
        yield from self.last_selection
