dice.botch:
  title: Stress dice and botches
  origin: source
  option: botch_dice
  text: >-
    A 1 is rolled again and doubled. A 0 counts nothing and calls for botch dice: one, the setting's
    `hazards`, and three more for an Ability in which one has no score. Any 0 among them is a botch,
    and the total is then no higher than 0.
confidence:
  title: Confidence
  origin: source
  text: >-
    After a roll that did not botch, each point spent adds 3, up to the Confidence Score. It is
    offered when it could change the result.
combat.totals:
  title: Combat totals
  origin: source
  text: >-
    Initiative is Quickness + weapon − Encumbrance; Attack is Dexterity + Ability + weapon; Defense is
    Quickness + Ability + weapon; Damage is Strength + weapon; Soak is Stamina + Protection. A shield's
    modifiers add to the weapon's, and a specialty adds 1 to the Ability. A weapon needs its Strength.
  shows:
    - {event: rolled, mods: Attack}
    - {event: rolled, mods: Defense}
    - {event: wounded, damage: Damage, soak: Soak}
combat.printed:
  title: Printed totals
  origin: ruling
  text: >-
    Printed totals stand, and `check` says where they differ from the formulas. A line marked mounted
    is used only on horseback, and one marked berserk only by name. A line is unskilled if the sheet
    lacks its Ability; a sheet without Characteristics or Abilities is taken to have it, unless the
    line names an `ability` or one of the `weapons`. Those who are `trained` and have printed lines
    form their group however far apart their totals are.
  shows: {event: struck, weapon: cudgel}
combat.encumbrance:
  title: Encumbrance
  origin: source
  text: >-
    Loads of 1, 3, 6, 10 and so on are Burdens of 1, 2, 3, 4. Positive Strength is taken off. What is
    left counts against Initiative, pace, Fatigue rolls and casting. It counts against Attack and
    Defense only if most of the Load is neither weapons nor armour.
  shows: {event: rolled, purpose: fatigue, mods: Encumbrance}
combat.weapons:
  title: The weapon in hand
  origin: ruling
  text: >-
    Changing weapons takes no time, and one defends with the weapon last used. A shield goes with a
    Single Weapon. Everyone can punch, grapple and dodge.
combat.initiative:
  title: Initiative
  origin: source
  text: >-
    It is rolled once for the fight, and ties are rolled again among those who tied. A spell has no
    modifier, and a power has its own.
combat.readiness:
  title: What Initiative is rolled with
  origin: ruling
  text: >-
    It is what the sheet has `ready`; or else the first harmful spell or power; or else the weapon in
    hand. A latecomer acts from the next round, after anyone who already has its total.
  shows: {event: rolled, purpose: initiative, mods: Initiative}
combat.delaying:
  title: Delaying
  origin: source
  text: A party may put off its turn until later in the round.
  shows: {event: chose, action.do: delay}
combat.attack:
  title: Attack
  origin: source
  text: >-
    Both sides roll a stress die. An Attack Total above the Defense Total hits, and the difference,
    the Attack Advantage, adds to Damage.
combat.helpless:
  title: The helpless
  origin: ruling
  text: >-
    One who is bound, asleep or entranced in certamen has a Defense Total of 0, less any penalties.
    The surprised defend as usual. A wound wakes a sleeper.
  shows: {event: struck, helpless: yes}
combat.missiles:
  title: Missiles
  origin: source
  text: >-
    Attack takes −3 for each range increment after the first. The defender keeps its Ability and its
    shield, but not its weapon.
combat.shooting:
  title: When one can shoot
  origin: ruling
  text: A missile carries ten increments. Nobody shoots while attacked in melee.
  shows: {event: rolled, purpose: attack, mods: range}
combat.movement:
  title: Movement
  origin: source
  option: running_tires
  text: >-
    A walk covers 10 + Quickness − Encumbrance paces, a hurry twice that, and a run four times. A run
    calls for a Fatigue roll.
  shows:
    - {event: moved, how: walks}
    - {event: moved, how: hurries}
combat.closing:
  title: Closing
  origin: ruling
  option: charging
  text: Reach is two paces. One may hurry up to a foe and strike in the same turn.
  shows: {event: moved, how: hurries, toward: "?*"}
combat.exertion:
  title: Exertion
  origin: source
  text: >-
    For a Fatigue level, the Combat Ability is added again to one attack, or to every defense until
    one's next turn. A group all pay, and use the vanguard's Ability.
combat.disengaging:
  title: Disengaging
  origin: source
  text: >-
    To leave, a Defense Total must beat an Attack Total from each foe who attacked in the last round.
    Each failure adds 3 to the next try, until one attacks again.
