"""Certamen: the wizards' duel."""

from typing import Final

from certamen.core.choices import Moment, number
from certamen.core.events import Action, Mods
from certamen.core.fight import nonzero, total
from certamen.mechanics.space.targets import foes_in_mind
from certamen.rules.ars5.combat import body
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import embolden, hindered, roll
from certamen.rules.ars5.events import Duelled, Entranced
from certamen.rules.ars5.magic.casting import Casting
from certamen.rules.ars5.magic.concentration import concentrate
from certamen.rules.ars5.magic.resistance import resistance
from certamen.rules.ars5.magic.spellwork import Spellwork
from certamen.rules.ars5.magic.vis import VIS_BONUS, spend_vis
from certamen.rules.ars5.sheet.profile import Profile
from certamen.rules.common.movement import give_up

_RULE: Final = "certamen.exchange"
_PER_LEVEL: Final = 5


def _stronger_art(fight: Ars5Fight, me: Fighter) -> Action:
    return Action("lead-with", max(me.profile.contest, key=lambda art: _art(me, art)))


_ARTS: Final = Moment("certamen", _stronger_art)
_VICTORY: Final = Moment("victory", lambda fight, me: Action("spare"))


def rival(fight: Ars5Fight, me: Fighter) -> Fighter | None:
    """The nearest foe who can duel."""
    rivals = [foe for foe in foes_in_mind(fight.world, me) if foe.profile.contest]
    return min(rivals, key=lambda foe: fight.space.distance(me, foe), default=None)


def _art(me: Fighter, art: str) -> int:
    """A Focus in certamen doubles the lower of the two Arts."""
    scores = me.profile.scores
    focus = scores.virtues.has("minor-magical-focus-certamen")
    lower = focus and art == min(me.profile.contest, key=scores.art)
    return scores.art(art) * (2 if lower else 1)


def other_art(me: Fighter, art: str) -> str:
    technique, form = me.profile.contest
    return form if art == technique else technique


def take_stance(fight: Ars5Fight, me: Fighter) -> None:
    """As a round opens, a duellist puts one Art to Attack and the other to Defense."""
    action = fight.choose(me, _ARTS)
    attack = action.what
    defense = other_art(me, attack)
    pawns = number(action, "attack_vis"), number(action, "defense_vis")
    fight.emit(Entranced(me.name, attack, defense, pawns[0], pawns[1]))
    spend_vis(fight, me, (attack,), pawns[0])
    spend_vis(fight, me, (defense,), pawns[1])


def _roll(fight: Ars5Fight, me: Fighter, purpose: str) -> tuple[int, int]:
    attacking = purpose == "attack"
    art = me.duel_arts[0 if attacking else 1]
    pawns = me.duel_vis[0] if attacking else me.duel_vis[1]
    trait = me.profile.scores.trait
    mods: Mods = (("Presence", trait["pre"]),) if attacking else (("Perception", trait["per"]),)
    mods += ((art.title(), _art(me, art)), *nonzero((("vis", VIS_BONUS * pawns),)))
    rolled, botches = roll(fight, me, purpose, hindered(me, mods), _RULE)
    return rolled // divisor(me, purpose), botches


def divisor(me: Fighter, purpose: str) -> int:
    """A Deficient Art halves the total that it is in."""
    art = me.duel_arts[0 if purpose == "attack" else 1]
    return 2 if me.profile.virtues.has(f"deficient-{art}") else 1


def exchange(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    """Each five points of Weakening past Resistance, or part of five, cost a Fatigue level."""
    foe = fight.world.named[action.at]
    if me.distraction and not concentrate(fight, me, me.distraction):
        give_up(fight, me)
        return
    weakening = me.profile.scores.terms("int", "penetration")
    resisting = foe.profile.scores.terms("sta", "parma-magica")
    telling = max(1, total(resisting) - total(weakening) + 1)
    attack, attack_botches = _roll(fight, me, "attack")
    defense, defense_botches = _roll(fight, foe, "defense")
    advantage = attack - defense
    if not attack_botches:
        advantage += embolden(fight, me, "attack", telling - advantage)
    if not defense_botches:
        advantage -= embolden(fight, foe, "defense", advantage - telling + 1)
    if advantage <= 0:
        fight.emit(Duelled(me.name, foe.name, advantage))
        return
    weakening += (("Advantage", advantage),)
    fight.emit(Duelled(me.name, foe.name, advantage, weakening, resisting))
    levels = (total(weakening) - total(resisting) + _PER_LEVEL - 1) // _PER_LEVEL
    body.tire(fight, foe, levels, _RULE, me.name)
    if not foe.active and free_spells(me.profile):
        _free_spell(fight, me, foe, fight.choose(me, _VICTORY))


def free_spells(profile: Profile) -> list[str]:
    """A victor's spell must be in the Arts of the duel."""
    spells = profile.spells.values()
    return [p.name for p in spells if (p.technique, p.form) == profile.contest and not p.ritual]


def _free_spell(fight: Ars5Fight, me: Fighter, loser: Fighter, action: Action) -> None:
    """It passes the loser's Parma Magica, but not his Form."""
    if action.do == "punish":
        casting = Casting(fight, me, me.profile.spells[action.what], action)
        casting.roll(loser.name)
        shield = resistance(fight, loser, casting.prepared.form, casting.prepared) or ()
        bare = tuple([mod for mod in shield if mod[0] != "Parma Magica"])
        working = Spellwork(casting)
        if casting.worked and working.hits(loser) and working.beats(loser, bare):
            working.reach(loser)
        casting.pay(casting.fatigue_cost(), casting.botches)
