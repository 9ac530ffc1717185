"""The first page: what is in the folder, and starting a scenario."""

from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from certamen import rules as rule_sets
from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.core.names import demand
from certamen.log.reading import Log
from certamen.report.saving import FileKind
from certamen.scenario.bundled import bundled
from certamen.scenario.changes.paths import value_at
from certamen.scenario.files import document
from certamen.scenario.files.rewriting import rewritten
from certamen.web.folder import LOGS, SCENARIOS, Folder, Signature, signature

Title = Annotated[str, Meta(max_length=limits.NAME_LENGTH)]

_NEW = FileKind("the scenario")
_EMPTY = """\
title: A new fight
rules: {rules}

sides:
  party: []
  foes: []
"""
_LAST_LINE = 2_000
_ENDED = b'"type":"fight_ended"'


class Contents:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder

    def listing(self) -> dict[str, Any]:
        """The newest first."""
        return {
            "scenarios": self._described(SCENARIOS, _scenario),
            "logs": self._described(LOGS, _log),
        }

    def _described(self, suffixes: tuple[str, ...], describe: Any) -> list[dict[str, Any]]:
        signed = {}
        for path in self.folder.files(suffixes):
            with suppress(OSError):
                signed[path] = signature(path)
        described = (
            {"file": self.folder.name(path), "changed": signed[path][-1] // 10**6, **facts}
            for path in sorted(signed, key=lambda path: -signed[path][-1])
            if (facts := describe(path, signed[path]))
        )
        return [*islice(described, limits.FILES_LISTED)]

    def starts(self) -> dict[str, Any]:
        """What a scenario can start from."""
        games = {name: rule_sets.load(name).title for name in rule_sets.names()}
        examples = [
            {"name": n, **_scenario(path, signature(path))} for n, path in bundled().items()
        ]
        return {"games": games, "examples": examples}

    def start(self, rules: str, title: Title = "") -> str:
        """From nothing. Returns the file's name."""
        text = _EMPTY.format(rules=rule_sets.load(rules).name)
        data = document.parse(text, "").data
        data["title"] = title.strip() or data["title"]
        return self._created(data["title"], rewritten(text, data))

    def copy_example(self, name: str) -> str:
        name = demand("bundled scenario", name, bundled())
        return self._created(name, document.read_text(bundled()[name]))

    def _created(self, stem: str, text: str) -> str:
        return self.folder.name(_NEW.save(self.folder.free(stem, ".yaml"), text))


@lru_cache(maxsize=limits.FILES_IN_A_FOLDER)
def _scenario(path: Path, _: Signature) -> dict[str, Any]:
    """Empty for a library, or any other file. One that cannot be read is listed, to be mended."""
    try:
        text = document.read_text(path)
        if "sides" not in text.lower():
            return {}
        data = document.parse(text, path.name, path.suffix.lower()).data
    except BadInput:
        return {"title": path.stem, "rules": "", "about": "It cannot be read as it is."}
    if value_at(data, ["sides"]) is None:
        return {}
    usual = {"title": path.stem, "rules": rule_sets.DEFAULT, "about": ""}
    return {key: str(value_at(data, [key]) or default) for key, default in usual.items()}


@lru_cache(maxsize=limits.FILES_IN_A_FOLDER)
def _log(path: Path, signed: Signature) -> dict[str, Any]:
    try:
        header = Log(path).header
        with path.open("rb") as file:
            file.seek(max(0, signed[1] - _LAST_LINE))
            is_over = _ENDED in file.read()
    except (BadInput, OSError):
        return {}
    title = str(header.scenario.get("title") or path.stem)
    return {"title": title, "rules": header.rules, "in_play": header.open and not is_over}
