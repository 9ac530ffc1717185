# Familiar AD&D spells by name and level. The Arts, ranges and effects are our own conversions.
# A die of damage a level is about 2 for each point of Power. A turn is 100 rounds, and an hour 600.
spark: {adnd_level: 0, technique: creo, form: ignem, distance: 10, effects: {harm: 3, kind: fire}}
daze:
  {adnd_level: 0, technique: perdo, form: mentem, distance: 10, hit_dice: 4, duration: rounds,
   rounds: 1, effects: {inflict: dazed, only: human, save: 6}}
ray-of-frost:
  {adnd_level: 0, technique: perdo, form: ignem, distance: 10, target: ray, effects: {harm: 4, kind: cold}}

magic-missile:
  {adnd_level: 1, technique: creo, form: vim, distance: 60, effects: {harm: 5, per_power: 1, kind: force}}
burning-hands:
  {adnd_level: 1, technique: creo, form: ignem, distance: 3, effects: {harm: 8, per_power: 1, kind: fire}}
shocking-grasp:
  {adnd_level: 1, technique: creo, form: auram, range: touch,
   effects: {harm: 8, per_power: 1, kind: lightning, soaked: no}}
chill-touch:
  {adnd_level: 1, technique: perdo, form: corpus, range: touch, duration: rounds, rounds: 600,
   effects: [{harm: 4, kind: cold, soaked: no, spares: undead},
             {modify: {attack: -1, damage: -1}, spares: undead, stacks: yes},
             {inflict: routed, only: undead, rounds: 4, save: 9}]}
sleep:
  {adnd_level: 1, technique: rego, form: mentem, distance: 30, target: area, radius: 5, most: 4,
   hit_dice: 4, material: sand, duration: rounds, rounds_per_power: 50, rounds: 50, effects: sleep,
   about: It takes the four weakest in place of 2d4 Hit Dice. Only harm wakes them.}
charm-person:
  {adnd_level: 1, technique: rego, form: mentem, distance: 120, duration: rounds, rounds: 10000,
   effects: {charm: yes, only: [human, faerie], largest: 1, save: 7},
   about: The new friend will even fight for the caster.}
colour-spray:
  {adnd_level: 1, technique: creo, form: imaginem, distance: 5, target: area, radius: 2, most: 3,
   material: coloured-sand, duration: rounds, rounds: 3,
   effects: {bind: yes, spares: mindless, save: 9}, about: It stuns whatever their Hit Dice.}
spook:
  {adnd_level: 1, technique: creo, form: mentem, distance: 10, duration: rounds, rounds: 10,
   effects: {fear: yes, spares: undead, save: 8, escape: 8}}
taunt:
  {adnd_level: 1, technique: creo, form: mentem, distance: 60, target: area, radius: 10,
   affects: foes, duration: rounds, rounds: 2,
   effects: {emotion: rage, modify: {defense: -1}, save: 9}, about: They rush at their nearest foe.}
mage-armour:
  {adnd_level: 1, technique: creo, form: vim, range: touch, duration: rounds, rounds: 600,
   effects: {modify: {soak: 5}}}
shield:
  {adnd_level: 1, technique: rego, form: vim, range: self, duration: rounds, rounds_per_power: 5,
   effects: {modify: {defense: 3, cover: 4}, ward: {force: 20}}}
protection-from-evil:
  {adnd_level: 1, technique: rego, form: vim, range: touch, material: powdered-silver,
   duration: rounds, rounds_per_power: 2,
   effects: [{modify: {defense: 2, save: 2}},
             {repel: [demon, elemental, summoned], immune: charm, ends: attacks}],
   about: Every foe counts as evil.}
grease:
  {adnd_level: 1, technique: creo, form: aquam, distance: 10, target: area, radius: 2,
   material: butter, effects: {knock_down: yes, save: 10}, about: It floors only those who are there.}
enlarge:
  {adnd_level: 1, technique: muto, form: corpus, distance: 5, duration: rounds, rounds_per_power: 5,
   effects: {size: 2}}
reduce:
  {adnd_level: 1, technique: muto, form: corpus, distance: 5, distance_per_power: 5,
   duration: rounds, rounds_per_power: 5, effects: {size: -3, save: 9}}
