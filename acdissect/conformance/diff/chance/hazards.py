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
    click: Item | None


def _is_click(course: Course, item: Item) -> bool:
    is_fixtures = item.label == facts.SOUND and course.kind(facts.subject_of(item.message)) == "fixture"
    return is_fixtures and item.message.fields["sound"] == "trigger_activated"


def _is_unasked(course: Course, words: Item) -> bool:
    action = course.causes.get(words)
    return not facts.dice_of(words.message) and (action is None or action.label.startswith("Movement_"))


def pulses(course: Course, totals: Totals) -> dict[Effect, list[Pulse]]:
    """Each is a vital, words that say by how much it changes, and the hot spot's sound if that is visible."""
    found = defaultdict(list)
    for words in course.sent(facts.TEXT):
        fields = words.message.fields
        if fields["text_type"] != "broadcast" or not (match := _ONE_NUMBER.fullmatch(fields["text"])):
            continue
        amount, tick = int(match[2]), course.near(words)
        updates = (one for one in tick if one.label == facts.VITAL and abs(totals.rise(one) or 0) == amount)
        click = next((one for one in tick if _is_click(course, one)), None)
        if (update := next(updates, None)) and (click or _is_unasked(course, words)):
            vital, rises = update.message.fields["key"], (totals.rise(update) or 0) > 0
            found[match[1], match[3], vital, rises].append(Pulse(amount, words, update, click))
    return found


def mark_hazards(totals: dict[Course, Totals]) -> None:
    """An effect that only one run has is no roll, and nor is its sound."""
    found = {course: pulses(course, its) for course, its in totals.items()}
    for course, ours in found.items():
        for effect in ours.keys() & found[course.other].keys():
            is_heard = any(one.click for one in found[course.other][effect])
            for one in ours[effect]:
                for item in filter(None, (one.words, one.update, one.click if is_heard else None)):
                    course.mark(item, "hazard")


def hazard_amounts(course: Course, totals: Totals) -> Samples:
    return {
        effect: [Sample(one.amount, one.words) for one in some]
        for effect, some in pulses(course, totals).items()
        if len(some) >= _FEWEST_TO_JUDGE
    }
