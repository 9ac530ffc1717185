"""Effects that wait on a combatant, and act when their moment comes."""

from typing import Any, Final

from certamen.core.choices import word
from certamen.core.combatant import Combatant
from certamen.core.effect_events import Answered, Capped, Used
from certamen.core.events import Condition, Mods
from certamen.core.fight import Fight
from certamen.core.names import slug
from certamen.mechanics.effects.materials import is_of
from certamen.mechanics.effects.parts import FOE
from certamen.mechanics.effects.waiting import effects_of, waiting_on, watchers

OFFSPRING: Final = 100
"""The parts that a hook leaves are numbered from here."""
_WITH_ANOTHER: Final = ("hit", "struck", "kill", "cast")
_DEEPEST: Final = 20


class Blow:
    """An attack with a weapon, from when it is aimed until it has landed."""

    def __init__(self, attacker: Combatant, target: Combatant, weapon: str, missile: bool) -> None:
        self.attacker = attacker
        self.target = target
        self.weapon = slug(weapon)
        self.missile = missile
        self.harm_before = target.harm_taken
        self.rolled: list[tuple[str, str, str, int]] = []
        """Who, the stat, the hook's name, and what its dice gave."""


class _Chain:
    """Each hook acts at most once in what one moment sets off, so none can go round for ever."""

    def __init__(self) -> None:
        self.acted: set[tuple[int, int, int, int]] = set()
        self.depth = 0


def working_of(fight: Fight[Any, Any], me: Combatant, condition: Condition, inward: bool) -> Any:
    """For what a condition on `me` does later. What it does `inward` is its caster's doing."""
    arcana = fight.setup.rules.arcana
    assert arcana is not None
    caster: Combatant = fight.world.named[condition.by] if inward and condition.by else me
    return arcana.working(fight, caster, condition.name, condition.level, dict(condition.kept))


def applies(
    fight: Fight[Any, Any],
    me: Combatant,
    condition: Condition,
    effect: Any,
    other: Combatant | None,
    harm: int = 0,
) -> bool:
    blow: Blow | None = fight.blow
    if effect.weapon and (blow is None or blow.attacker is not me or blow.weapon != effect.weapon):
        return False
    if effect.against and not (blow and blow.target is me and is_of(blow.weapon, effect.against)):
        return False
    if effect.every and fight.world.round % effect.every:
        return False
    if effect.called and slug(word(me.action, "using")) != slug(condition.name):
        return False
    return not effect.when or fight.setup.reading(effect.when)(fight.world, me, other, harm)


def opponent(fight: Fight[Any, Any], me: Combatant) -> Combatant | None:
    blow: Blow | None = fight.blow
    if blow is not None and (blow.attacker is me or blow.target is me):
        return blow.target if blow.attacker is me else blow.attacker
    found: Combatant | None = fight.world.named.get(me.aimed_at)
    return found


def modifiers(fight: Fight[Any, Any], me: Combatant, stat: str) -> Mods:
    """Those that count only sometimes, and those that were rolled for the blow in hand."""
    found: dict[str, int] = {}
    for hook in waiting_on(fight, me).hooks:
        condition = hook.condition
        if stat in hook.modify and applies(fight, me, condition, hook.effect, opponent(fight, me)):
            found[condition.name] = found.get(condition.name, 0) + hook.modify[stat]
    blow: Blow | None = fight.blow
    for who, rolled_for, name, amount in [] if blow is None else blow.rolled:
        if who == me.name and rolled_for == stat:
            found[name] = found.get(name, 0) + amount
    return tuple(found.items())


def cap(fight: Fight[Any, Any], me: Combatant, number: str, value: int) -> tuple[str, int]:
    """The name of the tightest cap that one of the game's `caps` is over, and the value then."""
    name = ""
    for hook in waiting_on(fight, me).hooks:
        over = hook.on == number and hook.effect.at_most < value
        if over and applies(fight, me, hook.condition, hook.effect, opponent(fight, me)):
            name, value = hook.condition.name, hook.effect.at_most
    return name, value


def capped(fight: Fight[Any, Any], me: Combatant, number: str, value: int) -> int:
    """A number, held to any cap. The log says so."""
    name, now = cap(fight, me, number, value)
    if name:
        fight.emit(Capped(me.name, name, number, value, now))
    return now