jump: {adnd_level: 1, technique: rego, form: corpus, range: self, effects: {leap: 10}, about: One leap.}
light:
  {adnd_level: 1, technique: creo, form: ignem, distance: 60, duration: rounds,
   rounds_per_power: 100, effects: {zone: 7, light: bright}}
wall-of-fog:
  {adnd_level: 1, technique: creo, form: auram, duration: rounds, rounds: 5, rounds_per_power: 1,
   effects: {wall: 14, blocks: sight}}

acid-arrow:
  {adnd_level: 2, technique: creo, form: aquam, distance: 90, target: ray, material: rhubarb,
   duration: rounds, rounds_per_power: 0.34, effects: {harm: 10, kind: acid, each_round: yes}}
scorching-ray:
  {adnd_level: 2, technique: creo, form: ignem, distance: 15, distance_per_power: 2, target: ray,
   effects: {harm: 8, per_power: 1, kind: fire}}
flaming-sphere:
  {adnd_level: 2, technique: creo, form: ignem, distance: 10, duration: rounds, rounds_per_power: 1,
   effects: {zone: 1.5, harm: 10, kind: fire}, about: It stays where it is put.}
web:
  {adnd_level: 2, technique: creo, form: animal, distance: 5, distance_per_power: 5, target: area,
   radius: 3, material: cobweb, duration: rounds, rounds_per_power: 200,
   effects: {zone: 3, entangle: 12, largest: 3}, about: It needs no anchors and does not burn.}
stinking-cloud:
  {adnd_level: 2, technique: creo, form: auram, material: rotten-egg, duration: rounds,
   rounds_per_power: 1, effects: {zone: 4, fog: thin, bind: yes, kind: poison, save: 10},
   about: The retching lasts a round at a time.}
darkness:
  {adnd_level: 2, technique: perdo, form: ignem, distance_per_power: 10, distance: 10,
   components: verbal, material: pitch, duration: rounds, rounds: 100, rounds_per_power: 1,
   effects: {zone: 5, light: black}}
fog-cloud:
  {adnd_level: 2, technique: creo, form: auram, distance: 10, duration: rounds, rounds: 4,
   rounds_per_power: 1, effects: {zone: 7, fog: thick}}
invisibility:
  {adnd_level: 2, technique: perdo, form: imaginem, range: touch, material: gum-arabic,
   duration: rounds, rounds: 10000, effects: {invisible: yes, ends: attacks}}
detect-invisibility:
  {adnd_level: 2, technique: intellego, form: imaginem, range: self, duration: rounds,
   rounds_per_power: 5, effects: {senses: see-invisible}}
mirror-image:
  {adnd_level: 2, technique: creo, form: imaginem, range: self, duration: rounds,
   rounds_per_power: 3, effects: {images: 4}, about: There are always four.}
blindness:
  {adnd_level: 2, technique: perdo, form: corpus, components: verbal, duration: permanent,
   effects: {loses: sight, save: 9}}
blur:
  {adnd_level: 2, technique: muto, form: imaginem, range: self, duration: rounds, rounds: 3,
   rounds_per_power: 1, effects: {modify: {defense: 4, cover: 4}}}
glitterdust:
  {adnd_level: 2, technique: creo, form: terram, distance: 10, distance_per_power: 10, target: area,
   radius: 3, material: mica, duration: rounds, rounds: 4,
   effects: [{inflict: found}, {loses: sight, save: 9}]}
hideous-laughter:
  {adnd_level: 2, technique: creo, form: mentem, distance: 60, duration: rounds, rounds: 4,
   effects: [{inflict: dazed, rounds: 2, spares: [animal, mindless], save: 9},
             {modify: {attack: -2, damage: -2}, spares: [animal, mindless], save: 9}]}
hypnotic-pattern:
  {adnd_level: 2, technique: creo, form: imaginem, target: area, radius: 5, most: 6,
   components: somatic, duration: concentration,
   effects: {bind: yes, ends: harmed, spares: mindless, save: 9}}
scare:
  {adnd_level: 2, technique: creo, form: mentem, distance_per_power: 10, target: area, radius: 5,
   affects: foes, hit_dice: 5, duration: rounds, rounds: 2, rounds_per_power: 1,
   effects: {modify: {attack: -2, damage: -2, save: -2}, spares: [undead, mindless], save: 9}}
