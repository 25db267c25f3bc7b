import pytest
from hypothesis import given
from hypothesis import strategies as st

from acdissect.world.names import ObjectNames
from acdissect.world.position import Position
from tests.world.made import FRIEND, ME, OTHER, PACK, THING, Play, place, table


def test_teleloc_has_w_first():
    found = Play().create(THING, "Rock", x=1.0).world().objects.get(THING)
    assert found.position == Position(0xA9B40019, 1, -2.5, 3, qw=0.5, qz=-0.75)
    assert (
        found.position.teleloc
        == "0xA9B40019 [1.000000 -2.500000 3.000000] 0.500000 0.000000 0.000000 -0.750000"
    )


def test_an_object_back_in_view_is_the_same_and_keeps_its_appraisal():
    play = (
        Play().create(THING, "Rock", x=1.0).appraise(THING, int_properties=table(level=3)).move(THING, 2.0, 9)
    )
    play.create(THING, "Rock", x=5.0)
    [rock] = play.world().objects.named("rock")
    assert (rock.first_position.x, rock.position.x, rock.properties["level"], rock.created_frame) == (
        1,
        5,
        3,
        1,
    )
    assert [row["x"] for row in play.rows("spawns")] == [1]


@pytest.mark.parametrize(
    "reuse",
    [
        lambda play: play.delete(THING).create(THING, "Rock"),
        lambda play: play.create(THING, "Rock", instance=1),
        lambda play: play.create(THING, "Rock", class_id=7),
        lambda play: play.create(THING, "Stone"),
        lambda play: play.move(THING, 1.0, 0, instance=1),
        lambda play: play.delete(THING).wait(60).contain(THING, ME),
    ],
)
def test_a_reused_id_starts_a_new_object(reuse):
    objects = reuse(Play().create(THING, "Rock", value=5)).world().objects
    old, new = objects.find(THING)
    assert old.deleted and old.properties["value"] == 5
    assert new is objects.get(THING) and not new.deleted and "value" not in new.properties


def test_late_news_neither_revives_an_object_nor_touches_its_successor():
    play = Play().create(THING, "Rock").delete(THING).contain(THING, ME)
    play.create(OTHER, "Tree", x=1.0, instance=2).move(OTHER, 9.0, 5, instance=1).delete(OTHER, instance=1)
    world = play.world()
    assert [found.deleted for found in world.objects.find(THING)] == [True] and world.player.inventory == []
    assert (world.objects.get(OTHER).position.x, world.objects.get(OTHER).deleted) == (1, False)


def test_stale_positions_lose_even_across_the_wrap():
    play = Play().move(THING, 1.0, 0xFFFF).move(THING, 2.0, 0).move(THING, 3.0, 0xFFFE)
    play.create(THING, "Rock", x=4.0, position_sequence=0xFFFD)
    rock = play.world().objects.get(THING)
    assert (rock.position.x, rock.first_position.x, rock.counters["position_sequence"]) == (2, 4, 0)


def test_a_stale_property_loses_but_not_for_ever():
    def update(sequence, value, key="value"):
        play.hear("Qualities_UpdateInt", sequence=sequence, object_id=THING, key=key, value=value)
        return play.world().objects.get(THING).properties[key]

    play = Play()
    assert [update(255, 1), update(0, 2), update(254, 3), update(200, 4, "level")] == [1, 2, 2, 4]
    play.wait(60)
    assert update(200, 5) == 5
    play.hear("Qualities_RemoveIntEvent", sequence=201, object_id=THING, key="value")
    assert play.world().objects.get(THING).properties == {"level": 4}


def test_appraisals_merge_and_kinds_do_not_collide():
    play = (
        Play()
        .create(THING, "Rock", burden=7)
        .appraise(THING, int_properties=table(value=1, heritage_group=2))
    )
    play.appraise(THING, int_properties=table(value=9), string_properties=table(heritage_group="Sho"))
    play.hear("Qualities_UpdateBool", sequence=0, object_id=THING, key=9999, value=True)
    assert play.world().objects.get(THING).properties == {
        "icon": 0x06000001, "encumbrance_val": 7, "value": 9,
        "heritage_group": 2, "string_heritage_group": "Sho", "bool_9999": True,
    }  # fmt: skip


