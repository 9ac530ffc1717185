"""What blows and spells come to, as shares of full hit points."""

from typing import Any, Final

from certamen.core.combatant import ANIMAL
from certamen.core.events import WAIT, Action
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.core.space import SLACK
from certamen.mechanics.effects.lasting import misfit
from certamen.rules.d20.combat.attacks import missile_for
from certamen.rules.d20.combat.body import protection
from certamen.rules.d20.combat.pace import speed
from certamen.rules.d20.combat.reach import in_hand, is_in_melee, threats
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.laws import Laws
from certamen.rules.d20.magic.casting import Casting
from certamen.rules.d20.magic.resistance import resistance
from certamen.rules.d20.magic.spellwork import targeting_mods
from certamen.rules.d20.magic.working import wound_points
from certamen.rules.d20.sheet.spells import usual_save
from certamen.rules.d20.sheet.terms import DISTURBANCES, STEP
from certamen.rules.d20.tactics import manoeuvres, risks
from certamen.rules.d20.tactics.chances import edge_in_melee, full_attack, hitting
from certamen.rules.d20.tactics.ways import Attempt, How, ways_of
from certamen.tactics.planning.measures import measure_of
from certamen.tactics.planning.plan import toll
from certamen.tactics.planning.prices import Prices
from certamen.tactics.planning.ways import Way

_SHOOT: Final = Action("shoot")
_WHILE_CASTING: Final = (("for", "casting"),)
_DEFENSIVELY: Final = (("defensively", 1),)
_NO_CHARGE: Final = (("charge", 0),)
_HINDRANCES: Final = {"prone": 0.8, "helpless": 0.85, "hidden": 0.0}
_DISABLED: Final = 0.2
_GAGGED: Final = 0.6
_HARDER: Final = 4
"""To shoot into melee or at the prone, or to hit while fighting defensively."""
_ONE_BLOW: Final = 1.2
"""In turns: what it costs to give up a full attack."""
_AN_OPENING: Final = 2.0
"""In turns, for attacks of opportunity that do me as much harm as my own turn would do."""
_MOST_OPENINGS: Final = 4
_A_SPELL_SPOILT: Final = 1.5
_A_PAWN: Final = 0.88
"""Of a spell's worth: what is left after thrift with vis."""
_BLOOD: Final = 3.0
"""Hit points take days to come back, and subdual damage hours."""
_LEAST_CHANCE: Final = 0.25
_STEADY: Final = 0.9
_STURDY: Final = 20
"""Hit points."""
_ON_HIS_FEET: Final = 4
"""Hit points. To raise a friend with fewer is only to have him felled again."""


