"""An actor's Characteristics, Abilities and Arts, which Foundry stores as experience points."""

from dataclasses import dataclass

from certamen.importers.draft import squashed
from certamen.importers.foundry.actor import Actor, Node, score_from
from certamen.rules.ars5.sheet.terms import ABILITIES, FORMS, SPELLINGS, TECHNIQUES

_CHARACTERISTICS = ("int", "per", "pre", "com", "str", "sta", "dex", "qik")
_KEYS = {
    **{squashed(name): name for name in ABILITIES},
    **{squashed(word): name for word, name in SPELLINGS.items() if name in ABILITIES},
    "trownweapon": "thrown-weapon",
    "arteslib": "artes-liberales",
    "philosophy": "philosophiae",
    "enigma": "enigmatic-wisdom",
}
_ABILITY_COST = 5
_NO_FLOOR = -99


@dataclass(frozen=True)
class Ability:
    id: str
    key: str
    """Our name for it, if the rules know it; otherwise Foundry's."""
    score: int
    bonus: int
    specialty: str


def ability_key(written: str) -> str:
    return _KEYS.get(squashed(written), written)


def is_beast(actor: Actor) -> bool:
    return actor.text("type") == "beast" and not actor.final("intelligent")


def characteristics(actor: Actor) -> dict[str, int]:
    scores = {
        key: max(
            actor.final(f"characteristics.{key}.value"),
            int(actor.changed(f"characteristics.{key}.upgrade", _NO_FLOOR)),
        )
        for key in (*_CHARACTERISTICS, "cun")
    }
    cunning = scores.pop("cun")
    return scores | {"int": cunning} if is_beast(actor) else scores


def abilities(actor: Actor) -> list[Ability]:
    return [_ability(actor, item) for item in actor.of_type("ability")]


def _ability(actor: Actor, item: Node) -> Ability:
    key, option = item.text("system.key") or item.name, item.text("system.option")
    effects = f"bonuses.skills.{key}_{option}" if option else f"bonuses.skills.{key}"
    experience = item.number("system.xp") + actor.changed(f"{effects}.xpMod")
    experience *= actor.changed(f"{effects}.xpCoeff", 1)
    score = score_from(experience, 1 if item.get("system.accelerated") else _ABILITY_COST)
    if item.get("system.xp") is None:
        score = item.whole("system.score")
    bonus = int(actor.changed(f"{effects}.bonus"))
    score = max(score, int(actor.changed(f"{effects}.upgrade")) - bonus)
    return Ability(item.text("_id"), ability_key(key), score, bonus, item.text("system.speciality"))


def personality(actor: Actor) -> dict[str, int]:
    """A negative Trait has negative experience."""
    traits = {}
    for item in actor.of_type("personalityTrait"):
        experience = item.number("system.xp")
        score = score_from(abs(experience), _ABILITY_COST)
        traits[item.name] = score if experience >= 0 else -score
    return traits


def arts(actor: Actor) -> dict[str, tuple[int, int]]:
    """Everyone has a block of Arts, which counts only for a magus."""
    if actor.text("system.charType.value") not in ("magus", "magusNPC"):
        return {}
    scores = {}
    for art in (*TECHNIQUES, *FORMS):
        key = f"arts.{'techniques' if art in TECHNIQUES else 'forms'}.{art[:2]}"
        score = score_from(actor.number(f"system.{key}.xp") * actor.changed(f"{key}.xpCoeff", 1))
        if actor.get(f"system.{key}.xp") is None:
            score = actor.whole(f"system.{key}.score")
        scores[art] = score, int(actor.changed(f"{key}.bonus"))
    return scores


def deficiencies(actor: Actor) -> list[str]:
    kinds = [("techniques", art) for art in TECHNIQUES] + [("forms", art) for art in FORMS]
    return [art for kind, art in kinds if actor.changed(f"arts.{kind}.{art[:2]}.deficient")]
