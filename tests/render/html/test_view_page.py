"""The page of one capture, used as a person would use it."""

import json
import os
from struct import pack

import pytest

import acdissect
from acdissect.render.html import findings
from tests.render.html.support import (
    FAULTY,
    LOSSY,
    ROWS,
    SELECTED,
    SESSION,
    copied,
    focused,
    is_in_sight,
    link_of,
    painted,
    search,
    settle,
    shown,
    texts,
    unpacked,
    view,
)
from tests.sharing.captures import OTHER_PLAYER, Script, room_chat, speech, system_text, talk
from tests.support import RETAIL, SHARED, json_lines, needs_shared, run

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


def test_the_reference_does_not_unfold_text_as_a_structure(visit, sample):
    page = visit(sample, first("Login_LoginCharacterSet").frame)
    page.click(".tab:text('Reference')")
    assert "pstring" in page.inner_text(".reference")
    assert set(texts(page, ".reference summary")) == {"character_identity"}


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
    assert [text.split(":")[0] for text in texts(page, ".tree .hit")] == ["name", "class_id"]
    assert search(page, "burdn>1") == []
    assert 'field called "burdn"' in page.inner_text("#search-notes")
    for odd in ('"', "-", "hex:z", "a.=1", "fields.=1", "a[", "name=", "\\(*", "constructor", "__proto__=1"):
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


def test_timeline_zooms(visit, sample, browser):
    def seconds_in_sight():
        painted(page)
        start, end = page.evaluate("async () => (await started).timeline.window")
        return end - start

    page = visit(sample)
    whole = seconds_in_sight()
    page.hover("#timeline")
    page.mouse.wheel(0, -100)
    assert seconds_in_sight() < whole
    if browser.browser_type.name == "firefox":
        page.dispatch_event("#timeline", "dblclick")  # there Playwright makes two single clicks
    else:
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


@needs_shared
def test_padding_that_is_not_zero_survives_copying(visit, tmp_path):
    page = visit(view(tmp_path, SHARED / "faults" / "padding.pcap"))
    search(page, "rule:padding-not-zero")
    page.click(ROWS)
    record = copied(page, lambda: page.click("button:text-is('JSON')"))
    assert run("encode", record).stdout == "51f7000000000100\n"
    edited = record.replace('"teleport_sequence":0', '"teleport_sequence":7')
    assert run("encode", edited).stdout == "51f7000007000000\n"


def test_findings(visit, tmp_path):
    page = visit(view(tmp_path, FAULTY))
    rules = {one["rule"] for one in json.loads(run("check", FAULTY, "--json").stdout)["findings"]}
    assert set(texts(page, "#findings b")) == rules
    page.click("#findings .row:has-text('trailing-bytes')")
    assert page.text_content(f"{SELECTED} .name") == "Train_TrainAttribute"
    assert "last field ends at 20" in page.inner_text(".notices")
    assert texts(page, ".digits .unread") == ["00"] * 4
    digits = copied(page, lambda: page.click("button:text-is('Hex')"))
    assert len(digits) == 48
    assert run("encode", copied(page, lambda: page.click("button:text-is('JSON')"))).stdout == digits + "\n"
    page.keyboard.press("p")
    assert page.text_content(f"{SELECTED} .name") != "Train_TrainAttribute"
    assert page.locator(".notice").count()


def test_a_finding_about_a_packet_can_be_read(visit, tmp_path):
    page = visit(view(tmp_path, LOSSY))
    finding = json.loads(run("check", LOSSY, "--json").stdout)["findings"][0]
    page.click(".tab:has-text('Findings')")
    page.click(f"#findings .row:has-text('{finding['rule']}')")
    assert finding["text"] in page.text_content(".notices")


@needs_shared
def test_findings_without_a_message_have_rows(visit, tmp_path):
    page = visit(view(tmp_path, SHARED / "captures" / "ace" / "corrupted.pcapng"))
    frames = ["38", "48", "60", "71", "79", "93", "102"]
    met = []
    for _ in texts(page, "#findings .row"):
        page.keyboard.press("n")
        met += texts(page, f"{SELECTED}.error .frame")
    assert list(dict.fromkeys(met)) == frames
    page.click("#faulty")
    settle(page)
    assert texts(page, f"{ROWS}.error .frame") == frames
    search(page, "malformed-packet frame>80")
    assert texts(page, f"{ROWS} .frame") == ["93"]
    page = visit(tmp_path / "page.html", link_of(page))
    assert "a fragment's size is 9" in page.inner_text(".notices")


def test_the_theme_follows_the_system_until_one_is_chosen(visit, sample, browser):
    def is_dark(page):
        return page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 50")

    system = browser.browser_type.name == "firefox"
    for expected in (system, not system):
        page = visit(sample)
        assert is_dark(page) == expected
        page.click("#theme")
        assert is_dark(page) != expected
    assert page.evaluate("localStorage.length") == 0


def test_the_page_fits_the_window(visit, sample):
    excess = "[document.body.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]"
    page = visit(sample, "map")
    for _ in range(2):
        assert page.evaluate(excess) == [0, 0]
        page.click("#layout")


