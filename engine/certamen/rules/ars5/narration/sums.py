"""The sums behind `ars5` events."""

from itertools import accumulate

from certamen.core import limits
from certamen.core.choices import number
from certamen.core.durations import SECONDS
from certamen.core.effect_events import Capped
from certamen.core.events import Chose, Event, Fell, Mods, Rolled
from certamen.core.fight import total
from certamen.core.sums import Past, Sum, Sums, less
from certamen.mechanics.effects import blows
from certamen.rules.ars5 import events as e
from certamen.rules.ars5.combat import body, brawling
from certamen.rules.ars5.combat.defense import defenseless
from certamen.rules.ars5.combatant import Fighter
from certamen.rules.ars5.downtime import recovery
from certamen.rules.ars5.magic import duel, enchanted_blows
from certamen.rules.ars5.narration import magic_sums
from certamen.rules.common import sums as shared

_DAY = SECONDS["day"]
_PAST_SOAK = "damage past Soak"
_WOUND = "wound, from 1 (Light) to 5 (fatal)"
_GRIP = "Grapple Strength"


def sums(event: Event, past: Past[Fighter]) -> Sums:
    match event:
        case Rolled(die="no die"):
            yield Sum.of("die", ("in its place", event.value)).giving("value")
        case Rolled():
            yield from shared.stress_sums(event, past)
        case e.Ranked():
            earlier = shared.latest(past, e.Ranked)
            for place, name in enumerate(event.names):
                # Any roll after the first only parts a tie.
                for roll in past.since(earlier, Rolled, who=name, purpose="initiative")[:1]:
                    counted = Sum.of(f"{name}'s Initiative", shared.counted(past, roll))
                    yield counted.giving(f"totals.{place}")
        case e.Struck() | e.Shot():
            yield from _exchange(event, past)
        case e.Duelled():
            yield from _duel(event, past)
        case e.Gripped() if event.strength:
            grip = past.result(past.last(e.Struck), _GRIP)
            yield Sum.of(_GRIP, ("after the blow", grip)).giving("strength")
        case e.Wounded():
            if event.damage:
                yield from _step(past.equipped(event.who))
            yield from (wound.named(_WOUND).giving("amount") for wound in _wound(event, past))
        case e.Tired():
            yield from _tiring(event, past)
        case e.Rested():
            yield from _rest(event, past)
        case e.Mended() if not event.by and not event.rule.startswith("recovery"):
            spared = ("as it was", event.was), ("by the rule", event.now - event.was)
            yield Sum(_WOUND, spared).giving("now")
        case e.Mended() if not event.by:
            roll = past.last(Rolled, who=event.who, purpose="recovery")
            rows = {roll.against or 0: event.was, recovery.IMPROVES[event.was]: event.was - 1}
            now = Sum.of(_WOUND, shared.counted(past, roll))
            yield now.read_on("Recovery table", event.was + 1, rows).giving("now")
        case Fell():
            yield from _fall(event, past)
        case _:
            yield from magic_sums.sums(event, past)


def _duel(event: e.Duelled, past: Past[Fighter]) -> Sums:
    sides: list[Mods] = []
    for who, purpose in ((event.who, "attack"), (event.target, "defense")):
        roll, *confidence = magic_sums.emboldened(past, who, purpose)
        if (divisor := duel.divisor(past.equipped(who), purpose)) > 1:
            halved = Sum.of(f"{who}'s {purpose}", roll).divided(divisor, "a Deficient Art")
            roll = halved.name, halved.result
            yield halved
        sides.append((roll, *confidence))
    yield Sum("Advantage", sides[0] + less(sides[1])).giving("advantage")


def _exchange(event: e.Struck | e.Shot, past: Past[Fighter]) -> Sums:
    if event.helpless:
        me, target = past.equipped(event.who), past.equipped(event.target)
        if target.judge is not None:  # Its modifiers may depend on who strikes, and with what.
            blows.face(target.judge, me, target, event.weapon, isinstance(event, e.Shot))
        defense: Mods = (("for a helpless target", defenseless(target)),)
    else:
        defense = magic_sums.emboldened(past, event.target, "defense")
    attack = magic_sums.emboldened(past, event.who, "attack")
    advantage = Sum("Advantage", attack + less(defense))
    roll = past.last(Rolled, who=event.who, purpose="attack")
    for cap in past.since(roll, Capped, who=event.who, number="advantage"):
        advantage = advantage.at_most(cap.now, cap.name)
    yield advantage.giving("advantage")
    if isinstance(event, e.Struck) and event.advantage > 0:
        yield from _brawl(event, past)


