"""How problems reach the user."""

import errno
import re
from collections.abc import Callable

# Receives one line about a problem that does not stop the job.
Warn = Callable[[str], None]


class AcdissectError(Exception):
    """The job cannot be done. The text is one line that names the cause."""


def reason(error: OSError) -> str:
    return "the disk is full" if error.errno == errno.ENOSPC else error.strerror or str(error)


def cannot_write(place: object, error: OSError) -> AcdissectError:
    """A failed write does not know its file, and the user must learn which disk is full."""
    return AcdissectError(f"cannot write {place}: {reason(error)}")


def install_hint(extra: str) -> str:
    """The end of a sentence about something that needs an optional dependency."""
    return f"needs the '{extra}' extra: in acdissect's source folder, run  pip install \".[{extra}]\""


def with_flags(text: str) -> str:
    """The library names an argument as `some_name=value` or `some_name=`. To a command that is a flag."""
    return re.sub(
        r"`([a-z_]+)=(?:True|([^`]*))`",
        lambda found: " ".join(filter(None, ("--" + found[1].replace("_", "-"), found[2]))),
        text,
    )
