"""The fight's page in Chromium and in Firefox: on a phone, on paper, and by keyboard alone."""

import pytest

import certamen
from certamen.viewer import write_viewer
from tests.support import RULE_SETS, lines_of, reseal
from tests.viewer.screen import (
    A4,
    CAMPAIGN,
    PHONE,
    as_printed,
    event_shown,
    first,
    go_to,
    marked,
    overflows,
    replayed,
    shown,
    soldiers,
    tables_too_wide,
    whole_library,
)

LOG = "fight.jsonl"


def page_of(scenario="skirmish"):
    return write_viewer(certamen.run(scenario, 3, out=LOG).log, "fight.html")


def has_focus(page, selector):
    return page.evaluate("(selector) => document.activeElement.matches(selector)", selector)


def tab_to(page, selector, key="Tab"):
    for _ in range(30):
        if has_focus(page, selector):
            return
        page.keyboard.press(key)
    pytest.fail(f"{selector} is more than 30 Tabs away")


def count(page, selector):
    return page.evaluate("(selector) => document.querySelectorAll(selector).length", selector)


def top_of(page, selector):
    return page.evaluate("(s) => document.querySelector(s).getBoundingClientRect().top", selector)


def scrolls(page, key, selector):
    """Whether a key scrolls a box down. Browsers scroll smoothly, so it may take a moment."""
    before = page.evaluate("(s) => document.querySelector(s).scrollTop", selector)
    page.keyboard.press(key)
    return page.evaluate(
        """async ([selector, before]) => {
          const moved = () => document.querySelector(selector).scrollTop > before;
          for (let i = 0; i < 300 && !moved(); i++) await new Promise(requestAnimationFrame);
          return moved();
        }""",
        [selector, before],
    )


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_page_shows_the_replay_and_fits_a_phone_and_paper(visit_in_each, rule_set):
    path = page_of(whole_library(rule_set, rounds=1))
    last, _ = first("fight_ended")
    phone = visit_in_each(path, f"#event={last}", size=PHONE)
    assert shown(phone) == replayed(LOG, last)
    for page in (phone, as_printed(visit_in_each(path, size=A4))):
        assert (overflows(page), tables_too_wide(page)) == (False, [])


def test_on_a_phone_nothing_is_hidden_or_too_small_for_a_finger(visit_in_each):
    scenes = [{**scene, "title": "A very long way " * 4} for scene in CAMPAIGN["scenes"]]
    path = page_of(certamen.build({**CAMPAIGN, "scenes": scenes}))
    page = visit_in_each(path, f"#event={first('struck')[0]}&follow=Wolf", size=PHONE)
    page.keyboard.press("d")
    assert page.inner_text("#when").endswith("· Melee")
    assert page.evaluate("""() => {
      const box = (id) => document.getElementById(id).getBoundingClientRect();
      const [when, map, caption] = ["when", "map", "caption"].map(box);
      return when.right < innerWidth && when.bottom <= map.top && map.bottom <= caption.top;
    }""")
    small = page.evaluate("""() => [...document.querySelectorAll(
        "button, select, summary, label, #scrub, main a")]
      .map((control) => [control.outerHTML, control.getBoundingClientRect()])
      .filter(([, { width, height }]) => width && Math.min(width, height) < 43.9)""")
    assert small == []


def test_the_dice_are_opened_scrolled_followed_and_closed_by_keyboard(visit_in_each):
    path = page_of()
    number, _ = first("struck")
    page = visit_in_each(path, f"#event={number}", size=(1280, 560))
    page.keyboard.press("d")
    for key in ("ArrowDown", "PageDown", "Space"):
        assert scrolls(page, key, "#lines"), key
        assert (count(page, ".explanation"), event_shown(page)) == (1, number)
    page.keyboard.press("Escape")
    assert count(page, ".explanation") == 0
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    cause = int(page.evaluate("document.activeElement.hash").removeprefix("#event="))
    page.keyboard.press("Enter")
    assert marked(page) == cause < number


def test_every_control_is_worked_by_keyboard(visit_in_each):
    page = visit_in_each(page_of())

    def use(selector, key="Space"):
        tab_to(page, selector)
        page.keyboard.press(key)

    use("#theme")
    assert page.evaluate("document.documentElement.dataset.theme") == "dark"
    use("#zoom-in")
    tab_to(page, "#map")
    before, opening = top_of(page, ".token"), event_shown(page)
    page.keyboard.press("ArrowUp")
    assert (top_of(page, ".token"), event_shown(page)) == (pytest.approx(before + 60), opening)
    use("#round-forward")
    assert event_shown(page) == first("round_began", round=2)[0]
    assert count(page, "#play[aria-label=Play]") == 1
    use("#phases button:nth-child(2)")
    assert has_focus(page, "#phases [aria-current=true]")
    use("#every-event")
    assert count(page, "#lines .bookkeeping") > 100
    page.keyboard.press("Tab")
    before = marked(page)
    page.keyboard.press("ArrowRight")
    assert has_focus(page, f"[data-event='{before + 1}'] button")
    use(".card")
    assert page.inner_text("#unfollow") == "Grog 1 ✕"
    tab_to(page, "#unfollow", "Shift+Tab")
    page.keyboard.press("Enter")
    assert count(page, ".card[aria-pressed=true]") == 0
    tab_to(page, "#play", "Shift+Tab")
    page.keyboard.press("Space")
    assert count(page, "#play[aria-label=Pause]") == 1


def test_the_audit_leads_to_the_wrong_event_by_keyboard(visit_in_each):
    lines = lines_of(certamen.run("skirmish", 3, out=LOG).log)
    number, _ = first("rolled", purpose="melee")
    lines[number]["total"] += 5
    page = visit_in_each(write_viewer(reseal(lines, "forged.jsonl"), "forged.html"))
    tab_to(page, "#audit summary")
    page.keyboard.press("Enter")
    tab_to(page, "#audit a")
    page.keyboard.press("Enter")
    assert marked(page) == number


def test_a_page_that_is_taller_than_the_screen_scrolls_by_keyboard(visit_in_each):
    assert scrolls(visit_in_each(page_of(), size=PHONE), "PageDown", "html")


def test_earlier_and_later_keep_the_readers_place(visit_in_each):
    page = visit_in_each(page_of(soldiers({"count": 60}, {"count": 60}, max_rounds=4)))
    go_to(page, len(lines_of(LOG)) // 2)
    for more, beside in (("last", "previous"), ("first", "next")):
        line = page.evaluate(f"""() => {{
          const more = document.querySelector("#lines .more:{more}-child");
          more.firstChild.focus();
          return `[data-event='${{more.{beside}Sibling.dataset.event}}']`;
        }}""")
        before, lines = top_of(page, line), count(page, "#lines > li")
        page.keyboard.press("Enter")
        assert count(page, "#lines > li") > lines
        assert top_of(page, line) == pytest.approx(before, abs=1)
        assert has_focus(page, "[data-event] > button")
