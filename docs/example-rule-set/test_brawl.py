from certamen.core.choices import Hand
from certamen.core.fight import Fight


def test_a_punch_leaves_its_die_plus_brawn_less_three_in_bruises(arena):
    fight = arena("bouncer", "soldier", rules="brawl", idle=True)
    fight.rig("bouncer", punch=5).play("bouncer", attack="soldier")
    assert fight["soldier"].bruises == 5


class LoadedDice(Hand):
    def face(self, who, sides, purpose):
        return sides if who == "soldier" else 1


def test_a_soldier_who_always_rolls_six_beats_a_bouncer_who_rolls_one(arena):
    fight = Fight(arena("bouncer", "soldier", rules="brawl").scenario.setup, 1)
    fight.hands.append(LoadedDice("scripted"))
    fight.run()
    assert (fight.world.winner, fight.world.round) == ("blue", 3)
