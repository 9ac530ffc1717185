"""Ars Magica 4th edition, with house rules for AD&D magic, priests, psionics and martial arts."""

from pathlib import Path

from certamen.core.ruleset import Purposes, RuleSet, Track
from certamen.rules.ars4 import folds
from certamen.rules.ars4.actions import VERBS
from certamen.rules.ars4.combat import body
from certamen.rules.ars4.combat.field import FOOTING
from certamen.rules.ars4.combat.styles import CONDITIONS
from certamen.rules.ars4.combatant import Fighter
from certamen.rules.ars4.downtime import activities, recovery
from certamen.rules.ars4.laws import Laws
from certamen.rules.ars4.magic.arcana import ARCANA
from certamen.rules.ars4.narration import public, sentences, sums
from certamen.rules.ars4.round import ROUND
from certamen.rules.ars4.sheet import character, gear, options, profile, spells
from certamen.rules.ars4.sheet.creation import CREATION
from certamen.rules.ars4.sheet.printed import PRINTED
from certamen.rules.ars4.sheet.remarks import IDLE, remarks
from certamen.rules.ars4.tactics.prices import PRICES

RULES = RuleSet(
    name="ars4",
    title="Ars Magica 4th edition with the AD&D house rules",
    revision=4,
    folder=Path(__file__).parent,
    sheet=character.Character,
    options=options.Options,
    setting=options.Setting,
    shelves=(gear.Weapon, gear.Shield, gear.Armour, *spells.KINDS),
    laws=Laws,
    profile=profile.Profile,
    printed=PRINTED,
    starting_tracks=profile.starting_tracks,
    combatant=Fighter,
    tracks=(
        Track("wounds", limit="body_levels", bad=True, most=lambda me: me.body_levels + 1),
        Track("fatigue", limit="fatigue_levels", bad=True),
        Track("reserve", limit="full_reserve"),
        Track("might_pool", limit="might"),
        Track("confidence", limit="full_confidence"),
        Track("experience"),
    ),
    stats=(
        "rolls",
        "initiative",
        "attack",
        "defense",
        "damage",
        "soak",
        "fatigue",
        "pace",
        "cover",
        "casting",
        "resistance",
        "save",
    ),
    conditions=CONDITIONS,
    events=folds.FOLDS,
    narrate=sentences.narrate,
    narrate_publicly=public.narrate,
    sums=sums.sums,
    purposes=Purposes(
        chosen=(
            "botch casting concentration damage defense fatigue harm heal manoeuvre melee "
            "miracle missile penetration power prayer psychic-attack psychic-defense "
            "targeting tire turning"
        ),
        unbidden="initiative purity resistance save soak",
        sides=10,
        any_die="harm heal tire",
    ),
    words={
        "status": "incapacitated",
        "thing": "turning, the undead, cr* #, in* #, mu* #, pe* #, re* #",
        "phrase": "* x#",
        "moved.how": "walks, hurries, runs",
        "die": "simple, quality, stress, stress x#, botch",
        "band": "touch, close, reach",
    },
    round=ROUND,
    footing=FOOTING,
    verbs=(*VERBS, *activities.ACTIVITIES),
    settle=body.settle,
    recover=recovery.recover,
    carried=recovery.carried,
    lasting={"calm": int, "mended": int},
    creation=CREATION,
    remarks=remarks,
    idle=IDLE,
    arcana=ARCANA,
    prices=PRICES,
)
