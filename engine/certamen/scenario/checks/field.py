"""What is amiss on a field: someone inside a wall, or with no way to any foe."""

from collections.abc import Iterator, Sequence
from typing import get_args

from certamen.core.combatant import FLYING, Combatant
from certamen.core.field.field import Field
from certamen.core.field.layout import Area, Layout, Light
from certamen.core.field.standing import trouble_at
from certamen.core.field.terrain import terrain_of
from certamen.core.field.walking import Walk
from certamen.core.setup import Scene
from certamen.core.side import Side
from certamen.core.space import FAR
from certamen.mechanics.effects.effect import Effect
from certamen.scenario.changes.paths import value_at
from certamen.scenario.files.document import Finding
from certamen.scenario.loading import Scenario
from certamen.scenario.placement import body_of
from certamen.scenario.squads import Squad
from certamen.scenario.vocabulary import forms_in
from certamen.tactics.planning.measures import roll_of

_SQUADS_TRIED = 20


def field_faults(scenario: Scenario) -> Iterator[Finding]:
    setup, footing = scenario.setup, scenario.rules.footing
    for number, scene in enumerate(scenario.scenes):
        if scene.field is None:
            continue
        layout = scene.field.layout
        where = ("scenes", number - 1, "field") if number else ("field",)
        squads = [squad for squad in scenario.placed[number] if squad.size]
        field = Field(terrain_of(layout), [])
        yield from _misplaced(field, squads)
        yield from _crowded(layout, squads)
        yield from _parted(_Meeting(scenario, scene, field), squads)
        for ground, harm in (("fire", footing.burn), ("drop", footing.fall)):
            if harm is None and _has(layout, ground):
                yield where, f"{scenario.rules.name} has no rule for the harm of a {ground}"
        is_bright = not {part.light for part in _parts(layout)} - {None, "bright"}
        if layout.lamps and is_bright and not _dims(scenario, number):
            written = scenario.form.scenes[number - 1].field if number else scenario.form.field
            if written and written.lights:
                yield (*where, "lights"), "`lights` have no effect, as all the field is bright"
    yield from _idle_on_sheets(scenario)
    if setup.scenes and scenario.form.field:
        fights = [s for s in scenario.form.scenes if not s.is_downtime]
        if all(scene.field for scene in fights):
            yield ("field",), "`field` has no effect, as each fight has its own"


def _idle_on_sheets(scenario: Scenario) -> Iterator[Finding]:
    """Only what the scenario itself says: a library's creature may be met anywhere."""
    setup = scenario.setup
    layouts = [scene.field.layout for scene in scenario.scenes if scene.field]
    lights = {part.light for one in layouts for part in _parts(one)}
    lights |= {"dim" for number in range(len(setup.scenes) + 1) if _dims(scenario, number)}
    # A spell may bring darkness, or wings.
    has_magic = any(isinstance(form, Effect) for form in forms_in(scenario.sheets))
    for squad in scenario.squads:
        sheet = squad.sheet
        needs = (
            ("width", "a `field`", layouts),
            (
                "torch",
                "a `field` that is dim or dark",
                has_magic or lights - {None, "bright", "black"},
            ),
            ("aloft", "`flies`", has_magic or FLYING in sheet.traits()),
        )
        for key, what, met in needs:
            where = (*squad.where, key)
            if getattr(sheet, key) and not met and value_at(scenario.source.data, where):
                yield where, f"{sheet.name}: `{key}` has no effect without {what}"


def _dims(scenario: Scenario, number: int) -> bool:
    """Whether a scene's setting, or someone's magic, may put its field in the dark."""
    own = scenario.form.scenes[number - 1].setting if number else None
    light = getattr(own or scenario.form.setting, "light", None)
    effects = (form for form in forms_in(scenario.sheets) if isinstance(form, Effect))
    return light in set(get_args(Light)) - {"bright"} or any(effect.light for effect in effects)


def _parts(layout: Layout) -> tuple[Layout | Area, ...]:
    return layout, *layout.areas


def _has(layout: Layout, ground: str) -> bool:
    return any(area.ground == ground for area in layout.areas)


