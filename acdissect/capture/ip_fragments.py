"""Puts fragmented IP packets together again, in any order and in bounded memory."""

from dataclasses import dataclass, field

MAX_PENDING = 256
MAX_PIECES = 256
MAX_PACKET_SIZE = 0xFFFF
TIMEOUT_SECONDS = 60.0


@dataclass(slots=True)
class _Pending:
    started: float
    # By offset: the size on the wire, and the bytes that the capture tool kept.
    pieces: dict[int, tuple[int, bytes]] = field(default_factory=dict)
    held: int = 0
    size: int | None = None

    def whole(self) -> bytes | None:
        if self.size is None or self.held < self.size:
            return None
        covered = 0
        kept = bytearray()
        for offset, (size, data) in sorted(self.pieces.items()):
            if offset > covered:
                return None
            covered = max(covered, offset + size)
            if offset <= len(kept):
                kept += data[len(kept) - offset :]
        return bytes(kept[: self.size])


class IpReassembler:
    def __init__(self) -> None:
        self._pending: dict[bytes, _Pending] = {}

    def add(self, key: bytes, time: float, offset: int, size: int, data: bytes, last: bool) -> bytes | None:
        """The packet's payload once every piece has been seen; only its start if a piece was cut."""
        if offset + size > MAX_PACKET_SIZE:
            return None
        piece = (size, data)
        packet = self._pending.pop(key, None)
        # Identifications repeat: old or conflicting pieces belong to an earlier packet.
        if (
            packet is None
            or abs(time - packet.started) > TIMEOUT_SECONDS
            or packet.pieces.get(offset, piece) != piece
        ):
            packet = _Pending(time)
        if offset not in packet.pieces:
            packet.pieces[offset] = piece
            packet.held += size
        if last:
            packet.size = offset + size
        whole = packet.whole()
        if whole is None and len(packet.pieces) < MAX_PIECES and packet.held <= 2 * MAX_PACKET_SIZE:
            self._pending[key] = packet
            if len(self._pending) > MAX_PENDING:
                del self._pending[next(iter(self._pending))]
        return whole
