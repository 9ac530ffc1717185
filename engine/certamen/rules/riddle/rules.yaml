dice.pools:
  title: Pools
  origin: host
  text: >-
    Each d10 that reaches the target number (TN) is one success. A 10 is rolled again and added,
    which is how a TN above 10 is met.
  shows: {event: rolled, die: pool, against: 1?}
attributes:
  title: Derived attributes
  origin: ruling
  text: >-
    Reflex is (AG + Wit) / 2, Aim (AG + Per) / 2, Knockdown (ST + AG) / 2, Knockout TO + WP / 2, and
    Move (ST + AG + EN) / 2 yards a round. The five sorcery scores are written on the sheet.
  shows:
    - {event: refilled, pool: Reflex}
    - {event: shot, pool: Aim}
round.order:
  title: The round
  origin: ruling
  text: >-
    Each of a round's two exchanges takes a second, in which missiles and spells that are due come
    before blows. Combatants are taken in order of d10 + Reflex, rolled once a fight, but those who
    flee move first. While anyone has `reroll: initiative`, all roll in each round.
melee.pool:
  title: The Combat Pool
  origin: host
  text: Reflex + proficiency, refilled once a round and shared by both exchanges.
melee.opening:
  title: Opening a bout
  origin: host
  text: >-
    Each attacks or defends. If both attack, neither defends, and Reflex against one's own attack
    TN shows who lands first. An aggressive stance gives +2 dice to an opening attack and −2 to an
    opening defence; a defensive one, the reverse.
  shows: {event: attacked, bonus: aggressive stance}
melee.exchange:
  title: An exchange
  origin: host
  text: >-
    Attacker and defender roll dice from their pools. The margin is the difference in successes,
    and a tie does no damage. A bash can buy +1 damage for a die.
melee.initiative:
  title: The initiative
  origin: ruling
  text: >-
    The winner of an exchange attacks in the next, and the attacker keeps it on a tie. Unless told
    otherwise the first in order opens, and an attack takes half the pool and then the rest. One
    pool serves against every foe.
  shows: {event: clashed, initiative: defender}
melee.defense:
  title: Parry and block
  origin: host
  text: A parry is rolled at the weapon's TN, and a block at the shield's.
melee.evasion:
  title: Evasion
  origin: host
  text: >-
    Full evasion is TN 4, breaks off the bout, and cannot follow one's own attack. Partial evasion
    is TN 7, and taking the initiative costs 2 more dice. Duck and weave is TN 9, takes the
    initiative, and costs the attacker half the dice of the blow.
  shows:
    - {event: clashed, defense: evade}
    - {event: clashed, defense: sidestep}
melee.fumble:
  title: Fumbles
  origin: ruling
  text: >-
    A botched attack or defence (no success and two 1s, or a 1 on a lone die) loses half as many
    dice again, rounded up.
melee.surprise:
  title: Surprise
  origin: host
  text: The surprised have no dice to defend with unless they pass a Reflex roll.
field.melee:
  title: Melee on a field
  origin: ruling
  text: >-
    Higher ground adds a die to an attack. Water, mud or rough ground takes one from attack and
    defence. A foe who is hard to see takes up to three from both, and so does half cover or more
    from an attack, if that is worse. A weapon of three yards' reach attacks with two dice fewer
    where walls take more than half of the room around.
  shows: {event: attacked, bonus: mud}
field.aim:
  title: Missiles and spells on a field
  origin: ruling
  text: >-
    A shot's TN rises by 1 for each quarter of cover or, if that is more, by 1 to 3 for a target who
    is hard to see. A missile or a spell needs a clear line, and a foe beyond touch must be seen.
    A spell whose range is `any` needs neither.
  shows: {event: shot, target_number: "*cover"}
field.harm:
  title: Falls and fire
  origin: ruling
  text: >-
    A fall is a wound of 2 levels and one for each full yard, less Toughness. A fire is a wound of 2
    levels, which only a ward lessens. Both are read on the generic table. Brawn, for battering, is
    ST less 4.
missiles.shot:
  title: Missiles
  origin: host
  text: The Missile Pool is Aim + proficiency, and each shot takes the weapon's time to prepare.
missiles.range:
  title: Range
  origin: ruling
  text: >-
    The first shot is ready. Each range increment after the first adds 1 to the TN, up to five in
    all. Nobody shoots while a foe holds the initiative over them.
  shows: {event: shot, target_number: range}
