"""Going without air, water or food."""

from collections.abc import Sequence
from typing import Final

from certamen.core.combatant import DEAD, PERMANENT
from certamen.core.durations import SECONDS
from certamen.core.events import Condition
from certamen.core.fight import nonzero
from certamen.mechanics.effects.parts import BREATHLESS as UNBREATHING
from certamen.mechanics.effects.parts import watch
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import hindered, roll
from certamen.rules.ars5.events import Imperilled
from certamen.rules.ars5.laws import HELD_BREATH

BREATHLESS: Final = "breathless"
"""What an effect inflicts, to keep the air from its target."""
CONSTRICTED: Final = "constricted"
GASPING: Final = "gasping"
"""Keeps the round `since` which its bearer has had no air, and the `wound` that this has dealt."""
RULE: Final = "injury.deprivation"
_FIRST_EASE: Final = 3
_INTERVALS: Final = {"water": SECONDS["day"], "food": 3 * SECONDS["day"]}
_WANTING: Final = {"water": "thirsty", "food": "hungry"}
"""Each keeps the `seconds` that the want has lasted, and the `wound` that it has dealt."""

watch(BREATHLESS, "began")(lambda fight, me, condition: None)
watch(GASPING, "began")(lambda fight, me, condition: None)


def needs(me: Fighter, need: str, kind: str = "") -> bool:
    virtues = me.profile.virtues
    gills = kind == "drowning" and virtues.has("aquatic")
    immune = any(virtues.immune_to(word) or me.has(f"immune:{word}") for word in (need, kind))
    lifeless = not me.fatigue_levels or any(me.counts_as(one) for one in UNBREATHING)
    return not (gills or immune or lifeless)


def breathe(fight: Ars5Fight, me: Fighter, smothered: bool) -> None:
    """As a round opens. `smothered` is whether the place keeps the air from it."""
    if me.grappler is None:
        fight.relieve(me, CONSTRICTED, "ends")
    gasping, now = me.condition(GASPING), fight.world.round
    if not (smothered or (me.has(BREATHLESS) and needs(me, "air"))):
        fight.relieve(me, GASPING, "ends")
    elif gasping is None:
        # What an effect began last round has had that round already.
        fight.afflict(me, _gasping(now if smothered else now - 1, 0))
    else:
        since, wound = _kept(gasping, "since"), _kept(gasping, "wound")
        interval = HELD_BREATH * (2 if me.profile.virtues.has("amphibious") else 1)
        if now > since and (now - since) % interval == 0:
            worse = _check(fight, me, "air", (now - since) // interval, wound)
            if worse != wound and me.status != DEAD:
                fight.afflict(me, _gasping(since, worse))


def _gasping(since: int, wound: int) -> Condition:
    return Condition(GASPING, kept=(("since", since), ("wound", wound)))


def _kept(condition: Condition, key: str) -> int:
    value = dict(condition.kept).get(key, 0)
    return value if isinstance(value, int) else 0


def go_without(fight: Ars5Fight, me: Fighter, wants: Sequence[str], seconds: int) -> None:
    """Water, food, both or neither, for a whole downtime. A want goes on from the last."""
    for need, name in _WANTING.items():
        if need not in wants:
            fight.relieve(me, name, "ends")
            continue
        so_far = me.condition(name) or Condition(name)
        before, wound, interval = _kept(so_far, "seconds"), _kept(so_far, "wound"), _INTERVALS[need]
        for count in range(before // interval + 1, (before + seconds) // interval + 1):
            if me.status != DEAD:
                wound = _check(fight, me, need, count, wound)
        if me.status != DEAD:
            kept = (("seconds", before + seconds), ("wound", wound))
            fight.afflict(me, Condition(name, tags=(PERMANENT,), kept=kept))


def _check(fight: Ars5Fight, me: Fighter, need: str, count: int, wound: int) -> int:
    """Fatigue goes first, and then a wound worsens. Returns the gravity of that."""
    scores, ease = me.profile.scores, _FIRST_EASE + count - 1
    mods = (
        ("Stamina", scores.trait["sta"]),
        *nonzero((("bronze cord", scores.sheet.bronze_cord),)),
    )
    if roll(fight, me, "save", hindered(me, mods), RULE, ease)[0] >= ease:
        return wound
    fight.emit(Imperilled(me.name, f"want of {need}", RULE))
    if body.levels_left(me):
        body.tire(fight, me, 1, RULE, "", need != "air")
        return wound
    if 0 < wound < body.FATAL and me.wounds()[wound - 1]:
        body.change_wound(fight, me, wound, wound + 1, RULE)
        return wound + 1
    body.wound(fight, me, me, body.LIGHT, RULE)
    return body.LIGHT
