"""One class, as all its sightings together show it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from acdissect.world.content.inversion import KEYS, Claim, Key
from acdissect.world.content.tally import Citation, Tally, Trust, Vote


class Template:
    def __init__(self, class_id: int, kind: str | None, citation: Citation, time: float) -> None:
        self.class_id = class_id
        self.kind = kind
        self.citation = citation  # of the first sighting
        self.time = time  # of the last
        self.counts: Counter[str] = Counter()  # instances, those of each source, and those looted
        self.tallies: dict[Key, Tally] = {}
        self._sources: dict[Key, str] = {}

    def add(self, claim: Claim, citation: Citation, detail: Any = None, count: int = 1) -> None:
        if claim.key not in self.tallies:
            self.tallies[claim.key] = Tally()
        self.tallies[claim.key].add(Vote(claim.value, claim.trust, citation, count, detail))
        if claim.source:
            self._sources.setdefault(claim.key, claim.source)

    def merge(self, other: "Template") -> None:
        if self.kind == "projectile":  # an arrow is an item, once it has been seen at rest
            self.kind = other.kind
        self.time = max(self.time, other.time)
        self.counts += other.counts
        self._sources = other._sources | self._sources
        for key, tally in other.tallies.items():
            self.tallies.setdefault(key, Tally()).merge(tally)

    def lacking(self, key: Key) -> int:
        """How many sightings would have shown this value, and did not."""
        having = sum(vote.count for vote in self.tallies[key].ranked() if vote.trust == Trust.PLAIN)
        return max(0, self.counts[self._sources.get(key, "")] - having)

    def chosen(self, key: Key) -> Vote | None:
        """None if it was never seen, is rolled, or is more often absent than present."""
        if key not in self.tallies:
            return None
        best, lacking = self.tallies[key].best, self.lacking(key)
        if best.trust == Trust.ROLLED or (lacking and 2 * lacking > self.counts[self._sources[key]]):
            return None
        return best

    def get(self, key: Key | str, default: Any = None) -> Any:
        """A property may be given by its name."""
        vote = self.chosen(KEYS[key] if isinstance(key, str) else key)
        return default if vote is None else vote.value

    def section(self, section: str) -> Iterator[tuple[Any, Vote]]:
        """In the order of first sighting."""
        for key in self.tallies:
            if key[0] == section and (vote := self.chosen(key)):
                yield key[1], vote

    @property
    def name(self) -> str:
        return str(self.get("name", ""))