class D20Prices(Prices[Fighter, Laws]):
    def __init__(self) -> None:
        super().__init__()
        self.points = {"attack": 0.06, "damage": 0.06, "ac": 0.04, "reduction": 0.06, "ward": 0.03}
        self.points |= {"saves": 0.01, "speed": 0.002, "casting": 0.01, "resistance": 0.005}
        self.priced = frozenset(["wound"])

    def duty(self, fight: D20Fight, me: Fighter) -> Action | None:
        if me.casting is not None or (me.sustaining and _keeps_it_up(fight, me)):
            return WAIT
        return manoeuvres.STAND if me.conditions and me.has("prone") and me.reeling() else None

    def extras(self, plan: Any) -> None:
        manoeuvres.weigh(plan)

    def blow(self, fight: D20Fight, me: Fighter, foe: Fighter) -> float:
        arm = in_hand(me, me.profile.melee[0])
        return _urgency(foe) * full_attack(me, foe, arm, edge_in_melee(fight, me, foe))

    def delay(self, fight: D20Fight, me: Fighter, foe: Fighter, way: float) -> float:
        arm = me.profile.melee[0]
        if way <= arm.reach + STEP + SLACK:
            return 0.0
        charge = 2 * max(1.0, speed(fight, me))
        turns = _ONE_BLOW if arm.blows > 1 or len(me.profile.natural) > 1 else 0.0
        if way > arm.reach + charge:
            turns += 0.5 + (way - arm.reach - charge) / (2 * charge)
        return turns

    def obstruction(self, fight: D20Fight, me: Fighter, foe: Fighter, way: float) -> float:
        reach = me.profile.melee[0].reach
        harm = risks.gauntlet(fight, me, foe, reach) if way > reach + STEP + SLACK else 0.0
        if not harm:
            return 0.0
        loss = toll(harm, me) * measure_of(fight, me).importance
        gain = toll(self.blow(fight, me, foe), foe) * measure_of(fight, foe).importance
        return _AN_OPENING * loss / max(loss / _MOST_OPENINGS, gain)

    def strike(self, fight: D20Fight, me: Fighter, foe: Fighter) -> Action:
        arm = me.profile.melee[0]
        if arm.braces and _expects_a_charge(fight, me, foe):
            return _rising(me, Action("ready", arm.name, foe.name))
        how: How = ()
        edge = arm.bonus + edge_in_melee(fight, me, foe)
        if arm.blows == 1 and hitting(edge) == hitting(edge - _HARDER):
            how = _DEFENSIVELY
        spear = risks.readied_arm(fight, foe, me, "approach") if foe.watching is me else None
        if spear is not None and spear.braces and ANIMAL not in me.traits:
            how += _NO_CHARGE
        return _rising(me, Action("attack", arm.name, foe.name, None, how))

    def carry(self, fight: D20Fight, me: Fighter) -> float:
        arm = missile_for(me, _SHOOT)
        if arm is None or (me.profile.armed and risks.cornered_by(fight, me, True)):
            return 0.0
        return arm.reach

    def shot(self, fight: D20Fight, me: Fighter, foe: Fighter, gap: float) -> float:
        arm = missile_for(me, _SHOOT)
        if arm is None:
            return 0.0
        edge = -foe.profile.usual_ac - 2 * int((gap + SLACK) / arm.increment)
        if foe.conditions:
            edge -= total(foe.modifiers("ac")) + _HARDER * foe.has("prone")
        if me.name and is_in_melee(fight, me, foe):
            edge -= _HARDER
        share = _urgency(foe) * full_attack(me, foe, arm, edge)
        return share * _A_SPELL_SPOILT if arm.blows == 1 and _will_cast(me, foe) else share

    def shoot(self, fight: D20Fight, me: Fighter, foe: Fighter) -> Action:
        """A lone arrow is saved to spoil a spell."""
        arm = missile_for(me, _SHOOT) or me.profile.missiles[0]
        if arm.blows == 1 and _will_cast(me, foe) and not fight.space.foes_within(me, 2 * STEP):
            return _rising(me, Action("ready", arm.name, foe.name, None, _WHILE_CASTING))
        return _rising(me, Action("shoot", arm.name, foe.name))

    def kinds(self, me: Fighter) -> list[str]:
        return ["weapons"]

    def ways(self, fight: D20Fight, me: Fighter) -> list[Way]:
        return ways_of(me)

    def readiness(self, fight: D20Fight, me: Fighter, way: Way) -> float:
        attempt: Attempt | None = way.spell
        if attempt is None:
            return 1.0
        casting = attempt.casting
        if casting.pawns > me.vis or not me.has_left(way.name, casting.prepared.uses):
            return 0.0
        odds = attempt.odds(me).success * attempt.finesse
        if odds >= _LEAST_CHANCE:
            odds *= risks.Exposure(fight, me, casting).kept
        return odds * _A_PAWN**casting.pawns if odds >= _LEAST_CHANCE else 0.0

    def cost(self, fight: D20Fight, me: Fighter, way: Way) -> float:
        attempt: Attempt | None = way.spell
        if attempt is None:
            return 0.0
        cost = _BLOOD * risks.cost_of_dice(me, attempt.blood)
        for dice, likelihood in attempt.odds(me).fatigue:
            cost += likelihood * risks.cost_of_dice(me, dice)
        return cost + risks.Exposure(fight, me, attempt.casting).harm

    def stride(self, fight: D20Fight, me: Fighter, way: Way) -> float:
        is_free = way.spell is not None and not (me.reeling() or me.has("prone"))
        return speed(fight, me) if is_free and not threats(fight, me) else 0.0

    def manner(self, fight: D20Fight, me: Fighter, action: Action) -> Action:
        return action if action.do == "activate" else _rising(me, _cast(fight, me, action))

    def lands(self, fight: D20Fight, me: Fighter, way: Way, target: Fighter) -> float:
        if all(misfit(fight, effect, target) for effect in way.effects):
            return 0.0
        attempt: Attempt | None = way.spell
        if attempt is None:
            return 1.0
        prepared = attempt.casting.prepared
        defence = resistance(target, me, prepared)
        odds = attempt.odds(me).piercing(total(defence)) if defence else 1.0
        if prepared.save:
            saving = hitting(total(target.profile.saves[prepared.save]) - attempt.dc)
            odds *= 1 - (saving / 2 if prepared.halved_by_save else saving)
        if prepared.aimed:
            edge = total(targeting_mods(me)) - total(target.profile.touch_ac)
            odds *= hitting(edge)
        elif way.hostile and way.reach == STEP and not way.radius:
            odds *= hitting(me.profile.fists.bonus - total(target.profile.touch_ac))
        return odds

    def harm(self, fight: D20Fight, me: Fighter, way: Way, effect: Any, target: Fighter) -> float:
        points = float(wound_points(target, effect.wound)) if effect.wound else 0.0
        tiring = parse_dice(effect.tire).mean() if effect.tire else 0.0
        for damage in (parse_dice(effect.harm).mean() if effect.harm else 0.0, tiring):
            points += max(0.0, damage - total(protection(target, effect.kind))) if damage else 0.0
        if effect.heal or tiring < 0:
            healed = parse_dice(effect.heal).mean() if effect.heal else 0.0
            points -= _restored(target, healed, healed - min(0.0, tiring))
        attempt: Attempt | None = way.spell
        return points * (1 if attempt is None else attempt.casting.copies) / target.max_hp

    def unsaved(self, fight: D20Fight, way: Way, ease: int, target: Fighter) -> float:
        saves = [save for effect in way.effects if (save := usual_save(effect))]
        attempt: Attempt | None = way.spell
        own = "" if attempt is None else attempt.casting.prepared.save
        save = own or (saves[0] if saves else "fortitude")
        return 1 - hitting(total(target.profile.saves[save]) - ease)

    def hindrance(self, condition: str, target: Fighter) -> float:
        if condition in ("silenced", "pinioned"):
            return _GAGGED if target.profile.magus else 0.0
        return _HINDRANCES.get(condition, super().hindrance(condition, target))

    def is_changed(self, me: Fighter) -> bool:
        return me.lowered != ""


