"""The bits of a packet's flags. Plain integers, because an enum is too slow to test for every packet."""

RETRANSMISSION = 0x1
ENCRYPTED_CHECKSUM = 0x2
BLOB_FRAGMENTS = 0x4
SERVER_SWITCH = 0x100
LOGON_SERVER_ADDR = 0x200
EMPTY_HEADER = 0x400
REFERRAL = 0x800
REQUEST_RETRANSMIT = 0x1000
REJECT_RETRANSMIT = 0x2000
ACK_SEQUENCE = 0x4000
DISCONNECT = 0x8000
LOGIN_REQUEST = 0x10000
WORLD_LOGIN_REQUEST = 0x20000
CONNECT_REQUEST = 0x40000
CONNECT_RESPONSE = 0x80000
NET_ERROR = 0x100000
NET_ERROR_DISCONNECT = 0x200000
CICMD_COMMAND = 0x400000
TIME_SYNC = 0x1000000
ECHO_REQUEST = 0x2000000
ECHO_RESPONSE = 0x4000000
FLOW = 0x8000000

NAMES: dict[int, str] = {bit: name.lower() for name, bit in list(globals().items()) if name.isupper()}
KNOWN = sum(NAMES)


def flag_names(flags: int) -> list[str | int]:
    """The names of the bits that are set, followed by one number for any that have none."""
    names: list[str | int] = [name for bit, name in NAMES.items() if flags & bit]
    if flags & ~KNOWN:
        names.append(flags & ~KNOWN)
    return names
