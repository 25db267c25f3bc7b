import gc
import gzip
import io
import random
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import pytest

from acdissect.capture import expand_paths, open_captures
from acdissect.errors import AcdissectError
from tests.capture.build import Reading, frame, pcap, zipped

ONE, TWO = pcap([frame(b"one")]), pcap([frame(b"two")])
NOISE = [random.Random(seed).randbytes(100) for seed in range(50)]
LONG = pcap(map(frame, NOISE))
RECORD_SIZE = 16 + 42 + 100


class Unseekable(io.BytesIO):
    """Makes zipfile put each member's sizes after its data, as streaming tools do."""

    def seek(self, *_):
        raise OSError


def test_wildcards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("logs [old]").mkdir()
    for name in ["b.pcap", "a.pcap", "[ab].pcap", "logs [old]/c.pcap"]:
        Path(name).touch()
    assert expand_paths(["?.pcap", "-", "[ab].pcap", "none*"]) == [
        "a.pcap",
        "b.pcap",
        "-",
        "[ab].pcap",
        "none*",
    ]
    assert expand_paths(["[a-b].pcap"]) == ["a.pcap", "b.pcap"]
    assert expand_paths(["logs [old]/*", "**/c.pcap"]) == [str(Path("logs [old]/c.pcap"))] * 2


@pytest.mark.parametrize(("name", "cause"), [("absent.pcap", "absent.pcap: "), ("none*", "no file matches")])
def test_missing_file(tmp_path, name, cause):
    with pytest.raises(AcdissectError, match=cause):
        Reading(tmp_path / name)


@pytest.mark.parametrize("data", [ONE, gzip.compress(ONE), zipped({"a": ONE})], ids=["pcap", "gzip", "zip"])
def test_pipe(data):
    script = (
        "from acdissect.capture import open_captures; import sys;"
        "print([d.payload for c in open_captures('-', print) for d in c.datagrams()],"
        "{'scapy', 'pyshark'} & set(sys.modules))"
    )
    result = subprocess.run([sys.executable, "-c", script], input=data, capture_output=True, check=True)
    assert result.stdout.strip() == b"[b'one'] set()"


def test_a_file_can_be_read_twice_and_a_pipe_says_why_not(read, monkeypatch):
    [capture] = read(ONE).captures
    assert ([d.payload for d in capture.datagrams()], capture.frames) == ([b"one"], 1)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(ONE)))
    [capture] = Reading("-").captures
    assert capture.bytes_total is None
    with pytest.raises(AcdissectError, match="only once"):
        list(capture.datagrams())


def test_folder_with_nested_archives_and_bad_members(tmp_path, without_tshark):
    inner = zipped({"z.pcap.gz": gzip.compress(TWO), "a_desc.txt": "text", "._z.pcap": "x", "y.pcap": ""})
    (tmp_path / "b").mkdir()
    (tmp_path / "b" / "x.zip").write_bytes(zipped({"z": ONE, "dir/": "", "dir/in.zip": inner}))
    (tmp_path / "a.7z").write_bytes(b"7z\xbc\xaf\x27\x1c" + bytes(30))
    (tmp_path / "c").write_bytes(TWO)
    (tmp_path / "notes.txt").write_text("no capture")
    reading = Reading(tmp_path)
    names = [Path(capture.name).relative_to(tmp_path).as_posix() for capture in reading.captures]
    assert names == ["b/x.zip/dir/in.zip/z.pcap.gz", "b/x.zip/z", "c"]
    assert reading.payloads == [b"two", b"one", b"two"]
    assert len(reading.warnings) == 2
    assert "a.7z: cannot be read: the 7z is cut short" in reading.warnings[0]
    assert "y.pcap: not a capture" in reading.warnings[1]


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs privileges on Windows")
def test_a_link_in_a_circle(tmp_path):
    (tmp_path / "a").write_bytes(ONE)
    (tmp_path / "loop").symlink_to(tmp_path)
    assert Reading(tmp_path).payloads == [b"one"]


def test_nothing_inside_is_an_error(read, tmp_path):
    with pytest.raises(AcdissectError, match="no capture in this folder"):
        Reading(tmp_path)
    for members in ({}, {"a_desc.txt": "text"}):
        with pytest.raises(AcdissectError, match="no capture in this archive"):
            read(zipped(members))


