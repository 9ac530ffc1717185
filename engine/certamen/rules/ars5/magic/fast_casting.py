"""Fast casting: a magus answers an attack before it lands."""

from typing import Final

from certamen.core.choices import Moment
from certamen.core.events import Action, Mods
from certamen.core.fight import nonzero, total
from certamen.core.keeping import keep
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combat.arms import Arm
from certamen.rules.ars5.combat.defense import guard_of, is_helpless
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import check, priority
from certamen.rules.ars5.events import Hastened
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.concentration import maintain_while_casting
from certamen.rules.ars5.magic.prepared import Prepared
from certamen.rules.ars5.magic.resistance import barrier, penetration
from certamen.rules.ars5.magic.spellwork import work
from certamen.rules.ars5.sheet.spells import Spell
from certamen.rules.ars5.tactics import situation

_RULE: Final = "magic.fast-casting"
_EACH_FURTHER: Final = -6
_PLAIN_FORM: Final = 15
_FAIR_DIE: Final = 5
_AGAINST_MAGIC: Final = ("perdo", "rego", "muto", "creo")
_BRACE: Final = Action("brace")
_BRACING: Final = Moment("reaction", lambda fight, me: _BRACE)
_COUNTER: Final = Action("counter")


def forestall_blow(fight: Ars5Fight, me: Fighter, foe: Fighter, arm: Arm) -> bool:
    """Whether a magus stops a blow or a missile, or the one who makes it."""
    if not _may_react(fight, me):
        return False
    parry = defense(me, ("rego",), arm.form, fight.laws.options.parry_level)
    return _react(fight, me, foe, parry, arm, 0)


