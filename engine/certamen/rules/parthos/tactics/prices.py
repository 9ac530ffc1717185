"""What blows and spells come to, as shares of full Stamina."""

from typing import Any, Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.core.space import FAR
from certamen.mechanics.effects.lasting import misfit
from certamen.mechanics.space.screening import screen_of
from certamen.rules.parthos.combat import attacks, body
from certamen.rules.parthos.combatant import Fighter, ParthosFight
from certamen.rules.parthos.dice import likelihood
from certamen.rules.parthos.laws import REACH, Laws
from certamen.rules.parthos.magic import casting, sustaining
from certamen.rules.parthos.magic.cannibalizing import STAMINA_A_POINT
from certamen.rules.parthos.magic.prepared import Prepared
from certamen.rules.parthos.magic.working import WOUNDS, chance_against, chance_to_save, touches
from certamen.rules.parthos.sheet.profile import FISTS, Arm
from certamen.tactics.planning.plan import past_armour
from certamen.tactics.planning.prices import Prices
from certamen.tactics.planning.ways import Way

_CAREFUL: Final = (("careful", 1),)
_A_LONG_WAY: Final = 2.0
"""One runs toward a foe who is more rounds away than this."""
_INTERRUPTED: Final = 0.6
"""About how often a foe in reach is quicker than a normal spell. A cantrip nearly always is."""
_ALL_POWER: Final = 0.35
"""What a caster's Power Points are worth, as a share of her Stamina."""
_THRIFT: Final = 0.3
"""Of its worth, lost by a spell that takes her last Power Point."""
_A_CATASTROPHE: Final = 0.05
_LEAST_CHANCE: Final = 0.25