strength:
  {adnd_level: 2, technique: muto, form: corpus, range: touch, duration: rounds,
   rounds_per_power: 600, effects: {modify: {damage: 4, fatigue: 2}}}
enfeeblement:
  {adnd_level: 2, technique: perdo, form: corpus, distance: 10, distance_per_power: 5, target: ray,
   duration: rounds, rounds_per_power: 1, effects: {modify: {attack: -2, damage: -5}}}
shatter:
  {adnd_level: 2, technique: perdo, form: terram, distance_per_power: 10, duration: permanent,
   effects: {destroy: weapon, save: 8}, about: Any weapon counts as brittle.}
gust-of-wind:
  {adnd_level: 2, technique: creo, form: auram, distance: 20,
   effects: {move: 8, inflict: prone, largest: 1}}
entangling-vines:
  {adnd_level: 2, technique: rego, form: herbam, duration: concentration, effects: {entangle: 12}}

fireball:
  {adnd_level: 3, technique: creo, form: ignem, distance: 10, distance_per_power: 10, target: area,
   radius: 6, material: sulphur, effects: {harm: 5, per_power: 2, kind: fire}}
lightning-bolt:
  {adnd_level: 3, technique: creo, form: auram, distance: 40, distance_per_power: 10, target: ray,
   material: glass-rod, keeps_material: yes, effects: {harm: 8, per_power: 2, kind: lightning},
   about: It strikes one creature and does not rebound.}
flame-arrow:
  {adnd_level: 3, technique: creo, form: ignem, distance_per_power: 10, target: ray,
   effects: {harm: 14, per_power: 1, kind: fire}}
hold-person:
  {adnd_level: 3, technique: rego, form: corpus, distance: 120, material: iron-nail,
   duration: rounds, rounds_per_power: 2,
   effects: {bind: yes, only: [human, faerie], largest: 1, save: 12}, about: It is cast at one alone.}
hold-undead:
  {adnd_level: 3, technique: rego, form: corpus, distance: 20, target: area, radius: 5, most: 3,
   affects: foes, material: garlic, duration: rounds, rounds: 2, rounds_per_power: 1,
   effects: {bind: yes, only: undead}}
suggestion:
  {adnd_level: 3, technique: rego, form: mentem, components: verbal, duration: rounds, rounds: 600,
   effects: {emotion: calm, spares: [animal, undead], save: 11}, about: The suggestion is to keep the peace.}
dispel-magic: {adnd_level: 3, technique: perdo, form: vim, distance: 120, effects: dispel}
fly:
  {adnd_level: 3, technique: rego, form: corpus, range: touch, material: feather, duration: rounds,
   rounds: 300, rounds_per_power: 100, effects: {fly: yes, modify: {pace: 5}}}
blink:
  {adnd_level: 3, technique: rego, form: corpus, range: self, duration: rounds, rounds_per_power: 1,
   effects: {deflect: 50%}, about: Half of all blows find nobody there.}
haste:
  {adnd_level: 3, technique: muto, form: corpus, distance: 60, target: area, radius: 6,
   duration: rounds, rounds: 3, rounds_per_power: 1,
   effects: [{haste: yes, modify: {initiative: 5}}, {on: round-end, blows: 1}], about: It ages nobody.}
slow:
  {adnd_level: 3, technique: perdo, form: corpus, distance: 90, target: area, radius: 6,
   affects: foes, duration: rounds, rounds: 3, rounds_per_power: 1,
   effects: {slow: yes, modify: {initiative: -5, attack: -4, defense: -4}, save: 13}}
summon-wolves:
  {adnd_level: 3, technique: creo, form: animal, duration: rounds, rounds: 2, rounds_per_power: 1,
   effects: {summon: wolf, count: 2}}
vampiric-touch:
  {adnd_level: 3, technique: perdo, form: corpus, range: touch,
   effects: [{harm: 5, per_power: 1, soaked: no, spares: undead}, {tire: 1, spares: undead}],
   about: The caster gains nothing by it.}
ward-against-fire:
  {adnd_level: 3, technique: rego, form: ignem, range: touch, duration: rounds,
   rounds_per_power: 100, effects: {ward: {fire: 20}}}
protection-from-normal-missiles:
  {adnd_level: 3, technique: rego, form: herbam, range: touch, duration: rounds,
   rounds_per_power: 100, effects: {immune: missiles}}
