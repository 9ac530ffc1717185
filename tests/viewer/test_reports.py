"""The reports, in Chromium. `visit` also fails on any console message or request."""

import json

import pytest

import certamen
from certamen.odds.comparing import compare
from certamen.odds.estimating import estimate
from certamen.odds.sweeping import sweep
from certamen.viewer import write_report
from certamen.viewer.charts import histograms
from tests.viewer.screen import PHONE, overflows, soldiers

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


def test_a_sweep_of_numbers_is_a_line_from_the_least_to_the_greatest(visit):
    swept = sweep("skirmish", "Raider.count", [6, 1, 4], target=0.7, **FEW)
    page = visit(write_report(swept, "sweep.html"))
    heights = [float(p.get_attribute("y")[:-1]) for p in page.locator(".trace svg[y]").all()]
    assert heights == pytest.approx([100 - 100 * swept.steps[n].wins.rate for n in (1, 2, 0)])
    assert swept.conclusion in page.inner_text("body")


def test_a_sweep_of_words_gives_each_a_bar_and_its_whole_label(visit):
    words = ["long spear", "light crossbow", "shortsword", "quarterstaff", "longsword"]
    swept = sweep("skirmish", "Raider.weapons", words, target=0.7, **FEW)
    page = visit(write_report(swept, "sweep.html"), size=PHONE)
    assert page.locator(".row bdi").all_inner_texts() == words
    assert page.locator(".meter .target").count() == len(words)


def test_a_side_keeps_its_colour_however_the_second_scenario_lists_it(visit):
    first = {"red": "soldier", "blue": "wolf", "green": "bandit"}
    second = {"teal": "bandit", "blue": "wolf", "red": "soldier"}
    comparison = compare(*(certamen.build({"sides": sides}) for sides in (first, second)), **FEW)
    page = visit(write_report(comparison, "compare.html"))
    rows = page.locator(".columns .row:has(.emblem)").all()
    assert [
        (row.locator("bdi").inner_text(), row.locator(".emblem").get_attribute("class")[-1])
        for row in rows
    ] == [("red", "0"), ("blue", "1"), ("green", "2"), ("red", "0"), ("blue", "1"), ("teal", "2")]
    assert "green in the first is set against teal" in page.inner_text("body")
    assert comparison.verdict in page.inner_text(".verdict")


def test_the_odds_tell_draws_in_words_and_harm_by_its_source(visit):
    odds = estimate(certamen.load("ambush", {"max_rounds": 2}), **FEW)
    page = visit(write_report(odds, "odds.html"))
    assert "Draws: 40 ran out of rounds." in page.inner_text("body")
    assert page.locator(".harm .row bdi").all_inner_texts() == [
        h.source for h in odds.harm_to_sides
    ]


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
    [chart] = histograms({1: 5, 2: 5, 400: 10})
    bars = chart.bars
    assert chart.scale == [(0, "0%"), (50, "25%"), (100, "50%")]
    assert len(bars) == 40
    assert [(bar.values, bar.share.count) for bar in bars if bar.height] == [
        ("1 to 10", 10),
        ("391 to 400", 10),
    ]


def test_a_win_curve_has_a_report_with_its_turning_points(visit):
    curve = certamen.win_curve(certamen.run(soldiers({}, {}), 3).log, workers=1)
    page = visit(write_report(curve, "curve.html"))
    assert all(str(turn) in page.inner_text("body") for turn in curve.turning_points)
    assert page.locator(".chart .turn").count() == len(curve.turning_points) > 0
    assert page.locator(".trace.draws polyline").count() == 1
    played = [point.fights for point in curve.points[:-1]]
    assert f"{min(played)} to {max(played)} fights" in page.inner_text(".byline")
    assert page.locator("td:last-child").all_inner_texts()[:-1] == [*map(str, played)]
