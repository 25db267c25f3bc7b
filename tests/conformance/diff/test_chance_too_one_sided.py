"""What is too one-sided for dice, beside the rolls that are one-sided all the same."""

import pytest

from acdissect.conformance.diff import compare
from acdissect.conformance.diff.chance.faces import face_of
from tests.conformance.diff.planting import (
    APPRAISAL,
    CREATION,
    MOTION,
    ace,
    altered,
    changed,
    entry,
    id_of,
    pick,
    setting,
    spliced,
)
from tests.conformance.diff.runs import make, read
from tests.conformance.diff.staging import (
    ARMING,
    DRUDGE,
    NEWCOMER,
    PLAYER,
    counted,
    described,
    gesture,
    newcomer,
    staged,
    the,
)
from tests.conformance.diff.test_chance_in_fights import BLOW
from tests.support import needs_shared

pytestmark = needs_shared


@pytest.mark.parametrize(("count", "is_reported"), [(3, False), (None, True)])
def test_a_mouth_is_seldom_a_nose(count, is_reported):
    def copy(fields):
        _, nose, mouth = fields["appearance"]["texture_changes"][:3]
        mouth["new_texture_id"] = nose["new_texture_id"]

    again = ace("town-same")
    others = (one for one in pick(again, CREATION) if one.fields["object_id"] >> 28 != 5)
    faces = [one for one in others if face_of(one.fields["appearance"])][:count]
    found = counted(ace("town"), changed(again, faces, copy))
    assert ("appearance.texture_changes" in found) == is_reported


@pytest.mark.parametrize(("count", "is_reported"), [(8, False), (None, True)])
def test_a_crowd_does_not_share_one_nose(count, is_reported):
    again = ace("town-same")
    others = (one for one in pick(again, CREATION) if one.fields["object_id"] >> 28 != 5)
    faces = [one for one in others if face_of(one.fields["appearance"])]
    known = {face_of(one.fields["appearance"]) for one in pick(ace("town"), CREATION)}
    rolled = [one for one in faces if face_of(one.fields["appearance"]) not in known]
    unappraised = [one for one in rolled if one.fields["weenie"]["name"] != "Alcott"][:count]
    nose = setting("appearance.texture_changes.1.new_texture_id", 0x05000777)
    found = compare(ace("town"), changed(again, unappraised, nose)).differences
    assert ["nose" in one.note and one.message.fields["object_id"] >> 28 for one in found] == [
        8
    ] * is_reported


def test_an_appraisal_shows_the_face_that_was_described():
    again = ace("town-same")
    appraisal = pick(again, APPRAISAL, object_id=id_of("town-same", "Alcott"))[:1]
    other_eyes = changed(again, appraisal, entry("data_id_properties", "eyes_texture", 0x05000777))
    assert (
        counted(ace("town"), other_eyes)
        == counted(other_eyes, ace("town"))
        == ["data_id_properties.eyes_texture"]
    )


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


@pytest.mark.parametrize(("command", "found"), [("ready", ["extra"]), ("cast_spell", []), ("aim_level", [])])
def test_a_monster_may_cast_or_shoot_in_place_of_all_its_attacks(command, found):
    evasion = make("Combat_HandleEvasionDefenderNotificationEvent", attacker_name=DRUDGE)
    swing = 0.1, gesture(DRUDGE, "attack_med1", "hand_combat")
    striking = staged(swing, *((0.2 + 0.15 * at, evasion) for at in range(8)), after=ARMING)
    assert counted(staged((0.3, gesture(DRUDGE, command, "hand_combat")), after=ARMING), striking) == found


@pytest.mark.parametrize(("where", "found"), [("shield", []), ("melee_weapon", ["damage"])])
def test_a_shield_that_a_monster_drew_halves_the_blows(where, found):
    def hold(fields):
        weenie = fields["weenie"]
        del weenie["container_id"]
        weenie["flags"] = [
            *(one for one in weenie["flags"] if one != "container"),
            "wielder",
            "location",
        ]
        weenie |= {"wielder_id": the(DRUDGE), "location": [where]}

    run = ace("fight-replay")
    run = changed(run, pick(run, BLOW), setting("damage", (2).__mul__), setting("severity", (2.0).__mul__))
    left = setting("health_fraction", lambda one: 2 * one - 1)
    harder = changed(run, pick(run, "Combat_QueryHealthResponse")[:-1], left)
    held = described("Training Dirk", setting("object_id", NEWCOMER), hold)
    assert counted(staged((0.2, held), after=ARMING), harder) == found


def test_a_lucky_kills_experience_is_not_taken_for_the_next_kills():
    def kill(delay, who, total):
        news = make("Combat_HandleVictimNotificationEventOther", text="You kill it!")
        gain = make("Qualities_PrivateUpdateInt64", sequence=0, key="total_experience", value=total)
        return delay, news, gain, altered(gesture(DRUDGE, "dead"), setting("object_id", who))

    start = (
        0.1,
        newcomer(80.0, 10.0),
        make("Qualities_PrivateUpdateInt64", sequence=0, key="total_experience", value=0),
    )
    start = *start, gesture(DRUDGE, stance="hand_combat")
    wild = (
        0.1,
        newcomer(31.415926, 127.18281, setting("object_id", NEWCOMER + 1), setting("weenie.class_id", 9)),
    )
    runs = (
        staged(start, kill(2, NEWCOMER, 1000)),
        staged(start, wild, kill(1, NEWCOMER + 1, 1000), kill(2, NEWCOMER, 2000)),
    )
    assert counted(*([one for one in run if one.time < pick(run, ARMING)[0].time] for run in runs)) == []


@pytest.mark.parametrize(("is_shared", "found"), [(False, []), (True, ["extra"])])
def test_gestures_count_against_none_only_of_those_whom_both_runs_have_met(is_shared, found):
    run = ace("fight")
    still = [
        one
        for one in run
        if not (one.name == MOTION and one.fields["object_id"] not in (the(PLAYER), the(DRUDGE)))
    ]
    spawn = 0.1, newcomer(72.000001, 24.000001)
    moves = [altered(gesture(DRUDGE, one), setting("object_id", NEWCOMER)) for one in ("twitch1", "ready")]
    restless = staged(spawn, *((0.2 + 0.1 * at, moves[at % 2]) for at in range(26)), run=still)
    assert counted(staged(*[spawn] * is_shared, run=still), restless) == found


def test_a_face_may_be_rolled_anew_after_its_appraisal():
    again = ace("town-same")
    (first,) = pick(again, CREATION, weenie__name="Alcott")
    features = (setting(f"appearance.texture_changes.{n}.new_texture_id", 0x05000770 + n) for n in range(3))
    found = counted(ace("town"), spliced(again, again[-1], (1, altered(first, *features))))
    assert not any(one.startswith("data_id_properties") for one in found)


@pytest.mark.parametrize("name", [APPRAISAL, CREATION])
def test_a_face_that_is_cut_anywhere_is_malformed(name):
    again = ace("town-same")
    whole = pick(again, name, object_id=id_of("town-same", "Alcott"))[0]
    for length in (*range(16, 40, 2), *range(40, len(whole.data), 40)):
        cut = [one.with_data(one.data[:length]) if one is whole else one for one in again]
        assert {"length", "missing"} & set(counted(ace("town"), cut))


def test_retails_appraisals_show_the_faces_that_it_described():
    found = compare(read(), ace("replay-retail")).differences
    assert found and not any("creature's description" in one.note for one in found)
