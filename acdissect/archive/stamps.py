"""The quick and the sure way to know a file again."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # a search of an index does without the readers
    from acdissect.capture import CaptureFile
    from acdissect.capture.stream import ByteStream


def stamp_of(status: os.stat_result) -> str:
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def content_hash(capture: "CaptureFile") -> tuple[str, "ByteStream"]:
    """The SHA-256, and the stream at the point where reading ended."""
    import hashlib  # slow to load, and most commands never need it

    hasher, stream = hashlib.sha256(), capture.source.open()
    for chunk in iter(stream.read, b""):
        hasher.update(chunk)
    return hasher.hexdigest(), stream
