"""The reports, in Chromium. `visit` also fails on any console message or request."""

import json

import pytest

import certamen
from certamen.odds.comparing import compare
from certamen.odds.estimating import estimate
from certamen.odds.sweeping import sweep
from certamen.viewer import write_report
from certamen.viewer.charts import histograms
from tests.viewer.screen import overflows, soldiers

FEW = {"fights": 40, "seed": 1, "workers": 1}
COMMANDS = [
    ("odds", "skirmish"),
    ("compare", "skirmish", "--set", "Raider.count=4"),
    ("sweep", "skirmish", "Raider.count", "2..4"),
]


def test_a_bar_is_as_long_as_its_rate_and_says_its_interval(visit):
    odds = estimate("skirmish", **FEW)
    row = visit(write_report(odds, "odds.html")).locator(".large .row").first
    wins = odds.sides["covenant"].wins
    whole, bar = (row.locator(s).first.bounding_box()["width"] for s in (".meter", ".meter i"))
    assert bar / whole == pytest.approx(wins.rate, abs=0.005)
    assert row.locator(".figure").inner_text() == str(wins)


def test_a_comparison_tells_a_clear_change_from_chance(visit):
    comparison = compare("skirmish", None, {"Raider.count": 8}, **FEW)
    rows = visit(write_report(comparison, "compare.html")).locator(".changes .row")
    wins = rows.filter(has_text="covenant: wins")
    assert f"{comparison.wins()}\na clear change" in wins.inner_text()
    assert "could be chance" in rows.filter(has_text="draws").inner_text()
    dot, axis = (wins.locator(part).bounding_box() for part in (".dot", ".forest"))
    assert dot["x"] < axis["x"] + axis["width"] / 2


@pytest.mark.parametrize(
    ("path", "values", "lines"), [("Raider.count", [1, 4, 6], 1), ("title", ["a", "b"], 0)]
)
def test_a_sweep_plots_each_value_and_joins_only_numbers(visit, path, values, lines):
    swept = sweep("skirmish", path, values, target=0.7, **FEW)
    page = visit(write_report(swept, "sweep.html"))
    heights = [float(p.get_attribute("y")[:-1]) for p in page.locator(".trace svg[y]").all()]
    assert heights == pytest.approx([100 - 100 * step.wins.rate for step in swept.steps])
    assert page.locator("polyline").count() == lines
    assert swept.conclusion in page.inner_text("body")


def test_names_stay_text_even_after_a_single_fight(visit):
    name, once = '"></script><b id="x">', {**FEW, "fights": 1}
    sides = {name: [{"use": "soldier", "name": f"{name} Bob"}], "blue": [{"use": "soldier"}]}
    scenario = certamen.build({"title": name, "sides": sides})
    for result in (
        estimate(scenario, **once),
        compare(scenario, scenario, **once),
        sweep(scenario, "about", [name, "plain"], **once),
    ):
        page = visit(write_report(result, "report.html"))
        assert name in page.inner_text("h1")
        assert page.locator("#x").count() == 0


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_each_command_writes_a_report_that_fits_a_phone(cli, visit, command):
    done = cli(*command, "--fights", 20, "--workers", 1, "--html", "report.html", "--json")
    page = visit("report.html", size=(340, 640), color_scheme="dark")
    assert f"seed {json.loads(done.out)['seed']}" in page.inner_text(".byline")
    assert not overflows(page)


def test_a_wide_histogram_is_binned_and_loses_no_fight():
    [bars] = histograms({1: 5, 2: 5, 400: 10})
    assert len(bars) == 40
    assert [(bar.values, bar.share.count) for bar in bars if bar.height] == [
        ("1 to 10", 10),
        ("391 to 400", 10),
    ]


def test_a_win_curve_has_a_report_with_its_turning_points(visit):
    curve = certamen.win_curve(certamen.run(soldiers({}, {}), 3).log, 30, workers=1)
    text = visit(write_report(curve, "curve.html")).inner_text("body")
    assert curve.turning_points
    assert all(str(turn) in text for turn in curve.turning_points)
