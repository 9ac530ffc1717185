# The rulebook's creatures of magic, with their totals as printed.
earth-jinni:
  kinds: [spirit, terram]
  about: Baghl, in a body.
  body: other
  might: 15
  characteristics: {int: -2, per: 2, pre: 1, com: -1, str: 3, sta: 3, dex: 1, qik: -1}
  size: 2
  abilities: {great-weapon: 4}
  virtues: [greater-immunity-fire, tough]
  senses: [see-invisible]
  confidence: 3
  attacks: {name: maul, init: -1, attack: 11, defense: 3, damage: 15}
  soak: 10
  tireless: true
  powers: [flesh-to-stone, ruler-of-earth, incorporeal, {use: donning-the-corporeal-veil, cost: 2, init: 2}]
  ready: maul
baghl: earth-jinni
caladrius:
  body: animal
  flies: true
  might: 14
  characteristics: {cun: -1, per: 2, pre: 1, com: -2, str: -4, sta: 3, dex: 1, qik: 2}
  size: -2
  abilities: {brawl: 2, awareness: 4}
  virtues: [noncombatant]
  attacks: {name: dodge, init: 2, defense: 5}
  soak: 3
ghostly-warder:
  kinds: [undead, spirit]
  about: Its Might is ours.
  body: other
  might: 10
  characteristics: {int: 1, per: 1, pre: 1, com: 1}
  abilities: {awareness: 5}
  tireless: true
  powers: [incorporeal, kinesis]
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
ghostly-knight:
  kinds: [undead, spirit]
  about: Sir Giles, in a body and on foot.
  body: other
  might: 16
  characteristics: {int: -1, per: -1, pre: 1, str: 2, sta: 1, dex: 2, qik: 2}
  brave: 2
  abilities: {single-weapon: 5, great-weapon: 3, brawl: 2, ride: 5, leadership: 3, awareness: 3, concentration: 1}
  specialties: [heater-shield, long-spear, fist]
  virtues: [puissant-single-weapon]
  confidence: 6
  confidence_score: 2
  weapons: [long-sword]
  shield: heater-shield
  armour: full-chain-mail
  encumbrance: 2
  fatigue_levels: [-1, -3, -5]
  powers:
    - {use: invisibility, cost: 1, duration: concentration}
    - donning-the-corporeal-veil
  ready: long-sword
sir-giles: {use: ghostly-knight, about: On his phantom steed., mounted: true, mount: destrier, might_spent: 2}
wolf-double:
  name: double
  kinds: [wolf]
  about: One of the magical wolf's doubles.
  body: animal
  might: 20
  characteristics: {per: 3, pre: 1, com: 1, str: 2, sta: 2, dex: 2, qik: 2}
  size: -1
  abilities: {brawl: 6, leadership: 5}
  group: pack-of-one
  trained: true
  attacks: {name: bite, init: 12, attack: 10, defense: 14, damage: 9}
  soak: 7
  tireless: true
magical-wolf: {use: wolf-double, about: "", group: "", trained: false, powers: [pack-of-one, terrifying-howl, wolf-lord]}
adranus:
  kinds: [spirit, ignem]
  about: The spirit of Etna. Its lava and smoke are left to its other powers.
  body: other
  might: 50
  characteristics: {int: 3, per: 3, pre: 2, com: 2, str: 3, sta: 2, dex: -1, qik: -2}
  confidence: 3
  tireless: true
  powers: [incorporeal, crafter-of-fire, crafter-of-earth, master-of-earth]
revenant:
  kinds: [undead]
  about: It cannot be Incapacitated.
  might: 9
  characteristics: {int: -2, per: -2, com: -2, str: 3, sta: 3, dex: 1}
  abilities: {brawl: 3}
  confidence: 3
  attacks: {name: fist, init: 0, attack: 7, defense: 4, damage: 5}
  soak: 11
  wound_ranges: [5, 10, 20, 20]
  tireless: true
  powers: [breath-of-corruption]
skeleton:
  kinds: [undead, mindless, corpse]
  about: The skeletal revenant. It cannot be Incapacitated.
  might: 6
  characteristics: {cun: -2, per: -2, com: -2, sta: 3, dex: 2, qik: 1}
  size: -2
  abilities: {brawl: 3}
  attacks: {name: bony claws, init: 2, attack: 8, defense: 8, damage: 2}
  soak: 9
  wound_ranges: [3, 6, 12, 12]
  tireless: true
