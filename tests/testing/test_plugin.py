"""The plugin, as someone else's test suite meets it."""

import shlex
import tempfile
from importlib import import_module
from pathlib import Path

import pytest

import certamen
from tests.support import lines_of, reseal, write

SCENARIO = "sides:\n  red: {use: soldier, count: 3}\n  blue: soldier\n"


@pytest.fixture
def suite(pytester, monkeypatch):
    """Runs pytest on these files, in this process and with no other plugin."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setattr(tempfile, "tempdir", str(pytester.path))
    # pytester forgets the modules that a run imports, and the engine must be imported only once.
    for module in ("arena", "collection", "discovery", "hooks", "orphans"):
        import_module(f"certamen.testing.{module}")
    certamen.run("skirmish", 1, out="warm.jsonl")

    def run(*arguments, **files):
        for name, text in files.items():
            Path(".".join(name.rsplit("_", 1))).write_text(text, "utf-8")
        return pytester.runpytest_inprocess("-p", "certamen.testing.plugin", *arguments)

    return run


def advice(result):
    return shlex.split(next(line for line in result.outlines if "certamen replay" in line))[1:]


def test_it_is_active_on_install_and_loads_the_engine_only_when_used_and_unrewritten(pytester):
    pytester.makefile(".yaml", test_other="stages: [1]")
    pytester.makepyfile("""
        import sys

        def test_costs_nothing(pytestconfig):
            assert pytestconfig.pluginmanager.has_plugin("certamen")
            heavy = {"pydantic", "msgspec", "ruamel", "certamen.core.events"}
            assert not heavy & set(sys.modules)

        def test_is_not_rewritten():
            from certamen.core import durations
            assert "@pytest_ar" in globals()
            assert "@pytest_ar" not in vars(durations)
    """)
    pytester.runpytest_subprocess().assert_outcomes(passed=2)


@pytest.mark.parametrize("given", ["rig('red soldier', melee=5)", "order('red soldier', 'yield')"])
def test_a_die_or_an_order_left_unused_fails_the_test(suite, given):
    result = suite(test_a_py=f"def test_a(arena): arena('soldier', 'soldier').{given}")
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*left unused: red soldier's*"])


@pytest.mark.parametrize("options", [(), ("-p", "no:cacheprovider"), ("--certamen-logs=my logs",)])
def test_a_failure_narrates_saves_its_log_and_gives_the_command(suite, cli, options):
    code = "def test_a(arena): assert not arena('soldier', 'soldier').step_round(2).events"
    result = suite(*options, test_a_py=code)
    result.stdout.fnmatch_lines(["*Captured fight*", "*Round 2*", "*rolls*"])
    replayed = cli(*advice(result))
    assert (replayed.code, replayed.err, "Round 2" in replayed.out) == (0, "", True)


def test_a_failed_expectation_shows_its_own_fight(suite):
    code = "def test_a(arena): arena('soldier', 'soldier').expect(always='red.won')"
    assert certamen.replay(advice(suite(test_a_py=code))[1]).winner != "red"


def test_each_expect_line_of_a_scenario_is_a_test(suite):
    lines = "expect:\n- {wins: red, at_least: 0.6}\n- {wins: blue, at_least: 0.6, about: upset}"
    result = suite("-v", test_a_yaml=SCENARIO + lines, plain_yaml=SCENARIO + lines)
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(
        ["*::red wins at least 60% PASSED*", "*failed: upset*", "*Victory*"]
    )


@pytest.mark.parametrize(
    "rest", ["", "expect: [{wins: rde, at_least: 0.5}]", "expect: [", "expcet:"]
)
def test_a_scenario_with_a_mistake_fails_alone_and_names_the_line(suite, rest):
    result = suite(test_a_yaml=SCENARIO + rest, test_b_py="def test_b(): pass")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.re_match_lines([r".*test_a.yaml:\d: "])


def test_the_sound_lines_beside_a_mistake_are_still_tests(suite):
    lines = "expect: [{wins: red, at_least: 0.6}, {never: drew}]"
    suite(test_a_yaml=SCENARIO + lines).assert_outcomes(passed=1, failed=1)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "test_name: get\nstages:\n- request: !include a.yaml\n---\ntest_name: put",
        "shape: square\nsides: 4\nexpect: {area: 16}",
        "jobs:\n  sides: {use: x}\nexpect: [{always: true}]",
        "{{ not: yaml",
    ],
)
def test_another_tools_yaml_is_left_alone(suite, text):
    result = suite(test_a_yaml=text, test_b_py="def test_b(): pass")
    result.assert_outcomes(passed=1)


def test_a_golden_log_is_written_only_on_request_and_then_guards_the_fight(suite):
    code = "def test_a(arena): arena.golden(arena('soldier', 'soldier', seed={}).run())"
    suite(test_a_py=code.format(1)).stdout.fnmatch_lines(["*no golden log*", "*--certamen-update*"])
    suite("--certamen-update").assert_outcomes(passed=1)
    suite().assert_outcomes(passed=1)
    golden = Path("golden/test_a/test_a.jsonl")
    accepted = golden.read_bytes()
    suite(test_a_py=code.format(22)).stdout.fnmatch_lines(["*The log says:*", "*The rules give:*"])
    assert golden.read_bytes() == accepted
    suite("--certamen-update").assert_outcomes(passed=1)
    assert (certamen.replay(golden).seed, len([*golden.parent.iterdir()])) == (22, 1)


def test_a_fight_that_stops_sooner_or_later_than_its_golden_log_fails(suite):
    code = "def test_a(arena): arena.golden(arena('soldier', 'soldier', idle=True).step_round({}))"
    suite("--certamen-update", test_a_py=code.format(2))
    suite(test_a_py=code.format(" 1")).stdout.fnmatch_lines(["*goes on after the fight stops*"])
    suite(test_a_py=code.format("  3")).stdout.fnmatch_lines(["*ends before event*"])


def test_a_golden_failure_says_what_changed_and_whether_the_winner_did(suite):
    code = """
