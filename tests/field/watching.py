"""A witness that holds each event of a fight to the field, by shapely's geometry and not ours."""

from math import dist

from shapely import LineString, MultiLineString, Point, Polygon

from certamen.core.choices import Hand
from certamen.core.events import PLACED, Joined, Moved
from certamen.core.field.layout import DoorChanged, FieldLaid

_STOP = {
    "sight": {"wall", "curtain", "door"},
    "blows": {"wall", "door"},
    "wings": {"wall", "door", "window", "edge"},
    "feet": {"wall", "door", "window", "edge", "low-wall", "ledge", "brink"},
}
_THROWN = ("is hurled", "is carried")


def line(*points):
    return LineString(points) if len(set(points)) > 1 else Point(points[0])


class Watcher(Hand):
    def __init__(self):
        super().__init__("test")
        self.layout, self.states, self.spots, self.lines = None, {}, {}, {}

    def stopping(self, what):
        if what not in self.lines:
            self.lines[what] = MultiLineString(
                [
                    one.points
                    for one in self.layout.barriers
                    if one.kind in _STOP[what] and len(set(one.points)) > 1
                    if self.states.get(one.name, one.state) in ("shut", "barred")
                ]
            )
        return self.lines[what]

    def ground(self, spot):
        under = [
            area.ground
            for area in self.layout.areas
            if area.ground and Polygon(area.points).contains(Point(spot))
        ]
        return under[-1] if under else "firm"

    def witness(self, fight, event):
        named = fight.world.named
        if isinstance(event, FieldLaid):
            self.layout, self.states, self.lines = event.layout, {}, {}
        elif isinstance(event, DoorChanged):
            self.states[event.door], self.lines = event.state, {}
        elif fight.space.field is None:
            pass
        elif isinstance(event, Moved) and event.how != PLACED:
            self._moved(fight, named[event.who], event)
        elif isinstance(event, Joined):
            self._stands(fight, named[event.who], event)
        elif type(event).__name__ in ("Struck", "Attacked"):
            blow = line(self.spots[event.who], self.spots[event.target])
            assert not blow.crosses(self.stopping("blows")), ("through a wall", event)
        self.spots = {me.name: (me.x, me.y) for me in fight.world.combatants}

    def _moved(self, fight, me, event):
        way = line(self.spots[me.name], *event.path, (me.x, me.y))
        thrown = event.by or event.how in _THROWN
        walls = self.stopping("wings" if thrown or me.counts_as("flying") else "feet")
        assert way.length == 0 or not way.intersects(walls), ("through a wall", way.wkt, event)
        self._stands(fight, me, event, thrown)

    def _stands(self, fight, me, event, thrown=False):
        ground = self.ground((me.x, me.y))
        assert ground != "solid", ("in a wall", event)
        assert ground != "drop" or thrown or me.counts_as("flying"), ("in a drop", event)
        girth = self.layout.girth
        for other in fight.world.combatants if girth and me.active else ():
            if other is not me and other.active and abs(other.aloft - me.aloft) < self.layout.pace:
                least = ((me.girth or girth) + (other.girth or girth)) / 2 - 0.151
                assert dist((me.x, me.y), (other.x, other.y)) >= least, ("in", other.name, event)