def test_a_link_gives_the_same_message_and_filters(visit, sample):
    page = visit(sample, first("Vendor_Buy").frame)
    page.click("#background")
    page.click("#types .row:has-text('Combat_ChangeCombatMode') .tick")
    search(page, '-"the inn" queue!=4')
    box = page.locator("#timeline").bounding_box()
    page.mouse.move(300, box["y"] + 50)
    page.mouse.down()
    page.mouse.move(1000, box["y"] + 50, steps=2)
    page.mouse.up()
    settle(page)
    page.click(f"{ROWS}:has-text('Item_ServerSaysContainId') .name")
    rows, chips, link = shown(page), texts(page, ".chip"), link_of(page)
    assert link.startswith(f"frame={first('Item_ServerSaysContainId').frame}.4&")
    assert copied(page, lambda: page.click("#link")) == f"{sample.as_uri()}#{link}"
    page = visit(sample, link)
    assert (shown(page), texts(page, ".chip"), link_of(page)) == (rows, chips, link)
    assert page.text_content(f"{SELECTED} .name") == "Item_ServerSaysContainId"

    page.evaluate("(frame) => { location.hash = frame }", first("Train_TrainAttribute").frame)
    page.wait_for_selector(f"{SELECTED}:has-text('Train_TrainAttribute')")
    assert len(shown(page)) == len(MESSAGES)
    odd = "frame=x&range=1&object=a,b,c&session=9&answers=0&hide=list&map=zz&floor=1&%"
    assert len(shown(visit(sample, odd))) == len(MESSAGES)


def test_the_counts_of_types_follow_the_other_filters(visit, sample):
    page = visit(sample)
    page.fill("#types input", "Item_CreateObject")
    assert texts(page, "#types .row .mono") == [str(len(where(lambda one: one.name == "Item_CreateObject")))]
    search(page, "pyreal")
    assert texts(page, "#types .row .mono") == ["1"]
    page.click("#types .tick")
    settle(page)
    assert texts(page, "#types .row .mono") == ["1"]
    page.click("#s2c")
    settle(page)
    assert texts(page, "#types .row .mono") == ["0"]


def test_ids_objects_and_types_by_keyboard(visit, sample):
    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            settle(page)

    page = visit(sample, first("Vendor_Buy").frame)
    press("Tab", "Tab", "Enter")
    assert (page.inner_text("#card h2"), focused(page)) == ("Rye Loaf", "Messages")
    page.focus("#card .object")
    press("Enter")
    assert (page.inner_text("#card h2"), focused(page)) == ("Baker Oswin", "card")
    press("Escape")
    page.keyboard.type("g56\n")
    press("Enter")
    assert page.inner_text("#card h2") == "Notched Sword"

    press("Escape")
    page.focus("#object-list .list")
    press("Home", "ArrowDown")
    assert (len(shown(page)), focused(page)) == (len(MESSAGES), "Objects")
    press("Enter")
    assert (page.inner_text("#card h2"), focused(page)) == ("Granary Rat", "Objects")

    press("Escape")
    page.click(".tab:has-text('Types')")
    page.fill("#types input", "train")
    press("ArrowDown", "End")
    assert len(shown(page)) == len(MESSAGES)
    press("Space")
    assert shown(page) == where(lambda one: one.name != "Train_TrainAttribute")
    press("Enter")
    assert (shown(page), focused(page)) == (where(lambda one: one.name == "Train_TrainAttribute"), "Types")


def test_a_click_on_an_id_keeps_the_search(visit, sample):
    page = visit(sample)
    search(page, "type:appraise")
    page.click(f"{SELECTED} .object")
    assert shown(page) == where(lambda one: "Appraise" in one.name)
    assert page.input_value("#search") == "type:appraise"
    page.click("#search-notes button")
    assert len(shown(page)) > 2


def test_a_property_is_found_under_either_name_and_in_updates(visit, tmp_path):
    update = pack("<IBIi", 0x02CD, 7, 5, 2225)
    level = pack("<IBIi", 0x02CD, 1, 25, 2225)
    appraisal = pack("<7IHHIi", 0xF7B0, 1, 1, 0xC9, 2, 1, 1, 1, 16, 5, 9000)
    pyreals = next(one for one in MESSAGES if one.fields.get("weenie", {}).get("name") == "Pyreal")
    weenie = pyreals.fields["weenie"] | {"burden": 40}
    weenie["flags"] = list({*weenie["flags"], "burden"})
    described = acdissect.encode(pyreals.name, pyreals.fields | {"weenie": weenie})
    script = Script().send(update).send(level).send(appraisal).send(described)
    page = visit(view(tmp_path, script.save(tmp_path / "burden.pcap")))
    expected = {"": [0, 2, 3], ">100": [0, 2], ">2,500": [2], "==9000": [2], ":40": [3], " != 40": [0, 2]}
    for name in ("burden", "encumbrance_val"):
        found = {rest: search(page, f"length>0 {name}{rest}") for rest in expected}
        assert found == expected
        assert not page.inner_text("#search-notes")
    assert texts(page, ".tree .hit") == ["value: 9000"]
    assert search(page, "hex:b0 f7 00 00 -pyreal") == [2]
    assert texts(page, ".digits .hit") == ["b0", "f7", "00", "00"]
    assert (search(page, "sequence=2"), search(page, "fields.sequence=7")) == ([1], [0])


def test_the_search_says_what_it_does_not_understand(visit, sample):
    page = visit(sample)
    notes = {
        "burdn>1": "did you mean burden?",
        "weenie.nme=x": 'no message here has a field called "nme"',
        "burden>lots": '"lots" is not a number',
        "burden=1,5": '"1,5" is not a number',
        "weenie=x": "weenie is a structure",
        "burden>": "a value must follow",
        "hex:b0 f": "two hex digits",
        "mode=meele": "did you mean melee?",
        "type:apraise": "did you mean item_appraise?",
        "rule:checksum": "no such rule has spoken here",
        "direction=up": "c2s or s2c",
        "rat or baker": 'there is no "and", "or" or "not"',
        "84.5": "a float is found only by its field",
    }
    for query, note in notes.items():
        assert search(page, query) == []
        assert note in page.inner_text("#search-notes")
    assert search(page, "account=nobody") == []
    assert "structure" not in page.inner_text("#search-notes")
    assert search(page, 'mode=melee "melee" time>0:10')
    assert not page.inner_text("#search-notes")


def test_an_action_stands_with_its_answers(visit, sample, tmp_path):
    action = first("Vendor_Buy")
    answers = where(lambda one: one.frame == action.frame + 1)
    page = visit(sample, action.frame)
    assert texts(page, ".answer .link") == [MESSAGES[index].name for index in answers]
    assert page.locator(f"{ROWS}.related").count() == 1 + len(answers)
    page.click(".answer .link >> nth=1")
    assert page.text_content(f"{SELECTED} .name") == MESSAGES[answers[1]].name
    assert texts(page, ".answer .link") == [action.name]
    page.keyboard.press("a")
    assert shown(page) == shown(visit(sample, link_of(page))) == [MESSAGES.index(action), *answers]

    page = visit(view(tmp_path, SESSION, "--direction", "c2s"), action.frame)
    assert f"{len(answers)} more not on this page" in page.inner_text(".answers")
    page = visit(view(tmp_path, Script().send(action.data, "c2s").save(tmp_path / "lone.pcap")))
    assert "its end never came" in page.inner_text(".answers")


def test_a_cut_capture_has_a_warning(visit, sample, tmp_path):
    assert not visit(sample).inner_text("#warnings")
    (tmp_path / "cut.pcap").write_bytes(SESSION.read_bytes()[:-30])
    page = visit(view(tmp_path, tmp_path / "cut.pcap"))
    assert "only a part of the capture" in page.inner_text("#warnings")
    assert is_in_sight(page, "#warnings .notice")


def test_a_long_list_has_few_elements_and_moves_by_key(visit, tmp_path):
    script = Script()
    for number in range(3000):
        script.send(system_text(f"line {number}"))
    page = visit(view(tmp_path, script.save(tmp_path / "long.pcap")))
    search(page, "type:Textbox")
    page.keyboard.press("Enter")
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
    assert f"one\\u2028two\\u202e{chat}" in page.text_content(f"{ROWS}:has-text('TurbineChat')")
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
    page.click(".tab:has-text('Objects')")
    page.fill("#object-list input", "baker")
    assert texts(page, "#object-list .badge") == ["0", "1"]
    page.click("#object-list .row >> nth=1")
    settle(page)
    assert "Session 1: Tobin" in page.inner_text("#card")
    page.click("#close-object")
    page.select_option("#session", "0")
    assert len(shown(page)) == len(MESSAGES)
    assert texts(page, "#object-list .badge") == ["0"]
    page = visit(view(tmp_path, tmp_path / "both.pcap", "--session", "1", "--text", "inn open"))
    assert texts(page, f"{ROWS} .name") == ["Communication_TalkDirectByName"]


def test_a_capture_without_messages(visit, tmp_path):
    page = visit(view(tmp_path, Script().save(tmp_path / "login.pcap")))
    for key in ("j", "n", "]", "c", "t", "End"):
        page.keyboard.press(key)
    page.click("#timeline")
    assert "no messages" in page.inner_text("#inspector")


def test_findings_that_are_left_out_are_counted_at_the_top(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(findings, "MOST_OF_A_RULE", 1)
    page = visit(view(tmp_path, FAULTY))  # with two messages on the wrong queue
    assert "leaves out 1 repeated finding" in page.inner_text("#warnings")


def test_help_opens_at_its_top_in_a_low_window(visit, sample):
    page = visit(sample)
    page.evaluate("document.getElementById('help').style.maxHeight = '200px'")
    page.keyboard.press("?")
    assert is_in_sight(page, "#help h2")
