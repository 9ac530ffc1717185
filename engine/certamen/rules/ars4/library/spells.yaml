# Familiar AD&D spells by name and level. The Arts, ranges and effects are our own conversions.
spark: {adnd_level: 0, technique: creo, form: ignem, distance: 10, effects: {harm: 3, kind: fire}}

magic-missile:
  {adnd_level: 1, technique: creo, form: vim, distance: 60, effects: {harm: 5, per_power: 1, kind: force}}
burning-hands:
  {adnd_level: 1, technique: creo, form: ignem, distance: 3, effects: {harm: 8, per_power: 1, kind: fire}}
shocking-grasp:
  {adnd_level: 1, technique: creo, form: auram, range: touch,
   effects: {harm: 8, per_power: 1, kind: lightning, soaked: no}}
sleep:
  {adnd_level: 1, technique: rego, form: mentem, distance: 15, material: sand,
   duration: rounds, rounds: 1, effects: bind}
mage-armour:
  {adnd_level: 1, technique: creo, form: vim, range: touch, duration: rounds, rounds: 600,
   effects: {modify: {soak: 5}}}
shield:
  {adnd_level: 1, technique: rego, form: vim, range: self, duration: rounds, rounds_per_power: 5,
   effects: {modify: {defense: 3, cover: 4}, ward: {force: 20}}}
grease:
  {adnd_level: 1, technique: creo, form: aquam, distance: 10, target: area, radius: 2,
   material: butter, effects: {inflict: prone}}
enlarge:
  {adnd_level: 1, technique: muto, form: corpus, distance: 5, duration: rounds, rounds_per_power: 5,
   effects: {modify: {damage: 3, soak: 2, defense: -1}}}

acid-arrow:
  {adnd_level: 2, technique: creo, form: aquam, distance: 90, target: ray, material: rhubarb,
   effects: {harm: 12, per_power: 0.5, kind: acid}}
scorching-ray:
  {adnd_level: 2, technique: creo, form: ignem, distance: 15, distance_per_power: 2, target: ray,
   effects: {harm: 8, per_power: 1, kind: fire}}
web:
  {adnd_level: 2, technique: creo, form: animal, distance: 5, distance_per_power: 5, target: area,
   radius: 3, material: cobweb, duration: rounds, rounds_per_power: 1, effects: {inflict: bound}}
blindness:
  {adnd_level: 2, technique: perdo, form: corpus, components: verbal, duration: permanent,
   effects: {inflict: blinded}}
blur:
  {adnd_level: 2, technique: muto, form: imaginem, range: self, duration: rounds, rounds: 3,
   rounds_per_power: 1, effects: {modify: {defense: 4, cover: 4}}}
strength:
  {adnd_level: 2, technique: muto, form: corpus, range: touch, duration: rounds,
   rounds_per_power: 600, effects: {modify: {damage: 4, fatigue: 2}}}
enfeeblement:
  {adnd_level: 2, technique: perdo, form: corpus, distance: 10, distance_per_power: 5, target: ray,
   duration: rounds, rounds_per_power: 1, effects: {modify: {attack: -2, damage: -5}}}
gust-of-wind:
  {adnd_level: 2, technique: creo, form: auram, distance: 20, effects: {move: 8, inflict: prone}}
entangling-vines:
  {adnd_level: 2, technique: rego, form: herbam, duration: concentration, effects: {inflict: bound}}

fireball:
  {adnd_level: 3, technique: creo, form: ignem, distance: 10, distance_per_power: 10, target: area,
   radius: 6, material: sulphur, effects: {harm: 5, per_power: 2, kind: fire}}
lightning-bolt:
  {adnd_level: 3, technique: creo, form: auram, distance: 40, distance_per_power: 10, target: ray,
   material: glass-rod, keeps_material: yes, effects: {harm: 8, per_power: 2, kind: lightning}}
hold-person:
  {adnd_level: 3, technique: rego, form: corpus, distance: 120, material: iron-nail,
   duration: rounds, rounds_per_power: 2, effects: bind}
dispel-magic: {adnd_level: 3, technique: perdo, form: vim, distance: 120, effects: dispel}
haste:
  {adnd_level: 3, technique: muto, form: corpus, distance: 60, target: area, radius: 6,
   duration: rounds, rounds: 3, rounds_per_power: 1,
   effects: {modify: {initiative: 5, attack: 2, defense: 2, pace: 10, fatigue: -3}}}
slow:
  {adnd_level: 3, technique: perdo, form: corpus, distance: 90, target: area, radius: 6,
   affects: foes, duration: rounds, rounds: 3, rounds_per_power: 1,
   effects: {modify: {initiative: -5, attack: -2, defense: -2, pace: -5}}}
summon-wolves:
  {adnd_level: 3, technique: creo, form: animal, duration: rounds, rounds: 2, rounds_per_power: 1,
   effects: {summon: wolf, count: 2}}
vampiric-touch:
  {adnd_level: 3, technique: perdo, form: corpus, range: touch,
   effects: [{harm: 5, per_power: 1, soaked: no}, {tire: 1}]}
ward-against-fire:
  {adnd_level: 3, technique: rego, form: ignem, range: touch, duration: rounds,
   rounds_per_power: 100, effects: {ward: {fire: 20}}}

fear:
  {adnd_level: 4, technique: creo, form: mentem, range: self, target: area, radius: 15,
   affects: foes, duration: rounds, rounds_per_power: 1, effects: {inflict: routed}}
ice-storm:
  {adnd_level: 4, technique: creo, form: auram, distance_per_power: 10, target: area, radius: 7,
   effects: {harm: 3d10, kind: cold}}
stoneskin:
  {adnd_level: 4, technique: muto, form: terram, range: touch, material: diamond-dust,
   duration: rounds, rounds_per_power: 2, effects: {ward: {weapon: 15}}}
dimension-door:
  {adnd_level: 4, technique: rego, form: corpus, range: self, components: verbal, effects: {move: 60}}
dominating-gaze:
  {adnd_level: 4, technique: rego, form: mentem, range: eye, components: verbal,
   duration: concentration, effects: bind}

conjure-elemental:
  {adnd_level: 5, technique: rego, form: ignem, duration: concentration, material: incense,
   effects: {summon: fire-elemental}}
nightmare: {adnd_level: 5, technique: creo, form: mentem, range: planar, effects: {tire: 2}}
disintegrate:
  {adnd_level: 6, technique: perdo, form: corpus, distance_per_power: 5, target: ray,
   effects: {harm: 35, soaked: no}}
demand:
  {adnd_level: 8, technique: rego, form: mentem, range: infinite, duration: rounds, rounds: 10,
   effects: {inflict: routed}}
