"""A spell or a power while its effects are being put together."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from certamen.importers.powers.description import Description
from certamen.importers.powers.findings import Finding, Findings

Keys = dict[str, Any]

FIGURED = ("blow", "harm", "wound", "tire", "strip")
"""What is done at once, and can be done again."""
OUR_RADIUS, REACH = 5, 2
SWATHES = ("cone", "arc", "line")
_RADII = {"circle": 2, "group": 3, "room": 10, "structure": 30, "boundary": 50}


@dataclass(frozen=True)
class Subject:
    """What is known of some magic apart from its description."""

    name: str
    form: str = ""
    constant: bool = False
    size: int = 0
    soak: int = 0
    strength: int = 0
    """Those of its user."""
    is_a_power: bool = True
    free: bool = False
    """It costs nothing, so what is passive in it would be on before any fight."""
    passive: bool = False
    """It is printed with no cost and no Initiative, and so is no action."""
    varies: bool = False
    """Its user chooses how many points to spend."""


@dataclass
class Sketch:
    text: Description
    subject: Subject
    found: Findings
    printed: Keys = field(default_factory=dict)
    """Keys of the whole, such as `range`, that the text gives."""
    implied: Keys = field(default_factory=dict)
    """Those that only follow from its wording."""
    stated: Keys = field(default_factory=dict)
    """The `printed` keys and rolls, before they were fitted to its effects."""
    effects: list[Keys] = field(default_factory=list)
    rulings: list[str] = field(default_factory=list)
    omitted: set[int] = field(default_factory=set)
    """The sentences with a rule that the effects leave out."""
    passed_over: set[int] = field(default_factory=set)
    """Those of them with a number that was read, but is said of something else."""
    played: list[Finding] = field(default_factory=list)
    lessened: list[Finding] = field(default_factory=list)
    """The deeds that are played on one who makes the roll."""
    dropped: list[Finding] = field(default_factory=list)
    """The deeds that were found and are not played."""
    invented: set[str] = field(default_factory=set)
    """The distances in it that are ours."""
    sure: bool = False
    is_implied: bool = False
    """Its first sentence is ours, and says what the name or the design implies."""
    cost: int | None = None
    """What is played costs this, where the cost varies."""

    @property
    def constant(self) -> bool:
        return self.subject.constant or self.text.constant

    def omit(self, findings: Iterable[Finding]) -> None:
        self.omitted |= {finding.sentence for finding in findings}

    def leave(self, deeds: list[Finding]) -> None:
        self.dropped += deeds
        self.omit(deeds)

    def ours(self, paces: float) -> float:
        """A distance that the text does not give."""
        self.rulings.append(f"The {paces} paces are ours.")
        self.invented.add(str(paces))
        return paces

    def assume(self, key: str, ruling: str) -> None:
        """Say so, if the text leaves this key to its default."""
        if key not in self.printed | self.implied:
            self.rulings.append(ruling)

    def width(self) -> float:
        """The radius that it covers, or 0."""
        target = self.printed.get("target") or self.implied.get("target", "")
        return float(self.printed.get("radius") or _RADII.get(target, 0))

    def has_an_effect_with(self, *keys: str) -> bool:
        return any(effect.keys() & keys for effect in self.effects)

    def drop(self, *keys: str) -> None:
        self.printed, self.implied = without(self.printed, *keys), without(self.implied, *keys)

    def repeats(self, finding: Finding) -> int:
        """Every how many rounds, if that is said of it or of the roll against it; or else 0."""
        rolls = [one.sentence for one in self.found.all("save")]
        intervals = (
            int(one.value)
            for one in self.found.all("each_round")
            if one.sentence == finding.sentence
            or (
                not self.found.has("escape")
                and (one.sentence in rolls or self.found.sentence_says(one, "repeated"))
            )
        )
        return next(intervals, 0)


def add(effect: Keys, keys: Keys) -> None:
    """Lists and tables are joined."""
    for key, value in keys.items():
        if isinstance(value, list):
            effect[key] = list(dict.fromkeys([*effect.get(key, []), *value]))
        else:
            effect[key] = effect.get(key, {}) | value if isinstance(value, dict) else value


def every(rounds: int | None) -> Keys:
    return {"every": rounds} if rounds and rounds > 1 else {}


def given(**keys: Any) -> Keys:
    return {key: value for key, value in keys.items() if value}


def without(keys: Keys, *unwanted: str) -> Keys:
    return {key: value for key, value in keys.items() if key not in unwanted}
