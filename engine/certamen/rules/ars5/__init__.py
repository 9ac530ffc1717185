"""Ars Magica 5th and Definitive Edition."""

from pathlib import Path

from certamen.core.ruleset import Purposes, RuleSet, Track
from certamen.rules.ars5 import folds
from certamen.rules.ars5.actions import VERBS
from certamen.rules.ars5.combat import body, maiming, perils
from certamen.rules.ars5.combat.brawling import MANEUVERS
from certamen.rules.ars5.combat.field import FOOTING
from certamen.rules.ars5.combatant import Fighter
from certamen.rules.ars5.downtime.activities import ACTIVITIES, carried
from certamen.rules.ars5.events import Progress
from certamen.rules.ars5.laws import ROUND_SECONDS, Laws
from certamen.rules.ars5.magic.arcana import ARCANA
from certamen.rules.ars5.narration import public, sentences, trials
from certamen.rules.ars5.narration.sums import sums
from certamen.rules.ars5.round import ROUND
from certamen.rules.ars5.sheet import gear, options, profile, spells
from certamen.rules.ars5.sheet.character import Character
from certamen.rules.ars5.sheet.perils import Peril
from certamen.rules.ars5.sheet.printed import PRINTED
from certamen.rules.ars5.sheet.remarks import IDLE, remarks
from certamen.rules.ars5.sheet.virtue_entries import Virtue, book_entries
from certamen.rules.ars5.tactics.prices import PRICES
from certamen.rules.common.arts import ARTS

_CIRCUMSTANCES = [
    name.replace("-", " ") + subject
    for name, entry in book_entries().items()
    if entry.get("circumstantial")
    for subject in ("", " *")
]

RULES = RuleSet(
    name="ars5",
    title="Ars Magica 5th and Definitive Edition",
    revision=4,
    folder=Path(__file__).parent,
    sheet=Character,
    options=options.Options,
    setting=options.Setting,
    shelves=(gear.Weapon, gear.Shield, gear.Armour, spells.Spell, spells.Power, Virtue, Peril),
    laws=Laws,
    profile=profile.Profile,
    printed=PRINTED,
    starting_tracks=profile.starting_tracks,
    combatant=Fighter,
    tracks=(
        Track("wound_penalty", bad=True),
        Track("light_wounds", bad=True),
        Track("medium_wounds", bad=True),
        Track("heavy_wounds", bad=True),
        Track("incapacitating_wounds", bad=True),
        # The rules take levels past the last, but a game master need not.
        Track(
            "fatigue",
            limit="fatigue_levels",
            bad=True,
            most=lambda me: max(me.fatigue, me.fatigue_levels),
        ),
        Track("long_fatigue", bad=True, most=lambda me: me.fatigue),
        Track("pain", bad=True),
        Track("confidence"),
        Track("pawns"),
        Track("warping", bad=True),
        Track("might_spent", limit="might_score", bad=True),
        Track("might_lost", bad=True, most=lambda me: me.might_score),
    ),
    stats=(
        "rolls",
        "initiative",
        "attack",
        "defense",
        "cover",
        "damage",
        "soak",
        "pace",
        "fatigue",
        "casting",
        "concentration",
        "magic-resistance",
        "save",
        "recovery",
        "blow-penetration",
        "botch",
        "against-control",
    ),
    conditions=(
        "prone",
        "disarmed",
        "weaponless",
        "robbed",
        "berserk",
        "on-guard",
        "reloading",
        "rooted",
        "mute",
        "asleep",
        "numb",
        "unflinching",
        "meek",
        "bandaged",
        "blunted",
        "steadying",
        "concentrating",
        "twilight",
        "breathless",
        "disordered",
        "muffled",
        "exposed",
        "watched-over",
    ),
    events=folds.FOLDS,
    narrate=sentences.narrate,
    narrate_publicly=public.narrate,
    sums=sums,
    purposes=Purposes(
        chosen=(
            "aiming attack avoidance botch calm casting comprehension concentration control "
            "damage dispelling effect fatigue heartbeast recovery speed twilight warping years"
        ),
        unbidden="awareness berserk defense initiative maiming priority reflexes save soak test",
        sides=10,
        any_die="effect",
    ),
    words={
        "status": "incapacitated, in Twilight",
        "condition": (
            "tended, bonded, changed, circumstantial, disoriented, evil eye, * by the aura, "
            "faith used, parma-dispelled, gasping, constricted, met peril #, charging, nocked, "
            "reckless, notched, shattered, pinned, pinned by a horse, reining in, maimed, bruised, "
            "fading, knocked-out, * Bruise, a fallen horse, craving, locked joint, "
            "reserves of strength used, thirsty, hungry, "
            + ", ".join((*(name for name, _ in maiming.FLAWS), *_CIRCUMSTANCES))
        ),
        "thing": "a * defense",
        "moved.how": "walks, hurries, runs, follows, falls back",
        "die": "simple, stress, botch, no die",
        "art": ", ".join(ARTS),
        "entranced.attack": ", ".join(ARTS),
        "entranced.defense": ", ".join(ARTS),
        "cast.outcome": "cast, failed, botched, distracted",
        "manner": ", ".join(("attack", "scuffle", "grapple", "escape", "split", *MANEUVERS)),
        "spared.why": "dodged, saved, immune, unfit, large, gear, metal, warded, mighty",
        "tested.test": ", ".join(trials.TESTS),
        "tired.state": "Winded, Weary, Tired, Dazed",
        "excluded.total": "Initiative, Attack, Defense, Damage, Soak",
    },
    round=ROUND,
    round_seconds=ROUND_SECONDS,
    verbs=(*VERBS, *ACTIVITIES),
    settle=body.settle,
    recover=perils.recover,
    carried=carried,
    lasting={"mending": tuple[Progress, ...]},
    remarks=remarks,
    idle=IDLE,
    distance=15,
    footing=FOOTING,
    arcana=ARCANA,
    prices=PRICES,
)
