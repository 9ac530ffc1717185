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

cell-adjustment: {discipline: psychometabolism, difficulty: 10, range: touch, effects: {heal: 0, per_power: 0.1}}
adrenalin-control:
  {discipline: psychometabolism, difficulty: 6, range: self, duration: rounds, rounds_per_power: 0.8,
   effects: {modify: {damage: 3, fatigue: 3}}}
flesh-armour:
  {discipline: psychometabolism, difficulty: 12, range: self, duration: concentration,
   effects: {modify: {soak: 8}}}
life-drain: {discipline: psychometabolism, difficulty: 12, range: touch, effects: {tire: 0, per_power: 0.125}}

dimension-walk: {discipline: psychoportation, difficulty: 9, range: self, effects: {move: 40}}
teleport-other: {discipline: psychoportation, difficulty: 18, distance: 10, effects: {move: 100}}
time-shift:
  {discipline: psychoportation, difficulty: 15, distance: 10, duration: rounds, rounds_per_power: 0.07,
   effects: bind}

mind-thrust:
  {discipline: telepathy, difficulty: 6, distance: 60,
   effects: {harm: 0, per_power: 0.5, kind: psychic, soaked: no}}
ego-whip:
  {discipline: telepathy, difficulty: 9, distance: 40, duration: rounds, rounds_per_power: 0.25,
   effects: {modify: {rolls: -3}}}
id-insinuation: {discipline: telepathy, difficulty: 18, duration: concentration, effects: bind}
psionic-blast:
  {discipline: telepathy, difficulty: 15, distance: 20, target: area, radius: 4, affects: foes,
   effects: {tire: 0, per_power: 0.1}}
psychic-crush:
  {discipline: telepathy, difficulty: 21, distance: 50,
   effects: {harm: 0, per_power: 0.8, kind: psychic, soaked: no}}
tower-of-iron-will:
  {discipline: telepathy, difficulty: 15, range: self, target: area, radius: 3,
   duration: concentration, effects: {ward: {psychic: 15}}}
