"""Steps a fight through the round's machine. All that a step needs is in its `State`."""

from typing import Any

from certamen.core import campaign, limits
from certamen.core import events as e
from certamen.core.awaiting import goes_on
from certamen.core.combatant import Combatant
from certamen.core.round import (
    BEGIN,
    CLEAR,
    CLOSING,
    ENTER,
    INTERVAL,
    LEAVE,
    MUSTER,
    OFFER,
    OPENING,
    OVER,
    PLAY,
)
from certamen.core.state import State
from certamen.core.turns import Turns


def step(fight: State[Any, Any]) -> None:
    """Play to the end of one state: a round's opening, a phase, its closing, or an interval."""
    if fight.stage == MUSTER:
        muster(fight)
    _play(fight, False)


def muster(fight: State[Any, Any]) -> None:
    """Bring on those who are there from the start, unless that has been done."""
    if fight.stage == MUSTER:
        campaign.lay_field(fight)
        fight.enlist_all(fight.scene.recruits)
        if not fight.setup.scenes:
            campaign.spring_surprise(fight)
        fight.stage = ENTER


def turn(fight: State[Any, Any]) -> None:
    """Play until the next turn's action has been chosen, or else the state is left."""
    _play(fight, True)


def _play(fight: State[Any, Any], one_turn: bool) -> None:
    if fight.stage == ENTER:
        _enter(fight)
    if ENTER < fight.stage < LEAVE:
        turns = fight.turns[fight.state]
        if fight.stage == BEGIN:
            _begin(fight, turns)
        while fight.stage < LEAVE:
            _go_round(fight, turns)
            if one_turn and fight.stage == PLAY:
                return
    if fight.stage == LEAVE:
        _leave(fight)
    if fight.stage == CLEAR:
        _pass(fight, campaign.clear_field(fight))


def _enter(fight: State[Any, Any]) -> None:
    state = fight.state
    if (fight.hands or fight.overrulings) and state != OVER:
        fight.interlude()
    world = fight.world
    fight.blow = None
    stage = LEAVE
    if state == OPENING:
        fight.allowance = limits.EVENTS_IN_A_ROUND
        _fire_triggers(fight)
        if goes_on(fight):
            fight.emit(e.RoundBegan(world.round + 1))
            stage = BEGIN
    elif state == CLOSING:
        if fight.space.field is not None:
            fight.setup.close_round(fight)
        if fight.hooked:
            fight.setup.watch.close_round(fight)
        fight.expire()
        fight.emit(e.RoundEnded(world.round))
    elif state == INTERVAL:
        fight.allowance = limits.EVENTS_IN_A_ROUND
        campaign.open_scene(fight)
        stage = BEGIN
    elif state == OVER:
        return
    elif goes_on(fight):
        fight.emit(fight.beginnings[state])
        stage = BEGIN
    fight.stage = stage


def _begin(fight: State[Any, Any], turns: Turns) -> None:
    if fight.state == OPENING:
        _fire_triggers(fight)
        if fight.hooked:
            fight.setup.watch.open_round(fight)
    elif fight.state == INTERVAL:
        campaign.set_scene(fight)
    if turns.before is not None:
        turns.before(fight)
    fight.stage = LEAVE if turns.moment is None else OFFER


def _go_round(fight: State[Any, Any], turns: Turns) -> None:
    """Carry out the turn in hand, and have the next who is able choose an action."""
    world = fight.world
    me: Combatant
    if fight.stage == PLAY and turns.play is not None:
        me = world.choosers[-1]
        turns.play(fight, me, me.action)
    fight.stage = OFFER
    moment = turns.moment
    ready = turns.ready
    chosen = len(world.choosers)
    place = world.place
    while moment is not None and place < len(world.queue):
        me = world.queue[place]
        place += 1
        if me.can_act() if ready is None else ready(fight, me):
            fight.choose(me, moment)
            if len(world.choosers) > chosen:  # An overruling may have taken the choice away.
                fight.stage = PLAY
                return
    if turns.after is not None:
        turns.after(fight)
    fight.stage = LEAVE


def _leave(fight: State[Any, Any]) -> None:
    if fight.state == INTERVAL:
        _pass(fight, "next" if fight.scene.kind == "fight" else campaign.go_on(fight, False))
        return
    if fight.scene.triggers:
        _fire_triggers(fight)
    ending = _ending(fight)
    if ending is not None and (fight.hands or fight.overrulings):
        fight.interlude()  # A game master may yet overrule the last blow.
        ending = _ending(fight)
    if ending is not None and fight.hooked:
        fight.setup.watch.close_fight(fight, ending.winner)
    if ending is None:
        fight.state = fight.next_state[fight.state]
        fight.stage = ENTER
    elif fight.setup.scenes:
        seconds = fight.world.round_of_scene() * fight.setup.rules.round_seconds
        fight.emit(e.SceneEnded(ending.how, seconds, ending.winner))
        fight.stage = CLEAR
    else:
        fight.emit(ending)
        _pass(fight, "end")


def _pass(fight: State[Any, Any], trigger: str) -> None:
    fight.state = fight.setup.rules.round.table[trigger][fight.state]
    fight.stage = ENTER


def _fire_triggers(fight: State[Any, Any]) -> None:
    for index, trigger in enumerate(fight.scene.triggers):
        if index + 1 not in fight.world.fired and trigger.applies(fight):
            fight.emit(e.Triggered(index + 1, trigger.text))
            trigger.fire(fight)


def _ending(fight: State[Any, Any]) -> e.FightEnded | None:
    world = fight.world
    scene = fight.scene
    if scene.objectives and (met := campaign.objective_met(fight, scene)):
        return met
    if not goes_on(fight):
        for side in world.sides:
            if side.standing:
                return e.FightEnded("victory", side.name)
        return e.FightEnded("all down")
    if fight.state == CLOSING and world.round_of_scene() >= scene.max_rounds:
        return e.FightEnded("round cap")
    if fight.state == CLOSING and fight.setup.is_stalemate(fight):
        able = [side.name for side in world.sides if any(me.can_act() for me in side.standing)]
        return e.FightEnded("victory", able[0]) if len(able) == 1 else e.FightEnded("stalemate")
    return None
