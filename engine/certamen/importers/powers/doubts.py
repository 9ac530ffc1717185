"""Checks that hold for every phrase: whether its words say what the magic does, and all of that."""

import re

from certamen.importers.powers.clauses import circumstances_in, part_at
from certamen.importers.powers.findings import Finding
from certamen.importers.powers.phrases import pattern, says, table
from certamen.importers.powers.sketch import SWATHES, Sketch
from certamen.importers.powers.subjects import is_of_another_matter

_NEARBY = 14
"""A verb within so many characters of a finding is its verb."""
_ENDINGS = ("duration", "rounds", "ends", "escape", "again", "until_harmed", "grip")


def is_doubtful(finding: Finding, sketch: Sketch, *, harmful: bool) -> bool:
    """Whether it is better left unread."""
    if _is_beyond_its_arts(finding, sketch) or _is_an_aside(finding, sketch):
        return True
    if _has_an_unread_measure(finding, sketch):
        return True
    if (harmful or finding.key == "modify") and is_of_another_matter(finding, sketch):
        return True
    if not harmful:
        return _is_a_foe_s_gain(finding, sketch)
    checks = (_is_not_done_now, _befalls_another, _is_held_back_only_by_a_circumstance)
    return any(check(finding, sketch) for check in checks)


def unplayed(sketch: Sketch, deeds: list[Finding]) -> set[int]:
    """The sentences with a limit, a circumstance or a number that these deeds do not honour."""
    doubts, found = table("doubts"), sketch.found
    played = [*deeds, *found.all("save", "escape")]
    lessened = {one.sentence for one in sketch.lessened}
    return {one.sentence for one in played if _has_a_proviso(one, sketch)} | {
        index
        for index, sentence in enumerate(found.sentences)
        if says(sentence.plain, *doubts["limits"])
        or (index not in lessened and says(sentence.plain, *doubts["lessenings"]))
        or (sketch.invented and says(sentence.plain, "DISTANCE"))
        or (_is_on_one(sketch, deeds, index) and says(sentence.plain, doubts["several"]))
    }


def _has_a_proviso(finding: Finding, sketch: Sketch) -> bool:
    index = finding.sentence
    sentence = sketch.found.sentences[index].plain
    part = part_at(sentence, finding.at)
    return (
        any(case.start < part.end for case in circumstances_in(sentence))
        or says(sentence, *table("doubts")["provisos"])
        or says(sketch.found.unmatched(index), table("doubts")["left over"])
        or has_a_spare_number(sketch, index)
        or _has_no_end(sketch, index)
        or (finding.key in ("shape", "summon") and says(sentence, r"size (of )?[-+]\d+"))
    )


def _is_on_one(sketch: Sketch, deeds: list[Finding], sentence: int) -> bool:
    """Whether a sentence leads up to a deed that is played on a single victim."""
    hooked = sketch.has_an_effect_with("on", "zone", "wall")
    wide = hooked or sketch.width() or sketch.implied.keys() & {"radius", "with_attack"}
    wide = wide or sketch.printed.keys() & SWATHES
    personal = (sketch.implied | sketch.printed).get("range") == "personal"
    return not (wide or personal) and any(sentence <= deed.sentence for deed in deeds)


def has_a_spare_number(sketch: Sketch, sentence: int) -> bool:
    """One that no phrase took."""
    counts = {str(one.value) for one in sketch.found.doings if one.key == "count"}
    left = pattern(table("doubts")["idle numbers"]).sub("", sketch.found.left_of(sentence))
    return bool({*re.findall(r"\d+", left)} - counts)


def _has_no_end(sketch: Sketch, sentence: int) -> bool:
    """It lasts `until` something that was not read, and no Duration is printed."""
    read = "duration" in sketch.printed or sketch.found.has(*_ENDINGS)
    return not read and says(sketch.found.sentences[sentence].plain, table("doubts")["ending"])


