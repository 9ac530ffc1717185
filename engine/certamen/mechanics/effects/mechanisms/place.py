"""Magic of place: zones and walls, flight, and ways of getting about."""

from typing import Annotated, Any, Final, Literal, Self

from pydantic import Field, model_validator

from certamen.core.combatant import FLYING
from certamen.core.effect_events import Conjured, Dispersed
from certamen.core.events import Action, Condition
from certamen.core.field import conjuring
from certamen.core.field.layout import Area, Barrier, BarrierKind, DoorChanged, Fog, Light
from certamen.core.forms import Count, Distance, Loose
from certamen.mechanics.effects import zones
from certamen.mechanics.effects.basics import Basics
from certamen.mechanics.effects.parts import ANYONE, FOE, FRIEND, Part, untold, watch
from certamen.mechanics.space import hazards
from certamen.mechanics.space.gaits import LEAPS, VANISHES
from certamen.mechanics.space.movement import ROOTED, spring

_BARRIERS: Final[dict[str, BarrierKind]] = {
    "all": "wall",
    "bodies": "force",
    "sight": "curtain",
    "feet": "low-wall",
}
_OF_A_PLACE: Final = {"blocks", "strength", "light", "fog", "ground"}


def _teleport(working: Any, target: Any, effect: Any) -> None:
    spring(working.fight, target, working.aim, effect.teleport, VANISHES, working.caster.name)


def _leap(working: Any, target: Any, effect: Any) -> None:
    spring(working.fight, target, working.aim, effect.leap, LEAPS, working.caster.name)


def _lift(working: Any, target: Any, effect: Any) -> None:
    if target.active and not target.counts_as(FLYING):
        hazards.needs_a_field(working.fight)
        hazards.fly(working.fight, target, effect.lift)
        hazards.let_fall(working.fight, target)


def _depart(working: Any, target: Any, effect: Any) -> None:
    if target.active and working.fight.scene.kind == "fight":
        working.fight.fell(target, "fled", "fight.fleeing")


@watch("dangling", "forbids")
def _hang(fight: Any, me: Any, condition: Condition, action: Action) -> str:
    return f"{me.name} hangs in the air" if action.do in ("fly", "land") else ""


watch(FLYING, "began")(lambda fight, me, condition: hazards.take_off(fight, me))


@watch(zones.PLACED, "ended")
def _disperse(fight: Any, me: Any, condition: Condition) -> None:
    if fight.space.field is not None:
        fight.emit(Dispersed(me.name, zones.label(condition)))


class Keys(Basics):
    zone: Annotated[
        Distance, Part(ANYONE, 0.2, states=["placed:{}"], told={zones.PLACED: untold})
    ] = Field(default=0.0, description="A radius. The rest of the effect acts on whoever is in it.")
    wall: Annotated[Distance, Part(ANYONE, 0.2)] = Field(
        default=0.0, description="A length, across the foes' way. Otherwise it is as a zone."
    )
    blocks: Annotated[Literal["all", "bodies", "sight", "feet", "nothing"], Loose] | None = Field(
        default=None, description="What a wall, or a zone's rim, stops. Default: a bare wall, all."
    )
    strength: Count = Field(default=0, description="The battering that breaks it. Default: none.")
    light: Annotated[Light, Loose] | None = Field(default=None, description="Within a zone.")
    fog: Annotated[Fog, Loose] | None = Field(default=None, description="Within a zone.")
    ground: Annotated[Literal["firm", "rough", "mud", "water", "fire"], Loose] | None = Field(
        default=None, description="What a zone's ground becomes."
    )
    fly: Annotated[bool, Part(FRIEND, 0.3, [FLYING], evident=[FLYING])] = Field(
        default=False, description="It can fly, and goes up at once."
    )
    leap: Annotated[Distance, Part(FRIEND, 0.03, now=_leap)] = Field(
        default=0.0, description="It jumps so far: to the point aimed at, or away from its foes."
    )
    teleport: Annotated[Distance, Part(FRIEND, 0.05, now=_teleport)] = Field(
        default=0.0, description="The same, through any wall."
    )
    lift: Annotated[Distance, Part(FOE, 0.3, spares=["incorporeal"], now=_lift)] = Field(
        default=0.0, description="It is raised so high, and dropped."
    )
    dangle: Annotated[
        bool,
        Part(
            FOE,
            0.6,
            ["dangling", ROOTED, FLYING],
            spares=["incorporeal"],
            evident=["dangling"],
        ),
    ] = Field(default=False, description="It hangs in the air while that lasts, and then falls.")
    depart: Annotated[bool, Part(FRIEND, now=_depart)] = Field(
        default=False, description="It is out of the fight at once, as one who has fled."
    )
    breach: Annotated[bool, Part(ANYONE)] = Field(
        default=False, description="It breaks any door or conjured wall where it is aimed."
    )

    @property
    def is_placed(self) -> bool:
        return bool(self.zone or self.wall)

    @property
    def springs(self) -> bool:
        """It takes its target to the point that it is aimed at."""
        return bool(self.leap or self.teleport)

    @model_validator(mode="after")
    def _has_a_place(self) -> Self:
        written = self.model_fields_set & _OF_A_PLACE
        if written and not self.is_placed and (idle := self.given & _OF_A_PLACE):
            raise ValueError(f"`{min(idle)}` needs a `zone` or a `wall`")
        if self.is_placed and (self.on or self.each_round or (self.zone and self.wall)):
            raise ValueError("a `zone` or a `wall` acts in each round, and takes no `on` or other")
        return self

    def break_down(self, working: Any, aim: tuple[float, float]) -> None:
        fight = working.fight
        field = fight.space.field
        near = [] if field is None else conjuring.conjured_near(field, *aim)
        solid = [one for one in field.terrain.loose if one.name in near] if near else []
        for door in solid:
            if door.kind == "door" and door.state != "broken":
                fight.emit(DoorChanged(door.name, "broken", working.caster.name))
        walls = {one.name for one in solid if one.kind != "flames"}
        for caster, wall in zones.borne_near(fight, *aim):
            if zones.label(wall) in walls and working.works_on(wall):
                fight.end(caster, [wall], "is broken down")

    def lay(self, working: Any, condition: Condition) -> None:
        fight, caster = working.fight, working.caster
        hazards.needs_a_field(fight)
        condition = zones.named(caster, condition)
        field, name = fight.space.laid_field(), zones.label(condition)
        x, y = working.aim or (caster.x, caster.y)
        acts = bool(self.at_once.given - {"affects", "rounds", "ends"})
        if self.wall:
            foe = fight.space.nearest_foe(caster)
            line, points = conjuring.wall(
                field, caster, foe, x, y, self.wall, acts and not self.blocks
            )
            x, y = conjuring.middle(line)
        else:
            points = conjuring.disc(x, y, self.zone)
            line = (*points, points[0])
        area = Area(points, (x, y), name, self.ground, light=self.light, fog=self.fog)
        shunned = self.at_once.used_on == FOE and self.affects != "allies"  # type: ignore[attr-defined]
        blocks = self.blocks or ("all" if self.wall and not acts else "nothing")
        barrier = None
        if blocks != "nothing":
            barrier = Barrier(line, _BARRIERS[blocks], name, strength=self.strength)
        elif shunned:
            barrier = Barrier((*points, points[0]), "flames", name)
        fight.afflict(caster, condition)
        has_area = self.zone or acts or self.light or self.fog or self.ground
        fight.emit(Conjured(caster.name, name, area if has_area else None, barrier))
        zones.touch(fight, caster, condition, self)
