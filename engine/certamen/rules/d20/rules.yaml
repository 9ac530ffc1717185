turn.initiative:
  title: Initiative
  origin: host
  text: >-
    (3.5) Everyone rolls d20 + Dex once, and takes turns in that order. A tie goes to the higher
    modifier, or else is rolled again. Until its first turn a combatant is flat-footed, with no Dex
    bonus to AC and no attacks of opportunity. (We put latecomers last.)
turn.surprise:
  title: The surprise round
  origin: host
  text: >-
    (3.5) If some but not all are surprised, the rest may in the first round move or act but not
    both, or charge as far as their speed. If all are surprised, none is.
turn.movement:
  title: Moving
  origin: host
  text: >-
    (3.5) A turn is a move and an action, a hustle (twice speed) or a run (four times, or three
    under heavy armour or load, with no Dex bonus to AC). Medium or heavy armour or load cuts speed
    by a third. A charge of 10 feet up to twice speed gives +2 to hit and −2 AC. The prone crawl 5
    feet a move. One with a speed above 5 who does not otherwise move may take a 5-foot step.
  shows:
    - {event: moved, how: hustles}
    - {event: rolled, mods: charge}
turn.standing:
  title: Standing up
  origin: host
  text: >-
    (3.5) It is the turn's move, and provokes attacks of opportunity. One action is left, which may
    not be a charge or a full attack.
turn.ready:
  title: Readied actions
  origin: host
  text: >-
    (3.0 and 3.5) Readying is the turn's action. It names a foe, and one attack or known spell that
    goes off just before that foe casts or attacks, or as it comes within reach, and provokes as it
    would in a turn. The readier then takes its place in the order just before that foe. An action
    not set off by the readier's next turn lapses.
attack.roll:
  title: Attack rolls
  origin: host
  text: >-
    (3.0 and 3.5) d20 + base attack + size + Str (Dex with a missile) hits if it reaches AC. A
    natural 1 misses and a natural 20 hits.
attack.ac:
  title: Armour Class
  origin: host
  text: >-
    (3.5) 10 + armour + shield + natural armour + Dex + size. Armour and load cap the Dex bonus, and
    it is lost by one who cannot react: held, or facing a hidden foe. The prone attack at −4 in
    melee, and are +4 to hit in melee and −4 with missiles. A shield needs a hand (so we count none
    beside a favourite weapon that takes both).
  shows:
    - {event: attacked, ac: shield}
    - {event: rolled, mods: prone target}
attack.damage:
  title: Damage
  origin: host
  text: >-
    (3.5) The weapon's dice + Str, and at least 1. A Str bonus counts half as much again with two
    hands. A bow adds only a penalty, and a crossbow nothing. Wards against its kind come off
    afterwards, down to 0.
attack.critical:
  title: Critical hits
  origin: host
  text: >-
    (3.5) A hit in the weapon's threat range is critical if a second roll also hits. Dice and
    bonuses multiply.
attack.flanking:
  title: Flanking
  origin: host
  text: >-
    (3.5) A blow in melee is at +2 if a friend threatens the foe from the other side. With no grid,
    we count that as more than 120 degrees round. One who is already in reach takes a five-foot step
    to flank, if one will do it, unless `step: no`.
  shows: {event: rolled, mods: flanking}
attack.full:
  title: Full attacks
  origin: host
  text: >-
    (3.5) One who moves no more than 5 feet has a further attack, at a further −5, from base attack
    +6, +11 and +16. When a foe falls, the rest go to another within reach.
  shows: {event: rolled, mods: further attack}
attack.natural:
  title: Natural weapons
  origin: host
  text: >-
    (3.5) A full attack is made with all of them, and base attack gives no more. Those after the
    first on the sheet are secondary, at −5 and with half the Str bonus. A sole natural attack has
    the bonus and half as much again.
  shows: {event: rolled, mods: secondary}
attack.unarmed:
  title: Unarmed attacks
  origin: host
  text: >-
    (3.5) Fists do subdual damage by size, 1d3 if medium. They threaten nobody, and provoke an
    attack from an armed target.
  shows: {event: attacked, weapon: fist*}
attack.reach:
  title: Reach weapons
  origin: host
  text: >-
    (3.5) A reach weapon cannot strike within half its reach, so its wielder steps back or takes
    another. A spear readied against a charge does double damage, or one more multiple on a critical
    hit.
  shows: {event: attacked, braced: yes}
attack.defence:
  title: Fighting defensively
  origin: host
  text: >-
    (3.5) Until the next turn, −4 to attacks buys +2 AC. Total defence is the turn's action, gives
    +4, and allows no attacks of opportunity. Either bonus is lost whenever a Dex bonus would be.
