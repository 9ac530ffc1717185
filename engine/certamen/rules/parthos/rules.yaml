round:
  title: The round
  origin: ruling
  text: >-
    Casters first pay for what they sustain. Everyone then declares one move, and acts in order of
    speed; then lasting spells run on. A round is 6 seconds, and distances are in feet.
  shows:
    - {event: phase_began, phase: upkeep}
    - {event: phase_began, phase: declarations}
    - {event: phase_began, phase: actions}
speed:
  title: Speed
  origin: ruling
  text: The order of action is d100 + Speed, rolled each round after the declarations.
checks:
  title: Rolling under
  origin: ruling
  text: An attack, save or lesson passes on a d100 at or under its chance. 1 passes and 100 fails.
  shows:
    - {event: rolled, die: d100, purpose: attack}
    - {event: rolled, die: d100, purpose: save}
movement:
  title: Moving
  origin: ruling
  text: An attacker may first advance its pace. One who only moves, or flees, goes twice as far.
  shows: {event: moved, how: advances}
weapons.attack:
  title: Weapons
  origin: ruling
  text: >-
    The chance to hit is Attack less the target's Defense. Melee reaches 5 feet; nobody can declare
    a shot with a foe that close. If the target has fallen, the nearest foe takes its place.
weapons.held:
  title: Held targets
  origin: ruling
  text: A target that is held, and not merely surprised, has no Defense, and is hit at +30.
  shows: {event: struck, chance: target held}
weapons.damage:
  title: Damage
  origin: ruling
  text: >-
    A hit costs the weapon's damage in Stamina, less armour and wards, and never less than 0.
weapons.hampered:
  title: The prone, the entangled and the disarmed
  origin: ruling
  text: >-
    The prone are hit at +20. Getting up takes the place of an attack, or halves a run; picking up a
    weapon takes the place of an attack. The entangled hit at −15 and are hit at +15; for the grappled
    it is 20. One with no weapon has fists. A step of size adds 1 to damage, and takes 5 from Defense.
  shows:
    - {event: struck, chance: target entangled}
    - {event: struck, chance: target prone}
weapons.mounted:
  title: Riders
  origin: ruling
  text: A rider has the pace of the mount, and hits one who is on foot at +10.
  shows: {event: struck, chance: mounted}
stamina:
  title: Stamina
  origin: ruling
  text: >-
    At 0 Stamina or less a combatant is unconscious, until healing or rest brings it above 0; a
    summoned creature vanishes. The source sets no point of death.
  option: death_margin
unliving:
  title: The unliving
  origin: ruling
  text: >-
    A skeleton or the like is destroyed at 0 Stamina. It is `mindless`, so no spell routs it, and no
    effect of the kind `mind` touches it. Unless it has other `kinds`, it is undead.

casting.lists:
  title: Lists and levels
  origin: source
  text: A caster needs the spell's list, and the spell's level on it. Everyone has some Aptitude.
  shows: {event: cast, spell: curse}
casting.class-list:
  title: Which spells a caster has
  origin: ruling
  text: >-
    She has every spell in the library that is on her class list. Those of other lists are learned
    one by one.
  shows: {event: cast, spell: wall of fire}
casting.one-a-round:
  title: One spell a round
  origin: source
  text: Nobody casts more than one spell in a round.
  shows: {event: chose, action.do: cast}
casting.roll:
  title: The casting roll
  origin: source
  text: A d100 above Magical Aptitude (MA) is a fizzle. The spell fails, and its Power Points go.
casting.boundaries:
  title: Equal rolls, and too few points
  origin: ruling
  text: >-
    A casting roll equal to the chance succeeds, and 100 always fails. A spell cannot be declared
    without the Power Points for it, or at a chance below 1.
  shows: {event: refused, why: it takes * Power Points*}
casting.criticals:
  title: A 1 and a 100
  origin: ruling
  text: >-
    A spell may list its own results, as `on_1` and `on_100`. If it does not, a 1 doubles its harm,
    healing and drain in every round, or failing those its duration. A 100 backfires: an offensive
    spell strikes its caster with no save, and any other costs her as much Stamina as it does Power
    Points.
casting.interruption:
  title: Interruption
  origin: source
  text: A blow or spell that lands before a caster's turn costs her the spell, but no Power Points.
