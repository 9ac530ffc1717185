"""The effects of what is done to a victim."""

from certamen.importers.powers import rolls
from certamen.importers.powers.findings import LINGERING, Finding
from certamen.importers.powers.phrases import meanings, says
from certamen.importers.powers.scope import rounds_of
from certamen.importers.powers.sketch import FIGURED, Keys, Sketch, add, every, given

_AT_ONCE = {*FIGURED, "kind", "ignores_armour", "attack", "kill", "warp", "dispel", "distract"}
_AT_ONCE |= {"move", "lift", "knock_down"}
_A_SPECIES = "(any|all|every) (canine|dog|hound|horse|bird|cat|feline|deer|rat|fish|insect)s?"
"""These are all taken for `animal`."""
_AVERAGE_DIE = 6
_ENDINGS = {"rounds", "escape", "ends", "entangle", "sleep", "destroy", "disarm"}


def put_harms(sketch: Sketch, harms: list[Finding]) -> None:
    found = sketch.found
    save, escape = sketch.stated.get("save"), sketch.stated.get("escape")
    lingering = [one for one in harms if one.key in LINGERING]
    harms = [one for one in harms if one not in lingering]
    avoided = [one for one in rolls.avoided(found, harms) if one.key != "distract"]
    sketch.lessened = rolls.lessened(found, harms)
    avoided += [one for one in harms if one.key in {less.key for less in sketch.lessened}]
    effects: dict[tuple[bool, bool, int], Keys] = {}
    for one in harms:
        keys, recurs = _keys_of(one, sketch), bool(one.key in FIGURED and sketch.repeats(one))
        rounds = rounds_of(found, one) if recurs or keys.keys() - _AT_ONCE else None
        alike = (key for key in effects if key[:2] == (one in avoided, recurs))
        joined = next((key for key in alike if rounds in (None, key[2])), None)
        add(effects.setdefault(joined or (one in avoided, recurs, rounds or 0), {}), keys)
    for (saved, recurs, rounds), effect in effects.items():
        lasts = recurs or effect.keys() - _AT_ONCE
        shaken_off = found.has("again") or (not recurs and rolls.is_repeated(found, harms))
        if saved and _has_its_own_roll(effect, sketch):
            saved = False
            sketch.omit(found.all("save") * ("suffocate" not in effect))
        ends_on = escape or (saved and shaken_off and save)
        effect |= given(save=saved and save, rounds=rounds)
        effect |= given(escape=lasts and "entangle" not in effect and ends_on)
        effect |= given(ends=lasts and found.has("until_harmed") and "harmed")
        effect |= given(stacks="modify" in effect and found.has("stacks"))
        if recurs:  # A hook meets the roll afresh each time.
            afresh = saved and "escape" not in effect
            effect |= {"on": "round-end", "at": "me"} if afresh else {"each_round": True}
        if recurs or (effect.keys() & {"escape", "entangle"} and not _is_airless(effect)):
            effect |= every(found.value("each_round") if recurs else rolls.interval(found))
        if recurs and escape and rolls.interval(found) != found.value("each_round"):
            return  # One effect cannot hold both intervals.
        if recurs and "escape" not in effect and sketch.subject.is_a_power and found.has("grip"):
            effect |= {"inflict": "rooted", "escape": _its_grip(sketch), "ends": "caster-falls"}
        if lasts and not effect.keys() & _ENDINGS:
            sketch.assume("duration", "It is taken to last the fight.")
    burn = next((effect for effect in effects.values() if "harm" in effect), {})
    others = [_lingering(one, burn, sketch) for one in lingering if burn]
    others += [_lessened(one, harms, sketch) for one in sketch.lessened]
    victims = _victims(sketch, harms[0])
    sketch.effects = [effect | victims for effect in [*effects.values(), *others]]
    if not avoided:
        sketch.omit(found.all("save"))
    if not sketch.has_an_effect_with("escape", "entangle"):
        sketch.omit(found.all("escape"))
    traits = sketch.stated.get("save_with")
    if not traits and (save or escape) and (traits == [] or sketch.subject.form == "mentem"):
        traits = ["brave"] * any(one.key == "fear" for one in harms)  # It is a Personality roll.
    if traits is not None:
        sketch.printed["save_with"] = traits
    elif avoided or escape:
        sketch.rulings.append("Stamina is assumed for the roll.")
    sketch.printed |= given(escape_with=sketch.stated.get("escape_with"))


def _its_grip(sketch: Sketch) -> int:
    """The Ease Factor of breaking free, where the rules have an opposed roll."""
    ease = sketch.subject.strength + _AVERAGE_DIE
    sketch.rulings.append(f"The {ease} stands for its Strength and a die.")
    sketch.printed["escape_with" if "save" in sketch.stated else "save_with"] = ["str"]
    return ease


