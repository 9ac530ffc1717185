"""Reads a phrase's value from what it captured. None means that nothing is found after all."""

import re
from collections.abc import Callable
from typing import Any

from certamen.importers.powers.phrases import captured, meanings, says
from certamen.rules.ars5.laws import ROUND_SECONDS

GRAVITIES = ("light", "medium", "heavy", "incapacitating", "fatal")
MAGNITUDE = 5
_FEET_IN_A_PACE = 3
_NOT_THE_VICTIM_S = (
    "defense|finesse|concentration|awareness|recovery|second sight|lore|aiming|targeting"
)
_CONTRAST = re.compile(r"\b(?:but|except|though|although|however|save)\b")
_OF_ATTACKERS = "against (it|him|its|the)|attacking|attackers|to (hit|strike)"


def _number(match: re.Match[str]) -> int:
    """One, if it is only `a` or `an`."""
    return next((int(group) for group in captured(match) if group.isdecimal()), 1)


def _signed(match: re.Match[str]) -> int:
    return -_number(match) if "-" in captured(match) else _number(match)


def _paces(match: re.Match[str]) -> float:
    in_feet = captured(match)[-1].startswith("f")
    return round(_number(match) / (_FEET_IN_A_PACE if in_feet else 1), 1)


def levels(count: int, unit: str) -> int:
    """Of so many of a `level` or a `magnitude`."""
    return count if unit == "level" else count * MAGNITUDE


def _rounds(match: re.Match[str]) -> int:
    seconds = {"second": 1, "minute": 60}.get(captured(match)[-1], ROUND_SECONDS)
    return max(1, round(_number(match) * seconds / ROUND_SECONDS))


def _roll(match: re.Match[str]) -> tuple[int, str] | None:
    """The Ease Factor, and the words about it, in which the trait should be named."""
    before = re.split(r"¤|, (?:and|but|or|unless)\b|; ", match.string[: match.start()][-80:])[-1]
    after = re.match(r"(?: (?:on|with|using|for|in) [\w +]{0,40})?", match.string[match.end() :])
    near = before + match[0] + (after[0] if after and re.search("roll|check", after[0]) else "")
    resists = says(near, "resist%") and not says(near, "caster|finesse|aiming|targeting")
    return None if says(near, _NOT_THE_VICTIM_S) and not resists else (_number(match), near)


def _change(match: re.Match[str], *, lowers: bool = False) -> dict[str, int] | None:
    lowers = lowers or "-" in captured(match) or "penalty" in match[0]
    after = match.string[match.end() :]
    if not lowers and re.match(
        r" (?:against(?! (?:all )?damage)|versus|vs|when|if|to resist)\b", after
    ):
        return None
    gloss = re.match(r" \((?:affecting|that is,|i\.e\.,?) ([^()]{1,60})\)", after)
    named = gloss[1] if gloss else max(captured(match), key=len)
    totals = " ".join(meanings("totals", named)).split()
    if (
        totals == ["damage"]
        and "damage bonus" in match[0]
        and not says(match.string, "ARMS|attacks")
    ):
        return None  # It is that of harm.
    if says(match.string[: match.end()][-60:], "missiles?|ranged|archery|bows?"):
        return None
    if lowers and totals == ["attack"] and says(match.string, _OF_ATTACKERS):
        return {"defense": _number(match)}
    if lowers and says(match.string[: match.start()], "attackers|(anyone|those) attacking"):
        return None
    amount = -_number(match) if lowers else _number(match)
    return dict.fromkeys(["rolls"] if "rolls" in totals else totals, amount) or None


def _bonus_to(total: str) -> Callable[[re.Match[str]], dict[str, int]]:
    return lambda match: {total: _number(match)}


def _ward(match: re.Match[str]) -> dict[str, int]:
    return {"cold" if captured(match)[-1] in ("cold", "frost") else "fire": _number(match)}


READERS: dict[str, Callable[[re.Match[str]], Any]] = {
    "all": captured,
    "word": lambda match: captured(match)[0],
    "number": _number,
    "numbers": lambda match: [int(group) for group in captured(match)],
    "signed": _signed,
    "paces": _paces,
    "half": lambda match: _paces(match) / 2,
    "rounds": _rounds,
    "roll": _roll,
    "gravity": lambda match: 1 + max(map(GRAVITIES.index, captured(match))),
    "proofs": lambda match: meanings("proofs", _CONTRAST.split(captured(match)[0])[0]) or None,
    "creatures": lambda match: meanings("creatures", captured(match)[0]) or None,
    "change": _change,
    "penalty": lambda match: _change(match, lowers=True),
    "soak": _bonus_to("soak"),
    "damage": _bonus_to("damage"),
    "defense": _bonus_to("defense"),
    "resistance": _bonus_to("magic-resistance"),
    "encumbrance": lambda match: dict.fromkeys(("initiative", "casting"), -_number(match)),
    "further": lambda match: _number(match) - 1 or None,
    "cover": _bonus_to("cover"),
    "times": lambda match: {"once": 1, "twice": 2}.get(captured(match)[0]) or _number(match),
    "every_roll": lambda match: {"rolls": -_number(match)},
    "ward": _ward,
}