casting.struck:
  title: What counts as struck
  origin: ruling
  text: >-
    Any hit does, even if armour stops it, and any offensive spell that a save does not negate. Only
    that round's attempt is lost.
  option: interruption
  shows: {event: interrupted}
casting.cantrips:
  title: Cantrips
  origin: source
  text: A cantrip adds 50 to its caster's speed. A normal spell adds nothing.
  shows: {event: rolled, mods: cantrip}
casting.aim:
  title: Range and area
  origin: ruling
  text: >-
    A target must be in range when the spell is declared. If it then falls or leaves, an offensive
    spell goes to the nearest foe; a spell that can no longer be cast is held back at no cost. An
    offensive area takes friend and foe, sparing only a caster it spreads from; a helpful one takes
    only friends.
casting.voice:
  title: Silence and other shapes
  origin: ruling
  text: >-
    One in another shape keeps its spells, its Save and its Stamina. One who is silenced, or has the
    shape of an animal, casts at −25 MA.
  shows: {event: cast, chance: no voice}
casting.improvised:
  title: Improvised spells
  origin: ruling
  text: >-
    One is a normal spell of its list and level, with a range of 60 feet, and costs 2 Power Points a
    level. A foe may save to negate it.
  shows: {event: chose, action.do: improvise}
casting.rituals:
  title: Rituals
  origin: source
  text: A ritual takes from minutes to days, and is cast outside combat.
  shows: {event: cast, spell: rite of *}
spells.one-save:
  title: One save
  origin: source
  text: A target saves once against a spell, sustained or not, unless the spell says otherwise.
spells.save:
  title: Saves
  origin: ruling
  text: >-
    The chance is the target's Save. A save negates the spell, or halves its harm and negates the
    rest, as the spell says.
spells.effects:
  title: Effects
  origin: ruling
  text: >-
    Harm is in Stamina, rolled for each target; wards reduce it and armour does not. `tire` drains
    Power Points. An effect marked `each_round` recurs as each later round opens.
spells.wounds:
  title: Outright wounds, and an effect's own save
  origin: ruling
  text: >-
    A light, medium, heavy or incapacitating wound costs a tenth, a quarter, a half or all of full
    Stamina. A round without breath is a medium one. An effect's `save` or `escape` comes off the
    chance to save.
  shows: {event: wounded, term: "* wound"}
spells.duration:
  title: Duration
  origin: host
  text: A duration is counted in rounds after the one in which the spell is cast.
  shows: {event: condition_ended, why: wears off}

sustaining:
  title: Sustaining
  origin: source
  text: >-
    A spell of cost 8/3 and duration 5+(2) costs 8 for 5 rounds, then 3 for each 2 more. The caster
    must say so in the round that it expires. This is no move, and needs no roll.
sustaining.casting:
  title: Casting while sustaining
  origin: source
  text: >-
    One who sustains a spell can cast another only if the upkeep is 2 or less, and the new spell is
    not itself sustainable.
  shows: {event: refused, why: "* is sustaining magic at *"}
sustaining.several:
  title: Several spells at once
  origin: ruling
  text: >-
    The limit on casting holds in the round that an upkeep is paid and in those that it buys, and
    upkeeps add together. One who cannot act cannot sustain. Casting a sustainable spell again
    ends its earlier casting.
  shows: {event: condition_ended, why: is cast anew}

cannibalizing:
  title: Cannibalizing
  origin: source
  text: >-
    As her whole move, a caster names some Power Points and rolls d100. Under her MA, she gains them
    at 2 Stamina each; otherwise nothing happens.
cannibalizing.criticals:
  title: Criticals in cannibalizing
  origin: source
  text: >-
    A 1 doubles the points gained. A 100 drops her to 0 Stamina, and it then takes eight hours of
    rest before she can try again.
  shows: {event: cannibalized, result: double}
cannibalizing.hit:
  title: Hit before the exchange
  origin: source
  text: One who is hit first but still stands must roll, and success may take her below 0 Stamina.
  shows: {event: cannibalized, result: exchange, who.stamina: "-*"}
cannibalizing.limits:
  title: What can be borrowed
  origin: ruling
  text: >-
    She must have the Stamina when she declares. Borrowed points are spent first, and may pass her
    maximum. Nothing but time restores lent Stamina. The eight hours of rest need not be unbroken.
  shows: {event: refused, why: it takes * Stamina*}
