import os
import shutil
import socket
import subprocess
import sys
import time

import pytest

from acdissect.render.ace_sql.exporting import Request, write_files
from tests.support import RETAIL, SHARED, needs_shared, run
from tests.world.content.stage import Stage
from tests.world.content.world_tables import TABLES
from tests.world.made import ME, OTHER, THING

SERVER = shutil.which("mariadbd", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/sbin")
pytestmark = pytest.mark.skipif(sys.platform == "win32" or not SERVER, reason="needs MariaDB, on Unix")

HOSTILE = [
    'it\'s "so" \\',
    "\\'); DROP TABLE weenie; -- ",
    "*/ DROP TABLE weenie; /*! DROP TABLE weenie */ /*/",
    "one\r\ntwo\n\\! echo shell\ndelimiter x\n\x1a\x00.",
    "../../up",
    "CON",
    "{0} caf\u00e9 \u2019 /* Lifestoned Changelog: }",
    "long " * 3000 + "end",
]


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mariadb")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = [f"--datadir={folder}", "--socket=own.sock", f"--port={port}", "--bind-address=127.0.0.1"]
    options += ["--skip-grant-tables", "--innodb-flush-log-at-trx-commit=0", "--innodb-log-file-size=8M"]
    options += ["--user=root"] * (os.geteuid() == 0)
    with subprocess.Popen([SERVER, "--no-defaults", *options], stderr=subprocess.DEVNULL) as server:
        try:
            deadline = time.monotonic() + 120
            while client(port, b"SELECT 1").returncode:
                assert server.poll() is None and time.monotonic() < deadline, "MariaDB did not start"
                time.sleep(0.2)
            made = client(port, f"CREATE DATABASE world CHARSET utf8mb4; USE world; {TABLES}".encode())
            assert not made.returncode, made.stderr
            yield port
        finally:
            server.kill()


def client(port, sql, *options):
    """It starts in Latin-1, as many a client does."""
    command = ["mariadb", "--no-defaults", "-h127.0.0.1", f"-P{port}", "-N", "--default-character-set=latin1"]
    return subprocess.run([*command, *options], input=sql, capture_output=True, check=False)


def ask(port, sql):
    result = client(port, sql if isinstance(sql, bytes) else sql.encode(), "--show-warnings", "world")
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout.decode().splitlines()


def load(port, folder):
    assert ask(port, b"".join(path.read_bytes() for path in sorted(folder.iterdir()))) == []


@needs_shared
@pytest.mark.parametrize("capture", [RETAIL, SHARED / "full-ace" / "zoo.pcapng"], ids=["retail", "zoo"])
def test_real_files_load_and_load_again(port, capture, tmp_path):
    ask(port, "DELETE FROM weenie; DELETE FROM landblock_instance;")
    for table in ("weenies", "landblocks"):
        assert run("export", table, capture, "-o", tmp_path / table).exit_code == 0
        for _ in range(2 if capture == RETAIL else 1):
            load(port, tmp_path / table)
    counts = ask(
        port, "SELECT count(*) FROM weenie; SELECT count(DISTINCT landblock) FROM landblock_instance"
    )
    assert counts == [str(len(list((tmp_path / table).iterdir()))) for table in ("weenies", "landblocks")]


def test_a_replaced_class_keeps_only_its_class_name(port, tmp_path):
    ask(port, "REPLACE weenie VALUES (9, 'oldcup', 1, now())")
    ask(port, "INSERT weenie_properties_int (object_Id, type, value) VALUES (9, 8, 50)")
    survey = Stage().put(THING, "Cup", 9).put(OTHER, "New Cup", 10).classes()
    write_files(survey, Request("weenies"), str(tmp_path), [], pytest.fail)
    load(port, tmp_path)
    assert ask(port, "SELECT class_Name FROM weenie WHERE class_Id IN (9, 10) ORDER BY class_Id") == [
        "oldcup",
        "ace10-newcup",
    ]
    assert ask(port, "SELECT * FROM weenie_properties_int WHERE object_Id = 9 AND type = 8") == []


@pytest.mark.parametrize("text", HOSTILE, ids=range(len(HOSTILE)))
def test_text_stays_text(port, text, tmp_path):
    stage = Stage().npc(THING, text).put(OTHER, text, 9, wielder_id=THING, plural_name=text)
    stage.npc(OTHER + 1, f"{text}, a rival", x=9.0).put(OTHER + 2, text, 9, container_id=ME)
    stage.use(THING).tell(THING, text)
    for message in stage.messages:
        message.file = text
    for table, survey in (("weenies", stage.classes()), ("landblocks", stage.places())):
        write_files(survey, Request(table), str(tmp_path / "out"), [], pytest.fail)
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    files = sorted((tmp_path / "out").iterdir())
    assert [path.name[:5] for path in files] == ["00009", "00300", "A9B4."]
    for path in files:  # what Windows and ACE's import-sql would trip over
        assert not set(path.name) & set('<>:"/\\|?*\r\n\0')
        assert not any(mark in path.read_bytes() for mark in (b"{", b"}", b"\r", b"/* Lifestoned"))
    load(port, tmp_path / "out")
    stored = ask(
        port,
        "SELECT hex(value) FROM weenie_properties_string WHERE object_Id IN (9, 300);"
        "SELECT hex(message) FROM weenie_properties_emote_action AS action"
        " JOIN weenie_properties_emote AS emote ON emote.id = emote_Id WHERE object_Id = 300",
    )
    assert stored == [text.encode().hex().upper()] * 4
