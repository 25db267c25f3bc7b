"""Each message as a layer of its own."""

import copy
import json
import pickle

import pytest
from scapy.layers.inet import IP, UDP
from scapy.packet import ls
from scapy.sendrecv import sniff
from scapy.utils import rdpcap
from scapy.volatile import RandNum

import acdissect
from acdissect import AcdissectError, layers
from acdissect.layers import (
    AC,
    ACFragment,
    ACMessage,
    ACSession,
    Character_ConfirmationRequest,
    Character_ConfirmationResponse,
    Communication_Talk,
    Communication_TurbineChat,
    Fellowship_Quit,
    Item_Appraise,
    Item_CreateObject,
    Item_SetAppraiseInfo,
    Login_LoginCharacterSet,
    Login_WorldInfo,
    Social_AddFriend,
)
from acdissect.layers.message import attribute_name
from acdissect.messages.catalogue import SCHEMA
from tests.support import ROOT, SHARED, needs_shared

SESSION = str(ROOT / "captures" / "session.pcap")
HI = bytes.fromhex("b1f70000 07000000 15000000 0200 6869")


def test_a_layer_builds_and_dissects():
    assert bytes(Communication_Talk(text="hi", action_sequence=7)) == HI
    assert (Communication_Talk(HI).text, ACMessage(HI).text) == ("hi", "hi")
    assert Communication_Talk(text="hi", action_sequence=7) == ACMessage(HI) == Communication_Talk(HI)
    assert Communication_Talk(text="ho", action_sequence=7) != ACMessage(HI)


def test_a_field_that_is_left_out_is_zero_or_empty():
    assert bytes(Item_Appraise()) == bytes.fromhex("b1f70000 00000000 c8000000 00000000")
    made = Item_CreateObject(object_id=5)
    made.weenie.name = "Apple"
    assert (Communication_Talk().text, made.values["weenie"]["name"], made.status) == ("", "Apple", "ok")


def test_every_layer_builds_with_no_fields_given():
    made = {known: getattr(layers, known.name)(direction=known.direction) for known in SCHEMA.messages}
    assert [
        known.name for known, one in made.items() if (one.message.type, one.status) != (known, "ok")
    ] == []


@needs_shared
def test_every_vector_is_built_again_from_its_fields():
    lines = (SHARED / "vectors" / "messages.jsonl").read_text("utf-8").splitlines()
    for vector in {(one["name"], one["direction"]): one for one in map(json.loads, lines)}.values():
        read = acdissect.decode(bytes.fromhex(vector["hex"]), vector["direction"])
        layer = getattr(layers, read.name)(direction=read.direction, **read.envelope, **read.fields)
        assert layer.message.fields == read.fields, vector["id"]
        assert all(getattr(layer, attribute_name(name)) == one for name, one in read.fields.items())


def test_ls_lists_the_fields(capsys):
    ls(Social_AddFriend)
    ls(Item_CreateObject)
    rows = [line.split()[:3] for line in capsys.readouterr().out.splitlines()]
    assert rows[:3] == [
        ["name_", ":", "text"],
        ["action_sequence", ":", "u4"],
        ["object_id", ":", "object_id"],
    ]


def test_layers_are_found_in_a_dissected_packet():
    packet = rdpcap(SESSION)[15]
    assert Item_CreateObject in packet and "Item_CreateObject" in packet and Item_Appraise not in packet
    assert packet[Item_CreateObject].weenie.name == "Wren"
    assert packet[Item_CreateObject:2] is packet[ACMessage:3] is packet.getlayer(Item_CreateObject, 2)
    assert packet.getlayer(Item_CreateObject, object_id=0x80001000).weenie["name"] == "Pyreal"
    assert packet["Item_CreateObject"].object_id == 0x50000101
    assert isinstance(packet[ACMessage:2], Item_CreateObject)
    assert not isinstance(packet[ACMessage], Item_CreateObject)
    assert packet.layers().count(ACMessage) == 3
    assert len(sniff(offline=SESSION, session=ACSession)[Item_CreateObject]) == 7


