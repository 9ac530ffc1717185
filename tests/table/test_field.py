"""A field at the table."""

from certamen.core.field.layout import DoorChanged
from certamen.core.table_events import Overruled
from tests.field.maps import rooms
from tests.table.games import game


def test_a_door_is_set_drawn_undone_and_audited():
    played = game("set Gate barred", "look", scenario=rooms())
    assert "the gate [27.5, 12.5] barred" in played.shown
    assert len(played.resume("look").events(DoorChanged)) == 1
    assert "12.5] shut" in played.resume("undo", "look").shown
    assert played.audited().interventions[0].text == "The game master rules: the gate is barred."


def test_people_are_put_and_brought_on_at_a_named_place():
    played = game("place Bob in the hall", "join red soldier as Cy at hall", scenario=rooms())
    bob, cy = played.world["Bob"], played.world["Cy"]
    assert (bob.x, bob.y) == (40, 7.5)
    assert 0 < abs(cy.x - 40) + abs(cy.y - 7.5) <= 5
    assert played.audited()


def test_a_wall_and_an_unknown_door_are_refused():
    played = game("place Bob 2 2", "join red soldier at 2 2", "set gaet open", scenario=rooms())
    assert played.shown.count("2, 2 is inside a wall") == 2
    assert "unknown door 'gaet'" in played.shown
    assert not played.events(Overruled)


def test_a_snapshot_gives_height():
    loft = {"areas": {"box": [[35, 5], [50, 20]], "height": 2}}
    assert [me.height for me in game(scenario=rooms(field=loft)).world] == [0, 2]
