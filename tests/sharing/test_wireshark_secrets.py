import pytest

from tests.cli import planted
from tests.sharing.captures import traffic
from tests.sharing.test_wireshark import columns, tshark
from tests.support import needs_tshark, run

pytestmark = pytest.mark.usefixtures("home")


@needs_tshark
def test_planted_passwords_and_their_sums_are_masked(tmp_path):
    for path in (planted.write_session(tmp_path / "a.pcap"), planted.write_damaged(tmp_path / "b.pcap")):
        assert not planted.has_password(tshark(path, "-V", "-P", "-O", "ac"))
        assert planted.has_password(tshark(path, "-V", "-O", "ac", "-o", "ac.show_secrets:TRUE"))
        assert not planted.has_password(run("wireshark", "check", path).output)
    path = tmp_path / "a.pcap"
    assert run("wireshark", "check", path).exit_code == 0
    sums = [word for _, word in columns(path, "frame.number", "ac.checksum_word")]
    secret = [planted.has_password(packet.payload) for packet in traffic(path).packets()]
    assert [not word for word in sums] == secret