def forestall_magic(me: Fighter, threat: Casting) -> bool:
    """Whether a magus turns magic aside from himself, which takes half its level."""
    fight, prepared = threat.fight, threat.prepared
    feared = prepared.hostile or not (prepared.effects or me.side == threat.me.side)
    alert = feared and me.profile.hermetic and _may_react(fight, me)
    if not (alert and prepared.fits(me.profile.scores)):
        return False
    parry = defense(me, _AGAINST_MAGIC, prepared.form, (prepared.level + 1) // 2)
    obfuscated = "obfuscated-casting" in prepared.mastered
    plain = prepared.kind != "power" and (threat.words, threat.gestures) != ("none", "none")
    riddle = _PLAIN_FORM - prepared.magnitude() + (prepared.mastery if obfuscated else 0)
    if prepared.kind != "power" and threat.virtues.has("exotic-casting"):
        plain, riddle = False, riddle + prepared.magnitude()
    return _react(fight, me, threat.me, parry, threat, 0 if plain and not obfuscated else riddle)


def _may_react(fight: Ars5Fight, me: Fighter) -> bool:
    free = me.can_act() and me.can_gesture() and me.can_speak() and not is_helpless(me)
    free = free and not (me.conditions and me.has("spellbound"))
    free = free and not me.profile.virtues.has("suppressed-gift")
    return free and not (me.is_too_slow(fight.world.round) or me.profile.virtues.has("slow-caster"))


def defense(me: Fighter, techniques: tuple[str, ...], form: str, level: int) -> Prepared:
    """A Spontaneous defense, in the best Technique that will serve."""
    parries, scores = me.profile.parries, me.profile.scores
    parry = parries.get((techniques, form, level))
    if parry is None:
        best = max(techniques, key=scores.art)
        name = f"a {best.title()} {form.title()} defense"
        spell = Spell.model_construct(name=name, technique=best, form=form, level=max(1, level))
        parry = parries[techniques, form, level] = Prepared(scores, spell, "improvise")
    return parry


def _hasty(fight: Ars5Fight, me: Fighter, prepared: Prepared) -> Casting:
    casting = Casting(fight, me, prepared)
    casting.fast = True
    return casting


def _advice(
    fight: Ars5Fight, me: Fighter, foe: Fighter, parry: Prepared, threat: Arm | Casting
) -> Action:
    """The built-in tactic: only what a fair roll would bring off, and never to exhaustion."""
    if total(_speed(fight, me, parry)) + _FAIR_DIE < foe.initiative:
        return _BRACE
    key: object = (situation.of_caster(fight, me), situation.of_target(me, foe), parry)
    answers = me.profile.answers.get(key)
    if answers is None:
        spells = [parry, *me.profile.hasty.values()]
        answers = [one for one in spells if _serves(_hasty(fight, me, one), foe, one is parry)]
        keep(me.profile.answers, key, answers)
    for prepared in answers:
        if prepared is parry:
            if _is_feared(me, threat):
                return _COUNTER
        elif _hasty(fight, me, prepared).reaches(foe):
            return Action("fast-cast", prepared.name, foe.name)
    return _BRACE


def _serves(casting: Casting, foe: Fighter, parries: bool) -> bool:
    me, prepared = casting.me, casting.prepared
    if casting.hindrance():
        return False
    casting.suppose(_FAIR_DIE)
    affordable = not casting.spontaneous or body.levels_left(me) > 2 or not me.fatigue_levels
    if not affordable or casting.total < prepared.level:
        return False
    apt = (
        prepared.hostile
        and not (prepared.radius or prepared.placed)
        and prepared.fits(foe.profile.scores)
    )
    return parries or (apt and _gets_through(casting, foe))


def _is_feared(me: Fighter, threat: Arm | Casting) -> bool:
    if isinstance(threat, Arm):
        return threat.attack - guard_of(me).defense + threat.damage > me.profile.soak
    return _gets_through(threat, me)


def _gets_through(casting: Casting, target: Fighter) -> bool:
    against = barrier(casting, target)
    return against is None or total(penetration(casting, target)) > total(against)


def _react(
    fight: Ars5Fight, me: Fighter, foe: Fighter, parry: Prepared, threat: Arm | Casting, riddle: int
) -> bool:
    """`riddle` is the Ease Factor of working out the Form to defend with; 0 if it is plain."""
    advice = _advice(fight, me, foe, parry, threat)
    moment = _BRACING if advice is _BRACE else Moment("reaction", lambda fight, me: advice)
    action = fight.choose(me, moment)
    if action.do == "brace":
        return False
    if action.do == "counter" and riddle > 0:
        mods = me.profile.scores.terms("per", "awareness")
        if not check(fight, me, "awareness", mods, _RULE, riddle):
            return False
    prepared = parry if action.do == "counter" else me.profile.hasty[action.what]
    ease = foe.initiative
    if fight.laws.options.fast_casting_priority:
        skill = threat.skill if isinstance(threat, Arm) else foe.profile.scores.ability("finesse")
        ease = priority(fight, foe, skill, "optional.fast-casting-priority")
    in_time = check(fight, me, "speed", _speed(fight, me, prepared), _RULE, ease)
    fight.emit(Hastened(me.name, foe.name, in_time))
    if not in_time:
        return False
    maintain_while_casting(fight, me)
    casting = _hasty(fight, me, prepared)
    if prepared is parry:
        casting.roll(foe.name)
        casting.pay(casting.fatigue_cost(), casting.botches)
        return casting.worked or not me.active
    place, shape = (foe.x, foe.y), (foe.shape, foe.side)
    work(casting, action)
    return (
        not (foe.can_act() and me.active)
        or (foe.x, foe.y) != place
        or (foe.shape, foe.side) != shape
    )


def _speed(fight: Ars5Fight, me: Fighter, prepared: Prepared) -> Mods:
    earlier = me.hasty_casts if me.hasty_round == fight.world.round else 0
    mods = me.profile.scores.terms(
        "qik", "finesse", ("fast casting", "casting speed", prepared.form)
    )
    mods += ("swift casting", prepared.speed), ("earlier spells", _EACH_FURTHER * earlier)
    return nonzero(mods) + me.profile.virtues.mods("fast-casting")
