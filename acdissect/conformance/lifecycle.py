"""Where a session stands between login and leaving, as a table that messages drive.

`check`, `diff`, `replay` and `serve` all take their idea of a session from here. Keep one `Lifecycle` for
each session and show it the messages of both directions in order. It follows them, and judges nothing.
"""

from typing import Literal, NamedTuple, cast, get_args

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

# A step is a direction and a message's name.
Step = tuple[str, str]

INTERROGATION: Step = ("s2c", "DDD_InterrogationMessage")
INTERROGATION_RESPONSE: Step = ("c2s", "DDD_InterrogationResponseMessage")
DATS_ACCEPTED: Step = ("s2c", "DDD_OnEndDDD")
DATS_DONE: Step = ("c2s", "DDD_OnEndDDD")
WORLD_INFO: Step = ("s2c", "Login_WorldInfo")
CHARACTER_SET: Step = ("s2c", "Login_LoginCharacterSet")
CREATE: Step = ("c2s", "Character_SendCharGenResult")
DELETE: Step = ("c2s", "Character_CharacterDelete")
RESTORE: Step = ("c2s", "Admin_SendAdminRestoreCharacter")
CHARACTER_MADE: Step = ("s2c", "Character_CharGenVerificationResponse")
CHARACTER_ERROR: Step = ("s2c", "Character_CharacterError")
ENTER_REQUEST: Step = ("c2s", "Login_SendEnterWorldRequest")
SERVER_READY: Step = ("s2c", "Login_EnterGame_ServerReady")
ENTER_WORLD: Step = ("c2s", "Login_SendEnterWorld")
DESCRIPTION: Step = ("s2c", "Login_PlayerDescription")
CREATE_OBJECT: Step = ("s2c", "Item_CreateObject")
CREATE_PLAYER: Step = ("s2c", "Login_CreatePlayer")
LOGIN_COMPLETE: Step = ("c2s", "Character_LoginCompleteNotification")
TELEPORT: Step = ("s2c", "Effects_PlayerTeleport")
LOG_OFF: Step = ("c2s", "Login_LogOffCharacter")
LOGGED_OFF: Step = ("s2c", "Login_LogOffCharacter")
BOOTED: Step = ("s2c", "Login_AccountBooted")
BANNED: Step = ("s2c", "Login_AccountBanned")

_ANY: tuple[State, ...] = get_args(State)
_OUTSIDE: tuple[State, ...] = ("unknown", "login", "character_selection")
_ENTERING: tuple[State, ...] = ("asking_to_enter", "cleared_to_enter", "loading")
PLAYING: tuple[State, ...] = ("portal_space", "in_world")
NO_CHARACTER: tuple[State, ...] = ("login", "character_selection", "asking_to_enter", "cleared_to_enter")

# A step, the states in which it counts, and the state that it leads to. Elsewhere it changes nothing.
_TABLE: list[tuple[Step, tuple[State, ...], State]] = [
    (INTERROGATION, ("unknown",), "login"),
    (CHARACTER_SET, (*_OUTSIDE, *PLAYING, "leaving", "refused"), "character_selection"),
    (CHARACTER_MADE, ("unknown",), "character_selection"),
    (CHARACTER_ERROR, ("login",), "refused"),
    (CHARACTER_ERROR, _ENTERING, "character_selection"),
    (ENTER_REQUEST, _OUTSIDE, "asking_to_enter"),
    (SERVER_READY, (*_OUTSIDE, *PLAYING, "asking_to_enter", "leaving"), "cleared_to_enter"),
    (ENTER_WORLD, (*_OUTSIDE, *_ENTERING), "loading"),
    (DESCRIPTION, NO_CHARACTER, "loading"),
    (CREATE_PLAYER, (*_OUTSIDE, *_ENTERING), "portal_space"),
    (LOGIN_COMPLETE, ("unknown", "portal_space"), "in_world"),
    (TELEPORT, ("unknown", "in_world"), "portal_space"),
    (LOG_OFF, ("unknown", *PLAYING), "leaving"),
    (LOGGED_OFF, ("unknown", "loading", *PLAYING, "leaving"), "character_selection"),
    (BOOTED, _ANY, "refused"),
    (BANNED, _ANY, "refused"),
]
TRANSITIONS: dict[tuple[State, Step], State] = {
    (state, step): after for step, states, after in _TABLE for state in states
}


class Terms(NamedTuple):
    """When a client may send a message."""

    at_selection: bool  # ACE handles it only with no character in the world; else only with one
    waits_for: tuple[Step, ...] = ()


_TERMS = {
    INTERROGATION_RESPONSE: Terms(True, (INTERROGATION,)),
    DATS_DONE: Terms(True, (DATS_ACCEPTED,)),
    CREATE: Terms(True, (CHARACTER_SET,)),
    DELETE: Terms(True, (CHARACTER_SET,)),
    RESTORE: Terms(True, (CHARACTER_SET,)),
    ENTER_REQUEST: Terms(True, (CHARACTER_SET, DATS_ACCEPTED, CHARACTER_MADE)),
    ENTER_WORLD: Terms(True, (SERVER_READY,)),
    LOGIN_COMPLETE: Terms(False, (CREATE_PLAYER, TELEPORT)),
    LOG_OFF: Terms(False, (CREATE_PLAYER,)),
}
_GAME_ACTION, _ANY_OTHER = Terms(False, (CREATE_PLAYER,)), Terms(False)

DAT_STEPS = (INTERROGATION, INTERROGATION_RESPONSE, DATS_ACCEPTED, DATS_DONE)
# What a client waits for before it goes on.
ANSWERS = frozenset({CHARACTER_ERROR, LOGGED_OFF}).union(*(terms.waits_for for terms in _TERMS.values()))


def step_of(message: Message) -> Step:
    return message.direction, message.type.name if message.type else ""


def terms_of(request: Message) -> Terms:
    return _TERMS.get(step_of(request)) or (_ANY_OTHER if request.sub_opcode is None else _GAME_ACTION)


def carried_ids(description: Message) -> list[int]:
    """A client completes its login once the player and these have been created."""
    items = [*description.fields.get("contents", ()), *description.fields.get("equipment", ())]
    return [item["object_id"] for item in items if "object_id" in item]


class Lifecycle:
    """One session's state. Start it in `login` if the handshake was seen."""

    def __init__(self, state: State = "unknown") -> None:
        self.state = state

    @property
    def phase(self) -> Phase:
        state = (
            "entering" if self.state in _ENTERING else "leaving" if self.state == "refused" else self.state
        )
        return cast(Phase, state)

    def advance(self, message: Message) -> None:
        """Takes in the next message. The phase that it was sent in is `phase` before this call."""
        if after := TRANSITIONS.get((self.state, step_of(message))):
            self.state = after
        elif self.state == "unknown" and message.direction == "c2s" and message.sub_opcode is not None:
            self.state = "in_world"  # only a character sends game actions
