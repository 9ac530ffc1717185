"""The sums behind `ars5`'s spells and powers, and what they cost."""

from collections.abc import Iterator

from certamen.core.durations import SECONDS
from certamen.core.effect_events import Answered
from certamen.core.events import Chose, ConditionBegan, Event, Mods, Rolled
from certamen.core.fight import nonzero, total
from certamen.core.sums import Past, Sum, Sums, less
from certamen.mechanics.effects import waiting
from certamen.mechanics.effects.effect import Effect
from certamen.rules.ars5 import events as e
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Fighter
from certamen.rules.ars5.dice import CONFIDENCE_BONUS
from certamen.rules.ars5.laws import GRAVITIES
from certamen.rules.ars5.magic import fast_casting, twilight
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.common import sums as shared


def sums(event: Event, past: Past[Fighter]) -> Sums:
    match event:
        case e.Cast():
            yield _casting_total(event, past).against(event.level, "level").giving("total")
            if event.drawn:
                rolled = ("reached", event.total), ("by the roll", event.drawn - event.total)
                yield Sum("drawn from life", rolled).giving("drawn")
        case e.Opposed():
            force = Sum("penetration", event.penetration)
            yield force.against(total(event.resistance), "resistance")
        case e.Drew():
            me = past.equipped(event.who)
            spent = sum(pawns for art, pawns in me.vis_spent if art == event.art)
            stock = ("on the sheet", me.profile.sheet.vis[event.art]), ("spent", -spent)
            yield Sum("pawns left", stock).giving("left")
        case e.Pained():
            yield Sum.of("pain", ("cast", len(_paid_for(past, event)))).giving("amount")
            me = past.equipped(event.who)
            yield shared.on_track(me.pain, me.profile.fatigue_penalties)
        case e.Stripped():
            had = past.world.named[event.who].might() + event.amount
            for name, level, effect in _at_work(past, event.by):
                if effect.strip:
                    points = effect.stripped(level)
                    yield Sum.of("Might lost", (name, points)).at_most(had, "left").giving("amount")
        case e.Warped(rule="magic.effects"):
            yield Sum.of("Warping Points", ("fixed by the magic", event.points)).giving("points")
        case e.Warped(rule="magic.botches"):
            botched = [cast for cast in _paid_for(past, event) if cast.outcome == "botched"]
            spoilt = [past.last(Rolled, before=cast, who=event.who).value for cast in botched]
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


def _choice(past: Past[Fighter], who: str, cast: e.Cast | None = None) -> Chose:
    """That led to a cast; by default, to the one being told. A reaction leads to one at most."""
    chose = shared.choice(past, who, "reaction", "victory", before=cast)
    if chose.moment == "reaction":
        kinds: list[type[e.Hastened | e.Cast]] = [e.Hastened, e.Cast]
        previous = past.last(*kinds, before=cast, who=who)
        if isinstance(previous, e.Cast) or not previous.in_time:
            return shared.choice(past, who, "victory", before=chose)
    return chose


def _paid_for(past: Past[Fighter], price: e.Pained | e.Warped | e.Tired) -> list[e.Cast]:
    """The copies of a spell. One fast-cast against the caster's own is paid for before that is."""
    who = price.who
    last = past.last(e.Cast, who=who)
    chose = _choice(past, who, last)
    if chose.moment == "reaction" and not _is_owed(past, price, last):
        chose = shared.choice(past, who, "victory", before=chose)
    casts = past.since(chose, e.Cast, who=who)
    return [cast for cast in casts if _choice(past, who, cast) is chose]


def _is_owed(past: Past[Fighter], price: e.Pained | e.Warped | e.Tired, cast: e.Cast) -> bool:
    """Whether a cast has a price of this kind, and has yet to pay it."""
    match price:
        case e.Tired():
            paid = past.since(cast, e.Tired, who=cast.who, rule=cast.rule)
            return not paid and _cost(past, [cast]).result > 0
        case e.Warped():
            return cast.outcome == "botched" and not past.since(
                cast, e.Warped, who=cast.who, rule="magic.botches"
            )
    return not past.since(cast, e.Pained, who=cast.who)


def _casting(past: Past[Fighter], cast: e.Cast, choice: Chose) -> Casting:
    me = past.equipped(cast.who)
    verb = "improvise" if cast.rule == "magic.spontaneous" else "cast"
    if (prepared := me.profile.find(verb, cast.spell)) is None:
        _, technique, form, _ = cast.spell.lower().split()
        prepared = fast_casting.defense(me, (technique,), form, cast.level)
    casting = Casting(past.fight(), me, prepared, choice.action)
    casting.fast = choice.moment == "reaction"
    casting.total, casting.distracted = cast.total, cast.outcome == "distracted"
    casting.drawn, casting.botches = cast.drawn, int(cast.outcome == "botched")
    return casting


