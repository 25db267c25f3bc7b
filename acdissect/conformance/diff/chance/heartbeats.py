"""When a heartbeat falls is timing. Its pace is not, nor whose health it reports, nor a spell's length."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding, Sample, Samples, lone, other_amount
from acdissect.conformance.diff.chance.totals import HEARTBEAT
from acdissect.conformance.diff.run import Item

_FEWEST = 3
# In seconds.
_SHORTEST_BEAT, _DRIFT = 1.0, 0.15
_LETTING_GO = 1.0
_EXPIRY = "Magic_RemoveEnchantment"
_WARD = "lifestone"


def _pace(course: Course) -> Sample | None:
    """Of the player's ticks, if they keep one. Those that `serve` plays come with the client's messages."""
    rises = (one for one in course.sent(facts.VITAL) if one.dice == "regeneration")
    asked = [one.time for one in course.run.messages if one.direction == "c2s"]

    def is_unasked(item: Item) -> bool:
        earlier = bisect_right(asked, item.message.time)
        return not earlier or item.message.time - asked[earlier - 1] > TICK

    ticks = list(filter(is_unasked, rises))
    gaps = [Sample(second.message.time - first.message.time, second) for first, second in pairwise(ticks)]
    gaps = [one for one in gaps if one.amount > _SHORTEST_BEAT]
    least = min(gaps, key=lambda one: one.amount, default=None)
    return least if least and sum(one.amount - least.amount <= _DRIFT for one in gaps) >= _FEWEST else None


def other_paces(*courses: Course) -> Iterator[Finding]:
    """A tick that restores nothing is not sent, so any two multiples of one heartbeat are the same pace."""
    old, new = map(_pace, courses)
    if old and new:
        short, long = sorted((old.amount, new.amount))
        beat = HEARTBEAT if _is_multiple(long, HEARTBEAT) else short
        if not all(_is_multiple(one, beat) for one in (short, long)):
            yield other_amount("value", "the seconds between two ticks are", [old], [new])


def _is_multiple(seconds: float, beat: float) -> bool:
    beats = round(seconds / beat)
    return abs(seconds - beats * beat) <= 2 * _DRIFT * beats


def _lifetimes(course: Course) -> Samples:
    """Of the spells that run out on the player, and of the lifestone's protection after a death."""
    samples: Samples = defaultdict(list)
    began: dict[Hashable, float] = {}
    deaths = set(course.own_deaths)
    is_dead = False
    for item in course.sent(
        "Login_PlayerDescription", facts.ENCHANTMENT, _EXPIRY, facts.MOTION, facts.TELEPORT, facts.TEXT
    ):
        fields, now = item.message.fields, item.message.time
        if item.label == "Login_PlayerDescription":
            began.clear()
        elif item.label == facts.ENCHANTMENT and (spell := fields["enchantment"])["duration"] > 0:
            began[spell["spell_id"], spell["layer"]] = now + spell["start_time"]
        elif item.label == facts.TELEPORT and is_dead:
            began[_WARD], is_dead = now, False
        elif item.dice == "decay":
            what = (fields["spell_id"], fields["layer"]) if item.label == _EXPIRY else _ward_in(item)
            if what in began:
                samples[what].append(Sample(round(now - began.pop(what), 0), item))
        is_dead |= item in deaths
    return samples


def _ward_in(line: Item) -> str | None:
    return _WARD if line.label == facts.TEXT and _WARD in facts.named_parts(line.message) else None


def other_lifetimes(old: Course, new: Course) -> Iterator[Finding]:
    """Not between a run and a much faster one: `serve` plays an end as soon as the client goes on."""
    if not (old.by_dice["decay"] and new.by_dice["decay"]):
        return
    theirs = _lifetimes(new) if old.lasts_about_as_long and new.lasts_about_as_long else {}
    for what, ours in _lifetimes(old).items() if theirs else ():
        lives = [[one.amount for one in some] for some in (ours, theirs.get(what, []))]
        if all(lives) and any(min(b) > max(a) + 2 * HEARTBEAT for a, b in (lives, lives[::-1])):
            path = "text" if what == _WARD else "spell_id"
            yield other_amount(path, "the seconds that it lasts are", ours, theirs[what])


def _unselected_reports(course: Course) -> list[Item]:
    """On anything that the player has not selected, and is not striking."""
    found, selection = [], None
    for item in course.run.items:
        if item.message.error:
            continue
        if item.label == "Combat_QueryHealth":
            selection = item
        elif item.label == facts.HEALTH and item.dice and selection:
            is_stale = subject_of(item.message) != subject_of(selection.message)
            is_late = is_stale and item.message.time - selection.message.time > _LETTING_GO
            if is_late and not any(one.label in (*facts.OUTCOMES, facts.TEXT) for one in course.near(item)):
                found.append(item)
    return found


def stale_reports(course: Course) -> Iterator[Finding]:
    reports = _unselected_reports(course)
    if len(reports) >= _FEWEST and not _unselected_reports(course.other):
        note = f"{len(reports):,} are on an object that is not selected, and none in the other run"
        yield lone(course, reports[0], note)
