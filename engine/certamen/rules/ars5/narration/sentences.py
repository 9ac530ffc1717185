"""Sentences for `ars5` events."""

from collections import Counter

from msgspec.structs import asdict

from certamen.core import events as core
from certamen.core.durations import spell_duration
from certamen.core.fight import total
from certamen.core.world import World
from certamen.rules.ars5 import events as e
from certamen.rules.ars5.combat.brawling import MANEUVERS
from certamen.rules.ars5.combatant import Fighter
from certamen.rules.ars5.laws import GRAVITIES
from certamen.rules.ars5.narration import trials
from certamen.rules.common.narration import Bookkeeping
from certamen.rules.common.phrases import aimed, blow, figure

_SMALL_WORDS = (
    "a",
    "against",
    "and",
    "at",
    "defense",
    "for",
    "from",
    "in",
    "of",
    "that",
    "the",
    "to",
)
_CLOSE_THING = 2
_BARE_HANDS = ("fist", "grapple")
_ATTEMPTS = {
    "scuffle": "knock out",
    "escape": "break the hold of",
    "snatch": "snatch something from",
    "wrest": "wrest the weapon from",
}
_PLAIN: dict[type[core.Event], str] = {
    e.Readied: "{who} switches to the {weapon}.",
    e.Excluded: "{who} fights alone, being too unlike the vanguard in {total}.",
    e.Scattered: "{who}'s group breaks up.",
    e.Guarded: "{who} stands guard over {target}.",
    e.Strained: "{who} strains wounds that have not healed.",
    e.Stripped: "{who} loses {amount} Might.",
    e.Sheltered: "{who}'s Parma Magica covers {target}.",
}
_UNTOLD = ("changed", "charging", "reckless", "nocked", "craving")
"""Conditions whose ending another event tells, or that are no news when they end."""
_SPARED = {
    "dodged": "{magic} misses {who}.",
    "saved": "{who} withstands {magic}.",
    "immune": "{who} is immune to {magic}.",
    "unfit": "{magic} cannot affect a being like {who}.",
    "gear": "{who} has nothing for {magic} to work on.",
    "large": "{who} is too large for {magic}.",
    "mighty": "{who}'s Might is too great for {magic}.",
    "metal": "{magic} adds nothing to {who}'s metal armour.",
    "warded": "{magic} dies down at {who}'s ward.",
}
_BEGINNINGS = {
    "berserk": "{who} goes berserk!",
    "on-guard": "{who} throws everything into defense.",
    "steadying": "{who} holds off Twilight, and needs two minutes to bring the magic to heel.",
    "concentrating": "{who} holds on to the magic, and is steady for two minutes.",
    "parma-dispelled": "{who}'s Parma Magica is blown away.",
    "twilight": "The magic overwhelms {who}.",
    "tended": "{by} tends {who}.",
    "weaponless": "{who}'s weapon is taken.",
    "disoriented": "The magic leaves {who} disoriented.",
    "evil eye": "{by}'s evil eye falls on {who}.",
    "bewildered by the aura": "The aura bewilders {who} (−1).",
    "sickened by the aura": "The aura sickens {who} (−1).",
    "locked joint": "One of {who}'s joints locks up (−6).",
    "gasping": "{who} cannot breathe.",
    "thirsty": "{who} is still without water.",
    "hungry": "{who} is still without food.",
    "constricted": "{by} tightens its coils about {who}.",
    "charging": "{who} charges!",
    "reckless": "{who} turns tail, heedless of blows.",
    "notched": "{who}'s weapon is damaged.",
    "shattered": "{who}'s weapon breaks.",
    "pinned": "{by} pins {who} down.",
    "pinned by a horse": "{who} is pinned under the horse.",
    "reining in": "{who} must spend a turn on reining it in.",
    "reloading": "{who} starts to reload.",
}
_ENDINGS = {
    "berserk": "{who} calms down.",
    "on-guard": "{who} eases off the defense.",
    "steadying": "{who} has the magic in hand again.",
    "concentrating": "Two minutes have passed since {who} steadied the magic.",
    "twilight": "{who} comes out of Twilight.",
    "tended": "{who}'s treatment ends.",
    "prone": "{who} gets up.",
    "disarmed": "{who} takes up the weapon again.",
    "disoriented": "{who}'s head clears.",
    "gasping": "{who} breathes again.",
    "thirsty": "{who} has water again.",
    "hungry": "{who} has food again.",
    "constricted": "{who} is out of the coils.",
    "reining in": "{who} has the horse in hand again.",
    "reloading": "{who} has reloaded.",
}


