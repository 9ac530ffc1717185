"""Opening items, instilling spells in them, and attuning talismans."""

from typing import Final

from certamen.core import campaign
from certamen.core.choices import number, word
from certamen.core.errors import unknown
from certamen.core.events import Action, Mods
from certamen.core.fight import nonzero, total
from certamen.core.names import slug
from certamen.rules.riddle.combatant import Fighter, RiddleFight
from certamen.rules.riddle.dice import is_botch, risk
from certamen.rules.riddle.downtime.study import SEASON, find
from certamen.rules.riddle.events import Worked
from certamen.rules.riddle.magic import twilight
from certamen.rules.riddle.magic.prepared import Prepared
from certamen.rules.riddle.magic.vis import lack_of_vis, spend_vis
from certamen.rules.riddle.sheet.spells import Item

FREE_CHARGES: Final = 24
_USES_A_DAY: Final = (1, 2, 3, 6, 12, 24, 50)
"""Each step adds 1 to the target number."""
_UNLIMITED_USES: Final = 10


def _opened(me: Fighter, action: Action) -> tuple[str, Item]:
    """The place and the item that an activity works `in`, once `_not_opened` has passed it."""
    place, item = find(me.profile.sheet.magic_items, word(action, "in"))
    assert item is not None
    return place, item


def _not_opened(me: Fighter, name: str) -> str:
    opened = [item.name for item in me.profile.sheet.magic_items if item.capacity]
    if not name:
        return "say `in` which item"
    return "" if slug(name) in map(slug, opened) else unknown("opened item", name, opened)


def cannot_open(fight: RiddleFight, me: Fighter, action: Action) -> str:
    if number(action, "pawns") < 1:
        return "say with how many `pawns`"
    _, item = find(me.profile.sheet.magic_items, action.what)
    if item and item.capacity:
        return "it has been opened already"
    return lack_of_vis(me, ("vim",), number(action, "pawns"))


def open_item(fight: RiddleFight, me: Fighter, action: Action) -> int:
    pawns = number(action, "pawns")
    place, item = find(me.profile.sheet.magic_items, action.what)
    spend_vis(fight, me, ("vim",), pawns, "lab.opening")
    if item is None:
        new = {"name": action.what.replace("-", " "), "capacity": pawns}
        campaign.revise(fight, me, "magic_items.+", new, "lab.opening")
    else:
        campaign.revise(fight, me, f"magic_items.{place}.capacity", pawns, "lab.opening")
    return SEASON


def _pawns(prepared: Prepared) -> int:
    return (total(prepared.shape.parts) + 1) // 2


def _lab_pool(fight: RiddleFight, me: Fighter, prepared: Prepared, action: Action) -> Mods:
    mods = (
        (prepared.spell.technique.title(), prepared.technique),
        (prepared.spell.form.title(), prepared.form),
        ("Discipline", me.profile.sheet.sorcery.discipline),
        ("favourable aura", 1 if fight.laws.aura < 0 else 0),
        ("bonus", number(action, "bonus")),
        ("more charges", -((number(action, "charges", FREE_CHARGES) - 1) // FREE_CHARGES)),
    )
    return nonzero(mods)


def _target_number(fight: RiddleFight, me: Fighter, prepared: Prepared, uses: int) -> Mods:
    mods = prepared.shape.parts
    if fight.laws.options.lab_target == "skill":
        mods = (("Arcane Theory", me.profile.sheet.arcane_theory), ("effect", prepared.shape.level))
    steps = sum([uses > most for most in _USES_A_DAY])
    return mods + (("uses a day", steps if steps < len(_USES_A_DAY) else _UNLIMITED_USES),)


def cannot_instil(fight: RiddleFight, me: Fighter, action: Action) -> str:
    prepared = me.profile.grimoire.usual[action.what]
    spell = prepared.spell
    if spell.ritual or spell.permanent:
        return "a spell that takes vis cannot be instilled"
    if min(number(action, "uses", 1), number(action, "charges", 1)) < 1:
        return "it takes at least one use a day, and one charge"
    why = _not_opened(me, word(action, "in"))
    why = why or prepared.beyond(me.profile.sheet, total(prepared.shape.parts))
    if why:
        return why
    _, item = _opened(me, action)
    room = item.capacity - sum([enchantment.pawns for enchantment in item.enchantments])
    if _pawns(prepared) > room:
        return f"it takes {_pawns(prepared)} pawns, and the {item.name} has room for {room}"
    if total(_lab_pool(fight, me, prepared, action)) < 1:
        return "so many charges leave no dice in the lab pool"
    return lack_of_vis(me, prepared.arts, _pawns(prepared))


def instil(fight: RiddleFight, me: Fighter, action: Action) -> int:
    """A failure costs a season, and no vis."""
    prepared = me.profile.grimoire.usual[action.what]
    spell = prepared.spell
    place, item = _opened(me, action)
    uses = number(action, "uses", 1)
    pool = _lab_pool(fight, me, prepared, action)
    tn = _target_number(fight, me, prepared, uses)
    result = risk(fight, me, total(pool), total(tn), "lab", "lab.enchanting")
    fight.emit(Worked(me.name, item.name, prepared.name, pool, tn, max(0, result)))
    if is_botch(result):
        twilight.botch(fight, me, -result)
    if result <= 0:
        return SEASON
    spend_vis(fight, me, prepared.arts, _pawns(prepared), "lab.enchanting")
    personal = {"formal", "mastered", "focus"}
    enchantment = {
        "spell": spell.model_dump(mode="json", exclude_defaults=True, exclude=personal),
        "dice": prepared.technique + prepared.form,
        "damage": prepared.damage,
        "uses": uses,
        "charges": number(action, "charges", FREE_CHARGES),
        "pawns": _pawns(prepared),
    }
    campaign.revise(fight, me, f"magic_items.{place}.enchantments.+", enchantment, "lab.enchanting")
    return SEASON * max(1, total(tn) // prepared.damage)


def cannot_attune(fight: RiddleFight, me: Fighter, action: Action) -> str:
    name = word(action, "in")
    if why := _not_opened(me, name):
        return why
    for item in me.profile.sheet.magic_items:
        if item.attuned and slug(item.name) != slug(name):
            return f"{me.name} has a talisman already, the {item.name}"
    return "it is attuned to that already" if action.what in _opened(me, action)[1].attuned else ""


def attune(fight: RiddleFight, me: Fighter, action: Action) -> int:
    place, _ = _opened(me, action)
    campaign.revise(fight, me, f"magic_items.{place}.attuned.+", action.what, "lab.talisman")
    return SEASON
