"""The page of a comparison."""

import json
from struct import pack

import pytest

import acdissect
from acdissect.render.html import diff_page
from tests.live.loopback import LIMIT, serving
from tests.render.html.support import FAULTY, ROWS, SELECTED, SESSION, search, shown, texts, unpacked
from tests.sharing.captures import NPC, PLAYER, Script, speech, talk
from tests.support import run


@pytest.fixture
def diff(tmp_path):
    def write(*sides):
        paths = [
            one.save(tmp_path / f"{n}.pcap") if isinstance(one, Script) else one
            for n, one in enumerate(sides)
        ]
        result = run("diff", *paths, "--html", tmp_path / "diff.html")
        assert result.exit_code in (0, 1), result.stderr
        return tmp_path / "diff.html"

    return write


def appraisal(*properties):
    table = pack("<HH", len(properties), 16) + b"".join(pack("<Ii", *one) for one in properties)
    return pack("<7I", 0xF7B0, PLAYER, 1, 0xC9, NPC, 1, 1) + table


def test_every_difference_is_listed_and_marked(visit, diff):
    page = visit(diff(SESSION, FAULTY))
    expected = json.loads(run("diff", SESSION, FAULTY, "--json").stdout)["differences"]
    assert texts(page, "#differences b") == [one["name"] for one in expected]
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
    assert len(search(page, "café")) == 1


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
    assert "too many for one page" in page.text_content("#facts")
