"""Matches the objects of a recorded run one to one with those of another run, in which they have other ids.

`match_runs` takes two finished runs. `ObjectMatcher` follows one that is still going on.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product

from acdissect.conformance.placing import is_outdoors, is_scattered
from acdissect.conformance.sightings import CREATURES, is_wild
from acdissect.conformance.sightings import STATIC_IDS as STATIC_IDS
from acdissect.conformance.sightings import SeenObjects as SeenObjects
from acdissect.conformance.sightings import Sighting as Sighting
from acdissect.messages.filters import OBJECT_IDS
from acdissect.messages.message import Message
from acdissect.messages.replies import values_at
from acdissect.world.names import NO_OBJECT
from acdissect.world.position import LANDBLOCK_SIDE as LANDBLOCK_SIDE
from acdissect.world.position import Point as Point
from acdissect.world.position import distance as distance
from acdissect.world.world_object import PLAYER_IDS

_UNMATCHED = 1 << 32  # added to an id, gives a number that is no id of the other run
_MOST_COMBINATIONS = 2500
_SAME_SPOT = 0.1  # metres
_SAME_HAUNT = 40.0


# How often a recorded id and a live one stood in the same place of aligned messages.
Votes = Counter[tuple[int, int]]
SURE_VOTE = 3


@dataclass
class Matches:
    live: dict[int, int] = field(default_factory=dict)  # by recorded id
    recorded: dict[int, int] = field(default_factory=dict)  # by live id
    ties: set[int] = field(default_factory=set)  # recorded ids that only the order of creation decided
    reused: set[int] = field(default_factory=set)  # ids that stand for another object in each run

    def bind(self, recorded_id: int, live_id: int) -> None:
        """Does nothing if either is taken, or stands for no object."""
        taken = recorded_id in self.live or live_id in self.recorded
        if not taken and recorded_id not in NO_OBJECT and live_id not in NO_OBJECT:
            self.live[recorded_id], self.recorded[live_id] = live_id, recorded_id

    def as_recorded(self, live_id: int) -> int:
        """The match; else the id itself, or a stand-in if the recorded object with that id has another."""
        is_taken = live_id in self.live or live_id in self.reused
        return self.recorded.get(live_id) or (live_id + _UNMATCHED if is_taken else live_id)


# A rule takes a sighting and the recorded id of its holder. Figures match if it gives the same, but not None.
_Rule = Callable[[Sighting, int], Hashable]

_SURE_RULES: tuple[_Rule, ...] = (
    lambda one, holder: one.name if one.id in PLAYER_IDS else None,
    lambda one, holder: (one.name, one.death) if one.death else None,
    lambda one, holder: one.point and (one.class_id, one.name, one.point),
    lambda one, holder: (one.id, one.class_id) if one.id in STATIC_IDS and one.class_id else None,
    lambda one, holder: one.point and (one.class_id, one.name, one.point.cell >> 16),
    lambda one, holder: one.point and (one.class_id, one.point.cell) if one.id in STATIC_IDS else None,
)
_HELD_RULES: tuple[_Rule, ...] = (
    lambda one, holder: (holder, one.class_id, one.name, one.equip_mask) if holder else None,
    lambda one, holder: (holder, one.class_id, one.name) if holder else None,
)
_SAME_KIND: _Rule = lambda one, holder: None if one.point else (one.class_id, one.name)  # noqa: E731
# Only once both runs are over is it known that nothing better will come.
_LAST_RULES: tuple[_Rule, ...] = (
    lambda one, holder: one.class_id and (one.class_id, one.name),
    lambda one, holder: one.point and (one.class_id, one.point),
    lambda one, holder: None if _is_generated_monster(one) else one.point and (one.name, one.point),
)
_DEEPEST_HOLDING = 3  # an item in a pack on a creature


class _Matching:
    def __init__(
        self,
        old: Iterable[Sighting],
        new: Iterable[Sighting],
        matches: Matches,
        votes: Votes,
        abroad: Container[Point] = (),
    ) -> None:
        self._abroad = abroad
        self._old, self._new = list(old), list(new)
        self._matches = matches
        self._votes = votes
        self._favourites = {recorded: live for (recorded, live), _ in reversed(votes.most_common())}

    def apply(self, rules: Iterable[_Rule], holders: Matches) -> None:
        for rule in rules:
            self._old = [one for one in self._old if one.id not in self._matches.live]
            self._new = [one for one in self._new if one.id not in self._matches.recorded]
            groups: dict[Hashable, tuple[list[Sighting], list[Sighting]]] = defaultdict(lambda: ([], []))
            for one in self._old:
                groups[rule(one, one.holder)][0].append(one)
            for one in self._new:
                groups[rule(one, holders.recorded.get(one.holder, 0))][1].append(one)
            for key, (old, new) in groups.items():
                if key is not None and old and new:
                    self._match_group(_by_slot(old), _by_slot(new))

    def _match_group(self, old: list[Sighting], new: list[Sighting]) -> None:
        """The nearest first; among those, as the messages suggest; else in the order given."""
        if len(old) * len(new) <= _MOST_COMBINATIONS:
            choices: Iterable[tuple[int, int]] = product(range(len(old)), range(len(new)))
        else:
            places = {one.id: j for j, one in enumerate(new)}
            liked = ((i, places.get(self._favourites.get(one.id, 0))) for i, one in enumerate(old))
            choices = [(i, j) for i, j in liked if j is not None]
        ranked = sorted(
            (_metres(old[i], new[j]), -self._votes[old[i].id, new[j].id], abs(i - j), i, j)
            for i, j in choices
            if not _are_far_apart(old[i], new[j], self._abroad)
        )
        equals = Counter((metres, votes, i) for metres, votes, _, i, _ in ranked)
        for metres, votes, _, i, j in ranked:
            if old[i].id not in self._matches.live and new[j].id not in self._matches.recorded:
                self._matches.bind(old[i].id, new[j].id)
                if equals[metres, votes, i] > 1:
                    self._matches.ties.add(old[i].id)
        left = [one for one in old if one.id not in self._matches.live]
        right = [one for one in new if one.id not in self._matches.recorded]
        for first, second in zip(left, right, strict=False):
            if not _are_far_apart(first, second, self._abroad):
                self._matches.bind(first.id, second.id)
                self._matches.ties.add(first.id)


def _are_of_other_haunts(first: Sighting, second: Sighting) -> bool:
    """No two rolls give the same numbers, so those are of one monster that the world data has moved."""
    if not (first.point and second.point and is_wild(first) and is_wild(second)):
        return False
    is_copy = first.point[1:3] == second.point[1:3] and is_scattered(first.point)
    return not is_copy and _metres(first, second) > _SAME_HAUNT


def _abroad(recorded: SeenObjects, live: SeenObjects) -> set[Point]:
    """The places of objects in a landblock of which only one run has seen anything."""
    old, new = ({one.point for one in seen.sightings.values() if one.point} for seen in (recorded, live))
    shared = {one.cell >> 16 for one in old} & {one.cell >> 16 for one in new}
    return {one for one in old | new if one.cell >> 16 not in shared}


def _are_far_apart(first: Sighting, second: Sighting, abroad: Container[Point]) -> bool:
    """Two towns each have their doors and their crier. Copies of a dungeon have the same cells."""
    here, there = first.point, second.point
    if here and there and here in abroad and there in abroad and first.id not in PLAYER_IDS:
        is_same_cell = not (is_outdoors(here.cell) or (here.cell ^ there.cell) & 0xFFFF)
        is_copy = here[1:] == there[1:] or (is_same_cell and first.id not in STATIC_IDS)
        is_moved = first.id == second.id and first.id in STATIC_IDS
        if not (is_copy or is_moved or _metres(first, second) <= _SAME_HAUNT):
            return True
    return _are_of_other_haunts(first, second)


def _by_slot(twins: list[Sighting]) -> list[Sighting]:
    """ACE loads a pack's items in parallel and describes them in any order, but their slots stay.

    What the player gets later takes the first slot, and still comes last.
    """
    loaded = [one for one in twins if one.slot is not None]
    if len({one.slot for one in loaded if one.holder == loaded[0].holder}) < len(loaded):
        return twins
    return sorted(loaded, key=lambda one: one.slot or 0) + [one for one in twins if one.slot is None]


def _metres(first: Sighting, second: Sighting) -> float:
    apart = distance(first.point, second.point) if first.point and second.point else 0.0
    if first.kind == "corpse":  # a fight puts it anywhere, so only the same spot tells
        return float(not apart < _SAME_SPOT)
    return round(apart, 1) if math.isfinite(apart) else math.inf


def match_runs(recorded: SeenObjects, live: SeenObjects, client_votes: Votes, server_votes: Votes) -> Matches:
    """By what the servers said of the objects; for those they never described, by the votes."""
    matches, votes = Matches(), server_votes + client_votes
    for pair in zip(recorded.own_ids, live.own_ids, strict=False):
        matches.bind(*pair)
    for pair in _stand_ins(recorded, live, client_votes, server_votes):
        matches.bind(*pair)
    old, new = ([one for one in seen.sightings.values() if _is_telling(one)] for seen in (recorded, live))
    matching = _Matching(old, new, matches, votes)
    matching.apply((*_SURE_RULES, *_HELD_RULES * _DEEPEST_HOLDING), matches)
    old, new = (
        [one for one in seen.sightings.values() if _is_telling(one) and not seen.is_drawn(one.id)]
        for seen in (recorded, live)
    )
    abroad = _abroad(recorded, live)
    _Matching(old, new, matches, votes, abroad).apply(_LAST_RULES, matches)
    # One world database gives its fixtures the same ids in every run, even those that it does not describe.
    is_same_world = {old == new for old, new in matches.live.items() if old in STATIC_IDS} == {True}
    for (recorded_id, live_id), count in votes.most_common():
        is_fixture = recorded_id in STATIC_IDS or live_id in STATIC_IDS
        if is_same_world and is_fixture and recorded_id != live_id and not server_votes[recorded_id, live_id]:
            continue
        first, second = recorded.sightings.get(recorded_id), live.sightings.get(live_id)
        # Loot that the client treats alike stands in for the other run's, so that the answers are compared.
        stands_in = (
            client_votes[recorded_id, live_id] and recorded.is_loot(recorded_id) and live.is_loot(live_id)
        )
        is_rolled = recorded.is_drawn(recorded_id) and live.is_drawn(live_id)
        if live_id in matches.recorded or (
            (is_rolled or _are_strangers(first, second, abroad)) and not stands_in
        ):
            continue
        is_hearsay = count <= SURE_VOTE and not (client_votes[recorded_id, live_id] or (first and second))
        if is_hearsay and any(one and is_wild(one) for one in (first, second)):
            continue  # ACE deletes monsters that it never described, and one such message says little
        # One description under a wrong id must not turn all else that the server says into differences.
        rival = recorded_id, matches.live.get(recorded_id, 0)
        outvoted = count > votes[rival] and server_votes[recorded_id, live_id] >= max(server_votes[rival], 1)
        if rival[1] and outvoted and not (second and second.class_id):
            del matches.recorded[matches.live.pop(recorded_id)]
        matches.bind(recorded_id, live_id)
    alike = ((one, live.sightings.get(one.id)) for one in recorded.sightings.values() if one.point in abroad)
    matches.reused = {
        one.id
        for one, other in alike
        if other and other.point in abroad and _are_far_apart(one, other, abroad)
    }
    return matches


def share_creatures(recorded: SeenObjects, live: SeenObjects, matches: Matches) -> None:
    """Alive or dead, one that a run never describes is taken to be as in the other. Only the lack differs."""
    for seen, other, matched in ((recorded, live, matches.live), (live, recorded, matches.recorded)):
        for ours, theirs in matched.items():
            known, model = seen.sightings.get(ours), other.sightings.get(theirs)
            if model and model.kind in (*CREATURES, "corpse") and not (known and known.kind):
                seen.sightings[ours] = model._replace(id=ours, frame=known.frame if known else model.frame)


def _stand_ins(
    recorded: SeenObjects, live: SeenObjects, client_votes: Votes, server_votes: Votes
) -> Iterator[tuple[int, int]]:
    """What client and server both treat alike, where dice have chosen the monsters or filled the corpses."""
    contents: dict[SeenObjects, dict[int, Counter[int | None]]] = {}
    for seen in (recorded, live):
        contents[seen] = defaultdict(Counter)
        for one in seen.sightings.values():
            contents[seen][one.holder][one.class_id] += 1
    spots = {one.point for one in live.sightings.values()}
    for (old, new), _ in client_votes.most_common():
        first, second = recorded.sightings.get(old), live.sightings.get(new)
        if not (first and second):
            continue
        if first.kind == second.kind == "corpse" and first.name == second.name and first.point not in spots:
            yield old, new  # their order is luck too, so the server's messages tell nothing
        elif not server_votes[old, new]:
            continue
        elif recorded.is_loot(old) and live.is_loot(new):
            if contents[recorded][first.holder] != contents[live][second.holder]:
                yield old, new
        elif is_wild(first) and first.point not in spots and first.class_id == second.class_id:
            yield old, new


def _is_telling(sighting: Sighting) -> bool:
    """A name alone tells players apart, but not creatures."""
    return sighting.class_id is not None or sighting.id in PLAYER_IDS


def _is_generated_monster(sighting: Sighting) -> bool:
    """A generator may choose among several classes of one name."""
    return sighting.kind == "creature" and sighting.id not in STATIC_IDS and not sighting.is_conjured


def _are_strangers(first: Sighting | None, second: Sighting | None, abroad: Container[Point]) -> bool:
    if not (first and second and first.class_id and second.class_id):
        return False
    is_anothers_corpse = first.kind == "corpse" and _metres(first, second) > 0
    is_unlike = (first.class_id != second.class_id or is_anothers_corpse) and first.name != second.name
    is_variant = first.class_id != second.class_id and all(map(_is_generated_monster, (first, second)))
    return is_unlike or is_variant or _are_far_apart(first, second, abroad)


class _Mentions:
    """Where a server first named each id: all there is to go by for an object that it never describes."""

    def __init__(self) -> None:
        self.first: dict[int, tuple[str, str, int]] = {}
        self.ids: dict[tuple[str, str, int], int] = {}
        self._counts: Counter[str] = Counter()

    def feed(self, message: Message) -> None:
        if message.direction == "s2c" and not message.duplicate and message.is_readable:
            self._counts[message.label] += 1
            for found in OBJECT_IDS.find(message.place()):
                place = (message.label, found.path, self._counts[message.label])
                if found.value not in self.first and found.value not in NO_OBJECT:
                    self.first[found.value], self.ids[place] = place, found.value


class ObjectMatcher:
    """Finds the live ids of a recording's objects while the live run goes on. A match is never undone."""

    def __init__(self, recorded: Iterable[Message]) -> None:
        self.matches = Matches()
        self.recorded, self.live = SeenObjects(), SeenObjects(follows_motion=True)
        self._mentions = (_Mentions(), _Mentions())
        self._listed: dict[int, list[int]] = {}  # by live container
        for message in recorded:
            self.recorded.feed(message)
            self._mentions[0].feed(message)

    def feed(self, message: Message) -> None:
        """Takes the next message of the live run."""
        self.live.feed(message)
        self._mentions[1].feed(message)
        if message.label == "Item_OnViewContents" and message.is_readable:
            self._listed[message.fields["object_id"]] = values_at(message, "contents.object_id")
        for pair in zip(self.recorded.own_ids, self.live.own_ids, strict=False):
            self.matches.bind(*pair)

    def live_id(self, recorded_id: int, frame: int | None = None) -> int | None:
        """None while the object has not appeared. An id that the recorded server never named stays as it is.

        `frame` is how far the recording has been played: objects that appear later in it do not compete.
        """
        return self._resolve(recorded_id, math.inf if frame is None else frame, _DEEPEST_HOLDING)

    def _resolve(self, recorded_id: int, frame: float, depth: int) -> int | None:
        if recorded_id not in self.matches.live and recorded_id not in self.recorded.own_ids:
            sighting, mention = (
                self.recorded.sightings.get(recorded_id),
                self._mentions[0].first.get(recorded_id),
            )
            if sighting and _is_telling(sighting):
                self._match(sighting, frame, depth)
            elif mention is None:
                return recorded_id
            described = sighting and _is_telling(sighting) and sighting.frame <= frame
            if mention and not described and (live_id := self._mentions[1].ids.get(mention)):
                self.matches.bind(recorded_id, live_id)
        return self.matches.live.get(recorded_id)

    def _match(self, wanted: Sighting, frame: float, depth: int) -> None:
        rivals = list(_alike(wanted, self.recorded, self.matches.live))
        old = [one for one in rivals if one.frame <= frame or one is wanted]
        for holder in {one.holder for one in old} if depth else ():
            self._resolve(holder, frame, depth - 1)
        trial = Matches()
        matching = _Matching(old, _alike(wanted, self.live, self.matches.recorded), trial, Counter())
        loose = () if self.recorded.is_a_monsters(wanted.id) else (_SAME_KIND,)
        matching.apply((*_SURE_RULES, *_HELD_RULES, *loose), self.matches)
        if wanted.id in trial.live:
            self.matches.bind(wanted.id, trial.live[wanted.id])
            self.matches.ties |= trial.ties & {wanted.id}
        elif self.recorded.is_loot(wanted.id) and (corpse := self.matches.live.get(wanted.holder)):
            if not all(map(self.live.sightings.__contains__, self._listed.get(corpse, ()))):
                return  # the item itself may be in the next packet
            # The dice filled this corpse anew, so another of its items is as near as it gets.
            held = (one.id for one in self.live.sightings.values() if one.holder == corpse)
            self.matches.bind(wanted.id, next((one for one in held if one not in self.matches.recorded), 0))


def _alike(wanted: Sighting, seen: SeenObjects, taken: dict[int, int]) -> Iterator[Sighting]:
    for one in seen.sightings.values():
        if (
            one.id not in taken
            and _is_telling(one)
            and (one.class_id == wanted.class_id or one.name == wanted.name)
        ):
            yield one
