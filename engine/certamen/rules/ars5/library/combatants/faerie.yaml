# The rulebook's faeries, with their totals as printed. Faerie Sight sees the invisible.
faerie-hound:
  kinds: [faerie]
  about: Few have more than two of the hounds' powers.
  body: animal
  might: 5
  realm: faerie
  characteristics: {per: 2, pre: -4, sta: 2, dex: 1, qik: 2}
  brave: 2
  size: 1
  abilities: {brawl: 5, awareness: 6}
  senses: [see-invisible]
  attacks: {name: bite, init: 2, attack: 10, defense: 9, damage: 1}
  soak: 2
  tireless: true
  powers: [damaging-effect, {use: enthralling-sound, init: -4}]
faerie-knight:
  kinds: [faerie, terram]
  about: On foot.
  body: other
  might: 10
  realm: faerie
  characteristics: {pre: -2, com: -2, str: 3, sta: 2, dex: 2, qik: 1}
  size: 1
  abilities: {single-weapon: 4, brawl: 3, ride: 3, leadership: 2, awareness: 1}
  senses: [see-invisible]
  attacks:
    - {name: long sword and heater shield, init: 3, attack: 10, defense: 9, damage: 9}
    - {name: mace and heater shield, init: 2, attack: 9, defense: 8, damage: 11}
    - {name: gauntlet, init: 1, attack: 6, defense: 6, damage: 5, ability: brawl}
  soak: 9
  wound_ranges: [6, 12, 18, 25]
  tireless: true
  powers: [{use: damaging-effect, cost: 1, init: -5}, flight]
poludnica:
  kinds: [faerie, auram]
  body: other
  might: 10
  realm: faerie
  characteristics: {int: 1, pre: 3}
  abilities: {single-weapon: 3, awareness: 3}
  senses: [see-invisible]
  attacks: {name: scythe, init: 1, attack: 6, defense: 4, damage: 5}
  soak: 0
  tireless: true
  powers: [{use: cause-fatigue, cost: 0, init: 0, form: ignem}, transform-into-whirlwind]
mateos:
  kinds: [faerie, herbam]
  body: other
  might: 10
  realm: faerie
  characteristics: {int: -1, pre: -1, com: 3, str: -2, sta: 2, qik: -3}
  size: -2
  abilities: {single-weapon: 1}
  attacks: {name: club, init: -2, attack: 4, defense: 0, damage: 1, form: herbam}
  soak: 2
  encumbrance: 3
  tireless: true
jumayl:
  kinds: [faerie]
  body: other
  might: 15
  realm: faerie
  characteristics: {int: -1, per: 2, str: 2, dex: 2, qik: 3}
  abilities: {single-weapon: 7, bows: 5, brawl: 3, ride: 3, leadership: 4, awareness: 3}
  senses: [see-invisible]
  confidence: 3
  attacks: {name: long sword, init: 5, attack: 14, defense: 9, damage: 8}
  soak: 3
  tireless: true
  powers:
    - {name: cuirass of the zephyr, cost: 1, form: auram, range: personal, duration: concentration, save_with: size, effects: [{modify: {defense: 3, cover: 6}}, {on: round-start, radius: 2, affects: foes, move: 3, save: 9}]}
    - {name: blinding light of the pious, cost: 1, form: ignem, save: 9, effects: {loses: sight, escape: 9, every: 10}}
    - {name: tay al-ard, cost: 4, init: -2, form: corpus, range: personal, effects: depart}
  ready: long-sword
tarlan:
  kinds: [faerie, wolf]
  body: animal
  might: 20
  realm: faerie
  characteristics: {int: -2, per: 5, com: -3, str: 3, sta: 3, dex: 2, qik: 3}
  size: -1
  abilities: {brawl: 3, awareness: 8}
  confidence: 3
  attacks: {name: bite, init: 9, attack: 10, defense: 10, damage: 6}
  soak: 7
  tireless: true
  powers: [marked-quarry]
valkyrie:
  kinds: [faerie]
  flies: true
  body: other
  might: 20
  realm: faerie
  characteristics: {dex: 3, qik: 1}
  brave: 5
  abilities: {single-weapon: 9, brawl: 9, ride: 5, awareness: 9}
  senses: [see-invisible]
  weapons: [axe]
  shield: round-shield
  encumbrance: 0
  soak: 9
  tireless: true
wolf-mount:
  kinds: [faerie, wolf]
  about: "A valkyrie's: give her `mount: wolf-mount`."
  body: animal
  might: 20
  realm: faerie
  characteristics: {cun: 2, pre: -2, str: 2, sta: 3, dex: 2, qik: -4}
  size: 3
  abilities: {brawl: 5, awareness: 3}
  senses: [see-invisible]
  confidence: 3
  attacks: {name: teeth, init: -2, attack: 12, defense: 6, damage: 3}
  soak: 7
  tireless: true
great-lezi:
  kinds: [faerie, herbam]
  about: At Size +7, which is his own.
  body: other
  might: 40
  realm: faerie
  characteristics: {int: 3, per: 3, pre: -2, str: 20, sta: 3, qik: -7}
  size: 7
  abilities: {brawl: 6, awareness: 9, leadership: 9}
  senses: [see-invisible]
  attacks: {name: brawl, init: -6, attack: 8, defense: 0, damage: 23, form: herbam}
  qualities: [second-blow]
  soak: 15
  tireless: true
  powers:
    - {use: manifestation, cost: 5, init: -5, copies: {levels_a_point: 0}}
    - {use: woodland-change, cost: 5, init: -5, copies: {levels_a_point: 0}}
lord-marsyne:
  kinds: [faerie, aquam]
  about: Weapons are taken to be of iron, against which his Soak is +5.
  body: other
  might: 50
  realm: faerie
  characteristics: {int: 2, per: 1, pre: 4, com: 1}
  abilities: {awareness: 3, leadership: 7}
  confidence: 6
  confidence_score: 2
  attacks: {name: dodge, init: 0, defense: 0}
  soak: 5
  qualities: {name: body of ice, ward: {animal: 20, aquam: 20, auram: 20, corpus: 20, herbam: 20, ignem: 20, terram: 20}}
  tireless: true
  powers: [commanding-presence, entomb, lord-of-ice]
