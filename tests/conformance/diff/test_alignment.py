from itertools import pairwise
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from acdissect.conformance.diff.alignment import Keys, align, align_keys, rising

letters = st.lists(st.sampled_from("abc"), max_size=60)


@given(letters, letters)
def test_matches_are_equal_and_in_order(left, right):
    matches = align_keys(left, right)
    assert all(left[i] == right[j] for i, j in matches)
    assert all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(matches))


@given(letters, st.sets(st.integers(0, 59), max_size=10))
def test_removals_cost_no_other_match(left, gone):
    right = [letter for index, letter in enumerate(left) if index not in gone]
    assert len(align_keys(left, right)) == len(right)


def test_a_longest_rising_subsequence():
    assert rising([5, 1, 2, 9, 3, 3, 4, 0]) == [1, 2, 5, 6]
    assert rising([]) == []


def test_long_insertions_in_a_repetitive_sequence():
    left = list("ab" * 300)
    right = left[:100] + ["x"] * 80 + left[100:400] + ["y"] * 80 + left[400:]
    assert len(align_keys(left, right)) == len(left)


def test_work_grows_with_the_length_when_nothing_lines_up():
    def looks(length):
        asked = []
        keys = [Keys([0] * length, [0] * length, range(start, start + length)) for start in (0, length)]
        chance = Random(1)
        align(*keys, lambda i, j: asked.append(i) or chance.random() < 0.1)
        return len(asked)

    assert looks(4000) < 5 * looks(1000)
