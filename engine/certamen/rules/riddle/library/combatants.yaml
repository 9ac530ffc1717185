soldier:
  attributes: {st: 5}
  proficiencies: {swords: 6, brawling: 3}
  weapons: arming-sword
  shield: round-shield
  armour: leather
  helm: steel-cap
bandit:
  morale: timid
  proficiencies: {mass-weapons: 4, thrown-weapons: 4}
  weapons: [axe, javelin]
  shield: buckler
  armour: hide
spearman:
  proficiencies: {polearms: 6}
  weapons: spear
  armour: leather
  helm: coif
archer:
  attributes: {per: 6}
  proficiencies: {bows: 4, daggers: 3}
  weapons: [short-bow, dagger]
  armour: hide
duellist:
  attributes: {ag: 6, wit: 6}
  proficiencies: {swords: 8}
  weapons: rapier
knight:
  morale: brave
  attributes: {st: 5, ag: 5, to: 5, en: 5, ht: 5, wp: 5, wit: 5}
  proficiencies: {mass-weapons: 8, swords: 8}
  weapons: [mace, arming-sword]
  shield: heater-shield
  armour: mail
  helm: great-helm
man-at-arms:
  about: In plate from head to foot, with the visor up.
  morale: brave
  attributes: {st: 6, to: 5, en: 5}
  proficiencies: {greatswords: 7}
  weapons: greatsword
  armour: plate
lancer:
  use: knight
  proficiencies: {polearms: 8}
  weapons: [spear, arming-sword]
  mount: horse
peasant:
  morale: cowardly
  proficiencies: {brawling: 2}
horse:
  attributes: {st: 8, to: 6, en: 7, ht: 7, ma: 1}
  proficiencies: {brawling: 2}
  weapons: hooves
  kinds: animal
  beast: yes
  size: 2
  move: 16
wolf:
  attributes: {ag: 6, en: 6, ma: 1, per: 7}
  proficiencies: {brawling: 4}
  weapons: bite
  armour: hide
  kinds: animal
  beast: yes
  move: 12
demon:
  kinds: demon
  senses: darkvision
  attributes: {st: 7, to: 6, en: 7, ht: 7, wp: 8, wit: 6}
  realm: infernal
  proficiencies: {brawling: 7}
  weapons: claws
  arts: {ignem: 6, mentem: 4}

# What every sorcerer below starts from.
magus:
  attributes: {wp: 5, ma: 6}
  proficiencies: {polearms: 2}
  weapons: staff
  sorcery: {kaa: 6, form: 6, art: 4, discipline: 4, draw: 4}
fire-mage:
  use: magus
  about: Throws Pila of Fire, with vis to make them deadlier.
  arts: {creo: 5, ignem: 6, vim: 2, rego: 1}
  art_proficiency: 10
  spells:
    - {use: pilum-of-fire, formal: yes, mastered: yes}
    - conflagration
    - stinging-sparks
    - {use: mana-2, formal: yes}
    - ward-against-flame
  vis: {ignem: 2}
warded-mage:
  use: magus
  about: Hard to touch with magic, behind high Forms and a Parma cast at dawn.
  arts: {creo: 4, intellego: 4, perdo: 4, vim: 5, ignem: 4, corpus: 4}
  art_proficiency: 17
  parma: {level: 5, successes: 4}
  attributes: {to: 5}
  spells:
    - {use: parma-magica, level: 5, formal: yes}
    - {use: smack, formal: yes}
    - {use: pilum-of-fire, formal: yes}
    - unravel
    - mana-2
healer:
  use: magus
  arts: {creo: 4, muto: 3, rego: 4, corpus: 5}
  art_proficiency: 11
  spells:
    - {use: bind-wound, formal: yes, mastered: yes}
    - {use: healing, formal: yes}
    - {use: rooted-limbs, formal: yes}
    - ease-the-pain
    - skin-of-oak
    - rite-of-mending
  vis: {corpus: 4}
necromancer:
  use: magus
  arts: {perdo: 5, muto: 4, corpus: 6}
  art_proficiency: 12
  spells:
    - {use: clench-of-the-crushed-heart, formal: yes}
    - {use: arm-of-the-infant, formal: yes}
    - {use: bleed, formal: yes, mastered: yes}
    - smack
hedge-witch:
  use: magus
  sorcery: {kaa: 5, form: 5, art: 3}
  arts: {creo: 4, rego: 3, animal: 3, herbam: 4, mentem: 3}
  art_proficiency: 10
  spells:
    - {use: call-the-wolf, formal: yes}
    - {use: striking-bough, formal: yes, focus: yes}
    - {use: sudden-dread, formal: yes}
    - {use: grasping-roots, formal: yes}
enchanter:
  use: magus
  about: Turns foes against their friends, and keeps beasts off.
  arts: {rego: 6, mentem: 5, animal: 3, terram: 2}
  art_proficiency: 12
  spells:
    - {use: bend-the-will, formal: yes, mastered: yes}
    - {use: call-to-slumber, formal: yes}
    - {use: ward-against-beasts, formal: yes}
    - soothe-the-beast
    - wrench-the-blade
brooch-bearer:
  use: soldier
  magic_items: brooch-of-fire
