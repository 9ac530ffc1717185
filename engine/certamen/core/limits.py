"""Sizes past which input is refused. `docs/limits.md` lists them for users."""

from typing import Final

FILE_BYTES: Final = 4_000_000
NESTING: Final = 40
VALUES_IN_A_FILE: Final = 200_000
VALUES_FROM_TEMPLATES: Final = 300_000
CHARACTERS_IN_A_VALUE: Final = 40
INCLUDED_FILES: Final = 100
PROBLEMS_LISTED: Final = 25
COMBATANTS: Final = 5_000
SIDES: Final = 100
SURVEYED: Final = 100
SCENES: Final = 1_000
YEARS: Final = 200
ROUNDS: Final = 10_000
EVENTS_IN_A_ROUND: Final = 500_000
EVENTS_ON_A_PAGE: Final = 500_000
DICE_IN_A_ROLL: Final = 1_000
SIDES_OF_A_DIE: Final = 256
SCORE: Final = 10_000
DISTANCE: Final = 1_000_000
NAME_LENGTH: Final = 120
CONDITION_LENGTH: Final = 500
LOG_LINE_BYTES: Final = 32_000_000
FIGHTS: Final = 1_000_000_000
WORKERS: Final = 60
SWEPT_VALUES: Final = 200
CURVE_POINTS: Final = 60
ANSWER_LENGTH: Final = 10_000
UNDOS: Final = 1_000
SEED: Final = 2**63 - 1
