import json
import subprocess
import sys

import pytest

from tests.sharing.captures import messages
from tests.support import CAPTURES, ROOT, needs_shared, run


@pytest.mark.parametrize(
    "source",
    [
        pytest.param(ROOT / "captures" / "session.pcap", id="sample"),
        pytest.param(CAPTURES / "ace" / "corrupted.pcapng", id="corrupted", marks=needs_shared),
    ],
)
def test_a_scrubbed_session_replays_against_serve(source, tmp_path, monkeypatch):
    public, saved = tmp_path / "public.pcap", tmp_path / "run.pcap"
    assert run("scrub", source, "-o", public).exit_code == 0
    monkeypatch.setenv("ACDISSECT_PASSWORD", "anything")
    serve = [sys.executable, "-m", "acdissect", "serve", public, "--listen", "127.0.0.1:0"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().removeprefix("listening on ").strip()
            assert address.startswith("127.0.0.1:")
            options = ("--server", address, "--account", "tester", "--speed", 0, "--json", "-o", saved)
            result = run("replay", public, *options)
        finally:
            server.terminate()
    assert result.exit_code == 0, result.output
    assert json.loads(result.stdout)["differences"] == []
    assert "Communication_HearSpeech" in {message.name for message in messages(saved)}
