"""The effects of what is done to a victim: and which of them a roll avoids or ends."""

import re
from typing import get_args

from certamen.importers.powers.findings import Finding, Findings
from certamen.importers.powers.phrases import meanings, says
from certamen.importers.powers.sketch import FIGURED, Keys, Sketch, add, given
from certamen.rules.ars5.sheet.spells import Trait

_TRAITS = get_args(get_args(Trait)[0])
_ITS_OWN_OUTCOME = (
    r"\d+\+?,? or (else )?(?!higher|more|better|be affected|succumb|suffer (the|its|this))\w+"
)
_AT_ONCE = {*FIGURED, "kind", "ignores_armour", "attack", "kill", "warp", "dispel", "distract"}
_AT_ONCE |= {"move", "lift", "knock_down"}


def stated_rolls(found: Findings) -> Keys:
    """The Ease Factors, and the traits that are rolled."""
    keys: Keys = {}
    for roll in filter(None, map(found.term, ("save", "escape"))):
        keys[roll.key] = roll.value[0]
        earlier = " ".join(s.plain for s in found.sentences[: roll.sentence + 1][-2:])
        rolled = re.findall(r"(?:[\w+]+ ){1,5}(?:roll|check)", earlier)
        named = (meanings("traits", words) for words in (roll.value[1], *reversed(rolled)))
        if first := next(filter(None, named), None):
            traits = [trait for trait in first if trait in _TRAITS]
            if keys.setdefault("save_with", traits) != traits and traits:
                keys["escape_with"] = traits
    return keys


def put_harms(sketch: Sketch, harms: list[Finding]) -> None:
    found = sketch.found
    save, escape = sketch.stated.get("save"), sketch.stated.get("escape")
    avoided = _avoided(found, harms)
    effects: dict[tuple[bool, bool], Keys] = {}
    for one in harms:
        recurs = one.key in FIGURED and sketch.repeats(one)
        add(effects.setdefault((one in avoided, recurs), {}), _keys_of(one, sketch))
    for (saved, recurs), effect in effects.items():
        lasts = recurs or effect.keys() - _AT_ONCE
        shaken_off = found.has("again") or (found.has("each_round") and not recurs)
        saved = saved and not _has_its_own_roll(effect, sketch)
        ends_on = escape or (saved and shaken_off and save)
        effect |= given(save=saved and save, rounds=lasts and _rounds(effect, sketch, harms))
        effect |= given(escape=lasts and "entangle" not in effect and ends_on)
        effect |= given(ends=lasts and found.has("until_harmed") and "harmed")
        if recurs:  # A hook meets the roll afresh each time.
            afresh = saved and "escape" not in effect
            effect |= {"on": "round-end", "at": "me"} if afresh else {"each_round": True}
    sketch.effects = [effect | _victims(sketch, harms[0]) for effect in effects.values()]
    if not avoided:
        sketch.omit(found.all("save"))
    if not any(effect.keys() & {"escape", "entangle"} for effect in sketch.effects):
        sketch.omit(found.all("escape"))
    traits = sketch.stated.get("save_with")
    if not traits and (save or escape) and (traits == [] or sketch.subject.form == "mentem"):
        traits = ["brave"] * any(one.key == "fear" for one in harms)  # It is a Personality roll.
    if traits is not None:
        sketch.printed["save_with"] = traits
    sketch.printed |= given(escape_with=sketch.stated.get("escape_with"))


def _has_its_own_roll(effect: Keys, sketch: Sketch) -> bool:
    """Going without air has one, which is not a roll to avoid it."""
    at_intervals = says(sketch.text.plain, r"every \d+ (rounds|seconds)")
    return "suffocate" in effect or (at_intervals and effect.get("inflict") == "breathless")


def _rounds(effect: Keys, sketch: Sketch, harms: list[Finding]) -> int:
    """Where a text gives two times, the rounds are those of the deed just before them."""
    rounds = sketch.found.term("rounds")
    if rounds is None:
        return 0
    before = [one for one in harms if (one.sentence, one.at) < (rounds.sentence, rounds.at)]
    if before and sketch.found.has("duration"):
        return rounds.value if _keys_of(before[-1], sketch).keys() <= effect.keys() else 0
    return int(rounds.value)


