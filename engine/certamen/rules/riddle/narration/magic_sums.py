"""The sums behind `riddle`'s sorcery."""

from collections.abc import Iterator

from certamen.core.events import Event, Rolled
from certamen.core.fight import total
from certamen.core.sums import Past, Sum, Sums, less
from certamen.rules.common import sums as shared
from certamen.rules.riddle import events as e
from certamen.rules.riddle.combat.wound_tables import GENERIC, Rows
from certamen.rules.riddle.combatant import Fighter
from certamen.rules.riddle.dice import second
from certamen.rules.riddle.magic.prepared import LOWEST_TN, RITUAL_STEP_SECONDS, Prepared
from certamen.rules.riddle.magic.working import BLEEDING, COMPLETE_HEALING

_SOURCES: list[type[e.Shot | e.Cast | e.Invoked]] = [e.Shot, e.Cast, e.Invoked]


def sums(event: Event, past: Past[Fighter]) -> Sums:
    match event:
        case e.BeganCasting():
            yield (tn := _target_number(event))
            spell = _chosen(past, event.who).spell
            step = RITUAL_STEP_SECONDS if spell.ritual else 1
            time = Sum.of("seconds", ("TN", tn.result)).times(step, "a ritual")
            yield time.divided_up(1 + spell.mastered, "mastered").giving("seconds")
            span = ("now", second(past.world)), ("after this one", event.seconds - 1)
            yield Sum("complete in second", span).giving("cast_at")
        case e.Split():
            used = ("casting", event.casting), ("resisting", event.resisting)
            yield Sum.of("kept", ("pool", total(event.pool)), *less(used)).giving("reserve")
            spent = Sum("spent", used).plus(-_chosen(past, event.who).extra_dice, "added dice")
            yield spent.at_least(0).giving("spent")
        case e.Cast():
            yield _target_number(event)
            hits = successes(past, past.last(e.Split, who=event.who), event.who, "casting")
            yield Sum.of("successes", hits).giving("successes")
        case e.Resisted() if event.dose:
            held = "resisted", past.last(Rolled, who=event.who).value if event.successes else 0
            yield Sum.of("successes", held).giving("successes")
            yield Sum("left", event.dose + less((held,))).at_least(0).giving("left")
        case e.Shielded() | e.Tired() if event.dose:
            yield Sum("dice", event.dose).giving("dice")
        case e.Dodged() | e.Resisted():
            purpose = "dodge" if isinstance(event, e.Dodged) else "resistance"
            held = successes(past, past.last(*_SOURCES, who=event.by), event.who, purpose)
            yield Sum.of("successes", held).giving("successes")
            left = Sum.of("left", _hits(past, event.by, event.who), *less((held,)))
            yield left.at_least(0).giving("left")
        case e.Shielded():
            sheet = past.equipped(event.who).profile.sheet
            if sheet.parma:
                yield Sum.of("dice", ("on the sheet", sheet.parma.successes)).giving("dice")
            for cast in past.since(None, e.Cast)[-1:] + past.since(None, e.Invoked)[-1:]:
                yield Sum.of("dice", _hits(past, cast.who, event.who)).giving("dice")
        case e.Tired() if event.by:
            yield from (x.named("dice").giving("dice") for x in _doses(past, event.by, "tire"))
        case e.Tired():
            cast = past.last(e.Cast, who=event.who)
            resisted = less((successes(past, cast, event.who, "fatigue"),))
            toll = Sum.of("dice", ("TN", _target_number(cast).result), *resisted)
            yield toll.divided(past.fight().laws.fatigue_share, "half").giving("dice")


def dice_of(roll: Rolled) -> Iterator[int]:
    """What each die of a pool comes to, with its 10s rolled again while it is short of the TN."""
    value = 0
    for face in roll.faces:
        value += face
        if face < roll.sides or value >= (roll.against or 0):
            yield value
            value = 0


def successes(past: Past[Fighter], start: Event, who: str, purpose: str) -> tuple[str, int]:
    """Of a roll since `start`. No dice leave no roll."""
    rolls = past.since(start, Rolled, who=who, purpose=purpose)
    return f"on {who}'s {purpose} roll", rolls[-1].value if rolls else 0


