# The rulebook's demons and corrupt beasts, with their totals as printed.
baal-peor:
  kinds: [demon]
  body: other
  might: 30
  realm: infernal
  characteristics: {int: 1, per: 2, pre: -5, com: 1, str: 4, sta: 5, dex: 1, qik: 1}
  size: 2
  abilities: {brawl: 4}
  virtues: [obese]
  confidence: 9
  confidence_score: 3
  attacks:
    - {name: noxious vomit, init: 9, attack: 12, damage: 12, ability: brawl}
    - {name: claws, init: 4, attack: 5, defense: 6, damage: 6}
  soak: 8
  fatigue_levels: [0, 0, -1, -1, -3, -5]
  powers: [noxious-vomit, swallow-assault, coagulation, envisioning, his-master's-voice]
  ready: noxious-vomit
bartholomew:
  kinds: [demon]
  body: other
  might: 50
  realm: infernal
  characteristics: {int: 3, per: 2, pre: 3, com: 5, str: -1, dex: -1, qik: -1}
  confidence: 9
  confidence_score: 2
  attacks: {name: fist, init: -1, attack: -1, defense: -1, damage: -1}
  soak: 8
  powers: [{use: coagulation, cost: 3}, envisioning]
bomburkhan:
  kinds: [demon]
  body: other
  flies: true
  might: 5
  realm: infernal
  characteristics: {int: -2, str: -9, sta: 1, dex: 6, qik: 7}
  brave: -6
  size: -9
  abilities: {brawl: 6}
  attacks: {name: dodge, init: 7, defense: 14}
  soak: 1
  powers: [misfortune, coagulation]
bordelon:
  kinds: [demon]
  body: other
  might: 15
  realm: infernal
  characteristics: {int: 2, per: 1, com: 2, str: -1, dex: 3, qik: 4}
  abilities: {single-weapon: 5, leadership: 6}
  virtues: [puissant-leadership]
  confidence: 3
  attacks: {name: switch, init: 6, attack: 11, defense: 10, damage: 4, form: herbam}
  soak: 2
  powers: [crushing-the-will, chastise-the-disobedient, coagulation, envisioning]
  ready: switch
buran:
  kinds: [demon, spirit, auram]
  about: Of Yenghissar.
  body: other
  might: 25
  realm: infernal
  characteristics: {int: -5, pre: 3, com: -2, dex: 3, qik: 6}
  size: 4
  confidence: 3
  tireless: true
  powers: [{use: incorporeal, effects: {invisible: no}}, elemental-control-of-wind, recalcitrance]
warrior-demon:
  kinds: [demon, terram]
  about: Fimus.
  body: other
  might: 10
  realm: infernal
  characteristics: {int: -2, per: 2, pre: -2, com: 2, str: 4, sta: 4, qik: -4}
  size: 2
  abilities: {great-weapon: 6, brawl: 5, awareness: 4}
  virtues: [puissant-great-weapon]
  attacks:
    - {name: cudgel, init: -3, attack: 13, defense: 6, damage: 11}
    - {name: fist, init: -4, attack: 6, defense: 2, damage: 4}
  soak: 15
  powers: [hurl-stones, elemental-control-of-earth, death's-vengeance, coagulation, recalcitrance]
  ready: cudgel
fimus: warrior-demon
michael:
  kinds: [demon]
  about: The trickster, who carries no weapon of his own.
  body: other
  might: 10
  realm: infernal
  characteristics: {int: 2, per: 2, pre: -2, com: -2, dex: 1, qik: 1}
  abilities: {awareness: 4}
  soak: 0
  powers: [{use: coagulation, cost: 3}, envisioning]
infernal-wolf:
  kinds: [demon]
  about: Polandrus.
  body: animal
  might: 20
  realm: infernal
  characteristics: {int: 1, per: 2, com: 2, str: 2, sta: 2, dex: 2, qik: 3}
  abilities: {brawl: 5, leadership: 4}
  confidence: 3
  attacks: {name: bite, init: 18, attack: 11, defense: 9, damage: 8}
  soak: 6
  fatigue_levels: [0, -1, -1, -1, -3, -5]
  powers: [dominate-wolves, {use: coagulation, cost: 3, form: animal}]
  ready: bite
polandrus: infernal-wolf
demonic-steed:
  body: animal
  might: 7
  realm: infernal
  characteristics: {cun: -2, pre: -6, com: -4, str: 4, sta: 4, dex: 1, qik: 1}
  brave: 1
  size: 3
  abilities: {brawl: 3}
  virtues: [enduring-constitution, long-winded]
  attacks: {name: kick, init: 3, attack: 7, defense: 7, damage: 5}
  soak: 4
  fatigue_levels: [0, 0, 0, 0, -2, -4]
  pace: 20
two-headed-hound:
  body: animal
  might: 10
  realm: infernal
  characteristics: {per: 2, pre: -6, sta: 2, dex: 1, qik: 2}
  abilities: {brawl: 6, awareness: 4}
  virtues: [long-winded]
  confidence: 3
  attacks: {name: bite, init: 2, attack: 11, defense: 10, damage: 1}
  qualities: {name: other head, on: cast, at: me, blows: 1}
  soak: 2
  powers: [{use: spit-fire, init: 4}]
