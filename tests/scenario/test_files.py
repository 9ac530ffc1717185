"""Files as people really save and type them."""

import json

import pytest

import certamen
from certamen.core import limits
from tests.support import write

CLEAN = """\
max_rounds: 9
sides:
  Ægir's crew:
    - {use: fire-mage, name: Ysölde 火, characteristics: {str: -2, dex: 3}, tireless: false}
  wolves:
    - {use: wolf, count: 2}
"""
DATA = {
    "max_rounds": 9,
    "sides": {
        "Ægir's crew": [
            {"use": "fire-mage", "name": "Ysölde 火", "characteristics": {"str": -2, "dex": 3}}
        ],
        "wolves": [{"use": "wolf", "count": 2}],
    },
}
TOML = """\
max_rounds = 9
[[sides."Ægir's crew"]]
use = "fire-mage"
name = "Ysölde 火"
characteristics = {str = -2, dex = 3}
[[sides.wolves]]
use = "wolf"
count = 2
"""
SAME = {
    "crlf.yaml": CLEAN.replace("\n", "\r\n"),
    "bom.yaml": "\ufeff" + CLEAN,
    "blank.yml": "\n# A comment\n---\n" + CLEAN.replace("\n", "  # more\n\n"),
    "case.yaml": CLEAN.replace("max_rounds", "Max Rounds")
    .replace("use: fire-mage", "USE: Fire Mage")
    .replace("str:", "Strength:"),
    "numbers.yaml": CLEAN.replace("-2", "−2")
    .replace("3", "+3")
    .replace("9", '"09"')
    .replace("false", "No"),
    "alias.yaml": CLEAN.replace("{use: wolf,", "{<<: &beast {use: wolf},"),
    "tabs.json": "\ufeff" + json.dumps(DATA, indent="\t").replace("\n", "\r\n"),
    "pasted.yaml": CLEAN.replace("  ", "\xa0\xa0").replace(": ", ":\xa0"),
    "comments.json": "// A note\n" + json.dumps(DATA, indent=1).replace(",\n", ", # more\n"),
    "colons.json": json.dumps(DATA, separators=(",", "\n:")),
    "plain.TOML": TOML,
    "crlf.toml": "\ufeff" + TOML.replace("\n", "\r\n").replace("-2", '"−2"'),
}


@pytest.mark.parametrize("name", SAME)
def test_a_variant_means_what_the_clean_file_does(name):
    assert certamen.load(write(name, SAME[name])).resolved == certamen.build(DATA).resolved


def test_json_may_escape_any_character():
    scenario = {"sides": {"🐺 \\ud83d // #": ["wolf"], "b": ["wolf"]}}
    assert (
        certamen.load(write("a.json", json.dumps(scenario))).resolved
        == certamen.build(scenario).resolved
    )