def _brawl(blow: e.Struck, past: Past[Fighter]) -> Sums:
    """What a blow that is not meant to wound comes to; the events that follow hold only that."""
    me, victim = past.world.named[blow.who], _victim(blow, past)
    advantage = ("Advantage", blow.advantage)
    if blow.manner == "grapple":
        yield Sum.of(_GRIP, ("so far", past.world.named[victim].grip), advantage)
    elif blow.manner == "escape":
        yield Sum.of(_GRIP, ("so far", me.grip), *less((advantage,))).at_least(0)
    elif blow.manner in brawling.MANEUVERS:
        yield Sum.of(blow.manner, advantage).against(brawling.MANEUVERS[blow.manner][0], "needed")
    elif blow.damage:
        yield Sum(_PAST_SOAK, blow.damage + less(blow.soak))
    elif blow.manner == "scuffle":
        profile = past.equipped(me.name).profile
        arm = profile.arms.get(blow.weapon, profile.bare)
        base = ("Damage", arm.damage) if arm.gentle else ("Strength", profile.scores.trait["str"])
        soak = body.soak_against(past.equipped(victim), arm.form, "weapon")
        yield Sum.of(_PAST_SOAK, base, advantage, *enchanted_blows.own_damage(me), *less(soak))


def _victim(blow: e.Struck, past: Past[Fighter]) -> str:
    """Defenders who botch let the blow through to their ward."""
    guards = past.since(shared.choice(past, blow.who), e.Interposed, by=blow.who, in_time=True)
    failed = guards and shared.botches(past, past.last(Rolled, who=blow.target, purpose="defense"))
    return guards[-1].target if failed and not blow.helpless else blow.target


def _step(me: Fighter) -> Sums:
    if not me.profile.sheet.wound_ranges:
        step = Sum.of("points a step", ("base", 5), ("Size", me.profile.scores.size)).at_least(1)
        yield step.plus(me.growth(), "by magic").at_least(1) if me.growth() else step


def _gravity(damage: Sum, me: Fighter) -> Sum:
    tops = me.profile.tops(me.growth())
    if me.profile.sheet.wound_ranges:
        rows = {top + 1: gravity for gravity, top in enumerate([0, *tops], 1)}
        return damage.read_on("printed ranges", 0, rows)
    steps = damage.at_least(0).divided_up(tops[0], "points a step")
    return steps.at_most(body.FATAL, "fatal")


def _scuffle(past: Past[Fighter], event: e.Wounded | e.Tired) -> Sum:
    damage = past.result(past.last(e.Struck, who=event.by), _PAST_SOAK)
    gravity = _gravity(Sum.of("scuffle", ("past Soak", damage)), past.equipped(event.who))
    column = [row[isinstance(event, e.Wounded)] for row in brawling.SCUFFLE]
    return gravity.read_on("scuffle table", 0, dict(enumerate(column)))


def _wound(event: e.Wounded, past: Past[Fighter]) -> Sums:
    if event.damage:
        damage = Sum.of("wound", ("damage", total(event.damage)), ("soak", -total(event.soak)))
        yield _gravity(damage, past.equipped(event.who))
    elif event.rule == "combat.scuffles":
        yield _scuffle(past, event)
    elif event.rule == "combat.grappling":
        yield Sum.of("wound", ("for a hold that is broken", body.LIGHT))
    else:
        yield from magic_sums.wound(event, past)


