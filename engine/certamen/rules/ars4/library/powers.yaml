# Familiar AD&D psionic powers by name. Difficulties and effects are ours.
# `per_power` counts the level at which the psion lets the power take effect.
danger-sense:
  {discipline: clairsentience, difficulty: 6, range: self, duration: rounds, rounds_per_power: 1.5,
   effects: {modify: {initiative: 5, defense: 2}}}
combat-mind:
  {discipline: clairsentience, difficulty: 9, range: self, duration: concentration,
   effects: {modify: {attack: 3, defense: 3}}}
see-weakness:
  {discipline: clairsentience, difficulty: 9, duration: rounds, rounds_per_power: 0.35,
   effects: {modify: {soak: -6}}}
all-round-vision:
  {discipline: clairsentience, difficulty: 6, range: self, duration: concentration,
   effects: {when: me.attackers > 1, modify: {defense: 3}}}
see-sound:
  {discipline: clairsentience, difficulty: 9, range: self, duration: rounds, rounds_per_power: 1,
   effects: {senses: [darkvision, fog-sight]}}
aura-sight:
  {discipline: clairsentience, difficulty: 12, range: self, duration: rounds, rounds_per_power: 1,
   effects: {senses: see-invisible}}
precognition:
  {discipline: clairsentience, difficulty: 15, range: self, duration: rounds, rounds_per_power: 0.5,
   effects: {deflect: 30%, modify: {save: 3}}}

telekinesis: {discipline: psychokinesis, difficulty: 6, effects: {harm: 0, per_power: 0.7, kind: force}}
project-force:
  {discipline: psychokinesis, difficulty: 12, distance: 60,
   effects: [{harm: 0, per_power: 0.75, kind: force}, {move: 6, inflict: prone}]}
detonate:
  {discipline: psychokinesis, difficulty: 15, distance: 60, target: area, radius: 3,
   effects: {harm: 0, per_power: 1, kind: force}}
inertial-barrier:
  {discipline: psychokinesis, difficulty: 9, range: self, duration: concentration,
   effects: {modify: {soak: 5, cover: 5}}}
ballistic-attack:
  {discipline: psychokinesis, difficulty: 6, effects: {harm: 4, per_power: 0.4, kind: weapon}}
molecular-agitation:
  {discipline: psychokinesis, difficulty: 9, distance: 40, duration: concentration,
   effects: {harm: 2, per_power: 0.3, kind: fire, ignores_armour: yes, each_round: yes}}
control-body:
  {discipline: psychokinesis, difficulty: 15, distance: 80, duration: concentration,
   effects: {bind: yes, largest: 1, save: 10, escape: 10}, about: It only holds the body still.}
levitation:
  {discipline: psychokinesis, difficulty: 9, range: self, duration: concentration,
   effects: {fly: yes, modify: {pace: -7}}}
soften:
  {discipline: psychokinesis, difficulty: 12, duration: rounds, rounds_per_power: 0.5,
   effects: {destroy: armour}}
control-light:
  {discipline: psychokinesis, difficulty: 9, distance: 25, duration: concentration,
   effects: {zone: 5, light: black}, about: It only darkens.}

cell-adjustment: {discipline: psychometabolism, difficulty: 10, range: touch, effects: {heal: 0, per_power: 0.1}}
adrenalin-control:
  {discipline: psychometabolism, difficulty: 6, range: self, duration: rounds, rounds_per_power: 0.8,
   effects: {modify: {damage: 3, fatigue: 3}}}
flesh-armour:
  {discipline: psychometabolism, difficulty: 12, range: self, duration: concentration,
   effects: {modify: {soak: 8}}}
life-drain: {discipline: psychometabolism, difficulty: 12, range: touch, effects: {tire: 0, per_power: 0.125}}
biofeedback:
  {discipline: psychometabolism, difficulty: 6, range: self, duration: concentration,
   effects: {numb: yes, modify: {soak: 2}}}
