"""The scenarios that come with Certamen."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


@cache
def bundled() -> dict[str, Path]:
    """Their files by name. A wheel carries them in the package; a checkout, in `scenarios/`."""
    packed = _PACKAGE / "bundled"
    folder = packed if packed.is_dir() else _PACKAGE.parents[1] / "scenarios"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}
