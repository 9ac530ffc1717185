"""House rules, qualities and devices that can never act."""

from collections.abc import Iterator, Sequence
from typing import Any

from certamen.core.choices import word
from certamen.core.names import slug
from certamen.mechanics.effects.basics import ON_CASTING
from certamen.mechanics.effects.effect import Effect
from certamen.scenario.changes.paths import value_at
from certamen.scenario.checks.possibilities import Possibilities, Test
from certamen.scenario.files.document import Finding
from certamen.scenario.loading import Scenario
from certamen.scenario.qualities import devices_of
from certamen.scenario.squads import Squad
from certamen.scenario.vocabulary import forms_in


def idle_effects(scenario: Scenario) -> Iterator[Finding]:
    """Only what the scenario itself writes: a library's creature may be met anywhere."""
    for index, rule in enumerate(scenario.form.house_rules):
        named = {name for who in rule.who for name in scenario.words.meant(who)}
        bearers = [s for s in scenario.squads if not rule.who or named.intersection(s.names)]
        for fault in _faults(scenario, rule.effects, bearers):
            yield ("house_rules", index), f"the house rule '{rule.name}' {fault}"
    for squad in scenario.squads:
        for key in ("qualities", "devices"):
            if value_at(scenario.source.data, (*squad.where, key)) is None:
                continue
            for index, one in enumerate(getattr(squad.sheet, key, ())):
                faults = [*_faults(scenario, one.effects, [squad], key == "devices")]
                if one in devices_of(squad.sheet) and one.uses_a_day == 0:
                    faults = ["never acts: it has no uses a day"]
                for fault in faults:
                    yield (*squad.where, key, index), f"{squad.sheet.name}: '{one.name}' {fault}"


def _faults(
    scenario: Scenario, effects: Sequence[Effect], bearers: list[Squad], is_cast: bool = False
) -> Iterator[str]:
    everyone = scenario.squads if is_cast else bearers
    whys = [_why_idle(scenario, effect, everyone) for effect in effects]
    if whys and all(whys):
        yield f"never acts: {whys[0]}"
    else:
        yield from (f"has an effect that never acts: {why}" for why in whys if why)


def _why_idle(scenario: Scenario, effect: Effect, bearers: list[Squad]) -> str:
    setup, rules = scenario.setup, scenario.rules
    if effect.when and bearers:
        possible = Possibilities(scenario, range(len(setup.scenes) + 1), bearers[0].side)
        if not possible.can_hold(Test(effect.when, target="other")):
            return f"`{effect.when}` cannot hold"
    if effect.called and not any(word(line.action, "using") for line in setup.lines):
        return "no order or tactic is `using` it, so only the table can call for it"
    if effect.only and not _is_anyone(scenario, effect.only):
        return f"nobody here is {' or '.join(effect.only)}"
    if not (effect.weapon or effect.on == ON_CASTING) or scenario.summoned or rules.arcana is None:
        return ""
    profiles = [rules.profile(squad.sheet, setup.first.laws) for squad in bearers]

    def things(verbs: Any) -> set[str]:
        return {slug(name) for verb in verbs for one in profiles for name in verb.repertoire(one)}

    if effect.weapon and effect.weapon not in things(rules.verbs):
        return f"nobody who has it fights with the {effect.weapon}"
    casts = things(rules.verb[name] for name in rules.arcana.verbs)
    if effect.on == ON_CASTING and not (casts or any(devices_of(s.sheet) for s in bearers)):
        return "nobody who has it works magic"
    return ""


def _is_anyone(scenario: Scenario, kinds: Sequence[str]) -> bool:
    """By nature, or by a condition that something here may give."""
    known = {kind for sheet in scenario.sheets for kind in sheet.traits()}
    for form in forms_in([*scenario.sheets, *scenario.form.house_rules]):
        keys = vars(form)
        known.update((slug(keys.get("name", "")), keys.get("inflict", ""), *keys.get("tags", ())))
        known.update(
            t for _, part in getattr(form, "parts", ()) for t in (*part.tags, *part.states)
        )
    return any(kind in known or known.issuperset(kind.split("-")) for kind in kinds)
