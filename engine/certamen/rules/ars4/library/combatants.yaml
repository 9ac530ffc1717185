soldier:
  characteristics: {str: 1, sta: 1, dex: 1}
  abilities: {shield-and-weapon: 4, single-weapon: 3, brawling: 2}
  weapons: [axe]
  shield: round-shield
  armour: leather-hauberk