cannibalizing.return:
  title: The exchange lasts a day
  origin: source
  text: The exchange is undone after a day. (We return the Stamina, and take any borrowed points left.)

above-level:
  title: Casting above level
  origin: source
  text: >-
    A spell of the class list can be tried at −25 MA for each level too high, or −15 with a scroll
    of it, for 5 more Power Points.
  shows: {event: cast, chance: above level}
above-level.roll:
  title: The roll above level
  origin: source
  text: >-
    A 1 saves the 5 points, but brings none of the spell's own benefits of a 1. A failure backfires
    as the spell's 100 does. A 100 is a catastrophe.
above-level.scrolls:
  title: Scrolls and the surcharge
  origin: ruling
  text: >-
    The 5 points are the same for any number of levels, with a scroll or without, and are spent on a
    failure too. A scroll makes its spell available to one who has the list, and is not used up.
  shows: {event: cast, chance: "above level, with a scroll"}
catastrophe:
  title: Catastrophe
  origin: source
  text: >-
    All within 50 feet suffer. If the spell was offensive they take BC10 × 5 damage, or what the
    game master chooses, and its duration doubles. There is no save.
  option: catastrophe
catastrophe.mind:
  title: The caster's mind
  origin: source
  text: A caster who lives through a catastrophe has no use of her mind for BC4 weeks.
catastrophe.reading:
  title: Reading the catastrophe
  origin: ruling
  text: >-
    BC10 and BC4 are a d10 and a d4, rolled once for all. The caster, her friends and the fallen are
    caught too, wards are no help, and what lasts of an offensive spell lies on all who still stand.
    Any other spell does the damage alone. The mindless are out of the fight.
  option: [bc10, bc4]
  shows: {event: wounded, rule: catastrophe, term: times 5}
catastrophe.death:
  title: A catastrophe can kill
  origin: ruling
  text: It kills whomever it leaves at −10 Stamina or less, unless a scenario sets its own margin.
  option: death_margin

teaching.level:
  title: Who can teach
  origin: source
  text: >-
    A teacher's level on the spell's list must be 5 above the spell's, unless it was created through
    Magical Theory (MT).
  shows: {event: refused, why: it takes level *}
teaching.rolls:
  title: The lesson
  origin: source
  text: >-
    The teacher must pass Will + MT/5, with 15 off the die for a spell of his class list; and the
    student I.Q. + MT/5.
teaching.limits:
  title: How often
  origin: source
  text: A student learns at most one spell of each list in a week, and may try it once a day.
  shows: {event: refused, why: "* can learn no more * this week"}
teaching.costs:
  title: What it costs
  origin: source
  text: 50 ss a spell level, and 750 ss more if the list is new. The teacher gets none of it.
  shows: {event: taught, term: for a new list}
teaching.items:
  title: Magical items
  origin: source
  text: An item's description overrides the rules of teaching.
  shows: {event: taught, learning: circlet*}
teaching.lists:
  title: What a lesson gives
  origin: ruling
  text: >-
    A lesson takes both of them four hours, and is paid for only if it succeeds. It raises the
    student's level on another list to the spell's. There is no lesson, and no fee, for a spell that
    she has already or could not then attempt: one of another list must not be above her own level.
rest:
  title: Rest
  origin: ruling
  text: Idle time restores 6 Stamina a day, and all Power Points in eight hours, both pro rata.
  option: [stamina_a_day, hours_to_refill]
field.attacks:
  title: Cover, darkness and high ground
  origin: ruling
  text: >-
    The chance to hit is 10 less for each quarter of cover; or, if that is more, 5, 10, 20 or 30
    less for a target who is hard to see. It is 10 more from higher ground. A spell needs a clear
    line, and one that is aimed at a foe needs that foe to be seen.
  shows:
    - {event: struck, chance: "*cover"}
    - {event: struck, chance: "*ground"}
field.harm:
  title: Falls and fire
  origin: ruling
  text: >-
    A fall costs 1d6 Stamina for each full 10 feet, to at most 20d6, and a fire 1d6 a round. Armour
    does not help. Brawn, for battering, is a tenth of full Stamina less 3.
