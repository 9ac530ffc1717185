"""A combatant's state during a fight."""

from typing import Any

from certamen.core.combatant import Combatant
from certamen.core.events import Action
from certamen.core.fight import Fight
from certamen.core.names import slug
from certamen.rules.ars4.combat.arms import Arm
from certamen.rules.ars4.laws import REACH, Laws
from certamen.rules.ars4.magic.prepared import FAR, Prepared
from certamen.rules.ars4.sheet.profile import Profile


class Fighter(Combatant):
    profile: Profile

    def __init__(self, name: str, side: str) -> None:
        super().__init__(name, side)
        self.wounds = 0
        self.body_levels = 1
        self.fatigue = 0
        self.fatigue_levels = 0
        self.confidence = 0
        self.full_confidence = 0
        self.reserve = 0
        self.full_reserve = 0
        self.might_pool = 0
        self.might = 0
        self.experience = 0
        self.weapon = ""
        """The weapon in hand, once it is no longer the first."""
        self.shots_taken: tuple[str, ...] = ()
        self.under_orders = False
        """Its action was laid down beforehand, so it will not think again."""
        self.improvising = False
        """Its action came from the built-in tactics."""
        self.place = 0
        """In this round's order of initiative; 0 is first."""
        self.engaged: list[Fighter] = []
        self.bands: dict[str, int] = {}
        """The melee range to each of `engaged`."""
        self.advantage = 0
        self.advantage_over = ""
        self.advantage_round = 0
        self.exerted_round = 0
        self.disturbance = 0
        """The worst of `disturbed_round`: 1 walking, 2 running, 3 dodging, 4 hurt."""
        self.disturbed_round = 0
        self.used_up: tuple[str, ...] = ()
        self.worked: tuple[str, ...] = ()
        """The spells that it has worked in this fight."""
        self.calm = 0
        self.mended = 0

    def equip(self, profile: Any) -> None:
        self.profile = profile

    def regroup(self) -> None:
        self.weapon = ""
        self.shots_taken = ()
        self.engaged = []
        self.bands = {}
        self.advantage = 0
        self.worked = ()

    def health(self) -> float:
        return max(0.0, 1 - self.wounds / max(1, self.body_levels))

    def is_fighting(self, other: Combatant) -> bool:
        return other.name in self.bands

    def left(self) -> int:
        """The Body levels that it has yet to lose."""
        return self.body_levels - self.wounds

    def details(self) -> dict[str, str]:
        shown = {"weapon": self.weapon, "engaged with": ", ".join([f.name for f in self.engaged])}
        return {label: text for label, text in shown.items() if text}

    def totals(self) -> Profile:
        """Its profile, which for a rider who has lost his mount is that on foot."""
        afoot = self.profile.afoot
        return afoot if afoot is not None and self.has("unhorsed") else self.profile

    def is_unarmed(self) -> bool:
        return len(self.conditions) > 0 and (self.has("disarmed") or self.has("weaponless"))

    def is_bound(self) -> bool:
        return self.has("bound") or self.has("entangled") or self.has("grappled")

    def arm(self) -> Arm:
        """The totals of the weapon in hand."""
        profile = self.profile if self.profile.afoot is None else self.totals()
        return profile.arms.get(self.weapon, profile.first) if self.weapon else profile.first

    def melee_arm(self) -> Arm:
        """What it attacks with, unless it names another weapon."""
        return self.profile.bare if self.is_unarmed() else self.profile.best

    def guard(self) -> Arm:
        """What it fights with at close quarters: a bow is no use there."""
        arm = self.arm()
        if arm.range or (self.conditions and arm.held and self.is_unarmed()):
            return self.totals().bare
        return arm

    def prepared(self, action: Action) -> Prepared:
        """The spell that an action names."""
        if action.do == "improvise":
            return self.profile.improvised(action.what)
        return self.profile.prepared[action.do][action.what]

    def is_connected(self, prepared: Prepared, target: "Fighter") -> bool:
        """Whether it holds an Arcane Connection to the target."""
        held = self.profile.connections
        if not held or prepared.verb != "cast":
            return False
        return slug(target.name) in held or slug(target.profile.sheet.name) in held

    def reach(self, prepared: Prepared, target: "Fighter | None") -> float:
        """With a connection, Self reaches one who is touched, and other ranges reach anywhere."""
        if target is not None and self.is_connected(prepared, target):
            return REACH if prepared.range == "self" else FAR
        return prepared.radius if prepared.range == "self" else prepared.distance


Ars4Fight = Fight[Fighter, Laws]