missiles.dodge:
  title: Dodging what flies
  origin: ruling
  text: >-
    Up to Reflex dice of the Combat Pool may dodge at TN 7, or raise a shield at its own TN. Each
    success cancels one of the missile's or spell's.
  option: dodge_tn
body.wounds:
  title: Wounds
  origin: host
  text: >-
    The level is margin + damage rating (DR) − TO − armour, which we hold to 5. On the generic
    table, levels 1 to 5 give shock 2, 5, 8, 11 and all dice, and pain 5, 8, 12, 16 and 20, less WP.
body.locations:
  title: Where a blow lands
  origin: ruling
  text: >-
    A blow is aimed at the head, body, arms or legs, and a d6 finds the part. If it names no zone,
    another d6 picks among those whose armour averages under 3, or under a point above the thinnest.
    A missile strikes the body on half of all rolls, and each other zone on a sixth.
  option: hit_locations
body.armour:
  title: Armour and its gaps
  origin: ruling
  text: >-
    Armour counts only on the parts that it covers, and where a helm overlaps it the better counts.
    A projected spell has no location, and meets what is over the chest.
  shows:
    - {event: wounded, soak: steel cap, location: skull}
    - {event: wounded, soak: mail}
body.injuries:
  title: Cuts, punctures and blows
  origin: ruling
  text: >-
    Each has its own table, which the part changes: the head stuns, the neck and trunk bleed, and
    the legs give way. A weapon that names a `table` uses that as it is written.
  shows:
    - {event: wounded, injury: cut}
    - {event: wounded, injury: puncture}
    - {event: wounded, injury: blow}
body.mortal-wounds:
  title: Mortal wounds
  origin: ruling
  text: >-
    A wound of level 5 to the skull, face, chest or belly kills at once, as does one of level 4 or
    more to the neck.
body.shock:
  title: Shock and pain
  origin: host
  text: >-
    Shock takes dice at once, and what is left of it comes off the next refill unless pain is
    greater. Pain comes off every pool.
  shows:
    - {event: refilled, pool: shock}
    - {event: refilled, pool: pain}
body.knockdown:
  title: Knockdown and knockout
  origin: ruling
  text: >-
    Shock beyond the pool, or a bad wound to a leg, calls for Knockdown at TN 8; failure leaves one
    prone through the next round, with half a pool and no Move. A stunning wound, or a generic one
    of level 4 or 5, calls for Knockout at TN 7. Failing that leaves one unconscious.
body.collapse:
  title: Collapse
  origin: ruling
  text: >-
    Pain adds up, and one whose pain reaches their greatest pool is incapacitated. One whose magical
    fatigue does falls unconscious.
body.blood-loss:
  title: Blood loss
  origin: host
  text: >-
    Each round, roll EN at a TN of the total blood loss; failure costs 1 Health. Falling to 1 Health
    halves pools and attributes, and 0 is death.
body.fatigue:
  title: Fatigue
  origin: host
  text: >-
    Each 2 × EN rounds of fighting take a die from the Combat Pool, and a short rest restores them.
    We read heavy armour as twice as fast, and the rest as three rounds.
design.target-number:
  title: A spell's TN
  origin: source
  text: >-
    Add target or volume, range, duration and Effect Level. Volumes 1 to 5 have radii of 1, 4, 9, 16
    and 25 yards. A spontaneous spell may be changed in any of these as it is cast. We let it go
    below its written Effect Level only if it does nothing but harm, or is a Parma.
  shows: {event: cast, target_number: duration}
design.scales:
  title: The scales
  origin: ruling
  text: >-
    A handful is 6 and a dozen 12. Touch is 1 yard, reach 3, distance 20 and bowshot 200. A spell
    lasts one unit of its duration for each success, and months or more take a ritual. Ars Magica
    levels up to 5, 15, 25 and 40 are Effect Levels 1 to 4.
  shows: {event: cast, radius: 4.0}
design.printed:
  title: The Pilum's target
  origin: ruling
  text: Pilum of Fire pays 1 for its target, as printed, where any other spell at another pays 2.
  option: printed_targets
  shows: {event: cast, spell: pilum of fire, target_number: target}
design.cap:
  title: Technique + Form
  origin: source
  text: >-
    The casting TN (CTN) cannot exceed Technique + Form, and an Art at 0 cannot be used at all. We
    compare them after all that modifies the CTN, and keep it at 2 or more.
  shows: {event: refused, why: its TN of * is above *}
