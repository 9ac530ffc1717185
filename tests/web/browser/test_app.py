"""The app in Chromium, through the real server. One module, so that one browser serves all."""

import json
import re
from pathlib import Path

import pytest

import certamen
from certamen.scenario.bundled import bundled
from tests.field.maps import vtt
from tests.importers.samples import actor
from tests.support import lines_of
from tests.web.browser.hands import ON_ITS_SIDE, TABLET, Tab, on_each_device
from tests.web.samples import FORD, TROLL

SHORT = FORD + "max_rounds: 3\n"
MARKUP = "<img src=x onerror=alert(1)>"
WAIT_FOR = """async (selector) => {
  while (!document.querySelector(selector)) await new Promise((done) => setTimeout(done, 50));
}"""
IS_ALIGNED = """() => {
  const [box, backdrop] = ["text", "backdrop"].map((id) => document.getElementById(id));
  box.focus();
  box.style.height = 0;
  return Math.abs(box.scrollHeight - backdrop.offsetHeight) < 3;
}"""


@pytest.fixture
def loaded(server):
    return lambda tab: certamen.load(server.folder / tab.file)


@pytest.fixture
def events(server):
    """Those of a kind in a tab's log."""
    return lambda tab, kind: [e for e in lines_of(server.folder / tab.file) if e["type"] == kind]


def file_of(tab):
    return tab.evaluate("new URLSearchParams(location.search).get('file')")


# From a pasted monster to a finished fight on a map


@on_each_device
def test_a_newcomer_s_first_fight(open_tab, server, device):
    tab = open_tab(server.address, device)
    tab.push("New fight")
    tab.get_by_label("5th").check()
    tab.push("Start")
    tab.push("Add to party")
    tab.field("Search the library").fill("soldi")
    with tab.editing():
        tab.push("soldier")
    with tab.editing():
        tab.push("One more soldier")
    tab.push("Add to foes")
    tab.field("Paste a stat block").focus()
    tab.paste(TROLL)
    tab.wait_for_text("dialog .magic", "not simulated")
    with tab.editing():
        tab.push("Add to the fight")
    with tab.editing():
        tab.drop("crypt.dd2vtt", Path(vtt()).read_text())
    tab.wait_for_selector("#floor image")
    with tab.editing():
        tab.drag(tab.token("The Ford Troll"), tab.spot(0.65, 0.5))
    tab.wait_for_text("#absent", "Marsh Lore")
    tab.wait_for_text("#at-risk", "soldier 1")
    assert tab.cut_off() == []
    tab.push("Run it at the table")
    tab.push("Start round 1")
    tab.wait_for_selector("#prompt .menu")
    assert tab.cut_off() == []
    tab.push("Play it out")
    tab.push("Play to the end")
    tab.get_by_role("link", name="Look back on it").click()
    tab.wait_for_text("#audit", "Audit passed")
    tab.wait_for_selector("#floor image")


def test_the_same_by_keyboard_alone(open_tab, server):
    vtt(server.folder / "keyed.dd2vtt")
    tab = open_tab(server.address)
    tab.tab_to("New fight")
    tab.keys("Enter")
    tab.field("Title").wait_for()
    tab.keyboard.type("By keys")
    tab.keys("Tab", "ArrowDown", "Enter")
    tab.tab_to("Add to party")
    tab.keys("Enter")
    tab.field("Search the library").wait_for()
    tab.keyboard.type("soldier")
    with tab.editing():
        tab.keys("Enter")
    tab.paste(TROLL)
    tab.tab_to("Add to the fight")
    with tab.editing():
        tab.keys("Enter")
    tab.tab_to("Field", "Shift+Tab")
    tab.keys("Enter")
    tab.tab_to("Use a map file")
    tab.keys("Enter")
    tab.tab_to("keyed.dd2vtt")
    with tab.editing():
        tab.keys("Enter")
    tab.tab_to("Move")
    with tab.editing():
        tab.keys("Enter", "ArrowDown", "ArrowDown")
    tab.tab_to("Wall", "Shift+Tab")
    with tab.editing():
        tab.keys("Enter", "Shift+ArrowLeft", "Enter", "ArrowUp", "Enter", "Enter")
    scenario = certamen.load(server.folder / "by-keys.yaml")
    assert scenario.squads[1].sheet.at
    assert [len(wall) for wall in scenario.form.field.walls] == [2]
    tab.tab_to("Run it at the table", "Shift+Tab")
    tab.keys("Enter")
    tab.wait_for_selector("#prompt .primary")
    while not tab.locator("#prompt a").count():
        with tab.answering():
            tab.keys("Enter")
    assert certamen.audit(server.folder / file_of(tab)).passed


