"""Whom a kill notice is about. It has only a sentence, so the id must come from signs of death."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from acdissect.messages.exchange import BURST
from acdissect.messages.message import Message
from acdissect.schema.model import Fields
from acdissect.world.objects import Objects
from acdissect.world.part import Part, handles
from acdissect.world.world_object import WorldObject

# The signs, best first, and how many seconds before and after the notice each may come.
_MOTION, _NO_HEALTH, _CORPSE = range(3)
_WINDOWS = {_MOTION: (1.0, 2.0), _NO_HEALTH: (1.0, 5.5), _CORPSE: (0.0, 6.0)}
_SETTLED = 8.0
_SAME_DEATH = 30.0  # a player may die again after this
_CORPSE_DELAY = 0.5  # between a corpse and the deletion of its creature
_MOST = 64


@dataclass(eq=False)
class Kill:
    time: float
    text: str
    target: WorldObject | None
    on_change: Callable[["Kill"], None]
    id: int | None = None
    name: str | None = None
    death: "_Death | None" = None


@dataclass(eq=False)
class _Death:
    victim: WorldObject
    time: float
    sign: int
    is_taken: bool = False  # by a kill that is settled


class Victims(Part):
    """A sign may come before or after its notice, so the latest kills are matched anew as either comes."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        self._kills: deque[Kill] = deque(maxlen=_MOST)
        self._deaths: deque[_Death] = deque(maxlen=_MOST)
        self._deleted: deque[tuple[float, WorldObject]] = deque(maxlen=_MOST)
        self._corpses: deque[tuple[float, str]] = deque(maxlen=_MOST)

    def add(self, kill: Kill) -> None:
        self._kills.append(kill)
        self._match(kill.time)

    def is_gone(self, found: WorldObject, now: float) -> bool:
        died = next((one.time for one in self._deaths if one.victim is found), found.deleted_time)
        return found.kind != "player" and died is not None and now - died > _WINDOWS[_MOTION][0]

    @handles("Movement_SetObjectMovement", "Movement_PositionAndMovementEvent")
    def _motion(self, message: Message, fields: Fields) -> None:
        if fields["movement"].get("state", {}).get("forward_command") == "dead":
            self._died(self._objects.get(fields["object_id"]), message.time, _MOTION)

    @handles("Combat_QueryHealthResponse")
    def _health(self, message: Message, fields: Fields) -> None:
        if fields["health_fraction"] <= 0:
            self._died(self._objects.get(fields["object_id"]), message.time, _NO_HEALTH)

    @handles("Item_DeleteObject")
    def _deletion(self, message: Message, fields: Fields) -> None:
        if (found := self._objects.get(fields["object_id"])) and found.name:
            self._deleted.append((message.time, found))
            self._find_corpses(message.time)

    @handles("Item_CreateObject")
    def _creation(self, message: Message, fields: Fields) -> None:
        if "corpse" in fields["weenie"]["behavior"]:
            self._corpses.append((message.time, fields["weenie"]["name"]))
            self._find_corpses(message.time)

    def _find_corpses(self, now: float) -> None:
        corpses = [name for time, name in self._corpses if now - time <= _CORPSE_DELAY]
        for time, found in self._deleted if corpses else ():
            if now - time <= _CORPSE_DELAY and any(name.endswith(f" of {found.name}") for name in corpses):
                self._died(found, now, _CORPSE)

    def _died(self, victim: WorldObject | None, now: float, sign: int) -> None:
        if victim is None or victim is self._objects.player:
            return
        known = next((one for one in reversed(self._deaths) if one.victim is victim), None)
        if known is None and self.is_gone(victim, now):
            return
        if known is None or (victim.kind == "player" and now - known.time > _SAME_DEATH):
            self._deaths.append(_Death(victim, now, sign))
        elif sign < known.sign and now - known.time <= _WINDOWS[sign][1]:
            known.time, known.sign = now, sign
        else:
            return
        self._match(now)

    def _match(self, now: float) -> None:
        while self._kills and now - self._kills[0].time > _SETTLED:
            if death := self._kills.popleft().death:
                death.is_taken = True
        deaths = [one for one in self._deaths if not one.is_taken and now - one.time <= 2 * _SETTLED]
        options = {kill: _options(kill, deaths) for kill in self._kills}
        # The surest go first. Kills that are equally sure keep their order, as do their deaths.
        waiting = sorted(options, key=lambda kill: min(options[kill].values(), default=(_CORPSE + 1,)))
        used: set[_Death] = set()
        for number, kill in enumerate(waiting):
            free = {death: rank for death, rank in options[kill].items() if death not in used}
            best = [death for death, rank in free.items() if rank == min(free.values())]
            rivals = sum(any(death in options[other] for death in best) for other in waiting[number:])
            chosen = best[0] if best and len(best) <= rivals else None  # else some are another's doing
            used.update(best[:1] if chosen else ())
            if chosen is not kill.death:
                kill.death = chosen
                kill.id, kill.name = (chosen.victim.id, chosen.victim.name) if chosen else (None, None)
                kill.on_change(kill)


def _options(kill: Kill, deaths: list[_Death]) -> dict[_Death, tuple[int, ...]]:
    """The deaths that may be this kill's, each with a rank: the lower, the likelier."""
    text = kill.text.casefold()
    options: dict[_Death, tuple[int, ...]] = {}
    for death in deaths:
        before, after = _WINDOWS[death.sign]
        apart, name = death.time - kill.time, (death.victim.name or "").casefold()
        if -before <= apart <= after and (name in text if name else abs(apart) <= BURST):
            ticks = int(abs(apart) / (3 * BURST)) if death.sign == _MOTION else 0
            options[death] = (death.sign, ticks, -len(name), int(death.victim is not kill.target))
    return options
