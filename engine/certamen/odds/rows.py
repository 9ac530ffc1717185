"""One row a fight. The rows wait in a temporary file, so that memory stays flat."""

import pickle
import weakref
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from typing import IO, Any, NamedTuple

from certamen.core import limits
from certamen.core.combatant import DEAD
from certamen.core.fight import Fight
from certamen.odds.attribution import HarmCounter
from certamen.report.saving import plainly

Cells = dict[str, Any]


class Row(NamedTuple):
    """Columns by name, in groups. A fight has none for a weapon that did no harm in it."""

    outcome: Cells
    sides: Cells
    sources: Cells
    combatants: Cells


def row_of(
    number: int,
    fight: Fight[Any, Any],
    asked: Iterable[tuple[str, bool]],
    enrolled: frozenset[str],
    harm: HarmCounter,
) -> Row:
    world = fight.world
    outcome = {"fight": number, "seed": fight.seed, "winner": world.winner, "ending": world.ending}
    outcome |= {"rounds": world.round, **{f"ask: {text}": int(held) for text, held in asked}}
    row = Row(outcome, {}, {}, {})
    for side in world.sides:
        own = [me for me in side.members if me.name in enrolled]
        row.sides[f"{side.name}.fallen"] = sum(me.has_fallen for me in own)
        row.sides[f"{side.name}.dead"] = sum(me.status == DEAD for me in own)
        row.sides[f"{side.name}.harm_dealt"] = sum(me.harm_dealt for me in side.members)
        row.sides[f"{side.name}.harm_taken"] = sum(me.harm_taken for me in side.members)
        for me in own if len(enrolled) <= limits.COMBATANTS_IN_A_ROW else ():
            row.combatants[f"{me.name}.status"] = me.status
            row.combatants[f"{me.name}.dealt"] = me.harm_dealt
            row.combatants[f"{me.name}.taken"] = me.harm_taken
    for name, source, amount in harm.taken():
        column = f"{name}.harm_from.{source}"
        row.sources[column] = row.sources.get(column, 0) + amount
    return row


class Rows:
    """Dictionaries that all have the same keys, in order of fight. They can be read many times."""

    def __init__(self, case: str) -> None:
        self.case = case
        self.fights = 0
        """Set when the run ends, since Ctrl-C may leave a batch here that was never counted."""
        self._blank = Row({}, {}, {}, {})

    @cached_property
    def _file(self) -> IO[bytes]:
        file = TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file

    def keep(self, rows: list[Row]) -> None:
        if not rows:
            return
        for row in rows:
            for blank, cells in zip(self._blank, row, strict=True):
                if not cells.keys() <= blank.keys():
                    blank |= {key: 0 if isinstance(v, int) else None for key, v in cells.items()}
        with plainly(Path(gettempdir()), "the rows"):
            pickle.dump(rows, self._file)
            self._file.flush()

    @property
    def columns(self) -> list[str]:
        outcome, sides, sources, combatants = self._blank
        return [*outcome, *sides, *sorted(sources), *combatants, "case"]

    def __len__(self) -> int:
        return self.fights

    def __iter__(self) -> Iterator[Cells]:
        blank = dict.fromkeys(self.columns) | _merged(self._blank) | {"case": self.case}
        return (blank | _merged(row) for row in islice(self._read(), self.fights))

    def _read(self) -> Iterator[Row]:
        place = 0
        while True:
            self._file.seek(place)
            batch = pickle.load(self._file)
            place = self._file.tell()
            yield from batch


def _merged(row: Row) -> Cells:
    return row.outcome | row.sides | row.sources | row.combatants
