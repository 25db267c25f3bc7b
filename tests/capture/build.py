"""Capture files put together by hand, without the package's writer."""

import io
import zipfile
from struct import pack

from acdissect.capture import open_captures

CLIENT, SERVER = ("192.0.2.10", 50000), ("192.0.2.20", 9000)
CLIENT6, SERVER6 = ("2001:db8::1", 50000), ("2001:db8::2", 9000)
MACS = bytes.fromhex("020000000001 020000000002")


def udp(payload, length=None):
    return pack(">HHHH", 50000, 9000, 8 + len(payload) if length is None else length, 0) + payload


def ipv4(body, *, length=None, protocol=17, fragment=0, identification=1, options=b""):
    length = 20 + len(options) + len(body) if length is None else length
    header = pack(">BxHHHBBH", 0x45 + len(options) // 4, length, identification, fragment, 64, protocol, 0)
    return header + bytes([192, 0, 2, 10, 192, 0, 2, 20]) + options + body


def ipv6(body, header=17):
    prefix = bytes.fromhex("20010db8") + bytes(11)
    return pack(">IHBB", 6 << 28, len(body), header, 64) + prefix + b"\1" + prefix + b"\2" + body


def ethernet(packet):
    return MACS + (b"\x86\xdd" if packet[0] >> 4 == 6 else b"\x08\x00") + packet


def frame(payload):
    return ethernet(ipv4(udp(payload)))


def pcap(frames, link=1):
    records = (pack("<IIII", 1000, 500_000, len(data), len(data)) + data for data in frames)
    return pack("<IHH8xII", 0xA1B2C3D4, 2, 4, 65535, link) + b"".join(records)


def block(kind, body, order="<"):
    body += bytes(-len(body) % 4)
    return pack(order + "II", kind, len(body) + 12) + body + pack(order + "I", len(body) + 12)


def section(order="<"):
    return block(0x0A0D0D0A, pack(order + "IHHq", 0x1A2B3C4D, 1, 0, -1), order)


def interface(link=1, options=b"", order="<", snaplen=0):
    return block(1, pack(order + "HHI", link, 0, snaplen) + options, order)


def packet(data, ticks=0, index=0, order="<"):
    return block(6, pack(order + "5I", index, *divmod(ticks, 1 << 32), len(data), len(data)) + data, order)


def zipped(members, method=zipfile.ZIP_DEFLATED, file=None):
    file = file or io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def seven_zipped(members, **options):
    import py7zr

    file = io.BytesIO()
    with py7zr.SevenZipFile(file, "w", **options) as archive:
        for name, data in members.items():
            archive.writestr(data, name)
    return file.getvalue()


class Reading:
    """All that comes of reading a path."""

    def __init__(self, path):
        self.warnings = []
        self.captures = list(open_captures(path, self.warnings.append))
        self.datagrams = [datagram for capture in self.captures for datagram in capture.datagrams()]
        self.payloads = [datagram.payload for datagram in self.datagrams]
