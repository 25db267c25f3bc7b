"""Finds each packet's key word in its sender's stream, through loss, reordering and skipped words."""

from array import array

from acdissect.transport.flags import RETRANSMISSION
from acdissect.transport.isaac import BLOCK, Isaac
from acdissect.transport.packet import Packet, Reason

BEHIND = 4096  # used words that are kept for late and repeated packets
AHEAD = 1024  # words past the expected one that are always searched
MAX_SKIP = 256  # ACE refuses a word that is further ahead than this
MAX_SEARCH = 1 << 22  # words searched after a gap, or for the place of a supplied seed

_UNUSED = -1


def _find(words: "array[int]", word: int) -> int | None:
    """Searches as bytes, which is many times faster than `array.index`."""
    haystack, needle = words.tobytes(), array("I", [word]).tobytes()
    offset = haystack.find(needle)
    while offset > 0 and offset % 4:
        offset = haystack.find(needle, offset + 1)
    return None if offset < 0 else offset // 4


class SearchBudget:
    """Keeps the cost of long searches in proportion to the capture, whatever sequences it claims."""

    _WORDS_A_FRAME = 16
    _ORDINARY_GAP = 1 << 16

    def __init__(self) -> None:
        self._spent = 0

    def take(self, words: int, frame: int) -> bool:
        # One damaged sequence can ask for all of MAX_SEARCH, so ordinary gaps have a reserve.
        reserve = MAX_SEARCH // 4 if words <= self._ORDINARY_GAP else 0
        if self._spent + words > MAX_SEARCH + reserve + self._WORDS_A_FRAME * frame:
            return False
        self._spent += words
        return True


