"""A finished replay as a report: the live answers against the recorded ones."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from heapq import merge

from acdissect.conformance import lifecycle as life
from acdissect.conformance.diff import Difference, Options, Pair, Report, compare
from acdissect.conformance.diff.engine import Progress
from acdissect.conformance.diff.report import SKIPPED
from acdissect.conformance.diff.settling import settle
from acdissect.conformance.lifecycle import step_of
from acdissect.live.replay.player import Player
from acdissect.messages import Message
from acdissect.messages.filters import OBJECT_IDS
from acdissect.messages.secrets import masked
from acdissect.text import plural
from acdissect.transport.packet import Packet


@dataclass
class ReplayReport(Report):
    """An action that could not be sent is among the `differences`, with the kind "skipped"."""

    sent: int = 0  # of the recording's own messages
    held_back: list[Message] = field(default_factory=list)
    stopped: bool = False  # at the first skipped action


def _place(message: Message) -> tuple[int, int, int, int]:
    return message.frame, message.connection, message.sequence, message.queue


def _give_frames_to_requests(player: Player) -> None:
    frames: dict[int, int] = {}
    for datagram in player.client.log:
        for fragment in Packet(datagram).fragments if datagram.direction == "c2s" else ():
            frames.setdefault(fragment.sequence, datagram.frame)
    for message, _ in player.seen:
        if message.direction == "c2s":
            message.frame = frames.get(message.sequence, 0)


class _Scope:
    """Which differences are the server's doing, and not that of how the recording was cut or completed."""

    def __init__(self, player: Player) -> None:
        plan, recording = player.plan, player.plan.recording
        opening = [*recording.opening, *filter(None, [recording.dats.get(life.DATS_ACCEPTED)])]
        everything = [*opening, *(one for step in player.sent for one in step.segment.followed)]
        sent = [step for step in player.sent if step.chosen or not plan.settings.frames]
        # An answer is due if its action was sent; any other message, if the action before it was.
        answers = [one for step in sent for one in step.recorded.answers if one in recording.exchange_of] + [
            one
            for step in sent
            for one in step.segment.followed
            if one not in recording.exchange_of or not step.request.frame
        ]
        self._due = {_place(one) for one in (*filter(plan.settings.covers, opening), *answers) if one.frame}
        self._supplied = {step_of(one) for one in everything if not one.frame}
        if life.DATS_ACCEPTED not in recording.dats:
            self._supplied.add(life.DATS_ACCEPTED)
        has_opening = all(map(plan.settings.covers, opening))
        self._unasked = {
            _place(message) for message, step in player.seen if not (step.chosen if step else has_opening)
        }

    def covers(self, pair: Pair) -> bool:
        if pair.reference:
            return _place(pair.reference) in self._due
        assert pair.candidate
        return step_of(pair.candidate) not in self._supplied and _place(pair.candidate) not in self._unasked


def _skipped(player: Player, whole: Report) -> Iterator[Pair]:
    for step, why in player.skipped:
        request = masked(step.request)
        found = Difference(SKIPPED, request, None, reference=request.fields, note=why)
        named = [one.value for one in OBJECT_IDS.find(request.place())]
        found.essence = tuple(map(whole.names[0], named))
        found.chance = next((whole.absent[one] for one in named if one in whole.absent), "")
        yield Pair(request, None, [found])


def report_of(player: Player, options: Options, progress: Progress = lambda done, what: None) -> ReplayReport:
    _give_frames_to_requests(player)
    live = [player.live.swapped(message) for message, _ in player.seen]
    whole = compare(player.plan.played, live, replace(options, side="server", baseline=()), progress)
    scope = _Scope(player)
    answers = (pair for pair in whole.pairs if scope.covers(pair))
    pairs = list(
        merge(
            answers,
            _skipped(player, whole),
            key=lambda pair: pair.reference.frame if pair.reference else 0,
        )
    )
    dats = (player.plan.dat_response, player.plan.dats_done)
    sent = {step_of(message) for message, _ in player.seen}
    lost = player.client.lost_for_good
    report = ReplayReport(
        names=whole.names,
        pairs=pairs,
        runs=whole.runs,
        notes=[*player.notes, *whole.notes],
        damage=(
            player.plan.recording.damage,
            [f"the server could not resend {plural(lost, 'packet')}"] if lost else [],
        ),
        background=whole.background,
        sent=sum(step.chosen for step in player.sent)
        + sum(bool(one.frame) for one in dats if step_of(one) in sent),
        held_back=[masked(step.request) for step in player.held_back],
        stopped=player.stopped,
    )
    settle(report, options)
    return report
