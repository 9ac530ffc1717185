soldier:
  level: 2
  hp: 16
  abilities: {str: 14, dex: 12, con: 13}
  base_attack: 2
  saves: {fortitude: 3}
  weapons: [longsword]
  armour: studded-leather
  shield: small-shield

pikeman:
  about: Sets a longspear against a charge, and strikes at whoever comes inside its reach.
  use: soldier
  weapons: [longspear, dagger]
  armour: scale-mail
  shield:

archer:
  level: 2
  hp: 13
  abilities: {str: 11, dex: 16, con: 11}
  base_attack: 2
  saves: {fortitude: 3}
  weapons: [longbow, short-sword]
  armour: leather

bandit:
  morale: timid
  hp: 7
  abilities: {str: 12, dex: 12}
  base_attack: 1
  saves: {fortitude: 2}
  weapons: [battleaxe, javelin]
  armour: leather

knight:
  morale: brave
  level: 7
  hp: 56
  abilities: {str: 17, dex: 11, con: 14, wis: 12}
  base_attack: 7
  saves: {fortitude: 5, reflex: 2, will: 2}
  skills: {heal: 2}
  weapons: [longsword]
  armour: half-plate
  shield: large-shield

wolf:
  kinds: animal
  level: 2
  hp: 13
  abilities: {str: 13, dex: 15, con: 15, int: 2, wis: 12}
  speed: 50
  legs: 4
  base_attack: 1
  saves: {fortitude: 3, reflex: 3}
  natural_armour: 2
  weapons: [{use: bite, focus: yes, trips: yes}]

bull:
  kinds: animal
  level: 4
  hp: 30
  size: large
  abilities: {str: 20, con: 16, int: 2}
  speed: 40
  legs: 4
  base_attack: 3
  saves: {fortitude: 4, reflex: 4, will: 1}
  natural_armour: 4
  weapons: [horns]

frost-giant:
  about: Reaches 10 feet, and a critical hit of its axe may kill by massive damage.
  morale: brave
  kinds: giant
  level: 14
  hp: 133
  size: large
  abilities: {str: 29, dex: 9, con: 21, wis: 14, cha: 11}
  speed: 40
  base_attack: 10
  saves: {fortitude: 9, reflex: 4, will: 4}
  natural_armour: 9
  wards: {cold: 1000}
  weapons: [{use: greataxe, damage: 3d6, reach: 10}]
  armour: chain-shirt

drake:
  about: Its Might resists spells, and no Parma Magica stops its breath.
  morale: brave
  kinds: dragon
  senses: darkvision
  level: 7
  hp: 66
  size: large
  abilities: {str: 19, con: 16, int: 8}
  speed: 40
  legs: 4
  base_attack: 7
  saves: {fortitude: 5, reflex: 5, will: 3}
  natural_armour: 7
  might: 20
  wards: {fire: 10}
  weapons: [claws, bite]
  powers: [fiery-breath]

faerie-knight:
  morale: brave
  kinds: faerie
  level: 5
  hp: 32
  abilities: {str: 13, dex: 17, int: 14, wis: 13}
  base_attack: 5
  saves: {fortitude: 1, reflex: 4, will: 4}
  might: 15
  weapons: [scimitar]
  armour: chain-shirt
  powers: [elf-shot]

magus:
  about: A journeyman with a little of everything, to build others on.
  level: 7
  hp: 33
  abilities: {dex: 12, con: 14, int: 16, wis: 12}
  base_attack: 3
  base_casting: 7
  saves: {fortitude: 2, reflex: 2, will: 5}
  skills: {parma_magica: 2, concentration: 10, finesse: 6, penetration: 4}
  arts: {creo: 8, muto: 8, perdo: 8, rego: 12, auram: 8, corpus: 10, ignem: 5, mentem: 8, terram: 10}
  weapons: [quarterstaff]
  spells: [stone-dart, opening-wound, sudden-slumber, skin-of-oak]
  spontaneous: [ember-dart]

fire-magus:
  about: Throws fire, several bolts at once, and burns vis to get through a Parma.
  use: magus
  skills: {finesse: 10, penetration: 8}
  arts: {creo: 16, ignem: 18}
  feats: {magical_affinity: {ignem: 4}}
  spells: [pilum-of-fire, fireball, dazzling-flash, ward-against-flame]
  mastered: [pilum-of-fire]
  vis: 4

warded-magus:
  about: A strong Parma Magica, and the Arts to fast-cast a defence.
  use: magus
  level: 9
  hp: 42
  base_casting: 9
  skills: {parma_magica: 5, finesse: 12}
  arts: {rego: 22, ignem: 10, terram: 18, herbam: 12, vim: 14}
  spells: [stone-dart, heaving-earth, grasping-roots, unravelling, rite-of-warding]
  mastered: [stone-dart]
  spontaneous: []
  vis: 2

storm-magus:
  about: At her best when the setting has the circumstance `storm`.
  use: magus
  arts: {creo: 16, auram: 18}
  feats: {special_circumstances: {storm: 6}, life_boost: yes}
  spells: [lightning-stroke, hammer-of-wind, thunderclap]
  foci: {lightning-stroke: 3}

healer:
  use: magus
  skills: {heal: 8}
  arts: {creo: 15, corpus: 16, animal: 12}
  feats: {method_caster: 6}
  spells: [closing-touch, rite-of-mending, leaden-weariness, call-the-wolf]
  vis: 4

druid:
  about: Of the Díedne tradition, and improvises everything without tiring.
  use: magus
  abilities: {int: 18}
  arts: {creo: 18, rego: 22, herbam: 22, ignem: 12, terram: 22}
  feats: {tradition: diedne, magical_memory: yes, cyclic_magic: {night: 6, day: -6}}
  spells: []
  spontaneous: [ember-dart, stone-dart, grasping-roots]

illusionist:
  about: Comes to a fight with the day's protections already cast.
  use: magus
  arts: {creo: 14, perdo: 16, imaginem: 18, mentem: 16, rego: 16}
  spells: [skin-of-oak, ward-against-arrows, host-of-doubles, veil-of-nothing, borrowed-loyalty, stone-dart]
  already_cast: [skin-of-oak, ward-against-arrows]

fire-spirit:
  about: It can work any Creo Ignem spell up to level 53.
  kinds: [spirit, elemental]
  level: 4
  hp: 26
  abilities: {dex: 17}
  base_attack: 3
  saves: {fortitude: 1, reflex: 4, will: 1}
  senses: darkvision
  torch: yes
  might: 15
  wards: {fire: 1000}
  weapons: [claws]
  powers: {copies: {arts: [creo, ignem], level: 53}, uses: 1}

warhorse:
  about: A heavy one. Its bite is left out.
  morale: steady
  kinds: animal
  level: 4
  hp: 30
  size: large
  abilities: {str: 18, dex: 13, con: 17, int: 2, wis: 13}
  speed: 50
  legs: 4
  base_attack: 3
  saves: {fortitude: 4, reflex: 4, will: 1}
  natural_armour: 4
  weapons: [{use: claws, name: hooves}]

mounted-knight: {use: knight, mount: warhorse}

toad:
  kinds: animal
  hp: 1
  size: diminutive
  abilities: {str: 1, dex: 12, con: 11, int: 1, wis: 14}
  speed: 5
  legs: 4
  saves: {fortitude: 2, reflex: 2}
