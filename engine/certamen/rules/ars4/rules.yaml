dice.stress:
  title: Stress die
  origin: host
  text: >-
    A d10 read 2 to 9 as shown. On a 1, roll again and double, once more for each further 1; on
    those rolls 0 counts ten. A first 0 counts nothing and calls for botch dice. Where the source
    says only "roll", we use this die.
  shows: {event: rolled, die: stress, term: doubled for each 1}
dice.quality:
  title: Quality and simple dice
  origin: host
  text: >-
    A quality die doubles on a 1 and never botches; accounts differ on a first 0, and we read it as
    ten. A simple die reads 1 to 10.
  option: [calm_casting]
  shows: {event: rolled, die: quality}
dice.botch:
  title: Botches
  origin: ruling
  text: >-
    One botch die is rolled, and each 0 on it is a botch. A botched total is 0, or stays as it is if
    below 0.
  option: [botch, botch_dice]
totals:
  title: Combat totals
  origin: host
  text: >-
    As published stat blocks show them: Initiative is Quickness + skill + weapon + Encumbrance.
    Attack is the same with Dexterity, and Defense the same less Size. Damage is Strength + Size +
    weapon, or the weapon alone for bows. Fatigue is Stamina + skill + Encumbrance. Soak is Stamina
    + Size + armour. A specialty adds 1, no skill is −3, and a shield adds its row. Printed totals
    stand as printed.
  shows:
    - {event: struck, attack: Attack, defense: Defense}
    - {event: wounded, damage: Damage, soak: Soak}
encumbrance:
  title: Encumbrance
  origin: host
  text: >-
    Strength less Load, never above 0, with fractions dropped. It is 0 when mounted. Of the weapons,
    we count only what is in hand. As the book has it, heavy armour can cost more than it saves.
  option: [encumbrance]
  shows: {event: struck, who.profile.best.encumbrance: "-?"}
initiative:
  title: Initiative
  origin: ruling
  text: >-
    Everyone rolls a stress die + Initiative each round, then declares one action. The order holds
    in every phase but Magic. One who arrives or rises after the roll comes last.
  option: [initiative]
body.levels:
  title: Body and Fatigue levels
  origin: host
  text: >-
    There are 5 + Size levels of each. At Size 0 the first four bring penalties of 0, −1, −3 and −5.
    To lose the last Body level is to be incapacitated, and by our ruling one more kills. To lose
    the last Fatigue level is to fall unconscious.
body.penalties:
  title: Penalties and death
  origin: ruling
  text: >-
    The two penalties add, and apply to rolls but not to Soak, resistance, damage or a quality die.
    A Body level past Incapacitated kills.
  shows:
    - {event: rolled, mods: wounds}
    - {event: rolled, mods: fatigue}
body.wounds:
  title: Wounds
  origin: host
  text: >-
    One Body level is lost for each five full points by which the margin + Damage passes Soak. We
    count none past the one that kills.
passions:
  title: Passions and Confidence
  origin: host
  text: >-
    In a fitting scene, a point of Confidence adds a Passion's score to all rolls for the scene,
    which we take to be the fight.
movement:
  title: Movement
  origin: ruling
  text: >-
    10 + Quickness + Encumbrance paces at a walk (20 mounted), twice that hurried and four times
    running. One who hurries may still strike, and one who walks may shoot or cast. The prone and
    the bound crawl 1 pace.
  option: [base_pace]
  shows:
    - {event: moved, how: walks}
    - {event: moved, how: hurries}
    - {event: moved, how: runs}
melee.range:
  title: Melee range
  origin: ruling
  text: >-
    Melee is at touch, close or reach, at first by the longer weapon. In later rounds an attacker
    with the higher Initiative picks it. Each band off costs 3 Attack.
  option: [wrong_range_penalty]
melee.disengaging:
  title: Disengaging
  origin: ruling
  text: >-
    To leave a melee, one needs a higher Initiative than everyone who is attacking one, with a blow
    or a manoeuvre.
