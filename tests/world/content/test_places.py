import pickle

from acdissect.render.ace_sql.landblocks import landblock_file
from tests.world.content.stage import Stage, rows_in, stands_in
from tests.world.made import FRIEND, ME, OTHER, PACK, THING

DOOR = 0x7A9B4005


def test_a_fixture_keeps_its_id_and_a_monster_gets_a_generator():
    stage = Stage().put(DOOR, "Door", 9, behavior=["stuck", "door"], x=4.0).monster(THING, 8.0)
    sql = landblock_file(stage.places({0xA9B4: 0x0102}).landblocks[0x0102]).decode()
    assert "DELETE FROM `landblock_instance` WHERE `landblock` = 0x0102;" in sql
    assert [(*row[:4], row[10]) for row in rows_in(sql, "landblock_instance")] == [
        (0x70102005, 9, 0x01020019, 4, False),
        (0x70102006, 7923, 0x01020019, 8, False),
        (0x70102007, 200, 0x01020019, 8, True),
    ]
    assert [row[:2] for row in rows_in(sql, "link")] == [[0x70102006, 0x70102007]]


def test_a_respawn_is_one_point_and_a_neighbour_is_another():
    stage = Stage().monster(THING, 8.0).monster(THING + 1, 10.0)
    stage.delete(THING).monster(THING + 2, 8.0, "Mouse", 201)  # the generator's other choice
    stage.delete(THING + 2).monster(THING + 3, 8.0)
    stage.delete(THING + 1).monster(THING + 4, 13.0)  # scattered
    stage.delete(THING + 4).monster(THING + 5, 60.0)  # in the next room
    assert stands_in(stage.places()) == [(200, 8), (200, 10), (200, 60)]


def test_another_visit_adds_only_new_points():
    total = Stage().monster(THING, 8.0).monster(OTHER, 10.0).npc(PACK, x=20.0).places()
    for step in range(5):
        again = Stage().monster(THING, 11.0 + step).monster(OTHER, 8.0).npc(PACK, x=70.0 + step)
        total.merge(pickle.loads(pickle.dumps(again.monster(PACK + 1, 90.0).places())))
    assert stands_in(total) == [(200, 8), (200, 10), (200, 90), (300, 20)]


def test_what_play_leaves_about_is_no_place():
    stage = (
        Stage().put(0x80000010, "Apple", 9, x=30.0).put(FRIEND, "Maren", 1, "creature", ["player"], x=20.0)
    )
    stage.put(0x80000011, "Corpse of Rat", 21, "container", ["corpse", "stuck"], x=1.0)
    stage.put(0x80000012, "Bolt", 10, behavior=["stuck"], x=1.0, state=["missile"])
    stage.put(0x80000013, "Gateway", 1955, "portal", ["portal", "stuck"], x=1.0)
    stage.put(0x80000014, "Maren's Wisp", 11, "creature", ["stuck"], x=1.0, pet_owner_id=FRIEND)
    stage.put(0x80000015, "Ring", 12, x=40.0, workmanship=3.0)
    stage.put(0x80000016, "Arrow", 13, "missile_weapon", x=40.0, stack_size=1, max_stack_size=250)
    stage.put(THING, "Cup", 14, container_id=ME).put(THING, "Cup", 14, x=1.0)
    state = {"flags": ["forward_command"], "forward_command": "pickup", "unused": 0, "actions": []}
    movement = {"movement_type": "interpreted_state", "flags": [], "stance": "non_combat", "state": state}
    counters = {"instance_sequence": 0, "movement_sequence": 1, "server_control_sequence": 0}
    stage.hear(
        "Movement_SetObjectMovement", object_id=FRIEND, is_autonomous=False, movement=movement, **counters
    )
    stage.put(OTHER, "Bowl", 15, x=21.0)
    stage.wait(5).send("Communication_Talk", text="@create 200").monster(PACK, 2.0)
    assert stands_in(stage.places()) == [(9, 30)]
