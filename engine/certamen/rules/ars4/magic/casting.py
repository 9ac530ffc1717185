"""The magic phase: spells, prayers, miracles, turning and creatures' gifts. Also manoeuvres."""

from typing import Final

from certamen.core.choices import Moment, number, word
from certamen.core.events import Action, Condition, Mods
from certamen.core.fight import total
from certamen.core.names import slug
from certamen.mechanics.space.movement import aim_point
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combatant import Ars4Fight, Fighter
from certamen.rules.ars4.events import Drained, Opposed, UsedUp, Worked
from certamen.rules.ars4.magic.concentration import concentrates, disturbance
from certamen.rules.ars4.magic.prepared import Feat
from certamen.rules.ars4.magic.refusals import endangers_friends, feat_of, lacking, out_of_range
from certamen.rules.ars4.magic.resistance import rolls_under, weighed
from certamen.rules.ars4.magic.working import RULES, fail, take_effect
from certamen.rules.common.stress import simple_roll, stress_roll

_IN_THE_MAGIC_PHASE: Final = ("cast", "pray", "miracle", "unleash", "turn")
TURNING_RADIUS: Final = 20.0
_PURPOSES: Final = {
    "cast": "casting",
    "pray": "prayer",
    "perform": "manoeuvre",
    "unleash": "penetration",
}


def magic_phase(fight: Ars4Fight, choice: Moment) -> None:
    """Spontaneous spells go first; then the quickest, by Quickness, Finesse and Encumbrance."""
    casters = [me for me in fight.world.order if me.action.do in _IN_THE_MAGIC_PHASE and me.active]
    if len(casters) > 1:
        casters.sort(key=_haste)
    for me in casters:
        if not me.can_act() or not fight.world.contested():
            continue
        action = me.action
        if action.do in RULES:  # One who has fallen and risen since has lost the action.
            action = _on_second_thoughts(fight, me, choice)
        if action.do == "turn":
            _turn_undead(fight, me)
        elif action.do in _IN_THE_MAGIC_PHASE:
            attempt(fight, me, action)


def _on_second_thoughts(fight: Ars4Fight, me: Fighter, choice: Moment) -> Action:
    spoilt = not me.under_orders and _is_spoilt(fight, me, me.action)
    return fight.choose(me, choice) if spoilt else me.action


def _is_spoilt(fight: Ars4Fight, me: Fighter, action: Action) -> bool:
    """The target has gone or is under it already, or a friend has come into the blast."""
    feat = feat_of(me, action)
    if out_of_range(fight, me, feat, action, 0):
        return True
    if feat.radius:
        x, y = aim_point(fight, me, action)
        return endangers_friends(fight, me, feat, x, y)
    return me.improvising and not feat.doses and fight.world.named[action.at].has(feat.name)


def manoeuvres(fight: Ars4Fight, choice: Moment) -> None:
    """A manoeuvre takes the place of a blow, and comes before the round's blows."""
    for me in fight.world.order:
        if me.action.do == "perform" and me.can_act():
            action = _on_second_thoughts(fight, me, choice)
            if action.do == "perform":
                attempt(fight, me, action)


def _haste(me: Fighter) -> tuple[bool, int]:
    action = me.action
    spontaneous = action.do == "cast" and _is_spontaneous(feat_of(me, action), action)
    return not spontaneous, -me.profile.casting_speed - me.arm().encumbrance


def _is_spontaneous(feat: Feat, action: Action) -> bool:
    return feat.spontaneous or number(action, "spontaneous") > 0


