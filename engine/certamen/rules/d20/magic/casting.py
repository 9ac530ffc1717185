"""One casting as it is declared: its modifiers, costs and time, and how its total is read."""

from typing import Final

from certamen.core.choices import number, word
from certamen.core.combatant import ANIMAL
from certamen.core.events import Action, Mods
from certamen.core.names import slug
from certamen.rules.d20.combatant import D20Fight, Fighter
from certamen.rules.d20.laws import Laws
from certamen.rules.d20.magic.prepared import Prepared, Scope, made_up
from certamen.rules.d20.sheet.profile import Profile
from certamen.rules.d20.sheet.terms import GESTURES, MINUTE, VOICES, named, tens

PER_PAWN: Final = 10
PER_LIFE_BOOST: Final = 20
PER_COPY: Final = -2
_MARGIN: Final = 20
_MEMORY: Final = 6


def repertoire(profile: Profile, verb: str) -> dict[str, Prepared]:
    if verb == "use":
        return profile.powers
    return profile.castable if verb == "cast" else profile.improvisable


def is_on_sheet(profile: Profile, action: Action) -> bool:
    """Whether a `Casting` can be made of this action."""
    shelf = profile.texts if number(action, "text") else repertoire(profile, action.do)
    return action.what in shelf or (action.do == "improvise" and made_up(action.what) is not None)


def _is_spontaneous(profile: Profile, action: Action) -> bool:
    """At leisure, an effect that is neither known nor written down can only be improvised."""
    if action.do == "perform":
        return action.what not in profile.castable or number(action, "spontaneous") > 0
    return action.do == "improvise"


def general_mods(
    me: Fighter, action: Action, technique: str, form: str, keywords: tuple[str, ...]
) -> Mods:
    """What spontaneous, formulaic, ritual and fast-cast spells all add, but for `modifiers`."""
    profile = me.profile
    affinities = profile.feats.magical_affinity
    affinity = max([affinities.get(key, 0) for key in (technique, form) + keywords])
    beast = me.shape != "" and ANIMAL in me.traits
    voice = "none" if beast or me.has("silenced") else word(action, "voice", "firm")
    gestures = "none" if beast or me.has("pinioned") else word(action, "gestures", "bold")
    mods = named(
        (technique.capitalize(), profile.arts.get(technique, 0)),
        (form.capitalize(), profile.arts.get(form, 0)),
        ("Affinity", affinity),
        ("voice", VOICES[voice]),
        ("gestures", GESTURES[gestures]),
        ("vis", PER_PAWN * number(action, "vis")),
    )
    return profile.casting_mods + mods


def spontaneous_terms(me: Fighter, action: Action) -> tuple[int, bool]:
    """The divisor of a spontaneous total, and whether the casting tires."""
    tradition = me.profile.feats.tradition
    if tradition == "mercurian":
        return 5, True
    if tradition != "hermetic":
        return 2, False
    return (2, True) if number(action, "fatigue", 1) else (5, False)


