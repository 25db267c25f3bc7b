import base64
import gzip
import re

from tests.support import ROOT, run

SESSION = ROOT / "captures" / "session.pcap"
FAULTY = ROOT / "captures" / "faulty-client.pcap"
LOSSY = ROOT / "captures" / "lossy.pcapng"

ROWS = "#list .row"
SELECTED = '#list [aria-selected="true"]'


def view(folder, capture, *options):
    page = folder / "page.html"
    result = run("view", capture, "-o", page, *options)
    assert result.exit_code == 0, result.stderr
    return page


def unpacked(page):
    """All the data that a page carries."""
    parts = re.findall(rb'type="application/gzip">([^<]*)<', page.read_bytes())
    return b"".join(gzip.decompress(base64.b64decode(part)) for part in parts)


def settle(page):
    """Waits for the list to follow the last click or key."""
    page.evaluate("() => new Promise((resolve) => setTimeout(resolve))")
    page.wait_for_selector('#list[aria-busy="false"]')


def search(page, query):
    page.fill("#search", query)
    return shown(page)


def shown(page):
    """The numbers of the rows that pass the filters."""
    settle(page)
    return page.evaluate("async () => (await started).rows.list.items")


def link_of(page):
    """What follows the # in the address, once that is up to date."""
    settle(page)
    return page.evaluate(
        """async () => {
            const { address } = await started;
            while (address.pause) await new Promise((resolve) => setTimeout(resolve, 20));
            return location.hash.slice(1);
        }"""
    )


def painted(page):
    page.evaluate("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def is_in_sight(page, selector):
    """Whether the first such element is what a click on its left end would reach."""
    return page.locator(selector).first.evaluate(
        """(one) => {
            const { left, top, height } = one.getBoundingClientRect();
            return one.contains(document.elementFromPoint(left + 8, top + height / 2));
        }"""
    )


def focused(page):
    return page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.id")


def copied(page, act):
    """What `act` puts on the clipboard, read back by pasting it."""
    act()
    page.evaluate(
        "() => document.body.prepend(Object.assign(document.createElement('textarea'), {id: 'pad'}))"
    )
    page.focus("#pad")
    page.keyboard.press("ControlOrMeta+V")
    text = page.input_value("#pad")
    page.evaluate("() => document.getElementById('pad').remove()")
    return text


def texts(page, selector):
    return page.locator(selector).all_text_contents()
