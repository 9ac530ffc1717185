"""Tactics, orders, triggers, victory lines and activities that can never apply."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from typing import Any

from msgspec import structs

from certamen.core.choices import Moment, Verb
from certamen.core.combatant import FLYING
from certamen.core.events import WAIT, Action, Joined
from certamen.core.fight import Fight
from certamen.core.forms import key_of
from certamen.core.names import slug
from certamen.core.setup import Recruit
from certamen.core.spelling import respelt
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.parts import WATCHES
from certamen.scenario.checks.possibilities import Possibilities, Test
from certamen.scenario.files.document import Finding, Where
from certamen.scenario.loading import Scenario
from certamen.scenario.squads import Squad
from certamen.scenario.vocabulary import forms_in
from certamen.tactics.following import Tactic
from certamen.tactics.lines import read_line

_OF_FOES = ("nearest", "farthest", "weakest", "strongest", "thickest")
LASTING_IN_ANY_GAME = ("is not a foe", "needs a combatant", "there is no target")
_EARLIER_LINES_WEIGHED = 30
_UNCONDITIONAL = Verb("", "").refusal


def dead_lines(scenario: Scenario) -> Iterator[Finding]:
    stage = _Stage(scenario)
    for squad in scenario.squads:
        if squad.size and (squad.sheet.tactics or squad.sheet.orders):
            yield from _of_a_squad(stage, squad)
    form = scenario.form
    for number, scene in enumerate((form, *form.scenes)):
        where = ("scenes", number - 1) if number else ()
        scenes = [number] if number else range(len(form.scenes) + 1)
        yield from _of_a_fight(Possibilities(scenario, scenes), scene, where)
        if number:
            yield from _activities(stage, number)


def _of_a_fight(possible: Possibilities, form: Any, where: Where) -> Iterator[Finding]:
    for key, kind in (("triggers", "trigger never fires"), ("victory", "victory is never won")):
        for index, line in enumerate(getattr(form, key)):
            if not possible.can_hold(Test(line.when)):
                yield (*where, key, index), f"this {kind}: {_impossible(possible, line.when)}"
    for index, line in enumerate(form.triggers):
        if not (line.say or any(line.join.values()) or line.rout or line.yields or line.doors):
            advice = "give it a `say`, `join`, `rout`, `yield` or `doors`"
            yield (*where, "triggers", index), f"this trigger does nothing; {advice}"


def _impossible(possible: Possibilities, when: str) -> str:
    limit = f", in a fight of at most {possible.last_round} rounds" * ("round" in when.lower())
    return f"`{when}` cannot hold{limit}"


def _of_a_squad(stage: "_Stage", squad: Squad) -> Iterator[Finding]:
    scenes = stage.fights_of(squad)
    possible = stage.possibilities(tuple(scenes), squad.side)
    earlier: list[tuple[str, Tactic, Test]] = []
    for key, noun in (("orders", "order"), ("tactics", "tactic")):
        for index, line in enumerate(getattr(squad.sheet, key)):
            if (tactic := stage.read(line, squad.names[0], squad.scene)) is None:
                continue
            label, where = f"{noun} {index + 1}", (*squad.where, key, index)
            when = respelt(line, key_of).get("when", "")
            test = Test(str(when), tactic.rounds, tactic.selector or str(tactic.action.to or ""))
            possible.is_acting = tactic.verb.moment == "action"
            late = [n for n in tactic.rounds if n > possible.last_round]
            if not scenes:
                why = "it is in no fight"
            elif late and len(late) == len(tactic.rounds):
                why = f"the fight ends with round {possible.last_round}"
            elif not possible.can_hold(test):
                why = _impossible(possible, test.when) + " in its rounds" * bool(test.rounds)
            else:
                why = stage.refusal(squad.names[0], tactic, scenes)
                why = why or _shadow(stage, possible, tactic, test, earlier)
            who = f"{squad.sheet.name}: {label} ({tactic.verb.name})"
            if why:
                yield where, f"{who} never applies: {why}"
                continue
            if late:
                yield where, f"{who}: round {late[0]} is after the last, {possible.last_round}"
            if len(earlier) < _EARLIER_LINES_WEIGHED:
                earlier.append((f"{label} ({tactic.verb.name})", tactic, test))


def _shadow(
    stage: "_Stage",
    possible: Possibilities,
    tactic: Tactic,
    test: Test,
    earlier: Sequence[tuple[str, Tactic, Test]],
) -> str:
    """An earlier line wins if the rules allow it whenever they would allow this one."""
    rivals = {
        label: its_test
        for label, rival, its_test in earlier
        if rival.verb.moment == tactic.verb.moment and rival.where is None
        if (rival.action, rival.selector, rival.place)
        == (tactic.action, tactic.selector, tactic.place)
        or stage.is_never_refused(rival)
    }
    for label, its_test in rivals.items():
        if not possible.can_hold(test, [its_test]):
            return f"{label} always comes first"
    if len(rivals) > 1 and not possible.can_hold(test, [*rivals.values()]):
        return f"{' or '.join(rivals)} always comes first"
    return ""


def _activities(stage: "_Stage", number: int) -> Iterator[Finding]:
    busy: set[str] = set()
    for index, written in enumerate(stage.scenario.form.scenes[number - 1].activities):
        line = respelt(written, key_of)
        names = stage.scenario.words.meant(str(line.pop("who")))
        involved = {*names, *(n for v in line.values() for n in stage.scenario.words.meant(str(v)))}
        reasons = []
        for name in names:
            if number not in stage.scenes_of(stage.squads[name]):
                reasons.append(f"{name} is not there in this scene")
            elif tactic := stage.read(line, name, number):
                # Until something has happened to those involved, any refusal is certain.
                fresh = number == 1 and busy.isdisjoint(involved)
                reasons.append(stage.refusal(name, tactic, [number], certain=fresh))
        if len(reasons) == len(names) > 0 and all(reasons):
            where = ("scenes", number - 1, "activities", index)
            yield where, f"this activity is never done: {reasons[0]}"
        busy |= involved


class _Stage:
    """Everyone in a scenario on one field, so that the rules can be asked what they forbid."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.rules = scenario.rules
        self.scenes = scenario.scenes
        self.squads = {name: squad for squad in scenario.squads for name in squad.names}
        self.cast = {squad.side for squad in scenario.squads if not squad.scene}
        activities = (line for scene in scenario.form.scenes for line in scene.activities)
        self.gained = {slug(str(value)) for line in activities for value in line.values()}
        """Whatever downtime might give to someone."""
        self.possibilities = cache(partial(Possibilities, scenario))
        self._sides: dict[str, list[Squad]] = {}
        for squad in scenario.squads:
            self._sides.setdefault(squad.side, []).append(squad)
        self._fights: dict[int, Fight[Any, Any]] = {}

    def scenes_of(self, squad: Squad) -> Sequence[int]:
        if squad.side not in self.cast or len(self.scenes) == 1:
            return [squad.scene]
        return range(max(1, squad.scene), len(self.scenes))

    def fights_of(self, squad: Squad) -> list[int]:
        return [number for number in self.scenes_of(squad) if self.scenes[number].kind == "fight"]

    def read(self, line: Mapping[str, Any], name: str, scene: int) -> Tactic | None:
        """None for one that names what is yet to be taught."""
        with suppress(ValueError):
            return read_line(
                line, self._fight(scene).world.named[name].profile, self.scenario.words
            )
        return None

    @cached_property
    def _may_hinder(self) -> bool:
        """Whether a wall, wings or an effect may come between an actor and a target."""
        sheets = self.scenario.sheets
        forms = [*forms_in([*sheets, *self.scenario.form.house_rules])]
        effects = (form for form in forms if isinstance(form, Effect))
        return (
            any(scene.field for scene in self.scenes)
            or any(FLYING in sheet.traits() or sheet.conditions for sheet in sheets)
            or any(effect.parts or effect.inflict in WATCHES for effect in effects)
        )

    def is_never_refused(self, tactic: Tactic) -> bool:
        if self._may_hinder and tactic.verb.name not in ("wait", "yield"):
            return False
        if tactic.verb.refusal is _UNCONDITIONAL:
            return tactic.selector in ("", "me", *_OF_FOES)
        plain = tactic.action == Action(tactic.verb.name) and tactic.selector in ("", *_OF_FOES)
        return plain and tactic.verb.name in self.rules.idle.never_refused

    def refusal(
        self, name: str, tactic: Tactic, scenes: Sequence[int], certain: bool = False
    ) -> str:
        """A reason for which the rules forbid a line for good, whatever its target."""
        # Any point will do for a named place, since distance is no lasting reason.
        action = structs.replace(tactic.action, to=(0.0, 0.0)) if tactic.place else tactic.action
        named = [action.what, *(value for _, value in action.how if isinstance(value, str))]
        lasting = (*LASTING_IN_ANY_GAME, *self.rules.idle.lasting_refusals)
        why = ""
        for number in scenes:
            fight = self._fight(number)
            moment = Moment(tactic.verb.moment, lambda fight, me: WAIT)
            for target in self._targets(name, tactic, number):
                aimed = structs.replace(action, at=target)
                why = fight.refusal(fight.world.named[name], aimed, moment)
                if not (why and (certain or any(words in why for words in lasting))):
                    return ""
        may_be_gained = not certain and slug(named[-1]) in self.gained and named[-1] in why
        return "" if may_be_gained and not tactic.verb.perform else why

    def _targets(self, name: str, tactic: Tactic, scene: int) -> Iterator[str]:
        """One of each kind that a line could aim at; "" if there is none."""
        selector, side = tactic.selector, self.squads[name].side
        if selector in ("", "me"):
            yield selector and name
            return
        names: Iterable[str] = sorted(tactic.group) or [selector]
        if selector in (*_OF_FOES, "nearest-ally", "weakest-ally"):
            sides = [s for s in self._sides if (s != side) == (selector in _OF_FOES)]
            names = (n for s in sides for squad in self._sides[s] for n in squad.names[:2])
        found = False
        for other in names:
            there = other in self.squads and scene in self.scenes_of(self.squads[other])
            if there and (other != name or selector != "nearest-ally"):
                found = True
                yield other
        if not found and not self.scenario.summoned:
            yield ""

    def _fight(self, number: int) -> Fight[Any, Any]:
        scene = self.scenes[number]
        if id(scene.laws) not in self._fights:
            fight = self._fights[id(scene.laws)] = Fight(self.scenario.setup, 0)
            fight.laws = scene.laws
            for squad in self.scenario.squads:
                profile = self.rules.profile(squad.sheet, scene.laws)
                tracks = self.rules.starting_tracks(profile)
                for name, (x, y) in zip(squad.names, squad.places, strict=True):
                    joined = Joined(name, squad.side, x, y, tracks)
                    fight.enlist(Recruit(joined, squad.sheet, profile, None, (), "active"), joined)
        fight = self._fights[id(scene.laws)]
        fight.scene = scene
        return fight
