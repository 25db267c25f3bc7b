"""The shortcut passes over what it can, and never costs a hit."""

import gzip
import zipfile
from random import Random
from struct import pack

import pytest

import acdissect
from acdissect.archive.shortcut import Shortcut
from acdissect.capture import open_captures, write_capture
from acdissect.capture.skimming import skim
from acdissect.messages.catalogue import ROUTES, SCHEMA
from acdissect.messages.clues import Bytes, signs_of, text_clue
from acdissect.messages.filters import Filters
from acdissect.transport.datagram import Datagram
from acdissect.transport.packet import Packet
from tests.archive.build import SAMPLE, datagrams, string, system_text, talk, tally, write
from tests.capture.build import seven_zipped
from tests.support import RETAIL, needs_shared, run, shared_files

ID = 0x7ABCDEF1
EMOTE = pack("<2I", 0x01E2, ID) + string("Seeker") + string("looks for a NeeDle")
FILLER = [system_text("Nothing here."), talk("nor here")]


def grep(path, *arguments):
    return run("grep", path, "-j", 1, *arguments)


def hits(path, *arguments):
    """The number of hits, which must be the same without the shortcut."""
    quick, slow = grep(path, *arguments), grep(path, *arguments, "--no-shortcut")
    assert (quick.stdout, quick.exit_code) == (slow.stdout, slow.exit_code)
    assert "passed over" not in slow.stderr
    return len(quick.stdout.splitlines())


def is_passed_over(path, *arguments):
    return hits(path, *arguments) == 0 and "1 passed over" in tally(grep(path, *arguments))


def packet(sequence, *fragments):
    body = b"".join(
        pack("<2I4H", 99, 1 << 31, n, 16 + len(data), index, 9) + data for n, index, data in fragments
    )
    return pack("<3I4H", sequence, 0x6, 0, 11, 0, len(body), 1) + body


def in_pieces(path, parts, order):
    found = list(datagrams(FILLER))
    for index in order:
        payload = packet(len(found) + 2, (len(parts), index, parts[index]))
        found.append(Datagram(0, 2000.0, found[0].source, found[0].destination, payload))
    write_capture(path, found)
    return path


