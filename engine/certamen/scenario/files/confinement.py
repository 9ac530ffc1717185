"""Keeps what a stranger's scenario names inside one folder."""

import os
from pathlib import Path


def confined(path: Path, folder: Path | None) -> Path:
    """The path, unless it leads out of this resolved folder, by `..` or a link: a ValueError."""
    if folder is None:
        return path
    # As written first, since on Windows to resolve a network path is to contact its host.
    is_inside = Path(os.path.normpath(path.absolute())).is_relative_to(folder)
    if not (is_inside and Path(os.path.realpath(path)).is_relative_to(folder)):
        raise ValueError(f"{path.name} is outside the folder that is open; copy it in")
    return path