attack.trip:
  title: Tripping
  origin: host
  text: >-
    (3.5) An unarmed touch attack on one at most a size larger; then Str against the better of its
    Str and Dex, with 4 for each size from medium, and +4 to a defender on more than two legs. The
    loser of a trip falls prone, and a defender who wins may trip in return. A wolf's bite needs no
    touch, and risks no return.
attack.helpless:
  title: Helpless foes
  origin: host
  text: >-
    (3.5) One who is held and `helpless` has a Dex modifier of −5, and is +4 to hit in melee. A coup
    de grace takes the turn and provokes attacks; it is a sure critical hit, and kills unless a
    Fortitude save makes 10 + the damage.
  shows:
    - {event: attacked, ac: helpless}
    - {event: dispatched}
attack.missiles:
  title: Missiles
  origin: host
  text: >-
    (3.5) −2 for each full range increment, up to ten, or five if thrown. −4 at a target who is in
    melee with a friend and less than 10 feet from one. The prone can shoot only a crossbow. (We
    give limited shots back after the fight.)
attack.opportunity:
  title: Attacks of opportunity
  origin: host
  text: >-
    (3.5) Once a round one with a melee weapon in hand strikes a foe it threatens who casts, shoots,
    stands up, gives first aid or moves out of a threatened square. A 5-foot step is safe, and so is
    the first square of a hustle, which is a withdrawal.
attack.threat:
  title: Who threatens, and where
  origin: ruling
  text: >-
    There is no grid: one moves out of a threatened square by setting off within a foe's reach,
    leaving it, or going 5 feet inside it. The weapon in hand is that of one's latest action, or
    else the favourite. The disabled, and those who concentrate, take no attacks of opportunity. A
    caster or archer steps back first unless told `step: no`.
  shows: {event: moved, how: steps back}
place.cover:
  title: Cover
  origin: host
  text: >-
    (3.5) Cover is +4 AC and +2 to a Reflex save, or twice that if it hides nearly all. A body in
    the way of a missile or a long weapon is soft cover, which adds only to AC. Nobody takes an
    attack of opportunity at one who has cover. (We add nothing to a save against an area, which
    walls bound.)
  shows: {event: attacked, ac: "*cover"}
place.concealment:
  title: Concealment
  origin: host
  text: >-
    (3.5) In poor light or fog a hit misses 20 times in 100. Against one who cannot be seen at all
    it is 50, and there is no attack of opportunity or charge. An unseen attacker has +2, and its
    target no Dex bonus to AC. (We let everyone know roughly where those in the dark are.)
place.height:
  title: Higher ground
  origin: host
  text: >-
    (3.5) It is +1 to hit in melee.
  shows: {event: rolled, mods: higher ground}
place.ground:
  title: Hampered movement
  origin: host
  text: >-
    (3.5) Difficult ground, a narrow place and blind darkness each slow a move, and allow no 5-foot
    step, run or charge. A run or a charge needs a straight, clear line. (We judge darkness and room
    where the move begins.)
  shows: {event: moved, who.ground: rough}
place.squeezing:
  title: Squeezing
  origin: host
  text: >-
    (3.5) One in a place narrower than its space is −4 to hit and −4 AC. (We count it so when walls
    take seven eighths of the ground round it, or three quarters if it is large.)
  shows: {event: rolled, mods: squeezing}
place.size:
  title: Space and reach
  origin: host
  text: >-
    (3.5) A medium creature takes 5 feet, a large one 10 and a huge one 15. A tall one reaches as
    far as it is wide, and one on more than two legs as far as a tall one of the size below. (We
    keep reach between 5 and 20 feet.)
  shows: {event: joined, girth: 9.0}
place.spells:
  title: Line of effect
  origin: host
  text: >-
    (3.5) A spell needs a line that nothing solid blocks, and its caster must see or touch its
    target. An aimed spell or an area may be sent into the dark.
  shows: {event: refused, why: "* cannot see *"}
place.falling:
  title: Falling
  origin: host
  text: >-
    (3.5) A fall does 1d6 for each 10 feet, up to 20d6.
place.fire:
  title: Fire
  origin: host
  text: >-
    (3.5) A round in a fire does 1d6. (We have nobody catch fire.)
body.subdual:
  title: Subdual damage
  origin: host
  text: >-
    (3.0, and 3.5 as nonlethal damage) It is totalled apart. Equal to current hit points, one is
    staggered, and may move or act but not both; above them, unconscious. Subduing with a normal
    weapon is −4 to hit, as is wounding with a subdual one.
