# The rulebook's grog templates.
soldier:
  characteristics: {int: -1, str: 1, sta: 1, dex: 2, qik: 2}
  brave: 3
  abilities: {single-weapon: 5, great-weapon: 4, bows: 4, brawl: 4, awareness: 3, athletics: 3}
  specialties: [heater-shield, pole-axe, short-bow, fist]
  weapons: [axe]
  shield: heater-shield
  armour: full-metal-scale
standard-soldier: soldier
berserker:
  morale: brave
  characteristics: {int: -2, per: -1, pre: -1, com: -1, str: 3, sta: 2, dex: 2, qik: 1}
  brave: 3
  abilities: {great-weapon: 5, single-weapon: 1, brawl: 3, awareness: 3, athletics: 2}
  specialties: [pole-axe, heater-shield, kick]
  virtues: [berserk, large]
  angry: 3
  weapons: [pole-axe, kick]
  armour: full-metal-scale
grizzled-veteran:
  morale: brave
  use: soldier
  characteristics: {int: 0, pre: -1, com: -1, str: 0}
  brave: 1
  abilities: {single-weapon: 8, great-weapon: 5, bows: 5, thrown-weapon: 4, brawl: 3, leadership: 3, awareness: 5, athletics: 0}
  specialties: {single-weapon: heater-shield, great-weapon: pole-axe, bows: long-bow, thrown-weapon: knife, brawl: kick, leadership: in-combat}
  weapons: [axe, kick]
hunter:
  characteristics: {per: 3, pre: -2, com: -2, sta: 1, dex: 2, qik: 2}
  brave: 3
  abilities: {bows: 4, awareness: 5, athletics: 1}
  weapons: [short-bow]
  armour: partial-heavy-leather
archer: hunter
specialist:
  characteristics: {int: -1, pre: -1, com: -4, str: 2, sta: 2, dex: 3, qik: 2}
  brave: 3
  abilities: {single-weapon: 7, bows: 1, brawl: 5, awareness: 4, athletics: 3}
  specialties: [heater-shield, short-bow, dodge]
  virtues: [puissant-single-weapon]
  weapons: [axe]
  shield: heater-shield
  armour: full-metal-scale
tough-guy:
  use: soldier
  characteristics: {pre: 1, com: -1, sta: 3, dex: 0, qik: 1}
  abilities: {great-weapon: 3, bows: 1, thrown-weapon: 2, brawl: 3, athletics: 1}
  specialties: [heater-shield, pole-axe, short-bow, throwing-axe, grapple]
  virtues: [large, tough]

# Its companion templates.
knight:
  morale: brave
  characteristics: {pre: 1, com: 1, str: 1, sta: 1, dex: 2, qik: 2}
  brave: 3
  abilities: {single-weapon: 5, great-weapon: 5, brawl: 2, ride: 5, leadership: 4, chirurgy: 1, awareness: 3, athletics: 2}
  specialties: [heater-shield, great-sword, fist]
  virtues: [puissant-single-weapon, relic]
  confidence: 3
  weapons: [long-sword, great-sword]
  shield: heater-shield
  armour: full-chain-mail
  encumbrance: 2
mounted-knight: {use: knight, mounted: true, mount: destrier}
scholar:
  morale: timid
  characteristics: {int: 5, per: 1, pre: 1, com: 2, str: -1, sta: -1, qik: 1}
  abilities: {artes-liberales: 3, philosophiae: 3, medicine: 1}
  confidence: 3
priest:
  characteristics: {int: 1, per: 2, pre: 1, com: 2, dex: -1}
  abilities: {brawl: 1, leadership: 3, artes-liberales: 2}
  specialties: [dodge]
  virtues: [clumsy, lesser-immunity-lightning, relic, inspirational]
  confidence: 3
rogue:
  morale: timid
  characteristics: {per: 1, com: 1, str: -1, dex: 4, qik: 4}
  abilities: {brawl: 3, awareness: 3, athletics: 3}
  virtues: [perfect-balance]
  confidence: 3
witch:
  morale: timid
  characteristics: {int: 2, per: 2, pre: 1, com: 1, str: -1, dex: 2}
  abilities: {chirurgy: 4, medicine: 5, awareness: 1, artes-liberales: 1, athletics: 1}
  virtues: [second-sight, nocturnal]
  confidence: 3
