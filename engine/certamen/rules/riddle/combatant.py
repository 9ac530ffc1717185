"""A combatant's state during a fight."""

from typing import Any, Final

from certamen.core.choices import number
from certamen.core.combatant import Combatant
from certamen.core.durations import SECONDS
from certamen.core.events import Mods
from certamen.core.fight import Fight, total
from certamen.rules.riddle.combat.arms import Arm
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.sheet.profile import Profile

_HAMPERED: Final[Mods] = (("entangled", -2), ("grappled", -3))


class Fighter(Combatant):
    profile: Profile

    def __init__(self, name: str, side: str) -> None:
        super().__init__(name, side)
        self.combat_pool = 0
        self.shock = 0
        """What the Combat Pool could not absorb, to come off its next refill."""
        self.pain = 0
        self.blood_loss = 0
        self.health_lost = 0
        self.ht = 1
        self.fatigue = 0
        self.magical_fatigue = 0
        self.sorcery_spent = 0
        self.sorcery_pool = 0
        self.twilight = 0
        self.pawns = 0
        self.items = 0
        self.charges = 0
        self.experience = 0
        self.art_points = 0

        self.weapon = ""
        """The melee weapon in hand, once it is no longer the first."""
        self.foe: Fighter | None = None
        """Whom it means to attack this round."""
        self.pressing: Fighter | None = None
        """Over whom it holds the initiative."""
        self.incoming = 0
        """The dice of the latest blow aimed at it."""
        self.struck_at = 0
        """The second of its latest attack."""
        self.effort = 0
        """Rounds of fighting since the last die of fatigue."""
        self.exerted_round = 0
        self.loaded_at = 0
        self.shots_taken: tuple[str, ...] = ()

        self.casting = ""
        self.cast_at = 0
        """The second in which the spell under way is complete."""
        self.was_told = False
        """The spell under way was not the choice of the built-in tactics."""
        self.distraction = 0
        self.was_shielded = False
        self.subject: Fighter | None = None
        """On whom its latest spell was cast."""
        self.rested = 0
        """Seconds of rest since it was last hurt."""
        self.vis_spent: dict[str, int] = {}
        """By Art, of what the sheet lists."""
        self.charges_spent: dict[str, int] = {}
        """By each enchantment's place on the sheet."""
        self.invoked: dict[str, tuple[int, int]] = {}
        """For each enchantment, the latest day on which it was used, and how often."""

    def equip(self, profile: Any) -> None:
        self.profile = profile

    def regroup(self) -> None:
        self.weapon = ""
        self.foe = None
        self.pressing = None
        self.struck_at = 0
        self.loaded_at = 0
        self.shots_taken = ()
        self.casting = ""

    def set_clock_back(self, seconds: int) -> None:
        days = int(seconds / SECONDS["day"])
        self.invoked = {key: (day - days, uses) for key, (day, uses) in self.invoked.items()}

    def lapse(self) -> None:
        super().lapse()
        self.foe = None
        self.casting = ""

    def is_mid_action(self) -> bool:
        return self.casting != ""

    def health(self) -> float:
        # Ten points of pain empty the pool of a trained fighter.
        return max(0.0, min(1 - self.pain / 10, 1 - self.health_lost / max(1, self.ht)))

    def details(self) -> dict[str, str]:
        foe = self.pressing
        shown = {
            "weapon": self.weapon,
            "has the initiative over": foe.name if foe is not None and foe.active else "",
            "casting": self.casting,
        }
        return {label: text for label, text in shown.items() if text}

    def arm(self) -> Arm:
        profile = self.profile
        arm = profile.melee.get(self.weapon, profile.first) if self.weapon else profile.first
        return profile.fist if self.conditions and not arm.natural and self.is_unarmed() else arm

    def is_unarmed(self) -> bool:
        return self.has("disarmed") or self.has("weaponless")

    def is_failing(self) -> bool:
        """Brought down to 1 Health."""
        return self.health_lost > 0 and self.ht - self.health_lost <= 1

    def score(self, attribute: int) -> int:
        """An attribute as it now stands."""
        return attribute // 2 if self.is_failing() else attribute

    def felt_pain(self) -> int:
        if not self.conditions:
            return self.pain
        return 0 if self.has("numb") else max(0, self.pain + total(self.modifiers("pain")))

    def lessened(self, pool: Mods, stat: str, shock: int = 0) -> Mods:
        """A pool, less what comes off every pool: pain or else greater shock, and magic's toll."""
        if self.is_failing():
            pool += (("1 Health", total(pool) // 2 - total(pool)),)
        pain = self.felt_pain()
        if shock > pain:
            pool += (("shock", -shock),)
        elif pain:
            pool += (("pain", -pain),)
        if self.magical_fatigue:
            pool += (("magical fatigue", -self.magical_fatigue),)
        if not self.conditions:
            return pool
        return pool + self.modifiers(stat) + tuple([mod for mod in _HAMPERED if self.has(mod[0])])

    def sorcery_dice(self) -> Mods:
        """The Sorcery Pool as it stands, before a spell adds to it."""
        pool = self.lessened((("Sorcery Pool", self.sorcery_pool),), "sorcery-pool")
        if self.sorcery_spent:
            pool += (("spent", -self.sorcery_spent),)
        if self.casting and self.distraction:
            pool += (("distraction", -self.distraction),)
        if self.conditions:
            pawed = self.shape != "" and self.profile.beast
            if (pawed or self.has("silenced")) and not number(self.action, "silent"):
                pool += (("no words", -1),)
            if pawed and not number(self.action, "still"):
                pool += (("no gestures", -1),)
        return pool

    def dice_for(self, prepared: Prepared) -> int:
        return max(0, total(self.sorcery_dice()) + prepared.extra_dice)


RiddleFight = Fight[Fighter, Laws]
