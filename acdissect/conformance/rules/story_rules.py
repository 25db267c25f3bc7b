"""The rules that `story` applies."""

from acdissect.conformance.rules.rule import Rule

_ONLY_ACTIVE = "Enters only a character of the active list that is not greyed out."
_NOT_OWNED = "Answers CharacterError 0x0F, and stays at character selection."
_WHEN_LOADED = "Sends it once the player and all that it carries exist, and again after each teleport."
_LEAVING = "Sends LogOffCharacter (0xF653), waits for the server's, and then sends Disconnect."
_LINGERS = "Ends the session at once. The character stays in the world for about 6 s, and cannot enter."

DAT_UNANSWERED = Rule(
    "dat-interrogation-unanswered",
    "error",
    "The client did not answer the DAT interrogation.",
    "Answers DDD_Interrogation (0xF7E5) with DDD_InterrogationResponse (0xF7E6) before anything else.",
    "Lets the character enter, with its DAT files unchecked.",
)
ENTER_BEFORE_READY = Rule(
    "enter-before-ready",
    "error",
    "EnterWorld came before ServerReady.",
    "Sends EnterWorldRequest (0xF7C8), waits for ServerReady (0xF7DF), and then sends EnterWorld (0xF657).",
    "Lets the character enter.",
)
ENTER_ACCOUNT_SPELLING = Rule(
    "enter-account-spelling",
    "error",
    "EnterWorld spells the account otherwise than the character list.",
    "Copies the account from the character list (0xF658), not from what was typed at login.",
    _NOT_OWNED,
)
ENTER_GREYED_OUT = Rule(
    "enter-greyed-out-character",
    "error",
    "EnterWorld names a greyed-out character.",
    _ONLY_ACTIVE,
    _NOT_OWNED,
)
ENTER_DELETED = Rule(
    "enter-deleted-character", "error", "EnterWorld names a deleted character.", _ONLY_ACTIVE, _NOT_OWNED
)
ENTER_UNLISTED = Rule(
    "enter-unlisted-character",
    "error",
    "EnterWorld names a character that was neither listed nor just made.",
    _ONLY_ACTIVE,
    _NOT_OWNED,
)
UNAVAILABLE = {"greyed out": ENTER_GREYED_OUT, "deleted": ENTER_DELETED, "not listed": ENTER_UNLISTED}

LOGIN_COMPLETE_EARLY = Rule(
    "login-complete-early",
    "error",
    "LoginComplete came before the server announced the player.",
    _WHEN_LOADED,
    "Drops it if the player is not loaded yet, and the character then stays in portal space.",
)
LOGIN_COMPLETE_BEFORE_OBJECTS = Rule(
    "login-complete-before-objects",
    "warning",
    "LoginComplete came before the player or something that it carries was created.",
    _WHEN_LOADED,
    "Accepts it, and the character can be attacked from then on.",
)
LOGIN_COMPLETE_MISSING = Rule(
    "login-complete-missing",
    "error",
    "No LoginComplete followed entering or a teleport.",
    _WHEN_LOADED,
    "Keeps the character hidden in portal space, ignores its movement, and logs it off after five minutes.",
)
WRONG_STATE = Rule(
    "wrong-state",
    "error",
    "A message for the world came at character selection, or the reverse.",
    "Waits for the server's answer to each step of entering and leaving.",
    "Drops it in silence.",
)
ACTION_COUNTER = Rule(
    "action-counter",
    "note",
    "The counter in the envelope of game actions does not rise. Reported once for a session.",
    "Numbers its actions from 1.",
    "Ignores the counter.",
)
LOG_OFF_OUTSIDE_WORLD = Rule(
    "log-off-outside-world",
    "error",
    "The client logged off with no character in the world.",
    "Sends LogOffCharacter (0xF653) only from the world. From anywhere else it just disconnects.",
    "Drops it in silence, so no answer comes.",
)
DISCONNECT_BEFORE_LOG_OFF = Rule(
    "disconnect-before-log-off", "error", "Disconnect came before the server's log-off.", _LEAVING, _LINGERS
)
DISCONNECT_IN_WORLD = Rule(
    "disconnect-in-world", "warning", "Disconnect came from the world, with no log-off.", _LEAVING, _LINGERS
)
REFUSED = Rule(
    "refused",
    "warning",
    "The server refused a login or a character, or booted the account.",
    "Shows the reason to the player.",
    ace_as_sender="Ends the session, unless the error is about one character.",
)
