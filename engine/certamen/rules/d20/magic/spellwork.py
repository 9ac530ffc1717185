"""A spell that has been cast meets its targets: whom it covers, its aim, and how long it lasts."""

from collections.abc import Sequence

from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.core.timing import last_round
from certamen.mechanics.effects import hooks, pipeline
from certamen.rules.d20.combat.modifiers import armour_class, at_range, in_melee
from certamen.rules.d20.combat.surroundings import cover_to_reflex, is_obscured
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.dice import to_hit
from certamen.rules.d20.events import EFFECTS
from certamen.rules.d20.magic.casting import Casting
from certamen.rules.d20.magic.fast_casting import countered, parried, warded
from certamen.rules.d20.magic.prepared import Prepared, Scope
from certamen.rules.d20.magic.resistance import resistance
from certamen.rules.d20.magic.working import Working
from certamen.rules.d20.sheet.terms import DURATIONS, ROUND_SECONDS, named


def covered(
    fight: D20Fight, casting: Casting, target: Fighter | None, x: float, y: float
) -> list[Fighter]:
    me = casting.caster
    prepared = casting.prepared
    if casting.carries:
        return [me]
    if target is None and prepared.placed and not casting.scope.radius:
        return []
    if not casting.scope.radius or prepared.summons:
        return [target or me]
    if casting.calm:  # Between fights nobody stands anywhere in particular.
        return _gathered(fight, casting) if prepared.helpful else [target or me]
    return in_area(fight, me, prepared, casting.scope, target, x, y)


def in_area(
    fight: D20Fight,
    me: Fighter,
    spell: Prepared,
    scope: Scope,
    at: Fighter | None,
    x: float,
    y: float,
) -> list[Fighter]:
    """A harmful area spares only a caster whose spell is centred on himself."""
    if spell.helpful:
        fallen = [at] if at is not None and not at.active else []
        return fallen + pipeline.in_area(fight, me, x, y, scope.radius, "allies")
    return pipeline.in_area(fight, me, x, y, scope.radius, "all" if scope.reach else "others")


def _gathered(fight: D20Fight, casting: Casting) -> list[Fighter]:
    """The caster's side, but for the summoned who will have gone by the end of the casting."""
    end = fight.world.round + _rounds_into_downtime(casting)
    gathered: list[Fighter] = []
    for ally in fight.world.side(casting.caster.side).members:
        summoning = ally.condition("summoned")
        if summoning is None or summoning.until is None or summoning.until >= end:
            gathered.append(ally)
    return gathered


def _rounds_into_downtime(casting: Casting) -> int:
    return casting.caster.busy // ROUND_SECONDS + casting.rounds()


def save_dc(casting: Casting, base: tuple[str, int]) -> Mods:
    printed = casting.prepared.dc
    if printed is not None:
        return (("DC", printed),)
    return named(
        base, ("magnitude", casting.level // 10), ("Int", casting.caster.profile.intelligence)
    )


def targeting_mods(me: Fighter) -> Mods:
    return named(("Finesse", me.profile.skills.finesse), ("Dex", me.profile.dex))


class Spellwork(Working):
    """One successful casting roll, on its way."""

    def __init__(
        self, fight: D20Fight, casting: Casting, face: int, result: int, aiming: Mods
    ) -> None:
        prepared = casting.prepared
        super().__init__(fight, casting.caster, prepared.name, prepared.effects, casting.level)
        self.casting = casting
        self.prepared = prepared
        self.aiming = aiming
        if prepared.resistible:
            skill = self.caster.profile.skills.penetration
            self.penetration = (("casting total", result),) + named(("Penetration", skill))
        self.form = prepared.form
        self.faerie = prepared.faerie
        self.save = prepared.save
        self.halved_by_save = prepared.halved_by_save
        if self.save:
            base = ("spell roll", face) if fight.laws.spell_roll and face else ("base", 10)
            self.dc = save_dc(casting, base)
        self.permanent = casting.scope.duration == "permanent"
        self.sustained = casting.scope.duration == "concentration"

    def time(self, target: Fighter) -> None:
        """It is counted from the end of the casting, however long that took."""
        casting = self.casting
        rounds = DURATIONS[casting.scope.duration]
        if rounds is not None and casting.calm:
            self.until = self.fight.world.round + _rounds_into_downtime(casting) + rounds
        elif rounds is not None:
            self.until = last_round(self.fight, target, rounds)

    def land(self, targets: Sequence[Fighter]) -> None:
        """A fast-caster meets a power that has no casting total, such as breath, as a blow."""
        fight, me, prepared = self.fight, self.caster, self.prepared
        if prepared.helpful:
            super().land(targets)
        elif not self.casting.hermetic and not prepared.resistible:
            super().land(
                [t for t in targets if not parried(fight, me, t, self.name, prepared.form)]
            )
        elif not countered(fight, me, targets, prepared, total(self.penetration)):
            super().land([t for t in targets if not warded(fight, me, t, self.name)])
        if fight.hooked and me.conditions and not prepared.helpful:
            hooks.attacked(fight, me)

    def hits(self, target: Fighter) -> bool:
        me = self.caster
        scope = self.casting.scope
        touch = scope.range == "touch"
        if target is me or not target.is_present():
            return target.is_present()
        if self.prepared.aimed:
            mods, rule = targeting_mods(me), "spells.aim"
        elif touch and not scope.radius and target.side != me.side:
            mods, rule = me.profile.fists.attack_mods, "spells.touch"
        else:
            return True
        mods += self.aiming + (
            in_melee(self.fight, me, target) if touch else at_range(self.fight, me, target, 0)
        )
        needed = total(armour_class(self.fight, target, me, True))
        on_target = to_hit(self.fight, me, "targeting", mods, rule, needed)
        if on_target and not is_obscured(self.fight, me, target):
            return True
        self.tell(target, "missed", rule)
        return False

    def resistance_of(self, target: Fighter) -> Mods:
        return resistance(target, self.caster, self.prepared, self.casting.calm)

    def unopposed(self, target: Fighter) -> None:
        self.tell(target, "affected", EFFECTS)

    def label(self) -> str:
        """None is needed while nothing can come between the casting and the harm."""
        direct = not self.fight.hooked and all(effect.is_plain for effect in self.effects)
        return "" if direct else self.name

    def shelter(self, target: Fighter) -> Mods:
        bolt = self.save == "reflex" and not self.casting.scope.radius
        return cover_to_reflex(self.fight, self.caster, target) if bolt else ()


def cast_before(fight: D20Fight, caster: Fighter, name: str) -> Spellwork:
    """At leisure its caster has taken 10 on the roll."""
    profile = caster.profile
    verb = "cast" if name in profile.castable else "use" if name in profile.powers else "improvise"
    casting = Casting(caster, Action(verb, name))
    return Spellwork(fight, casting, 0, 10 + total(casting.mods()), ())