# Prepare


def test_an_example_is_copied_into_the_folder_and_listed(open_tab, server):
    tab = open_tab(server.address, ON_ITS_SIDE)
    tab.get_by_role("button", name="The gatehouse").tap()
    tab.wait_for_selector("#at-risk")
    assert server.text(file_of(tab)) == bundled()["ars5-gatehouse"].read_text("utf-8")
    assert tab.cut_off() == []
    tab.get_by_role("link", name="All fights").tap()
    tab.wait_for_text("#scenarios", "The gatehouse")


@on_each_device
def test_dragging_and_drawing_change_only_their_own_lines(prepare, server, loaded, device):
    tab = prepare(device=device)
    x, y = tab.token("Ann")
    with tab.editing():
        tab.drag((x, y), (x - 60, y))
    east, north = loaded(tab).squads[0].sheet.at
    assert (east < -2, north) == (True, -4)
    assert server.text(tab.file) == FORD.replace("[0, -4]", f"[{east:g}, -4]")
    for tool, start, end in (("Wall", 0.3, 0.7), ("Door", 0.45, 0.55)):
        tab.push(tool)
        with tab.editing():
            tab.drag(tab.spot(start, 0.5), tab.spot(end, 0.5))
    tab.push("Area")
    tab.point_at(tab.spot(0.2, 0.2))
    tab.point_at(tab.spot(0.4, 0.4))
    tab.wait_for_selector("dialog")
    tab.field("Ground").select_option("mud")
    with tab.editing():
        tab.push("Draw it")
    tab.push("Field")
    with tab.editing():
        tab.field("door 1").select_option("barred")
    field = loaded(tab).form.field
    assert (len(field.walls), field.doors[0].state, field.areas[0].ground) == (2, "barred", "mud")
    assert tab.locator("#loose .door.barred").count() == 1
    with tab.editing():
        tab.push("Remove Area 1 · mud")
    for _ in range(6):
        with tab.calling("scenario/save"):
            tab.push("↶ Undo")
        tab.wait_for_text("#saved", "Saved")
    assert server.text(tab.file) == tab.input_value("#text") == FORD


def test_gear_tactics_and_other_values_are_changed_on_the_sheet(prepare, loaded):
    tab = prepare()
    tab.point_at(tab.token("Ann"))
    with tab.editing():
        tab.field("Armour").select_option("full-chain-mail")
    tab.push("Add to weapons")
    with tab.editing():
        tab.push("short bow")
    with tab.editing():
        tab.push("Remove axe")
    for verb, when in (("shoot", ""), ("flee", "me.helth < 50%")):
        tab.push("Add to tactics")
        tab.field("Do").select_option(verb)
        tab.field("When").fill(when)
        tab.push("Add")
        if when:
            tab.wait_for_text("dialog .fault", "health")
            tab.field("When").fill("me.health < 50%")
            tab.push("Add")
        tab.wait_for_text(".sheet li", verb)
    with tab.editing():
        tab.get_by_role("button", name="Move up").click()
    with tab.editing():
        tab.field("Morale").select_option("fearless")
    tab.push("Other values")
    tab.wait_for_selector("dialog")
    tab.field("Which").select_option("size")
    tab.field("Value").fill("1")
    with tab.editing():
        tab.push("Change")
    ann = loaded(tab).squads[0].sheet
    assert (ann.armour.name, ann.size, ann.morale) == ("full chain mail", 1, "fearless")
    assert [weapon.name for weapon in ann.weapons] == ["short bow"]
    assert ann.tactics == ({"do": "flee", "when": "me.health < 50%"}, {"do": "shoot"})


