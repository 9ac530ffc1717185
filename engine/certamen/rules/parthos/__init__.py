"""Parthos: percentile magic, with a small roll-under combat of our own around it."""

from pathlib import Path

from certamen.core import limits
from certamen.core.ruleset import Purposes, RuleSet, Track
from certamen.rules.parthos import (
    body,
    downtime,
    folds,
    narration,
    options,
    profile,
    public_narration,
    sheet,
    spells,
)
from certamen.rules.parthos.actions import VERBS
from certamen.rules.parthos.combatant import Fighter
from certamen.rules.parthos.laws import ROUND_SECONDS, Laws
from certamen.rules.parthos.remarks import IDLE, remarks
from certamen.rules.parthos.round import ROUND
from certamen.rules.parthos.sum_narration import sums

RULES = RuleSet(
    name="parthos",
    title="Parthos d100 magic",
    revision=1,
    folder=Path(__file__).parent,
    sheet=sheet.Character,
    options=options.Options,
    setting=options.Setting,
    shelves=(spells.Spell, sheet.Weapon, sheet.Item),
    laws=Laws,
    profile=profile.Profile,
    starting_tracks=profile.starting_tracks,
    combatant=Fighter,
    tracks=(
        Track("stamina", limit="max_stamina", least=-limits.SCORE),
        Track("power", limit="max_power", most=lambda me: me.max_power + me.borrowed_power),
        Track("lent_stamina", bad=True),
        Track("borrowed_power"),
        Track("rest_owed", bad=True),
        Track("silver", most=lambda me: 1_000_000_000),
        Track("learned"),
    ),
    stats=("speed", "attack", "defense", "damage", "armour", "save", "ma", "pace"),
    conditions=(body.MINDLESS,),
    events=folds.FOLDS,
    narrate=narration.narrate,
    narrate_publicly=public_narration.narrate,
    sums=sums,
    purposes=Purposes(
        chosen=("attack cannibalizing casting damage drain healing learning teaching weeks"),
        unbidden="initiative save",
        sides=100,
        any_die="damage drain healing",
    ),
    words={
        "status": "mindless",
        "condition": "* backlash, flawless",
        "thing": "cannibalizing",
        "moved.how": "advances, runs",
        "cast.result": "cast, critical, fizzle, backfire, catastrophe",
        "affected.result": "struck, grazed, spared",
        "cannibalized.result": "exchange, double, failure, collapse",
    },
    round=ROUND,
    verbs=(*VERBS, *downtime.ACTIVITIES),
    lasting={
        "loans": tuple[tuple[int, int, int], ...],
        "lessons": tuple[tuple[int, str, str, bool], ...],
    },
    settle=body.settle,
    round_seconds=ROUND_SECONDS,
    recover=downtime.recover,
    carried=downtime.carried,
    unit="feet",
    distance=60.0,
    spacing=5.0,
    remarks=remarks,
    idle=IDLE,
)
