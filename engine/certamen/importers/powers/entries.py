"""Writes spells, powers and enchantments on a 5th edition sheet, with what each was read to do."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, get_args

from pydantic import ValidationError

from certamen.core.forms import with_numbers
from certamen.importers import magic
from certamen.importers.blocks.definitions import Definition, Definitions
from certamen.importers.draft import Draft, Shelves, squashed
from certamen.importers.powers.copying import copies_in
from certamen.importers.powers.description import WHOLE_ART, Description, described
from certamen.importers.powers.library import names_on
from certamen.importers.powers.reading import Reader
from certamen.importers.powers.sketch import Keys, Subject, given
from certamen.rules.ars5.sheet.spells import Magic, MasteredAbility, Power, Spell

_MASTERED = get_args(get_args(MasteredAbility)[0])
_LEAST_GENERAL = 5


class Scribe:
    """Fills in one draft, which already has its Characteristics and Size."""

    def __init__(self, draft: Draft, shelves: Shelves, file: Definitions | None = None) -> None:
        self.draft, self.shelves, self.file = draft, shelves, file or Definitions()

    def put_powers(self, powers: Iterable[magic.Power]) -> None:
        entries: dict[str, Keys] = {}
        for power in powers:
            entries.setdefault(squashed(power.name), self._power(power))
        self.draft.put(powers=list(entries.values()))

    def put_spells(self, spells: Iterable[magic.Spell]) -> None:
        entries: dict[str, Keys] = {}
        for spell in spells:
            entry = self._spell(spell) | _as_known(spell)
            if squashed(spell.name) in entries and entry != entries[squashed(spell.name)]:
                entry["name"] = f"{spell.name} {spell.level}"
            entries[squashed(entry.get("name", spell.name))] = entry
        self.draft.put(spells=list(entries.values()))

    def put_enchantments(self, enchantments: Iterable[magic.Enchantment]) -> None:
        entries: dict[str, Keys] = {}
        taken = {
            squashed(e.get("name") or e["use"])
            for key in ("spells", "powers")
            for e in self.draft.keys.get(key, ())
        }
        for one in enchantments:
            entry = self._spell(one.spell, enchanted=True)
            if squashed(one.spell.name) in taken:
                entry["name"] = f"{one.spell.name} ({one.item or 'enchantment'})"
            figures = {"penetration": one.penetration, "uses_a_day": one.uses_a_day}
            entry |= {
                k: v for k, v in ({"item": one.item, "bond": one.bond} | figures).items() if v
            }
            entries.setdefault(squashed(one.spell.name), entry)
            self.draft.unread = [
                line
                for line in self.draft.unread
                if not line.startswith("Equipment: ") or one.spell.name not in line
            ]
        self.draft.put(enchantments=list(entries.values()))

    def _power(self, power: magic.Power) -> Keys:
        own = described(power.prose, power.name)
        text = self._text_of(power, own)
        form = power.form or text.form
        subject = Subject(power.name, form, power.constant, self.draft.keys.get("size", 0))
        reader = Reader(text, subject, self.shelves)
        keys = copies_in(power, text, form)
        keys = keys or reader.keys(None if power.varies else power.cost, bare=own.is_bare)
        if self.draft.other_forms and any("shape" in effect for effect in keys.get("effects", ())):
            keys.setdefault("omits", "The library's beast stands for the totals that are printed.")
        printed = self._particulars(power, form, text, keys)
        return self._valid(Power, {"name": power.name} | printed, keys, reader)

    def _particulars(self, power: magic.Power, form: str, text: Description, keys: Keys) -> Keys:
        """Its cost, Initiative, Form and Penetration."""
        init = power.init
        if power.by_quickness and init is not None:
            init += self.draft.keys.get("characteristics", {}).get("qik", 0)
        cost = power.cost
        if power.varies and "use" in keys:
            cost = None  # The library's is the price of what it simulates.
        elif power.varies and cost is None and "effects" in keys:
            cost = 1
            keys["omits"] = f"Its cost varies, and 1 point is used. {keys.get('omits', '')}".strip()
        penetration = text.penetration if power.penetration is None else power.penetration
        printed = {"cost": cost, "init": init, "form": form or None, "penetration": penetration}
        return {key: value for key, value in printed.items() if value is not None}

    def _text_of(self, power: magic.Power, text: Description) -> Description:
        """Its own words; or if those are few, the file's description of it under them."""
        if not text.is_bare:
            return text
        others = [d for d in self.file.of(power.name) if not described(d.text).is_bare]
        earlier = [d for d in others if d.line < self.draft.line][-1:]
        if (
            re.search(r"\bas (?:above|before|earlier)|see (?:above|earlier)", text.plain)
            and earlier
        ):
            others = earlier
        elif len({d.text for d in others}) > 1:
            standard = names_on(self.shelves, "powers").find(power.name)
            others = [d for d in others if d.titled] or ([] if standard else earlier or others)
        own = Reader(text, Subject(power.name), self.shelves).sketch
        if not others or own.effects:
            return text
        whole = described(others[0].text, power.name)
        whole.parameters |= text.parameters
        whole.sentences[:0] = [text.sentences[index] for index in sorted(own.found.numbered())]
        return whole

    def _spell(self, spell: magic.Spell, *, enchanted: bool = False) -> Keys:
        technique, form = WHOLE_ART[spell.technique], WHOLE_ART[spell.form]
        text = described(spell.prose, spell.name)
        if text.is_bare and (definition := self._definition_of(spell)):
            text = described(definition.text, spell.name)
        known = self._in_the_library(spell, text, enchanted)
        if known and "omits" not in known:
            return known
        printed: Keys = {"name": spell.name, "technique": technique, "form": form}
        printed |= (
            {"requisites": [WHOLE_ART[art] for art in spell.requisites]} if spell.requisites else {}
        )
        printed |= {"level": spell.level or _LEAST_GENERAL}
        printed |= {"ritual": True} if (spell.ritual or text.ritual) and not enchanted else {}
        text = replace(text, ritual="ritual" in printed, technique=technique, form=form)
        subject = Subject(spell.name, form, size=self.draft.keys.get("size", 0), is_a_power=False)
        reader = Reader(text, subject, self.shelves)
        keys = reader.keys() if spell.level else {"about": "No level is printed."}
        if not enchanted:
            keys.pop("constant", None)
        if known and "effects" not in keys:
            return known
        constant = {"constant": True} if keys.pop("constant", None) else {}
        return self._valid(Spell, printed, keys, reader) | constant

    def _definition_of(self, spell: magic.Spell) -> Definition | None:
        """Of two with one name, the one that has its level."""
        titled = [d for d in self.file.of(spell.name) if d.titled]
        texts = [(d, described(d.text)) for d in titled]
        alike = [(d, text) for d, text in texts if text.form in ("", WHOLE_ART[spell.form])]
        return next((d for d, text in alike if text.level in (spell.level, None)), None)

    def _in_the_library(self, spell: magic.Spell, text: Description, enchanted: bool) -> Keys:
        """A spell of other Arts is another spell, and one of another level is only like it."""
        names = names_on(self.shelves, "spells")
        use = names.find(spell.name)
        if not use:
            return {}
        model = Spell.model_validate(use, context=self.shelves)
        if (model.technique[:2], model.form[:2]) != (spell.technique, spell.form):
            return {}
        keys: Keys = {"use": use}
        if squashed(use) != squashed(spell.name):
            keys["name"] = spell.name
        if spell.level in (model.level, None):
            return keys
        keys["level"] = spell.level
        if model.effects and not model.general and not enchanted:
            differs = (
                f"Whatever makes it level {spell.level}, where the library's is {model.level}."
            )
            keys["omits"] = f"{model.omits} {differs}".strip()
        return keys | (text.parameters if enchanted else {})

    def _valid(self, model: type[Magic], printed: Keys, keys: Keys, reader: Reader) -> Keys:
        """What the rules cannot hold, such as a number past their limits, is left unread."""
        notes: Keys = {key: keys.pop(key) for key in ("about", "omits") if key in keys}
        entry: Keys = given(use=keys.get("use")) | printed | with_numbers(keys)
        if len(entry.get("effects", ())) == 1 and "use" not in entry:
            (entry["effects"],) = entry["effects"]
        entry |= notes
        try:
            model.model_validate(entry, context=self.shelves)
        except ValidationError:
            return printed | reader.unread()
        return entry


def _as_known(spell: magic.Spell) -> Keys:
    """What is the caster's own: Mastery, Focus and the Casting Total."""
    said = squashed(spell.mastered)
    mastered = [name for name in _MASTERED for _ in range(_times(squashed(name), said))]
    keys: dict[str, Any] = {"mastery": spell.mastery, "mastered": mastered, "focus": spell.focus}
    keys = {key: value for key, value in keys.items() if value}
    return keys if spell.casting is None else keys | {"casting": spell.casting}


def _times(ability: str, said: str) -> int:
    """How often a special ability was taken: `Quiet Casting x2` is twice."""
    stem = ability.removesuffix("casting")
    return sum(int(n or 1) for n in re.findall(rf"{stem}(?:cast(?:ing)?)?(?:x(\d))?", said))