scitalis:
  kinds: [serpent]
  body: animal
  might: 5
  characteristics: {cun: 1, per: 2, pre: 4, com: -3, str: -2, sta: 2, qik: -2}
  size: -2
  abilities: {brawl: 3}
  attacks: {name: fangs, init: -2, attack: 7, defense: 3, damage: -1}
  soak: 4
  powers:
    - dazzling-appearance
    - {use: adder-venom, name: venom, form: aquam, mundane: false, save: 9, effects: {wound: medium}}
stag-of-virtue:
  body: animal
  might: 17
  characteristics: {cun: -2, per: 2, pre: 2, com: -3, str: 4, sta: 3, dex: 1, qik: 2}
  brave: 2
  size: 2
  abilities: {brawl: 5, awareness: 5}
  virtues: [long-winded]
  confidence: 3
  attacks:
    - {name: antlers, init: 4, attack: 10, defense: 10, damage: 7}
    - {name: hooves, init: 4, attack: 8, defense: 9, damage: 5}
  soak: 7
  powers: [delay-the-serpent's-venom]
  about: Its Healing needs dittany, which it has no time to find in a fight.
dragon:
  kinds: [dragon, ignem]
  about: Stellatus.
  body: animal
  might: 50
  characteristics: {int: 4, per: 4, pre: 7, com: 2, str: 8, sta: 8, dex: 3}
  size: 8
  abilities: {brawl: 7, awareness: 8}
  senses: [see-invisible]
  confidence: 12
  confidence_score: 3
  attacks: {name: claws, init: 3, attack: 22, defense: 18, damage: 20}
  soak: 20
  fatigue_levels: [0, 0, 0, 0, 0, -1, -3, -5]
  powers: [fiery-breath, instill-loyalty, master-of-fire]
stellatus: dragon
zwergenstimme:
  kinds: [spirit]
  body: other
  might: 15
  characteristics: {pre: -1, com: 4, sta: -1, qik: 3}
  abilities: {awareness: 4, thrown-weapon: 4}
  tireless: true
  powers: [incorporeal, bring-down-the-roof, {use: ghost-touch, init: -1, most_points: 1, effects: {attack: 4}}]

# Aspects of Daimons. What would incapacitate one banishes it.
aneirin:
  kinds: [spirit]
  body: other
  might: 15
  characteristics: {int: 3, per: 3, pre: 2, com: 4}
  tireless: true
  powers: [discorporate]
chnoubis:
  kinds: [spirit, serpent]
  body: other
  might: 30
  characteristics: {int: 3, per: 6, com: 2, sta: 3, dex: 3, qik: 5}
  size: -1
  abilities: {brawl: 0}
  attacks: {name: bite, init: 5, attack: 8, defense: 8, damage: 5}
  soak: 9
  wound_ranges: [4, 8, 12, 12]
  tireless: true
  powers:
    - name: venom
      with_attack: yes
      any_hit: yes
      mundane: yes
      save: 9
      effects: {tire: 1, kind: poison, each_round: yes, escape: 9}
      about: One good roll ends it, and not three running.
    - {name: aura of rightful authority, cost: 4, form: mentem, range: eye, duration: sun, effects: {emotion: calm}}
    - discorporation
dietrich-von-bern:
  kinds: [spirit]
  body: other
  might: 35
  characteristics: {int: 2, per: 3, pre: 5, com: 3, str: 5, sta: 5, dex: 5, qik: 3}
  size: 2
  abilities: {great-weapon: 10, leadership: 8}
  attacks: {name: greatsword, init: 5, attack: 19, defense: 17, damage: 15}
  soak: 22
  wound_ranges: [7, 14, 21, 21]
  tireless: true
  powers:
    - name: dragon's blood
      with_attack: yes
      any_hit: yes
      weapon: greatsword
      mundane: yes
      effects: {on: round-end, harm: 5, ignores_armour: yes}
gudruty-kom:
  kinds: [spirit, giant, auram]
  body: other
  might: 40
  characteristics: {per: 1, com: -2, str: 8, sta: 6, dex: 3, qik: 3}
  size: 3
  abilities: {brawl: 0}
  attacks: {name: brawl, init: 3, attack: 10, defense: 10, damage: 8}
  soak: 20
  wound_ranges: [8, 16, 24, 24]
  tireless: true
  powers: [{name: auram magic, form: auram, copies: {arts: auram, levels_a_point: 5}}, swallow-spells]
hipta:
  kinds: [spirit]
  about: She can be any beast. This is her as a lion.
  use: lion
  might: 15
  characteristics: {int: 3, per: 1, pre: 3, com: 2}
  confidence: 0
  confidence_score: 1
  wound_ranges: [7, 14, 21, 21]
  tireless: true
  powers: [{name: dispel, penetration: 30, copies: {arts: [perdo, vim], levels_a_point: 5}}]
honos:
  kinds: [spirit]
  body: other
  might: 30
  characteristics: {per: 1, pre: 2, com: 1, str: 3, sta: 5, dex: 4, qik: 4}
  abilities: {great-weapon: 6, leadership: 6}
  attacks: {name: long spear, init: 7, attack: 14, defense: 12, damage: 10}
  soak: 14
  wound_ranges: [5, 10, 20, 25]
  tireless: true
portunes:
  kinds: [spirit, auram]
  body: other
  might: 25
  characteristics: {int: 1, per: 3, com: 1}
  tireless: true
  powers: [incorporeal]
  tactics: [flee]
pukis:
  kinds: [spirit, dragon, ignem]
  body: animal
  might: 10
  characteristics: {int: -1, per: 3, str: -1, sta: 4, dex: 3, qik: 6}
  size: -2
  abilities: {brawl: 0}
  attacks:
    - {name: bite, init: 5, attack: 6, defense: 9, damage: 3}
    - {name: lashing tail, init: 6, attack: 10, defense: 13, damage: 0}
  qualities: {name: jaws and tail, on: round-end, blows: 1, when: me.attackers > 1}
  soak: 8
  wound_ranges: [3, 6, 9, 9]
  tireless: true
  powers: [{use: invisibility, cost: 3, init: 0, effects: [{invisible: yes, ends: attacks}]}]

# Elementals. Each is on its own ground, so its Ways count.
earth-elemental:
  kinds: [elemental, terram]
  body: other
  might: 15
  characteristics: {per: 1, pre: -2, com: -4, str: 3, sta: 6, dex: 2}
  abilities: {brawl: 3, penetration: 3, awareness: 2}
  virtues: [berserk, tough]
  attacks: {name: bludgeon, init: 3, attack: 11, defense: 7, damage: 9, ability: brawl}
  soak: 9
  tireless: true
  qualities: [body-of-earth]
  powers: [crush, slake-thirst]
water-elemental:
  kinds: [elemental, aquam]
  body: other
  might: 15
  characteristics: {cun: 4, per: -2, str: 3, sta: 3, dex: 1, qik: -4}
  abilities: {brawl: 3, penetration: 2}
  virtues: [tough]
  attacks: {name: bludgeon, init: -1, attack: 11, defense: 6, damage: 6, ability: brawl}
  soak: 6
  tireless: true
  qualities: [body-of-water]
  powers: [drown, {use: chill-touch, cost: 2}, crafter-of-water]
  unread: [Its blows do only Scuffle damage]
air-elemental:
  kinds: [elemental, auram]
  body: other
  flies: true
  might: 15
  characteristics: {cun: 1, per: 2, str: 3, sta: -4, dex: -2, qik: 4}
  abilities: {brawl: 3, penetration: 2, awareness: 3}
  virtues: [noncombatant]
  ready: jupiter's-touch
  soak: 0
  tireless: true
  qualities: [body-of-air]
  powers:
    - suffocate
    - {use: jupiter's-touch, effects: {attack: 5}}
    - name: charge of the angry winds
      cost: 1
      init: 1
      form: auram
      duration: concentration
      save_with: [dex, size]
      effects: [{zone: 5, move: 5, knock_down: yes, save: 12, affects: others}, {zone: 5, immune: missiles}]
fire-elemental:
  kinds: [elemental, ignem]
  body: other
  might: 15
  characteristics: {per: -2, pre: 3, com: 1, str: -4, dex: 5, qik: 2}
  abilities: {brawl: 3, penetration: 3}
  virtues: [lightning-reflexes]
  attacks: {name: touch, init: 3, attack: 12, damage: 0, ability: brawl}
  soak: 4
  tireless: true
  qualities: [body-of-fire]
  powers: [burn, fascination]
