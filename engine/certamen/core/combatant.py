"""What the world knows of one combatant. Each rule set subclasses it with its own tracks."""

from typing import Any, Final

from mypy_extensions import mypyc_attr

from certamen.core.condition_index import NO_CONDITIONS, ConditionIndex, index_of
from certamen.core.dice import Cup
from certamen.core.events import WAIT, Action, Condition, Mods

ACTIVE: Final = "active"
DEAD: Final = "dead"
WITHDRAWN: Final = ("fled", "yielded", "dismissed", "gone", "stranded", "enthralled")
"""Ways to leave a fight on one's feet. Every other status but `active` is a casualty."""
STATUSES: Final = (ACTIVE, "unconscious", DEAD, *WITHDRAWN)
"""Those that a game master can set in any game."""
SURPRISED: Final = "surprised"
SUMMONED: Final = "summoned"
PERMANENT: Final = "permanent"
"""Conditions, or their tags, that mean the same in every game."""
FLYING: Final = "flying"
TORCH: Final = "torch"
DARKVISION: Final = "darkvision"
FOG_SIGHT: Final = "fog-sight"
TRUE_SIGHT: Final = "true-sight"
SEES_INVISIBLE: Final = "see-invisible"
ANIMAL: Final = "animal"
HUMAN: Final = "human"
"""Traits that a sheet can give. A condition can lend the same."""
INVISIBLE: Final = "invisible"
BLINDED: Final = "blinded"
QUALITY: Final = "quality"
"""Tags what a sheet or a house rule gives for good, which is no news and is not shown."""
_NO_TRAITS: Final[frozenset[str]] = frozenset()


@mypyc_attr(allow_interpreted_subclasses=True)
class Combatant:
    """Only folds assign to these attributes; rules and tactics read them."""

    # Issued by a live fight and absent in a replay, so no fold may read them.
    cup: Cup
    mind: Any
    sheet: Any

    def __init__(self, name: str, side: str) -> None:
        self.name = name
        self.side = side
        self.number = 0
        self.x = 0.0
        self.y = 0.0
        self.aloft = 0.0
        """How far above the ground it flies."""
        self.girth = 0.0
        """How wide it is, on a field; 0 is as wide as a person."""
        self.shape = ""
        """The library entry whose body it has, if that is not its own."""
        self.judge: Any = None
        """The live fight, once it bears a condition with hooks."""
        self.measure: Any = None
        """How the planner rates its profile in this scene, once that has been looked up."""
        self.mark: Any = None
        self.marked: object = None
        """The same as a target of spells; and the conditions that it then had."""
        self.traits = _NO_TRAITS
        """From its sheet, so a replay has none, and no fold may read them."""
        self.status = ACTIVE
        self.active = True
        self.has_fallen = False
        """Whether it has ever been a casualty, even if it has risen since."""
        self.conditions: tuple[Condition, ...] = ()
        self._indexed: object = None
        self._index = NO_CONDITIONS
        self.held = False
        self.sustaining = 0
        self.action: Action = WAIT
        self.doing: str = WAIT.do
        self.aimed_at = ""
        """Its latest action; and that one's verb and target, which are read in every turn."""
        self.harm_taken = 0
        self.harm_dealt = 0
        self.revised = False
        """Its sheet is no longer the one that its tactics were checked against."""
        self.busy = 0
        """Seconds of this downtime that its activities have taken so far."""

    def equip(self, profile: Any) -> None:
        """Keep the totals derived from the sheet, as `self.profile`. Not called in a replay."""

    def longest_reach(self) -> float:
        """Of all its weapons, in a game whose rules look for those who could strike one."""
        return 0.0

    def regroup(self) -> None:
        """Forget what matters only within one fight. The fold of a new scene calls it."""

    def set_clock_back(self, seconds: int) -> None:
        """Count the times that it remembers from so many seconds later, as a new scenario does."""

    def is_mid_action(self) -> bool:
        """Whether its action is under way, and runs on into a later round."""
        return False

    def lapse(self) -> None:
        """Drop the action that it has declared. The fold of `Lapsed` calls it."""
        self.intend(WAIT)

    def intend(self, action: Action) -> None:
        """The only way to set `action`."""
        self.action = action
        self.doing = action.do
        self.aimed_at = action.at

    def health(self) -> float:
        """From 1 (fresh) to 0 (about to fall): what `weakest` and `strongest` compare."""
        return 1.0

    def details(self) -> dict[str, str]:
        """State other than tracks that a reader should see, such as the weapon in hand."""
        return {}

    def can_act(self) -> bool:
        return self.active and not self.held

    def is_fighting(self, other: "Combatant") -> bool:
        """Of one who is near it."""
        return self.aimed_at == other.name

    def is_present(self) -> bool:
        """Alive and on the field, standing or not."""
        return self.active or (self.status != DEAD and self.status not in WITHDRAWN)

    def is_helpless(self) -> bool:
        """Held by something worse than surprise."""
        return self.held and any(name != SURPRISED for name in self.condition_index().holders)

    def condition(self, name: str) -> Condition | None:
        """The condition of this name, or one that carries it as a tag."""
        for condition in self.conditions if self.has(name) else ():
            if condition.name == name or name in condition.tags:
                return condition
        return None

    def has(self, name: str) -> bool:
        return len(self.conditions) > 0 and name in self.condition_index().words

    def condition_index(self) -> ConditionIndex:
        conditions = self.conditions
        if conditions is not self._indexed:
            self._indexed = conditions
            self._index = index_of(conditions) if conditions else NO_CONDITIONS
        return self._index

    def counts_as(self, trait: str) -> bool:
        """By nature, or by a condition."""
        return trait in self.traits or self.has(trait)

    def modifiers(self, stat: str) -> Mods:
        """What this combatant's conditions add to a stat, each under the condition's name."""
        if len(self.conditions) == 0:
            return ()
        index = self.condition_index()
        found = index.modifiers(stat)
        hooked = index.hooked_stats
        if self.judge is not None and (hooked is None or stat in hooked):
            found += self.judge.setup.watch.modifiers(self.judge, self, stat)
        return found
