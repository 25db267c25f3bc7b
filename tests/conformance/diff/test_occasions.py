"""Like messages that the runs have unequally often go with the actions that they answer."""

from acdissect.conformance.diff import Options, compare
from acdissect.conformance.diff.baseline import fingerprint
from tests.conformance.diff.planting import (
    MOTION,
    SOUND,
    TEXT,
    VITAL,
    ace,
    changed,
    pick,
    setting,
    spliced,
    verdict,
    without,
)
from tests.conformance.diff.runs import read
from tests.conformance.diff.staging import TAKING, staged, text, vital
from tests.support import needs_shared

pytestmark = needs_shared


def echoes(run):
    return pick(run, MOTION, is_autonomous=True)


def as_ace_echoes(run):
    """Every echo differs from retail's, so none can hold the others in place."""
    return changed(run, set(echoes(run)), setting("movement.stance", "invalid"))


def test_lost_echoes_do_not_shift_those_that_follow():
    run = as_ace_echoes(read())
    report = compare(read(), without(run, set(echoes(run)[300:340])))
    assert {one.path for one in report.differences if one.kind == "changed"} == {"movement.stance"}


def test_aces_echoes_are_held_against_retails_of_the_same_step():
    report = compare([one for one in read() if one.frame <= 2400], ace("replay-retail"))
    pairs = [(one.reference, one.candidate) for one in report.pairs if one.reference and one.candidate]
    steps = [(old.time, new.time) for old, new in pairs if old.name == "Movement_MoveToState"]
    lags = [
        abs(new.time - min(steps, key=lambda step: abs(step[0] - old.time))[1])
        for old, new in pairs
        if old.name == MOTION and old.fields["is_autonomous"]
    ]
    assert len(lags) > 200
    assert sum(lag > 2 for lag in lags) < 0.05 * len(lags)  # the replay has waited at some steps


def test_a_lost_sound_and_a_spare_one_minutes_later_are_not_one_that_has_moved():
    first, second, *_, last = pick(read(), SOUND, sound="pick_up_item")
    run = without(read(), [first, second])
    run.insert(run.index(last), last.with_data(last.data))
    assert verdict(read(), run) == [("missing", SOUND, None, 2), ("extra", SOUND, None, 1)]


def test_nor_are_two_falls_of_a_vital():
    old, new = staged((1, vital("mana", 7))), staged((1, vital("mana", 5)), after=TAKING)
    assert verdict(old, new) == [("missing", VITAL, None, 1), ("extra", VITAL, None, 1)]


def test_the_very_same_message_may_have_moved_far():
    run = ace("town-same")
    line = pick(run, "Communication_HearSpeech")[0]
    later = next(one for one in run if one.time > line.time + 20)
    assert [kind for kind, *_ in verdict(ace("town"), spliced(without(run, [line]), later, (0, line)))] == [
        "order"
    ]


def test_a_baseline_knows_a_lone_line_without_its_roll():
    def fallen(points, kind="combat"):
        return staged((1, text(f"You suffer {points} points of heavy impact damage.", kind)))

    options = Options(baseline=tuple(map(fingerprint, compare(ace("fight"), fallen(31)).differences)))
    assert len(options.baseline) == 1
    assert compare(ace("fight"), fallen(33), options).differences == []
    assert [one.name for one in compare(ace("fight"), fallen(33, "magic"), options).differences] == [TEXT]