combat.mounted:
  title: Mounts
  origin: source
  text: A rider adds Ride, at most 3, to Attack and Defense. A lance needs a horse.
  shows: {event: rolled, purpose: attack, who.has: mounted}
combat.horses:
  title: The horse
  origin: ruling
  text: >-
    A rider walks 20 paces a round. A `mount` can be struck, and the horse of one who is only
    `mounted` cannot. The unhorsed lose the bonus, the pace and the lance.
  shows: {event: rolled, mods: unhorsed}
combat.scuffles:
  title: Scuffles
  origin: source
  text: >-
    In place of a wound from Light to fatal, a blow costs 1, 2, 2, 3 or 5 Fatigue levels; the last three
    also give a Light, a Light and a Medium Wound. A real weapon takes −3 and adds no Damage.
combat.grappling:
  title: Grappling
  origin: source
  text: >-
    Each Brawl attack adds its Advantage to the Grapple Strength. The one held can only attack the
    holder, which takes Advantage off; at 0 it is free, and the holder takes a Light Wound. A beast
    with the Grapple Quality holds nothing more than one Size larger than itself.
combat.maneuvers:
  title: Maneuvers
  origin: source
  text: An Advantage of 3 trips, 6 snatches something worn, 9 disarms, and 12 takes the weapon.
combat.setbacks:
  title: Prone and disarmed
  origin: ruling
  text: >-
    Either defends with Brawl, and takes a turn to put right. The prone cannot strike or move. One
    whom magic has entangled or grappled takes −3 on Attack and Defense.
  shows:
    - {event: condition_ended, name: prone, why: is put right}
    - {event: rolled, mods: entangled}
groups.forming:
  title: Groups
  origin: source
  text: >-
    Up to six whose totals are all within five points act as one, with the vanguard's totals and
    penalties. A group that loses its vanguard or leader breaks up, and can form again in a round
    out of the fighting.
groups.orders:
  title: Who chooses for a group
  origin: ruling
  text: >-
    The vanguard's tactics are the group's. More than six form several groups, as even as may be. One
    who is bound, routed, prone, rooted or disarmed drops out. Groups are in melee wherever any two
    of their members meet.
  shows: {event: grouped, anew: yes}
groups.trained:
  title: Trained groups
  origin: source
  text: >-
    If its leader's Leadership is no less than its size, a trained group adds the other members'
    Combat Abilities, at most three times that Leadership, to Attack or to Defense.
  shows: {event: rolled, mods: group}
groups.damage:
  title: Group damage
  origin: source
  text: >-
    A hit lands once for each member, against the vanguard's Soak. The blows are spread evenly, the
    vanguard first, and each wounds by its victim's Size.
groups.splitting:
  title: Splitting a group
  origin: source
  text: When two parties attack a group, an Advantage of 0 or more may halve it instead of harming it.
groups.defenders:
  title: Defenders
  origin: source
  option: guard_distance
  text: >-
    Defenders meet the blows and missiles meant for their ward, who is hurt only if they botch. They
    can defend no more than their own number, and not against a weapon that passes through them.
groups.shield-grogs:
  title: Shield grogs
  origin: ruling
  option: shield_grogs
  text: >-
    On a side where nobody `defends`, each magus with magic for a fight is defended by the nearest
    better fighter within `guard_distance`; so is any other caster who does best from afar, by one less
    dangerous than it. A shield grog is no magus or beast, and has no orders, nor a line of tactics
    that always applies.
  shows: {event: guarded}
groups.escorts:
  title: Keeping pace
  origin: ruling
  text: Defenders who are not in melee go with their ward when it moves.
  shows: {event: moved, how: follows}
body.wounds:
  title: Wounds
  origin: source
  text: >-
    Each 5 + Size points past Soak, or part of that, are a step: Light (−1), Medium (−3), Heavy
    (−5), Incapacitating, which puts one out of the fight, and fatal, which kills. A step is at
    least one point, and a sheet may print its own ranges. Penalties add up, and count against every
    roll but Soak and Recovery.
body.form-bonus:
  title: Form bonus
  origin: source
  text: A magus adds a fifth of a Form, rounded up, to Soak against what belongs to that Form.
  shows: {event: wounded, soak: "* bonus"}
fatigue.levels:
  title: Fatigue levels
  origin: source
  text: Winded (0), Weary (−1), Tired (−3), Dazed (−5), Unconscious. Fighting alone costs none.
fatigue.roll:
  title: Fatigue rolls
  origin: source
  text: Stamina − Encumbrance must reach 6. A failure costs one level, and a botch two.
