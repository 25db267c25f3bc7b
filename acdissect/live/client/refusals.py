"""Why a server turned the replay away, in words that say what to do about it."""

from acdissect.conformance import lifecycle as life
from acdissect.conformance.lifecycle import step_of
from acdissect.messages import Message

_IN_USE = "the account is in use: another client has it, or left it less than 3 s ago"
_STILL_IN_WORLD = "the character is still in the world; ACE takes about 6 s to remove one that was dropped"
_CHARACTER_ERRORS = {
    "logon": _IN_USE,
    "logged_on": _IN_USE,
    "account_in_use": _IN_USE,
    "account_invalid": "the server finds the account's name invalid",
    "account_doesnt_exist": "the server has no such account",
    "server_crash": "the server is shutting down",
    "logon_server_full": "the server is full, or closed to players",
    "enter_game_character_in_world": _STILL_IN_WORLD,
    "enter_game_character_in_world_server": _STILL_IN_WORLD,
}
_DAT_ADVICE = "`dat_iterations=PORTAL,CELL,LANGUAGE` gives the server's own"


def refusal(message: Message, *, connected: bool, checking_dats: bool) -> str | None:
    """None if the message does not end the replay."""
    step = step_of(message)
    text = " ".join(message.fields.get("text", "").split()) if step in (life.BOOTED, life.BANNED) else ""
    said = f' (it says "{text}")' if text else ""
    if step == life.BOOTED:
        if "password" in text.lower():
            return f"wrong password: the server refused the login{said}"
        if checking_dats:
            return f"DAT mismatch: the server refused the replay's iterations{said}; {_DAT_ADVICE}"
        return f"the server {'booted the account' if connected else 'refused the login'}{said}"
    if step == life.BANNED:
        return f"the account is banned{said}"
    if message.label == "DDD_BeginDDDMessage":
        return f"DAT mismatch: the server wants to patch the client's files; {_DAT_ADVICE}"
    if step == life.CHARACTER_ERROR and (error := message.fields.get("error")) != "delete":
        return _CHARACTER_ERRORS.get(str(error), f"the server refused the character, with the error {error}")
    return None
