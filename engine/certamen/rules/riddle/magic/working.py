"""What a spell that has gone off does, and to whom."""

from typing import TYPE_CHECKING, Final

from msgspec.structs import replace

from certamen.core import limits
from certamen.core.events import Condition, Mods
from certamen.core.names import slug
from certamen.core.notation import parse_dice
from certamen.mechanics.effects.working import Working, impose
from certamen.rules.common.movement import in_range
from certamen.rules.common.notation import roll
from certamen.rules.riddle.combat import body
from certamen.rules.riddle.combat.arms import GENERIC, Rows, rows_of
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import successes
from certamen.rules.riddle.events import Shielded, Tired, Weakened, Wounded
from certamen.rules.riddle.magic import twilight
from certamen.rules.riddle.magic.prepared import Design
from certamen.rules.riddle.magic.resistance import withstand
from certamen.rules.riddle.magic.scales import DURATIONS, ROUND_SECONDS, TOP_LEVEL

if TYPE_CHECKING:
    from certamen.rules.riddle.sheet.spells import SpellEffect

_BLEEDING: Final[Rows] = tuple(
    [(row[0], row[1], level, row[3]) for level, row in enumerate(GENERIC, 1)]
)
_BLEEDING_LEVEL: Final = 3
_DEADLY_LEVEL: Final = 4
_COMPLETE_HEALING: Final = 5
_GROUP_YARDS: Final = 25.0


def is_connected(me: Fighter, target: Fighter) -> bool:
    """By scrying, or by an arcane connection to it, its group or its side."""
    names = [target.name, target.name.rstrip("0123456789"), target.side]
    return any(slug(name) in me.profile.grimoire.connections for name in names) or any(
        condition.by == me.name and "scried" in condition.tags for condition in target.conditions
    )


def can_affect(me: Fighter, target: Fighter, design: Design) -> bool:
    hidden = design.shape.range == "any" or target.has("unseen")
    return target is me or not hidden or is_connected(me, target)


def targets(
    fight: RiddleFight, me: Fighter, design: Design, first: Fighter | None, x: float, y: float
) -> list[Fighter]:
    """Everyone in a volume; or the first target, and those of its side nearest to it."""
    shape = design.shape
    if first is None or shape.volume:
        found = fight.world.within(x, y, shape.radius)
        return [
            other for other in found if not other.has("unseen") or can_affect(me, other, design)
        ]
    if shape.count == 1:
        return [first]
    side = fight.world.side(first.side)
    at_leisure = fight.scene.kind == "downtime"
    near = [
        (first.distance(other), other.number)
        for other in (side.within(x, y, _GROUP_YARDS) if design.hostile else side.members)
        if other is not first
        and body.is_present(other)
        and (at_leisure or in_range(me, other, shape.yards))
        and can_affect(me, other, design)
    ]
    near.sort()
    return [first] + [fight.world.combatants[number] for _, number in near[: shape.count - 1]]


def work(fight: RiddleFight, me: Fighter, design: Design, hits: int, on: list[Fighter]) -> None:
    """One casting roll serves for all its targets, each of whom defends alone."""
    for target in on:
        unwilling = design.hostile or design.scries or target.side != me.side
        left = hits
        if unwilling and design.shape.target != "self":
            left = withstand(fight, target, me, design, hits)
        if left:
            _take_hold(fight, me, design, left, target)


def _working(fight: RiddleFight, me: Fighter, design: Design, hits: int) -> Working:
    """What would outlast the longest campaign is as good as permanent."""
    shape = design.shape
    seconds = hits * shape.unit
    permanent = design.spell.permanent or seconds > limits.YEARS * DURATIONS["years"][1]
    sustained = shape.sustained
    until = fight.world.round + (me.busy + seconds) // ROUND_SECONDS
    last = None if permanent or sustained else until
    working = Working(design.name, me, shape.level, last, sustained)
    working.permanent = permanent
    return working


def _take_hold(fight: RiddleFight, me: Fighter, design: Design, hits: int, target: Fighter) -> None:
    working = _working(fight, me, design, hits)
    mods: Mods = ()
    tags: tuple[str, ...] = ()
    for effect in design.spell.effects:
        if effect.harm is not None and body.is_present(target):
            _harm(fight, me, design, effect, hits, target)
        if body.is_present(target):
            _touch_body(fight, me, effect, hits, target)
        if effect.heal is not None and body.is_present(target):
            mods += _heal(fight, me, design, hits * _amount(fight, me, effect.heal), target)
        if effect.parma:
            mods += _shield(fight, target, working.level, hits)
        if effect.scry:
            tags += ("scried",)
    if me.active or not working.sustained:
        _lay(fight, working, design, target, mods, tags)
    body.settle(fight, target)