def test_a_named_layer_is_a_message_like_any_other():
    packet = IP() / UDP() / AC() / ACFragment() / Communication_Talk(text="hi", action_sequence=7)
    assert bytes(packet[ACMessage]) == HI and packet.text == "hi" and "text" in dir(packet[ACMessage])
    assert packet[ACMessage].summary() == 'Communication_Talk text="hi"'
    assert 'text: "hi"' in packet.show(dump=True) and "<Communication_Talk  text='hi'" in repr(packet)
    assert IP(bytes(packet))[Communication_Talk].text == "hi"
    assert packet.sprintf("%Communication_Talk.text%") == IP(bytes(packet)).sprintf(
        "%Communication_Talk.text%"
    )
    assert bytes(eval(packet[AC].command())) == bytes(packet[AC])


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, ACMessage.copy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_has_the_edits_so_far_and_no_later_ones(clone):
    dissected = rdpcap(SESSION)[15][Item_CreateObject:2]
    for first in (Item_CreateObject(), dissected):
        first.weenie.name = "One"
        second = clone(first)
        assert bytes(second) == bytes(first)
        second.weenie.name = "Two"
        assert [one.values["weenie"]["name"] for one in (first, second)] == ["One", "Two"]


def test_names_that_scapy_has_taken():
    friend = Social_AddFriend(name="Maren")
    assert (friend.name, friend.name_) == ("Social_AddFriend", "Maren")
    friend.name_ = "Wren"
    assert bytes(friend).endswith(b"\4\0Wren\0\0")
    for layer, name, value in [
        (friend, "name", "Oswin"),
        (Login_LoginCharacterSet(), "status", 1),
        (Communication_TurbineChat(), "payload", {}),
    ]:
        with pytest.raises(AttributeError, match=f"'{name}_'"):
            setattr(layer, name, value)
    assert Login_LoginCharacterSet(status=0).status == "ok"
    assert rdpcap(SESSION)[8][Login_WorldInfo].name_ == "Samplewood"


def test_unknown_names_raise():
    with pytest.raises(AttributeError, match="did you mean text"):
        Communication_Talk(txet="hi")
    with pytest.raises(AttributeError, match="did you mean Communication_Talk"):
        _ = layers.Communication_Tlak


def test_a_name_that_travels_both_ways():
    assert bytes(Fellowship_Quit(disband=True)) == bytes.fromhex("b1f70000 00000000 a3000000 01000000")
    event = bytes.fromhex("b0f70000 00000000 00000000 a3000000 05000000")
    assert bytes(Fellowship_Quit(object_id=5)) == event and Fellowship_Quit in ACMessage(event)
    with pytest.raises(ValueError, match="only c2s"):
        Item_Appraise(direction="s2c")


def test_lists_and_random_values_work_as_in_any_layer():
    assert [one.object_id for one in Item_Appraise(object_id=[3, 5])] == [3, 5]
    assert [one.object_id for one in AC() / ACFragment() / Item_Appraise(object_id=(1, 3))] == [1, 2, 3]
    assert ACMessage(bytes(Item_Appraise(object_id=RandNum(8, 9)))).object_id in (8, 9)


def test_a_bad_value_names_its_field():
    with pytest.raises(AcdissectError, match="object_id: -1 is outside"):
        bytes(Item_Appraise(object_id=-1))


def test_answers_go_by_the_schemas():
    request = Item_Appraise(object_id=5)
    assert Item_SetAppraiseInfo(object_id=5).answers(request)
    assert not Item_SetAppraiseInfo(object_id=6).answers(request)
    assert not request.answers(Item_SetAppraiseInfo(object_id=5)) and not request.answers(request)
    question = Character_ConfirmationRequest(context=3)
    assert [Character_ConfirmationResponse(context=n).answers(question) for n in (3, 4)] == [True, False]
    packets = rdpcap(SESSION)
    assert packets[56][AC].answers(packets[55][AC]) and not packets[58][AC].answers(packets[55][AC])


def test_no_display_has_a_password(capsys):
    packet = AC() / ACFragment() / Communication_Talk(text="@passwd old hunter2")
    ls(packet)
    texts = [repr(packet), packet.show(dump=True), packet.summary(), packet.command(), packet[2].json()]
    assert "hunter2" not in "".join(texts) + capsys.readouterr().out and "hunter2" in packet.text
