"""Chooses among the findings in a description, and makes them the keys of a spell or a power."""

from collections.abc import Collection
from operator import attrgetter

from certamen.importers.powers import rolls, scope
from certamen.importers.powers.delivery import deliver
from certamen.importers.powers.description import Description
from certamen.importers.powers.doubts import is_doubtful, unplayed
from certamen.importers.powers.findings import LINGERING, Finding, Findings
from certamen.importers.powers.friends import put_boons, put_place
from certamen.importers.powers.gains import put_gains
from certamen.importers.powers.phrases import phrases, says
from certamen.importers.powers.sketch import FIGURED, REACH, SWATHES, Sketch, Subject
from certamen.importers.powers.victims import put_harms

_PLACES = ("dark", "fog", "mud", "wall")
_STATES_OF_MIND = {"fear", "sleep", "charm", "confuse", "emotion", "bind", "stun", "petrify"}
_IN_A_STATE = "^(while|when in|in this (form|state|shape))(?!……OTHER)"
_OF_ITS_OWN_WILL = "(can|may) (stand|remain|become|fall|(turn|change) (in)?to|(put|turn) itself)"
_STILL_ACTS = "(can|may|able to) (still|otherwise) (fight|act|attack|defend)"
_SO_THAT = "(?<=, )(suffering|taking|giving|imposing|which (gives|imposes)) ~$"
_SUFFERS = r"(?<=, )the (?!VICTIM|mag)\w+ (must flee|suffers|is at)"
_ANOTHER_CASE = (
    r"^(once|when|after|should|unless|alternatively|instead)|if(?! [^.]{0,80}(fail|penetrat|roll))"
    "|(ends?|breaks?) (the|this) (effect|power|spell)"
)


def assembled(text: Description, subject: Subject, creatures: Collection[str]) -> Sketch:
    found = Findings(text.sentences, subject.form or text.form, creatures, text.own)
    sketch = Sketch(text, subject, found, omitted=found.unexplained())
    idle = rolls.for_other_ends(found)
    _pass_over(sketch, idle)
    unsure = {roll.sentence for roll in idle}  # What only such a roll hints at is not done.
    found.doings = [d for d in found.doings if d.force == "sure" or d.sentence not in unsure]
    found.doings = [d for d in found.doings if not rolls.is_the_price_of(found, d, idle)]
    _put_terms(sketch)
    if chosen := _chosen(sketch):
        _pass_over(sketch, scope.strays(found, chosen, sketch.dropped))
        sketch.cost = scope.price_of(found, chosen[0])
        _put_terms(sketch)
    for key in ("save", "escape"):
        sketch.omit(one for one in found.all(key) if one.value[0] != found.value(key)[0])
    if rolls.are_in_a_muddle(found):
        _pass_over(sketch, found.all("save"))
        chosen = []
    sketch.stated = sketch.printed | rolls.stated_rolls(found)
    sketch.played = chosen
    harms = [one for one in chosen if _is_harmful(one, found)]
    places = [one for one in chosen if one.key in _PLACES]
    if harms and places and places[0].key == "fog" and not sketch.found.has("each_round"):
        places = [one for one in places if found.sentence_says(one, "obscur%|sight|vision|see")]
    if harms:
        put_harms(sketch, harms)
    if places:
        put_place(sketch, places[0])
    elif harms and _is_underfoot(found):
        put_place(sketch, found.all("underfoot")[0])
    elif harms:
        deliver(sketch)
    elif chosen:
        put_boons(sketch, chosen)
    put_gains(sketch)
    _list_what_is_left(sketch, chosen)
    return sketch


def _list_what_is_left(sketch: Sketch, chosen: list[Finding]) -> None:
    found = sketch.found
    if any("if_saved" in one and one.keys() & {"on", "zone", "wall"} for one in sketch.effects):
        sketch.effects = [one for one in sketch.effects if "if_saved" not in one]
        sketch.lessened = []  # Each hook has a roll of its own, so two cannot share one.
    sketch.omit(found.all("unplayed", *["rationed"] * sketch.subject.is_a_power))
    sketch.omit(one for one in found.lesser if one not in sketch.lessened)
    if not sketch.has_an_effect_with("escape", "entangle"):
        sketch.omit(found.all("grip"))
    if not sketch.printed.keys() & SWATHES:
        sketch.omit(found.all(*SWATHES, "breadth", "path"))
    sketch.omitted |= unplayed(sketch, chosen)


