"""Hermetic magic for d20, on the 3.0 combat rules."""

from pathlib import Path

from certamen.core import limits
from certamen.core.ruleset import Purposes, RuleSet, Track
from certamen.rules.d20 import (
    body,
    downtime,
    folds,
    gear,
    narration,
    options,
    profile,
    public_narration,
    tables,
)
from certamen.rules.d20.actions import VERBS
from certamen.rules.d20.combatant import Fighter
from certamen.rules.d20.laws import Laws
from certamen.rules.d20.printed import PRINTED
from certamen.rules.d20.remarks import IDLE
from certamen.rules.d20.round import ROUND
from certamen.rules.d20.sheet import Character
from certamen.rules.d20.spells import Power, Spell
from certamen.rules.d20.sum_narration import sums

RULES = RuleSet(
    name="d20",
    title="Hermetic magic for d20",
    revision=1,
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
        Track("xp", most=lambda me: 100_000_000),
    ),
    stats=tables.STATS,
    conditions=tables.CONDITIONS,
    events=folds.FOLDS,
    narrate=narration.narrate,
    narrate_publicly=public_narration.narrate,
    sums=sums,
    purposes=Purposes(
        chosen=(
            "attack blood botch casting concentration confirm damage fatigue finesse heal "
            "healing similarity subdual targeting"
        ),
        unbidden="dying initiative resistance save",
        sides=20,
        any_die="blood damage dying healing subdual",
    ),
    words={
        "status": "dying, stable",
        "moved.how": "walks, hustles, runs, charges, steps, steps back",
        "die": "d%",
        "attacked.outcome": "miss, hit, critical",
        "cast.outcome": "success, failure, botch",
        "concentrated.outcome": "kept, lost, botched",
        "reached.outcome": "missed, resisted, affected",
        "manner": "formulaic, ritual, spontaneous, text, sp, su, ex",
        "saved.save": "fortitude, reflex, will",
        "disturbed.how": ", ".join(tables.DISTURBANCES),
        "concentrated.how": ", ".join(tables.DISTURBANCES),
        "lowered": "whole, form",
    },
    round=ROUND,
    verbs=(*VERBS, *downtime.ACTIVITIES),
    carried=lambda fight, me: {"max_hp": me.max_hp},
    lasting={"rested": int},
    settle=body.settle,
    recover=downtime.recover,
    round_seconds=tables.ROUND_SECONDS,
    unit="feet",
    distance=30.0,
    spacing=5.0,
)
