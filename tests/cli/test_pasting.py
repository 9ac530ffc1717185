"""A command that we print can be pasted into any shell that this machine has."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from certamen.report.text import shell_word

NAMES = [
    "plain/a-1.jsonl",
    "My Games/Łucja's last stand (2).jsonl",
    "a&b;c,d^e=f#g@h~{i}[j].jsonl",
    "$5 a head, $HOME.jsonl",
    "50%PATH% off.jsonl",
    "Ambush!now.jsonl",
    "-a.jsonl",
]
SHELLS = {
    "sh": ["sh"],
    "bash": ["bash", "--norc", "-i"],
    "cmd": ["cmd", "/q"],
    "pwsh": ["pwsh", "-c", "-"],
}


@pytest.mark.parametrize("shell", SHELLS)
def test_a_path_reaches_the_program_as_it_was(shell, monkeypatch):
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    monkeypatch.setenv("HISTFILE", "history")
    names = [name.replace("Ł", "L") for name in NAMES] if shell == "cmd" else NAMES  # Piped in.
    Path("show.py").write_text("import json, sys; json.dump(sys.argv[1:], open('seen', 'w'))")
    line = " ".join([sys.executable, "show.py", *map(shell_word, names)])
    typed = f"{line}\nexit\n".encode()
    subprocess.run(SHELLS[shell], input=typed, capture_output=True, start_new_session=True)
    assert [*map(Path, json.loads(Path("seen").read_text()))] == [*map(Path, names)]


def test_a_space_is_in_double_quotes_which_alone_cmd_exe_knows(cli):
    assert 'certamen replay "my games/a.jsonl"' in cli("run", "-q", "--out", "my games/a.jsonl").out
    cli("new", "Łucja's fight.yaml")
    assert 'certamen run "Łucja\'s fight.yaml"' in Path("Łucja's fight.yaml").read_text("utf-8")
