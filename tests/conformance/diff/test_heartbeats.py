"""The pace of the player's ticks, and reports on a monster that is no longer selected."""

import math

import pytest

from tests.conformance.diff.planting import altered, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import PLAYER, counted, gesture, newcomer, text, the, vital
from tests.conformance.diff.test_bolts_add_up import TARGET, health
from tests.conformance.diff.test_chance_of_clocks import afterwards
from tests.live.test_pacing import enchantment
from tests.support import needs_shared

pytestmark = needs_shared


def ticking(pace, count=5, *, is_asked=False):
    ping = [make("Character_RequestPing")] * is_asked
    ticks = ((2 + pace * at, *ping, vital("mana", 11 + at)) for at in range(count))
    evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name="Drudge Skulker")
    return afterwards((1, vital("mana", 10), evasion), *ticks)


@pytest.mark.parametrize(
    ("pace", "count", "found"),
    [
        (3, 5, ["value"]),
        (2.5, 5, ["value"]),
        (1.5, 5, ["value"]),
        (7, 5, ["value"]),
        (5.1, 5, []),
        (10, 5, []),
        (3, 3, []),
    ],
)
def test_the_ticks_keep_their_pace_or_skip_a_beat(pace, count, found):
    assert counted(ticking(5, 6), ticking(pace, count)) == found


def test_ticks_that_come_with_the_clients_messages_have_no_pace_of_their_own():
    assert counted(ticking(5, 6), ticking(3, is_asked=True)) == []


@pytest.mark.parametrize(("selected", "count", "found"), [(0, 3, ["extra"]), (0, 2, []), (TARGET, 3, [])])
def test_a_monster_that_is_let_go_of_is_not_reported_on(selected, count, found):
    def watching(count):
        return afterwards(
            (0.1, newcomer(80.0, 12.0, setting("object_id", TARGET))),
            (0.3, make("Combat_QueryHealth", object_id=TARGET), health(90)),
            (0.5, make("Combat_TargetedMeleeAttack", object_id=TARGET, height="medium", power=0.5)),
            (1, make("Combat_QueryHealth", object_id=selected)),
            *((3 + 5 * at, health(90)) for at in range(count)),
        )

    assert counted(watching(int(selected == TARGET)), watching(count)) == found


def test_nor_is_the_player_in_its_place():
    def watching(subject, count):
        report = make("Combat_QueryHealthResponse", object_id=subject, health_fraction=0.9)
        asked = 0.3, make("Combat_QueryHealth", object_id=TARGET), health(90)
        reports = ((3 + 5 * at, report) for at in range(count))
        return afterwards((0.1, newcomer(80.0, 12.0, setting("object_id", TARGET))), asked, *reports)

    assert counted(watching(TARGET, 2), watching(TARGET, 3)) == []
    assert counted(watching(TARGET, 2), watching(the(PLAYER), 3)) == ["extra"]


def test_a_slow_vital_skips_more_beats_in_one_run():
    assert counted(ticking(10, 6), ticking(15)) == []


@pytest.mark.parametrize(
    ("spell", "found"),
    [
        ([make("Magic_UpdateEnchantment", **enchantment("health_raising")[2])], []),
        ([make("Magic_RemoveEnchantment", spell_id=1, layer=1)], []),
        ([], ["order"]),
    ],
)
def test_a_vital_is_told_again_a_second_after_a_spell_whatever_comes_between(spell, found):
    def wearing(spoken):
        timed = [
            (0.2, vital("mana", 10), text("Ow")),
            (1, *spell, text("Oh")),
            (2, vital("mana", 10)),
            (spoken, text("Hm")),
        ]
        return afterwards(*sorted(timed, key=lambda one: one[0]))

    assert counted(wearing(2.5), wearing(1.5)) == found


def ending(began, end, seconds, stay=70):
    rolled = [make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name="Drudge Skulker")] * (
        seconds == 30
    )
    return afterwards(
        (0.1, *rolled), (1, *began), (1 + seconds, end), (stay, make("Communication_Talk", text="Hm"))
    )


def spell():
    began = make("Magic_UpdateEnchantment", **enchantment("health_raising")[2])
    return [began], make("Magic_RemoveEnchantment", spell_id=32778, layer=1)


def ward():
    death = gesture(PLAYER, "dead"), make("Effects_PlayerTeleport", teleport_sequence=1)
    return death, text("You're no longer protected by the Lifestone's magic!")


@pytest.mark.parametrize(("protection", "path"), [(spell, "spell_id"), (ward, "text")])
@pytest.mark.parametrize(
    ("seconds", "stay", "differs"), [(36, 70, False), (15, 70, True), (60, 70, True), (1, 3, False)]
)
def test_what_runs_out_has_lasted_as_long_in_both_runs(protection, path, seconds, stay, differs):
    assert counted(ending(*protection(), 30), ending(*protection(), seconds, stay)) == [path] * differs


def test_a_death_lowers_the_maximum_so_that_a_vital_may_lack_nothing():
    def risen(*later):
        death = vital("mana", 50), gesture(PLAYER, "dead"), text("Ow")
        return afterwards(
            (1, *death),
            (4, vital("mana", 30), text("Oh")),
            *later,
            (90, make("Communication_Talk", text="Hm")),
        )

    full, slow = risen(), risen(*((9 + 5 * at, vital("mana", 31 + at)) for at in range(4)))
    assert counted(full, slow) == []


@pytest.mark.parametrize("start", [math.nan, -math.inf])
def test_a_spell_whose_start_is_no_number_is_reported(start):
    (began,), end = spell()
    broken = altered(began, setting("enchantment.start_time", start))
    assert "enchantment.start_time" in counted(ending([began], end, 30), ending([broken], end, 31))
