"""An actor's attack lines and Soak, worked out as Foundry does: its stored totals go stale."""

import re
from dataclasses import dataclass
from typing import Any

from certamen.importers import ars5, gear
from certamen.importers.draft import Draft, Shelves, Totals, words_of
from certamen.importers.foundry.actor import Actor, Node, score_from
from certamen.importers.foundry.scores import Ability, ability_key
from certamen.rules.ars5.sheet.terms import COMBAT_ABILITIES

_MOST_FROM_RIDE = 3
_SHIELD = re.compile(
    r"shield|buckler|heater|targe|pavise|bouclier|escudo|schild|scudo", re.IGNORECASE
)


@dataclass
class Armoury:
    actor: Actor
    draft: Draft
    shelves: Shelves
    traits: dict[str, int]
    abilities: list[Ability]

    def __post_init__(self) -> None:
        self.ready = _in_use(self.actor)
        self.worn = [item for item in self.ready if item.text("type") == "armor"]
        self.shield = next(filter(_is_shield, self.ready), None)
        self.by_key = {ability.key: ability for ability in reversed(self.abilities)}
        self.by_id = {ability.id: ability for ability in self.abilities if ability.id}
        self.armour_load, self.ready_load = _load(self.worn), _load(self.ready)
        self.wielded = sum(i.text("type") == "weapon" and not _is_shield(i) for i in self.ready)
        self.in_hand = {id(item) for item in self.ready}

    def fill(self) -> None:
        actor, draft = self.actor, self.draft
        weapons = [item for item in actor.of_type("weapon") if not _is_shield(item)]
        weapons.sort(key=lambda item: id(item) not in self.in_hand)
        lines = {self._line(weapon): weapon for weapon in weapons}
        draft.attacks = list(lines)
        if not lines:
            draft.note("Combat", "it has no weapon, so it fights bare-handed")
        kept = [i for i in actor.of_type("armor", "weapon") if id(i) not in self.in_hand]
        idle = (i.name for i in kept if i.whole("system.prot") or _is_shield(i))
        draft.note_all("not equipped, so not counted", idle)
        protection = sum(item.whole("system.prot") for item in self.worn)
        draft.put(
            soak=self.traits["sta"] + protection + self._toughness(),
            encumbrance=self._encumbrance(self.ready_load),
        )
        ars5.put_arms(draft, {a: self._row(a, weapon) for a, weapon in lines.items()}, self.shelves)

    def _toughness(self) -> int:
        cord = (
            self.actor.whole("system.familiar.cordFam.bronze") if "arts" in self.draft.keys else 0
        )
        return int(self.actor.changed("bonuses.traits.soak")) + cord

    def _encumbrance(self, load: float) -> int:
        return max(0, score_from(int(load)) - max(0, self.traits["str"]))

    def _line(self, weapon: Node) -> Totals:
        key, ability = self._ability(weapon)
        held = [weapon]
        if self.shield and self._takes_a_shield(weapon, key):
            held.append(self.shield)
        name = " and ".join(item.name or "weapon" for item in held)[:99]
        skill = self._skill(held, ability, name)
        if weapon.get("system.horse") and not re.search("mounted|horseback", name, re.IGNORECASE):
            name += " (mounted)"
        if ability is None:
            self.draft.note(
                name, f"its Ability ({key or 'none is set'}) is not on the sheet; 0 is used"
            )
        load = self.ready_load if id(weapon) in self.in_hand else self.armour_load + _load(held)
        init, attack, defense, damage = (
            sum(item.whole(f"system.{column}") for item in held)
            for column in ("init", "atk", "dfn", "dam")
        )
        strikes = not gear.covers("dodge", name)
        return Totals(
            name,
            self.traits["qik"] + init - self._encumbrance(load),
            self.traits["dex"] + skill + attack if strikes else None,
            self.traits["qik"] + skill + defense,
            self.traits["str"] + damage if strikes else None,
        )

    def _takes_a_shield(self, weapon: Node, key: str) -> bool:
        """What is equipped with the shield, and any other one-handed weapon that has none."""
        if weapon.whole("system.range") or _SHIELD.search(weapon.name):
            return False
        if key == "single-weapon" or id(weapon) not in self.in_hand:
            return key == "single-weapon"
        # Where several are marked equipped, the shield goes with those that leave a hand free.
        return not weapon.get("system.naturalWeapon") and (key == "brawl" or self.wielded == 1)

    def _ability(self, weapon: Node) -> tuple[str, Ability | None]:
        """A weapon names its Ability by key, or by an item's id; or else its own name may tell."""
        key = ability_key(weapon.text("system.ability.key"))
        item = weapon.text("system.ability") or weapon.text("system.ability.id")
        if ability := self.by_key.get(key) or self.by_id.get(item):
            return ability.key, ability
        key = key or gear.weapon_of(Totals(weapon.name, defense=0), self.shelves).get("ability", "")
        if not key and (weapon.get("system.naturalWeapon") or self.actor.text("type") == "beast"):
            key = "brawl"
        return key, self.by_key.get(key)

    def _skill(self, held: list[Node], ability: Ability | None, name: str) -> int:
        if ability is None:
            return 0
        expert = any(item.get("system.weaponExpert") for item in held)
        skill = ability.score + ability.bonus + (expert or gear.covers(ability.specialty, name))
        if held[0].get("system.horse") and (ride := self.by_key.get("ride")):
            skill += min(ride.score + ride.bonus, _MOST_FROM_RIDE)
        return skill

    def _row(self, line: Totals, weapon: Node) -> dict[str, Any]:
        """The library's row, with what the actor's own weapon says in its place."""
        known = gear.weapon_of(line, self.shelves)
        columns = {"init": "init", "attack": "atk", "damage": "dam"}
        if any(int(known.get(k, 0)) != weapon.whole(f"system.{c}") for k, c in columns.items()):
            known.pop("use", None)
        if (key := self._ability(weapon)[0]) in COMBAT_ABILITIES:
            known["ability"] = key
        if reach := weapon.whole("system.range"):
            known["range"] = reach
        return known


def _is_shield(item: Node) -> bool:
    """A shield is a weapon in Foundry, and may be merged with one: `Mace and Heater Shield`."""
    harmless = not item.whole("system.atk") and not item.whole("system.dam")
    alone = not {"and", "with"} & set(words_of(item.name.replace("&", " and ")))
    carried_to_defend = item.whole("system.dfn") > 0 and item.number("system.load") > 0
    guards = carried_to_defend or bool(_SHIELD.search(item.name))
    return item.text("type") == "weapon" and harmless and alone and guards


def _load(items: list[Node]) -> float:
    return sum(item.number("system.load") for item in items)


def _in_use(actor: Actor) -> list[Node]:
    """The current load-out; or, in files from before there were any, what is marked equipped."""
    owned = actor.of_type("weapon", "armor")
    preps = actor.get("system.combatPreps.list")
    current = preps.get(actor.text("system.combatPreps.current")) if isinstance(preps, dict) else {}
    ids = Node(current).get("ids")
    wanted = {item for item in ids if isinstance(item, str)} if isinstance(ids, list) else set()
    chosen = [item for item in owned if item.text("_id") in wanted]
    return chosen or [item for item in owned if item.get("system.equipped")]