def test_an_actor_is_dropped_and_a_power_is_corrected(prepare, loaded):
    tab = prepare()
    tab.drop("aldith.json", json.dumps(actor()))
    tab.wait_for_selector("dialog")
    tab.field("Joins").select_option("guards")
    with tab.editing():
        tab.push("Add to the fight")
    assert loaded(tab).words.groups["guards"][-1] == "Aldith"
    tab.drop("troll.txt", TROLL)
    tab.push("Add to the fight")
    tab.push("Correct Marsh Lore")
    tab.wait_for_text("dialog blockquote", "Nobody is sure")
    for key, value in (("harm", "15"), ("modify", "-3")):
        tab.field("Choose what it does…").select_option(key)
        tab.field(key).fill(value)
    tab.field("modify what").select_option("attack")
    tab.push("Save")
    tab.wait_for_text(".magic .chip.simulated", "simulated")
    [effect] = loaded(tab).squads[-1].sheet.powers[0].effects
    assert (str(effect.harm), effect.modify) == ("15", {"attack": -3})


def test_the_odds_follow_a_change_and_can_be_kept_and_watched(prepare, server, loaded, cli):
    tab = prepare()

    def chance():
        tab.wait_for_function("() => document.getElementById('odds').dataset.fights >= 100")
        return int(re.search(r"\d+", tab.inner_text('#chance [data-side="guards"] b'))[0])

    before = chance()
    with tab.editing():
        for _ in range(4):
            tab.push("One more Raider")
    assert loaded(tab).squads[-1].size == 6
    assert chance() < 25 < before
    with tab.editing():
        tab.push("Keep these odds")
    assert server.text(tab.file).startswith(FORD.replace("2, at: [0, 4]", "6, at: [0, 4]"))
    assert cli("test", server.folder / tab.file).code == 0
    tab.push("Worst fight")
    tab.wait_for_text("#audit", "Audit passed")
    assert certamen.replay(server.folder / file_of(tab)).world.winner == "raiders"
    tab.go_back()
    tab.push("Typical fight")
    tab.wait_for_selector("#audit")


def test_the_number_of_foes_is_found_and_used(prepare, loaded):
    tab = prepare(
        FORD.replace("count: 2, at: [6", "count: 1, at: [6").replace("2, at: [0", "3, at: [0")
    )
    tab.push("How many foes?")
    tab.field("Wins, in %").fill("95")
    tab.keys("Tab")
    tab.wait_for_text(".answers", "1 comes closest")
    with tab.editing():
        tab.push("1 × Raider")
    assert loaded(tab).squads[-1].size == 1


def test_a_side_is_tuned_and_its_comments_are_kept(prepare, server):
    lazy = "sides:\n  a: {use: soldier, count: 2, tactics: wait}   # idle\n  b: soldier\n"
    tab = prepare(f"rules: parthos\nseed: 1\nmax_rounds: 6\ndistance: 5\n{lazy}")
    tab.push("Tune a side")
    tab.field("Think for").select_option("just 500 fights")
    with tab.calling("scenario/save"):
        tab.push("Use these tactics")
    assert "# idle" in server.text(tab.file)
    assert certamen.estimate(server.folder / tab.file, 30, seed=1).sides["a"].wins.count


def test_errors_show_in_place_and_another_s_change_is_never_lost(prepare, server):
    tab = prepare()
    path = server.folder / tab.file
    tab.fill("#text", FORD.replace("seed: 3", "sede: 3"))
    tab.wait_for_text("#problems", "did you mean 'seed'")
    assert tab.inner_text("#backdrop .error") == "sede: 3"
    path.write_text(FORD.replace("The ford", "The weir"))
    tab.wait_for_function("() => document.getElementById('title').value === 'The weir'")
    assert tab.is_disabled("#undo")
    tab.route("**/api/scenario/open", lambda route: route.fulfill(body="null"))
    path.write_text(theirs := FORD + "# theirs\n")
    tab.fill("#text", mine := FORD + "# mine\n")
    tab.wait_for_text("#conflict", "changed by another")
    tab.unroute("**/api/scenario/open")
    with tab.expect_navigation():
        tab.push("Save mine as a copy")
    assert (server.text(tab.file), server.text(file_of(tab))) == (theirs, mine)


