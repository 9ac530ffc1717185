"""From a pasted monster to a finished fight on a map, in Chromium."""

from pathlib import Path

import certamen
from tests.field.maps import vtt
from tests.web.browser.hands import on_each_device
from tests.web.samples import TROLL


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
    assert certamen.audit(server.folder / tab.named_file()).passed
