"""Fights that between them bring about every kind of event of a rule set."""

import random
from typing import get_args

import certamen
from certamen import rules
from certamen.core.choices import Hand
from certamen.core.events import Action, Chose
from certamen.core.fight import Fight
from certamen.rules.ars4.sheet.terms import DISCIPLINES
from certamen.rules.common.arts import FORMS, TECHNIQUES
from certamen.scenario.bundled import bundled
from certamen.scenario.library import Library
from tests.rules.ars4.figures import SPHERES


def at_leisure(name, cast, *activities):
    scenes = [{"downtime": "1 day", "activities": [{"who": "A", **a} for a in activities]}]
    return {"rules": name, "sides": {"red": cast}, "scenes": scenes}


# What no fight between the library's combatants comes to.
RARITIES = [
    *(
        {
            "rules": name,
            "field": {"plan": "a*!+b"},
            "sides": {
                "red": ["soldier"],
                "blue": [{"use": "soldier", "conditions": [{"name": "flying", "rounds": 1}]}],
            },
        }
        for name in rules.names()
    ),
    at_leisure(
        "ars4",
        [
            {"use": "psion", "name": "A", "experience": 40, "reserve": 0, "fatigue": 3},
            {"use": "veteran", "name": "B", "abilities": {"brawling": 6}},
        ],
        {"sleep": True, "for": "20 minutes"},
        {"improve": "focus", "levels": 2},
        {"learn": "brawling", "from": "B"},
        {"learn": "latin", "source": 4},
        {"buy": "telepathy"},
    ),
    {
        "rules": "ars4",
        "sides": {
            "red": [{"use": "enchanter", "spells": ["sleep"], "materials": {"sand": 3}}],
            "blue": ["troll"],
        },
    },
    at_leisure(
        "ars5",
        [
            {"use": "healer", "name": "A", "fatigue": 3, "vis": {"creo": 20}},
            {"use": "soldier", "name": "B", "heavy_wounds": 1},
        ],
        {"perform": "the-chirurgeon's-healing-touch", "at": "B"},
        {"who": "B", "undertake": "forced-march", "for": "3 days"},
    ),
    {
        "rules": "ars5",
        "sides": {
            "red": [{"use": "hoplite", "shares_parma": ["B"]}, {"use": "soldier", "name": "B"}],
            "blue": [{"use": use, "group": "band"} for use in ("knight", "knight", "scholar")],
        },
    },
    {
        "rules": "ars5",
        "sides": {
            "red": [
                {
                    "use": "hoplite",
                    "arts": {"perdo": 30, "vim": 30},
                    "spells": ["demon's-eternal-oblivion"],
                }
            ],
            "blue": ["infernal-wolf"],
        },
    },
    {
        "rules": "ars5",
        "house_rules": [
            {"name": "tame dice", "on": "dice", "at_most": 8},
            {"name": "no lucky kills", "on": "advantage", "at_most": 4},
            {"name": "rolled soak", "on": "soak", "modify": "1d6"},
        ],
        "sides": {
            "red": {
                "use": "hoplite",
                "devices": {"name": "rod", "range": 90, "force": 90, "warp": 2, "tire": 1},
                "orders": {"round": 1, "improvise": "CrIg 5"},
            },
            "blue": ["flambeau", {"use": "tough-guy", "tactics": "scuffle"}],
        },
    },
    {
        "rules": "d20",
        "field": {"light": "dark"},
        "sides": {"red": ["knight"], "blue": [{"use": "knight", "conditions": ["disarmed"]}]},
    },
    at_leisure(
        "riddle",
        [
            {
                "use": "fire-mage",
                "name": "A",
                "experience": 9,
                "books": [{"art": "ignem", "score": 9}, {"art": "vim", "score": 5}],
                "arts": {"intellego": 9, "imaginem": 9},
                "spells": [
                    "pilum-of-fire",
                    {
                        "name": "spy",
                        "technique": "intellego",
                        "form": "imaginem",
                        "level": 1,
                        "target": "other",
                        "range": "touch",
                        "effects": "scry",
                    },
                ],
            },
            {"use": "soldier", "name": "B"},
        ],
        {"perform": "spy", "at": "B"},
        {"study": "ignem"},
        {"research": "vim"},
        {"master": "pilum-of-fire"},
    ),
    {
        "rules": "parthos",
        "house_rules": {"name": "leech", "on": "hit", "tire": "1d4", "harm": "1d4"},
        "sides": {
            "red": [
                {"use": "enchanter", "orders": [{"round": 1, "improvise": "enchantment 7"}]},
                {"use": "lancer", "qualities": {"name": "troll", "on": "harmed", "heal": "1d4"}},
                {"use": "archer", "devices": {"name": "wand", "range": 90, "kill": True}},
            ],
            "blue": ["wolf", "ogre", "priest", "lancer"],
        },
    },
    {
        "rules": "riddle",
        "house_rules": [
            {"name": "glancing", "on": "advantage", "at_most": 2},
            {"name": "gash", "on": "hit", "tire": 1, "harm": "1d10"},
        ],
        "sides": {
            "red": [
                {"use": "enchanter", "already_cast": "ward-against-beasts"},
                {"use": "lancer", "qualities": {"name": "troll", "on": "harmed", "heal": 2}},
                {"use": "archer", "devices": {"name": "wand", "range": 90, "kill": True}},
            ],
            "blue": ["wolf", "demon", {"use": "warded-mage", "already_cast": "parma-magica"}],
        },
    },
    at_leisure(
        "riddle",
        [{"use": "fire-mage", "name": "A", "dice": {"casting": [1, 1]}}],
        {"perform": "mana-2", "dice": 2},
    ),
]


