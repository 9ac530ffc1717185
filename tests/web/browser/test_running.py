"""A game at the table in a browser, through the real server."""

import pytest

import certamen
from tests.support import lines_of
from tests.web.browser.hands import Tab, on_each_device
from tests.web.samples import FORD

SHORT = FORD + "max_rounds: 3\n"


@pytest.fixture
def events(server):
    """Those of a kind in a tab's log."""
    return lambda tab, kind: [e for e in lines_of(server.folder / tab.file) if e["type"] == kind]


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


def test_a_spell_s_reach_and_area_stop_at_a_wall(table):
    sides = "sides:\n  a: {use: fire-mage, at: [0, 0]}\n  b: {use: soldier, at: [0, 12]}\n"
    tab = table(f"seed: 1\nfield: {{walls: [[1, -99], [1, 99]]}}\n{sides}")
    tab.play_until_the_turn_of("fire mage")
    tab.push("cast")
    tab.push("fireball")
    (x, y), (_, north) = tab.token("fire mage"), tab.token("soldier")
    pace = (y - north) / 12
    for look in ("reach", "blast", "pace"):
        box = tab.locator(f"#overlay .{look}").bounding_box()
        assert box["x"] + box["width"] == pytest.approx(x + pace, abs=8)
        assert box["x"] < x - 2 * pace


def test_a_cone_is_shown_from_its_maker_to_where_it_is_aimed(table):
    power = "{name: breath, paces: 10, cone: 6, effects: {harm: 5}}"
    drake = f"{{name: Drake, might: 20, at: [0, 0], powers: [{power}]}}"
    prey = "{use: soldier, at: [0, 8], tactics: [wait]}"
    tab = table(f"rules: ars5\nseed: 1\nsides:\n  a: {drake}\n  b: {prey}\n")
    tab.play_until_the_turn_of("Drake")
    tab.push("power")
    tab.push("breath")
    (x, y), (_, north) = tab.token("Drake"), tab.token("soldier")
    tab.mouse.move(x, north)
    pace, box = (y - north) / 8, tab.locator("#overlay .blast").bounding_box()
    assert (box["width"], box["height"]) == pytest.approx((6 * pace, 10 * pace), abs=10)
    assert box["y"] + box["height"] == pytest.approx(y, abs=10)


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
