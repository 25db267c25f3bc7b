"""Applies filters to one capture. An object's name, unlike the rest, has to be learnt from the capture."""

from collections.abc import Callable

from acdissect.messages.filters import Filters, concerns
from acdissect.messages.message import Message
from acdissect.messages.own_ids import OwnIds
from acdissect.transport.packet import Packet
from acdissect.world.names import (
    MOST_NAMES,
    MOST_SUGGESTIONS,
    NAME_SOURCES,
    ObjectNames,
    is_called,
    means_player,
    names_in,
)


class Selection:
    """Must be shown every message, or every packet, in order."""

    def __init__(
        self, filters: Filters, start_time: Callable[[], float], names: ObjectNames | None = None
    ) -> None:
        """`start_time` gives the time of the capture's first packet, once that has been read."""
        self._start_time = start_time
        self._own = OwnIds() if means_player(filters.object_names) else None
        self.found_name = False
        self.other_names: set[str] = set()  # to suggest, should none match
        self._filters = filters
        self._names = names
        self._ids = dict.fromkeys(filters.objects)
        self._learns = names is not None or bool(filters.object_names)

    def accepts(self, message: Message) -> bool:
        if self._learns:
            self.learn(message)
        return self.matches(message)

    def learn(self, message: Message) -> None:
        if self._learns and message.type in NAME_SOURCES and not message.duplicate:
            self._learn_names(message)
        if self._own is not None:
            self._own.learn(message)
            self.found_name |= bool(self._own)

    def matches(self, message: Message) -> bool:
        """By what has been learnt so far."""
        return self._filters.accepts(message) and self.is_in_time(message) and self._is_about_named(message)

    def is_in_time(self, item: Message | Packet) -> bool:
        return not self._filters.seconds or self._filters.is_in_time(item.time, self._start_time())

    def accepts_packet(self, packet: Packet) -> bool:
        """Filters on content choose the packets that complete such a message."""
        filters = self._filters
        if not (filters.content_tests or filters.object_names):
            return filters.covers(packet) and self.is_in_time(packet)
        messages = [Message(packet, blob) for blob in packet.blobs]
        for message in messages:
            message.duplicate = False  # the packet is wanted even if it only repeats the message
        return any([self.accepts(message) for message in messages])  # noqa: C419 (each may teach a name)

    def _is_about_named(self, message: Message) -> bool:
        if not self._filters.object_names or concerns(message, self._ids):
            return True
        return self._own is not None and concerns(message, self._own.of(message.session))

    def _learn_names(self, message: Message) -> None:
        patterns = self._filters.object_names
        for object_id, name in names_in(message):
            if self._names is not None:
                self._names.add(object_id, name)
            if not patterns or object_id in self._filters.objects:
                continue
            self._ids.pop(object_id, None)  # an id may be reused
            if is_called(name, patterns):
                self._ids[object_id], self.found_name = None, True
                if len(self._ids) > MOST_NAMES:
                    del self._ids[next(one for one in self._ids if one not in self._filters.objects)]
            elif len(self.other_names) < MOST_SUGGESTIONS:
                self.other_names.add(name.strip())
