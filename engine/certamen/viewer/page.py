"""Makes one self-contained page from templates, styles and scripts, and saves it."""

import base64
import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from certamen.report.saving import FileKind
from certamen.report.text import safe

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
        finalize=lambda value: safe(value) if type(value) is str else value,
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


def _is_ours(file: BinaryIO) -> bool:
    top = file.read(_TOP)
    return top.startswith(b"<!doctype html>") and SIGNATURE in top


PAGE = FileKind(
    "the page", _is_ours, "is not a page that Certamen wrote, so it was kept; name another file"
)
