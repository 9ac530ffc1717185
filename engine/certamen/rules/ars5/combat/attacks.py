"""Attacks with weapons, in melee and at a distance."""

from typing import Final

from certamen.core import limits
from certamen.core.choices import word
from certamen.core.events import Action, Condition, Mods
from certamen.core.fight import total
from certamen.mechanics.effects import blows, hooks
from certamen.rules.ars5.combat import beasts, body, charging, crowding, groups, horses
from certamen.rules.ars5.combat.arms import Arm
from certamen.rules.ars5.combat.crowding import Blow
from certamen.rules.ars5.combat.defense import is_helpless, range_penalty, roll_attack, roll_defense
from certamen.rules.ars5.combat.movement import can_reach, close_with, go
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.dice import embolden, priority
from certamen.rules.ars5.events import Interposed, Readied, Scattered, Shot, Struck
from certamen.rules.ars5.laws import RANKS, REACH
from certamen.rules.ars5.magic import enchanted_blows, fast_casting, spellwork

INCREMENTS: Final = 10
"""How many range increments a missile carries."""


_BRAWLING: Final = ("combat.scuffles", "combat.grappling", "combat.maneuvers")


class Clash:
    """One attack. `target` meets it: the vanguard of whoever was attacked, or of a defender."""

    def __init__(self, me: Fighter, arm: Arm, target: Fighter) -> None:
        self.me = me
        self.arm = arm
        self.target = target
        self.ward: Fighter | None = None
        self.blows: list[Blow] | None = None
        """Where bodies take room: who can get at whom, of the two parties."""
        self.advantage = 0
        self.most = limits.SCORE
        """The most Advantage that a house rule allows, past which Confidence is no use."""
        self.attack_botched = False
        self.defense_botched = False

    def struck(self, manner: str = "attack", rule: str = "combat.attack") -> Struck:
        me, target, helpless = self.me.name, self.target.name, is_helpless(self.target)
        return Struck(me, target, self.arm.name, self.advantage, manner, rule, helpless)

    def victim(self) -> Fighter:
        """Defenders who botch let the blow through."""
        ward = self.ward
        return ward if ward is not None and self.defense_botched else self.target

    def first_hit(self) -> Fighter:
        """The victim; or, of a group whose vanguard is out of reach, one who is not."""
        pairs = self.blows
        return pairs[0][1] if pairs and self.ward is None else self.victim()


def melee_arm(me: Fighter, name: str = "") -> Arm:
    if name:
        return me.profile.arms[name]
    if not me.conditions:
        return me.profile.best
    best = me.profile.best_afoot if me.has("unhorsed") else me.profile.best
    return me.profile.bare if me.is_unarmed() else best


def missile_arm(me: Fighter, name: str = "") -> Arm | None:
    """The one named, or else the first with a shot left."""
    arms = [me.profile.arms[name]] if name else me.profile.missiles
    for arm in arms:
        if arm.shots < 0 or me.shots_taken.count(arm.name) < arm.shots:
            return arm
    return None


def ready(fight: Ars5Fight, me: Fighter, arm: Arm) -> None:
    if me.arm() is not arm:
        fight.emit(Readied(me.name, arm.name))


def clash(
    fight: Ars5Fight, me: Fighter, arm: Arm, foe: Fighter, extra: Mods, rule: str
) -> Clash | None:
    """Roll Attack against Defense; None if magic forestalls the attack."""
    if foe.vanguard is not None:
        groups.mend_ranks(fight, foe.front())
    met = Clash(me, arm, foe.front())
    blow: Blow = (me, foe)
    if crowding.is_crowded(fight):
        reach = INCREMENTS * arm.range
        pairs = crowding.shots(fight, me, foe, reach) if reach else crowding.blows(fight, me, foe)
        met.blows = pairs or [blow]
        blow = met.blows[0]
    if foe.guards and (guard := _defender(fight, foe, blow[0], arm)) is not None:
        blow = (blow[0], guard)
        fight.emit(Interposed(guard.name, foe.name, me.name))
        met.target = guard.front()
        met.ward = foe
    elif foe.profile.hermetic and fast_casting.forestall_blow(fight, foe, me, arm):
        return None
    target = met.target
    if fight.hooked and not blows.aimed(fight, me, target, arm.name, arm.range > 0):
        return None
    if me.action.how and word(me.action, "exert") == "attack" and not me.has(charging.CHARGING):
        extra += (("exertion", arm.skill),)
    if target.held and target.has("surprised"):
        extra += me.profile.virtues.mods("ambush")
    slippery = target.profile.virtues.mods("against-grapple") if arm is me.profile.grapple else ()
    if rule == "combat.maneuvers" and me.action.what in ("trip", "tackle"):
        slippery += target.profile.virtues.mods("balance")
    if fight.laws.optional and rule in _BRAWLING and fight.laws.options.giants:
        larger = target.profile.scores.size - me.profile.scores.size
        slippery += (("Size", 2 * larger),) if larger > 0 else ()
    attack, botches = roll_attack(fight, me, arm, extra, rule, blow)
    met.attack_botched = botches > 0
    defense, botches = roll_defense(fight, target, arm.range > 0, slippery, rule, blow)
    met.defense_botched = botches > 0
    met.advantage = attack - defense
    if met.attack_botched or met.defense_botched:
        body.seize_up(fight, me if met.attack_botched else target)
    if fight.hooked:
        met.most = hooks.cap(fight, me, "advantage", limits.SCORE)[1]
    return met


