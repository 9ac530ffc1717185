import pytest

from tests.viewer.conftest import chromium, firefox  # noqa: F401
from tests.web.browser.hands import LAPTOP, Tab


@pytest.fixture
def open_tab(chromium, server):  # noqa: F811
    """The test fails if a page has an error, or asks any other server for anything."""
    faults, contexts = [], []
    own = (f"http://127.0.0.1:{server.port}/", "blob:")

    def watch(page):
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "status of 40" in said.text or faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))

    def opened(address, device=LAPTOP):
        contexts.append(context := chromium.new_context(**device, reduced_motion="reduce"))
        context.on("page", watch)
        page = context.new_page()
        page.goto(address)
        return Tab(page)

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def prepare(open_tab, server, put):
    """Opens a scenario to prepare. The tab's `file` names it."""

    def opened(*text, device=LAPTOP):
        file = put(*text)
        tab = open_tab(server.url("prepare", file), device)
        tab.file = file
        tab.wait_for_text("#saved", "Saved")
        return tab

    return opened


@pytest.fixture
def table(open_tab, server, put):
    """Starts a game, answers its first pause, and opens it. The tab's `file` is its log."""

    def opened(*text, device=LAPTOP):
        log = server.call("scenario/play", file=put(*text))
        server.answer(log, "")
        tab = open_tab(server.url("table", log), device)
        tab.file = log
        tab.wait_for_selector("#prompt h2")
        return tab

    return opened
