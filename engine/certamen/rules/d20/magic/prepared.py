"""A spell or power in the form that the rules read, and changing one by design."""

from typing import TYPE_CHECKING, Final

from certamen.core.names import slug
from certamen.rules.d20.sheet.terms import DURATIONS, RANGES, TARGETS

if TYPE_CHECKING:
    from certamen.rules.d20.sheet.spells import MagicForm, Power, Spell, SpellEffect

_DESIGN_STEP: Final = 10
_RUNGS: Final = {
    **{label: rung for rung, label in enumerate(RANGES)},
    **{label: rung for rung, label in enumerate(TARGETS)},
    # Concentration and Diameter share a rung.
    **{label: rung - (rung > 1) for rung, label in enumerate(DURATIONS)},
}


def tens(level: int) -> int:
    """The multiplier of anything paid "per 10 levels". No spell is free."""
    return max(1, level // 10)


class Scope:
    """A spell's level with the range, duration and target that it buys."""

    def __init__(self, level: int, range_: str, duration: str, target: str) -> None:
        self.level = level
        self.range = range_
        self.duration = duration
        self.target = target
        self.reach = float(RANGES[range_])
        self.radius = float(TARGETS[target])

    def redesigned(self, range_: str, duration: str, target: str) -> "Scope":
        """Each step up or down is 10 levels. An empty label stays as it is."""
        range_ = range_ or self.range
        duration = duration or self.duration
        target = target or self.target
        steps = _RUNGS[range_] + _RUNGS[duration] + _RUNGS[target]
        steps -= _RUNGS[self.range] + _RUNGS[self.duration] + _RUNGS[self.target]
        return Scope(max(1, self.level + steps * _DESIGN_STEP), range_, duration, target)


class Magic:
    def __init__(self, written: "MagicForm", kind: str) -> None:
        self.name = slug(written.name)
        self.kind = kind
        """`formulaic`, `ritual`, or a power's `sp`, `su` or `ex`."""
        self.form = written.form
        range_, _, self.boosted_range = written.range.partition("/")
        duration, _, self.boosted_duration = written.duration.partition("/")
        self.scope = Scope(written.level, range_, duration, written.target)
        self.save: str = "" if written.save == "none" else written.save
        self.halved_by_save = written.on_save == "half"
        self.aimed = written.aimed
        self.faerie = written.faerie
        overruled = written.resistible
        self.resistible = kind not in ("su", "ex") if overruled is None else overruled
        self.effects = written.effects
        self.lasting = [e for e in map(_without_the_fall, written.effects) if _is_imposed(e)]
        hostile = self.save != "" or any(_is_hostile(effect) for effect in written.effects)
        self.helpful = not hostile or (range_ == "personal" and not self.scope.radius)
        self.summons = any(effect.summon for effect in written.effects)
        self.technique = ""
        self.like = ""
        self.keywords: tuple[str, ...] = ()
        self.bonus = 0
        self.dc: int | None = None
        self.uses: int | None = None


def spell_of(written: "Spell") -> Magic:
    spell = Magic(written, "ritual" if written.ritual else "formulaic")
    spell.technique = written.technique
    spell.like = written.like
    spell.keywords = written.keywords
    design = written.redesign
    if design is not None:
        labels = design.range or "", design.duration or "", design.target or ""
        spell.scope = spell.scope.redesigned(labels[0], labels[1], labels[2])
    return spell


def power_of(written: "Power", might: int) -> Magic:
    power = Magic(written, written.kind)
    power.bonus = 2 * might if written.bonus is None else written.bonus
    power.dc = written.dc
    power.uses = written.uses
    return power


def raises(label: str, boosted: str) -> bool:
    """Whether the label after a slash is still a step up, as it may not be after a redesign."""
    return boosted != "" and boosted != label and _RUNGS[boosted] >= _RUNGS[label]


def _without_the_fall(effect: "SpellEffect") -> "SpellEffect":
    """One knocked prone stays down until it stands, however long the spell lasts."""
    return effect.model_copy(update={"inflict": ""}) if effect.inflict == "prone" else effect


def _is_imposed(effect: "SpellEffect") -> bool:
    """It does more than harm, heal, tire or startle."""
    lasts = effect.modify or effect.ward or effect.bind or effect.inflict
    return bool(lasts or effect.move or effect.dispel or effect.summon)


def _is_hostile(effect: "SpellEffect") -> bool:
    tires = effect.tire is not None and not effect.tire.startswith("-")
    hinders = effect.inflict not in ("", "hidden") or min(effect.modify.values(), default=0) < 0
    forces = effect.bind or effect.startle or effect.dispel or effect.move != 0
    return effect.harm is not None or tires or hinders or forces
