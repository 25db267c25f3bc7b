"""Which numbers of a rising series have come, and which are still missing."""

from dataclasses import dataclass, replace

from acdissect.transport.packet import Packet

MAX_GAPS = 32


@dataclass(slots=True)
class Gap:
    first: int
    last: int
    after_frame: int  # the last one that was in order
    frame: int  # the one that showed the gap
    time: float
    skipped: bool = False  # the sender never used these numbers

    def __str__(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first} to {self.last}"


class Numbering:
    __slots__ = ("_floor", "_frame", "gaps", "highest")

    def __init__(self) -> None:
        self.highest: int | None = None
        self.gaps: list[Gap] = []  # lowest first
        self._floor = 0  # below this, it is not known what has come
        self._frame = 0

    def start_at(self, first: int, frame: int) -> None:
        if self.highest is None:
            self.highest, self._floor, self._frame = first - 1, first, frame

    def reach(self, number: int, packet: Packet) -> None:
        """Learns that the series has got this far."""
        if self.highest is None:
            self.start_at(number + 1, packet.frame)
        elif number > self.highest:
            self.gaps.append(Gap(self.highest + 1, number, self._frame, packet.frame, packet.time))
            self.highest = number

    def add(self, number: int, packet: Packet) -> bool:
        """False if the number is known to have come before."""
        if self.highest is None or number > self.highest:
            if number - 1 != self.highest:
                self.reach(number - 1, packet)
            self.highest, self._frame = number, packet.frame
            return True
        return self.fill(number) or number < self._floor

    def gap_at(self, number: int) -> Gap | None:
        return next((gap for gap in self.gaps if gap.first <= number <= gap.last), None)

    def fill(self, number: int) -> bool:
        if not (gap := self.gap_at(number)):
            return False
        parts = (replace(gap, last=number - 1), replace(gap, first=number + 1))
        place = self.gaps.index(gap)
        self.gaps[place : place + 1] = [part for part in parts if part.first <= part.last]
        return True

    def give_up(self, last: int) -> list[Gap]:
        """Stops waiting for the numbers up to `last`, and gives their gaps."""
        gaps, closed = self.gaps, []
        while gaps and gaps[0].last <= last:
            closed.append(gaps.pop(0))
        if gaps and gaps[0].first <= last:
            closed.append(replace(gaps[0], last=last))
            gaps[0].first = last + 1
        if closed:
            self._floor = closed[-1].last + 1
        return closed

    def overflow(self) -> list[Gap]:
        """Gives up on the oldest gaps if there are too many to keep."""
        return self.give_up(self.gaps[-MAX_GAPS - 1].last) if len(self.gaps) > MAX_GAPS else []
