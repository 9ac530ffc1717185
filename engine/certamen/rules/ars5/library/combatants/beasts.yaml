# The rulebook's mundane beasts. Where no occasion is given for Ferocity, it is taken to have come.
adder:
  kinds: [serpent]
  body: animal
  characteristics: {cun: -1, per: -2, pre: -6, com: -6, str: -8, sta: 2, dex: 2, qik: 3}
  size: -4
  abilities: {brawl: 2}
  specialties: [fangs]
  virtues: [lightning-reflexes, ambush-predator, slippery, venomous]
  weapons: [fangs]
  powers: [adder-venom]
  fatigue_levels: [-1, -3, -5]
bear:
  morale: steady
  body: animal
  characteristics: {cun: 1, com: -5, str: 6, sta: 4, dex: 2}
  brave: 3
  size: 2
  abilities: {brawl: 5}
  specialties: [claws]
  virtues: [tough, tough-hide, hardy, pursuit-predator, grapple, fast-runner, ferocity-when-injured]
  confidence: 3
  weapons: [{use: large-claws, name: claws}, teeth]
  soak: 10
boar:
  morale: brave
  body: animal
  characteristics: {pre: -4, com: -5, str: 2, sta: 2, qik: 1}
  brave: 4
  abilities: {brawl: 5}
  specialties: [tusks]
  virtues: [berserk, enduring-constitution, tough, tough-hide, hardy, tireless, herd-animal, ferocity-when-cornered]
  confidence: 3
  weapons: [tusks]
bull:
  morale: steady
  body: animal
  characteristics: {cun: -2, pre: -4, com: -4, str: 5, sta: 3, qik: -1}
  size: 2
  abilities: {brawl: 5}
  virtues: [tough, tough-hide]
  confidence: 3
  weapons: [horns]
  fatigue_levels: [0, 0, -1, -1, -3, -5]
cat:
  senses: [darkvision]
  body: animal
  characteristics: {per: 1, pre: -2, com: -4, str: -7, dex: 3, qik: 4}
  size: -3
  abilities: {brawl: 2}
  specialties: [claws]
  virtues: [thick-fur, ambush-predator]
  weapons: [claws, teeth]
falcon:
  flies: true
  body: animal
  characteristics: {cun: -1, per: 3, pre: -1, com: -2, str: -6, sta: 2, dex: 1, qik: 6}
  size: -3
  abilities: {brawl: 2}
  specialties: [talons]
  virtues: [fragile-constitution, pursuit-predator, fast-flyer]
  confidence: 3
  weapons: [talons, beak]
  soak: -2
courser:
  body: animal
  characteristics: {cun: -2, com: -4, str: 4, sta: 3, dex: -2, qik: 2}
  brave: -2
  size: 2
  virtues: [long-winded, tireless, noncombatant, herd-animal]
  weapons: [hooves]
  pace: 20
destrier:
  morale: steady
  use: courser
  characteristics: {str: 6, dex: 1, qik: -1}
  brave: 1
  size: 3
  abilities: {brawl: 3}
  specialties: [hooves]
  virtues: [long-winded, tireless, ferocity-when-ridden]
  confidence: 3
charger: {use: courser, abilities: {brawl: 2}, specialties: [hooves], virtues: [long-winded, tireless, herd-animal]}
palfrey: {use: courser, characteristics: {dex: 0, qik: 0}}
hound:
  body: animal
  characteristics: {per: 2, pre: -4, sta: 2, dex: 1, qik: 2}
  brave: 2
  abilities: {brawl: 3}
  specialties: [bite]
  virtues: [long-winded, pack-animal, pursuit-predator]
  weapons: [bite]
lion:
  morale: steady
  body: animal
  characteristics: {cun: 2, str: 6, sta: 3, dex: 2, qik: 1}
  brave: 5
  size: 2
  abilities: {brawl: 5}
  specialties: [claws]
  virtues: [puissant-brawl, tough, tough-hide, hardy, ambush-predator, ferocity-self-defense]
  confidence: 6
  confidence_score: 2
  weapons: [{use: large-claws, name: claws}, {use: large-teeth, name: bite}]
stag:
  body: animal
  characteristics: {cun: -2, per: 2, com: -5, str: 2, sta: 2, qik: 2}
  brave: 1
  size: 2
  abilities: {brawl: 4}
  specialties: [dodge]
  virtues: [defensive-fighter, fast-runner]
  weapons: [antlers, hooves, dodge]
  fatigue_levels: [0, -1, -3, -5]
wolf:
  kinds: [wolf]
  body: animal
  characteristics: {cun: 2, pre: -2, str: -1, sta: 3, dex: 2, qik: 2}
  size: -1
  abilities: {brawl: 5}
  specialties: [teeth]
  virtues: [long-winded, hardy, pursuit-predator, thick-fur, pack-animal]
  confidence: 3
  weapons: [teeth]
pack-leader: {use: wolf, characteristics: {com: 1}, abilities: {leadership: 5}, specialties: {brawl: teeth, leadership: wolves}}

# What its spells make of people, beasts and bodies. These are ours.
pig: {body: animal, characteristics: {cun: -1, str: -3, sta: 1, dex: -2}, size: -1, weapons: [teeth]}
toad: {body: animal, characteristics: {cun: -3, str: -16, dex: -2}, size: -8, pace: 1}
raven: {use: falcon, abilities: {brawl: 1}, virtues: [], confidence: 0, weapons: [beak]}
walking-corpse: {use: revenant, about: A revenant's body with no spirit in it., kinds: [undead, mindless, corpse], might: null, confidence: 0, powers: []}
