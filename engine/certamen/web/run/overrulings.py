"""The overrulings that a page offers, as the parts of what would be typed for each."""

from typing import Any

from certamen.core.combatant import STATUSES
from certamen.core.snapshot import noteworthy
from certamen.log.resuming.rulings import DOOR_STATES, doors_of
from certamen.scenario.vocabulary import known_conditions
from certamen.table.game import Game


def _part(label: str, choices: Any = (), *, before: str = "", hint: str = "") -> dict[str, Any]:
    """One of some `choices`, or else free text. With a word `before` it, it may be left empty."""
    return {"label": label, "choices": [*choices], "before": before, "hint": hint}


def overrulings(game: Game) -> list[dict[str, Any]]:
    world, rules = game.fight.world, game.fight.setup.rules
    who = _part("Who", world.named)
    rounds = _part("Rounds", before="for", hint="all fight")
    tracks = [track.name for track in rules.tracks]
    borne = {c.name: None for me in world.combatants for c in me.conditions if noteworthy([c])}
    sides = [side.name for side in world.sides]
    doors = doors_of(game.fight)
    templates = game.journal.start.scenario.library.names("combatants")
    offered = {
        "Deal damage": ("hurt", who, _part("Damage", hint="12, or 3d6 fire")),
        "Set a track": ("set", who, _part("Track", tracks), _part("To", hint="2")),
        "Add to a track": ("add", who, _part("Track", tracks), _part("By", hint="-1")),
        "Kill, raise or remove": ("set", who, "status", _part("Status", STATUSES)),
        "Give a condition": ("give", who, _part("Condition", known_conditions(rules)), rounds),
        "Give a modifier": ("give", who, _part("By", hint="+3"), _part("To", rules.stats), rounds),
        "End a spell or condition": borne and ("lift", who, _part("What", borne)),
        "Say what magic does": ("rule", who, _part("Effect", hint="harm 15 kind fire")),
        "Put someone elsewhere": ("place", who, _part("At", hint="A place; or drag it on the map")),
        "Have someone fall": ("drop", who, _part(f"Height in {rules.unit}", hint="5")),
        "Open or shut a door": doors and ("set", _part("Door", doors), _part("To", DOOR_STATES)),
        "Bring on a newcomer": (
            *("join", _part("Side", sides), _part("As a", templates)),
            *(_part("Name", before="as", hint="its own"), _part("At", before="at", hint="3 -4")),
        ),
        "Change a sheet": ("set", who, _part("Key", hint="armour"), _part("To", hint="none")),
        "Change the setting": (
            "set setting",
            _part("Key", rules.setting.model_fields),
            _part("To"),
        ),
        "Change a ruling": ("set options", _part("Key", rules.options.model_fields), _part("To")),
    }
    return [{"label": label, "parts": parts} for label, parts in offered.items() if parts]
