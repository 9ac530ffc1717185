"""Written effects drawn by dice, from every key that a game's effects have."""

from typing import Literal, get_args, get_origin

from certamen.mechanics.effects.basics import MOMENTS
from certamen.mechanics.effects.effect import Effect

KINDS = ["human", "animal", "undead", "demon"]
HARMS = ["fire", "cold", "poison"]
_WHEN = ["me.health < 100%", "target.health < 100%", "round > 1", "me.attackers > 0", "harm > 1"]
_WHEN += ["target has prone", "me sees target", "distance < 9", "allies < enemies"]

# Keys that say when, where and on whom. Each of the others does something by itself.
TERMS = {"kind", "count", "only", "spares", "largest", "standing_in", "splash", "save", "rounds"}
TERMS |= {"ends", "escape", "stacks", "on", "when", "each_round", "after", "every", "at", "radius"}
TERMS |= {"affects", "weapon", "against", "called", "uses", "at_most", "roll", "if_saved"}
TERMS |= {"zone", "wall", "blocks", "strength", "light", "fog", "ground"}
_AT_ONCE = {"harm", "heal", "tire", "move", "dispel", "summon"} | {
    key
    for key, field in Effect.model_fields.items()
    if any(getattr(part, "now", None) for part in field.metadata)
}


def words(annotation):
    """All that a `Literal` anywhere in a type allows."""
    if get_origin(annotation) is Literal:
        return [*get_args(annotation)]
    return [word for part in get_args(annotation) for word in words(part)]


class Effects:
    def __init__(self, dice, rules, creatures):
        self.dice, self.rules, self.creatures = dice, rules, creatures
        self.arcana, self.fields = rules.arcana, rules.arcana.effect.model_fields
        self.deeds = sorted(Effect.model_fields.keys() - TERMS - self.arcana.lacks.keys())

    def value(self, key):
        dice, pace = self.dice, self.rules.spacing / 2
        ease = self.arcana.usual_ease + dice.choice([-3, 3, 30])
        lengths = [n * pace for n in (2, 5, 12)]
        choices = {
            "harm heal": ["1", "1d6", "2d6+6"],
            "tire": ["1", "-1", "1d3"],
            "modify": [{dice.choice(self.rules.stats): dice.choice([-9, -2, 3])}],
            "roll": [{dice.choice(self.arcana.rolled_stats): "1d6"}],
            "ward": [{dice.choice([*HARMS, "all"]): 5}],
            "kind": HARMS,
            "inflict cures": [*self.rules.conditions, "routed", "asleep", "charmed", "flying"],
            "emotion": ["rage", "calm", "despair", "courage", "indifference", "glee"],
            "move": [*lengths, -lengths[1]],
            "summon shape transform": self.creatures,
            "only spares repel": KINDS,
            "immune": [*HARMS, "sleep", "weapons", "missiles"],
            "hurt_only_by weapon against": ["sword", "axe", "wood", "metal"],
            "save escape suffocate entangle grapple distract possess swallow": [ease],
            "deflect deflect_missiles per_power": [0.5, 1.0],
            "leap teleport lift zone wall radius splash": lengths,
            "size largest": [-3, -1, 1, 4],
            "when": _WHEN,
            "on": MOMENTS,
            "table": ["blunt"],
        }
        annotation = self.fields[key].annotation
        usual = words(annotation) or ([True] if annotation is bool else [1, 2, 3])
        return dice.choice(next((v for keys, v in choices.items() if key in keys.split()), usual))

    def some(self, keys, chance):
        return {key: self.value(key) for key in keys.split() if self.dice.random() < chance}

    def deed(self):
        """Harm, charms and summons come oftener than the rest, since most else can meet them."""
        keys = [*self.deeds, *["harm", "harm", "modify", "charm", "summon", "move"] * 3]
        made = {key: self.value(key) for key in self.dice.sample(keys, self.dice.choice([1, 1, 2]))}
        made |= self.some("kind", 0.5 * ("harm" in made)) | self.some("rounds", 0.4)
        return made | self.some("only spares largest standing_in save ends escape stacks", 0.07)

    def hook(self):
        made = self.deed() | self.some("on", 1) | self.some("when uses radius at after", 0.15)
        if made["on"] in ("round-start", "round-end", "end"):
            made |= {"at": "foe"} if made.get("at") == "other" else {}
            made |= self.some("every", 0.2 * (made["on"] != "end"))
        made |= self.some("weapon called", 0.1 * (made["on"] == "hit"))
        made |= self.some("against", 0.2 * (made["on"] == "struck"))
        made |= self.some("affects", 0.4 * ("radius" in made))
        # What is summoned comes under house rules too, and would breed without end.
        return made | ({"uses": 1, "when": "round < 3"} if "summon" in made else {})

    def zone(self):
        made = self.deed() if self.dice.random() < 0.7 else {}
        made |= self.some(self.dice.choice(["zone", "zone", "wall"]), 1)
        return made | self.some("blocks strength light fog ground affects every", 0.2)

    def of_magic(self):
        def timed():
            return self.deed() | self.some(self.dice.choice(["after", "each_round", "splash"]), 1)

        def lesser():
            return self.deed() | {"save": self.arcana.usual_ease + 3, "if_saved": True}

        makers = [self.deed, self.deed, self.deed, self.hook, self.zone, self.zone, timed, lesser]
        return [self.dice.choice(makers)() for _ in range(self.dice.choice([1, 1, 2, 3]))]

    def of_a_spell(self):
        """Only a spell has the keys that its game adds. Most of those go with `harm`."""
        own = self.fields.keys() - Effect.model_fields.keys()
        own -= {"together", "doubles_weapon", "steps"}
        return [self.some("harm", 1) | self.some(" ".join(sorted(own)), 0.25), *self.of_magic()]

    def of_a_quality(self):
        def lasting():
            keys = [key for key in self.deeds if key not in _AT_ONCE]
            return self.some(self.dice.choice(keys), 1) | self.some("rounds ends", 0.15)

        def swayed():
            made = self.some(self.dice.choice(["modify", "roll"]), 1)
            return made | self.some("when called against weapon", 0.3)

        def cap():
            return {"on": self.dice.choice(self.arcana.caps), "at_most": self.dice.randint(1, 9)}

        makers = [self.hook, self.hook, self.hook, lasting, swayed, *[cap] * bool(self.arcana.caps)]
        return [self.dice.choice(makers)() for _ in range(self.dice.choice([1, 1, 2]))]
