soldier:
  characteristics: {int: -1, str: 1, sta: 1, dex: 2, qik: 2}
  abilities: {single-weapon: 5, great-weapon: 4, bows: 4, brawl: 4, awareness: 3}
  specialties: [heater-shield, pole-axe, short-bow, fist]
  weapons: [axe]
  shield: heater-shield
  armour: full-metal-scale
