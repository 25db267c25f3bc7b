"""Findings that one odd message could explain. They are notes, unless they turn out to be a habit."""

from collections import Counter
from dataclasses import replace

from acdissect.conformance.rules.rule import Finding

_FEWEST, _LEAST_SHARE = 3, 0.1  # of its chances
_MOST_HELD = 50  # which is a habit whatever its share


class Doubts:
    def __init__(self) -> None:
        self.messages: Counter[str | None] = Counter()  # by name
        # By rule and name, where only some of those messages could break the rule.
        self.chances: Counter[tuple[str, str | None]] = Counter()
        self._held: dict[tuple[str, str | None], list[Finding]] = {}
        self._habits: set[tuple[str, str | None]] = set()

    def weigh(self, finding: Finding) -> list[Finding]:
        """The findings that are no longer in doubt, now that there is this one too."""
        key = finding.rule, finding.name
        if key in self._habits:
            return [finding]
        held = self._held.setdefault(key, [])
        held.append(finding)
        if len(held) < _MOST_HELD:
            return []
        self._habits.add(key)
        return self._held.pop(key)

    def finish(self) -> list[Finding]:
        findings: list[Finding] = []
        for key, held in self._held.items():
            count = len({finding.frame for finding in held})
            chances = self.chances[key] or self.messages[key[1]]
            is_habit = count >= max(_FEWEST, _LEAST_SHARE * chances) or count >= max(2, chances / 2)
            findings += held if is_habit else (replace(finding, severity="note") for finding in held)
        self._held.clear()
        return findings
