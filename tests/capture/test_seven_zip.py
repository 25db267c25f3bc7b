import gc
import gzip
import io
import pickle
import random
import sys
import tempfile

import py7zr
import pytest

from acdissect.capture import open_captures, source
from acdissect.capture.discovery import captures_in_file
from acdissect.errors import AcdissectError
from tests.capture.build import Reading, frame, pcap, seven_zipped, zipped
from tests.capture.copies import copies_in

ONE, TWO = pcap([frame(b"one")]), pcap([frame(b"two")])
NOISE = [random.Random(number).randbytes(500) + bytes(500) for number in range(700)]
LARGE = pcap(map(frame, NOISE))


@pytest.mark.parametrize("method", ["LZMA2", "LZMA", "BZIP2", "DEFLATE", "COPY", "ZSTD", "PPMD"])
def test_every_method(read, method):
    filters = [{"id": getattr(py7zr, f"FILTER_{method}")}]
    reading = read(seven_zipped({"b": ONE, "empty": b"", "c": LARGE, "a": TWO}, filters=filters))
    assert (reading.payloads, reading.warnings) == ([b"one", *NOISE, b"two"], [])


def test_several_blocks(tmp_path):
    for mode, name, data in [("w", "a", ONE), ("a", "b", TWO)]:
        with py7zr.SevenZipFile(tmp_path / "x.7z", mode) as archive:
            archive.writestr(data, name)
    assert Reading(tmp_path / "x.7z").payloads == [b"one", b"two"]


def test_nesting_and_skipped_files(tmp_path):
    inner = seven_zipped(
        {"d/a.pcap.gz": gzip.compress(ONE), "a_desc.txt": b"text", "z.zip": zipped({"b": TWO})}
    )
    (tmp_path / "x.zip").write_bytes(zipped({"in.7z": inner}))
    skipped = []
    captures = list(captures_in_file(str(tmp_path / "x.zip"), print, skipped.append, named=True))
    assert [one.name.partition("x.zip/")[2] for one in captures] == ["in.7z/d/a.pcap.gz", "in.7z/z.zip/b"]
    assert skipped == [f"{tmp_path / 'x.zip'}/in.7z/a_desc.txt"]
    copies = pickle.loads(pickle.dumps(captures))
    assert [datagram.payload for one in copies for datagram in one.datagrams()] == [b"one", b"two"]


def test_a_solid_block_is_unpacked_once(read, monkeypatch):
    data = seven_zipped({f"{number}.pcap": ONE for number in range(50)})
    sizes = []
    decompress = py7zr.compressor.SevenZipDecompressor.decompress

    def counted(self, file, max_length=-1):
        chunk = decompress(self, file, max_length)
        sizes.append(len(chunk))
        return chunk

    monkeypatch.setattr(py7zr.compressor.SevenZipDecompressor, "decompress", counted)
    assert read(data).payloads == [b"one"] * 50
    assert sum(sizes[1:]) == 50 * len(ONE)  # the first is the list of files


def test_names_are_never_paths_and_copies_do_not_last(tmp_path, monkeypatch):
    (scratch := tmp_path / "deep" / "scratch").mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    monkeypatch.chdir(scratch)
    file = io.BytesIO()
    with py7zr.SevenZipFile(file, "w") as archive:
        for number in range(5):
            archive._writestr(ONE, f"../out{number}.pcap")
    (tmp_path / "x.7z").write_bytes(file.getvalue())
    for capture in open_captures(tmp_path / "x.7z", print):
        assert [datagram.payload for datagram in capture.datagrams()] == [b"one"]
        assert 1 <= len(copies_in(scratch)) <= 2
    assert capture.name.endswith("x.7z/../out4.pcap")
    del capture
    gc.collect()
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["deep", "scratch", "x.7z"]


def test_a_wrong_checksum_spoils_one_member(read):
    data = seven_zipped({"a": ONE, "b": TWO}, filters=[{"id": py7zr.FILTER_COPY}])
    reading = read(data.replace(b"one", b"eno"))
    assert reading.payloads == [b"eno", b"two"]
    assert len(reading.warnings) == 1 and "checksum is wrong" in reading.warnings[0]


def test_damage_keeps_what_came_before_and_names_what_is_lost(read):
    data = bytearray(seven_zipped({"a": ONE, "b": LARGE, "c": TWO}))
    data[200_000:300_000] = b"\x55" * 100_000
    reading = read(bytes(data))
    assert reading.payloads[:100] == [b"one", *NOISE[:99]]
    assert any("input/c: cannot be read" in warning for warning in reading.warnings)


@pytest.mark.parametrize("hide_names", [False, True])
def test_a_password(tmp_path, hide_names):
    (tmp_path / "a.7z").write_bytes(seven_zipped({"a": ONE}, password="x", header_encryption=hide_names))
    (tmp_path / "b").write_bytes(TWO)
    reading = Reading(tmp_path)
    assert reading.payloads == [b"two"] and "protected by a password" in reading.warnings[0]


def test_the_limits(read, monkeypatch):
    data = ONE
    for _ in range(source.MAX_NESTING + 1):
        data = seven_zipped({"in": data, "side": TWO}, filters=[{"id": py7zr.FILTER_COPY}])
    assert any("more than 8 deep" in warning for warning in read(data).warnings)
    monkeypatch.setattr(source, "UNPACKED_ALLOWANCE", 1000)
    with pytest.raises(AcdissectError, match="more than 200 times its size"):
        read(seven_zipped({"zeros": bytes(3_000_000), "a": ONE}))


def test_without_py7zr(read, monkeypatch):
    data = seven_zipped({"a": ONE})
    monkeypatch.setitem(sys.modules, "py7zr", None)
    with pytest.raises(AcdissectError, match=r'pip install "\.\[archive\]"'):
        read(data)
