"""Keeps the details of objects on disk, once there are many, until something asks for them."""

import pickle
from dataclasses import fields
from operator import attrgetter
from typing import IO, Any

from acdissect.world.world_object import WorldObject

MOST_IN_MEMORY = 4096

# These stay, so that an object can be named and looked up without reading the disk.
_KEPT = ("id", "name", "class_id", "shelved_at")
_DETAILS = [one.name for one in fields(WorldObject) if one.name not in _KEPT]
_details_of = attrgetter(*_DETAILS)


class Shelf:
    """A shelved object keeps its identity, and gets its details back when one is read or set."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._end = 0
        self._in_memory: list[WorldObject] = []
        restore = self._restore

        # A class of its own, because these hooks would slow down every other object.
        class Shelved(WorldObject):
            __slots__ = ()

            def __getattr__(self, name: str) -> Any:
                restore(self)
                return getattr(self, name)

            def __setattr__(self, name: str, value: Any) -> None:
                restore(self)
                setattr(self, name, value)

        self._shelved = Shelved

    def watch(self, objects: list[WorldObject]) -> None:
        self._in_memory += objects

    def tidy(self) -> None:
        """Call it between messages, when nothing holds a detail that it is about to change."""
        if len(self._in_memory) <= MOST_IN_MEMORY:
            return
        self._file.seek(self._end)
        for found in self._in_memory:
            found.shelved_at = self._end
            self._end += self._file.write(pickle.dumps(_details_of(found)))
            for name in _DETAILS:
                delattr(found, name)
            found.__class__ = self._shelved
        self._file.flush()
        self._in_memory = []

    def _restore(self, found: WorldObject) -> None:
        object.__setattr__(found, "__class__", WorldObject)
        self._file.seek(found.shelved_at)
        for name, value in zip(_DETAILS, pickle.load(self._file), strict=True):
            setattr(found, name, value)
        self._in_memory.append(found)