def _urgency(foe: Fighter) -> float:
    """One who is disabled falls of himself, as soon as he strikes a blow."""
    return _DISABLED if foe.hp == 0 and foe.reeling() else 1.0


def _with(action: Action, how: How) -> Action:
    return Action(action.do, action.what, action.at, action.to, action.how + how)


def _rising(me: Fighter, action: Action) -> Action:
    if not (me.conditions and me.has("prone")):
        return action
    return manoeuvres.STAND if action.do == "ready" else _with(action, (("rise", 1),))


def _cast(fight: D20Fight, me: Fighter, action: Action) -> Action:
    """Copies are spread, unless their target can take them all."""
    casting = Casting(me, action)
    how: How = _DEFENSIVELY if risks.Exposure(fight, me, casting).defensively else ()
    if fight.laws.dodging_assumed and risks.composure(me, DISTURBANCES["dodging"]) < _STEADY:
        how += (("dodge", 0),)
    if casting.copies > 1 and fight.world.named[action.at].hp <= _STURDY:
        how += (("targets", casting.copies),)
    return _with(action, how)


def _restored(ally: Fighter, hp: float, subdual: float) -> float:
    """Of what it would have to lose before it fell."""
    before = ally.hp - ally.subdual
    left = min(float(ally.max_hp), ally.hp + hp) - max(0.0, ally.subdual - subdual)
    return left - max(0, before) if ally.active or left >= _ON_HIS_FEET else 0.0


def _will_cast(me: Fighter, foe: Fighter) -> bool:
    """One whose last readied shot has not gone off waits no longer."""
    return foe.doing in ("cast", "improvise") and me.readied is None and not foe.held


def _expects_a_charge(fight: D20Fight, me: Fighter, foe: Fighter) -> bool:
    """One waits for it only once, so that two spearmen do not stare at each other for ever."""
    if me.doing == "ready" or foe.held or measure_of(fight, foe).keeps_back:
        return False
    reach = foe.profile.melee[0].reach
    if fight.space.foes_within(foe, max(reach + 2 * STEP, me.profile.melee[0].reach)):
        return False
    return fight.space.reaches(foe, me, reach + 2 * speed(fight, foe))


def _keeps_it_up(fight: D20Fight, me: Fighter) -> bool:
    """A spell is worth maintaining while its subject stands and an ally can profit by it."""
    foe = fight.space.nearest_foe(me)
    if foe is None:
        return False
    subject = fight.world.named.get(me.maintained_on, foe)
    beset = not foe.held and fight.space.reaches(me, foe, foe.profile.melee[0].reach)
    free = [ally for ally in fight.world.side(me.side).standing if not ally.sustaining]
    helped = any(fight.space.can_get_at(ally, subject.x, subject.y, STEP) for ally in free)
    return subject.active and helped and not beset


PRICES: Final = D20Prices()
