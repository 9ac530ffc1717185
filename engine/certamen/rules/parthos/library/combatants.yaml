# The source prints no characters. These are ours.
soldier: {max_stamina: 24, attack: 60, armour: 1, weapons: [sword]}
archer: {max_stamina: 20, speed: 60, attack: 55, weapons: [longbow, dagger]}
knight: {max_stamina: 36, speed: 40, attack: 75, defense: 10, armour: 3, save: 40, weapons: [sword]}
lancer: {use: knight, mount: horse}
horse: {kinds: animal, size: 2, max_stamina: 30, pace: 60, attack: 30, weapons: [hooves]}
ogre: {kinds: giant, max_stamina: 60, speed: 25, attack: 50, armour: 1, save: 20, weapons: [great-club]}
wolf: {kinds: animal, max_stamina: 14, speed: 75, pace: 50, attack: 55, defense: 10, weapons: [fangs]}
skeleton:
  {max_stamina: 12, speed: 35, attack: 45, unliving: true, wards: {death: 100}, weapons: [claws]}
flame-spirit:
  {max_stamina: 20, speed: 70, attack: 60, unliving: true, kinds: elemental,
   wards: {fire: 100}, weapons: [fiery-touch]}

apprentice:
  about: Carries a scroll of a spell one level too high.
  max_stamina: 18
  weapons: [dagger]
  ma: 65
  max_power: 12
  class_list: elementalism
  iq: 65
  mt: 10
  spells: [spark]
  scrolls: [fire-bolt]
fire-mage:
  max_stamina: 24
  speed: 55
  save: 40
  weapons: [staff]
  ma: 80
  max_power: 36
  level: 6
  class_list: elementalism
  mt: 25
  spells: [spark, fire-bolt, gust, cloak-of-embers, fireball, call-flame-spirit]
  scrolls: [immolate]
warded-mage:
  about: Saves against three spells in four.
  max_stamina: 24
  save: 75
  weapons: [staff]
  ma: 75
  max_power: 30
  level: 6
  class_list: sorcery
  lists: {mysticism: 3}
  spells: [arcane-dart, dispel, iron-mind, siphon]
priest:
  max_stamina: 26
  attack: 50
  armour: 2
  save: 50
  weapons: [mace]
  ma: 75
  max_power: 30
  level: 5
  class_list: divine
  spells: [mend, smite, blessing, rite-of-restoration, rite-of-warding]
illusionist:
  about: A master, who can teach illusions up to level 6, and enchantments of level 1.
  max_stamina: 26
  speed: 60
  save: 50
  weapons: [dagger]
  ma: 90
  max_power: 50
  level: 11
  class_list: illusion
  lists: {enchantment: 6}
  will: 60
  mt: 25
  spells: [blur, phantom-blade, terror, daze, hold]
enchanter:
  max_stamina: 22
  save: 50
  weapons: [dagger]
  ma: 80
  max_power: 34
  level: 6
  class_list: enchantment
  spells: [daze, slumber, silence, charm]
necromancer:
  max_stamina: 24
  save: 45
  weapons: [dagger]
  ma: 75
  max_power: 24
  level: 5
  class_list: necromancy
  lists: {dark-divine: 2}
  spells: [wither, raise-skeletons, curse]
druid:
  max_stamina: 24
  attack: 50
  save: 45
  weapons: [sling, staff]
  ma: 70
  max_power: 22
  level: 4
  class_list: druidism
  lists: {divine: 1}
  spells: [entangle, mend]
