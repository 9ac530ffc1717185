turn.initiative:
  title: Initiative
  origin: ruling
  text: >-
    Everyone rolls d20 + Dex once, and takes turns in that order; latecomers act last. Until its
    first turn a combatant is flat-footed, with no Dex bonus to AC and no attacks of opportunity.
turn.movement:
  title: Moving
  origin: ruling
  text: >-
    A turn is a move and an action, a hustle (twice speed) or a run (four times, with no Dex bonus
    to AC). Medium or heavy armour or load cuts speed by a third. A charge of 10 feet up to twice
    speed gives +2 to hit and −2 AC. Standing up takes the turn.
turn.ready:
  title: Readied actions
  origin: host
  text: >-
    Readying is the turn's action. It names a foe, and one attack or known spell that goes off just
    before that foe casts or attacks, or as it comes within reach. The readier then takes its place
    in the order just before that foe. An action not set off by the readier's next turn lapses.
attack.roll:
  title: Attack rolls
  origin: host
  text: >-
    d20 + base attack + size + Str (Dex with a missile) hits if it reaches AC. A natural 1 misses
    and a natural 20 hits.
attack.ac:
  title: Armour Class
  origin: ruling
  text: >-
    10 + armour + shield + natural armour + Dex + size. Armour and load cap the Dex bonus, and it is
    lost when held, or against a hidden foe. The prone attack at −4 in melee, and are +4 to hit in
    melee and −4 with missiles.
attack.damage:
  title: Damage
  origin: ruling
  text: >-
    The weapon's dice + Str (half as much again with two hands; none with a bow), and at least 1.
    Wards against its kind come off afterwards, down to 0.
attack.critical:
  title: Critical hits
  origin: ruling
  text: A hit in the weapon's threat range is critical if a second roll also hits. Dice and bonuses multiply.
attack.full:
  title: Full attacks
  origin: ruling
  text: >-
    One who moves no more than 5 feet has a further attack, at a further −5, from base attack +6,
    +11 and +16. Natural weapons have their own number, at no penalty. When a foe falls, the rest go
    to another within reach.
attack.helpless:
  title: Helpless foes
  origin: ruling
  text: >-
    One who is held and `helpless` is +4 to hit in melee. A coup de grace takes the turn and provokes
    attacks; it is a sure critical hit, and kills unless a Fortitude save makes 10 + the damage.
attack.missiles:
  title: Missiles
  origin: ruling
  text: >-
    −2 for each range increment after the first, up to ten increments, or five if thrown. Limited
    shots are recovered after the fight.
attack.opportunity:
  title: Attacks of opportunity
  origin: ruling
  text: >-
    Once a round an armed combatant strikes a foe within reach who casts, shoots, gives first aid or
    moves off, other than by a 5-foot step or a hustle. A caster or archer steps back first unless
    told `step: no`.
body.subdual:
  title: Subdual damage
  origin: host
  text: >-
    It is totalled apart. Equal to current hit points, one is staggered, and may move or act but not
    both; above them, unconscious. Subduing with a normal weapon is −4 to hit.
body.disabled:
  title: Disabled
  origin: host
  text: At 0 hit points one may move or act but not both, and an attack or spell costs a hit point.
body.dying:
  title: Dying
  origin: host
  text: >-
    From −1 to −9 hit points one is dying. At the end of each round there is a 10% chance to
    stabilise, and otherwise a hit point is lost. At −10 one is dead.
body.massive:
  title: Massive damage
  origin: host
  text: One who loses 50 hit points at a stroke dies, unless it makes a Fortitude save at DC 15.
body.aid:
  title: First aid
  origin: ruling
  text: >-
    A Heal check at DC 15, or any magical healing, stabilises the dying. In downtime they go on
    dying, even while a ritual is cast for them, and the best healer standing tries each round.
saves.roll:
  title: Saving throws
  origin: ruling
  text: >-
    d20 + base save + Con, Dex or Wis against the DC. A save negates a spell, or halves its damage
    and negates the rest.
saves.dc:
  title: Save DCs
  origin: source
  text: >-
    10 + magnitude (a tenth of the level) + the caster's Int. In the variant, the d20 of the
    casting roll replaces the 10.
  option: save_dc
resistance.parma:
  title: Parma Magica
  origin: source
  text: >-
    The target resists if d20 + Parma Magica × 10 + Form reaches the casting total + Penetration.
    Faerie Magic ranks are added against a faerie spell.
