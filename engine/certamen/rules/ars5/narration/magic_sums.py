"""The sums behind `ars5`'s spells and powers, and what they cost."""

from certamen.core.choices import number
from certamen.core.durations import SECONDS
from certamen.core.events import WAIT, Chose, Event, Mods, Rolled
from certamen.core.fight import total
from certamen.core.sums import Past, Sum, Sums, less
from certamen.rules.ars5 import events as e
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Fighter
from certamen.rules.ars5.dice import CONFIDENCE_BONUS
from certamen.rules.ars5.magic import casting, fast_casting, twilight
from certamen.rules.ars5.magic.prepared import GRAVITIES, Prepared
from certamen.rules.ars5.sheet.scores import triangle_root
from certamen.rules.common import sums as shared

_MOMENTS = ("reaction", "victory")
"""At which a spell may be chosen, other than as an action."""


def sums(event: Event, past: Past[Fighter]) -> Sums:
    match event:
        case e.Cast():
            yield _casting_total(event, past).against(event.level, "level").giving("total")
        case e.Opposed():
            force = Sum("penetration", event.penetration)
            yield force.against(total(event.resistance), "resistance")
        case e.Drew():
            me = past.equipped(event.who)
            spent = sum(pawns for art, pawns in me.vis_spent if art == event.art)
            stock = ("on the sheet", me.profile.sheet.vis[event.art]), ("spent", -spent)
            yield Sum("pawns left", stock).giving("left")
        case e.Pained():
            yield Sum.of("pain", ("cast", len(_casts(past, event.who)))).giving("amount")
            me = past.equipped(event.who)
            yield shared.on_track(me.pain, me.profile.fatigue_penalties)
        case e.Stripped():
            had = past.world.named[event.who].might() + event.amount
            for prepared in _at_work(past, event.by):
                for effect in prepared.magic.effects:
                    lost = Sum.of("Might lost", (prepared.name, prepared.strips(effect)))
                    yield lost.at_most(had, "left").giving("amount")
        case e.Warped(rule="magic.botches"):
            rolls = past.since(_choice(past, event.who), Rolled, who=event.who)
            spoilt = [shared.botches(past, r) for r in rolls if r.purpose in ("casting", "control")]
            zeros = ("zeros on the botch dice", sum(spoilt))
            yield Sum.of("Warping Points", zeros).giving("points")
        case e.Warped():
            mark = shared.rolled(past, event.who, "warping")
            yield Sum.of("Warping Points", mark).giving("points")
        case e.Twilit():
            yield from _twilight(event, past)


def emboldened(past: Past[Fighter], who: str, purpose: str) -> Mods:
    """The latest roll for a purpose, and the Confidence that was spent on it."""
    roll = past.last(Rolled, who=who, purpose=purpose)
    spent = past.since(roll, e.Emboldened, who=who, purpose=purpose)
    bonuses = [(f"{who}'s Confidence", CONFIDENCE_BONUS * each.points) for each in spent]
    return (shared.counted(past, roll), *bonuses)


def _choice(past: Past[Fighter], who: str) -> Chose:
    """Of the spell last cast."""
    return shared.choice(past, who, *_MOMENTS, before=past.last(e.Cast, who=who))


def _casts(past: Past[Fighter], who: str) -> list[e.Cast]:
    """The copies of the spell last chosen."""
    return past.since(_choice(past, who), e.Cast, who=who)


def _prepared(me: Fighter, cast: e.Cast) -> Prepared:
    spells = me.profile.improvised if cast.rule == "magic.spontaneous" else me.profile.spells
    if cast.spell in spells:
        return spells[cast.spell]
    _, technique, form, _ = cast.spell.lower().split()
    return fast_casting._defense(me, (technique,), form, cast.level)


def _attempt(past: Past[Fighter], cast: e.Cast, choice: Chose) -> casting.Casting:
    me = past.equipped(cast.who)
    fast = choice.moment == "reaction"
    attempt = casting.Casting(me, _prepared(me, cast), WAIT if fast else choice.action)
    attempt.fast = fast
    attempt.ceremonial |= number(choice.action, "ceremonial") > 0
    return attempt