def _defender(fight: Ars5Fight, ward: Fighter, foe: Fighter, arm: Arm) -> Fighter | None:
    """As an interceptor, a defender must win a roll for priority. The quicker wins a tie."""
    guard, rule = groups.defender_of(fight, ward, foe), "optional.interceptors"
    if guard is None or not fight.laws.options.interceptors:
        return guard
    mine = priority(fight, guard, guard.arm().skill, rule), guard.profile.scores.trait["qik"]
    theirs = priority(fight, foe, arm.skill, rule), foe.profile.scores.trait["qik"]
    if mine >= theirs:
        return guard
    fight.emit(Interposed(guard.name, ward.name, foe.name, False))
    return None


def engage(
    fight: Ars5Fight, me: Fighter, foe: Fighter, arm: Arm, extra: Mods, rule: str
) -> Clash | None:
    """Take up a weapon, close with a foe and attack; None if no blow is struck."""
    ready(fight, me, arm)
    if fight.laws.optional and fight.laws.options.charges and not can_reach(fight, me, foe):
        impetus = charging.charge(fight, me, foe, arm)
        if impetus is None:
            return None
        extra += impetus
    elif not close_with(fight, me, foe):
        return None
    if crowding.is_crowded(fight) and fight.space.is_walled_off(me, foe.front()):
        # Groups meet through their vanguards, so one that is round a corner loses its group.
        foe = crowding.blows(fight, me, foe)[0][1]
        if fight.space.is_walled_off(me, foe):
            fight.emit(Scattered(me.name))
            return None
        fight.emit(Scattered(foe.front().name))
    return clash(fight, me, arm, foe, extra, rule)


def strive(fight: Ars5Fight, met: Clash, needed: int) -> None:
    """Offer each side Confidence, to reach the Advantage needed or to deny it."""
    if not met.attack_botched and needed <= met.most:
        met.advantage += embolden(fight, met.me, "attack", needed - met.advantage)
    if not met.defense_botched and not is_helpless(met.target):
        met.advantage -= embolden(fight, met.target, "defense", met.advantage - needed + 1)
    _cap(fight, met)


def _cap(fight: Ars5Fight, met: Clash) -> None:
    if fight.hooked:
        met.advantage = hooks.capped(fight, met.me, "advantage", met.advantage)


def lands(fight: Ars5Fight, met: Clash) -> None:
    """In a fight that is hooked: the blow falls, perhaps not on the one who met it."""
    blows.face(fight, met.me, met.first_hit(), met.arm.name, met.arm.range > 0)
    blows.lands(fight)


def strive_over_wound(fight: Ars5Fight, met: Clash, damage: int) -> None:
    """Offer each side Confidence, to make the wound a step worse or a step better."""
    if (
        met.me.confidence
        or met.target.confidence
        or met.me.profile.faith
        or met.target.profile.faith
    ):
        _offer_steps(fight, met, damage)
    _cap(fight, met)


def _offer_steps(fight: Ars5Fight, met: Clash, damage: int) -> None:
    victim = met.first_hit()
    margin = damage - total(body.soak_against(victim, met.arm.form, "weapon"))
    # The Advantage at which each gravity of wound begins.
    steps = [max(1, top + 1 - margin) for top in [0, *victim.profile.tops(victim.growth())]]
    steps = [step for step in steps if step <= met.most]
    worse = [step for step in steps if step > met.advantage]
    if worse and not met.attack_botched:
        advised = victim.gravity(worse[0] + margin) >= body.MEDIUM
        met.advantage += embolden(fight, met.me, "attack", worse[0] - met.advantage, advised)
    reached = [step for step in steps if step <= met.advantage]
    if reached and not met.defense_botched and not is_helpless(met.target):
        short = met.advantage - reached[-1] + 1
        met.advantage -= embolden(fight, met.target, "defense", short, len(reached) >= body.MEDIUM)