from certamen.testing import use
def test_a(arena):
    arena.golden(arena(use('soldier', count={}), use('soldier', count=3)).run())
"""
    suite("--certamen-update", test_a_py=code.format(9))
    suite(test_a_py=code.format(" 1")).stdout.fnmatch_lines(
        ["*sides.red.0.count: was 9, now 1", "*The winner has changed.", "*Was: Victory for red*"]
    )
    suite(test_a_py=code.format(" 10")).stdout.fnmatch_lines(["*The winner is the same."])
    golden = Path("golden/test_a/test_a.jsonl")
    header, *events = lines_of(golden)
    reseal([header | {"revision": 0}, *events], golden)
    suite().stdout.fnmatch_lines(["*revision: was 0, now *"])


def orphans(result):
    return [line.replace("\\", "/") for line in result.outlines if line.startswith("golden")]


def test_golden_logs_that_no_test_uses_are_named_and_kept(suite):
    test = "def test_{}(arena): arena.golden(arena('soldier', 'soldier'), '{}')\n"
    tests = test.format("a", "") + test.format("b", "old") + test.format("c", "")
    suite("--certamen-update", test_a_py=tests + test.format("d", ""), test_gone_py=tests)
    assert orphans(suite()) == orphans(suite("-k", "test_b")) == []
    Path("test_gone.py").unlink()
    Path("golden/test_a/another-tools.jsonl").write_text("{}", "utf-8")
    skipped = "import pytest\n@pytest.mark.skip\n" + test.format("c", "")
    result = suite(
        "--certamen-update", test_a_py=test.format("a", "") + test.format("b", "new") + skipped
    )
    gone = [f"golden/test_gone/test_{name}.jsonl" for name in ("a", "b.old", "c")]
    assert orphans(result) == [
        "golden/test_a/test_b.old.jsonl",
        "golden/test_a/test_d.jsonl",
        *gone,
    ]
    assert orphans(suite("test_a.py::test_a")) == gone
    assert all(Path(log).exists() for log in gone)


def test_unused_golden_logs_are_named_when_other_processes_run_the_tests(suite, pytester):
    test = "def test_{}(arena): arena.golden(arena('soldier', 'soldier'))\n"
    suite("--certamen-update", test_a_py=test.format("a") + test.format("b"))
    write("test_a.py", test.format("a"))
    result = pytester.runpytest_subprocess("-p", "certamen.testing.plugin", "-p", "xdist", "-n1")
    assert orphans(result) == ["golden/test_a/test_b.jsonl"]


def test_an_included_library_is_found_beside_the_test(suite):
    Path("deep").mkdir()
    write("deep/monsters.yaml", "combatants: {ogre: {use: soldier, wounds: 2}}")
    write(
        "deep/test_a.py",
        "def test_a(arena):\n"
        "    assert arena('ogre', 'wolf', include='monsters.yaml')['ogre'].wounds == 2",
    )
    suite().assert_outcomes(passed=1)


def test_under_pytest_6_other_tests_run_and_the_arena_says_what_it_needs(suite, monkeypatch):
    monkeypatch.setattr(pytest, "__version__", "6.2.5")
    result = suite(test_a_py="def test_a(): pass\ndef test_b(arena): pass")
    result.assert_outcomes(passed=1, errors=1)
    result.stdout.fnmatch_lines(["*needs pytest 7*"])
