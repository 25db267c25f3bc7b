import pytest

import acdissect
from tests.support import CAPTURES, RETAIL, needs_shared

CLEAN = CAPTURES / "ace" / "clean.pcapng"


def test_every_public_name_exists():
    assert all(getattr(acdissect, name) for name in acdissect.__all__)


@needs_shared
def test_a_scraper():
    capture = acdissect.open(RETAIL)
    names = {
        one.fields["object_id"]: one.fields["weenie"]["name"] for one in capture.messages("CreateObject")
    }
    assert (len(names), "Academy Token" in names.values()) == (298, True)
    assert sum(packet.checksum == "valid" for packet in capture.packets()) == 7147


@needs_shared
def test_a_folder():
    files = {message.file for message in acdissect.open(CAPTURES / "pairs").messages()}
    assert len(files) == 3


@needs_shared
def test_scapy_packets():
    from scapy.all import rdpcap

    expected = [message.data for message in acdissect.open(CLEAN).messages()]
    assert [message.data for message in acdissect.open(rdpcap(str(CLEAN))).messages()] == expected


@needs_shared
def test_mistakes_are_raised_at_the_call():
    with pytest.raises(acdissect.AcdissectError, match="not a capture"):
        acdissect.open(CAPTURES / "damaged" / "not-a-capture.pcap")
    with pytest.raises(acdissect.AcdissectError, match="did you mean"):
        acdissect.open(CLEAN).messages("CreatObject")


@needs_shared
def test_warnings_are_logged(caplog):
    assert len(list(acdissect.open(CAPTURES / "damaged" / "cut-mid-record.pcap").messages())) == 56
    assert "damaged at frame 41" in caplog.text


@needs_shared
def test_the_world_at_a_moment():
    capture = acdissect.open(RETAIL)
    assert (capture.world(at=600).player.level, capture.world().player.level) == (1, 7)
    with pytest.raises(acdissect.AcdissectError, match="several captures"):
        acdissect.open(CAPTURES / "pairs").world()
