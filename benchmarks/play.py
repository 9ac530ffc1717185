"""How good the built-in play is: mirror matches against written lines, and a survey of fights."""

import argparse
from collections import Counter
from random import Random

import certamen
from certamen import rules
from certamen.core.choices import Hand, Moment
from certamen.core.events import Action, Chose
from certamen.core.fight import Fight
from certamen.tactics.planning.measures import roll_of

PARTY = 4
IDLE_ROUNDS = 3
FEEBLE = 0.02
"""Of a foe's endurance, taken by a turn of blows."""
ACTION = Moment("action", None)
BYSTANDERS = {"toad", "horse", "warhorse", "courser", "destrier", "pig", "cat", "raven"}
TARGETS = ("nearest", "weakest", "strongest", "farthest")


class Library:
    """A rule set's combatants, and what a plain script would have each of them do."""

    def __init__(self, name):
        self.rules = name
        self.names = sorted(set(certamen.catalogue(name)["combatants"]) - BYSTANDERS)
        self._measures = {}

    def build(self, sides):
        return certamen.build({"rules": self.rules, "sides": sides})

    def measure(self, name):
        if name not in self._measures:
            setup = self.build({"a": {"use": name, "name": "A"}, "b": "soldier"}).setup
            roll = roll_of(setup, setup.first)
            self._measures[name] = roll.everyone[0], roll.everyone[-1]
        return self._measures[name]

    def harmful(self, name):
        """Its spells that do harm, the most harmful first."""
        mine, soldier = self.measure(name)
        prospects = sorted(mine.prospects(soldier.fresh), key=lambda one: -one.harm * one.lands)
        prices, blank = mine.roll.prices, mine.roll.blank
        usable = [p for p in prospects if prices.readiness(blank, mine.stand_in, p.way) > 0.25]
        ways = [one.way for one in usable if one.harm > 0 and one.way.reach]
        return list({way.action.what: way for way in reversed(ways)}.values())[::-1]

    def script(self, name, target="nearest"):
        lines = [{way.action.do: way.action.what, "at": target} for way in self.harmful(name)[:3]]
        for line, way in zip(lines, self.harmful(name), strict=False):
            if way.spread:
                line["when"] = "allies_in_blast == 0"
        mine = self.measure(name)[0]
        shots = [{"shoot": target}] if mine.shoots and mine.keeps_back else []
        return [*lines, *shots, {"attack": target}]

    def party(self, seed):
        """Of people, with one or two who fight from afar."""
        people = [name for name in self.names if "human" in self.measure(name)[0].stand_in.traits]
        back = [name for name in people if self.measure(name)[0].keeps_back]
        front = [name for name in people if name not in back]
        dice = Random(seed)
        count = dice.choice((1, 2))
        return dice.choices(front, k=PARTY - count) + dice.choices(back, k=count)


def mirror(library, party, lines, fights):
    """How often the built-in play beats the same party with these lines. A draw counts half."""
    ours = [{"use": name, "name": f"Ours {n}"} for n, name in enumerate(party)]
    theirs = [
        {"use": name, "name": f"Theirs {n}", "tactics": lines(n, name)}
        for n, name in enumerate(party)
    ]
    won = 0.0
    for sides in ({"ours": ours, "theirs": theirs}, {"theirs": theirs, "ours": ours}):
        setup = library.build(sides).setup
        for seed in range(fights // 2):
            fight = Fight(setup, seed + fights * (next(iter(sides)) == "ours"))
            fight.run(keep=False)
            won += {"ours": 1, None: 0.5}.get(fight.world.winner, 0)
    return won / (fights // 2 * 2)


def rivals(library):
    """Each way of playing, as a function from a party's member to its lines."""

    def is_in_front(name):
        return not library.measure(name)[0].keeps_back

    yield "plain script", lambda n, name: library.script(name)
    for target in TARGETS:
        line = {"attack": target}
        yield (
            f"front rank `attack: {target}`",
            lambda n, name, line=line: [line] * is_in_front(name),
        )
    for target in TARGETS[:3]:
        yield (
            f"back rank's best harm at `{target}`",
            lambda n, name, at=target: [] if is_in_front(name) else library.script(name, at)[:1],
        )


def matches(library, seeds, fights, only=""):
    parties = [library.party(seed) for seed in seeds]
    for title, lines in rivals(library):
        if only in title:
            yield title, [mirror(library, party, lines, fights) for party in parties]


def survey(library, count, first=0):
    """Of random fights: how each ended, and in how many someone idled while able to do harm."""
    for seed in range(first, first + count):
        dice = Random(seed)
        sides = {
            side: [
                {"use": name, "name": f"{name} {side}{n}"}
                for n, name in enumerate(dice.choices(library.names, k=dice.randint(1, PARTY)))
            ]
            for side in "ab"
        }
        fight = Fight(library.build(sides).setup, seed)
        fight.hands.append(watch := IdleWatch())
        fight.run()
        yield seed, fight, watch.idlers


class IdleWatch(Hand):
    """Notes who waits for three turns running, though it might strike a foe to some effect."""

    def __init__(self):
        super().__init__("test")
        self.waits, self.idlers = Counter(), set()

    def witness(self, fight, event):
        if isinstance(event, Chose) and event.moment == "action":
            me = fight.world.named[event.who]
            is_idle = event.action.do == "wait" and not me.has("ridden") and _could_help(fight, me)
            self.waits[me.name] = self.waits[me.name] + 1 if is_idle else 0
            if self.waits[me.name] == IDLE_ROUNDS:
                self.idlers.add(me.name)


def _could_help(fight, me):
    if me.sustaining or me.is_mid_action() or fight.setup.compelled(fight, me, ACTION):
        return False
    return any(
        fight.setup.rules.prices.blow(fight, me, foe) > FEEBLE
        and not fight.refusal(me, Action("attack", "", foe.name), ACTION)
        for foe in fight.world.foes(me)
        if not foe.has("ridden")
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=rules.names())
    parser.add_argument("--first", type=int, default=1000, help="the first party's seed")
    parser.add_argument("--parties", type=int, default=20)
    parser.add_argument("--fights", type=int, default=100, help="of each mirror match")
    parser.add_argument("--surveyed", type=int, default=1500)
    parser.add_argument("--only", default="", help="a word of the rivals' titles")
    parser.add_argument("--verbose", action="store_true", help="name the worst parties and fights")
    given = parser.parse_args()
    for name in given.rules:
        library = Library(name)
        seeds = range(given.first, given.first + given.parties)
        for title, rates in matches(library, seeds, given.fights, given.only) if seeds else ():
            print(f"{name}: beats {title} in {sum(rates) / len(rates):.1%}", flush=True)
            for rate, seed in sorted(zip(rates, seeds, strict=True))[: 2 * given.verbose]:
                print(f"    {rate:.0%} with party {seed}: {', '.join(library.party(seed))}")
        endings, idle = Counter(), 0
        for seed, fight, idlers in survey(library, given.surveyed, given.first):
            endings[fight.world.ending] += 1
            idle += bool(idlers)
            if given.verbose and (idlers or fight.world.ending == "round cap"):
                standing = [me.name for me in fight.world.combatants if me.active]
                print(f"    fight {seed}: {fight.world.ending}; idle {idlers}; left {standing}")
        if given.surveyed:
            print(f"{name}: {dict(endings)}; someone idles in {idle}")


if __name__ == "__main__":
    main()