class KeyStream:
    """A window on the key words of one direction of one connection."""

    __slots__ = (
        "_base",
        "_budget",
        "_isaac",
        "_missed_at",
        "_misses",
        "_next",
        "_sequence",
        "_stray_index",
        "_stray_sequence",
        "_time",
        "_users",
        "_words",
    )

    def __init__(self, seed: int, budget: SearchBudget, index: int = 0, sequence: int = 2) -> None:
        """Expects word number `index` on packet number `sequence`."""
        self._budget = budget
        self._isaac = Isaac(seed)
        passed = max(0, index - BEHIND) // BLOCK
        for _ in range(passed):
            self._isaac.next_block()
        self._base = passed * BLOCK  # the number of the window's first word
        self._words = array("I")
        self._users = array("q")  # the sequence of the packet that used each word
        self._next = index - self._base  # where in the window the expected word is
        self._sequence = sequence - 1  # the highest that has been accepted
        self._time = 0.0  # of the last packet that was accepted
        self._missed_at = self._misses = 0  # the word that was expected, and how many packets since had none
        self._stray_index: int | None = None  # the last word that was refused for being far ahead
        self._stray_sequence: int | None = None  # the last packet whose word was too far off to look for

    def verify(self, packet: Packet) -> None:
        """Sets the verdict of a packet that has a key word."""
        position = self._next
        if position >= len(self._words):
            self._fill(1)
            position = self._next
        if self._words[position] == packet.key_word:
            self._next = position + 1
            if packet.sequence > self._sequence:
                self._sequence = packet.sequence
        else:
            found = self._search(packet)
            if not isinstance(found, int):
                packet.checksum = "unverifiable" if found == "key_out_of_reach" else "invalid"
                packet.reason = found
                return
            position = found
        self._users[position] = packet.sequence
        self._time = packet.time
        packet.key_index = self._base + position
        packet.checksum, packet.reason = "valid", None

    def _fill(self, count: int) -> None:
        """Makes the window hold `count` words from the expected one on."""
        while len(self._words) < self._next + count:
            self._words.extend(self._isaac.next_block())
        self._users.extend(array("q", [_UNUSED]) * (len(self._words) - len(self._users)))
        if self._next > 2 * BEHIND:
            self.forget_used(keep=BEHIND)

    def forget_used(self, keep: int) -> None:
        if (excess := min(self._next, len(self._words)) - keep) > 0:
            self._words, self._users = self._words[excess:], self._users[excess:]
            self._base += excess
            self._next -= excess

    def _search(self, packet: Packet) -> int | Reason:
        """The place in the window of a word that is not the expected one, or why it does not count."""
        assert packet.key_word is not None
        self._fill(AHEAD)
        expected = self._base + self._next
        gap = packet.sequence - self._sequence - 1
        # Packets that the capture lost took a word each, and keyed acks, which have no sequence, took more.
        silence = min(abs(packet.time - self._time), MAX_SEARCH) if self._time else 0
        explained = (MAX_SKIP if packet.sequence else AHEAD) + 4 * max(gap, 0) + 4 * int(silence)
        position = _find(self._words, packet.key_word)
        if position is None:
            self._misses = self._misses + 1 if self._missed_at == expected else 1
            self._missed_at = expected
            if explained > AHEAD and gap <= MAX_SEARCH and self._may_jump(explained, packet.frame):
                position = self._jump(packet.key_word, explained)
            elif self._is_out_of_reach(packet, gap):
                return "key_out_of_reach"
        if position is None:
            return "wrong_key"

        index = self._base + position
        if self._users[position] not in (_UNUSED, packet.sequence):
            packet.key_index = index
            return "key_reused"
        if index - expected > explained:
            # A sender that goes on from there has slipped for good, and its packets are intact.
            stray, self._stray_index = self._stray_index, index
            if stray is None or not 0 < index - stray <= MAX_SKIP:
                packet.key_index = index
                return "key_ahead"
        self._next = max(self._next, position + 1)
        self._sequence = max(self._sequence, packet.sequence)
        return position

    def _may_jump(self, distance: int, frame: int) -> bool:
        # A sender whose every checksum is wrong must not use up the budget.
        due = self._misses <= 16 or self._misses % 64 == 0
        return due and self._budget.take(min(distance, MAX_SEARCH), frame)

    def _is_out_of_reach(self, packet: Packet, gap: int) -> bool:
        if gap < 0:
            return bool(self._base and -gap > self._next and packet.flags & RETRANSMISSION)
        # One wild sequence is damage. A run of them is a gap.
        previous, self._stray_sequence = self._stray_sequence, packet.sequence
        follows = previous is not None and 0 < packet.sequence - previous <= MAX_SKIP
        return follows and gap - self._misses > AHEAD

    def _jump(self, word: int, distance: int) -> int | None:
        """Looks past the window on a copy of the generator, and moves there if it finds the word."""
        isaac, words, base = self._isaac.copy(), self._words[:], self._base
        for _ in range(min(distance, MAX_SEARCH) // BLOCK + 1):
            block = isaac.next_block()
            words.extend(block)
            if word in block:
                self._users = self._users[base - self._base :]
                self._users.extend(array("q", [_UNUSED]) * (len(words) - len(self._users)))
                self._next = max(0, self._next - (base - self._base))
                self._isaac, self._words, self._base = isaac, words, base
                return len(words) - BLOCK + block.index(word)
            if len(words) > 2 * BEHIND:
                del words[:BEHIND]
                base += BEHIND
        return None


class SuppliedSeed:
    """A seed from the user, which may belong to any connection that lacks a handshake, or to none."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.matched = False
        self._isaac = Isaac(seed)
        self._words = array("I")

    def locate(self, word: int, sequence: int) -> int | None:
        """The number of a word, looked for well past where the packet's sequence puts it."""
        reach = min(2 * sequence + 16384, MAX_SEARCH)
        while len(self._words) < reach:
            self._words.extend(self._isaac.next_block())
        return _find(self._words[:reach], word)


class SeedTrial:
    """Tries a supplied seed on one direction. Until the seed is proven, no packet is invalid by it."""

    # Different seeds share a word now and then, and similar ones the whole end of their first block.
    _PROOF = 3
    _SHARED_WORDS = range(BLOCK - 32, BLOCK)
    _FIRST_TRIES = 16

    def __init__(self, supplied: SuppliedSeed, budget: SearchBudget) -> None:
        self.supplied = supplied
        self._budget = budget
        self._stream: KeyStream | None = None
        self._matches: set[int | None] = set()
        self._misses = 0

    def verify(self, packet: Packet) -> KeyStream | None:
        """Marks the packet valid if the seed fits it. Gives the stream once the seed is proven."""
        assert packet.key_word is not None
        if self._stream:
            self._stream.verify(packet)
        # After the first tries, only each power of two gets a full search.
        worth_a_search = self._misses < self._FIRST_TRIES or self._misses.bit_count() == 1
        if packet.checksum != "valid" and worth_a_search:
            index = self.supplied.locate(packet.key_word, packet.sequence)
            if index is not None:
                self._stream = KeyStream(self.supplied.seed, self._budget, index, packet.sequence)
                self._stream.verify(packet)
        if packet.checksum != "valid":
            packet.checksum, packet.reason, packet.key_index = "unverifiable", "no_seed", None
            self._misses += 1
            if self._misses % self._FIRST_TRIES == 0:
                self._stream = None
                self._matches.clear()
            return None
        if packet.key_index not in self._SHARED_WORDS:
            self._matches.add(packet.key_index)
        proven = len(self._matches) >= self._PROOF
        if proven or (self._matches and not self._misses):
            self.supplied.matched = True
        return self._stream if proven else None
