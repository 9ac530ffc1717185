"""A creature's power as an entry."""

from certamen.core.forms import with_numbers
from certamen.importers import magic
from certamen.importers.blocks.definitions import Definitions
from certamen.importers.draft import Draft, Shelves
from certamen.importers.powers.copying import copies_in, mastery_in
from certamen.importers.powers.description import Description, described
from certamen.importers.powers.dispelling import scope_of
from certamen.importers.powers.elsewhere import with_its_model
from certamen.importers.powers.library import names_on
from certamen.importers.powers.phrases import captured, pattern, says, table
from certamen.importers.powers.reading import Reader
from certamen.importers.powers.sketch import Keys, Subject, given
from certamen.importers.powers.weapons import weapon_named
from certamen.rules.ars5.sheet.spells import Power


def power_entry(power: magic.Power, draft: Draft, shelves: Shelves, file: Definitions) -> Keys:
    """The draft already has its Characteristics, Size and Soak."""
    own = text = described(power.prose, power.name)
    if own.is_bare and not names_on(shelves, "spells").find(power.name):
        text = _described_elsewhere(power, own, draft.line, shelves, file) or own
    text = with_its_model(text, power.name, shelves, file)
    form = power.form or text.form
    free = not (power.cost or power.varies)
    passive = power.cost == 0 and power.init is None
    size, soak = draft.keys.get("size", 0), draft.keys.get("soak", 0)
    subject = Subject(
        power.name,
        form,
        power.constant,
        size,
        soak,
        draft.keys.get("characteristics", {}).get("str", 0),
        free=free,
        passive=passive,
        varies=power.varies,
    )
    reader = Reader(text, subject, shelves)
    keys = copies_in(power, text, form, shelves)
    keys = keys or reader.keys(None if power.varies else power.cost, bare=own.is_bare)
    if keys.keys() <= {"about"} or (keys.get("outside") and power.varies and not own.is_bare):
        keys = mastery_in(power, text, form) or keys
    if power.varies and "effects" in keys and _has_no_price(power, reader, keys):
        keys = reader.unread()
    if any(effect.get("strip") == "level" for effect in keys.get("effects", ())):
        _strip_by_level(keys, text)
    usual = _usual(keys, shelves)
    if any(effect.get("dispel") for effect in (usual | keys).get("effects", ())):
        keys |= scope_of(text, draft.keys.get("might", 0), (usual | keys).get("works_on", {}))
    if (usual | keys).get("with_attack"):
        keys |= given(weapon=weapon_named(power.name, text, draft))
    if _is_in_the_totals(power, draft, reader, keys):
        keys |= {"constant": True, "in_totals": True}
    if draft.other_forms and any("shape" in effect for effect in keys.get("effects", ())):
        keys.setdefault("omits", "The library's beast stands for the totals that are printed.")
    cost = _cost(power, reader, keys)
    init = _initiative(power, cost, draft, keys, usual)
    if power.fatigue and keys.keys() & {"effects", "use"}:
        _omit(keys, f"It costs its user {power.fatigue} Fatigue.")
    if power.cost and not power.varies and (usual | keys).get("per_point"):
        keys["per_point"] = {}
    _ration(keys, reader, usual)
    penetration = text.penetration if power.penetration is None else power.penetration
    printed = {"name": power.name, "cost": cost, "init": init, "form": form or None}
    printed |= {"penetration": penetration}
    return reader.checked(Power, {k: v for k, v in printed.items() if v is not None}, keys)


def _cost(power: magic.Power, reader: Reader, keys: Keys) -> int | None:
    """Where it varies, that of what is played."""
    if not power.varies or not keys.keys() & {"effects", "use"}:
        return power.cost
    if "use" in keys:
        usual = names_on(reader.shelves, "powers").entry(keys["use"]).get("cost", 0)
        allowed = (power.cost or 0) <= int(usual) <= (power.most or int(usual))
        return None if allowed else power.cost
    if keys.get("per_point"):
        limits = filter(None, (power.most, keys.get("most_points")))
        keys |= given(most_points=min(limits, default=None))
        return 1
    if reader.sketch.cost is not None:
        return reader.sketch.cost
    least = 1 if power.cost is None else power.cost
    _omit(keys, f"Its cost varies, and {least} is used.")
    return least