expansion:
  {discipline: psychometabolism, difficulty: 9, range: self, duration: rounds, rounds_per_power: 0.8,
   effects: {size: 3}}
chameleon-power:
  {discipline: psychometabolism, difficulty: 12, range: self, duration: concentration,
   effects: {invisible: yes, ends: attacks}}
ectoplasmic-form:
  {discipline: psychometabolism, difficulty: 15, range: self, duration: concentration, effects: incorporeal}
metamorphosis:
  {discipline: psychometabolism, difficulty: 18, range: self, duration: rounds, rounds_per_power: 1,
   effects: {shape: bear}}
energy-containment:
  {discipline: psychometabolism, difficulty: 12, range: self, duration: rounds, rounds_per_power: 0.5,
   effects: {ward: {fire: 15, cold: 15, lightning: 15}}}
death-field:
  {discipline: psychometabolism, difficulty: 21, range: self, target: area, radius: 20,
   effects: {wound: medium, spares: [undead, construct], save: 10}, about: Its user pays only in Reserve.}

dimension-walk: {discipline: psychoportation, difficulty: 9, range: self, effects: {teleport: 40}}
teleport-other: {discipline: psychoportation, difficulty: 18, distance: 10, effects: {move: 100}}
time-shift:
  {discipline: psychoportation, difficulty: 15, distance: 10, duration: rounds, rounds_per_power: 0.07,
   effects: bind}
teleport: {discipline: psychoportation, difficulty: 15, range: self, effects: {teleport: 1000}}
banishment:
  {discipline: psychoportation, difficulty: 18, distance: 5, duration: concentration,
   effects: {bind: yes, inflict: other-plane}}
time-space-anchor:
  {discipline: psychoportation, difficulty: 6, range: self, duration: rounds, rounds_per_power: 1,
   effects: {immune: [lift, knock-down]}, about: Nothing lifts or topples its user.}
summon-planar-creature:
  {discipline: psychoportation, difficulty: 21, duration: rounds, rounds_per_power: 0.5,
   effects: {summon: fire-elemental}}

mind-thrust:
  {discipline: telepathy, difficulty: 6, distance: 60,
   effects: {harm: 0, per_power: 0.5, kind: psychic, soaked: no, spares: mindless}}
ego-whip:
  {discipline: telepathy, difficulty: 9, distance: 40, duration: rounds, rounds_per_power: 0.25,
   effects: {modify: {rolls: -3}, spares: mindless}}
id-insinuation:
  {discipline: telepathy, difficulty: 18, duration: concentration, effects: {bind: yes, spares: mindless}}
psionic-blast:
  {discipline: telepathy, difficulty: 15, distance: 20, target: area, radius: 4, affects: foes,
   effects: {tire: 0, per_power: 0.1}}
psychic-crush:
  {discipline: telepathy, difficulty: 21, distance: 50,
   effects: {harm: 0, per_power: 0.8, kind: psychic, soaked: no, spares: mindless}}
tower-of-iron-will:
  {discipline: telepathy, difficulty: 15, range: self, target: area, radius: 3,
   duration: concentration, effects: {ward: {psychic: 15}}}
domination:
  {discipline: telepathy, difficulty: 18, duration: concentration, effects: {charm: yes, save: 10}}
awe:
  {discipline: telepathy, difficulty: 15, range: self, target: area, radius: 20, affects: foes,
   duration: concentration, effects: {emotion: calm, save: 9}}
invincible-foes:
  {discipline: telepathy, difficulty: 15, duration: rounds, rounds_per_power: 0.2,
   effects: {emotion: despair, save: 9}}
phobia-amplification:
  {discipline: telepathy, difficulty: 12, duration: rounds, rounds_per_power: 0.25,
   effects: {fear: yes, save: 9}}
mind-bar:
  {discipline: telepathy, difficulty: 9, range: self, duration: rounds, rounds_per_power: 1,
   effects: {immune: [charm, confuse, emotion, fear, sleep]}}
