# The rulebook's magus templates, with the Virtues and Flaws that bear on a fight.
bjornaer:
  heartbeast: wolf
  characteristics: {int: 3, com: -1, sta: 1, qik: 1}
  abilities: {brawl: 2, parma-magica: 1, penetration: 1, finesse: 1, awareness: 2, athletics: 2, artes-liberales: 1, heartbeast: 2}
  specialties: {brawl: dodge, parma-magica: animal, penetration: muto, finesse: aiming}
  virtues: [quiet-magic-x2, subtle-magic, deficient-ignem, ways-of-the-forest]
  brave: 2
  confidence: 3
  arts: {intellego: 1, muto: 10, perdo: 3, rego: 1, animal: 8, corpus: 8}
  spells:
    - transformation-of-the-ravenous-beast-to-the-torpid-toad
    - agony-of-the-beast
    - circle-of-beast-warding
    - viper's-gaze
    - eyes-of-the-cat
    - gift-of-the-bear's-fortitude
    - the-wound-that-weeps
    - lifting-the-dangling-puppet
bonisagus:
  characteristics: {int: 5, com: 1}
  abilities: {parma-magica: 1, penetration: 1, concentration: 3, awareness: 2, artes-liberales: 1}
  specialties: {parma-magica: mentem, penetration: auram, concentration: spells}
  virtues: [painful-magic]
  brave: -1
  confidence: 3
  arts: {creo: 12, rego: 3, auram: 12, corpus: 4}
  spells:
    - charge-of-the-angry-winds
    - clouds-of-rain-and-thunder
    - clouds-of-summer-snow
    - the-incantation-of-lightning
    - purification-of-the-festering-wounds
criamon:
  characteristics: {int: 3, pre: 2, com: -3, sta: 2, qik: 1}
  abilities: {parma-magica: 1, concentration: 3, enigmatic-wisdom: 3, magic-sensitivity: 2, artes-liberales: 1}
  specialties: {concentration: spells}
  virtues: [flexible-formulaic-magic, magic-sensitivity, puissant-enigmatic-wisdom, twilight-prone]
  confidence: 3
  arts: {creo: 4, intellego: 6, muto: 4, perdo: 4, rego: 4, imaginem: 2, mentem: 1, vim: 10}
  spells:
    - phantasm-of-the-talking-head
    - aura-of-ennobled-presence
    - piercing-the-faerie-veil
    - {use: unravelling-the-fabric-of-imaginem, level: 20}
    - {use: wind-of-mundane-silence, level: 20}
    - {use: circular-ward-against-demons, level: 20}