design.requisites:
  title: Requisites
  origin: source
  text: >-
    The lower of an Art and its requisite counts toward the cap on casting, and for nothing else,
    not even enchanting.
  shows: {event: cast, spell: parma magica}
design.aura:
  title: Auras and foci
  origin: source
  text: >-
    A magic aura lowers the CTN by its strength, and a faerie aura by half. A divine or infernal one
    raises it. A focus lowers it by 1.
  shows:
    - {event: cast, target_number: faerie aura}
    - {event: cast, target_number: infernal aura}
design.formal:
  title: Formalised spells
  origin: source
  text: A formalised spell is at −2 TN. We read printed TNs as spontaneous, and its parts as fixed.
  option: formal_discount
  shows: {event: cast, target_number: formalised}
design.mastery:
  title: Mastery and talismans
  origin: source
  text: >-
    A mastered spell takes half the time and gains 2 dice. A talisman gives 2 dice to spells of an
    Art that it is attuned to.
  shows:
    - {event: split, pool: mastery}
    - {event: split, pool: talisman}
limits.reach:
  title: The unseen and the dead
  origin: source
  text: >-
    Magic cannot affect the unseen, or reach any distance, without an arcane connection or scrying.
    It cannot bring back the dead. No effect touches the soul, true nature or time.
  shows: {event: scried}
limits.forms:
  title: What a Form governs
  origin: source
  text: >-
    Corpus is the human body, Animal is beasts, and Mentem is the mind. We let Corpus work on all
    that is shaped like a person, and leave a beast's mind to Animal. A requisite adds its own
    creatures. What Creo or Rego hurls can strike anything, and anyone can bear a ward or summon.
  shows: {event: lost, why: "* does not govern *"}
limits.permanence:
  title: Permanence
  origin: source
  text: >-
    A ritual, and a spell that is permanent, take vis. We follow the suggested pawn for each Effect
    Level.
  shows: {event: spent_vis, art: corpus, rule: vis.casting}
limits.realms:
  title: The Divine and the Infernal
  origin: source
  text: Their creatures can be affected but not destroyed. We banish one that would die.
vis.casting:
  title: Raw vis
  origin: source
  text: >-
    Each pawn of a spell's Form or Technique gives 2 dice. For a formalised spell it may instead
    raise one part by a step, with no change to the TN.
casting.pool:
  title: The Sorcery Pool
  origin: ruling
  text: >-
    It is Kaa + Form, and spent dice stay spent. A formalised spell adds Art, and a ritual Art +
    Discipline. Added dice come afresh with each casting, and are used first.
  shows:
    - {event: split, pool: Art}
    - {event: split, pool: Discipline}
    - {event: split, pool: spent}
casting.split:
  title: Dividing the pool
  origin: source
  text: >-
    The caster divides the pool among the spell, resisting fatigue, and a reserve. Where none is
    given, our division keeps a third back, and sets a quarter of the rest against fatigue.
casting.time:
  title: Casting time
  origin: ruling
  text: >-
    A spell takes CTN seconds, standing still, and a ritual ten minutes for each point. It is lost
    if the caster is held or the target has left its range. If a foe it was meant for has fallen,
    it goes to the nearest.
casting.distraction:
  title: Gestures and distractions
  origin: ruling
  text: >-
    Casting without gestures costs a die, as does casting without words. So does each blow aimed at
    the caster meanwhile, each dodge, and each point of shock.
  shows: {event: split, pool: distraction}
casting.concentration:
  title: Concentration
  origin: ruling
  text: Such a spell ends when its caster is wounded, or does more than wait or move.
  shows: {event: condition_ended, name: grasping roots, why: is let go}
casting.roll:
  title: The casting roll
  origin: source
  text: One success at the CTN makes the spell work, and more make it stronger.
casting.fatigue:
  title: Magical fatigue
  origin: ruling
  text: >-
    Pass or fail, the resisting dice are rolled at the CTN. Half of CTN − successes comes off every
    pool. The source names the fatigue, but not its amount.
  option: magical_fatigue
casting.botch:
  title: Botches
  origin: source
  text: >-
    A failure with more than a single 1 runs wild. Its effect is the Seneschal's to choose; ours is
    a point of shock for each 1, or else a wound with a level for each 1 after the first.
  option: backlash
