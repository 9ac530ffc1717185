"""From an entry of a side to those who wait to join: totals, tactics and conditions."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from msgspec import structs

from certamen.core import limits
from certamen.core.combatant import PERMANENT, SURPRISED
from certamen.core.errors import BadInput
from certamen.core.events import Condition, Joined, Mods
from certamen.core.forms import key_of
from certamen.core.names import pick, slug
from certamen.core.setup import Recruit, Setup
from certamen.core.sheet import Sheet
from certamen.mechanics.actions.field_verbs import DOOR_VERBS
from certamen.mechanics.effects.basics import Basics
from certamen.mechanics.effects.sheets import Creature, HouseRule, Quality
from certamen.mechanics.effects.states import states_of
from certamen.scenario import qualities
from certamen.scenario.faults import Faults
from certamen.scenario.files.document import Where
from certamen.scenario.lessons import Lessons
from certamen.scenario.models import ScenarioForm
from certamen.scenario.squads import Squad
from certamen.scenario.vocabulary import forms_in, known_conditions
from certamen.tactics.following import Mind, Tactic
from certamen.tactics.written import Written, as_written


class Recruiting:
    def __init__(
        self, setup: Setup, form: ScenarioForm, squads: Sequence[Squad], faults: Faults
    ) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.faults = faults
        self.words = faults.words
        self.source = faults.source
        self._profiles: dict[tuple[int, int], tuple[Sheet, Any, Any]] = {}
        self.sheets = {name: squad.sheet for squad in squads for name in squad.names}
        steeds = (squad for squad in squads if squad.where[-1] == "mount")
        self.mounts = {steed.sheet.conditions[-1].by: steed.names[0] for steed in steeds}
        activities = [line for scene in form.scenes for line in scene.activities]
        self.lessons = Lessons(activities, self.words)
        self.ruled = [self._ruled(rule, index) for index, rule in enumerate(form.house_rules)]
        self._count_effects(squads)

    def _count_effects(self, squads: Sequence[Squad]) -> None:
        """Each is a condition on its bearer, which every moment looks through."""
        general = sum(len(rule.effects) for rule, whom in self.ruled if whom is None)
        borne: Counter[str] = Counter()
        for rule, whom in self.ruled:
            borne.update(dict.fromkeys(whom or (), len(rule.effects)))
        total = 0
        for squad in squads:
            own = general + sum(len(one.effects) for one in qualities.qualities_of(squad.sheet))
            for name in squad.names:
                total += (count := own + borne[name])
                if count > limits.EFFECTS_ON_ONE or total > limits.EFFECTS_ON_ALL:
                    each, all_ = limits.EFFECTS_ON_ONE, limits.EFFECTS_ON_ALL
                    limit = f"the limit of {each:,} effects each, or {all_:,} in all"
                    excess = f"with {name}, qualities and house rules are over {limit}"
                    raise BadInput(self.source.problem(squad.where, excess))

    def recruits(self, squad: Squad, laws: Any) -> Iterator[Recruit]:
        sheet = squad.sheet
        with self.faults.at(*squad.where):
            for key in sheet.references:
                self.faults.meant(getattr(sheet, key), (*squad.where, key))
            if sheet.dice and squad.size > 1:
                raise ValueError("`dice` are one combatant's; with `count`, all would roll alike")
            profile = self.profile(sheet, laws)
            orders = self._lines(squad, "orders", profile)
            tactics = self._lines(squad, "tactics", profile)
            own = qualities.qualities_of(sheet)
            self._check_whens([sheet, *own], squad.where)
            cast_before = self._already_cast(squad)
            mind = Mind(orders, tactics) if orders or tactics else None
            tracks = self.rules.starting_tracks(profile)
            conditions = tuple(self._condition(squad, n) for n in range(len(sheet.conditions)))
            if sheet.progress:
                self._check_progress(squad, tracks)
            for purpose, faces in sheet.dice.items():
                with self.faults.at(*squad.where, "dice", purpose):
                    known = self.rules.purposes.read(purpose)
                    self.rules.purposes.check(known, faces)
                    self.setup.written_dice |= {(name, known): faces for name in squad.names}
            standing = cache(partial(self._standing, own, len(conditions)))
            for name, (x, y) in zip(squad.names, squad.places, strict=True):
                joined = Joined(name, squad.side, x, y, tracks, girth=squad.girth)
                ruled = [
                    n for n, (_, whom) in enumerate(self.ruled) if whom is None or name in whom
                ]
                always = [*standing(tuple(ruled))]
                if name in self.mounts:  # One who is summoned, or a familiar, comes on foot.
                    always.append(self._mounted(name))
                recruit = Recruit(
                    joined, sheet, profile, mind, (*always, *conditions), sheet.status
                )
                recruit.already_cast, recruit.laws = cast_before, laws
                yield recruit

    def _standing(self, own: list[Quality], first: int, ruled: tuple[int, ...]) -> list[Condition]:
        rules = [self.ruled[number][0] for number in ruled]
        return qualities.standing_conditions([*own, *rules], self.rules, first)

    def _ruled(self, rule: HouseRule, index: int) -> tuple[HouseRule, set[str] | None]:
        """A house rule, and whom it is on if not everyone."""
        self._check_whens([rule], ("house_rules", index))
        whom = self.faults.meant(rule.who, ("house_rules", index, "who"))
        return rule, set(whom) if rule.who else None

    def _check_whens(self, forms: Iterable[Any], where: Where) -> None:
        if not self.rules.arcana and where[0] == "house_rules":
            with self.faults.at(*where):
                raise ValueError(f"{self.rules.name} takes no house rules")
        for form in forms_in(forms):
            if isinstance(form, Basics) and form.when:
                with self.faults.at(*where):
                    self.setup.reading(form.when)

    def profile(self, sheet: Sheet, laws: Any) -> Any:
        key = id(sheet), id(laws)
        if key not in self._profiles:
            self._profiles[key] = sheet, laws, self.rules.profile(sheet, laws)
        return self._profiles[key][-1]

    def profile_of(self, name: str) -> Any:
        return self.rules.profile(self.sheets[name], self.setup.first.laws)

    def _mounted(self, rider: str) -> Condition:
        return Condition("mounted", tags=(PERMANENT,), by=self.mounts[rider])

    def _already_cast(self, squad: Squad) -> list[tuple[str, str]]:
        found = []
        for index, spell in enumerate(getattr(squad.sheet, "already_cast", ())):
            with self.faults.at(*squad.where, "already_cast", index):
                by = self.faults.named(spell.by)[0] if spell.by else ""
                laws = self.setup.first.laws
                profile = self.rules.profile(self.sheets[by] if by else squad.sheet, laws)
                verbs = self.rules.arcana.verbs if self.rules.arcana else ()
                known = [
                    name for verb in verbs for name in self.rules.verb[verb].repertoire(profile)
                ]
                found.append((pick(f"spell of {by or squad.sheet.name}", spell.name, known), by))
        always = squad.sheet.constant_magic() if isinstance(squad.sheet, Creature) else []
        return found + [(name, "") for name in always if (name, "") not in found]

    def _check_progress(self, squad: Squad, tracks: Mods) -> None:
        me = self.rules.combatant("", "")
        progress: dict[str, Any] = {}
        for key, value in squad.sheet.progress.items():
            with self.faults.at(*squad.where, "progress", key):
                progress |= self.rules.read_progress({key: value})
                if (own := key_of(key)) in squad.sheet.model_fields_set:
                    raise ValueError(f"`{own}` is also a key of the sheet; give it only once")
        for name, value in (*tracks, *progress.items()):
            setattr(me, name, value)
        for name in sorted(self.rules.track_names.intersection(progress)):
            with self.faults.at(*squad.where, "progress", name):
                if (nearest := self.rules.bounded(me, name, progress[name])) != progress[name]:
                    raise ValueError(f"{name} cannot be {progress[name]}; the nearest is {nearest}")

    def _lines(self, squad: Squad, key: str, profile: Any) -> list[Tactic]:
        lines = []
        for index, line in enumerate(getattr(squad.sheet, key)):
            with self.faults.at(*squad.where, key, index):
                lines.append(self.lessons.read(line, squad.names, profile, self.profile_of))
                if lines[-1].verb.perform:
                    raise ValueError(
                        "this is done in downtime; list it under a scene's `activities`"
                    )
                if (verb := lines[-1].verb).names_anything and verb.name not in DOOR_VERBS:
                    had = [*verb.repertoire(profile), *self.lessons.made]
                    if verb.name == "activate":
                        had = [device.name for device in qualities.devices_of(squad.sheet)]
                    if not verb.coins(lines[-1].action.what):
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
        with self.faults.at(*squad.where, "conditions", index):
            if not (is_own or written.by):
                pick("condition", name, known)
        wards = ((f"ward:{kind}", amount) for kind, amount in written.ward.items())
        mods = (*written.modify.items(), *wards)
        by = self.words.combatants.get(slug(written.by), "")
        rounds, holds = written.rounds, written.holds
        if name == SURPRISED:
            rounds, holds = rounds or 1, True
        made = Condition(name, rounds, mods, written.tags, holds, by, written.level)
        if self.rules.arcana and not is_own:
            state = states_of(self.rules).named(name)
            made = structs.replace(
                made, tags=state.tags, holds=holds or state.holds, ends=state.ends
            )
        if not written.lingering:
            return made
        # The parts of one casting are one instance.
        kin = [(one.name, one.by) for one in squad.sheet.conditions]
        made = qualities.with_lingering(made, written, kin.index((written.name, written.by)) + 1)
        if arcana := self.rules.arcana:
            hooks = map(arcana.effect.model_validate_json, made.hooks)
            self._check_whens([*hooks], (*squad.where, "conditions", index))
        return made
