"""Who can strike whom where bodies take room: six on one at most, and fewer among walls."""

from typing import Final

from certamen.core.field.narrows import Gap, gap_held
from certamen.rules.ars5.combatant import Ars5Fight, Fighter
from certamen.rules.ars5.laws import REACH

Blow = tuple[Fighter, Fighter]
"""Who strikes, and whom."""

_IN_THE_OPEN: Final = 6
_BACK_TO_A_WALL: Final = 4
_FROM_EACH_END: Final = 2
_WALLED: Final = 0.75
"""With no more elbow room than this, one has a wall at one's back."""


class _Target:
    """One who is attacked, and by whom so far."""

    def __init__(self, fight: Ars5Fight, who: Fighter) -> None:
        self.who = who
        self.attackers: list[Fighter] = []
        self._fight = fight

    def has_room_for(self, me: Fighter) -> bool:
        space, count = self._fight.space, len(self.attackers)
        if count < _FROM_EACH_END:
            return True
        gap: Gap | None = gap_held(space.laid_field(), self.who)
        if gap is not None:
            beside = [one for one in self.attackers if gap.end_of(one) == gap.end_of(me)]
            return len(beside) < _FROM_EACH_END
        return count < (_BACK_TO_A_WALL if space.elbow_room(self.who) <= _WALLED else _IN_THE_OPEN)


def is_crowded(fight: Ars5Fight) -> bool:
    """Whether bodies take room."""
    field = fight.space.field
    return field is not None and field.girth > 0


def blows(fight: Ars5Fight, me: Fighter, foe: Fighter) -> list[Blow]:
    """Those of my party who can strike the foe's, in the room that other attackers leave."""
    front = foe.front()
    targets = [_Target(fight, one) for one in front.party() if one.active]
    rivals = front.pressed_by()
    for guard in foe.guards:
        rivals += [one for one in guard.front().pressed_by() if one not in rivals]
    for rival in rivals:
        if rival is not me:
            _pair_off(fight, rival, targets, REACH, True)
    return _pair_off(fight, me, targets, REACH, True)


def shots(fight: Ars5Fight, me: Fighter, foe: Fighter, reach: float) -> list[Blow]:
    """Those of my party who have a line to the foe's."""
    targets = [_Target(fight, one) for one in foe.front().party() if one.active]
    return _pair_off(fight, me, targets, reach, False)


def _pair_off(
    fight: Ars5Fight, me: Fighter, targets: list[_Target], reach: float, melee: bool
) -> list[Blow]:
    """Each takes the one within its reach who has the fewest attackers, the vanguard first."""
    pairs: list[Blow] = []
    for striker in me.party():
        for target in targets if len(targets) < 2 else sorted(targets, key=_attackers):
            near = fight.space.reaches(striker, target.who, reach)
            if near and (not melee or target.has_room_for(striker)):
                target.attackers.append(striker)
                pairs.append((striker, target.who))
                break
    return pairs


def _attackers(target: _Target) -> int:
    return len(target.attackers)
