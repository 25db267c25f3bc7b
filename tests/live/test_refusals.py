"""Replays that cannot be done."""

from dataclasses import replace

import pytest

from acdissect.live import supplied
from acdissect.live.login import Login
from tests.live.network import CLIENT, LOGIN, START
from tests.live.sessions import SAMPLE, disconnects, listing, messages_of, never, script, simulate


def boot_on_talk(text):
    return lambda server: server.on("message_in", "Talk")(
        lambda e: e.client.send("AccountBoot", {"text": text})
    )


def refuse_entry(server):
    @server.on("message_in", "Login_SendEnterWorld")
    def refuse(event):
        event.client.send("Character_CharacterError", {"error": 0x0D})
        return False


def log_in_again(server):
    server.on("message_in", "Talk")(lambda event: event.client.send("Character_CharacterError", {"error": 1}))


@pytest.mark.parametrize(
    ("circumstances", "complaint"),
    [
        ({"only_login": replace(LOGIN, password="other")}, "wrong password"),
        ({"only_login": Login("other", "x")}, "no such account"),
        ({"setup": log_in_again}, "account is in use"),
        ({"dat_iterations": supplied.DatIterations(1, 2, 3)}, "DAT mismatch"),
        ({"served": script(listing())}, "no available character: the account acc has none"),
        ({"character": "Nobody"}, "no available character named Nobody"),
        ({"setup": boot_on_talk(" for\nspam")}, 'booted the account (it says "for spam")'),
        ({"setup": refuse_entry}, "still in the world"),
        ({"setup": never("Login_LoginCharacterSet")}, "did not send a character list"),
        ({"setup": never("Login_EnterGame_ServerReady")}, "did not send leave to enter"),
        ({"setup": never("Login_CreatePlayer")}, "did not send the player's creation"),
    ],
)
def test_each_failure_has_its_own_message_in_time_and_disconnects(circumstances, complaint):
    run = simulate(messages_of(SAMPLE), speed=0, timeout=3, **circumstances)
    assert complaint in run.failure and LOGIN.password not in run.failure
    assert run.ended < START + 3.5 and disconnects(run) == [CLIENT]
