"""The parts of the docs that are drawn from the code. Run this file to rewrite them.

A page asks for one with `<!-- KIND: ARGUMENT -->`, and closes it with `<!-- end -->`.
"""

import json
import re
import sys
from importlib import import_module
from pathlib import Path

from pydantic_core import to_jsonable_python

from certamen import rules
from certamen.core.effect_events import EFFECT_EVENTS
from certamen.core.events import CORE_EVENTS, kind_of
from certamen.core.field.layout import FIELD_EVENTS
from certamen.core.sheet import Sheet
from certamen.core.table_events import TABLE_EVENTS
from certamen.mechanics.effects.basics import Basics
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.sheets import Creature
from certamen.scenario.reference import ORIGINS, reference

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
_SECTION = re.compile(r"(<!-- (\w+): ([\w.]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def _table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(c.replace("|", "\\|") for c in row) + " |" for row in lines)


def _code(words):
    return ", ".join(f"`{word}`" for word in words)


def _rules(name):
    rows = [
        [f"**{r.title}** `{r.id}`", ORIGINS[r.origin], r.text, _code(r.option)]
        for r in reference(rules.load(name)).values()
    ]
    return _table(["Rule", "Whose", "What it says", "Options"], rows)


def _round(name):
    return f"```mermaid\n{rules.load(name).round.diagram()}\n```"


def _actions(name):
    rows = [[f"`{v.name}`", v.moment, v.summary, _code(v.details)] for v in rules.load(name).verbs]
    purposes = f"\n\nDice are rolled for: {_code(rules.load(name).purposes)}."
    return _table(["Action", "Chosen at", "Meaning", "Further keys"], rows) + purposes


def _events(name):
    own = (
        CORE_EVENTS + FIELD_EVENTS + EFFECT_EVENTS + TABLE_EVENTS
        if name == "core"
        else [k for k in rules.load(name).events if k not in CORE_EVENTS + FIELD_EVENTS]
    )
    rows = [
        [f"`{kind_of(k)}`", _code(k.__struct_fields__), " ".join(k.__doc__.split())] for k in own
    ]
    return _table(["Event", "Fields", "Meaning"], rows)


def _keys(path):
    """A model's own keys; `path` is dotted, from inside the package."""
    module, _, name = path.rpartition(".")
    model = getattr(import_module(f"certamen.{module}"), name)
    bases = [
        base
        for base in (Creature, Sheet, Effect, Basics)
        if issubclass(model, base) and model != base
    ]
    inherited = bases[0].model_fields if bases else {}
    rows = []
    for key, field in model.model_fields.items():
        if key not in inherited:
            default = "required" if field.is_required() else _default(field.default)
            meaning = f"{field.description or ''} {_choices(str(field.annotation))}"
            rows.append([f"`{field.alias or key}`", default, meaning.strip()])
    return _table(["Key", "Default", "Meaning"], rows)


def _choices(annotation):
    words = re.findall(r"'([^']*)'", "".join(re.findall(r"Literal\[.*?]", annotation)))
    if not words:
        return ""
    if re.search(r"(?<!')\bint\b", annotation):
        return f"It may be {_code(words)}."
    return f"{'Any' if 'tuple[' in annotation else 'One'} of {_code(words)}."


def _default(value):
    if isinstance(value, bool):
        return "yes" if value else "no"
    shown = json.dumps(to_jsonable_python(value)).strip('"')
    return "" if shown in ("null", "", "[]", "{}") else f"`{shown}`"


_KINDS = {"rules": _rules, "round": _round, "actions": _actions, "events": _events, "keys": _keys}


def refreshed(page):
    return _SECTION.sub(lambda m: f"{m[1]}{_KINDS[m[2]](m[3])}\n{m[4]}", page.read_text("utf-8"))


if __name__ == "__main__":
    for page in map(Path, sys.argv[1:] or PAGES):
        page.write_text(refreshed(page), "utf-8")
