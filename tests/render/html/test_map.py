"""The map of either page."""

import json
from math import nan
from struct import pack

import pytest

from tests.render.html.support import (
    SELECTED,
    SESSION,
    link_of,
    painted,
    settle,
    shown,
    texts,
    unpacked,
    view,
)
from tests.sharing.captures import NPC, PLAYER, Script, string, system_text
from tests.support import RETAIL, needs_shared, run

TOWN, FIELD, DUNGEON = 0xA9B40019, 0xAAB40001, 0x01D90102
_DRAWN = """async () => (await started).map.view.picture.targets.map(
    ({ path, layer, text, spot: { frame, x }, pixel, isFaint }) =>
        ({ layer: (path?.layer ?? layer).name, text, frame, x, pixel, isFaint }))"""
_COLOURS = """(pixels) => {
    const drawn = document.querySelector(".ground canvas");
    const blank = new OffscreenCanvas(drawn.width, drawn.height);
    const copy = blank.getContext("2d", { willReadFrequently: true });
    copy.drawImage(drawn, 0, 0);
    return pixels.map(([x, y]) => [...copy.getImageData(x, y, 1, 1).data]);
}"""


class Walk(Script):
    def __init__(self):
        super().__init__()
        self.teleports = 0
        self.send(pack("<II", 0xF746, PLAYER))

    def client(self, cell, x, y, z=0):
        place = pack("<I7f", cell, x, y, z, 1, 0, 0, 0)
        return self.send(
            pack("<3I", 0xF7B1, 1, 0xF753) + place + pack("<4HI", 1, 0, self.teleports, 0, 1), "c2s"
        )

    def server(self, cell, x, y, z=0, who=PLAYER):
        place = pack("<I7f", cell, x, y, z, 1, 0, 0, 0)
        return self.send(
            pack("<3I", 0xF748, who, 4) + place + pack("<4H", 1, len(self.payloads), self.teleports, 0)
        )

    def teleport(self):
        self.teleports += 1
        return self.send(pack("<IH2x", 0xF751, self.teleports))

    def die(self):
        return self.send(pack("<4I", 0xF7B0, PLAYER, 1, 0x01AC) + string("You died."))


def walk():
    script = Walk().server(TOWN, 80, 10).client(TOWN, 80, 10).client(TOWN, 90, 10).server(TOWN, 90, 16)
    script.client(TOWN, nan, 10).server(TOWN, 76, 20, who=NPC).teleport().server(DUNGEON, 10, -10)
    for x, z in ((10, 0), (20, 0), (30, -3), (40, -6), (50, -6)):
        script.client(DUNGEON, x, -10, z)
    return script.die()


def places(page):
    return json.loads(json.JSONDecoder().raw_decode(unpacked(page).decode("latin-1"))[0]["places"])


def drawn(page, layer):
    settle(page)
    painted(page)
    return [one for one in page.evaluate(_DRAWN) if one["layer"] == layer]


def point_at(page, target):
    box = page.locator(".ground").bounding_box()
    page.mouse.move(round(box["x"] + target["pixel"][0]), round(box["y"] + target["pixel"][1]))


def click_on(page, target):
    point_at(page, target)
    page.mouse.down()
    page.mouse.up()
    settle(page)


@pytest.fixture(scope="module")
def walked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("walk")
    return view(folder, walk().save(folder / "walk.pcap"))


def test_a_path_goes_on_across_a_border_and_breaks_at_a_jump(tmp_path):
    script = (
        Walk()
        .client(TOWN, 190, 10)
        .client(FIELD, 2, 10)
        .client(FIELD, 150, 10)
        .teleport()
        .client(FIELD, 151, 10)
    )
    spots = places(view(tmp_path, script.save(tmp_path / "border.pcap")))["spots"]
    assert spots["joined"] == [False, True, False, False]


@needs_shared
def test_the_teleports_and_deaths_of_retail(tmp_path):
    found = places(view(tmp_path, RETAIL))
    events = [(one["kind"], one["frame"], round(found["spots"]["x"][one["spot"]])) for one in found["events"]]
    assert [one for one in events if one[0] != "death"] == [
        *(("departure", 2908, 70), ("arrival", 2908, 50), ("departure", 5113, 88), ("arrival", 5113, 119)),
        *(("departure", 7569, 158), ("arrival", 7569, 8)),
    ]
    kills = run("show", RETAIL, "--type", "Combat_HandleVictimNotificationEventOther").stdout.splitlines()
    assert sum(one[0] == "death" for one in events) == len(kills)


def test_both_sides_positions_are_drawn_apart_and_their_drift_is_told(visit, walked):
    page = visit(walked)
    page.keyboard.press("m")
    assert texts(page, "#map option") == ["0xA9B4 42.5N 33.6E", "0x01D9 indoors"]
    client, server = drawn(page, "client's positions"), drawn(page, "server's positions")
    assert ([one["frame"] for one in client], [one["frame"] for one in server]) == ([5, 6], [4, 7])
    assert server[1]["pixel"][0] == client[1]["pixel"][0] > client[0]["pixel"][0]
    assert server[1]["pixel"][1] < client[1]["pixel"][1]  # north is up
    (departure,) = drawn(page, "teleport from")
    assert departure["text"] == "Departure of the player by teleport to 0x01D9"
    page.click(".layers button:has-text('teleport from')")
    assert not drawn(page, "teleport from")
    point_at(page, server[1])
    assert "6.0 m from the client's" in page.inner_text(".tip")
    click_on(page, client[1])
    assert page.text_content(f"{SELECTED} .frame") == "6"
    colours = page.evaluate(_COLOURS, [client[1]["pixel"], server[1]["pixel"]])
    assert [red > blue for red, _, blue, _ in colours] == [True, False]


