"""What `check` points out on a sheet: printed totals against the formulas, and what is idle."""

import re
from collections.abc import Iterator
from typing import Final

from certamen.core.fight import total
from certamen.core.idle import Idle, Need, Occasion
from certamen.core.notation import parse_dice
from certamen.rules.ars5.combat.arms import as_computed, is_checkable, weapon_named, wielded
from certamen.rules.ars5.combatant import BONDED
from certamen.rules.ars5.laws import Laws
from certamen.rules.ars5.magic import knacks
from certamen.rules.ars5.magic.prepared import Prepared, is_ritual
from certamen.rules.ars5.sheet import powers
from certamen.rules.ars5.sheet.character import Character
from certamen.rules.ars5.sheet.profile import usual_wounds
from certamen.rules.ars5.sheet.scores import Scores
from certamen.rules.ars5.sheet.terms import ARTS, usual
from certamen.rules.ars5.sheet.virtues import names, needs_no_mention, understood, with_effects
from certamen.rules.common.printed import differs
from certamen.tactics.guarding import standing_ward

_CHANGERS: Final = re.compile("heartbeast|shapeshifter")


def remarks(sheet: Character, laws: Laws) -> list[str]:
    scores = Scores(sheet)
    return [
        *_lines(scores),
        *_body(scores),
        *_spells(scores),
        *_idle(scores),
        *_idle_magic(scores),
        *_limits(scores),
        *_idle_knacks(scores, laws),
    ]


def _lines(scores: Scores) -> Iterator[str]:
    for line in scores.sheet.attacks:
        weapon = weapon_named(scores, line)
        if weapon is not None and is_checkable(scores, line):
            arm = as_computed(scores, line, weapon)
            for column in ("init", "attack", "defense", "damage"):
                given, computed = getattr(line, column), getattr(arm, column)
                yield from differs(f"{line.name}: {column}", given, computed)


def _body(scores: Scores) -> Iterator[str]:
    """Without armour on the sheet, Soak and Encumbrance may hold what the sheet does not say."""
    sheet = scores.sheet
    if sheet.armour or (sheet.might is None and sheet.body == "animal"):
        yield from differs("Soak", sheet.soak, scores.computed_soak)
    # Books often count only the kit in use.
    shield = sheet.shield.load if sheet.shield else 0
    kits = [w.load + (shield if w.ability == "single-weapon" else 0) for w in sheet.weapons]
    if sheet.armour and sheet.encumbrance not in [scores.encumbrance_with(kit) for kit in kits]:
        yield from differs("Encumbrance", sheet.encumbrance, scores.computed_encumbrance)
    by_size = usual_wounds(scores)
    if sheet.wound_ranges not in (None, by_size):
        printed = list(sheet.wound_ranges or ())
        yield f"wound ranges end at {printed}; Size {scores.size:+d} gives {list(by_size)}"


def _spells(scores: Scores) -> Iterator[str]:
    """A stat block does not say which spells are in a Focus, so either total will do."""
    for spell in scores.sheet.spells if scores.sheet.arts else ():
        prepared = Prepared(scores, spell.model_copy(update={"casting": None}), "cast")
        computed = total(prepared.score)
        accepted = [computed, computed + prepared.lowest_art]
        accepted += [score - prepared.mastery for score in accepted]
        if not prepared.deficient and spell.casting not in accepted:
            yield from differs(f"{spell.name}: the Casting Total", spell.casting, computed)


def _idle(scores: Scores) -> Iterator[str]:
    sheet = scores.sheet
    for weapon in () if sheet.attacks else sheet.weapons:
        if why := wielded(scores, weapon, True, sheet.rides()).barred:
            yield f"{why}, so it is not used"
    shield = sheet.shield
    if shield and shield.strength is not None and shield.strength > scores.trait["str"]:
        yield f"the {shield.name} needs a Strength of {shield.strength}, so it is not used"
    if not sheet.group and (sheet.trained or sheet.vanguard or sheet.leader):
        yield "`trained`, `vanguard` and `leader` have no effect without a `group`"
    if not sheet.group and len(sheet.defends) > 1:
        yield f"alone, it can defend only {sheet.defends[0]}"
    named = [name for name in sheet.virtues if isinstance(name, str) and not understood(name)]
    if any(map(_CHANGERS.match, named)) and not sheet.other_shapes():
        yield "name the beast that it becomes under `heartbeast` or `shapes`"
    named = [name for name in named if not _CHANGERS.match(name)]
    if idle := [name for name in named if not needs_no_mention(name)]:
        yield f"these Virtues and Flaws have no effect here: {', '.join(idle)}"


def _idle_magic(scores: Scores) -> Iterator[str]:
    sheet = scores.sheet
    parma = scores.ability("parma-magica")
    if len(sheet.shares_parma) > parma:
        yield f"its Parma Magica can cover only {parma} of those in `shares_parma`"
    for power in sheet.powers:
        yield from powers.idle(power)
        if power.cost > (sheet.might or 0):
            yield f"{power.name} costs more than its Might, so it is not used"
    for spell in sheet.improvises:
        if spell.mastery or spell.mastered:
            yield f"{spell.name} is improvised, so its Mastery has no effect"
    for spell in sheet.spells:
        yield from _idle_mastery(Prepared(scores, spell, "cast"))