melee.weapons:
  title: Changing weapons
  origin: ruling
  text: >-
    A weapon is taken up freely as the action is declared. One who holds a missile weapon defends by
    Brawling.
melee.exchange:
  title: An exchange of blows
  origin: ruling
  text: >-
    Each fighter rolls one stress die a round, for both Attack and Defense. Attack must beat
    Defense. The blows of a round land together. The helpless have Defense 0, and the surprised are
    at −3. A blow at one whom an earlier blow has killed does no more.
  option: [melee_dice, blows]
melee.advantage:
  title: Carried advantage
  origin: ruling
  text: >-
    The winner adds the margin to Damage, or carries it: it adds to the next round's Attack on the
    same foe, then lapses. A blow that would not wound is always carried.
  option: [advantage]
melee.outnumbered:
  title: Several opponents
  origin: ruling
  text: >-
    Defense is at −3 against each attacker but the one faced, and −3 more against one on the
    opposite side. At most 6 + Size can engage a combatant.
  option: [outnumbered_penalty, most_attackers]
  shows:
    - {event: struck, defense: multiple opponents}
    - {event: struck, defense: outflanked}
melee.multiple:
  title: Multiple attacks and disarming
  origin: ruling
  text: >-
    Each further attack costs 3 on all of them, and all share the round's die. Each foe engaged is
    struck once before any is struck again. Disarming costs 3, does no harm, and denies the weapon
    through the next round.
  shows:
    - {event: struck, attack: multiple attacks}
    - {event: condition_began, condition.name: disarmed}
styles:
  title: Style Schools
  origin: source
  text: >-
    There are eighteen: water, rain-and-wind, mud, precarious-balance, horseback, zero-g, dark,
    multiple-opponents, outflanked, prone, particular-weapons, against-high-ground, uneven-ground,
    against-mounted, underwater, bound, disarming and multiple-attacks.
  shows: {event: struck, defense: studied weapon}
styles.penalties:
  title: What a school does
  origin: ruling
  text: >-
    Each situation costs 3 on Attack and Defense, or on the one that it bears on, and its school
    cancels that up to its score. Facing a rider on foot bears on Defense alone, as does an awkward
    weapon. The school of particular weapons adds its score, up to 3, against the blows or missiles
    of any weapon studied.
  option: [situation_penalty]
  shows:
    - {event: struck, attack: rain and wind}
    - {event: struck, defense: against mounted}
field.styles:
  title: Style Schools on a field
  origin: ruling
  text: >-
    Water, mud and rough ground are situations for whoever stands in them. A foe in faint light or
    worse, or in more than a little fog, is fought as in the dark, and one who is half a pace higher
    has the high ground. Each counts once, though the setting or a condition says it too.
    Darkvision does away with the dark, but not with fog.
  option: [situation_penalty]
  shows:
    - {event: struck, attack: water}
    - {event: rolled, mods: against high ground}
field.attacks:
  title: Cover, sight and narrow places
  origin: ruling
  text: >-
    One to four quarters of cover add 1, 3, 5 or 6 to the ease factor of a missile or a ray. A
    missile or a hostile spell needs a clear line and, beyond touch, a target that is seen. Walls do
    not stop an Arcane Connection, or a planar or infinite range. A great, chain or longshaft
    weapon takes 3 off Attack where walls take more than half of the room around.
  shows: {event: shot, ease: "*cover"}
field.harm:
  title: Falls, fire and bulk
  origin: ruling
  text: >-
    A fall does 2 Damage a pace + a stress die, against Stamina alone. A fire does 5 + a stress die
    against Soak, and nothing to an elemental of fire. Brawn, for battering, is Strength + Size. A
    person is a pace wide, and a quarter more for each point of Size; a rider counts as Size +2.
missiles.shot:
  title: Missiles
  origin: ruling
  text: >-
    Attack + stress die against 6, +3 for each range increment after the first (five at most), + the
    target's shield. The margin adds to Damage. A shot whose target has fallen goes to the nearest
    foe.
  option: [missile_ease, range_step]
