"""The page of one capture, used as a person would use it."""

import json
import os
from struct import pack

import pytest

import acdissect
from tests.render.html.support import (
    FAULTY,
    LOSSY,
    ROWS,
    SELECTED,
    SESSION,
    copied,
    search,
    settle,
    shown,
    texts,
    unpacked,
    view,
)
from tests.sharing.captures import OTHER_PLAYER, Script, room_chat, speech, system_text, talk
from tests.support import RETAIL, json_lines, needs_shared, run

MESSAGES = list(acdissect.open(SESSION).messages())
CHOSEN_FIELD = '.tree [aria-selected="true"]'


def where(test):
    found = [index for index, message in enumerate(MESSAGES) if test(message)]
    assert 0 < len(found) < len(MESSAGES)
    return found


def first(name):
    return next(message for message in MESSAGES if message.name == name)


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return view(tmp_path_factory.mktemp("sample"), SESSION)


def test_tree_and_bytes_follow_each_other(visit, sample):
    page = visit(sample, first("Communication_TalkDirectByName").frame)
    page.click(".tree .row:has-text('target_name')")
    assert "".join(texts(page, ".digits .chosen")) == (b"\5\0Maren\0").hex()
    page.click(".digits [data-offset='9']")
    assert page.text_content(CHOSEN_FIELD) == "sub_opcode: 0x005D"
    assert texts(page, ".digits .chosen") == ["5d", "00", "00", "00"]
    page.hover(".letters [data-offset='20']")
    assert texts(page, ".tree .hovered") == ['text: "Is the inn open?"']


def test_a_byte_opens_the_fields_above_it_and_keys_fold_them(visit, sample):
    page = visit(sample, first("Movement_AutonomousPosition").frame)
    search(page, "type:AutonomousPosition")
    assert not page.locator(".tree .label:text-is('y')").count()
    page.click(".digits [data-offset='20']")
    assert page.text_content(".about b") == "position.origin.y"
    page.focus(".tree")
    page.keyboard.press("ArrowLeft")
    assert page.text_content(".about b") == "position.origin"
    assert len(texts(page, ".digits .chosen")) == 12
    page.keyboard.press("ArrowLeft")
    assert not page.locator(".tree .label:text-is('y')").count()


def test_reference_entry(visit, sample):
    page = visit(sample, first("Train_TrainAttribute").frame)
    page.click(".tab:text('Reference')")
    assert "client to server (c2s), game action 0x0045, queue 3" in page.inner_text(".reference")
    page.click(".reference summary")
    page.wait_for_selector(".reference dd:text-is('strength')")


def test_copying(visit, sample):
    message = first("Movement_AutonomousPosition")
    page = visit(sample, message.frame)
    search(page, "type:AutonomousPosition")
    line = run("show", SESSION, "--json", "-t", message.name).stdout.splitlines()[0]
    assert copied(page, lambda: page.click("button:text-is('JSON')")) == line
    assert copied(page, lambda: page.keyboard.press("x")) == message.data.hex()
    position = message.fields["position"]
    command = copied(page, lambda: page.click("button:text-is('@teleloc')"))
    assert command.startswith(f"@teleloc 0x{position['cell_id']:08X} [{position['origin']['x']:f} ")


def test_search(visit, sample):
    page = visit(sample)
    expected = {
        "CAFÉ": where(lambda one: "café" in one.fields.get("text", "")),
        '"the inn" -type:textbox': where(lambda one: one.name == "Communication_TalkDirectByName"),
        "type:0xf745": where(lambda one: one.opcode == 0xF745),
        "IdentifyObjectResponse": where(lambda one: one.name == "Item_SetAppraiseInfo"),
        "weenie.name=wren": where(lambda one: one.fields.get("weenie", {}).get("name") == "Wren"),
        "class_id > 1": where(
            lambda one: "'class_id'" in str(one.fields) and one.fields.get("weenie", {}).get("class_id") != 1
        ),
        "encumbrance_val>0 type:appraise": where(lambda one: one.name == "Item_SetAppraiseInfo"),
        "queue=4": where(lambda one: one.queue == 4),
        "hex:B1F70000": where(lambda one: b"\xb1\xf7\0\0" in one.data),
    }
    assert {query: search(page, query) for query in expected} == expected
    search(page, 'type:createobject name="notched sword" class_id>1')
    assert [text.split(":")[0] for text in texts(page, ".tree .marked")] == ["name", "class_id"]
    assert search(page, "burdn>1") == []
    assert 'field called "burdn"' in page.inner_text("#inspector")
    for odd in ('"', "-", "hex:z", "a[", "name=", "\\(*", "constructor", "__proto__=1"):
        search(page, odd)
    page.keyboard.press("Escape")
    assert len(shown(page)) == len(MESSAGES)


