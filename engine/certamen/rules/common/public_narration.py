"""What anyone on the field can see of a blow or a spell: no figure, and nothing from a sheet."""

from certamen.rules.common import phrases


def blow(who: str, target: str, weapon: str, hit: bool) -> str:
    if hit:
        return f"{phrases.blow(who, 'hits', target, weapon)}."
    return f"{who} misses {target} with the {weapon}."


def magic(who: str, name: str, target: str, *, own: bool, worked: bool = True) -> str:
    """Only the caster's own side knows the spell or power by name."""
    aim = phrases.aimed(who, target)
    what = phrases.plain_name(name) if own else "magic"
    return f"{who} uses {what}{aim}." if worked else f"{who} tries {what}{aim}, but it fails."


def withstood(who: str, held: bool) -> str:
    return f"{who} withstands it." if held else f"It takes hold of {who}."
