"""The fight's page, in Chromium and in Firefox."""

import pytest

import certamen
from certamen.viewer import write_viewer
from tests.viewer.screen import PHONE, event_shown, first, overflows, replayed, shown

LOG = "fight.jsonl"


@pytest.fixture
def page():
    return write_viewer(certamen.run("skirmish", 3, out=LOG).log, "fight.html")


def test_the_page_shows_the_replay_on_a_phone(visit_in_each, page):
    page = visit_in_each(page, size=PHONE)
    page.keyboard.press("End")
    last, _ = first("fight_ended")
    assert (event_shown(page), shown(page)) == (last, replayed(LOG, last))
    assert page.evaluate("innerWidth") == PHONE[0]
    assert not overflows(page)
