# The source's examples.
pilum-of-fire:
  {technique: creo, form: ignem, target: other, printed_target: 1, range: bowshot, level: 3,
   projected: yes, effects: {harm: 0, kind: fire}}
bind-wound: {technique: creo, form: corpus, target: other, range: touch, level: 3, effects: {staunch: 10}}
bleed: {technique: perdo, form: corpus, target: other, range: touch, level: 3, effects: {bleed: 5}}
smack: {technique: perdo, form: corpus, target: other, range: reach, level: 2, projected: yes, effects: harm}
mana-1: {technique: creo, form: vim, target: self, level: 1, effects: {refresh: 1}}
mana-2: {technique: creo, form: vim, target: self, level: 2, effects: {refresh: 2}}
parma-magica:
  {technique: creo, form: vim, requisites: [perdo, intellego], target: self, duration: hours,
   level: 3, effects: parma}

# The source names these; their other numbers are ours.
healing: {technique: creo, form: corpus, target: other, range: touch, level: 1, permanent: yes, effects: heal}
clench-of-the-crushed-heart:
  {technique: perdo, form: corpus, target: other, range: distance, level: 5, effects: harm}
arm-of-the-infant:
  {technique: muto, form: corpus, target: other, range: distance, duration: minutes, level: 4,
   effects: {modify: {combat-pool: -6, missile-pool: -6}}}
the-beast-remade:
  {technique: muto, form: animal, requisites: corpus, target: other, range: touch, duration: hours,
   level: 3, effects: {transform: peasant, only: animal},
   about: The beast has a peasant's body and its own mind.}
striking-bough:
  {technique: rego, form: herbam, target: other, range: distance, level: 3, projected: yes,
   effects: {harm: 0, table: blunt}}
conflagration:
  {technique: creo, form: ignem, volume: 2, range: distance, level: 3, projected: yes,
   effects: {harm: 0, kind: fire}}

# Ours.
stinging-sparks:
  {technique: creo, form: ignem, target: three, range: distance, level: 1, projected: yes,
   effects: {harm: 0, kind: fire}}
ward-against-flame:
  {technique: rego, form: ignem, target: self, duration: minutes, level: 2, effects: {ward: {fire: 4}}}
skin-of-oak:
  {technique: muto, form: corpus, target: other, range: touch, duration: minutes, level: 2,
   effects: {modify: {armour: 2}}}
ease-the-pain:
  {technique: creo, form: corpus, target: other, range: touch, duration: minutes, level: 1, effects: heal}
rooted-limbs:
  {technique: rego, form: corpus, target: other, range: distance, duration: rounds, level: 3, effects: bind}
grasping-roots:
  {technique: rego, form: herbam, target: other, range: distance, duration: concentration, level: 3,
   effects: bind}
sudden-dread:
  {technique: creo, form: mentem, target: other, range: distance, duration: minutes, level: 2,
   effects: fear}
buffeting-gust:
  {technique: creo, form: auram, target: other, range: distance, level: 2,
   projected: yes, effects: {move: 6, knock_down: yes}}
shroud:
  {technique: perdo, form: imaginem, target: self, duration: minutes, level: 3, effects: invisible}
distant-eye:
  {technique: intellego, form: corpus, target: other, range: any, duration: minutes, level: 1, effects: scry}
unravel: {technique: perdo, form: vim, target: other, range: distance, level: 3, effects: dispel}
call-the-wolf:
  {technique: creo, form: animal, target: self, duration: minutes, level: 4, effects: {summon: wolf}}
rite-of-mending:
  {technique: creo, form: corpus, target: three, range: reach, level: 3, ritual: yes, effects: {heal: 2}}
call-to-slumber:
  {technique: rego, form: mentem, target: other, range: distance, duration: minutes, level: 2, effects: sleep}
bend-the-will:
  {technique: rego, form: mentem, target: other, range: distance, duration: minutes, level: 4, effects: charm}
soothe-the-beast:
  {technique: rego, form: animal, target: other, range: distance, duration: minutes, level: 1,
   effects: {emotion: calm}}
ward-against-beasts:
  {technique: rego, form: animal, target: self, duration: minutes, level: 3, effects: {repel: animal}}
shape-of-the-wolf:
  {technique: muto, form: corpus, requisites: animal, target: self, duration: minutes, level: 4,
   effects: {shape: wolf}}
wings-of-the-wind: {technique: rego, form: auram, target: self, duration: minutes, level: 4, effects: fly}
wizard's-leap: {technique: rego, form: corpus, target: self, level: 3, effects: {teleport: 20}}
wrench-the-blade: {technique: rego, form: terram, target: other, range: distance, level: 2, effects: disarm}
blade-of-flame:
  {technique: creo, form: ignem, target: other, range: touch, duration: minutes, level: 2,
   effects: [enchant, {on: hit, harm: 0, kind: fire}]}
wall-of-fire:
  {technique: creo, form: ignem, volume: 2, range: distance, duration: minutes, level: 2,
   effects: {wall: 8, harm: 0, kind: fire}}
wall-of-thorns:
  {technique: creo, form: herbam, volume: 2, range: distance, duration: minutes, level: 2,
   effects: {wall: 8, strength: 10}}
bank-of-fog:
  {technique: creo, form: auram, volume: 3, range: distance, duration: minutes, level: 1,
   effects: {zone: 9, fog: thick}}