def _misplaced(field: Field, squads: Sequence[Squad]) -> Iterator[Finding]:
    for squad in squads:
        if stuck := trouble_at(field, *squad.places[0], FLYING in squad.sheet.traits()):
            yield squad.where, f"{squad.sheet.name} is {stuck}, with no room to stand nearby"
        elif isinstance(at := squad.at, tuple):
            trouble = trouble_at(field, *at, FLYING in squad.sheet.traits())
            x, y = squad.places[0]
            if not trouble and squad.size == 1 and max(abs(x - at[0]), abs(y - at[1])) > 0.1:
                trouble = "where another stands"
            if trouble:
                told = f"{squad.sheet.name} is placed {trouble}, at {at[0]:g}, {at[1]:g}"
                yield (*squad.where, "at"), f"{told}, and so starts at {x:g}, {y:g}"


def _crowded(layout: Layout, squads: Sequence[Squad]) -> Iterator[Finding]:
    crowd: Side[Combatant] = Side("", layout.girth or 1.0)
    field = Field(terrain_of(layout), [crowd])
    field.widest = max([layout.girth, *(squad.girth or 0.0 for squad in squads)])
    for squad in (squad for squad in squads if not squad.wave):
        left_over = 0
        for x, y in squad.places:
            body = body_of(squad)
            body.x, body.y, body.aloft = x, y, squad.sheet.aloft or 0.0
            if field.is_free(body, x, y, body.aloft):
                crowd.stand(body)
            else:
                left_over += 1
        if left_over:
            who = f"{left_over} of {squad.sheet.name}" if squad.size > 1 else squad.sheet.name
            yield squad.where, f"the field has no room for {who}, who will stand on top of others"


class _Meeting:
    """Whether one squad can get at another: on foot or wing, with a missile, or by magic."""

    def __init__(self, scenario: Scenario, scene: Scene, field: Field) -> None:
        self.scenario = scenario
        self.scene = scene
        self.field = field

    def links(self, squad: Squad, other: Squad) -> bool:
        one, two = _body(squad), _body(other)
        if min(self.field.way_between(one, two), self.field.way_between(two, one)) < FAR:
            return True
        return self._from_afar(squad, two) or self._from_afar(other, one)

    def _from_afar(self, squad: Squad, foe: Combatant) -> bool:
        roll, me = roll_of(self.scenario.setup, self.scene), _body(squad)
        measure = roll.find(squad.sheet, self.scenario.rules.profile(squad.sheet, self.scene.laws))
        effects = [effect for way in measure.ways for effect in way.effects]
        hostile = [way for way in measure.ways if way.hostile]
        if any(e.teleport or e.breach for e in effects) or any(w.passes_walls for w in hostile):
            return True
        if any(effect.fly or effect.leap for effect in effects):
            me.traits |= {FLYING}
        carry = roll.prices.carry(roll.blank, measure.stand_in)
        reach = max([carry, *(way.reach + way.spread for way in hostile)])
        is_able = reach or FLYING in me.traits
        return bool(is_able) and Walk(self.field, me, FAR, foe.x, foe.y, reach).can_arrive()


def _parted(meeting: _Meeting, squads: Sequence[Squad]) -> Iterator[Finding]:
    sides: dict[str, list[Squad]] = {}
    for squad in squads:
        sides.setdefault(squad.side, []).append(squad)
    for rank, (side, members) in enumerate(sides.items()):
        foes = [squad for squad in squads if squad.side != side][:_SQUADS_TRIED]
        tried = members[:_SQUADS_TRIED]
        alone = [
            squad for squad in tried if foes and not any(meeting.links(squad, foe) for foe in foes)
        ]
        if len(alone) < len(tried):
            for squad in alone:
                yield squad.where, f"{squad.sheet.name} cannot meet any foe: no way leads there"
        elif rank or len(sides) > 2:
            others = " or ".join(name for name in sides if name != side)
            yield members[0].where[:-1], f"{side} cannot meet {others}: no way leads between them"


def _body(squad: Squad) -> Combatant:
    body = body_of(squad)
    body.x, body.y = squad.places[0]
    return body