missiles.rate:
  title: Rate of fire
  origin: ruling
  text: >-
    Bows shoot in both missile phases, unless engaged by then. Other weapons shoot once, and
    crossbows take rounds to reload.
  shows: {event: condition_began, condition.name: reloading}
fatigue.roll:
  title: The fatigue roll
  origin: ruling
  text: >-
    Whoever fought in melee, with blows or manoeuvres, or ran rolls a stress die + Fatigue against
    6. A failure costs a Fatigue level, and a botch two.
  option: [fatigue_ease]
round:
  title: The round
  origin: source
  text: >-
    Psionics, Movement, First Missiles, Melee, Second Missiles, Magic, Fatigue.
  shows:
    - {event: phase_began, phase: psionics}
    - {event: phase_began, phase: fatigue}
arcane.casting:
  title: Casting a spell
  origin: source
  text: >-
    Technique + Form + Intelligence + the die must reach the spell's level, which is ten times its
    AD&D level (5 for a cantrip, by our ruling). A spontaneous total is halved.
arcane.fatigue:
  title: Fatigue from spells
  origin: source
  text: >-
    A spontaneous spell always costs a Fatigue level. A formulaic one does if its level is over
    twice (Technique + Form + Stamina). We double the whole sum, and charge for a failure too.
arcane.ranges:
  title: Ranges
  origin: source
  text: >-
    Self, Touch, Eye Contact, Distance (which may grow with Power), Planar (the same plane) and
    Infinite (any plane). None leaves the crystal sphere, and all but Touch cross to the Border
    Ethereal. We take eye contact to need light and 10 paces.
planes:
  title: Other planes
  origin: ruling
  text: >-
    No blow, missile or manoeuvre crosses to another plane, even the Border Ethereal. Prayers,
    powers, gifts, turning and psychic combat cross where a spell would.
  shows: {event: opposed, target.has: border-ethereal}
arcane.connections:
  title: Arcane Connections
  origin: source
  text: >-
    A connection lowers the range to its target. We read this as the range needed: a Self spell
    reaches one who is touched, and any other reaches as far as the connection, which is in the
    caster's hand.
  shows: {event: reached, what: scorching ray, target: Miller}
arcane.targeting:
  title: Targeting
  origin: ruling
  text: >-
    A ray or a hostile area is aimed with Perception + Finesse (Understanding for a priest) against
    6, + a shield against a ray. A ray that fails misses; an area overshoots by the shortfall in
    paces. Other kinds of working need no aim.
  option: [targeting_ease]
arcane.durations:
  title: Durations
  origin: source
  text: >-
    Instantaneous, Concentration, a Duration that may grow with Power, and Permanent.
  shows: {event: condition_ended, why: wears off, name: hold person}
arcane.components:
  title: Components
  origin: source
  text: >-
    Every spell has at least one. A verbal component needs free speech, unless one has Silent Magic.
    A somatic one needs both arms, unless one has Subtle Magic. A material one must be at hand, and
    is destroyed even if the spell fails, unless the spell says otherwise. By our rulings a prayer
    is verbal, nobody speaks underwater, a shield always takes up an arm, and one who gestures puts
    any weapon aside and defends bare-handed that round.
arcane.penetration:
  title: Penetration and Power
  origin: source
  text: >-
    Penetration adds to the casting total against a defence. If the effect also depends on Power,
    the lower of the two serves for both.
  shows: {event: opposed, penetration: Penetration or Power}
magic.order:
  title: The Magic phase
  origin: host
  text: >-
    Spontaneous spells come first, then the highest Quickness + Finesse + Encumbrance.
  shows: {event: worked, verb: cast, phase: magic}
magic.second-thoughts:
  title: Second thoughts
  origin: ruling
  text: >-
    A caster whose target has gone since the round opened, or whose blast would now catch a friend,
    chooses again, unless under orders. So does a martial artist.
  shows: {event: chose, phase: magic, moment: action}
