"""Makes one self-contained page from templates, styles and scripts, and saves it."""

import base64
import hashlib
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from certamen.report.saving import FileKind
from certamen.report.text import safe

SIGNATURE = b'<meta name="generator" content="Certamen">'
"""Near the top of every page, and the only thing that lets a file be replaced."""
_TOP = 200
HOME = Path(__file__).parent
_IMPORT = re.compile(r'^import [^;]+ from "\./([\w-]+)\.js";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


@cache
def templates(*packages: str) -> Environment:
    """The viewer's, and those of any packages that build on them."""
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(name) for name in ("certamen.viewer", *packages)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: safe(value) if type(value) is str else value,
    )
    environment.policies["json.dumps_function"] = lambda value: msgspec.json.encode(value).decode()
    environment.policies["json.dumps_kwargs"] = {}
    return environment


def _modules(name: str, found: dict[str, str]) -> dict[str, str]:
    """A script after all that it imports. In one page they share a scope, and import nothing."""
    source = (HOME / "scripts" / f"{name}.js").read_text("utf-8")
    for imported in _IMPORT.findall(source):
        if imported not in found:
            _modules(imported, found)
    found[name] = _EXPORT.sub("", _IMPORT.sub("", source))
    return found


def render(template: str, styles: Sequence[str], main: str = "", **values: Any) -> str:
    """The page's security policy lets it run the script `main`, and load nothing at all."""
    script = Markup("\n".join(_modules(main, {}).values()) if main else "")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    sheets = (HOME / "styles" / f"{name}.css" for name in ("page", "charts", *styles))
    style = Markup("\n".join(sheet.read_text("utf-8") for sheet in sheets))
    page = templates().get_template(template)
    return page.render(style=style, script=script, script_digest=digest, **values)


def _is_ours(file: BinaryIO) -> bool:
    top = file.read(_TOP)
    return top.startswith(b"<!doctype html>") and SIGNATURE in top


PAGE = FileKind(
    "the page", _is_ours, "is not a page that Certamen wrote, so it was kept; name another file"
)
