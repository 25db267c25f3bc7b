"""Real Chromium and Firefox, on file: pages. Any console error or request fails the test."""

import os
import shutil

import pytest

_PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}
# Neither browser may do any networking of its own.
_OPTIONS = {
    "chromium": {
        "args": [
            *("--disable-gpu", "--disable-quic", "--no-first-run"),
            *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
        ]
    },
    "firefox": {
        "channel": "moz-firefox",  # the stock one, over WebDriver BiDi
        "env": os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"},  # or it ignores services.settings.server
        "firefox_user_prefs": {
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "services.settings.server": "data:,#remote-settings-dummy/v1",
            "browser.region.network.url": "",
            "browser.topsites.contile.enabled": False,
            "dom.push.connection.enabled": False,
            "extensions.systemAddon.update.enabled": False,
            "dom.ipc.processPrelaunch.enabled": False,
            "ui.systemUsesDarkTheme": 1,  # so that one browser has each theme
        },
    },
}


@pytest.fixture(scope="module", params=list(_PROGRAMS))
def browser(request):
    api = pytest.importorskip("playwright.sync_api", reason="needs playwright, from the 'test' extra")
    name = request.param
    path = next(filter(None, map(shutil.which, _PROGRAMS[name])), None)
    if path is None:
        pytest.skip(f"needs {name.title()} on PATH")
    with api.sync_playwright() as playwright:
        launched = getattr(playwright, name).launch(executable_path=path, **_OPTIONS[name])
        yield launched
        launched.close()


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

    def open_page(path, link=None):
        opened.append(path.as_uri())
        tab.goto("about:blank")
        tab.goto(path.as_uri() + (f"#{link}" if link else ""))
        tab.evaluate("async () => { await (await started).prepared }")
        return tab

    yield open_page
    tab.evaluate("0")  # lets the last events arrive
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not faults
