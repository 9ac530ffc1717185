"""A scenario's options, in the form that the inner loop reads fastest."""

from typing import TYPE_CHECKING, Final

from certamen.core.notation import parse_dice

if TYPE_CHECKING:
    from certamen.rules.parthos.sheet.options import Options, Setting

ROUND_SECONDS: Final = 6
REACH: Final = 5.0


class Laws:
    def __init__(self, options: "Options", setting: "Setting") -> None:
        self.options = options
        self.interruption: str = options.interruption
        self.death_margin = options.death_margin
        self.bc10 = parse_dice(options.bc10)
        self.bc4 = parse_dice(options.bc4)