fatigue.long-term:
  title: Long-Term Fatigue
  origin: source
  text: A Ritual costs Long-Term levels, and a forced march costs one a day.
  shows: {event: tired, long: yes}
recovery.fatigue:
  title: Rest
  origin: source
  text: >-
    Short-Term levels come back worst first: two hours from Unconscious and one more for each level
    past it, then 60, 30, 10 and 2 minutes; twice as long if one is busy. A night restores one
    Long-Term level.
recovery.wounds:
  title: Recovery rolls
  origin: source
  text: >-
    Each wound rolls Stamina + the medic's Chirurgy + magical aid: weekly if Light (stable on 4,
    better on 10), monthly if Medium (6, 12), each season if Heavy (9, 15). Stable adds 3 to later
    rolls; less makes it worse, and a Heavy Wound becomes Incapacitating. The incapacitated roll
    twice a day: 9 makes the wounds Heavy, 0 kills, and anything between takes 1 from later rolls.
recovery.strain:
  title: Acting while injured
  origin: source
  option: old_wounds_reopen
  text: >-
    Any Wound Penalty rules out strenuous work and tiring spells, −3 the laboratory, and −6 study and
    travel. Doing more calls for a Recovery roll for the worst wound, which can only worsen it. Wounds
    from the fight in hand are exempt; older ones roll once a fight.
virtues.bonuses:
  title: Virtues, Flaws and Qualities
  origin: source
  text: Those in the library change the totals that the book says they do, and a troupe can add more.
  shows: {event: wounded, soak: Soak, who.profile.sheet.virtues: "*tough*"}
virtues.berserk:
  title: Berserk
  origin: source
  text: >-
    On giving or taking a wound, a stress die + Angry of 9, or 6 if one is trying, brings +2 Attack,
    +2 Soak and −2 Defense, and forbids retreat. Perception − Angry against 6 ends it.
virtues.reflexes:
  title: Reflexes
  origin: source
  text: >-
    With Lightning Reflexes, Quickness against 3 undoes surprise and adds 9 to Initiative. Slow
    Reflexes take 3 from it.
  shows: {event: rolled, mods: Lightning Reflexes}
virtues.magic:
  title: Life Boost
  origin: source
  text: >-
    Each Fatigue level burnt adds 5 to a Formulaic or Ritual spell. Each that one does not have is +5
    damage, soaked with the Vim bonus and without armour.
  shows: {event: rolled, mods: Life Boost}
virtues.painful-magic:
  title: Painful Magic
  origin: source
  text: >-
    Each spell cast brings a level of pain. Pain has the penalties of as many Fatigue levels, on top
    of any others, and passes with rest as they do. It never knocks the caster out.
virtues.slow-caster:
  title: Slow Caster
  origin: source
  text: >-
    A spell takes two turns running, and is lost if the second goes on anything else. Fast casting is
    too slow to answer an attack.
virtues.faith:
  title: True Faith and relics
  origin: source
  text: >-
    Each point of True Faith, one's own or a relic's, gives 10 Magic Resistance, and a Faith Point
    that is spent as Confidence is, and is back in a day. A relic keeps off a demon whose Might is no more than that.
  shows: {event: opposed, resistance: True Faith}
virtues.circumstances:
  title: Virtues that wait on circumstances
  origin: ruling
  text: >-
    They count for the whole fight if the setting's `circumstances` name them, and otherwise not at
    all. Ferocity for when a beast is hurt, cornered or ridden waits for that, and any other is
    roused by any fight.
  shows: {event: rolled, mods: "Special Circumstances*"}
virtues.life-linked:
  title: Life-Linked Spontaneous Magic
  origin: source
  text: >-
    A spell that is not botched reaches the level declared, for a further Fatigue level for each 5 or
    part of 5 that the roll fell short. The levels that Fatigue cannot cover are damage past Soak.
  shows: {event: cast, term: drawn from life}
virtues.variants:
  title: Flexible Formulaic and Boosted Magic
  origin: source
  text: >-
    A known spell can be cast one step up or down in Range, Duration, Target or size, at a magnitude
    more or less; or, boosted, one step up for a pawn of vis.
  shows: {event: cast, spell: "* at *"}
virtues.resistance:
  title: Flaws of resistance
  origin: source
  text: >-
    Magic Sensitivity comes off Magic Resistance. A Susceptibility halves it against faerie or
    infernal powers, and calls for Stamina against such an aura, or else −1 on all rolls; in the
    Dominion it doubles the penalty and the botch dice.
  shows: {event: opposed, resistance: Susceptibility}
virtues.addiction:
  title: Magic Addiction
  origin: source
  text: >-
    After each spell with a die, Intelligence + Concentration must reach half its level, at +3 for
    each spell since the first, or the magus must cast again. Here it is the same spell.
