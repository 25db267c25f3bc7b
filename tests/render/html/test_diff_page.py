"""The page of a comparison."""

import json
from struct import pack

import pytest

import acdissect
from acdissect.render.html import diff_page
from tests.live.loopback import LIMIT, serving
from tests.live.sessions import messages_of, named, simulate
from tests.render.html.support import (
    FAULTY,
    ROWS,
    SELECTED,
    SESSION,
    copied,
    is_in_sight,
    link_of,
    search,
    shown,
    texts,
    unpacked,
)
from tests.sharing.captures import NPC, PLAYER, Script, speech, string_property, system_text, talk
from tests.support import SHARED, needs_shared, run


@pytest.fixture
def diff(tmp_path):
    def write(*sides, options=()):
        paths = [
            one.save(tmp_path / f"{n}.pcap") if isinstance(one, Script) else one
            for n, one in enumerate(sides)
        ]
        result = run("diff", *paths, "--html", tmp_path / "diff.html", *options)
        assert result.exit_code in (0, 1), result.stderr
        return tmp_path / "diff.html"

    return write


def appraisal(*properties):
    table = pack("<HH", len(properties), 16) + b"".join(pack("<Ii", *one) for one in properties)
    return pack("<7I", 0xF7B0, PLAYER, 1, 0xC9, NPC, 1, 1) + table


def test_every_difference_is_listed_and_marked(visit, diff):
    page = visit(diff(SESSION, FAULTY))
    report = json.loads(run("diff", SESSION, FAULTY, "--json").stdout)
    expected = report["differences"]
    assert texts(page, "#differences b") == [one["name"] for one in report["groups"]]
    assert not page.inner_text("#warnings")
    assert texts(page, "#titles b") == ["session.pcap", "faulty-client.pcap"]
    page.click("#same")
    shown(page)
    assert texts(page, f"{ROWS} .verdict") == [one["kind"] for one in expected]
    assert "Not in the candidate" in page.inner_text("#candidate")
    page.keyboard.press("n")
    assert texts(page, f"{SELECTED} .name") == [expected[1]["name"]]

    page.click("#differences .row:has-text('changed places')")
    assert texts(page, "#reference .field.marked") == ['text: "Is the inn open?"', 'target_name: "Maren"']
    assert texts(page, "#candidate .field.marked") == ['text: "Maren"', 'target_name: "Is the inn open?"']
    page.click("#differences .row:has-text('Train_TrainAttribute')")
    assert (
        len(texts(page, "#reference .digits .unread")),
        len(texts(page, "#candidate .digits .unread")),
    ) == (0, 4)
    assert texts(page, "#candidate .field.marked") == ["4 bytes not read"]
    page.click("#differences .row:has-text('queue: 4')")
    assert texts(page, ".title .marked") == ["queue 4", "queue 9"]
    assert len(search(page, "café")) == 1
    assert texts(page, ".field.hit") == ['text: "No, but the café is."']


def test_a_property_is_marked_where_each_side_has_it(visit, diff):
    page = visit(
        diff(Script().send(appraisal((19, 125), (5, 9000))), Script().send(appraisal((5, 9000), (19, 126))))
    )
    assert texts(page, "#reference .field.marked") == ["value: 125"]
    assert texts(page, "#candidate .field.marked") == ["value: 126"]
    offsets = page.locator("#candidate .digits .marked").evaluate_all(
        "(all) => all.map((one) => one.dataset.offset)"
    )
    assert offsets == ["44", "45", "46", "47"]


def test_the_chosen_difference_is_brought_into_view(visit, diff):
    sides = (Script().send(appraisal((19, value), (174, value))) for value in (1, 2))
    page = visit(diff(*sides))
    page.click("#differences .row:has-text('appraisal_pages')")
    assert page.text_content("#candidate .about b") == "int_properties.entries[1].value"


