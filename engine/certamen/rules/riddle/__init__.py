"""Hermetic magic for The Riddle of Steel."""

from pathlib import Path

from certamen.core.ruleset import Purposes, RuleSet, Track
from certamen.rules.common.arts import ARTS
from certamen.rules.riddle import folds
from certamen.rules.riddle.actions import VERBS
from certamen.rules.riddle.combat import anatomy
from certamen.rules.riddle.combat.field import FOOTING
from certamen.rules.riddle.combat.wound_tables import INJURIES
from certamen.rules.riddle.combatant import Fighter
from certamen.rules.riddle.downtime.activities import ACTIVITIES, carried, recover
from certamen.rules.riddle.laws import Laws
from certamen.rules.riddle.magic.arcana import ARCANA
from certamen.rules.riddle.magic.scales import ROUND_SECONDS
from certamen.rules.riddle.narration import public, sentences
from certamen.rules.riddle.narration.sums import sums
from certamen.rules.riddle.round import ROUND, settle
from certamen.rules.riddle.sheet import character, gear, options, profile, spells
from certamen.rules.riddle.sheet.creation import CREATION
from certamen.rules.riddle.sheet.remarks import IDLE, remarks
from certamen.rules.riddle.tactics.prices import PRICES

RULES = RuleSet(
    name="riddle",
    title="Hermetic magic for The Riddle of Steel",
    revision=4,
    folder=Path(__file__).parent,
    sheet=character.Character,
    options=options.Options,
    setting=options.Setting,
    shelves=(
        gear.Weapon,
        gear.Shield,
        gear.Armour,
        gear.Helm,
        gear.Table,
        spells.Spell,
        spells.Item,
    ),
    laws=Laws,
    profile=profile.Profile,
    starting_tracks=profile.starting_tracks,
    combatant=Fighter,
    tracks=(
        Track("combat_pool", fleeting=True),
        Track("shock", bad=True),
        Track("pain", bad=True),
        Track("blood_loss", bad=True),
        Track("health_lost", limit="ht", bad=True),
        Track("fatigue", bad=True),
        Track("magical_fatigue", bad=True),
        Track("sorcery_spent", limit="sorcery_pool", bad=True),
        Track("twilight", bad=True),
        Track("pawns"),
        Track("items"),
        Track("charges"),
        Track("experience"),
        Track("art_points"),
    ),
    stats=(
        "combat-pool",
        "missile-pool",
        "sorcery-pool",
        "attack",
        "defense",
        "damage",
        "toughness",
        "armour",
        "pain",
        "move",
        "resistance",
        "parma",
        "parma-level",
    ),
    conditions=("prone", "rooted", "unseen", "scried", "parma-magica"),
    events=folds.FOLDS,
    narrate=sentences.narrate,
    narrate_publicly=public.narrate,
    sums=sums,
    purposes=Purposes(
        chosen=(
            "attack casting defense dodge effect fatigue health lab missile reflex study twilight"
        ),
        unbidden="blood-loss initiative knockdown knockout location resistance save surprise zone",
        sides=10,
        any_die="effect",
    ),
    words={
        "status": "incapacitated, banished, vanished, in Twilight",
        "condition": "parma magica, scried",
        "phrase": "* #, * is casting, * has just attacked",
        "thing": "fist, mana #",
        "moved.how": "moves, runs, springs back",
        "die": "pool",
        "art": ", ".join(ARTS),
        "maneuver": "cut, thrust, bash",
        "zone": ", ".join(anatomy.ZONES),
        "location": ", ".join(anatomy.NAMED),
        "injury": ", ".join(INJURIES),
        "clashed.defense": "block, parry, evade, sidestep, duck",
        "clashed.initiative": "attacker, defender, neither",
    },
    round=ROUND,
    footing=FOOTING,
    arcana=ARCANA,
    prices=PRICES,
    verbs=VERBS + ACTIVITIES,
    lasting={"rested": int, "effort": int, "invoked": dict[str, tuple[int, int]]},
    settle=settle,
    round_seconds=ROUND_SECONDS,
    recover=recover,
    carried=carried,
    creation=CREATION,
    unit="yards",
    remarks=remarks,
    idle=IDLE,
)
