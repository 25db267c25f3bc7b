import os
from contextlib import suppress
from pathlib import Path


def copies_in(folder):
    """The files of a temporary folder, with those that this process holds open without a name."""
    found = set(map(str, folder.iterdir()))
    for link in Path("/proc/self/fd").glob("*") if os.name == "posix" else ():
        with suppress(OSError):
            if (target := link.readlink()).parent == folder.resolve():
                found.add(str(target))
    return found
