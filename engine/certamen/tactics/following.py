"""Following a combatant's written orders and tactics during a fight."""

from contextvars import ContextVar
from typing import Any, Final, cast

from certamen.core.choices import Hand, Moment, Verb
from certamen.core.combatant import Combatant
from certamen.core.events import Action, Chose
from certamen.core.fight import Fight
from certamen.core.space import Point
from certamen.core.state import MORALE
from certamen.core.swathe import Blast
from certamen.core.world import World
from certamen.diagnostics import LOGGERS, diagnose
from certamen.mechanics.space.targets import select, select_among
from certamen.tactics.morale import daunted
from certamen.tactics.planning.planner import is_in_force
from certamen.tactics.readings import Reading, Situation
from certamen.tactics.written import Written

_LEAVING: Final = ("flee", "yield")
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
        self.where: Reading | None = None
        """Its target is chosen among those of whom this holds."""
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
        if self.where is not None:
            target = self._fitting(world, me, blast, self.where)
            if target is None:
                return None
        elif self.group:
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
        if when is not None and not when(_situation(world, me, target, action.to, blast)):
            return None
        return action

    def _fitting(
        self, world: World[Any], me: Combatant, blast: Blast, where: Reading
    ) -> Combatant | None:
        def fits(one: Combatant) -> bool:
            return bool(where(_situation(world, me, one, None, blast)))

        if not self.group:
            return select_among(world, me, self.selector, blast, fits)
        sides = [side for side in world.sides if side.name in self.sides]
        near: list[Combatant] = [one for side in sides for one in side.sample(me.x, me.y)]
        return world.space.nearest(
            [m for m in near if m.name in self.group and fits(m)], me.x, me.y
        )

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


def _situation(
    world: World[Any], me: Combatant, target: Combatant | None, to: Point | None, blast: Blast
) -> Situation:
    situation = Situation(world, me)
    situation.target = target
    situation.blast = blast
    aimed_at = target or me
    situation.x, situation.y = to or (aimed_at.x, aimed_at.y)
    return situation


class Mind(Hand):
    """An order that cannot be carried out is logged as refused; a tactic just does not apply."""

    def __init__(self, orders: list[Tactic], tactics: list[Tactic]) -> None:
        super().__init__("tactics")
        self.orders = orders
        self.tactics = tactics
        self.says_when_to_run = any(line.verb.name in _LEAVING for line in tactics)
        always = [line for line in tactics if not (line.when or line.where or line.rounds)]
        self.is_set = len(orders) > 0 or any(line.verb.moment == "action" for line in always)
        """It has a part of its own to play, and is not left to the built-in play as a rule."""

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
        if moment.is_action and actor.sheet.morale is not None:
            action = daunted(playing, actor, moment)
            if action is not None:
                return Chose(actor.name, action, moment.name, MORALE)
        for tactic in self.tactics:
            action = tactic.consider(playing, actor, moment)
            if action is not None and not _is_idle(playing, actor, action, moment):
                if applied is not None:
                    applied.add(tactic)
                return Chose(actor.name, action, moment.name, "tactics")
        return None

    def _diagnose(self, fight: Fight[Any, Any], me: Combatant, moment: Moment) -> None:
        for text, why in self.account(fight, me, moment):
            facts = {"round": fight.world.round_of_scene(), "who": me.name, "line": text}
            if why:
                facts["why"] = why
            diagnose("line passed over" if why else "line applies", **facts)

    def account(
        self, fight: Fight[Any, Any], me: Combatant, moment: Moment
    ) -> list[tuple[str, str]]:
        """Each line, with why it does not apply; or "" for the one that does."""
        found: list[tuple[str, str]] = []
        followed = False
        for line in [*self.orders, *self.tactics]:
            if line.verb.moment != moment.name:
                continue
            action = line.consider(fight, me, moment)
            if followed:
                why = "an earlier line applies"
            elif action is not None and line in self.orders:
                why = fight.refusal(me, action, moment)
            elif action is not None:
                why = _is_idle(fight, me, action, moment)
            elif line.rounds and fight.world.round_of_scene() not in line.rounds:
                why = "it is for another round"
            elif line.where is not None:
                why = "nobody fits its `where`" + ", or its `when` does not hold" * bool(line.when)
            else:
                why = "its `when` does not hold" if line.when else "there is no call for it"
            followed = followed or not why
            found.append((line.written.text, why))
        return found


def _is_idle(fight: Fight[Any, Any], me: Combatant, action: Action, moment: Moment) -> str:
    """Why a line of tactics does not apply, though its conditions hold; or ""."""
    if action.what and fight.setup.rules.prices is not None and is_in_force(fight, me, action):
        return "it is in force already"
    return fight.refusal(me, action, moment)
