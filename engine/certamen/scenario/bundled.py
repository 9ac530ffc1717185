"""The scenarios that come with Certamen."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from certamen import rules
from certamen.scenario.files import document

_PACKAGE = Path(__file__).parents[1]
_SUMMARY = re.compile(r"^(?:title|rules):.*", re.MULTILINE)


@cache
def bundled() -> dict[str, Path]:
    """Their files by name. A wheel carries them in the package; a checkout, in `scenarios/`."""
    packed = _PACKAGE / "bundled"
    folder = packed if packed.is_dir() else _PACKAGE.parents[1] / "scenarios"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def summaries() -> list[dict[str, str]]:
    """The name, rule set and title of each."""
    tops = {name: _summary(path) for name, path in bundled().items()}
    return [
        {"name": name, "rules": top.get("rules", rules.DEFAULT), "title": top.get("title", "")}
        for name, top in tops.items()
    ]


def _summary(path: Path) -> Any:
    """Those lines alone, since parsing every file whole would double the time of `list`."""
    lines = _SUMMARY.findall(document.read_text(path))
    return document.parse("\n".join(lines), str(path)).data
