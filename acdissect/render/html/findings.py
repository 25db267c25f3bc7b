"""The findings of `check`, each with its place on a page."""

from array import array
from bisect import bisect_left
from collections import defaultdict

from acdissect.conformance.check import Checker
from acdissect.conformance.rules import RULES
from acdissect.conformance.rules.rule import SEVERITIES, SIDES, Finding
from acdissect.messages.filters import Filters
from acdissect.messages.message import Message
from acdissect.render.records import Record
from acdissect.traffic import Traffic
from acdissect.transport.packet import Packet

MOST_OF_A_RULE = 2000

_DIRECTIONS = {side: direction for direction, side in SIDES.items()}


class FindingBook:
    """Must be shown every packet, and each message that the page holds."""

    def __init__(self, traffic: Traffic, filters: Filters) -> None:
        self.left_out = 0
        self._checker = Checker(RULES.values(), traffic)
        self._traffic = traffic
        self._filters = filters
        self._found: dict[str, list[Finding]] = defaultdict(list)
        self._frames, self._times = array("q"), array("d")
        self._shown: dict[tuple[int, str], list[tuple[int, bytes]]] = defaultdict(list)

    def add_message(self, index: int, message: Message) -> None:
        self._shown[message.frame, message.label].append((index, message.data))

    def add_packet(self, packet: Packet) -> None:
        """Comes after the packet's messages."""
        self._frames.append(packet.frame)
        self._times.append(packet.time)
        self._keep(self._checker.feed(packet))

    def records(self) -> list[Record]:
        """The worst first."""
        self._keep(self._checker.finish())
        found = [finding for findings in self._found.values() for finding in findings]
        found.sort(key=lambda finding: (SEVERITIES.index(finding.severity), finding.frame))
        return [
            {
                "tone": finding.severity,
                "title": finding.rule,
                "frame": finding.frame,
                "session": finding.session,
                "direction": _DIRECTIONS[finding.side],
                "time": self._time(finding),
                "index": self._index(finding),
                "text": self._what(finding),
                "more": finding.text.removeprefix(finding.what),
            }
            for finding in found
        ]

    def _what(self, finding: Finding) -> str:
        is_placed = finding.name is None or self._index(finding) is not None
        return finding.what if is_placed else f"{finding.name}: {finding.what}"

    def _keep(self, findings: list[Finding]) -> None:
        for finding in filter(self._is_wanted, findings):
            if len(self._found[finding.rule]) < MOST_OF_A_RULE:
                self._found[finding.rule].append(finding)
            else:
                self.left_out += 1

    def _is_wanted(self, finding: Finding) -> bool:
        filters = self._filters
        return self._index(finding) is not None or (
            not (filters.content_tests or filters.object_names)
            and any(side == finding.side for way, side in SIDES.items() if filters.direction in (None, way))
            and (not filters.sessions or finding.session in filters.sessions)
            and (not filters.frames or any(finding.frame in frames for frames in filters.frames))
            and filters.is_in_time(self._time(finding), self._traffic.start_time)
        )

    def _time(self, finding: Finding) -> float:
        return self._times[min(bisect_left(self._frames, finding.frame), len(self._times) - 1)]

    def _index(self, finding: Finding) -> int | None:
        """A frame may complete several messages of one type; the object's id tells them apart."""
        candidates = self._shown.get((finding.frame, finding.name or ""), [])
        about = b"" if finding.object_id is None else (finding.object_id & 0xFFFFFFFF).to_bytes(4, "little")
        indexes = [index for index, data in candidates if about in data] or [index for index, _ in candidates]
        return indexes[0] if indexes else None
