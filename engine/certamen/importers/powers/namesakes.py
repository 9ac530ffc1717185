"""Sets what a text says against the library's spell or power that it may be.

The library gives what the text leaves unsaid. It never gives a number that the text contradicts.
"""

import re
from collections.abc import Iterable
from enum import IntEnum

from certamen.core.forms import with_numbers
from certamen.importers.powers.figures import GRAVITIES
from certamen.importers.powers.implied import designed_figures
from certamen.importers.powers.phrases import says, table
from certamen.importers.powers.sketch import Keys, Sketch, without
from certamen.mechanics.effects.parts import FOE, FRIEND
from certamen.rules.ars5.sheet.spells import Magic, Power, Spell, whole_effects

Figures = set[tuple[str, str]]
"""Numbers that a book would print, each after its kind."""

_ROLLS = ("save", "escape", "entangle", "grapple", "suffocate")
_MEASURES = ("leap", "teleport", "move", "size", "images", "count", "strip", "lift")
_FIGURED = ("harm", "wound", "tire", "heal", *_MEASURES)
_AMENDABLE = {"roll": _ROLLS} | {key: (key,) for key in _FIGURED}
_AMENDABLE_UNSEEN = {"roll": _ROLLS, "strip": ("strip",)}
"""Where only its name, Form and cost make it the library's."""
_SPOKEN_OF = {
    "harm": "damage|intensity",
    "wound": "wounds?",
    "heal": "wounds?",
    "tire": "fatigue",
    "modify": r"bonus|penalty|soak|[-+]\d+ to",
    "roll": "ease factor|roll",
}
_ADJUSTED = "(add|subtract|doubl|halv)% ……(ease factors?|damage)"
_DISPLACED = re.compile(r"(?:rather than|instead of|not) (?:the (?:usual|normal) )?[-+]?\d+")
_A_STRAY_AMOUNT = r"[-+]\d+|[2-9] (levels|points|wounds)"
_FEELINGS = {"fear", "emotion", "charm", "sleep", "confuse"}
_PLAIN_DEEDS = {"loses", "knock_down", "disarm", "kill", "sleep", "slow"}
_HOW = {*_ROLLS[:2], "on", "at", "radius", "affects", "rounds", "ends", "only", "kind", "spares"}


class Likeness(IntEnum):
    """How sure it is that the two are one."""

    NAME = 1
    FORM = 2
    COST = 3
    """And its Form."""
    BARE = 4
    """The block says little or nothing else of it."""
    SAID = 5


