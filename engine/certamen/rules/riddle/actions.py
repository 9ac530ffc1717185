"""What a combatant may choose to do in a fight, and when the rules forbid it."""

from certamen.core.choices import Detail, Verb, at_nearest, number, word
from certamen.core.events import Action
from certamen.rules.common.refusals import not_a_foe
from certamen.rules.riddle.combat import melee, missiles
from certamen.rules.riddle.combat.arms import MANEUVERS
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.magic import casting, items, scales
from certamen.rules.riddle.magic.prepared import Design
from certamen.rules.riddle.sheet.profile import Profile

_DICE: dict[str, Detail] = {"dice": int}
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


def _too_few_dice(action: Action, least: int = 1) -> str:
    return f"`dice` is at least {least}" if number(action, "dice", least) < least else ""


def _cannot_attack(fight: RiddleFight, me: Fighter, action: Action) -> str:
    arm = me.profile.melee[action.what] if action.what else me.arm()
    maneuver = word(action, "maneuver", arm.best.name)
    if maneuver not in arm.maneuvers:
        return f"the {arm.name} cannot {maneuver}"
    if number(action, "heavy") and maneuver != "bash":
        return "only a bash can be heavy"
    return _too_few_dice(action) or not_a_foe(fight, me, action)


def _cannot_shoot(fight: RiddleFight, me: Fighter, action: Action) -> str:
    if not me.profile.missiles or not missiles.has_shots(me, missiles.missile(me, action)):
        return f"{me.name} has nothing to shoot"
    foe = fight.world.nearest_foe(me)
    if foe is not None and foe.pressing is me:
        return f"{foe.name} is pressing {me.name} in melee"
    return not_a_foe(fight, me, action)


def _cannot_cast(fight: RiddleFight, me: Fighter, action: Action) -> str:
    if me.profile.grimoire.usual[action.what].spell.ritual:
        return "a ritual is too long for a fight; `perform` it in downtime"
    return casting.cannot_cast(fight, me, action)


def _cannot_defend(fight: RiddleFight, me: Fighter, action: Action) -> str:
    if action.do == "parry" and not me.arm().parry:
        return f"the {me.arm().name} cannot parry"
    if action.do in ("block", "shield") and not me.profile.block:
        return f"{me.name} has no shield"
    if action.do == "evade" and not melee.may_evade(fight, me):
        return f"{me.name} {'is casting' if me.casting else 'has just attacked'}"
    return _too_few_dice(action, 0 if action.do in ("dodge", "shield") else 1)


def _usual_target(design: Design) -> str:
    if design.shape.only_self or not (design.hostile or design.scries):
        return "me"
    return "thickest" if design.shape.volume else "nearest"


def spell_names(profile: Profile) -> list[str]:
    return list(profile.grimoire.usual)


def aim_spell(profile: Profile, what: str) -> str:
    return _usual_target(profile.grimoire.usual[what])


def _aim_item(profile: Profile, what: str) -> str:
    devices = profile.grimoire.devices_in(what)
    return _usual_target(devices[0].design) if devices else "nearest"


def _spell_blast(me: Fighter, action: Action) -> float:
    grimoire = me.profile.grimoire  # A game master may have taken the spell off the sheet.
    return grimoire.design(action).shape.radius if action.what in grimoire.usual else 0.0


def _item_blast(me: Fighter, action: Action) -> float:
    device = items.device_for(me, action)
    return 0.0 if device is None else device.design.shape.radius


def _defense(name: str, summary: str, moment: str, details: dict[str, Detail]) -> Verb:
    return Verb(name, summary, refusal=_cannot_defend, details=details, moment=moment)


VERBS = (
    Verb(
        "attack",
        "Close with a foe and fight. `dice` go into the first exchange, the rest into the second.",
        refusal=_cannot_attack,
        repertoire=lambda profile: list(profile.melee),
        aim=at_nearest,
        details={
            "dice": int,
            "maneuver": MANEUVERS,
            "heavy": bool,
            "opening": ("attack", "defend"),
            "stance": tuple(melee.STANCES),
        },
    ),
    Verb(
        "shoot",
        "Shoot or throw as soon as the weapon is ready, moving into range if need be.",
        refusal=_cannot_shoot,
        repertoire=lambda profile: list(profile.missiles),
        aim=at_nearest,
    ),
    Verb(
        "cast",
        "Begin a spell, moving into range first if need be.",
        refusal=_cannot_cast,
        repertoire=spell_names,
        needs_what=True,
        aim=aim_spell,
        blast=_spell_blast,
        details=CASTING_DETAILS,
    ),
    Verb(
        "invoke",
        "Use an enchanted item.",
        refusal=items.cannot_invoke,
        repertoire=lambda profile: [device.item for device in profile.grimoire.devices],
        names_anything=True,
        aim=_aim_item,
        blast=_item_blast,
        details={"spell": str},
    ),
    Verb("move", "Go to a point or a combatant.", aim=at_nearest),
    Verb("wait", "Do nothing but defend."),
    Verb("flee", "Run from the fight."),
    Verb("yield", "Give up."),
    _defense("parry", "Meet a blow with the weapon.", "defense", _DICE),
    _defense("block", "Meet a blow with the shield.", "defense", _DICE),
    _defense("evade", "Full evasion, which breaks off the bout.", "defense", _DICE),
    _defense("sidestep", "Partial evasion.", "defense", {"dice": int, "seize": bool}),
    _defense("duck", "Duck and weave.", "defense", _DICE),
    Verb("endure", "Spend no dice against a blow.", moment="defense"),
    _defense("dodge", "Dodge a missile or a projected spell.", "dodge", _DICE),
    _defense("shield", "Take one on the shield.", "dodge", _DICE),
    Verb("stand-firm", "Spend no dice against one.", moment="dodge"),
    Verb("continue", "Go on with the spell under way.", moment="casting"),
    Verb("abandon", "Drop it, at no cost, and choose afresh.", moment="casting"),
)
