"""Places and skip conditions that tests share."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from acdissect.cli import main

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
CAPTURES = SHARED / "captures"
RETAIL = CAPTURES / "retail" / "training-academy.pcap"

needs_shared = pytest.mark.skipif(
    not CAPTURES.is_dir(), reason="needs the reference captures in a folder 'shared' beside the checkout"
)
needs_tshark = pytest.mark.skipif(
    not shutil.which("tshark"), reason="needs tshark, which comes with Wireshark"
)
needs_node = pytest.mark.skipif(
    not (shutil.which("node") and shutil.which("npm")), reason="needs Node.js, to run the Kaitai compiler"
)


def shared_files(pattern):
    """Paths under shared/captures to parametrize with; one stand-in when it is absent, so the skip shows."""
    return [
        pytest.param(path, id=path.name) for path in sorted(CAPTURES.glob(pattern)) or [CAPTURES / "absent"]
    ]


def run(*arguments, stdin=None):
    """Runs the command line in this process. A traceback fails the test."""
    return CliRunner().invoke(main, [str(argument) for argument in arguments], stdin, catch_exceptions=False)


def json_lines(text):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON")

    return [json.loads(line, parse_constant=refuse) for line in text.splitlines()]