infravision:
  {adnd_level: 3, technique: muto, form: corpus, range: touch, duration: rounds, rounds: 1200,
   rounds_per_power: 600, effects: {senses: darkvision}}
wraithform:
  {adnd_level: 3, technique: muto, form: corpus, range: self, components: somatic, duration: rounds,
   rounds_per_power: 2, effects: incorporeal}

fear:
  {adnd_level: 4, technique: creo, form: mentem, range: self, target: area, radius: 15,
   affects: foes, duration: rounds, rounds_per_power: 1, effects: {fear: yes, spares: undead, save: 11}}
confusion:
  {adnd_level: 4, technique: perdo, form: mentem, distance: 120, target: area, radius: 10,
   affects: foes, duration: rounds, rounds: 2, rounds_per_power: 1, effects: {confuse: yes, save: 11}}
charm-monster:
  {adnd_level: 4, technique: rego, form: mentem, distance: 60, duration: rounds, rounds: 10000,
   effects: {charm: yes, spares: undead, save: 9}}
phantasmal-killer:
  {adnd_level: 4, technique: creo, form: mentem, distance_per_power: 5, distance: 5,
   effects: {kill: yes, spares: [mindless, undead, construct], save: 7}, about: It has one chance to kill.}
fumble:
  {adnd_level: 4, technique: rego, form: corpus, distance_per_power: 10, distance: 10, target: area,
   radius: 5, duration: rounds, rounds_per_power: 1, effects: {disarm: yes, knock_down: yes, save: 10}}
enervation:
  {adnd_level: 4, technique: perdo, form: corpus, distance_per_power: 10, distance: 10,
   duration: rounds, rounds_per_power: 600,
   effects: {modify: {rolls: -3}, spares: undead, stacks: yes, save: 10}}
ice-storm:
  {adnd_level: 4, technique: creo, form: auram, distance_per_power: 10, target: area, radius: 7,
   effects: {harm: 3d10, kind: cold}}
black-tentacles:
  {adnd_level: 4, technique: creo, form: animal, duration: rounds, rounds_per_power: 600,
   effects: [{zone: 4, entangle: 12}, {zone: 4, harm: 8, kind: weapon}]}
wall-of-fire:
  {adnd_level: 4, technique: creo, form: ignem, distance: 60, material: phosphorus,
   duration: rounds, rounds: 10, rounds_per_power: 1,
   effects: {wall: 20, harm: 10, per_power: 1, kind: fire}, about: It needs no concentration.}
wall-of-ice:
  {adnd_level: 4, technique: creo, form: aquam, distance_per_power: 10, distance: 10,
   material: quartz, duration: rounds, rounds_per_power: 100, effects: {wall: 20, strength: 30}}
fire-shield:
  {adnd_level: 4, technique: creo, form: ignem, range: self, duration: rounds, rounds: 2,
   rounds_per_power: 1,
   effects: [{ward: {cold: 15}}, {on: struck, when: distance < 3, harm: 8, per_power: 1, kind: fire}]}
stoneskin:
  {adnd_level: 4, technique: muto, form: terram, range: touch, material: diamond-dust,
   duration: rounds, rounds_per_power: 2, effects: {ward: {weapon: 15}},
   about: It blunts every blow for a time and does not count them.}
minor-globe-of-invulnerability:
  {adnd_level: 4, technique: rego, form: vim, range: self, duration: rounds, rounds_per_power: 1,
   effects: {modify: {resistance: 45}}, about: It is a resistance that few lesser spells can pass.}
improved-invisibility:
  {adnd_level: 4, technique: perdo, form: imaginem, range: touch, duration: rounds, rounds: 4,
   rounds_per_power: 1, effects: invisible}
enchanted-weapon:
  {adnd_level: 4, technique: muto, form: terram, range: touch, duration: rounds,
   rounds_per_power: 5, effects: {enchant: yes, modify: {attack: 1, damage: 1}}}
dimension-door:
  {adnd_level: 4, technique: rego, form: corpus, range: self, components: verbal, effects: {teleport: 60}}
polymorph-self:
  {adnd_level: 4, technique: muto, form: corpus, range: self, components: verbal, duration: rounds,
   rounds_per_power: 200, effects: {shape: bear}, about: Give it another `shape` for another beast.}