SIDES = "sides:\n  a: [soldier]\n  b: [wolf]\n"
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)
)
BAD = [
    ("a.yaml", "", "a.yaml:1: the file is empty"),
    ("a.json", "", "a.json:1: the file is empty"),
    ("a.yaml", "just words", "a.yaml:1: a scenario is `key: value` lines"),
    ("a.yaml", SIDES + "seed: 1\nSeed: 2", "a.yaml:5: 'Seed' is given twice, here and on line 4"),
    ("a.json", '{"seed": 1,\n"seed": 2}', "a.json:2: 'seed' is given twice"),
    ("a.json", '{"seed": 1,\n}', "not valid JSON"),
    ("a.toml", "seed = 1\nseed = 2\n", "a.toml:2: not valid TOML"),
    (
        "a.toml",
        TOML.replace("count", "cuont"),
        "a.toml:8: unknown key 'cuont'; did you mean 'count'?",
    ),
    (
        "a.yaml",
        SIDES + "max_round: 3",
        "a.yaml:4: unknown key 'max_round'; did you mean 'max_rounds'?",
    ),
    ("a.toml", TOML.replace("t = 2", "t = true"), "a.toml:8: 'count' should be a whole number"),
    ("a.toml", TOML + '[[sides.wolves]]\nuse = "baer"', "a.toml:9: unknown entry"),
    ("a.toml", 'about = """\nsede = 1\n"""\nsede = 1', "a.toml:4: unknown key 'sede'"),
    ("a.yaml", f"```yaml\n{SIDES}```", "a.yaml:1: this line of backquotes"),
    ("a.yaml", "sides:\n\ta: [soldier]", "a.yaml:2: a tab in the indentation"),
    ("a.yaml", SIDES + "title: \x1b[2J", "a.yaml:4: a control character"),
    (
        "a.yaml",
        SIDES.replace("wolf", "wolff"),
        "a.yaml:3: unknown entry among the combatants 'wolff'; did you mean 'wolf'?",
    ),
    ("a.yaml", SIDES.replace("wolf", "{use: wolf, count:2}"), "a.yaml:3:"),
    (
        "a.yaml",
        SIDES + "max_rounds: many",
        "a.yaml:4: 'max_rounds' should be a whole number, not 'many'",
    ),
    ("a.yaml", SIDES + "rules: ars44", "a.yaml:4: unknown rule set 'ars44'; did you mean 'ars4'?"),
    (
        "a.yaml",
        SIDES + "setting: {light: drak}",
        "a.yaml:4: unknown light 'drak'; did you mean 'dark'?",
    ),
    ("a.yaml", "sides:\n  a: [soldier]", "a.yaml:1: a fight needs two sides"),
    ("a.yaml", SIDES + "include: gone.yaml", "a.yaml:4: there is no file gone.yaml"),
    (
        "a.yaml",
        SIDES + "library:\n  combatants:\n    x: {use: y}\n    y: {use: x}",
        "a.yaml:6: templates use each other in a circle: x -> y -> x",
    ),
    ("a.yaml", SIDES + "---\nseed: 1", "a.yaml:4: a second document"),
    ("a.yaml", "a: &a [*a]", "a.yaml:1: *a has no finished &a"),
    ("a.yaml", BOMB, "passes the limit of 200,000 values"),
    ("a.yaml", "[" * 100_000, "a.yaml:1: nested deeper than the limit of 40"),
    ("a.json", "[" * 100_000, "a.json:1: nested too deeply"),
    ("a.toml", "a = " + "[" * 100_000, "a.toml:1: nested too deeply"),
    ("a.yaml", "#" * (limits.FILE_BYTES + 1), "a.yaml: the file is over the limit"),
    (
        "a.yaml",
        SIDES.replace("wolf", "{use: wolf, count: 5000}"),
        "a.yaml:1: 5,001 combatants are over the limit",
    ),
    (
        "a.yaml",
        SIDES + "max_rounds: 10001",
        "a.yaml:4: 'max_rounds' should be less than or equal to 10000",
    ),
]


@pytest.mark.parametrize(("name", "text", "message"), BAD, ids=[case[2] for case in BAD])
def test_bad_input_is_named_with_its_place_and_cause(cli, name, text, message):
    done = cli("run", write(name, text))
    assert (done.code, done.out) == (2, "")
    assert message in done.err


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16"])
def test_a_file_that_is_not_utf8_is_refused(cli, tmp_path, encoding):
    (tmp_path / "a.yaml").write_text(f"{SIDES}title: Café", encoding)
    done = cli("check", "a.yaml")
    assert done.code == 2
    assert "not UTF-8 text" in done.err


@pytest.mark.parametrize("fault", ["sise: 1", "tactics: [{cast: magic-misile}]"])
def test_check_reports_every_error_at_once(cli, fault):
    sides = f"sides:\n  a:\n    - {{use: mage, {fault}}}\n  b:\n    - {{use: wolf, size: big}}\n"
    done = cli("check", write("a.yaml", f"max_round: 3\n{sides}"))
    assert [line.split(":")[1] for line in done.err.splitlines()] == ["1", "4", "6"]


def test_a_fault_in_a_library_file_is_reported_there_once(cli):
    write("mine.yaml", "combatants:\n  thug:\n    use: bandit\n    armor: ful-chain\n")
    done = cli("check", write("a.yaml", "include: mine.yaml\nsides: {a: [thug], b: [thug]}"))
    assert (
        done.err
        == "mine.yaml:4: unknown entry among the armour 'ful-chain'; did you mean 'full-chain'?\n"
    )


def test_a_template_that_lacks_a_key_is_named_where_it_is_used(cli):
    write("mine.yaml", "spells:\n  frost: {level: 5, form: aquam, effects: {harm: 5}}\n")
    text = "include: mine.yaml\nsides: {a: {use: mage, spells: frost}, b: wolf}"
    done = cli("check", write("a.yaml", text))
    assert done.err == "a.yaml:2: 'technique' is missing from frost\n"
