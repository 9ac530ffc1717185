"""Map files in the folder: taking one in, and finding the pictures for a fight's fields."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from filecmp import cmp
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import structs
from starlette.concurrency import run_in_threadpool

from certamen.core.errors import BadInput, Problem
from certamen.core.field.layout import Layout
from certamen.report.saving import plainly
from certamen.scenario.field.vtt import read_map, read_picture
from certamen.viewer.fields import Fields
from certamen.viewer.pictures import is_from, media_type
from certamen.web.folder import MAPS, Folder, Signature, signature


async def take_in(folder: Folder, name: str, pieces: AsyncIterator[bytes]) -> str:
    """Keep an upload, if it is a map. Returns its name in the folder, where it may be already."""
    given = Path(name)
    if given.suffix.lower() not in MAPS:
        raise BadInput(Problem(f"a map is a {', '.join(MAPS)} file", given.name))
    with plainly(given, "the map"), TemporaryDirectory(prefix=".", dir=folder.root) as scratch:
        draft = Path(scratch, "upload")
        with draft.open("wb") as file:
            async for piece in pieces:
                file.write(piece)
        return folder.name(await run_in_threadpool(_keep, folder, draft, given))


def _keep(folder: Folder, draft: Path, given: Path) -> Path:
    try:
        read_map(draft)
    except BadInput as error:
        raise BadInput(Problem(error.problems[0].message, given.name)) from None
    same = next((path for path in folder.files(MAPS) if cmp(path, draft, shallow=False)), None)
    return same or draft.rename(folder.free(given.stem, given.suffix.lower()))


class Pictures:
    """A log holds only its map's name. The file is sought in the folder, and its walls must fit."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._files: list[Path] = []
        self._listed: list[str] | None = None

    def look_again(self) -> None:
        """A large folder is slow to search, so that is not done at each step of a game."""
        self._listed = None

    def file_of(self, layout: Layout) -> Path | None:
        if not layout.picture:
            return None
        if (listed := self._listed) is None:
            listed = self._listed = [self.folder.name(path) for path in self.folder.files(MAPS)]
        for name in (name for name in listed if Path(name).name == layout.picture):
            with suppress(BadInput):
                path = self.folder.file(name, MAPS)
                if (read := _read(path, signature(path)))["pictured"] and is_from(layout, read):
                    return path
        return None

    def under(self, fields: Fields, layouts: Sequence[Layout]) -> Fields:
        """The fields with their pictures, each as the number that `picture` takes."""
        drawings = []
        numbers: list[str] = []
        for drawing, layout in zip(fields.drawings, layouts, strict=True):
            if path := self.file_of(layout):
                self._files += [path] * (path not in self._files)
                drawing = structs.replace(drawing, picture=len(numbers))
                numbers.append(str(self._files.index(path)))
            drawings.append(drawing)
        return structs.replace(fields, drawings=drawings, pictures=numbers)

    def picture(self, number: int) -> tuple[bytes, str]:
        """Its bytes and its media type."""
        if not 0 <= number < len(self._files):
            raise BadInput("there is no such picture")
        content = read_picture(self.folder.file(self.folder.name(self._files[number]), MAPS))
        return content, media_type(content) or "application/octet-stream"


@lru_cache(maxsize=8)
def _read(path: Path, _: Signature) -> dict[str, Any]:
    return read_map(path) | {"pictured": bool(media_type(read_picture(path)))}