def test_slots_shift_and_packs_have_their_own():
    play = Play().enter().contain(THING, ME).contain(PACK, ME, kind="container").contain(OTHER, ME)
    assert [(one.id, one.slot) for one in play.world().player.inventory] == [
        (OTHER, 0),
        (THING, 1),
        (PACK, 0),
    ]
    play.contain(OTHER, PACK)
    assert [(one.id, one.slot) for one in play.world().player.inventory] == [
        (THING, 0),
        (PACK, 0),
        (OTHER, 0),
    ]
    play.event("Item_WearItem", object_id=THING, location=["shield"]).event(
        "Item_ServerSaysMoveItem", object_id=PACK
    )
    player = play.world().player
    assert player.inventory == [] and [(one.id, one.equip_mask) for one in player.wielded] == [
        (THING, 0x200000)
    ]


def test_a_list_of_contents_replaces_the_last():
    play = Play().contain(THING, PACK)
    play.event(
        "Item_OnViewContents", object_id=PACK, contents=[{"object_id": OTHER, "container_kind": "item"}]
    )
    objects = play.world().objects
    assert (
        objects.held_by(objects.get(PACK)) == [objects.get(OTHER)] and objects.get(THING).container_id is None
    )


def test_containers_inside_each_other_end():
    play = Play().enter().contain(PACK, ME).contain(ME, PACK).contain(THING, THING)
    assert [one.id for one in play.world().player.inventory] == [PACK]


def test_the_player_is_known_before_its_id():
    play = Play().hear("Qualities_PrivateUpdateInt", sequence=0, key="level", value=12)
    counters = {
        f"{name}_sequence": 0 for name in ("instance", "server_control", "teleport", "force_position")
    }
    play.send("Movement_AutonomousPosition", position=place(7.0), on_ground=True, **counters)
    assert (play.world().player.id, play.world().player.level) == (None, 12)
    play.say("hello", "Ada", ME).event("Character_ReturnPing")
    player = play.world().player
    assert (player.id, player.name, player.level, player.object.position.x) == (ME, "Ada", 12, 7)
    assert [(row["id"], row["name"]) for row in play.rows("movement")] == [(ME, "Ada")]
    play.move(ME, 50.0, 1, teleports=1).send(
        "Movement_AutonomousPosition", position=place(8.0), on_ground=True, **counters
    )
    assert play.world().player.object.position.x == 50


def test_another_character_starts_afresh():
    play = (
        Play()
        .enter()
        .hear("Qualities_PrivateUpdateInt", sequence=9, key="level", value=12)
        .contain(THING, ME)
    )
    play.event("Magic_UpdateSpell", spell_id=5).say("hi").enter(FRIEND)
    world = play.hear("Qualities_PrivateUpdateInt", sequence=0, key="level", value=1).world()
    assert (world.player.id, world.player.level, world.player.inventory, world.magic.spell_book) == (
        FRIEND,
        1,
        [],
        set(),
    )
    assert world.objects.get(ME).properties["level"] == 12 and len(world.chat.lines) == 1


def test_duplicates_and_failed_messages_change_nothing():
    play = Play().create(THING, "Rock").delete(THING)
    created = play.messages[0].data
    world = play.add(created, duplicate=True).add(created[:-9]).add(b"\x45").world()
    assert [found.deleted for found in world.objects] == [True] and world.unread == 1


def test_surplus_bytes_take_nothing_away():
    created = Play().create(THING, "Rock").messages[0].data
    assert Play().add(created + bytes(4)).world().objects.get(THING).name == "Rock"


@given(st.permutations(range(1, 8)), st.integers(1, 7))
def test_events_apply_in_their_sequence_even_with_one_lost(order, lost):
    play = Play()
    for number in order:
        if number != lost:
            play.event("Communication_PopUpString", number, text=str(number)).say("between")
    texts = [line.text for line in play.world().chat.lines if line.kind == "popup"]
    assert texts == [str(number) for number in range(1, 8) if number != lost]


def test_events_that_are_numbered_anew_keep_their_place():
    play = Play().enter().event("Communication_PopUpString", 40, text="a")
    play.enter().event("Communication_PopUpString", 1, text="b")
    assert [line.text for line in play.world().chat.lines] == ["a", "b"]


def test_a_gap_does_not_put_an_event_behind_what_followed_it():
    play = Play().enter().contain(OTHER, ME, number=1).contain(THING, ME, number=3)
    play.hear("Qualities_UpdateInstanceId", sequence=0, object_id=THING, key="container", value=0)
    assert [one.id for one in play.world().player.inventory] == [OTHER]


def test_names_are_bounded_and_keep_those_in_use():
    names = ObjectNames(limit=2)
    first, second, third = Play().create(THING, "Rock").say("hi").create(OTHER, "Tree").messages
    names.apply(first)
    names.apply(second)
    assert names.get(THING) == "Rock"
    names.apply(third)
    assert [names.get(one) for one in (THING, FRIEND, OTHER)] == ["Rock", None, "Tree"]
