"""Drives a stock Firefox over WebDriver BiDi, since Playwright drives only its own build.

A `Tab` has the few methods of Playwright's `Page` that tests for both browsers need.
"""

import json
import re
import subprocess
from contextlib import contextmanager
from itertools import count
from threading import Thread
from types import SimpleNamespace

from websockets.sync.client import connect

_PATIENCE = 120
_KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Escape": "\ue00c",
    "Space": " ",
    "PageUp": "\ue00e",
    "PageDown": "\ue00f",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}


@contextmanager
def launch(program, profile):
    options = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen([program, *options], stderr=subprocess.PIPE, text=True) as run:
        try:
            said = (re.search(r"BiDi listening on (\S+)", line) for line in run.stderr)
            address = next(filter(None, said))[1]
            Thread(target=run.stderr.read, daemon=True).start()  # A full pipe would stall it.
            with connect(f"{address}/session", proxy=None) as socket:
                yield Firefox(socket)
        finally:
            run.terminate()


class Firefox:
    def __init__(self, socket):
        self.faults = []
        """What pages have logged, their errors included."""
        self._socket, self._ids = socket, count()
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(_PATIENCE)))["type"] == "event":
            self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


class Tab:
    def __init__(self, browser, address, width, height):
        self._browser = browser
        self._context = browser.send("browsingContext.create", type="tab")["context"]
        self.keyboard = SimpleNamespace(press=self._press)
        self._send("browsingContext.setViewport", viewport={"width": width, "height": height})
        self._send("browsingContext.navigate", url=address, wait="complete")

    def _send(self, method, **params):
        return self._browser.send(method, context=self._context, **params)

    def evaluate(self, script, argument=None):
        """The value of an expression; or, of a function, what it gives for the argument."""
        called = f"typeof it === 'function' ? it({json.dumps(argument)}) : it"
        expression = f"(async (it) => JSON.stringify((await ({called})) ?? null))({script})"
        target = {"context": self._context}
        answer = self._browser.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def inner_text(self, selector):
        return self.evaluate("(selector) => document.querySelector(selector).innerText", selector)

    def _press(self, chord):
        keys = [_KEYS.get(key, key) for key in chord.split("+")]
        downs = [{"type": "keyDown", "value": key} for key in keys]
        ups = [{"type": "keyUp", "value": key} for key in reversed(keys)]
        keyboard = {"type": "key", "id": "keyboard", "actions": downs + ups}
        self._send("input.performActions", actions=[keyboard])

    def close(self):
        self._send("browsingContext.close")
