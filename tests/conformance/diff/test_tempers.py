"""A monster that the player's bolt hurts."""

import pytest

from tests.conformance.diff.planting import spliced
from tests.conformance.diff.staging import PLAYER, counted, the
from tests.conformance.diff.test_bolts_add_up import TARGET, casting, health, line
from tests.conformance.diff.test_natures import stroke
from tests.support import needs_shared

pytestmark = needs_shared


def hurt(swings, seconds):
    """Twice, and the capture goes on for these seconds."""
    run = casting((health(75), line(25)), (health(53), line(22)))
    blows = ((0.3 * number + 0.1, stroke(TARGET, the(PLAYER), "hand_combat")) for number in range(swings))
    return spliced(run, run[-1], *blows, (seconds, health(53)))


@pytest.mark.parametrize(
    ("ours", "theirs", "seconds", "found"),
    [(5, 1, 2.0, []), (4, 0, 2.0, []), (0, 0, 2.0, []), (5, 0, 0.2, []), (5, 0, 2.0, ["missing"])],
)
def test_it_fights_back_in_both_runs_if_it_has_the_time(ours, theirs, seconds, found):
    assert counted(hurt(ours, 2.0), hurt(theirs, seconds)) == found
