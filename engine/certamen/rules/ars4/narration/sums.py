"""The sums behind `ars4` events."""

from certamen.core import limits
from certamen.core.choices import number
from certamen.core.durations import SECONDS
from certamen.core.effect_events import Capped
from certamen.core.events import Action, Event, Fell, Rolled, TimePassed
from certamen.core.fight import total
from certamen.core.sums import Past, Sum, Sums, less
from certamen.rules.ars4 import events as e
from certamen.rules.ars4.combat.body import POINTS_A_LEVEL
from certamen.rules.ars4.combatant import Fighter
from certamen.rules.ars4.downtime import recovery, study
from certamen.rules.ars4.magic import psionics
from certamen.rules.common import sums as shared

_DAY = SECONDS["day"]


def sums(event: Event, past: Past[Fighter]) -> Sums:
    match event:
        case Rolled():
            yield from shared.stress_sums(event, past)
        case e.Struck():
            totals = ("attack", total(event.attack)), ("defense", -total(event.defense))
            yield Sum("margin", totals).giving("margin")
        case e.Carried():
            blow = past.last(e.Struck, who=event.who, target=event.target)
            kept = Sum.of("advantage", ("margin", blow.margin))
            for cap in past.since(blow, Capped, who=event.who, number="advantage"):
                kept = kept.at_most(cap.now, cap.name)
            yield kept.giving("amount")
        case e.Shot():
            roll = past.last(Rolled, who=event.who, purpose="missile")
            margin = Sum.of("margin", shared.counted(past, roll), ("ease", -total(event.ease)))
            missed = shared.botches(past, roll)
            yield (margin.at_most(-1, "a botch misses") if missed else margin).giving("margin")
        case e.Wounded():
            yield from _wound(event, past)
        case e.Tired():
            yield from _tiring(event, past)
        case e.Recovered():
            yield from _recovery(event, past)
        case Fell(rule="body.levels"):
            me = past.world.named[event.who]
            lost, levels, kind = (me.wounds, me.body_levels, "Body")
            if event.status == "unconscious":
                lost, levels, kind = (me.fatigue, me.fatigue_levels, "Fatigue")
            yield Sum.of(f"{kind} levels", ("lost in all", lost)).against(levels, "all there are")
        case e.Trained():
            yield from _training(event, past)
        case e.Rested():
            yield from _rest(event, past)
        case _:
            yield from _of_magic(event, past)


def _wound(event: e.Wounded, past: Past[Fighter]) -> Sums:
    me = past.world.named[event.who]
    if event.damage:
        harm = ("damage", total(event.damage)), ("soak", -total(event.soak))
        levels = Sum("Body levels lost", harm).at_least(0).divided(POINTS_A_LEVEL, "points a level")
    else:
        levels = Sum.of("Body levels lost", ("pushed", past.last(e.Pushed, who=me.name).levels))
    fatal = max(0, me.body_levels + 1 - me.wounds + event.amount)
    yield levels.at_most(fatal, "all that it takes to kill").giving("amount")
    if event.penalty:
        yield shared.on_track(me.wounds, past.equipped(me.name).profile.wound_penalties)


def _tiring(event: e.Tired, past: Past[Fighter]) -> Sums:
    me, name = past.world.named[event.who], "Fatigue levels lost"
    if event.rule == "fatigue.roll":
        costs = [Sum(name, shared.fatigue_roll(past, me.name))]
    elif event.rule == "arcane.fatigue":
        costs = [Sum.of(name, ("for the casting", 1))]
    elif event.rule in ("psionics.reserve", "psionics.combat"):
        roll = past.last(Rolled, who=me.name, rule=event.rule if event.by else "psionics.using")
        paid = sum(drain.reserve for drain in past.since(roll, e.Drained, who=me.name))
        costs = [_drain(event, past, paid).named(name).plus(-paid, "paid from the Reserve")]
    else:
        costs = _dose(event, name)
    for cost in costs:
        yield cost.at_most(me.fatigue_levels - me.fatigue + event.amount, "left").giving("amount")
    if event.penalty:
        yield shared.on_track(me.fatigue, past.equipped(me.name).profile.fatigue_penalties)


def _dose(event: e.Tired | e.Recovered, name: str) -> list[Sum]:
    """Older logs hold none."""
    return [Sum(name, event.dose)] if event.dose else []


