from itertools import groupby

from acdissect.conformance.lifecycle import Lifecycle
from acdissect.traffic import Traffic
from acdissect.transport.tracker import TransportOptions
from tests.conformance.check.wire import Wire, words


def followed(datagrams):
    life, phases = Lifecycle(), ["unknown"]
    for message in Traffic(datagrams, TransportOptions(), lambda text: None).messages():
        life.advance(message)
        phases.append(life.phase)
    return [phase for phase, _ in groupby(phases)]


def test_a_whole_session_with_a_teleport():
    wire = Wire()
    wire.play()
    wire.server.message(words(0xF751, 1), 10)
    wire.action(0x00A1)
    wire.leave()
    phases = followed(wire.datagrams)
    trips = ["portal_space", "in_world"] * 2
    assert phases == [
        "unknown",
        "login",
        "character_selection",
        "entering",
        *trips,
        "leaving",
        "character_selection",
    ]


def test_an_action_shows_that_a_late_capture_is_in_the_world():
    wire = Wire()
    wire.play()
    start = wire.frame
    wire.talk()
    assert followed(wire.datagrams[start:]) == ["unknown", "in_world"]


def test_a_refused_character_is_back_at_selection():
    wire = Wire()
    wire.log_in()
    wire.ask()
    wire.choose()
    wire.server.message(words(0xF659, 0x0F), 9)
    assert followed(wire.datagrams)[-2:] == ["entering", "character_selection"]
