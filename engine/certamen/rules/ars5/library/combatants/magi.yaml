# The rulebook's magus templates, with those of their spells that bear on a fight.
bjornaer:
  characteristics: {int: 3, com: -1, sta: 1, qik: 1}
  abilities: {brawl: 2, parma-magica: 1, penetration: 1, finesse: 1, awareness: 2, artes-liberales: 1}
  specialties: {brawl: dodge, parma-magica: animal, penetration: muto, finesse: aiming}
  virtues: [quiet-magic-x2, subtle-magic, deficient-ignem]
  confidence: 3
  arts: {intellego: 1, muto: 10, perdo: 3, rego: 1, animal: 8, corpus: 8}
  spells: [the-wound-that-weeps, agony-of-the-beast, gift-of-the-bear's-fortitude, lifting-the-dangling-puppet]
  unread: [Heartbeast]
bonisagus:
  characteristics: {int: 5, com: 1}
  abilities: {parma-magica: 1, penetration: 1, concentration: 3, awareness: 2, artes-liberales: 1}
  specialties: {parma-magica: mentem, penetration: auram, concentration: spells}
  confidence: 3
  arts: {creo: 12, rego: 3, auram: 12, corpus: 4}
  spells: [the-incantation-of-lightning, charge-of-the-angry-winds, purification-of-the-festering-wounds]
  virtues: [painful-magic]
flambeau:
  characteristics: {int: 2, per: 1, com: -1, sta: 2, qik: 1}
  abilities: {brawl: 2, parma-magica: 1, penetration: 2, awareness: 3, artes-liberales: 1}
  specialties: {brawl: dodge, parma-magica: mentem, penetration: ignem}
  virtues: [puissant-ignem, greater-immunity-fire, life-boost]
  confidence: 3
  arts: {creo: 12, perdo: 4, rego: 5, ignem: 12, terram: 1}
  spells:
    - {use: pilum-of-fire, focus: true}
    - {use: arc-of-fiery-ribbons, focus: true}
    - {use: ball-of-abysmal-flame, focus: true}
merinita:
  characteristics: {int: 3, per: 1, pre: 1, com: 2, str: -1, sta: -1, dex: -1, qik: -1}
  abilities: {parma-magica: 1, penetration: 2, artes-liberales: 1}
  specialties: {parma-magica: mentem, penetration: mentem}
  virtues: [puissant-imaginem, deft-imaginem, faerie-magic]
  confidence: 3
  arts: {creo: 5, intellego: 1, muto: 5, perdo: 2, rego: 5, corpus: 1, imaginem: 10, mentem: 5}
  spells: [the-call-to-slumber, wizard's-sidestep, veil-of-invisibility, panic-of-the-trembling-heart]
tremere:
  characteristics: {int: 3, per: -2, sta: 2, qik: 1}
  abilities: {parma-magica: 1, penetration: 3, finesse: 2, leadership: 3, artes-liberales: 1}
  specialties: {parma-magica: mentem, penetration: ignem, finesse: terram}
  virtues: [cautious-sorcerer, minor-magical-focus-certamen]
  confidence: 3
  arts: {creo: 5, intellego: 5, muto: 5, perdo: 5, rego: 5, aquam: 8, auram: 9, ignem: 9, mentem: 1, terram: 9}
  spells: [pilum-of-fire, pit-of-the-gaping-earth]

# Older magi, which are ours.
hoplite:
  characteristics: {int: 2, per: 1, sta: 2, qik: 2}
  abilities: {brawl: 3, parma-magica: 5, penetration: 5, finesse: 5, concentration: 4, awareness: 4}
  specialties: {brawl: dodge, penetration: perdo}
  virtues: [fast-caster]
  confidence: 3
  warping: 30
  arts: {creo: 12, muto: 8, perdo: 16, rego: 14, animal: 8, corpus: 14, ignem: 12, mentem: 8, terram: 15, vim: 14}
  spells:
    - {use: pilum-of-fire, mastery: 2, mastered: [multiple-casting, penetration]}
    - {use: the-call-to-slumber, mastery: 1, mastered: fast-casting}
    - {use: demon's-eternal-oblivion, mastery: 1, mastered: multiple-casting}
    - grip-of-the-choking-hand
    - invisible-sling-of-vilano
    - wind-of-mundane-silence
  improvises: [the-wound-that-weeps, hands-of-the-grasping-earth]
healer:
  characteristics: {int: 3, sta: 2}
  abilities: {parma-magica: 4, concentration: 4, chirurgy: 4, artes-liberales: 3, philosophiae: 3, brawl: 1}
  confidence: 3
  arts: {creo: 15, muto: 8, perdo: 6, rego: 8, animal: 6, corpus: 16, mentem: 6, vim: 5}
  vis: {corpus: 12}
  spells:
    - the-call-to-slumber
    - invocation-of-weariness
    - bind-wound
    - purification-of-the-festering-wounds
    - the-chirurgeon's-healing-touch
    - incantation-of-the-body-made-whole
