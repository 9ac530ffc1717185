"""A game's request as a page puts it. The page answers with a line, as if it were typed."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from certamen.core import limits
from certamen.core.events import Action
from certamen.core.field.field import Field
from certamen.core.field.frontier import frontier
from certamen.core.field.segments import SHOTS
from certamen.core.field.terrain import stops
from certamen.core.swathe import Blast, Swathe
from certamen.log.viewing.past import UNWORKABLE
from certamen.report.wording import deed
from certamen.rules.common.phrases import plain_name
from certamen.table.game import Game
from certamen.table.questions import ways_of
from certamen.table.requests import AwaitedRuling, Choice, Die, Halt, Pause
from certamen.tactics.planning.measures import measure_of
from certamen.web.prepare.forms import described


def prompt(game: Game) -> dict[str, Any]:
    match request := game.request:
        case Choice():
            return _choice(game, request)
        case Die():
            return {"kind": "die", **vars(request)}
        case AwaitedRuling():
            spells = [
                {"who": one.who, "name": plain_name(one.name), "target": one.target}
                for one in request.spells
            ]
            return {"kind": "ruling", "spells": spells}
        case Pause():
            return {"kind": "pause", "before": request.before, "round": game.fight.world.round + 1}
        case Halt():
            return {"kind": "halt", "why": request.why}
    return {"kind": "end"}


def line_of(action: Action) -> dict[str, Any]:
    """As a line of tactics."""
    keys = {"do": action.do, "with": action.what, "at": action.at, "to": action.to}
    return {key: value for key, value in keys.items() if value} | dict(action.how)


def _choice(game: Game, choice: Choice) -> dict[str, Any]:
    me, rules = game.fight.world.named[choice.who], game.fight.setup.rules
    pace = rules.footing.pace(me)
    return {
        "kind": "choice",
        "who": choice.who,
        "moment": plain_name(choice.moment),
        "usual": {"text": deed(rules, choice.usual), "line": line_of(choice.usual)},
        "one_move": frontier(game.fight.space.field, me, pace) if pace > 0 else [],
        "walls": _walls(game.fight.space.field),
        "ways": [_way(game, me, way) for way in _ways(game, choice)],
    }


def _walls(field: Field | None) -> list[tuple[float, ...]]:
    """The pieces that stop a blow, a missile or a spell."""
    solid = (one for one in field.terrain.barriers() if stops(one) & SHOTS) if field else ()
    return [(*a, *b) for one in solid for a, b in pairwise(one.points)]


def _ways(game: Game, choice: Choice) -> Iterator[list[Action]]:
    """Where the rules can pick the best of several weapons, to leave it to them comes first."""
    rules = game.fight.setup.rules
    for verb, some in groupby(ways_of(choice, rules.verbs), lambda way: way[0].do):
        ways = [*some]
        if ways[0][0].what and not rules.verb[verb].needs_what:
            targets = dict.fromkeys(action.at for way in ways for action in way)
            yield [Action(verb, "", at) for at in targets]
        yield from ways


def _way(game: Game, me: Any, actions: list[Action]) -> dict[str, Any]:
    """A verb and a thing, with its targets, how far it reaches and how wide it strikes."""
    first, verb = actions[0], game.fight.setup.rules.verb[actions[0].do]
    bare = Action(first.do, first.what, "", None, first.how)
    reach = 0.0
    blast: Blast = 0.0
    spell = None
    with UNWORKABLE:
        blast = verb.blast(me, first)
        known = measure_of(game.fight, me).ways
        spell = next(
            (w for w in known if (w.action.do, w.action.what) == (bare.do, bare.what)), None
        )
        reach = verb.reach(me, first) if verb.reach else spell.reach if spell else 0.0
    areas = game.fight.space.field.terrain.ground.areas if game.fight.space.field else ()
    named = {area.at: area.name for area in areas if area.name}
    return described(verb) | {
        "line": line_of(bare),
        "thing": " ".join(plain_name(str(w)) for w in (first.what, *dict(first.how).values()) if w),
        "targets": [one.at for one in actions if one.at],
        "places": {named[one.to]: one.to for one in actions if one.to and one.to in named},
        "takes_a_point": bool(blast) or verb.name == "move",
        "reach": reach if reach < limits.DISTANCE else 0,
        "passes_walls": bool(spell and spell.passes_walls),
        "blast": 0 if isinstance(blast, Swathe) else blast,
        "swathe": blast.outline(0, 0, 1, 0) if isinstance(blast, Swathe) else [],
    }