def _recovery(event: e.Recovered, past: Past[Fighter]) -> Sums:
    me = past.world.named[event.who]
    if event.wounds:
        lost = me.wounds + event.wounds
        for healing in _dose(event, "heal") if event.by else [_mending(past, me, lost)]:
            yield healing.named("Body levels regained").at_most(lost, "lost").giving("wounds")
    if event.fatigue:
        if event.by:
            gains = [dose.times(-1, "given back") for dose in _dose(event, "tire")]
        else:
            gains = [_resting(past, me.name).divided(600, "ten minutes a level")]
        for gain in gains:
            gain = gain.named("Fatigue levels regained")
            yield gain.at_most(me.fatigue + event.fatigue, "lost").giving("fatigue")


def _resting(past: Past[Fighter], who: str) -> Sum:
    action = shared.activity(past, who)
    if action is None:
        return Sum("rest", shared.idle(past, who))
    usual = SECONDS["season"] if action.do == "learn" else 8 * SECONDS["hour"]
    return Sum.of("rest", ("seconds", number(action, "for", usual)))


def _mending(past: Past[Fighter], me: Fighter, lost: int) -> Sum:
    passed = past.last(TimePassed)
    now = past.since(passed, e.Rested, who=me.name)
    earlier = past.since(None, e.Rested, who=me.name)[: -len(now) or None]
    time = Sum.of("mending", shared.elapsed(past))
    time = time.plus(earlier[-1].mended if earlier else 0, "mended earlier")
    times = recovery.times_to_heal(past.equipped(me.name), lost)
    return time.read_on("times to heal", 0, {at: n for n, at in enumerate(times, 1)})


def _rest(event: e.Rested, past: Past[Fighter]) -> Sums:
    me = past.world.named[event.who]
    for field, name, full, now in (
        ("might", "Might regained", me.might, me.might_pool),
        ("confidence", "Confidence regained", me.full_confidence, me.confidence),
    ):
        if gain := getattr(event, field):
            yield Sum.of(name, ("when full", full), ("left", gain - now)).giving(field)
    if event.reserve:
        action, earlier = shared.activity(past, me.name), shared.latest(past, e.Rested, who=me.name)
        calm = _resting(past, me.name).named("Reserve regained")
        calm = calm.times(24 if action and action.do != "learn" else 1, "an hour asleep is a day")
        calm = calm.times(past.equipped(me.name).profile.focus, "Focus")
        calm = calm.plus(earlier.calm if earlier else 0, "from earlier").divided(_DAY, "a day")
        yield calm.at_most(me.full_reserve - me.reserve + event.reserve, "spent").giving("reserve")


def _training(event: e.Trained, past: Past[Fighter]) -> Sums:
    if event.rule == "growth.disciplines":
        cost = past.fight().laws.options.discipline_cost
        yield Sum.of("disciplines", ("bought", 1)).giving("levels")
        yield Sum.of("experience", ("for a discipline", cost)).giving("experience")
        return
    action = shared.choice(past, event.who).action
    score = source = _score(past, event.who, event.what)
    if event.rule == "growth.experience":
        yield Sum.of("levels", ("chosen", number(action, "levels", 1))).giving("levels")
        steps = range(score + 1, score + event.levels + 1)
    else:
        source = (event.by and _score(past, event.by, event.what)) or number(action, "source")
        skill = event.rule == "growth.skills"
        levels = Sum.of("levels", ("in the source", source)).divided(max(1, score), "own score")
        if past.fight().laws.options.learning == "up-to-source":
            levels = levels.at_most(source - score, "up to the source")
        levels = levels.at_most(3 if skill else 5)
        if skill:
            had = past.world.named[event.who].experience + event.experience
            paid = sum(study.pyramid(n) <= had for n in (1, 2, 3))
            levels = levels.at_most(paid, f"what {had} experience buys")
        yield levels.giving("levels")
        steps = range(1, event.levels + 1)
    if event.experience:
        steps = steps[: limits.SCORE]
        prices = [(f"for step {n}", study.pyramid(n) - study.pyramid(n - 1)) for n in steps]
        yield Sum.of("experience", *prices).giving("experience")


def _score(past: Past[Fighter], who: str, ability: str) -> int:
    known = study.ability(past.equipped(who).profile.sheet, ability)
    return known[2] if known else 0


