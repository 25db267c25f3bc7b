"""Fuzzes one of our parsers with atheris, which is not a dependency: `pip install atheris`.

    python tools/fuzz.py TARGET CORPUS_FOLDER -max_total_time=600

An empty corpus folder is filled from the samples. Any exception but AcdissectError is a finding.
"""

import contextlib
import io
import json
import struct
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["acdissect"], exclude=["acdissect.generated.model"]):
    import acdissect
    from acdissect.capture import open_captures, tshark
    from acdissect.capture.network import FrameDecoder
    from acdissect.conformance.check import check
    from acdissect.messages.catalogue import ENVELOPES, SCHEMA
    from acdissect.messages.encoding import encode_record
    from acdissect.messages.pasted_hex import parse_hex, pasted_messages
    from acdissect.messages.where import compile_where
    from acdissect.render.console import Console
    from acdissect.render.describe import describe_schema
    from acdissect.render.listing import Form, Listing
    from acdissect.render.records import json_line, lone_message_record
    from acdissect.schema.load import load_user_schema
    from acdissect.traffic import Traffic
    from acdissect.transport import keystream
    from acdissect.transport.datagram import Datagram
    from acdissect.transport.tracker import TransportOptions

ROOT = Path(__file__).resolve().parent.parent
SCRATCH = tempfile.TemporaryDirectory()
FILE = Path(SCRATCH.name) / "input"
SAMPLE = acdissect.open(ROOT / "captures" / "session.pcap")
MESSAGES = list({message.type: message for message in SAMPLE.messages()}.values())
LINK_TYPES = (0, 1, 101, 108, 113, 276)
ENDS = [("192.0.2.1", 9000), ("192.0.2.1", 9001), ("192.0.2.9", 50000), ("192.0.2.9", 50001)]
FORMS = (Form(), Form(verbose=True), Form(with_bytes=True), Form(as_json=True, numeric=True))


def ignore(text):
    pass


def pieces(data):
    """Each piece is a byte of choices, a u16 length and that many bytes."""
    while len(data) >= 3:
        choice, size = struct.unpack_from("<BH", data)
        yield choice, data[3 : 3 + size % 2048]
        data = data[3 + size % 2048 :]


def piece(choice, data):
    return struct.pack("<BH", choice, len(data)) + data


def files(data):
    FILE.write_bytes(data)
    for capture in open_captures(FILE, ignore):
        for _ in capture.datagrams():
            pass


def links(data):
    decoder = FrameDecoder()
    for number, (choice, frame) in enumerate(pieces(data)):
        decoder.for_link(LINK_TYPES[choice % len(LINK_TYPES)])(frame, 0, len(frame), number, float(number))


def transport(data):
    datagrams = [
        Datagram(number, float(number), ENDS[choice & 3], ENDS[choice >> 2 & 3], payload, choice >= 0xF0)
        for number, (choice, payload) in enumerate(pieces(data), 1)
    ]
    options = TransportOptions(trust_invalid=bool(len(data) & 1))
    for form in (Form(with_bytes=True), Form(as_json=True)):
        Listing(Console(), form).packets(Traffic(datagrams, options, ignore), name_file=False)
    list(check(Traffic(datagrams, options, ignore)))


def messages(data):
    message = acdissect.decode(data[1:], "c2s" if data[:1] == b"c" else "s2c")
    for form in FORMS:
        Listing(Console(), form).lone_message(message)
    if message.status == "ok":
        try:
            again = encode_record(json.loads(json_line(lone_message_record(message))))
        except acdissect.AcdissectError as error:
            raise AssertionError("what was read cannot be written") from error
        assert acdissect.decode(again, message.direction).status == "ok"


def where(data):
    text = data.decode("utf-8", "replace")
    with contextlib.suppress(acdissect.AcdissectError):
        for _, digits in pasted_messages(text.splitlines()):
            parse_hex(digits)
    test = compile_where(text, [message.type for message in MESSAGES[:12]])
    for message in MESSAGES[:12]:
        test(message)


def schema(data):
    text, _, message = data.partition(b"\0")
    FILE.write_bytes(text)
    own = load_user_schema(str(FILE))
    describe_schema(Console(), *own, as_json=False)
    for form in FORMS[1:]:
        Listing(Console(), form).foreign_message(*own, message)


def seeds(target):
    packets = list(SAMPLE.packets())
    capture = (ROOT / "captures" / "session.pcap").read_bytes()
    heads = {"none": b""} | {
        one.name: one.prefix.ljust(one.sub_opcode_at, b"\0") for one in ENVELOPES.values()
    }
    wire = [piece(2 if packet.direction == "c2s" else 9, packet.payload) for packet in packets]
    schemas = (ROOT / "ksy" / "other" / "lotr2_roster.ksy", ROOT / "tests" / "schema" / "ordinary.ksy")
    return {
        files: [path.read_bytes()[:3000] for path in (ROOT / "captures").glob("*.pcap*")],
        links: [piece(1, capture[40:200])],
        transport: [b"".join(wire[start : start + 12]) for start in range(0, len(wire), 12)],
        messages: [message.direction[0].encode() + message.data for message in MESSAGES]
        + [
            known.direction[0].encode() + heads[known.envelope] + struct.pack("<I", known.opcode) + bytes(64)
            for known in SCHEMA.messages
        ],
        where: [
            b"active[0].name == 'x' && !(language in [english, 2]) or 1 < message.length & 3 <= -5.5",
            b"0000   b1 f7 00 00   ....\n0004  0x01, 0x02",
        ],
        schema: [path.read_bytes() + b"\0AB\1\2\x21\x23" + bytes(range(1, 150)) for path in schemas],
    }[target]


def main():
    target = {one.__name__: one for one in (files, links, transport, messages, where, schema)}[sys.argv[1]]
    corpus = Path(sys.argv[2])
    corpus.mkdir(parents=True, exist_ok=True)
    if not any(corpus.iterdir()):
        for number, seed in enumerate(seeds(target)):
            (corpus / f"seed-{number}").write_bytes(seed)
    tshark.is_installed = lambda: False  # it is not ours to fuzz
    keystream.MAX_SEARCH = 1 << 13  # the real limit takes seconds to reach

    def run(data):
        with contextlib.suppress(acdissect.AcdissectError), contextlib.redirect_stdout(io.StringIO()):
            target(data)

    atheris.Setup([sys.argv[0], *sys.argv[2:]], run)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
