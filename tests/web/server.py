"""The real `certamen serve`, in a process of its own, and a plain client for it."""

import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from http.client import HTTPConnection
from urllib.parse import urlencode


@dataclass
class Reply:
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    def __init__(self, folder, browser=None):
        self.folder = folder
        command = [sys.executable, "-m", "certamen", "serve", str(folder), "--port", "0"]
        command += [] if browser else ["--no-open"]
        environment = {**os.environ, "BROWSER": browser or ""}
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
        self.address = self.process.stdout.readline().strip()
        found = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/\?token=([\w-]{32})", self.address)
        self.port, self.token = int(found[1]), found[2]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate(timeout=20)

    def url(self, page, file):
        return (
            f"http://127.0.0.1:{self.port}/{page}?{urlencode({'token': self.token, 'file': file})}"
        )

    def request(self, path, body=None, token=..., **headers):
        if token := self.token if token is ... else token:
            headers["authorization"] = f"Bearer {token}"
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            connection.request("GET" if body is None else "POST", path, body, named)
            reply = connection.getresponse()
            return Reply(reply.status, dict(reply.getheaders()), reply.read())
        finally:
            connection.close()

    def post(self, name, /, **values):
        return self.request(f"/api/{name}", json.dumps(values))

    def call(self, name, /, **values):
        reply = self.post(name, **values)
        assert reply.status == 200, reply.body
        return reply.json

    def refusal(self, name, /, **values):
        reply = self.post(name, **values)
        assert reply.status == 400, reply.body
        return reply.json["error"]

    def finish(self, job):
        """The last news of a job."""
        news = {"state": "working", "edition": 0}
        while news["state"] == "working":
            news = self.call("ask/news", job=job, seen=news["edition"])
        return news

    def text(self, file):
        return (self.folder / file).read_bytes().decode()

    def edit(self, file, *edits, **more):
        version = self.call("scenario/open", file=file)["version"]
        return self.post("scenario/edit", file=file, version=version, edits=edits, **more)

    def answer(self, log, *lines):
        view = self.call("table/look", log=log)
        for typed in lines:
            view = self.call("table/answer", log=log, step=view["step"], typed=typed)
        return view
