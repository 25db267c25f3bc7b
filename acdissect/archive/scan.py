"""One capture's messages, as both searching and indexing see them."""

from collections.abc import Iterable, Iterator
from functools import partial

from acdissect.archive.outcome import Kind, Outcome
from acdissect.capture import CaptureFile
from acdissect.messages.catalogue import ENVELOPES
from acdissect.messages.message import Message
from acdissect.text import plural
from acdissect.traffic import Traffic
from acdissect.transport.packet import Packet
from acdissect.transport.tracker import TransportOptions

# Asheron's Call 2 has the same transport. Its message types are of the form 0x0001xxxx.
_OTHER_GAME = range(0x0001_0000, 0x0002_0000)
_SUB_OPCODES = {one.prefix: slice(one.sub_opcode_at, one.size) for one in ENVELOPES.values()}


class Scan:
    def __init__(self, capture: CaptureFile, options: TransportOptions) -> None:
        self._warnings: list[str] = []
        self.file = capture.reopened(self._warnings.append)
        self.traffic = Traffic(self.file.datagrams(), options, self._warnings.append, self.file)
        self._ours: set[int] = set()  # sessions that have had a message of a known type
        self._theirs: set[int] = set()
        self._left_out = 0

    def messages(self, *, duplicates: bool, opcodes: Iterable[int] | None = None) -> Iterator[Message]:
        """With `opcodes`, most messages that have none of them, inside an envelope or out, are left out."""
        wanted = {(one & 0xFFFFFFFF).to_bytes(4, "little") for one in opcodes or ()}
        sieve = partial(self._sieve, wanted) if wanted else iter
        for message in self.traffic.sifted(sieve, duplicates=duplicates):
            if message.session in self._ours or self._is_ours(message):
                yield message

    def _sieve(self, wanted: set[bytes], packets: Iterator[Packet]) -> Iterator[Packet]:
        for packet in packets:
            for blob in packet.blobs:
                if (head := blob.data[:4]) in wanted or packet.session not in self._ours:
                    break
                if (place := _SUB_OPCODES.get(head)) and blob.data[place] in wanted:
                    break
            else:
                packet.blobs = ()
            yield packet

    def is_other_game(self, session: int) -> bool:
        return session in self._theirs

    def _is_ours(self, message: Message) -> bool:
        if message.type and message.session not in self._theirs:
            self._ours.add(message.session)
        elif (message.opcode or 0) in _OTHER_GAME:
            self._theirs.add(message.session)
        elif message.status == "ok":  # what looked like the other game was garbage
            self._theirs.discard(message.session)
            self._ours.add(message.session)
        if message.session not in self._theirs:
            return True
        self._left_out += not message.duplicate
        return False

    def outcome(self) -> Outcome:
        """What became of the capture, once `messages` has ended."""
        file, counts = self.file, self.traffic.tracker.counts
        kind: Kind = "read"
        warnings = self._warnings
        if self._left_out and not self._ours:
            kind, warnings = "other_game", [f"{file.name}: skipped: this is Asheron's Call 2"]
        elif self._left_out:
            warnings.append(f"{file.name}: skipped {plural(self._left_out, 'message')} of Asheron's Call 2")
        elif not (counts.packets or file.damage):
            kind = "no_traffic"
        elif not file.frames:
            kind = "unreadable"
        lossy = bool(counts.invalid or counts.incomplete or self.traffic.tracker.cut_packets)
        return Outcome(file.name, kind, warnings, file.damage, counts.messages - self._left_out, lossy)
