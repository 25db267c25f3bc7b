import pytest

from benchmarks.faults import Ground
from benchmarks.faults.kinds import KINDS
from captures.story import WREN, Story

BY_NAME = {kind.name: kind for kind in KINDS}


@pytest.fixture(scope="module")
def ground():
    return Ground(Story(WREN).tell())


def test_at_least_forty_kinds_come_from_history():
    assert len(BY_NAME) == len(KINDS)
    assert sum(bool(kind.source) for kind in KINDS) >= 40


@pytest.mark.parametrize(
    ("name", "outcome"),
    [
        ("experience in 64 bits", (True, "check: trailing-bytes")),
        ("login complete straight after enter world", (True, "check: login-complete-early")),
        ("lone ack takes a sequence", (True, "check: sequence-gap")),
        ("tell with its strings swapped", (True, "check: tell-swapped")),
        ("action counter always zero", (False, "only a note: action-counter")),
        ("no time sync", (False, "not found")),
        ("jumps not passed on", None),
    ],
)
def test_an_outcome(ground, name, outcome):
    assert ground.outcome(BY_NAME[name]) == outcome


def test_planting_keeps_the_checksums_right(ground):
    outcomes = {kind.name: ground.outcome(kind) for kind in KINDS}
    broken = {
        name for name, one in outcomes.items() if one and ("checksum" in one.text or "key-" in one.text)
    }
    assert broken <= {"checksum over the payload as one block"}
    assert sum(map(bool, outcomes.values())) >= 40
