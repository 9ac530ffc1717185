"""Logs in a browser, and what every page does with a stranger's text."""

import json
import re
from pathlib import Path

import certamen
from tests.web.browser.hands import TABLET, on_each_device
from tests.web.samples import FORD

MARKUP = "<img src=x onerror=alert(1)>"


@on_each_device
def test_a_log_is_watched_saved_and_forked(open_tab, server, put, device):
    source = server.folder / put(FORD.replace("The ford", f"Ford {device is TABLET}"))
    log = certamen.run(source, out=source.with_suffix(".jsonl")).log
    tab = open_tab(server.address, device)
    tab.locator("#logs").get_by_role("link", name=f"Ford {device is TABLET}").click()
    tab.wait_for_text("#audit", "Audit passed")
    tab.push("Next round")
    event = int(tab.input_value("#scrub"))
    tab.push("Save the page")
    tab.field("It shows").select_option("guards")
    with tab.expect_download() as saving:
        tab.push("Save")
    same = certamen.write_viewer(log, "same.html", side="guards").read_text("utf-8")
    assert same.startswith(Path(saving.value.path()).read_text("utf-8"))
    tab.push("Fork from here")
    tab.push("Fork")
    tab.wait_for_selector("#prompt h2")
    assert certamen.Log(server.folder / tab.named_file()).header.parent.event == event


def test_an_altered_log_fails_its_audit_and_a_broken_one_says_why(open_tab, server, put):
    text = certamen.run("skirmish", 1).log.read_text("utf-8")
    altered = put(re.sub(r'"total":\d+', '"total":99', text, count=1), "altered.jsonl")
    tab = open_tab(server.url("log", altered))
    tab.wait_for_text("#audit", "Audit failed")
    tab.goto(server.url("log", put("not a log", "broken.jsonl")))
    tab.wait_for_text("main", "not a Certamen log")


def test_names_stay_text_on_every_page(open_tab, server, put):
    named = {"use": "soldier", "name": MARKUP, "unread": [MARKUP]}
    data = {"title": MARKUP, "about": MARKUP, "sides": {f"{MARKUP}s": named, "b": "soldier"}}
    tab = open_tab(server.url("prepare", put(json.dumps(data), "marked.json")))

    def check(selector):
        tab.wait_for_text(selector, MARKUP)
        assert tab.locator("img").count() == 0

    tab.push(MARKUP)
    check("#absent")
    tab.push("Run it at the table")
    check("#roster")
    log = tab.named_file()
    server.answer(log, f"note {MARKUP}")
    check("#lines")
    tab.goto(server.url("log", log))
    check("h1")
    token = server.call("table/window", log=log, side="b")
    tab.goto(f"http://127.0.0.1:{server.port}/players?token={token}")
    check("#roster")
    tab.goto(server.address)
    check("#games")
