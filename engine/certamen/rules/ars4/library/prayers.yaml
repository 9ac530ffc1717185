# Familiar AD&D priests' spells by name and level. The effects are our own conversions.
cure-light-wounds: {adnd_level: 1, sphere: healing, range: touch, effects: {heal: 1}}
second-wind: {adnd_level: 1, sphere: healing, range: touch, effects: {tire: -2}}
cause-wounds: {adnd_level: 1, sphere: necromantic, range: touch, effects: {harm: 8, soaked: no}}
bless:
  {adnd_level: 1, sphere: combat, distance: 60, target: area, radius: 15, duration: rounds,
   rounds: 6, effects: {modify: {attack: 1, defense: 1}}}
curse:
  {adnd_level: 1, sphere: combat, distance: 60, target: area, radius: 15, affects: foes,
   duration: rounds, rounds: 6, effects: {modify: {attack: -1, save: -1}}}
shillelagh:
  {adnd_level: 1, sphere: combat, range: touch, duration: rounds, rounds: 4, rounds_per_power: 1,
   effects: {enchant: yes, modify: {attack: 1, damage: 2}}, about: Any weapon will do.}
command:
  {adnd_level: 1, sphere: charm, duration: rounds, rounds: 1,
   effects: {bind: yes, spares: [undead, mindless, animal]}}
remove-fear:
  {adnd_level: 1, sphere: charm, distance: 10, duration: rounds, rounds: 100,
   effects: {emotion: courage}, about: It keeps fear off and does not end it.}
cause-fear:
  {adnd_level: 1, sphere: charm, distance: 10, duration: rounds, rounds: 3,
   effects: {fear: yes, spares: undead, save: 9}}
sanctuary:
  {adnd_level: 1, sphere: protection, range: touch, duration: rounds, rounds: 2,
   rounds_per_power: 1, effects: {deflect: 65%, ends: attacks}}
protection-from-evil:
  {adnd_level: 1, sphere: protection, range: touch, duration: rounds, rounds_per_power: 3,
   effects: [{modify: {defense: 2, save: 2}},
             {repel: [demon, elemental, summoned], immune: charm, ends: attacks}],
   about: Every foe counts as evil.}
entangle:
  {adnd_level: 1, sphere: plant, distance: 80, duration: rounds, rounds: 100,
   effects: {zone: 6, ground: rough, entangle: 10, save: 9}}
faerie-fire:
  {adnd_level: 1, sphere: weather, distance: 80, target: area, radius: 3, affects: foes,
   duration: rounds, rounds_per_power: 4, effects: {inflict: found, glow: yes, modify: {defense: -2}}}
light:
  {adnd_level: 1, sphere: sun, distance: 120, duration: rounds, rounds: 600, rounds_per_power: 100,
   effects: {zone: 7, light: bright}}

cure-moderate-wounds: {adnd_level: 2, sphere: healing, range: touch, effects: {heal: 2}}
aid:
  {adnd_level: 2, sphere: necromantic, range: touch, duration: rounds, rounds: 1,
   rounds_per_power: 1, effects: {modify: {attack: 1, save: 1, soak: 3}}}
raise-skeletons:
  {adnd_level: 2, sphere: necromantic, distance: 10, effects: {summon: skeleton, count: 2}}
spiritual-hammer:
  {adnd_level: 2, sphere: combat, distance_per_power: 10, effects: {harm: 8, per_power: 1, kind: force},
   about: Each prayer is one blow.}
chant:
  {adnd_level: 2, sphere: combat, range: self, target: area, radius: 10, duration: concentration,
   effects: {modify: {attack: 1, damage: 1, save: 1}}}
hold-person:
  {adnd_level: 2, sphere: charm, distance: 120, duration: rounds, rounds_per_power: 2,
   effects: {bind: yes, only: [human, faerie], largest: 1, save: 11}, about: It is said at one alone.}
silence:
  {adnd_level: 2, sphere: protection, distance: 120, duration: rounds, rounds_per_power: 2,
   effects: {inflict: silenced}, about: It clings to one creature.}
barkskin:
  {adnd_level: 2, sphere: protection, range: touch, duration: rounds, rounds: 4,
   rounds_per_power: 1, effects: {modify: {soak: 5}}}
resist-fire:
  {adnd_level: 2, sphere: protection, range: touch, duration: rounds, rounds_per_power: 1,
   effects: {ward: {fire: 10}}}
charm-person-or-mammal:
  {adnd_level: 2, sphere: animal, distance: 80, duration: rounds, rounds: 10000,
   effects: {charm: yes, only: [human, animal], save: 8}}
heat-metal:
  {adnd_level: 2, sphere: elemental, distance: 40, duration: rounds, rounds: 4,
   effects: {harm: 4, kind: fire, ignores_armour: yes, each_round: yes, spares: animal},
   about: All but animals are taken to carry metal.}
flame-blade:
  {adnd_level: 2, sphere: elemental, range: self, duration: rounds, rounds: 4, rounds_per_power: 0.5,
   effects: [{glow: yes}, {on: hit, harm: 8, kind: fire}], about: It sets the weapon in hand alight.}
obscurement:
  {adnd_level: 2, sphere: weather, range: self, duration: rounds, rounds_per_power: 4,
   effects: {zone: 8, fog: thick}}

dispel-magic: {adnd_level: 3, sphere: protection, distance: 60, effects: dispel}
magical-vestment:
  {adnd_level: 3, sphere: protection, range: self, duration: rounds, rounds_per_power: 5,
   effects: {modify: {soak: 6, defense: 1}}}
