"""The sums behind `riddle` events."""

from certamen.core.durations import SECONDS
from certamen.core.events import Event, Fell, Rolled, Spent
from certamen.core.fight import total
from certamen.core.sums import Past, Sum, Sums, less
from certamen.rules.common import sums as shared
from certamen.rules.riddle import events as e
from certamen.rules.riddle.combat.anatomy import NAMED
from certamen.rules.riddle.combat.body import LAST_TWILIGHT
from certamen.rules.riddle.combat.wound_tables import ALL_DICE, Rows
from certamen.rules.riddle.combatant import Fighter
from certamen.rules.riddle.magic.scales import TOP_LEVEL
from certamen.rules.riddle.narration import magic_sums as magic

_REGAINED = {"sorcery_spent": "Sorcery dice regained", "health_lost": "Health regained"}


def sums(event: Event, past: Past[Fighter]) -> Sums:
    match event:
        case Rolled(die="pool"):
            hits = sum(die >= (event.against or 0) for die in magic.dice_of(event))
            yield Sum.of("successes", (f"showing {event.against} or more", hits)).giving("value")
        case e.Refilled():
            yield Sum("pool", event.pool).at_least(0).giving("dice")
        case e.Attacked():
            dice = Sum.of("dice", ("from the pool", event.spent), *event.bonus)
            yield dice.at_least(0).giving("dice")
        case e.Clashed():
            blow = past.last(e.Attacked, who=event.who)
            attack = magic.successes(past, blow, event.who, "attack")
            defense = magic.successes(past, blow, event.target, "defense")
            yield Sum.of("margin", attack, *less((defense,))).giving("margin")
        case e.Unbalanced():
            yield _stumble(event, past).giving("dice")
        case e.Shot() | e.Worked() | e.Invoked() if event.successes:
            roll = ("rolled", past.last(Rolled, who=event.who).value)
            yield Sum.of("successes", roll).giving("successes")
        case e.Wounded():
            yield from _wound(event, past)
        case e.Weakened():
            yield _weakening(event, past).giving("amount")
        case e.Tired(rule="body.fatigue"):
            yield Sum.of("dice", ("for a long bout", 1)).giving("dice")
        case e.Recovered():
            yield from _recovery(event, past)
        case Fell():
            yield from _fall(event, past)
        case e.Paid(rule="study.experience"):
            cost = int(event.toward.split()[-1])
            had = past.world.named[event.who].art_points - event.art_points
            short = Sum.of("experience", ("Art points needed", cost)).plus(-had, "left over")
            yield short.at_least(0).divided_up(2, "Art points each").giving("experience")
            change = Sum.of("change in Art points", ("experience", event.experience))
            yield change.times(2, "each").plus(-cost, "needed").giving("art_points")
        case e.Paid():
            cost = past.fight().laws.options.mastery_cost
            yield Sum.of("experience", ("for a mastery", cost)).giving("experience")
        case e.Studied():
            yield _study(event, past).giving("left")
        case _:
            yield from magic.sums(event, past)


def _stumble(event: e.Unbalanced, past: Past[Fighter]) -> Sum:
    clash = past.last(e.Clashed)
    dice = past.last(e.Attacked, who=clash.who).dice
    if event.who != clash.who:
        dice = clash.spent + total(clash.bonus)
    thrown = Sum.of("dice lost", ("thrown", dice))
    halve = thrown.divided_up if event.rule == "melee.fumble" else thrown.divided
    return halve(2, "half")


def _wound(event: e.Wounded, past: Past[Fighter]) -> Sums:
    if not event.damage:
        yield from magic.harm(event, past)
        return
    harm = Sum.of("level", ("damage", total(event.damage)), ("soak", -total(event.soak)))
    yield harm.at_least(0).at_most(TOP_LEVEL, "the worst wound").giving("amount")
    for rows in _tables(event, past) if event.amount else ():
        for column, field in enumerate(("shock", "pain", "blood_loss")):
            readings = {level: int(row[column]) for level, row in enumerate(rows, 1)}
            table = f"table, where {ALL_DICE} is all dice" if event.shock == ALL_DICE else "table"
            toll = Sum.of(field.replace("_", " "), ("levels", event.amount)).giving(field)
            toll = toll.read_on("table" if column else table, 0, readings)
            if field == "pain":
                me = past.equipped(event.who)
                yield toll.plus(-me.score(me.profile.willpower), "Willpower").at_least(0)
            elif getattr(event, field):
                yield toll


