# Familiar AD&D priests' spells by name and level. The effects are our own conversions.
cure-light-wounds: {adnd_level: 1, sphere: healing, range: touch, effects: {heal: 1}}
cure-moderate-wounds: {adnd_level: 2, sphere: healing, range: touch, effects: {heal: 2}}
cure-serious-wounds: {adnd_level: 4, sphere: healing, range: touch, effects: {heal: 4}}
second-wind: {adnd_level: 1, sphere: healing, range: touch, effects: {tire: -2}}
cause-wounds: {adnd_level: 1, sphere: necromantic, range: touch, effects: {harm: 8, soaked: no}}
raise-skeletons:
  {adnd_level: 2, sphere: necromantic, distance: 10, effects: {summon: skeleton, count: 2}}
bless:
  {adnd_level: 1, sphere: combat, distance: 60, target: area, radius: 15, duration: rounds,
   rounds: 6, effects: {modify: {attack: 1, defense: 1}}}
spiritual-hammer:
  {adnd_level: 2, sphere: combat, distance_per_power: 10, effects: {harm: 8, per_power: 1, kind: force}}
flame-strike:
  {adnd_level: 5, sphere: combat, distance: 60, target: area, radius: 2, effects: {harm: 6d8, kind: fire}}
command: {adnd_level: 1, sphere: charm, duration: rounds, rounds: 1, effects: bind}
hold-person:
  {adnd_level: 2, sphere: charm, distance: 120, duration: rounds, rounds_per_power: 1, effects: bind}
silence:
  {adnd_level: 2, sphere: protection, distance: 120, duration: rounds, rounds_per_power: 2,
   effects: {inflict: silenced}}
sanctuary:
  {adnd_level: 1, sphere: protection, range: touch, duration: rounds, rounds: 2,
   rounds_per_power: 1, effects: {modify: {defense: 4}}}
barkskin:
  {adnd_level: 2, sphere: protection, range: touch, duration: rounds, rounds: 4,
   rounds_per_power: 1, effects: {modify: {soak: 5}}}
spell-immunity:
  {adnd_level: 4, sphere: protection, range: touch, duration: rounds, rounds_per_power: 10,
   effects: {modify: {resistance: 40}}}
dispel-magic: {adnd_level: 3, sphere: protection, distance: 60, effects: dispel}
