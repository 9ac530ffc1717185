"""The user's own scenario, with a plan's lines added."""

import json
import os
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

from certamen.advice.plans import Plan
from certamen.core.errors import BadInput, Problem
from certamen.core.forms import key_of
from certamen.core.sheet import listed
from certamen.report.saving import FileKind, Place
from certamen.scenario.changes.paths import spelt_as
from certamen.scenario.files.document import Where, is_file, read_text, tidy
from certamen.scenario.files.rewriting import rewritten
from certamen.scenario.loading import Scenario


def with_plan(scenario: Scenario, plan: Plan) -> dict[str, Any]:
    """The scenario's data, shaped like its file."""
    data: dict[str, Any] = tidy(scenario.source.data)
    for entry, lines in groupby(plan, lambda line: line.entry):
        squad = scenario.squads[entry]
        new = [line.written(scenario) for line in lines]
        data = _with_lines(data, squad.where, new, tidy(squad.sheet.tactics))
    return data


def _with_lines(node: Any, where: Where, new: list[Any], had: list[Any]) -> Any:
    """A list replaces a template's, so an entry that only inherits its lines is given them too."""
    if not where:
        entry = {"use": node} if isinstance(node, str) else node
        key = spelt_as(entry, "tactics")
        return entry | {key: [*new, *(listed(entry[key]) if entry.get(key) else had)]}
    step, *rest = where
    if isinstance(step, int) and not isinstance(node, list):  # One item stands for a list of one.
        return _with_lines(node, rest, new, had)
    place = step if isinstance(step, int) else spelt_as(node, step)
    node[place] = _with_lines(node[place], rest, new, had)
    return node


def file_for(out: Place, *, force: bool = False) -> FileKind:
    """Refuses a place that cannot or must not be written."""
    if Path(out).suffix.lower() == ".toml":
        raise BadInput(Problem("a tuned scenario is YAML or JSON; end it in .yaml", str(out)))
    kind = FileKind(
        "the scenario", refusal="already exists; add --force to replace it", forced=force
    )
    kind.check(out)
    return kind


def text_of(scenario: Scenario, data: dict[str, Any], out: Place | None) -> tuple[str, bool]:
    """The text to be kept at `out`, and whether it has the layout of the scenario's own."""
    source = Path(scenario.source.file)
    folder, target = scenario.loader.folder, source if out is None else Path(out)
    if folder is not None and out is not None:
        data = _moved(data, folder.resolve(), target.resolve().parent)
    is_json = target.suffix.lower() == ".json"
    if scenario.source.file and is_json == (source.suffix.lower() == ".json"):
        with suppress(BadInput):
            return rewritten(read_text(source), data, source.suffix.lower()), True
    fresh = (
        json.dumps(data, indent=2, ensure_ascii=False) + "\n" if is_json else rewritten("", data)
    )
    return fresh, not scenario.source.file


def _moved(node: Any, old: Path, new: Path, key: str = "") -> Any:
    """With each file that it names reached from a new folder."""
    if isinstance(node, dict):
        return {name: _moved(value, old, new, key_of(name)) for name, value in node.items()}
    if isinstance(node, list):
        return [_moved(item, old, new, key) for item in node]
    names_a_file = key in ("include", "from") and isinstance(node, str) and is_file(old / node)
    if not names_a_file or old == new or Path(node).is_absolute():
        return node
    try:
        return Path(os.path.relpath(old / node, new)).as_posix()
    except ValueError:  # It is on another drive.
        return (old / node).as_posix()