def _tables(event: e.Wounded, past: Past[Fighter]) -> list[Rows]:
    if event.rule != "body.wounds":
        return magic.tables(event, past)
    profile = past.equipped(event.by).profile
    blows: list[type[e.Attacked | e.Shot]] = [e.Attacked, e.Shot]
    blow = past.last(*blows, who=event.by)
    part = NAMED.get(event.location)
    if isinstance(blow, e.Shot):
        return [profile.missiles[blow.weapon].best.table(part)]
    return [profile.melee.get(blow.weapon, profile.first).maneuvers[blow.maneuver].table(part)]


def _weakening(event: e.Weakened, past: Past[Fighter]) -> Sum:
    me = past.world.named[event.who]
    had = me.ht - me.health_lost + event.amount
    if not event.by:
        return Sum.of("Health lost", ("for failing the roll", 1))
    if event.rule in ("damage.level-5", e.UNCAST):
        return Sum.of("Health lost", ("left, all of which goes", had))
    rolls = past.since(past.last(e.Wounded, who=me.name), Rolled, who=event.by, purpose="health")
    loss = ("successes", rolls[-1].value) if rolls else ("for the spell", 1)
    return Sum.of("Health lost", loss).at_most(had, "left")


def _recovery(event: e.Recovered, past: Past[Fighter]) -> Sums:
    for track, amount in event.tracks:
        had = getattr(past.world.named[event.who], track) + amount
        name = _REGAINED.get(track, f"{track.replace('_', ' ')} shed")
        for gain in (magic.relief if event.by else _rest)(event, past, track, had):
            yield gain.named(name).at_most(had, "all there is").giving(f"tracks.{track}")


def _rest(event: e.Recovered, past: Past[Fighter], track: str, had: int) -> Sums:
    if track in ("fatigue", "shock", "blood_loss"):
        yield Sum.of("", ("that there is, all of which passes", had))
        return
    me = past.equipped(event.who)
    if shared.activity(past, me.name):
        spent = past.since(shared.choice(past, me.name), Spent, who=me.name)
        time = Sum.of("", ("seconds at work", sum(each.seconds for each in spent)))
    else:
        time = Sum("", shared.idle(past, me.name))
    rate, label, unit = {
        "sorcery_spent": (me.profile.draw, "Draw", "hour"),
        "magical_fatigue": (me.profile.endurance, "Endurance", "hour"),
        "pain": (me.ht, "Health", "week"),
        "health_lost": (1, "Health", "day"),
    }[track]
    earlier = (me.rested - time.result) * rate % SECONDS[unit] if unit != "hour" else 0
    gain = time.times(rate, label).plus(earlier, "from earlier rest")
    yield gain.divided(SECONDS[unit], f"seconds to the {unit}")


def _fall(event: Fell, past: Past[Fighter]) -> Sums:
    me = past.world.named[event.who]
    if event.rule == "twilight.points":
        yield Sum.of("Twilight", ("points", me.twilight)).against(LAST_TWILIGHT, "the last")
    elif event.rule in ("body.knockdown", "twilight.fugue"):
        roll = past.last(Rolled, who=me.name, rule=event.rule)
        yield Sum.of(f"{roll.purpose} roll", ("successes", roll.value)).against(1, "enough")
    elif event.rule == "body.collapse":
        toll = Sum.of("pain", ("from wounds", me.pain), *me.modifiers("pain"))
        if event.status == "unconscious":
            toll = Sum.of("magical fatigue", ("in all", me.magical_fatigue))
        yield toll.against(past.equipped(me.name).profile.greatest_pool, "greatest pool")
    elif event.rule in ("body.mortal-wounds", "limits.realms") and me.health_lost < me.ht:
        wound = past.last(e.Wounded, who=me.name)
        level = Sum.of(f"wound to the {wound.location}", ("levels", wound.amount))
        yield level.against(NAMED[wound.location].kills, "a mortal one")
    elif event.rule.startswith(("body.blood-loss", "damage.", "limits.", "effects.death")):
        yield Sum.of("Health", ("when whole", me.ht), ("lost", -me.health_lost))


def _study(event: e.Studied, past: Past[Fighter]) -> Sum:
    choice = shared.choice(past, event.who)
    earlier = past.since(choice, e.Studied, who=event.who)
    sheet = past.equipped(event.who).profile.sheet
    start = sheet.studies.get(event.art) or sheet.arts.get(event.art, 0) + 1
    left = Sum.of("TN to go", ("before", earlier[-1].left if earlier else start))
    _, hits = magic.successes(past, earlier[-1] if earlier else choice, event.who, "study")
    return left.plus(-hits, "successes").at_least(0)
