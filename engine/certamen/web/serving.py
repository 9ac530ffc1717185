"""Starts the server, on this computer alone."""

import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from os import PathLike

import uvicorn

from certamen.core.errors import BadInput, Problem
from certamen.web.app import App
from certamen.web.folder import Folder
from certamen.web.guard import LOOPBACK, Keys

USUAL_PORT = 8765


def serve(
    place: str | PathLike[str],
    port: int | None,
    open_browser: bool,
    announce: Callable[[str, Folder], None],
) -> None:
    """Until it is interrupted. `announce` is given the address, once requests to it will wait."""
    folder = Folder(place)
    with _listening(port) as listener:
        keys = Keys(listener.getsockname()[1])
        with closing(App(folder, keys)) as app:
            announce(keys.address(token=keys.token), folder)
            if open_browser:  # A browser may not return until it is closed.
                address = keys.address(ticket=keys.ticket)
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            config = uvicorn.Config(
                app.guarded(),
                lifespan="off",
                ws="none",
                proxy_headers=False,
                server_header=False,
                access_log=False,  # It would print the token.
                log_level="error",
                timeout_graceful_shutdown=3,
            )
            uvicorn.Server(config).run([listener])


def _listening(port: int | None) -> socket.socket:
    """With no port, the usual one, or else any that is free."""
    if port is None:
        with suppress(BadInput):
            return _listening(USUAL_PORT)
    try:
        listener = socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        cause = f"that port cannot be used ({error.strerror}); name another, or leave it out"
        raise BadInput(Problem(cause, f"--port {port}")) from None
    # Or else each answer waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener
