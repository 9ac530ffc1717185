"""What monsters and spirits do: taking a body, possessing, swallowing, and minding few weapons."""

from typing import Annotated, Any, Final

from pydantic import Field

from certamen.core import limits
from certamen.core.condition_index import values_of
from certamen.core.effect_events import Answered
from certamen.core.events import Action, Condition
from certamen.core.forms import Count, Form, Score, Slug
from certamen.core.sheet import Words
from certamen.mechanics.effects.hooks import working_of
from certamen.mechanics.effects.mechanisms.mind import CHARMED, have_a_fit
from certamen.mechanics.effects.mechanisms.shape import INCORPOREAL
from certamen.mechanics.effects.parts import (
    ANYONE,
    FOE,
    FRIEND,
    MINDLESS,
    Lasting,
    Part,
    ease_of,
    untold,
    watch,
)
from certamen.mechanics.space.movement import ROOTED, carry

SWALLOWED: Final = "swallowed"
GORGED: Final = "gorged"
_MANIFESTING: Final = "manifesting"
_POSSESSED: Final = "possessed"
_DOWN_THE_GULLET: Final = 3
"""In rounds."""


def _manifest(working: Any, target: Any, effect: Any) -> None:
    fight = working.fight
    if not target.has(INCORPOREAL):
        fight.afflict(target, Condition(INCORPOREAL, tags=("immune:harm", "immune:wound")))
    elif effect.manifest == 1:
        _take_a_body(fight, target)
    elif not target.has(_MANIFESTING):
        fight.afflict(target, Condition(_MANIFESTING, fight.world.round + effect.manifest - 1))


@watch(_MANIFESTING, "ended")
def _take_a_body(fight: Any, me: Any, condition: Condition | None = None) -> None:
    fight.end(me, [one for one in me.conditions if INCORPOREAL in (one.name, *one.tags)], "ends")


@watch(_POSSESSED, "began")
@watch(_POSSESSED, "each_round")
def _wrestle_for_the_body(fight: Any, me: Any, condition: Condition) -> None:
    """The host obeys for the round, or else all its will goes in standing still."""
    ease = ease_of(condition, _POSSESSED, fight.setup.rules.arcana.usual_ease)
    defies = working_of(fight, me, condition, inward=True).saves(me, ease)
    have_a_fit(fight, me, condition, "dazed" if defies else CHARMED)


def _gulp(left: Lasting, effect: Any) -> None:
    left.escape = effect.swallow


@watch(SWALLOWED, "began")
def _go_down(fight: Any, me: Any, condition: Condition) -> None:
    eater = fight.world.named.get(condition.by)
    if eater is not None:
        until = fight.world.round + _DOWN_THE_GULLET - 1
        fight.afflict(eater, Condition(GORGED, until, by=me.name))


@watch(SWALLOWED, "ended")
def _come_up(fight: Any, me: Any, condition: Condition) -> None:
    eater = fight.world.named.get(condition.by)
    if eater is not None:
        carry(fight, me, eater, ())
        fight.end(eater, _in_the_gullet(me, eater), "ends")


def _in_the_gullet(me: Any, eater: Any) -> list[Condition]:
    return [one for one in eater.conditions if (one.name, one.by) == (GORGED, me.name)]


@watch(SWALLOWED, "shields")
def _be_inside(fight: Any, me: Any, condition: Condition, actor: Any, action: Action) -> str:
    return f"{me.name} has been swallowed"


@watch(SWALLOWED, "forbids")
def _be_cramped(fight: Any, me: Any, condition: Condition, action: Action) -> str:
    outward = action.at not in ("", me.name, condition.by) or action.to is not None
    return f"{me.name} has been swallowed" if outward or action.do == "shoot" else ""


@watch(SWALLOWED, "each_round")
def _digest(fight: Any, me: Any, condition: Condition) -> None:
    eater = fight.world.named.get(condition.by)
    if eater is None:
        return
    carry(fight, me, eater, ())
    for harm in () if _in_the_gullet(me, eater) else values_of(condition, "digested"):
        working = working_of(fight, me, condition, inward=True)
        working.is_cast = False
        working.effects = [fight.setup.rules.arcana.effect(harm=harm, kind="acid")]
        fight.emit(Answered(me.name, condition.name, "digestion"))
        working.deliver(me, working.effects)


def _is_named(weapon: str, words: list[str]) -> bool:
    return any(word in weapon for word in words)


@watch("hurt-only-by", "thwarts")
def _mind_few_weapons(fight: Any, me: Any, condition: Condition, blow: Any) -> str:
    return "immune" if shrugs_off(me, blow.attacker, blow.weapon) else ""


def shrugs_off(me: Any, attacker: Any, weapon: str) -> bool:
    wanted = [values_of(one, "hurt-only-by") for one in me.conditions]
    minded = all(_is_named(weapon, words) for words in wanted if words)
    return not (minded or attacker.has("enchanted"))


class Keys(Form):
    manifest: Annotated[
        int, Part(ANYONE, now=_manifest, states=[_MANIFESTING], evident=[_MANIFESTING])
    ] = Field(
        default=0,
        ge=0,
        le=limits.ROUNDS,
        description="The incorporeal take a body in so many rounds; others put theirs off at once.",
    )
    possess: Annotated[
        Score | None,
        Part(
            FOE,
            1.0,
            [_POSSESSED, "possessed:{}"],
            ends=["caster-falls"],
            spares=MINDLESS,
            told={_POSSESSED: untold},
        ),
    ] = Field(
        default=None,
        description="Each round it fights for the caster, or saves against this and stands still.",
    )
    swallow: Annotated[
        Score | None,
        Part(
            FOE,
            0.9,
            [SWALLOWED, ROOTED],
            ends=["caster-falls"],
            spares=[INCORPOREAL, SWALLOWED],
            leaves=_gulp,
            states=[GORGED],
            evident=[SWALLOWED],
        ),
    ] = Field(
        default=None,
        description="It is inside the caster, out of all reach, until it saves against this.",
    )
    digest: Annotated[Count, Part(FOE, 0.1, ["digested:{}"], told={"digested": untold})] = Field(
        default=0, description="Acid on the swallowed, in each round from the third."
    )
    hurt_only_by: Annotated[
        Words[Slug],
        Part(FRIEND, 0.2, ["hurt-only-by:{}"], told={"hurt-only-by": "hurt by a {}".format}),
    ] = Field(default=(), description="Weapons do nothing unless their names have such a word.")
