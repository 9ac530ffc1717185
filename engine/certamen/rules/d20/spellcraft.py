"""The built-in tactics' choice of magic: each spell, target and way of casting is weighed."""

from typing import Final

from certamen.core.choices import number
from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.targets import allies_in_mind, foes_in_mind, thickest
from certamen.rules.common.movement import in_range
from certamen.rules.d20.appraisal import chance, cost_of_fatigue, worth_of_spell, worth_of_weapon
from certamen.rules.d20.body import is_present
from certamen.rules.d20.casting import Casting
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.effects import covered
from certamen.rules.d20.fast_casting import ONE_PARRY, fast_mods
from certamen.rules.d20.footwork import speed
from certamen.rules.d20.magic import Magic, tens
from certamen.rules.d20.refusals import cannot_cast
from certamen.rules.d20.release import FINESSE_DC, finesse_mods
from certamen.rules.d20.resistance import resistance
from certamen.rules.d20.totals import spontaneous_terms

How = tuple[tuple[str, int | str], ...]

_BOLDLY: Final[How] = (("voice", "booming"), ("gestures", "vigorous"))
_A_PAWN: Final = 2.5
_MOST_PAWNS: Final = 3
_SMALL_BAND: Final = 16
# Every other face of the die is estimate enough.
_FACES: Final = range(1, 21, 2)


def best_magic(fight: D20Fight, me: Fighter, foe: Fighter, to_beat: float) -> Action | None:
    """The casting of the highest value, if any is worth more than `to_beat`."""
    profile = me.profile
    best: Action | None = None
    shelves = ("cast", profile.castable), ("improvise", profile.ideas), ("use", profile.powers)
    for verb, shelf in shelves:
        for magic in shelf.values():
            for target in _targets(fight, me, foe, magic):
                plain = Action(verb, magic.name, target.name)
                action, value = _best_way(fight, me, plain, target, to_beat)
                if value > to_beat:
                    best, to_beat = action, value
    if profile.magus and _worth_of_defence(fight, me) > to_beat:
        return Action("fast-cast", "", me.name, None, _BOLDLY)
    return best


def fallen_allies(fight: D20Fight, me: Fighter) -> list[Fighter]:
    """In a great battle nobody looks for them."""
    members = fight.world.side(me.side).members
    if len(members) > _SMALL_BAND:
        return []
    return [ally for ally in members if not ally.active and is_present(ally)]


def _targets(fight: D20Fight, me: Fighter, foe: Fighter, magic: Magic) -> list[Fighter]:
    world = fight.world
    scope = magic.scope
    if magic.kind == "ritual":
        return []
    if not scope.reach or magic.summons:
        return [me]
    if magic.helpful:
        hurt = [ally for ally in allies_in_mind(world, me) if ally.health() < 0.5]
        return [me] + [ally for ally in hurt + fallen_allies(fight, me) if ally is not me]
    if any(effect.dispel for effect in magic.effects):
        around = allies_in_mind(world, me) + foes_in_mind(world, me)
        return [other for other in around if other.conditions]
    if scope.radius:
        return [thickest(world, me, scope.radius) or foe] if scope.reach > scope.radius else []
    if foe.held or resistance(foe, magic):
        for other in foes_in_mind(world, me):
            if not other.held and not resistance(other, magic):
                return [foe, other]
    return [foe]


def _best_way(
    fight: D20Fight, me: Fighter, plain: Action, target: Fighter, to_beat: float
) -> tuple[Action, float]:
    casting = Casting(me, plain)
    magic = casting.magic
    subjects = covered(fight, casting, target, target.x, target.y)
    if casting.scope.radius and not magic.helpful and any(s.side == me.side for s in subjects):
        return plain, 0.0
    stakes = [(worth_of_spell(fight, casting, s), _defence(me, s, magic)) for s in subjects]
    at_best = sum([worth for worth, _ in stakes])
    best, most = plain, to_beat
    for how in _ways(me, casting, target) if at_best > 0 else []:
        action = Action(plain.do, plain.what, plain.at, None, how)
        if at_best * number(action, "copies", 1) - _A_PAWN * number(action, "vis") > most:
            value = _value(Casting(me, action), target, stakes)
            if value > most and not cannot_cast(fight, me, action):
                best, most = action, value
    return best, most