class Namesake:
    def __init__(self, model: Spell | Power, sketch: Sketch, likeness: Likeness) -> None:
        self.model, self.sketch, self.likeness = model, sketch, likeness
        self.effects = [
            with_numbers(e.model_dump(exclude_defaults=True)) for e in whole_effects(model)
        ]
        self.said = {
            f for f in _figures(with_numbers(sketch.effects)) if f[1] not in sketch.invented
        }
        self.said |= {("roll", str(sketch.stated[key])) for key in _ROLLS if key in sketch.stated}
        self.mine = _deeds(sketch.effects)
        self.amended = self._amend_the_bonus() or self._amend()
        self.known = _figures(self.effects)
        self.unprinted = {figure for figure in self.known if not self._is_printed(*figure)}
        self.intricate = any(e.keys() & {"manifest", "possess"} for e in self.effects)
        """Its long description says much that only the library's entry can make sense of."""

    def _amend(self) -> bool:
        """Where it has one number of a kind, and the text has one other, the text's is put in."""
        amended = False
        amendable = _AMENDABLE if self.likeness >= Likeness.BARE else _AMENDABLE_UNSEEN
        for kind, keys in amendable.items() if self.likeness >= Likeness.COST else ():
            said = [figure for its_kind, figure in self.said if its_kind == kind]
            held = [(effect, key) for effect in self.effects for key in keys if key in effect]
            known = {str(effect[key]) for effect, key in held}
            one = len(known) == 1 and (kind == "roll" or len(held) == 1)
            if one and len(said) == 1 and known != {*said} and not self._is_printed(kind, *known):
                amended = True
                for effect, key in held:
                    effect[key] = with_numbers(said[0])
        return amended

    def _amend_the_bonus(self) -> bool:
        """Where it only adds to a weapon's Damage, any damage in the text is that bonus."""
        harms = [figure for kind, figure in self.said if kind == "harm"]
        changed = [{*effect.get("modify", ())} for effect in self.effects]
        if len(harms) != 1 or changed != [{"damage"}]:
            return False
        self.effects[0]["modify"] = {"damage": int(harms[0])}
        self.said = self.said - {("harm", harms[0])} | {("modify", harms[0])}
        self.mine = {"modify"}
        return True

    def keys(self, use: str) -> Keys:
        """Those of a spell or power that is like it."""
        keys = self._spelt_out() if isinstance(self.model, Spell) else {"use": use}
        if self.amended:
            stale = {key: 0 for key in ("save", "escape") if getattr(self.model, key)}
            keys |= stale | {"effects": self.effects}
            keys |= {"per_might": {}} if getattr(self.model, "per_might", None) else {}
            for key, gain in getattr(self.model, "per_point", {}).items():
                amounts = (e[key] for e in self.effects if key in e)
                keys.setdefault("per_point", {})[key] = next(amounts, gain)
        if self.unprinted and self.likeness < Likeness.SAID and not self.intricate:
            keys["about"] = (
                f"Any number that is not printed is the library's. {self.model.about}".strip()
            )
        return keys | self._changes()

    def fits(self) -> bool:
        likeness = self.likeness
        if self.intricate:
            only_like_it = likeness == Likeness.SAID and "modify" in self.mine
            resisted = "save" in self.sketch.stated and any("possess" in e for e in self.effects)
            return likeness >= Likeness.FORM and not (only_like_it or resisted)
        if self.amended and self.sketch.effects and not self.sketch.sure and "heal" in self.mine:
            return False  # A number that was only guessed is no amendment.
        if self._is_another_feeling() or self._has_other_measures():
            return False
        if self.sketch.sure and self.mine == {"shape"} == _deeds(self.effects):
            return False  # The text names the beast, for which the library has only a stand-in.
        scales = _scales(self.model) and says(self.sketch.text.plain, "might|points?")
        if likeness >= Likeness.COST and scales and not self.amended:
            return not self.unprinted or not self.said  # Any other number is an example's.
        if self.unprinted and (
            self._is_of_another_strength() or not self._can_lend_numbers(likeness)
        ):
            return False
        mine, theirs = self.mine, _deeds(self.effects)
        news = {figure for figure in self.said - self.known if figure[0] != "roll"}
        if mine & theirs:  # Where the text says all that the library does and more, it is enough.
            return not (news and theirs <= mine and (self.unprinted or not self.known))
        if mine & _FEELINGS and theirs <= _FEELINGS:
            return not self.unprinted and bool(self.known) and likeness >= Likeness.COST
        if self.sketch.sure:
            harmless = not (self.unprinted or mine & {"harm", "wound", "tire"})
            return likeness == Likeness.SAID or (likeness >= Likeness.COST and harmless)
        return likeness >= Likeness.FORM or not mine

    def _is_of_another_strength(self) -> bool:
        """Its design, a word such as `weaker` or a stray number says that it is not the same."""
        sketch = self.sketch
        amounts = {n for kind, n in self.unprinted if kind in ("harm", "wound", "tire", "modify")}
        is_its_level = sketch.text.level == getattr(self.model, "level", 0)
        designed = set() if is_its_level else designed_figures(sketch.text)
        if not amounts or not sketch.text.sentences:
            return False
        compared = says(sketch.text.sentences[0].plain, table("quantities")["comparisons"])
        stray = self.likeness == Likeness.SAID and says(sketch.found.left_of(0), _A_STRAY_AMOUNT)
        return compared or stray or bool(designed and not designed & {n for _, n in self.known})

    def _has_other_measures(self) -> bool:
        """The text can stand by itself, and gives a width or a time that its effects lack."""
        found = self.sketch.found
        said = {"zone": found.value("radius"), "rounds": found.value("rounds")}
        said["radius"] = said["zone"] or found.value("around")
        pairs = ((said[k], e[k]) for e in self.effects for k in said if said[k] and k in e)
        differs = any(isinstance(its, str) or abs(mine - its) >= 1 for mine, its in pairs)
        return self.sketch.sure and bool(self.said) and differs

    def _is_another_feeling(self) -> bool:
        """The library takes fear for a power that can stir any one emotion."""
        text = self.sketch.text.plain
        frightens = _deeds(self.effects) == {"fear"} and self.likeness < Likeness.SAID
        return frightens and says(text, "PASSION") and not says(text, "FEAR|terrif%|afraid|flee%")

    def _can_lend_numbers(self, likeness: Likeness) -> bool:
        kinds = {kind for kind, _ in self.unprinted}
        one_roll = {n for kind, n in self.known if kind == "roll"} <= {str(self.model.save)}
        contradicted = kinds & {kind for kind, _ in self.said - self.known} - {"roll" * one_roll}
        unread = " ".join(self.sketch.found.with_figures())
        if contradicted or any(
            says(unread, _SPOKEN_OF.get(kind, "paces|feet|size|might")) for kind in kinds
        ):
            return False
        harms = "harm" in dict(self.known) and not kinds.issubset(_MEASURES)
        least = Likeness.SAID if harms else Likeness.COST
        if likeness < least and is_its_own(self.model.name):
            return False
        if likeness >= Likeness.BARE or kinds.issubset(_MEASURES):
            return True
        if "harm" in kinds:
            return likeness >= Likeness.COST and not self.mine
        if kinds == {"roll"} and any(kind == "harm" for kind, _ in self.said):
            return False
        everyday = " " not in self.model.name
        return "wound" not in kinds and likeness >= (Likeness.COST if everyday else Likeness.FORM)

    def _is_printed(self, kind: str, figure: str) -> bool:
        if kind not in ("roll", "wound", "harm", "modify") and kind in dict(self.said):
            return (kind, figure) in self.said
        if kind == "heal":
            figure = dict(zip("1234", GRAVITIES, strict=False)).get(figure, "all")
        words = "fatigue" if kind == "tire" else re.escape(figure.lstrip("-"))
        return bool(re.search(rf"\b{words}\b", _DISPLACED.sub("", self.sketch.text.plain)))

    def _changes(self) -> Keys:
        """The keys in which the text differs from it."""
        stated = {key: value for key, value in self.sketch.stated.items() if value != []}
        if self.intricate:
            return {}
        rolls = {figure for figure in self.known if figure[0] == "roll"}
        if not any(effect.used_on == FOE or effect.on for effect in self.model.effects):
            stated = without(stated, "save", "escape", "save_with", "escape_with")
        elif rolls and not rolls & self.unprinted:
            stated = without(stated, "save", "escape")
        around = any(effect.keys() & {"zone", "radius"} for effect in self.effects)
        if self.model.range == "personal" or around:
            aura = bool(around or self.model.radius or any("on" in e for e in self.effects))
            stated = without(stated, *["range", "target", "paces"] * aura)
            stated = without(stated, *["paces"] * all(e.used_on != FOE for e in self.model.effects))
            stated = stated if self.model.radius or not aura else without(stated, "radius")
        elif stated.get("range") == "personal" and not (self.model.radius or "radius" in stated):
            stated = without(stated, *["range"] * any(e.used_on == FOE for e in self.model.effects))
        return {k: v for k, v in stated.items() if with_numbers(getattr(self.model, k, v)) != v}

    def omitted(self) -> set[int]:
        """The sentences with a number that it does not have."""
        if self.intricate:
            return set()
        sentences, found = self.sketch.text.sentences, self.sketch.found
        own = self.model.model_dump(exclude_defaults=True)
        numbers = {figure.lstrip("-") for _, figure in self.known}
        numbers |= set(re.findall(r"\d+", f"{self.effects} {self._changes()} {own}"))
        passed_over = self.sketch.passed_over if self.likeness != Likeness.BARE else set()
        news = {
            i
            for i in found.numbered() | passed_over
            if set(re.findall(r"\d+", sentences[i].plain)) - numbers
        }
        lacking = {kind for kind, _ in self.said} - {kind for kind, _ in self.known} - {"roll"}
        is_wide = self.model.radius or self.model.target not in ("individual", "part")
        if not (
            is_wide or self.sketch.stated.keys() & {"target", "radius"} or self.model.is_a_swathe()
        ):
            single = all(not (e.keys() & {"zone", "wall", "radius"}) for e in self.effects)
            news |= {one.sentence for one in found.all("target") if single}
        if self.likeness != Likeness.BARE:
            lacking |= (self.mine - _deeds(self.effects)) & _PLAIN_DEEDS
        if isinstance(self.model, Spell):
            restriction = table("doubts")["restriction"]
            news |= {i for i, one in enumerate(sentences) if says(one.plain, restriction)}
            known = {
                i
                for i, one in enumerate(sentences)
                if {*re.findall(r"\+(\d+)", one.plain)} & numbers
            }
            news |= {i for i, one in enumerate(sentences) if says(one.plain, _ADJUSTED)} - known
        return news | {one.sentence for one in found.doings if one.key in lacking}

    def _spelt_out(self) -> Keys:
        """A spell's keys, for a power or another spell that is like it."""
        spell = self.model
        shared = set(Magic.model_fields) - {"name"}
        keys: Keys = with_numbers(spell.model_dump(include=shared, exclude_defaults=True))
        keys["effects"] = [
            without(e, *["save"] * (e.get("save") == spell.save)) for e in self.effects
        ]
        bodies = [kind for kind in spell.governs() if kind != "mind"]
        keys |= {"only": bodies[0]} if len(bodies) == 1 else {}
        helps = spell.range == "touch" and all(e.used_on == FRIEND for e in spell.effects)
        lasting = (spell.range == "personal" or helps) and spell.duration != "momentary"
        if lasting and self.sketch.constant:
            keys = without(keys, "only") | {"constant": True, "range": "personal"}
        return keys | {"about": f"As {spell.name}. {spell.about}".strip()}


def is_its_own(name: str) -> bool:
    """Whether the library's power is one creature's, and no standard one."""
    return name.replace(" ", "-") in table("namesakes")["own"].split()


def _scales(model: Spell | Power) -> bool:
    return isinstance(model, Power) and bool({*model.per_might, *model.per_point} - {"cost"})


def _figures(effects: Iterable[Keys]) -> Figures:
    found: Figures = set()
    for effect in effects:
        found |= {(key, str(effect[key])) for key in _FIGURED if key in effect}
        found |= {("roll", str(effect[key])) for key in _ROLLS if key in effect}
        amounts = [*effect.get("modify", {}).values(), *effect.get("ward", {}).values()]
        found |= {("modify", str(amount)) for amount in amounts}
    return {figure for figure in found if figure[1] not in ("0", "level")}


def _deeds(effects: Iterable[Keys]) -> set[str]:
    return {key for effect in effects for key in effect} - _HOW - {"each_round"}
