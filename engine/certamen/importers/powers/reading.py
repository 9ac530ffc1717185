"""Reads one description: as its namesake in the library, as what it names, or by its own words."""

import re
from collections.abc import Iterable
from dataclasses import replace

from pydantic import ValidationError

from certamen.core.forms import with_numbers
from certamen.importers.draft import Shelves
from certamen.importers.powers.assembly import assembled
from certamen.importers.powers.description import OPENING, Description, described, plainly
from certamen.importers.powers.doubts import has_a_spare_number
from certamen.importers.powers.implied import implied_by
from certamen.importers.powers.library import names_on
from certamen.importers.powers.namesakes import Likeness, Namesake, is_its_own
from certamen.importers.powers.outside import is_outside, is_warlike
from certamen.importers.powers.phrases import meanings, says, table
from certamen.importers.powers.sketch import Keys, Sketch, Subject, given, without
from certamen.importers.powers.vetting import Vetting
from certamen.rules.ars5.sheet.spells import Magic, Power, Spell

_QUOTED = 600
_A_VENOM = r"\b(adder|asp)(?:'s)? (?:venom|bite|poison)|\b(?:venom|poison) of an (adder|asp)\b"
_USUAL = {"range": "voice", "duration": "momentary", "target": "individual", "save_with": ["sta"]}


