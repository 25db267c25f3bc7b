"""Faces, idle gestures and spawns that are too regular for dice."""

import pytest

from acdissect.conformance.diff.chance.faces import face_of
from tests.conformance.diff.planting import CREATION, ace, altered, changed, pick, setting
from tests.conformance.diff.staging import NEWCOMER, counted, gesture, newcomer, staged
from tests.support import needs_shared

pytestmark = needs_shared


@pytest.mark.parametrize(("count", "is_reported"), [(3, False), (None, True)])
def test_a_mouth_is_seldom_a_nose(count, is_reported):
    def copy(fields):
        _, nose, mouth = fields["appearance"]["texture_changes"][:3]
        mouth["new_texture_id"] = nose["new_texture_id"]

    again = ace("town-same")
    described = (one for one in pick(again, CREATION) if one.fields["object_id"] >> 28 != 5)
    faces = [one for one in described if face_of(one.fields["appearance"])][:count]
    found = counted(ace("town"), changed(again, faces, copy))
    assert ("appearance.texture_changes" in found) == is_reported


@pytest.mark.parametrize(("beats", "step", "found"), [(8, 1, ["extra"]), (7, 1, []), (8, 2, [])])
def test_a_gesture_at_every_heartbeat_against_none_is_no_luck(beats, step, found):
    wave, rest = (
        altered(gesture("Alcott", one), setting("object_id", NEWCOMER)) for one in ("wave", "ready")
    )
    npc = 0.1, newcomer(80.0, 10.0, setting("weenie.behavior", ["stuck"]))
    waves = [
        (1 + 5 * step * beat + delay, one) for beat in range(beats) for delay, one in ((0, wave), (2, rest))
    ]
    assert counted(staged(npc, run=ace("town")), staged(npc, *waves, run=ace("town"))) == found


@pytest.mark.parametrize(
    ("offset", "count", "found"), [(0.7182818, 6, []), (12.718281, 6, ["extra"]), (12.718281, 2, [])]
)
def test_encounters_keep_to_the_corners(offset, count, found):
    def land(offset, count):
        def spawn(at):
            return newcomer(24 * at + offset, 120 + offset, setting("object_id", NEWCOMER + at))

        return staged((1, *map(spawn, range(1, count + 1))))

    assert counted(land(0.3141592, 6), land(offset, count)) == found
