"""What a scenario's events and snapshots can say, so that a test of anything else is refused."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import cached_property, lru_cache
from math import inf
from typing import Any, Final, get_args

from msgspec import Struct, structs

from certamen.core.combatant import ACTIVE
from certamen.core.effect_events import RULED
from certamen.core.errors import unknown
from certamen.core.events import Event, Joined, Rolled
from certamen.core.field.layout import DoorState
from certamen.core.names import slug, snake
from certamen.mechanics.effects.basics import MOMENTS
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.states import states_of
from certamen.scenario.checks.phrases import Phrases, wording, words_in
from certamen.scenario.loading import Scenario
from certamen.scenario.qualities import qualities_of
from certamen.scenario.reference import reference
from certamen.scenario.vocabulary import forms_in, known_conditions
from certamen.tactics.readings import Vocabulary

_FIELDS: Final = {
    "combatant": "who target by action.at moved.toward names members partners leader",
    "side": "side winner",
    "thing": "what weapon item threat wounded.source",
    "spell": "spell magic passion unleashed.power",
    "count": "amount seconds",
    "face": "rolled.faces rolled.sides",
    "condition": "condition.name condition.tags condition_ended.name "
    "impose.name impose.tags lift.name answered.name used.name capped.name thwarted.name",
    "action": "action.do verb",
    "detail": "action.how",
    "stat": "condition.mods impose.mods",
    "track": "track tracks",
    "ending": "fight_ended.how scene_ended.how",
    "source": "chose.source refused.source",
    "standing": "set_status.status",
    "door": "door barrier",
    "door state": "door_changed.state",
    "phase": "rules_changed.state",
}
_TOPICS: Final = {field: topic for topic, fields in _FIELDS.items() for field in fields.split()}
"""Fields, alone or as `kind.field`, that share their words. Any other is a topic of its own."""

_SHARED: Final = {
    "status": "dead, unconscious, fled, yielded, dismissed, gone, stranded, enthralled",
    "condition": "permanent, quality, placed, spent, * used, * fit",
    "answered.moment": ", ".join((*MOMENTS, "zone", "entry", "suffocation", "digestion", RULED)),
    "unaffected.why": "kind, size, immune, saved, partly, unmet, cancelled",
    "thwarted.why": "image, deflected, immune, incorporeal, friend, ward, unseen",
    "stat": "ward:*",
    "ending": "victory, objective, all down, stalemate, round cap, complete",
    "source": "default, morale, tactics, orders, python, test, table, fork",
    "rolled.source": "seeded, typed, scripted",
    "moved.how": "flees, stands, is hurled, is carried, walks, flies up, lands, leaps, "
    "vanishes and reappears",
    "scene_began.kind": "fight, downtime",
    "door state": ", ".join(get_args(DoorState)),
    "die": "d#, #d#",
    "revised.path": "*",
    "condition.hooks": "*",
    "condition.kept": "*",
    "condition.kept.value": "*",
    "unruled.kept": "*",
    "unruled.kept.value": "*",
    "value": "*, true, false",
}
_ALWAYS_LISTED: Final = (
    "side",
    "phase",
    "ending",
    "source",
    "action",
    "track",
    "stat",
    "door",
    "door state",
)
"""Topics whose words are all known even of a rule set that lists no `words`."""
_NEVER_BLANK: Final = (*_ALWAYS_LISTED, "status", "condition", "purpose", "moment", "die")
_CALLED: Final = {"thing": "spell, weapon or power", "standing": "status"}
_PER_CENT: Final = "d100"
"""The die of a deflection, which only a fight that has one can roll."""
_SPELL: Final = "name of what has effects"


class Lexicon:
    """`past` is what has happened so far, which a game master may have had a hand in."""

    def __init__(self, scenario: Scenario, past: Iterable[Event] = ()) -> None:
        self.scenario = scenario
        self.rules = scenario.rules
        self._past = past
        self._checked: set[tuple[str, str]] = set()
        self._heard: tuple[list[Event], list[tuple[str, str]]] = [], []

    @staticmethod
    @lru_cache(maxsize=16)
    def of(scenario: Scenario) -> "Lexicon":
        """Before anything has happened. All the fights of a run share one."""
        return Lexicon(scenario)

    @cached_property
    def words(self) -> Vocabulary:
        """What a condition may name."""
        return self.scenario.words.including(e.who for e in self._past if isinstance(e, Joined))

    def topic(self, owner: type, field: str) -> str:
        """What a field of an event, or of a part of one, holds."""
        keys = (f"{snake(owner.__name__)}.{field}", field)
        listed = (_TOPICS.get(key, key) for key in keys if key in _TOPICS or key in self._topics)
        return next(listed, keys[0])

    def check(self, topic: str, text: str) -> None:
        """Raise a ValueError, with the likeliest fix, unless this can be said of a topic."""
        if (topic, text) in self._checked or not (text or topic in _NEVER_BLANK):
            return
        if topic == "combatant":
            self.meant(text)
            return
        known = self._known(topic)
        strange = [word for word in words_in(text) if slug(text) not in known.texts]
        if text not in known or not all(word in self._spellings for word in strange):
            free = not self._is_listed(topic)
            said = Phrases(past for about, past in self._said() if about == topic or free)
            if text not in said:
                raise ValueError(self._fault(topic, text, [*known.texts.values(), *said.texts]))
        self._checked.add((topic, text))

    def bounds(self, topic: str) -> tuple[float, float]:
        """The least and the most that a number can be."""
        setup = self.scenario.setup
        fights = [scene for scene in setup.scenes or [setup.first] if scene.kind == "fight"]
        if topic == "face":
            rolled = (event.sides for event in self._past if isinstance(event, Rolled))
            return 1, max([self._largest_die, *rolled])
        return {
            "count": (0, inf),
            "round": (0, sum(scene.max_rounds for scene in fights)),
            "scene_began.number": (1, len(setup.scenes)),
            "triggered.number": (1, max((len(scene.triggers) for scene in fights), default=0)),
        }.get(topic, (-inf, inf))

    @cached_property
    def _largest_die(self) -> int:
        """The game's own, or one that a sheet or a rule names, as in `2d12` and `d%`."""
        texts = [text for text in self._prose.texts if text != _PER_CENT]
        effects = (form for form in forms_in(self._bearers) if isinstance(form, Effect))
        texts += [_PER_CENT for e in effects if e.deflect or e.deflect_missiles or e.images]
        named = re.findall(r"(?<![a-z])d(\d+|%)", " ".join(texts))
        return max([self.rules.purposes.sides, *(int(n.replace("%", "100")) for n in named)])

    def meant(self, name: str) -> Callable[[str], bool]:
        """A test for those whom a name stands for. A side's name takes in whom it summons."""
        key = slug(name)
        joined = [event for event in self._past if isinstance(event, Joined)]
        if any(slug(each.who) == key for each in joined) or self._summoner(name):
            return lambda who: slug(who) == key
        names = {*self.words.meant(name), *(e.who for e in joined if slug(e.side) == key)}
        if not names:
            known = [*self.words.names(), *(each.who for each in joined), *self._summoned()]
            raise ValueError(unknown("side or combatant", name, {*known}))
        if key in self.words.combatants or key not in self.words.sides:
            return names.__contains__
        return lambda who: who in names or self._summoner(who) in names

    def _summoner(self, name: str) -> str:
        """The combatant who called up a creature of this name, such as `Ann's wolf 2`."""
        found = self._summoning.fullmatch(slug(name))
        if found is None or slug(name) in self.words.combatants:
            return ""
        return self.words.combatants.get(found[1]) or self._summoner(found[1])

    @cached_property
    def _creatures(self) -> list[str]:
        return [sheet.name for sheet in self.scenario.summoned.values()]

    @cached_property
    def _summoning(self) -> re.Pattern[str]:
        creatures = "|".join(re.escape(slug(name)) for name in self._creatures)
        return re.compile(rf"(.+)'s-(?:{creatures})(?:-\d+)?")

    def _summoned(self) -> Iterator[str]:
        return (f"{a}'s {b}" for a in self.words.combatants.values() for b in self._creatures)

    def _known(self, topic: str) -> Phrases:
        return self._lists[topic] if self._is_listed(topic) else self._prose

    def _is_listed(self, topic: str) -> bool:
        return topic in self._topics and bool(self.rules.words or topic in _ALWAYS_LISTED)

    def _fault(self, topic: str, text: str, known: list[str]) -> str:
        called = _CALLED.get(topic, topic.replace(".", " "))
        whole = {slug(each): each for each in reversed(known) if each != "*"}
        alike = get_close_matches(slug(text), whole, n=1, cutoff=0.8)
        if alike or (self._is_listed(topic) and "*" not in known):
            return unknown(called, text, whole.values())
        if strange := [word for word in words_in(text) if word not in self._spellings]:
            return f"{called} '{text}' has an {unknown('word', strange[0], self._spellings)}"
        return f"no {called} is '{text}'; give all of the text, or a function that tests it"

    @cached_property
    def _topics(self) -> frozenset[str]:
        derived = ("phase", "purpose", "rule", "moment", "round")
        return frozenset({*_FIELDS, *_SHARED, *derived, *self.rules.words})

    @cached_property
    def _lists(self) -> dict[str, Phrases]:
        rules, spells = self.rules, [*self._things(lasting=True)]
        tags = [text for key, text in self._written if key in ("tags", "inflict", "emotion")]
        borne = [condition.name for sheet in self.scenario.sheets for condition in sheet.conditions]
        walls = [*spells, *(f"*'s {spell}{n}" for spell in spells for n in ("", " #"))]
        valued = states_of(rules).patterns if rules.arcana else ()
        spells += [one.name for one in (*self.scenario.form.house_rules, *self._qualities())]
        found: dict[str, list[str]] = {
            "side": [*self.words.sides.values()],
            "thing": [*self._things(lasting=False), *self.words.doors.values(), *spells],
            "spell": [*spells, *rules.words.get("thing", "").split(", ")],
            "condition": [*known_conditions(rules), *borne, *spells, *tags, *valued],
            "door": [*self.words.doors.values(), *walls],  # A conjured wall is battered too.
            "action": [*rules.verb],
            "detail": [detail for verb in rules.verbs for detail in verb.details],
            "moment": [verb.moment for verb in rules.verbs],
            "stat": [*rules.stats],
            "track": [*rules.track_names],
            "phase": [*rules.round.phases],
            "purpose": [*rules.purposes],
            "rule": [*reference(rules)],
        }
        for topic, listed in (*_SHARED.items(), *rules.words.items()):
            found[topic] = [*found.get(topic, ()), *listed.split(", ")]
        found["standing"] = [ACTIVE, *found["status"]]
        return {topic: Phrases(texts) for topic, texts in found.items()}

    @property
    def _bearers(self) -> list[Any]:
        return [*self.scenario.sheets, *self.scenario.form.house_rules, *self._qualities()]

    def _qualities(self) -> list[Any]:
        return [quality for sheet in self.scenario.sheets for quality in qualities_of(sheet)]

    def _things(self, *, lasting: bool) -> Iterator[str]:
        """All that the sheets name; or, if `lasting`, what can leave a condition of its name."""
        verbs = [verb for verb in self.rules.verbs if verb.needs_what or not lasting]
        for sheet in self.scenario.sheets:
            profile = self.rules.profile(sheet, self.scenario.setup.first.laws)
            yield from (thing for verb in verbs for thing in verb.repertoire(profile))
            yield from sheet.unwritten_magic()
            written = _leaves("", sheet.model_dump(mode="json", exclude={"name", "conditions"}))
            yield from (t for key, t in written if key == _SPELL or (key == "name" and not lasting))
        for scene in self.scenario.setup.scenes:
            yield from (action.what for _, action in scene.activities)

    @cached_property
    def _written(self) -> list[tuple[str, str]]:
        form = self.scenario.form.model_dump(mode="json", exclude={"expect"})
        return [
            *_leaves("", [form, *(sheet.model_dump(mode="json") for sheet in self.scenario.sheets)])
        ]

    @cached_property
    def _prose(self) -> Phrases:
        listed = (text for each in self._lists.values() for text in each.texts.values())
        written = (text for key, text in self._written if key not in ("about", "when"))
        names = (*self.words.names(), *self.words.doors.values(), *self.words.places.values())
        hooks = (form.as_hook for form in forms_in(self._bearers) if isinstance(form, Effect))
        texts = (*names, *written, *hooks, *sorted(wording(self.rules)), *listed)
        return Phrases(text for text in texts if text != "*")

    @cached_property
    def _spellings(self) -> frozenset[str]:
        words = {word for text in self._prose.texts for word in words_in(text)}
        return frozenset({*words, *(f"{word}s" for word in words)})

    def _said(self) -> list[tuple[str, str]]:
        """Each text of the past, after its topic. They are gathered again if it has changed."""
        if (past := [*self._past]) != self._heard[0]:
            said = [*dict.fromkeys(pair for event in past for pair in self._texts(event))]
            said += [("standing", text) for topic, text in said if topic == "status"]
            self._heard = past, said
        return self._heard[1]

    def _texts(self, part: Struct) -> Iterator[tuple[str, str]]:
        for field, value in structs.asdict(part).items():
            if isinstance(value, Struct):
                yield from self._texts(value)
            else:
                yield from ((self.topic(type(part), field), t) for _, t in _leaves("", value))


def _leaves(key: str, value: Any) -> Iterator[tuple[str, str]]:
    """Every text in plain data, with the key that it is under. Keys are texts too."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict):
        for inner, item in value.items():
            yield "", str(inner)
            yield from _leaves(_SPELL if inner == "name" and "effects" in value else inner, item)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _leaves(key, item)