magic.effects:
  title: Effects
  origin: ruling
  text: >-
    Every working is made of general effects. Dispelling ends other sides' workings of its level or
    lower. A zone or a hook meets defences with the total that it was cast with, and a device with
    its force, as arcane magic.
magic.saves:
  title: Saves
  origin: ruling
  text: >-
    The house rules have no saving throws. Where an effect allows one, it is Stamina + a stress die
    against the effect's number, once any supernatural defence has given way.
magic.wounds:
  title: Wounds outright
  origin: ruling
  text: >-
    A light, medium or heavy wound costs one, two or three Body levels, whatever the Soak. What
    strips Might takes Might points. A round without breath costs a Fatigue level.
magic.hit-dice:
  title: Hit Dice
  origin: ruling
  text: >-
    For a spell that spares the mighty, a creature's Hit Dice are the greatest of its best combat
    skill, half a printed Attack, its Power, its Understanding, a fifth of its Might, and one more
    than twice its Size.
  shows: {event: unaffected, name: sleep, why: immune, who.profile.hit_dice: "[5-9]"}
magic.shapes:
  title: Shapes and sizes
  origin: ruling
  text: >-
    In another shape one keeps one's mind, defences, powers and Body levels, but an animal casts no
    spell and says no prayer. A step of size adds 1 to Damage and Soak, and takes 1 from Defense.
  shows: {event: struck, who.has: "shape:*"}
magic.improvising:
  title: A spell made up on the spot
  origin: ruling
  text: >-
    It is a spontaneous spell of words and gestures, which carries 30 paces and meets a foe's
    defences. The game master rules what it does.
  shows: {event: chose, action.do: improvise}
magic.damage:
  title: Damage from magic
  origin: ruling
  text: >-
    The working's own amount + a stress die, against Soak + a stress die, with no botch.
  option: [spell_damage]
magic.auras:
  title: Auras
  origin: ruling
  text: >-
    An aura adds its strength to its own power. Magic and faerie auras give each other half, and a
    magic one gives half to the inner planes. A divine aura takes its strength from arcane, faerie
    and planar powers, and an infernal one from arcane, faerie and divine.
  shows: {event: rolled, mods: aura}
concentration:
  title: Concentration
  origin: ruling
  text: >-
    A caster disturbed this round rolls Stamina + Concentration: against 3 if walking, 9 if running,
    12 if attacked in melee or hurled, and 15 if wounded. Failure loses the casting, or what is
    sustained. A casting that succeeds has withstood that much. One thing is sustained at a time.
  option: [concentration]
resistance:
  title: Resistance
  origin: ruling
  text: >-
    A magus resists with Parma Magica x5 + Form + a stress die, as in the base game, and a creature
    with its Might. By our rulings a priest has Faith x5 + a die, the faithful True Faith x10, and a
    psion Psychic Defense + Insight + a die. Any one defence stops a hostile working, and the
    attacker wins ties.
resistance.table:
  title: The table of powers
  origin: source
  text: >-
    Each of eight offensive powers has a fraction against each of eight defences.
  shows: {event: opposed, resistance: arcane against faerie}
resistance.reading:
  title: Reading the table
  origin: ruling
  text: >-
    A plus favours the attacker, and the fraction comes off the defence: −1 doubles it and +1/2
    halves it, rounding down.
  option: [table_favours, table_scales]
  shows: {event: opposed, resistance: "* against *", held: yes}
might.gifts:
  title: Creatures' gifts
  origin: ruling
  text: >-
    A gift costs Might points, works in the Magic phase, and penetrates with Might + a stress die.
    Its Power is a fifth of Might.
priestly.prayers:
  title: Prayers
  origin: source
  text: >-
    Realm + Faith + the die must reach the prayer's level, and is halved for a lesser sphere.
    Understanding is the caster level, and Faith x5 the Penetration. We charge no fatigue for them.
faith.miracles:
  title: Miracles
  origin: source
  text: >-
    A quality die must come below True Faith, plus or minus a Passion. By our ruling each miracle is
    granted once a fight, and penetrates with True Faith x10.
  option: [roll_under]