body.disabled:
  title: Disabled
  origin: host
  text: >-
    (3.5) At 0 hit points one has half speed and may move or act but not both, and an action costs a
    hit point.
body.dying:
  title: Dying
  origin: host
  text: >-
    (3.0) From −1 to −9 hit points one is dying. At the end of each round, where 3.5 has one's own
    turn, there is a 10% chance to stabilise, and otherwise a hit point is lost. At −10 one is dead.
body.massive:
  title: Massive damage
  origin: host
  text: >-
    (3.0 and 3.5) One who loses 50 hit points at a stroke dies, unless it makes a Fortitude save at
    DC 15.
body.aid:
  title: First aid
  origin: host
  text: >-
    (3.5) A Heal check at DC 15, or any magical healing, stabilises the dying. (In downtime we have
    them go on dying, even while a ritual is cast for them, and the best healer standing tries each
    round.)
saves.roll:
  title: Saving throws
  origin: host
  text: >-
    (3.5) d20 + base save + Con, Dex or Wis against the DC. A natural 1 fails and a natural 20
    succeeds. A save negates a spell, or halves its damage (and, we rule, negates the rest).
saves.dc:
  title: Save DCs
  origin: source
  text: >-
    10 + magnitude (a tenth of the level) + the caster's Int. In the variant, the d20 of the
    casting roll replaces the 10.
  option: save_dc
saves.effects:
  title: Saves against single effects
  origin: ruling
  text: >-
    An effect's `save`, `escape`, `entangle`, `grapple` or `suffocate` is a DC. The save is the
    spell's own; or else Will against what sways or binds, Reflex against what catches or floors,
    and Fortitude against the rest.
  shows: {event: saved, dc: DC}
conditions.hindered:
  title: Entangled, grappled and asleep
  origin: host
  text: >-
    (3.5) The entangled are −2 to hit, AC and Reflex (and, we rule, are jostled as they cast). The
    grappled are −4 to hit, threaten nobody, and have no Dex bonus against all but their holder.
    Sleepers are helpless. The dazed and the routed take no attacks of opportunity.
  shows: {event: attacked, ac: entangled}
conditions.disarmed:
  title: Losing a weapon
  origin: host
  text: >-
    (3.5) To pick a weapon up is the turn's move, and provokes attacks. One with no weapon has its
    fists and natural weapons.
conditions.mounted:
  title: Riders
  origin: host
  text: >-
    (3.5) A rider has its mount's speed, and +1 in melee against one on foot who is smaller than the
    mount. (We ask for no Ride checks.)
  shows: {event: rolled, mods: higher ground, who.has: mounted}
conditions.shape:
  title: Shapes and sizes
  origin: ruling
  text: >-
    One in another shape keeps its hit points, mind, training, spells, Parma and Might. A beast's
    shape has no voice or gestures. Three steps of `size` are one size, and each is +1 damage and −1
    AC.
  shows: {event: attacked, who.has: "shape:*"}
conditions.initiative:
  title: Initiative rolled again
  origin: ruling
  text: >-
    Those who roll it in each round take new places. The rest keep their order, and count as having
    rolled 10.
  shows: {event: rolled, purpose: initiative, who.has: fresh-initiative}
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
  shows:
    - {event: reached, outcome: resisted, rule: resistance.parma}
    - {event: reached, outcome: resisted, rule: resistance.might}
resistance.kinds:
  title: What can be resisted
  origin: source
  text: >-
    Parma and Might stop spells and spell-like abilities (Sp), but not supernatural (Su) or
    extraordinary (Ex) ones. The game master may overrule this, with `resistible`.
  shows:
    - {event: cast, manner: su}
    - {event: reached, spell: elf-shot, outcome: resisted}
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
    own `bonus`. Only a spell-like one provokes attacks or needs concentration, and one that is lost
    counts as used. Limited uses return after the fight.
spells.scope:
  title: Ranges, durations and targets
  origin: ruling
  text: >-
    Ranges are personal, touch (5 feet), reach (10), near (45), far (150) and sight (3,000).
    Durations are momentary (for its bearer's next turn), concentration or diameter (2 minutes), sun (12
    hours), moon, season, year and permanent. Targets are individual, or everyone within the radius
    of a group (10 feet), room (20), structure (50) or boundary (150).
  shows: {event: condition_began, condition.name: skin-of-oak, condition.until: 720?}
spells.range:
  title: Reaching the target
  origin: ruling
  text: >-
    A caster moves into range first. A spell whose target has left its range or fallen by the end of
    the casting is lost, at no cost.
