"""Wrapping counters, which tell a late message from a new one."""

from collections.abc import Hashable

# No message is later than this. After it, a lower number means a restart or updates that we missed.
LONGEST_DELAY = 30.0


def is_older(value: int, than: int, bits: int = 16) -> bool:
    return 0 < (than - value) % (1 << bits) < 1 << (bits - 1)


class Stamps(dict[Hashable, tuple[int, float]]):
    """The newest counter for each key, and when it came."""

    __slots__ = ()

    def is_stale(self, key: Hashable, value: int, time: float, bits: int) -> bool:
        newest = self.get(key)
        return newest is not None and is_older(value, newest[0], bits) and time - newest[1] < LONGEST_DELAY

    def advance(self, key: Hashable, value: int, time: float, bits: int = 8) -> bool:
        """Records the counter, unless it is stale. Returns whether its message counts."""
        if self.is_stale(key, value, time, bits):
            return False
        self[key] = value, time
        return True
