"""Keeps each term, such as a radius or a time, with the deed of which it is said."""

from certamen.importers.powers.clauses import circumstances_in, condition_at, part_at
from certamen.importers.powers.findings import Finding, Findings
from certamen.importers.powers.phrases import says, table

_REACH = ("radius", "around", "paces")
_NOT_OF_A_ROLL = ("rounds", "largest")
_AFTERWARDS = "thereafter|afterwards?|after (that|which)|(rest|remainder) of the"


def strays(found: Findings, played: list[Finding], dropped: list[Finding]) -> list[Finding]:
    """The terms that are said of something that is not played, or of nothing that was found."""
    rolls = found.all("save", "escape")
    first = [roll for roll in rolls if roll.value[0] == found.value(roll.key)[0]]
    foreign = [roll for roll in first if _is_against_the_dropped(found, roll, played, dropped)]
    first = [roll for roll in first if roll not in foreign]
    played, dropped = [*played, *first], [*dropped, *(r for r in rolls if r not in first)]
    ties = table("doubts")["ties"]

    def is_astray(term: Finding) -> bool:
        owners = [one for one in played if term.key not in _NOT_OF_A_ROLL or one not in first]
        for near in (_share_a_part, _share_a_sentence):
            if term.key == "largest" and near is _share_a_sentence and _trails(term, owners):
                return True
            if any(near(found, term, one) for one in owners):
                return False
            if any(near(found, term, one) for one in dropped):
                return True
        if term.sentence <= played[0].sentence:
            return False
        sentence = found.sentences[term.sentence].plain
        supposed = term.key in _REACH and condition_at(sentence, term.at)
        return bool(supposed) or not says(sentence, ties[term.key])

    return foreign + [term for term in found.all(*ties) if is_astray(term)]


def _trails(term: Finding, deeds: list[Finding]) -> bool:
    return any(one.sentence == term.sentence and one.at < term.at for one in deeds)


def _is_against_the_dropped(
    found: Findings, roll: Finding, played: list[Finding], dropped: list[Finding]
) -> bool:
    """It comes after all that is played, in a clause with a deed that is not."""
    if any(one.place > roll.place or _share_a_part(found, roll, one) for one in played):
        return False
    if roll.key == "escape":  # What follows is the price of getting free.
        dropped = [one for one in dropped if one.place < roll.place]
    return any(_share_a_part(found, roll, one) for one in dropped)


def stands_apart(found: Findings, deed: Finding, earlier: Finding) -> bool:
    """Whether it is the alternative to an earlier deed, or has its own reach, victims or case."""
    reaches = [
        {term.value for term in found.all(*_REACH) if _share_a_part(found, term, one)}
        for one in (deed, earlier)
    ]
    if all(reaches) and reaches[0] != reaches[1]:
        return True
    if earlier.key == "harm" and _widens(found, deed, earlier):
        return True
    sentence = found.sentences[deed.sentence].plain
    part = part_at(sentence, deed.at)
    opening = found.before(deed)[part.start if deed.sentence == earlier.sentence else 0 :]
    if not _share_a_part(found, deed, earlier) and (
        says(opening, *table("doubts")["others"])
        or says(part.text, "instead(?! of)")
        or any(part.holds(case.start) for case in circumstances_in(sentence))
    ):
        return True
    if deed.sentence != earlier.sentence:  # It may tell more of the other choice.
        return says(found.before(earlier), "either")
    rolled = any(earlier.place < roll.place <= deed.place for roll in found.all("save"))
    between = sentence[earlier.end : deed.at + len("or ")]
    return says(between, "OR_ELSE") and not rolled and deed.key not in ("immune", "numb")


def _widens(found: Findings, deed: Finding, earlier: Finding) -> bool:
    """One victim is harmed, and those about him suffer something else."""
    about_him = (one for one in found.all("radius") if says(found.after(one), "^ ?(must|are)"))
    wide = [*found.all("around", "target"), *about_him][:1]
    own = any(one.place > earlier.place and _share_a_part(found, one, deed) for one in wide)
    return own and not _share_a_part(found, deed, earlier)


def rounds_of(found: Findings, deed: Finding) -> int:
    """Where a text gives several times, each is that of the deeds just before it."""
    if deed.key == "stun" and says(
        found.sentences[deed.sentence].plain[: deed.end], "action$|next round \\w+$"
    ):
        return 1
    times = found.all("rounds", "duration")
    own = [one for one in times if one.sentence == deed.sentence and one.at > deed.at]
    if own and own[0].key == "rounds":
        return int(own[0].value)
    if says(found.sentences[deed.sentence].plain, _AFTERWARDS) and all(
        one.place < deed.place and not _share_a_part(found, one, deed) for one in times
    ):
        return 0
    return 0 if found.has("duration") else found.value("rounds") or 0


def price_of(found: Findings, deed: Finding) -> int | None:
    """In `For 1 point it glows, and for 4 points it burns`, the last before the deed."""
    prices = [one for one in found.all("price") if one.sentence <= deed.sentence]
    earlier = [one for one in prices if one.place < deed.place]
    return next((int(one.value) for one in earlier[-1:] or prices), None)


def _share_a_part(found: Findings, one: Finding, other: Finding) -> bool:
    sentence = found.sentences[one.sentence].plain
    return one.sentence == other.sentence and part_at(sentence, one.at).holds(other.at)


def _share_a_sentence(_: Findings, one: Finding, other: Finding) -> bool:
    return one.sentence == other.sentence