def test_markup_stays_text_and_passwords_stay_masked(visit, diff):
    name, chat = "<img src=x onerror=alert(1)>", "</script><!--<b>"
    sides = [
        Script().send(speech(name, text)).send(talk(f"@passwd {password}"), "c2s")
        for text, password in (("hello", "swordfish a"), (chat, "marlinspike a"))
    ]
    path = diff(*sides)
    page = visit(path)
    assert chat in page.text_content("#notices")
    assert name in page.text_content(SELECTED)
    assert page.locator("img").count() == 0
    assert b"swordfish" not in unpacked(path)
    assert b"marlinspike" not in unpacked(path)


def test_replay_sets_the_recording_beside_the_run(visit, tmp_path, monkeypatch):
    monkeypatch.setenv("ACDISSECT_PASSWORD", "swordfish")
    answers = [
        one.with_data(one.data.replace(b"Welcome to", b"Begone fro"))
        for one in acdissect.open(SESSION).messages()
    ]
    with serving(answers) as server:
        options = ("--account", "tester", "--speed", 0, "--timeout", LIMIT, "--html", tmp_path / "run.html")
        assert run("replay", SESSION, "--server", server.target, *options).exit_code == 1
    page = visit(tmp_path / "run.html")
    assert texts(page, "#titles b") == ["session.pcap", server.target]
    assert texts(page, "#candidate .field.marked") == ['text: "Begone fro Samplewood."']
    assert b"swordfish" not in unpacked(tmp_path / "run.html")


def test_no_differences(visit, diff):
    page = visit(diff(SESSION, SESSION))
    assert page.text_content("h1") == "No differences"
    assert shown(page)
    assert not page.locator(".differs").count()


def test_too_large_a_comparison_keeps_what_differs(visit, diff, monkeypatch):
    monkeypatch.setattr(diff_page, "MOST_MESSAGES", 20)
    page = visit(diff(SESSION, FAULTY))
    assert len(shown(page)) == page.locator(f"{ROWS}.differs").count()
    assert "too many for one page" in page.text_content("#warnings")


def test_the_search_finds_what_differences_say(visit, diff):
    def mode(number):
        return pack("<4I", 0xF7B1, 1, 0x53, number)

    page = visit(diff(SESSION, FAULTY))
    for kind in ("queue", "missing"):
        count = int(page.text_content(f"#{kind}").split()[0])
        search(page, kind)
        assert texts(page, f"{ROWS} .verdict") == [kind] * count
    page = visit(diff(*(Script().send(talk("hi"), "c2s").send(mode(number), "c2s") for number in (8, 4))))
    assert [search(page, query) for query in ("missile", "-missile", "-magic", "-changed")] == [
        [1],
        [0],
        [0],
        [0],
    ]


def test_n_goes_through_the_differences_of_one_message_and_a_link_keeps_the_place(visit, diff):
    def side(value):
        same = [(key, 1) for key in range(40, 100)]
        return Script().send(appraisal((19, value), *same, (174, value))).send(system_text(f"line {value}"))

    path = diff(side(1), side(2))
    page = visit(path)
    page.keyboard.press("n")
    for _ in range(2):
        assert "appraisal_pages" in page.text_content(".notice.picked")
        assert page.text_content("#candidate .field.marked[aria-selected=true]") == "value: 2"
        assert is_in_sight(page, "#candidate .field.marked[aria-selected=true]")
        page = visit(path, link_of(page))
    page.keyboard.press("n")
    assert "line 2" in page.text_content(SELECTED)
    page.keyboard.press("p")
    assert "appraisal_pages" in page.text_content(".notice.picked")
    page.click("#same")
    search(page, "line")
    assert copied(page, lambda: page.click("#link")).endswith("#frame=5&q=line&hide=same")


def test_a_changed_key_is_marked(visit, diff):
    page = visit(diff(*(Script().send(appraisal((5, 1), (key, 125))) for key in (19, 25))))
    assert texts(page, "#reference .field.marked") == ["key: value (19)"]
    assert texts(page, "#candidate .field.marked") == ["key: level (25)"]