def adepts(name, draw):
    """Library combatants with some of everything that the library has to cast."""
    library = Library(rules.load(name))

    def some(shelf, count=6):
        return draw.sample(library.names(shelf), min(count, len(library.names(shelf))))

    def arts(score):
        return dict.fromkeys([*TECHNIQUES, *FORMS], score)

    if name == "ars4":
        spheres = dict.fromkeys(SPHERES, 20)
        minds = {"disciplines": DISCIPLINES, "insight": 2}
        return [
            {
                "use": "archmage",
                "arts": arts(12),
                "spells": some("spells"),
                "passions": {"hate": 2},
            },
            {"use": "priest", "prayers": some("prayers"), "spheres": spheres},
            {"use": "holy-hermit", "miracles": some("miracles")},
            {"use": "psion", **minds, "powers": [{"use": p, "score": 4} for p in some("powers")]},
            {"use": "psion", "count": 2},
            {"use": "demon", "gifts": some("gifts")},
        ]
    if name == "ars5":
        flaws = ["painful-magic", "slow-caster", "twilight-prone", "enfeebled", "deficient-ignem"]
        magus = {"use": "flambeau", "arts": arts(12), "vis": arts(6), "spells": some("spells")}
        magus |= {"improvises": some("spells"), "virtues": ["life-boost", *draw.sample(flaws, 2)]}
        return [
            magus,
            {**magus, "warping": draw.choice([30, 150, 240])},
            {"use": "dragon", "powers": some("powers")},
            {"use": "soldier", "count": 3, "group": "turb"},
        ]
    if name == "d20":
        known = some("spells")
        magus = {"use": "warded-magus", "base_casting": 30, "vis": 9, "powers": some("powers", 2)}
        magus["feats"] = {"life_boost": True, "magical_memory": True}
        return [{**magus, "spells": known, "mastered": known[:2], "texts": some("spells", 2)}]
    if name == "parthos":
        schools = dict.fromkeys(["sorcery", "mysticism", "elementalism", "necromancy"], 9)
        return [{"use": "fire-mage", "lists": schools, "max_power": 60, "spells": some("spells")}]
    return [{"use": "magus", "arts": arts(7), "vis": arts(3), "spells": some("spells")}]