def happen(
    fight: Fight[Any, Any],
    me: Combatant,
    moment: str,
    other: Combatant | None = None,
    harm: int = 0,
) -> None:
    """A moment has come for a combatant: its hooks act, and what ends at that moment ends."""
    waiting = waiting_on(fight, me)
    if moment not in waiting.moments:
        return
    for hook in waiting.hooks:
        condition, effect = hook.condition, hook.effect
        is_early = hook.is_delayed and condition.until != fight.world.round
        due = hook.moment == moment and not is_early
        if due and applies(fight, me, condition, effect, other, harm):
            act(fight, me, condition, hook.index, moment, _targets(fight, me, effect, other))
    fight.end(me, [one for one in me.conditions if moment in one.ends], "is broken")


def ended(fight: Fight[Any, Any], me: Combatant, condition: Condition) -> None:
    """What waited for the end of its own condition acts."""
    for index, effect in enumerate(effects_of(fight, condition)):
        if effect.on == "end" and applies(fight, me, condition, effect, None):
            act(fight, me, condition, index, "end", _targets(fight, me, effect, None))


def after_harm(fight: Fight[Any, Any], me: Combatant, before: int, by: Combatant | None) -> None:
    """`before` is its `harm_taken` as it was."""
    if me.harm_taken > before and me.conditions:
        happen(fight, me, "harmed", by, me.harm_taken - before)


def attacked(fight: Fight[Any, Any], me: Combatant) -> None:
    """It has struck at a foe, or worked magic on one."""
    happen(fight, me, "attacks")
    for function, condition in watchers(fight, me, "attacked"):
        function(fight, me, condition)


def _targets(
    fight: Fight[Any, Any], me: Combatant, effect: Any, other: Combatant | None
) -> list[Combatant]:
    if effect.at == "foe":
        foe: Combatant | None = fight.space.nearest_in_line(me, effect.radius or 1e9)
        return [] if foe is None else [foe]
    if effect.radius:
        whom = effect.affects or ("foes" if effect.at_once.used_on == FOE else "allies")
        near: list[Combatant] = fight.space.within(me.x, me.y, effect.radius)
        return [one for one in near if is_among(whom, me, one)]
    if effect.at == "other" or (effect.at is None and effect.on in _WITH_ANOTHER):
        return [other] if other is not None and other.is_present() else []
    return [me] if me.is_present() else []


def is_among(whom: str, me: Combatant, one: Combatant) -> bool:
    if whom in ("all", "others"):
        return whom == "all" or one is not me
    return (one.side == me.side) == (whom == "allies")


def act(
    fight: Fight[Any, Any],
    me: Combatant,
    condition: Condition,
    index: int,
    moment: str,
    targets: list[Combatant],
) -> None:
    """Carry out one hook of a condition that `me` bears."""
    chain: _Chain = fight.answering or _Chain()
    key = me.number, condition.id, condition.part, index
    current = [c for c in me.conditions if c.id == condition.id and c.part == condition.part]
    current = [condition] if moment == "end" else current
    arcana = fight.setup.rules.arcana
    if not (targets and current) or key in chain.acted or chain.depth == _DEEPEST or not arcana:
        return
    effect = effects_of(fight, condition)[index]
    inward = targets == [me] and not effect.is_placed
    if inward and effect.parts and _is_idle(fight, me, effect.at_once):
        return
    chain.acted.add(key)
    chain.depth += 1
    fight.answering = chain
    blow = fight.blow
    try:
        target = targets[0].name if len(targets) == 1 and not inward else ""
        fight.emit(Answered(me.name, condition.name, moment, target))
        working = working_of(fight, me, condition, inward)
        working.spring_from(condition, OFFSPRING + condition.part, effect)
        if inward:
            working.deliver(me, working.effects)
        else:
            working.land(targets)
    finally:
        fight.blow = blow
        chain.depth -= 1
        fight.answering = chain if chain.depth else None
    use(fight, me, current[0])


def _is_idle(fight: Fight[Any, Any], me: Combatant, effect: Any) -> bool:
    """Whether it could do nothing to its bearer now, like a further blow with nobody in reach."""
    tests = [part.is_needed for _, part in effect.parts]
    has_more = effect.lingers or len(tests) < len(effect.given) or None in tests
    return not (has_more or any(is_needed(fight, me, effect) for is_needed in tests))


def use(fight: Fight[Any, Any], me: Combatant, condition: Condition) -> None:
    if condition.uses == 1:
        fight.end(me, [condition], "is spent")
    elif condition.uses:
        fight.emit(Used(me.name, condition.name, condition.id, condition.part, condition.uses - 1))
