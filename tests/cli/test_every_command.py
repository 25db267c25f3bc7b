"""One real use of each command, in a process of its own. CI also runs this on the oldest dependencies."""

import shlex
import shutil
import subprocess
import sys

import pytest

from acdissect.cli import COMMANDS
from tests.live.loopback import Command
from tests.support import ROOT, run

# The arguments, the status, and words that are printed.
USES = [
    ("info session.pcap", 0, "94 valid"),
    ("show session.pcap --type Talk --frames 1-30 --client-seed 0x1", 0, "Good morning"),
    ("show session.pcap --json", 0, "Granary Rat"),
    ("answers session.pcap --type Talk", 0, "Communication_HearSpeech"),
    ("state session.pcap", 0, "Wren"),
    ("view session.pcap -o page.html", 0, "page.html"),
    ("check faulty-client.pcap --junit check.xml", 1, "login-complete-early"),
    ("diff session.pcap faulty-client.pcap --html diff.html", 1, "queue: 4 -> 9"),
    ("grep . -j 2 --text Loaf", 0, "Rye Loaf"),
    ("grep --index built --text Loaf", 0, "Rye Loaf"),
    ("index . -j 2 --index index", 0, "indexed"),
    ("query 'SELECT fields(direction, data) FROM messages' --index built --json", 0, "Rye Loaf"),
    ("export vendors session.pcap", 0, "Rye Loaf"),
    ("describe Communication_Talk", 0, "text"),
    ("decode 'b1f70000 01000000 45000000 01000000 e8030000'", 0, "Train_TrainAttribute"),
    ("""encode '{"name": "Communication_Talk", "fields": {"text": "Hi"}}'""", 0, "02004869"),
    ("generate --language ksy -o schemas", 0, "schemas"),
    ("fixtures session.pcap --type Talk -o examples", 0, "examples"),
    ("convert session.pcap --time 1-20 -o part.pcapng", 0, "part.pcapng"),
    ("scrub session.pcap -o public.pcap", 0, "public.pcap"),
    ("wireshark install --folder plugins", 0, "acdissect.lua"),
]
LIVE = {"serve", "record", "replay"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Mes données")
    for name in ("session.pcap", "faulty-client.pcap"):
        shutil.copy(ROOT / "captures" / name, folder)
    assert run("index", folder / "session.pcap", "--index", folder / "built").exit_code == 0
    return folder


def test_no_command_is_left_out():
    assert {arguments.split()[0] for arguments, _, _ in USES} | LIVE == set(COMMANDS)


@pytest.mark.parametrize(("arguments", "status", "words"), USES, ids=[use[0].split()[0] for use in USES])
def test_a_command_does_its_job(folder, arguments, status, words):
    command = [sys.executable, "-m", "acdissect", *shlex.split(arguments)]
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    output = (done.stdout + done.stderr).decode(errors="replace")
    assert (done.returncode, words in output, "Traceback" in output) == (status, True, False), output


def test_a_replay_through_the_proxy_against_serve(folder, monkeypatch):
    monkeypatch.setenv("ACDISSECT_PASSWORD", "any")
    sample = folder / "session.pcap"
    with (
        Command("serve", sample, "--listen", "127.0.0.1:0") as server,
        Command("record", "--listen", 0, "--server", server.address()) as proxy,
    ):
        result = run("replay", sample, "--server", proxy.address(), "--account", "me", "--speed", 20)
        proxy.line_with("Granary Rat")
    assert (result.exit_code, "No difference" in result.stdout) == (0, True), result.output