virtues.leprosy:
  title: Leper Magus
  origin: source
  text: >-
    A wound taken by choice brings three pawns of any vis to one spell for each step of its gravity,
    and can leave the magus incapacitated, or dead.
virtues.death-prophecy:
  title: Death Prophecy
  origin: ruling
  text: >-
    A fatal wound is only Incapacitating. The death that was foretold is for the game master to deal.
bonds.enchantments:
  title: Enchantments
  origin: source
  text: >-
    One takes an action and no roll, and has its own Penetration whatever the aura. Its bearer aims
    it with Finesse. Its uses come back a day after the first of them.
  shows: {event: unleashed, power: "wand*"}
bonds.talisman:
  title: Talismans
  origin: source
  text: >-
    A magus touches what his talisman touches, and adds the highest attunement that applies to his
    Casting Score.
  shows: {event: rolled, mods: "*staff"}
bonds.familiar:
  title: Familiars
  origin: source
  text: >-
    The golden cord takes off botch dice, but not the last. The silver adds to saves of the mind, and
    the bronze to Soak, Recovery and checks against deprivation. Each of the two is an Arcane
    Connection to the other, and does not resist the other's magic. The familiar may resist with the
    magus's Form, and the magus with its Might.
  shows: {event: condition_began, condition.name: bonded}
bonds.heartbeast:
  title: Heartbeasts and other shapes
  origin: source
  text: >-
    Changing takes a turn, and leaves no magic to resist or dispel. Spells already on the magus stay,
    and gear is left behind. Only Animal magic works on a heartbeast, while Corpus and Mentem still
    work on a shapeshifter. Stamina + Heartbeast against 3 + the magnitude ends a shape that magic
    has forced.
  shows: {event: condition_began, condition.name: changed}
magic.formulaic:
  title: Formulaic magic
  origin: source
  text: >-
    The Casting Score is Technique + Form + Stamina − Encumbrance + aura. With a die, a total up to
    10 short of the level works and costs a Fatigue level; any lower fails and costs one.
magic.ritual:
  title: Ritual magic
  origin: source
  text: >-
    It takes 15 minutes and a pawn for each magnitude, and adds Artes Liberales and Philosophiae. It
    costs a Long-Term level, and one more for each 5 short, to five; more than 10 short, it fails.
    Levels that the caster lacks become a wound. A spell that lasts a Year or fills a Boundary is one.
magic.spontaneous:
  title: Spontaneous magic
  origin: source
  text: >-
    For a Fatigue level, the total is half of the score and a stress die; without effort, a fifth of
    the score. It must reach the level, which may be named on the spot with the Arts. A ceremony adds what a Ritual does, and takes as long.
magic.improvising:
  title: What a magus improvises
  origin: ruling
  option: improvising
  text: >-
    A magus with no `improvises` thinks of the guidelines' best effect of each purpose that a die of 5
    would bring off, and of the best that needs no effort. He can be told to try any other.
  shows: {event: cast, rule: magic.spontaneous, spell: grasping vines}
magic.eye:
  title: Eye contact
  origin: source
  text: >-
    A foe who is fighting never meets a magus's eye. One who is surprised, calmed, dazed, bound, or
    held down by two does. The blind and the sleeping cannot.
  shows: {event: cast, spell: panic of the trembling heart, target.has: surprised}
magic.together:
  title: Muto Vim
  origin: source
  text: >-
    A spell that changes a Formulaic spell is cast together with it. Intelligence + Concentration
    must reach 9, and the first must be cast, or neither goes off.
magic.animated:
  title: Things that magic swings
  origin: ruling
  text: >-
    A branch or a weapon that a spell moves rolls Attack against Defense, and adds its Advantage to
    Damage. It must penetrate Magic Resistance, and cannot itself be struck.
magic.requisites:
  title: Requisites and Focus
  origin: source
  text: >-
    A lower requisite takes the place of the Technique or Form. Within a Focus the lowest Art counts
    twice; with a Deficient Art the total is halved.
  shows:
    - {event: cast, spell: coat of flame}
    - {event: rolled, mods: focus}
magic.auras:
  title: Auras
  origin: source
  text: >-
    Hermetic magic gains a Magic aura and half a Faerie one, and loses an Infernal one and three times
    a Divine one. The same table, by realm, changes Magic Resistance and a power's Penetration. A
    foreign aura adds a botch die a point, or two in a regio.
  shows:
    - {event: rolled, purpose: casting, mods: aura}
    - {event: opposed, resistance: aura}
