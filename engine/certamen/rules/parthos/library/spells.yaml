# The source prints no spells. These are ours, written in its format.
spark:
  {list: elementalism, level: 1, cost: 2, type: cantrip, effects: {harm: 1d6+1, kind: fire}}
fire-bolt:
  {list: elementalism, level: 2, cost: 4, range: 90, save: half, effects: {harm: 3d6, kind: fire}}
gust:
  list: elementalism
  level: 2
  cost: 2
  type: cantrip
  range: 30
  save: negates
  effects: {move: 40}
cloak-of-embers:
  list: elementalism
  level: 3
  cost: 4/2
  duration: 4+(2)
  range: 0
  effects: {modify: {defense: 15}, ward: {fire: 5}}
fireball:
  list: elementalism
  level: 5
  cost: 10
  range: 120
  area: 10
  save: half
  effects: {harm: 4d6, kind: fire}
  on_1: {harm: 24, kind: fire}
  on_100: {harm: 2d6, kind: fire}
call-flame-spirit:
  list: elementalism
  level: 6
  cost: 12/4
  duration: 4+(2)
  range: 0
  effects: {summon: flame-spirit}
wall-of-fire:
  {list: elementalism, level: 6, cost: 10/3, duration: 4+(2), effects: {wall: 30, harm: 2d6, kind: fire}}
wall-of-stone: {list: elementalism, level: 5, cost: 8, duration: 10, effects: {wall: 30, strength: 20}}
immolate:
  list: elementalism
  level: 7
  cost: 10
  duration: 3
  save: negates
  saves_again: each-round
  effects: {harm: 3d6, kind: fire, each_round: true}

mend: {list: divine, level: 1, cost: 3, range: 30, effects: {heal: 2d6+2}}
smite: {list: divine, level: 2, cost: 4, save: half, effects: {harm: 2d8, kind: holy}}
blessing:
  list: divine
  level: 3
  cost: 5/1
  duration: 5+(2)
  range: 0
  area: 30
  effects: {modify: {attack: 10, save: 10}}
rite-of-restoration:
  list: divine
  level: 4
  cost: 12
  type: ritual
  casting_time: 2 hours
  effects: {heal: 6d6}
rite-of-warding:
  list: divine
  level: 5
  cost: 15
  type: ritual
  casting_time: 6 hours
  duration: 2 days
  area: 30
  effects: {ward: {fire: 4}, modify: {save: 10}}

daze:
  list: enchantment
  level: 1
  cost: 2
  duration: 2
  type: cantrip
  save: negates
  effects: {modify: {attack: -20, speed: -20}, kind: mind}
slumber: {list: enchantment, level: 2, cost: 5, duration: 5, save: negates, effects: sleep}
silence: {list: enchantment, level: 3, cost: 4, duration: 4, save: negates, effects: {loses: voice}}
charm: {list: enchantment, level: 6, cost: 10/3, duration: 3+(2), save: negates, effects: charm}
hold:
  list: enchantment
  level: 4
  cost: 8/3
  duration: 5+(2)
  save: negates
  effects: {bind: true, kind: mind}
  on_100: {modify: {speed: -30}}

blur:
  {list: illusion, level: 1, cost: 3/1, duration: 3+(3), range: 30, effects: {modify: {defense: 20}}}
phantom-blade:
  {list: illusion, level: 2, cost: 4, save: negates, effects: {harm: 3d6, kind: mind}}
terror:
  {list: illusion, level: 6, cost: 9, duration: 2, save: negates, effects: fear}
invisibility:
  {list: illusion, level: 4, cost: 6/2, duration: 4+(2), range: 0, effects: {invisible: true, ends: attacks}}
mirror-image: {list: illusion, level: 3, cost: 5, duration: 6, range: 0, effects: {images: 3}}

arcane-dart:
  {list: sorcery, level: 1, cost: 3, type: cantrip, range: 90, effects: {harm: 2d4+1, kind: force}}
dispel: {list: sorcery, level: 5, cost: 6, effects: dispel}
flight: {list: sorcery, level: 4, cost: 6/1, duration: 5+(3), range: 0, effects: fly}
blink: {list: sorcery, level: 3, cost: 4, type: cantrip, range: 0, effects: {teleport: 60}}
iron-mind:
  {list: mysticism, level: 2, cost: 3/1, duration: 5+(2), range: 0, effects: {modify: {save: 20}}}
siphon: {list: mysticism, level: 3, cost: 3, save: negates, effects: {tire: 2d6}}

entangle:
  list: druidism
  level: 3
  cost: 6/2
  duration: 2+(2)
  area: 10
  save: negates
  effects: {entangle: 0}
fog: {list: druidism, level: 2, cost: 3, duration: 10, effects: {zone: 20, fog: thick}}
wolf-shape: {list: druidism, level: 4, cost: 6, duration: 10, range: 0, effects: {shape: wolf}}
wither: {list: necromancy, level: 2, cost: 4, save: half, effects: {harm: 2d8, kind: death}}
raise-skeletons:
  list: necromancy
  level: 4
  cost: 10/2
  duration: 5+(2)
  range: 0
  effects: {summon: skeleton, count: 2}
curse:
  list: dark-divine
  level: 2
  cost: 4
  duration: 6
  save: negates
  effects: {modify: {attack: -15, save: -15, ma: -15}}
