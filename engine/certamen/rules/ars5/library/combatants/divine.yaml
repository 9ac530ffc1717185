# The rulebook's angels and divine beasts, with their totals as printed. The angels are in their Mantles.
gabriel:
  kinds: [angel]
  body: other
  might: 100
  realm: divine
  characteristics: {int: 10, per: 10, pre: 10, com: 10, str: 8, sta: 8, dex: 8, qik: 8}
  abilities: {brawl: 10, awareness: 10, leadership: 10}
  confidence: 50
  confidence_score: 7
  attacks: {name: fist, init: 8, attack: 19, defense: 19, damage: 8}
  soak: 8
  fatigue_levels: [0, 0, 0, -1, -1, -3, -5]
  powers: [spirit-form, angelic-mantle, enfolding]
kolazonta:
  kinds: [angel, ignem]
  body: other
  might: 30
  realm: divine
  characteristics: {int: 3, per: 3, pre: 3, com: 3, str: 2, sta: 5, dex: 1, qik: 1}
  abilities: {brawl: 4}
  virtues: [greater-immunity-fire]
  confidence: 15
  confidence_score: 2
  attacks: {name: flaming fist, init: 1, attack: 6, defense: 6, damage: 7, form: ignem}
  powers: [cloud-form, fiery-form, angelic-mantle, enfolding]
lupersus:
  kinds: [wolf]
  body: animal
  might: 20
  realm: divine
  characteristics: {per: 3, pre: 3, com: -2, str: 2, sta: 3, dex: 1, qik: 2}
  size: -1
  abilities: {brawl: 4, awareness: 5}
  confidence: 6
  attacks: {name: bite, init: 8, attack: 11, defense: 16, damage: 8}
  soak: 7
  fatigue_levels: [0, 0, 0, 0, 0, 0, -1, -3, -5]
  powers: [perfect-defender]
nasir:
  kinds: [angel]
  body: other
  might: 25
  realm: divine
  characteristics: {int: 2, per: 2, pre: 2, com: 2, sta: 1, dex: 2, qik: 2}
  abilities: {brawl: 5, awareness: 8, chirurgy: 8}
  confidence: 10
  confidence_score: 2
  attacks: {name: fist, init: 2, attack: 8, defense: 8, damage: 0}
  soak: 1
  powers: [calming-touch, spirit-form, angelic-mantle, enfolding]
seferiel:
  kinds: [angel]
  body: other
  might: 50
  realm: divine
  characteristics: {int: 5, per: 5, pre: 5, com: 5, str: 5, sta: 5, dex: 5, qik: 5}
  size: 1
  abilities: {great-weapon: 7, awareness: 5, leadership: 7}
  confidence: 18
  confidence_score: 3
  attacks: {name: flaming greatsword, init: 18, attack: 21, defense: 18, damage: 25}
  soak: 20
  fatigue_levels: [0, 0, 0, 0, 0, -1, -3, -5]
  powers:
    - name: magic
      init: 13
      copies: {arts: [creo, perdo, auram, ignem, vim], levels_a_point: 10}
      omits: He can work any other Hermetic effect too.
    - spirit-form
    - angelic-mantle
    - enfolding
  ready: flaming-greatsword
