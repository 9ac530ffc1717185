soldier:
  characteristics: {str: 1, sta: 1, dex: 1}
  abilities: {shield-and-weapon: 4, single-weapon: 3, brawling: 2}
  weapons: [axe]
  shield: round-shield
  armour: leather-hauberk
bandit:
  characteristics: {str: 1, dex: 1}
  abilities: {single-weapon: 3, brawling: 2}
  weapons: [club, dagger]
  armour: fur
  morale: timid
spearman:
  characteristics: {str: 1, sta: 1}
  abilities: {longshaft-weapon: 3, brawling: 2}
  weapons: [long-spear, dagger]
  armour: leather-hauberk
veteran:
  use: soldier
  characteristics: {str: 2, sta: 2, dex: 1}
  abilities: {shield-and-weapon: 6, brawling: 3}
  styles: {multiple-opponents: 2, outflanked: 1}
  armour: half-reinforced-leather
  passions: {loyalty: 2}
  morale: brave
knight:
  characteristics: {str: 2, sta: 1, dex: 1, pre: 1}
  abilities: {shield-and-weapon: 5, longshaft-weapon: 4, brawling: 3}
  styles: {horseback: 3}
  weapons: [axe, longsword, lance]
  shield: round-shield
  armour: half-chain
  mount: warhorse
  passions: {valor: 1}
  morale: brave
archer:
  characteristics: {dex: 2, per: 1, str: 1}
  abilities: {bows: 4, brawling: 2}
  weapons: [bow, dagger]
  armour: full-quilted
crossbowman:
  characteristics: {dex: 1, str: 1}
  abilities: {crossbows: 4, single-weapon: 2}
  weapons: [light-crossbow, shortsword]
  armour: leather-hauberk

mage:
  about: A generalist who has lately finished an apprenticeship.
  characteristics: {int: 3, sta: 1, per: 1, str: -1}
  abilities: {parma-magica: 2, penetration: 3, power: 4, finesse: 3, concentration: 4, brawling: 1}
  arts: {creo: 7, muto: 6, rego: 5, perdo: 4, vim: 6, corpus: 6, auram: 5, mentem: 3}
  spells: [magic-missile, mage-armour, sleep, enlarge, gust-of-wind]
  weapons: [dagger]
fire-mage:
  use: mage
  abilities: {parma-magica: 3, penetration: 5, power: 6, concentration: 5}
  arts: {creo: 11, ignem: 13}
  spells: [fireball, scorching-ray, magic-missile, mage-armour]
  spontaneous: [burning-hands]
enchanter:
  use: mage
  arts: {rego: 12, corpus: 11, mentem: 9, perdo: 10, vim: 12}
  spells: [hold-person, sleep, charm-person, slow, dispel-magic, magic-missile]
  virtues: [subtle-magic]
illusionist:
  use: mage
  arts: {creo: 10, perdo: 10, muto: 8, imaginem: 12}
  spells: [mirror-image, invisibility, colour-spray, hypnotic-pattern, blindness, magic-missile]
transmuter:
  use: mage
  abilities: {power: 7, penetration: 6}
  arts: {muto: 17, rego: 14, corpus: 18}
  spells: [polymorph-other, haste, fly, dimension-door, enlarge, magic-missile]
summoner:
  use: mage
  arts: {creo: 11, animal: 13, auram: 7}
  spells: [summon-wolves, web, stinking-cloud, magic-missile, mage-armour]
archmage:
  use: mage
  characteristics: {int: 5, sta: 2}
  abilities: {parma-magica: 7, penetration: 9, power: 12, finesse: 6, concentration: 9}
  arts: {creo: 20, muto: 18, rego: 22, perdo: 25, auram: 18, corpus: 26, ignem: 20, mentem: 16, terram: 16, vim: 18}
  spells: [disintegrate, lightning-bolt, fireball, conjure-elemental, stoneskin, fear, dispel-magic,
           wall-of-fire, wall-of-force, dimension-door]
  virtues: [silent-magic, subtle-magic]

priest:
  characteristics: {per: 2, pre: 2, sta: 1}
  abilities: {faith: 4, understanding: 4, concentration: 4, single-weapon: 3}
  spheres: {healing: 12, protection: 10, combat: 12, charm: 14}
  lesser_spheres: [charm]
  prayers: [cure-light-wounds, cure-moderate-wounds, bless, spiritual-hammer, sanctuary, command]
  weapons: [mace]
  armour: leather-hauberk
holy-hermit:
  characteristics: {pre: 3, sta: 1, str: -1}
  abilities: {great-weapon: 2, faith: 3, understanding: 3, concentration: 5}
  spheres: {healing: 10}
  prayers: [cure-light-wounds, second-wind]
  true_faith: 4
  miracles: [healing-miracle, wrath-of-heaven, holy-awe]
  passions: {devotion: 2}
  weapons: [quarterstaff]
  morale: brave
