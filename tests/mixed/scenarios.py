"""Scenarios drawn by dice, which mix all that a game master can write."""

from functools import cache
from json import dumps
from random import Random

import certamen
from certamen import rules
from certamen.core.names import slug
from certamen.mechanics.space.targets import SELECTORS
from certamen.scenario.library import Library
from tests.field import places
from tests.mixed.effects import Effects, words
from tests.report.fights import adepts


@cache
def _creatures(game):
    return Library(rules.load(game)).names("combatants")


@cache
def _spells(game, creature):
    scenario = certamen.build({"rules": game, "sides": {"a": creature, "b": "soldier"}})
    return scenario.rules.verb["cast"].repertoire(scenario.setup.first.recruits[0].profile)


class Author:
    def __init__(self, game, dice):
        self.game, self.dice, self.rules = game, dice, rules.load(game)
        self.pace = self.rules.spacing / 2
        self.effects = Effects(dice, self.rules, _creatures(game))
        self.named = 0

    def maybe(self, chance, **makers):
        return {key: make() for key, make in makers.items() if self.dice.random() < chance}

    def one_of(self, *choices):
        return lambda: self.dice.choice(choices)

    def name(self, stem):
        self.named += 1
        return f"{stem}{self.named}"

    def point(self):
        return places.point(self.dice, self.pace)

    def field(self):
        made = places.field(self.dice, self.pace)
        kinds = [{"exit": True}, {"light": "black"}, {"fog": "thin"}, {"ground": "water"}]
        for kind in self.dice.sample(kinds, self.dice.randint(0, 2)):
            area = {"points": places.polygon(self.dice, self.pace), **kind}
            made["areas"] = [*made.get("areas", ()), area]
        made |= {"places": {"yard": self.point()}}
        return made | self.maybe(0.2, lights=lambda: [self.point()], ceiling=lambda: 4 * self.pace)

    def words_of(self, form):
        """Some of the options, or of the setting, that are a choice among a few values."""
        choices = {
            key: [True, False] if field.annotation is bool else words(field.annotation)
            for key, field in form.model_fields.items()
        }
        return self.maybe(0.3, **{k: self.one_of(*v) for k, v in choices.items() if v})

    def quality(self):
        return {"name": self.name("knack"), "effects": self.effects.of_a_quality()}

    def device(self):
        made = {"name": self.name("wand"), "effects": self.effects.of_magic()}
        made |= {"range": self.dice.choice([0, 9, 60, 60]) * self.pace}
        made |= {"force": self.dice.choice([0, 99, 99]), "level": self.dice.choice([1, 30])}
        few = self.one_of(1, 2, 3)
        return made | self.maybe(0.3, uses_a_day=few, lasts=few, area=lambda: 4 * self.pace)

    def line(self, made, field):
        aim = {"at": self.dice.choice(SELECTORS)}
        lines = [
            {"attack": self.dice.choice(SELECTORS[:4])},
            {"attack": "nearest", "where": "target.attackers < 2"},
            {"do": "move", "to": self.point()},
            {"do": self.dice.choice(["flee", "yield"]), "when": "me.health < 80%"},
            {"do": self.dice.choice(["fly", "land", "search", "wait", "flee"])},
            {"hold": "yard" if field else "here"},
        ]
        if doors := field.get("doors"):
            work = self.dice.choice(["open_door", "shut_door", "bar_door", "batter"])
            lines += [{work: f"door {self.dice.randint(1, len(doors))}"}] * 2
        for device in made.get("devices", ()):
            lines += [{"activate": device["name"], **aim}] * 4
            lines += [{"activate": device["name"], "to": self.point()}]
        for quality in made.get("qualities", ()):
            if any(effect.get("called") for effect in quality["effects"]):
                lines += [{"attack": "nearest", "using": quality["name"]}] * 4
        if spells := self.spells(made):
            lines += [{"cast": self.dice.choice(spells), **where} for where in ({}, {}, aim) * 2]
        return self.dice.choice(lines)

    def spells(self, made):
        own = [slug(s["use"] if isinstance(s, dict) else s) for s in made.get("spells", ())]
        return own or _spells(self.game, made["use"])

    def breath(self):
        made = {"name": "breath", "paces": 15, self.dice.choice(["cone", "arc", "line"]): 12}
        made |= self.maybe(0.5, rest=self.one_of(1, 2), uses_a_day=self.one_of(1, 3))
        return made | {"effects": [self.effects.deed()]}

    def combatant(self, field):
        dice = self.dice
        plain = [{"use": use} for use in ("soldier", *dice.sample(_creatures(self.game), 3))]
        made = dice.choice(plain if dice.random() < 0.7 else adepts(self.game, dice))
        made = made | {"name": self.name("N")}
        if made.get("spells") and dice.random() < 0.6:
            rewritten = {"use": made["spells"][0], "effects": self.effects.of_a_spell()}
            if self.game == "parthos":  # It refuses a duration that does not fit the effects.
                rewritten["effects"] += [{"slow": True}]
                rewritten |= {"cost": "2/1", "duration": "2+(1)"}
            if self.game == "ars4":  # It refuses a limit that a zone or a wall would ignore.
                rewritten["hit_dice"] = None
            made["spells"] = [rewritten, *made["spells"][1:3]]
        if self.game == "ars5" and made["use"] == "soldier":
            made |= {"might": 15} | self.maybe(0.7, powers=lambda: [self.breath()])
        made |= self.maybe(0.5, devices=lambda: [self.device() for _ in range(dice.randint(1, 2))])
        made |= self.maybe(0.35, qualities=lambda: [self.quality()], at=self.point)
        made |= self.maybe(0.2, count=self.one_of(2, 3), morale=self.one_of("cowardly", "fearless"))
        mount, familiar = dice.sample([c for c in _creatures(self.game) if "horse" not in c], 2)
        made |= self.maybe(
            0.07,
            mount=self.one_of(mount),
            familiar=self.one_of(familiar),
            conditions=lambda: [self.effects.value("inflict")],
            status=self.one_of("unconscious", "dead", "yielded"),
            flies=self.one_of(True),
            torch=self.one_of(True),
            senses=lambda: self.effects.value("senses"),
        )
        if (spells := self.spells(made)) and dice.random() < 0.2:
            made["already_cast"] = dice.choice(spells)
        made |= self.maybe(0.4, tactics=lambda: [self.line(made, field) for _ in range(2)])
        return made | {"orders": [self.line(made, field) | {"round": n} for n in (1, 2)]}

    def squad(self, field):
        return [self.combatant(field) for _ in range(self.dice.randint(1, 2))]

    def triggers(self, field):
        when = ["round == 2", "red.down >= 1", "red.harm_taken > 0", "red.seen"]
        when += ["red in yard"] * bool(field)
        deeds = [
            lambda: {"join": {self.dice.choice(["red", "green"]): self.combatant(field)}},
            lambda: {"join": {"blue": self.combatant(field)}},
            lambda: {self.dice.choice(["rout", "yield"]): "red"},
        ]
        if field.get("doors"):
            deeds += [lambda: {"doors": {"door 1": self.dice.choice(["open", "shut", "barred"])}}]
        return [{"when": self.dice.choice(when)} | make() for make in self.dice.sample(deeds, 2)]

    def fight(self):
        """Blue's side, and the other keys that a scenario and a scene both have."""
        made = self.maybe(0.65, field=self.field)
        field = made.get("field", {})
        made |= self.maybe(0.3, triggers=lambda: self.triggers(field))
        made |= self.maybe(0.3, setting=lambda: self.words_of(self.rules.setting))
        made |= self.maybe(0.1, surprised=self.one_of("red", "blue"))
        return self.squad(field), made | {"distance": self.dice.choice([2, 8, 16]) * self.pace}

    def scenario(self):
        made = {"rules": self.game, "max_rounds": self.dice.randint(3, 6)}
        made |= self.maybe(0.4, options=lambda: self.words_of(self.rules.options))
        made |= self.maybe(0.4, house_rules=lambda: [self.house_rule()])
        blue, keys = self.fight()
        if self.dice.random() < 0.8:
            return made | keys | {"sides": {"red": self.squad(keys.get("field", {})), "blue": blue}}
        rest = {"downtime": self.dice.choice(["6 seconds", "8 hours", "2 weeks"])}
        others, again = self.fight()
        scenes = [{"fight": {"blue": blue}, **keys}, rest, {"fight": {"blue": others}, **again}]
        return made | {"sides": {"red": self.squad({})}, "scenes": scenes}

    def house_rule(self):
        return self.quality() | self.maybe(0.4, who=self.one_of("red", "blue"))


