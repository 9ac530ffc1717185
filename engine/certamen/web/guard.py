"""Who may ask the server for what.

There is no cookie. A browser would send one to every port of this machine, and from the players'
window too; a token goes only where the page that holds it sends it.
"""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from certamen.diagnostics import diagnose

LOOPBACK = "127.0.0.1"
PLAYERS = "/players"
STATIC = "/static"

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS: Mapping[str, str] = {
    "content-security-policy": _POLICY,
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
}
_NO_TOKEN = (
    "This address has no token, or one from an earlier start of Certamen. "
    "Open the address that `certamen serve` printed."
)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def token_of(request: Request) -> str:
    bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
    return bearer or request.query_params.get("token", "")


@dataclass
class Keys:
    port: int
    token: str = field(default_factory=new_token)
    ticket: str = field(default_factory=new_token)
    """Good for the token, once. Other users can read the command that starts a browser."""

    def address(self, **query: str) -> str:
        [(name, value)] = query.items()
        return f"http://{LOOPBACK}:{self.port}/?{name}={value}"


class Guard:
    """Before every request. All needs the game master's token, but what is named here."""

    def __init__(self, app: ASGIApp, keys: Keys, is_a_window: Callable[[str], bool]) -> None:
        self.app = app
        self.keys = keys
        self.is_a_window = is_a_window
        hosts = (LOOPBACK, "localhost")
        self.hosts = {f"{host}:{keys.port}".removesuffix(":80") for host in hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
                diagnose("request", path=scope["path"], status=message["status"])
            await send(message)

        answerer = self._instead(Request(scope)) or self.app
        await answerer(scope, receive, send_with_headers)

    def _instead(self, request: Request) -> Response | None:
        """What answers a request that is not let through."""
        host, path = request.headers.get("host", ""), request.scope["path"]
        if host not in self.hosts:
            return PlainTextResponse("Certamen answers only to this computer's own name.", 403)
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("Certamen does not answer other sites.", 403)
        if path.startswith(f"{STATIC}/"):
            return None
        if path == PLAYERS or path.startswith(f"{PLAYERS}/"):
            allowed = self.is_a_window(token_of(request))
        elif _is(request.query_params.get("ticket", ""), self.keys.ticket):
            self.keys.ticket = new_token()
            return RedirectResponse(f"/?token={self.keys.token}", 303)
        else:
            allowed = _is(token_of(request), self.keys.token)
        return None if allowed else PlainTextResponse(_NO_TOKEN, 403)


def _is(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
