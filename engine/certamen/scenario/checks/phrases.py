"""The phrases that a rule set can write into an event, such as a modifier's name or a refusal.

There are hundreds, each written where it is used. So they are read from the rule set's source, as
gettext reads messages, and no list has to be kept in step with it.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from inspect import getmodule
from pathlib import Path

from certamen.core.names import slug
from certamen.core.ruleset import RuleSet

_ENGINE = Path(__file__).parents[2]
_SHARED = ("core", "mechanics", "rules/common")
_WORD = re.compile(r"[^\W\d_]+")
_GAPS = {"*": ".*", "#": r"\d+"}


class Phrases:
    """Texts in which `*` stands for any words, and `#` for a number."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.texts = {slug(text): text.strip() for text in texts if text}

    def __contains__(self, text: str) -> bool:
        key = slug(text)
        return key in self.texts or any(form.fullmatch(key) for form in self._forms)

    @cached_property
    def _forms(self) -> list[re.Pattern[str]]:
        gapped = (re.split(r"([*#])", key) for key in self.texts if "*" in key or "#" in key)
        return [re.compile("".join(_GAPS.get(p) or re.escape(p) for p in each)) for each in gapped]


def words_in(text: str) -> list[str]:
    return _WORD.findall(slug(text))


@cache
def wording(rules: RuleSet) -> frozenset[str]:
    files = {file for folder in _SHARED for file in _sources(_ENGINE / folder)}
    for home in filter(None, map(getmodule, (rules.sheet, rules.settle, rules.narrate))):
        files.update(_sources(rules.folder) if home.__package__ else [Path(str(home.__file__))])
    files.update(_sources(rules.amendments) if rules.amendments else ())
    trees = (ast.parse(file.read_bytes()) for file in files)
    # A phrase that is all gaps would let anything pass.
    return frozenset(text for tree in trees for text in _texts(tree) if words_in(text))


def _sources(folder: Path) -> Iterator[Path]:
    """The modules that make events. Narration only reads them."""
    return (f for f in folder.rglob("*.py") if "narration" not in str(f.relative_to(folder)))


def _texts(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Constant()) | ast.Raise() | ast.keyword("description"):
            return  # Documentation and errors reach no event.
        case ast.Constant(str() as text) if "*" not in text:
            yield text
        case ast.AnnAssign(ast.Name(key)) if key.islower():  # A sheet's keys are logged as paths.
            yield key
        case ast.JoinedStr(parts):
            text = "".join(str(p.value) if isinstance(p, ast.Constant) else "*" for p in parts)
            if any(len(word) > 1 for word in words_in(text)):
                yield text
    for child in ast.iter_child_nodes(node):
        yield from _texts(child)
