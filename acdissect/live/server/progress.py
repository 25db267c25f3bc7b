"""How far one client has come in a recording, and so which of the server's messages are due.

An answer belongs to its request. All else is news of the world, which a client that follows the recording
gets in the recorded places. One that strays gets it by the requests that matter, and by where it walks.
"""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable
from operator import attrgetter

from acdissect.conformance import lifecycle as life
from acdissect.conformance.landblocks import metres_between, own_position
from acdissect.conformance.lifecycle import step_of
from acdissect.live.link import NEVER
from acdissect.live.server.expectations import (
    ExpectedRequests,
    RecordedReply,
    Teleport,
    is_incidental,
    kind_of,
    likenesses,
)
from acdissect.messages import Message
from acdissect.world.position import Position

_GRACE = 0.5  # seconds by which a client may be later than the recorded one
_PORTAL_REACH, _SAME_AREA = 2.5, 5.0  # metres
_DELETE_OBJECT = ("s2c", "Item_DeleteObject")


class Progress:
    def __init__(self, expected: ExpectedRequests, send: Callable[[Message], None]) -> None:
        self._expected = expected
        self._send = send
        self._next = 0
        self._asked: set[int] = set()
        self._sent: set[Message] = set()
        self._owed: dict[RecordedReply, float] = {}  # answers behind later requests, and when each is late
        self._next_due = NEVER
        self._described = 0  # the place up to which all objects have been sent
        self._strays = self._left_portal = False
        self._position: Position | None = None

    def take(self, request: Message, now: float) -> Message | None:
        """Sends what the request has earned, and gives the recorded one that it is taken for."""
        place, position, expected = self._place_of(request), own_position(request, 0), self._expected
        before, self._position = self._position, position or self._position
        if place is None:
            if position:
                self._walk(before or position, position)
            return None
        self._asked.add(place)
        sent_at = expected.requests[place].time
        self._owed |= {one: now + one.message.time - sent_at + _GRACE for one in expected.answers[place]}
        passed = range(self._next, place)
        self._strays |= any(expected.matters[at] or expected.positions[at] for at in passed)
        is_beyond = self._is_beyond_teleport(place) and any(expected.matters[at] for at in passed)
        if place < self._next or (is_beyond and not position):
            self._release(one for one in expected.followed[place] if step_of(one.message) != life.TELEPORT)
        else:
            self._pass(place)
        if self._strays and not is_beyond:
            self._run_on(place + 1)
        next_at = expected.requests[min(place + 1, len(expected.requests) - 1)].time
        self._next_due = now + max(next_at - sent_at, 0) + _GRACE
        return expected.requests[place]

    def catch_up(self, now: float) -> float:
        """Stops holding messages for a request that is overdue. Gives the time at which to call again."""
        if now < self._next_due < NEVER and not self._strays:
            return self._next_due
        self._next_due = NEVER
        self._run_on(self._next)
        for reply in sorted((one for one, due in self._owed.items() if due <= now), key=attrgetter("place")):
            if step_of(reply.message) == life.TELEPORT and reply.message not in self._sent:
                self._go_through(reply)
            self._release([reply])
        self._owed = {reply: due for reply, due in self._owed.items() if reply.message not in self._sent}
        return min(self._owed.values(), default=NEVER)

    def _release(self, replies: Iterable[RecordedReply]) -> None:
        for reply in replies:
            if (reply.owner is None or reply.owner in self._asked) and reply.message not in self._sent:
                self._sent.add(reply.message)
                self._send(reply.message)

    def _pass(self, place: int) -> None:
        """Requests that were left out may still come, so their objects are sent, and none is taken away."""
        expected, passed = self._expected, range(self._next, place)
        skips = any(expected.matters[at] for at in passed)
        for at in passed:
            self._release(
                one
                for one in expected.followed[at]
                if not (
                    skips and one.owner is None and step_of(one.message) in (_DELETE_OBJECT, life.TELEPORT)
                )
                and (one.owner is not None or not expected.matters[at] or _describes(one))
            )
        self._release(expected.followed[place])
        self._left_portal &= not self._is_beyond_teleport(place + 1)
        self._next = max(self._next, place + 1)

    def _go_through(self, teleport: RecordedReply) -> None:
        self._asked.update(filter(None, [teleport.owner]))
        self._pass(teleport.place)
        self._run_on(teleport.place + 1)

    def _run_on(self, start: int) -> None:
        """Sends what hung on the recorded player's steps, as far as the next request that matters."""
        expected = self._expected
        for at in range(start, len(expected.requests)):
            if expected.matters[at]:
                return
            teleport = next((one.reply for one in expected.teleports if one.reply.place == at), None)
            if teleport and teleport.message not in self._sent:
                never_walks = self._strays and not self._position
                if teleport.owner in self._asked or (teleport.owner is None and never_walks):
                    self._go_through(teleport)
                return
            self._release(expected.followed[at])

    def _walk(self, before: Position, here: Position) -> None:
        expected, teleport = self._expected, self._next_teleport()
        self._strays = True
        self._run_on(self._next)
        if teleport is not self._next_teleport():
            return
        end = teleport.reply.place if teleport else len(expected.requests)
        if teleport and teleport.portal:
            # The way out is often beside the way in, so a portal is walked into only from a distance.
            if not _touches(before, here, teleport.portal):
                self._left_portal = True
            elif self._left_portal or not any(expected.matters[self._next : end]):
                self._go_through(teleport.reply)
                return
        start = max(
            (one.reply.place + 1 for one in expected.teleports if one.reply.place < self._next), default=0
        )
        metres = {
            at: metres_between(here, there) for at in range(start, end) if (there := expected.positions[at])
        }
        within = min(metres.values(), default=0) + _SAME_AREA
        seen = next((at for at in metres if metres[at] <= within), start)
        # What the recorded player saw on first coming here, and until it next did something.
        until = next((at for at in range(seen + 1, end) if expected.matters[at]), end)
        for at in range(max(start, self._described), until):
            self._release(filter(_describes, expected.followed[at]))
        self._described = max(self._described, until)

    def _next_teleport(self) -> Teleport | None:
        return next((one for one in self._expected.teleports if one.reply.place >= self._next), None)

    def _is_beyond_teleport(self, place: int) -> bool:
        return bool((teleport := self._next_teleport()) and teleport.reply.place < place)

    def _place_of(self, request: Message) -> int | None:
        exact, similar = likenesses(request)
        if request.status == "truncated":
            return self._unused(exact)  # the recorded server may have answered even that
        if is_incidental(request):
            return self._unused(exact) if request.fields else self._in_turn(request)
        choices = (self._unused(exact), self._unused(similar), self._in_turn(request))
        return next((choice for choice in choices if choice is not None), None)

    def _unused(self, likeness: Hashable) -> int | None:
        """The next such request before a teleport, or else the first that was passed over, or a later one."""
        places = [one for one in self._expected.places.get(likeness, ()) if one not in self._asked]
        ahead = places[bisect_left(places, self._next) :]
        if ahead and not (
            self._is_beyond_teleport(ahead[0]) and any(self._expected.matters[self._next : ahead[0]])
        ):
            return ahead[0]
        return next(iter(places), None)

    def _in_turn(self, request: Message) -> int | None:
        expected = self._expected
        for place in range(self._next, len(expected.requests)):
            if kind_of(expected.requests[place]) == kind_of(request):
                return place
            # A heartbeat comes by the client's own clock, and says nothing of how far it has walked.
            if expected.matters[place] or (is_incidental(request) and expected.positions[place]):
                break
        return None


def _describes(reply: RecordedReply) -> bool:
    return step_of(reply.message) == life.CREATE_OBJECT


def _touches(before: Position, here: Position, portal: Position) -> bool:
    """A running client reports its place only every few metres, so passing through counts too."""
    away = metres_between(here, portal)
    detour = metres_between(before, portal) + away - metres_between(before, here)
    return away <= _PORTAL_REACH or (detour < 1 and away < 4 * _PORTAL_REACH)
