"""Chat commands whose arguments hold a password. Python and the Lua dissector both mask them.

ACE runs only a line that starts with @, and splits it only at spaces. A line that it does not run has the
password all the same: it is then said aloud, or comes back in the answer to an unknown command.
"""

import re

# ACE's own. These count even where the @ was forgotten.
PASSWORD_COMMANDS = ("passwd", "accountcreate", "set-accountpassword")
# Any command whose name has one of these counts too: another server's, or a slip of the hand.
PASSWORD_WORDS = ("passwd", "password", "paswd", "pasword", "accountcreate")
ECHO = "Unknown command:"

_GAP = "[^a-z0-9]"
# ACE drops the quotes from the name that follows @sudo, wherever they are.
_WORDS = "|".join('"*+'.join(word) for word in PASSWORD_WORDS)
_COMMAND = re.compile(
    rf'(?P<lead>(?:{ECHO})?{_GAP}*+(?:sudo{_GAP}++)*+)(?P<name>[a-z0-9_"-]*?(?:{_WORDS}))(?P<gap>[ \t]?)',
    re.IGNORECASE | re.ASCII,
)


def arguments_start(text: str, *, from_server: bool) -> int | None:
    """Where the arguments start, if the text is such a command."""
    if not (found := _COMMAND.match(text)):
        return None
    if from_server and text.startswith(" - ", found.end("name")):
        return None  # ACE's help on the command
    is_marked = any(mark in found["lead"] for mark in ("@", "/", ECHO))
    return found.end() if is_marked or (found["gap"] and found["name"].lower() in PASSWORD_COMMANDS) else None
