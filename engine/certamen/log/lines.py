"""A log's file as lines of bytes, read a block at a time."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from certamen.core import limits
from certamen.core.errors import BadInput, Problem

_BLOCK = 1 << 16


def blocks_of(path: Path) -> Iterator[list[bytes]]:
    """Every line, with its end. Only the last line of a block can be longer than a block."""
    count = 0
    try:
        with path.open("rb") as file:
            while block := file.read(_BLOCK):
                lines = BytesIO(block + file.readline(limits.LOG_LINE_BYTES)).readlines()
                is_too_long = len(lines[-1]) >= limits.LOG_LINE_BYTES
                if not count:
                    lines[0] = lines[0].removeprefix(BOM_UTF8)
                count += len(lines)
                if is_too_long:
                    yield lines[:-1]
                    long = f"a line is over the limit of {limits.LOG_LINE_BYTES:,} bytes"
                    raise BadInput(Problem(long, str(path), count))
                yield lines
    except OSError as error:
        raise BadInput(Problem(f"cannot be read: {error.strerror}", str(path))) from None
