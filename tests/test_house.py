"""The plan of the code, as the architecture page states it."""

import ast
import re
import tomllib
from graphlib import TopologicalSorter
from importlib import import_module
from typing import get_args

import pytest
from msgspec import Struct
from pydantic import BaseModel

from certamen import rules
from certamen.core.field.layout import DoorState, GroundKind, Light
from certamen.mechanics.actions.effect_verbs import EFFECT_VERBS
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.pipeline import Working
from certamen.mechanics.effects.states import States
from tests.support import ROOT, RULE_SETS

ENGINE = ROOT / "engine/certamen"
SOURCES = sorted(ENGINE.rglob("*.py"))
FOLDERS = {"sheet", "combat", "magic", "tactics", "downtime", "narration", "library"}
AT_THE_TOP = {"__init__", "actions", "combatant", "dice", "events", "folds", "laws", "round"}
IN_EVERY_GAME = (
    "sheet/character sheet/options sheet/spells sheet/profile sheet/remarks combat/body "
    "magic/prepared magic/casting magic/working "
    "downtime/activities narration/sentences narration/public narration/sums"
)


def name_of(path):
    return ".".join(path.relative_to(ENGINE.parent).with_suffix("").parts).removesuffix(".__init__")


def nodes(path):
    return ast.walk(ast.parse(path.read_bytes()))


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_every_rule_set_has_the_same_folders_and_words(rule_set):
    home = ENGINE / "rules" / rule_set
    assert {path.name for path in home.iterdir() if path.is_dir()} - {"__pycache__"} == FOLDERS
    assert {path.stem for path in home.glob("*.py")} == AT_THE_TOP
    assert [name for name in IN_EVERY_GAME.split() if not (home / f"{name}.py").exists()] == []
    assert import_module(f"certamen.rules.{rule_set}.magic.prepared").Prepared
    assert issubclass(import_module(f"certamen.rules.{rule_set}.magic.working").Working, Working)


def test_no_module_imports_itself_by_way_of_others():
    """Imports for types alone count, and so do those inside functions."""
    names = {name_of(path) for path in SOURCES}
    graph = {}
    for path in SOURCES:
        froms = [node for node in nodes(path) if isinstance(node, ast.ImportFrom)]
        named = ((node.module, f"{node.module}.{a.name}") for node in froms for a in node.names)
        graph[name_of(path)] = {inner if inner in names else outer for outer, inner in named}
    TopologicalSorter(graph).prepare()


@pytest.mark.parametrize(
    "folder", ["mechanics", "tactics", "rules/common", *(f"rules/{name}" for name in RULE_SETS)]
)
def test_only_the_space_works_on_coordinates(folder):
    def is_coordinate(node):
        return isinstance(node, ast.Attribute) and node.attr in ("x", "y")

    found = [
        f"{name_of(path)}:{node.lineno}"
        for path in (ENGINE / folder).rglob("*.py")
        for node in nodes(path)
        if isinstance(node, ast.BinOp) and (is_coordinate(node.left) or is_coordinate(node.right))
    ]
    assert found == []


def test_the_core_and_the_scenario_reader_know_no_game_s_words():
    games = [rules.load(name) for name in RULE_SETS]
    words = {word for game in games for word in (*game.conditions, *game.track_names, *game.verb)}
    words = (words | {"routed", "fleeing", *RULE_SETS}) - {"wait", "flee", "yield"}
    words -= {verb.name for verb in EFFECT_VERBS} | {*States(Effect).names} - {"routed"}
    words -= {*get_args(GroundKind), *get_args(Light), *get_args(DoorState)}  # Games share these.
    found = [
        f"{name_of(path)}:{node.lineno} {node.value}"
        for folder in ("core", "scenario")
        for path in (ENGINE / folder).rglob("*.py")
        for node in nodes(path)
        if isinstance(node, ast.Constant) and node.value in words - {"use", "items"}
    ]
    assert found == []


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_no_fold_reads_narration(rule_set):
    source = (ENGINE / "rules" / rule_set / "folds.py").read_text("utf-8")
    assert not re.search(r'narration|event\.(why|text)|event\.how (==|!=|in) \(?"', source)


def test_all_that_is_to_be_compiled_is_there_and_defines_no_model():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    for pattern in project["tool"]["certamen"]["compiled"]:
        paths = [*ENGINE.glob(f"{pattern}.py")]
        assert paths, pattern
        for module in (import_module(name_of(path)) for path in paths):
            own = [
                v for v in vars(module).values() if getattr(v, "__module__", "") == module.__name__
            ]
            assert not [v for v in own if isinstance(v, type) and issubclass(v, BaseModel | Struct)]
