"""Checks that hold for every phrase: whether its words say what the magic does, and all of that."""

import re

from certamen.importers.powers.findings import Finding
from certamen.importers.powers.phrases import pattern, says, table
from certamen.importers.powers.sketch import Sketch

_NEARBY = 14
"""A verb within so many characters of a finding is its verb."""
_ENDINGS = ("duration", "ends", "escape", "again", "until_harmed")


def is_doubtful(finding: Finding, sketch: Sketch, *, harmful: bool) -> bool:
    """Whether it is better left unread."""
    if _is_beyond_its_arts(finding, sketch) or _is_an_aside(finding, sketch):
        return True
    return harmful and (_is_not_done_now(finding, sketch) or _befalls_another(finding, sketch))


def unplayed(sketch: Sketch, deeds: list[Finding]) -> set[int]:
    """The sentences with a limit, a circumstance or a number that these deeds do not honour."""
    doubts, found = table("doubts"), sketch.found
    own = {one.sentence for one in [*deeds, *found.all("save", "escape")]}
    return {
        index
        for index, sentence in enumerate(found.sentences)
        if says(sentence.plain, *doubts["limits"])
        or (index in own and says(sentence.plain, doubts["circumstance"], *doubts["provisos"]))
        or (index in own and (has_a_spare_number(sketch, index) or _has_no_end(sketch, index)))
        or (sketch.invented and says(sentence.plain, "DISTANCE"))
    }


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
    before = sketch.found.sentences[finding.sentence].plain[: finding.at]
    case = pattern(table("doubts")["circumstance"]).search(before.rpartition(",")[0] + ",")
    tale = says(before, "often|sometimes|rarely|was once|has used") and finding.force != "sure"
    late = finding.force == "loose" and finding.sentence > 1 and not sketch.found.has("save")
    return tale or late or bool(case and case.start() == 0)


def _is_not_done_now(finding: Finding, sketch: Sketch) -> bool:
    doubts, sentence = table("doubts"), sketch.found.sentences[finding.sentence].plain
    if sketch.text.ritual or says(sketch.text.plain, *doubts["delays"]):
        return True
    occasions = (pattern(phrase).search(sentence) for phrase in doubts["occasions"])
    occasioned = any(one and one.start() < finding.at for one in occasions)
    return occasioned or says(sentence, *doubts["later"])


def _befalls_another(finding: Finding, sketch: Sketch) -> bool:
    """In `The door takes +5 damage`, or `The ogre then loses a Fatigue level`, no foe is harmed."""
    doubts, sentence = table("doubts"), sketch.found.sentences[finding.sentence].plain
    start = max(0, finding.at - _NEARBY)
    verb = pattern(doubts["undergoes"]).search(sentence, start, finding.at + _NEARBY)
    if not verb or not says(sentence, "^(the|an?|its)"):
        return False
    return not says(sentence[: verb.start()], doubts["sufferers"])
