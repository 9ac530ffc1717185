"""Tells which shape an attack line is for, in the block of one who has several."""

import re

from certamen.importers.blocks.labels import Section
from certamen.importers.blocks.line import Attack
from certamen.importers.blocks.page import flat
from certamen.importers.draft import Draft, Totals, words_of

_FORM = re.compile(
    r"(?:\b(?:in|as) )?(?P<named>[\w']+ (?:form|shape)|heartbeast)\b|\bas (?:an? )?(?P<as_>\w+)$"
    r"|(?P<size>\bsize [-+]?\d+)",
    re.IGNORECASE,
)
_CAPTION = re.compile(r"^(?![^\n]*\b(?:Init|Attack|Damage)\b)[^\n.]{4,45}$", re.MULTILINE)
_CAPTIONED = 1_000
"""How many characters a caption holds for."""
_USUAL = {"human", "man", "woman", "natural", "native", "true", "normal", "own"}


def form_of(line: Attack, section: Section) -> str:
    """From a bracket in its name, or else the last caption above it; "" if there is neither."""
    bracket = re.search(r"\((.*)\)|\b(?:in|as) .*", line.name)
    if bracket and (form := _FORM.search(bracket[1] or bracket[0])):
        # `Claws (as dagger)` are like a weapon, and no shape's.
        return "" if form["as_"] else _named(form)
    above = _CAPTION.finditer(section.text, max(0, line.start - _CAPTIONED), line.start)
    captions = (flat(caption[0]).strip("()") for caption in above)
    forms = [form for text in captions if text not in line.name and (form := _FORM.search(text))]
    return _named(forms[-1]) if forms else ""


def _named(form: re.Match[str]) -> str:
    return (form["named"] or form["as_"] or form["size"]).lower()


def keep_one_form(draft: Draft, forms: dict[Totals, str], characteristics: str) -> None:
    """It fights in the form of its Characteristics, or else its usual one, or else the first."""
    named = list(dict.fromkeys(form for form in forms.values() if form))
    own = _FORM.search(flat(characteristics[:40]))
    chosen = [form for form in named if own and form == _named(own)]
    chosen += [form for form in named if _USUAL & {*words_of(form)}]
    if not any(line.attack is not None and not form for line, form in forms.items()):
        chosen += named
    kept = ("", *chosen[:1])
    draft.other_forms = {line: form for line, form in forms.items() if form not in kept}
    draft.own_form = {
        line for line, form in forms.items() if form in kept and form and _FORM.search(line.name)
    }
