"""Sentences for the game master's events."""

from msgspec import DecodeError, json

from certamen.core import table_events as t
from certamen.report.condition_wording import bearing, shedding
from certamen.rules.common.phrases import figure, plain_name, signed


def aside(event: t.Aside) -> str:
    match event:
        case t.Overruled():
            return f"The game master rules: {_ruling(event.who, event.ruling)}."
        case t.Noted():
            return f"Note: {event.text}"
        case t.Reseeded():
            return f"Fresh dice from here, from seed {event.seed}."
        case t.Undone():
            return f"Undo: the fight goes back to just after event {event.to}."
        case t.RulesChanged():
            cut = " They would have played this turn otherwise, so it ends here." * bool(
                event.state
            )
            return f"The rules change here, from revision {event.was} to {event.now}.{cut}"
        case t.Seated():
            chooses, rolls = (", ".join(who) or "nobody" for who in (event.chooses, event.rolls))
            return f"The table chooses for {chooses}, and rolls for {rolls}."
    return ""


def _ruling(who: str, ruling: t.AnyRuling) -> str:
    match ruling:
        case t.SetTrack() if ruling.relative:
            return f"{signed(ruling.value)} {ruling.track.replace('_', ' ')} for {who}"
        case t.SetTrack():
            return f"{who} has {ruling.track.replace('_', ' ')} {figure(ruling.value)}"
        case t.SetPlace():
            return f"{who} is at {ruling.x:g}, {ruling.y:g}"
        case t.SetStatus():
            return f"{who} is {ruling.status}"
        case t.SetSheet():
            return f"{who} has {path_words(ruling.path)} {bare(ruling.value)}"
        case t.SetOption():
            name = path_words(ruling.path.replace("options.", "option.", 1))
            return f"the {name} is {bare(ruling.value)}"
        case t.Impose():
            return f"{who} {bearing(ruling.name)}"
        case t.Lift():
            return f"{who} {shedding(ruling.name)}"
        case t.BringOn():
            return f"{who} joins {ruling.side}"
        case t.Work():
            whose = f"{ruling.by}'s " if ruling.by else ""
            return f"{whose}{plain_name(ruling.name)} on {who} ({effect_words(ruling.effects)})"
        case t.Drop():
            return f"{who} has a fall of {ruling.distance:g}"


def effect_words(effects: str) -> str:
    """A list of effects in JSON, much as a game master types them."""
    try:
        read = json.decode(effects, type=list[dict[str, object]])
    except (DecodeError, RecursionError):
        return effects
    return "; ".join(", ".join(_key_words(*pair) for pair in one.items()) for one in read)


def _key_words(key: str, value: object) -> str:
    if key == "modify" and isinstance(value, dict):
        return ", ".join(f"{signed(n)} {plain_name(stat)}" for stat, n in value.items())
    shown = f"{value:g}" if isinstance(value, float) else _named(value)
    return plain_name(key) if value is True else f"{plain_name(key)} {shown}"


def path_words(path: str) -> str:
    """`abilities single weapon` for `abilities.single-weapon`."""
    return " ".join(map(plain_name, path.removesuffix(".+").split(".")))


def bare(value: str) -> str:
    """A value in JSON; of library entries, which are spelt out in full, only the names."""
    try:
        read = json.decode(value)
    except (DecodeError, RecursionError):
        return value
    return _named(read) or "none"


def _named(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_named, value))
    if isinstance(value, dict):
        parts = (f"{key} {_named(part)}" for key, part in value.items())
        return str(value.get("name") or ", ".join(parts))
    if isinstance(value, int):
        return ("no", "yes")[value] if isinstance(value, bool) else figure(value)
    return "" if value is None else str(value)
