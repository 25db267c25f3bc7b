"""One run's messages in their normal form, and in the order in which they were sent."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import pairwise
from operator import attrgetter
from statistics import multimode
from typing import Any

from acdissect.conformance.diff.measures import Measure
from acdissect.conformance.diff.normal import Form, OwnNames
from acdissect.conformance.lifecycle import CHARACTER_SET, SERVER_READY, WORLD_INFO, step_of
from acdissect.conformance.matching import SeenObjects
from acdissect.conformance.roster import Roster
from acdissect.messages.background import is_background
from acdissect.messages.catalogue import has_field
from acdissect.messages.message import Message
from acdissect.messages.secrets import masked
from acdissect.world.world_object import Motion, motion_of

MOTION = "Movement_SetObjectMovement"

_NO_MOTION = Motion("", None, None, None)
_MOSTLY = 0.9
_SUCCESSIONS_A_SWAP = 4


class Item:
    """A message that is being compared."""

    __slots__ = (
        "about",
        "arrived",
        "dice",
        "ids",
        "key",
        "label",
        "measures",
        "message",
        "motion",
        "numbered",
        "partner",
        "rolls",
        "sent",
        "shape",
        "words",
    )

    def __init__(self, message: Message, arrived: int) -> None:
        self.message = message
        self.label = message.label
        # Three places in the run: as captured, by fragment sequence, and by event sequence too.
        self.arrived = self.numbered = self.sent = arrived
        self.words: Hashable = None
        self.shape = 0  # a number for the label and the words
        self.key = 0  # a number for the shape and the ids
        self.ids: tuple[int, ...] = ()  # the candidate's become the reference's once objects are matched
        self.measures: tuple[Measure, ...] = ()
        self.motion = _NO_MOTION  # asked for often, and a long run would have to decode it each time
        self.about = 0  # the object that a server's message is about or from, if the run knows it
        self.rolls = 0  # a hash of the values that are set apart
        self.dice = ""  # why it is set aside, if dice decide whether it is there
        self.partner: Item | None = None


def _successions(items: list[Item], order: str) -> Counter[Hashable]:
    ordered = sorted(items, key=attrgetter("message.queue", order))
    return Counter(pairwise((item.shape, item.measures) for item in ordered))


class Run:
    def __init__(
        self, messages: Iterable[Message], shapes: dict[Hashable, tuple[int, Hashable]], strict: bool
    ) -> None:
        """`shapes` is shared by the two runs."""
        self.messages = [masked(message) for message in messages if strict or not message.duplicate]
        self.seen = SeenObjects()
        self.items: list[Item] = []  # as captured
        for index, message in enumerate(self.messages):
            self.seen.feed(message)
            if strict or not is_background(message):
                self.items.append(Item(message, index))
        self.names = OwnNames() if strict else self._own_names()
        one_of_each: dict[Any, Any] = {}
        for item in self.items:
            if strict:
                words: Hashable = item.message.data
            else:
                form = Form(self.names, item.message.direction == "c2s")
                form.add_message(item.message)
                words, ids, item.measures = tuple(form.words), tuple(form.ids), tuple(form.measures)
                item.ids = one_of_each.setdefault(ids, ids)
                item.rolls = hash(repr(form.apart)) if form.apart else 0
            item.shape, item.words = shapes.setdefault((item.label, words), (len(shapes), words))
            if item.label == MOTION and item.message.is_readable:
                motion = motion_of(item.message.fields["movement"])
                item.motion = one_of_each.setdefault(motion, motion)

    def background(self) -> Iterator[Item]:
        """The other messages. They are a third of a run, and few of them are kept."""
        start = 0
        for end in (*(item.arrived for item in self.items), len(self.messages)):
            yield from (Item(self.messages[index], index) for index in range(start, end))
            start = end + 1

    def sent(self, direction: str) -> list[Item]:
        items = [item for item in self.items if item.message.direction == direction]
        return sorted(items, key=lambda item: item.sent)

    def words_of(self, item: Item, form_type: type[Form]) -> Hashable:
        form = form_type(self.names, item.message.direction == "c2s")
        form.add_message(item.message)
        return tuple(form.words)

    def _own_names(self) -> OwnNames:
        listed: list[str] = []
        typed: list[str] = []
        world, roster = "", Roster()
        characters = set(self.seen.own_names())
        for item in self.items:
            message = item.message
            step, roster = step_of(message), roster.after(message)
            has_account = has_field(message.type, "account") and "account" in message.fields
            if has_account and (step == CHARACTER_SET or step[0] == "c2s"):
                (listed if step == CHARACTER_SET else typed).append(message.fields["account"])
            if roster.made:
                characters.add(roster.made.name)
            if step == WORLD_INFO:
                world = message.fields.get("name", "")
        # With no list to go by, the client's usual spelling is taken for the server's.
        return OwnNames(listed or multimode(typed)[:1], characters, world, self.seen.sightings)

    def order_by_fragments(self) -> None:
        for items, number in self._numbered_streams():
            places = [item.arrived for item in items]
            for item, place in zip(sorted(items, key=attrgetter(number)), places, strict=True):
                item.numbered = item.sent = place

    def prefer_captured_order(self, other: "Run", margin: int) -> None:
        """A direction goes back to its captured order if `other` follows that better, as a copy may."""
        for direction in ("c2s", "s2c"):
            items = self.sent(direction)
            if any(item.numbered != item.arrived for item in items):
                wanted = _successions(other.sent(direction), "numbered")
                captured, numbered = (
                    _successions(items, order) & wanted for order in ("arrived", "numbered")
                )
                if captured.total() > numbered.total() + margin:
                    for item in items:
                        item.numbered = item.sent = item.arrived

    def order_events(self) -> None:
        for events in self._event_streams():
            places = [item.numbered for item in events]
            events.sort(key=lambda item: item.message.envelope["event_sequence"])
            for item, place in zip(events, places, strict=True):
                item.sent = place

    def _numbered_streams(self) -> Iterator[tuple[list[Item], str]]:
        """Each queue, and what gives its order. Retail numbers its fragments by many counters."""
        sequences = defaultdict(list)
        for message in self.messages:
            sequences[message.session, message.connection, message.direction].append(message.sequence)
        queues = defaultdict(list)
        for item in self.items:
            message = item.message
            queues[(message.session, message.connection, message.direction), message.queue].append(item)
        dense = {
            stream
            for stream, numbers in sequences.items()
            if stream[2] == "c2s" or max(numbers) - min(numbers) < 2 * len(set(numbers))
        }
        for (stream, _), items in queues.items():
            if stream in dense and len({item.message.sequence for item in items}) >= _MOSTLY * len(items):
                yield items, "message.sequence"
            else:
                yield items, "message.packet_sequence"

    def _event_streams(self) -> Iterator[list[Item]]:
        """The game events of each stay in the world, for each of which their sequence starts again."""
        events: list[Item] = []
        seen: set[int] = set()
        for item in self.sent("s2c"):
            sequence = item.message.envelope.get("event_sequence")
            if step_of(item.message) == SERVER_READY or sequence in seen:
                yield events
                events, seen = [], set()
            if sequence is not None:
                events.append(item)
                seen.add(sequence)
        yield events


def undo_loss(reference: Run, candidate: Run) -> None:
    """Puts the messages of both runs in the order in which they were sent."""
    reference.order_by_fragments()
    candidate.order_by_fragments()
    reference.prefer_captured_order(candidate, margin=0)
    # A candidate that gives two messages each other's numbers has sent them out of order.
    candidate.prefer_captured_order(reference, margin=_SUCCESSIONS_A_SWAP)
    reference.order_events()
    candidate.order_events()
