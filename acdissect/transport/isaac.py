"""The generator of key words: 32-bit ISAAC, seeded the way the game does it."""

import copy
from array import array
from collections.abc import Iterator
from functools import cache

BLOCK = 256
_MASK = 0xFFFFFFFF
_GOLDEN_RATIO = 0x9E3779B9
_MIX_SHIFTS = (11, 2, 8, 16, 10, 4, 8, 9)
# For each word: its place, the place opposite, and how far the accumulator shifts to the left or right.
_STEPS = [(i, i ^ 128, *((13, 0), (0, 6), (2, 0), (0, 16))[i & 3]) for i in range(BLOCK)]


def _mix(state: list[int]) -> None:
    for i, shift in enumerate(_MIX_SHIFTS):
        following = (i + 1) % 8
        state[i] ^= state[following] >> shift if i % 2 else state[following] << shift & _MASK
        state[(i + 3) % 8] = state[(i + 3) % 8] + state[i] & _MASK
        state[following] = state[following] + state[(i + 2) % 8] & _MASK


@cache
def _initial_memory() -> tuple[int, ...]:
    """The same for every seed, because the seed goes only into the accumulators."""
    state = [_GOLDEN_RATIO] * 8
    for _ in range(4):
        _mix(state)
    memory = [0] * BLOCK
    for _ in range(2):
        for start in range(0, BLOCK, 8):
            state = [a + b & _MASK for a, b in zip(state, memory[start : start + 8], strict=True)]
            _mix(state)
            memory[start : start + 8] = state
    return tuple(memory)


class Isaac:
    """The key words of one direction. Iterate over it, or take them a block at a time."""

    __slots__ = ("_a", "_b", "_c", "_memory")

    def __init__(self, seed: int) -> None:
        self._memory = array("I", _initial_memory())  # a tenth of the size of a list
        self._a = self._b = self._c = seed & _MASK

    def __iter__(self) -> Iterator[int]:
        while True:
            yield from self.next_block()

    def copy(self) -> "Isaac":
        twin = copy.copy(self)
        twin._memory = self._memory[:]
        return twin

    def next_block(self) -> list[int]:
        """The next 256 words, in the order that packets use them."""
        memory = self._memory.tolist()
        self._c += 1
        a, b = self._a, self._b + self._c
        words = []
        for i, opposite, left, right in _STEPS:
            a = (a ^ (a << left if left else a >> right)) + memory[opposite] & 0xFFFFFFFF
            x = memory[i]
            memory[i] = y = memory[x >> 2 & 255] + a + b & 0xFFFFFFFF
            b = memory[y >> 10 & 255] + x & 0xFFFFFFFF
            words.append(b)
        self._a, self._b, self._memory = a, b, array("I", memory)
        words.reverse()
        return words
