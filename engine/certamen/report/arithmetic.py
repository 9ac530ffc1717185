"""A sum in words, and as JSON."""

from certamen.core.events import Event, Mods
from certamen.core.sums import Step, Sum
from certamen.rules.common.phrases import figure, signed

_PHRASES = {
    "plus": "{signed} {label}",
    "times": "× {by}{note}",
    "divided down": "÷ {by}{note}, rounded down",
    "divided up": "÷ {by}{note}, rounded up",
    "at most": "at most {by}{note}",
    "at least": "at least {by}{note}",
}


def terms(mods: Mods) -> str:
    """`+9 Attack −1 wounds`."""
    return " ".join([f"{signed(amount)} {name}" for name, amount in mods])


def working(event: Event, sum_: Sum) -> str:
    """`levels lost: 46 damage −1 Soak = 45; ÷ 5 (points a level), rounded down = 9`."""
    text = f"{sum_.name}: {terms(sum_.terms).removeprefix('+')}"
    if len(sum_.terms) > 1:
        text += f" = {figure(sum_.subtotal)}"
    text = "; ".join([text, *map(_step, sum_.steps)])
    if (held := sum_.logged(event)) != sum_.result:
        text += f", but the log has {figure(held)}"
    return text


def _step(step: Step) -> str:
    by, note = figure(step.by), step.label and f" ({step.label})"
    if step.operation == "against":
        relation = ("below", "equal to", "above")[
            (step.result >= step.by) + (step.result > step.by)
        ]
        return f"that is {relation} {by}{note}"
    if step.operation == "table":
        rows = "".join(f", from {figure(start)} is {figure(value)}" for start, value in step.rows)
        least = f"under {figure(step.rows[0][0])}" if step.rows else "any"
        return f"on the {step.label} ({least} is {by}{rows}) = {figure(step.result)}"
    words = {"by": by, "signed": signed(step.by), "label": step.label, "note": note}
    return f"{_PHRASES[step.operation].format(**words)} = {figure(step.result)}"
