"""Between fights: what can be done, and what rest restores."""

from certamen.core import campaign
from certamen.core.choices import Verb
from certamen.core.durations import SECONDS
from certamen.rules.common.arts import ARTS
from certamen.rules.riddle import body, casting, laboratory, study
from certamen.rules.riddle.actions import CASTING_DETAILS, aim_spell, spell_names
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.profile import Profile
from certamen.rules.riddle.twilight import FUGUE


def recover(fight: RiddleFight, me: Fighter, idle: int, seconds: int) -> None:
    """Wounds need rest. The pools come back at night as well, so long work does not stop them."""
    if me.profile.starts_shielded and not me.has("parma magica"):
        # Or a saved survivor would start its next scenario with a fresh one.
        campaign.revise(fight, me, "parma", None, "spells.parma")
    if not body.is_present(me) or seconds < SECONDS["minute"]:
        return
    sheet = me.profile.sheet
    hours = (seconds if seconds >= SECONDS["day"] else idle) // SECONDS["hour"]
    pools = (
        ("sorcery_spent", hours * sheet.sorcery.draw),
        ("magical_fatigue", hours * sheet.attributes.endurance),
        ("fatigue", me.fatigue),
    )
    body.restore(fight, me, pools, "recovery.pools")
    wounds = (
        ("shock", me.shock),
        ("blood_loss", me.blood_loss),
        ("pain", idle * me.ht // SECONDS["week"]),
        ("health_lost", idle // SECONDS["day"]),
    )
    body.restore(fight, me, wounds, "recovery.wounds")
    if me.status == body.UNCONSCIOUS or (me.status == FUGUE and seconds >= SECONDS["day"]):
        body.wake(fight, me)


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
        perform=study.study,
    )


ACTIVITIES = (
    Verb(
        "perform",
        "Cast a ritual, or any other spell, at leisure.",
        refusal=casting.cannot_cast,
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
        perform=study.master,
    ),
    Verb(
        "learn",
        "Learn a formalised spell from one who knows it.",
        refusal=study.cannot_learn,
        names_anything=True,
        details={"from": str},
        perform=study.learn,
    ),
    Verb(
        "open",
        "Open an item for enchantment, with Vim vis.",
        refusal=laboratory.cannot_open,
        names_anything=True,
        details={"pawns": int},
        perform=laboratory.open_item,
    ),
    Verb(
        "instil",
        "Put a spell in an opened item. `bonus` is further dice, as from an assistant.",
        refusal=laboratory.cannot_instil,
        repertoire=spell_names,
        needs_what=True,
        details={"in": str, "uses": int, "charges": int, "bonus": int},
        perform=laboratory.instil,
    ),
    Verb(
        "attune",
        "Make an opened item one's talisman for an Art.",
        refusal=laboratory.cannot_attune,
        repertoire=_arts,
        needs_what=True,
        details={"in": str},
        perform=laboratory.attune,
    ),
)
