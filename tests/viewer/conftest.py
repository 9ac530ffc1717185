import os
import shutil
from pathlib import Path

import pytest

import certamen
from certamen.viewer import write_viewer
from tests.viewer.screen import DESKTOP


def _missing(what):
    if os.environ.get("REQUIRE_BROWSER"):
        pytest.fail(f"{what}, and CI must run the browser tests")
    pytest.skip(what)


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or _missing(f"no {names[0]} on PATH")


# By module, since Playwright's event loop must be gone before other folders' tests run.
@pytest.fixture(scope="module")
def chromium():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _missing("Playwright is not installed")
    program = _program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def visit(chromium):
    """Opens a page offline. The test fails if the page logs anything or asks for another file."""
    faults, pages = [], []

    def open_page(path, fragment="", *, size=DESKTOP, **context):
        address = Path(path).resolve().as_uri()
        viewport = dict(zip(("width", "height"), size, strict=True))
        pages.append(page := chromium.new_page(offline=True, viewport=viewport, **context))
        page.set_default_timeout(60_000)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
        page.goto(address + fragment)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    try:
        from tests.viewer.firefox import launch
    except ImportError:
        _missing("websockets is not installed")
    with launch(_program("firefox", "firefox-esr"), tmp_path_factory.mktemp("firefox")) as browser:
        yield browser


@pytest.fixture
def visit_in_firefox(firefox):
    from tests.viewer.firefox import Tab

    tabs = []

    def open_page(path, fragment="", *, size=DESKTOP):
        tabs.append(Tab(firefox, Path(path).resolve().as_uri() + fragment, *size))
        return tabs[-1]

    yield open_page
    for tab in tabs:
        tab.close()
    faults, firefox.faults = firefox.faults, []
    assert faults == []


@pytest.fixture(params=["visit", "visit_in_firefox"], ids=["chromium", "firefox"])
def visit_in_each(request):
    """`visit`, once in each browser. Pages have `evaluate`, `inner_text` and `keyboard.press`."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def watch(visit):
    """Plays a scenario into `fight.jsonl`, and opens its page."""

    def play_and_open(scenario="skirmish", fragment="", **context):
        certamen.run(scenario, 3, out="fight.jsonl")
        return visit(write_viewer("fight.jsonl", "fight.html"), fragment, **context)

    return play_and_open
