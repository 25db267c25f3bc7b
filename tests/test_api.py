import json
from typing import get_type_hints

import pytest

import acdissect
from acdissect.live.replay import running
from acdissect.world.tables import TABLES
from tests.support import CAPTURES, RETAIL, ROOT, json_lines, needs_shared, run

CLEAN = CAPTURES / "ace" / "clean.pcapng"
SESSION = ROOT / "captures" / "session.pcap"
REFERENCE, HONEST, FAULTY = (
    CAPTURES / "pairs" / f"{name}.pcapng" for name in ("reference", "honest", "faulty")
)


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


def flags(options):
    """The command line for the same keywords."""
    values = (
        (name, one) for name, value in options.items() for one in (value if type(value) is list else [value])
    )
    return [f"--{name.replace('_', '-')}" + ("" if one is True else f"={one}") for name, one in values]


@pytest.mark.parametrize(
    "filters",
    [
        {},
        {"type": ["Item_*", 0xF746], "exclude": "UseDone", "direction": "s2c"},
        {"frames": ["16-20", 57], "session": 0},
        {"time": "10-0:14", "no_background": True},
        {"object": ["Rye Loaf", 0x80001003]},
        {"object": "player", "text": "wren"},
        {"where": "weenie.stack_size > 100"},
    ],
)
def test_messages_are_chosen_and_printed_as_by_show(filters):
    capture = acdissect.open(SESSION)
    lines = [str(message) for message in capture.messages(**filters)]
    assert lines and lines == run("show", SESSION, *flags(filters)).stdout.splitlines()
    records = json_lines(run("show", SESSION, "--json", *flags(filters)).stdout)
    assert [message.to_dict() for message in capture.messages(**filters)] == records


def test_frames_and_times_as_python_writes_them():
    def frames(**filters):
        return [message.frame for message in acdissect.open(SESSION).messages(**filters)]

    assert frames(frames=range(24, 28)) == frames(time=(5, 6)) == frames(time=[(5, 5.8), "5.8-6"]) == [24, 25]
    assert frames(time=(32, None)) == [93, 93, 93]


@pytest.mark.parametrize(
    ("call", "text"),
    [
        (lambda: acdissect.open(SESSION).messages(direction="up"), "there are c2s, s2c"),
        (lambda: acdissect.open(SESSION).messages(frames=(5, 9)), "write '5-9'"),
        (lambda: acdissect.open(SESSION).messages(time=5), "not a range of seconds"),
        (lambda: acdissect.open(SESSION).messages(session="0"), "number from 0"),
        (lambda: list(acdissect.open(SESSION).messages(object="Rye Lofa")), "did you mean Rye Loaf"),
        (lambda: acdissect.answers(SESSION, object="Rye Lofa"), "did you mean Rye Loaf"),
        (lambda: acdissect.export("vendor", SESSION), "did you mean vendors"),
        (lambda: acdissect.check(SESSION, session=1), "no session 1"),
        (lambda: acdissect.check([]), "no Asheron's Call traffic"),
        (lambda: acdissect.diff(SESSION, SESSION, profile=True, strict=True), "not for a profile"),
    ],
)
def test_a_mistake_is_never_an_empty_result(call, text):
    with pytest.raises(acdissect.AcdissectError, match=text):
        call()


@pytest.mark.parametrize(
    ("call", "words", "start"),
    [
        (
            lambda: acdissect.open(SESSION).messages(where="a`"),
            ("show", "--where", "a`"),
            "{} 'a`': it is not",
        ),
        (
            lambda: acdissect.diff(SESSION, SESSION, after="CreateObject"),
            ("diff", "--after", "CreateObject", SESSION),
            "{} needs a message",
        ),
        (
            lambda: acdissect.export("vendors", SESSION, kind="item"),
            ("export", "--kind", "item", "vendors"),
            "for {} to look at",
        ),
    ],
)
def test_an_error_names_the_argument_in_python_and_the_flag_in_a_command(call, words, start):
    with pytest.raises(acdissect.AcdissectError) as raised:
        call()
    assert start.format(f"`{words[1][2:]}=`") in str(raised.value)
    assert start.format(words[1]) in run(*words, SESSION).stderr


def test_a_misspelt_filter():
    with pytest.raises(TypeError, match="did you mean text"):
        acdissect.open(SESSION).messages(texts="a")


