"""The names that a scenario's `when` conditions may use."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from certamen.core.combatant import (
    DARKVISION,
    FLYING,
    FOG_SIGHT,
    PERMANENT,
    SUMMONED,
    SURPRISED,
    TORCH,
    TRUE_SIGHT,
)
from certamen.core.field.layout import Layout
from certamen.core.forms import Form
from certamen.core.names import slug
from certamen.core.ruleset import RuleSet
from certamen.core.sheet import Sheet, StartingCondition
from certamen.mechanics.actions.effect_verbs import usual_aim
from certamen.mechanics.effects.parts import KINDS
from certamen.mechanics.effects.states import states_of
from certamen.scenario.models import ScenarioForm
from certamen.scenario.qualities import devices_of, qualities_of
from certamen.scenario.squads import Squad
from certamen.tactics.morale import PANIC
from certamen.tactics.readings import Vocabulary, bare_name


def known_conditions(rules: RuleSet) -> tuple[str, ...]:
    """Those that the rules know by name."""
    lent = (FLYING, TORCH, DARKVISION, FOG_SIGHT, TRUE_SIGHT)
    left = states_of(rules).names if rules.arcana else ()
    return tuple(dict.fromkeys((*own_conditions(rules), *lent, *left)))


def own_conditions(rules: RuleSet) -> tuple[str, ...]:
    """Those that a word of the user's own may not be nearly spelt like."""
    return (SURPRISED, SUMMONED, *sorted(PANIC), *rules.conditions)


def vocabulary(
    rules: RuleSet,
    form: ScenarioForm,
    squads: Sequence[Squad],
    summoned: Mapping[str, Sheet],
    layouts: Sequence[Layout],
) -> Vocabulary:
    groups: dict[str, list[str]] = {}
    homes: dict[str, frozenset[str]] = {}
    for squad in squads:
        for group in {slug(squad.sheet.name), slug(squad.side)}:
            groups.setdefault(group, []).extend(squad.names)
            homes[group] = homes.get(group, frozenset()) | {squad.side}
    sheets = [*(squad.sheet for squad in squads), *summoned.values()]
    qualities = [*form.house_rules, *(one for sheet in sheets for one in qualities_of(sheet))]
    return Vocabulary(
        rules,
        sides={slug(side): side for side in (*form.sides, *(squad.side for squad in squads))},
        combatants={slug(name): name for squad in squads for name in squad.names},
        groups={group: tuple(names) for group, names in groups.items()},
        conditions=possible_conditions(rules, [*sheets, *qualities]),
        members={group: frozenset(names) for group, names in groups.items()},
        homes=homes,
        ambiguous=frozenset(_ambiguous(squads)),
        places={bare_name(a.name): a.name for one in layouts for a in one.areas if a.name},
        doors={bare_name(b.name): b.name for one in layouts for b in one.barriers if b.name},
        called=tuple({q.name: q for q in qualities if any(e.called for e in q.effects)}),
        aims={slug(d.name): usual_aim(d) for sheet in sheets for d in devices_of(sheet)},
    )


def _ambiguous(squads: Sequence[Squad]) -> Iterator[str]:
    sizes: Counter[str] = Counter()
    for squad in squads:
        sizes[slug(squad.side)] += squad.size
    for squad in squads:
        name = slug(squad.sheet.name)
        one_of_many = squad.names == (squad.sheet.name,) and sizes[name] > 1
        if name in sizes and (name != slug(squad.side) or one_of_many):
            yield name


def possible_conditions(rules: RuleSet, sheets: Iterable[Form]) -> frozenset[str]:
    """The names and tags of all that the rules, or these sheets, can lay on a combatant."""
    names = {
        *known_conditions(rules),
        PERMANENT,
        *KINDS,
        *rules.words.get("condition", "").split(", "),
    }
    for form in forms_in(sheets):
        parts = vars(form)
        if "effects" in parts or isinstance(form, StartingCondition):
            names.update((parts.get("name", ""), *parts.get("tags", ())))
        names.update((parts.get("inflict", ""), parts.get("emotion", "")))
        names.update((*form.traits(), *form.unwritten_magic()) if isinstance(form, Sheet) else ())
    return frozenset(slug(name) for name in names if name and "*" not in name)


def forms_in(values: Iterable[Any]) -> Iterator[Form]:
    """Each of these that is a form, and every form that is written inside one."""
    for value in values:
        if type(value) is tuple:
            yield from forms_in(value)
        elif type(value) not in (str, int, dict) and isinstance(value, Form):
            yield value
            yield from forms_in(map(vars(value).get, value.model_fields_set))