magic.vis:
  title: Vis
  origin: source
  text: >-
    A pawn of the spell's Technique or Form adds 2 and a botch die. No more of an Art can be used than
    the score in it.
magic.words:
  title: Words and gestures
  origin: source
  text: >-
    Loud, firm, quiet or no words give +1, 0, −5 or −10, and carry 50, 15, 5 or 0 paces. Exaggerated,
    bold, subtle or no gestures give +1, 0, −2 or −5.
  shows:
    - {event: rolled, mods: words}
    - {event: rolled, mods: gestures}
magic.concentration:
  title: Concentration
  origin: source
  option: dodging_distracts
  text: >-
    Stamina + Concentration must reach 3 when walking, 9 when running, 12 when dodging or knocked
    down, and 15 when damaged, or the spell fails, with an extra botch die. Keeping one up is 3
    easier, and needs 15 while casting another. What counts is all that has happened since the
    caster's last turn. At once and then every two minutes, keeping two spells up needs 12, and 3
    more for each further one; wounds add three times their penalty to that Ease Factor, and take
    nothing from the roll. A failure ends them all.
magic.mastery:
  title: Spell Mastery
  origin: source
  text: >-
    The score adds to casting and takes off botch dice. Each special ability works as in the book;
    Rebuttal and Unravelling help a Vim spell that dispels.
  shows: {event: rolled, mods: Mastery}
magic.similar:
  title: Similar spells
  origin: ruling
  text: >-
    Spells of the same Arts are similar if their effects are identical, or are of one kind and share
    Range, Duration and Target. Adaptive Casting lends its Mastery to any that have less, and
    a Mastery's Magic Resistance counts against all.
  shows: {event: rolled, rule: magic.spontaneous, mods: Mastery}
magic.fast-casting:
  title: Fast casting
  origin: source
  text: >-
    Quickness + Finesse must reach the foe's Initiative Total, at −6 for each earlier fast cast this
    round; a failure ends casting for the round. The spell takes −10 and two botch dice. Half the
    level of hostile magic turns it aside, if its Form is plain or worked out.
magic.parrying:
  title: Fast-cast defenses
  origin: ruling
  option: parry_level
  text: >-
    Only the one attacked may react. A defense against a blow is Rego and the weapon's Form, at level
    10; against magic it uses the caster's best Technique but Intellego. A power's level is its Might.
  shows: {event: hastened, in_time: yes}
magic.aiming:
  title: Aiming
  origin: source
  text: >-
    An aimed spell is not resisted, but Perception + Finesse, +6 a step of size, must beat the Defense
    Total. The Advantage adds nothing.
magic.damage:
  title: Spell damage
  origin: source
  text: A stress die is added to the damage, and another to the Soak.
magic.size:
  title: The size of a target
  origin: source
  text: >-
    A Corpus, Animal or Imaginem spell on an Individual's body works up to Size +1, and each magnitude
    of size adds 3 to that. A Group is ten such bodies, or fewer larger ones. Intellego, minds and
    creatures' powers have no such limit.
magic.wards:
  title: Wards against fire
  origin: source
  text: A ward adds to Soak, and fire whose damage bonus is lower than the ward does no harm at all.
magic.effects:
  title: What spells do
  origin: ruling
  text: >-
    An area is a circle, unless it is a cone or a line from its maker; a Group is the nearest that fit.
    Harm from Ignem is fire, or with Perdo cold, unless it says otherwise. Only a power can restore Fatigue. Sun lasts 12 hours and Moon 30 days; what a
    Momentary spell leaves lasts the fight. Dispelling ends magic of up to half of level + a stress die,
    unless the spell says otherwise.
    A wound that a spell heals for a Duration comes back at the end of it.
    One roll meets all of a spell's saves. A spell that is `already_cast` had a die of 6.
magic.forms:
  title: What a Form governs
  origin: source
  text: >-
    A spell that works on a creature itself needs a human body if it is Corpus, a beast if it is
    Animal, and an intelligent mind if it is Mentem. A requisite adds its own Form's.
magic.shapes:
  title: Shape and size
  origin: ruling
  text: >-
    A shape brings its body, weapons and Combat Abilities; the mind, Arts, Parma Magica, Might, wounds
    and Fatigue stay. A beast's shape can neither speak nor gesture. Each point of Size adds 2 to
    Damage and 1 to each wound's range, and takes 1 from Defense and Initiative.
  shows: {event: struck, who.has: "shape:*"}
magic.botches:
  title: Spell botches
  origin: source
  option: spell_botch
  text: The Casting Total is 0, and each zero on the botch dice is a Warping Point.