def _is_underfoot(found: Findings) -> bool:
    """Whether it lies in wait. To say that people enter it is not enough, without a width."""
    return any(one.value is not True or found.has("radius") for one in found.all("underfoot"))


def _pass_over(sketch: Sketch, terms: list[Finding]) -> None:
    sketch.found.forget(terms)
    sketch.passed_over |= {one.sentence for one in terms if not isinstance(one.value, bool | str)}
    sketch.omitted |= sketch.passed_over


def _put_terms(sketch: Sketch) -> None:
    found = sketch.found
    terms = ("radius", "paces", "aimed", *["increment"] * found.has("aimed"))
    read = {key: found.value(key) for key in terms if found.has(key)}
    printed = sketch.printed = sketch.text.parameters | read
    if printed.get("paces", REACH) < REACH:
        del printed["paces"]
    if printed.get("radius", 1) < 1:
        del printed["radius"]
    if found.has("around"):
        printed["radius"] = found.value("around")
        if printed.get("paces", 0) <= printed["radius"]:  # Or else it bursts somewhere further off.
            printed["range"] = "personal"
    if found.has("mundane") and sketch.subject.is_a_power:
        printed["mundane"] = True
    sketch.implied = {key: found.value(key) for key in ("duration", "target") if found.has(key)}


def _chosen(sketch: Sketch) -> list[Finding]:
    """One finding of each kind, all for a victim or all for a friend. The rest is omitted."""
    found = sketch.found
    _pass_over_the_doubtful(sketch)
    doings = [one for one in found.doings if _is_possible(one, sketch)]
    sure = [one for one in doings if one.force == "sure"]
    sketch.sure = bool(sure)
    hints = [one for one in doings if one.force == "hint"] or doings
    if sure and found.has("escape") and not any(one.key in ("hold", "bind") for one in sure):
        holds = [one for one in hints if one.key == "hold"][:1]  # The roll to escape bears it out.
        sure = sorted([*sure, *holds], key=attrgetter("place"))
    chosen = sure or [one for one in hints if one is hints[0] or one.key == "count"]
    if not chosen:
        return []
    sketch.omit(one for one in chosen if one.force == "loose")
    lead = _lead(chosen, found)
    kept: list[Finding] = []
    for one in chosen:
        alike = _is_harmful(one, found) == _is_harmful(lead, found) or one.key in _PLACES
        apart = one.sentence != lead.sentence and found.sentence_says(one, _ANOTHER_CASE)
        apart = apart or bool(kept and scope.stands_apart(found, one, kept[-1]))
        # What is said after a summoning is said of the summoned.
        apart = apart or (one.key != "count" and any(other.key == "summon" for other in kept))
        rival = next((other for other in kept if _are_rivals(one, other)), None)
        if alike and rival is None and not apart:
            kept.append(one)
        elif rival is None or _differ(one, rival):
            sketch.leave([one])
    wards = {kind for one in kept if one.key == "ward" for kind in one.value}
    # The rules change Strength and Quickness with Size, so those are not added again.
    grows = any(one.key in ("size", "to_size", "shrink") for one in kept)
    return [
        one
        for one in kept
        if not (one.key == "immune" and wards.issuperset(one.value))
        if not (grows and one.key == "modify" and found.sentence_says(one, "strength|quickness"))
    ]


def _pass_over_the_doubtful(sketch: Sketch) -> None:
    """If one of them was sure, no mere hint takes its place, and the rest is not the whole."""
    found = sketch.found
    doubtful = [f for f in found.doings if is_doubtful(f, sketch, harmful=_is_harmful(f, found))]
    lost = [one for one in doubtful if one.force == "sure"]
    sketch.leave(lost)
    kept = (one for one in found.doings if one not in doubtful)
    found.doings = [one for one in kept if one.force == "sure" or not lost or one.sentence == 0]


def _lead(chosen: list[Finding], found: Findings) -> Finding:
    """What it is chiefly for: harm, unless that only comes later, as the risk of some help."""
    first = chosen[0]
    harm = next((one for one in chosen if one.key in FIGURED), first)
    risk = found.sentence_says(harm, f"{_ANOTHER_CASE}|fall%|land%|a miss")
    risk = risk or (harm.key == "tire" and first.key == "modify" and not _is_harmful(first, found))
    return first if harm.sentence > first.sentence and risk else harm