@pytest.mark.parametrize("suffix", [".pcap", ".pcapng"])
def test_a_value_is_found_wherever_the_fragments_are_cut(tmp_path, suffix):
    chance = Random(19)
    questions = [
        Filters(types=("Communication_HearSoulEmote",)),
        Filters(objects=(ID,)),
        Filters(object_names=("seeker",)),
        Filters(texts=("FOR a needle",)),
        Filters(where=(f"sender_id == {ID} and 'a needle' in text",)),
    ]
    shortcuts = [Shortcut.of(filters) for filters in questions]
    # Long enough on both sides for the pieces to be ordinary ones.
    message = pack("<2I", 0x01E2, ID) + string("Seeker") + string("." * 40 + "looks for a NeeDle" + "." * 40)
    for cut in range(1, len(message)):
        for cuts in ([cut], sorted({cut, min(cut + chance.randint(1, 30), len(message) - 1)})):
            parts = [message[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
            path = in_pieces(tmp_path / f"cut{suffix}", parts, chance.sample(range(len(parts)), len(parts)))
            (capture,) = open_captures(path, print)
            assert [one.pass_over(capture) for one in shortcuts] == [None] * len(shortcuts), cuts
            if len(cuts) == 1 and cut >= 16:
                assert Shortcut.of(Filters(texts=("for a noodle",))).pass_over(capture)
            if cut % 32 == 2:
                assert hits(path, "--text", "FOR a needle", "--object", ID, "--type", "HearSoulEmote") == 1


def test_a_piece_that_is_sent_again_with_other_bytes_is_tried_too(tmp_path):
    found = list(datagrams(FILLER))
    for index, part in ((0, EMOTE[:30].replace(b"looks", b"xxxxx")), (0, EMOTE[:30]), (1, EMOTE[30:])):
        found.append(found[0]._replace(payload=packet(len(found) + 2, (2, index, part))))
    write_capture(tmp_path / "a.pcap", found)
    assert hits(tmp_path / "a.pcap", "--text", "looks for a needle") == 1


def test_a_value_is_found_wherever_ip_cuts_the_packet(tmp_path):
    path = write(tmp_path / "a.pcap", *FILLER)
    start = path.read_bytes()
    for shift in range(8):
        payload = packet(9, (1, 0, system_text("x")[1] + bytes(shift)), (1, 0, EMOTE))
        udp = pack(">4H", 9000, 50000, 8 + len(payload), 0) + payload
        for cut in range(8, len(udp), 8):
            records = b""
            for word, part in ((cut // 8, udp[cut:]), (0x2000, udp[:cut])):
                ip = pack(">BxHHHBB2x8B", 0x45, 20 + len(part), 7, word, 64, 17, 192, 0, 2, 2, 192, 0, 2, 1)
                frame = bytes(12) + b"\x08\x00" + ip + part
                records += pack("<4I", 2000, 0, len(frame), len(frame)) + frame
            path.write_bytes(start + records)
            (capture,) = open_captures(path, print)
            for filters in (
                Filters(texts=("for a needle",)),
                Filters(objects=(ID,)),
                Filters(types=(0x1E2,)),
            ):
                assert Shortcut.of(filters).pass_over(capture) is None
            assert Shortcut.of(Filters(texts=("for a noodle",))).pass_over(capture)
    assert hits(path, "--text", "for a needle") == 1


def test_a_value_is_found_wherever_the_file_is_read_in_two(tmp_path, monkeypatch):
    path = write(tmp_path / "a.pcapng", *FILLER, ("s2c", EMOTE), *FILLER)
    (capture,) = open_captures(path, print)
    for size in range(40, path.stat().st_size, 3):
        monkeypatch.setattr("acdissect.capture.source.CHUNK_SIZE", size)
        assert Shortcut.of(Filters(texts=("for a needle",), types=(0x1E2,))).pass_over(capture) is None
        assert Shortcut.of(Filters(texts=("for a noodle",))).pass_over(capture)


def test_a_type_is_found_though_its_message_is_malformed_or_on_a_strange_queue(tmp_path):
    action = pack("<3I", 0xF7B1, 1, 0x0036)
    for name, data, wanted in [
        ("bare", EMOTE[:4], 0x1E2),
        ("action", action, 0x36),
        ("long", EMOTE * 2, 0x1E2),
    ]:
        found = list(datagrams(FILLER))
        fragment = pack("<2I4H", 99, 1 << 31, 1, 16 + len(data), 0, 0x7777) + data
        payload = pack("<3I4H", 9, 0x6, 0, 11, 0, len(fragment), 1) + fragment
        found.append(Datagram(0, 2000.0, found[0].source, found[0].destination, payload))
        write_capture(path := tmp_path / f"{name}.pcap", found)
        (capture,) = open_captures(path, print)
        assert Shortcut.of(Filters(types=(wanted,))).pass_over(capture) is None
        assert Shortcut.of(Filters(types=(0x37,))).pass_over(capture)


@needs_shared
def test_of_all_types_just_those_that_retail_lacks_are_passed_over():
    (capture,) = open_captures(RETAIL, print)
    messages = list(acdissect.open(RETAIL).messages())
    present = {opcode for one in messages for opcode in (one.opcode, one.sub_opcode)}
    opcodes = sorted({opcode for route in ROUTES.values() for opcode in route})[::5]
    passed = [one for one in opcodes if Shortcut.of(Filters(types=(one,))).pass_over(capture)]
    assert passed == [one for one in opcodes if one not in present] != opcodes


@needs_shared
@pytest.mark.parametrize("path", [*shared_files("forms/*.pcap*"), *shared_files("ace/*.pcapng"), RETAIL])
def test_skimming_meets_every_fragment_and_counts_every_frame(path):
    (capture,) = open_captures(path, print)
    expected = {bytes(one) for datagram in capture.datagrams() for one in Packet(datagram).fragments}
    frames, met = capture.frames, set()

    def look(batch):
        for start in batch.messages + batch.pieces:
            met.add(batch.data[start : start + int.from_bytes(batch.data[start + 10 : start + 12], "little")])

    skim(capture, look)
    assert expected and met >= expected
    assert capture.frames == frames


@pytest.mark.parametrize(
    ("found", "absent"),
    [
        (("--type", "HearSoulEmote"), ("--type", "Vendor_Buy")),
        (("--type", "Communication_Talk"), ("--type", "Vendor_*")),
        (("--type", "0xF7B1"), ("--type", "0xF7B0")),
        (("--object", ID), ("--object", ID + 1)),
        (("--object", "+SEEK*"), ("--object", "Finder")),
        (("--object", "s[a-e]eker"), ("--object", "Seeker", "--type", "Vendor_Buy")),
        (("--object", "Finder", "--object", ID), ("--object", "Finder", "--object", ID + 1)),
        (("--text", "noodle", "--text", "NEEDLE"), ("--text", "noodle")),
        (("--text", "GRÖSSE", "--text", "größe der Welt"), ("--text", "größe der Stadt")),
        (("--where", "text == 'GRÖSSE DER WELT'"), ("--where", "text == 'GRÖSSE DER STADT'")),
        (("--where", f"sender_id in [1, {ID}]"), ("--where", f"sender_id in [{ID + 1}, {ID + 2}]")),
        (("--where", f"sender_id != {ID + 1}"), ("--where", "weenie.burden != 5")),
        (("--where", "not weenie.burden > 5"), ("--where", "weenie.burden > 5")),
        (("--where", "weenie.burden > 5 or sender_id & 1"), ("--where", "weenie.burden > 5 and sender_id")),
        (("--where", "'soulemote' in message.name"), ("--where", "message.name == 'Vendor_Buy'")),
        (("--where", "sub_opcode == 0x15"), ("--where", "opcode == 0xF745")),
    ],
)
def test_each_filter_finds_its_hit_and_passes_over_the_rest(tmp_path, found, absent):
    path = write(tmp_path / "a.pcap", *FILLER, ("s2c", EMOTE), system_text("Größe der Welt"))
    assert hits(path, *found)
    assert is_passed_over(path, *absent)


def test_text_in_utf_16(tmp_path):
    said = [bytes([len(text)]) + text.encode("utf-16-le") for text in ("Seeker", "Wanted: a Needle")]
    body = pack("<I", 2) + b"".join(said) + pack("<4I", 12, ID, 0, 2)
    chat = pack("<10I", 0xF7DE, len(body) + 32, 1, 1, 1, 0, 1, 0, 0, len(body)) + body
    path = write(tmp_path / "a.pcap", *FILLER, ("s2c", chat))
    assert hits(path, "--text", "A NEEDLE") == hits(path, "--object", "seeker") == 1
    assert is_passed_over(path, "--text", "a noodle")


def test_values_that_are_not_in_the_bytes():
    assert hits(SAMPLE, "--object", "player")
    assert hits(SAMPLE, "--where", "mode == 'melee'")
    assert hits(SAMPLE, "--where", "length == 16")


def test_masked_text_is_found_as_it_is_shown(tmp_path):
    path = write(tmp_path / "a.pcap", *FILLER, talk("@passwd hunter22 hunter23"))
    assert hits(path, "--text", "passwd ****") == hits(path, "--text", "****") == 1
    assert hits(path, "--text", "hunter22") == 0
    assert hits(path, "--text", "hunter22", "--show-secrets") == 1


def test_no_letter_folds_into_ascii_unseen():
    letters = [one for one in map(chr, range(0x80, 0x20000)) if any(map(str.isascii, one.casefold()))]
    assert len(letters) > 15
    for letter in letters:
        for value in (f"{a}{letter}{b}" for a in ("xyz", "f", "s", "é") for b in ("xyz", "t", "é")):
            folded, wide = value.casefold(), value.encode("utf-16-le").lower()
            narrow = [value.encode("cp1252").lower()] if letter == "ß" else []
            for text in {folded[a:b] for b in range(len(folded) + 1) for a in range(b)}:
                signs = [one.data for one in signs_of(text_clue(text)) if isinstance(one, Bytes)]
                for data in (wide, *narrow):
                    assert not signs or any(sign in data for sign in signs), (value, text)


def test_the_game_has_no_text_in_a_third_encoding():
    used = SCHEMA.reachable(*(known.type for known in SCHEMA.messages))
    assert {member.encoding for one in used for member in one.fields} <= {"", "cp1252", "utf-16-le"}


def test_packed_captures_are_passed_over_too(tmp_path):
    plain = write(tmp_path / "plain.pcap", *FILLER)
    (folder := tmp_path / "packed").mkdir()
    (folder / "a.pcap.gz").write_bytes(gzip.compress(plain.read_bytes()))
    with zipfile.ZipFile(folder / "b.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(plain, "1.pcap")
        archive.write(write(tmp_path / "hit.pcap", ("s2c", EMOTE), *FILLER), "2.pcap")
    (folder / "c.7z").write_bytes(seven_zipped({"1.pcap": plain.read_bytes(), "2.pcap": plain.read_bytes()}))
    assert hits(folder, "--text", "needle") == 1
    assert "5 captures (4 passed over without decoding, 3 messages in the rest)" in tally(
        grep(folder, "--text", "needle")
    )


@needs_shared
@pytest.mark.parametrize("path", [*shared_files("damaged/*"), *shared_files("forms/[dh]*")])
def test_damage_and_other_formats_give_the_same_warnings(path):
    quick, slow = (grep(path, "--text", "no such words", *flag) for flag in ([], ["--no-shortcut"]))
    assert quick.stderr.splitlines()[:-1] == slow.stderr.splitlines()[:-1]
    assert tally(quick).partition("skipped")[2] == tally(slow).partition("skipped")[2]


def test_a_message_that_lacks_a_piece_is_reported(tmp_path):
    result = grep(in_pieces(tmp_path / "a.pcap", [EMOTE[:20], EMOTE[20:]], [0]), "--text", "needle")
    assert "is incomplete" in result.stderr


def test_a_name_is_called_unknown_only_if_it_is(tmp_path):
    path = write(tmp_path / "a.pcap", *FILLER, ("s2c", EMOTE))
    assert "did you mean Seeker?" in grep(path, "--object", "Seaker").stderr
    assert "no object" not in grep(path, "--object", "Seeker", "--type", "Vendor_Buy").stderr
