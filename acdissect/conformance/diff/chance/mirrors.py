"""A server tells of the player in several places, and whatever the dice have done, those agree."""

import math
from bisect import bisect_right
from collections.abc import Hashable, Iterator
from operator import itemgetter

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.totals import VITALS, Totals
from acdissect.conformance.diff.report import Difference, without_indexes
from acdissect.conformance.diff.run import Item
from acdissect.conformance.roster import Roster
from acdissect.messages.replies import values_at
from acdissect.world.names import plain_name


def _is_less_than_told(totals: Totals, item: Item, vital: str, value: int) -> bool:
    """Than the updates before and after this message make the player's vital. More may be a lost tick."""
    told = totals.told[vital]
    after = bisect_right(told, item.sent, key=itemgetter(0))
    return after > 0 and all(value < amount for _, amount in told[after - 1 : after + 1])


def contradicts_updates(ends: dict[Course, Item], totals: dict[Course, Totals], found: Difference) -> bool:
    """In one run only, of a vital in the player's appraisal or place in a fellowship."""
    vital = (found.path or "").rpartition(".")[2]
    if vital not in VITALS or found.name not in (facts.APPRAISAL, "Fellowship_FullUpdate"):
        return False
    values = zip(ends.items(), (found.reference, found.candidate), strict=True)
    return len({_is_less_than_told(totals[run], item, vital, value) for (run, item), value in values}) > 1


def is_above_its_most(found: Difference) -> bool:
    """Of a vital in an appraisal or a fellowship, in either run."""
    path = without_indexes(found.path or "")
    part, _, vital = path.rpartition(".")
    holders = "members.entries.value" if part == "members" else part
    messages = filter(None, (found.reference_message, found.candidate_message))
    return any(
        profile.get(vital) == value and value > profile.get(f"max_{vital}", math.inf)
        for message, value in zip(messages, (found.reference, found.candidate), strict=True)
        for profile in values_at(message, holders)
    )


def own_names(course: Course) -> Iterator[tuple[Hashable, str, Item]]:
    """Each run's player may have any name, but it is the one by which the character was chosen."""
    roster = Roster()
    for item in course.run.items:
        roster = roster.after(item.message)
        if item.label == facts.CREATION and subject_of(item.message) in course.own and not item.message.error:
            if chosen := roster.with_id(subject_of(item.message)):
                is_same = plain_name(chosen.name) == plain_name(item.message.fields["weenie"]["name"])
                yield "", "as in the list of characters" if is_same else "unlike the list's", item
            return
