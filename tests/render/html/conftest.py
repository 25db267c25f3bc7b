"""Real Chromium, on file: pages. Any console error or request fails the test."""

import shutil

import pytest

_NO_BACKGROUND_TRAFFIC = (
    *("--disable-gpu", "--disable-quic", "--no-first-run"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
)


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api", reason="needs playwright, from the 'test' extra")
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("needs Chromium on PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=list(_NO_BACKGROUND_TRAFFIC))


@pytest.fixture(scope="module")
def tab(browser):
    """One for a module's tests, because a new one costs more than most tests do."""
    page = browser.new_page(viewport={"width": 1400, "height": 900})
    page.set_default_timeout(20_000)
    return page


@pytest.fixture
def visit(tab):
    faults, opened = [], []
    listeners = {
        "console": lambda message: faults.append(message.text),
        "pageerror": lambda error: faults.append(error.stack),
        "dialog": lambda dialog: (faults.append("a dialog"), dialog.dismiss()),
        "request": lambda request: request.url.partition("#")[0] in opened or faults.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)

    def open_page(path, frame=None, color_scheme="light"):
        opened.append(path.as_uri())
        tab.goto("about:blank")
        tab.emulate_media(color_scheme=color_scheme)
        tab.goto(path.as_uri() + (f"#{frame}" if frame else ""))
        tab.evaluate("async () => { await (await started).prepared }")
        return tab

    yield open_page
    tab.evaluate("0")  # lets the last events arrive
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not faults
