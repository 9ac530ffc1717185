"""Preparing a fight in a browser, through the real server."""

import json
import re

import pytest

import certamen
from certamen.scenario.bundled import bundled
from tests.importers.samples import actor
from tests.web.browser.hands import ON_ITS_SIDE, on_each_device
from tests.web.samples import FORD, TROLL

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


def test_an_example_is_copied_into_the_folder_and_listed(open_tab, server):
    tab = open_tab(server.address, ON_ITS_SIDE)
    tab.get_by_role("button", name="The gatehouse").tap()
    tab.wait_for_selector("#at-risk")
    assert server.text(tab.named_file()) == bundled()["ars5-gatehouse"].read_text("utf-8")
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
    assert certamen.replay(server.folder / tab.named_file()).world.winner == "raiders"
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
    assert (server.text(tab.file), server.text(tab.named_file())) == (theirs, mine)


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