prayer:
  {adnd_level: 3, sphere: combat, range: self, duration: rounds, rounds_per_power: 1,
   effects: [{zone: 20, affects: allies, modify: {attack: 1, damage: 1, save: 1}},
             {zone: 20, affects: foes, modify: {attack: -1, damage: -1, save: -1}}]}
bestow-curse:
  {adnd_level: 3, sphere: necromantic, range: touch, duration: rounds, rounds_per_power: 100,
   effects: {modify: {attack: -4, save: -4}, save: 10}}
cause-blindness:
  {adnd_level: 3, sphere: necromantic, range: touch, duration: permanent, effects: {loses: sight, save: 10}}
animate-dead:
  {adnd_level: 3, sphere: necromantic, distance: 10, effects: {summon: skeleton, count: 4},
   about: There are always bones to hand.}
call-lightning:
  {adnd_level: 3, sphere: weather, distance: 360, target: area, radius: 3,
   effects: {harm: 9, per_power: 2, kind: lightning}, about: It needs no storm.}
hold-animal:
  {adnd_level: 3, sphere: animal, distance: 80, duration: rounds, rounds_per_power: 2,
   effects: {bind: yes, only: animal, save: 12}}
spike-growth:
  {adnd_level: 3, sphere: plant, distance: 60, duration: rounds, rounds: 700,
   effects: {zone: 5, ground: rough, harm: 5, kind: weapon, ignores_armour: yes}}

cure-serious-wounds: {adnd_level: 4, sphere: healing, range: touch, effects: {heal: 4}}
poison:
  {adnd_level: 4, sphere: necromantic, range: touch, effects: {wound: incapacitating, kind: poison, save: 9}}
spell-immunity:
  {adnd_level: 4, sphere: protection, range: touch, duration: rounds, rounds_per_power: 10,
   effects: {modify: {resistance: 40}}, about: It resists every spell and is proof against none.}
free-action:
  {adnd_level: 4, sphere: charm, range: touch, duration: rounds, rounds_per_power: 100,
   effects: {immune: [bind, entangle, grapple, slow]}}
cloak-of-fear:
  {adnd_level: 4, sphere: charm, range: self, duration: rounds, rounds: 100,
   effects: {on: round-end, radius: 3, fear: yes, spares: undead, save: 10, rounds: 6, uses: 1}}
animal-summoning:
  {adnd_level: 4, sphere: animal, duration: rounds, rounds: 600, effects: {summon: wolf, count: 4}}

cure-critical-wounds: {adnd_level: 5, sphere: healing, range: touch, effects: {heal: 5}}
flame-strike:
  {adnd_level: 5, sphere: combat, distance: 60, target: area, radius: 2, effects: {harm: 6d8, kind: fire}}
slay-living:
  {adnd_level: 5, sphere: necromantic, range: touch,
   effects: [{wound: light, spares: [undead, construct]}, {kill: yes, spares: [undead, construct], save: 10}]}
insect-plague:
  {adnd_level: 5, sphere: animal, distance: 120, duration: rounds, rounds_per_power: 2,
   effects: {zone: 15, fog: thick, harm: 2, soaked: no, loses: magic, spares: [undead, elemental]}}
true-seeing:
  {adnd_level: 5, sphere: sun, range: touch, duration: rounds, rounds_per_power: 1,
   effects: {senses: true-sight}}
wall-of-fire:
  {adnd_level: 5, sphere: elemental, distance: 80, duration: rounds, rounds: 10, rounds_per_power: 1,
   effects: {wall: 20, harm: 12, per_power: 1, kind: fire}, about: It needs no concentration.}

heal: {adnd_level: 6, sphere: healing, range: touch, effects: [{heal: 20}, {tire: -20}]}
harm:
  {adnd_level: 6, sphere: necromantic, range: touch, effects: {wound: incapacitating, spares: undead}}
blade-barrier:
  {adnd_level: 6, sphere: protection, duration: rounds, rounds_per_power: 3,
   effects: {wall: 15, harm: 8d8, kind: weapon}}
wall-of-thorns:
  {adnd_level: 6, sphere: plant, distance: 80, duration: rounds, rounds_per_power: 100,
   effects: {wall: 25, harm: 12, kind: weapon, slow: yes}}
conjure-fire-elemental:
  {adnd_level: 6, sphere: elemental, distance: 80, duration: rounds, rounds_per_power: 100,
   effects: {summon: fire-elemental}}
word-of-recall:
  {adnd_level: 6, sphere: protection, range: self, effects: {teleport: 1000}, about: It goes to a point or away from foes.}

holy-word:
  {adnd_level: 7, sphere: combat, range: self, target: area, radius: 10, affects: foes,
   duration: rounds, rounds: 4,
   effects: [{inflict: routed, only: [demon, undead], rounds: 100}, {bind: yes, spares: [demon, undead], save: 13},
             {slow: yes, modify: {attack: -2}}], about: It slays none outright.}
fire-storm:
  {adnd_level: 7, sphere: elemental, distance: 160, target: area, radius: 10,
   effects: {harm: 2d8+5, per_power: 1.5, kind: fire}}
earthquake:
  {adnd_level: 7, sphere: elemental, distance: 120, target: area, radius: 15,
   effects: [{knock_down: yes, spares: flying}, {kill: yes, spares: flying, largest: 2, save: 4},
             {zone: 15, ground: rough}]}
sunray:
  {adnd_level: 7, sphere: sun, distance_per_power: 10, distance: 10, target: area, radius: 3,
   duration: rounds, rounds: 2,
   effects: [{harm: 8d6, kind: holy, only: undead, soaked: no}, {loses: sight, save: 11}]}
regenerate:
  {adnd_level: 7, sphere: necromantic, range: touch, duration: rounds, rounds: 10,
   effects: {heal: 1, each_round: yes}}
