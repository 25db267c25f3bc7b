"""Bytes read forwards only, so that a file, a pipe and a packed member look alike."""

from collections.abc import Iterator

CHUNK_SIZE = 1 << 18


class Damage(Exception):
    """Nothing more can be read. The text says why, and the stream's offset says where."""


class ByteStream:
    """Chunks of bytes with look-ahead. Damage in the chunks ends the stream and is kept as `fault`."""

    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks = chunks
        self._held = b""
        self.offset = 0
        self.fault: str | None = None

    def read(self, at_least: int = 1) -> bytes:
        """Whatever is at hand, which is less than `at_least` only at the end."""
        parts = [self._held] if self._held else []
        size = len(self._held)
        self._held = b""
        try:
            while size < at_least:
                parts.append(next(self._chunks))
                size += len(parts[-1])
        except StopIteration:
            pass
        except Damage as damage:
            self.fault = str(damage)
        self.offset += size
        return b"".join(parts)

    def unread(self, data: bytes) -> None:
        self._held = data + self._held
        self.offset -= len(data)

    def peek(self, size: int) -> bytes:
        data = self.read(size)
        self.unread(data)
        return data[:size]

    def take(self, size: int) -> bytes:
        data = self.read(size)
        self.unread(data[size:])
        return data[:size]

    def records(self, rest: bytes, size: int) -> bytes:
        """`rest` and what follows it: at least `size` bytes, or none at a clean end."""
        self.unread(rest)
        data = self.read(size)
        if 0 < len(data) < size:
            raise self.damage(data, "the file ends in the middle of a record")
        return data

    def damage(self, rest: bytes, reason: str) -> Damage:
        """Damage at the start of `rest`, the bytes that the caller has read but not used."""
        self.unread(rest)
        return Damage("only zeros where a record should be" if rest[:16] == bytes(16) else reason)
