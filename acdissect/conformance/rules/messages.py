"""What can be wrong with one message, wherever it stands."""

from dataclasses import replace

from acdissect.conformance.lifecycle import INTERROGATION_RESPONSE, LOG_OFF, LOGGED_OFF, Step
from acdissect.conformance.rules.evidence import SessionEvidence
from acdissect.conformance.rules.rule import SIDES, Finding, Rule
from acdissect.conformance.rules.values import check_values
from acdissect.messages.catalogue import ENVELOPES, GAME_ACTION, GAME_EVENT, ROUTES, SCHEMA
from acdissect.messages.message import Message
from acdissect.schema.model import Field, MessageType
from acdissect.schema.trace import Problem
from acdissect.schema.walk import Finder
from acdissect.text import plural
from acdissect.transport.datagram import Direction

_NO_HANDLER = "Logs it as unhandled, and goes on."
_LAYOUT = "Sends exactly the fields that 'acdissect describe' lists."

TRAILING_BYTES = Rule(
    "trailing-bytes",
    "error",
    "A message has bytes after its last field.",
    _LAYOUT,
    "Reads the fields that it expects and ignores the rest, so one of the wrong size shifts all that follow.",
    "Is not known to add any.",
)
MISSING_BYTES = Rule(
    "missing-bytes",
    "error",
    "A message ends before its last field.",
    _LAYOUT,
    "Logs an exception and drops the message if it reads that far. Under four bytes, it stalls for good.",
    "Is not known to leave any out.",
)
INVALID_FIELD = Rule(
    "invalid-field",
    "error",
    "A value makes the rest of a message unreadable.",
    _LAYOUT,
    "Misreads what follows, or logs an exception and drops the message.",
    "Is not known to send it.",
)
UNKNOWN_OPCODE = Rule(
    "unknown-opcode",
    "error",
    "No message has this opcode.",
    "Has no such message.",
    _NO_HANDLER,
    "Never sends it.",
)
NO_LAYOUT = Rule(
    "no-layout",
    "note",
    "A message has a known name but no known layout, so its body is not checked.",
    "Has a name for this opcode.",
    _NO_HANDLER,
    "Never sends it.",
)
WRONG_DIRECTION = Rule(
    "wrong-direction",
    "error",
    "A message came from the side that only receives it.",
    "Sends it the other way only.",
    _NO_HANDLER,
    "Never sends it.",
)
WRONG_ENVELOPE = Rule(
    "wrong-envelope",
    "error",
    "A game action or event lacks its envelope, or a bare message has one.",
    "Wraps every action (0xF7B1) and event (0xF7B0). Its client takes either form on the UI queue.",
    _NO_HANDLER,
    "Uses the same envelopes as retail.",
)
WRONG_QUEUE = Rule(
    "wrong-queue",
    "warning",
    "A message travels on another queue than on retail.",
    "Has one queue for each message, and routes by it.",
    "Ignores the queue.",
    "Is not known to use another.",
)
JUMP_WITHOUT_POSITION = Rule(
    "jump-without-position",
    "warning",
    "A jump has the 32-byte body that only ACE knows.",
    "Sends 56 bytes, with a position between the velocity and the counters.",
    "Accepts both forms.",
)
NON_ASCII_TEXT = Rule(
    "non-ascii-text",
    "warning",
    "The client sent a string with characters outside ASCII.",
    "Sends and reads Windows-1252.",
    "Reads UTF-8, so the text is garbled, or the message is lost.",
)
DAT_VERSION = Rule(
    "dat-version",
    "warning",
    "The client's DAT files are not those of the end of retail.",
    "Ended with portal 2072, language 994 and cell 982 iterations.",
    "Boots a client whose numbers differ from its own, unless it is set to patch an older one.",
)
LOG_OFF_WITHOUT_ID = Rule(
    "log-off-without-id",
    "error",
    "The client's log-off lacks the id of the character in play.",
    "Sends the opcode of LogOffCharacter (0xF653) and the character's id: eight bytes.",
    "Ignores the id, and logs the character off.",
)
SERVER_LOG_OFF_SIZE = Rule(
    "server-log-off-size",
    "error",
    "The server's log-off is not four bytes.",
    "Answers with the opcode of LogOffCharacter (0xF653) alone.",
    ace_as_sender="Sends the opcode alone too.",
)

_FINAL_ITERATIONS = {(0, "portal"): 2072, (1, "language"): 994, (1, "cell"): 982}
_STATUS_RULES = {"trailing": TRAILING_BYTES, "truncated": MISSING_BYTES, "invalid": INVALID_FIELD}


def _is_narrow_text(member: Field, role: str) -> bool:
    return any(shape.type and SCHEMA.types[shape.type].codec == "pstring" for shape in member.shapes)


_NARROW_TEXT = Finder(SCHEMA, _is_narrow_text)


