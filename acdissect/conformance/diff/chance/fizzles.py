"""Another player's spell may fizzle in one run only. Its words and gestures stay compared."""

from collections import defaultdict
from typing import NamedTuple

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.checks import STEADY, mark_outcome
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.run import Item

_LONGEST_CAST = 10.0  # seconds
_FEWEST_CASTS = 5  # that all fizzle in one run, and none in the other


class _Outcome(NamedTuple):
    has_fizzled: bool
    news: list[Item]


def _outcome(course: Course, words: Item) -> _Outcome:
    """It comes as the caster returns to rest."""
    caster = subject_of(words.message)
    later = (one for one in course.near(words, 0, _LONGEST_CAST) if one.arrived > words.arrived)
    rests = (one for one in later if one.motion.command == "ready" and subject_of(one.message) == caster)
    rest = next(rests, None)
    news = [one for one in course.near(rest) if one.label not in STEADY] if rest else []
    effects = ((subject_of(one.message), one.message.fields.get("script")) for one in news)
    return _Outcome((caster, "fizzle") in effects, news)


def _outcomes(course: Course) -> dict[tuple[int, str], list[_Outcome]]:
    """By caster and words."""
    outcomes = defaultdict(list)
    for item in course.sent("Communication_HearSpeech"):
        caster, fields = subject_of(item.message), item.message.fields
        if (
            fields["text_type"] == "spellcasting"
            and caster not in course.own
            and course.kind(caster) == "player"
        ):
            outcomes[course.subject(item), fields["text"]].append(_outcome(course, item))
    return outcomes


def _has_effect(outcome: _Outcome) -> bool:
    return any(one.label in (facts.SCRIPT, facts.SOUND) for one in outcome.news)


def mark_others_fizzles(old: Course, new: Course) -> None:
    theirs = _outcomes(new)
    casts = [
        both for key, ours in _outcomes(old).items() for both in zip(ours, theirs.get(key, ()), strict=False)
    ]
    turns = {(first.has_fizzled, second.has_fizzled) for first, second in casts}
    if len(casts) >= _FEWEST_CASTS and len(turns) == 1:
        return
    for both in casts:
        if both[0].has_fizzled != both[1].has_fizzled and all(map(_has_effect, both)):
            for course, outcome in zip((old, new), both, strict=True):
                for item in outcome.news:
                    mark_outcome(course, item)
                    if item.label == facts.SCRIPT and not outcome.has_fizzled:
                        course.unlucky_casts.setdefault((0, course.subject(item)), item.arrived)
