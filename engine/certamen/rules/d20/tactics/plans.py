"""What the built-in tactics know of a caster's magic before any fight: its odds and its costs."""

from typing import Final

from certamen.core.events import Action
from certamen.core.fight import total
from certamen.core.notation import parse_dice
from certamen.rules.d20.combatant import Fighter
from certamen.rules.d20.magic.casting import Casting, spontaneous_terms
from certamen.rules.d20.magic.fast_casting import fast_mods
from certamen.rules.d20.magic.prepared import Prepared, raises
from certamen.rules.d20.magic.release import BLOOD_DICE, FINESSE_DC, finesse_mods
from certamen.rules.d20.magic.spellwork import save_dc, targeting_mods
from certamen.rules.d20.sheet.terms import tens

How = tuple[tuple[str, int | str], ...]

BOLDLY: Final[How] = (("voice", "booming"), ("gestures", "vigorous"))
_FAST_CAST: Final = Action("fast-cast", "", "", None, BOLDLY)
_MOST_PAWNS: Final = 3
_FACES: Final = 20


def chance(bonus: int, dc: int) -> float:
    """That d20 + `bonus` reaches `dc`."""
    return min(_FACES, max(0, _FACES + 1 + bonus - dc)) * 0.05


class Way:
    """One way to cast a spell: with vis, say, or as several copies."""

    def __init__(self, casting: Casting) -> None:
        me = casting.caster
        self.how = casting.action.how
        self.pawns = casting.pawns
        self.copies = casting.copies
        self.rounds = casting.rounds()
        self.reach = casting.scope.reach
        self.finesse = 1.0
        if self.copies > 1:
            self.finesse = chance(total(finesse_mods(me, self.copies)), FINESSE_DC)
        bonus = total(casting.mods())
        self.penetration = bonus + me.profile.skills.penetration
        """Without the die."""
        faces = range(1, _FACES + 1)
        self._faces = [face for face in faces if casting.succeeds(face + bonus)]
        self.success = len(self._faces) / _FACES
        boosts = casting.life_boosts * (BLOOD_DICE if casting.bleeds else tens(casting.level))
        dice = [(casting.fatigue_dice(face + bonus) + boosts) * self.copies for face in faces]
        self.fatigue = [(n, dice.count(n) / _FACES) for n in dict.fromkeys(dice) if n]
        """Each number of dice that it may cost, with its chance."""
        self._piercing: dict[int, float] = {}

    def piercing(self, defence: int) -> float:
        """The chance that it is cast, and beats d20 + `defence`."""
        if (known := self._piercing.get(defence)) is None:
            through = [1 - chance(defence, face + self.penetration) for face in self._faces]
            known = self._piercing[defence] = sum(through) / _FACES
        return known


class Plan:
    """A spell or power, with its effects added up and the ways in which it can work."""

    def __init__(self, me: Fighter, verb: str, prepared: Prepared) -> None:
        plain = Casting(me, Action(verb, prepared.name))
        self.verb = verb
        self.prepared = prepared
        self.dc = total(save_dc(plain, ("base", 10)))
        self.targeting = total(targeting_mods(me))
        ways = [
            Way(Casting(me, Action(verb, prepared.name, "", None, how))) for how in _hows(plain)
        ]
        self.ways = [way for way in ways if way.success * way.finesse > 0]

        self.plain = all(e.is_plain and e.kind != "poison" for e in prepared.effects)
        """It works alike on every kind of creature."""
        effects = [effect for effect in prepared.effects if not effect.waits]
        tiring = [(e.kind, parse_dice(e.tire).mean()) for e in effects if e.tire is not None]
        self.harms = [(e.kind, parse_dice(e.harm).mean()) for e in effects if e.harm is not None]
        self.harms += [(kind, mean) for kind, mean in tiring if mean > 0]
        self.refreshes = float(sum([-mean for _, mean in tiring if mean < 0]))
        self.heals = float(sum([parse_dice(e.heal).mean() for e in effects if e.heal is not None]))
        self.inflicts = [e.inflict for e in effects if e.inflict]
        self.disables = "routed" in self.inflicts or any(e.bind for e in effects)
        self.gags = "silenced" in self.inflicts or "pinioned" in self.inflicts
        self.nuisances = len([e for e in effects if e.inflict or e.modify or e.move])
        self.dispels = any(e.dispel for e in effects)
        self.summons: int = sum([e.count for e in effects if e.summon])
        self.bonuses: int = sum([sum(e.modify.values()) for e in effects])
        self.wards: list[tuple[str, int]] = [ward for e in effects for ward in e.ward.items()]


def _hows(casting: Casting) -> list[How]:
    if casting.power:
        return [()]
    prepared = casting.prepared
    hows: list[How] = [()]
    hows += [(("vis", pawns),) for pawns in range(1, _MOST_PAWNS + 1)]
    if casting.spontaneous:
        hows.append((("fatigue", 0),))
    elif raises(prepared.scope.range, prepared.boosted_range):
        hows.append((("boost", "range"),))
    if casting.caster.profile.feats.life_boost and not casting.spontaneous:
        hows += [(("life_boost", 1),), (("life_boost", 1), ("blood", 1))]
    if casting.mastered and casting.scope.duration == "momentary":
        hows += [(("copies", 2),), (("copies", 3),)]
    return [BOLDLY + how for how in hows]


class Playbook:
    """It keeps nothing of the combatant that it was made from, so like combatants share it."""

    def __init__(self, me: Fighter) -> None:
        profile = me.profile
        shelves = ("cast", profile.castable), ("improvise", profile.ideas), ("use", profile.powers)
        plans = [
            Plan(me, verb, prepared)
            for verb, shelf in shelves
            for prepared in shelf.values()
            if prepared.kind != "ritual"
        ]
        self.plans = [plan for plan in plans if plan.ways and plan.prepared.effects]
        self.named = {plan.prepared.name: plan for plan in self.plans}
        self.fast_divisor, self.fast_tires = spontaneous_terms(me, _FAST_CAST)
        self._fast_bonuses: dict[str, int] = {}

    def fast_chance(self, me: Fighter, form: str, level: int) -> float:
        """That a fast-cast defence of a Form reaches a level."""
        if form not in self._fast_bonuses:
            self._fast_bonuses[form] = total(fast_mods(me, _FAST_CAST, form))
        return chance(self._fast_bonuses[form], level * self.fast_divisor)


def playbook(me: Fighter) -> Playbook:
    """Made once a scenario for each way in which conditions change a casting total."""
    hampering = None
    if me.conditions:
        hampering = me.has("silenced"), me.has("pinioned"), total(me.modifiers("casting"))
    key = hampering if hampering != (False, False, 0) else None
    book: Playbook | None = me.profile.playbooks.get(key)
    if book is None:
        book = me.profile.playbooks[key] = Playbook(me)
    return book