twilight.points:
  title: Twilight points
  origin: source
  text: Each botch gives one, for good. At 24 the sorcerer is gone.
twilight.fugue:
  title: Twilight fugues
  origin: source
  text: >-
    On a further botch, or in other wild magic, roll a die for each point at TN 12. One success is a
    Twilight fugue, which we end after a day's downtime.
resistance.delivery:
  title: Projected and invasive spells
  origin: source
  text: >-
    A projected spell is dodged, and no attribute resists it. An invasive one is resisted, and
    cannot be dodged. A sorcerer's score in the spell's Form resists either.
  option: resist_projected
  shows:
    - {event: dodged, pool: Parma Magica}
    - {event: resisted, pool: Toughness}
resistance.roll:
  title: The resistance roll
  origin: ruling
  text: >-
    It is rolled at the CTN, and each success cancels one of the spell's. WP resists Mentem and
    scrying, and TO all else. Nobody resists a friend's harmless spell.
  option: resistance_tn
resistance.scrying:
  title: Noticing scrying
  origin: source
  text: >-
    Resistance may stop scrying, or only reveal it. We let it stop an invasive spell, and have the
    target notice any other by matching the caster's successes.
damage.level-1:
  title: Damage at Effect Level 1
  origin: source
  text: A point of shock for each success, and never more. The Effect Level caps all damage.
damage.level-2:
  title: Damage at Effect Level 2
  origin: source
  text: >-
    A generic wound. We read the DR as the higher of Technique and Form, and take off TO, and armour
    if the spell is projected.
  option: spell_toughness
damage.level-3:
  title: Damage at Effect Level 3
  origin: source
  text: The wound also brings its level in blood loss; or the spell names another damage table.
damage.level-4:
  title: Damage at Effect Level 4
  origin: source
  text: >-
    Then successes + blood loss dice are rolled at a TN of the target's Health, which falls by 1 for
    each success; 0 is death. Or the spell has some other serious effect instead.
  option: health_loss
damage.level-5:
  title: Damage at Effect Level 5
  origin: source
  text: A single success kills. We read this as a success on the roll against Health.
  option: fatal_roll
spells.bind-wound:
  title: Bind Wound
  origin: source
  text: Each success stops 10 points of blood loss.
spells.bleed:
  title: Bleed
  origin: source
  text: Each success inflicts 5 points of blood loss.
spells.mana:
  title: Mana
  origin: source
  text: >-
    It restores Draw, or for Mana 2 twice Draw, and a die for each success. It tires like any spell,
    and never restores what fatigue has taken.
spells.parma:
  title: Parma Magica
  origin: source
  text: >-
    It lasts an hour for each success, and adds as many dice to dodging and to resisting any spell
    up to its own Effect Level.
spells.healing:
  title: Healing
  origin: source
  text: >-
    Five successes heal completely, so we mend a fifth of pain, blood loss and lost Health with
    each. Nothing lasts without vis, so we have such a spell only ease pain for its duration.
spells.wards:
  title: Wards
  origin: ruling
  text: >-
    A ward comes off a wound's level, the shock of Effect Level 1, and the blood loss of Bleed. One
    that alone matches a spell's damage stops its attack on Health too.
  shows: {event: wounded, soak: ward*}
spells.effects:
  title: Other effects
  origin: ruling
  text: >-
    A spell may also modify, ward, bind, move, dispel, summon or tire. What it inflicts is magical
    fatigue; what it restores is the ordinary kind.
  shows:
    - {event: condition_began, condition.name: rooted limbs}
    - {event: condition_began, condition.tags: summoned}
spells.saves:
  title: Saves
  origin: ruling
  text: >-
    A `save` or an `escape` is a TN, and one success makes it. WP is rolled against Mentem and
    whatever sways the mind, and TO against all else.
  shows: {event: rolled, purpose: save}
spells.lingering:
  title: What a spell leaves
  origin: ruling
  text: >-
    A zone or a hook works as its spell did, with the same successes. It is resisted each time, and
    cannot be dodged. A spell that is already cast has the average successes of its caster's pool.
  shows: {event: answered, moment: zone}
spells.uncast:
  title: Devices, qualities and outright wounds
  origin: ruling
  text: >-
    Their `harm` is the whole damage, less TO and armour, on the generic table. Only Parma and
    `resistance` dice resist a device, at TN 7, and they must beat its `force`. A light, medium, heavy
    or incapacitating wound is of level 1, 2, 3 or 5, and a fatal one takes all Health.