def test_filters_keep_the_selection(visit, sample):
    page = visit(sample, first("Train_TrainAttribute").frame)
    page.click("#s2c")
    assert shown(page) == where(lambda one: one.direction == "c2s")
    page.click("#background")
    assert shown(page) == where(lambda one: one.direction == "c2s" and not one.type.background)
    page.click("#clear")
    settle(page)
    assert page.text_content(f"{SELECTED} .name") == "Train_TrainAttribute"
    page.fill("#types input", "createobj")
    page.click("#types .row .grow")
    assert shown(page) == where(lambda one: one.name == "Item_CreateObject")
    page.click(".chip")
    page.click("#types .tick")
    assert shown(page) == where(lambda one: one.name != "Item_CreateObject")


def test_timeline_selects_a_range_and_marks_the_teleport(visit, sample):
    page = visit(sample)
    box = page.locator("#timeline").bounding_box()
    start = next(acdissect.open(SESSION).packets()).time

    def x_of(time):
        return page.evaluate("async (time) => (await started).timeline.xOf(time)", time - start)

    low, high = first("Communication_Talk").time - 0.3, first("Train_TrainAttribute").time - 0.3
    page.mouse.move(x_of(high), box["y"] + 50)
    page.mouse.down()
    page.mouse.move(x_of(low), box["y"] + 50, steps=2)
    page.mouse.up()
    assert shown(page) == where(lambda one: low <= one.time <= high)
    page.mouse.click(x_of(first("Effects_PlayerTeleport").time), box["y"] + 8)
    assert len(shown(page)) == len(MESSAGES)
    assert page.text_content(f"{SELECTED} .name") == "Effects_PlayerTeleport"


def test_timeline_zooms(visit, sample):
    def seconds_in_sight():
        page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        start, end = page.evaluate("async () => (await started).timeline.window")
        return end - start

    page = visit(sample)
    whole = seconds_in_sight()
    page.hover("#timeline")
    page.mouse.wheel(0, -100)
    assert seconds_in_sight() < whole
    page.dblclick("#timeline")
    assert seconds_in_sight() == whole


def test_a_click_on_an_id_shows_the_object(visit, sample):
    page = visit(sample, first("Item_SetAppraiseInfo").frame)
    page.click("#c2s")
    page.click(f"{SELECTED} .object")
    sword = first("Item_SetAppraiseInfo").fields["object_id"]
    about = json_lines(run("show", SESSION, "--json", "--object", sword).stdout)
    assert [MESSAGES[index].frame for index in shown(page)] == [one["frame"] for one in about]
    assert page.inner_text("#card h2") == "Notched Sword"
    facts = dict(zip(texts(page, "#card dt"), texts(page, "#card dd"), strict=True))
    assert facts["encumbrance_val"].isdecimal()
    assert facts["icon"].startswith("0x06")
    page.click("#card .object:has-text('Wren')")
    settle(page)
    assert page.inner_text("#card h2") == "Wren"


def test_findings(visit, tmp_path):
    page = visit(view(tmp_path, FAULTY))
    rules = {one["rule"] for one in json.loads(run("check", FAULTY, "--json").stdout)["findings"]}
    assert set(texts(page, "#findings b")) == rules
    page.click("#findings .row:has-text('trailing-bytes')")
    assert page.text_content(f"{SELECTED} .name") == "Train_TrainAttribute"
    assert "last field ends at 20" in page.inner_text(".notices")
    assert texts(page, ".digits .unread") == ["00"] * 4
    page.keyboard.press("p")
    assert page.text_content(f"{SELECTED} .name") != "Train_TrainAttribute"
    assert page.locator(".notice").count()


def test_a_finding_about_a_packet_can_be_read(visit, tmp_path):
    page = visit(view(tmp_path, LOSSY))
    finding = json.loads(run("check", LOSSY, "--json").stdout)["findings"][0]
    page.click(".tab:has-text('Findings')")
    page.click(f"#findings .row:has-text('{finding['rule']}')")
    assert finding["text"] in page.text_content(".notices")


def test_light_and_dark(visit, sample):
    def brightness(page):
        return page.evaluate("Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])")

    assert brightness(visit(sample)) > 200
    page = visit(sample, color_scheme="dark")
    assert brightness(page) < 50
    page.click("#theme")
    assert brightness(page) > 200


