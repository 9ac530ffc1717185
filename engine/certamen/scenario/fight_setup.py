"""From a validated scenario to a `Setup`: derived totals, tactics, triggers and scenes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from typing import Any

from msgspec import structs

from certamen.core import limits
from certamen.core.combatant import FLYING, PERMANENT, SURPRISED
from certamen.core.durations import parse_duration
from certamen.core.errors import BadInput, Problem, unknown
from certamen.core.events import Condition, Joined, Mods
from certamen.core.field.layout import DoorChanged, FieldLaid
from certamen.core.fight import Fight
from certamen.core.forms import Entry, key_of
from certamen.core.names import pick, slug
from certamen.core.ruleset import RuleSet
from certamen.core.setup import Recruit, Scene, Setup, Trigger
from certamen.core.sheet import Sheet
from certamen.core.space import Point, tenth
from certamen.core.spelling import respelt
from certamen.mechanics.actions.field_verbs import DOOR_VERBS
from certamen.mechanics.effects import watch
from certamen.mechanics.effects.basics import Basics
from certamen.mechanics.effects.parts import PASSING, WATCHES
from certamen.mechanics.effects.sheets import HouseRule
from certamen.mechanics.space import hazards
from certamen.rules.common.movement import give_up
from certamen.scenario import qualities
from certamen.scenario.changes.paths import revised
from certamen.scenario.field.scenes import fields_of, open_air
from certamen.scenario.files.document import Document, Where
from certamen.scenario.lessons import Lessons
from certamen.scenario.models import ScenarioForm, SceneForm, TriggerForm
from certamen.scenario.placement import place_squads
from certamen.scenario.squads import Squad, squads_of
from certamen.scenario.vocabulary import forms_in, known_conditions, vocabulary
from certamen.tactics import ground, morale, restraints
from certamen.tactics.conditions import parse_condition
from certamen.tactics.following import Mind, Tactic
from certamen.tactics.lines import read_line
from certamen.tactics.readings import Situation
from certamen.tactics.written import Written, as_written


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
        self.source = source
        self.problems: list[Problem] = []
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
        self.sheets = {name: squad.sheet for squad in self.squads for name in squad.names}
        steeds = (squad for squad in self.squads if squad.where[-1] == "mount")
        self.mounts = {steed.sheet.conditions[-1].by: steed.names[0] for steed in steeds}
        activities = [line for scene in form.scenes for line in scene.activities]
        self.lessons = Lessons(activities, self.words)
        first = Scene("fight", rules.laws(form.options, form.setting), form.max_rounds)
        self.setup = Setup(rules, first)
        self.setup.revise = revised
        self.setup.compelled = morale.compelled
        self.setup.watch = watch
        self.setup.watched = frozenset(WATCHES) if rules.arcana else frozenset([FLYING])
        self.setup.reading = qualities.reader(self.words)
        self.setup.sensible = restraints.sensible
        self.setup.is_stalemate = ground.is_stalemate
        self.setup.take_off = hazards.take_off
        self.setup.let_fall = hazards.let_fall
        self.setup.close_round = hazards.close_round
        self.setup.open_air = FieldLaid(open_air(rules))
        self.setup.passing = morale.PANIC | PASSING
        self.ruled = [self._ruled(rule, index) for index, rule in enumerate(form.house_rules)]
        self._fight(first, form, 0, ())
        self.setup.scenes = [self._scene(scene, n) for n, scene in enumerate(form.scenes, 1)]
        for kind, sheet in summoned.items():
            where = ("library", "combatants", kind)
            squad = Squad("", sheet, where, 0, 0, (sheet.name,), ((0, 0),))
            squad.girth = self._girth(sheet)
            for recruit in self._recruits(squad, first.laws):
                self.setup.summonable[kind] = recruit
        if self.problems:
            raise BadInput(*dict.fromkeys(self.problems))

    @contextmanager
    def _at(self, *where: str | int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.problems.append(self.source.problem(where, str(error)))
            if len(self.problems) >= limits.PROBLEMS_LISTED:
                raise BadInput(*dict.fromkeys(self.problems)) from None

    def _ruled(self, rule: HouseRule, index: int) -> tuple[HouseRule, set[str] | None]:
        """A house rule, and whom it is on if not everyone."""
        self._check_whens([rule], ("house_rules", index))
        return rule, set(self._meant(rule.who, ("house_rules", index, "who"))) if rule.who else None

    def _check_whens(self, forms: Iterable[Any], where: Where) -> None:
        if not self.rules.arcana and where[0] == "house_rules":
            with self._at(*where):
                raise ValueError(f"{self.rules.name} takes no house rules")
        for form in forms_in(forms):
            if isinstance(form, Basics) and form.when:
                with self._at(*where):
                    self.setup.reading(form.when)

    def _profile_of(self, name: str) -> Any:
        return self.rules.profile(self.sheets[name], self.setup.first.laws)

    def _scene(self, form: SceneForm, number: int) -> Scene:
        laws = self.setup.first.laws
        if form.setting is not None:
            laws = self.rules.laws(self.form.options, form.setting)
        kind = "downtime" if form.downtime or form.activities else "fight"
        scene = Scene(kind, laws, form.max_rounds or self.form.max_rounds)
        scene.title = form.title
        scene.seconds = parse_duration(form.downtime) if form.downtime else 0
        if kind == "fight":
            self._fight(scene, form, number, ("scenes", number - 1))
        for index, line in enumerate(form.activities):
            with self._at("scenes", number - 1, "activities", index):
                self._activity(scene, respelt(line, key_of))
        return scene

    def _activity(self, scene: Scene, line: dict[str, Any]) -> None:
        if "who" not in line:
            raise ValueError("say `who` does this activity")
        who = str(line.pop("who"))
        for _, copies in groupby(self._named(who), lambda name: id(self.sheets[name])):
            names = list(copies)
            profile = self.rules.profile(self.sheets[names[0]], scene.laws)
            tactic = self.lessons.read(line, names, profile, self._profile_of)
            if tactic.verb.perform is None or tactic.when or tactic.rounds:
                known = ", ".join(verb.name for verb in self.rules.verbs if verb.perform)
                raise ValueError(f"an activity is one of {known}, with no `when` or `round`")
            for name in names:
                target = name if tactic.selector == "me" else tactic.selector
                if target and target not in self.sheets:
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
        place_squads(
            present, distance, self.rules.spacing, scene.field.layout if scene.field else None
        )
        scene.places = [(n, *at) for s in earlier for n, at in zip(s.names, s.places, strict=True)]
        waves: dict[int, list[Recruit]] = {0: scene.recruits}
        for squad in own:
            waves.setdefault(squad.wave, []).extend(self._recruits(squad, scene.laws))
        self.setup.recruits |= {one.joined.who: one for wave in waves.values() for one in wave}
        scene.surprised = self._meant(form.surprised, (*where, "surprised"))
        for index, trigger in enumerate(form.triggers):
            self._trigger(scene, trigger, (*where, "triggers", index), waves.get(index + 1, []))
        for index, objective in enumerate(form.victory):
            with self._at(*where, "victory", index):
                side = pick("side", objective.wins, self.words.sides.values())
                scene.objectives.append((side, self._test(objective.when)))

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
            with self._at(*squad.where, "at"):
                is_new = squad.scene == number and (number > 0 or not self.form.scenes)
                squad.at = spot(squad.sheet.at, is_new)
        for name, at in form.at.items() if isinstance(form, SceneForm) else ():
            with self._at(*where, "at", name):
                meant = set(self._named(name))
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

    def _recruits(self, squad: Squad, laws: Any) -> Iterator[Recruit]:
        sheet = squad.sheet
        with self._at(*squad.where):
            for key in sheet.references:
                self._meant(getattr(sheet, key), (*squad.where, key))
            if sheet.dice and squad.size > 1:
                raise ValueError("`dice` are one combatant's; with `count`, all would roll alike")
            profile = self.rules.profile(sheet, laws)
            orders = self._lines(squad, "orders", profile)
            tactics = self._lines(squad, "tactics", profile)
            for line in qualities.usual_lines(sheet):
                if not any(t.action.what == slug(line["activate"]) for t in orders + tactics):
                    tactics.append(read_line(line, profile, self.words))
                    tactics[-1].written = Written(
                        sheet.name, as_written(line), (*squad.where,), "", 0
                    )
            own = qualities.qualities_of(sheet)
            self._check_whens([sheet, *own], squad.where)
            cast_before = self._already_cast(squad)
            mind = Mind(orders, tactics) if orders or tactics else None
            tracks = self.rules.starting_tracks(profile)
            conditions = tuple(self._condition(squad, n) for n in range(len(sheet.conditions)))
            if sheet.progress:
                self._check_progress(squad, tracks)
            for purpose, faces in sheet.dice.items():
                with self._at(*squad.where, "dice", purpose):
                    known = self.rules.purposes.read(purpose)
                    self.rules.purposes.check(known, faces)
                    self.setup.written_dice |= {(name, known): faces for name in squad.names}
            for name, (x, y) in zip(squad.names, squad.places, strict=True):
                joined = Joined(name, squad.side, x, y, tracks, girth=squad.girth)
                ruled = [rule for rule, whom in self.ruled if whom is None or name in whom]
                always = qualities.standing_conditions(own + ruled, self.rules, len(conditions))
                if getattr(sheet, "mount", "") and squad.side:
                    always.append(self._mounted(name))
                recruit = Recruit(
                    joined, sheet, profile, mind, (*always, *conditions), sheet.status
                )
                recruit.already_cast = cast_before
                yield recruit

    def _mounted(self, rider: str) -> Condition:
        return Condition("mounted", tags=(PERMANENT,), by=self.mounts[rider])

    def _already_cast(self, squad: Squad) -> list[tuple[str, str]]:
        found = []
        for index, spell in enumerate(getattr(squad.sheet, "already_cast", ())):
            with self._at(*squad.where, "already_cast", index):
                by = self._named(spell.by)[0] if spell.by else ""
                laws = self.setup.first.laws
                profile = self.rules.profile(self.sheets[by] if by else squad.sheet, laws)
                verbs = self.rules.arcana.verbs if self.rules.arcana else ()
                known = [
                    name for verb in verbs for name in self.rules.verb[verb].repertoire(profile)
                ]
                found.append((pick(f"spell of {by or squad.sheet.name}", spell.name, known), by))
        return found

    def _check_progress(self, squad: Squad, tracks: Mods) -> None:
        me = self.rules.combatant("", "")
        progress: dict[str, Any] = {}
        for key, value in squad.sheet.progress.items():
            with self._at(*squad.where, "progress", key):
                progress |= self.rules.read_progress({key: value})
        for name, value in (*tracks, *progress.items()):
            setattr(me, name, value)
        for name in sorted(self.rules.track_names.intersection(progress)):
            with self._at(*squad.where, "progress", name):
                if (nearest := self.rules.bounded(me, name, progress[name])) != progress[name]:
                    raise ValueError(f"{name} cannot be {progress[name]}; the nearest is {nearest}")

    def _lines(self, squad: Squad, key: str, profile: Any) -> list[Tactic]:
        lines = []
        for index, line in enumerate(getattr(squad.sheet, key)):
            with self._at(*squad.where, key, index):
                lines.append(self.lessons.read(line, squad.names, profile, self._profile_of))
                if lines[-1].verb.perform:
                    raise ValueError(
                        "this is done in downtime; list it under a scene's `activities`"
                    )
                if (verb := lines[-1].verb).names_anything and verb.name not in DOOR_VERBS:
                    had = [*verb.repertoire(profile), *self.lessons.made]
                    if verb.name == "activate":
                        had = [device.name for device in qualities.devices_of(squad.sheet)]
                    pick(f"thing to {verb.name}", lines[-1].action.what, had)
                if key == "orders" and not lines[-1].rounds:
                    raise ValueError("an order needs a `round`; otherwise list it under `tactics`")
                where = (*squad.where, key, index)
                place = self.source.problem(where, "")
                lines[-1].written = Written(
                    squad.sheet.name, as_written(line), where, place.file, place.line
                )
        self.setup.lines += lines if squad.names else []
        return lines

    def _condition(self, squad: Squad, index: int) -> Condition:
        written = squad.sheet.conditions[index]
        known = known_conditions(self.rules)
        is_own = any((written.modify, written.ward, written.tags, written.holds, written.lingering))
        is_known = slug(written.name) in known and not (written.by and is_own)
        name = slug(written.name) if is_known else written.name
        with self._at(*squad.where, "conditions", index):
            if not (is_own or written.by):
                pick("condition", name, known)
        wards = ((f"ward:{kind}", amount) for kind, amount in written.ward.items())
        mods = (*written.modify.items(), *wards)
        by = self.words.combatants.get(slug(written.by), "")
        rounds, holds = written.rounds, written.holds
        if name == SURPRISED:
            rounds, holds = rounds or 1, True
        made = Condition(name, rounds, mods, written.tags, holds, by, written.level)
        if name == "asleep" and not is_own:
            made = structs.replace(made, holds=True, ends=("harmed",))
        if not written.lingering:
            return made
        # The parts of one casting are one instance.
        kin = [(one.name, one.by) for one in squad.sheet.conditions]
        return qualities.with_lingering(made, written, kin.index((written.name, written.by)) + 1)

    def _named(self, name: str) -> tuple[str, ...]:
        if slug(name) not in self.words.combatants and slug(name) not in self.words.groups:
            raise ValueError(unknown("side or combatant", name, self.words.names()))
        self.words.insist_clear(name)
        return self.words.meant(name)

    def _meant(self, names: Sequence[str], where: Where) -> list[str]:
        """The combatants that some names of sides, groups and combatants stand for."""
        meant: dict[str, None] = {}
        for name, index in {name: index for index, name in enumerate(names)}.items():
            with self._at(*where, index):
                meant |= dict.fromkeys(self._named(name))
        return [*meant]

    def _test(self, text: str) -> Callable[[Fight[Any, Any]], bool]:
        reading = parse_condition(text, self.words)
        return lambda fight: bool(reading(Situation(fight.world)))

    def _trigger(
        self, scene: Scene, form: TriggerForm, where: Where, newcomers: list[Recruit]
    ) -> None:
        routed = self._meant(form.rout, (*where, "rout"))
        yielding = self._meant(form.yields, (*where, "yield"))
        changes = []
        for name, state in form.doors.items():
            with self._at(*where, "doors", name):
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

        with self._at(*where, "when"):
            scene.triggers.append(Trigger(self._test(form.when), fire, form.say))
