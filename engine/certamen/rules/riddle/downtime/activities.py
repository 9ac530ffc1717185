"""Between fights: what can be done, and what rest restores."""

from collections.abc import Callable
from functools import partial
from typing import Any

from certamen.core.choices import Verb
from certamen.core.durations import SECONDS
from certamen.core.events import Action, Spent
from certamen.rules.common.arts import ARTS
from certamen.rules.riddle.actions import CASTING_DETAILS, aim_spell, spell_names
from certamen.rules.riddle.combat import body
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.downtime import laboratory, study
from certamen.rules.riddle.magic import casting, items, vis
from certamen.rules.riddle.magic.grimoire import Grimoire
from certamen.rules.riddle.magic.refusals import cannot_cast
from certamen.rules.riddle.magic.twilight import FUGUE
from certamen.rules.riddle.sheet.profile import Profile


def _refill(fight: RiddleFight, me: Fighter, seconds: int) -> None:
    pools = (
        ("sorcery_spent", seconds * me.profile.draw // SECONDS["hour"]),
        ("magical_fatigue", seconds * me.profile.endurance // SECONDS["hour"]),
        ("fatigue", me.fatigue),
    )
    body.restore(fight, me, pools, "recovery.pools")


def recover(fight: RiddleFight, me: Fighter, idle: int, seconds: int) -> None:
    if not body.is_present(me) or seconds < SECONDS["minute"]:
        return
    _refill(fight, me, idle)
    wounds = (
        ("shock", me.shock),
        ("blood_loss", me.blood_loss),
        ("pain", _mended(me, idle, me.ht, "week")),
        ("health_lost", _mended(me, idle, 1, "day")),
    )
    body.restore(fight, me, wounds, "recovery.wounds")
    if me.status == body.UNCONSCIOUS or (me.status == FUGUE and seconds >= SECONDS["day"]):
        body.wake(fight, me)


def _mended(me: Fighter, idle: int, points: int, each: str) -> int:
    """Short rests add up, so count what the latest adds to all since the last hurt."""
    return me.rested * points // SECONDS[each] - (me.rested - idle) * points // SECONDS[each]


def carried(fight: RiddleFight, me: Fighter) -> dict[str, Any]:
    """A Parma that still holds is saved as a condition, with the time that it has left."""
    changed: dict[str, Any] = {"parma": None} if me.profile.starts_shielded else {}
    if me.vis_spent:
        changed["vis"] = {art: vis.held(me, art) for art in me.profile.vis}
    if me.charges_spent:
        own = Grimoire(me.sheet, fight.laws)  # In another shape, its profile has no items.
        left = (items.charges(me, device) for device in own.devices)
        changed |= me.sheet.model_dump(mode="json", exclude_defaults=True, include={"magic_items"})
        for item in changed.get("magic_items", ()):
            for enchantment in item.get("enchantments", ()):
                enchantment["charges"] = next(left)
    return changed


def _arts(profile: Profile) -> tuple[str, ...]:
    return ARTS


def _labour(
    name: str,
    summary: str,
    refusal: Callable[[RiddleFight, Fighter, Action], str],
    work: Callable[[RiddleFight, Fighter, Action], int],
    **more: Any,
) -> Verb:
    """The pools come back at night, so long work refills them for whatever is done next."""

    def perform(fight: RiddleFight, me: Fighter, action: Action) -> int:
        began = me.busy
        if seconds := work(fight, me, action):
            fight.emit(Spent(me.name, seconds))
        casting.wear_off(fight, me)
        if body.is_present(me):
            _refill(fight, me, me.busy - began)
        return 0

    return Verb(name, summary, refusal=refusal, needs_what=True, perform=perform, **more)


_advancing = partial(
    _labour,
    refusal=study.cannot_study,
    work=study.study,
    repertoire=_arts,
    details={"seasons": int},
)

ACTIVITIES = (
    Verb(
        "perform",
        "Cast a ritual, or any other spell, at leisure.",
        refusal=cannot_cast,
        repertoire=spell_names,
        needs_what=True,
        aim=aim_spell,
        details=CASTING_DETAILS,
        perform=casting.perform,
    ),
    _advancing("study", "Raise an Art by 1, from a book or a region of power."),
    _advancing("research", "Raise an Art by 1, from all one's sources together."),
    _labour("master", "Master a spell.", study.cannot_master, study.master, repertoire=spell_names),
    _labour(
        "learn",
        "Learn a formalised spell from one who knows it.",
        study.cannot_learn,
        study.learn,
        names_anything=True,
        details={"from": str},
        lesson=("who", "from"),
    ),
    _labour(
        "open",
        "Open an item for enchantment, with Vim vis.",
        laboratory.cannot_open,
        laboratory.open_item,
        names_anything=True,
        details={"pawns": int},
    ),
    _labour(
        "instil",
        "Put a spell in an opened item. `bonus` is further dice, as from an assistant.",
        laboratory.cannot_instil,
        laboratory.instil,
        repertoire=spell_names,
        details={"in": str, "uses": int, "charges": int, "bonus": int},
    ),
    _labour(
        "attune",
        "Make an opened item one's talisman for an Art.",
        laboratory.cannot_attune,
        laboratory.attune,
        repertoire=_arts,
        details={"in": str},
    ),
)