def test_a_long_list_has_few_elements_and_moves_by_key(visit, tmp_path):
    script = Script()
    for number in range(3000):
        script.send(system_text(f"line {number}"))
    page = visit(view(tmp_path, script.save(tmp_path / "long.pcap")))
    for key, number in (("End", 2999), ("ArrowUp", 2998), ("k", 2997), ("Home", 0), ("j", 1)):
        page.keyboard.press(key)
        assert f'"line {number}"' in page.text_content(SELECTED)
        assert page.locator(ROWS).count() < 40
    page.keyboard.type("g1503\n")
    assert '"line 1500"' in page.text_content(SELECTED)


def test_markup_stays_text(visit, tmp_path):
    name = "<img src=x onerror=alert(1)>"
    chat = "</script><script>alert(2)</script><!-- <b>&amp;</b> {title}"
    script = Script().send(speech(name, chat)).send(room_chat(name, f"one\u2028two\u202e{chat}"))
    script.send(pack("<4I", 0xF7B1, 1, 0xC8, OTHER_PLAYER), "c2s").send(b"\1\2\3\4" + chat.encode(), "c2s")
    # Windows allows no angle brackets in a file's name.
    title = "&lt;b&gt;'{x}\u2028" if os.name == "nt" else "<!--<script><img src=x onerror=alert(3)>&lt;\u2028"
    page = visit(view(tmp_path, script.save(tmp_path / f"{title}.pcap")))
    assert page.title() == title.replace("\u2028", "\\u2028") + ".pcap - acdissect"
    assert page.title().startswith(page.text_content("h1"))
    assert f'text: "{chat}"' in texts(page, ".tree .row")
    assert f"one\\u2028two\\u202e{chat}" in texts(page, ROWS)[1]
    page.click(f"{ROWS} .object")
    settle(page)
    assert page.text_content("#card h2") == page.text_content(".chip") == name
    page.keyboard.press("Escape")
    assert search(page, "</script><script>") == [0, 1, 3]
    assert page.locator("img").count() == 0
    assert page.locator("script").count() == 1


def test_the_policy_forbids_everything_but_the_page_itself(visit, sample):
    policy = visit(sample).get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    sources = {name: rest for name, *rest in map(str.split, policy.split(";"))}
    assert sources["default-src"] == sources["form-action"] == sources["base-uri"] == ["'none'"]
    allowed = [source for name in sources if name.endswith("-src") for source in sources[name]]
    assert all(source == "'none'" or source.startswith("'sha256-") for source in allowed)


@pytest.mark.parametrize("options", [(), ("--show-secrets",)])
def test_passwords_are_masked(tmp_path, options):
    script = Script(password="hunter2!x").send(talk("@passwd swordfish marlinspike"), "c2s")
    data = unpacked(view(tmp_path, script.save(tmp_path / "secret.pcap"), *options))
    assert b"@passwd " in data
    assert b"hunter2" not in data
    assert (b"swordfish" in data) == bool(options)


@needs_shared
def test_a_filtered_page_has_names_from_the_whole_capture(visit, tmp_path):
    page = visit(view(tmp_path, RETAIL, "--frames", "507", "--type", "Item_SetAppraiseInfo"))
    assert len(shown(page)) == 1
    assert "VIEW CONTROLS" in page.text_content(SELECTED)
    assert "filtered from 7,926 messages" in page.text_content("#facts")
    page.click(".tab:has-text('Objects')")
    page.wait_for_selector("#objects .row")
    assert [text.split()[0] for text in texts(page, "#objects .row")] == ["Marlowe", "VIEW"]


def test_sessions(visit, tmp_path):
    assert run("convert", SESSION, FAULTY, "-o", tmp_path / "both.pcap").exit_code == 0
    page = visit(view(tmp_path, tmp_path / "both.pcap"))
    assert texts(page, "#session option")[1:] == ["Session 0: Wren", "Session 1: Tobin"]
    page.select_option("#session", "0")
    assert len(shown(page)) == len(MESSAGES)
    page = visit(view(tmp_path, tmp_path / "both.pcap", "--session", "1", "--text", "inn open"))
    assert texts(page, f"{ROWS} .name") == ["Communication_TalkDirectByName"]


def test_a_capture_without_messages(visit, tmp_path):
    page = visit(view(tmp_path, Script().save(tmp_path / "login.pcap")))
    for key in ("j", "n", "]", "c", "t", "End"):
        page.keyboard.press(key)
    page.click("#timeline")
    assert "no messages" in page.inner_text("#inspector")
