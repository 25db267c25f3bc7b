"""The order of what a server sends to the user interface."""

from acdissect.conformance.rules.evidence import SessionEvidence, id_text
from acdissect.conformance.rules.rule import Rule
from acdissect.messages.message import Message
from acdissect.schema.routes import UI_QUEUE
from acdissect.transport.limits import MAX_FRAGMENT_DATA
from acdissect.world.world_object import PLAYER_IDS

EVENT_SEQUENCE = Rule(
    "event-sequence",
    "warning",
    "A game event's number is skipped or used twice, though no packet was lost.",
    "Numbers a character's events 1, 2, 3 and so on.",
    ace_as_sender="Takes the next number when it builds an event, so one that it never sends leaves a gap.",
)
EVENT_RECIPIENT = Rule(
    "event-recipient",
    "warning",
    "A game event is addressed to another object than the player.",
    "Puts the character's id in the envelope.",
    ace_as_sender="Does the same.",
)
OVERTAKEN = Rule(
    "overtaken",
    "note",
    "With no loss, a message on the UI queue was packed after a later one. Not reported of retail's servers.",
    "Does so with about one in twenty, and its client then shows lines of text out of order.",
    ace_as_sender="Keeps this queue in order. Older versions did not.",
)

_ARRIVES_WITHIN = 5  # seconds
_REMEMBERED = 64


class Events:
    def __init__(self, session: SessionEvidence) -> None:
        self._session = session
        self._recent: dict[int, tuple[int, int]] = {}  # the frame and a hash of the bytes, by number
        self._highest: int | None = None
        self._missing: set[int] = set()  # the first number of each gap
        self._last_sequence = 0  # on the UI queue

    def restart(self) -> None:
        self._recent, self._highest, self._missing = {}, None, set()

    def message(self, message: Message) -> None:
        """Takes any message from the server, readable or not."""
        session = self._session
        if message.sub_opcode is not None:
            recipient, number = message.envelope.values()
            if session.player is None and recipient in PLAYER_IDS:
                session.player = recipient
            if session.player not in (None, recipient) and not session.is_late:
                what = f"It is for {id_text(recipient)}, and the player is {id_text(session.player or 0)}."
                session.hold(session.about(EVENT_RECIPIENT, message, what), session.entered_frame, "retail")
            # On retail, another object has its own series.
            if not session.is_turbine or session.player in (None, recipient):
                self._count(message, number)
        if message.queue == UI_QUEUE and not session.is_turbine:
            if message.sequence >= self._last_sequence:
                self._last_sequence = message.sequence
            elif not session.is_late and len(message.data) <= MAX_FRAGMENT_DATA:
                what = "It came after a message that the server had queued later."
                session.hold(session.about(OVERTAKEN, message, what), message.frame)

    def _count(self, message: Message, number: int) -> None:
        session, recent, highest = self._session, self._recent, self._highest
        digest = hash(message.data)
        # Whatever was lost among the latest events may have held the missing one, or a new login.
        since = next(iter(recent.values()))[0] if recent else message.frame
        if number in recent:
            if recent[number][1] != digest:
                what = f"Its number, {number}, is that of an earlier event."
                session.hold(session.about(EVENT_SEQUENCE, message, what), recent[number][0])
            return
        recent[number] = message.frame, digest
        if len(recent) > _REMEMBERED:
            del recent[next(iter(recent))]
        missing = self._missing
        if highest is None or number > highest:
            self._highest = number
            if highest is not None and number > highest + 1 and len(missing) < _REMEMBERED:
                self._skipped(message, highest + 1, number, since)
        elif number in missing:
            missing.remove(number)
        elif number < highest - 16 * _REMEMBERED:
            self.restart()  # at a login that the capture missed

    def _skipped(self, message: Message, first: int, number: int, since: int) -> None:
        session, missing = self._session, self._missing
        missing.add(first)
        if session.has_begun_by(message.time):
            what = f"Its number is {number}, and no event has the number {first}."
            finding = session.about(EVENT_SEQUENCE, message, what)
            due = message.time + _ARRIVES_WITHIN
            session.hold(finding, since, due=due, unless=lambda: first not in missing)
