"""Parts of a scenario, told back as their author wrote them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from certamen.core.errors import Problem


def as_written(value: Any) -> str:
    """On one line, in the style of YAML."""
    match value:
        case Mapping():
            return "{" + ", ".join(f"{key}: {as_written(v)}" for key, v in value.items()) + "}"
        case list() | tuple():
            return "[" + ", ".join(map(as_written, value)) + "]"
        case bool():
            return "yes" if value else "no"
    return "null" if value is None else str(value)


@dataclass(frozen=True)
class Written:
    """An order or a line of tactics. One from a template is placed at the entry that uses it."""

    who: str
    text: str
    where: tuple[str | int, ...]
    """Its path in the scenario. A worker knows this too, though not the file."""
    file: str
    line: int

    @property
    def under(self) -> str:
        """`orders` or `tactics`."""
        return str(self.where[-2])

    def as_json(self) -> dict[str, Any]:
        place = {"file": self.file, "line": self.line}
        return {"who": self.who, "under": self.under, "text": self.text, **place}

    def __str__(self) -> str:
        return str(Problem(f"{self.who}'s {self.under}: {self.text}", self.file, self.line))
