"""Keys and library entries that nothing in a scenario reads."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from certamen.core.idle import Occasion
from certamen.core.names import slug
from certamen.core.spelling import near_miss
from certamen.mechanics.effects.effect import Effect
from certamen.scenario.changes.paths import value_at
from certamen.scenario.files.document import Finding, Where
from certamen.scenario.loading import Scenario
from certamen.scenario.squads import Squad
from certamen.scenario.vocabulary import forms_in

_NEAR = 0.75


def idle_keys(scenario: Scenario) -> Iterator[Finding]:
    yield from _unmet_needs(scenario)
    yield from _of_scenes(scenario)
    for squad in scenario.squads:
        yield from _of_a_survivor(scenario, squad)
    yield from _misspelt_wards(scenario)
    for shelf, template in scenario.library.own_templates():
        unused = (shelf, slug(template.name)) not in scenario.library.used
        # An included file serves many scenarios, and a change is named as a change.
        written = value_at(scenario.loader.source.data, template.where) is not None
        if unused and written and template.source is scenario.source:
            yield template.where, f"nothing uses '{template.name}', among the {shelf}"


def _of_a_survivor(scenario: Scenario, squad: Squad) -> Iterator[Finding]:
    """These are no errors, as `survivors` writes them with no thought of the next scenario."""
    sheet, words = squad.sheet, scenario.words
    for index, condition in enumerate(sheet.conditions):
        if (by := condition.by) and slug(by) not in words.combatants:
            meant = next(iter(words.meant(by)), "") or near_miss(by, words.combatants.values())
            if meant:
                doubt = f"'{by}' is no combatant here, so counts as a foe; did you mean '{meant}'?"
                yield (*squad.where, "conditions", index, "by"), f"{sheet.name}: {doubt}"


def _misspelt_wards(scenario: Scenario) -> Iterator[Finding]:
    """Harm may be of any kind, so only a ward against nearly one that is dealt here is named."""
    dealt = {form.kind for form in forms_in(scenario.sheets) if isinstance(form, Effect)}
    for squad in scenario.squads:
        for index, condition in enumerate(squad.sheet.conditions):
            for kind in sorted(condition.ward.keys() - dealt - {"all"}):
                for meant in get_close_matches(kind, dealt, n=1, cutoff=_NEAR):
                    doubt = f"no spell here deals '{kind}' to ward off; did you mean '{meant}'?"
                    yield (*squad.where, "conditions", index), f"{squad.sheet.name}: {doubt}"


def _unmet_needs(scenario: Scenario) -> Iterator[Finding]:
    form = scenario.form
    has_downtime = any(scene.kind == "downtime" for scene in scenario.setup.scenes)
    occasions: dict[Where, Occasion] = {(): Occasion(form.options, form.setting, has_downtime)}
    for index, scene in enumerate(form.scenes):
        if scene.setting is not None:
            occasions["scenes", index] = Occasion(form.options, scene.setting, has_downtime)
    everyone = scenario.sheets
    for need in scenario.rules.idle.needs:
        for path in need.keys.split():
            part, _, key = path.rpartition(".")
            # Each is the place of a form, the form, and the sheets and occasions that it bears on.
            cases: list[tuple[Where, Any, list[Any], list[Occasion]]]
            if part == "setting":
                cases = [((*w, part), o.setting, everyone, [o]) for w, o in occasions.items()]
            elif part == "options":
                cases = [((part,), form.options, everyone, [*occasions.values()])]
            else:
                cases = [
                    (s.where, s.sheet, [s.sheet], [*occasions.values()]) for s in scenario.squads
                ]
            for where, owner, sheets, times in cases:
                given = getattr(owner, key) != type(owner).model_fields[key].default
                if not given or value_at(scenario.source.data, (*where, key)) is None:
                    continue
                if not any(need.met(sheet, occasion) for sheet in sheets for occasion in times):
                    whose = "" if part else f"{owner.name}: "
                    yield (*where, key), f"{whose}`{path}` has no effect without {need.what}"


def _of_scenes(scenario: Scenario) -> Iterator[Finding]:
    form = scenario.form
    if form.distance is not None and all(squad.sheet.at for squad in scenario.squads):
        yield ("distance",), "`distance` has no effect, as everyone is placed with `at`"
    replaced = form.scenes and all(scene.setting is not None for scene in form.scenes)
    if replaced and form.setting.model_dump(exclude_defaults=True):
        yield ("setting",), "`setting` has no effect, as each scene has its own"
    scenes: list[Any] = [form, *form.scenes]
    for number, scene in enumerate(scenes):
        where = ("scenes", number - 1) if number else ()
        resting = number and scenario.setup.scenes[number - 1].kind == "downtime"
        for key in ("max_rounds", "distance") if resting else ():
            if getattr(scene, key) is not None:
                yield (*where, key), f"`{key}` has no effect in downtime"
        later = (s for s in scenario.squads if s.scene > number or (s.scene == number and s.wave))
        absent = {name for squad in later for name in squad.names} if scene.surprised else set()
        for index, name in enumerate(scene.surprised):
            if absent.issuperset(scenario.words.meant(name)):
                yield (*where, "surprised", index), f"{name} is not there to be surprised"
