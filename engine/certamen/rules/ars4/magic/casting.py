"""Attempting a spell: what it costs, its roll, and its aim."""

from certamen.core.choices import number
from certamen.core.events import Action, Mods
from certamen.core.fight import total
from certamen.mechanics.effects.lasting import misfit
from certamen.mechanics.effects.pipeline import in_area
from certamen.mechanics.space.movement import aim_point
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.situations import shelter
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.dice import stress
from certamen.rules.ars4.events import Drained, Failed, UsedUp, Worked
from certamen.rules.ars4.magic.concentration import concentrates, disturbance
from certamen.rules.ars4.magic.refusals import beyond, lacking, out_of_range
from certamen.rules.ars4.magic.working import Spellwork
from certamen.rules.common.stress import simple_roll


class Casting:
    """One attempt at a prepared spell."""

    def __init__(self, fight: Ars4Fight, me: Fighter, action: Action) -> None:
        self.fight = fight
        self.me = me
        self.action = action
        self.prepared = me.prepared(action)

    def fail(self, why: str, rule: str = "") -> None:
        prepared = self.prepared
        rule = rule or prepared.rule
        self.fight.emit(Failed(self.me.name, prepared.verb, prepared.name, why, rule))

    def begins(self) -> bool:
        """The round may have spoilt what was declared at its opening; then nothing is spent."""
        if why := lacking(self.fight, self.me, self.prepared):
            self.fail(why, "arcane.components")
        return not why and self.reaches()

    def reaches(self) -> bool:
        fight = self.fight
        why = out_of_range(fight, self.me, self.prepared, self.action, 0)
        if fight.hooked and not why:
            why = fight.setup.watch.forbids(fight, self.me, self.action)
        if why:
            self.fail(why, "arcane.ranges")
        return not why

    def roll(self, level: int | None) -> tuple[int, int]:
        fight, me, prepared = self.fight, self.me, self.prepared
        mods = prepared.mods + body.penalties(me) + me.modifiers("casting")
        simple = fight.laws.calm_casting_is_simple and prepared.verb in ("cast", "pray")
        if simple and not disturbance(fight, me):
            return simple_roll(fight, me, prepared.purpose, mods, prepared.rule, level), 0
        return stress(fight, me, prepared.purpose, mods, prepared.rule, level)

    def succeed(self, result: Mods, power: int) -> None:
        """Aim it, and let it loose."""
        fight, me, prepared = self.fight, self.me, self.prepared
        radius = prepared.radius
        centred = radius > 0 and prepared.range == "self"
        at = "" if centred else self.action.at
        x, y = (me.x, me.y) if centred else aim_point(fight, me, self.action)
        aimed = prepared.hostile and len(prepared.aim) > 0 and prepared.range != "self"
        aimed = aimed and (prepared.ray or prepared.spread > 0)
        miss = self._aim() if aimed else 0
        if miss and prepared.ray:
            self.fail(f"it goes wide of {at}", "arcane.targeting")
            return
        if miss and fight.space.distance_to(me, x, y):
            x, y = fight.space.past(me, x, y, miss)
        if prepared.sustained:
            fight.release(me, "is let go")
        verb, name, rule = prepared.verb, prepared.name, prepared.rule
        rolled = prepared.hostile or verb != "unleash"
        fight.emit(Worked(me.name, verb, name, rule, at, x, y, radius, miss, rolled, aimed))
        if radius:
            whom = "others" if centred and prepared.affects == "all" else prepared.affects
            inside = in_area(fight, me, x, y, radius, whom)
            targets = self._first([one for one in inside if not beyond(me, prepared, one)])
        elif at:
            targets = [fight.world.named[at]]
        else:
            targets = [me] if prepared.springs else []
        working = Spellwork(fight, me, prepared, result, power)
        working.aim = x, y
        working.land(targets)

    def _first(self, inside: list[Fighter]) -> list[Fighter]:
        """An area that takes only so many takes the weakest of those that it can work on."""
        spell = self.prepared.spell
        if spell.most is None or len(inside) <= spell.most:
            return inside
        ranks = [
            (all(misfit(self.fight, e, one) for e in spell.effects), one.profile.hit_dice, place)
            for place, one in enumerate(inside)
        ]
        return [inside[rank[2]] for rank in sorted(ranks)[: spell.most]]

    def _aim(self) -> int:
        """By how much the targeting roll falls short. A shield or cover helps against a ray."""
        fight, me = self.fight, self.me
        ease = fight.laws.targeting_ease
        if self.prepared.ray:
            target = fight.world.named[self.action.at]
            ease += target.arm().cover + total(
                target.modifiers("cover") + shelter(fight, me, target)
            )
        mods = self.prepared.aim + body.penalties(me)
        return max(0, ease - stress(fight, me, "targeting", mods, "arcane.targeting", ease)[0])


def cast(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    """Material and fatigue are spent whether or not it works, and fatigue only after the roll."""
    casting = Casting(fight, me, action)
    if not casting.begins():
        return
    prepared = casting.prepared
    spontaneous = _is_spontaneous(me, action)
    if prepared.material and not prepared.keeps_material and me.profile.materials is not None:
        fight.emit(UsedUp(me.name, prepared.material))
    if prepared.verb != "perform" and not concentrates(fight, me):
        casting.fail("concentration breaks", "concentration")
    else:
        halved = prepared.halved or spontaneous
        rolled, botches = casting.roll(prepared.level * (2 if halved else 1))
        result: Mods = (("roll", rolled),)
        if halved:
            result += (("halved", rolled // 2 - rolled),)
        if botches:
            casting.fail("it is botched")
        elif total(result) < prepared.level:
            casting.fail(f"{total(result)} is short of level {prepared.level}")
        else:
            casting.succeed(result, prepared.power)
    if me.active and (prepared.fatigue or spontaneous):
        body.tire(fight, me, 1, "arcane.fatigue")


def unleash(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    """A gift cannot fail, and is rolled only for its penetration."""
    casting = Casting(fight, me, action)
    gift = casting.prepared
    if casting.begins():
        if gift.cost:
            fight.emit(Drained(me.name, gift.rule, might=gift.cost))
        result: Mods = (("roll", casting.roll(None)[0]),) if gift.hostile else gift.mods
        casting.succeed(result, gift.power)


def haste(me: Fighter) -> tuple[bool, int]:
    """Spontaneous spells go first; then the quickest, by Quickness, Finesse and Encumbrance."""
    return not _is_spontaneous(me, me.action), -me.profile.casting_speed - me.arm().encumbrance


def _is_spontaneous(me: Fighter, action: Action) -> bool:
    if action.do == "improvise":
        return True
    return action.do == "cast" and (me.prepared(action).halved or number(action, "spontaneous") > 0)
