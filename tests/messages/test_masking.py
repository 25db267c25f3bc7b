from struct import pack

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from acdissect import decode
from acdissect.messages.masking import Masking
from acdissect.messages.secrets import may_hold_command
from acdissect.schema.password_commands import PASSWORD_COMMANDS, PASSWORD_WORDS
from acdissect.transport.packet import Fragment, build_packet, parse_packet
from tests.cli.planted import COMMANDS, ECHOES
from tests.sharing.captures import Script, string, string_property, system_text, talk, traffic
from tests.support import RETAIL, needs_shared, run

SCRIBE_ACCOUNT, LONG_DESCRIPTION = 23, 16


@pytest.mark.parametrize("word", [*PASSWORD_WORDS, *PASSWORD_COMMANDS])
def test_the_quick_test_knows_every_word(word):
    assert may_hold_command(word.upper().encode("utf-16-le"))


@pytest.mark.parametrize(
    ("data", "direction"),
    [
        (talk("password is cheese"), "c2s"),
        (talk("use @passwd to change it"), "c2s"),
        (talk("@acehelp passwd please"), "c2s"),
        (talk("note: nothing"), "c2s"),
        (system_text("@passwd - Change your account password."), "s2c"),
        (system_text("Usage: @passwd oldpassword newpassword"), "s2c"),
        (string_property(LONG_DESCRIPTION, "Warning: sharp"), "s2c"),
    ],
)
def test_what_only_looks_like_a_secret_stays(data, direction):
    assert Masking().message(data, direction) == data


def test_an_account_is_known_by_the_key_of_its_property():
    data = Masking().message(string_property(SCRIBE_ACCOUNT, "ann:se:same"), "s2c")
    assert decode(data, "s2c").fields["value"] == "ann:*******"


def test_the_word_password_gives_away_an_account_too_long_for_the_quick_test():
    data = Masking().message(string_property(SCRIBE_ACCOUNT, "a" * 150 + ":password1"), "s2c")
    assert decode(data, "s2c").fields["value"] == "a" * 150 + ":*********"


def test_a_long_text_with_a_colon_keeps_its_pieces(tmp_path):
    script = Script().send(string_property(LONG_DESCRIPTION, "Warning: " + "sharp " * 50), piece=40)
    packets, masking = list(traffic(script.save(tmp_path / "a.pcap")).packets()), Masking()
    assert [masking.payload(one) == one.payload for one in packets] == [False, *[True] * (len(packets) - 1)]


@needs_shared
def test_retail_traffic_changes_only_in_its_logins():
    masking = Masking()
    packets = traffic(RETAIL).packets()
    assert all(one.secret_ranges for one in packets if masking.payload(one) != one.payload)


_SEEDS = [*map(talk, COMMANDS), *ECHOES, pack("<2I", 0xF657, 1) + string("ann:sesame")]
_PAYLOADS = [
    build_packet(headers={"login_request": {"account": "ann:sesame", "password": "x"}}),
    *(build_packet(fragments=[Fragment(1, 1, count, 0, 9, data)]) for data in _SEEDS for count in (1, 2)),
]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.sampled_from(_PAYLOADS), st.integers(0, 120), st.binary(max_size=3), st.integers(0, 3))
def test_damage_changes_no_length(payload, place, new, dropped):
    payload = payload[:place] + new + payload[place + dropped :]
    assert len(Masking().payload(parse_packet(payload))) == len(payload)
    for direction in ("c2s", "s2c"):
        assert len(Masking().message(payload[36:], direction)) == len(payload[36:])


@pytest.mark.parametrize(
    ("field", "digits"),
    [
        ("type: str, size: 8, encoding: ASCII", "737373"),  # cut short
        ("type: u1, valid: {max: 9}", "73"),
        ("type: u1, repeat: eos", "7373"),
        ("type: strz, encoding: ASCII", "730073"),  # running on
    ],
)
@pytest.mark.parametrize("form", ["--json", "--hex", "--raw"])
def test_a_secret_of_a_users_schema_that_cannot_be_read(field, digits, form, tmp_path):
    path = tmp_path / "door.ksy"
    path.write_text(f"meta: {{id: door}}\nseq: [{{id: pin, {field}, -secret: true}}]")
    shown, asked = (run("decode", "--schema", path, form, digits, *more) for more in ([], ["--show-secrets"]))
    assert "73" in asked.stdout or "115" in asked.stdout
    assert "73" not in shown.output and "115" not in shown.output
    assert shown.exit_code == asked.exit_code
