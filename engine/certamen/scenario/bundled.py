"""The scenarios that come with Certamen."""

from functools import cache
from pathlib import Path

from certamen import rules
from certamen.scenario.files import document

_PACKAGE = Path(__file__).parents[1]


@cache
def bundled() -> dict[str, Path]:
    """Their files by name. A wheel carries them in the package; a checkout, in `scenarios/`."""
    packed = _PACKAGE / "bundled"
    folder = packed if packed.is_dir() else _PACKAGE.parents[1] / "scenarios"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def summaries() -> list[dict[str, str]]:
    """The name, rule set and title of each."""
    tops = {name: document.read(path).data for name, path in bundled().items()}
    return [
        {"name": name, "rules": top.get("rules", rules.DEFAULT), "title": top.get("title", "")}
        for name, top in tops.items()
    ]