def test_a_click_in_the_text_types_just_there(prepare, server):
    tab = prepare()
    tab.locator("#backdrop .key", has_text="raiders").click(position={"x": 1, "y": 5})
    with tab.calling("scenario/save"):
        tab.keyboard.insert_text("sea ")
    assert server.text(tab.file) == FORD.replace("raiders", "sea raiders")
    assert tab.evaluate(IS_ALIGNED)


def test_firefox_prepares_and_plays_too(firefox, server, put):
    from tests.viewer.firefox import Tab

    def wait_for(selector):
        tab.evaluate(WAIT_FOR, selector)

    tab = Tab(firefox, server.url("prepare", file := put()), 1280, 800)
    wait_for("#at-risk")
    assert tab.evaluate(IS_ALIGNED)
    tab.evaluate("document.querySelector('[aria-label=\"One more Grog\"]').click()")
    wait_for("#tokens [data-name='Grog 3']")
    tab.close()
    tab = Tab(firefox, server.url("table", server.call("scenario/play", file=file)), 1280, 800)
    wait_for("#prompt .primary:focus")
    tab.keyboard.press(" ")
    wait_for("#overlay .reach")
    tab.close()
    assert firefox.faults == []


# Run


@on_each_device
def test_an_action_is_aimed_on_the_map(table, events, device):
    mage = "sides:\n  a: {use: fire-mage, name: Ysolde}\n  b: {use: soldier, name: Foe, count: 2}\n"
    tab = table(f"seed: 1\ndistance: 14\n{mage}", device=device)
    with tab.answering():
        tab.fill("#command input", "control Ysolde")
        tab.keys("Enter")
    tab.push("cast")
    tab.push("fireball")
    assert tab.locator("#overlay .blast").count() == 1
    with tab.answering():
        for _ in range(1 + tab.by_touch):
            tab.point_at(tab.token("Foe 2"))
    with tab.answering():
        tab.push("↶ Undo")
    tab.push("move")
    assert tab.locator("#overlay :is(.pace, .reach)").count()
    with tab.answering():
        tab.point_at(tab.spot(0.1, 0.5))
    cast, move = (e["action"] for e in events(tab, "chose") if e.get("source") == "table")
    assert (cast["what"], cast["at"]) == ("fireball", "Foe 2")
    assert (move["do"], move["to"][0] < -3) == ("move", True)


