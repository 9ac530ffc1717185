"""Hermetic magic for d20, on the 3.5 combat rules."""

from pathlib import Path

from certamen.core import limits
from certamen.core.ruleset import Purposes, RuleSet, Track
from certamen.rules.d20 import folds
from certamen.rules.d20.actions import VERBS
from certamen.rules.d20.combat import body
from certamen.rules.d20.combat.field import FOOTING
from certamen.rules.d20.combatant import Fighter
from certamen.rules.d20.downtime import activities
from certamen.rules.d20.laws import Laws
from certamen.rules.d20.magic.arcana import ARCANA
from certamen.rules.d20.narration import public, sentences
from certamen.rules.d20.narration.sums import sums
from certamen.rules.d20.round import ROUND
from certamen.rules.d20.sheet import gear, options, profile, terms
from certamen.rules.d20.sheet.character import MOST_XP, Character
from certamen.rules.d20.sheet.printed import PRINTED
from certamen.rules.d20.sheet.remarks import IDLE
from certamen.rules.d20.sheet.spells import Power, Spell
from certamen.rules.d20.tactics.prices import PRICES

RULES = RuleSet(
    name="d20",
    title="Hermetic magic for d20",
    revision=4,
    folder=Path(__file__).parent,
    sheet=Character,
    options=options.Options,
    setting=options.Setting,
    shelves=(gear.Weapon, gear.Shield, gear.Armour, Spell, Power),
    laws=Laws,
    profile=profile.Profile,
    idle=IDLE,
    printed=PRINTED,
    starting_tracks=profile.starting_tracks,
    combatant=Fighter,
    tracks=(
        Track("hp", limit="max_hp", least=-limits.SCORE),
        Track("subdual", bad=True),
        Track("vis"),
        Track("xp", most=lambda me: MOST_XP),
    ),
    stats=terms.STATS,
    conditions=terms.CONDITIONS,
    events=folds.FOLDS,
    narrate=sentences.narrate,
    narrate_publicly=public.narrate,
    sums=sums,
    purposes=Purposes(
        chosen=(
            "attack blood botch casting concentration confirm damage fatigue finesse heal "
            "healing similarity subdual targeting trip"
        ),
        unbidden="balance concealment dying initiative resistance save",
        sides=20,
        any_die="blood concealment damage dying healing subdual",
    ),
    words={
        "status": "dying, stable",
        "moved.how": "walks, hustles, runs, charges, steps, steps back, crawls",
        "die": "d%",
        "attacked.outcome": "miss, hit, critical",
        "tripped.outcome": "missed, withstood, tripped",
        "obscured.why": "darkness, fog, blind, invisible, out of sight",
        "defence": "defensive, total",
        "cast.outcome": "success, failure, botch",
        "concentrated.outcome": "kept, lost, botched",
        "reached.outcome": "missed, resisted, affected",
        "manner": "formulaic, ritual, spontaneous, text, sp, su, ex",
        "saved.save": "fortitude, reflex, will",
        "disturbed.how": ", ".join(terms.DISTURBANCES),
        "concentrated.how": ", ".join([*terms.DISTURBANCES, "defensive"]),
        "lowered": "whole, form",
    },
    round=ROUND,
    verbs=(*VERBS, *activities.ACTIVITIES),
    carried=lambda fight, me: {"max_hp": me.max_hp},
    lasting={"rested": int},
    settle=body.settle,
    recover=activities.recover,
    round_seconds=terms.ROUND_SECONDS,
    unit="feet",
    distance=30.0,
    spacing=5.0,
    footing=FOOTING,
    arcana=ARCANA,
    prices=PRICES,
)
