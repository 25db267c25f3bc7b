"""Every rule of `check`. A module holds the rules of one topic and the code that applies them."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from types import ModuleType

from acdissect.conformance.rules import (
    ace,
    checksums,
    counters,
    course,
    events,
    fragments,
    geometry,
    handshake,
    messages,
    packets,
    play,
    sequences,
    story_rules,
    upkeep,
    values,
)
from acdissect.conformance.rules.rule import Rule
from acdissect.errors import AcdissectError
from acdissect.text import printable, suggestion


def _rules_in(*modules: ModuleType) -> list[Rule]:
    return [value for module in modules for value in vars(module).values() if isinstance(value, Rule)]


TOPICS = {
    "Checksums": _rules_in(checksums),
    "Handshake": _rules_in(handshake),
    "Packets": _rules_in(sequences, packets, upkeep),
    "Fragments": _rules_in(fragments),
    "Messages": _rules_in(messages),
    "Values": _rules_in(values),
    "Geometry": _rules_in(geometry, course),
    "Counters": _rules_in(counters, events),
    "Play": _rules_in(play),
    "Lifecycle": _rules_in(story_rules),
    "ACE against retail": _rules_in(ace),
}
RULES = {rule.name: rule for rules in TOPICS.values() for rule in rules}


def _matching(patterns: Iterable[str]) -> set[str]:
    names: set[str] = set()
    for pattern in (part.strip() for text in patterns for part in text.split(",")):
        wanted = pattern.lower().replace("_", "-")
        found = {name for name in RULES if fnmatchcase(name, wanted)}
        if not found:
            hint = suggestion(wanted.strip("*"), RULES) or "; 'acdissect check --list-rules' lists them"
            raise AcdissectError(printable(f"no rule matches '{pattern}'{hint}"))
        names |= found
    return names


def choose_rules(select: Iterable[str] = (), ignore: Iterable[str] = ()) -> list[Rule]:
    """The rules that match a name or glob of `select`, or all, less those that match one of `ignore`."""
    names = (_matching(select) or set(RULES)) - _matching(ignore)
    if not names:
        raise AcdissectError("every selected rule is also ignored, so there is nothing to check")
    return [rule for name, rule in RULES.items() if name in names]
