"""A spell or power in the form that the rules read, and changing one by design."""

from functools import lru_cache
from typing import Final

from certamen.core.names import slug
from certamen.rules.common.arts import read_arts
from certamen.rules.d20.sheet.spells import Power, Spell
from certamen.rules.d20.sheet.terms import DURATIONS, RANGES, TARGETS

_DESIGN_STEP: Final = 10
_RUNGS: Final = {
    **{label: rung for rung, label in enumerate(RANGES)},
    **{label: rung for rung, label in enumerate(TARGETS)},
    # Concentration and Diameter share a rung.
    **{label: rung - (rung > 1) for rung, label in enumerate(DURATIONS)},
}


class Scope:
    """A spell's level with the range, duration and target that it buys."""

    def __init__(self, level: int, range_: str, duration: str, target: str) -> None:
        self.level = level
        self.range = range_
        self.duration = duration
        self.target = target
        self.reach = float(RANGES[range_])
        self.radius = float(TARGETS[target])

    def redesigned(self, range_: str | None, duration: str | None, target: str | None) -> "Scope":
        """Each step up or down is 10 levels. An empty label stays as it is."""
        range_ = range_ or self.range
        duration = duration or self.duration
        target = target or self.target
        steps = _RUNGS[range_] + _RUNGS[duration] + _RUNGS[target]
        steps -= _RUNGS[self.range] + _RUNGS[self.duration] + _RUNGS[self.target]
        return Scope(max(1, self.level + steps * _DESIGN_STEP), range_, duration, target)


class Prepared:
    def __init__(self, written: Spell | Power, might: int = 0) -> None:
        self.name = slug(written.name)
        self.form = written.form
        range_, _, self.boosted_range = written.range.partition("/")
        duration, _, self.boosted_duration = written.duration.partition("/")
        self.scope = Scope(written.level, range_, duration, written.target)
        self.save: str = "" if written.save == "none" else written.save
        self.halved_by_save = written.on_save == "half"
        self.aimed = written.aimed
        self.faerie = written.faerie
        self.effects = written.effects
        self.placed = any(effect.is_placed for effect in written.effects)
        self.zone: float = max([0.0, *[effect.zone for effect in written.effects]])
        self.carries = any(effect.springs for effect in written.effects)
        hostile = self.save != "" or any(effect.is_hostile for effect in written.effects)
        self.helpful = not hostile or (range_ == "personal" and not self.scope.radius)
        self.summons = any(effect.summon for effect in written.effects)
        self.technique = self.like = ""
        self.keywords: tuple[str, ...] = ()
        self.bonus = 0
        self.dc: int | None = None
        self.uses: int | None = None
        if isinstance(written, Power):
            self.kind: str = written.kind
            self.bonus = 2 * might if written.bonus is None else written.bonus
            self.dc, self.uses = written.dc, written.uses
        else:
            self.kind = "ritual" if written.ritual else "formulaic"
            self.technique, self.like = written.technique, written.like
            self.keywords = written.keywords
            if (design := written.redesign) is not None:
                self.scope = self.scope.redesigned(design.range, design.duration, design.target)
        overruled = written.resistible
        self.resistible = self.kind not in ("su", "ex") if overruled is None else overruled


def raises(label: str, boosted: str) -> bool:
    """Whether the label after a slash is still a step up, as it may not be after a redesign."""
    return boosted != "" and boosted != label and _RUNGS[boosted] >= _RUNGS[label]


@lru_cache(maxsize=1024)
def made_up(name: str) -> Prepared | None:
    """A spell that is named only by its Arts and level, as `crig-30` is."""
    arts = read_arts(name)
    if arts is None:
        return None
    keys = {"name": name, "technique": arts[0], "form": arts[1], "level": arts[2]}
    try:
        prepared = Prepared(Spell.model_validate(keys))
    except ValueError:
        return None
    prepared.helpful = False
    return prepared
