"""Which recorded request a client's request is."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from acdissect.conformance import lifecycle as life
from acdissect.conformance.landblocks import own_position
from acdissect.conformance.lifecycle import step_of
from acdissect.live.recorded.recording import Segment, is_heartbeat
from acdissect.messages import Message
from acdissect.messages.catalogue import ENVELOPES, SCHEMA
from acdissect.messages.exchange import Exchange
from acdissect.messages.filters import OBJECT_IDS
from acdissect.schema.walk import Finder
from acdissect.world.position import Position

_OF_THE_SESSION = Finder(SCHEMA, lambda member, role: role in ("counter", "account"))
_STILL_MOVING = 1.0  # seconds since the last position


def kind_of(message: Message) -> Hashable:
    return message.opcode, message.sub_opcode


def likenesses(message: Message) -> tuple[Hashable, Hashable]:
    """Two meanings of "the same request": alike but for counters and account, or in type and objects."""
    copy = message.with_data(message.data)
    counters = list(_OF_THE_SESSION.find(copy.place()))
    for found in counters:
        found.holder[found.label] = 0
    body = message.data[4 if message.sub_opcode is None else ENVELOPES["c2s"].size :]
    objects = tuple(found.value for found in OBJECT_IDS.find(copy.place()))
    return (kind_of(message), repr(copy.fields) if counters else body), (kind_of(message), objects)


def is_incidental(request: Message) -> bool:
    """No client repeats another's key presses, jumps and heartbeats."""
    steers = request.type and request.type.answers and request.type.answers.routine
    return bool(steers) or is_heartbeat(request) or request.label.startswith("Movement_Jump")


class RecordedReply(NamedTuple):
    message: Message
    place: int  # of the request that it followed
    owner: int | None  # the place of the request that it answers; None for news of the world


class Teleport(NamedTuple):
    reply: RecordedReply
    portal: Position | None  # where the recorded player walked into it


class ExpectedRequests:
    """One part of a recording, by the places of its requests. All clients share it."""

    def __init__(self, segments: Sequence[Segment], exchange_of: Mapping[Message, Exchange]) -> None:
        self.requests = requests = [one.request for one in segments]
        self.places: dict[Hashable, list[int]] = {}
        for place, request in enumerate(requests):
            for likeness in likenesses(request):
                self.places.setdefault(likeness, []).append(place)
        loaded_at = next((at for at, one in enumerate(requests) if step_of(one) == life.LOGIN_COMPLETE), 0)
        self.matters = [at >= loaded_at and not is_incidental(one) for at, one in enumerate(requests)]
        self.positions = [own_position(one, 0) for one in requests]

        owners = {exchange_of.get(one): at for at, one in enumerate(requests) if self.matters[at]}
        owners.pop(None, None)
        self.followed = [
            [RecordedReply(one, place, owners.get(exchange_of.get(one))) for one in segment.followed]
            for place, segment in enumerate(segments)
        ]
        self.answers: list[list[RecordedReply]] = [[] for _ in segments]
        self.teleports: list[Teleport] = []
        for reply in (one for replies in self.followed for one in replies):
            if reply.owner is not None:
                self.answers[reply.owner].append(reply)
            if step_of(reply.message) == life.TELEPORT:
                self.teleports.append(Teleport(reply, self._portal(reply)))

    def _portal(self, teleport: RecordedReply) -> Position | None:
        leg_start = self.teleports[-1].reply.place + 1 if self.teleports else 0
        last = next((at for at in range(teleport.place, leg_start - 1, -1) if self.positions[at]), None)
        if last is None:
            return None
        was_moving = teleport.message.time - self.requests[last].time <= _STILL_MOVING
        return self.positions[last] if teleport.owner is None or was_moving else None
