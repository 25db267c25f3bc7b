"""Dice choose whether a creature speaks, but not on which occasion it says a line."""

from collections import defaultdict
from collections.abc import Iterator

from acdissect.conformance.diff.chance import facts
from acdissect.conformance.diff.chance.bystanders import SPEECH
from acdissect.conformance.diff.chance.course import TICK, Course
from acdissect.conformance.diff.chance.facts import subject_of
from acdissect.conformance.diff.chance.findings import Finding, lone
from acdissect.conformance.diff.run import Item

_STOCK = "Vendor_VendorInfo"
_DEALS = ("Inventory_UseEvent", "Vendor_Buy", "Vendor_Sell")
_FEWEST_DEATHS = 2  # in each run; the world data has few last words that are neither rare nor certain

_Occasions = dict[tuple[int, str], dict[str, Item]]


def _occasions(course: Course) -> _Occasions:
    """For each line of a vendor's, the kinds of deal that it came with."""
    lines: _Occasions = defaultdict(dict)
    news = sorted(course.sent(facts.TELL, _STOCK), key=lambda one: one.sent)
    for at, item in enumerate(news):
        if item.dice != "remark":
            continue
        # ACE speaks just before or after it shows the stock.
        beside = (one for one in news[max(0, at - 1) : at + 2] if one.label == _STOCK)
        stock = min(beside, key=lambda one: abs(one.sent - item.sent), default=None)
        if stock and abs(stock.message.time - item.message.time) <= TICK:
            reference = course if course.is_reference else course.other
            deal = reference.causes.get(stock if course.is_reference else stock.partner or stock)
            if deal and deal.label in _DEALS:
                lines[course.subject(item), item.message.fields["text"]].setdefault(deal.label, item)
    return lines


def _is_ousted(vendor: int, deal: str, ours: _Occasions, theirs: _Occasions) -> bool:
    """Whether the reference has lines for that deal, and the candidate none of them."""
    lines = [line for line, deals in ours.items() if line[0] == vendor and deal in deals]
    return bool(lines) and not any(deal in theirs.get(line, ()) for line in lines)


def other_occasions(old: Course, new: Course) -> Iterator[Finding]:
    """A line that has moved to another deal, or ousted its lines: 3% of vendors say one at two deals."""
    ours, theirs = _occasions(old), _occasions(new)
    for line, deals in theirs.items():
        for deal, item in deals.items() if line in ours else ():
            if deal not in ours[line] and (
                ours[line].keys().isdisjoint(deals) or _is_ousted(line[0], deal, ours, theirs)
            ):
                yield lone(new, item, f"the reference has this line after {next(iter(ours[line]))}")


def _last_words(course: Course) -> dict[str, list[Item | None]]:
    """By name of monster, for each death."""
    words = defaultdict(list)
    for death in course.deaths.values():
        monster = subject_of(death.message)
        said = (one for one in course.near(death) if one.label in (facts.TELL, *SPEECH))
        if course.kind(monster) == "creature":
            line = next((one for one in said if subject_of(one.message) == monster), None)
            words[course.run.seen.sightings[monster].name].append(line)
    return words


def lacking_last_words(course: Course) -> Iterator[Finding]:
    theirs = _last_words(course.other)
    for name, lines in _last_words(course).items():
        others = theirs.get(name, [])
        if min(len(lines), len(others)) >= _FEWEST_DEATHS and all(lines) and not any(others):
            note = "each says a word as it dies, and none does in the other run"
            yield from (lone(course, one, note) for one in lines if one and one.dice)
