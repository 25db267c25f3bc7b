import pytest

from acdissect.world.harvest import Harvest
from acdissect.world.model import world_at
from acdissect.world.tables import TABLES
from tests.answers.dungeon import OTHER_RAT, RAT, SHAMAN, Dungeon

THIRD_RAT = 0x80000077


@pytest.fixture
def play():
    play = Dungeon()
    for object_id in (RAT, OTHER_RAT, THIRD_RAT):
        play.create(0.1, object_id, "Rat")
    play.create(0.1, SHAMAN, "Rat Shaman")
    play.ask(0.5, RAT)
    return play


def rows(play, kind):
    keys = [column.name for column in TABLES["combat"].columns]
    batches = Harvest([TABLES["combat"]]).batches(play.messages)
    found = (dict(zip(keys, row, strict=True)) for _, rows in batches for row in rows)
    return [row for row in found if row["kind"] == kind]


def victims(play):
    found = [row["id"] for row in rows(play, "kill")]
    assert found == [one.id for one in world_at(play.messages).combat.events if one.kind == "kill"]
    return found


def test_the_last_target_does_not_die_again(play):
    for time, victim in ((2, RAT), (6, OTHER_RAT), (30, THIRD_RAT)):
        play.ask(time - 1, None)
        play.kill(time, "Rat")
        play.motion(time + 0.01, victim, "dead")
    play.kill(33, "Rat")
    assert victims(play) == [RAT, OTHER_RAT, THIRD_RAT, None]
    assert [(row["id"], row["spell_id"]) for row in rows(play, "cast")] == [(RAT, 27), *[(None, 27)] * 3]


def test_a_ring_kills_several_at_once(play):
    for name in ("Rat", "Rat Shaman", "Rat"):
        play.kill(2, name)
    for victim in (SHAMAN, OTHER_RAT, THIRD_RAT):
        play.motion(2.01, victim, "dead")
    assert victims(play) == [OTHER_RAT, SHAMAN, THIRD_RAT]


def test_what_another_killed_just_before_is_not_ours(play):
    play.motion(1.4, RAT, "dead")
    play.kill(2, "Rat")
    play.motion(2.01, OTHER_RAT, "dead")
    assert victims(play) == [OTHER_RAT]


def test_two_deaths_for_one_notice_leave_it_open(play):
    play.kill(2, "Rat")
    for victim in (OTHER_RAT, THIRD_RAT):
        play.motion(2.01, victim, "dead")
    assert victims(play) == [None]


def test_health_or_a_corpse_will_do(play):
    play.hear(2, "Combat_QueryHealthResponse", object_id=OTHER_RAT, health_fraction=0.0)
    play.kill(2, "Rat")
    play.kill(20, "Rat")
    play.create(22, 0x80000078, "Corpse of Rat", kind="container", behavior=["corpse"])
    play.hear(22, "Item_DeleteObject", object_id=THIRD_RAT, instance_sequence=0)
    play.kill(40, "Rat")
    play.hear(41, "Item_DeleteObject", object_id=RAT, instance_sequence=0)  # it only left
    assert victims(play) == [OTHER_RAT, THIRD_RAT, None]
