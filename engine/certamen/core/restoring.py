"""Builds a live fight from its events by folds alone: no rule is run, and no die is read.

A replay folds only the world. These further folds give each combatant its sheet, move its dice on,
and keep the place in the round, so that the fight can go on.
"""

from typing import Any, Final

from certamen.core import events as e
from certamen.core import table_events as t
from certamen.core.campaign import DOWNTIME
from certamen.core.effect_events import Answered, Shaped
from certamen.core.field.layout import DoorChanged, Plunged
from certamen.core.fight import Fight
from certamen.core.reducer import Fold
from certamen.core.round import (
    BEGIN,
    CLEAR,
    CLOSING,
    ENTER,
    INTERVAL,
    LEAVE,
    OPENING,
    OVER,
    PLAY,
    STAGES,
)
from certamen.core.setup import Recruit, summoned_name

Place = tuple[str, int]
"""A state of the round's machine, and a stage within it."""

_CARRIED_OUT_BY: Final[dict[type[t.Ruling], tuple[type[e.Event], ...]]] = {
    t.SetTrack: (t.TrackSet,),
    t.SetSheet: (e.Revised,),
    t.SetPlace: (e.Moved,),
    t.SetStatus: (e.Fell, e.Rose, DoorChanged),
    t.Impose: (e.ConditionBegan,),
    t.Lift: (e.ConditionEnded,),
    t.BringOn: (e.Joined,),
    t.Work: (Answered,),
    t.Drop: (Plunged,),
}

OUTFITTING: Final = (e.Joined, e.Revised, e.SceneBegan, t.Overruled, Shaped)
"""The events that bear on sheets and laws."""


