"""Captures with passwords planted in every way that one travels, and a search for them in any output."""

import base64
import gzip
import re
from dataclasses import replace
from struct import pack

from acdissect.capture import write_capture
from captures.story import WREN, Story
from captures.wire import Outgoing
from tests.sharing.captures import Script, room_chat, speech, string, system_text, talk

# Every password has this in it, and nothing else has. It is short, so that a part of a password counts.
MARK = "zqx"
ACCOUNT = "Sample:zqxlogin"

COMMANDS = [
    "@passwd zqxold zqxnew",
    "/passwd zqxold zqxnew",
    "@PassWd zqxold zqxnew",
    " @passwd zqxold zqxnew",
    "\t\xa0@passwd zqxold zqxnew",
    "@passwd\tzqxold zqxnew",
    "@passwd\nzqxold zqxnew",
    "@passwdzqxold zqxnew",
    '@  @passwd "zqx old" "zqx new"',
    "passwd zqxold zqxnew",
    "@password zqxold zqxnew",
    "@paswd zqxold zqxnew",
    "@accountcreate other zqxnew 1",
    "@set-accountpassword other zqxnew",
    "@SUDO\tset-accountpassword other zqxnew",
    '@sudo "account"create other zqxnew',
    "@passwd " + "zqx" * 200,
]
ECHOES = [
    system_text("Unknown command: passwd\tzqxold"),
    speech("Wren", " @passwd zqxold zqxnew"),
    room_chat("Wren", " @passwd zqxold \U0001f600zqxnew"),
    system_text(f"Welcome, {ACCOUNT.upper()}!"),
]


class _Story(Story):
    def chat(self):
        for number, text in enumerate(COMMANDS):
            self.wire.send("c2s", Outgoing(pack("<3I", 0xF7B1, 100 + number, 0x15) + string(text), 3))
        for data in ECHOES:
            self.wire.send("s2c", Outgoing(data, 9))
        super().chat()


def write_session(path):
    """A whole session, which can be served and replayed."""
    write_capture(path, _Story(replace(WREN, account=ACCOUNT)).tell())
    return path


def write_damaged(path):
    script, said = Script(ACCOUNT, "zqxcredential"), talk(COMMANDS[0])
    script.send(said, "c2s", piece=7).send(said[:-3], "c2s").send(said + b"zqxmore", "c2s")
    script.send(said[:12] + pack("<H", 10) + said[14:], "c2s")  # too short a length
    script.send(said).send(pack("<I", 0x7777) + string(COMMANDS[0])).send(ECHOES[2][:-20])
    script.send(pack("<2I", 0xF657, 0x50000001) + string("other:zqxother")[:-3], "c2s")
    script.send(pack("<2I", 0xF657, 0x50000001) + string("other:zqxother"), "c2s", piece=17)
    script.send(said, "c2s")
    for way, payload in (script.payloads[0], script.payloads[-1]):
        script.add(way, payload[:8] + b"\1\2\3\4" + payload[12:])
        script.add(way, payload[:-2])
    return script.save(path)


def _unpacked(data):
    yield data
    for packed in re.findall(rb"H4sI[\w+/=]+", data):  # in a page
        yield gzip.decompress(base64.b64decode(packed))
    if data.startswith(b"PAR1"):
        import pyarrow as pa
        import pyarrow.parquet as pq

        yield repr(pq.ParquetFile(pa.BufferReader(data)).read().to_pylist()).encode()


def has_password(*outputs):
    """In any case, as bytes, UTF-16, hex or base64."""
    for output in outputs:
        for data in _unpacked(output.encode() if isinstance(output, str) else output):
            if b"enF4" in data and not data.startswith(b"<!"):
                return True
            data = data.lower()
            if b"<!doctype" in data[:20]:
                data = re.sub(rb"h4si[\w+/=]+|sha256-[\w+/=]+", b"", data)
            if MARK.encode() in data.replace(b"\0", b"") or re.search(
                rb"[57]a\W*(00\W*)?[57]1\W*(00\W*)?[57]8", data
            ):
                return True
    return False


def files_in(folder):
    return [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