def _casting_total(event: e.Cast, past: Past[Fighter]) -> Sum:
    if event.outcome == "botched":
        return Sum.of("Casting Total", ("for a botch", 0))
    attempt = _attempt(past, event, shared.choice(past, event.who, *_MOMENTS))
    if event.rolled:
        roll, *confidence = emboldened(past, event.who, "casting")
        result = Sum.of("Casting Total", roll)
    else:
        result, confidence = Sum("Casting Total", casting.score(past.fight(), attempt)), []
    deficient = 1 + attempt.prepared.deficient
    result = result.divided(attempt.divisor() // deficient, "spontaneous")
    return result.divided(deficient, "a Deficient Art").plus(total((*confidence,)), "Confidence")


def _cost(past: Past[Fighter], who: str) -> Sum:
    """In Fatigue levels, whether or not the caster has them."""
    casts, virtues = _casts(past, who), past.equipped(who).profile.virtues
    attempt = _attempt(past, casts[-1], _choice(past, who))
    terms: Mods = ()
    for cast in casts:
        short = cast.level - cast.total
        if cast.rule == "magic.spontaneous":
            costs = [("for the effort", int(not attempt.effortless))]
        elif cast.rule == "magic.ritual":
            more = f"for being {short} short (one for each 5, up to 4)"
            costs = [("for a Ritual", 1), (more, min(4, max(0, -(-short // 5))))]
        else:
            costs = [("for falling short", int(short > 0 and cast.outcome != "distracted"))]
        if levels := total((*costs,)):
            costs.append(("for Virtues and Flaws", max(1 - levels, virtues.bonus("strain"))))
        terms += tuple(cost for cost in costs if cost[1])
    cost = Sum("cost", terms or (("for the spell", 0),))
    cost = cost.times(1 + virtues.has("enfeebled"), "Enfeebled")
    return cost.plus(attempt.life, "Life Boost")


def toll(past: Past[Fighter], who: str, left: int) -> Sum:
    """The Fatigue levels that a casting takes. Past the last, a Ritual or a Life Boost wounds."""
    attempt, cost = _attempt(past, _casts(past, who)[-1], _choice(past, who)), _cost(past, who)
    return cost.at_most(left, "left") if attempt.life or attempt.prepared.ritual else cost


def wound(event: e.Wounded, past: Past[Fighter]) -> Sums:
    """One that no Soak stops."""
    if event.magic:
        for prepared in _at_work(past, event.by):
            named = [effect.wound for effect in prepared.magic.effects if effect.wound]
            yield from (
                Sum.of("", (f"for a {name} wound", GRAVITIES.index(name))) for name in named
            )
    else:
        tired = past.since(_casts(past, event.who)[-1], e.Tired, who=event.who)
        lacking = _cost(past, event.who).plus(-sum(t.amount for t in tired), "paid in Fatigue")
        yield lacking.at_most(body.INCAPACITATING, "Incapacitating")


def _at_work(past: Past[Fighter], by: str) -> list[Prepared]:
    """The magic that someone has worked, latest first, since some of it recurs."""
    profile = past.equipped(by).profile
    names = [cast.spell for cast in past.since(None, e.Cast, who=by)]
    names += [used.power for used in past.since(None, e.Unleashed, who=by)]
    shelf = profile.powers | profile.improvised | profile.spells
    return [shelf[name] for name in dict.fromkeys(reversed(names)) if name in shelf]


def doses(past: Past[Fighter], by: str, what: str) -> Sums:
    for prepared in _at_work(past, by):
        written = [getattr(effect, what) for effect in prepared.magic.effects]
        yield from (Sum.of(what, term) for term in shared.amounts(past, by, "effect", written))


def _twilight(event: e.Twilit, past: Past[Fighter]) -> Sums:
    me = past.equipped(event.who)
    onset = past.last(e.Warped, who=me.name, rule="magic.botches")
    mark = past.last(e.Warped, who=me.name).points
    points = Sum.of("experience", ("Warping Points", onset.points), ("more in Twilight", mark))
    lesson = (2, "understood") if event.experience > 0 else (-2, "not understood")
    yield points.times(*lesson).giving("experience")
    rolls = {roll.purpose: roll for roll in past.since(onset, Rolled, who=me.name)}
    if "years" in rolls:
        years = Sum.of("seconds", ("years", rolls["years"].total))
        yield years.times(SECONDS["year"], "a year").giving("seconds")
        return
    score = triangle_root(max(0, me.warping - mark) // 5)
    steps = Sum.of("seconds", ("Warping Score", score))
    if (roll := rolls.get("comprehension")) and (botches := shared.botches(past, roll)):
        steps = steps.plus(botches, "for botches")
    elif roll:
        wisdom = ("Enigmatic Wisdom", me.profile.scores.ability("enigmatic-wisdom"))
        against = less((wisdom, shared.counted(past, rolls["twilight"])))
        yield (margin := Sum.of("steps shorter", shared.counted(past, roll), *against).at_least(0))
        steps = steps.plus(-margin.result, "steps shorter")
    if event.seconds is None:
        yield steps.named("steps").against(len(twilight._SPANS), "the last that ends")
    else:
        yield steps.read_on("Twilight table", 0, dict(enumerate(twilight._SPANS))).giving("seconds")
