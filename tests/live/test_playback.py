"""What `serve` answers to a client that does not follow the recording."""

import pytest

from acdissect.live import supplied
from acdissect.live.recorded.recording import Recording
from acdissect.live.server.playback import SAMPLE as INSTALLED_SAMPLE
from acdissect.live.server.playback import ServedRecording
from acdissect.messages import encode
from tests.live.network import Chatter, Network, add_server
from tests.live.sessions import PLAYER, SAMPLE, messages_of, named, script, simulate
from tests.support import RETAIL, needs_shared

WREN, ACCOUNT = 0x50000101, "Sample"


class Guest(Chatter):
    def __init__(self, messages=None, network=None, server=None, port=50000):
        self.network = network or Network()
        self.server = server or add_server(
            self.network, ServedRecording(Recording(messages or messages_of(SAMPLE)))
        )
        super().__init__(self.network, ("127.0.0.1", port))
        self.network.run(seconds=1)

    def ask(self, name, length=None, /, **fields):
        before = len(self.got)
        self.outbox.append(encode(name, fields, "c2s")[:length])
        self.network.run(seconds=0.2)
        return [message.name for message in self.got[before:]]

    def enter(self, object_id=WREN, account=ACCOUNT):
        return self.ask("Login_SendEnterWorld", object_id=object_id, account=account)

    @property
    def surprises(self):
        return [line for line in self.server.lines if "did not expect" in line]


def test_an_answer_waits_for_its_request():
    guest = Guest()
    assert [one.name for one in guest.got] == [
        "DDD_InterrogationMessage",
        "Login_LoginCharacterSet",
        "Login_WorldInfo",
    ]
    assert guest.ask("Login_SendEnterWorldRequest") == ["Login_EnterGame_ServerReady"]
    assert "Login_CreatePlayer" in guest.enter()
    guest.ask("Character_LoginCompleteNotification")
    guest.network.run(seconds=30)
    assert "Item_SetAppraiseInfo" not in [one.name for one in guest.got]
    answers = guest.ask("Item_Appraise", object_id=0x80001001)
    assert "Item_SetAppraiseInfo" in answers and "Communication_HearSpeech" not in answers
    assert "Communication_HearSpeech" in guest.ask("Communication_Talk", text="Good morning!")
    assert guest.surprises == []
    events = [one.envelope["event_sequence"] for one in guest.got if one.envelope]
    assert events == list(range(1, len(events) + 1))


def test_requests_that_the_recording_lacks_are_named():
    guest = Guest()
    assert guest.ask("Communication_Talk", text="Good morning!") == []
    assert guest.ask("Login_LogOffCharacter", object_id=WREN) == []
    guest.enter()
    assert guest.ask("Item_Appraise", object_id=0x80009999) == []
    assert guest.ask("Login_SendEnterWorldRequest") == []
    assert [line.split()[5] for line in guest.surprises] == [
        "Communication_Talk",
        "Login_LogOffCharacter",
        "Item_Appraise",
        "Login_SendEnterWorldRequest",
    ]


def test_every_ping_is_answered():
    guest = Guest()
    guest.enter()
    assert [guest.ask("Character_RequestPing") for _ in range(3)] == [["Character_ReturnPing"]] * 3
    assert guest.surprises == []


def test_only_an_available_character_enters_and_only_with_the_listed_spelling():
    guest = Guest()
    listing = guest.got[1].fields
    greyed = next(one["guid"] for one in listing["active"] if one["seconds_greyed_out"])
    for mistake in (
        {"account": "sample"},
        *({"object_id": one} for one in (7, greyed, listing["deleted"][0]["guid"])),
    ):
        assert guest.enter(**mistake) == ["Character_CharacterError"]
        assert guest.got[-1].data == bytes.fromhex("59f60000 0f000000")
    assert "Login_CreatePlayer" in guest.enter()


@pytest.mark.parametrize(
    ("portal", "answer"),
    [(2072, "DDD_OnEndDDD"), (2071, "Login_AccountBooted"), (2073, "Login_AccountBooted")],
)
def test_the_dat_iterations_are_checked(portal, answer):
    response = supplied.interrogation_response(supplied.END_OF_RETAIL._replace(portal=portal))
    assert Guest().ask(response.name, **response.fields) == [answer]


def test_a_request_that_is_cut_short_gets_no_answer():
    guest, response = Guest(), supplied.interrogation_response(supplied.END_OF_RETAIL)
    assert guest.ask(response.name, -9, **response.fields) == []
    assert guest.ask(response.name, -8, **response.fields) == ["DDD_OnEndDDD"]  # ACE reads no further
    assert guest.ask("Login_SendEnterWorld", 8, object_id=WREN, account=ACCOUNT) == []
    guest.enter()
    guest.ask("Character_LoginCompleteNotification")
    assert guest.ask("Communication_Talk", 16, text="Good morning!") == []
    assert "Communication_HearSpeech" in guest.ask("Communication_Talk", text="Good morning!")
    assert ["cut short" in line for line in guest.surprises] == [True] * 3


def test_a_client_is_told_when_it_gets_another_character_than_it_chose():
    listing = supplied.character_set(ACCOUNT, {WREN: "Wren", PLAYER: "Ann"})
    guest = Guest(
        script(("s2c", listing.name, listing.fields), ("s2c", "Login_CreatePlayer", {"object_id": PLAYER}))
    )
    guest.enter(WREN)
    assert guest.server.lines[-1].endswith("but as the recorded character, 0x50000001")