def _of_magic(event: Event, past: Past[Fighter]) -> Sums:
    match event:
        case e.Worked() if event.scatter:
            roll = past.last(Rolled, who=event.who, purpose="targeting")
            terms = ("needed", roll.against or 0), *less((shared.counted(past, roll),))
            yield Sum("paces too far", terms).giving("scatter")
        case e.Failed(verb="cast" | "pray") if "short of" in event.why:
            me, roll = past.equipped(event.who), past.last(Rolled, who=event.who, rule=event.rule)
            level = me.prepared(_action(past, me)).level
            result = Sum.of("result", ("rolled", roll.total))
            yield result.divided(1 + (roll.against != level), "halved").against(level, "level")
        case e.Opposed() if event.penetration:
            force = Sum("penetration", event.penetration)
            yield force.against(total(event.resistance), "resistance")
        case e.Reached():
            yield _power(past, event).giving("power")
        case e.Drained() if event.dose:
            had = past.world.named[event.who].might_pool + event.might
            yield Sum("Might", event.dose).at_most(had, "left").giving("might")
        case e.Drained() if event.might:
            me = past.equipped(event.who)
            yield Sum.of("Might", ("the gift's cost", me.prepared(_action(past, me)).cost)).giving(
                "might"
            )
        case e.Drained():
            had = past.world.named[event.who].reserve + event.reserve
            yield _drain(event, past, event.reserve).at_most(had, "left").giving("reserve")
        case e.Converged():
            joint = Sum.of("convergence", ("lowest score", event.minimum))
            yield joint.times(1 + len(event.partners), "psions").giving("total")
        case e.Assailed():
            attack = shared.rolled(past, event.who, "psychic-attack")
            defense = shared.rolled(past, event.target, "psychic-defense")
            yield Sum.of("margin", attack, *less((defense,))).giving("margin")


def _power(past: Past[Fighter], event: e.Reached) -> Sum:
    me, worked = past.equipped(event.who), past.last(e.Worked, who=event.who)
    if worked.verb == "use":
        return _effect(past, me, 0, 0)
    prepared = me.prepared(_action(past, me))
    power = Sum.of("Power", (f"of {me.name}", prepared.power))
    opposed = past.since(worked, e.Opposed, who=me.name, target=event.target)
    limited = opposed and worked.verb == "cast" and prepared.scales
    return power.at_most(total(prepared.penetration), "Penetration") if limited else power


def _effect(past: Past[Fighter], me: Fighter, paid: int, tired: int) -> Sum:
    """The level of a psionic power, for which so much Reserve and Fatigue has now been spent."""
    prepared, score = me.prepared(_action(past, me)), _power_score(past, me)
    reserve, push = me.reserve + paid, number(_action(past, me), "push")
    level = Sum.of("level of effect", shared.rolled(past, me.name, "power"))
    if chosen := number(_action(past, me), "level"):
        level = level.at_most(chosen, "the level chosen")
    elif not (push and prepared.scales):
        level = level.at_most(psionics.usual_level(reserve, prepared, score), "all that is wanted")
    roll = past.last(Rolled, who=me.name, purpose="power")
    tired += sum(loss.amount for loss in past.since(roll, e.Tired, who=me.name))
    tired -= sum(gain.fatigue for gain in past.since(roll, e.Recovered, who=me.name))
    most = psionics.level_bought(reserve + me.fatigue_levels - me.fatigue + tired, score)
    return level if push else level.at_most(most, "all that Reserve and Fatigue pay for")


def _power_score(past: Past[Fighter], me: Fighter) -> int:
    circles = past.since(shared.choice(past, me.name), e.Converged, who=me.name)
    return min([me.prepared(_action(past, me)).power, *[c.minimum for c in circles if c.total]])


def _drain(event: e.Drained | e.Tired, past: Past[Fighter], paid: int) -> Sum:
    """The points that a power, or a psychic attack, asks of the Reserve."""
    if event.by:
        margin = Sum.of("Reserve lost", ("margin", past.last(e.Assailed, who=event.by).margin))
        return margin.divided(psionics.POINTS_A_DRAIN, "points a drain")
    me = past.equipped(event.who)
    score = _power_score(past, me)
    tired = event.amount if isinstance(event, e.Tired) else 0
    level = _effect(past, me, paid, tired).named("Reserve spent")
    return level.plus(-score, "free").divided_up(score, "the power's score")


def _action(past: Past[Fighter], me: Fighter) -> Action:
    """As it was chosen: it lapses with a change of shape."""
    return shared.choice(past, me.name).action
