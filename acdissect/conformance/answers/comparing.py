"""Where two servers answer the same action differently, beyond what chance and the player explain."""

from collections import Counter
from collections.abc import Iterator
from math import exp, lgamma
from typing import Literal, NamedTuple

from acdissect.conformance.answers.summary import ActionTally, AnswerTally, Summary

_BY_LUCK = 0.005  # a split of the counts that is less likely than this is no luck
_UNSEEN = 0.05  # the chance that one side only happened not to show a failing of the other
_NEARLY_ALWAYS = 0.9
_FEWEST = 3  # sendings on each side, to judge an action whose objects differ
_LATER = 0.5  # seconds; more than the round trips of two links differ
_SLOW, _LATER_IF_SLOW = 20.0, 5.0  # entering the world may wait for a landblock to load
_LATER_ONCE = 1.5  # more than a lost packet costs

Kind = Literal["missing", "extra", "reordered", "later"]


class Mark(NamedTuple):
    kind: Kind
    action: str
    answer: str
    case: str  # the object, spell or command; empty if it holds for the action as a whole
    text: str


class _Pair(NamedTuple):
    old: ActionTally
    new: ActionTally
    is_same_case: bool
    is_same_play: bool  # both clients did just the same, so even one sending counts

    def of(self, kind: str) -> tuple[AnswerTally, AnswerTally]:
        return self.old.answers.get(kind, AnswerTally()), self.new.answers.get(kind, AnswerTally())

    def is_sure(self, *kinds: str) -> bool:
        return not any(one.by_chance for kind in kinds for one in self.of(kind))


def compare_summaries(reference: Summary, candidate: Summary) -> list[Mark]:
    """An action that only one side has is not judged."""
    marks: dict[tuple[str, str, str], Mark] = {}
    for action, old in reference.actions.items():
        new = candidate.actions.get(action)
        if not (new and old.count and new.count):
            continue
        same_play = _play(old) == _play(new)
        pairs = {"": _Pair(old, new, same_play or old.cases.keys() == new.cases.keys() == {""}, same_play)}
        for name in sorted(old.cases.keys() & new.cases.keys() - {""}):
            pairs[name] = _Pair(old.cases[name], new.cases[name], True, same_play)
        for case, pair in pairs.items():
            for kind, answer, text in (*_counts(pair), *_orders(pair), *_delays(pair)):
                marks.setdefault((kind, action, answer), Mark(kind, action, answer, case, text))
    return list(marks.values())


def _play(tally: ActionTally) -> Counter[str]:
    return Counter({name: case.count for name, case in tally.cases.items()})


def _is_no_luck(old: int, of_old: int, new: int, of_new: int) -> bool:
    """Shares that are far apart, and Fisher's exact test for them."""

    def ways(whole: int, part: int) -> float:
        return lgamma(whole + 1) - lgamma(part + 1) - lgamma(whole - part + 1)

    if abs(old / of_old - new / of_new) < 0.5:
        return False
    if old / of_old < new / of_new:
        old, of_old, new, of_new = new, of_new, old, of_old
    both, every = old + new, ways(of_old + of_new, old + new)
    splits = range(old, min(of_old, both) + 1)
    return sum(exp(ways(of_old, one) + ways(of_new, both - one) - every) for one in splits) < _BY_LUCK


def _repeats(tally: AnswerTally, sendings: int) -> Counter[int]:
    return +Counter({**tally.repeats, 0: sendings - tally.actions})


def _often(tally: AnswerTally, sendings: int) -> str:
    total = sum(times * count for times, count in tally.repeats.items())
    return f"{tally.actions:,} of {sendings:,}" + (f" ({total:,} in all)" if total > tally.actions else "")


def _counts(pair: _Pair) -> Iterator[tuple[Kind, str, str]]:
    sent = pair.old.count, pair.new.count
    for kind in dict.fromkeys((*pair.old.answers, *pair.new.answers)):
        old, new = pair.of(kind)
        ours, theirs = _repeats(old, sent[0]), _repeats(new, sent[1])
        low, high = sorted((old.actions / sent[0], new.actions / sent[1]))
        disjoint = max(ours) < min(theirs) or max(theirs) < min(ours)
        # An end is owed whatever the object, unless a refusal or another end came in its place.
        always = sent[old.actions < sent[0]] if high == 1 else 0
        unended = (pair.old.unended > 0) != (pair.new.unended > 0) and low**always < _UNSEEN
        sure = (
            (pair.is_same_case and disjoint)
            or (pair.is_same_play and ours != theirs and not (old.by_burst or new.by_burst))
            or (min(sent) >= _FEWEST and high >= _NEARLY_ALWAYS and low == 0)
            or (unended and (old.ends or new.ends))
        )
        shares_tell = pair.is_same_case or high >= _NEARLY_ALWAYS
        if (sure and pair.is_sure(kind)) or (
            shares_tell and _is_no_luck(old.actions, sent[0], new.actions, sent[1])
        ):
            means = [sum(k * n for k, n in one.items()) / one.total() for one in (ours, theirs)]
            text = f"{_often(new, sent[1])}, against {_often(old, sent[0])}"
            yield "missing" if means[1] <= means[0] else "extra", kind, text


def _orders(pair: _Pair) -> Iterator[tuple[Kind, str, str]]:
    old, new = pair.old.orders, pair.new.orders

    def times(orders: Counter[tuple[str, str, bool]], first: str, second: str) -> int:
        return orders[first, second, True] + orders[first, second, False]

    for first, second in dict.fromkeys(key[:2] for key in old):
        kept, turned = times(old, first, second), times(old, second, first)
        still, now_turned = times(new, first, second), times(new, second, first)
        if turned > kept or not now_turned:
            continue
        enough = pair.is_same_case or min(kept, now_turned) >= _FEWEST
        sure = old[first, second, True] and new[second, first, True] and not turned
        if (sure and pair.is_sure(first, second) and (pair.is_same_play or (enough and not still))) or (
            kept > turned and _is_no_luck(kept, kept + turned, still, still + now_turned)
        ):
            yield "reordered", second, f"before {first}, not after it"


def _delays(pair: _Pair) -> Iterator[tuple[Kind, str, str]]:
    least = _LATER_IF_SLOW if pair.old.patience >= _SLOW else _LATER
    for kind in pair.old.answers:
        old, new = pair.of(kind)
        fewest = min(old.actions, new.actions)
        if not fewest:
            continue
        usual, slow, now = old.delays.at(0.5), old.delays.at(0.9), new.delays.at(0.5)
        steady = pair.is_sure(kind) and not (old.waited or new.waited)
        enough = fewest >= _FEWEST or (pair.is_same_case and steady)
        if enough and now > max(slow + least, 1.5 * usual):
            yield "later", kind, f"{now * 1000:,.0f} ms, against {usual * 1000:,.0f} ms"
        elif pair.is_same_play and steady and max(new.delays) > max(old.delays) + max(least, _LATER_ONCE):
            worst = max(new.delays) * 1000, max(old.delays) * 1000
            yield "later", kind, f"up to {worst[0]:,.0f} ms, against {worst[1]:,.0f} ms"