def attempt(fight: Ars4Fight, me: Fighter, action: Action) -> None:
    """The round may have spoilt what was declared at its opening; then nothing is spent."""
    feat = feat_of(me, action)
    if why := lacking(fight, me, feat):
        fail(fight, me, feat, why, "arcane.components")
    elif why := out_of_range(fight, me, feat, action, 0):
        fail(fight, me, feat, why, "arcane.ranges")
    elif feat.verb == "miracle":
        _call_miracle(fight, me, feat, action)
    elif feat.verb == "unleash":
        if feat.cost:
            fight.emit(Drained(me.name, "might.gifts", might=feat.cost))
        result: Mods = (("roll", _roll(fight, me, feat, None)[0]),) if feat.hostile else ()
        take_effect(fight, me, feat, action, result, feat.power)
    else:
        _cast(fight, me, feat, action)


def _roll(fight: Ars4Fight, me: Fighter, feat: Feat, level: int | None) -> tuple[int, int]:
    mods = feat.mods + body.penalties(me) + me.modifiers("casting")
    if (
        fight.laws.calm_casting_is_simple
        and feat.verb in ("cast", "pray")
        and not disturbance(fight, me)
    ):
        return simple_roll(fight, me, _PURPOSES[feat.verb], mods, RULES[feat.verb], level), 0
    return stress_roll(
        fight, me, _PURPOSES[feat.verb], mods, RULES[feat.verb], level, fight.laws.botch_dice
    )


def _cast(fight: Ars4Fight, me: Fighter, feat: Feat, action: Action) -> None:
    """Material and fatigue are spent whether or not it works, and fatigue only after the roll."""
    spontaneous = _is_spontaneous(feat, action)
    if feat.material and not feat.keeps_material and me.profile.materials is not None:
        fight.emit(UsedUp(me.name, feat.material))
    if feat.verb != "perform" and not concentrates(fight, me):
        fail(fight, me, feat, "concentration breaks", "concentration")
    else:
        halved = feat.halved or spontaneous
        rolled, botches = _roll(fight, me, feat, feat.level * (2 if halved else 1))
        result: Mods = (("roll", rolled),)
        if halved:
            result += (("halved", rolled // 2 - rolled),)
        if botches:
            fail(fight, me, feat, "it is botched")
        elif total(result) < feat.level:
            fail(fight, me, feat, f"{total(result)} is short of level {feat.level}")
        else:
            take_effect(fight, me, feat, action, result, feat.power)
    if me.active and (feat.fatigue or spontaneous):
        body.tire(fight, me, 1, "arcane.fatigue")


def passion_score(me: Fighter, action: Action, detail: str) -> int:
    return me.profile.sheet.passions.get(slug(word(action, detail)), 0)


def _call_miracle(fight: Ars4Fight, me: Fighter, feat: Feat, action: Action) -> None:
    score = feat.power + passion_score(me, action, "passion") - passion_score(me, action, "despite")
    if rolls_under(fight, me, "miracle", score, "faith.miracles"):
        take_effect(fight, me, feat, action, (), feat.power)
    else:
        fail(fight, me, feat, "no answer comes")


def undead_near(fight: Ars4Fight, me: Fighter) -> list[Fighter]:
    near = fight.world.within(me.x, me.y, TURNING_RADIUS)
    return [
        one for one in near if one.profile.undead and one.side != me.side and not one.has("routed")
    ]


def _turn_undead(fight: Ars4Fight, me: Fighter) -> None:
    """One roll, against the Might of each undead foe nearby."""
    mods = (("True Faith x10", 10 * me.profile.true_faith),) + body.penalties(me)
    rolled, botches = stress_roll(
        fight, me, "turning", mods, "faith.turning", None, fight.laws.botch_dice
    )
    fight.emit(
        Worked(me.name, "turn", "the undead", "faith.turning", "", me.x, me.y, TURNING_RADIUS)
    )
    for target in undead_near(fight, me):
        sheet = target.profile.sheet
        force, might = weighed(
            fight, "true-faith", sheet.nature, (("roll", rolled),), (("Might", sheet.might),)
        )
        held = botches > 0 or total(force) < total(might)
        fight.emit(Opposed(me.name, target.name, "turning", sheet.nature, force, might, held))
        if not held:
            fight.afflict(target, Condition("routed", by=me.name))
