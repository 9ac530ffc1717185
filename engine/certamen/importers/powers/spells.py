"""A magus's spell or an enchantment as an entry: the library's, or else read from its text."""

import re
from dataclasses import replace
from typing import get_args

from certamen.importers import magic
from certamen.importers.blocks.definitions import Definitions
from certamen.importers.draft import Shelves, squashed
from certamen.importers.powers.description import WHOLE_ART, Description, described
from certamen.importers.powers.elsewhere import with_its_model
from certamen.importers.powers.library import names_on
from certamen.importers.powers.reading import Reader
from certamen.importers.powers.sketch import Keys, Subject, given, without
from certamen.rules.ars5.sheet.spells import MasteredAbility, Spell

_MASTERED = get_args(get_args(MasteredAbility)[0])
_LEAST_GENERAL = 5


def spell_entry(spell: magic.Spell, shelves: Shelves, file: Definitions) -> Keys:
    said = squashed(spell.mastered)
    mastered = [name for name in _MASTERED for _ in range(_times(squashed(name), said))]
    own = given(mastery=spell.mastery, mastered=mastered, focus=spell.focus)
    own |= {} if spell.casting is None else {"casting": spell.casting}
    return without(_entry(spell, shelves, file, enchanted=False), "constant") | own


def enchantment_entry(one: magic.Enchantment, shelves: Shelves, file: Definitions) -> Keys:
    own = given(item=one.item, penetration=one.penetration, uses_a_day=one.uses_a_day)
    return without(_entry(one.spell, shelves, file, enchanted=True), "ritual") | own


def _entry(spell: magic.Spell, shelves: Shelves, file: Definitions, *, enchanted: bool) -> Keys:
    printed: Keys = {"name": spell.name, "technique": WHOLE_ART[spell.technique]}
    printed |= {"form": WHOLE_ART[spell.form], "level": spell.level or _LEAST_GENERAL}
    printed |= given(requisites=[WHOLE_ART[art] for art in spell.requisites])
    use = _in_the_library(spell, shelves)
    model = Spell.model_validate(use, context=shelves) if use else None
    usual = model and (model.general or enchanted or spell.level in (model.level, None))
    text = described(spell.prose, spell.name)
    if text.is_bare and not usual:
        text = _described_elsewhere(spell, file) or text
    if not usual:
        text = with_its_model(text, spell.name, shelves, file)
    ritual = spell.ritual or text.ritual
    text = replace(text, ritual=ritual, technique=printed["technique"], form=printed["form"])
    reader = Reader(text, Subject(spell.name, text.form, is_a_power=False), shelves)
    if model is None:
        keys = reader.keys() if spell.level else {"about": "No level is printed."}
    elif not (keys := reader.amending(model) if usual else reader.keys()).get("effects"):
        changed = text.parameters if enchanted else {}
        return _as_the_library_s(spell, use, model, usual=bool(usual)) | changed
    entry = reader.checked(Spell, printed | given(ritual=ritual), without(keys, "constant"))
    return entry | given(constant="effects" in entry and keys.get("constant"))


def _in_the_library(spell: magic.Spell, shelves: Shelves) -> str:
    """One Art may differ between editions. If the name differs, the Arts and level must not."""
    names = names_on(shelves, "spells")

    def likenesses(use: str) -> list[bool]:
        row = names.entry(use)
        arts = [row["technique"][:2] == spell.technique, row["form"][:2] == spell.form]
        return [*arts, str(row.get("level")) == str(spell.level)]

    if use := names.find(spell.name):
        return use if sum(likenesses(use)) > 1 else ""
    return next((use for use in names.near(spell.name) if all(likenesses(use))), "")


def _as_the_library_s(spell: magic.Spell, use: str, model: Spell, *, usual: bool) -> Keys:
    printed = {"technique": WHOLE_ART[spell.technique], "form": WHOLE_ART[spell.form]}
    printed |= given(level=spell.level)
    keys: Keys = {"use": use, "name": spell.name}
    keys |= {key: value for key, value in printed.items() if getattr(model, key) != value}
    if model.effects and not usual:
        differs = f"Whatever makes it level {spell.level}, where the library's is {model.level}."
        keys["omits"] = f"{model.omits} {differs}".strip()
    return keys


def _described_elsewhere(spell: magic.Spell, file: Definitions) -> Description | None:
    """Of two descriptions with one name, the one that has its level."""
    texts = [described(d.text, spell.name) for d in file.of(spell.name) if d.titled]
    alike = [text for text in texts if text.form in ("", WHOLE_ART[spell.form])]
    return min(alike, key=lambda text: text.level != spell.level, default=None)


def _times(ability: str, said: str) -> int:
    """How often a special ability was taken: `Quiet Casting x2` is twice."""
    stem = ability.removesuffix("casting")
    return sum(int(n or 1) for n in re.findall(rf"{stem}(?:cast(?:ing)?)?(?:x(\d))?", said))