class Whim(Hand):
    """Chooses at random, and now and then turns up the face that doubles or botches."""

    def __init__(self, random):
        super().__init__("test")
        self.random = random

    def face(self, who, sides, purpose):
        return self.random.choice((1, sides)) if self.random.random() < 0.08 else 0

    def choose(self, fight, me, moment, attempt):
        pick = self.random.choice
        verbs = [v for v in fight.setup.rules.verbs if v.moment == moment.name]
        verbs = [v for v in verbs if not v.needs_what or v.repertoire(me.profile)]
        if attempt > 5 or not verbs or self.random.random() < 0.1:
            return None
        verb = pick([v for v in verbs if v.name != "yield"])
        what = pick([*verb.repertoire(me.profile)] or [""])
        at = pick([*fight.world.named]) if verb.aim(me.profile, what) else ""
        values = {int: (1, 1, 2, 3), bool: (1,), str: ("",)}
        how = [(key, pick(values.get(kind, kind))) for key, kind in verb.details.items()]
        some = tuple(detail for detail in how if detail[1] and self.random.random() < 0.2)
        return Chose(me.name, Action(verb.name, what, at, None, some), moment.name, "test")


def played(scenario, seed, *, whim):
    fight = Fight(scenario.setup, seed)
    if whim:
        fight.hands.append(Whim(random.Random(seed)))
    fight.run()
    return scenario, fight.events


def options(name, draw):
    """Each reading of the rules that is a choice among words, at random."""
    fields = rules.load(name).options.model_fields
    words = {key: get_args(field.annotation) for key, field in fields.items()}
    return {k: draw.choice(w) for k, w in words.items() if w and all(type(x) is str for x in w)}


def campaign(name, seed):
    """Some of the library in two fights, with a rest after each."""
    draw = random.Random(seed)
    people = [{"use": use} for use in Library(rules.load(name)).names("combatants")]
    people += adepts(name, draw) * (len(people) // 6)

    def side(letter):
        return [{**draw.choice(people), "name": f"{letter}{n}"} for n in range(3)]

    def rest():
        return {"downtime": draw.choice(["5 minutes", "3 hours", "2 days", "5 weeks", "1 year"])}

    scenes = [{"fight": {"blue": side("B")}}, rest(), {"fight": {"grey": side("G")}}, rest()]
    cast = {"sides": {"red": side("R")}, "scenes": scenes}
    cast["options"] = options(name, draw) if seed % 2 else {}
    return certamen.build({"rules": name, "max_rounds": 8, "distance": 5, **cast})


def table_game(name, seed, out):
    """The log of a campaign in which the game master keeps changing sheets, laws and her mind."""
    draw, scenario = random.Random(seed), campaign(name, seed)
    game, library = scenario.rules, Library(scenario.rules)
    numbers = [key for key, field in game.sheet.model_fields.items() if type(field.default) is int]

    def answer():
        who, small = f"{draw.choice('RB')}{draw.randrange(3)}", draw.randint(-2, 3)
        option, word = draw.choice([*options(name, draw).items()])
        rulings = [
            f"set {who} {draw.choice(numbers)} {small}",
            f"set {who} weapons {draw.choice(library.names('weapons'))}",
            f"add {who} {draw.choice(sorted(game.track_names))} {draw.choice([small, -99])}",
            f"give {who} {small:+d} {draw.choice(game.stats)} for 2",
            f"set {who} status {draw.choice(['dead', 'active'])}",
            f"set options.{option} {word}",
            f"join blue {draw.choice(library.names('combatants'))}",
            "undo",
        ]
        return draw.choice(rulings) if draw.random() < 0.3 else ""

    answers = [*(answer() for _ in range(80)), "auto"]
    how = {"control": "red", "roll": "red" if seed % 2 else "nobody", "pause": "phase"}
    return certamen.Log(certamen.play(scenario, answers, seed=seed, out=out, **how).log)


def fights(name, count):
    for scenario in [*map(certamen.load, bundled()), *map(certamen.build, RARITIES)]:
        if scenario.rules.name == name:
            yield from (
                played(scenario, seed, whim=seed % 2) for seed in range(max(2, count // 10))
            )
    for seed in range(count):
        yield played(campaign(name, seed), seed, whim=seed % 3)
