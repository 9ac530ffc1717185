"""What follows from a sheet, worked out once a scenario."""

from typing import Final

from certamen.core.events import Mods
from certamen.core.fight import total
from certamen.rules.riddle.combat import anatomy
from certamen.rules.riddle.combat.arms import Arm
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.magic.grimoire import Grimoire
from certamen.rules.riddle.sheet.character import Character
from certamen.rules.riddle.sheet.gear import FIST, Weapon

_CARRIED_OVER: Final = (
    "pain",
    "blood_loss",
    "health_lost",
    "fatigue",
    "magical_fatigue",
    "sorcery_spent",
    "twilight",
    "experience",
    "art_points",
)


class Profile:
    def __init__(self, sheet: Character, laws: Laws) -> None:
        scores = sheet.attributes
        self.sheet = sheet
        self.strength = scores.strength
        self.toughness = scores.toughness
        self.endurance = scores.endurance
        self.willpower = scores.willpower
        self.reflex = (scores.agility + scores.wit) // 2
        self.aim = (scores.agility + scores.perception) // 2
        self.knockdown = (scores.strength + scores.agility) // 2
        self.knockout = scores.toughness + scores.willpower // 2
        afoot = (scores.strength + scores.agility + scores.endurance) // 2
        self.move = afoot if sheet.move is None else sheet.move
        self.immortal = sheet.realm != "mortal"
        self.starts_shielded = sheet.parma is not None

        armour = sheet.armour
        self.beast = sheet.beast
        self.armour = {part.name: _worn_over(part, sheet) for part in anatomy.PARTS}
        cover = {name: total(worn) for name, worn in self.armour.items()}
        self.open_to_swings = anatomy.openings(cover, anatomy.SWUNG)
        self.open_to_thrusts = anatomy.openings(cover, anatomy.THRUST)
        self.cover = tuple(cover.values())
        """The armour over each of the `PARTS`."""
        self.blows_priced: dict[int, tuple[float, str]] = {}
        """What the planner has found that blows would do to it."""
        self.wind = max(1, scores.endurance * (1 if armour and armour.heavy else 2))
        """Rounds of fighting for each die of fatigue."""
        self.block = sheet.shield.block if sheet.shield else 0
        self.melee: dict[str, Arm] = {}
        self.missiles: dict[str, Arm] = {}
        for weapon in sheet.weapons:
            self._take_up(weapon)
        if FIST.name not in self.melee:
            self._take_up(FIST)
        self.first = next(iter(self.melee.values()))
        self.fist = self.melee[FIST.name]

        self.sorcery_pool = sheet.sorcery.kaa + sheet.sorcery.form
        self.draw = sheet.sorcery.draw
        self.arts: dict[str, int] = sheet.arts
        self.vis: dict[str, int] = sheet.vis
        self.grimoire = Grimoire(sheet, laws)
        pools = [arm.dice for arm in list(self.melee.values()) + list(self.missiles.values())]
        self.greatest_pool = max(1, self.sorcery_pool, max(pools))

    def _take_up(self, weapon: Weapon) -> None:
        score = self.sheet.proficiencies.get(weapon.proficiency, 0)
        skill: Mods = ((weapon.proficiency, score),) if score else ()
        if weapon.cut or weapon.thrust or weapon.bash:
            pool = (("Reflex", self.reflex),) + skill
            self.melee[weapon.name] = Arm(weapon, pool, self.strength, False)
        if weapon.shot:
            pool = (("Aim", self.aim),) + skill
            self.missiles[weapon.name] = Arm(weapon, pool, self.strength, True)


def _worn_over(part: anatomy.Part, sheet: Character) -> Mods:
    """Where armour and helm overlap, the better counts."""
    best: Mods = ()
    for piece in [sheet.armour, sheet.helm]:
        if piece is not None and part.name in piece.covers and piece.protection > total(best):
            best = ((piece.name, piece.protection),)
    return best


def starting_tracks(profile: Profile) -> Mods:
    sheet = profile.sheet
    enchanted = [item for item in sheet.magic_items if item.enchantments]
    tracks: list[tuple[str, int]] = [(name, getattr(sheet, name)) for name in _CARRIED_OVER]
    tracks = [(name, value) for name, value in tracks if value]
    tracks += [("ht", sheet.attributes.health), ("combat_pool", profile.first.dice)]
    # These follow the sheet, and `campaign.revise` must see them fall to nothing.
    if profile.sorcery_pool or sheet.vis or sheet.magic_items:
        tracks += [
            ("sorcery_pool", profile.sorcery_pool),
            ("pawns", sum(sheet.vis.values())),
            ("items", len(enchanted)),
            ("charges", sum([spell.charges for item in enchanted for spell in item.enchantments])),
        ]
    return tuple(tracks)
