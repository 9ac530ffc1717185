"""The sheet of one who has taken another's shape."""

from certamen.core.names import slug
from certamen.rules.ars5.sheet.character import SHIFTED, WHOLLY_BEAST, Character
from certamen.rules.ars5.sheet.profile import usual_fatigue
from certamen.rules.ars5.sheet.scores import Scores
from certamen.rules.ars5.sheet.terms import COMBAT_ABILITIES
from certamen.rules.ars5.sheet.virtues import Virtues, is_bodily

_OF_THE_BODY = (
    *("body", "size", "pace", "flies", "senses", "wound_ranges"),
    *("weapons", "shield", "armour", "load", "encumbrance", "attacks"),
)
_SKIN = 3
"""The Soak that a Skinchanger or a Lycanthrope has above the beast's."""
_PHYSICAL = ("str", "sta", "dex", "qik")
_UNCANNY = ("undead", "spirit", "demon", "angel", "faerie", "mindless")


def shaped(own: Character, shape: Character) -> Character:
    """The body, and the skill to fight with it, are the shape's. The mind and magic stay."""
    physique = shape.characteristics.model_dump()
    traits = own.characteristics.model_dump() | {name: physique[name] for name in _PHYSICAL}
    skills = {name: n for name, n in shape.abilities.items() if name in COMBAT_ABILITIES}
    levels = usual_fatigue(Scores(own)) if own.fatigue_levels is None else own.fatigue_levels
    kept = [virtue for virtue in own.virtues if not is_bodily(virtue)]
    kinds = [kind for kind in own.kinds if kind in _UNCANNY]
    virtues, name = Virtues(own.virtues), slug(shape.name)
    is_innate = name in map(slug, own.shapes)
    if name == slug(own.heartbeast) or (is_innate and virtues.has("lycanthrope")):
        kinds.append(WHOLLY_BEAST)
    if is_innate:
        kinds.append(SHIFTED)
    hide = _SKIN if is_innate and (virtues.has("skinchanger") or virtues.has("lycanthrope")) else 0
    changes = {
        "toughness": shape.toughness + hide,
        "soak": None if shape.soak is None else shape.soak + hide + own.bronze_cord,
        "enchantments": tuple([one for one in own.enchantments if one.bond]),
        "talisman": None,
        "characteristics": type(own.characteristics).model_validate(traits),
        "abilities": own.abilities | skills,
        "specialties": own.specialties + shape.specialties,
        "virtues": (*kept, *[virtue for virtue in shape.virtues if virtue not in kept]),
        "kinds": (*kinds, *shape.kinds),
        "powers": (*own.powers, *[power for power in shape.powers if power.with_attack]),
        "fatigue_levels": tuple(levels),
        "ready": "",
        "mounted": False,
        "mount": "",
        "conditions": (),
    }
    return own.model_copy(update={key: getattr(shape, key) for key in _OF_THE_BODY} | changes)
