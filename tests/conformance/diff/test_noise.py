"""Further honest runs excuse what varies in them, and hide nothing that the rules of chance can judge."""

import pytest

from acdissect.conformance.diff import Options, compare
from tests.conformance.diff.planting import (
    CREATION,
    MOTION,
    SOUND,
    TELL,
    TEXT,
    VITAL,
    ace,
    altered,
    changed,
    id_of,
    path_of,
    pick,
    setting,
    spliced,
    swapped,
    verdict,
    without,
)
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import TAKING, staged, text, vital
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.support import CAPTURES, needs_shared, run

pytestmark = needs_shared

TOWN, SAME, PRICE = map(path_of, ("town", "town-same", "town-price"))


def lines_of_alcott(name, *texts):
    """A dialogue whose first line, or lines, come from a table that no rule knows."""
    talk = ace(name)
    first = pick(talk, TELL, sender_name="Alcott")[0]
    more = [(0.01, changed([first], [first], setting("text", text))[0]) for text in texts[1:]]
    talk = changed(talk, [first], setting("text", texts[0]))
    return spliced(talk, pick(talk, TELL, sender_name="Alcott")[0], *more)


def test_noise_covers_what_no_rule_knows_and_no_more():
    old, noise = lines_of_alcott("town", "Heads."), (lines_of_alcott("town-same-2", "Tails.", "Again?"),)
    new = lines_of_alcott("town-same", "Edge!", "Well I never.")
    assert len(verdict(old, new)) == 2
    assert [one.chance for one in compare(old, new, Options(noise=noise)).chance if one.name == TELL].count(
        "noise"
    ) == 2
    assert verdict(old, new, noise=noise) == []
    later = changed(new, pick(new, TELL, sender_name="Alcott")[3:4], setting("text", "Go away."))
    assert verdict(old, later, noise=noise) == [("changed", TELL, "text", 1)]


def test_noise_from_files(tmp_path):
    chat = path_of("town-chat")
    assert run("diff", TOWN, PRICE, "--noise", SAME, "--noise", chat).exit_code == 1
    result = run("diff", TOWN, PRICE, "--noise", chat, "--noise", PRICE)
    assert (result.exit_code, "3 noise" in result.stdout) == (0, True)
    result = run("diff", TOWN, PRICE, "--noise", tmp_path / "absent.pcap")
    assert (result.exit_code, result.stdout, "absent.pcap" in result.stderr) == (2, "", True)


def test_a_run_of_another_scenario_is_no_noise():
    new = ace("town-same")
    new = without(new, pick(new, "Effects_SoundEvent")[:1])
    for name, notes in (("fight", 1), ("town-speed0", 0)):
        report = compare(ace("town"), new, Options(noise=(ace(name),)))
        assert [one.name for one in report.differences] == ["Effects_SoundEvent"]
        assert sum(one.endswith("those of another scenario.") for one in report.notes) == notes


def test_a_strict_comparison_takes_a_noise_run_with_other_ids():
    assert verdict(ace("fight"), ace("fight-replay"), strict=True, noise=(ace("fight-replay"),)) == []


def regaining(points, head_start=0):
    evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name="Drudge Skulker")
    ticks = ((2 + 5 * at, vital("mana", 10 + head_start + points * (at + 1))) for at in range(4))
    return afterwards((1, vital("mana", 10), evasion), *ticks)


def timed(seconds):
    return staged(
        (1, text(f"You may complete this quest again in 19h {seconds // 60}m {seconds % 60}s.")), after=TAKING
    )


@pytest.mark.parametrize(
    "runs",
    [
        lambda: (regaining(1), regaining(1, head_start=1), regaining(4), regaining(5)),
        lambda: map(timed, (3599, 3598, 99, 98)),
    ],
)
def test_a_roll_in_a_noise_run_does_not_excuse_what_no_roll_gives(runs):
    old, honest, new, as_faulty = runs()
    assert verdict(old, honest) == []
    assert verdict(old, new, noise=(honest,)) == verdict(old, new) != []
    assert verdict(old, new, noise=(as_faulty,)) == []


def test_an_idle_gesture_in_a_noise_run_does_not_excuse_another_motion():
    old, honest = ace("town"), ace("town-same")
    idle = (one for one in compare(old, honest).chance if one.chance == "idle")
    gesture = next(one.message for one in idle if (one.kind, one.name) == ("extra", MOTION))
    new = changed(honest, [gesture], setting("movement.state.forward_command", "dead"))
    assert verdict(old, new, noise=(honest,)) == verdict(old, new) != []


def test_a_place_that_is_rolled_in_a_noise_run_may_lie_farther_than_the_rule_allows():
    old, honest, new = ace("town"), ace("town-same-2"), ace("town-same")
    crier = pick(new, CREATION, weenie__name="Town Crier")
    new = changed(new, crier, setting("physics.position.origin.x", (-20.0).__add__))
    assert [name for _, name, _, _ in verdict(old, new)][:1] == [CREATION]
    assert verdict(old, new, noise=(honest,)) == []