def test_printing_masks_a_password_that_the_fields_keep():
    message = acdissect.decode(acdissect.encode("Talk", {"text": "@passwd old hunter2"}), "c2s")
    assert str(message).startswith('c2s Communication_Talk text="@passwd ')
    assert "hunter2" not in f"{message} {message.to_dict()}" and "frame" not in message.to_dict()
    message.to_dict(show_secrets=True)["fields"].clear()
    assert message.fields == message.to_dict(show_secrets=True)["fields"] == {"text": "@passwd old hunter2"}


def test_the_commands_mask_passwords():
    from scapy.sendrecv import sniff

    from acdissect.layers import ACSession, Communication_Talk

    packets = sniff(offline=str(SESSION), session=ACSession)
    packets[Communication_Talk][0].text = "@passwd old hunter2"
    capture = acdissect.open(packets)
    for rows in (
        acdissect.answers(capture),
        acdissect.export("chat", capture),
        acdissect.diff(SESSION, capture),
    ):
        assert "@passwd" in str(rows) and "hunter2" not in str(rows)


@needs_shared
@pytest.mark.parametrize(
    "options", [{}, {"side": "client", "ignore": "wrong-queue"}, {"select": ["wrong-*"]}]
)
def test_check_gives_the_commands_findings(options):
    findings = json.loads(run("check", FAULTY, "--json", *flags(options)).stdout)["findings"]
    assert findings and acdissect.check(FAULTY, **options) == [
        {"file": str(FAULTY), **one} for one in findings
    ]


@needs_shared
@pytest.mark.parametrize(
    "options",
    [{}, {"side": "client", "ignore": "queue"}, {"strict": True}, {"profile": True}, {"noise": [HONEST]}],
)
def test_diff_gives_the_commands_differences(options):
    found = json.loads(run("diff", REFERENCE, FAULTY, "--json", *flags(options)).stdout)["differences"]
    assert found and acdissect.diff(REFERENCE, FAULTY, **options) == found


@needs_shared
def test_diff_of_honest_runs_is_empty_but_for_what_is_asked_for():
    assert acdissect.diff(REFERENCE, HONEST) == []
    rows = acdissect.diff(REFERENCE, FAULTY, noise=FAULTY, chance=True)
    assert "noise" in {row["chance"] for row in rows}


def test_answers_gives_the_commands_records_and_each_outcome():
    rows, records = acdissect.answers(SESSION), json_lines(run("answers", SESSION, "--json").stdout)
    assert [{key: row[key] for key in record} for row, record in zip(rows, records, strict=True)] == records
    (row,) = acdissect.answers(SESSION, "Appraise")
    assert (row["end"], row["delay"], row["refused"]) == ("Item_SetAppraiseInfo", pytest.approx(0.04), False)
    assert acdissect.answers(SESSION, summary=True) == json_lines(
        run("answers", SESSION, "--summary", "--json").stdout
    )


def test_answers_against_another_server():
    from scapy.utils import rdpcap

    packets = list(rdpcap(str(SESSION)))
    assert acdissect.answers(SESSION, against=packets) == []
    del packets[56]
    (row,) = acdissect.answers(SESSION, against=packets)
    assert (row["name"], row["kind"], row["answer"]) == ("Item_Appraise", "missing", "Item_SetAppraiseInfo")


@pytest.mark.parametrize(
    ("table", "options"),
    [*((table, {}) for table in TABLES), ("objects", {"kind": "item", "where": "value > 100"})],
)
def test_export_gives_the_commands_rows(table, options):
    result = run("export", table, SESSION, "--format=jsonl", *flags(options))
    assert result.exit_code == 0 and acdissect.export(table, SESSION, **options) == json_lines(result.stdout)


def test_what_public_functions_return_is_exported():
    world = acdissect.open(SESSION).world()
    assert (type(world), type(world.player.object)) == (acdissect.World, acdissect.WorldObject)
    assert (
        get_type_hints(acdissect.replay, {"CaptureInput": str, **vars(running)})["return"]
        is acdissect.ReplayReport
    )


@needs_shared
def test_diff_warns_of_each_damage_once():
    warnings = []
    for name in ("cut-mid-record.pcap", "snaplen-96.pcap"):
        acdissect.diff(CLEAN, acdissect.open(CAPTURES / "damaged" / name, warn=warnings.append))
    assert len(set(warnings)) == len(warnings)
    assert all(any(part in text for text in warnings) for part in ("damaged at frame 41", "cut short by the"))
