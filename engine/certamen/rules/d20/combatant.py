"""A combatant's state during a fight."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Action
from certamen.core.fight import Fight
from certamen.rules.d20.laws import Laws
from certamen.rules.d20.sheet.profile import Profile


class Fighter(Combatant):
    profile: Profile

    def __init__(self, name: str, side: str) -> None:
        super().__init__(name, side)
        self.hp = 1
        self.max_hp = 1
        self.subdual = 0
        self.vis = 0
        self.xp = 0
        self.rested = 0
        """Seconds of rest since it was last whole."""
        self.xp_spent = 0
        """On mastery, in this downtime."""
        self.acted_round = 0
        """That of its latest turn; 0 while it is flat-footed."""
        self.opportunity_round = 0
        self.gait = ""
        """How it has moved since its turn began."""
        self.stood_up = False
        """It has spent this turn's move on getting up, or on picking up its weapon."""
        self.surprise_round = 0
        """The latest round in which some were surprised."""
        self.defence = ""
        """Until its next turn: `defensive` or `total`."""
        self.used: tuple[str, ...] = ()
        """An entry for each use of a limited weapon or power."""
        self.readied: Action | None = None
        self.watching: Fighter | None = None
        self.watchers: list[Fighter] = []
        """Those who are readied against this combatant, or stand guard over it."""
        self.parries = 0
        """How many more attacks its fast-cast defence will turn."""
        self.parries_hidden = False
        self.casting: Action | None = None
        self.casting_due = 0
        self.dodging = False
        self.maintained = ""
        self.maintained_level = 0
        self.maintained_on = ""
        self.disturbance = ""
        """The worst since its last Concentration roll."""
        self.lowered = ""
        """What is down of its Parma Magica: `whole` or `form`."""

    def equip(self, profile: Any) -> None:
        self.profile = profile

    def longest_reach(self) -> float:
        return self.profile.longest_reach

    def regroup(self) -> None:
        self.xp_spent = self.acted_round = self.parries = 0
        self.gait = self.defence = self.disturbance = self.lowered = ""
        self.stood_up = False
        self.used = ()
        self.readied = self.casting = None
        self.watching = None
        self.watchers = []

    def lapse(self) -> None:
        super().lapse()
        self.casting = None
        self.stand_down()

    def stand_down(self) -> None:
        """Give up a readied action. Only folds call it."""
        if self.watching is not None:
            self.watching.watchers.remove(self)
            self.readied = None
            self.watching = None
            self.parries = 0

    def health(self) -> float:
        return max(0.0, (self.hp - self.subdual) / self.max_hp)

    def details(self) -> dict[str, str]:
        shown = {
            "reeling": self.reeling() if self.active else "",
            "defence": self.defence if self.active else "",
            "casting": self.casting.what if self.casting else "",
            "maintaining": self.maintained if self.sustaining else "",
            "readied": self.readied.do if self.readied else "",
            "parma lowered": self.lowered,
        }
        return {label: text for label, text in shown.items() if text}

    def reeling(self) -> str:
        """Why its hurts leave it only a move or an action, or ""."""
        if (self.hp != 0 and self.subdual != self.hp) or self.has("numb"):
            return ""
        return "staggered" if self.hp else "disabled"

    def has_whole_turn(self, this_round: int) -> bool:
        """Whether it may both move and act, or do what takes a full round."""
        return not (self.stood_up or self.surprise_round == this_round or self.reeling())

    def is_at_mercy(self) -> bool:
        """Helpless, as this game has it: one who is merely held can still flinch."""
        return self.held and (self.has("helpless") or self.has("asleep"))

    def is_unarmed(self) -> bool:
        return len(self.conditions) > 0 and (self.has("disarmed") or self.has("weaponless"))

    def concentrating(self) -> bool:
        return self.casting is not None or self.sustaining > 0

    def has_left(self, name: str, limit: int | None) -> bool:
        return limit is None or self.used.count(name) < limit


D20Fight = Fight[Fighter, Laws]