def test_member_names_are_only_text(tmp_path, monkeypatch):
    (tmp_path / "temp").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temp"))
    (tmp_path / "in.zip").write_bytes(zipped({"../out.zip": zipped({"\x1b[2Jé": ONE})}))
    capture = next(open_captures(tmp_path / "in.zip", pytest.fail))
    assert capture.name.endswith("in.zip/../out.zip/\\x1b[2Jé")
    assert [datagram.payload for datagram in capture.datagrams()] == [b"one"]
    del capture
    gc.collect()
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["in.zip", "temp"]


def test_joined_gzip_files(read):
    assert read(gzip.compress(LONG[:1000]) + gzip.compress(LONG[1000:]) + bytes(9)).payloads == NOISE


def test_cut_gzip(read):
    data = gzip.compress(LONG)[:3000]
    frames = (len(zlib.decompressobj(31).decompress(data)) - 24) // RECORD_SIZE
    reading = read(data)
    assert frames > 20
    assert reading.payloads == NOISE[:frames]
    [warning] = reading.warnings
    assert f"frame {frames + 1}, byte {24 + frames * RECORD_SIZE} of the unpacked data" in warning


def test_corrupt_gzip_keeps_what_precedes_the_bad_byte(read):
    packer = zlib.compressobj(wbits=31)
    reading = read(packer.compress(LONG) + packer.flush(zlib.Z_FULL_FLUSH) + b"\xff" * 50)
    assert reading.payloads == NOISE
    assert reading.captures[0].damage.endswith("the packed data is corrupt")


@pytest.mark.parametrize(
    ("method", "file"),
    [
        (zipfile.ZIP_STORED, io.BytesIO),
        (zipfile.ZIP_DEFLATED, io.BytesIO),
        (zipfile.ZIP_DEFLATED, Unseekable),
    ],
)
def test_cut_zip(read, method, file):
    reading = read(zipped({"a": ONE, "b": LONG}, method, file())[:4000])
    count = len(reading.payloads) - 1
    assert count > 20
    assert reading.payloads == [b"one", *NOISE[:count]]
    [warning] = reading.warnings
    assert f"input/b: damaged at frame {count + 1}, byte {24 + count * RECORD_SIZE} " in warning


@pytest.mark.parametrize("lost", [30, 5000], ids=["in the index", "in a skipped member"])
def test_a_cut_zip_is_never_silent(read, lost):
    reading = read(zipped({"a": ONE, "b.txt": "text" * 20_000}, zipfile.ZIP_STORED)[:-lost])
    assert reading.payloads == [b"one"]
    [warning] = reading.warnings
    assert "the zip is cut short" in warning


def test_wrong_zip_checksum(read):
    reading = read(zipped({"a": ONE, "b": TWO}, zipfile.ZIP_STORED).replace(b"one", b"own"))
    assert reading.payloads == [b"own", b"two"]
    [warning] = reading.warnings
    assert "checksum is wrong" in warning


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_other_zip_methods_say_what_to_do(tmp_path, method):
    (tmp_path / "a.zip").write_bytes(zipped({"a": ONE}, method))
    (tmp_path / "b").write_bytes(TWO)
    reading = Reading(tmp_path)
    assert reading.payloads == [b"two"]
    assert reading.warnings[0].endswith(f"zip method {method} is not supported; unpack it first")


def test_nesting_limit(read):
    data = ONE
    for _ in range(4):
        data = zipped({"a": gzip.compress(data)})
    assert read(data).payloads == [b"one"]
    with pytest.raises(AcdissectError, match="no capture in this archive"):
        read(gzip.compress(data))


def test_size_limit(read, monkeypatch):
    monkeypatch.setattr("acdissect.capture.source.MAX_UNPACKED_SIZE", 1000)
    reading = read(zipped({"a": LONG, "b": TWO}))
    assert reading.payloads == [b"two"]
    assert "which is the limit" in reading.warnings[0]


def test_a_bomb_of_many_small_members_is_stopped(read, monkeypatch):
    monkeypatch.setattr("acdissect.capture.source.UNPACKED_ALLOWANCE", 0)
    data = zipped({"a": pcap([frame(bytes(1000))] * 100)})
    for _ in range(3):
        data = zipped(dict.fromkeys("abcdefgh", data))
    with pytest.raises(AcdissectError, match="200 times its size"):
        read(data)


def test_member_limit(read, monkeypatch):
    monkeypatch.setattr("acdissect.capture.source.MAX_MEMBERS", 2)
    with pytest.raises(AcdissectError, match="more than 2 files"):
        read(zipped(dict.fromkeys("abc", ONE)))
