"""From a validated scenario to a `Setup`: its scenes, triggers and recruits."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from msgspec import structs

from certamen.core.combatant import FLYING
from certamen.core.durations import parse_duration
from certamen.core.errors import BadInput
from certamen.core.events import Condition
from certamen.core.field.layout import DoorChanged, FieldLaid
from certamen.core.fight import Fight
from certamen.core.forms import Entry, key_of
from certamen.core.names import pick, slug
from certamen.core.ruleset import RuleSet
from certamen.core.setup import Recruit, Scene, Setup, Trigger
from certamen.core.sheet import Sheet
from certamen.core.space import Point, tenth
from certamen.core.spelling import respelt
from certamen.mechanics.effects import watch
from certamen.mechanics.effects.parts import PASSING, WATCHES
from certamen.mechanics.space import hazards
from certamen.rules.common.movement import give_up
from certamen.scenario import qualities
from certamen.scenario.changes.paths import revised
from certamen.scenario.faults import Faults
from certamen.scenario.field.scenes import fields_of, open_air
from certamen.scenario.files.document import Document, Where
from certamen.scenario.formation import draw_up
from certamen.scenario.models import ScenarioForm, SceneForm, TriggerForm
from certamen.scenario.placement import place_squads
from certamen.scenario.recruiting import Recruiting
from certamen.scenario.squads import Squad, squads_of
from certamen.scenario.vocabulary import forms_in, vocabulary
from certamen.tactics import morale, restraints, stalemate
from certamen.tactics.conditions import parse_condition
from certamen.tactics.readings import Reading, Situation, Vocabulary


def _wired(setup: Setup, words: Vocabulary) -> Setup:
    """With the functions of the outer layers, which the core calls and does not import."""
    rules = setup.rules
    setup.revise = revised
    setup.compelled = morale.compelled
    setup.daunted = morale.daunted
    setup.watch = watch
    setup.watched = frozenset(WATCHES) if rules.arcana else frozenset([FLYING])
    setup.reading = qualities.reader(words)
    setup.sensible = restraints.sensible
    setup.is_stalemate = stalemate.is_stalemate
    setup.take_off = hazards.take_off
    setup.let_fall = hazards.let_fall
    setup.close_round = hazards.close_round
    setup.open_air = FieldLaid(open_air(rules))
    setup.passing = morale.PANIC | PASSING
    return setup


def _holds(reading: Reading, fight: Fight[Any, Any]) -> bool:
    return bool(reading(Situation(fight.world)))


def _falls_due(reading: Reading, fight: Fight[Any, Any], rounds: int) -> bool:
    situation = Situation(fight.world)
    for ahead in range(1, rounds + 1):
        situation.ahead = ahead
        if reading(situation):
            return True
    return False


class FightSetup:
    """Builds `setup`, `squads` and `words`, or raises every problem that it finds."""

    def __init__(
        self,
        rules: RuleSet,
        form: ScenarioForm,
        summoned: Mapping[str, Sheet],
        source: Document,
        lenient: bool = False,
    ) -> None:
        """If `lenient`, `has` may name any entry, such as a weapon, though that never holds."""
        self.rules = rules
        self.form = form
        self.squads = squads_of(form, source, summoned)
        self.fields = fields_of(form, rules, source)
        layouts = [laid.layout for laid in self.fields.values()]
        self.girth = layouts[0].girth if layouts else 0.0
        self.placed: dict[int, list[Squad]] = {}
        self.words = vocabulary(rules, form, self.squads, summoned, layouts)
        if lenient:
            forms = forms_in((*(squad.sheet for squad in self.squads), *summoned.values()))
            entries = {slug(entry.name) for entry in forms if isinstance(entry, Entry)}
            self.words = replace(self.words, conditions=self.words.conditions | entries)
        self.faults = Faults(source, self.words)
        self._check_names(form.setting, ("setting",))
        first = Scene("fight", rules.laws(form.options, form.setting), form.max_rounds)
        self.setup = _wired(Setup(rules, first), self.words)
        self.recruiting = Recruiting(self.setup, form, self.squads, self.faults)
        self._fight(first, form, 0, ())
        self.setup.scenes = [self._scene(scene, n) for n, scene in enumerate(form.scenes, 1)]
        for kind, sheet in summoned.items():
            where = ("library", "combatants", kind)
            squad = Squad("", sheet, where, 0, 0, (sheet.name,), ((0, 0),))
            squad.girth = self._girth(sheet)
            for recruit in self.recruiting.recruits(squad, first.laws):
                self.setup.summonable[kind] = recruit
        if self.faults.problems:
            raise BadInput(*dict.fromkeys(self.faults.problems))

    def _check_names(self, setting: Any, where: Where) -> None:
        """A part of a setting may have keys that name combatants, or a place."""
        for part in forms_in([setting]):
            for key in getattr(part, "references", ()):
                with self.faults.at(*where):
                    for name in getattr(part, key):
                        self.faults.named(name)
            for key in getattr(part, "places", ()):
                with self.faults.at(*where):
                    if (place := getattr(part, key)) is not None:
                        self.words.place(place)

    def _scene(self, form: SceneForm, number: int) -> Scene:
        laws = self.setup.first.laws
        if form.setting is not None:
            self._check_names(form.setting, ("scenes", number - 1, "setting"))
            laws = self.rules.laws(self.form.options, form.setting)
        kind = "downtime" if form.is_downtime else "fight"
        scene = Scene(kind, laws, form.max_rounds or self.form.max_rounds)
        scene.title = form.title
        scene.seconds = parse_duration(form.downtime) if form.downtime else 0
        if kind == "fight":
            self._fight(scene, form, number, ("scenes", number - 1))
        for index, line in enumerate(form.activities):
            with self.faults.at("scenes", number - 1, "activities", index):
                self._activity(scene, respelt(line, key_of))
        return scene

    def _activity(self, scene: Scene, line: dict[str, Any]) -> None:
        if "who" not in line:
            raise ValueError("say `who` does this activity")
        who = str(line.pop("who"))
        for _, copies in groupby(
            self.faults.named(who), lambda name: id(self.recruiting.sheets[name])
        ):
            names = list(copies)
            profile = self.rules.profile(self.recruiting.sheets[names[0]], scene.laws)
            tactic = self.recruiting.lessons.read(line, names, profile, self.recruiting.profile_of)
            if tactic.verb.perform is None or tactic.when or tactic.rounds:
                known = ", ".join(verb.name for verb in self.rules.verbs if verb.perform)
                raise ValueError(f"an activity is one of {known}, with no `when` or `round`")
            for name in names:
                target = name if tactic.selector == "me" else tactic.selector
                if target and target not in self.recruiting.sheets:
                    raise ValueError(f"say `at` whom {name} is to {tactic.verb.name}, by name")
                scene.activities.append((name, structs.replace(tactic.action, at=target)))

    def _fight(
        self, scene: Scene, form: ScenarioForm | SceneForm, number: int, where: Where
    ) -> None:
        own = [squad for squad in self.squads if squad.scene == number]
        cast = self.form.sides.keys()
        earlier = [replace(s, wave=0) for s in self.squads if s.scene < number and s.side in cast]
        distances = (form.distance, self.form.distance, self.rules.distance)
        distance = next(d for d in distances if d is not None)
        scene.field = self.fields.get(number)
        self.placed[number] = present = earlier + own
        self._aim(present, form, number, where)
        draw_up(present, self.setup, scene, self.words, self.recruiting.profile)
        place_squads(
            present, distance, self.rules.spacing, scene.field.layout if scene.field else None
        )
        scene.places = [(n, *at) for s in earlier for n, at in zip(s.names, s.places, strict=True)]
        waves: dict[int, list[Recruit]] = {0: scene.recruits}
        for squad in own:
            waves.setdefault(squad.wave, []).extend(self.recruiting.recruits(squad, scene.laws))
        self.setup.recruits |= {one.joined.who: one for wave in waves.values() for one in wave}
        scene.surprised = self.faults.meant(form.surprised, (*where, "surprised"))
        for index, trigger in enumerate(form.triggers):
            self._trigger(scene, trigger, (*where, "triggers", index), waves.get(index + 1, []))
        for index, objective in enumerate(form.victory):
            with self.faults.at(*where, "victory", index):
                side = pick("side", objective.wins, self.words.sides.values())
                reading = parse_condition(objective.when, self.words)
                scene.objectives.append((side, partial(_holds, reading)))

    def _aim(
        self, squads: list[Squad], form: ScenarioForm | SceneForm, number: int, where: Where
    ) -> None:
        """Say where each squad is to stand in this fight."""
        laid = self.fields.get(number)
        places = {area.name for area in laid.layout.areas} if laid else set()

        def spot(at: Point | str | None, here: bool) -> Point | str | None:
            if not isinstance(at, str):
                return at
            if (place := self.words.place(at)) not in places and here:
                raise ValueError(f"the field of this fight has no place named '{at}'")
            return place

        for squad in squads:
            squad.girth = self._girth(squad.sheet)
            with self.faults.at(*squad.where, "at"):
                is_new = squad.scene == number and (number > 0 or not self.form.scenes)
                squad.at = spot(squad.sheet.at, is_new)
        for name, at in form.at.items() if isinstance(form, SceneForm) else ():
            with self.faults.at(*where, "at", name):
                meant = set(self.faults.named(name))
                moved = [squad for squad in squads if meant.intersection(squad.names)]
                if not moved or not all(meant.issuperset(squad.names) for squad in moved):
                    raise ValueError(f"'{name}' must be a side, or a whole entry, in this fight")
                for squad in moved:
                    squad.at = spot(at, True)

    def _girth(self, sheet: Sheet) -> float | None:
        """Where bodies take room, that of one who is not as wide as a person."""
        if not self.girth:
            return None
        girth = sheet.width or tenth(self.girth * self.rules.footing.bulk(sheet)) or 0.1
        return None if girth == self.girth else girth

    def _trigger(
        self, scene: Scene, form: TriggerForm, where: Where, newcomers: list[Recruit]
    ) -> None:
        routed = self.faults.meant(form.rout, (*where, "rout"))
        yielding = self.faults.meant(form.yields, (*where, "yield"))
        changes = []
        for name, state in form.doors.items():
            with self.faults.at(*where, "doors", name):
                door = self.words.door(name)
                if not scene.field or all(b.name != door for b in scene.field.layout.barriers):
                    raise ValueError(f"the field of this fight has no door named '{name}'")
                changes.append(DoorChanged(door, state))

        def fire(fight: Fight[Any, Any]) -> None:
            for change in changes:
                fight.emit(change)
            fight.enlist_all(newcomers)
            for name in routed:
                if (me := fight.world.named.get(name)) and me.active:
                    fight.afflict(me, Condition(morale.ROUTED))
            for name in yielding:
                if (me := fight.world.named.get(name)) and me.active:
                    give_up(fight, me)

        with self.faults.at(*where, "when"):
            reading = parse_condition(form.when, self.words)
            trigger = Trigger(partial(_holds, reading), fire, form.say)
            trigger.newcomers = newcomers
            if newcomers and "round" in form.when.lower():
                trigger.falls_due = partial(_falls_due, reading)
            scene.triggers.append(trigger)
