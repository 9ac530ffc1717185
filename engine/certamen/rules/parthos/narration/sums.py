"""The sums behind `parthos` events."""

from certamen.core.choices import number
from certamen.core.durations import SECONDS
from certamen.core.events import Event, Fell
from certamen.core.fight import total
from certamen.core.sums import Past, Sum, Sums
from certamen.rules.common import sums as shared
from certamen.rules.parthos import events as e
from certamen.rules.parthos.combat.body import DEADLY_MARGIN
from certamen.rules.parthos.combatant import Fighter
from certamen.rules.parthos.downtime.activities import NEW_LIST_SILVER, SILVER_A_LEVEL
from certamen.rules.parthos.magic.cannibalizing import STAMINA_A_POINT
from certamen.rules.parthos.magic.prepared import SURCHARGE, caster_level, has_list


def sums(event: Event, past: Past[Fighter]) -> Sums:
    match event:
        case e.Wounded():
            lost = Sum.of("Stamina lost", ("damage", total(event.damage)))
            yield lost.plus(-total(event.protection), "protection").at_least(0).giving("amount")
        case e.Recovered():
            yield from _recovery(event, past)
        case e.Drained():
            had = past.world.named[event.who].power + event.power
            given = [Sum("", event.dose)] if event.dose else _doses(past, event.by, "tire", "drain")
            for dose in given:
                yield dose.named("Power Points lost").at_most(had, "left").giving("power")
        case e.Cast():
            yield from _cost(event, past)
        case e.Cannibalized() if event.power:
            points = ("points named", number(past.world.named[event.who].action, "points"))
            yield Sum.of("Stamina lent", points).times(STAMINA_A_POINT, "each").giving("stamina")
            gain = Sum.of("Power Points gained", points)
            yield gain.times(1 + (event.result == "double"), "on a 1").giving("power")
        case e.Taught() if event.silver:
            spell = past.equipped(event.who).profile.spells[event.spell].spell
            new = not has_list(past.equipped(event.target).profile.sheet, event.school)
            price = Sum.of("silver", ("spell levels", spell.level)).times(
                SILVER_A_LEVEL, "ss a level"
            )
            yield price.plus(NEW_LIST_SILVER * new, "for a new list").giving("silver")
        case Fell(rule="stamina" | "unliving" | "catastrophe.death" | "effects.death"):
            left = Sum.of("Stamina", ("left", past.world.named[event.who].stamina))
            if event.rule == "catastrophe.death":
                yield left.against(-DEADLY_MARGIN, "the point of death")
            elif event.status == "dead" and event.rule == "stamina":
                yield left.against(-past.fight().laws.death_margin, "the point of death")
            else:
                yield left.against(0, "the point of falling")


def _cost(event: e.Cast, past: Past[Fighter]) -> Sums:
    profile = past.equipped(event.who).profile
    prepared = profile.spells.get(event.spell) or profile.made_up(event.spell)
    if event.above:
        level = caster_level(profile.sheet, prepared.spell.school)
        levels = ("the spell's", prepared.spell.level), ("the caster's", -level)
        yield Sum("levels above", levels).giving("above")
    surcharge = SURCHARGE if event.above and event.result != "critical" else 0
    cost = Sum.of("Power Points", ("for the spell", prepared.base_cost))
    yield cost.plus(surcharge, "above level").giving("cost")


def _doses(past: Past[Fighter], by: str, key: str, purpose: str) -> Sums:
    """Of each spell that someone has cast, latest first, since some recur."""
    spells = past.equipped(by).profile.spells
    for cast in past.since(None, e.Cast, who=by)[::-1]:
        if cast.spell in spells:
            spell, flawless = spells[cast.spell].spell, cast.result == "critical" and not cast.above
            listed = spell.on_1 if flawless else spell.on_100 if cast.result == "backfire" else ()
            written = [getattr(effect, key) for effect in listed or spell.effects]
            for term in shared.amounts(past, by, purpose, written):
                yield Sum.of("", term).times(1 + (flawless and not listed), "on a 1")


def _recovery(event: e.Recovered, past: Past[Fighter]) -> Sums:
    me = past.world.named[event.who]
    rest: list[Sum] = []
    if event.dose:
        stamina = power = [Sum("", event.dose)]
    elif event.by:
        stamina = [*_doses(past, event.by, "heal", "healing")]
        power = [dose.times(-1, "given back") for dose in _doses(past, event.by, "tire", "drain")]
    else:
        options, idle = past.fight().laws.options, Sum("", shared.idle(past, me.name))
        stamina = [idle.times(options.stamina_a_day, "a day").divided(SECONDS["day"], "a day")]
        refill = options.hours_to_refill * SECONDS["hour"]
        power = [idle.times(me.max_power, "when full").divided(refill, "seconds to refill")]
        rest = [idle.divided(SECONDS["minute"], "a minute")]
    for field, name, gains, owed in (
        ("stamina", "Stamina regained", stamina, me.injury()),
        ("power", "Power Points regained", power, me.spent_power()),
        ("rest", "minutes of rest taken", rest, me.rest_owed),
    ):
        if amount := getattr(event, field):
            yield from (
                g.named(name).at_most(owed + amount, "lacking").giving(field) for g in gains
            )
