# The rulebook's grog templates.
soldier:
  characteristics: {int: -1, str: 1, sta: 1, dex: 2, qik: 2}
  abilities: {single-weapon: 5, great-weapon: 4, bows: 4, brawl: 4, awareness: 3}
  specialties: [heater-shield, pole-axe, short-bow, fist]
  weapons: [axe]
  shield: heater-shield
  armour: full-metal-scale
standard-soldier: soldier
berserker:
  characteristics: {int: -2, per: -1, pre: -1, com: -1, str: 3, sta: 2, dex: 2, qik: 1}
  abilities: {great-weapon: 5, single-weapon: 1, brawl: 3, awareness: 3}
  specialties: [pole-axe, heater-shield, kick]
  virtues: [berserk, large]
  angry: 3
  weapons: [pole-axe, kick]
  armour: full-metal-scale
grizzled-veteran:
  use: soldier
  characteristics: {int: 0, pre: -1, com: -1, str: 0}
  abilities: {single-weapon: 8, great-weapon: 5, bows: 5, thrown-weapon: 4, brawl: 3, leadership: 3, awareness: 5}
  specialties: {single-weapon: heater-shield, great-weapon: pole-axe, bows: long-bow, thrown-weapon: knife, brawl: kick, leadership: in-combat}
  weapons: [axe, kick]
hunter:
  characteristics: {per: 3, pre: -2, com: -2, sta: 1, dex: 2, qik: 2}
  abilities: {bows: 4, awareness: 5}
  weapons: [short-bow]
  armour: partial-heavy-leather
archer: hunter
specialist:
  characteristics: {int: -1, pre: -1, com: -4, str: 2, sta: 2, dex: 3, qik: 2}
  abilities: {single-weapon: 7, bows: 1, brawl: 5, awareness: 4}
  specialties: [heater-shield, short-bow, dodge]
  virtues: [puissant-single-weapon]
  weapons: [axe]
  shield: heater-shield
  armour: full-metal-scale
tough-guy:
  use: soldier
  characteristics: {pre: 1, com: -1, sta: 3, dex: 0, qik: 1}
  abilities: {great-weapon: 3, bows: 1, thrown-weapon: 2, brawl: 3}
  specialties: [heater-shield, pole-axe, short-bow, throwing-axe, grapple]
  virtues: [large, tough]

# Its companion templates.
knight:
  characteristics: {pre: 1, com: 1, str: 1, sta: 1, dex: 2, qik: 2}
  abilities: {single-weapon: 5, great-weapon: 5, brawl: 2, ride: 5, leadership: 4, chirurgy: 1, awareness: 3}
  specialties: [heater-shield, great-sword, fist]
  virtues: [puissant-single-weapon]
  confidence: 3
  weapons: [long-sword, great-sword]
  shield: heater-shield
  armour: full-chain-mail
  encumbrance: 2
mounted-knight: {use: knight, mounted: true, mount: destrier}
scholar:
  characteristics: {int: 5, per: 1, pre: 1, com: 2, str: -1, sta: -1, qik: 1}
  abilities: {artes-liberales: 3, philosophiae: 3, medicine: 1}
  confidence: 3
priest:
  characteristics: {int: 1, per: 2, pre: 1, com: 2, dex: -1}
  abilities: {brawl: 1, leadership: 3, artes-liberales: 2}
  specialties: [dodge]
  virtues: [clumsy, lesser-immunity-lightning]
  confidence: 3
rogue:
  characteristics: {per: 1, com: 1, str: -1, dex: 4, qik: 4}
  abilities: {brawl: 3, awareness: 3}
  confidence: 3
witch:
  characteristics: {int: 2, per: 2, pre: 1, com: 1, str: -1, dex: 2}
  abilities: {chirurgy: 4, medicine: 5, awareness: 1, artes-liberales: 1}
  confidence: 3

# Its magus templates, with those of their spells that bear on a fight.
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

# Its mundane beasts. Confidence is that of Ferocity, whose occasion is taken to have come.
adder:
  body: animal
  characteristics: {cun: -1, per: -2, pre: -6, com: -6, str: -8, sta: 2, dex: 2, qik: 3}
  size: -4
  abilities: {brawl: 2}
  specialties: [fangs]
  virtues: [lightning-reflexes, ambush-predator, slippery]
  weapons: [fangs]
  powers: [adder-venom]
  fatigue_levels: [-1, -3, -5]
bear:
  body: animal
  characteristics: {cun: 1, com: -5, str: 6, sta: 4, dex: 2}
  size: 2
  abilities: {brawl: 5}
  specialties: [claws]
  virtues: [tough, tough-hide, hardy, pursuit-predator, grapple]
  confidence: 3
  weapons: [{use: large-claws, name: claws}, teeth]
  soak: 10
boar:
  body: animal
  characteristics: {pre: -4, com: -5, str: 2, sta: 2, qik: 1}
  abilities: {brawl: 5}
  specialties: [tusks]
  virtues: [berserk, enduring-constitution, tough, tough-hide, hardy, tireless]
  confidence: 3
  weapons: [tusks]
