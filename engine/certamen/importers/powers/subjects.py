"""Of whom a deed is said.

A later sentence often tells of something else: a rescuer, a weak spot, a second use. Those cannot
all be listed, but the subjects that carry on the same matter can.
"""

import re

from certamen.importers.powers.clauses import part_at
from certamen.importers.powers.findings import Finding
from certamen.importers.powers.phrases import pattern, says, table
from certamen.importers.powers.sketch import Sketch


def is_of_another_matter(deed: Finding, sketch: Sketch) -> bool:
    words, found = table("subjects"), sketch.found
    if _is_an_afterthought(deed, sketch):
        return True
    _, stop, before = found.before(deed).rpartition("; ")
    opens = deed.sentence in (0, sketch.text.own, int(sketch.is_implied)) and not stop
    if opens or says(before, words["the victim"]):
        return False
    clause = before + found.sentences[deed.sentence].plain[deed.at :]
    starts = [0, *(one.end() for one in re.finditer(words["before a subject"], before))]
    return not any(_is_familiar(clause[start:], deed, sketch) for start in starts)


def _is_familiar(clause: str, deed: Finding, sketch: Sketch) -> bool:
    words = table("subjects")
    if any(pattern(subject).match(clause) for subject in words["familiar"]):
        return True
    named = pattern(words["named again"]).match(clause)
    earlier = [one.plain for one in sketch.found.sentences[: deed.sentence]]
    told = {*re.findall(r"\w+", " ".join([sketch.subject.name.lower(), *earlier]))}
    return bool(named and told & {*re.findall(r"\w{3,}", named[1])})


def _is_an_afterthought(deed: Finding, sketch: Sketch) -> bool:
    """As the last words of `it does +6 damage, but has -3 to its Defense`."""
    found = sketch.found
    part = part_at(found.sentences[deed.sentence].plain, deed.at)
    earlier = [d for d in found.doings if d.sentence == deed.sentence and d.at < part.start]
    is_a_contrast = says(part.text, table("subjects")["contrast"])
    return is_a_contrast and deed.key == "modify" and not any(d.key == "modify" for d in earlier)