class ParthosPrices(Prices[Fighter, Laws]):
    def __init__(self) -> None:
        super().__init__()
        self.points = {"attack": 0.008, "defense": 0.007, "damage": 0.08, "armour": 0.08}
        self.points |= {"save": 0.001, "speed": 0.0005, "ma": 0.002, "ward": 0.05}
        self.priced = frozenset(["wound"])

    def blow(self, fight: ParthosFight, me: Fighter, foe: Fighter) -> float:
        return _share(
            me, foe, FISTS if attacks.is_unarmed(me) else _best(me, foe, me.profile.melee)
        )

    def delay(self, fight: ParthosFight, me: Fighter, foe: Fighter, way: float) -> float:
        pace = max(1.0, attacks.stride(fight, me))
        return 0.0 if way <= REACH + pace else 0.5 + (way - REACH - pace) / (2 * pace)

    def obstruction(self, fight: ParthosFight, me: Fighter, foe: Fighter, way: float) -> float:
        return FAR if way > REACH and screen_of(fight, me, foe) is not None else 0.0

    def strike(self, fight: ParthosFight, me: Fighter, foe: Fighter) -> Action:
        if not fight.space.reaches(me, foe, REACH + _A_LONG_WAY * attacks.stride(fight, me)):
            return Action("move", "", foe.name)
        return Action("attack", _best(me, foe, me.profile.melee).name, foe.name)

    def carry(self, fight: ParthosFight, me: Fighter) -> float:
        missiles = me.profile.missiles
        return missiles[0].range + attacks.pace(me) if missiles else 0.0

    def shot(self, fight: ParthosFight, me: Fighter, foe: Fighter, gap: float) -> float:
        return _share(me, foe, _best(me, foe, me.profile.missiles))

    def shoot(self, fight: ParthosFight, me: Fighter, foe: Fighter) -> Action:
        return Action("shoot", _best(me, foe, me.profile.missiles).name, foe.name)

    def kinds(self, me: Fighter) -> list[str]:
        return [arm.kind for arm in me.profile.arms.values()]

    def ways(self, fight: ParthosFight, me: Fighter) -> list[Way]:
        return [_way(prepared) for prepared in me.profile.battle_spells]

    def readiness(self, fight: ParthosFight, me: Fighter, way: Way) -> float:
        prepared: Prepared | None = way.spell
        if prepared is None:
            return 1.0
        chance = likelihood(casting.aptitude(me, prepared))
        if chance < _LEAST_CHANCE or sustaining.too_taxed(fight, me, prepared):
            return 0.0
        if prepared.offensive and _would_free_a_foe(fight, me, prepared):
            return 0.0
        foe = None if prepared.cantrip else fight.space.nearest_foe(me)
        beset = foe is not None and not foe.held and fight.space.reaches(foe, me, REACH)
        if foe is not None and beset:
            chance *= 1 - _INTERRUPTED * likelihood(attacks.chance_to_hit(foe, me))
        short = prepared.cost - me.power
        if short > 0:  # Borrowing it takes a turn.
            left = me.stamina - short * STAMINA_A_POINT
            return 0.0 if beset or me.rest_owed or 2 * left < me.max_stamina else chance / 2
        return chance * (1 - _THRIFT * prepared.cost / max(1, me.power))

    def cost(self, fight: ParthosFight, me: Fighter, way: Way) -> float:
        prepared: Prepared | None = way.spell
        if prepared is None:
            return 0.0
        blood = max(0, prepared.cost - me.power) * STAMINA_A_POINT / me.max_stamina
        risk = _A_CATASTROPHE + (1 - likelihood(prepared.aptitude)) / 4 if prepared.above else 0.0
        return blood / 4 + risk

    def manner(self, fight: ParthosFight, me: Fighter, action: Action) -> Action:
        short = me.profile.spells[action.what].cost - me.power if action.do == "cast" else 0
        return Action("cannibalize", how=(("points", short),)) if short > 0 else action

    def lands(self, fight: ParthosFight, me: Fighter, way: Way, target: Fighter) -> float:
        prepared: Prepared | None = way.spell
        if not any(touches(e, target) and not misfit(fight, e, target) for e in way.effects):
            return 0.0
        if prepared is None or not prepared.offensive or prepared.spell.save == "none":
            return 1.0
        lost = 0.5 if prepared.spell.save == "half" else 1.0
        return 1 - lost * likelihood(chance_against(target, prepared))

    def harm(
        self, fight: ParthosFight, me: Fighter, way: Way, effect: Any, target: Fighter
    ) -> float:
        if not touches(effect, target):
            return 0.0
        points = WOUNDS.get(effect.wound, 0) * target.max_stamina / 100
        if effect.harm:
            ward = total(body.warded(target, effect.kind))
            points += max(0.0, parse_dice(effect.harm).mean() - ward)
        if effect.heal and not target.has(body.MINDLESS):
            healed = min(float(target.injury()), parse_dice(effect.heal).mean())
            points -= healed + min(0, target.stamina) if target.stamina + healed > 0 else 0.0
        drain = parse_dice(effect.tire).mean() if effect.tire else 0.0
        drain = max(-float(target.spent_power()), min(float(target.power), drain))
        return points / target.max_stamina + _ALL_POWER * drain / max(1, target.max_power)

    def unsaved(self, fight: ParthosFight, way: Way, ease: int, target: Fighter) -> float:
        return 1 - likelihood(chance_to_save(target, way.name, -ease))


def _would_free_a_foe(fight: ParthosFight, me: Fighter, prepared: Prepared) -> bool:
    """To cast a sustainable spell anew ends it on whoever is under it."""
    borne = sustaining.borne(fight, me, prepared) if prepared.increment else []
    return any(one.active and hold.until != fight.world.round for one, hold in borne)


def _way(prepared: Prepared) -> Way:
    action = Action("cast", prepared.name, "", None, ())
    if prepared.offensive and prepared.area:
        action = Action("cast", prepared.name, "", None, _CAREFUL)
    rounds = prepared.rounds + prepared.increment
    way = Way(action, prepared, prepared.spell.effects, prepared.range, prepared.area, rounds)
    way.level = prepared.spell.level
    return way


def _share(me: Fighter, foe: Fighter, arm: Arm) -> float:
    damage = arm.damage.mean() - total(attacks.protection(foe, arm))
    if me.conditions:
        damage += total(me.modifiers("damage"))
    damage = past_armour(damage, arm.damage)
    return likelihood(attacks.chance_to_hit(me, foe)) * damage / foe.max_stamina


def _best(me: Fighter, foe: Fighter, arms: list[Arm]) -> Arm:
    best = arms[0]
    for index in range(1, len(arms)):
        if _share(me, foe, arms[index]) > _share(me, foe, best):
            best = arms[index]
    return best


PRICES: Final = ParthosPrices()
