"""Following a combatant's written orders and tactics during a fight."""

from contextvars import ContextVar
from typing import Any, Final, cast

from certamen.core.choices import Hand, Moment, Verb
from certamen.core.combatant import Combatant
from certamen.core.events import Action, Chose
from certamen.core.fight import Fight
from certamen.core.world import World
from certamen.diagnostics import LOGGERS, diagnose
from certamen.mechanics.space.targets import select
from certamen.tactics.readings import Reading, Situation
from certamen.tactics.written import Written

APPLIED: Final[ContextVar["set[Tactic] | None"]] = ContextVar("applied", default=None)
"""Where to note the lines that are followed. Minds are shared by all fights, so they keep none."""


class Tactic:
    """One line, checked. Its target is found afresh each time that it is considered."""

    written: Written
    """Given once it is known to be an order or a tactic, and not an activity."""

    def __init__(self, verb: Verb, action: Action, selector: str) -> None:
        self.verb = verb
        self.action = action
        self.selector = selector
        self.group: frozenset[str] = frozenset()
        """When the target is a side or an entry with a count: the nearest of these."""
        self.sides: frozenset[str] = frozenset()
        """Those on which the group's members are."""
        self.place = ""
        """When it is aimed at a named place."""
        self.when: Reading | None = None
        self.rounds: tuple[int, ...] = ()
        self.awaits_lesson = False
        """It names what the combatant has yet to be taught."""

    def consider(self, fight: Fight[Any, Any], me: Combatant, moment: Moment) -> Action | None:
        """The action that this line calls for now, legal or not; None if it does not apply."""
        world = fight.world
        if self.verb.moment != moment.name:
            return None
        if self.rounds and world.round_of_scene() not in self.rounds:
            return None
        action = self.action
        is_named = action.what != "" and not self.verb.names_anything
        may_lack = self.awaits_lesson or (me.revised and is_named)
        if may_lack and action.what not in self.verb.repertoire(cast(Any, me).profile):
            return action
        blast = self.verb.blast(me, action)
        target: Combatant | None = None
        if self.group:
            target = self._nearest_member(world, me)
        elif self.selector:
            target = select(world, me, self.selector, blast)
        elif self.place:
            point = world.space.place(self.place)
            if point is None or (action.do == "move" and world.space.is_in(me, self.place)):
                return None
            action = Action(action.do, action.what, "", point, action.how)
        if target is not None:
            action = Action(action.do, action.what, target.name, action.to, action.how)
        when = self.when
        if when is not None:
            situation = Situation(world, me)
            situation.target = target
            situation.blast = blast
            aimed_at = target or me
            situation.x, situation.y = action.to or (aimed_at.x, aimed_at.y)
            if not when(situation):
                return None
        return action

    def _nearest_member(self, world: World[Any], me: Combatant) -> Combatant | None:
        """Mostly it is the nearest of its side, which is found without measuring them all."""
        found: list[Combatant] = []
        for side in world.sides:
            if side.name not in self.sides:
                continue
            nearest: Combatant | None = world.space.nearest_on(side, me.x, me.y)
            if nearest is not None and nearest.name in self.group:
                found.append(nearest)
            else:
                found.extend([member for member in side.standing if member.name in self.group])
        return world.space.nearest(found, me.x, me.y)


class Mind(Hand):
    """An order that cannot be carried out is logged as refused; a tactic just does not apply."""

    def __init__(self, orders: list[Tactic], tactics: list[Tactic]) -> None:
        super().__init__("tactics")
        self.orders = orders
        self.tactics = tactics

    def choose(self, fight: Any, me: Any, moment: Moment, attempt: int) -> Chose | None:
        playing: Fight[Any, Any] = fight
        actor: Combatant = me
        applied = APPLIED.get()
        if LOGGERS and applied is None and attempt == 0:  # The odds sum their lines up instead.
            self._diagnose(playing, actor, moment)
        for order in self.orders:
            action = order.consider(playing, actor, moment)
            if action is not None:
                if attempt == 0:
                    if applied is not None and not playing.refusal(actor, action, moment):
                        applied.add(order)
                    return Chose(actor.name, action, moment.name, "orders")
                attempt -= 1
        for tactic in self.tactics:
            action = tactic.consider(playing, actor, moment)
            if action is not None and not playing.refusal(actor, action, moment):
                if applied is not None:
                    applied.add(tactic)
                return Chose(actor.name, action, moment.name, "tactics")
        return None

    def _diagnose(self, fight: Fight[Any, Any], me: Combatant, moment: Moment) -> None:
        """Say which line applies, and why each of the others does not."""
        this_round = fight.world.round_of_scene()
        followed = False
        for line in [*self.orders, *self.tactics]:
            if line.verb.moment != moment.name:
                continue
            action = line.consider(fight, me, moment)
            if followed:
                why = "an earlier line applies"
            elif action is not None:
                why = fight.refusal(me, action, moment)
            elif line.rounds and this_round not in line.rounds:
                why = "it is for another round"
            else:
                why = "its `when` does not hold"
            followed = followed or not why
            facts = {"round": this_round, "who": me.name, "line": line.written.text}
            if why:
                facts["why"] = why
            diagnose("line passed over" if why else "line applies", **facts)
