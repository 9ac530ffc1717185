"""Sentences for the game master's events."""

from msgspec import DecodeError, json

from certamen.core import table_events as t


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
        case t.Seated():
            chooses, rolls = (", ".join(who) or "nobody" for who in (event.chooses, event.rolls))
            return f"The table chooses for {chooses}, and rolls for {rolls}."
    return ""


def _ruling(who: str, ruling: t.AnyRuling) -> str:
    match ruling:
        case t.SetTrack() if ruling.relative:
            change = f"{ruling.value:+d}".replace("-", "−")
            return f"{change} {ruling.track.replace('_', ' ')} for {who}"
        case t.SetTrack():
            return f"{who} has {ruling.track.replace('_', ' ')} {ruling.value}"
        case t.SetPlace():
            return f"{who} is at {ruling.x:g}, {ruling.y:g}"
        case t.SetStatus():
            return f"{who} is {ruling.status}"
        case t.SetSheet():
            return f"{who} has {ruling.path} {_bare(ruling.value)}"
        case t.SetOption():
            return f"{ruling.path} is {_bare(ruling.value)}"
        case t.Impose():
            return f"{who} is {ruling.name}"
        case t.Lift():
            return f"{who} is no longer {ruling.name}"
        case t.BringOn():
            return f"{who} joins {ruling.side}"


def _bare(value: str) -> str:
    """A value in JSON; of library entries, which are spelt out in full, only the names."""
    try:
        read = json.decode(value)
    except (DecodeError, RecursionError):
        return value
    items = read if isinstance(read, list) else [read]
    return ", ".join(str(i.get("name", i) if isinstance(i, dict) else i) for i in items) or "none"