def _is_possible(finding: Finding, sketch: Sketch) -> bool:
    """In a fight, and by its name, Technique and Range."""
    found = sketch.found
    harmful = _is_harmful(finding, found)
    if finding.key == "weak_to_iron" or _befalls_its_user(finding, sketch):
        return finding.key == "weak_to_iron"
    if sketch.text.technique == "intellego":
        return finding.key in ("senses", "modify") and not harmful
    if finding.key in LINGERING:
        return any(one.key == "harm" and one.place < finding.place for one in found.doings)
    if finding.key == "to_soak":
        return bool(finding.value > sketch.subject.soak > 0)
    if any(one.sentence <= finding.sentence for one in found.all("defenceless")):
        return not any(_is_harmful(one, found) for one in found.doings)
    if not harmful:
        return True
    if finding.key == "choke" and found.has("save") and any(d.key == "tire" for d in found.doings):
        return False  # The roll and the loss that are printed beat those of going without air.
    if finding.key == "bind" and _leaves_it_free_to_act(finding, found):
        return False
    if _is_told_again(finding, found):
        return False
    personal = sketch.printed.get("range") == "personal" and not sketch.width()
    of_its_user = personal or found.sentence_says(finding, _IN_A_STATE)
    return not of_its_user or finding.key in FIGURED or found.has("venom", "rides", "struck")


def _is_told_again(finding: Finding, found: Findings) -> bool:
    """Printed numbers say what a rage or a maiming comes to, and mud slows of itself."""
    if finding.key == "slow":
        return any(one.key == "mud" for one in found.doings)
    changes = [one for one in found.doings if one.key == "modify"]
    if finding.key != "loses" or finding.value in (["voice"], ["magic"]):
        return finding.value == "rage" and bool(changes)
    maims = finding.value in (["arm"], ["leg"])
    return any(
        says(found.before(one), _SO_THAT) or (maims and not found.sentence_says(one, "also"))
        for one in changes
        if one.place > finding.place and one.sentence <= finding.sentence + 1
    )


def _leaves_it_free_to_act(finding: Finding, found: Findings) -> bool:
    """One who `cannot move` may be only held where he stands."""
    words = found.sentences[finding.sentence].plain[finding.at : finding.end]
    held = any(one.key == "hold" and one.force == "sure" for one in found.doings)
    acts = any(says(one.plain, _STILL_ACTS) for one in found.sentences)
    return acts or (
        held and says(words, "mov%|in place") and not found.sentence_says(finding, "or act")
    )


def _befalls_its_user(finding: Finding, sketch: Sketch) -> bool:
    """What sunlight, iron or its own will does to it is nothing that it can do to others."""
    if says(sketch.subject.name.lower(), "vulnerab%|^weakness|suscept%"):
        return True
    found = sketch.found
    if not _is_harmful(finding, found) or found.sentence_says(finding, "OTHER"):
        return False
    if finding.key in _STATES_OF_MIND and found.sentence_says(finding, _OF_ITS_OWN_WILL):
        return True
    if finding.key == "bind" and found.sentences[finding.sentence].printed.startswith("It can"):
        return not says(sketch.text.plain, "(OTHER|BEAST) (is|are)")
    suffers = found.sentence_says(finding, _SUFFERS) and not says(sketch.text.plain, "OTHER")
    return sketch.subject.free and (suffers or found.sentence_says(finding, "WEAKNESS"))


def _is_harmful(finding: Finding, found: Findings) -> bool:
    """A penalty that comes with a bonus is its price, and falls on the same person."""
    if finding.key == "modify":
        if any(r.sentence == finding.sentence and r.at < finding.at for r in found.all("save")):
            return True
        return all(sum(one.value.values()) < 0 for one in found.doings if one.key == "modify")
    deeds = {"transform", *(phrase.finds for phrase in phrases("deeds"))}
    return finding.key in deeds and finding.value != "courage"


def _differ(one: Finding, rival: Finding) -> bool:
    """Whether they give two numbers for one thing. A 0 stands for none."""
    return one.key == rival.key and one.value != rival.value and bool(one.value and rival.value)


def _are_rivals(one: Finding, other: Finding) -> bool:
    if one.key == other.key == "modify":
        return bool(one.value.keys() & other.value.keys())
    same = one.key == other.key and (one.key == "blow" or not isinstance(one.value, list))
    same = same or {one.key, other.key} in (
        {"blow", "harm"},
        {"choke", "tire"},
        {"heal", "improve"},
    )
    return same or {one.key, other.key} <= _STATES_OF_MIND