def _casting_total(event: e.Cast, past: Past[Fighter]) -> Sum:
    if event.outcome == "botched":
        return Sum.of("Casting Total", ("for a botch", 0))
    casting = _casting(past, event, _choice(past, event.who))
    if event.rolled:
        roll, *confidence = emboldened(past, event.who, "casting")
        result = Sum.of("Casting Total", roll)
    else:
        result, confidence = Sum("Casting Total", casting.score()), []
    result = result.divided(casting.divisor() >> len(casting.halvings()), "spontaneous")
    for cause in casting.halvings():
        result = result.divided(2, cause)
    return result.plus(total((*confidence,)), "Confidence").plus(event.drawn, "drawn from life")


def _cost(past: Past[Fighter], casts: list[e.Cast], left: int | None = None) -> Sum:
    """In Fatigue levels. Past those that are `left`, a Ritual or a Life Boost wounds instead."""
    choice = _choice(past, casts[0].who, casts[0])
    casting, *_ = copies = [_casting(past, cast, choice) for cast in casts]
    terms = tuple(term for copy in copies for term in nonzero(copy.costs()))
    cost = Sum("cost", terms or (("for the spell", 0),))
    cost = cost.times(1 + casting.virtues.has("enfeebled"), "Enfeebled")
    cost = cost.plus(casting.life, "Life Boost")
    capped = casting.life or casting.drawn or casting.prepared.ritual
    return cost.at_most(left, "left") if capped and left is not None else cost


def toll(past: Past[Fighter], event: e.Tired, left: int) -> Sum:
    return _cost(past, _paid_for(past, event), left)


def wound(event: e.Wounded, past: Past[Fighter]) -> Sums:
    """One that no Soak stops."""
    if event.magic or event.rule in (*e.MET, "optional.bruises"):
        yield Sum.of("", (f"for a {GRAVITIES[event.amount]} wound", event.amount))
    else:
        ritual = past.last(e.Cast, who=event.who)
        tired = past.since(ritual, e.Tired, who=event.who, rule=ritual.rule)
        lacking = _cost(past, [ritual]).plus(-sum(t.amount for t in tired), "paid in Fatigue")
        yield lacking.at_most(body.INCAPACITATING, "Incapacitating")


def _at_work(past: Past[Fighter], by: str) -> Iterator[tuple[str, int, Effect]]:
    """Each effect that someone may be working, with its magic's name and level."""
    profile = past.equipped(by).profile
    names = [cast.spell for cast in past.since(None, e.Cast, who=by)]
    names += [used.power for used in past.since(None, e.Unleashed, who=by)]
    for name in dict.fromkeys(reversed(names)):
        if (prepared := profile.magic.get(name)) is not None:
            yield from ((name, max(1, prepared.level), effect) for effect in prepared.effects)
    for device in profile.sheet.devices:
        yield from ((device.name, device.level, effect) for effect in device.effects)
    for began in reversed(past.since(None, ConditionBegan)):
        left = began.condition
        if by in (began.who, left.by):
            yield from (
                (left.name, left.level, one) for one in waiting.effects_of(past.fight(), left)
            )


def lends_vigor(past: Past[Fighter], by: str) -> bool:
    return any(getattr(effect, "vigor", False) for _, _, effect in _at_work(past, by))


def doses(past: Past[Fighter], by: str, what: str) -> Sums:
    written = dict.fromkeys(getattr(effect, what) for _, _, effect in _at_work(past, by))
    yield from (Sum.of(what, term) for term in shared.amounts(past, by, "effect", written))
    if shared.latest(past, Answered, moment="suffocation"):
        yield Sum.of(what, ("for want of breath", 1))


def _twilight(event: e.Twilit, past: Past[Fighter]) -> Sums:
    me = past.equipped(event.who)
    *_, onset, last = past.since(None, e.Warped, who=me.name)
    mark = last.points
    points = Sum.of("experience", ("Warping Points", onset.points), ("more in Twilight", mark))
    lesson = (2, "understood") if event.experience > 0 else (-2, "not understood")
    yield points.times(*lesson).giving("experience")
    rolls = {roll.purpose: roll for roll in past.since(onset, Rolled, who=me.name)}
    if "years" in rolls:
        years = Sum.of("seconds", ("years", rolls["years"].total))
        yield years.times(SECONDS["year"], "a year").giving("seconds")
        return
    score = twilight.warping_score(me.warping - mark)
    steps = Sum.of("seconds", ("Warping Score", score))
    if (roll := rolls.get("comprehension")) and (botches := shared.botches(past, roll)):
        steps = steps.plus(botches, "for botches")
    elif roll:
        wisdom = ("Enigmatic Wisdom", me.profile.scores.ability("enigmatic-wisdom"))
        against = less((wisdom, shared.counted(past, rolls["twilight"])))
        yield (margin := Sum.of("steps shorter", shared.counted(past, roll), *against).at_least(0))
        steps = steps.plus(-margin.result, "steps shorter")
    if event.seconds is None:
        yield steps.named("steps").against(len(twilight.SPANS), "the last that ends")
    else:
        yield steps.read_on("Twilight table", 0, dict(enumerate(twilight.SPANS))).giving("seconds")
