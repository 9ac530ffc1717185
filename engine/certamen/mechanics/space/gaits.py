"""The `how` of a `moved` event. Folds read these codes, so they are part of the format.

Narration prints a code as it is, unless a rule set has a sentence of its own for it.
"""

from typing import Final

WALKS: Final = "walks"
HURRIES: Final = "hurries"
HUSTLES: Final = "hustles"
RUNS: Final = "runs"
CHARGES: Final = "charges"
ADVANCES: Final = "advances"
MOVES: Final = "moves"
STEPS: Final = "steps"
FOLLOWS: Final = "follows"
STEPS_BACK: Final = "steps back"
FALLS_BACK: Final = "falls back"
SPRINGS_BACK: Final = "springs back"
FLEES: Final = "flees"
HURLED: Final = "is hurled"
CARRIED: Final = "is carried"
RISES: Final = "flies up"
LANDS: Final = "lands"
LEAPS: Final = "leaps"
VANISHES: Final = "vanishes and reappears"

ONWARD: Final = (WALKS, HURRIES, HUSTLES, RUNS, CHARGES, ADVANCES, MOVES, STEPS)
"""Those that say nothing of which way, so that narration must."""