def test_the_lifecycle_is_supplied_around_a_recording_that_has_none():
    guest = Guest(script(("s2c", "Communication_PopUpString", {"text": "hi"})))
    listing = guest.got[1].fields
    assert guest.ask("Login_SendEnterWorldRequest") == ["Login_EnterGame_ServerReady"]
    for _ in range(2):
        assert guest.enter(listing["active"][0]["guid"], listing["account"]) == ["Login_CreatePlayer"]
        assert guest.ask("Character_LoginCompleteNotification") == ["Communication_PopUpString"]
        farewell = guest.ask("Login_LogOffCharacter", object_id=PLAYER)
        assert farewell == ["Login_LogOffCharacter", "Login_LoginCharacterSet", "Login_WorldInfo"]


def test_each_client_has_its_own_place_in_the_recording():
    first = Guest()
    second = Guest(network=first.network, server=first.server, port=50001)
    assert first.enter() == second.enter()
    said = [guest.ask("Communication_Talk", text="Good morning!") for guest in (first, second, first)]
    assert said[0] == said[1] != said[2] == []


def test_the_installed_sample_is_the_projects():
    assert INSTALLED_SAMPLE.read_bytes() == SAMPLE.read_bytes()


class Person(Guest):
    """Enters a recording's world, and presses no key that the recorded player pressed."""

    def __init__(self, messages):
        super().__init__(messages)
        self.step = next(one for one in messages if one.name == "Movement_AutonomousPosition")
        roster = named(self.got, "Login_LoginCharacterSet")[0].fields
        for creation in named(messages, "Character_SendCharGenResult"):
            self.ask(creation.name, **creation.fields)
        self.enter(named(messages, "Login_CreatePlayer")[0].fields["object_id"], roster["account"])
        self.ask("Character_LoginCompleteNotification")

    def walk_to(self, position):
        beside = position | {"origin": position["origin"] | {"x": position["origin"]["x"] + 0.25}}
        answers = self.ask(self.step.name, **self.step.fields | {"position": beside})
        if "Effects_PlayerTeleport" in answers:
            self.ask("Character_LoginCompleteNotification")
        return answers


@needs_shared
def test_a_person_who_only_walks_meets_the_objects_and_the_portals():
    recorded = [one for one in messages_of(RETAIL) if one.frame < 3300]
    person = Person(recorded)
    teleports = []
    for step in named(recorded, "Movement_AutonomousPosition"):
        if "Effects_PlayerTeleport" in person.walk_to(step.fields["position"]):
            teleports.append(step.frame)
    assert teleports == [2905] and person.surprises == []

    def placed(messages):
        creations = named(messages, "Item_CreateObject")
        return {one.fields["object_id"] for one in creations if "position" in one.fields["physics"]}

    # Two corpses come only to one who attacks.
    assert placed(recorded) - placed(person.got) == {0xDCC41B27, 0xDCC41B2F}


@needs_shared
def test_a_client_that_never_moves_gets_the_world_by_its_actions():
    recorded = [one for one in messages_of(RETAIL) if one.frame < 3300]
    still = [one for one in recorded if one.direction == "s2c" or not one.name.startswith("Movement_")]
    run = simulate(still, recorded, speed=0, allow_create=True)
    assert run.player.skipped == []
    for name in ("Item_CreateObject", "Effects_PlayerTeleport"):
        assert len(named(run.got, name)) == len(named(recorded, name))


def test_an_answer_does_not_hang_on_a_later_request():
    use = {"object_id": 0x7A9B4001}
    guest = Guest(
        script(
            ("c2s", "Inventory_UseEvent", use),
            ("c2s", "Communication_Talk", {"text": "hi"}),
            ("s2c", "Item_UseDone", {"error": "none"}),
        )
    )
    guest.enter(PLAYER, "account")
    guest.ask("Character_LoginCompleteNotification")
    assert guest.ask("Inventory_UseEvent", **use) == []
    guest.network.run(seconds=3)
    assert guest.got[-1].name == "Item_UseDone"


@needs_shared
def test_a_recording_that_starts_in_the_world_gets_a_player_where_the_client_stood():
    recorded = [one for one in messages_of(RETAIL) if 3300 <= one.frame < 3500]
    guest = Guest(recorded)
    listing = guest.got[1].fields
    answers = guest.enter(listing["active"][0]["guid"], listing["account"])
    assert answers == ["Login_PlayerDescription", "Login_CreatePlayer", "Item_CreateObject"]
    assert [one.status for one in guest.got[-3:]] == ["ok"] * 3
    step = next(one for one in recorded if one.direction == "c2s" and "position" in one.fields)
    for name in ("position", "instance_sequence", "teleport_sequence"):
        assert guest.got[-1].fields["physics"][name] == step.fields[name]


def test_a_recording_that_cannot_place_the_player_says_so_at_the_start():
    (warning,) = ServedRecording(Recording(script(("c2s", "Communication_Talk", {"text": "hi"})))).warnings
    assert "cannot leave portal space" in warning
    assert ServedRecording(Recording(messages_of(SAMPLE))).warnings == []