def _ration(keys: Keys, reader: Reader, usual: Keys) -> None:
    whole, found = usual | keys, reader.sketch.found
    for limit in found.all("uses_a_day", "rest") if whole.get("effects") else ():
        if any(whole.get(key) for key in ("per_point", "copies", "constant")):
            _omit(keys, found.sentences[limit.sentence].printed, whole)
        else:
            keys.setdefault(limit.key, limit.value)


def _has_no_price(power: magic.Power, reader: Reader, keys: Keys) -> bool:
    """Its cost varies with what it does, and what is played may not be the cheapest."""
    if "use" in keys or "per_point" in keys or reader.sketch.cost is not None:
        return False
    found = reader.sketch.found
    utmost = any(
        found.sentence_says(one, r"up to [-+]?\d+ (?!pace)\w+") for one in reader.sketch.played
    )
    prices = {one.value for one in found.all("price")}
    return utmost or len(prices) > 1 or (power.cost is None and bool(prices - {1}))


def _initiative(
    power: magic.Power, cost: int | None, draft: Draft, keys: Keys, usual: Keys
) -> int | None:
    """As printed. One that has many costs is slowed by each as it is used."""
    init, whole = power.init, usual | keys
    if init is not None:
        init += power.by_quickness * draft.keys.get("characteristics", {}).get("qik", 0)
        if not (whole.get("copies", {}).get("levels_a_point") or whole.get("per_point")):
            init -= power.slowed * (whole.get("cost", 0) if cost is None else cost)
        elif power.slowed:
            keys["slowed"] = power.slowed
    if power.timing and keys.keys() & {"effects", "use", "copies"}:
        _omit(keys, f'Its Initiative is "{power.timing}", and {init or 0:+d} is used.', whole)
    return init


def _usual(keys: Keys, shelves: Shelves) -> Keys:
    """Those of the library's power that it uses, if it uses one."""
    if "use" not in keys:
        return {}
    usual = Power.model_validate(keys["use"], context=shelves)
    return dict(with_numbers(usual.model_dump(exclude_defaults=True)))


def _omit(keys: Keys, what: str, whole: Keys | None = None) -> None:
    keys["omits"] = f"{what} {(whole or keys).get('omits', '')}".strip()


def _strip_by_level(keys: Keys, text: Description) -> None:
    """A power has no level but its user's Might, unless its text gives one."""
    said = pattern(table("copying")["level"]).search(text.plain)
    if level := int(captured(said)[0]) if said else text.level:
        keys["effects"] = [e | {"strip": level} if "strip" in e else e for e in keys["effects"]]
    else:
        keys.setdefault("omits", "No level is printed, so it strips as much Might as its user has.")


def _described_elsewhere(
    power: magic.Power, own: Description, line: int, shelves: Shelves, file: Definitions
) -> Description | None:
    """Where a file has several versions, one creature's is no guide to another's."""
    others = [d for d in file.of(power.name, loosely=False) if not described(d.text).is_bare]
    earlier = [d for d in others if d.line < line][-1:]
    if earlier and says(own.plain, "(as|see) (above|before|earlier)"):
        others = earlier
    elif len({d.text for d in others}) > 1:
        standard = names_on(shelves, "powers").find(power.name)
        others = [d for d in others if d.titled] or ([] if standard else earlier or others)
    sketch = Reader(own, Subject(power.name), shelves).sketch
    excepts = says(own.plain, "except|but")
    if not others or ((sketch.effects or sketch.found.has("save")) and not excepts):
        return None
    whole = described(others[0].text, power.name)
    whole.parameters |= own.parameters
    said = sketch.found.numbered() | {one.sentence for one in sketch.found.doings}
    whole.sentences[:0] = [own.sentences[index] for index in sorted(said)]
    return whole


def _is_in_the_totals(power: magic.Power, draft: Draft, reader: Reader, keys: Keys) -> bool:
    """Whether it is a bonus that the block says it has counted, or that its Soak must hold."""
    effects = reader.sketch.effects if "use" not in keys else []
    only_a_bonus = [{*effect} for effect in effects] == [{"modify"}]
    if any(power.name in line and says(line.lower(), "includ%") for line in draft.unread):
        return only_a_bonus or keys.get("use") == "damaging-effect"
    if not only_a_bonus:
        return False
    stamina = draft.keys.get("characteristics", {}).get("sta", 0)
    held = 0 < effects[0]["modify"].get("soak", 0) <= draft.keys.get("soak", 0) - stamina
    return bool((held and keys.get("constant")) or reader.sketch.found.has("in_totals"))
