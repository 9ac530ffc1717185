"""One fight: steps the round's machine, and is the rules' only way to roll, choose and emit."""

import gc
from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar

from msgspec.structs import replace

from certamen.core import campaign, limits
from certamen.core import events as e
from certamen.core.choices import Hand, Moment, Verb
from certamen.core.combatant import ACTIVE, Combatant
from certamen.core.dice import Cup
from certamen.core.errors import BadInput
from certamen.core.events import Action, Chose, Condition, Event, Mods, Rolled
from certamen.core.reducer import Fold
from certamen.core.rigging import Rigging
from certamen.core.round import CLOSING, INTERVAL, OPENING, OVER, Phase
from certamen.core.setup import Recruit, Setup
from certamen.core.world import World

C = TypeVar("C", bound=Combatant)
L = TypeVar("L")

SEEDED: Final = "seeded"


class Fight(Generic[C, L]):
    """`C` is the rule set's combatant, and `L` its laws: options and setting."""

    def __init__(self, setup: Setup, seed: int) -> None:
        rules = setup.rules
        self.setup = setup
        self.seed = seed
        self.scene = setup.first
        self.laws: L = setup.first.laws
        self.world: World[C] = rules.new_world()
        self.events: list[Event] = []
        """What has happened. A reader that streams them may empty the list between steps."""
        self.hands: list[Hand] = []
        self.state = INTERVAL if setup.scenes else OPENING
        """The state of the round's machine that the next step plays."""
        self.begun = False
        self.in_round = False
        self.last_ending: e.FightEnded | None = None
        """How a campaign's latest fight went."""
        self._folds: dict[type[Event], Fold] = rules.folds
        self._verbs: dict[str, Verb] = rules.verb
        self._phases: dict[str, Phase] = rules.round.phases
        self._next: dict[str, str] = rules.round.table["next"]
        self._source = SEEDED
        self._allowance = limits.EVENTS_IN_A_ROUND
        if setup.written_dice:
            written = Rigging("typed")
            for (who, purpose), faces in setup.written_dice.items():
                written.load(who, purpose, faces)
            self.hands.append(written)

    # The flow of the fight

    def begin(self) -> None:
        self.begun = True
        for recruit in self.scene.recruits:
            self.enlist(recruit, recruit.joined)
        if not self.setup.scenes:
            campaign.spring_surprise(self)

    def run(self, keep: bool = True, after_step: Callable[[], None] | None = None) -> None:
        """Play to the end. Unless kept, events are let go once they have been folded."""
        # Rules make no cycles, yet in a battle the collector would take half the time to find that.
        collecting = gc.isenabled()
        gc.disable()
        try:
            while self.state != OVER:
                self.step()
                if after_step is not None:
                    after_step()
                if not keep:
                    self.events.clear()
        finally:
            if collecting:
                gc.enable()

    def step(self) -> None:
        """Play one state of the machine: the opening of a round, a phase, or its closing."""
        if not self.begun:
            self.begin()
        state = self.state
        if state == OVER:
            return
        self._interlude()
        if state == INTERVAL:
            self._allowance = limits.EVENTS_IN_A_ROUND
            self._pass(campaign.next_scene(self))
            return
        if state == OPENING:
            self._open_round()
        elif state == CLOSING:
            self._close_round()
        elif self.world.contested():
            self.emit(e.PhaseBegan(state))
            self._phases[state](self)
        self._fire_triggers()
        ending = self._ending(state)
        if ending is not None and self.hands:
            self._interlude()  # A game master may yet overrule the last blow.
            ending = self._ending(state)
        if ending is None:
            self.state = self._next[state]
        elif self.setup.scenes:
            self._pass(campaign.close_fight(self, ending))
        else:
            self.emit(ending)
            self._pass("end")

    def _pass(self, trigger: str) -> None:
        self.in_round = False
        self.state = self.setup.rules.round.table[trigger][self.state]

    def _open_round(self) -> None:
        self._allowance = limits.EVENTS_IN_A_ROUND
        self._fire_triggers()
        if self.world.contested():
            self.in_round = True
            self.emit(e.RoundBegan(self.world.round + 1))
            self._fire_triggers()
            self.setup.rules.round.opening(self)

    def _close_round(self) -> None:
        self.expire()
        self.in_round = False
        self.emit(e.RoundEnded(self.world.round))

    def expire(self) -> None:
        """End the conditions whose time is up."""
        this_round = self.world.round
        for me in self.world.combatants:
            for condition in me.conditions:
                if condition.until is not None and condition.until <= this_round:
                    self.relieve(me, condition.name, "wears off")

    def _fire_triggers(self) -> None:
        for index, trigger in enumerate(self.scene.triggers):
            if index + 1 not in self.world.fired and trigger.applies(self):
                self.emit(e.Triggered(index + 1, trigger.text))
                trigger.fire(self)

    def _ending(self, state: str) -> e.FightEnded | None:
        if self.scene.objectives and (met := campaign.objective_met(self, self.scene)):
            return met
        if not self.world.contested():
            for side in self.world.sides:
                if side.standing:
                    return e.FightEnded("victory", side.name)
            return e.FightEnded("all down")
        if state == CLOSING and self.world.round_of_scene() >= self.scene.max_rounds:
            return e.FightEnded("round cap")
        return None

    def _interlude(self) -> None:
        for hand in self.hands:
            hand.interlude(self)

    # What rules do

    def emit(self, event: Event) -> None:
        """Record an event and fold it into the world."""
        self.events.append(event)
        fold = self._folds.get(type(event))
        if fold is not None:
            fold(self.world, event)
        self._allowance -= 1
        if self._allowance < 0:
            limit = limits.EVENTS_IN_A_ROUND
            raise BadInput(f"round {self.world.round} passed the limit of {limit:,} events")
        for hand in self.hands:
            hand.witness(self, event)

    def face(self, me: C, sides: int, purpose: str) -> int:
        """Throw one die. The very next event must be the `rolled` that reports it."""
        # The seeded die is always drawn, so that giving one by hand leaves later ones alone.
        seeded = me.cup.face(sides)
        for hand in self.hands:
            given = hand.face(me.name, sides, purpose)
            if given:
                self._source = hand.source
                return given
        return seeded

    def rolled(
        self,
        me: C,
        purpose: str,
        die: str,
        sides: int,
        faces: tuple[int, ...],
        value: int,
        mods: Mods,
        rule: str,
        against: int | None = None,
    ) -> int:
        """Report the faces just thrown and what they come to; returns that plus the modifiers."""
        total = value
        for _, amount in mods:
            total += amount
        source = self._source
        self._source = SEEDED
        self.emit(
            Rolled(me.name, purpose, die, sides, faces, value, mods, total, rule, against, source)
        )
        return total

    def choose(self, me: C, moment: Moment) -> Action:
        """Ask outside hands, then the scenario's orders and tactics, then the built-in tactic.

        A game master may overrule anything just before an `action` is chosen; if that stops `me`
        from acting, the answer is `wait`.
        """
        if self.hands and moment.is_action:
            self._interlude()
            if not me.can_act():
                return e.WAIT
        for hand in self.hands:
            if (chosen := self._ask(hand, me, moment)) is not None:
                return chosen
        if moment.is_action and me.conditions and me.has("routed"):
            action = e.WAIT if self.refusal(me, e.FLEE, moment) else e.FLEE
        elif me.mind is not None and (chosen := self._ask(me.mind, me, moment)) is not None:
            return chosen
        else:
            action = moment.default(self, me)
        self.emit(Chose(me.name, action, moment.name))
        return action

    def _ask(self, hand: Hand, me: C, moment: Moment) -> Action | None:
        attempt = 0
        while (choice := hand.choose(self, me, moment, attempt)) is not None:
            why = self.refusal(me, choice.action, moment)
            if not why:
                self.emit(choice)
                return choice.action
            self.emit(e.Refused(me.name, choice.action, why, moment.name, choice.source))
            attempt += 1
        return None

    def refusal(self, me: C, action: Action, moment: Moment) -> str:
        """Why the rules forbid this action now, or "" if they allow it."""
        verb = self._verbs.get(action.do)
        if verb is None or verb.moment != moment.name:
            return f"'{action.do}' is not a choice here"
        if action.at and action.at not in self.world.named:
            return f"{action.at} is not on the field"
        profile: Any = getattr(me, "profile", None)
        named = (action.what != "" or verb.needs_what) and not verb.names_anything
        if named and action.what not in verb.repertoire(profile):
            return f"{me.name} has no '{action.what}' to {action.do}"
        if not action.at and action.to is None and verb.aim(profile, action.what):
            return "there is no target"
        return verb.refusal(self, me, action)

    def enlist(self, recruit: Recruit, joined: e.Joined) -> C:
        """Bring a combatant onto the field."""
        self.emit(joined)
        me = self.world.named[joined.who]
        me.sheet = recruit.sheet
        me.equip(recruit.profile)
        me.cup = Cup(self.seed, me.name)
        me.mind = recruit.mind
        for condition in recruit.conditions:
            until = condition.until
            if until is not None:
                until += self.world.round - (1 if self.in_round else 0)
            self.afflict(me, replace(condition, until=until))
        self.setup.rules.settle(self, me)
        if recruit.status != ACTIVE:
            self.fell(me, recruit.status, "fight.start")
        return me

    def afflict(self, me: C, condition: Condition) -> None:
        self.emit(e.ConditionBegan(me.name, condition))

    def relieve(self, me: C, name: str, why: str) -> None:
        """End a condition, if it still holds. A summoned creature leaves with its summoning."""
        for condition in me.conditions:
            if condition.name == name:
                self.emit(e.ConditionEnded(me.name, name, why))
                if me.active and "summoned" in condition.tags:
                    self.fell(me, "dismissed", "fight.conditions")

    def release(self, caster: C, why: str) -> None:
        """End everything that a caster is sustaining."""
        for me in self.world.combatants:
            if not caster.sustaining:
                return
            for condition in me.conditions:
                if condition.sustained and condition.by == caster.name:
                    self.relieve(me, condition.name, why)

    def fell(self, me: C, status: str, rule: str) -> None:
        """Put a combatant out of the fight, which ends what it sustains."""
        if me.status != status:
            self.emit(e.Fell(me.name, status, rule))
            self.release(me, "lapses")


def total(mods: Mods) -> int:
    """The sum of named modifiers."""
    result = 0
    for _, amount in mods:
        result += amount
    return result