polymorph-other:
  {adnd_level: 4, technique: muto, form: corpus, distance: 5, distance_per_power: 5,
   material: cocoon, duration: permanent, effects: {transform: toad, save: 10},
   about: The victim keeps its mind and runs no risk of dying of the change.}
dominating-gaze:
  {adnd_level: 4, technique: rego, form: mentem, range: eye, components: verbal,
   duration: concentration, effects: {bind: yes, spares: mindless}}

cone-of-cold:
  {adnd_level: 5, technique: perdo, form: ignem, distance: 8, distance_per_power: 1, target: area,
   radius: 4, material: crystal-cone, effects: {harm: 8, per_power: 2, kind: cold}, about: The cone is a circle.}
cloudkill:
  {adnd_level: 5, technique: creo, form: auram, distance: 10, duration: rounds, rounds_per_power: 1,
   effects: {zone: 6, fog: thin, wound: heavy, kind: poison, save: 13}, about: It does not drift.}
hold-monster:
  {adnd_level: 5, technique: rego, form: corpus, distance_per_power: 5, distance: 5,
   duration: rounds, rounds_per_power: 1, effects: {bind: yes, spares: undead, save: 12}}
domination:
  {adnd_level: 5, technique: rego, form: mentem, distance_per_power: 10, distance: 10,
   duration: rounds, rounds: 10000, effects: {charm: yes, only: [human, faerie], save: 12}}
feeblemind:
  {adnd_level: 5, technique: perdo, form: mentem, distance_per_power: 10, distance: 10,
   duration: permanent, effects: {loses: magic, spares: mindless, save: 12}}
telekinesis:
  {adnd_level: 5, technique: rego, form: corpus, distance_per_power: 10, distance: 10,
   effects: {lift: 10, largest: 1, save: 11}, about: It lifts a foe and lets go.}
teleport: {adnd_level: 5, technique: rego, form: corpus, range: self, components: verbal, effects: {teleport: 1000}}
wall-of-force:
  {adnd_level: 5, technique: creo, form: vim, material: diamond-dust, duration: rounds, rounds: 100,
   rounds_per_power: 1, effects: {wall: 20, blocks: bodies}, about: A dispel of its level ends it.}
wall-of-stone:
  {adnd_level: 5, technique: creo, form: terram, distance_per_power: 5, distance: 5,
   material: granite, effects: {wall: 20, strength: 100}}
rock-to-mud:
  {adnd_level: 5, technique: muto, form: terram, distance_per_power: 10, distance: 10,
   effects: {zone: 10, ground: mud}}
animate-dead:
  {adnd_level: 5, technique: rego, form: corpus, distance: 10, effects: {summon: skeleton, count: 5},
   about: There are always bones to hand.}
dismissal:
  {adnd_level: 5, technique: perdo, form: vim, distance: 10, duration: permanent,
   effects: {inflict: routed, only: [demon, angel, elemental], save: 12}, about: It leaves at a run.}
conjure-elemental:
  {adnd_level: 5, technique: rego, form: ignem, duration: concentration, material: incense,
   effects: {summon: fire-elemental}}
nightmare: {adnd_level: 5, technique: creo, form: mentem, range: planar, effects: {tire: 2}}

disintegrate:
  {adnd_level: 6, technique: perdo, form: corpus, distance_per_power: 5, target: ray,
   effects: {harm: 35, soaked: no}}
chain-lightning:
  {adnd_level: 6, technique: creo, form: auram, distance: 40, distance_per_power: 5, target: area,
   radius: 10, most: 8, effects: {harm: 5, per_power: 1.5, kind: lightning}, about: Each arc is as strong.}
death-spell:
  {adnd_level: 6, technique: perdo, form: corpus, distance_per_power: 10, distance: 10,
   target: area, radius: 10, most: 10, hit_dice: 8, material: black-pearl,
   effects: {kill: yes, spares: [undead, construct, demon, angel, elemental]}}
flesh-to-stone:
  {adnd_level: 6, technique: muto, form: corpus, distance_per_power: 10, distance: 10,
   duration: permanent, effects: {wound: incapacitating, spares: [spirit, elemental], save: 11},
   about: The statue counts as incapacitated.}
