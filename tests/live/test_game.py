"""The client with no recording."""

from acdissect.live.client.game import GameClient
from acdissect.live.client.transport import Client
from acdissect.live.recorded.recording import Recording
from acdissect.live.server.playback import ServedRecording
from acdissect.messages import encode
from tests.live.network import CLIENT, LOGIN, SERVER, Network, add_server
from tests.live.sessions import SAMPLE, messages_of


def test_a_script_logs_in_enters_acts_and_logs_off():
    network, results = Network(), []
    server = add_server(network, ServedRecording(Recording(messages_of(SAMPLE))))
    game = network.add(GameClient(Client(CLIENT, SERVER, LOGIN, 5)), CLIENT)

    def script():
        yield from game.log_in()
        yield from game.enter(game.roster.available[0].id)
        appraisal = game.send(encode("Item_Appraise", {"object_id": 0x80001001}))
        yield from game.until(lambda: appraisal.end, 2)
        results.extend([game.life.state, appraisal.end.name, (yield from game.log_off())])

    game.start(script())
    assert network.run(lambda: game.finished) and game.failure is None
    assert results == ["in_world", "Item_SetAppraiseInfo", True]
    assert not [line for line in server.lines if "did not expect" in line]
