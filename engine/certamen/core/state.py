"""All that a fight's next step needs, and the rules' only way to roll, choose and emit."""

from math import inf
from typing import Any, Final, Generic, TypeVar

from msgspec.structs import replace

from certamen.core import events as e
from certamen.core import limits
from certamen.core.choices import Hand, Moment, Verb
from certamen.core.cloning import copy_world
from certamen.core.combatant import ACTIVE, SUMMONED, Combatant
from certamen.core.dice import Cup
from certamen.core.errors import BadInput
from certamen.core.events import Action, Chose, Condition, Event, Mods, Rolled
from certamen.core.reducer import Fold
from certamen.core.rigging import Rigging
from certamen.core.round import INTERVAL, MUSTER, OPENING
from certamen.core.setup import Recruit, Scene, Setup
from certamen.core.space import Space
from certamen.core.table_events import Overruled
from certamen.core.turns import Turns
from certamen.core.world import World

C = TypeVar("C", bound=Combatant)
L = TypeVar("L")

SEEDED: Final = "seeded"
MORALE: Final = "morale"


class State(Generic[C, L]):
    def __init__(self, setup: Setup, seed: int) -> None:
        rules = setup.rules
        self.setup = setup
        self.seed = seed
        self.revision = rules.revision
        """Of the rules that played the latest event, which in a restored fight may be older."""
        self.scene = setup.first
        self.laws: L = setup.first.laws
        self.summonable = setup.summonable
        self.world: World[C] = rules.new_world()
        self.space: Space[C] = self.world.space
        self.state = INTERVAL if setup.scenes else OPENING
        self.stage = MUSTER
        """The state of the round's machine, and the stage within it, that are played next."""
        self.activities_done = 0
        """Of this spell of downtime."""
        self.written = Rigging("typed")
        """The dice that the scenario wrote down, and that are still to come."""
        self.overrulings: tuple[Overruled, ...] = ()
        """Those that wait for the next interlude."""
        self.referee: Any = None
        """Has `carry_out(fight, overruled)` and `newcomer(fight, ruling)`, if any can be made."""
        self.hooked = False
        """Whether anyone has borne a condition that does more than add numbers. A short cut."""
        self.longest_reach = 0.0
        """No weapon of anyone who has been here reaches farther. Another short cut."""
        self.blow: Any = None
        """The attack in hand, in a fight that is hooked. It is forgotten before each turn."""
        self.answering: Any = None
        """The hooks that have acted in the chain of them that is under way."""
        self.joining = False
        """Whether someone is just arriving, in whatever state an earlier fight has left it."""
        self.allowance = limits.EVENTS_IN_A_ROUND
        self.events: list[Event] = []
        """What has happened. A reader that streams them may empty the list between steps."""
        self.hands: list[Hand] = []
        self.turns: dict[str, Turns] = rules.round.turns
        self.next_state: dict[str, str] = rules.round.table["next"]
        self.beginnings: dict[str, e.PhaseBegan] = rules.round.beginnings
        self._folds: dict[type[Event], Fold] = rules.folds
        self._verbs: dict[str, Verb] = rules.verb
        self._source = SEEDED
        if setup.written_dice:
            self.written.waiting.update(setup.written_dice)
            self.hands.append(self.written)

    def become(self, other: "State[C, L]") -> None:
        """Take on another's state, all but its place in the round."""
        copy_world(other.world, self.world)
        self.setup = other.setup
        self.seed = other.seed
        self.revision = other.revision
        self.scene = other.scene
        self.activities_done = other.activities_done
        self.laws = other.laws
        self.summonable = other.summonable
        self.written.waiting = other.written.waiting.copy()
        self.overrulings = other.overrulings
        self.referee = other.referee
        self.hooked = other.hooked
        self.longest_reach = other.longest_reach
        self.blow = None
        for me in other.world.combatants if other.hooked else ():
            self.world.combatants[me.number].judge = None if me.judge is None else self

    # State beyond the world, which a live fight and a restored one change in the same way

    def issue(self, me: C, recruit: Recruit) -> None:
        """Give one who has just joined its sheet, its tactics and its dice."""
        me.sheet = recruit.sheet
        self._equip(me, recruit.profile)
        me.cup = Cup(self.seed, me.name)
        me.mind = recruit.mind
        me.traits = recruit.traits
        if recruit.laws is not self.laws:
            self.outfit(me)

    def enter(self, scene: Scene) -> None:
        self.scene = scene
        self.activities_done = 0
        for me in self.world.combatants:
            me.measure = None
        if self.laws is not scene.laws:
            self.laws = scene.laws
            for me in self.world.combatants:
                if me.is_present():
                    self.outfit(me)

    def outfit(self, me: C) -> None:
        """Derive its totals again, under today's laws and in the shape that it has."""
        if me.shape:
            shape = self.summonable[me.shape].sheet
            profile, me.traits = self.setup.shaping(me.sheet, shape, self.laws)
        else:
            profile, me.traits = self.setup.rules.profile(me.sheet, self.laws), me.sheet.traits()
        self._equip(me, profile)

    def _equip(self, me: C, profile: Any) -> None:
        me.equip(profile)
        me.measure = None
        self.longest_reach = max(self.longest_reach, me.longest_reach())

    def note(self, me: C, condition: Condition) -> bool:
        """Whether a condition that has just begun needs watching; the fight is then hooked."""
        watched = self.setup.watched
        is_watched = bool(condition.hooks or condition.ends) or condition.escape is not None
        is_watched = is_watched or condition.name in watched
        for tag in condition.tags:
            is_watched = is_watched or tag.partition(":")[0] in watched
        if condition.hooks:
            me.judge = self
        self.hooked = self.hooked or is_watched
        return is_watched

    def rewrite(self, me: C, path: str, value: int | str) -> Mods:
        """Change one value (text is JSON) on a sheet; returns the tracks that change with it."""
        sheet, profile, tracks = self.setup.revision(me.sheet, self.laws, path, value)
        me.sheet = sheet
        me.traits = sheet.traits()
        self._equip(me, profile)
        if me.shape:
            self.outfit(me)
        return tracks

    def reseed(self, seed: int) -> None:
        self.seed = seed
        self.written.waiting.clear()
        for me in self.world.combatants:
            me.cup = Cup(seed, me.name)

    def interlude(self) -> None:
        """A moment at which the world may safely be overruled."""
        while True:
            while self.overrulings:
                self.referee.carry_out(self, self.overrulings[0])
                self.overrulings = self.overrulings[1:]
            for hand in self.hands:
                hand.interlude(self)
            if not self.overrulings:
                return

    # What rules do

    def emit(self, event: Event) -> None:
        """Record an event and fold it into the world."""
        self.events.append(event)
        fold = self._folds.get(type(event))
        if fold is not None:
            fold(self.world, event)
            unread = self.world.unread
            if unread is not None:
                unread.append(event)
        self.allowance -= 1
        if self.allowance < 0:
            limit = limits.EVENTS_IN_A_ROUND
            raise BadInput(f"round {self.world.round} passed the limit of {limit:,} events")
        for hand in self.hands:
            hand.witness(self, event)

    def face(self, me: C, sides: int, purpose: str) -> int:
        """Throw one die. The very next event must be the `rolled` that reports it."""
        for hand in self.hands:
            given = hand.face(me.name, sides, purpose)
            if given:
                self._source = hand.source
                me.cup.face(sides)  # So that giving one die by hand leaves later ones alone.
                return given
        return me.cup.face(sides)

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
        """Ask outside hands, then the scenario's orders and tactics, then morale and the planner.

        A game master may overrule anything just before an `action` is chosen; if that stops `me`
        from acting, the answer is `wait`.
        """
        if self.hooked and moment.is_action:
            self.blow = None
        if moment.is_action and (self.hands or self.overrulings):
            self.interlude()
            if not me.can_act():
                return e.WAIT
        for hand in self.hands:
            if (chosen := self._ask(hand, me, moment)) is not None:
                return chosen
        action: Action | None = None
        if moment.is_action and me.conditions:
            action = self.setup.compelled(self, me, moment)
        if action is None:
            if me.mind is not None and (chosen := self._ask(me.mind, me, moment)) is not None:
                return chosen
            if moment.is_action and (action := self.setup.daunted(self, me, moment)) is not None:
                self.emit(Chose(me.name, action, moment.name, MORALE))
                return action
            action = moment.default(self, me)
            if (self.hooked or self.space.field is not None) and moment.is_action:
                action = self.setup.sensible(self, me, moment, action)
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

    def carry_out(self, me: C, action: Action) -> None:
        """Have the action's verb do what it does."""
        self._verbs[action.do].play(self, me, action)

    def refusal(self, me: C, action: Action, moment: Moment) -> str:
        """Why the rules forbid this action now, or "" if they allow it."""
        what: str = action.what
        at: str = action.at
        verb = self._verbs.get(action.do)
        if verb is None or verb.moment != moment.name:
            return f"'{action.do}' is not a choice here"
        if at and at not in self.world.named:
            return f"{at} is not on the field"
        profile: Any = getattr(me, "profile", None)
        named = (what != "" or verb.needs_what) and not verb.names_anything
        if named and what not in verb.repertoire(profile):
            return f"{me.name} has no '{what}' to {verb.name}"
        if not at and action.to is None and verb.aim(profile, what):
            return "there is no target"
        why = verb.refusal(self, me, action)
        if self.hooked and not why:
            why = self.setup.watch.forbids(self, me, action)
        if why or self.space.field is None or self.can_get_at(me, action):
            return why
        return f"there is no way to get at {action.at or 'that point'}"

    def can_get_at(self, me: C, action: Action) -> bool:
        """Whether the action's target is within its reach, or can be brought within it.

        An infinite reach to a point, as a teleport has, needs no line and no way.
        """
        reach = self._verbs[action.do].reach
        if reach is None or self.scene.kind != "fight":
            return True
        near: float = reach(me, action)
        aim = action.to
        if aim is not None:
            return near == inf or self.space.can_get_at(me, aim[0], aim[1], near)
        at: str = action.at
        target = self.world.named[at] if at else me
        space = self.space
        return space.reaches(me, target, near) or space.can_get_at(me, target.x, target.y, near)

    def enlist(self, recruit: Recruit, joined: e.Joined) -> C:
        """Bring a combatant onto the field."""
        me = self._join(recruit, joined)
        self._lay(me, recruit.spells)
        if recruit.already_cast:
            self.setup.watch.arrive(self, me, recruit.already_cast)
        return me

    def enlist_all(self, recruits: list[Recruit]) -> None:
        """Spells that last from before are laid once their casters have joined too."""
        recruits = [recruit for recruit in recruits if recruit.joined.who not in self.world.named]
        for recruit in recruits:
            self._join(recruit, recruit.joined)
        for recruit in recruits:
            if recruit.spells:
                self._lay(self.world.named[recruit.joined.who], recruit.spells)
            if recruit.already_cast:
                me = self.world.named[recruit.joined.who]
                self.setup.watch.arrive(self, me, recruit.already_cast)

    def _join(self, recruit: Recruit, joined: e.Joined) -> C:
        if self.space.field is not None:
            joined = self.space.with_room(joined, recruit.traits)
        self.emit(joined)
        me = self.world.named[joined.who]
        self.issue(me, recruit)
        if recruit.progress:
            self.emit(e.CarriedOver(me.name, recruit.progress))
        self._lay(me, recruit.conditions)
        self.joining = True
        self.setup.rules.settle(self, me)
        if recruit.status != ACTIVE:
            self.fell(me, recruit.status, "fight.start")
        self.joining = False
        if recruit.flies:
            self.setup.take_off(self, me)
        return me

    def _lay(self, me: C, conditions: tuple[Condition, ...]) -> None:
        """The ids of a sheet's conditions count from 1, and so must be moved past the fight's."""
        world = self.world
        earlier = world.instances
        for condition in conditions:
            until = condition.until
            if until is not None:
                until += world.round - (1 if world.in_round else 0)
            by = condition.by if condition.by in world.named else ""
            instance = condition.id + earlier if condition.id else 0
            if until is not None or by != condition.by or instance != condition.id:
                condition = replace(condition, until=until, by=by, id=instance)
            self.afflict(me, condition)

    def afflict(self, me: C, condition: Condition) -> None:
        if self.hooked and me.conditions:
            self.setup.watch.make_way(self, me, condition)
        self.emit(e.ConditionBegan(me.name, condition))
        if self.note(me, condition):
            self.setup.watch.began(self, me, condition)

    def relieve(self, me: C, name: str, why: str) -> None:
        """End all conditions of a name, if any still holds."""
        if me.has(name):
            self.end(me, [one for one in me.conditions if one.name == name], why)

    def end(self, me: C, conditions: list[Condition], why: str) -> None:
        """End these, where they still hold. A summoned creature leaves with its summoning."""
        for one in conditions:
            parts = [c for c in me.conditions if c.name == one.name and c.id == one.id]
            ending = [c for c in parts if _is_among(c, conditions)]
            if len(ending) < len(parts):
                ending = [c for c in ending if c.part == one.part]
            if ending:
                part = one.part if len(ending) < len(parts) else None
                self.emit(e.ConditionEnded(me.name, one.name, why, one.id, part))
                for ended in ending:
                    self._ended(me, ended)

    def shed(self, me: C, tag: str, why: str) -> None:
        """Be no longer `prone`, say; whatever else came with that goes on."""
        for one in me.conditions:
            if tag in one.tags and (len(one.tags) > 1 or one.mods or one.holds or one.hooks):
                self.emit(e.ConditionEnded(me.name, one.name, why, one.id, one.part, tag))
                self._ended(me, replace(one, tags=(tag,)))
            elif tag in one.tags or one.name == tag:
                self.end(me, [one], why)

    def _ended(self, me: C, condition: Condition) -> None:
        if me.active and SUMMONED in condition.tags:
            self.fell(me, "dismissed", "fight.conditions")
        if self.hooked:
            self.setup.watch.ended(self, me, condition)
        if self.space.field is not None:
            self.setup.let_fall(self, me)

    def expire(self) -> None:
        """End the conditions whose time is up."""
        now = self.world.round
        for me in self.world.combatants:
            if me.conditions and me.condition_index().first_end <= now:
                due = [c for c in me.conditions if c.until is not None and c.until <= now]
                self.end(me, due, "wears off")

    def release(self, caster: C, why: str) -> None:
        """End everything that a caster is sustaining."""
        for me in self.world.combatants:
            if not caster.sustaining:
                return
            self.end(me, [c for c in me.conditions if c.sustained and c.by == caster.name], why)

    def fell(self, me: C, status: str, rule: str) -> None:
        """Put a combatant out of the fight, which ends what it sustains."""
        if me.status != status:
            self.emit(e.Fell(me.name, status, rule))
            self.release(me, "lapses")
            if self.hooked:
                self.setup.watch.fallen(self, me)
            if self.space.field is not None:
                self.setup.let_fall(self, me)


def _is_among(one: Condition, conditions: list[Condition]) -> bool:
    return any(c.name == one.name and c.id == one.id and c.part == one.part for c in conditions)