def _limits(scores: Scores) -> Iterator[str]:
    """Where a spell asks for more than Hermetic magic can do."""
    for spell in (*scores.sheet.spells, *scores.sheet.improvises):
        if is_ritual(spell) and not spell.ritual:
            yield f"{spell.name} lasts a Year or fills a Boundary, so it is a Ritual"
        if any(parse_dice(effect.tire).mean() < 0 for effect in spell.effects if effect.tire):
            yield f"{spell.name} restores no Fatigue, since no Hermetic spell can"
        prepared = Prepared(scores, spell, "cast")
        if prepared.on_self and prepared.misfit(scores) == "large":
            yield f"{spell.name} needs more `size_steps` to work on a caster of this Size"


def _idle_knacks(scores: Scores, laws: Laws) -> Iterator[str]:
    sheet, virtues = scores.sheet, scores.virtues
    for virtue in with_effects(sheet.virtues):
        if virtue.circumstantial and not any(names(virtue.name, c) for c in laws.circumstances):
            yield f"{virtue.name} counts only if the setting's `circumstances` name it"
    spells = [Prepared(scores, spell, "cast") for spell in (*sheet.spells, *sheet.improvises)]
    attuned = sheet.talisman.attunements if sheet.talisman else ()
    for subject in (*sheet.potent_in, *(word for one in attuned for word in one.to)):
        if usual(subject) not in ARTS and not any(knacks.covers((subject,), s) for s in spells):
            yield f"'{subject}' is no Art, and none of its spells is that or does such harm"
    potent = virtues.subjects("major-potent-magic") + virtues.subjects("minor-potent-magic")
    unprinted = any(spell.casting is None for spell in sheet.spells)
    if potent and unprinted and not any(knacks.potency(scores, spell) for spell in spells):
        yield "list the spells within its Potent Magic under `potent_in`"
    if sheet.potent_in and not potent:
        yield "`potent_in` has no effect without Potent Magic"
    bonded = sheet.familiar or any(one.name == BONDED for one in sheet.conditions)
    if any(one.bond for one in sheet.enchantments) and not bonded:
        yield "with no `familiar`, a power of the bond works on the magus alone"
    if (virtues.has("skinchanger") or virtues.has("lycanthrope")) and not sheet.shapes:
        yield "name the beast that it becomes under `shapes`"


def _idle_mastery(prepared: Prepared) -> Iterator[str]:
    if len(prepared.mastered) > (most := prepared.mastery):
        yield f"{prepared.name} has more special abilities than its Mastery of {most} allows"
    dispels = prepared.unweaves() and any(effect.dispel for effect in prepared.effects)
    for ability in ("rebuttal", "unravelling"):
        if ability in prepared.mastered and not dispels:
            yield f"{prepared.name}: {ability.title()} has no effect on such a spell"


def _waits_on_a_circumstance(sheet: Character, occasion: Occasion) -> bool:
    waiting = [virtue.name for virtue in with_effects(sheet.virtues) if virtue.circumstantial]
    return any(names(name, one) for name in waiting for one in occasion.setting.circumstances)


def _defends(sheet: Character, occasion: Occasion) -> bool:
    is_shielded = occasion.options.shield_grogs and _casts(sheet, occasion)
    return bool(is_shielded or sheet.defends or standing_ward(sheet.tactics))


def _casts(sheet: Character, occasion: object) -> bool:
    return bool(sheet.is_magus() or sheet.powers)


IDLE: Final = Idle(
    needs=(
        Need(
            "options.dodging_distracts options.spell_botch options.parry_level "
            "setting.certamen vis golden_cord talisman",
            "a magus",
            lambda s, o: s.is_magus(),
        ),
        Need("setting.aura connections", "magic", lambda s, o: s.is_magus() or s.powers or s.might),
        Need("setting.realm setting.regio", "an `aura`", lambda s, o: o.setting.aura),
        Need(
            "options.guard_distance",
            "one who `defends`",
            _defends,
        ),
        Need("options.shield_grogs", "a caster", _casts),
        Need("confidence_score", "`confidence`", lambda s, o: s.confidence),
        Need("changed", "a `heartbeast` or `shapes`", lambda s, o: s.other_shapes()),
        Need("setting.circumstances", "a Virtue or Flaw that names one", _waits_on_a_circumstance),
        Need(
            "options.shock_of_the_charge",
            "`charges` and a rider",
            lambda s, o: o.options.charges and s.rides(),
        ),
        Need("options.wounded_horses", "a `mount`", lambda s, o: s.has_a_mount()),
        Need("options.moving_horses", "a rider", lambda s, o: s.rides()),
        Need(
            "options.interceptors",
            "one who `defends`",
            _defends,
        ),
        Need("options.group_morale", "a `group`", lambda s, o: s.group),
        Need("options.fast_actions", "a `heartbeast`", lambda s, o: s.heartbeast),
        Need("options.fast_casting_priority", "a magus", lambda s, o: s.is_magus()),
        Need("helmet", "the option `bare_heads`", lambda s, o: o.options.bare_heads),
        Need("angry", "the Berserk Virtue", lambda s, o: Scores(s).virtues.has("berserk")),
        Need("might_lost might_spent", "`might`", lambda s, o: s.might),
        Need(
            "fatigue fatigue_levels",
            "Fatigue, which the `tireless` lack",
            lambda s, o: not s.tireless,
        ),
    ),
    never_refused=("wait",),
    lasting_refusals=(
        "has nothing left to shoot",
        "lacks",
        "needs a Strength",
        "from horseback",
        "comes with a blow",
        "names no `certamen`",
        "takes two magi",
        "a Ritual",
        "reaches only its familiar",
        "copies of it",
        "cannot be negative",
        "cannot cast with vis",
        "no help to",
        "without effort",
        "is not on the field",
        "for ceremonial casting",
        "a ceremony needs",
        "knows no Chirurgy",
        "tends someone else",
    ),
)