def test_a_place_is_chosen_by_keyboard(table, events):
    tab = table()
    who = tab.inner_text("#prompt h2 bdi")
    [joined] = (event for event in events(tab, "joined") if event["who"] == who)
    tab.tab_to("move")
    tab.keys("Enter")
    tab.tab_to("Point on the map")
    with tab.answering():
        tab.keys("Enter", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter")
    chosen = next(e for e in events(tab, "chose") if e.get("source") == "table")
    assert chosen["action"]["to"] == [joined["x"] - 3, joined["y"]]


@on_each_device
def test_real_dice_overrulings_and_notes(table, server, events, device):
    tab = table(device=device)
    tab.push("Who plays")
    for side in ("guards", "raiders"):
        tab.field(f"Roll for all of {side}").check()
    with tab.answering():
        tab.push("Change")
    while not tab.locator(".faces").count():
        with tab.answering():
            tab.click("#prompt .primary")
    with tab.answering():
        tab.push("7")
    with tab.answering():
        tab.push("Leave it to the seed")
    assert [roll["faces"] for roll in events(tab, "rolled") if roll.get("source") == "typed"] == [
        [7]
    ]
    tab.push("Overrule")
    tab.field("What").select_option("Kill, raise or remove")
    tab.field("Who").select_option("Grog 2")
    tab.field("Status").select_option("fled")
    with tab.answering():
        tab.locator("dialog .primary").click()
    tab.push("Note")
    tab.field("For the log").fill("The rain stops")
    tab.push("Write it")
    tab.wait_for_text("#lines .master", "The rain stops")
    assert events(tab, "overruled")[0]["who"] == "Grog 2"
    with tab.answering():
        tab.drag(tab.token("Ann"), tab.spot(0.2, 0.5))
    assert events(tab, "overruled")[1]["ruling"]["kind"] == "set_place"
    tab.wait_for_selector("#chance .contest")


def test_advice_is_asked_for_and_taken(table, events):
    tab = table(SHORT)
    tab.push("Advice")
    with tab.answering():
        tab.locator(".answer button").first.click()
    assert [event.get("source") for event in events(tab, "chose")].count("table") == 1


def test_two_tabs_a_reload_and_the_terminal_share_one_game(table, open_tab, server):
    one = table()
    other = open_tab(one.url)
    with one.answering():
        one.keys("Enter")
    heading = one.inner_text("#prompt h2")
    other.wait_for_text("#prompt h2", heading)
    one.reload()
    assert one.inner_text("#prompt h2") == heading
    certamen.play(server.folder / one.file, ["note From the terminal"])
    other.wait_for_text("#lines", "From the terminal")


@on_each_device
def test_the_players_window_follows_and_is_sent_no_secret(table, server, device):
    tab = table(device=device)
    tab.push("Players' window")
    with tab.context.expect_page() as opening:
        tab.push("guards")
    window, sent = Tab(opening.value), []
    window.on("response", lambda reply: sent.append(reply))
    window.wait_for_text("#byline", "As guards sees it")
    server.answer(tab.file, "note It is a trap", "set Raider 1 status dead")
    window.wait_for_selector('.card.down[data-name="Raider 1"]')
    assert window.locator('.card[data-name="Raider 2"] .gauge:visible').count() == 0
    assert "trap" not in "".join(reply.text() for reply in [*sent])
    kept = "[opener, document.cookie, document.referrer, sessionStorage.length]"
    assert window.evaluate(kept) == [None, "", "", 0]
    assert server.token not in window.url + window.content()
    assert window.cut_off() == []


# Look back


@on_each_device
def test_a_log_is_watched_saved_and_forked(open_tab, server, put, device):
    source = server.folder / put(FORD.replace("The ford", f"Ford {device is TABLET}"))
    log = certamen.run(source, out=source.with_suffix(".jsonl")).log
    tab = open_tab(server.address, device)
    tab.locator("#logs").get_by_role("link", name=f"Ford {device is TABLET}").click()
    tab.wait_for_text("#audit", "Audit passed")
    tab.push("Next round")
    event = int(tab.input_value("#scrub"))
    tab.push("Save the page")
    tab.field("It shows").select_option("guards")
    with tab.expect_download() as saving:
        tab.push("Save")
    same = certamen.write_viewer(log, "same.html", side="guards").read_text("utf-8")
    assert same.startswith(Path(saving.value.path()).read_text("utf-8"))
    tab.push("Fork from here")
    tab.push("Fork")
    tab.wait_for_selector("#prompt h2")
    assert certamen.Log(server.folder / file_of(tab)).header.parent.event == event


def test_an_altered_log_fails_its_audit_and_a_broken_one_says_why(open_tab, server, put):
    text = certamen.run("skirmish", 1).log.read_text("utf-8")
    altered = put(re.sub(r'"total":\d+', '"total":99', text, count=1), "altered.jsonl")
    tab = open_tab(server.url("log", altered))
    tab.wait_for_text("#audit", "Audit failed")
    tab.goto(server.url("log", put("not a log", "broken.jsonl")))
    tab.wait_for_text("main", "not a Certamen log")


def test_names_stay_text_on_every_page(open_tab, server, put):
    named = {"use": "soldier", "name": MARKUP, "unread": [MARKUP]}
    data = {"title": MARKUP, "about": MARKUP, "sides": {f"{MARKUP}s": named, "b": "soldier"}}
    tab = open_tab(server.url("prepare", put(json.dumps(data), "marked.json")))

    def check(selector):
        tab.wait_for_text(selector, MARKUP)
        assert tab.locator("img").count() == 0

    tab.push(MARKUP)
    check("#absent")
    tab.push("Run it at the table")
    check("#roster")
    log = file_of(tab)
    server.answer(log, f"note {MARKUP}")
    check("#lines")
    tab.goto(server.url("log", log))
    check("h1")
    token = server.call("table/window", log=log, side="b")
    tab.goto(f"http://127.0.0.1:{server.port}/players?token={token}")
    check("#roster")
    tab.goto(server.address)
    check("#games")
