"""Raw vis: what the sheet lists by Art, less what has been spent since."""

from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.events import SpentVis


def held(me: Fighter, art: str) -> int:
    return max(0, me.profile.vis.get(art, 0) - me.vis_spent.get(art, 0))


def lack_of_vis(me: Fighter, arts: tuple[str, ...], pawns: int) -> str:
    """Why these pawns cannot be found among the vis of these Arts, or "" if they can."""
    found = 0
    for art in arts if pawns else ():
        found += held(me, art)
    if found >= pawns:
        return ""
    kinds = " or ".join([art.title() for art in arts])
    return f"it takes {pawns} of {kinds} vis, and {me.name} has {found}"


def spend_vis(
    fight: RiddleFight, me: Fighter, arts: tuple[str, ...], pawns: int, rule: str
) -> None:
    """From the first Art, and then the next."""
    for art in arts if pawns else ():
        had = held(me, art)
        taken = min(had, pawns)
        if taken > 0:
            fight.emit(SpentVis(me.name, art, taken, had - taken, rule))
            pawns -= taken