def _defence(me: Fighter, subject: Fighter, magic: Magic) -> int | None:
    mods = () if subject is me and magic.helpful else resistance(subject, magic)
    return total(mods) if mods else None


def _ways(me: Fighter, casting: Casting, target: Fighter) -> list[How]:
    if casting.power:
        return [()]
    ways: list[How] = [()]
    for pawns in range(1, min(me.vis, _MOST_PAWNS) + 1):
        ways.append((("vis", pawns),))
    if not in_range(me, target, casting.scope.reach + speed(me)) and not casting.spontaneous:
        ways.append((("boost", "range"),))
    if casting.spontaneous:
        ways.append((("fatigue", 0),))
    elif me.profile.feats.life_boost:
        ways += [(("life_boost", 1),), (("life_boost", 1), ("blood", 1))]
    if casting.mastered and casting.scope.duration == "momentary":
        for copies in (2, 3):
            ways.append((("copies", copies), ("targets", 1 if target.hp > 20 else copies)))
    return [_BOLDLY + way for way in ways]


def _value(casting: Casting, target: Fighter, stakes: list[tuple[float, int | None]]) -> float:
    """What a casting can be expected to gain, less what it will cost, for each round it takes."""
    me = casting.caster
    bonus = total(casting.mods())
    penetration = me.profile.skills.penetration
    boosts = casting.life_boosts * (3 if casting.bleeds else tens(casting.level))
    gain = cost = 0.0
    for face in _FACES:
        result = face + bonus
        cost += cost_of_fatigue(me, (casting.fatigue_dice(result) + boosts) * casting.copies)
        if casting.succeeds(result):
            for worth, defence in stakes:
                resisting = 0.0 if defence is None else chance(defence, result + penetration)
                gain += worth * (1 - resisting)
    value = (gain * casting.copies - cost) / len(_FACES) - _A_PAWN * casting.pawns
    if casting.copies > 1:
        value *= chance(total(finesse_mods(me, casting.copies)), FINESSE_DC)
    far = not in_range(me, target, casting.scope.reach + speed(me))
    return value / (casting.rounds() + far)


def _worth_of_defence(fight: D20Fight, me: Fighter) -> float:
    """Fast-casting only buys time, so it pays when a foe is after me and allies are fighting."""
    standing = fight.world.side(me.side).standing
    if all(ally is me or ally.action.do == "fast-cast" for ally in standing):
        return 0.0
    best = 0.0
    for foe in foes_in_mind(fight.world, me):
        if foe.action.at == me.name and not foe.held:
            best = max(best, _worth_of_guarding(fight, me, foe))
    return best


def _worth_of_guarding(fight: D20Fight, me: Fighter, foe: Fighter) -> float:
    """Against one who does again what it last did."""
    if foe.action.do == "attack":
        form, level, threat = foe.profile.melee[0].form, ONE_PARRY, worth_of_weapon(foe, me)
        threat /= foe.profile.melee[0].blows
    elif foe.action.do in ("cast", "improvise"):
        spell = Casting(foe, foe.action)
        penetration = total(spell.mods()) + foe.profile.skills.penetration + 10
        defence = _defence(foe, me, spell.magic)
        piercing = 1.0 if defence is None else 1 - chance(defence, penetration)
        form, level = spell.magic.form, penetration // 2
        threat = worth_of_spell(fight, spell, me) * piercing
    else:
        return 0.0
    action = Action("fast-cast", "", me.name, None, _BOLDLY)
    divisor, tiring = spontaneous_terms(me, action)
    success = chance(total(fast_mods(me, action, form)), level * divisor)
    return success * threat * (2 - me.health()) - cost_of_fatigue(me, tens(level) * tiring)
