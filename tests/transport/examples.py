"""Every optional header, written by hand: its name, flag, bytes and fields."""

from acdissect.transport.packet import Fragment, build_packet

ADDRESS = "0200 2328 c0000207 0000000000000000"
ADDRESS_FIELDS = {"family": 2, "port": 9000, "address": "192.0.2.7"}
COOKIE, COOKIE_FIELDS = "0807060504030201", {"cookie": 0x0102030405060708}
LOGIN = (
    "0400 31383032 0000  23000000 02000000 01000000 10000000"
    "0400 5a6feb80 0000  0100 62 00  07000000 06 733363726574"
)

HEADERS = [
    ("server_switch", 0x100, "02000000 01000000", {"counter": 2, "kind": 1}),
    ("logon_server_addr", 0x200, ADDRESS, ADDRESS_FIELDS),
    (
        "referral",
        0x800,
        f"{COOKIE} {ADDRESS} 1800 000000000000",
        {**COOKIE_FIELDS, "server": ADDRESS_FIELDS, "server_id": 24},
    ),
    ("request_retransmit", 0x1000, "02000000 05000000 06000000", {"num_sequences": 2, "sequences": [5, 6]}),
    ("reject_retransmit", 0x2000, "01000000 00010000", {"num_sequences": 1, "sequences": [256]}),
    ("ack_sequence", 0x4000, "09000000", {"sequence": 9}),
    (
        "login_request",
        0x10000,
        LOGIN,
        {
            "client_version": "1802",
            "len_rest": 35,
            "auth_type": "account_password",
            "auth_flags": 1,
            "timestamp": 16,
            "account": "Zo\u00eb\u20ac",
            "account_to_impersonate": "b",
            "len_credential": 7,
            "password": "s3cret",
        },
    ),
    ("world_login_request", 0x20000, COOKIE, COOKIE_FIELDS),
    (
        "connect_request",
        0x40000,
        f"000000000000f83f {COOKIE} 0a000000 01000000 02000000 00000000",
        {"server_time": 1.5, **COOKIE_FIELDS, "client_id": 10, "server_seed": 1, "client_seed": 2},
    ),
    ("connect_response", 0x80000, COOKIE, COOKIE_FIELDS),
    ("net_error", 0x100000, "03000000 08000000", {"string_id": 3, "table_id": 8}),
    ("net_error_disconnect", 0x200000, "04000000 08000000", {"string_id": 4, "table_id": 8}),
    ("cicmd_command", 0x400000, "01000000 05000000", {"command": 1, "parameter": 5}),
    ("time_sync", 0x1000000, "0000000000000440", {"game_time": 2.5}),
    ("echo_request", 0x2000000, "0000803f", {"client_time": 1.0}),
    ("echo_response", 0x4000000, "0000803f 0000003f", {"client_time": 1.0, "hold_time": 0.5}),
    ("flow", 0x8000000, "26000000 2d00", {"bytes_received": 38, "peer_time": 45}),
]

# A LoginRequest takes the rest of a datagram, so it cannot be among the others.
_SHARING = [header for header in HEADERS if header[0] != "login_request"]
EVERY_HEADER = build_packet(
    flags=sum(bit for _, bit, _, _ in _SHARING),
    headers=bytes.fromhex("".join(text for _, _, text, _ in _SHARING)),
    fragments=[Fragment(1, 2, 1, 0, 9, b"abc")],
)