bull:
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
  virtues: [fragile-constitution, pursuit-predator]
  confidence: 3
  weapons: [talons, beak]
  soak: -2
courser:
  body: animal
  characteristics: {cun: -2, com: -4, str: 4, sta: 3, dex: -2, qik: 2}
  size: 2
  virtues: [long-winded, tireless, noncombatant]
  weapons: [hooves]
  pace: 20
destrier:
  use: courser
  characteristics: {str: 6, dex: 1, qik: -1}
  size: 3
  abilities: {brawl: 3}
  specialties: [hooves]
  virtues: [long-winded, tireless]
  confidence: 3
hound:
  body: animal
  characteristics: {per: 2, pre: -4, sta: 2, dex: 1, qik: 2}
  abilities: {brawl: 3}
  specialties: [bite]
  virtues: [long-winded, pack-animal, pursuit-predator]
  weapons: [bite]
lion:
  body: animal
  characteristics: {cun: 2, str: 6, sta: 3, dex: 2, qik: 1}
  size: 2
  abilities: {brawl: 5}
  specialties: [claws]
  virtues: [puissant-brawl, tough, tough-hide, hardy, ambush-predator]
  confidence: 6
  confidence_score: 2
  weapons: [{use: large-claws, name: claws}, {use: large-teeth, name: bite}]
stag:
  body: animal
  characteristics: {cun: -2, per: 2, com: -5, str: 2, sta: 2, qik: 2}
  size: 2
  abilities: {brawl: 4}
  specialties: [dodge]
  weapons: [antlers, hooves, dodge]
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
walking-corpse: {kinds: [undead, mindless, corpse], characteristics: {str: 2, sta: 3, qik: -3}, abilities: {brawl: 3}, weapons: [fist], tireless: true}
# Its supernatural creatures, with their totals as printed.
giant:
  kinds: [giant]
  might: 12
  characteristics: {int: -3, per: 1, com: -3, str: 12, sta: 3, dex: 2, qik: -2}
  size: 5
  abilities: {brawl: 4, great-weapon: 5, thrown-weapon: 3}
  confidence: 3
  attacks:
    - {name: cudgel, init: -2, attack: 12, defense: 5, damage: 19, form: herbam}
    - {name: kick, init: -3, attack: 6, defense: 1, damage: 15}
    - {name: stone, init: -3, attack: 7, defense: 2, damage: 14, range: 5}
  soak: 9
earth-jinni:
  kinds: [elemental, spirit]
  about: Baghl, in a body.
  body: other
  might: 15
  characteristics: {int: -2, per: 2, pre: 1, com: -1, str: 3, sta: 3, dex: 1, qik: -1}
  size: 2
  abilities: {great-weapon: 4}
  virtues: [greater-immunity-fire]
  confidence: 3
  attacks: {name: maul, init: -1, attack: 11, defense: 3, damage: 15}
  soak: 10
  tireless: true
  powers: [flesh-to-stone, ruler-of-earth]
ghostly-knight:
  kinds: [undead, spirit]
  about: Sir Giles, in a body and on foot.
  use: knight
  body: other
  might: 16
  characteristics: {int: -1, per: -1, com: 0, str: 2}
  confidence: 6
  confidence_score: 2
  weapons: [long-sword]
  fatigue_levels: [-1, -3, -5]
  powers: [{use: invisibility, cost: 1, duration: concentration}]
  ready: long-sword
  unread: [Riding the Phantom Steed]
valkyrie:
  kinds: [faerie]
  flies: true
  body: other
  might: 20
  realm: faerie
  characteristics: {dex: 3, qik: 1}
  abilities: {single-weapon: 9, brawl: 9, ride: 5, awareness: 9}
  weapons: [axe]
  shield: round-shield
  encumbrance: 0
  soak: 9
  tireless: true
warrior-demon:
  kinds: [demon]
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
  powers: [hurl-stones, elemental-control-of-earth]
  qualities: [death's-vengeance]
  ready: cudgel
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
  powers: [dominate-wolves]
dragon:
  kinds: [dragon]
  about: Stellatus.
  body: animal
  might: 50
  characteristics: {int: 4, per: 4, pre: 7, com: 2, str: 8, sta: 8, dex: 3}
  size: 8
  abilities: {brawl: 7, awareness: 8}
  confidence: 12
  confidence_score: 3
  attacks: {name: claws, init: 3, attack: 22, defense: 18, damage: 20}
  soak: 20
  fatigue_levels: [0, 0, 0, 0, 0, -1, -3, -5]
  powers: [fiery-breath, instill-loyalty, master-of-fire]
wolf-of-the-pack:
  kinds: [wolf]
  body: animal
  size: -1
  characteristics: {per: 3, pre: 1, com: 1, str: 2, sta: 2, dex: 2, qik: 2}
  abilities: {brawl: 6}
  attacks: {name: bite, init: 12, attack: 10, defense: 14, damage: 9}
  soak: 7
  tireless: true
