"""What a combatant may choose to do in a fight."""

from certamen.core.choices import Detail, Verb, at_nearest
from certamen.core.events import Action
from certamen.mechanics.actions.effect_verbs import EFFECT_VERBS
from certamen.mechanics.actions.field_verbs import FIELD_VERBS
from certamen.rules.common.movement import give_up
from certamen.rules.riddle.combat import melee
from certamen.rules.riddle.combat.anatomy import ZONES
from certamen.rules.riddle.combat.arms import MANEUVERS
from certamen.rules.riddle.combat.missiles import missile
from certamen.rules.riddle.combat.movement import approach, close_in, go_to, run_away
from certamen.rules.riddle.combat.refusals import cannot_attack, cannot_defend, cannot_shoot
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.magic import items, scales
from certamen.rules.riddle.magic.improvising import improvised
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.magic.refusals import cannot_cast
from certamen.rules.riddle.sheet.profile import Profile

CASTING_DETAILS: dict[str, Detail] = {
    "dice": int,
    "resist": int,
    "vis": int,
    "level": int,
    "target": tuple(scales.TARGETS),
    "volume": int,
    "range": tuple(scales.RANGES),
    "duration": tuple(scales.DURATIONS),
    "spontaneous": bool,
    "silent": bool,
    "still": bool,
}
_IMPROVISED_DETAILS: dict[str, Detail] = {
    key: kind for key, kind in CASTING_DETAILS.items() if key not in ("level", "spontaneous")
} | {"projected": bool}


def _come_into_range(fight: RiddleFight, me: Fighter, action: Action) -> None:
    """Of a spell, one's own or an item's. Some are cast from wherever one is."""
    device = items.device_for(me, action) if action.do == "invoke" else None
    shape = (device or me.profile.grimoire.prepare(action)).shape
    if shape.range not in ("self", "any") and action.at != me.name:
        approach(fight, me, action, shape.yards)


def _weapon_reach(me: Fighter, action: Action) -> float:
    return (me.profile.melee[action.what] if action.what else me.arm()).reach


def _usual_target(prepared: Prepared) -> str:
    if prepared.shape.only_self or not (prepared.hostile or prepared.scries or prepared.placed):
        return "me"
    return "thickest" if prepared.shape.volume else "nearest"


def spell_names(profile: Profile) -> list[str]:
    return list(profile.grimoire.usual)


def aim_spell(profile: Profile, what: str) -> str:
    return _usual_target(profile.grimoire.usual[what])


def _aim_item(profile: Profile, what: str) -> str:
    devices = profile.grimoire.devices_in(what)
    return _usual_target(devices[0]) if devices else "nearest"


def _spell_blast(me: Fighter, action: Action) -> float:
    grimoire = me.profile.grimoire
    return grimoire.prepare(action).shape.radius if grimoire.has_spell_for(action) else 0.0


def _item_blast(me: Fighter, action: Action) -> float:
    device = items.device_for(me, action)
    return 0.0 if device is None else device.shape.radius


def _defense(name: str, summary: str, moment: str = "defense", **details: Detail) -> Verb:
    return Verb(
        name, summary, refusal=cannot_defend, details={"dice": int, **details}, moment=moment
    )


VERBS = (
    Verb(
        "attack",
        "Close with a foe and fight. `dice` go into the first exchange, the rest into the second.",
        refusal=cannot_attack,
        play=close_in,
        repertoire=lambda profile: list(profile.melee),
        aim=at_nearest,
        reach=_weapon_reach,
        details={
            "dice": int,
            "maneuver": MANEUVERS,
            "zone": ZONES,
            "heavy": bool,
            "opening": ("attack", "defend"),
            "stance": tuple(melee.STANCES),
        },
    ),
    Verb(
        "shoot",
        "Shoot or throw as soon as the weapon is ready, moving into range if need be.",
        refusal=cannot_shoot,
        play=lambda fight, me, action: approach(fight, me, action, missile(me, action).carry),
        repertoire=lambda profile: list(profile.missiles),
        aim=at_nearest,
        reach=lambda me, action: missile(me, action).carry,
    ),
    Verb(
        "cast",
        "Begin a spell, moving into range first if need be.",
        refusal=cannot_cast,
        play=_come_into_range,
        repertoire=spell_names,
        needs_what=True,
        aim=aim_spell,
        blast=_spell_blast,
        details=CASTING_DETAILS,
    ),
    Verb(
        "improvise",
        "Begin a spell made up on the spot, such as `CrIg 3`. The game master rules what it does.",
        refusal=cannot_cast,
        play=_come_into_range,
        names_anything=True,
        coins=lambda what: improvised(what, False) is not None,
        aim=at_nearest,
        blast=_spell_blast,
        details=_IMPROVISED_DETAILS,
    ),
    Verb(
        "invoke",
        "Use an enchanted item.",
        refusal=items.cannot_invoke,
        play=_come_into_range,
        repertoire=lambda profile: [device.item for device in profile.grimoire.devices],
        names_anything=True,
        aim=_aim_item,
        blast=_item_blast,
        details={"spell": str},
    ),
    Verb("move", "Go to a point or a combatant.", play=go_to, aim=at_nearest),
    Verb("wait", "Do nothing but defend."),
    Verb("flee", "Run from the fight.", play=run_away),
    Verb("yield", "Give up.", play=lambda fight, me, action: give_up(fight, me)),
    *FIELD_VERBS,
    *EFFECT_VERBS,
    _defense("parry", "Meet a blow with the weapon."),
    _defense("block", "Meet a blow with the shield."),
    _defense("evade", "Full evasion, which breaks off the bout."),
    _defense("sidestep", "Partial evasion.", seize=bool),
    _defense("duck", "Duck and weave."),
    Verb("endure", "Spend no dice against a blow.", moment="defense"),
    _defense("dodge", "Dodge a missile or a projected spell.", "dodge"),
    _defense("shield", "Take one on the shield.", "dodge"),
    Verb("stand-firm", "Spend no dice against one.", moment="dodge"),
    Verb("continue", "Go on with the spell under way.", moment="casting"),
    Verb("abandon", "Drop it, at no cost, and choose afresh.", moment="casting"),
)