def test_a_swap_in_a_noise_run_may_come_at_another_such_reply():
    def with_swap(at):
        run = staged(*((delay, text("One."), vital("mana", 10)) for delay in (0.5, 1.5)))
        pair = pick(run, TEXT, text="One.")[at], pick(run, VITAL, key="mana", value=10)[at]
        return run, swapped(run, *pair)

    (old, new), (_, noise) = with_swap(0), with_swap(1)
    assert [one[0] for one in verdict(old, new)] == ["order"]
    assert verdict(old, new, noise=(noise,)) == []


def muted(name):
    run = ace(name)
    return without(run, pick(run, SOUND)[-1:])


def until(run, seconds):
    return [one for one in run if one.time - run[0].time < seconds]


@pytest.mark.parametrize(
    ("noise", "why"),
    [
        (lambda: until(ace("town-same-2"), 12), "counts only in part"),
        (
            lambda: [
                one for one in ace("town-same-2") if not 12 < one.time - ace("town-same-2")[0].time < 80
            ],
            "counts only in part",
        ),
        (lambda: ace("restore-replay"), "counts only in part"),
        (lambda: ace("town-speed0"), "acted in haste"),
    ],
)
def test_what_a_noise_run_did_not_play_is_not_excused(noise, why):
    report = compare(ace("town"), muted("town-same"), Options(noise=(noise(),)))
    assert [(one.kind, one.name) for one in report.differences] == [("missing", SOUND)]
    assert sum(why in one for one in report.notes) == 1


@pytest.mark.parametrize("played", [lambda: until(ace("town-same"), 40), lambda: ace("town-speed0")])
def test_unless_the_candidate_was_played_just_so(played):
    assert verdict(ace("town"), played()) != []
    assert verdict(ace("town"), played(), noise=(played(),)) == []
    assert verdict(ace("town"), played(), noise=(until(ace("town-same-2"), 12),)) != []


def test_a_strict_comparison_leaves_out_another_scenario():
    old = ace("town")
    assert (
        verdict(old, muted("town"), strict=True, noise=(ace("fight"),))
        == verdict(old, muted("town"), strict=True)
        != []
    )


@pytest.mark.parametrize(("kept", "differs"), [(slice(1, None), False), (slice(0), True)])
def test_one_thing_less_in_a_list_does_not_excuse_an_empty_one(kept, differs):
    def stocked(name, kept):
        run = ace(name)
        return changed(run, pick(run, "Vendor_VendorInfo"), setting("items", lambda items: items[kept]))

    report = compare(
        ace("town"), stocked("town-same", kept), Options(noise=(stocked("town-same-2", slice(-1)),))
    )
    assert bool(report.differences) == differs


@pytest.mark.parametrize(
    ("who", "times", "is_excused"), [("Alcott", 2, True), ("Alcott", 3, False), ("Life Stone", 1, False)]
)
def test_an_extra_message_may_come_after_another_action_from_the_same_object(who, times, is_excused):
    def sounding(name, who, action, times):
        sound = make(SOUND, object_id=id_of(name, who), sound="speak1", volume=1.0)
        return spliced(
            run := ace(name), pick(run, action)[0], *((0.3 * at + 0.3, sound) for at in range(times))
        )

    noise = sounding("town-same-2", "Alcott", "Train_TrainAttribute", 1)
    assert (
        verdict(ace("town"), sounding("town-same", who, "Vendor_Buy", times), noise=(noise,)) == []
    ) == is_excused


def test_a_reward_may_be_a_third_thing():
    def rewarded(name, number):
        run = ace(name)
        thing = (
            setting("object_id", 0x80009000 + number),
            setting("weenie.class_id", number),
            setting("weenie.name", f"Gem {number}"),
        )
        return spliced(
            run,
            pick(run, "Train_TrainAttribute")[0],
            (0.5, altered(pick(run, CREATION, weenie__name="Handy Healing Kit")[0], *thing)),
        )

    old, noise, new = map(rewarded, ("town", "town-same-2", "town-same"), (1, 2, 3))
    assert verdict(old, new) != [] and verdict(old, new, noise=(noise,)) == []


def test_no_roll_puts_the_crier_underground():
    new = ace("town-same")
    new = changed(
        new, pick(new, CREATION, weenie__name="Town Crier"), setting("physics.position.origin.z", 30.0)
    )
    assert verdict(ace("town"), new, noise=(ace("town-same-2"),)) == verdict(ace("town"), new) != []


def test_a_noise_file_with_one_session_needs_no_number():
    several = CAPTURES / "ace" / "two-clients.pcapng"
    assert run("diff", several, several, "--session", 1, "--noise", SAME).exit_code == 0


@pytest.mark.parametrize(
    ("model", "count", "differs"),
    [("Handy Healing Kit", 2, False), ("Handy Healing Kit", 3, True), ("Alcott", 1, True)],
)
def test_one_stray_thing_excuses_only_a_few_of_its_kind(model, count, differs):
    def littered(name, model, numbers):
        run = ace(name)
        things = (
            altered(
                pick(run, CREATION, weenie__name=model)[0],
                setting("object_id", 0x80009000 + one),
                setting("weenie.class_id", one),
            )
            for one in numbers
        )
        return spliced(run, pick(run, "Train_TrainAttribute")[0], *((0.5, one) for one in things))

    noise = littered("town-same-2", "Handy Healing Kit", [9])
    assert (
        bool(verdict(ace("town"), littered("town-same", model, range(1, count + 1)), noise=(noise,)))
        == differs
    )