def _lay(
    fight: RiddleFight,
    working: Working,
    design: Design,
    target: Fighter,
    mods: Mods,
    tags: tuple[str, ...],
) -> None:
    """What lasts is one condition: the shared effects, with this game's own added to them."""
    before = target.condition(working.name)
    impose(fight, working, design.spell.effects, target)
    laid = target.condition(working.name)
    if not (mods or tags) or not body.is_present(target):
        return
    if laid is None or laid is before:
        fight.afflict(target, working.condition(mods, tags, False))
    else:
        fight.afflict(target, replace(laid, mods=laid.mods + mods, tags=laid.tags + tags))


def _shield(fight: RiddleFight, me: Fighter, level: int, dice: int) -> Mods:
    fight.emit(Shielded(me.name, level, dice))
    return (("parma", dice), ("parma-level", level))


def wear_parma(fight: RiddleFight, me: Fighter) -> None:
    """Raise the Parma that a sheet says was cast just before."""
    parma = me.profile.sheet.parma
    if parma is not None:
        until = fight.world.round + parma.successes * DURATIONS["hours"][1] // ROUND_SECONDS
        mods = _shield(fight, me, parma.level, parma.successes)
        fight.afflict(me, Condition("parma magica", until, mods, (), False, me.name, parma.level))


def _amount(fight: RiddleFight, me: Fighter, notation: str) -> int:
    return roll(fight, me, parse_dice(notation), "effect", (), "spells.effects")


def _harm(
    fight: RiddleFight,
    me: Fighter,
    design: Design,
    effect: "SpellEffect",
    hits: int,
    target: Fighter,
) -> None:
    level = design.shape.level
    if level == 1:
        fight.emit(Wounded(target.name, 0, me.name, hits, rule="damage.level-1"))
        return
    damage: Mods = (("successes", hits), ("highest Art", design.damage))
    if extra := _amount(fight, me, effect.harm or "0"):
        damage += ((design.name, extra),)
    tough = fight.laws.spell_toughness
    soak = body.soak(target, effect.kind, tough, design.projected)
    rows, rule = GENERIC, "damage.level-2"
    if level >= _BLEEDING_LEVEL:
        rows, rule = (rows_of(effect.table) if effect.table else _BLEEDING), "damage.level-3"
    blood = body.wound(fight, target, me.name, damage, soak, rows, rule)
    if level >= _DEADLY_LEVEL and body.is_present(target):
        _attack_health(fight, me, level, hits + blood, target)


def _attack_health(fight: RiddleFight, me: Fighter, level: int, dice: int, target: Fighter) -> None:
    options = fight.laws.options
    health = target.ht - target.health_lost
    if level == TOP_LEVEL:
        rule = "damage.level-5"
        if options.fatal_roll == "casting" or successes(fight, me, dice, health, "health", rule):
            fight.emit(Weakened(target.name, health, me.name, rule))
            body.kill(fight, target, rule)
        return
    rule = "damage.level-4"
    flat = options.health_loss == "flat"
    lost = 1 if flat else successes(fight, me, dice, health, "health", rule)
    if lost:
        fight.emit(Weakened(target.name, min(lost, health), me.name, rule))
    if lost >= health:
        body.kill(fight, target, rule)


def _touch_body(
    fight: RiddleFight, me: Fighter, effect: "SpellEffect", hits: int, target: Fighter
) -> None:
    if effect.bleed:
        fight.emit(Wounded(target.name, 0, me.name, 0, 0, effect.bleed * hits, rule="spells.bleed"))
    if effect.staunch:
        stopped = (("blood_loss", effect.staunch * hits),)
        body.restore(fight, target, stopped, "spells.bind-wound", me.name)
    if effect.refresh:
        dice = effect.refresh * target.profile.draw + hits
        body.restore(fight, target, (("sorcery_spent", dice),), "spells.mana", me.name)
    if effect.tire is not None:
        dice = _amount(fight, me, effect.tire)
        if dice > 0:
            fight.emit(Tired(target.name, dice, "spells.effects", True, me.name))
        else:
            body.restore(fight, target, (("fatigue", -dice),), "spells.effects", me.name)
    if effect.wild_magic:
        twilight.meet_wild_magic(fight, target)


def _heal(fight: RiddleFight, me: Fighter, design: Design, fifths: int, target: Fighter) -> Mods:
    """With vis, mend for good. Without, return the relief from pain that lasts with the spell."""
    fifths = max(0, min(fifths, _COMPLETE_HEALING))
    injuries = [
        ("pain", target.pain),
        ("blood_loss", target.blood_loss),
        ("health_lost", target.health_lost),
    ]
    mended = tuple(
        [(track, -(-amount * fifths // _COMPLETE_HEALING)) for track, amount in injuries]
    )
    if not (design.spell.permanent or design.spell.ritual):
        return (("pain", -mended[0][1]),) if mended[0][1] else ()
    body.restore(fight, target, mended, "spells.healing", me.name)
    if target.status == body.UNCONSCIOUS:
        body.wake(fight, target)
    return ()