magic.twilight:
  title: Twilight
  origin: source
  text: >-
    Two Warping Points at once call for Stamina + Concentration + Vim bonus against Warping Score +
    points + Enigmatic Wisdom + aura + a die. Success costs two minutes. In Twilight, a roll to
    comprehend it sets its length, and a simple die adds Warping Points. Experience is reported, not
    written to the sheet.
resistance.penetration:
  title: Penetration
  origin: source
  text: >-
    Casting Total − level + Penetration must exceed Magic Resistance, even one of 0. Arcane and
    sympathetic connections multiply the Ability. A forceless spell penetrates nothing.
resistance.blows:
  title: Magical weapons and creatures
  origin: source
  text: >-
    A weapon changed by a spell, or a creature made by one that is no Ritual, does no harm unless the
    spell's Penetration beats the victim's Magic Resistance. Of a flame on a blade, only the flame is
    resisted. So it is with the blows and holds, but not the missiles, of one whom magic has made
    invisible, or has changed in shape or size.
resistance.wards:
  title: Wards against creatures
  origin: source
  text: >-
    A ward holds a creature only if its level is no less than the Might, and its Penetration beats
    the Magic Resistance.
resistance.lasting:
  title: Zones, walls and devices
  origin: source
  text: >-
    A zone or a wall must penetrate each time that it acts on someone, with the Penetration that it
    was cast with; a solid wall is in everyone's way. A device has its `force` for Penetration.
  shows: {event: opposed, magic: wall of thorns}
resistance.formless:
  title: The Form of a device
  origin: ruling
  text: Its fire or cold is resisted with Ignem, its lightning with Auram, and all else with Vim.
  shows: {event: opposed, magic: wand of flame}
resistance.parma:
  title: Parma Magica
  origin: source
  text: A magus resists with the spell's Form + five times Parma Magica + aura, and never below 0.
  shows: {event: opposed, resistance: Parma Magica}
resistance.sharing:
  title: Sharing Parma
  origin: source
  text: A magus can cover one other for each point of the Ability, which then counts 3 lower for all.
resistance.friends:
  title: Friendly magic
  origin: ruling
  text: A conscious ally lets helpful magic through. Of several sources of resistance, the best counts.
  shows: {event: condition_began, condition.name: ward against heat and flames, who.profile.hermetic: yes}
creatures.might:
  title: Might
  origin: source
  text: >-
    Might + aura is Magic Resistance. The Might Pool refills over a day. A creature stripped of all its
    Might is destroyed.
creatures.powers:
  title: Powers
  origin: source
  text: >-
    A power costs points from the Pool, and needs no roll. Its Penetration is Might − five times the
    cost + Penetration + aura. Venom needs an Advantage above the victim's Protection. What is
    mundane, as a natural venom is, is not resisted. A power may copy the spells of some Arts.
    Fear is met with the Brave trait.
creatures.constant:
  title: Constant powers, and those that grow
  origin: ruling
  text: >-
    A constant power is on as the fight begins, and has been paid for. A creature that can take a
    body begins in it. What grows with Might is worked out from the sheet's Score, rounding up.
  shows: {event: condition_began, condition.name: recalcitrance}
creatures.elementals:
  title: Elementals
  origin: source
  text: >-
    Each wound takes its penalty from an elemental's Might Pool. One that is wounded and has no Pool
    left is inanimate, which counts as Incapacitated.
beasts.blows:
  title: Spines and charges
  origin: source
  text: >-
    Whoever hits a Spiny beast with its own body takes +5 damage. One who is hit by the exerted
    charge of a beast with Overrun rolls Dexterity + Athletics against the Damage Total + the
    difference in Size, or else falls.
beasts.qualities:
  title: Venomous, Swallow Whole and Herd Animal
  origin: ruling
  text: >-
    Unless the sheet has a venom, Venomous is a Medium Wound, at an Ease Factor of 9, and a step worse
    each time that it is taken again. A hit swallows one who is 4 Sizes smaller: it takes Strength
    against 12 to get out, and the acid is +27. A Herd Animal has Ferocity in a group.
  shows: {event: unleashed, power: swallow whole}
creatures.demons:
  title: The will of demons
  origin: source
  text: >-
    With Recalcitrance, Might counts half as much again against wards and control. With Endurance of
    the Enraged, wounds hinder only Defense. One whose will is crushed can spend no Confidence.
  shows: {event: condition_began, condition.tags: unflinching}
certamen.arts:
  title: The Arts of a certamen
  origin: source
  text: >-
    Initiative is Quickness + Finesse. Each round one Art attacks and the other defends, and a pawn
    of either adds 2. A Focus in certamen doubles the lower Art, and a Deficient Art halves the total
    that it is in.
