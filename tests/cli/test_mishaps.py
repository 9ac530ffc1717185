"""A closed pipe, a full disk, a read-only folder and Ctrl-C lose nothing, and are told plainly."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import certamen
from certamen.odds import curve
from certamen.report.saving import FileKind
from certamen.report.spreadsheet import Spreadsheet

COMMAND = [sys.executable, "-m", "certamen"]
EXPORTS = [
    "replay a.jsonl --markdown out",
    "replay a.jsonl --csv out",
    "replay a.jsonl --html out",
    "odds skirmish --fights 5 --csv out",
    "compare skirmish --set Raider.count=1 --fights 5 --html out",
    "sweep skirmish Raider.count 1..2 --fights 5 --csv out",
]
WRITERS = ["new out", "survivors a.jsonl --out out", *EXPORTS]


@pytest.fixture(autouse=True)
def _a_log(_in_a_scratch_folder):
    certamen.run("skirmish", 1, out="a.jsonl")


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def interrupt(*_, **__):
    raise KeyboardInterrupt


@pytest.mark.parametrize("command", WRITERS)
def test_somebodys_own_file_is_kept(cli, command):
    Path("out").write_text("Dear diary")
    done = cli(*command.split())
    assert (done.code, done.out, "so it was kept" in done.err) == (2, "", True)
    assert Path("out").read_text() == "Dear diary"


@pytest.mark.parametrize("edit", [(b"Raider", b"Robber"), (b"\n", b"\nmine\n")])
@pytest.mark.parametrize("command", EXPORTS)
def test_an_export_is_replaced_until_it_is_edited(cli, command, edit):
    assert [cli(*command.split()).code for _ in range(2)] == [0, 0]
    edited = edit[1].join(Path("out").read_bytes().rsplit(edit[0], 1))
    Path("out").write_bytes(edited)
    done = cli(*command.split())
    assert (done.code, "may have been edited, so it was kept" in done.err) == (2, True)
    assert Path("out").read_bytes() == edited


@pytest.mark.skipif(os.name != "nt", reason="only Windows locks a file that is open")
def test_a_sheet_that_is_open_elsewhere_can_be_replaced_once_it_is_closed(cli):
    with certamen.export_csv("a.jsonl", "out", to=1).open():
        done = cli("replay", "a.jsonl", "--csv", "out")
    assert (done.code, "another program has it open" in done.err) == (2, True)
    assert cli("replay", "a.jsonl", "--csv", "out").code == 0


@pytest.mark.skipif(os.name != "nt" or Path("Q:/").exists(), reason="needs a missing drive")
def test_a_missing_drive_is_named(cli):
    assert cli("new", "Q:/a.yaml").err.endswith("cannot be written: there is no drive Q:\n")


def test_a_new_line_end_is_no_edit():
    journal = certamen.export_markdown("a.jsonl", "out", to=1)
    journal.write_bytes(journal.read_bytes().replace(b"\n", b"\r\n"))
    assert b"Round 2" in certamen.export_markdown("a.jsonl", "out").read_bytes()


def test_a_sheet_that_is_edited_while_the_next_is_made_is_kept():
    sheet = Spreadsheet(["fight", "winner"])

    def rows():
        yield 1, "Bob"
        Path("out").write_text("mine")

    assert sheet.write("out", [(1, "Ann")]).read_text("utf-8-sig") == '"fight","winner"\n1,"Ann"\n'
    with pytest.raises(certamen.BadInput, match="so it was kept"):
        sheet.write("out", rows())
    assert Path("out").read_text() == "mine"


@pytest.mark.parametrize("command", WRITERS)
def test_a_missing_folder_is_made(cli, command):
    assert cli(*f"{command}/new/file".split()).code == 0
    assert Path("out/new/file").stat().st_size


@pytest.mark.parametrize("command", WRITERS)
def test_a_read_only_folder_is_refused_before_any_work(cli, monkeypatch, command):
    monkeypatch.setattr(os, "access", lambda _, mode: mode != os.W_OK)  # Even for root.
    done = cli(*command.split())
    assert (done.code, done.out) == (2, "")
    assert done.err.endswith("cannot be written: its folder is read-only\n")


@pytest.mark.parametrize("option", ["--markdown", "--csv", "--html"])
def test_a_full_disk_leaves_the_earlier_export_and_no_draft(cli, option):
    resource = pytest.importorskip("resource")
    command = ["replay", "a.jsonl", option, "out"]
    cli(*command)
    before = files()
    done = subprocess.run(
        [*COMMAND, *command],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, files()) == (2, before)
    assert done.stderr.endswith("cannot be written: File too large\n")


def test_ctrl_c_while_writing_leaves_the_earlier_file_and_no_draft():
    before = files()
    with pytest.raises(KeyboardInterrupt), FileKind("it", forced=True).open("a.jsonl") as file:
        interrupt(file.write("half"))
    assert files() == before


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_does_not_cost_the_log():
    with Path("/dev/full").open("w") as full:
        command = [*COMMAND, "run", "-a", "--out", "b.jsonl"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert done.stderr == "the output cannot be written: No space left on device\n"
    assert certamen.audit("b.jsonl").passed


@pytest.mark.parametrize("command", ["play", "--diagnostics run"])
def test_a_fight_goes_on_when_nobody_reads_of_it(command):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*COMMAND, *command.split(), "skirmish", "--out", "b.jsonl"]
    done = subprocess.run(command, input=b"\n\nauto\n", stdout=writer, stderr=writer)
    os.close(writer)
    assert (done.returncode, certamen.audit("b.jsonl").passed) == (0, True)


@pytest.mark.skipif(os.name == "nt", reason="cmd.exe cannot close a stream")
@pytest.mark.parametrize(
    ("command", "code", "told"),
    [
        ("run --out b.jsonl >&-", 2, "the output cannot be written: it is closed\n"),
        ("--help >&-", 2, "the output cannot be written: it is closed\n"),
        ("run --out b.jsonl <&- >&- 2>&-", 2, ""),
        ("run no-such-file 2>&-", 2, ""),
        ("play skirmish <&-", 0, ""),
        ("play skirmish 0>c", 0, ""),
    ],
)
def test_a_closed_stream_is_told_plainly(command, code, told):
    done = subprocess.run(f"{shlex.join(COMMAND)} {command}", shell=True, capture_output=True)
    assert (done.returncode, done.stderr.decode()) == (code, told)
    assert "b.jsonl" not in command or certamen.audit("b.jsonl").passed
    assert "play" not in command or b"The game is saved" in done.stdout


def test_redirected_text_is_utf_8_whatever_the_code_page():
    Path("a.yaml").write_text("sides: {a: {use: soldier, name: Łucja}, b: wolf}", "utf-8")
    done = subprocess.run(
        [*COMMAND, "play", "a.yaml", "--out", "b.jsonl"],
        input="\ufeffnote Żuraw −3\r\nauto\r\n".encode(),
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert "Łucja" in done.stdout.decode()
    assert '"Żuraw −3"' in Path("b.jsonl").read_text("utf-8")


def test_ctrl_c_while_starting_is_told_plainly():
    Path("typer.py").write_text("raise KeyboardInterrupt")
    done = subprocess.run(COMMAND, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "Interrupted.\n")


@pytest.mark.parametrize("kept", [0, 9, 500, -1])
@pytest.mark.parametrize("command", ["run skirmish --seed 1", "fork a.jsonl --to 1 --seed 2"])
def test_the_start_of_a_log_is_replaced_by_all_of_it(cli, command, kept):
    cli(*command.split(), "--out", "b.jsonl")
    before = files()
    Path("b.jsonl").write_bytes(before["b.jsonl"][:kept])
    assert (cli(*command.split(), "--out", "b.jsonl").code, files()) == (0, before)


@pytest.mark.parametrize("kept", [0, 9, 500])
def test_a_game_takes_the_place_of_one_that_never_began(kept):
    whole = certamen.play("skirmish", ["auto"], seed=1, out="b.jsonl").log.read_bytes()
    Path("b.jsonl").write_bytes(whole[:kept])
    assert certamen.play("skirmish", ["auto"], seed=1, out="b.jsonl").log.name == "b.jsonl"
    assert Path("b.jsonl").read_bytes() == whole


def test_a_second_try_that_stops_early_leaves_the_whole_log_alone(cli, monkeypatch):
    before = files()
    monkeypatch.setattr(certamen.Encounter, "step", interrupt)
    assert (cli("run", "skirmish", "--seed", 1, "--out", "a.jsonl").code, files()) == (130, before)


def test_ctrl_c_in_a_fight_says_where_its_log_is(cli, monkeypatch):
    monkeypatch.setattr(certamen.Encounter, "step", interrupt)
    done = cli("run", "skirmish", "--out", "b.jsonl")
    assert (done.code, done.err) == (130, "Interrupted. The log so far is in b.jsonl.\n")
    assert certamen.replay("b.jsonl").cut_short


def test_ctrl_c_in_a_curve_writes_the_page_with_the_curve_so_far(cli, monkeypatch):
    points = iter([curve._point, interrupt])
    monkeypatch.setattr(curve, "_point", lambda *given, **keys: next(points)(*given, **keys))
    done = cli("replay", "a.jsonl", "--html", "a.html", "--curve")
    assert (done.code, done.err) == (130, "Interrupted. a.html has the curve so far.\n")
    assert "Chance to win at the start" in Path("a.html").read_text("utf-8")
