"""Holds a finished reading to the quantities in its text, wherever its own numbers came from.

A quantity that it does not have makes it partly read. If a default or the library's number would be
played in that one's place, it is not read at all.
"""

from collections.abc import Iterator

from certamen.importers.powers.clauses import part_at
from certamen.importers.powers.description import OPENING
from certamen.importers.powers.findings import Finding
from certamen.importers.powers.phrases import says, table
from certamen.importers.powers.quantities import Quantity, quantities_in
from certamen.importers.powers.sketch import REACH, Sketch
from certamen.mechanics.effects.parts import FOE
from certamen.rules.ars5.laws import DIAMETER, HELD_BREATH
from certamen.rules.ars5.sheet.spells import Magic

_DISTANCES = ("radius", "zone", "wall", "move", "leap", "teleport", "lift", "splash")
_OF_ONE_NUMBER = ("harm", "wound", "tire", "strip")
_ANY_FIGHT = 50
"""In rounds."""
_ONE_BODY = 1
"""In paces: what is no larger, such as a 2-foot jet of fire, is neither a reach nor an area."""


class Vetting:
    def __init__(self, magic: Magic, sketch: Sketch, *, lent: bool) -> None:
        """It is `lent` if its effects are the library's."""
        self.magic, self.sketch, self.lent = magic, sketch, lent
        printed = [one for one in quantities_in(sketch.text.sentences) if self._counts(one)]
        self.spare = [one for one in printed if not self._is_played(one)]
        self._played = {one.kind for one in printed if one not in self.spare}

    def omitted(self) -> set[int]:
        return {one.sentence for one in self.spare if self._needs(one) or self._governs(one)}

    def is_belied(self) -> bool:
        unmatched = (one for one in self.spare if one.kind not in self._played)
        stood_in_for = any(self._needs(one) and self._governs(one) for one in unmatched)
        stood_in_for = stood_in_for or any(map(self._is_outdone, self.sketch.dropped))
        return stood_in_for or (not self.lent and self._lacks_its_roll())

    def _is_outdone(self, deed: Finding) -> bool:
        """It is the first number of its kind in the text, and another is played in its place."""
        if deed.key not in _OF_ONE_NUMBER or deed.force != "sure":
            return False
        if any(one.key == deed.key and one.place < deed.place for one in self.sketch.played):
            return False
        played = {str(n) for effect in self.magic.effects if (n := getattr(effect, deed.key))}
        is_printed = self.lent and played and says(self.sketch.text.plain, *played)
        return bool(played) and not is_printed and str(deed.value) not in played

    def _counts(self, one: Quantity) -> bool:
        """Not what is in an example, outlasts a fight, or is no part of such magic."""
        if one.at >= len(self.sketch.found.left_of(one.sentence)):
            return False
        if any(effect.manifest or effect.possess for effect in self.magic.effects):
            return False
        if getattr(self.magic, "copies", None) or one.kind == "level":
            return self.lent and one.kind == "level" and not self.magic.effects
        if one.value is None:
            return not (self.lent and one.kind == "paces")
        return one.value < _ANY_FIGHT if one.kind == "rounds" else one.value > _ONE_BODY

    def _is_played(self, one: Quantity) -> bool:
        if one.value is None:
            return False
        if one.kind == "paces":  # A width is played as a radius.
            sizes = (one.value, one.value / 2, max(one.value, REACH))
            return any(abs(size - its) < 1 for size in sizes for its in self._distances())
        if one.kind == "level":
            return one.value == getattr(getattr(self.magic, "copies", None), "level", None)
        return one.value in set(self._times())

    def _distances(self) -> Iterator[float]:
        magic = self.magic
        touches = magic.range == "touch" or getattr(magic, "with_attack", False)
        yield from filter(None, (magic.radius, magic.paces, magic.increment, REACH * touches))
        yield from filter(None, (magic.cone, magic.line))
        yield from filter(None, (abs(getattr(e, key)) for e in magic.effects for key in _DISTANCES))

    def _times(self) -> Iterator[int | None]:
        yield DIAMETER if self.magic.duration == "diameter" else None
        for effect in self.magic.effects:
            yield from (effect.rounds, effect.every, effect.after)
            yield HELD_BREATH if effect.inflict == "breathless" else None
            yield 1 if effect.each_round or effect.on or effect.escape or effect.entangle else None

    def _needs(self, one: Quantity) -> bool:
        """Whether it cannot be played without some number of that kind."""
        effects = self.magic.effects
        if one.kind == "paces":
            return self._is_hostile() or any(e.is_placed or e.leap or e.teleport for e in effects)
        if one.kind == "rounds":
            timed = "duration" in self.sketch.text.parameters or any(e.rounds for e in effects)
            return not timed and any(effect.lingers or effect.summon for effect in effects)
        return True

    def _is_hostile(self) -> bool:
        return any(effect.used_on == FOE or effect.radius for effect in self.magic.effects)

    def _governs(self, one: Quantity) -> bool:
        """Whether it is said of what is played, and not of something else."""
        sketch = self.sketch
        sentence = sketch.text.sentences[one.sentence].plain
        words = table("quantities")
        if says(sentence[one.at :], words["rescuing"]) or says(
            sentence[: one.at], words["rescued"]
        ):
            return False
        part = part_at(sentence, one.at)
        here = [deed for deed in sketch.played if deed.sentence == one.sentence]
        if any(part.holds(deed.at) for deed in here):
            return True
        if any(d.sentence == one.sentence and part.holds(d.at) for d in sketch.dropped):
            return False
        first = min((deed.sentence for deed in sketch.played), default=0)
        lasting = one.kind == "rounds" and says(sentence, words["lasting"])
        readies = one.kind == "rounds" and says(sentence, words["readying"])
        unsaid = self.lent or sketch.is_implied
        opens = one.sentence < (OPENING if unsaid else first) and not readies
        return opens or lasting or bool(here)

    def _lacks_its_roll(self) -> bool:
        """A roll avoids it, and its Ease Factor was not read."""
        found = self.sketch.found
        chokes = any(deed.key == "choke" for deed in self.sketch.played)  # That has its own roll.
        if found.has("save", "escape") or chokes or not self._is_hostile():
            return False
        lefts = (found.unmatched(index) for index in range(len(found.sentences)))
        rolls = [
            index
            for index, left in enumerate(lefts)
            if says(left, table("quantities")["unread roll"])
            if not says(left, "finesse|aiming|deprivation|caster must")
        ]
        avoiding = table("quantities")["avoiding"]
        if any(says(found.sentences[index].plain, avoiding) for index in rolls):
            return True
        return any(
            0 <= deed.sentence - index <= 1
            and found.sentence_says(deed, "unless|fail%|avoid%|resist%|(must|roll)……OR_ELSE")
            for deed in self.sketch.played
            if deed.key != "distract"
            for index in rolls
        )
