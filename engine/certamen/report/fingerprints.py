"""Tells a file that is just as Certamen wrote it from one that somebody has edited since."""

from hashlib import sha256
from pathlib import Path

_OPENING = b"<!-- Written by Certamen: "


def fingerprint(path: Path) -> bytes:
    """A comment with a hash of all other lines, but not of their ends, which Git may change."""
    digest = sha256()
    with path.open("rb") as file:
        lines = (line.rstrip(b"\r\n") for line in file if not line.startswith(_OPENING))
        digest.update(next(lines, b""))
        for line in lines:
            digest.update(b"\n" + line)
    return _OPENING + digest.hexdigest()[:12].encode() + b" -->"


def beside(path: Path) -> Path:
    """The hidden file that holds the fingerprint, for a format that has no comments."""
    return path.with_name(f".{path.name}.certamen")


def sign(path: Path, holder: Path) -> None:
    """Add the fingerprint of `path` as the last line of `holder`, which may be the same file."""
    with holder.open("ab") as file:
        file.write(b"\n")
    with holder.open("ab") as file:
        file.write(fingerprint(path) + b"\n")


def is_unedited(path: Path, holder: Path) -> bool:
    if not holder.is_file():
        return False
    with holder.open("rb") as file:
        found = [line.rstrip(b"\r\n") for line in file if line.startswith(_OPENING)]
    return found == [fingerprint(path)]