def _is_beyond_its_arts(finding: Finding, sketch: Sketch) -> bool:
    doubts, text = table("doubts"), sketch.text
    if not text.technique:
        return False
    if finding.key == "harm" and (text.technique, text.form) == ("muto", "ignem"):
        return True  # It changes a fire, and the damage is that fire's.
    if finding.key in ("teleport", "summon") and sketch.printed.get("range") == "arcane-connection":
        return True  # It fetches someone.
    techniques = doubts["techniques"].get(finding.key, text.technique)
    forms = doubts["forms"].get(finding.key, text.form)
    return text.technique not in techniques or text.form not in forms


def _is_an_aside(finding: Finding, sketch: Sketch) -> bool:
    """A text opens with what it does. After that come special cases, and tales of its use."""
    if finding.sentence == 0:
        return False
    before = sketch.found.before(finding)
    cases = circumstances_in(sketch.found.sentences[finding.sentence].plain)
    tale = (
        says(before, "often|sometimes|rarely|slowly|eventually|was once|has used")
        and finding.force != "sure"
    )
    tale = tale or (finding.force != "sure" and says(before, "who (takes?|suffers?|receives?)"))
    late = finding.force == "loose" and finding.sentence > 1 and not sketch.found.has("save")
    price = says(before, table("doubts")["prices"])
    return tale or late or price or any(case.start == 0 for case in cases)


def _has_an_unread_measure(finding: Finding, sketch: Sketch) -> bool:
    """Such as a time that is rolled, without which it would last the fight."""
    part = part_at(sketch.found.sentences[finding.sentence].plain, finding.at)
    guessed = finding.key == "heal" and finding.force != "sure" and says(part.text, "GRAVITY")
    words = sketch.found.sentences[finding.sentence].plain[finding.at : finding.end]
    # A phrase with a number of its own is wrong about words that have another.
    guessed |= (
        finding.key in ("heal", "images") and finding.force != "sure" and says(words, r"[2-9]")
    )
    grows = (
        finding.key == "modify"
        and says(part.text, "(each|every|per) round")
        and not says(part.text, "ROLLED")
    )
    fleets = finding.key == "modify" and sketch.found.sentence_says(
        finding, table("doubts")["fleeting"]
    )
    return guessed or grows or fleets or says(part.text, *table("doubts")["measures"])


def _is_a_foe_s_gain(finding: Finding, sketch: Sketch) -> bool:
    gains = finding.key == "modify" and sum(finding.value.values()) > 0
    return gains and says(sketch.found.before(finding), table("doubts")["foes"])


def _is_held_back_only_by_a_circumstance(finding: Finding, sketch: Sketch) -> bool:
    """What is no action would be done in every round, if it were played without that."""
    cases = circumstances_in(sketch.found.sentences[finding.sentence].plain)
    set_off = sketch.found.has("venom", "rides", "struck", "fall")
    unbidden = sketch.subject.passive or sketch.constant
    return unbidden and not set_off and any(case.start < finding.at for case in cases)


def _is_not_done_now(finding: Finding, sketch: Sketch) -> bool:
    doubts, sentence = table("doubts"), sketch.found.sentences[finding.sentence].plain
    if sketch.text.ritual or says(sketch.text.plain, *doubts["spoilers"]):
        return True
    occasions = (pattern(phrase).search(sentence) for phrase in doubts["occasions"])
    occasioned = any(one and one.start() < finding.at for one in occasions)
    return occasioned or says(sentence, *doubts["later"], *doubts["contrasts"])


def _befalls_another(finding: Finding, sketch: Sketch) -> bool:
    """In `The door takes +5 damage`, or `The ogre then loses a Fatigue level`, no foe is harmed."""
    doubts, sentence = table("doubts"), sketch.found.sentences[finding.sentence].plain
    if sketch.found.sentences[finding.sentence].printed.startswith("Its "):  # A victim has `his`.
        return finding.key == "modify" and finding.at < _NEARBY // 2
    start = max(0, finding.at - _NEARBY)
    verb = pattern(doubts["undergoes"]).search(sentence, start, finding.at + _NEARBY)
    if not verb or not says(sentence, "^(the|an?|its)"):
        return False
    return not says(sentence[: verb.start()], doubts["sufferers"])