def narrate(event: core.Event, world: World[Fighter]) -> str:
    if isinstance(event, e.Readied) and event.weapon in _BARE_HANDS:
        return Bookkeeping(f"{event.who} fights bare-handed.")
    if plain := _PLAIN.get(type(event)):
        return plain.format_map(asdict(event))
    return (
        _of_arms(event, world) or _of_the_body(event) or _of_magic(event) or trials.narrate(event)
    )


def _of_arms(event: core.Event, world: World[Fighter]) -> str:
    match event:
        case core.Rolled(purpose="botch") if event.value:
            return f"{event.who} botches!"
        case e.Emboldened():
            spent = (event.points - event.faith, "Confidence"), (event.faith, "Faith")
            points = " and ".join(f"{n} {kind}" for n, kind in spent if n)
            return f"{event.who} spends {points} on the {event.purpose} roll."
        case core.Chose() if event.action.do == "delay":
            return f"{event.who} holds back, and watches."
        case e.Ranked():
            pairs = zip(event.names, event.totals, strict=True)
            shown = [f"{n} ({figure(t)})" for n, t in pairs if _takes_turns(world.named[n])]
            return f"Initiative: {', '.join(shown[:12])}{', …' if shown[12:] else '.'}"
        case e.Struck():
            return _blow(event, _party(world, event.who), _party(world, event.target))
        case e.Shot():
            outcome = f"hits, by {event.advantage}" if event.advantage > 0 else "misses"
            who = _party(world, event.who)
            return f"{who} takes aim at {event.target} with the {event.weapon}, and {outcome}."
        case e.Disengaged() if event.by:
            return f"{_party(world, event.who)} cannot get away from {_party(world, event.by)}."
        case e.Disengaged():
            return f"{_party(world, event.who)} breaks off."
        case e.Gripped() if event.strength:
            return f"{event.who} holds {event.target}, with a Grapple Strength of {event.strength}."
        case e.Gripped():
            return f"{event.target} is free of {event.who}'s hold."
        case e.Grouped():
            led, others = event.leader, ", ".join(event.members[1:])
            if led == event.who:
                return f"{led} is the leader and vanguard of a trained group, with {others}."
            kind = f"a trained group led by {led}" if led else "an untrained group"
            return f"{event.who} is the vanguard of {kind}, with {others}."
    return ""


def _takes_turns(me: Fighter) -> bool:
    return me.active and me.front() is me


def _party(world: World[Fighter], name: str) -> str:
    return f"{name}'s group" if world.named[name].members else name


def _blow(event: e.Struck, who: str, target: str) -> str:
    if event.manner != "attack":
        attempt = f"{who} tries to {_ATTEMPTS.get(event.manner, event.manner)} {target}"
        manner = event.manner
        needed = MANEUVERS[manner][0] if manner in MANEUVERS else int(manner != "split")
        if event.advantage < needed:
            return f"{attempt}, and fails."
        return f"{attempt}, with an Advantage of {event.advantage}."
    if event.advantage > 0:
        return f"{blow(who, 'hits', target, event.weapon)}, by {event.advantage}."
    if event.advantage >= -_CLOSE_THING:
        return f"{target} barely turns the {event.weapon} of {who}."
    return f"{target} fends off {who}."


