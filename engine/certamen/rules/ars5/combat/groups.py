"""Groups that fight as one, and defenders."""

from typing import Final

from certamen.core.choices import word
from certamen.core.events import Action, Mods
from certamen.core.names import slug
from certamen.mechanics.effects.mechanisms.shape import passes_through
from certamen.mechanics.space.targets import allies_in_mind
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.events import Excluded, Grouped, Guarded, Scattered, Sheltered

DISORDERED: Final = "disordered"
_LARGEST: Final = 6
_SPREAD: Final = 5
_TOTALS: Final = ("Initiative", "Attack", "Defense", "Damage", "Soak")
_WHAT_IS_LED: Final = ("in combat", "in battle", "combat", "grogs", "soldiers", "wolves")
_OUT_OF_STEP: Final = (
    *("charmed", "confused", "enraged", "calmed", "despairing", "dazed", "incorporeal"),
)
_OFFENSIVE: Final = ("attack", "shoot", "scuffle", "grapple", "maneuver", "split")


def muster(fight: Ars5Fight, newcomers: list[Fighter]) -> None:
    """Form the groups that the sheets name, post defenders, and share Parma."""
    companies: dict[tuple[str, str], list[Fighter]] = {}
    for me in newcomers:
        if me.profile.sheet.group:
            companies.setdefault((me.side, me.profile.sheet.group), []).append(me)
    for company in companies.values():
        count = (len(company) + _LARGEST - 1) // _LARGEST
        for n in range(count):
            form(fight, company[n * len(company) // count : (n + 1) * len(company) // count])
    called: dict[tuple[str, str], list[Fighter]] = {}
    for me in [me for me in fight.world.combatants if me.active]:
        for name in {slug(me.name), slug(me.profile.sheet.name)}:
            called.setdefault((me.side, name), []).append(me)
    for me in newcomers:
        sheet = me.profile.sheet
        for ward in _meant(called, me, me.profile.defends, len(me.front().party())):
            fight.emit(Guarded(me.name, ward.name))
        parma = me.profile.scores.ability("parma-magica")
        for other in _meant(called, me, sheet.shares_parma, parma):
            fight.emit(Sheltered(me.name, other.name))


def _meant(
    called: dict[tuple[str, str], list[Fighter]], me: Fighter, names: tuple[str, ...], most: int
) -> list[Fighter]:
    """The first `most` allies who go by some names."""
    found: list[Fighter] = []
    for name in names:
        found += [o for o in called.get((me.side, slug(name)), [])[: most + 1] if o is not me]
    return found[:most]


def form(fight: Ars5Fight, candidates: list[Fighter], anew: bool = False) -> None:
    """Those whose totals are all within five points of the others' fall in behind the vanguard."""
    vanguard = max(candidates, key=_fitness)
    members = [vanguard]
    for me in candidates:
        if me is not vanguard:
            if total := _too_unlike(me, members):
                fight.emit(Excluded(me.name, vanguard.name, total))
            else:
                members.append(me)
    if len(members) > 1:
        leader = max(members, key=lambda me: (me.profile.sheet.leader, leadership(me)))
        led = all(me.profile.trained for me in members) and len(members) <= leadership(leader)
        names = tuple([me.name for me in members])
        fight.emit(Grouped(vanguard.name, names, leader.name if led else "", anew))


def _fitness(me: Fighter) -> tuple[bool, float]:
    return me.profile.sheet.vanguard, me.arm().worth() + me.profile.soak - 3 * me.wound_penalty


def leadership(me: Fighter) -> int:
    return me.profile.scores.ability("leadership", _WHAT_IS_LED)


def _totals(me: Fighter) -> list[int]:
    arm = me.arm()
    return [arm.init, arm.attack, arm.defense, arm.damage, me.profile.soak]


def _too_unlike(me: Fighter, members: list[Fighter]) -> str:
    """The name of a total in which `me` is too far from one of the members, or ""."""
    for member in members:
        if _is_printed_as_trained(me) and _is_printed_as_trained(member):
            continue
        for name, mine, theirs in zip(_TOTALS, _totals(me), _totals(member), strict=True):
            if abs(mine - theirs) > _SPREAD:
                return name
    return ""


def _is_printed_as_trained(me: Fighter) -> bool:
    """Books print trained groups that are wider than their own rule allows."""
    return me.profile.sheet.trained and len(me.profile.sheet.attacks) > 0


def mend_ranks(fight: Ars5Fight, vanguard: Fighter) -> None:
    """A group that loses its vanguard or leader breaks up; it closes up over any other loss."""
    fit = [me for me in vanguard.members if _keeps_rank(me)]
    if len(fit) == len(vanguard.members):
        return
    leader = vanguard.leader
    if len(fit) > 1 and vanguard in fit and (leader is None or leader in fit):
        names = tuple([me.name for me in fit])
        fight.emit(Grouped(vanguard.name, names, leader.name if leader else ""))
    else:
        fight.emit(Scattered(vanguard.name))


def _keeps_rank(me: Fighter) -> bool:
    """One who runs stays only if the whole group does; one who cannot keep up drops out."""
    if not me.active or (me.held and not me.has("surprised")):
        return False
    if not me.conditions:
        return True
    if any(me.has(state) for state in _OUT_OF_STEP):
        return False
    if me.has("routed"):
        return me.front().has("routed")
    return me.front() is me or not _is_hampered(me)


def _is_hampered(me: Fighter) -> bool:
    return me.has("prone") or me.has("rooted") or me.is_unarmed() or me.shape != ""


def split(fight: Ars5Fight, vanguard: Fighter) -> None:
    members = list(vanguard.members)
    half = (len(members) + 1) // 2
    fight.emit(Scattered(vanguard.name))
    form(fight, members[:half])
    form(fight, members[half:])


def stragglers(fight: Ars5Fight, me: Fighter) -> list[Fighter]:
    """`me` and those of its company who could re-form with it now, being out of the fighting."""
    company = me.profile.sheet.group
    if not company or not _at_leisure(me):
        return []
    found = [me]
    for ally in allies_in_mind(fight.world, me):
        free = ally is not me and ally.profile.sheet.group == company and _at_leisure(ally)
        near = fight.space.reaches(me, ally, 2 * ally.profile.pace)
        if free and near and len(found) < _LARGEST and not _too_unlike(ally, found):
            found.append(ally)
    return found if len(found) > 1 else []


def regroup(fight: Ars5Fight, me: Fighter, action: Action) -> None:
    form(fight, stragglers(fight, me), anew=True)


def _at_leisure(me: Fighter) -> bool:
    engaged = (me.opponent is not None and me.opponent.active) or me.grappler or me.pressed_by()
    if any(me.has(state) for state in _OUT_OF_STEP):
        return False
    return me.vanguard is None and not (engaged or me.held or me.has("routed") or _is_hampered(me))


def bonus(me: Fighter, total: str) -> Mods:
    """A trained group's bonus, if it is now on this total: `attack` or `defense`."""
    leader = me.leader
    if leader is None or me.has(DISORDERED):
        return ()
    placed = word(me.action, "bonus", "attack") if me.doing in _OFFENSIVE else "defense"
    if placed != total:
        return ()
    skills = sum([member.arm().skill for member in me.members[1:]])
    return (("group", min(skills, 3 * leadership(leader))),)


def is_ragged(me: Fighter) -> bool:
    """Only half of its blows tell: it is untrained and disordered, or twice disordered."""
    disorder = me.condition(DISORDERED)
    return disorder is not None and (me.leader is None or disorder.uses > 1)


def defender_of(fight: Ars5Fight, ward: Fighter, foe: Fighter) -> Fighter | None:
    """The nearest defender who is able to meet a blow, with no wall in the way."""
    space, reach = fight.space, fight.laws.options.guard_distance
    able = [one for one in ward.guards if one.can_act() and space.reaches(one, ward, reach)]
    if fight.hooked:
        able = [one for one in able if one.side == ward.side and one is not foe]
        able = [one for one in able if not passes_through(foe, one)]
    if space.field is not None:
        able = [one for one in able if not space.is_walled_off(one, foe)]
    return min(able, key=lambda guard: space.distance(guard, ward)) if able else None