druid:
  use: priest
  characteristics: {str: 1}
  spheres: {animal: 16, plant: 14, weather: 22, elemental: 15}
  prayers: [entangle, faerie-fire, call-lightning, heat-metal, charm-person-or-mammal, cure-light-wounds]
  weapons: [club]
death-priest:
  use: priest
  spheres: {necromantic: 13}
  prayers: [raise-skeletons, cause-wounds, command, curse]

psion:
  characteristics: {int: 2, per: 2, sta: 1, pre: 1}
  abilities: {focus: 4, concentration: 4, psychic-attack: 3, psychic-defense: 4, convergence: 3, brawling: 2}
  insight: 2
  disciplines: [psychokinesis]
  powers: [{use: telekinesis, score: 5}, {use: inertial-barrier, score: 3}]
  weapons: [dagger]
telepath:
  use: psion
  abilities: {psychic-attack: 7}
  insight: 3
  disciplines: [telepathy]
  powers: [{use: mind-thrust, score: 5}, {use: ego-whip, score: 4}, {use: id-insinuation, score: 6}]
monk:
  characteristics: {dex: 2, qik: 2, str: 1, sta: 1}
  abilities: {brawling: 7}
  styles: {multiple-opponents: 3, prone: 2, multiple-attacks: 3}
  purity: 6
  manoeuvres: [iron-fist, iron-skin, leg-sweep, stunning-palm, spirit-strike]
  weapons: [kick]
  morale: brave

wolf:
  kinds: animal
  characteristics: {per: 2, sta: 2, dex: 1, qik: 1}
  size: -1
  abilities: {brawling: 3}
  styles: {dark: 3}
  weapons: [bite]
  toughness: 1
  pace: 16
warhorse:
  kinds: animal
  characteristics: {str: 3, sta: 3}
  size: 2
  abilities: {brawling: 3}
  weapons: [{use: kick, name: hooves}]
  pace: 20
  morale: steady
toad:
  about: What `polymorph-other` makes of a foe.
  kinds: animal
  size: -3
  attacks: [{name: tongue, attack: -3, defense: 2, damage: -15, band: touch}]
  soak: -3
  pace: 2
boar:
  kinds: animal
  characteristics: {str: 2, sta: 3}
  abilities: {brawling: 4}
  weapons: [tusks]
  toughness: 3
  morale: brave
bear:
  kinds: animal
  characteristics: {str: 4, sta: 3, dex: 1}
  size: 2
  abilities: {brawling: 6}
  weapons: [claws]
  toughness: 3
  morale: steady

skeleton:
  kinds: [undead, mindless]
  senses: darkvision
  characteristics: {dex: 1}
  abilities: {single-weapon: 3}
  styles: {dark: 3}
  weapons: [shortsword]
  toughness: 3
  might: 5
  undead: yes
  tireless: yes
ghoul:
  use: skeleton
  kinds: undead
  characteristics: {str: 2, qik: 1, sta: 2}
  abilities: {brawling: 5}
  weapons: [claws]
  might: 15
wraith:
  use: ghoul
  kinds: spirit
  toughness: 10
  might: 35
  gifts: [chill-of-the-grave, dread-gaze]

sprite:
  kinds: faerie
  characteristics: {qik: 4, dex: 3, str: -3}
  size: -3
  abilities: {brawling: 3}
  weapons: [dagger]
  might: 10
  realm: faerie
  gifts: [elf-shot, glamour]
  morale: cowardly
faerie-knight:
  kinds: faerie
  senses: darkvision
  characteristics: {dex: 2, qik: 2, str: 1, sta: 1, pre: 3}
  abilities: {single-weapon: 7}
  styles: {dark: 3, disarming: 3, particular-weapons: 2}
  studied_weapons: [longsword, lance]
  weapons: [longsword]
  toughness: 6
  might: 20
  realm: faerie
  gifts: [glamour]
  morale: brave
troll:
  kinds: [faerie, giant]
  senses: darkvision
  characteristics: {str: 4, sta: 4, int: -3}
  size: 2
  abilities: {single-weapon: 5}
  styles: {dark: 3}
  weapons: [club]
  toughness: 4
  might: 15
  realm: faerie
  gifts: [regeneration]

fire-elemental:
  kinds: elemental
  size: 1
  attacks: [{name: burning limb, init: 7, attack: 10, defense: 8, damage: 12, band: touch, kind: fire}]
  soak: 9
  might: 20
  realm: inner-planar
  tireless: yes
  gifts: [gout-of-flame]
demon:
  kinds: demon
  senses: darkvision
  size: 1
  attacks: [{name: talons, init: 8, attack: 13, defense: 11, damage: 11, band: touch}]
  soak: 12
  styles: {dark: 3, multiple-opponents: 3}
  might: 30
  realm: outer-planar
  tireless: yes
  gifts: [dread-gaze, gout-of-flame]
drake:
  kinds: dragon
  size: 4
  attacks: [{name: jaws, init: 6, attack: 13, defense: 5, damage: 18, fatigue: 10, band: touch}]
  soak: 18
  might: 30
  gifts: [fiery-breath]
