import os
import shutil
from pathlib import Path

import pytest

import certamen
from certamen.viewer import write_viewer

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome")


def _missing(what):
    if os.environ.get("REQUIRE_BROWSER"):
        pytest.fail(f"{what}, and CI must run the browser tests")
    pytest.skip(what)


# By module, since Playwright's event loop must be gone before other folders' tests run.
@pytest.fixture(scope="module")
def chromium():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _missing("Playwright is not installed")
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        _missing("Chromium is not on PATH")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def visit(chromium):
    """Opens a page offline. The test fails if the page logs anything or asks for another file."""
    faults, pages = [], []

    def open_page(path, fragment="", *, size=(1280, 800), **context):
        address = Path(path).resolve().as_uri()
        viewport = dict(zip(("width", "height"), size, strict=True))
        pages.append(page := chromium.new_page(offline=True, viewport=viewport, **context))
        page.set_default_timeout(120_000)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
        page.goto(address + fragment)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


@pytest.fixture
def watch(visit):
    """Plays a scenario into `fight.jsonl`, and opens its page."""

    def play_and_open(scenario="skirmish", fragment="", **context):
        certamen.run(scenario, 3, out="fight.jsonl")
        return visit(write_viewer("fight.jsonl", "fight.html"), fragment, **context)

    return play_and_open