spells.aim:
  title: Targeting rolls
  origin: ruling
  text: >-
    An aimed spell hits on d20 + Finesse + Dex against AC without armour or shield. It takes the
    modifiers of a missile but for range, or at touch range those of a blow. No spell scores a
    critical hit.
spells.touch:
  title: Touching a foe
  origin: host
  text: >-
    (3.5) A spell of touch range reaches a foe only on a melee attack roll against AC without armour
    or shield.
spells.effects:
  title: What spells do
  origin: ruling
  text: >-
    A spell's dice are rolled once for all its targets. A harmful area spares no friend; a helpful
    one touches no foe. Healing also removes as much subdual damage.
spells.wounds:
  title: Wounds and suffocation
  origin: ruling
  text: >-
    A light wound is a tenth of full hit points, a medium one a quarter and a heavy one half. An
    incapacitating one leaves −1. A round without breath is 1d6 subdual damage.
  shows: {event: hurt, term: "* wound"}
spells.strip:
  title: Stripping Might
  origin: ruling
  text: >-
    Each point lost is −2 to resist, and with none left the creature is destroyed. By `level`, a
    spell strips half of what its level is over 13.
spells.lingering:
  title: Magic that lingers
  origin: ruling
  text: >-
    A zone or a hook keeps the casting total and the save of its spell, and each whom it reaches
    rolls against those. A spell that is `already_cast` has taken 10 on its roll.
  shows: {event: reached, spell: tangling-briars}
spells.tens:
  title: Per 10 levels
  origin: ruling
  text: Dice, pawns and time "per 10 levels" round down, but are never less than one.
  shows: {event: rolled, purpose: fatigue, die: "[2-9]d6"}
spells.design:
  title: Changing a spell by design
  origin: source
  text: >-
    Each step up in range, duration or target adds 10 levels, and each step down takes off 10. (We
    stop at level 1.)
  shows: {event: cast, spell: skin-of-oak, manner: spontaneous, level: 33}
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
  shows:
    - {event: rolled, mods: voice}
    - {event: rolled, mods: gestures}
casting.foci:
  title: Spell foci
  origin: source
  text: A focus gives twice its Ars Magica bonus.
  shows: {event: rolled, mods: focus}
casting.armour:
  title: Check penalty
  origin: source
  text: The check penalty of armour or encumbrance comes off every casting total.
  shows: {event: rolled, purpose: casting, mods: check penalty}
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
  shows: {event: cast, manner: spontaneous, outcome: failure}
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
  shows: {event: began_casting, action.how: boost}
feats.bonuses:
  title: Feats that add to casting
  origin: source
  text: >-
    Magical Affinity (we count only the best), Cyclic Magic and Special Circumstances add to any
    casting that they fit, and Method Caster to formulaic spells and rituals. The sheet gives their
    sizes, and the BCB.
  shows:
    - {event: rolled, mods: Affinity}
    - {event: rolled, mods: Cyclic Magic}
    - {event: rolled, mods: Special Circumstances}
    - {event: rolled, mods: Method Caster}
feats.memory:
  title: Magical Memory
  origin: source
  text: A minute's contemplation first adds 6 to a spontaneous total.
  shows: {event: rolled, mods: Magical Memory}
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
  shows: {event: rolled, purpose: concentration, mods: mastery}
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
  title: Fast-casting against attacks
  origin: source
  text: 23 turns one attack, 33 up to three, 43 every known attack, and 53 every attack.
fast.terms:
  title: The terms of a fast-cast defence
  origin: ruling
  text: >-
    It guards the caster or one ally, with Rego, Perdo or Muto and the Form of the spell or weapon.
    The figures for blows are read against the divided result. It lasts until the caster's next
    turn. Fatigue is paid on the level needed against a spell, and on the figure reached (at least
    23) against blows. A hidden foe's attack is not a known one. A power with no casting total,
    such as breath, counts as a blow. Only 53 also stops spells, whatever set it off.
  option: fast_cast
  shows: {event: fast_cast, term: spontaneous}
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
concentration.defensive:
  title: Casting on the defensive
  origin: host
  text: >-
    (3.5) It provokes no attacks, but needs a Concentration roll at DC 15 + spell level (for which
    we take the magnitude), unless a higher DC applies.
concentration.botch:
  title: Botched concentration
  origin: source
  text: It costs 1d6 subdual damage per 10 levels of the spell.
recovery:
  title: Recovery
  origin: host
  text: >-
    (3.5) For each of its levels, a combatant sheds a point of subdual damage for each hour of rest,
    and regains a hit point for each night. (We count a night after 8 hours and then one a day. Short
    rests add up, and time spent casting is not rest.)
