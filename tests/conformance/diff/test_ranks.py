"""The exact odds, against counts made by hand and by trying every case."""

from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from acdissect.conformance.diff.chance.ranks import lead, odds_of_lead


@pytest.mark.parametrize(
    ("fights", "odds"),
    [
        ([([1, 2, 3], [4, 5, 6])], 2 / 20),
        ([([1, 2, 3], [4, 5, 6]), ([1, 2], [8, 9])], 2 / 20 / 6),
        ([([1, 2], [3, 4]), ([3, 4], [1, 2])], 1),
        ([([5] * 8, [5] * 8)], 1),
        ([([2], [1] * 16)], 1 / 17),  # four standard deviations, and still no rarity
    ],
)
def test_odds_of_a_lead(fights, odds):
    assert odds_of_lead(fights) == pytest.approx(odds)


def wins_less_losses(ours, theirs):
    return sum((second > first) - (second < first) for first in ours for second in theirs)


def every_lead(ours, theirs):
    rolls = ours + theirs
    for taken in combinations(range(len(rolls)), len(theirs)):
        rest = [one for at, one in enumerate(rolls) if at not in taken]
        yield wins_less_losses(rest, [rolls[at] for at in taken])


ROLLS = st.lists(st.integers(1, 4), min_size=1, max_size=4)


@given(st.lists(st.tuples(ROLLS, ROLLS), min_size=1, max_size=2))
def test_the_odds_are_those_of_every_way_to_share_the_rolls(fights):
    seen = sum(wins_less_losses(*one) for one in fights)
    totals = list(map(sum, product(*(every_lead(*one) for one in fights))))
    assert sum(lead(*one) for one in fights) == seen
    assert odds_of_lead(fights) == pytest.approx(sum(abs(one) >= abs(seen) for one in totals) / len(totals))