faith.turning:
  title: Turning undead
  origin: source
  text: >-
    The die + True Faith x10 must reach the creature's Might. By our ruling it routs undead foes
    within 20 paces.
psionics.using:
  title: Using a power
  origin: source
  text: >-
    It takes Insight, and access to one of five disciplines. Focus + the power + Insight + the die
    must reach its difficulty, and it takes effect at any level up to that total. Focus adds against
    resistance.
psionics.reserve:
  title: Psychic Reserve
  origin: source
  text: >-
    Insight x5 + Presence + Stamina + Intelligence. An effect up to the power's score is free, and
    each further multiple costs a point. Fatigue levels pay what the Reserve cannot, and the effect
    is no greater than the two can pay for. By our ruling a failure is free.
psionics.maintaining:
  title: Maintaining a power
  origin: source
  text: >-
    It takes a Concentration roll; by our ruling, one each round, against at least 3.
  shows: {event: condition_ended, name: inertial barrier, why: fails as concentration breaks}
psionics.pushing:
  title: Pushing
  origin: source
  text: >-
    Each Wound level doubles the die and adds a botch die, and no Fatigue is lost. We read these as
    wounds taken by choice, after the roll.
  option: [pushing]
psionics.convergence:
  title: Convergence
  origin: source
  text: >-
    The lowest Convergence limits the power's score, and that times the number of psions replaces
    Focus. By our ruling they stand within 10 paces of the one who leads.
psionics.combat:
  title: Psychic combat
  origin: ruling
  text: >-
    Psychic Attack + Focus against Psychic Defense, each with a die, within 60 paces. Each five of
    the margin drains a point of Reserve, or else a Fatigue level.
purity.resisting:
  title: Resisting by Purity
  origin: source
  text: >-
    A quality die below Purity stops magic or psionics.
  option: [roll_under]
purity.manoeuvres:
  title: Martial arts
  origin: source
  text: >-
    Purity + a Characteristic + the die must reach the manoeuvre's level. By our ruling it takes the
    place of a blow, and only a mystic one meets defences.
creation:
  title: Characteristics
  origin: source
  text: >-
    Each is from −5 to +5. Either each pair sums to the difference of two d10, all four rolled again
    if they total below 0; or they are bought with 7 points, with as much back for a negative score.
    The chart of costs is missing; we carry its examples on, as 1, 3, 6, 10 and 15.
  shows: creation
growth.experience:
  title: Experience
  origin: source
  text: >-
    Raising an Ability by one costs its new score, as does any power of a discipline that one has.
    A new Skill needs a teacher, and a new Talent cannot be had. The list of scores that cannot be
    raised this way is blank; ours is all that are not Abilities or powers.
growth.skills:
  title: Teaching Skills
  origin: source
  text: >-
    A Skill needs a teacher, and a Talent cannot be taught. The pupil gains the teacher's score over
    his own, up to 3, for 1, 3 or 6 experience. By our rulings it takes a season, and a score of
    0 divides as 1.
  option: [learning]
growth.knowledges:
  title: Learning Knowledges
  origin: source
  text: >-
    A book or teacher gives its score over the pupil's, up to 5, for no experience. By our ruling it
    takes a season.
  option: [learning]
growth.disciplines:
  title: Buying a discipline
  origin: ruling
  text: >-
    Access to a discipline costs 10 experience.
  option: [discipline_cost]
recovery.reserve:
  title: Regaining Reserve
  origin: source
  text: >-
    Focus points for each day of ordinary activity, or each hour of sleep or meditation; none while
    fighting or toiling. We count study as ordinary activity.
recovery.body:
  title: Rest and healing
  origin: ruling
  text: >-
    A Fatigue level returns in ten minutes of rest, and Might points and Confidence in a day. Body
    levels heal worst first: one at −5 or beyond takes a season, at −3 a month, at −1 a week, and at
    0 a day.