spells.states:
  title: What magic does to a fighter
  origin: ruling
  text: >-
    Getting up or picking up a weapon takes a round's Move, with half a pool or a bare-handed one.
    Teeth and claws cannot be lost. The entangled lose 2 dice from every pool and the grappled 3, and
    neither can evade fully. The silenced cast without words. The numb feel no pain or ordinary
    fatigue. A step of size adds 1 to damage and TO. A further blow has a fresh pool of its own.
  shows: {event: refilled, pool: prone}
spells.shapes:
  title: Another shape
  origin: ruling
  text: >-
    One in another shape keeps WP, Wit, MA and Soc, its sorcery and its Parma, and is governed by the
    Forms of both bodies. A beast's shape casts without words or gestures.
  shows: {event: refilled, pool: brawling, who.has: "shape:*"}
spells.improvised:
  title: Improvised spells
  origin: ruling
  text: >-
    One is spontaneous, and unless told otherwise is at one other within 20 yards, for an instant. It
    takes its time, tires, may botch and is resisted like any other.
  shows: {event: chose, action.do: improvise}
melee.mounted:
  title: Riders
  origin: ruling
  text: A rider has the Move of the mount, and 2 more dice to attack one who is on foot.
  shows: {event: attacked, bonus: mounted}
items.use:
  title: Using an item
  origin: ruling
  text: >-
    It takes a round, a charge and one of the day's uses. The item rolls its maker's Technique + Form
    at the spell's plain TN, and neither tires nor botches.
creation.arts:
  title: Buying Arts
  origin: source
  text: >-
    Each proficiency point put toward the Arts gives X points, from 2 where magic is very rare to 5.
    Each level of an Art costs its own number.
  option: magic_level
  shows: creation
study.experience:
  title: Experience
  origin: source
  text: A proficiency point earned gives 2 Art points. They are spent first, and then comes study.
study.book:
  title: Book study
  origin: source
  text: >-
    The book must have at least the new score. Each season, roll MA at a TN that starts at that
    score and falls by 1 for each success. At 0 the Art rises.
study.region:
  title: Regions of power
  origin: source
  text: A magic aura counts as a book of its strength. We add a die if it has the Art's aspect.
study.research:
  title: Research
  origin: source
  text: >-
    Books, regions and vis sources all count. The best gains 1 for each other within MA of it; only
    one book may be one's own. A first season goes in collating them, and the notes become a book.
study.mastery:
  title: Mastering a spell
  origin: ruling
  text: It costs a proficiency point and a season.
  option: mastery_cost
study.learning:
  title: Learning a formalised spell
  origin: ruling
  text: It takes a season, of both the pupil and one who knows it.
lab.opening:
  title: Opening an item
  origin: source
  text: An item holds as many pawns of enchantment as opened it. We take Vim vis, and a season.
lab.enchanting:
  title: Enchanting
  origin: source
  text: >-
    The lab pool is Technique + Form + Discipline, and a die in a favourable aura. One success at
    the spell's TN, +2 for three uses a day, makes the item with 24 charges. It takes TN / highest
    Art seasons, rounded down; we make that at least one.
  option: lab_target
lab.costs:
  title: The costs of enchanting
  origin: ruling
  text: >-
    It takes half the spell's TN in pawns, rounded up, and that TN must be within the cap. Up to 2,
    3, 6, 12, 24 and 50 uses a day add 1 to 6, and more add 10. Each further 24 charges cost a die.
    A failure costs a season and no vis, and may botch.
  shows:
    - {event: worked, target_number: uses a day}
    - {event: spent_vis, rule: lab.enchanting}
lab.talisman:
  title: Attuning a talisman
  origin: ruling
  text: One opened item can be a talisman. Attuning it takes a season for each Art.
recovery.pools:
  title: Refilling the pools
  origin: ruling
  text: >-
    Each hour of rest, study or lab work restores Draw dice to the Sorcery Pool, and lifts EN dice
    of magical fatigue.
recovery.wounds:
  title: Recovering from wounds
  origin: ruling
  text: >-
    A minute stops bleeding and wakes the knocked out. Rest restores 1 Health a day, as in the base
    game, and takes away as much pain each week as one's full Health. Short rests add up, until one
    is hurt again.
