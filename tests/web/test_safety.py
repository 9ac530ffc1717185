"""Who may ask the server for what, and which files it may touch."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import psutil
import pytest

import certamen
from certamen.core import limits
from tests.field.maps import vtt
from tests.web.samples import FORD, TROLL
from tests.web.server import Server

links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege")


def test_it_listens_on_loopback_alone(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {one.laddr.ip for one in sockets if one.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


@pytest.mark.parametrize("token", ["", "wrong", "é"])
@pytest.mark.parametrize("path", ["/", "/prepare", "/picture/0", "/players", "/players/look"])
def test_every_page_needs_the_token(server, token, path):
    assert (
        server.request(f"{path}?token={quote(token)}&ticket={quote(token)}", token="").status == 403
    )
    assert server.request("/api/folder/listing", "{}", token=quote(token)).status == 403


def test_the_printed_address_opens_and_sets_no_cookie(server):
    reply = server.request(f"/?token={server.token}", token="")
    assert reply.status == 200
    assert "set-cookie" not in reply.headers
    assert "default-src 'none'; script-src 'self'" in reply.headers["content-security-policy"]


def test_another_host_or_origin_is_refused_even_with_the_token(server):
    ask = "/api/folder/listing", "{}"
    own = f"localhost:{server.port}"
    assert server.request(*ask, host=own, origin=f"http://{own}").status == 200
    assert server.request(*ask, host=f"rebound.example:{server.port}").status == 403
    for origin in ("http://elsewhere.example", "null", "http://127.0.0.1:1"):
        assert server.request(*ask, origin=origin).status == 403


def test_only_the_package_s_own_scripts_are_served_without_it(server):
    assert server.request("/static/viewer/scripts/map.js", token="").status == 200
    for path in ("web/app.py", "web/scripts/../app.py", "../", "../api/folder/listing"):
        assert server.request(f"/static/{path}", token="").status == 404


def test_a_page_cannot_name_a_file_outside(server):
    outside = server.folder.parent / "outside.yaml"
    outside.write_text(FORD)
    for name in ("../outside.yaml", str(outside), "a/../../outside.yaml"):
        assert "outside the folder" in server.refusal("scenario/open", file=name)
        assert "outside the folder" in server.refusal("scenario/save-copy", file=name, text="a")
    assert server.refusal("scenario/open", file="a\0.yaml")
    assert outside.read_text() == FORD


@pytest.mark.parametrize("by_link", [False, pytest.param(True, marks=links)])
@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("shelf.yaml", "include: {}"),
        ("troll.txt", "library: {{combatants: {{troll: {{from: {}}}}}}}"),
        ("crypt.dd2vtt", "field: {{from: {}}}"),
    ],
)
def test_a_stranger_s_scenario_reads_nothing_outside(server, put, name, line, by_link):
    above = server.folder.parent
    (above / "shelf.yaml").write_text("combatants: {secret: {use: soldier}}")
    (above / "troll.txt").write_text(TROLL, "utf-8")
    vtt(above / "crypt.dd2vtt")
    file = put(FORD + line.format(name if by_link else f"../../{name}"))
    if by_link:
        (server.folder / file).with_name(name).symlink_to(above / name)
    certamen.load(server.folder / file)  # The command line may, since the user named the file.
    view = server.call("scenario/open", file=file)
    assert view["outline"] is None
    assert "outside the folder" in view["problems"][0]["message"]
    assert "outside the folder" in server.refusal("ask/odds", file=file)


def test_an_included_file_reads_nothing_outside_either(server, put):
    (server.folder.parent / "troll.txt").write_text(TROLL, "utf-8")
    put("combatants: {troll: {from: ../../troll.txt}}", "shelf.yaml")
    view = server.call("scenario/open", file=put(FORD + "include: shelf.yaml"))
    assert "outside the folder" in view["problems"][0]["message"]


@links
def test_links_that_lead_outside_are_neither_listed_nor_written_through(server, put):
    file, victim = put(), server.folder.parent / "victim.yaml"
    victim.write_text(FORD)
    link = (server.folder / file).with_name("link.yaml")
    link.symlink_to(victim)
    listed = [one["file"] for one in server.call("folder/listing")["scenarios"]]
    assert file in listed
    assert not [name for name in listed if "link" in name]
    (server.folder / "planted.yaml").symlink_to(server.folder.parent / "not-yet.yaml")
    assert server.call("folder/start", rules="ars5", title="planted") == "planted-2.yaml"
    assert not (server.folder.parent / "not-yet.yaml").exists()
    log = server.folder / server.call("scenario/play", file=file)
    (lock := log.with_name(f".{log.name}.lock")).unlink(missing_ok=True)
    lock.symlink_to(victim)
    assert "outside the folder" in server.refusal("table/look", log=f"replays/{log.name}")
    assert victim.read_text() == FORD


def test_a_log_s_map_is_sought_only_in_the_folder(server, put):
    vtt("far-away.dd2vtt")
    Path("fight.yaml").write_text(FORD.replace("-4", "3") + "field: {from: far-away.dd2vtt}")
    log = put(certamen.run("fight.yaml").log.read_text("utf-8"), "fight.jsonl")
    assert "data:image/png" not in server.call("log/page", log=log)
    vtt((server.folder / log).with_name("far-away.dd2vtt"))
    assert "data:image/png" in server.call("log/page", log=log)


def test_uploads_are_limited_checked_and_kept_inside(server):
    before = {*server.folder.iterdir()}
    too_long = server.request("/api/map?name=a.uvtt", "{", content_length=str(limits.MAP_BYTES + 1))
    assert (too_long.status, too_long.json["error"][:22]) == (413, "that is over the limit")
    claim = str(limits.REQUEST_BYTES + 1)
    assert server.request("/api/folder/listing", "{", content_length=claim).status == 413
    text = "a" * (limits.FILE_BYTES + 1)
    assert "limit" in server.refusal("rules/import", rules="ars5", text=text, source="a")
    assert "not a Universal VTT" in server.request("/api/map?name=a.uvtt", "{}").json["error"]
    assert server.request("/api/map?name=a.py", "{}").status == 400
    assert {*server.folder.iterdir()} == before
    content = Path(vtt(environment={"ambient_light": "ffeeeeee"})).read_bytes()
    for _ in range(2):
        assert server.request("/api/map?name=../../Up.uvtt", content).json == "up.uvtt"


@pytest.mark.parametrize(
    ("edits", "told"),
    [
        ([{"kind": "put", "where": ["a"] * 3000, "value": 1}], "nested deeper"),
        ([{"kind": "put", "where": ["about"], "value": [1] * 200_001}], "200,000 values"),
        ([{"kind": "place", "where": ["sides", "guards", 0], "at": [1e308, 0]}], "does not fit"),
        ([{"kind": "raise", "where": ["sides", "guards", 1]}] * (limits.EDITS + 1), "<= 100"),
    ],
)
def test_an_edit_past_a_limit_is_refused(server, put, edits, told):
    assert told in server.edit(put(), *edits).json["error"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, every name is text")
def test_a_name_that_is_not_text_does_not_hide_the_other_files(server, put):
    put(name=os.fsdecode(b"caf\xe9.yaml"))
    assert put() in [one["file"] for one in server.call("folder/listing")["scenarios"]]


@pytest.mark.parametrize("body", ["", "[]", '{"file": 3}', '{"file": "a", "b": 1}', b"\xff"])
def test_a_call_that_cannot_be_read_is_refused(server, body):
    assert server.request("/api/scenario/open", body).status == 400


def test_the_players_token_shows_one_side_and_does_nothing_else(server, put):
    secret = FORD.replace("name: Raider,", "name: Raider, about: a traitor,") + (
        "triggers: {when: round == 9, join: {raiders: {use: soldier, name: Lurker}}}\n"
    )
    log = server.call("scenario/play", file=put(secret))
    token = server.call("table/window", log=log, side="guards")
    view = server.request("/players/look", token=token).json
    step = server.answer(log, "note The bridge is trapped")["step"]
    assert server.request(f"/players/look?seen={view['version']}", token=token).json is None
    states = {one["name"]: one["history"][-1][1] for one in view["playback"]["combatants"]}
    assert "tracks" in states["Ann"]
    assert "tracks" not in states["Raider 1"]
    sent = json.dumps(view) + server.request("/players", token=token).body.decode()
    assert not [word for word in ("traitor", "Lurker", "jsonl", server.token) if word in sent]
    answer = json.dumps({"log": log, "step": step, "typed": "auto"})
    assert server.request("/api/table/answer", answer, token=token).status == 403
    assert server.request("/players/../api/table/answer", answer, token=token).status == 404
    for path in ("/", f"/log?file={log}", "/picture/0"):
        assert server.request(path, token=token).status == 403
    assert server.request("/players/picture/0", token=token).status == 404


@pytest.mark.skipif(os.name == "nt", reason="it needs signals, and `echo` for a browser")
def test_the_browser_is_given_a_ticket_for_one_use_and_ctrl_c_closes_quietly(tmp_path, capfd):
    with Server(tmp_path, browser="echo") as server:
        server.process.stdout.readline()
        given = server.process.stdout.readline().strip()
        assert server.token not in given
        path = given.partition(str(server.port))[2]
        assert server.request(path, token="").headers["location"] == f"/?token={server.token}"
        assert server.request(path, token="").status == 403
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(20) == 0
    assert capfd.readouterr().err == ""


def test_a_bad_folder_or_a_port_in_use_is_told_plainly(server, cli):
    assert cli("serve", "nowhere").err == "nowhere: no such folder\n"
    done = cli("serve", "--port", server.port, "--no-open")
    assert (done.code, done.out) == (2, "")
    assert "that port cannot be used" in done.err


def test_no_other_command_imports_the_server():
    code = (
        "import sys, contextlib, certamen.cli\n"
        "for words in (['--help'], ['check', 'skirmish']):\n"
        "    with contextlib.suppress(SystemExit): certamen.cli.main(words)\n"
        "print({'starlette', 'uvicorn', 'certamen.web'} & {*sys.modules})"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.endswith("set()\n")
