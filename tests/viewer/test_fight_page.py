"""The fight's page, in Chromium. `visit` also fails on any console message or request."""

import re

import pytest

import certamen
from certamen.core.table_events import Noted, Overruled, SetTrack
from certamen.log.resuming.branching import Scribe, branch
from certamen.log.resuming.points import Resumption
from certamen.viewer import write_viewer
from tests.log.test_revisions import mend
from tests.support import RULE_SETS, lines_of, reseal
from tests.viewer.screen import (
    CAMPAIGN,
    PHONE,
    event_shown,
    first,
    go_to,
    marked,
    overflows,
    replayed,
    shown,
    soldiers,
    whole_library,
)

LOG = "fight.jsonl"


def assert_it_shows_the_replay(page, samples=6):
    last = len(lines_of(LOG)) - 1
    for event in [last, *range(1, last, last // samples)]:
        go_to(page, event)
        assert shown(page) == replayed(LOG, event), event


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_the_state_shown_at_an_event_is_that_of_replay(watch, rule_set):
    assert_it_shows_the_replay(watch(whole_library(rule_set)))


def test_a_campaign_is_shown_scene_by_scene(watch):
    page = watch(certamen.build(CAMPAIGN))
    assert_it_shows_the_replay(page)
    go_to(page, first("time_passed")[0])
    assert page.inner_text("#field .heading").strip() == "Scene 2: Camp"
    page.keyboard.press("End")
    on_map = [page.is_visible(f"g[data-name={name}] use") for name in ("Wolf", "Guard")]
    assert on_map == [False, True]


def test_a_hundred_a_side_are_shown_with_a_window_on_the_story(watch):
    page = watch(soldiers({"count": 100}, {"count": 100}, max_rounds=2))
    assert_it_shows_the_replay(page, samples=2)
    assert page.locator(".token").count() == 200
    lines = page.locator("#lines > li").count()
    page.get_by_text("Earlier").click()
    assert lines < 120 < page.locator("#lines > li").count()


def test_names_and_titles_stay_text(watch):
    name, title = "</script><b>", '<img src="x"> {{ 7*7 }} <!--'
    sides = {title: [{"use": "soldier", "name": name}], "__proto__": [{"use": "soldier"}]}
    page = watch(certamen.build({"title": title, "about": name, "sides": sides}))
    page.locator("#lines .harm button").first.click()
    assert page.inner_text("h1") == title
    assert shown(page)[name]["side"] == title
    assert name in page.inner_text(".explanation")
    assert page.locator("img, b:not(.card b, #legend > span > b)").count() == 0


def test_a_line_opens_to_show_its_dice_modifiers_and_rule(watch):
    page = watch()
    number, _ = first("struck")
    page.click(f"[data-event='{number}'] button")
    explained, text = certamen.explain(LOG, number), page.inner_text(".explanation").lower()
    assert event_shown(page) == number
    assert all(part.lower() in text for part in (*explained.workings, explained.rule.title))
    faces = [face for cause in explained.causes for face in getattr(cause.event, "faces", ())]
    assert page.locator(".explanation .die").all_inner_texts() == [str(f % 10) for f in faces]


def test_keys_move_by_event_line_phase_and_round(watch):
    page = watch()
    stops = {
        "Home": 1,
        "Shift+ArrowRight": 2,
        "ArrowRight": first("round_began")[0],
        "ArrowDown": first("phase_began")[0],
        "PageDown": first("round_began", round=2)[0],
        "PageUp": first("round_began")[0],
        "End": first("fight_ended")[0],
    }
    for key, event in stops.items():
        page.keyboard.press(key)
        assert event_shown(page) == event, key


def test_play_runs_to_the_end_and_stops(watch):
    page = watch(soldiers({}, {}, max_rounds=2))
    page.select_option("#speed", "64")
    page.click("#play")
    page.wait_for_selector(".ending.current")
    assert page.get_attribute("#play", "aria-label") == "Play"


def test_scrubbing_leaves_an_address_that_opens_at_the_same_event(watch):
    page = watch()
    page.click("#scrub")
    page.wait_for_url("**/*#event=*")
    event, state = event_shown(page), shown(page)
    page.reload()
    assert event == pytest.approx(len(lines_of(LOG)) / 2, abs=3)
    assert (event_shown(page), shown(page)) == (event, state)


@pytest.mark.parametrize(("fragment", "kind"), [("99999", "fight_ended"), ("x", "round_began")])
def test_a_link_to_no_event_opens_at_a_sensible_one(watch, fragment, kind):
    assert event_shown(watch(fragment=f"#event={fragment}")) == first(kind)[0]


def test_the_map_draws_moves_and_attacks_between_tokens_placed_north_up(watch):
    page = watch(soldiers({"name": "West", "at": [0, 0]}, {"name": "East", "at": [8, 4]}))
    west, east = (page.locator(f"g[data-name={n}] use").bounding_box() for n in ("West", "East"))
    assert (east["x"] - west["x"]) / (west["y"] - east["y"]) == pytest.approx(2, rel=0.05)
    for kind, mark in (("moved", "move"), ("struck", "attack")):
        go_to(page, first(kind)[0])
        assert page.locator(f"#map .{mark}.now").count() == 1


def test_the_map_zooms_and_fits_again(watch):
    page = watch()
    token = page.locator(".token").first
    fitted = token.bounding_box()
    page.click("#zoom-in")
    assert token.bounding_box() != fitted
    page.click("#zoom-fit")
    assert token.bounding_box() == fitted


def test_following_a_combatant_keeps_every_line_that_names_it_and_no_other(watch):
    page = watch(soldiers({"name": "Grog", "count": 12}, {"name": "Foe", "count": 3}, max_rounds=2))
    story = page.locator("#lines :is(.story, .harm, .fall)")
    lines = story.all_inner_texts()
    page.click(".token[data-name='Grog 1']")
    assert story.all_inner_texts() == [line for line in lines if re.search(r"Grog 1\b", line)]
    page.click(".token[data-name='Foe 1']")
    assert any(line.endswith("toward Foe 1.") for line in story.all_inner_texts())


def test_the_address_keeps_up_with_play_and_says_who_is_followed(watch):
    page = watch()
    page.click(".card[data-name='Grog 2']")
    page.select_option("#speed", "4")
    page.click("#play")
    page.wait_for_url(re.compile(r"#event=\d{3}&follow=Grog\+2$"))
    assert page.get_attribute("#play", "aria-label") == "Pause"
    page.reload()
    assert page.get_attribute(".card[aria-pressed=true]", "data-name") == "Grog 2"


def test_a_link_to_a_roll_marks_the_roll_until_the_reader_moves_on(watch):
    page = watch()
    number, _ = first("rolled", purpose="melee")
    go_to(page, number)
    assert marked(page) == number
    assert page.inner_text("#lines .current") == certamen.explain(LOG, number).text
    page.keyboard.press("ArrowRight")
    assert page.locator(f"[data-event='{number}']").count() == 0


def test_the_header_does_not_give_away_the_winner(watch):
    assert "ictory" not in watch().inner_text("header")


def test_only_those_in_the_fight_show_their_conditions(watch):
    page = watch(soldiers({"name": "Ann", "conditions": ["prone"]}, {"count": 4}))
    chips = page.locator(".card[data-name=Ann] .chip")
    assert chips.all_inner_texts() == ["prone"]
    go_to(page, first("condition_began")[0])
    assert chips.count() == 1
    lines = lines_of(LOG)[: first("condition_began")[0] + 1]
    reseal([*lines, {"type": "fell", "who": "Ann", "status": "dead"}], LOG)
    write_viewer(LOG, "fight.html")
    page.reload()
    page.keyboard.press("End")
    assert (page.inner_text(".card[data-name=Ann] .status"), chips.count()) == ("dead", 0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_lines_yet_to_be_played_can_be_read(watch, scheme):
    def luminance(colour):
        linear = [((int(n) / 255 + 0.055) / 1.055) ** 2.4 for n in re.findall(r"\d+", colour)]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    paper, looks = watch(color_scheme=scheme).evaluate("""() => [
      getComputedStyle(document.getElementById("story")).backgroundColor,
      [...document.querySelectorAll(".future")]
        .map((line) => [getComputedStyle(line.firstChild).color, getComputedStyle(line).opacity]),
    ]""")
    assert looks
    for ink, opacity in looks:
        dark, light = sorted(map(luminance, (ink, paper)))
        assert opacity == "1"
        assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_on_a_phone_a_chosen_card_and_its_story_are_both_in_sight(watch):
    page = watch("ambush", size=PHONE, has_touch=True)
    page.tap(".card[data-name='Archer 2']")
    for part in ("#unfollow", "#lines .current", ".card[aria-pressed=true]"):
        box = page.locator(part).bounding_box()
        assert 0 <= box["y"] <= PHONE[1] - box["height"], part


def test_the_audits_verdict_leads_to_an_altered_event(watch, visit):
    assert watch().inner_text("#audit summary") == "✓ Audit passed"
    lines = lines_of(LOG)
    number, _ = first("rolled")
    lines[number]["total"] += 5
    page = visit(write_viewer(reseal(lines, "forged.jsonl"), "forged.html"))
    page.get_by_text("Audit failed: altered").click()
    page.get_by_text(f"Go to event {number}").click()
    assert marked(page) == event_shown(page) == number


def test_a_log_of_two_revisions_is_audited_in_part(visit, monkeypatch):
    old = certamen.run("skirmish", 3).log
    mended = mend(monkeypatch, "ars4")
    log = certamen.fork(old, to=1, seed=5).log
    [(start, end)] = certamen.audit(log).unchecked
    page = visit(write_viewer(log, "fight.html"), size=PHONE)
    assert f"change here, from revision {mended - 1} to {mended}." in page.inner_text("#lines")
    page.get_by_text("Audited only in part").click()
    page.get_by_text(f"Go to events {start} to {end}").click()
    assert marked(page) == start


def test_on_a_phone_nothing_overflows_and_the_dark_can_be_turned_off(watch):
    scenario = soldiers({"name": "W" * 100}, {}, title="M" * 200)
    page = watch(scenario, "#event=30", size=(340, 640), color_scheme="dark", has_touch=True)
    assert not overflows(page)
    paper = "getComputedStyle(document.body).backgroundColor"
    dark = page.evaluate(paper)
    page.tap("#theme")
    assert int(dark[4:].split(",")[0]) < 50 < 200 < int(page.evaluate(paper)[4:].split(",")[0])


def test_sides_differ_in_shape(watch):
    tokens = watch().locator(".token").all()
    shapes = {
        (t.get_attribute("data-name")[0], t.locator("use").get_attribute("href")) for t in tokens
    }
    assert len(shapes) == len({shape for _, shape in shapes}) == 2


def test_without_scripts_the_page_still_says_how_it_ended(watch):
    text = watch(java_script_enabled=False).inner_text("body")
    assert f"Victory for {certamen.replay(LOG).winner}" in text
    assert "Raider 3" in text


def test_the_game_masters_notes_rulings_and_undos_are_shown(visit):
    note, back = "Rain <i>falls</i>", 120
    certamen.run("skirmish", 3, out="first.jsonl")
    asides = [Noted(note), Overruled(SetTrack("wounds", 3), "Grog 1")]
    lines = lines_of(branch(Resumption.of("first.jsonl", to=1), asides, Scribe()).log)
    undo = [{"type": "undone", "to": back}]
    reseal(lines[:160] + undo + lines[back + 1 :], LOG)
    page = visit(write_viewer(LOG, "fight.html", notes=True))
    assert_it_shows_the_replay(page, samples=12)
    told = page.locator("#lines .master").all_inner_texts()
    assert [note in told[0], "Grog 1 has wounds 3" in told[1], "Undo" in told[2]] == [True] * 3
    struck = [int(li.get_attribute("data-event")) for li in page.locator("#lines .undone").all()]
    assert back < min(struck) < max(struck) < 160
    page.get_by_text("Audit passed, partly on trust").click()
    assert note in page.inner_text("#audit")


def test_the_win_curve_reads_out_the_last_round_that_is_over(visit):
    curve = certamen.win_curve(certamen.run("skirmish", 3, out=LOG).log, 20, workers=1)
    page = visit(write_viewer(LOG, "fight.html", curve=curve), size=(340, 640))
    go_to(page, first("round_began", round=3)[0])
    text = page.inner_text("#chances")
    assert "after round 2" in text
    assert f"covenant {curve.points[2].wins['covenant']}" in text
    assert page.locator("#curve use").count() == 2 * len(curve.points)
    assert not overflows(page)


def test_the_win_curve_has_a_line_for_draws_if_there_are_any(visit):
    log = certamen.run(soldiers({}, {}, max_rounds=2), 3).log
    curve = certamen.win_curve(log, 20, workers=1)
    page = visit(write_viewer(log, "fight.html", curve=curve))
    line = page.get_attribute("#curve .draws polyline", "points")
    heights = [float(point.split(",")[1]) for point in line.split()]
    assert heights == pytest.approx([100 - 100 * point.draws.rate for point in curve.points])
    assert f"a draw {curve.points[0].draws}" in page.inner_text("#chances")


def test_a_spells_area_is_drawn_to_the_scale_of_the_grid(watch):
    page = watch(whole_library("ars4", each=3))
    number, blast = next((n, line) for n, line in enumerate(lines_of(LOG)) if line.get("radius"))
    go_to(page, number)
    first_line, second = re.findall(r"M([-\d.e]+) 0V", page.get_attribute("#grid", "d"))[:2]
    pixels = (float(second) - float(first_line)) / float(page.inner_text("#scale").split()[-1])
    radius = float(page.get_attribute(".area.now circle", "r"))
    assert radius / pixels == pytest.approx(blast["radius"])
