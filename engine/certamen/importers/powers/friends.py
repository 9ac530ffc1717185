"""The effects of what is done for the user or a friend, or to a place."""

from certamen.importers.powers.findings import Finding
from certamen.importers.powers.phrases import says
from certamen.importers.powers.sketch import OUR_RADIUS, Keys, Sketch, add, every, given, without

_OUR_WALL, _OUR_LEAP = 10, 50
_A_FEW_WORDS, _ANYWHERE = 20, 1000
_ZONES = {"dark": {"light": "black"}, "fog": {"fog": "thick"}, "mud": {"ground": "mud"}}
_AT_ONCE = {"heal", "tire", "teleport", "leap", "summon", "shape", "manifest"}
_INSTANT = {"heal", "steps", "tire", "teleport", "leap"}
_PASSIVE = {"immune", "hurt_only_by", "deflect", "against", "ward", "numb", "senses", "fly"}
_ITS_OWN_WOUNDS = r"itself|its ~wounds?|regenerat%"
_THE_CREATURE_S = r"^the (?!OTHER|patient)\w+'s wounds"
_ON_A_KILL = "(each time|every time|whenever) ~(kills|slays)"
_ANY_WOUND = 4
_AT_TIMES = "^(when|while|if|during|at night|in|on)(?!…(power|active|effect|form|rage))…(?=,)"
_SPREADS = "out to|extend%|spread%|(all|every) ……within"
_GIVEN = ("modify", "refresh")
_THE_USER_S = {"shape", "summon", "incorporeal", "manifest"}


def put_boons(sketch: Sketch, boons: list[Finding]) -> None:
    found = sketch.found
    lasting: Keys = {}
    for one in boons:
        keys = _keys_of(one, sketch)
        if one.key == "summon" and not any(other.key == "count" for other in boons):
            sketch.omit([one] * found.sentence_says(one, "(pack|swarm|flock|horde|group) of"))
        if one.key == "modify" and sketch.subject.free:
            sketch.omit([one] * found.sentence_says(one, _AT_TIMES))
        if one.key == "weak_to_iron":
            sketch.effects.append(keys)
        elif one.key == "blows" or ("heal" in keys and (sketch.constant or sketch.repeats(one))):
            times = given(rounds=found.value("rounds")) | every(sketch.repeats(one))
            moment = "kill" if found.sentence_says(one, _ON_A_KILL) else "round-end"
            sketch.effects.append(
                {"on": moment, **given(at="me" * (moment == "kill")), **keys, **times}
            )
        else:
            add(lasting, keys)
    if lasting:
        ending = given(rounds=found.value("rounds"), ends=found.value("ends"))
        ending = {} if lasting.keys() <= _INSTANT else ending
        sketch.effects.insert(0, lasting | ending)
    sketch.omit(found.all("save", "escape"))
    if "repel" in lasting:
        sketch.omit(found.all("paces", "around", "radius"))
    shared = _is_for_others(sketch, boons[0]) and not (
        lasting.keys() & _THE_USER_S or sketch.constant
    )
    if not (shared and (found.has("around") or found.sentence_says(boons[0], "EVERYONE|allies"))):
        sketch.drop("radius")
    sketch.drop("aimed", "increment", *["paces"] * (not shared or "teleport" in lasting))
    if not shared:
        sketch.implied.pop("target", None)
    if shared and not found.has("range", "paces"):
        sketch.assume("range", "Touch Range is assumed.")
    sketch.implied["range"] = (found.value("range") or "touch") if shared else "personal"
    passive = sketch.subject.free and not shared and lasting.keys() <= _PASSIVE
    passive = passive and not found.has("rounds")
    sketch.implied |= given(constant=passive or (sketch.constant and not lasting.keys() & _AT_ONCE))


def _is_for_others(sketch: Sketch, boon: Finding) -> bool:
    if boon.key in ("heal", "improve"):
        its_own = sketch.repeats(boon) or says(sketch.text.plain, _THE_CREATURE_S)
        regrows = its_own and not sketch.found.has("others")
        return not (regrows or sketch.found.sentence_says(boon, _ITS_OWN_WOUNDS))
    if boon.key == "modify" and "recovery" in boon.value:
        return True
    latest = boon.sentence, boon.at + (_ANYWHERE if boon.key in _GIVEN else _A_FEW_WORDS)
    return any(one.place < latest for one in sketch.found.all("others"))


def _keys_of(finding: Finding, sketch: Sketch) -> Keys:
    match finding.key:
        case "refresh":
            return {"tire": -finding.value}
        case "improve":
            return {"heal": _ANY_WOUND, "steps": finding.value}
        case "shrink":
            return {"size": -finding.value}
        case "to_size":
            sketch.rulings.append(f"It comes to Size {finding.value:+d}.")
            return given(size=finding.value - sketch.subject.size)
        case "to_soak":
            sketch.rulings.append(f"Its Soak comes to {finding.value:+d}.")
            return {"modify": {"soak": finding.value - sketch.subject.soak}}
        case "unharmed_by":
            return {"deflect": 1, "against": finding.value}
        case "weak_to_iron":
            sketch.rulings.append("Any metal weapon is taken for iron.")
            return {"modify": {"soak": -finding.value}, "against": "metal"}
        case "hurt_only_by":
            return {"hurt_only_by": [finding.value]}
        case "teleport":
            leaps = (one.value for one in sketch.found.doings if one.key == "teleport")
            printed = next(filter(None, leaps), 0) or sketch.printed.get("paces")
            return {"teleport": printed or sketch.ours(_OUR_LEAP)}
    return {finding.key: finding.value}


def put_place(sketch: Sketch, place: Finding) -> None:
    """A zone or a wall. Any harm is done to those who are in it."""
    laid: Keys
    if place.key == "wall":
        laid = {"wall": sketch.found.value("length") or sketch.ours(_OUR_WALL)}
    else:
        reaches = sketch.found.all("paces")
        if any(sketch.found.sentence_says(one, _SPREADS) for one in reaches):
            sketch.printed.setdefault("radius", sketch.printed.pop("paces", 0))
        radius = sketch.printed.get("radius") or sketch.ours(int(max(OUR_RADIUS, sketch.width())))
        laid = {"zone": radius, **_ZONES.get(place.key, {})}
    sketch.drop("radius", "target")
    first, *others = sketch.effects or [given(rounds=sketch.found.value("rounds"))]
    sketch.effects = [without(first, "each_round", "on", "at") | laid, *others]
