"""Legal values that contradict the play around them, and answers that a client cannot do without."""

import re
from collections import deque
from collections.abc import Callable

from acdissect.conformance.rules.evidence import SessionEvidence
from acdissect.conformance.rules.rule import Rule
from acdissect.messages.message import Message
from acdissect.schema.model import MessageType

WRONG_COMBAT_MODE = Rule(
    "wrong-combat-mode",
    "warning",
    "The client asks for one combat mode, and then attacks or casts as in another.",
    "Asks for the mode of its weapon: 2 for melee, 4 for missiles, 8 for magic.",
    "Refuses a mode that does not suit the weapon, and ends an attack or cast that does not suit the mode.",
)
TELL_SWAPPED = Rule(
    "tell-swapped",
    "warning",
    "A tell is addressed to a sentence, and its text is a name.",
    "Sends the text first, and then the name.",
    "Answers that the character is not available.",
)
RUNNING_BACKWARDS = Rule(
    "running-backwards",
    "warning",
    "A player runs forward at a negative speed.",
    "Sends going backwards as walk_forward with a negative speed, even at a run.",
    ace_as_sender="Does the same. Older versions did not.",
)
ANSWER_MISSING = Rule(
    "answer-missing",
    "warning",
    "A kind of use, cast or deal has never had its UseDone, or no jump its VectorUpdate.",
    "Ends each use and each deal with UseDone, and sends a jump's velocity to the jumper too.",
    ace_as_sender="Does the same, and ends a cast with UseDone.",
)

_USE_DONE, _VECTOR = "Item_UseDone", "Movement_VectorUpdate"
_MODES = {
    "Combat_TargetedMeleeAttack": "melee",
    "Combat_TargetedMissileAttack": "missile",
    "Magic_CastTargetedSpell": "magic",
    "Magic_CastUntargetedSpell": "magic",
}
# With another weapon in hand, a server changes the mode unasked.
_REARMING = ("Item_WearItem", "Item_ServerSaysContainId", "Item_ServerSaysMoveItem", "Item_ServerSaysRemove")
_NAME, _SENTENCE = r"\+?[A-Z][A-Za-z' -]{1,31}", r".* .*[.,!?].*|.{40,}"
_LONGEST_WAIT = 30  # seconds, which allow for a walk to the object
_MOST_WAITING = 32


def _owed(known: MessageType) -> str | None:
    """The answer that this action gets whatever comes of it."""
    if known.name == "Movement_Jump":
        return _VECTOR
    return _USE_DONE if known.answers and known.answers.ends == (_USE_DONE,) else None


class Play:
    def __init__(self, session: SessionEvidence) -> None:
        self._session = session
        self._mode: Message | None = None  # the request, until an attack or cast has followed it
        self._waiting = {name: deque[Message](maxlen=_MOST_WAITING) for name in (_USE_DONE, _VECTOR)}
        self._answered: set[MessageType | None] = set()

    def restart(self) -> None:
        self._mode = None
        for waiting in self._waiting.values():
            waiting.clear()

    def _ask_for_mode(self, message: Message) -> None:
        is_armed = message.fields["mode"] in _MODES.values() and not self._session.is_late
        self._mode = message if is_armed else None

    def _rearm(self, message: Message) -> None:
        self._mode = None

    def _act(self, message: Message) -> None:
        session, request, label = self._session, self._mode, message.label
        if request and label in _MODES and message.sequence > request.sequence:
            self._mode = None
            if (mode := request.fields["mode"]) != _MODES[label]:
                what = f"It asks for {mode}, and {label} follows."
                session.hold(session.about(WRONG_COMBAT_MODE, request, what), request.frame, "content")
        if message.type and (answer := _owed(message.type)):
            self._await(message, answer)

    def _await(self, action: Message, answer: str) -> None:
        session, waiting = self._session, self._waiting[answer]
        waiting.append(action)
        if action.type in self._answered:
            return

        def is_excused() -> bool:
            heard = max(link.server.time for link in session.connections)
            return action.type in self._answered or action not in waiting or heard < due

        due = action.time + _LONGEST_WAIT
        what = f"None has answered this {action.label}, or any before it."
        finding = session.finding(ANSWER_MISSING, action.frame, "s2c", what, name=answer)
        session.doubts.chances[finding.rule, answer] = 1  # so that twice is a habit
        session.hold(finding, action.frame, "content", due=due, unless=is_excused)

    def _answer(self, message: Message) -> None:
        """It goes to the latest action, so that one which was never answered does not take another's."""
        waiting, player = self._waiting[message.label], self._session.player
        if waiting and (player is None or message.fields.get("object_id", player) == player):
            self._answered.add(waiting.pop().type)

    def _tell(self, message: Message) -> None:
        fields = message.fields
        if re.fullmatch(_NAME, fields["text"]) and re.fullmatch(_SENTENCE, fields["target_name"]):
            self._session.report(TELL_SWAPPED, message, "target_name has a sentence, and text a name.")

    def _move(self, message: Message) -> None:
        state = message.fields["movement"].get("state")
        is_backwards = state and state.get("forward_speed", 1) < 0
        if is_backwards and state.get("forward_command") == "run_forward" and message.fields["is_autonomous"]:
            self._session.report(RUNNING_BACKWARDS, message, "run_forward has a negative forward_speed.")


Follower = Callable[[Play, Message], None]

_FOLLOWERS: dict[str, Follower] = {
    "Combat_ChangeCombatMode": Play._ask_for_mode,
    "Communication_TalkDirectByName": Play._tell,
    "Movement_SetObjectMovement": Play._move,
    **dict.fromkeys(_MODES, Play._act),
    **dict.fromkeys(_REARMING, Play._rearm),
    **dict.fromkeys((_USE_DONE, _VECTOR), Play._answer),
}


def follower_of(known: MessageType) -> Follower | None:
    """The method of `Play` that takes this type."""
    return Play._act if _owed(known) else _FOLLOWERS.get(known.name)