def _lingering(finding: Finding, burn: Keys, sketch: Sketch) -> Keys:
    alike: Keys = {key: burn[key] for key in ("kind", "ignores_armour") if key in burn}
    sketch.omit([finding] * ("save" in burn))
    if finding.key == "next_round":
        return {"harm": finding.value, **alike, "after": 1}
    sketch.assume("duration", "It is taken to last the fight.")
    times = given(rounds=sketch.found.value("rounds"))
    return {"harm": finding.value, **alike, "on": "round-start", "at": "me", **times}


def _lessened(finding: Finding, harms: list[Finding], sketch: Sketch) -> Keys:
    """What comes `even if` the roll is made comes to all, unless a worse one takes its place."""
    keys = _keys_of(finding, sketch)
    keys |= given(rounds=keys.keys() - _AT_ONCE and rounds_of(sketch.found, finding))
    outdone = any(one.key == finding.key for one in harms)
    if not outdone and sketch.found.sentence_says(finding, "even|still"):
        return keys
    return keys | {"save": sketch.stated["save"], "if_saved": True}


def _has_its_own_roll(effect: Keys, sketch: Sketch) -> bool:
    """Going without air has one, which is not a roll to avoid it."""
    at_intervals = bool(every(sketch.found.value("each_round")))
    return "suffocate" in effect or (at_intervals and _is_airless(effect))


def _is_airless(effect: Keys) -> bool:
    return effect.get("inflict") == "breathless"


def _victims(sketch: Sketch, deed: Finding) -> Keys:
    """The kinds of creature that it is said to be for. Animal sways only a beast's mind."""
    found = sketch.found
    named = [one.value for one in found.all("only") if one.sentence <= deed.sentence]
    if deed.key == "strip":  # Such magic is for one realm, which any mention of it will tell.
        spoken_of = meanings("creatures", f"{sketch.subject.name.lower()} {sketch.text.plain}")
        named += [[realm] for realm in ("faerie", "infernal") if realm in spoken_of]
        named += [[realm] for realm in meanings("realms", sketch.text.plain)]
    if (sketch.text.technique, sketch.text.form) == ("perdo", "animal") and deed.key == "wound":
        named += [["animal"]]
    sways = deed.key in ("charm", "emotion", "confuse") and sketch.subject.form == "animal"
    of_beasts = says(sketch.text.plain, "BEAST")
    of_people = says(found.sentences[deed.sentence].plain, "OTHER")
    beastly = sways and (of_beasts or deed.key == "charm") and not of_people
    sketch.omit(one for one in found.all("only") if found.sentence_says(one, _A_SPECIES))
    largest = {"largest": found.value("largest")} if found.has("largest") else {}
    return given(only=next(iter(named), ["animal"] * beastly)) | largest


def _keys_of(finding: Finding, sketch: Sketch) -> Keys:
    found, stated = sketch.found, sketch.stated
    match finding.key:
        case "harm":
            # Rego harms with a blow, whatever it is called.
            name = "" if sketch.text.technique == "rego" else sketch.subject.name.lower()
            near = f"{found.sentences[finding.sentence].plain} {name}"
            kinds = meanings("kinds", near) or meanings("kinds", found.sentences[0].plain)
            more = given(kind="".join(kinds[:1]), ignores_armour=found.has("ignores_armour"))
            return {"harm": finding.value, **more}
        case "blow":
            return dict(zip(("attack", "harm"), finding.value, strict=True))
        case "wound":
            kinds = meanings("kinds", f"{sketch.text.plain} {sketch.subject.name.lower()}")
            return {"wound": finding.value, **given(kind="poison" * ("poison" in kinds))}
        case "choke":
            afresh = "save" in stated and found.value("each_round") == 1
            return {"suffocate": stated["save"]} if afresh else {"inflict": "breathless"}
        case "hold":
            ease = stated.get("escape") or stated.get("save")
            if not ease and found.has("opposed"):
                ease = _its_grip(sketch)
            timed = "duration" in sketch.text.parameters or found.has("duration", "rounds")
            if timed and not ease and not says(sketch.text.plain, "FREES|ROLLED|grappl%"):
                return {"inflict": "rooted"}
            sketch.omit([] if ease else [finding])
            return {"entangle": ease} if ease else {"inflict": "rooted", "ends": "caster-falls"}
        case "stun":
            brief = not found.has("rounds", "escape", "again", "each_round", "duration")
            sketch.rulings += ["The one round is ours."] * brief
            return given(inflict="dazed", rounds=int(brief))
        case "cow":
            return {"inflict": "dazed"}
        case "botch":
            return {"modify": {"botch": finding.value}}
        case "petrify":
            return {"bind": True}
    return {finding.key: finding.value}
