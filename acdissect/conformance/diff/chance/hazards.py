"""A hot spot, such as acid or a spring, rolls its pauses and its amounts. Its wording is the world data's."""

import re
from collections import defaultdict
from typing import NamedTuple

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.findings import Sample, Samples
from acdissect.conformance.diff.chance.totals import Totals
from acdissect.conformance.diff.run import Item

_ONE_NUMBER = re.compile(r"(\D*)(\d{1,9})(\D*)")
_FEWEST_TO_JUDGE = 3

Effect = tuple[str, str, str, bool]  # the words before and after the number, the vital, and whether it rises


class Pulse(NamedTuple):
    amount: int
    words: Item
    update: Item
    click: Item


def pulses(course: Course, totals: Totals) -> dict[Effect, list[Pulse]]:
    """Each is the hot spot's sound, a vital, and words that say by how much it changes."""
    found = defaultdict(list)
    for click in course.sent(facts.SOUND):
        is_fixtures = course.kind(facts.subject_of(click.message)) == "fixture"
        if not is_fixtures or click.message.fields["sound"] != "trigger_activated":
            continue
        tick = course.near(click)
        for words in (one for one in tick if one.message.fields.get("text_type") == "broadcast"):
            if words.label == facts.TEXT and (match := _ONE_NUMBER.fullmatch(words.message.fields["text"])):
                amount, updates = int(match[2]), (one for one in tick if one.label == facts.VITAL)
                if update := next((one for one in updates if abs(totals.rise(one) or 0) == amount), None):
                    vital, rises = update.message.fields["key"], (totals.rise(update) or 0) > 0
                    found[match[1], match[3], vital, rises].append(Pulse(amount, words, update, click))
    return found


def mark_hazards(totals: dict[Course, Totals]) -> None:
    """An effect that only one run has is no roll."""
    found = {course: pulses(course, its) for course, its in totals.items()}
    for course, ours in found.items():
        for effect in ours.keys() & found[course.other].keys():
            for item in (part for one in ours[effect] for part in (one.words, one.update, one.click)):
                course.mark(item, "hazard")


def hazard_amounts(course: Course, totals: Totals) -> Samples:
    return {
        effect: [Sample(one.amount, one.words) for one in some]
        for effect, some in pulses(course, totals).items()
        if len(some) >= _FEWEST_TO_JUDGE
    }
