"""Parthos: percentile magic, with a small roll-under combat of our own around it."""

from pathlib import Path

from certamen.core import limits
from certamen.core.ruleset import Purposes, RuleSet, Track
from certamen.rules.parthos import folds
from certamen.rules.parthos.actions import VERBS
from certamen.rules.parthos.combat import body
from certamen.rules.parthos.combat.field import FOOTING
from certamen.rules.parthos.combatant import Fighter
from certamen.rules.parthos.downtime import activities
from certamen.rules.parthos.laws import ROUND_SECONDS, Laws
from certamen.rules.parthos.magic.arcana import ARCANA
from certamen.rules.parthos.narration import public, sentences
from certamen.rules.parthos.narration.sums import sums
from certamen.rules.parthos.round import ROUND
from certamen.rules.parthos.sheet import character, options, profile, spells
from certamen.rules.parthos.sheet.remarks import IDLE, remarks
from certamen.rules.parthos.tactics.prices import PRICES

RULES = RuleSet(
    name="parthos",
    title="Parthos d100 magic",
    revision=4,
    folder=Path(__file__).parent,
    sheet=character.Character,
    options=options.Options,
    setting=options.Setting,
    shelves=(spells.Spell, character.Weapon, character.Item),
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
    conditions=(body.MINDLESS, "backlash", "rooted"),
    events=folds.FOLDS,
    narrate=sentences.narrate,
    narrate_publicly=public.narrate,
    sums=sums,
    purposes=Purposes(
        chosen=("attack cannibalizing casting damage drain healing learning teaching weeks"),
        unbidden="initiative save",
        sides=100,
        any_die="damage drain healing",
    ),
    words={
        "status": "mindless",
        "condition": "* backlash",
        "thing": "cannibalizing",
        "moved.how": "advances, runs",
        "cast.result": "cast, critical, fizzle, backfire, catastrophe",
        "affected.result": "struck, grazed, spared",
        "cannibalized.result": "exchange, double, failure, collapse",
    },
    round=ROUND,
    verbs=(*VERBS, *activities.ACTIVITIES),
    lasting={
        "loans": tuple[tuple[int, int, int], ...],
        "lessons": tuple[tuple[int, str, str, bool], ...],
    },
    settle=body.settle,
    round_seconds=ROUND_SECONDS,
    recover=activities.recover,
    carried=activities.carried,
    unit="feet",
    distance=60.0,
    spacing=5.0,
    footing=FOOTING,
    arcana=ARCANA,
    prices=PRICES,
    remarks=remarks,
    idle=IDLE,
)
