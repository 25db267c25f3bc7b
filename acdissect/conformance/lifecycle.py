"""Where a session stands between login and leaving, as a table that messages drive.

Keep one `Lifecycle` for each session and show it the messages of both directions in order. It follows what
was sent, right or wrong, and judges nothing.
"""

from typing import Literal

from acdissect.messages.message import Message

State = Literal[
    "unknown",  # the capture starts late, and nothing has shown the state yet
    "login",
    "character_selection",
    "asking_to_enter",
    "cleared_to_enter",
    "loading",  # the server has the character's id and has not announced the player
    "portal_space",
    "in_world",
    "leaving",
    "refused",
]
Phase = Literal["unknown", "login", "character_selection", "entering", "portal_space", "in_world", "leaving"]

PHASES: dict[State, Phase] = {
    "unknown": "unknown",
    "login": "login",
    "character_selection": "character_selection",
    "asking_to_enter": "entering",
    "cleared_to_enter": "entering",
    "loading": "entering",
    "portal_space": "portal_space",
    "in_world": "in_world",
    "leaving": "leaving",
    "refused": "leaving",
}

# A step is a direction and a message's name.
Step = tuple[str, str]

INTERROGATION: Step = ("s2c", "DDD_InterrogationMessage")
INTERROGATION_RESPONSE: Step = ("c2s", "DDD_InterrogationResponseMessage")
DATS_ACCEPTED: Step = ("s2c", "DDD_OnEndDDD")
CHARACTER_SET: Step = ("s2c", "Login_LoginCharacterSet")
CHARACTER_MADE: Step = ("s2c", "Character_CharGenVerificationResponse")
CHARACTER_ERROR: Step = ("s2c", "Character_CharacterError")
ENTER_REQUEST: Step = ("c2s", "Login_SendEnterWorldRequest")
SERVER_READY: Step = ("s2c", "Login_EnterGame_ServerReady")
ENTER_WORLD: Step = ("c2s", "Login_SendEnterWorld")
CREATE_PLAYER: Step = ("s2c", "Login_CreatePlayer")
LOGIN_COMPLETE: Step = ("c2s", "Character_LoginCompleteNotification")
TELEPORT: Step = ("s2c", "Effects_PlayerTeleport")
LOG_OFF: Step = ("c2s", "Login_LogOffCharacter")
LOGGED_OFF: Step = ("s2c", "Login_LogOffCharacter")
BOOTED: Step = ("s2c", "Login_AccountBooted")
BANNED: Step = ("s2c", "Login_AccountBanned")

_ANY: tuple[State, ...] = tuple(PHASES)
_OUTSIDE: tuple[State, ...] = ("unknown", "login", "character_selection")
_ENTERING: tuple[State, ...] = ("asking_to_enter", "cleared_to_enter", "loading")
_INSIDE: tuple[State, ...] = ("portal_space", "in_world")

# A step, the states in which it counts, and the state that it leads to. Elsewhere it changes nothing.
_TABLE: list[tuple[Step, tuple[State, ...], State]] = [
    (INTERROGATION, ("unknown",), "login"),
    (CHARACTER_SET, (*_OUTSIDE, *_INSIDE, "leaving", "refused"), "character_selection"),
    (CHARACTER_MADE, ("unknown",), "character_selection"),
    (CHARACTER_ERROR, ("login",), "refused"),
    (CHARACTER_ERROR, _ENTERING, "character_selection"),
    (ENTER_REQUEST, _OUTSIDE, "asking_to_enter"),
    (SERVER_READY, (*_OUTSIDE, *_INSIDE, "asking_to_enter", "leaving"), "cleared_to_enter"),
    (ENTER_WORLD, (*_OUTSIDE, *_ENTERING), "loading"),
    (CREATE_PLAYER, (*_OUTSIDE, *_ENTERING), "portal_space"),
    (LOGIN_COMPLETE, ("unknown", "portal_space"), "in_world"),
    (TELEPORT, ("unknown", "in_world"), "portal_space"),
    (LOG_OFF, ("unknown", *_INSIDE), "leaving"),
    (LOGGED_OFF, ("unknown", *_INSIDE, "leaving"), "character_selection"),
    (BOOTED, _ANY, "refused"),
    (BANNED, _ANY, "refused"),
]
TRANSITIONS: dict[tuple[State, Step], State] = {
    (state, step): after for step, states, after in _TABLE for state in states
}

# What a client waits for before it goes on.
ANSWERS = frozenset(
    {
        INTERROGATION,
        DATS_ACCEPTED,
        CHARACTER_SET,
        CHARACTER_MADE,
        CHARACTER_ERROR,
        SERVER_READY,
        CREATE_PLAYER,
        TELEPORT,
        LOGGED_OFF,
    }
)


def step_of(message: Message) -> Step:
    return message.direction, message.type.name if message.type else ""


class Lifecycle:
    """One session's state. Start it in `login` if the handshake was seen."""

    __slots__ = ("answer", "state")

    def __init__(self, state: State = "unknown") -> None:
        self.state = state
        self.answer: Message | None = None  # the latest of `ANSWERS`

    @property
    def phase(self) -> Phase:
        return PHASES[self.state]

    def advance(self, message: Message) -> None:
        """Takes in the next message. The phase that it was sent in is `phase` before this call."""
        step = step_of(message)
        if step in ANSWERS:
            self.answer = message
        if after := TRANSITIONS.get((self.state, step)):
            self.state = after
        elif self.state == "unknown" and message.direction == "c2s" and message.sub_opcode is not None:
            self.state = "in_world"  # only a character sends game actions
