"""Raw vis, which is kept on the sheet by Art."""

from certamen.core import campaign
from certamen.rules.riddle.combatant import Fighter, RiddleFight


def lack_of_vis(me: Fighter, arts: tuple[str, ...], pawns: int) -> str:
    """Why these pawns cannot be found among the vis of these Arts, or "" if they can."""
    held = sum([me.profile.sheet.vis.get(art, 0) for art in arts]) if pawns else 0
    if held >= pawns:
        return ""
    kinds = " or ".join([art.title() for art in arts])
    return f"it takes {pawns} of {kinds} vis, and {me.name} has {held}"


def spend_vis(
    fight: RiddleFight, me: Fighter, arts: tuple[str, ...], pawns: int, rule: str
) -> None:
    """From the first Art, and then the next."""
    for art in arts:
        held = me.profile.sheet.vis.get(art, 0)
        taken = min(held, pawns)
        if taken > 0:
            campaign.revise(fight, me, f"vis.{art}", held - taken, rule)
            pawns -= taken