class Reader:
    def __init__(self, text: Description, subject: Subject, shelves: Shelves) -> None:
        self.text, self.subject, self.shelves = text, subject, shelves
        self.powers, self.spells = names_on(shelves, "powers"), names_on(shelves, "spells")
        self.sketch = self._sketch(text)
        self._lent = False
        """Whether its effects are the library's."""

    def keys(self, cost: int | None = None, *, bare: bool = False) -> Keys:
        """With neither `effects`, `use` nor `outside`, it is unread.

        It is `bare` if the block itself does not describe it.
        """
        keys = self._as_a_poison() or self._as_its_namesake(cost, bare) or self._as_what_it_names()
        self._lent = bool(keys)
        if keys := keys or self._as_described(self.sketch) or self._as_implied():
            return self._but(keys, 0) if self.text.own else keys
        if is_outside(self.subject, self.text):
            return {"outside": True}
        return self.unread()

    def amending(self, spell: Spell) -> Keys:
        """A library spell's keys, if the text gives it another number; or else none."""
        namesake = Namesake(spell, self.sketch, Likeness.SAID)
        self._lent = True
        return namesake.keys("") if namesake.amended else {}

    def checked(self, model: type[Magic], printed: Keys, keys: Keys) -> Keys:
        """An entry. What the rules cannot hold, such as a number past their limits, is unread."""
        notes: Keys = {key: keys[key] for key in ("about", "omits") if key in keys}
        entry: Keys = given(use=keys.get("use")) | printed | with_numbers(without(keys, *notes))
        if len(entry.get("effects", ())) == 1 and "use" not in entry:
            (entry["effects"],) = entry["effects"]
        try:
            magic = model.model_validate(entry, context=self.shelves)
        except ValidationError:
            return printed | self.unread()
        if magic.effects or getattr(magic, "copies", None):
            vetting = Vetting(magic, self.sketch, lent=self._lent)
            if vetting.is_belied():
                return printed | self.unread()
            omits = notes.get("omits", magic.omits)
            spare = (self._quoted({index}) for index in sorted(vetting.omitted()))
            if news := [sentence for sentence in spare if sentence not in omits]:
                notes["omits"] = " ".join([omits, *news]).strip()[: 2 * _QUOTED]
        return entry | notes

    def unread(self) -> Keys:
        return given(about=self.text.printed[:_QUOTED])

    def _sketch(self, text: Description) -> Sketch:
        return assembled(text, self.subject, names_on(self.shelves, "combatants").uses.values())

    def _as_described(self, sketch: Sketch) -> Keys:
        if not sketch.effects:
            return {}
        keys = {k: v for k, v in (sketch.implied | sketch.printed).items() if _USUAL.get(k) != v}
        keys = without(keys, "duration") if keys.get("constant") else keys
        notes = given(
            about=" ".join(dict.fromkeys(sketch.rulings)), omits=self._quoted(sketch.omitted)
        )
        return keys | {"effects": sketch.effects} | notes

    def _as_implied(self) -> Keys:
        """A name such as `Paralyzing Touch` says what is done, and the text may give the roll."""
        words, source = implied_by(self.subject, self.text)
        slow = any(says(opening.plain, "LONG_AFTER") for opening in self.text.sentences[:1])
        if not words or self.sketch.effects or slow or self.sketch.found.has("defenceless"):
            return {}
        if self.sketch.dropped or (source != "its name" and self.sketch.omitted):
            return {}  # The text has rules of its own, which a guideline's number may belie.
        sentences = [*described(words).sentences, *self.text.sentences]
        reader = Reader(replace(self.text, sentences=sentences), self.subject, self.shelves)
        reader.sketch.is_implied = True
        reader.sketch.rulings.append(f"What it does is taken from {source}.")
        keys = reader._as_described(reader.sketch)
        self.sketch = reader.sketch if keys else self.sketch
        if words in keys.get("omits", ""):  # Those words are ours, and no use to a reader.
            keys["omits"] = self.text.printed[:_QUOTED] or "Whatever else its name implies."
        return keys

    def _as_its_namesake(self, cost: int | None, bare: bool) -> Keys:
        if not self.subject.is_a_power:
            return {}
        if use := self.powers.find(self.subject.name):
            power = Power.model_validate(use, context=self.shelves)
            likeness = Likeness.NAME
            if self.subject.form in ("", power.form) or "form" not in power.model_fields_set:
                priced = cost is None or "cost" in power.per_might or cost == power.cost
                likeness = Likeness.COST if priced else Likeness.FORM
            if bare and (likeness == Likeness.COST or not is_its_own(use)):
                likeness = Likeness.BARE
            if keys := self._like(power, use, likeness):
                return keys
        keys = self._like_the_spell(self.spells.find(self.subject.name))
        says_so = any(says(one.plain, "^as (per )?the") for one in self.text.sentences[:1])
        return self._but(keys, 0) if keys and says_so else keys

    def _as_a_poison(self) -> Keys:
        """One of the rulebook's table, whatever the power is called."""
        if any(one.key in ("summon", "shape") for one in self.sketch.found.doings):
            return {}  # The venom is that creature's.
        for index, sentence in enumerate(self.text.sentences):
            venom = re.search(_A_VENOM, sentence.plain)
            if venom and (keys := self._like_the_power(f"{venom[1] or venom[2]}-venom")):
                return self._but(keys, index)
        return {}

    def _as_what_it_names(self) -> Keys:
        for index, sentence in enumerate(self.text.sentences[:OPENING]):
            example = says(sentence.plain, "for example")
            told = self.sketch.sure and any(one.sentence < index for one in self.sketch.played)
            example = example or (told and self.sketch.found.has("save"))
            if not example and (keys := self._as_named_in(sentence.printed)):
                return self._but(keys, index)
        return {}

    def _as_named_in(self, sentence: str) -> Keys:
        spell, *others = self.spells.named_in(sentence) or [""]
        if spell and self._is_only_mentioned(spell, sentence):
            return {}
        if keys := self._like_the_spell(spell):
            whole = keys if not others else keys | {"omits": sentence[:_QUOTED]}
            return {} if others and keys.get("outside") else whole
        return self._like_the_power("".join(self.powers.named_in(sentence)[:1]))

    def _like_the_power(self, use: str) -> Keys:
        if not (use and self.subject.is_a_power):
            return {}
        return self._like(Power.model_validate(use, context=self.shelves), use, Likeness.SAID)

    def _but(self, keys: Keys, index: int) -> Keys:
        """`As Pilum of Fire, but…` is whole only if what follows was understood."""
        change = re.search(table("namesakes")["change"], self.text.sentences[index].plain)
        realms = meanings("realms", self.text.sentences[index].plain.rpartition(" but ")[2])
        if keys.get("only") in table("words")["realms"] and len(realms) == 1:
            return keys | {"only": realms[0]}
        terms = change and says(change[1], table("namesakes")["of its terms"])
        terms = terms and change and not says(change[1], table("namesakes")["of more"])
        taken = (
            change
            and says(change[1], r"(?!1\b)\d+|GRAVITY wound")
            and not has_a_spare_number(self.sketch, index)
        )
        if not change or terms or (taken and not says(change[1], "objects?")):
            return keys
        return {} if keys.get("outside") else {"omits": self._quoted({index})} | keys

    def _like_the_spell(self, use: str) -> Keys:
        if not use:
            return {}
        return self._like(Spell.model_validate(use, context=self.shelves), use, Likeness.SAID)

    def _is_only_mentioned(self, use: str, sentence: str) -> bool:
        """A spell with neither Art in common is no model, unless the text opens by saying so."""
        row, text = self.spells.entry(use), self.text
        alien = text.technique not in ("", row["technique"]) and text.form != row["form"]
        return alien and not says(plainly(sentence), "^~(as|like)")

    def _like(self, model: Spell | Power, use: str, likeness: Likeness) -> Keys:
        if model.outside:
            return given(outside=self._is_as_peaceable(likeness))
        other = table("namesakes")["lookalikes"].get(use)
        if other and says(f"{plainly(self.subject.name)}. {self.text.plain}", other):
            return {}
        namesake = Namesake(model, self.sketch, likeness)
        if not (model.effects or getattr(model, "copies", None)) or not namesake.fits():
            return {}
        omits = self._quoted(namesake.omitted())
        return namesake.keys(use) | given(omits=omits and f"{model.omits} {omits}".strip())

    def _is_as_peaceable(self, likeness: Likeness) -> bool:
        """Whether it has no part in a fight, as its namesake has none."""
        if says(self.text.plain, r"attack \+\d+, defense"):
            return False  # It gives totals to fight with.
        effects = self.sketch.effects
        harms = any(one.key in ("harm", "wound", "tire") for one in self.sketch.found.doings)
        if likeness == Likeness.SAID:
            return not self.sketch.sure
        if likeness == Likeness.BARE:
            return not harms or says(self.text.plain, "disease%|sickness|illness|sleep%|evening")
        if likeness == Likeness.COST:
            return not harms
        effects = [effect for effect in effects if "shape" not in effect or self.sketch.sure]
        return not effects and (likeness == Likeness.FORM or not is_warlike(self.text.plain))

    def _quoted(self, sentences: Iterable[int]) -> str:
        return " ".join(self.sketch.text.sentences[i].printed for i in sorted(sentences))[:_QUOTED]
