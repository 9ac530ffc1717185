"""What a spell or a device does, in plain words.

A key with no phrase here is told by its own name and description, so a new mechanism needs none.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from certamen.core.forms import Entry, Form
from certamen.mechanics.effects.effect import Effect

Phrases = Mapping[str, str | Callable[[Any], str]]
"""By key: a phrase in which `{}` is its value, or a function of the whole form.

UNIT stands for the game's unit of distance, and WITH for the traits that are rolled.
"""


def _signed(amount: object) -> str:
    return str(amount) if str(amount).startswith(("-", "+")) else f"+{amount}"


def _counted(count: object, noun: str) -> str:
    return f"{count} {noun}{'s' * (str(count) != '1')}"


def _bonuses(table: Mapping[str, object]) -> str:
    return ", ".join(f"{_signed(amount)} to {_words(stat)}" for stat, amount in table.items())


def _tiring(effect: Effect) -> str:
    amount = str(effect.tire)
    verb = "restores" if amount.startswith("-") else "costs"
    return f"{verb} {_counted(amount.lstrip('-'), 'fatigue level')}"


_ATTACKS = {"finesse": "the caster's Finesse", "own": "the target's own weapon"}
_DEEDS: Phrases = {
    "harm": lambda e: " ".join(filter(None, (_signed(e.harm), _words(e.kind), "damage"))),
    "ignores_armour": "ignoring armour",
    "wound": lambda e: f"a{'n' * (e.wound[0] == 'i')} {e.wound} wound",
    "kill": "kills",
    "heal": lambda e: f"heals {getattr(e, 'healed', {}).get(e.heal, e.heal)}",
    "steps": lambda e: f"by {_counted(e.steps, 'level')}",
    "tire": _tiring,
    "suffocate": "chokes (a roll of {} WITH each round)",
    "strip": lambda e: f"strips {'its level in' if e.strip == 'level' else e.strip} Might",
    "warp": lambda e: _counted(e.warp, "Warping Point"),
    "blows": lambda e: _counted(e.blows, "further blow"),
    "modify": lambda e: _bonuses(e.modify),
    "roll": lambda e: _bonuses(e.roll),
    "ward": lambda e: ", ".join(f"+{n} against {_words(kind)}" for kind, n in e.ward.items()),
    "bind": "holds helpless",
    "inflict": "leaves it {}",
    "move": lambda e: f"{'pushes' if e.move > 0 else 'pulls'} it {abs(e.move):g} UNIT",
    "dispel": "dispels magic",
    "summon": lambda e: f"summons {e.count} {_words(e.summon)}",
    "fear": "puts to flight",
    "emotion": "fills with {}",
    "confuse": "confuses",
    "charm": "makes it change sides",
    "sleep": "puts to sleep",
    "knock_down": "knocks down",
    "entangle": "entangles (a roll of {} WITH breaks free)",
    "grapple": "grapples (a roll of {} WITH breaks free)",
    "loses": "takes away its {}",
    "disarm": "disarms",
    "destroy": "ruins its {}",
    "slow": "halves its pace",
    "haste": "doubles its pace",
    "numb": "ignores wounds and fatigue",
    "enchant": "makes its blows magical",
    "incorporeal": "has no body",
    "shape": "takes the shape: {}",
    "transform": "forces the shape: {}",
    "size": lambda e: f"{e.size:+d} to size",
    "repel": "keeps off any {}",
    "immune": "immune to {}",
    "deflect": lambda e: f"turns {e.deflect:.0%} of blows aside",
    "deflect_missiles": lambda e: f"turns {e.deflect_missiles:.0%} of missiles aside",
    "alter": "its next spell is {}",
    "manifest": lambda e: f"takes a body in {_counted(e.manifest, 'round')}, or puts it off",
    "possess": "possesses (each round, a roll of {} defies it)",
    "swallow": "swallows (a roll of {} WITH breaks free)",
    "digest": "+{} acid damage each round, from the third",
    "hurt_only_by": "hurt by no weapon but: {}",
    "invisible": "invisible",
    "images": lambda e: _counted(e.images, "double"),
    "senses": "gives {}",
    "glow": "sheds light",
    "zone": "in a zone of radius {} UNIT",
    "wall": "as a wall {} UNIT long",
    "blocks": "stopping {}",
    "strength": "of strength {}",
    "light": "where the light is {}",
    "fog": "with {} fog",
    "ground": "where the ground is {}",
    "fly": "flies",
    "leap": "leaps {} UNIT",
    "teleport": "teleports {} UNIT",
    "lift": "lifts it {} UNIT and drops it",
    "attack": lambda e: f"as a blow with {_ATTACKS.get(e.attack) or f'Attack {e.attack:+d}'}",
    "together": "cast together with another spell ({})",
    "vigor": "trades Fatigue with the caster",
    "doubles_weapon": "or the weapon's own Damage if that is more",
    "half_armour": "against half of armour",
    "dangle": "hangs it in the air",
    "depart": "takes it out of the fight",
    "breach": "breaks a door or a conjured wall",
    "cures": "ends its being {}",
    "distract": "breaks its concentration (a roll of {})",
    "sustain": "keeps its spells up for it",
}
_MOMENTS = {
    "round-start": "as each round opens",
    "round-end": "as each round closes",
    "hit": "when its blow lands",
    "struck": "when it is struck",
    "harmed": "when it is harmed",
    "kill": "when it fells someone",
    "fall": "when it falls",
    "cast": "when it casts",
    "move": "when it moves",
    "end": "when it ends",
    "burnt": "when fire touches it",
}
_WHOM = {"others": "all others", None: "all"}
_OCCASION: Phrases = {
    "on": lambda e: _MOMENTS.get(e.on, f"on {_words(e.on)}"),
    "radius": lambda e: f"on {_WHOM.get(e.affects, e.affects)} within {e.radius:g} UNIT",
}
_TERMS: Phrases = {
    "weapon": "with its {}",
    "affects": lambda e: "" if e.radius else f"affecting {e.affects}",
    "each_round": "each round",
    "after": lambda e: f"after {_counted(e.after, 'round')}",
    "every": "every {} rounds",
    "against": "against {}",
    "splash": "on others within {} of the target",
    "standing_in": "on those in {}",
    "when": lambda e: f"if {e.when}",
    "only": "only on: {}",
    "spares": "not on: {}",
    "largest": "up to size {}",
    "save": lambda e: f"{'if' if e.if_saved else 'unless'} it rolls {e.save} WITH",
    "escape": "until it rolls {} WITH",
    "rounds": lambda e: f"for {_counted(e.rounds, 'round')}",
    "ends": "ended by: {}",
    "uses": lambda e: _counted(e.uses, "time"),
    "stacks": "adding up",
}
_FOLDED_IN = frozenset(("kind", "count", "at", "if_saved"))
_DELIVERY: Phrases = {
    "copies": lambda m: f"any spell of {_words(m.copies.arts) or 'any Arts'}" + _up_to(m.copies),
    "with_attack": "comes with a blow",
    "constant": "always on",
    "in_totals": "already in its printed totals",
    "smaller_by": "on those at least {} smaller",
    "per_might": lambda m: ", ".join(f"+1 {k} for each {n} Might" for k, n in m.per_might.items()),
    "per_point": lambda m: f"{_bonuses(m.per_point)} for each further point",
    "range": lambda m: "" if getattr(m, "constant", False) else f"range {_words(m.range)}",
    "paces": "reaching {} UNIT",
    "radius": "on all within {} UNIT",
    "cone": "on all in a cone {} UNIT across",
    "arc": "on all in an arc of {} degrees",
    "line": "on all in a line {} UNIT wide",
    "area": "on all within {} UNIT",
    "target": "target {}",
    "duration": "duration {}",
    "aimed": "aimed",
    "works_on": lambda m: f"up to level {m.works_on.up_to}" * bool(m.works_on.up_to),
    "needs": "needs {}",
    "gear": "on gear of {}",
    "only": "only on: {}",
    "save": lambda m: f"unless it rolls {m.save} WITH" if type(m.save) is int else f"save {m.save}",
    "escape": "until it rolls {} WITH",
    "penetration": "Penetration {}",
    "uses_a_day": "{} a day",
    "rest": lambda m: f"and then not for {_counted(m.rest, 'round')}",
    "cost": lambda m: _counted(m.cost, "point"),
}
_NO_LIMIT = 1000


def tell(magic: Entry) -> str:
    """A spell, power or device of any game: its effects, and then how they are delivered."""
    effects = "; ".join(map(_effect, getattr(magic, "effects", ())))
    terms = ", ".join(_phrases(magic, _DELIVERY))
    told = f"{effects} ({terms})" if effects and terms else effects or terms
    traits = " + ".join(map(str.title, getattr(magic, "save_with", ())))
    if other := " + ".join(map(str.title, getattr(magic, "escape_with", ()))):
        told = re.sub(r"(until it rolls \d+) WITH", rf"\1 on {other}", told)
        told = told.replace(" WITH breaks free", f" on {other} breaks free")
    traits = traits.replace("+ Encumbrance", "− Encumbrance")
    unit = getattr(magic, "unit", "")
    told = re.sub(r"(?<![\d.])1 UNIT", f"1 {unit.removesuffix('s')}".strip(), told)
    return told.replace(" WITH", traits and f" on {traits}").replace(" UNIT", unit and f" {unit}")


def _effect(effect: Effect) -> str:
    fields = type(effect).model_fields
    untold = sorted(effect.given - _DEEDS.keys() - {*_OCCASION, *_TERMS} - _FOLDED_IN)
    others = [_described(key, getattr(effect, key), fields[key].description) for key in untold]
    occasion = ", ".join(_phrases(effect, _OCCASION))
    told = ", ".join([*_phrases(effect, _DEEDS), *others, *_phrases(effect, _TERMS)])
    return f"{occasion}: {told}" if occasion else told


def _phrases(form: Form, phrases: Phrases) -> Iterable[str]:
    fields = type(form).model_fields
    for key, phrase in phrases.items():
        if key in fields and (value := getattr(form, key)) != fields[key].default:
            told = phrase.format(_words(value)) if isinstance(phrase, str) else phrase(form)
            yield from filter(None, [told])


def _described(key: str, value: object, description: str | None) -> str:
    named = f"{_words(key)} {_words(value)}"
    if isinstance(value, bool):
        named = _words(key) if value else f"not {_words(key)}"
    gist = (description or "").partition(". ")[0].rstrip(".").replace("`", "")
    return f"{named} ({gist[:1].lower()}{gist[1:]})" if gist else named


def _up_to(copies: Any) -> str:
    theme = " or ".join(getattr(copies, "named", ()))
    level = "" if copies.level == _NO_LIMIT else f" up to level {copies.level}"
    return level + (theme and f", named for {theme}")


def _words(value: object) -> str:
    if isinstance(value, Form):
        value = value.model_dump(exclude_defaults=True)
    if isinstance(value, dict):
        return ", ".join(f"{_words(key)} {_words(item)}" for key, item in value.items())
    if isinstance(value, tuple | list):
        return " and ".join(map(_words, value))
    if isinstance(value, int | float):
        return f"{value:g}"
    text = str(value).replace("_", " ")
    return re.sub(r"(?<=[a-z])-(?=[a-z])", " ", text)
