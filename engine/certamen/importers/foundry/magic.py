"""An actor's spells, powers and enchantments. What they do is only in their prose."""

from certamen.importers.blocks.magic import without_a_cost
from certamen.importers.blocks.page import plain
from certamen.importers.draft import Draft
from certamen.importers.foundry.actor import Actor, Node, score_from
from certamen.importers.magic import Enchantment, Power, Spell
from certamen.rules.ars5.sheet.terms import ARTS, FORMS, TECHNIQUES

# The core rules' ranges, durations and targets, by the magnitudes that they add.
_MAGNITUDES = {
    "range": ("personal", "touch eye", "voice road", "sight", "arc"),
    "duration": ("moment", "conc diam", "sun ring", "moon fire bargain", "year condition year+1"),
    "target": (
        "ind circle taste",
        "part touch",
        "group room smell",
        "struct hearing bloodline",
        "bound sight",
    ),
}
_FORMS = {form[:2]: form for form in FORMS}
_USES_A_DAY = dict(enumerate((1, 2, 3, 6, 12, 24, 50)))
_LEAST_RITUAL = 20
_MAGNITUDE = 5


def spells(actor: Actor, draft: Draft) -> list[Spell]:
    found = []
    for item in actor.of_type("spell"):
        if (spell := _spell(item, draft)) is None:
            continue
        experience = item.number("system.xp") + actor.changed("bonuses.arts.masteryXpMod")
        spell.mastery = score_from(experience * actor.changed("bonuses.arts.masteryXpCoeff", 1), 5)
        spell.mastered = item.text("system.masteryAbilities")[:500]
        spell.focus, spell.ritual = (
            bool(item.get(f"system.{k}")) for k in ("applyFocus", "ritual")
        )
        if bonus := item.whole("system.bonus"):
            draft.note(item.name, f"{bonus:+d} to cast it")
        found.append(spell)
    return found


def enchantments(actor: Actor, draft: Draft) -> list[Enchantment]:
    """Those that are instilled in an item, and those of older files, which stand alone."""
    effects = [(item, "") for item in actor.of_type("magicItem", "enchantment")]
    for item in actor.items:
        effects += [(effect, item.name) for effect in item.nodes("system.enchantments.effects")]
    return [
        Enchantment(
            spell,
            item,
            effect.whole("system.penetration"),
            _USES_A_DAY.get(effect.whole("system.effectfrequency")),
        )
        for effect, item in effects
        if (spell := _spell(effect, draft))
    ]


def _spell(item: Node, draft: Draft) -> Spell | None:
    technique, form = item.text("system.technique.value"), item.text("system.form.value")
    if form not in _FORMS or technique not in [art[:2] for art in TECHNIQUES]:
        draft.note(item.name or item.label.rstrip(": "), "magic with no Hermetic Arts")
        return None
    requisites = [
        art
        for art in (art[:2] for art in ARTS)
        if item.get(f"system.technique-req.{art}") or item.get(f"system.form-req.{art}")
    ]
    name = item.name or "spell"
    return Spell(name, technique, form, _level(item), requisites, prose=_prose(item))


def _prose(item: Node) -> str:
    """Its description, after its Range, Duration and Target as a book would print them."""
    chosen = ((kind, item.text(f"system.{kind}.value")[:20]) for kind in _MAGNITUDES)
    terms = "".join(f"{kind[0].upper()}: {value}, " for kind, value in chosen if value.isalpha())
    return terms + without_a_cost(plain(item.text("system.description")[:4000]))


def _level(item: Node) -> int | None:
    """Worked out from its parts; the stored `level` serves where one is from a supplement."""
    steps = sum(
        item.whole(f"system.{k}") for k in ("complexity", "targetSize", "enhancingRequisite")
    )
    for kind, scale in _MAGNITUDES.items():
        chosen = item.text(f"system.{kind}.value")
        added = [n for n, names in enumerate(scale) if chosen in names.split()]
        if not added:
            return max(0, item.whole("system.level")) or None
        steps += added[0]
    base = item.whole("system.baseLevel")
    if base > _MAGNITUDE and steps >= 0:
        level = base + _MAGNITUDE * steps
    else:  # Up to level 5, a magnitude is one level.
        rank = steps + (base if base <= _MAGNITUDE else base // _MAGNITUDE + 4)
        level = rank if rank <= _MAGNITUDE else _MAGNITUDE * (rank - 4)
    level = max(level, _LEAST_RITUAL if item.get("system.ritual") else 1)
    return max(1, level + (item.whole("system.levelOffset") if item.get("system.general") else 0))


def powers(actor: Actor) -> list[Power]:
    own = _FORMS.get(actor.text("system.might.form"))
    return [
        Power(
            item.name or "with no name",
            _prose(item),
            _whole_if_any(item, "cost"),
            _whole_if_any(item, "init"),
            _FORMS.get(item.text("system.form"), own),
            _whole_if_any(item, "penetration") or None,
            varies=_whole_if_any(item, "cost") is None,
        )
        for item in actor.of_type("power")
    ]


def _whole_if_any(item: Node, key: str) -> int | None:
    """Older files have words here, such as `variable`."""
    try:
        return item.whole(f"system.{key}")
    except ValueError:
        return None