certamen.exchange:
  title: Certamen
  origin: source
  text: >-
    Presence + Art must beat Perception + Art. Intelligence + Penetration + Advantage, less Stamina +
    Parma Magica, costs a Fatigue level for each 5 or part of 5.
certamen.victory:
  title: Winning a certamen
  origin: source
  text: >-
    A duellist loses by conceding, losing concentration, or falling unconscious. In the last case the
    victor may cast one spell in the duel's Arts, which Parma Magica does not resist.
  shows: {event: fell, status: yielded, who.duel_arts: rego}
field.cover:
  title: Cover
  origin: source
  text: >-
    Each quarter of cover adds 3 to Defense, against blows and missiles alike. Standing in a doorway
    is half cover. Of cover and concealment, only the greater counts.
  shows:
    - {event: rolled, mods: "*cover"}
    - {event: rolled, mods: doorway}
field.concealment:
  title: Darkness and fog
  origin: source
  text: >-
    Light, medium, heavy and total concealment add 3, 6, 9 and 9 to the Defense of one who is hard to
    see, and 1, 3, 6 and 9 to its Attack in melee.
  shows: {event: rolled, mods: darkness}
field.botch-dice:
  title: Poor sight and bad ground
  origin: ruling
  text: >-
    Attack and Defense take a botch die for each grade of the foe's concealment. Rough ground and
    water add one, and mud two; three times as many at night. The book gives the ground's dice, and
    only a range for the rest.
  shows: {event: rolled, purpose: botch, who.ground: mud}
field.height:
  title: Higher ground
  origin: source
  text: One who stands higher than a foe adds 1 to Attack and Defense.
  shows: {event: rolled, mods: higher ground}
field.narrows:
  title: Narrow places
  origin: source
  text: >-
    On a field, six can attack one at once; four, if it has its back to a wall; and two from each
    direction, if it is in a doorway or corridor.
  shows: {event: refused, why: there is no room for another *}
field.bodies:
  title: Bodies and groups on a field
  origin: ruling
  text: >-
    A person is a pace wide, and ten times that at Size +9. A place is narrow if it is three paces
    wide or less. Each of a group walks its own way, and only those who reach a foe deal or take its
    blows. A group breaks up if a wall hides its vanguard from the melee. A defender needs a clear line
    to both ward and attacker. Brawn, for battering, is Strength.
  shows: {event: joined, girth: "?*"}
field.magic:
  title: Sensing a target
  origin: ruling
  text: >-
    Magic needs a clear line to its target, who must be seen, or else be near enough to touch. Eye
    and Sight always need sight. A spell at Arcane Connection needs neither line nor sight. An aimed
    spell meets cover and concealment as a missile does.
  shows: {event: refused, why: "* cannot see *"}
injury.falls:
  title: Falls
  origin: source
  text: >-
    A fall does a stress die + 1 for each two feet, against a stress die + Soak. A hard `surface`
    doubles that bonus, and a soft one, mud or water halves it. A pace is three feet.
injury.fire:
  title: Fire
  origin: source
  text: >-
    A fire does a stress die + 10 a round, as a wood fire does to a whole limb, against a stress die +
    Soak.
injury.heat:
  title: Heat and corrosion
  origin: source
  text: >-
    In each round a stress die + the source's intensity, doubled for a limb, tripled for half the
    body and quadrupled for all of it, is set against a stress die + Soak.
injury.impact:
  title: Impact
  origin: source
  text: >-
    What falls on one does a stress die + its bonus, once, against a stress die + Soak.
injury.poison:
  title: Poison
  origin: source
  text: >-
    Stamina must reach its Ease Factor, or the victim takes its wound.
injury.deprivation:
  title: Deprivation
  origin: source
  text: >-
    Each 30 seconds without air, day without water or three days without food calls for Stamina
    against 3, and 1 more each time. A failure costs a Fatigue level, which is Long-Term but for air.
    Once unconscious, one takes a Light Wound, which each failure makes a step worse, until it kills. A
    constrictor's hold keeps the air from a smaller victim.
virtues.relics:
  title: Scourging the Infernal
  origin: source
  text: >-
    A demon that is within as many feet of a relic as its Might, 10 or 30, takes that much damage as
    each round opens, against its Soak.
optional.charges:
  title: Charges
  origin: source
  text: >-
    One who must move to strike charges, at up to a run. It costs a Fatigue level, the horse's if one
    rides, and adds the Combat Ability to Attack in place of exertion, unless it starts or ends on
    bad ground.
  option: [charges]
optional.shock:
  title: Shock of the charge
  origin: source
  text: >-
    One who is smaller than the horse must roll Strength + Size + Combat Ability, or Dexterity +
    Ride, against the Damage Total + the horse's Size, or be knocked down or unhorsed.
  option: [shock_of_the_charge]
