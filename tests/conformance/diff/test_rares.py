"""A rare in the drudge's corpse."""

import pytest

from tests.conformance.diff.planting import APPRAISAL
from tests.conformance.diff.runs import make
from tests.conformance.diff.staging import DRUDGE, LOOTING, PLAYER, counted, sound, staged, text, the
from tests.support import needs_shared

pytestmark = needs_shared

CORPSE, KILLED = f"Corpse of {DRUDGE}", "Killed by Warden."
NEWS = text("Warden has discovered the Pearl of Heart Seeking!", "system")


def after_the_kill(*finds, words=KILLED):
    """Each find is a line, and the name of what sounds with it."""
    table = {"num_buckets": 8, "entries": [{"key": "long_desc", "value": words}]}
    fields = {"success": True, "flags": ["string_properties"], "string_properties": table}
    appraisal = make(APPRAISAL, object_id=the(CORPSE), **fields)
    heard = (filter(None, (line, who and sound(who, "trigger_activated"))) for line, who in finds)
    return staged(*((0.3 + at / 2, *one) for at, one in enumerate(heard)), (2, appraisal), after=LOOTING)


@pytest.mark.parametrize(
    ("finds", "found"),
    [
        ([(NEWS, CORPSE)], []),
        ([(NEWS, None)], ["extra"]),
        ([(None, CORPSE)], ["extra"]),
        ([(NEWS, PLAYER)], ["extra", "extra"]),
        ([(NEWS, CORPSE)] * 2, ["extra", "extra"]),
    ],
)
def test_one_is_luck_if_it_is_announced_as_usual(finds, found):
    assert counted(after_the_kill(), after_the_kill(*finds)) == found


@pytest.mark.parametrize(
    ("finds", "words", "is_excused"),
    [
        ([(NEWS, CORPSE)], f"{KILLED} This corpse generated a rare item!", True),
        ([(NEWS, CORPSE)], "Slain by Warden. This corpse generated a rare item!", False),
        ([], f"{KILLED} This corpse generated a rare item!", False),
    ],
)
def test_its_corpse_tells_of_it(finds, words, is_excused):
    found = counted(after_the_kill(), after_the_kill(*finds, words=words))
    assert found == ["string_properties.long_desc"] * (not is_excused)