def _victims(sketch: Sketch, deed: Finding) -> Keys:
    """The kinds of creature that it is said to be for. Animal sways only a beast's mind."""
    named = [one.value for one in sketch.found.all("only") if one.sentence <= deed.sentence]
    if deed.key == "strip":  # Such magic is for one realm, which any mention of it will tell.
        spoken_of = meanings("creatures", f"{sketch.subject.name.lower()} {sketch.text.plain}")
        named += [[realm] for realm in ("faerie", "infernal") if realm in spoken_of]
        named += [[realm] for realm in meanings("realms", sketch.text.plain)]
    if (sketch.text.technique, sketch.text.form) == ("perdo", "animal") and deed.key == "wound":
        named += [["animal"]]
    sways = deed.key in ("charm", "emotion", "confuse") and sketch.subject.form == "animal"
    of_beasts = deed.key == "charm" or says(sketch.text.plain, "BEAST")
    beastly = sways and of_beasts and not says(sketch.text.plain, "OTHER")
    largest = {"largest": sketch.found.value("largest")} if sketch.found.has("largest") else {}
    return given(only=next(iter(named), ["animal"] * beastly)) | largest


def _avoided(found: Findings, harms: list[Finding]) -> list[Finding]:
    """What the roll is against: what follows it, or else what it follows."""
    roll = found.term("save")
    if roll is None or found.sentence_says(roll, "half|halv%"):
        return []
    beside = [one for one in harms if one.sentence == roll.sentence]
    # In `a Light Wound, and a Medium one if he fails`, the roll is against what is not played.
    nearer = [one for one in found.doings if one.sentence == roll.sentence and one.at < roll.at]
    if (
        nearer
        and nearer[-1] not in harms
        and nearer[-1].key in {*FIGURED} & {b.key for b in beside}
    ):
        return []
    after = [one for one in beside if one.at > roll.at]
    after += [
        one
        for one in harms
        if one.sentence > roll.sentence
        if one.key != "harm" or found.sentence_says(one, "fail%|otherwise|if not|do(es)? not")
    ]
    again = {one.key for one in found.doings if one.sentence == roll.sentence and one.at > roll.at}
    after += [one for one in harms if one.key in again - {*FIGURED}]
    otherwise = found.sentences[roll.sentence].plain[roll.at :]
    if not (after or beside) and says(otherwise, _ITS_OWN_OUTCOME):
        return []
    return after or [one for one in beside or harms if one.key != "harm"] or harms


def _keys_of(finding: Finding, sketch: Sketch) -> Keys:
    found, stated = sketch.found, sketch.stated
    match finding.key:
        case "harm":
            near = f"{found.sentences[finding.sentence].plain} {sketch.subject.name.lower()}"
            kinds = meanings("kinds", near) or meanings("kinds", found.sentences[0].plain)
            more = given(kind="".join(kinds[:1]), ignores_armour=found.has("ignores_armour"))
            return {"harm": finding.value, **more}
        case "blow":
            return dict(zip(("attack", "harm"), finding.value, strict=True))
        case "wound":
            kinds = meanings("kinds", f"{sketch.text.plain} {sketch.subject.name.lower()}")
            return {"wound": finding.value, **given(kind="poison" * ("poison" in kinds))}
        case "choke":
            afresh = "save" in stated and found.has("each_round")
            return {"suffocate": stated["save"]} if afresh else {"inflict": "breathless"}
        case "hold":
            ease = stated.get("escape") or stated.get("save")
            sketch.omit([] if ease else [finding])
            return {"entangle": ease} if ease else {"inflict": "rooted", "ends": "caster-falls"}
        case "stun":
            brief = not found.has("rounds", "escape", "again", "each_round", "duration")
            sketch.rulings += ["The one round is ours."] * brief
            return given(inflict="dazed", rounds=int(brief))
        case "petrify":
            return {"bind": True}
    return {finding.key: finding.value}