globe-of-invulnerability:
  {adnd_level: 6, technique: rego, form: vim, range: self, duration: rounds, rounds_per_power: 1,
   effects: {modify: {resistance: 60}}, about: It is a resistance that few lesser spells can pass.}
true-seeing:
  {adnd_level: 6, technique: intellego, form: imaginem, range: touch, duration: rounds,
   rounds_per_power: 1, effects: {senses: true-sight}}
martial-transformation:
  {adnd_level: 6, technique: muto, form: corpus, range: self, duration: rounds, rounds_per_power: 1,
   effects: {modify: {attack: 8, defense: 4, damage: 4, soak: 6}, inflict: spellbound}}

finger-of-death:
  {adnd_level: 7, technique: perdo, form: corpus, distance: 60,
   effects: [{wound: light, spares: [undead, construct]}, {kill: yes, spares: [undead, construct], save: 12}]}
power-word-stun:
  {adnd_level: 7, technique: perdo, form: mentem, distance_per_power: 5, distance: 5,
   components: verbal, hit_dice: 12, duration: rounds, rounds: 5, effects: {bind: yes, spares: mindless}}
forcecage:
  {adnd_level: 7, technique: creo, form: vim, distance_per_power: 5, distance: 5, duration: rounds,
   rounds: 600, rounds_per_power: 100, effects: {zone: 3, blocks: bodies}}
mages-sword:
  {adnd_level: 7, technique: creo, form: vim, range: self, duration: rounds, rounds_per_power: 1,
   effects: {on: round-end, at: foe, radius: 30, harm: 20, kind: force}}
reverse-gravity:
  {adnd_level: 7, technique: rego, form: terram, distance_per_power: 5, distance: 5, target: area,
   radius: 5, effects: {lift: 15}}
mass-invisibility:
  {adnd_level: 7, technique: perdo, form: imaginem, distance_per_power: 10, distance: 10,
   target: area, radius: 30, duration: rounds, rounds: 10000, effects: {invisible: yes, ends: attacks}}

mass-charm:
  {adnd_level: 8, technique: rego, form: mentem, distance_per_power: 5, distance: 5, target: area,
   radius: 5, affects: foes, components: verbal, duration: rounds, rounds: 10000,
   effects: {charm: yes, spares: undead, save: 11}}
power-word-blind:
  {adnd_level: 8, technique: perdo, form: corpus, distance_per_power: 5, distance: 5, target: area,
   radius: 5, components: verbal, duration: rounds, rounds: 300, effects: {loses: sight}}
incendiary-cloud:
  {adnd_level: 8, technique: creo, form: ignem, duration: rounds, rounds: 7,
   effects: {zone: 7, fog: thick, harm: 5, per_power: 1, kind: fire}}
irresistible-dance:
  {adnd_level: 8, technique: rego, form: corpus, range: touch, components: verbal, duration: rounds,
   rounds: 4, effects: {inflict: dazed, modify: {defense: -4, save: -10}}}
mind-blank:
  {adnd_level: 8, technique: rego, form: mentem, duration: rounds, rounds: 10000,
   effects: {immune: [charm, confuse, emotion, fear, sleep, psychic]}}
demand:
  {adnd_level: 8, technique: rego, form: mentem, range: infinite, duration: rounds, rounds: 10,
   effects: fear, about: The demand is to leave.}

meteor-swarm:
  {adnd_level: 9, technique: creo, form: ignem, distance: 40, distance_per_power: 10, target: area,
   radius: 12, effects: {harm: 45, kind: fire}}
power-word-kill:
  {adnd_level: 9, technique: perdo, form: corpus, distance_per_power: 2.5, distance: 5,
   components: verbal, hit_dice: 12, effects: {kill: yes, spares: [undead, construct]}}
time-stop:
  {adnd_level: 9, technique: rego, form: vim, range: self, target: area, radius: 5,
   components: verbal, affects: foes, duration: rounds, rounds: 2, effects: bind}
shape-change:
  {adnd_level: 9, technique: muto, form: corpus, range: self, material: jade-circlet,
   duration: rounds, rounds_per_power: 100, effects: {shape: drake}}
gate:
  {adnd_level: 9, technique: rego, form: vim, duration: rounds, rounds: 100, effects: {summon: demon},
   about: What comes is willing.}
