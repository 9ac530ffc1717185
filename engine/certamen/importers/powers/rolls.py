"""What each roll in a text is for, and which deeds it avoids."""

import re
from typing import get_args

from certamen.importers.powers.clauses import part_at
from certamen.importers.powers.findings import Finding, Findings
from certamen.importers.powers.phrases import meanings, says, table
from certamen.importers.powers.sketch import FIGURED, Keys
from certamen.rules.ars5.sheet.spells import Trait

_TRAITS = get_args(get_args(Trait)[0])
_SOON = 2
"""In sentences."""
_TAKEN_OFF = re.compile(r" ?(?:-|minus) ?size")


def for_other_ends(found: Findings) -> list[Finding]:
    """A roll to climb, or one that only lessens the harm, avoids nothing."""
    words = table("rolls")
    return [
        roll
        for roll in found.all("save", "escape")
        if not _has_an_alternative(roll, found)
        if not any(one.sentence == roll.sentence for one in found.lesser)
        if says(found.after(roll), *words["other ends"])
        or says(found.before(roll), *words["other openings"])
    ]


def _is_linked(roll: Finding, found: Findings) -> bool:
    """Whether anything says that it is made against a deed. A poison's needs no such words."""
    own, *others = found.sentences[roll.sentence : roll.sentence + 1 + _SOON]
    if not says(own.plain, "rolls?|checks?") or says(own.plain, table("rolls")["links"]):
        return True
    if says(own.plain, table("rolls")["loose links"]):
        return True
    return any(says(one.plain, "fail%|otherwise|succe%|(do|does) not|if not") for one in others)


def is_the_price_of(found: Findings, deed: Finding, rolls: list[Finding]) -> bool:
    """As in `a Chirurgy roll of 9 draws it out, which causes a Light Wound`."""
    earlier = (roll for roll in rolls if roll.sentence == deed.sentence and roll.at < deed.at)
    return any(says(found.before(deed)[roll.end :], "which") for roll in earlier)


def are_in_a_muddle(found: Findings) -> bool:
    """Nothing says what the first roll is for; or, of several, that it is the one that matters."""
    rolls = found.all("save")
    if rolls and not _is_linked(rolls[0], found):
        return True
    if len({roll.value[0] for roll in rolls}) < 2:
        return False
    own, *others = found.sentences[rolls[0].sentence : rolls[0].sentence + 2]
    failure = any(says(following.plain, "fail%|otherwise") for following in others)
    return not (failure or says(own.plain, table("rolls")["links"]))


def stated_rolls(found: Findings) -> Keys:
    """The Ease Factors, and the traits that are rolled."""
    keys: Keys = {}
    for roll in filter(None, map(found.term, ("save", "escape"))):
        keys[roll.key] = roll.value[0]
        earlier = " ".join(s.plain for s in found.sentences[: roll.sentence + 1][-2:])
        rolled = re.findall(r"(?:[\w+]+ ){1,5}(?:roll|check)", earlier)
        added = (_TAKEN_OFF.sub("", words) for words in (roll.value[1], *reversed(rolled)))
        named = (meanings("traits", words) for words in added)
        if first := next(filter(None, named), None):
            traits = [trait for trait in first if trait in _TRAITS]
            if keys.setdefault("save_with", traits) != traits and traits:
                keys["escape_with"] = traits
    return keys


def avoided(found: Findings, harms: list[Finding]) -> list[Finding]:
    """What the roll is against: what follows it, or else what it follows."""
    roll, words = found.term("save"), table("rolls")
    if roll is None:
        return []
    beside = [one for one in harms if one.sentence == roll.sentence]
    earlier = [one for one in found.doings if one.sentence == roll.sentence and one.at < roll.at]
    # In `a Light Wound, and a Medium one if he fails`, the roll is against what is not played.
    if earlier and earlier[-1] not in harms and earlier[-1].key in {*FIGURED} & _keys(beside):
        return []
    later = [
        one
        for one in harms
        if one.sentence > roll.sentence
        if one.key != "harm" or found.sentence_says(one, words["follows a failure"])
        if not found.sentence_says(one, words["either way"])
    ]
    sentence = found.sentences[roll.sentence].plain
    part = part_at(sentence, roll.at)
    own = [one for one in earlier if part.holds(one.at)]
    if own and says(sentence[own[0].at : roll.at], "unless|fail%"):
        return [one for one in harms if one.key in _keys(own)] + later  # `…unless he rolls`
    again = _keys([d for d in found.doings if d.sentence == roll.sentence and d.at > roll.at])
    after = [one for one in beside if one.at > roll.at] + later
    after += [one for one in harms if one.key in again - {*FIGURED}]
    is_apart = not own and (not beside or part.start > 0)
    if not after and is_apart and _has_its_own_outcome(roll, found):
        return []
    lasting = [one for one in beside or harms if one.key != "harm"]
    # Damage is avoided by a roll in another sentence only if that says so.
    return after or lasting or harms * bool(beside or says(sentence, words["links"]))


def interval(found: Findings) -> int | None:
    """The rounds between two rolls to escape: as their own sentence says, or else any other."""
    sentences = {one.sentence for one in found.all("escape")}
    own = (int(one.value) for one in found.all("each_round") if one.sentence in sentences)
    return next(own, found.value("each_round"))


def is_repeated(found: Findings, harms: list[Finding]) -> bool:
    """In `+5 damage each round, and he must roll or be blinded`, the roll is made once."""

    def is_only_of_harm(term: Finding) -> bool:
        part = part_at(found.sentences[term.sentence].plain, term.at)
        here = [one for one in [*harms, *found.all("save")] if one.sentence == term.sentence]
        keys = _keys([one for one in here if part.holds(one.at)])
        return "save" not in keys and bool(keys & {*FIGURED})

    return not all(map(is_only_of_harm, found.all("each_round")))


def lessened(found: Findings, harms: list[Finding]) -> list[Finding]:
    """What one who makes the roll suffers, where there is one roll and it is made once."""
    rolls = found.all("save")
    if len({roll.value[0] for roll in rolls}) != 1 or found.has("each_round", "escape"):
        return []
    near = [one for one in found.lesser if 0 <= one.sentence - rolls[0].sentence <= _SOON]
    ill = [one for one in near if one.key != "modify" or sum(one.value.values()) < 0]
    by_degrees = any(says(one.plain, table("rolls")["degrees"]) for one in found.sentences)
    return [] if by_degrees or not harms or len(_keys(ill)) < len(ill) else ill


def _has_its_own_outcome(roll: Finding, found: Findings) -> bool:
    """In `he must also roll 6, or be washed overboard`, it is against nothing that came before."""
    words, sentence = table("rolls"), found.sentences[roll.sentence].plain
    return says(sentence[roll.at :], words["its own outcome"]) or says(
        found.before(roll), "must also"
    )


def _has_an_alternative(roll: Finding, found: Findings) -> bool:
    """In `a roll to shut his eyes, or be blinded`, what follows `or` shows what it is for."""
    sentence = found.sentences[roll.sentence].plain
    deeds = (one for one in found.doings if one.sentence == roll.sentence and one.at >= roll.end)
    return any(says(sentence[roll.end : one.end], "OR_ELSE") for one in deeds)


def _keys(findings: list[Finding]) -> set[str]:
    return {one.key for one in findings}
