"""All that the tools know of a mechanism follows from its `Part`."""

from dataclasses import replace
from typing import Annotated

from certamen import rules
from certamen.core.events import Condition
from certamen.log.viewing.evident import evident_states
from certamen.mechanics.effects.effect import Effect
from certamen.mechanics.effects.laying import lasting_of
from certamen.mechanics.effects.parts import FOE, Part
from certamen.mechanics.effects.states import states_of
from certamen.report.condition_wording import what_it_does
from certamen.scenario.vocabulary import known_conditions

PETRIFY = Part(
    FOE,
    1.0,
    ["petrified", "stone:{}"],
    True,
    told={"stone": "made of {}".format},
    evident=["petrified"],
)


class Petrifying(Effect):
    petrify: Annotated[str, PETRIFY] = ""


def test_a_new_mechanism_is_known_told_given_and_seen_with_no_other_change():
    base = rules.load("parthos")
    game = replace(base, arcana=replace(base.arcana, effect=Petrifying))
    left = lasting_of(Petrifying(petrify="granite"), game.arcana)
    laid, states = Condition("gaze", tags=left.tags, holds=left.holds), states_of(game)
    assert {*known_conditions(game)} - {*known_conditions(base)} == {"petrified"}
    assert "stone:*" in states.patterns
    assert what_it_does(game, laid, game.new_world()) == [
        "petrified",
        "made of granite",
        "cannot act",
    ]
    assert states.named("petrified").holds
    assert evident_states(states, laid) == [Condition("petrified")]
