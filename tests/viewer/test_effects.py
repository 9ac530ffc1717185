"""What effects look like on the map."""

import certamen
from certamen.viewer import write_viewer

RULINGS = (
    "rule Bob charm by Ann",
    "rule Ann invisible",
    "rule Cid shape wolf",
    "rule Ann wall 20 as rampart to 0 20",
)


def test_the_map_shows_the_charmed_the_invisible_shapes_walls_and_mounts(visit):
    idle = {"use": "soldier", "tactics": ["wait"]}
    blue = [
        {**idle, "name": "Bob"},
        {**idle, "name": "Cid"},
        {**idle, "name": "Dan", "mount": "wolf"},
    ]
    sides = {"red": {**idle, "name": "Ann"}, "blue": blue}
    scenario = certamen.build({"rules": "parthos", "sides": sides})
    played = certamen.play(scenario, RULINGS, seed=1)
    write_viewer(played.log, "fight.html")
    page = visit("fight.html")
    page.keyboard.press("End")
    assert page.locator('.token.side-0[data-name="Bob"] .charmed.side-1').count() == 1
    assert page.locator(".token.invisible").get_attribute("data-name") == "Ann"
    assert page.locator('.token[data-name="Cid"] .shape').text_content() == "wolf"
    assert page.locator(".token.ridden").get_attribute("data-name") == "Dan's wolf"
    assert page.locator("#labels").text_content() == "Ann's rampart"