def written(game, seed):
    """As a file would have it."""
    return Author(game, Random(f"{game} {seed}")).scenario()


def answers(scenario, dice):
    """What a restless game master types, not all of which the table takes."""
    game, names = scenario.rules, [*scenario.setup.recruits]
    effects = Effects(dice, game, _creatures(game.name))

    def ruling():
        who, (x, y) = dice.choice(names), places.point(dice, game.spacing / 2)
        state = effects.value("inflict")
        return dice.choice(
            [
                f"add {who} {dice.choice(sorted(game.track_names))} {dice.choice([-99, 1, 3])}",
                f"set {who} status {dice.choice(['dead', 'active', 'fled'])}",
                f"give {who} {state} for 2",
                f"lift {who} {state}",
                f"place {who} {x} {y}",
                f"hurt {who} 2d6 fire",
                f"drop {who} 5",
                f"set door 1 {dice.choice(['open', 'barred'])}",
                f"join blue {dice.choice(_creatures(game.name))}",
                f"join red {who}",
                *[f"rule {who} {dumps(effects.of_magic()[0])}"] * 3,
                *["undo", "reseed 5"],
            ]
        )

    plain = ["", "", "", "1", "2", "3", "5", "8"]
    return [ruling() if dice.random() < 0.25 else dice.choice(plain) for _ in range(40)]