def test_repeats_are_folded_and_what_does_not_count_is_labelled(visit, diff, tmp_path):
    def side(value, text):
        script = Script().send(system_text("the same")).send(system_text(text)).send(speech("Maren", text))
        for _ in range(3):
            script.send(appraisal((19, value)))
        return script

    known = [side(1, text).save(tmp_path / f"{text}.pcap") for text in ("old", "new")]
    (tmp_path / "known.json").write_text(run("diff", *known, "--json").stdout, encoding="utf-8")
    options = ("--baseline", tmp_path / "known.json", "--ignore", "Communication_HearSpeech")
    page = visit(diff(side(1, "old"), side(2, "new"), options=options))
    assert texts(page, "#kinds button") == ["3 changed", "1 known", "1 ignored"]
    assert texts(page, "#differences .badge") == ["known", "ignored"]
    assert len(texts(page, "#differences .row")) == 3
    page.click(".repeats:has-text('3 times')")
    assert len(texts(page, "#differences .row")) == 5
    page.click("#same")
    assert shown(page) == [1, 2, 3, 4, 5]
    assert texts(page, f"{ROWS} .verdict") == ["known", "ignored", *["changed"] * 3]
    page.click("#known")
    assert shown(page) == [2, 3, 4, 5]


@needs_shared
def test_chance_is_labelled_and_passed_over(visit, diff):
    page = visit(diff(*(SHARED / "full-ace" / f"{name}.pcapng" for name in ("town", "town-price"))))
    assert "3 times" in page.text_content("#differences .row")
    assert "chance: face" in texts(page, "#differences .badge")
    assert "Fispur Ansel the Grocer" in page.text_content("#cause")
    page.keyboard.press("n")
    assert "15 -> 20 (2 of 3 alike)" in page.text_content(".notice.picked")
    assert search(page, "rule:face")
    assert set(texts(page, "#differences .badge")) == {"chance: face"}


def test_unrelated_captures_get_the_tally_and_the_advice(visit, diff):
    other = Script()
    for number in range(30):
        other.send(string_property(1, f"name {number}"))
    page = visit(diff(SESSION, other))
    assert "use --profile" in page.inner_text("#warnings")
    assert page.text_content("#tally button") == "30 extra s2c Qualities_UpdateString"
    page.click("#tally button")
    assert len(shown(page)) == 30


def test_a_side_left_out_and_a_cut_capture_are_said_at_the_top(visit, diff, tmp_path):
    (tmp_path / "cut.pcap").write_bytes(SESSION.read_bytes()[:-3000])
    page = visit(diff(SESSION, tmp_path / "cut.pcap", options=("--side", "client")))
    damage, side = texts(page, "#warnings .notice")
    assert "The candidate's capture is damaged" in damage
    assert "Only the clients were compared" in side


def test_a_replay_says_what_it_did_not_send(visit, tmp_path):
    recorded = list(messages_of(SESSION))
    (greeting,) = named(recorded, "Communication_Talk")
    recorded[recorded.index(greeting)] = greeting.with_data(talk("@heal"))
    served = [one for one in recorded if one.fields.get("weenie", {}).get("name") != "Baker Oswin"]
    report = simulate(recorded, served, stop_on_mismatch=True).report
    (tmp_path / "run.html").write_bytes(diff_page.diff_page(report, ("recording", "run")))
    page = visit(tmp_path / "run.html")
    warnings = page.inner_text("#warnings")
    assert "stopped at its first skipped action" in warnings
    assert "held back 1 action, whose answers were not compared: 1 Communication_Talk" in warnings
    assert "First divergence: missing Item_CreateObject" in page.inner_text("#first")
    assert "After Login_SendEnterWorld object_id=0x50000101 (Wren)" in page.inner_text("#first")
    assert "First divergence" in page.text_content(".notice.picked")
    page.click("#differences .row:has-text('skipped')")
    assert page.text_content(f"{SELECTED} .verdict") == "skipped"
    assert "Baker Oswin" in page.text_content(f"{SELECTED} .reason")