def _target_number(event: e.BeganCasting | e.Cast) -> Sum:
    return Sum("target number", event.target_number).at_least(LOWEST_TN)


def _chosen(past: Past[Fighter], who: str) -> Prepared:
    return past.equipped(who).profile.grimoire.prepare(shared.choice(past, who).action)


def _worked(past: Past[Fighter], by: str) -> Prepared:
    """The spell that someone, or an item of theirs, last cast."""
    source = past.last(*_SOURCES, who=by)
    if not isinstance(source, e.Invoked):
        return _chosen(past, by)
    devices = past.equipped(by).profile.grimoire.devices
    return {device.path: device for device in devices}[source.path]


def _hits(past: Past[Fighter], by: str, who: str) -> tuple[str, int]:
    """The successes with which a missile or spell has so far come to its target."""
    source = past.last(*_SOURCES, who=by)
    left = [dodge.left for dodge in past.since(source, e.Dodged, who=who, by=by)]
    left += [held.left for held in past.since(source, e.Resisted, who=who, by=by, dose=())]
    return f"of {by}'s successes", [source.successes, *left][-1]


def _doses(past: Past[Fighter], by: str, key: str) -> Sums:
    written = [getattr(effect, key) for effect in _worked(past, by).effects]
    return (Sum.of("", term) for term in shared.amounts(past, by, "effect", written))


def tables(event: e.Wounded, past: Past[Fighter]) -> list[Rows]:
    if event.rule != "damage.level-3":
        return [GENERIC]
    grimoire = past.equipped(event.by).profile.grimoire
    named = [x for x in (*grimoire.usual.values(), *grimoire.devices) if x.name == event.magic]
    spells = named if event.magic else [_worked(past, event.by)]
    return [x.table.rows() for spell in spells for x in spell.effects if x.table] + [BLEEDING]


def harm(event: e.Wounded, past: Past[Fighter]) -> Sums:
    """Shock or blood loss that comes with no wound."""
    if event.dose:
        field = "blood_loss" if event.rule == "spells.bleed" else "shock"
        yield Sum(field.replace("_", " "), event.dose + less(event.soak)).at_least(0).giving(field)
    elif event.rule == "casting.botch":
        ones = [*dice_of(past.last(Rolled, who=event.who))].count(1)
        yield Sum.of("shock", ("dice showing a 1", ones)).giving("shock")
    elif event.rule == "damage.level-1":
        shock = Sum.of("shock", _hits(past, event.by, event.who), *less(event.soak))
        yield shock.at_least(0).giving("shock")
    else:
        hits = Sum.of("blood loss", _hits(past, event.by, event.who)).giving("blood_loss")
        for effect in _worked(past, event.by).effects:
            yield hits.times(effect.bleed, "each").plus(-total(event.soak), "warded").at_least(0)


def relief(event: e.Recovered, past: Past[Fighter], track: str, had: int) -> Sums:
    """What a spell takes off a track that stood at `had`."""
    if event.dose:
        given = Sum("", event.dose)
        whole = given.times(had, track.replace("_", " ")).divided_up(COMPLETE_HEALING, "fifths")
        yield whole if event.rule == "spells.healing" else given
        return
    hits = Sum.of("", _hits(past, event.by, event.who))
    if event.rule == "spells.effects":
        yield from (dose.times(-1, "given back") for dose in _doses(past, event.by, "tire"))
    for dose in _doses(past, event.by, "heal") if event.rule == "spells.healing" else ():
        fifths = hits.times(dose.result, "fifths each").at_most(
            COMPLETE_HEALING, "complete healing"
        )
        yield fifths.times(had, track.replace("_", " ")).divided_up(COMPLETE_HEALING, "fifths")
    for effect in _worked(past, event.by).effects:
        if event.rule == "spells.bind-wound":
            yield hits.times(effect.staunch, "each")
        elif event.rule == "spells.mana":
            draw = past.equipped(event.who).profile.draw
            yield hits.plus(effect.refresh * draw, f"for {effect.refresh} × Draw")