resistance.might:
  title: Might
  origin: source
  text: The target resists if d20 + Might × 2 + Form reaches the casting total + Penetration.
resistance.which:
  title: Who rolls to resist
  origin: ruling
  text: >-
    The better of Parma and Might serves; with neither there is no roll. A spontaneous spell
    penetrates with its undivided total. A friend's spell is resisted like any other, but not a
    helpful spell on oneself; in downtime, friends lower their Parma unasked.
resistance.kinds:
  title: What can be resisted
  origin: source
  text: >-
    Parma and Might stop spells and spell-like abilities (Sp), but not supernatural (Su) or
    extraordinary (Ex) ones. The game master may overrule this, with `resistible`.
resistance.lowering:
  title: Lowering Parma
  origin: source
  text: >-
    Lowering the Parma, or only its Form bonus, is a standard action. It returns as the magus's next
    turn begins, unless kept down as a free action.
powers:
  title: Creatures' powers
  origin: ruling
  text: >-
    A power always works and never tires. Its casting total is d20 + twice Might, unless it has its
    own `bonus`. Only a spell-like one provokes attacks, needs concentration or can be fast-cast
    against. Limited uses return after the fight.
spells.scope:
  title: Ranges, durations and targets
  origin: ruling
  text: >-
    Ranges are personal, touch (5 feet), reach (10), near (45), far (150) and sight (3,000).
    Durations are momentary (through the next round), concentration or diameter (2 minutes), sun (12
    hours), moon, season, year and permanent. Targets are individual, or everyone within the radius
    of a group (10 feet), room (20), structure (50) or boundary (150).
spells.range:
  title: Reaching the target
  origin: ruling
  text: >-
    A caster moves into range first. A spell whose target has left its range or fallen by the end of
    the casting is lost, at no cost.
spells.aim:
  title: Targeting rolls
  origin: ruling
  text: An aimed spell hits on d20 + Finesse + Dex against AC without armour or shield.
spells.effects:
  title: What spells do
  origin: ruling
  text: >-
    A spell's dice are rolled once for all its targets. A harmful area spares no friend; a helpful
    one touches no foe. Healing also removes as much subdual damage.
spells.tens:
  title: Per 10 levels
  origin: ruling
  text: Dice, pawns and time "per 10 levels" round down, but are never less than one.
spells.design:
  title: Changing a spell by design
  origin: source
  text: >-
    Each step up in range, duration or target adds 10 levels, and each step down takes off 10. (We
    stop at level 1.)
casting.time:
  title: Casting time
  origin: source
  text: >-
    Spontaneous and formulaic spells take a standard action. For each 10 levels, a formulaic spell
    from a text takes a turn (we read this as a round), a ritual 15 minutes, and a ritual from a
    text 30.
casting.voice:
  title: Voice and gestures
  origin: source
  text: >-
    A booming voice is +2, firm 0, soft −10 and none −20. Vigorous gestures are +2, bold 0, subtle
    −4 and none −10.
casting.foci:
  title: Spell foci
  origin: source
  text: A focus gives twice its Ars Magica bonus.
casting.armour:
  title: Check penalty
  origin: source
  text: The check penalty of armour or encumbrance comes off every casting total.
botch.roll:
  title: Botches
  origin: ruling
  text: >-
    A natural 1 on a botchable roll calls for d10 botch dice, and any 1 among them is a botch: the
    spell fails and costs what a failure would. There is one die, one more for each pawn of vis,
    three more if fast-cast and one fewer if mastered; all doubled from a text. In downtime a known
    spell cast without vis cannot botch.
  option: [botch, botch_dice]
spontaneous.total:
  title: Spontaneous spells
  origin: source
  text: The total is d20 + BCB + Technique + Form + Int. The roll is always botchable.
spontaneous.result:
  title: The level of a spontaneous spell
  origin: source
  text: >-
    A fifth of the total, or half for 1d6 subdual damage per 10 levels. A Mercurian magus has a
    fifth and tires; a Díedne or faerie-raised one has half and does not.
spontaneous.declared:
  title: Declaring a spontaneous spell
  origin: ruling
  text: >-
    The caster names the effect and whether to tire before rolling, and pays for that level whether
    or not it is reached. Rituals cannot be improvised.
spontaneous.similarity:
  title: Similar spells
  origin: source
  text: >-
    A Concentration roll at DC 10 adds a tenth of the level of a similar known spell (as we read it).
formulaic.total:
  title: Formulaic spells
  origin: source
  text: The total is d20 + BCB + Technique + Form + Con, with Faerie Magic for a faerie spell.