class Restorer:
    """Folds lag a turn behind, since play can go on only from a landmark.

    A landmark is an event after which the place in the round is known: a round, phase or scene
    opens or closes, or a turn's action is chosen. `fight` stands at the latest, and `since` holds
    the events after it.
    """

    def __init__(self, fight: Fight[Any, Any]) -> None:
        self.fight = fight
        self.since: list[tuple[int, e.Event]] = []
        self._folds: dict[type[e.Event], Fold] = fight.setup.rules.folds
        self._place: Place = (self.fight.state, self.fight.stage)
        self._marked = 0
        """How many of `since` come no later than the latest landmark."""
        self._overruled = False
        self._brought_on: dict[str, t.Ruling] = {}

    def read(self, number: int, event: e.Event) -> None:
        if type(event) is t.RulesChanged:
            self.close_up()
        self.since.append((number, event))
        place = self._landmark(event)
        if place is None:
            self._overruled = self._overruled or type(event) is t.Overruled
            return
        self._place = place
        self._marked = len(self.since)
        if type(event) is t.RulesChanged:
            self._catch_up()
        elif not self._overruled or place[0] == OVER:
            self.close_up()
        self._overruled = False

    def close_up(self) -> None:
        """Bring `fight` to the latest landmark.

        It stays behind one that follows a fresh overruling, which may yet be waiting there. Only
        playing the turn can tell, and other rules cannot.
        """
        if self._marked:
            self._catch_up()
            self._settle(len(self.fight.overrulings))

    def halted(self) -> Fight[Any, Any]:
        """The fight after the very last event. In the middle of a turn, it cannot be played on."""
        self._marked = len(self.since)
        self._catch_up()
        return self.fight

    def outfit(self, event: e.Event) -> None:
        """Keep only sheets and laws, with no lag. Give it the `OUTFITTING` events, and any other
        event by which the overrulings before it have taken effect."""
        if isinstance(event, OUTFITTING):
            self._fold(event)
        else:
            self._settle(len(self.fight.overrulings))

    def _landmark(self, event: e.Event) -> Place | None:
        state = self._place[0]
        if isinstance(event, e.Rolled):
            return None
        if isinstance(event, e.Chose):
            moment = self.fight.turns[state].moment
            return (state, PLAY) if moment is not None and event.moment == moment.name else None
        if isinstance(event, e.PhaseBegan):
            return self._known(event.phase, BEGIN)
        if isinstance(event, e.RoundBegan):
            return OPENING, BEGIN
        if isinstance(event, e.RoundEnded):
            return CLOSING, LEAVE
        if isinstance(event, e.SceneBegan):
            return INTERVAL, BEGIN
        if isinstance(event, e.SceneEnded):
            return state, CLEAR
        if isinstance(event, t.RulesChanged) and event.state:
            return self._known(event.state, STAGES.index(event.stage))
        return (OVER, ENTER) if isinstance(event, e.FightEnded) else None

    def _known(self, state: str, stage: int) -> Place:
        """A phase that today's rules no longer have ends its round."""
        return (state, stage) if state in self.fight.turns else (CLOSING, ENTER)

    def _catch_up(self) -> None:
        for _, event in self.since[: self._marked]:
            self._fold(event)
        self.since = self.since[self._marked :]
        self._marked = 0
        self.fight.state, self.fight.stage = self._place

    def _fold(self, event: e.Event) -> None:
        fight = self.fight
        if fight.overrulings:
            self._settle(self._carried_out(event))
        fold = self._folds.get(type(event))
        if fold is not None:
            fold(fight.world, event)
            fight.world.unread = None
        if isinstance(event, e.Rolled):
            cup = fight.world.named[event.who].cup
            for _ in event.faces:
                cup.face(event.sides)
            fight.written.skip(event.who, event.purpose, len(event.faces))
        elif isinstance(event, e.Joined):
            fight.issue(fight.world.named[event.who], self._recruit(event))
        elif isinstance(event, e.ConditionBegan):
            fight.note(fight.world.named[event.who], event.condition)
        elif isinstance(event, Shaped):
            fight.outfit(fight.world.named[event.who])
        elif isinstance(event, e.Revised):
            fight.rewrite(fight.world.named[event.who], event.path, event.value)
        elif isinstance(event, e.SceneBegan):
            fight.enter(fight.setup.scenes[event.number - 1])
        elif fight.scene.kind == "downtime" and getattr(event, "moment", "") == DOWNTIME.name:
            fight.activities_done += 1
        elif isinstance(event, t.Aside):
            heed(fight, event)
            if isinstance(event, t.Overruled) and isinstance(event.ruling, t.BringOn):
                self._brought_on[event.who] = event.ruling
            elif isinstance(event, t.Overruled) and isinstance(event.ruling, t.Work):
                fight.referee.stock(fight, event.ruling)

    def _carried_out(self, event: e.Event) -> int:
        """How many of the waiting overrulings this event shows to have taken effect."""
        for index, waiting in enumerate(self.fight.overrulings):
            kinds = _CARRIED_OUT_BY.get(type(waiting.ruling), ())
            subject = event.door if isinstance(event, DoorChanged) else getattr(event, "who", "")
            if type(event) in kinds and subject == waiting.who:
                return index + 1
        return len(self.fight.overrulings) if isinstance(event, e.SceneBegan) else 0

    def _settle(self, count: int) -> None:
        """So many overrulings have taken effect. A change of the laws leaves no event to fold."""
        fight = self.fight
        done, fight.overrulings = fight.overrulings[:count], fight.overrulings[count:]
        for overruled in done:
            if isinstance(overruled.ruling, t.SetOption):
                fight.referee.carry_out(fight, overruled)

    def _recruit(self, event: e.Joined) -> Recruit:
        fight = self.fight
        if event.who in self._brought_on:
            newcomer: Recruit = fight.referee.newcomer(fight, self._brought_on[event.who])
            return newcomer
        if not event.by:
            return fight.setup.recruits[event.who]
        names = (event.who, event.who.rpartition(" ")[0])
        known = fight.summonable.values()
        kinds = [r for name in names for r in known if summoned_name(event.by, r) == name]
        return next((kind for kind in kinds if kind.joined.tracks == event.tracks), kinds[0])


def heed(fight: Fight[Any, Any], aside: t.Aside) -> None:
    """The fold of a game master's event. An undo is not one: it goes back to an earlier fight."""
    if isinstance(aside, t.Overruled):
        fight.overrulings += (aside,)
    elif isinstance(aside, t.Reseeded):
        fight.reseed(aside.seed)
    elif isinstance(aside, t.RulesChanged):
        fight.revision = aside.now
