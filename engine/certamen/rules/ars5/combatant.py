"""A combatant's state during a fight."""

from typing import Any, Final

from certamen.core.choices import word
from certamen.core.combatant import BLINDED, Combatant
from certamen.core.events import Mods
from certamen.core.fight import Fight
from certamen.core.names import slug
from certamen.mechanics.effects.lasting import grown
from certamen.rules.ars5.combat.arms import Arm
from certamen.rules.ars5.events import Progress
from certamen.rules.ars5.laws import Laws
from certamen.rules.ars5.sheet.profile import Profile

DODGING: Final = 12
DAMAGED: Final = 15
"""Ease Factors of Concentration rolls."""
BONDED: Final = "bonded"
"""The condition of a magus and of a familiar, each `by` the other."""
FAITH_USED: Final = "faith used"
_GAITS: Final = ("", "walk", "hurry", "run")
_FIXED: Final = 4
_HOPELESS: Final = 15
_NOBODY: Final[tuple["Fighter", ...]] = ()


class Fighter(Combatant):
    profile: Profile

    def __init__(self, name: str, side: str) -> None:
        super().__init__(name, side)
        self.light_wounds = 0
        self.medium_wounds = 0
        self.heavy_wounds = 0
        self.incapacitating_wounds = 0
        self.fatigue = 0
        self.fatigue_levels = 0
        self.long_fatigue = 0
        self.pain = 0
        self.confidence = 0
        self.pawns = 0
        self.vis_spent: Mods = ()
        self.warping = 0
        self.might_score = 0
        self.might_spent = 0
        self.might_lost = 0
        self.mending: tuple[Progress, ...] = ()
        self.aids: tuple[tuple[int, Mods], ...] = ()
        """What helped Recovery rolls as the latest downtime began, and for how many seconds."""

        self.ranked = False
        self.initiative = 0
        self.delayed = 0
        """The latest round in which it put off its turn."""
        self.weapon = ""
        """The weapon in hand, once it is no longer the first."""
        self.shots_taken: tuple[str, ...] = ()
        self.sore = False
        """It brought wounds to this fight, and has not yet strained them."""
        self.opponent: Fighter | None = None
        """Whom it struck at in melee on its latest turn."""
        self.assailants = _NOBODY
        self.escapes = 0
        """Failed attempts to disengage since it last attacked."""
        self.grappler: Fighter | None = None
        self.grip = 0
        self.holding: Fighter | None = None

        self.vanguard: Fighter | None = None
        self.members = _NOBODY
        """Of the group whose vanguard it is, itself first."""
        self.leader: Fighter | None = None
        """Of that group, if it fights as a trained one."""
        self.regrouped = 0
        """The latest round that its group spent in forming again."""
        self.guards = _NOBODY
        self.wards = _NOBODY
        self.patron: Fighter | None = None
        """The magus whose Parma Magica covers it."""

        self.jolt = 0
        """The Ease Factor of the worst distraction since its latest choice of action."""
        self.distraction = 0
        """That of the worst one before that choice."""
        self.incanting = ""
        """The spell that a Slow Caster began in the round `incanted`."""
        self.incanted = 0
        self.hasty_round = 0
        self.hasty_casts = 0
        self.too_slow = False
        self.duel_arts: tuple[str, ...] = ()
        """In certamen this round: the Art that attacks, then the one that defends."""
        self.duel_vis = (0, 0)

    def equip(self, profile: Any) -> None:
        self.profile = profile

    def regroup(self) -> None:
        self.ranked = self.sore = False
        self.weapon = self.incanting = ""
        self.shots_taken = self.duel_arts = ()
        self.opponent = self.grappler = self.holding = None
        self.vanguard = self.leader = self.patron = None
        self.assailants = self.members = self.guards = self.wards = _NOBODY
        self.escapes = self.grip = self.jolt = self.distraction = self.hasty_round = 0

    @property
    def wound_penalty(self) -> int:
        """By the usual table, as a positive number. Setting it deals the fewest wounds that fit."""
        return self.light_wounds + 3 * self.medium_wounds + 5 * self.heavy_wounds

    @wound_penalty.setter
    def wound_penalty(self, penalty: int) -> None:
        self.heavy_wounds = penalty // 5
        self.medium_wounds = penalty % 5 // 3
        self.light_wounds = penalty % 5 % 3

    def wounds(self) -> tuple[int, ...]:
        """How many of each gravity, from Light up."""
        return self.light_wounds, self.medium_wounds, self.heavy_wounds, self.incapacitating_wounds

    def might(self) -> int:
        return max(0, self.might_score - self.might_lost)

    def pool(self) -> int:
        """What is left of its Might Pool."""
        broken_off = self.wound_penalty if self.is_elemental() else 0
        return max(0, self.might() - self.might_spent - broken_off)

    def is_elemental(self) -> bool:
        """Its wounds are taken from its Might Pool."""
        return self.might_score > 0 and "elemental" in self.traits

    def faith(self) -> int:
        """The Faith Points that it has left today."""
        used = self.condition(FAITH_USED) if self.profile.faith else None
        return self.profile.faith - (used.uses if used else 0)

    def connection(self, target: "Fighter") -> int:
        """What its Arcane Connection to a target adds to the multiplier; 0 if it has none."""
        for name, bonus in self.profile.sheet.connections.items():
            if slug(name) in (slug(target.name), slug(target.profile.sheet.name)):
                return bonus
        return _FIXED if self.is_bound_to(target) else 0

    def is_bound_to(self, other: "Fighter") -> bool:
        """As a magus and a familiar are."""
        bond = self.condition(BONDED) if self.conditions else None
        return bond is not None and bond.by == other.name

    def vis(self, art: str) -> int:
        """The pawns of an Art that it has left."""
        spent = sum([pawns for drawn, pawns in self.vis_spent if drawn == art])
        return self.profile.sheet.vis.get(art, 0) - spent

    def is_too_slow(self, this_round: int) -> bool:
        """One failed roll for speed ends a magus's casting for the round."""
        return self.too_slow and self.hasty_round == this_round

    def half_cast(self, this_round: int) -> str:
        """The spell that it began last round, and may finish in this one."""
        return self.incanting if self.incanted == this_round - 1 else ""

    def health(self) -> float:
        if self.incapacitating_wounds:
            return 0.0
        spent = self.fatigue / self.fatigue_levels if self.fatigue_levels else 0.0
        return max(0.0, 1 - max(self.wound_penalty / _HOPELESS, spent * spent))

    def details(self) -> dict[str, str]:
        vanguard = self.vanguard
        grappler = self.grappler
        shown = {
            "initiative": str(self.initiative) if self.ranked else "",
            "weapon": self.weapon,
            "group": f"{vanguard.name}'s" if vanguard else "",
            "defends": ", ".join([ward.name for ward in self.wards]),
            "grappled": f"by {grappler.name}, at {self.grip}" if grappler else "",
        }
        return {label: text for label, text in shown.items() if text}

    def arm(self) -> Arm:
        """The totals of the weapon in hand."""
        profile = self.profile
        arm = profile.arms.get(self.weapon, profile.first) if self.weapon else profile.first
        return profile.best_afoot if arm.needs_a_horse and self.has("unhorsed") else arm

    def rides(self) -> bool:
        return self.profile.sheet.rides() and not self.has("unhorsed")

    def gait(self) -> int:
        """Of its latest turn: 0 if it stood, then 1, 2 and 3 for a walk, a hurry and a run."""
        if self.doing == "move":
            return _GAITS.index(word(self.action, "gait", "hurry"))
        return 3 if self.doing == "flee" else 2 if self.has("charging") else 0

    def is_unarmed(self) -> bool:
        return self.has("disarmed") or self.has("weaponless")

    def is_blind(self) -> bool:
        return self.has("blind") or self.has(BLINDED)

    def can_speak(self) -> bool:
        dumb = self._is_beast_shaped() and not self.profile.virtues.has("unbound-tongue")
        return not (dumb or self.has("mute") or self.has("silenced"))

    def can_gesture(self) -> bool:
        handless = self.profile.handless or self._is_beast_shaped()
        return self.grappler is None and not (handless or self.has("grappled"))

    def _is_beast_shaped(self) -> bool:
        return self.shape != "" and self.profile.sheet.body == "animal"

    def growth(self) -> int:
        """The Size that magic has added."""
        return grown(self) if self.conditions else 0

    def gravity(self, damage: int) -> int:
        return self.profile.gravity(damage, self.growth())

    def front(self) -> "Fighter":
        """Whose totals it fights with: its group's vanguard's, or its own."""
        vanguard = self.vanguard
        return self if vanguard is None else vanguard

    def party(self) -> tuple["Fighter", ...]:
        """Those who act when it does."""
        return self.members or (self,)

    def pressed_by(self) -> list["Fighter"]:
        """The foes who struck at it on their latest turn."""
        return [
            foe
            for foe in self.assailants
            if foe.opponent is self and foe.can_act() and foe.side != self.side
        ]


Ars5Fight = Fight[Fighter, Laws]
