"""Between fights: what can be done, and what rest restores."""

from collections.abc import Callable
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
from certamen.rules.riddle.magic.refusals import cannot_cast
from certamen.rules.riddle.magic.twilight import FUGUE
from certamen.rules.riddle.sheet.profile import Profile

Work = Callable[[RiddleFight, Fighter, Action], int]


def _refill(fight: RiddleFight, me: Fighter, seconds: int) -> None:
    pools = (
        ("sorcery_spent", seconds * me.profile.draw // SECONDS["hour"]),
        ("magical_fatigue", seconds * me.profile.endurance // SECONDS["hour"]),
        ("fatigue", me.fatigue),
    )
    body.restore(fight, me, pools, "recovery.pools")


def _seasons_of(work: Work) -> Work:
    """The pools come back at night, so long work refills them for whatever is done next."""

    def perform(fight: RiddleFight, me: Fighter, action: Action) -> int:
        began = me.busy
        if seconds := work(fight, me, action):
            fight.emit(Spent(me.name, seconds))
        if body.is_present(me):
            _refill(fight, me, me.busy - began)
        return 0

    return perform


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
        left = (items.charges(me, device) for device in me.profile.grimoire.devices)
        changed |= me.sheet.model_dump(mode="json", exclude_defaults=True, include={"magic_items"})
        for item in changed.get("magic_items", ()):
            for enchantment in item.get("enchantments", ()):
                enchantment["charges"] = next(left)
    return changed


def _arts(profile: Profile) -> tuple[str, ...]:
    return ARTS


def _advancing(name: str, summary: str) -> Verb:
    return Verb(
        name,
        summary,
        refusal=study.cannot_study,
        repertoire=_arts,
        needs_what=True,
        details={"seasons": int},
        perform=_seasons_of(study.study),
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
    Verb(
        "master",
        "Master a spell.",
        refusal=study.cannot_master,
        repertoire=spell_names,
        needs_what=True,
        perform=_seasons_of(study.master),
    ),
    Verb(
        "learn",
        "Learn a formalised spell from one who knows it.",
        refusal=study.cannot_learn,
        names_anything=True,
        details={"from": str},
        perform=_seasons_of(study.learn),
        lesson=("who", "from"),
    ),
    Verb(
        "open",
        "Open an item for enchantment, with Vim vis.",
        refusal=laboratory.cannot_open,
        names_anything=True,
        details={"pawns": int},
        perform=_seasons_of(laboratory.open_item),
    ),
    Verb(
        "instil",
        "Put a spell in an opened item. `bonus` is further dice, as from an assistant.",
        refusal=laboratory.cannot_instil,
        repertoire=spell_names,
        needs_what=True,
        details={"in": str, "uses": int, "charges": int, "bonus": int},
        perform=_seasons_of(laboratory.instil),
    ),
    Verb(
        "attune",
        "Make an opened item one's talisman for an Art.",
        refusal=laboratory.cannot_attune,
        repertoire=_arts,
        needs_what=True,
        details={"in": str},
        perform=_seasons_of(laboratory.attune),
    ),
)
