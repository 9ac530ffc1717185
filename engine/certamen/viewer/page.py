"""Makes one self-contained page from templates, styles and scripts, and saves it."""

import base64
import hashlib
import os
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from certamen.core.errors import BadInput, Problem

Place = str | os.PathLike[str]

SIGNATURE = b'<meta name="generator" content="Certamen">'
"""Near the top of every page, and the only thing that lets a file be replaced."""
_TOP = 200
_HERE = Path(__file__).parent


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("certamen.viewer"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_function"] = lambda value: msgspec.json.encode(value).decode()
    environment.policies["json.dumps_kwargs"] = {}
    return environment


def _inlined(folder: str, suffix: str, names: Sequence[str]) -> Markup:
    files = (_HERE / folder / f"{name}.{suffix}" for name in names)
    return Markup("\n".join(file.read_text("utf-8") for file in files))


def render(template: str, styles: Sequence[str], scripts: Sequence[str] = (), **values: Any) -> str:
    """The page's security policy lets it run these scripts, and load nothing at all."""
    script = _inlined("scripts", "js", scripts)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    style = _inlined("styles", "css", ["page", "charts", *styles])
    page = _environment().get_template(template)
    return page.render(style=style, script=script, script_digest=digest, **values)


def check_free(place: Place) -> Path:
    """Refuse a place that holds anything but one of our pages. Call it before any long work."""
    path = Path(place)
    with _plainly(path):
        if path.is_dir():
            raise BadInput(Problem("this is a folder; name a file for the page", str(path)))
        if path.exists() and not _is_replaceable(path):
            cause = "is not a page that Certamen wrote, so it was kept; name another file"
            raise BadInput(Problem(cause, str(path)))
    return path


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        top = file.read(_TOP)
    return not top or (top.startswith(b"<!doctype html>") and SIGNATURE in top)


def save(place: Place, page: str) -> Path:
    """Write the page whole or not at all, so that a failure leaves an earlier one as it was."""
    path = check_free(place)
    with _plainly(path):
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".certamen-{secrets.token_hex(8)}.tmp")
        try:
            draft.write_bytes(page.encode("utf-8", "replace"))
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    return path


@contextmanager
def _plainly(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = f"the page cannot be written: {error.strerror}"
        raise BadInput(Problem(cause, str(path))) from None