class Casting:
    """`calm` is for downtime, where a plain casting cannot botch."""

    def __init__(self, me: Fighter, action: Action, calm: bool = False) -> None:
        profile = me.profile
        self.caster = me
        self.action = action
        self.calm = calm
        self.spontaneous = _is_spontaneous(profile, action)
        self.power = action.do == "use"
        formulaic = not (self.spontaneous or self.power)
        self.from_text = formulaic and (
            action.what not in profile.spells or number(action, "text") > 0
        )
        shelf = profile.spells if formulaic else repertoire(profile, action.do)
        shelf = profile.texts if self.from_text else shelf
        prepared = shelf.get(action.what) or made_up(action.what)
        if prepared is None:
            raise LookupError(action.what)
        self.prepared: Prepared = prepared
        self.carries = prepared.carries and action.to is not None
        """Its point is where the caster is to go, and need not be in range."""
        self.manner = "spontaneous" if self.spontaneous else prepared.kind
        self.rule = "powers" if self.power else self.manner + ".total"
        self.hermetic = self.manner not in ("su", "ex")
        """It has a casting roll, needs concentration and provokes attacks."""
        self.mastered = formulaic and prepared.name in profile.mastered
        self.copies = number(action, "copies", 1)
        self.life_boosts = number(action, "life_boost")
        self.bleeds = number(action, "blood") > 0
        """Life Boost is paid for in hit points."""
        self.pawns = number(action, "vis")
        self.scope = prepared.scope
        if word(action, "boost") or (self.spontaneous and action.how):
            self.scope = self._designed()
        self.level = self.scope.level
        self.divisor, self.tiring = (1, not self.power)
        if self.spontaneous:
            self.divisor, self.tiring = spontaneous_terms(me, action)

    def _designed(self) -> Scope:
        """The scope after any redesign, and any boost with vis, whose pawns this counts."""
        action = self.action
        prepared = self.prepared
        scope = prepared.scope.redesigned(
            word(action, "range"), word(action, "duration"), word(action, "target")
        )
        boost = word(action, "boost")
        range_ = prepared.boosted_range if boost in ("range", "both") else ""
        duration = prepared.boosted_duration if boost in ("duration", "both") else ""
        self.pawns += tens(scope.level) * (bool(range_) + bool(duration))
        return Scope(scope.level, range_ or scope.range, duration or scope.duration, scope.target)

    def rounds(self) -> int:
        """How long it takes, counting the round in which it begins."""
        if self.manner == "ritual":
            return tens(self.level) * self.ritual_rounds()
        if self.from_text:
            return tens(self.level)
        return 1 + MINUTE * number(self.action, "contemplate")

    def ritual_rounds(self) -> int:
        """For each 10 levels."""
        return (30 if self.from_text else 15) * MINUTE

    def can_affect(self, target: Fighter) -> bool:
        """Only help is of any use to the fallen."""
        return target.active or (self.prepared.helpful and target.is_present())

    def mods(self) -> Mods:
        me = self.caster
        if me.has("silenced") or me.has("pinioned"):
            return self._own_mods() + me.modifiers("casting")
        key = self.action.do, self.action.what, self.action.how
        mods = me.profile.totals.get(key)
        if mods is None:
            mods = me.profile.totals[key] = self._own_mods()
        return mods + me.modifiers("casting")

    def _own_mods(self) -> Mods:
        me = self.caster
        profile = me.profile
        prepared = self.prepared
        if self.power:
            return named(("power", prepared.bonus))
        mods = general_mods(me, self.action, prepared.technique, prepared.form, prepared.keywords)
        focus = ("focus", profile.foci.get(prepared.name, 0))
        if self.spontaneous:
            memory = _MEMORY * number(self.action, "contemplate")
            return mods + named(("Int", profile.intelligence), focus, ("Magical Memory", memory))
        return mods + named(
            ("Con", profile.con),
            ("Concentration", profile.skills.concentration if self.manner == "ritual" else 0),
            focus,
            ("Faerie Magic", profile.skills.faerie_magic if prepared.faerie else 0),
            ("Method Caster", profile.feats.method_caster),
            ("Life Boost", PER_LIFE_BOOST * self.life_boosts),
            ("multiple casting", PER_COPY * self.copies if self.copies > 1 else 0),
        )

    def similar(self) -> Prepared | None:
        """The known spell that a spontaneous one resembles."""
        if not self.spontaneous:
            return None
        name = word(self.action, "like") or self.prepared.like or self.prepared.name
        return self.caster.profile.spells.get(slug(name))

    def botch_dice(self, laws: Laws) -> int:
        safe = self.mastered or (self.calm and not self.spontaneous and not self.from_text)
        if self.power or (safe and not self.pawns):
            return 0
        dice = laws.botch_dice + self.pawns - self.mastered
        return 2 * dice if self.from_text else dice

    def result_rule(self) -> str:
        if self.power:
            return self.rule
        return "text.result" if self.from_text else f"{self.manner}.result"

    def succeeds(self, total: int) -> bool:
        if self.spontaneous:
            return total // self.divisor >= self.level
        return self.power or self.from_text or total >= self.level - _MARGIN

    def fatigue_dice(self, total: int, botched: bool = False) -> int:
        """The d6s of subdual damage that a total costs. A botch costs what a failure does."""
        short = self.level - total
        if self.spontaneous or self.power:
            times = int(self.tiring)
        elif self.from_text:
            times = max(int(botched), (short + 9) // 10)
        else:
            times = int(botched or short > 0) + int(self.manner == "ritual")
        return times * tens(self.level)


def cannot_see(
    fight: D20Fight, me: Fighter, target: Fighter, spell: Prepared, scope: Scope
) -> bool:
    """Whether a spell needs a sight of its target that walking to a line would not give."""
    space = fight.space
    if space.field is None or spell.aimed or spell.placed or scope.radius or scope.range == "touch":
        return False
    return fight.scene.kind == "fight" and not (
        space.sees(me, target) or space.is_walled_off(me, target)
    )