def check_message(session: SessionEvidence, message: Message, step: Step) -> None:
    known = message.type
    if known is None:
        _check_opcode(session, message)
        return
    if message.queue != known.queue:
        session.report(WRONG_QUEUE, message, f"It was sent on queue {message.queue}, not {known.queue}.")
    if (message.sub_opcode is None) != (known.envelope == "none") and not known.also_bare:
        form = "without its envelope" if message.sub_opcode is None else "as a game event"
        session.report(WRONG_ENVELOPE, message, f"It was sent {form}.", "warning")
    if error := message.error:
        _report_layout(session, message, step, known, error)
        if error.status != "trailing":
            return
    check_values(session, message, known)
    if message.direction == "c2s":
        _check_request(session, message, step)


def _check_opcode(session: SessionEvidence, message: Message) -> None:
    opcode, inner, direction = message.opcode, message.sub_opcode, message.direction
    if opcode is None or message.status == "truncated":
        what = f"A message of {plural(len(message.data), 'byte')} ends before its opcode does."
        session.report(MISSING_BYTES, message, what)
        return
    other: Direction = "s2c" if direction == "c2s" else "c2s"
    envelopes = {way: one.name for way, one in ENVELOPES.items()}
    number = opcode if inner is None else inner
    label = f"0x{number:04X}" if inner is None else f"{envelopes[direction].replace('_', ' ')} 0x{number:04X}"
    misplaced = ROUTES[direction, envelopes[direction] if inner is None else "none"].get(number)
    reversed_ = ROUTES[other, "none" if inner is None else envelopes[other]].get(number)
    name = message.name
    if inner is None and opcode in (GAME_ACTION, GAME_EVENT):
        rule, what = WRONG_DIRECTION, f"The {SIDES[direction]} sent the {SIDES[other]}'s envelope, {label}."
    elif misplaced:
        rule, name = WRONG_ENVELOPE, misplaced.name
        what = "It was sent without its envelope." if inner is None else f"It was sent as {label}."
    elif reversed_ and (not name or reversed_.envelope == "none"):
        rule, name, what = WRONG_DIRECTION, reversed_.name, f"The {SIDES[direction]} sent {label}."
    else:
        rule, what = NO_LAYOUT if name else UNKNOWN_OPCODE, f"The {SIDES[direction]} sent {label}."
    session.add(session.finding(rule, message.frame, direction, what, name=name))


def _report_layout(
    session: SessionEvidence, message: Message, step: Step, known: MessageType, error: Problem
) -> None:
    length = len(message.data)
    if step == LOGGED_OFF:
        session.report(SERVER_LOG_OFF_SIZE, message, f"It has {length} bytes.")
    elif step == LOG_OFF and error.status == "truncated":
        session.report(LOG_OFF_WITHOUT_ID, message, f"It has {length} bytes.")
    else:
        if error.status == "trailing" and not error.path:
            what = f"It has {length} bytes, and its last field ends at {error.offset}."
        else:
            what = f"It has {length} bytes. At offset {error.offset}, in {error.path}: {error.reason}."
        confirmed = SCHEMA.types[known.type].notes.confidence == "confirmed"
        if not confirmed:
            what += " The layout itself is not confirmed."
        session.report(_STATUS_RULES[error.status], message, what, None if confirmed else "warning")


def _check_request(session: SessionEvidence, message: Message, step: Step) -> None:
    fields = message.fields
    if step[1] == "Movement_Jump" and "position" not in fields:
        session.report(JUMP_WITHOUT_POSITION, message, "It has no position.")
    if session.is_retail:
        return
    for found in _NARROW_TEXT.find(message.place()):
        if not found.value.isascii():
            session.report(NON_ASCII_TEXT, message, f"{found.path} has characters outside ASCII.")


class DatVersions:
    """Other DAT files are only worth a note if the server takes them."""

    def __init__(self, session: SessionEvidence) -> None:
        self._session = session
        self._findings: list[Finding] = []

    def message(self, message: Message, step: Step) -> None:
        if step != INTERROGATION_RESPONSE:
            self._findings = [replace(finding, severity="note") for finding in self._findings]
        self.finish()
        if step != INTERROGATION_RESPONSE or self._session.is_retail or not message.is_readable:
            return
        for file in message.fields["files"]:
            total = file["iterations"]["total"]
            final = _FINAL_ITERATIONS.get((file["dat_type"], file["dat_file"]))
            # ACE lets a client have no cell file at all.
            if final not in (None, total) and (total or file["dat_file"] != "cell"):
                what = f"The {file['dat_file']} file has {total} iterations."
                self._findings.append(self._session.about(DAT_VERSION, message, what))

    def finish(self) -> None:
        for finding in self._findings:
            self._session.add(finding)
        self._findings = []