def attack(fight: Ars5Fight, me: Fighter, action: Action) -> bool:
    """Close with a foe and strike. Like each attack, it returns whether dice were rolled."""
    foe = fight.world.named[action.at]
    arm = melee_arm(me, action.what)
    grip: Mods = (("grip", foe.grip),) if me.holding is foe else ()
    exerted = me.profile.overruns and word(action, "exert") == "attack"
    charges = exerted and not can_reach(fight, me, foe)
    met = engage(fight, me, foe, arm, grip, "combat.attack")
    if met is not None:
        _strike(fight, met)
        if charges and met.advantage > 0:
            beasts.overrun(fight, me, met.first_hit(), arm.damage + met.advantage)
    return met is not None


def extra_blow(fight: Ars5Fight, me: Fighter, foe: Fighter) -> None:
    met = clash(fight, me, melee_arm(me), foe, (), "combat.attack")
    if met is not None:
        _strike(fight, met)


def _strike(fight: Ars5Fight, met: Clash) -> None:
    me = met.me
    strive_over_wound(fight, met, met.arm.damage)
    fight.emit(met.struck())
    if met.advantage > 0 and _deal(fight, met) and me.profile.venoms:
        spellwork.envenom(fight, me, met.first_hit(), met.arm.name, met.advantage)
    if met.advantage > 0 and met.target.profile.spiny:
        beasts.prick(fight, me, met.arm, met.target)


def melee_reach(me: Fighter, action: Action) -> float:
    """A group that is attacked strikes back with its front rank, wherever its vanguard stands."""
    return RANKS if me.members and me.pressed_by() else REACH


def missile_reach(me: Fighter, action: Action) -> float:
    arm = missile_arm(me, action.what)
    return 0.0 if arm is None else INCREMENTS * arm.range


def shoot(fight: Ars5Fight, me: Fighter, action: Action) -> bool:
    """One who has no line to the target spends the turn in getting one."""
    foe = fight.world.named[action.at]
    arm = missile_arm(me, action.what)
    assert arm is not None
    ready(fight, me, arm)
    if fight.space.field is not None and not fight.space.reaches(me, foe, INCREMENTS * arm.range):
        go(fight, me, foe.x, foe.y, "hurry", INCREMENTS * arm.range, foe.name)
        return False
    penalty = range_penalty(fight.space.distance(me, foe), arm.range)
    met = clash(fight, me, arm, foe, penalty, "combat.missiles")
    if met is None:
        return False
    strive_over_wound(fight, met, arm.damage)
    helpless = is_helpless(met.target)
    fight.emit(Shot(me.name, met.target.name, arm.name, met.advantage, arm.shots >= 0, helpless))
    if arm.reload:
        sooner = 1 if fight.laws.options.ready_missiles else 0
        fight.afflict(me, Condition("reloading", fight.world.round + arm.reload - sooner))
    if met.advantage > 0:
        _deal(fight, met)
    return True


def damage_of(met: Clash, base: int) -> Mods:
    damage: Mods = (("Damage", base), ("Advantage", met.advantage))
    return damage + enchanted_blows.own_damage(met.me) if met.me.conditions else damage


def blows_of(met: Clash) -> list[Blow]:
    """One for each attacker, spread evenly over the target's group, vanguard first."""
    pairs = met.blows
    if pairs is not None and met.ward is None:
        return pairs
    strikers = list(met.me.party()) if pairs is None else [striker for striker, _ in pairs]
    targets = met.victim().party()
    return [(striker, targets[n % len(targets)]) for n, striker in enumerate(strikers)]


def _deal(fight: Ars5Fight, met: Clash) -> bool:
    """Whether the blow gets as far as Soak."""
    me = met.me
    victim = met.victim()
    added = enchanted_blows.magic_damage(fight, me, met.arm, victim) if me.conditions else ()
    if added is None:
        return False
    hooked, first = fight.hooked, met.first_hit()
    if hooked:
        lands(fight, met)
    damage = damage_of(met, met.arm.damage) + added
    if me.conditions and me.has("blunted") and total(damage) > 1:
        damage += (("blunted", -(total(damage) // 2)),)
    soak = body.soak_against(victim, met.arm.form, "weapon")
    if not me.members or total(damage) <= total(soak):
        body.injure(fight, first, me, damage, soak, "body.wounds")
    else:
        pairs = blows_of(met)
        if me.conditions and groups.is_ragged(me):
            pairs = pairs[: (len(pairs) + 1) // 2]
        for striker, struck in pairs:
            before = struck.harm_taken
            if struck.active:
                body.injure(fight, struck, striker, damage, soak, "groups.damage")
            if hooked and struck is not first:
                hooks.after_harm(fight, struck, before, striker)
    if hooked:
        blows.landed(fight)
    if (
        me.conditions
        and fight.laws.options.shock_of_the_charge
        and me.has(charging.CHARGING)
        and me.rides()
    ):
        horses.shock(fight, me, first, total(damage))
    return True