def _tiring(event: e.Tired, past: Past[Fighter]) -> Sums:
    me = past.world.named[event.who]
    left = max(0, me.fatigue_levels - me.fatigue + event.amount)
    match event.rule:
        case "combat.exertion":
            costs = [Sum.of("", ("for the exertion", 1))]
        case "bonds.enchantments":
            costs = [Sum.of("", ("for the power", event.amount))]
        case "optional.charges":
            costs = [Sum.of("", ("for the charge", 1))]
        case "injury.deprivation":
            costs = [Sum.of("", ("for a failed check", 1))]
        case "fatigue.roll":
            costs = [Sum("", shared.fatigue_roll(past, me.name))]
        case "combat.scuffles":
            yield from _step(past.equipped(me.name))
            costs = [_scuffle(past, event)]
        case "fatigue.long-term":
            march = ("seconds", number(past.last(Chose, who=me.name).action, "for", _DAY))
            costs = [Sum.of("", march).divided_up(_DAY, "a day").at_most(left, "left")]
        case "certamen.exchange":
            bout = past.last(e.Duelled, who=event.by)
            totals = ("weakening", total(bout.weakening)), ("resistance", -total(bout.resistance))
            costs = [Sum("", totals).divided_up(5, "points a level")]
        case "magic.effects":
            costs = [*magic_sums.doses(past, event.by, "tire")]
            if event.who == event.by and magic_sums.lends_vigor(past, event.by):
                lent = shared.latest(past, e.Rested, by=event.by)
                costs += [Sum.of("", ("taken from another", lent.fatigue))] if lent else []
        case _:
            costs = [magic_sums.toll(past, event, left)]
    yield from (cost.named("Fatigue levels lost").giving("amount") for cost in costs)
    if event.penalty:
        yield shared.on_track(me.fatigue, past.equipped(me.name).profile.fatigue_penalties)


def _rest(event: e.Rested, past: Past[Fighter]) -> Sums:
    me = past.equipped(event.who)
    lost, long = me.fatigue + event.fatigue, me.long_fatigue + event.long
    if event.by:
        if magic_sums.lends_vigor(past, event.by):
            own = ("the caster's", -past.world.named[event.by].fatigue)
            gain = Sum.of("Fatigue levels regained", ("lost", lost), own)
            yield gain.at_most(lost - long, "Short-Term levels lost").giving("fatigue")
        for dose in magic_sums.doses(past, event.by, "tire"):
            gain = dose.named("Fatigue levels regained").times(-1, "given back")
            yield gain.at_most(lost - long, "Short-Term levels lost").giving("fatigue")
        return
    idle = shared.idle(past, me.name)
    busy = shared.elapsed(past)[1] - total(idle)
    rest = Sum.of("rest", ("seconds idle", total(idle))).plus(busy // 2, "for half the busy time")
    if event.long:
        nights = Sum("Long-Term levels regained", idle).plus(16 * 3600, "as 8 hours make a night")
        yield nights.divided(_DAY, "a day").at_most(long, "lost").giving("long")
    if event.fatigue:
        levels = _rested(rest.named("Fatigue levels regained"), me, lost, long)
        yield levels.plus(event.long, "Long-Term").giving("fatigue")
    if event.pain:
        yield _rested(rest.named("pain shed"), me, me.pain + event.pain, 0).giving("pain")
    if event.might:
        might = Sum.of("Might regained", shared.elapsed(past)).times(me.might(), "Might")
        spent = me.might_spent + event.might
        yield might.divided(_DAY, "a day").at_most(spent, "spent").giving("might")


def _rested(rest: Sum, me: Fighter, lost: int, least: int) -> Sum:
    levels = range(lost, least, -1)[: limits.SCORE]
    times = accumulate(recovery.rest_needed(me, level) for level in levels)
    return rest.read_on("times to recover", 0, {time: n for n, time in enumerate(times, 1)})


def _fall(event: Fell, past: Past[Fighter]) -> Sums:
    me = past.world.named[event.who]
    if event.rule == "fatigue.levels":
        lost = Sum.of("Fatigue levels", ("lost in all", me.fatigue))
        yield lost.against(me.fatigue_levels, "all there are")
    elif event.rule == "optional.bruises":
        yield Sum.of("Incapacitating Bruises, or worse", ("borne", int(me.has("knocked-out"))))
    elif event.rule == "creatures.might":
        yield Sum.of("Might", ("at first", me.might_score), ("lost", -me.might_lost))
    elif event.rule == "creatures.elementals":
        gone = ("spent", -me.might_spent), ("wounds", -me.wound_penalty)
        yield Sum.of("Might Pool", ("Might", me.might()), *gone)
    elif event.status == "incapacitated" and event.rule == "body.wounds":
        yield Sum.of("Incapacitating Wounds", ("borne", me.incapacitating_wounds))
    elif event.rule in ("body.wounds", "recovery.wounds", "recovery.strain", "injury.deprivation"):
        wounds: list[type[e.Wounded | e.Mended]] = [e.Wounded, e.Mended]
        wound = past.last(*wounds, who=me.name)
        gravity = wound.now if isinstance(wound, e.Mended) else wound.amount
        yield Sum.of("wound", ("steps", gravity)).against(body.FATAL, "fatal")