ex-miscellanea:
  about: He is taken to be touching stone, as he must to cast.
  characteristics: {int: 3, per: -1, pre: -1, str: 4, sta: 4, dex: -2, qik: -2}
  abilities: {brawl: 3, parma-magica: 1, penetration: 2, finesse: 2, concentration: 3, artes-liberales: 1}
  specialties: {brawl: grapple, parma-magica: ignem, penetration: terram, finesse: terram, concentration: spells}
  virtues: [giant-blood, tough, puissant-terram, deficient-auram]
  confidence: 3
  arts: {creo: 8, muto: 4, perdo: 3, rego: 5, corpus: 1, terram: 12}
  spells:
    - {use: wall-of-protecting-stone, focus: true}
    - {use: the-crystal-dart, focus: true}
    - {use: rock-of-viscid-clay, focus: true}
    - {use: earth-that-breaks-no-more, focus: true}
    - obliteration-of-the-metallic-barrier
    - {use: the-earth's-carbuncle, focus: true}
    - hands-of-the-grasping-earth
flambeau:
  characteristics: {int: 2, per: 1, com: -1, sta: 2, qik: 1}
  abilities: {brawl: 2, parma-magica: 1, penetration: 2, awareness: 3, athletics: 2, artes-liberales: 1}
  specialties: {brawl: dodge, parma-magica: mentem, penetration: ignem}
  virtues: [puissant-ignem, greater-immunity-fire, life-boost]
  brave: 3
  confidence: 3
  arts: {creo: 12, perdo: 4, rego: 5, ignem: 12, terram: 1}
  spells:
    - {use: palm-of-flame, focus: true}
    - {use: pilum-of-fire, focus: true}
    - {use: arc-of-fiery-ribbons, focus: true}
    - {use: ball-of-abysmal-flame, focus: true}
    - {use: circle-of-encompassing-flames, focus: true}
guernicus:
  characteristics: {int: 3, per: 4, pre: 1, dex: -2}
  abilities: {brawl: 1, parma-magica: 1, concentration: 1, awareness: 3, artes-liberales: 1}
  specialties: {brawl: dodge}
  virtues: [clear-thinker, puissant-intellego]
  confidence: 3
  arts: {intellego: 12, perdo: 2, corpus: 5, imaginem: 6, mentem: 6}
  spells:
    - physician's-eye
    - eyes-of-the-eagle
    - summoning-the-distant-image
    - invisibility-of-the-standing-wizard
    - frosty-breath-of-the-spoken-lie
    - peering-into-the-mortal-mind
jerbiton:
  characteristics: {int: 3, per: 1, pre: 1, com: 1, dex: 1}
  abilities: {parma-magica: 1, artes-liberales: 1}
  specialties: {parma-magica: mentem}
  virtues: [deficient-perdo, susceptibility-to-infernal-power]
  brave: 2
  confidence: 3
  arts: {creo: 6, intellego: 1, muto: 6, perdo: 1, rego: 6, corpus: 5, imaginem: 10}
  spells:
    - phantasm-of-the-talking-head
    - phantasm-of-the-human-form
    - discern-own-illusions
    - taste-of-the-spices-and-herbs
    - aura-of-ennobled-presence
    - notes-of-a-delightful-sound
    - disguise-of-the-transformed-image
    - illusion-of-cool-flames
    - illusion-of-the-shifted-image
    - wizard's-sidestep
mercere:
  characteristics: {int: 2, com: -1, sta: 2, dex: 1, qik: 1}
  abilities: {parma-magica: 1, penetration: 2, awareness: 1, athletics: 1, artes-liberales: 1}
  specialties: {parma-magica: ignem, penetration: auram}
  virtues: [puissant-auram, puissant-creo, cyclic-magic-positive-day, cyclic-magic-negative-night, special-circumstances-storm]
  brave: 2
  confidence: 3
  arts: {creo: 6, intellego: 4, muto: 4, perdo: 3, rego: 5, auram: 12, corpus: 2, mentem: 2}
  spells:
    - jupiter's-resounding-blow
    - {use: clouds-of-rain-and-thunder, focus: true}
    - {use: clouds-of-summer-snow, focus: true}
    - pull-of-the-skybound-winds
    - {use: wings-of-the-soaring-wind, focus: true}
merinita:
  characteristics: {int: 3, per: 1, pre: 1, com: 2, str: -1, sta: -1, dex: -1, qik: -1}
  abilities: {parma-magica: 1, penetration: 2, artes-liberales: 1}
  specialties: {parma-magica: mentem, penetration: mentem}
  virtues: [puissant-imaginem, deft-imaginem, faerie-magic, strong-faerie-blood]
  confidence: 3
  arts: {creo: 5, intellego: 1, muto: 5, perdo: 2, rego: 5, corpus: 1, imaginem: 10, mentem: 5}
  spells:
    - phantasmal-animal
    - phantasm-of-the-human-form
    - image-phantom
    - veil-of-invisibility
    - wizard's-sidestep
    - panic-of-the-trembling-heart
    - the-call-to-slumber
tremere:
  characteristics: {int: 3, per: -2, sta: 2, qik: 1}
  abilities: {parma-magica: 1, penetration: 3, finesse: 2, leadership: 3, artes-liberales: 1}
  specialties: {parma-magica: mentem, penetration: ignem, finesse: terram}
  virtues: [cautious-sorcerer, minor-magical-focus-certamen, susceptibility-to-divine-power]
  brave: 2
  confidence: 3
  arts: {creo: 5, intellego: 5, muto: 5, perdo: 5, rego: 5, aquam: 8, auram: 9, ignem: 9, mentem: 1, terram: 9}
  spells:
    - circling-winds-of-protection
    - rain-of-stones
    - pilum-of-fire
    - soothe-the-raging-flames
    - seal-the-earth
    - the-miner's-keen-eye
    - earth-that-breaks-no-more
    - pit-of-the-gaping-earth
tytalus:
  characteristics: {int: 4, per: -1, sta: 2, dex: 1, qik: 1}
  abilities: {brawl: 3, parma-magica: 1, concentration: 2, leadership: 2, awareness: 2, artes-liberales: 1}
  specialties: {brawl: grapple, parma-magica: mentem, concentration: spells}
  virtues: [life-linked-spontaneous-magic, life-boost, self-confident, painful-magic]
  brave: 2
  arts: {creo: 5, intellego: 5, rego: 5, mentem: 9}
  spells:
    - pains-of-the-perpetual-worry
    - posing-the-silent-question
    - trust-of-childlike-faith
    - aura-of-rightful-authority
    - scent-of-peaceful-slumber
verditius:
  characteristics: {int: 3, str: -3, sta: 1, dex: 1}
  abilities: {parma-magica: 1, awareness: 3, athletics: 2, artes-liberales: 1, philosophiae: 1}
  specialties: {parma-magica: terram}
  virtues: [puissant-terram, dwarf, weak-spontaneous-magic, difficult-spontaneous-magic]
  confidence: 3
  arts: {creo: 7, intellego: 3, muto: 5, perdo: 3, rego: 5, terram: 12}
  spells:
    - seal-the-earth
    - touch-of-midas
    - wall-of-protecting-stone
    - the-crystal-dart
    - edge-of-the-razor
    - pit-of-the-gaping-earth
    - hands-of-the-grasping-earth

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