def _of_the_body(event: core.Event) -> str:
    match event:
        case e.Wounded() if not event.amount and not event.soak:
            source = _title(event.magic) if event.magic else "It"
            return f"{source} does {event.who} no harm."
        case e.Wounded() if not event.amount:
            return f"{event.who} soaks it."
        case e.Wounded():
            return f"{event.who} takes {_wound(event.amount)}."
        case e.Tired():
            return _tiring(event)
        case e.Pained():
            return f"The magic pains {event.who}{_penalty(event.penalty)}."
        case e.Rested():
            return _resting(event)
        case e.Convalesced() if event.wounds:
            left = Counter(sorted((wound.gravity for wound in event.wounds), reverse=True))
            return f"{event.who} still bears {', '.join(map(_wound, left, left.values()))}."
        case e.Convalesced():
            return Bookkeeping(f"{event.who} has no wounds left to heal.")
        case e.Mended(rule="virtues.death-prophecy"):
            return f"This is not the death that was foretold, and {event.who} lives."
        case e.Mended(rule="optional.mitigated-wounds"):
            return f"{event.who} gets off with {_wound(event.now)}, at a price."
        case e.Mended():
            old = f"{event.who}'s {GRAVITIES[event.was].title()} Wound"
            change = "improves" if event.now < event.was else "worsens"
            return f"{old} {change} to {_wound(event.now)}." if event.now else f"{old} heals."
        case core.ConditionBegan() if event.condition.name == "changed":
            return Bookkeeping(f"{event.who} changes shape.")
        case core.ConditionBegan() if event.condition.name == "craving":
            return Bookkeeping(f"{event.who} craves more magic.")
        case core.ConditionEnded() if event.name in _UNTOLD:
            return Bookkeeping(f"{event.who} is no longer {event.name}.")
        case core.ConditionBegan() if _is_a_fury(event.condition):
            return f"{event.who} flies into a fury (+3 Damage, −1 on rolls)."
        case core.ConditionBegan() if "maimed" in event.condition.tags:
            return f"{event.who} is maimed for life: {event.condition.name}."
        case core.ConditionBegan() if "bruised" in event.condition.tags:
            verb = "is left with" if "fading" in event.condition.tags else "takes"
            name = event.condition.name
            return f"{event.who} {verb} a{'n' * (name[0] == 'I')} {name}."
        case core.ConditionBegan() if dict(event.condition.kept).get("wound"):
            return Bookkeeping(f"{event.who} still cannot breathe.")
        case core.ConditionBegan() if "circumstantial" in event.condition.tags:
            return f"{event.condition.name} is in play for {event.who}."
        case core.ConditionBegan() if event.condition.name in _BEGINNINGS:
            return _BEGINNINGS[event.condition.name].format(who=event.who, by=event.condition.by)
        case core.ConditionEnded() if event.name in _ENDINGS and event.why != "ends with the fight":
            return _ENDINGS[event.name].format(who=event.who)
        case core.ConditionEnded(why="is thrown off"):
            return f"{event.who} breaks free of {_title(event.name)}."
        case core.ConditionEnded(why="is broken by the pain"):
            return f"The pain wakes {event.who}."
        case core.ConditionEnded(why="slips from its caster's mind"):
            return f"{_title(event.name)} slips from its caster's mind, and leaves {event.who}."
        case core.ConditionEnded(why="is put right") if event.tag in _ENDINGS:
            return _ENDINGS[event.tag].format(who=event.who)
        case core.ConditionEnded(why="is put right"):
            return f"{event.who} spends the turn recovering from {_title(event.name)}."
    return ""


def _is_a_fury(condition: core.Condition) -> bool:
    return condition.name.partition(" (")[0] == "Fury" and "enraged" in condition.tags


def _wound(gravity: int, count: int = 1) -> str:
    name = GRAVITIES[gravity]
    if count > 1:
        return f"{count} {name.title()} Wounds"
    return "a fatal wound" if name == "fatal" else f"a{'n' * (name[0] == 'i')} {name.title()} Wound"


