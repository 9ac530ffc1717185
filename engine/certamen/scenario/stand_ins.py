"""What is left of a faulty scenario, so that its tactics and triggers can be checked as well."""

from collections.abc import Iterable
from typing import Any

from certamen.core.forms import key_of
from certamen.core.names import slug
from certamen.core.sheet import listed
from certamen.scenario.files.document import Where, tidy

# A fault under one of these leaves it unclear who is in the fight, or what its lines may name.
_NEEDED = ("sides", "triggers", "scenes", "library", "rules", "field", "house_rules")
_IN_AN_ENTRY = 3  # sides, a side, an index


def without_faults(data: dict[str, Any], faults: Iterable[Where]) -> dict[str, Any] | None:
    """The data without its faulty keys, and with a soldier standing in for each faulty entry."""
    left = {key_of(key): value for key, value in tidy(data).items()}
    for where in faults:
        top = str(where[0]) if where else "sides"
        if top == "sides" and len(where) >= _IN_AN_ENTRY and isinstance(where[2], int):
            side = next(name for name in left["sides"] if slug(str(name)) == slug(str(where[1])))
            members = left["sides"][side] = listed(left["sides"][side])
            members[where[2]] = _stand_in(members[where[2]])
        elif top in _NEEDED:
            return None
        else:
            left.pop(top, None)
    return left


def _stand_in(entry: Any) -> dict[str, Any]:
    keys = {key_of(k): v for k, v in entry.items()} if isinstance(entry, dict) else {"use": entry}
    return {
        "use": "soldier",
        "name": keys.get("name") or keys.get("use"),
        "count": keys.get("count"),
    }
