"""Library entries as YAML that a person can read and edit."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from io import StringIO
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import SingleQuotedScalarString

from certamen.core.names import slug

_UNWRAPPED = 1_000_000


def library_text(rules: str, entries: Iterable[Mapping[str, Any]]) -> str:
    """A file of combatants that a scenario can `include`."""
    combatants: dict[str, Any] = {entry["name"]: entry for entry in entries}
    return shelves_text(rules, {"combatants": combatants | short_names(list(combatants))})


def shelves_text(rules: str, shelves: Mapping[str, Mapping[str, Any]]) -> str:
    """A library file: a key a line, and an attack or a spell a line."""
    laid_out = {
        shelf: {name: _entry(entry) for name, entry in entries.items()}
        for shelf, entries in shelves.items()
    }
    writer = YAML()
    writer.width = _UNWRAPPED
    writer.indent(mapping=2, sequence=4, offset=2)
    text = StringIO()
    writer.dump({"rules": rules, **laid_out}, text)
    return text.getvalue()


def short_names(names: list[str]) -> dict[str, str]:
    """`Adder` also stands for `Adder (Viperis)`, unless it could mean another."""
    short = {name: re.split(r"[,(:]", name)[0].strip() for name in names}
    uses = Counter(map(slug, short.values()))
    return {s: name for name, s in short.items() if s and s != name and uses[slug(s)] == 1}


def _entry(entry: Mapping[str, Any] | str) -> Any:
    return entry if isinstance(entry, str) else {k: _laid_out(k, v) for k, v in entry.items()}


def _laid_out(key: str, value: Any) -> Any:
    if isinstance(value, list) and (key == "unread" or any(isinstance(v, dict) for v in value)):
        return [_inline(item) for item in value]
    return _inline(value)


def _inline(value: Any) -> Any:
    inline: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        inline = CommentedMap({key: _inline(item) for key, item in value.items()})
    elif isinstance(value, list):
        inline = CommentedSeq(map(_inline, value))
    elif isinstance(value, str) and re.search(r"^\W|[?:]", value):
        return SingleQuotedScalarString(value)  # Readers differ on these between braces.
    else:
        return value
    inline.fa.set_flow_style()
    return inline