def _count(count: int, thing: str) -> str:
    return f"{count} {thing}s" if count > 1 else f"a {thing}" * count


def _tiring(event: e.Tired) -> str:
    levels = _count(event.amount, f"{'Long-Term ' * event.long}Fatigue level")
    effort = " in the effort" * (event.rule == "combat.exertion")
    state = f", and is {event.state}{_penalty(event.penalty)}" if event.state else ""
    return f"{event.who} loses {levels}{effort}{state}."


def _penalty(penalty: int) -> str:
    return f" (−{-penalty})" if penalty else ""


def _resting(event: e.Rested) -> str:
    counts = [_count(event.fatigue, "Fatigue level"), _count(event.might, "Might point")]
    changes = [f"regains {' and '.join(filter(None, counts))}"] * any(counts)
    changes += [f"sheds {_count(event.pain, 'level')} of pain"] if event.pain else []
    return f"{event.who} {' and '.join(changes)}."


def _title(name: str) -> str:
    words = name.split()
    titled = [w if w in _SMALL_WORDS else w[0].upper() + w[1:] for w in words]
    return " ".join(["The", *titled[1:]] if words[:1] == ["the"] else titled)


def _of_magic(event: core.Event) -> str:
    match event:
        case e.Cast():
            return _casting(event)
        case e.Unleashed():
            return f"{event.who} uses {_title(event.power)}{aimed(event.who, event.target)}."
        case e.Opposed():
            verb = "pierces" if event.through else "breaks on"
            sums = f"{figure(total(event.penetration))} against {figure(total(event.resistance))}"
            return f"{_title(event.magic)} {verb} {event.who}'s Magic Resistance ({sums})."
        case e.Spared():
            return _SPARED[event.why].format(who=event.who, magic=_title(event.magic))
        case e.Warped():
            return f"{event.who} gains {_count(event.points, 'Warping Point')}."
        case e.Twilit():
            return _twilight(event)
        case e.Entranced():
            attack, defense = event.attack.title(), event.defense.title()
            return f"{event.who} attacks with {attack}, and defends with {defense}."
        case e.Duelled():
            return _exchange(event)
        case e.Drew():
            return f"{event.who} draws on {event.art.title()} vis, leaving {event.left}."
        case e.Incanted():
            return f"{event.who} begins {_title(event.spell)}."
    return ""


def _casting(event: e.Cast) -> str:
    preposition = "against" if event.spell.endswith(" defense") else "on"
    spell = _title(event.spell) + aimed(event.who, event.target, preposition)
    sums = f"({figure(event.total)} against level {event.level})"
    sums += f", drawing {_count(event.drawn, 'level')} from life" if event.drawn else ""
    return {
        "cast": f"{event.who} casts {spell} {sums}.",
        "failed": f"{event.who} fails to cast {spell} {sums}.",
        "botched": f"{event.who} loses control of {_title(event.spell)}.",
        "distracted": f"{event.who} is distracted, and {_title(event.spell)} comes to nothing.",
    }[event.outcome]


def _twilight(event: e.Twilit) -> str:
    if event.seconds is None:
        return f"{event.who} passes into Final Twilight."
    span = spell_duration(event.seconds) if event.seconds else "a mere moment"
    lesson = "understands it, gaining" if event.experience > 0 else "cannot grasp it, losing"
    experience = abs(event.experience)
    return f"{event.who} enters Twilight for {span}, and {lesson} {experience} experience."


def _exchange(event: e.Duelled) -> str:
    if event.advantage <= 0:
        return f"{event.target}'s phantasm holds off {event.who}'s."
    weakening, resistance = figure(total(event.weakening)), figure(total(event.resistance))
    sums = f"Weakening {weakening} against Resistance {resistance}"
    return f"{event.who}'s phantasm presses {event.target}: {sums}."
