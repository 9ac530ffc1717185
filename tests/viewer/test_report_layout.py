"""Every report fits a phone and a sheet of paper, and can be read by keyboard."""

import pytest

import certamen
from certamen.viewer import write_report
from tests.viewer.screen import A4, PHONE, as_printed, overflows, tables_too_wide

sync_api = pytest.importorskip("playwright.sync_api")

FEW = {"fights": 10, "seed": 1, "workers": 1}
LETTER = (702, 940)
LONG = "Hildegard" * 9
REPORTS = ("odds", "compare", "numbers", "words", "curve")

_COLLIDING = """() => {
  const boxes = [...document.querySelectorAll(
    ":is(.chart .x, .histogram span, .y, tbody tr, section > p, footer):not(details *, :empty)",
  )].map((label) => [label.textContent, label.getBoundingClientRect()]);
  return boxes.filter(([, a], index) => boxes.slice(0, index).some(([, b]) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1,
  )).map(([text]) => text);
}"""


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    """With many sides, long names and long numbers."""
    folder = tmp_path_factory.mktemp("reports")
    sides = {f"{LONG} {n}": {"use": "soldier", "name": f"{LONG}{n}", "count": 2} for n in "abcdefg"}
    scenario = certamen.build({"title": LONG, "max_rounds": 12, "sides": sides})
    results = (
        certamen.estimate(scenario, **FEW),
        certamen.compare(scenario, changes={"about": LONG}, **FEW),
        certamen.sweep("skirmish", "max_rounds", "1000..9000 by 500", target=0.5, **FEW),
        certamen.sweep("skirmish", "about", [LONG, LONG + "a"], **FEW),
        certamen.win_curve(certamen.run(scenario, 1, out=folder / "log.jsonl").log, **FEW),
    )
    return {n: write_report(r, folder / f"{n}.html") for n, r in zip(REPORTS, results, strict=True)}


@pytest.mark.parametrize("report", REPORTS)
@pytest.mark.parametrize("size", [PHONE, A4, LETTER], ids=["phone", "A4", "letter"])
def test_nothing_is_cut_off_or_printed_over(visit_in_each, reports, report, size):
    page = visit_in_each(reports[report], size=size)
    if size != PHONE:
        as_printed(page)
    assert page.evaluate(f"({_COLLIDING})()") == []
    page.evaluate("document.querySelectorAll('details').forEach((more) => (more.open = true))")
    assert tables_too_wide(page) == []
    assert not overflows(page)


def test_on_a_phone_each_figure_of_a_table_has_its_heading(visit, reports):
    cell = visit(reports["odds"], size=PHONE).locator(".long tbody td").nth(2)
    assert cell.evaluate("(cell) => getComputedStyle(cell, '::before').content") == '"Dies"'
    assert cell.bounding_box()["x"] + cell.bounding_box()["width"] < PHONE[0]


@pytest.mark.parametrize("report", REPORTS)
def test_the_keyboard_opens_every_figure_and_reaches_the_end(visit, reports, report):
    page = visit(reports[report], size=PHONE)
    for _ in range(page.locator("details").count()):
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
    assert page.locator("details:not([open])").count() == 0
    for hint in page.locator(".histogram [title]").evaluate_all(
        "(bars) => bars.map((b) => b.title)"
    ):
        share = hint.partition(": ")[2].removesuffix(" of fights")
        assert share.startswith("0.0%") or page.locator("details", has_text=share).count()
    page.keyboard.press("End")
    sync_api.expect(page.locator("footer")).to_be_in_viewport()
