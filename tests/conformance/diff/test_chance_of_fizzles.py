"""Another player's spells."""

import pytest

from tests.conformance.diff.planting import SCRIPT, altered, setting
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import PLAYER, counted, described, gesture, staged, text, the
from tests.conformance.diff.test_chance_of_monsters import curse
from tests.support import needs_shared

pytestmark = needs_shared

PIM = 0x50009999


def effect(who, script):
    return make(SCRIPT, object_id=who, script=script, intensity=0.5)


def fizzles():
    return [effect(PIM, "fizzle")]


def lands(script="attrib_up_red"):
    return lambda: [
        *curse("attribute", 1, 60.0),
        text("Pim cast A Buff I on you"),
        effect(the(PLAYER), script),
    ]


def casts(*outcomes, words="Malar Cazael"):
    pim = described(PLAYER, setting("object_id", PIM), setting("weenie.name", "Pim"))
    rest = altered(gesture(PLAYER, stance="magic"), setting("object_id", PIM))
    said = make(
        "Communication_HearSpeech", text=words, sender_name="Pim", sender_id=PIM, text_type="spellcasting"
    )
    steps = (((0.2 + n / 2, said), (0.45 + n / 2, *one(), rest)) for n, one in enumerate(outcomes))
    return staged((0.1, pim), *(step for both in steps for step in both))


def test_each_may_fizzle_in_one_run_only():
    assert counted(casts(fizzles, lands(), lands()), casts(lands(), fizzles, lands())) == []
    assert counted(casts(*[fizzles] * 4), casts(*[lands()] * 4)) == []


@pytest.mark.parametrize(
    ("other", "found"),
    [
        (lambda: casts(lands(), lands("attrib_down_red")), ["extra"]),
        (lambda: casts(list, lands()), ["missing"]),
    ],
    ids=["another effect", "no outcome"],
)
def test_what_no_fizzle_explains(other, found):
    assert counted(casts(fizzles, lands()), other()) == found


def test_other_words_are_another_spell():
    assert "text" in counted(casts(fizzles), casts(lands(), words="Zojak Cazael"))


def test_five_that_all_fizzle_are_no_luck():
    assert counted(casts(*[lands()] * 5), casts(*[fizzles] * 5))