optional.wounded-horses:
  title: Wounded horses
  origin: source
  text: >-
    A Medium Wound to a mount calls for Presence + Ride against 9, or the rider loses a turn; a Heavy
    one first for Dexterity + Ride, or he falls. If it is felled he leaps clear on Dexterity +
    Athletics against 9, or falls, and is crushed and pinned unless Quickness + Ride reaches 6. A
    fall does the horse's Size, + 2, 4 or 6 by its gait.
  option: [wounded_horses]
optional.moving-horses:
  title: Moving horses
  origin: source
  text: >-
    A rider who walked, hurried or ran on his last turn adds 1, 3 or 6 to Defense against missiles.
  option: [moving_horses]
  shows: {event: rolled, mods: moving horse}
optional.diceless-defense:
  title: Diceless defense
  origin: source
  text: >-
    A Defense Total takes 6 in place of the die, and cannot botch.
  option: [diceless_defense]
optional.defenses:
  title: Other ways to defend
  origin: source
  text: >-
    Evasion is Quickness + Brawl or Ride + shield − Size − Encumbrance; it alone meets missiles. One
    who holds a missile weapon may have to defend with Brawl. The helpless may have −10, the bare-
    headed a botch die more in melee, and the larger party to a brawl twice the difference in Size.
  option: [evasion, no_missile_defense, helpless_defense, bare_heads, giants]
  shows: {event: rolled, mods: Evasion}
optional.interceptors:
  title: Defenders as interceptors
  origin: source
  text: >-
    Defender and attacker roll Quickness + Combat Ability − Encumbrance, and the defender meets the
    attack only if he wins.
  option: [interceptors]
optional.fast-casting-priority:
  title: Fast casting as interruption
  origin: source
  text: >-
    A fast cast must reach the foe's roll of Quickness + Ability − Encumbrance, made afresh each
    time.
  option: [fast_casting_priority]
optional.engagement:
  title: Engagement
  origin: source
  text: >-
    One who leaves a melee `reckless` rolls nothing, and each attacker has a free blow against a
    Defense Total of 0. One may be allowed to shoot in melee.
  option: [reckless_disengagement, shooting_in_melee]
  shows: {event: condition_began, condition.name: reckless}
optional.fast-actions:
  title: Fast actions and ready missiles
  origin: source
  text: >-
    Taking or leaving a heartbeast's shape leaves time to strike. An archer who is not surprised
    begins with an arrow ready, and shoots twice; a crossbow is reloaded a round sooner.
  option: [fast_actions, ready_missiles]
  shows: {event: condition_ended, name: nocked}
optional.bruises:
  title: Bruises
  origin: source
  text: >-
    A scuffle leaves a Bruise as grave as the wound would be: −1, −3, −5, or unconsciousness. With
    rest, one improves on a Recovery roll of 10 each quarter hour, 12 each hour, or 15 each two
    hours; a Heavy one leaves a Light Wound, and the worse a Medium and an Incapacitating. An
    Advantage of 1 tackles, and 6 unseats a rider or pins the prone.
  option: [bruises]
  shows: {event: condition_began, condition.tags: bruised}
optional.clash-of-weapons:
  title: The clash of weapons
  origin: source
  text: >-
    On a tie in melee, whoever is lower in Strength + Ability + a simple die rolls Ability against 9.
    A second failure breaks the weapon, as a first does a spear or club. Its bearer then fights bare-
    handed.
  option: [clash_of_weapons]
optional.lasting-wounds:
  title: Lasting wounds
  origin: source
  text: >-
    One who takes an Incapacitating Wound rolls Stamina against 6, or gains a Minor Flaw, which a die
    picks from the book's list.
  option: [lasting_wounds]
optional.mitigated-wounds:
  title: Mitigated wounds
  origin: ruling
  text: >-
    A fatal or Incapacitating Wound is a step less, and leaves a Minor Flaw. The book leaves it to
    the storyguide; here it spares once each magus, and each person with Confidence.
  option: [mitigated_wounds]
optional.morale:
  title: Morale and Discipline
  origin: source
  text: >-
    The leader rolls Presence + Leadership: for Morale against 6 if the group is charged by equals or
    shot with no reply, and 9 if it is surprised, charged by twice its strength, all at −3, or loses
    its vanguard; for Discipline against 6 to run and 9 to disengage. Losing the leader fails. A
    failure disorders: a trained group loses its bonus, and another half its blows. Failing Morale
    again routs it. To rally takes 3, or 9 in melee, and 1 or 3 more for casualties.
  option: [group_morale]
