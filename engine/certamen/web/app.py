"""The routes: each page, and each function that a page may call."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from certamen.core import limits
from certamen.core.errors import BadInput
from certamen.viewer import page
from certamen.web import maps
from certamen.web.calls import as_json, body_of, endpoint
from certamen.web.contents import Contents
from certamen.web.folder import LOGS, SCENARIOS, Folder
from certamen.web.guard import PLAYERS, STATIC, Guard, Keys, token_of
from certamen.web.looking_back import LookingBack
from certamen.web.prepare import forms
from certamen.web.prepare.drafts import Drafts
from certamen.web.questions import Questions
from certamen.web.run.tables import Tables
from certamen.web.run.windows import Windows

_KINDS = {".js": "text/javascript", ".css": "text/css"}
_STATIC = {
    file.relative_to(home.parent).as_posix(): file
    for home in (page.HOME, Path(__file__).parent)
    for file in (*home.glob("scripts/**/*.js"), *home.glob("styles/*.css"))
}


class App:
    def __init__(self, folder: Folder, keys: Keys) -> None:
        self.folder = folder
        self.keys = keys
        self.pictures = maps.Pictures(folder)
        self.contents = Contents(folder)
        self.drafts = Drafts(folder, self.pictures)
        self.tables = Tables(folder, self.pictures)
        self.windows = Windows(folder, self.pictures)
        self.looking_back = LookingBack(folder, self.pictures)
        self.questions = Questions(folder, self.drafts)

    def close(self) -> None:
        self.questions.close()
        self.windows.close()
        self.tables.close()

    def guarded(self) -> ASGIApp:
        contents, drafts, questions = self.contents, self.drafts, self.questions
        calls: dict[str, Callable[..., Any]] = {
            "folder/listing": contents.listing,
            "folder/starts": contents.starts,
            "folder/start": contents.start,
            "folder/copy-example": contents.copy_example,
            "scenario/open": drafts.open,
            "scenario/save": drafts.save,
            "scenario/save-copy": drafts.save_copy,
            "scenario/edit": drafts.edit,
            "scenario/sheet": drafts.sheet,
            "scenario/remarks": drafts.remarks,
            "scenario/library": drafts.library,
            "scenario/maps": drafts.maps,
            "scenario/run": drafts.run,
            "scenario/play": drafts.play,
            "rules/forms": forms.forms,
            "rules/magic": forms.magic,
            "rules/import": forms.imported,
            "ask/odds": questions.odds,
            "ask/number": questions.number,
            "ask/chance": questions.chance,
            "ask/tuning": questions.tuning,
            "ask/advice": questions.advice,
            "ask/news": questions.news,
            "ask/stop": questions.stop,
            "table/look": self.tables.look,
            "table/answer": self.tables.answer,
            "table/window": self.windows.open,
            "log/fork": self.looking_back.fork,
            "log/page": self.looking_back.page,
        }
        routes = [
            Route("/", lambda _: self._page("home", title=str(self.folder.root))),
            Route("/prepare", self._prepare),
            Route("/table", self._table),
            Route("/log", self._log),
            Route("/picture/{number:int}", self._picture),
            Route("/api/map", self._upload, methods=["POST"]),
            *(Route(f"/api/{n}", endpoint(call), methods=["POST"]) for n, call in calls.items()),
            Route(PLAYERS, lambda _: self._page("players", title="The fight")),
            Route(f"{PLAYERS}/look", self._players_look),
            Route(f"{PLAYERS}/picture/{{number:int}}", self._players_picture),
            Route(f"{STATIC}/{{name:path}}", _static),
        ]
        refusals = dict.fromkeys((BadInput, OSError, HTTPException), self._refusal)
        app = Starlette(routes=routes, exception_handlers=refusals)
        return Guard(app, self.keys, self.windows.has)

    def _page(self, name: str, status: int = 200, **values: Any) -> Response:
        template = page.templates(__package__).get_template(f"{name}.html")
        return HTMLResponse(template.render(**values), status)

    def _prepare(self, request: Request) -> Response:
        path = self.folder.file(request.query_params.get("file", ""), SCENARIOS)
        return self._page("prepare", title=path.name)

    def _table(self, request: Request) -> Response:
        path = self.folder.file(request.query_params.get("file", ""), LOGS)
        self.pictures.look_again()
        return self._page("table", title=path.name)

    def _log(self, request: Request) -> Response:
        values = self.looking_back.values(request.query_params.get("file", ""))
        return self._page("look-back", **values)

    def _picture(self, request: Request) -> Response:
        content, kind = self.pictures.picture(request.path_params["number"])
        return Response(content, media_type=kind)

    async def _upload(self, request: Request) -> Response:
        name, pieces = request.query_params.get("name", ""), body_of(request, limits.MAP_BYTES)
        return as_json(await maps.take_in(self.folder, name, pieces))

    def _players_look(self, request: Request) -> Response:
        return as_json(self.windows.look(token_of(request), request.query_params.get("seen", "")))

    def _players_picture(self, request: Request) -> Response:
        if not self.windows.shows(token_of(request), request.path_params["number"]):
            raise HTTPException(404)
        return self._picture(request)

    def _refusal(self, request: Request, error: Exception) -> Response:
        """As JSON for a call, and as a page for a page. The players are told no causes."""
        status, cause = 400, self.folder.told(str(error))
        if isinstance(error, HTTPException):
            status, cause = error.status_code, error.detail
        if request.url.path.startswith(PLAYERS):
            return as_json({"error": "The fight cannot be shown."}, status)
        if request.method == "POST":
            return as_json({"error": cause}, status)
        return self._page("refusal", status, title="That cannot be opened", cause=cause)


def _static(request: Request) -> Response:
    """Only the package's own scripts and styles, which hold no secret."""
    if (file := _STATIC.get(request.path_params["name"])) is None:
        raise HTTPException(404)
    return Response(file.read_bytes(), media_type=_KINDS[file.suffix])
