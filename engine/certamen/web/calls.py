"""The JSON layer: a page calls a function by posting its arguments."""

import inspect
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from certamen.core import limits


class Stale(Exception):  # noqa: N818
    """A page acted on what has changed since. Nothing was done; here is how things are `now`."""

    def __init__(self, now: Any) -> None:
        self.now = now


def as_json(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


async def body_of(request: Request, most: int) -> AsyncIterator[bytes]:
    """In pieces. One that is too long is refused, whatever length it claims."""
    size, claimed = 0, int(request.headers.get("content-length", 0))
    try:
        async for piece in request.stream():
            if max(size := size + len(piece), claimed) > most:
                raise HTTPException(413, f"that is over the limit of {most:,} bytes")
            yield piece
    except ClientDisconnect:
        raise HTTPException(400, "the page was closed") from None


def endpoint(function: Callable[..., Any]) -> Callable[[Request], Awaitable[Response]]:
    """Checks the arguments against the function's types, and calls it in a thread."""
    fields = [
        (name, one.annotation, msgspec.NODEFAULT if one.default is one.empty else one.default)
        for name, one in inspect.signature(function).parameters.items()
    ]
    arguments = msgspec.defstruct("Arguments", fields, forbid_unknown_fields=True)

    def call(body: bytes) -> Response:
        try:
            given = msgspec.json.decode(body, type=arguments)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise HTTPException(400, f"the request cannot be read: {error}") from None
        try:
            return as_json(function(**msgspec.structs.asdict(given)))
        except Stale as stale:
            return as_json(stale.now, 409)

    async def answer(request: Request) -> Response:
        pieces = [piece async for piece in body_of(request, limits.REQUEST_BYTES)]
        return await run_in_threadpool(call, b"".join(pieces))

    return answer