def test_the_map_follows_the_selection_and_tells_floors_apart(visit, walked):
    page = visit(walked, "map")
    page.press("#list", "End")  # under load, Firefox may open the page without its focus
    assert [one["text"] for one in drawn(page, "death")] == ["Death of the player"]
    assert page.input_value("#map select") == str(DUNGEON >> 16)
    assert texts(page, ".floors button") == ["0 m", "-6 m"]
    page.click(".floors button:has-text('-6 m')")
    assert [one["x"] for one in drawn(page, "client's positions")] == [40, 50]
    page = visit(walked, link_of(page))
    assert [one["x"] for one in drawn(page, "client's positions")] == [40, 50]


def test_a_range_and_findings_show_and_the_map_zooms(visit, walked):
    def positions():
        return sorted(drawn(page, "client's positions"), key=lambda one: one["x"])

    page = visit(walked, "frame=13&range=0.115,0.135&map")
    before = positions()
    assert [one["frame"] for one in before if not one["isFaint"]] == [13, 14]
    point_at(page, before[1])
    page.mouse.wheel(0, -100)
    page.wait_for_function("() => started.then(({ map }) => map.view.camera.isMoved)")
    after = {one["x"]: one["pixel"][0] for one in positions()}
    assert after[20] == pytest.approx(before[1]["pixel"][0], abs=1)
    assert after[30] > before[2]["pixel"][0] + 10
    page.click("#map button:text-is('Fit')")
    assert positions() == before

    page = visit(walked, "map")
    pins = drawn(page, "error") + drawn(page, "warning")
    (pin,) = (one for one in pins if " nan" in one["text"].lower())
    assert pin["frame"] == 7  # the last position that can be drawn


def test_objects_are_named_and_chosen(visit, tmp_path):
    page = visit(view(tmp_path, SESSION), "frame=24&map")
    assert [one["text"] for one in drawn(page, "creature")] == ["Granary Rat"]
    (baker,) = drawn(page, "vendor")
    point_at(page, baker)
    assert page.text_content(".tip b") == "Baker Oswin"
    click_on(page, baker)
    assert page.inner_text("#card h2") == "Baker Oswin"
    page = visit(tmp_path / "page.html", "frame=73&map")
    assert [one["isFaint"] for one in drawn(page, "creature")] == [True]


def test_a_capture_without_positions(visit, tmp_path):
    page = visit(view(tmp_path, Script().send(system_text("hello")).save(tmp_path / "chat.pcap")), "map")
    assert page.inner_text("#map").strip() == "No message of this page has a position."


def test_a_comparison_has_both_paths(visit, tmp_path):
    runs = [Walk().client(TOWN, 80, 10).client(TOWN, x, 20).send(system_text(str(x))) for x in (90, 75)]
    paths = [one.save(tmp_path / f"{number}.pcap") for number, one in enumerate(runs)]
    assert run("diff", *paths, "--html", tmp_path / "diff.html").exit_code == 1
    page = visit(tmp_path / "diff.html", "map")
    assert [one["x"] for one in drawn(page, "reference's client")] == [80, 90]
    assert [one["x"] for one in drawn(page, "candidate's client")] == [80, 75]
    page.keyboard.press("Home")
    click_on(page, drawn(page, "first of a difference")[-1])
    assert "Communication_TextboxString" in page.text_content(SELECTED)


def test_the_path_of_a_client_that_counts_no_teleports_breaks_all_the_same(tmp_path):
    script = Walk().server(TOWN, 10, 10).client(TOWN, 10, 10).teleport()
    for teleports, step, x in ((0, script.client, 11), (1, script.server, 60), (0, script.client, 60)):
        script.teleports = teleports
        step(TOWN, x, 10)
    script.client(TOWN, 61, 10)
    spots = places(view(tmp_path, script.save(tmp_path / "careless.pcap")))["spots"]
    assert [x for x, joined in zip(spots["x"], spots["joined"], strict=True) if joined] == [61]


def test_a_fault_in_every_step_does_not_bury_the_path(visit, tmp_path):
    script = Walk().server(TOWN, 10, 10)
    for x in range(10, 40):
        script.send(pack("<4I7f4HI4x", 0xF7B1, x, 0xF753, TOWN, x, 10, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1), "c2s")
    page = visit(view(tmp_path, script.save(tmp_path / "long.pcap")), "map&q=rule:trailing-bytes")
    assert len(shown(page)) == 30
    pins = [one["x"] for one in drawn(page, "error") if one["text"].startswith("trailing-bytes")]
    assert sorted(pins) == list(range(10, 20))
