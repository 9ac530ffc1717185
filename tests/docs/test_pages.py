"""Runs the examples on each page of the docs, in order, in one scratch folder.

- A block whose first line is `# NAME.EXT` is saved as that file (in a `text` block, without it).
- Any `yaml` block with top-level `sides` must load.
- In a `console` block each `$ certamen …` or `$ pytest …` is run. The lines under it must appear
  in its output, in order; `…` stands for any text. A command may end in `# exit N`.
- Any other `python` block is run, after those before it.
"""

import re
import shlex
import subprocess
import sys

import pytest

import certamen
from tests.docs.generated import PAGES, ROOT, refreshed
from tests.support import write

pytestmark = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def test_the_generated_parts_are_current(page):
    assert page.read_text("utf-8") == refreshed(page), "run `make docs`"


def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in _anchors(target), f"{path}#{anchor}"


def test_the_readme_leads_to_it(page):
    readme = ROOT / "README.md"
    link = f"({page.relative_to(ROOT).as_posix()})"
    assert page == readme or link in readme.read_text("utf-8")


def test_the_examples_run(page, cli):
    namespace = {}
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    for language, code in blocks:
        named = re.match(r"# ([\w.-]+\.\w+)\n", code)
        if named:
            write(named[1], code[named.end() :] if language in ("text", "json") else code)
        if language == "yaml" and re.search(r"^sides:", code, re.MULTILINE):
            if "# has errors" not in code:
                certamen.load(write("example.yaml", code))
        elif language == "python" and not named:
            exec(compile(code, str(page), "exec"), namespace)
        elif language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", code, re.MULTILINE):
                _run(cli, command, shown)


def _anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def _run(cli, command, shown):
    program, *arguments = shlex.split(command, comments=True)
    if program == "certamen":
        done = cli(*arguments)
        code, output = done.code, done.out + done.err
    else:
        assert program == "pytest"
        done = subprocess.run(
            [sys.executable, "-m", program, *arguments], capture_output=True, text=True
        )
        code, output = done.returncode, done.stdout
    stated = re.search(r"# exit (\d)$", command)
    assert code == (int(stated[1]) if stated else 0), f"{command}\n{output}"
    lines = iter(" ".join(line.split()) for line in output.splitlines())
    for line in (" ".join(line.split()) for line in shown.splitlines()):
        pattern = ".*".join(map(re.escape, line.split("…")))
        found = not line.strip("…") or any(re.fullmatch(pattern, actual) for actual in lines)
        assert found, f"`{command}` did not print: {line}\n{output}"