formulaic.result:
  title: The result of a formulaic spell
  origin: source
  text: >-
    At the level or above, it works. Up to 20 short, it works for 1d6 subdual damage per 10 levels.
    Any lower, it fails at the same cost.
ritual.total:
  title: Rituals
  origin: source
  text: The total is a formulaic spell's, plus ranks in Concentration.
ritual.result:
  title: The result of a ritual
  origin: source
  text: >-
    At the level or above, it works for 1d6 subdual damage per 10 levels. Up to 20 short, it works
    for 2d6 per 10 levels. Any lower, it costs the same (and, we rule, fails).
text.result:
  title: Casting from a text
  origin: source
  text: >-
    The spell or ritual works if the caster stays conscious. Each 10 points by which the total falls
    short (we round up) cost 1d6 subdual damage per 10 levels. Botch dice are doubled.
vis.power:
  title: Vis for power
  origin: source
  text: Each pawn of raw vis adds 10 to a casting total.
vis.boost:
  title: Vis for range or duration
  origin: source
  text: >-
    A pawn per 10 levels raises the range, or the duration, to the label after its slash. (We add
    nothing to the total for these pawns.)
feats.bonuses:
  title: Feats that add to casting
  origin: source
  text: >-
    Magical Affinity (we count only the best), Cyclic Magic and Special Circumstances add to any
    casting that they fit, and Method Caster to formulaic spells and rituals. The sheet gives their
    sizes, and the BCB.
feats.memory:
  title: Magical Memory
  origin: source
  text: A minute's contemplation first adds 6 to a spontaneous total.
feats.life-boost:
  title: Life Boost
  origin: source
  text: >-
    Each +20 to a formulaic or ritual total costs 1d6 subdual damage per magnitude, or 3d6 hit
    points.
mastery.benefits:
  title: Mastered spells
  origin: source
  text: >-
    +2 to Concentration while casting one. Its casting roll cannot botch without vis, and there is
    one botch die fewer. It can be cast several times at once.
mastery.cost:
  title: Mastering a spell
  origin: source
  text: It costs 50 XP a level. The game master may limit the XP so spent, with `mastery_limit`.
multiple.casting:
  title: Multiple casting
  origin: source
  text: >-
    It needs Finesse + Int against DC 17. That roll and each copy's casting roll are at −2 for each
    copy, and targeting rolls at −2 for each separate target.
multiple.failure:
  title: The cost of multiple casting
  origin: ruling
  text: >-
    A failed Finesse roll casts nothing and costs nothing. Each copy pays its own fatigue and vis. A
    copy whose target has fallen goes to another of the targets, or is not cast.
fast.roll:
  title: Fast-casting
  origin: source
  text: >-
    A readied magus answers an attack with a spontaneous spell of a fitting Technique and Form, at
    −10 before dividing and with three more botch dice.
fast.spells:
  title: Fast-casting against a spell
  origin: source
  text: The spell is stopped by a result of at least half its casting total + Penetration.
fast.blows:
  title: Fast-casting against blows
  origin: source
  text: 23 turns one attack, 33 up to three, 43 every known attack, and 53 every attack.
fast.terms:
  title: The terms of a fast-cast defence
  origin: ruling
  text: >-
    It guards the caster or one ally, with Rego, Perdo or Muto and the Form of the spell or weapon.
    The figures for blows are read against the divided result. It lasts until the caster's next
    turn. Fatigue is paid on the level needed against a spell, and on the figure reached (at least
    23) against blows. A hidden foe's attack is not a known one.
  option: fast_cast
concentration.table:
  title: Concentration DCs
  origin: source
  text: >-
    Walking 10; jostled, or a sudden noise or flash, 17; running, or knocked down, 25; dodging, or
    damaged, 32. Only the highest applies.
concentration.roll:
  title: When concentration is tested
  origin: ruling
  text: >-
    One who was disturbed rolls d20 + Concentration + Con as the casting ends, or at the end of the
    round if it goes on or the spell is maintained. Failure loses the spell. So does being held, or
    any action but waiting, moving or standing up. One who concentrates has no Dex bonus to AC unless
    it dodges.
  option: dodging
concentration.botch:
  title: Botched concentration
  origin: source
  text: It costs 1d6 subdual damage per 10 levels of the spell.
recovery:
  title: Recovery
  origin: ruling
  text: >-
    For each of its levels, a combatant sheds a point of subdual damage for each hour of rest, and
    regains a hit point for each day. Short rests add up; time spent casting is not rest.
