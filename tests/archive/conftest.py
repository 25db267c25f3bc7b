import gzip
from struct import pack

import pytest

from tests.archive.build import FAULTY, LOSSY, SAMPLE, copy, index, other_game, system_text, talk, write
from tests.capture.build import frame, pcap, seven_zipped, zipped
from tests.support import RETAIL


@pytest.fixture(scope="session")
def mixed(tmp_path_factory):
    """Six captures of the game, one of them cut, among four files that are none."""
    folder, spare = tmp_path_factory.mktemp("mixed"), tmp_path_factory.mktemp("spare")
    copy(SAMPLE, folder / "a" / "session.pcap")
    (folder / "a" / "session_desc.txt").write_text("a description")
    inner = seven_zipped({"faulty.pcap.gz": gzip.compress(FAULTY.read_bytes())})
    said = write(
        spare / "said", talk("@passwd old hunter2"), system_text("x" * 435 + " Crème brûlée")
    ).read_bytes()
    (folder / "b.zip").write_bytes(zipped({"in.7z": inner, "lossy.pcapng": LOSSY.read_bytes(), "said": said}))
    (folder / "cut.pcap").write_bytes(SAMPLE.read_bytes()[:-30])
    (folder / "junk.zip").write_bytes(b"")
    write(folder / "other-game.pcap", *map(other_game, range(20)))
    (folder / "other-traffic.pcap").write_bytes(pcap([frame(b"hello")]))
    named = pack("<I", 0x2BB) + b"\2\0Hi\4\0Wren\0\0" + pack("<2I", 0x50000101, 2)
    unknown = pack("<IxI", 0xF123, 0x50000101) + "wide bread".encode("utf-16-le")
    write(folder / "wrong.pcap", ("s2c", named), ("s2c", unknown), ("s2c", system_text("bread")[1][:-2]))
    return folder


@pytest.fixture(scope="session")
def mixed_index(mixed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("index") / "it's a [b]*é=1".replace(
        "*", "" if "\\" in str(mixed) else "*"
    )
    index(folder, mixed)
    return folder


@pytest.fixture(scope="session")
def retail_index(tmp_path_factory):
    folder = tmp_path_factory.mktemp("retail")
    index(folder, RETAIL)
    return folder
