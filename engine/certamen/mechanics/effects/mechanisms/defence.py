"""What keeps harm off: wards against creatures, immunities, blows turned aside, spells altered."""

from typing import Annotated, Any, Final, Literal

from pydantic import Field

from certamen.core.condition_index import values_of
from certamen.core.events import Action, Condition
from certamen.core.forms import Chance, Form, Loose, Slug
from certamen.core.sheet import Words
from certamen.mechanics.dice import one_die
from certamen.mechanics.effects.lasting import is_repelled
from certamen.mechanics.effects.materials import is_of
from certamen.mechanics.effects.mechanisms.shape import is_a_blow
from certamen.mechanics.effects.parts import FOE, FRIEND, Lasting, Part, watch

_PER_CENT: Final = 100


def _turning(kinds: str, key: str) -> Any:
    def leaves(left: Lasting, effect: Any) -> None:
        left.tags += (f"deflects:{kinds}-{round(getattr(effect, key) * _PER_CENT)}",)
        left.tags += (f"against:{effect.against}",) * bool(effect.against)
        left.uses = effect.uses

    return leaves


def _told_turning(value: str) -> str:
    what, _, chance = value.partition("-")
    return f"turns {chance}% of {'blows' if what == 'all' else what} aside"


def _keeps_off(fight: Any, condition: Condition, other: Any) -> bool:
    return is_repelled(fight, other, condition, values_of(condition, "repels"))


@watch("repels", "shields")
def _ward_off(fight: Any, me: Any, condition: Condition, actor: Any, action: Action) -> str:
    kept_off = actor.side != me.side and action.do != "move" and _keeps_off(fight, condition, actor)
    return f"{condition.name} keeps {actor.name} off {me.name}" if kept_off else ""


@watch("repels", "thwarts")
def _ward_off_a_blow(fight: Any, me: Any, condition: Condition, blow: Any) -> str:
    return "ward" if _keeps_off(fight, condition, blow.attacker) else ""


def _is_proof(condition: Condition, attacker: Any, missile: bool) -> bool:
    proofs = values_of(condition, "immune")
    mundane = "weapons" in proofs or (missile and "missiles" in proofs)
    return mundane and not attacker.has("enchanted")


@watch("immune", "thwarts")
def _shrug_off(fight: Any, me: Any, condition: Condition, blow: Any) -> str:
    return "immune" if _is_proof(condition, blow.attacker, blow.missile) else ""


@watch("immune", "shields")
def _be_proof(fight: Any, me: Any, condition: Condition, actor: Any, action: Action) -> str:
    useless = is_a_blow(fight, action) and _is_proof(condition, actor, action.do == "shoot")
    return f"{me.name} is proof against that" if useless else ""


@watch("deflects", "thwarts")
def _turn_aside(fight: Any, me: Any, condition: Condition, blow: Any) -> str:
    apt = all(is_of(blow.weapon, stuff) for stuff in values_of(condition, "against"))
    for value in values_of(condition, "deflects") if apt else []:
        kinds, _, chance = value.partition("-")
        if kinds == "all" or blow.missile:
            most = int(chance)
            if one_die(fight, me, _PER_CENT, "deflection", "effects.defences", (), most) <= most:
                return "deflected"
    return ""


watch("alters", "began")(lambda fight, me, condition: None)


class Keys(Form):
    repel: Annotated[
        Words[Slug], Part(FRIEND, 0.2, ["repels:{}"], told={"repels": "keeps off any {}".format})
    ] = Field(
        default=(), description="Creatures of these kinds can do nothing to it, or enter its zone."
    )
    immune: Annotated[
        Words[Slug], Part(FRIEND, 0.15, ["immune:{}"], told={"immune": "immune to {}".format})
    ] = Field(
        default=(),
        description="To kinds of harm, to mechanisms such as `sleep`, to `missiles` or `weapons`.",
    )
    deflect: Annotated[
        Chance,
        Part(
            FRIEND,
            0.3,
            leaves=_turning("all", "deflect"),
            states=["deflects:{}", "against:{}"],
            told={"deflects": _told_turning, "against": "only against {}".format},
        ),
    ] = Field(default=0.0, description="The chance that an attack with a weapon is turned aside.")
    deflect_missiles: Annotated[
        Chance, Part(FRIEND, 0.1, leaves=_turning("missiles", "deflect_missiles"))
    ] = Field(default=0.0, description="The same, of missiles alone.")
    alter: Annotated[
        Annotated[Literal["doubled", "prolonged", "reflected", "cancelled"], Loose] | None,
        Part(
            FRIEND,
            0.15,
            ["alters:{}"],
            told={"alters": "its next spell is {}".format},
            used_on_by_value={"reflected": FOE, "cancelled": FOE},
        ),
    ] = Field(default=None, description="What becomes of the next spell that the target casts.")
