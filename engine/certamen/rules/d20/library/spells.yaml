# Levels are on the d20 scale: about twice the Ars Magica level, plus 13.
transformation-of-the-ravenous-beast-to-the-torpid-toad:
  technique: muto
  form: animal
  level: 63
  duration: sun/moon
  save: fortitude
  effects: {transform: toad, bind: yes, inflict: helpless, only: animal}

ember-dart:
  {technique: creo, form: ignem, level: 23, aimed: yes, effects: {harm: 2d4, kind: fire}}
searing-touch:
  {technique: creo, form: ignem, level: 33, range: touch, effects: {harm: 5d6, kind: fire}}
pilum-of-fire:
  technique: creo
  form: ignem
  level: 53
  range: near/far
  save: reflex
  on_save: half
  effects: {harm: 5d6, kind: fire}
fireball:
  technique: creo
  form: ignem
  level: 63
  range: far/sight
  target: group
  save: reflex
  on_save: half
  effects: {harm: 4d6, kind: fire}
dazzling-flash:
  technique: creo
  form: ignem
  level: 33
  save: fortitude
  effects: {startle: yes, modify: {attack: -4}}
ward-against-flame:
  {technique: rego, form: ignem, level: 43, range: touch, duration: sun/moon, effects: {ward: {fire: 15}}}

lightning-stroke:
  technique: creo
  form: auram
  level: 73
  range: far/sight
  save: reflex
  on_save: half
  effects: [{harm: 8d6, kind: lightning}, startle]
hammer-of-wind:
  technique: creo
  form: auram
  level: 43
  save: fortitude
  effects: [{harm: 2d6, kind: wind}, {move: 15}, {inflict: prone}]
thunderclap:
  technique: creo
  form: auram
  level: 43
  target: group
  save: fortitude
  effects: [{tire: 2d6}, startle]

stone-dart:
  {technique: rego, form: terram, level: 33, range: near/far, aimed: yes, effects: {harm: 3d6, kind: stone}}
heaving-earth:
  {technique: rego, form: terram, level: 53, target: group, save: reflex, effects: {inflict: prone}}
grasping-roots:
  {technique: rego, form: herbam, level: 43, duration: concentration, save: reflex, effects: bind}

opening-wound:
  {technique: perdo, form: corpus, level: 43, range: near/far, save: fortitude, on_save: half, effects: {harm: 4d6}}
leaden-weariness:
  {technique: perdo, form: corpus, level: 43, save: fortitude, effects: {tire: 4d6}}
skin-of-oak:
  {technique: muto, form: corpus, level: 43, range: personal, duration: sun/moon, effects: {modify: {ac: 4}}}
closing-touch:
  {technique: creo, form: corpus, level: 43, range: touch/near, effects: {heal: 2d8+3}}
rite-of-mending:
  {technique: creo, form: corpus, level: 53, ritual: yes, range: touch, effects: {heal: 6d8}}

sudden-slumber:
  technique: rego
  form: mentem
  level: 43
  duration: concentration/sun
  save: will
  effects: sleep
blind-panic:
  {technique: creo, form: mentem, level: 53, duration: diameter, save: will, effects: fear}
stolen-voice:
  {technique: perdo, form: imaginem, level: 43, duration: diameter, save: will, effects: {inflict: silenced}}
glamour-of-thorns:
  technique: creo
  form: imaginem
  level: 43
  faerie: yes
  save: will
  effects: {tire: 4d6}

call-the-wolf:
  {technique: creo, form: animal, level: 53, range: reach, duration: diameter/sun, effects: {summon: wolf}}
unravelling:
  {technique: perdo, form: vim, level: 53, effects: dispel}
rite-of-warding:
  technique: rego
  form: vim
  level: 63
  ritual: yes
  range: touch
  duration: moon/year
  target: group
  effects: {modify: {saves: 2, resistance: 10}}

wall-of-flame:
  {technique: creo, form: ignem, level: 63, duration: diameter, save: reflex, on_save: half, effects: {wall: 30, harm: 4d6, kind: fire}}
blade-of-flame:
  {technique: creo, form: ignem, level: 43, range: touch, duration: diameter, effects: {on: hit, harm: 1d6, kind: fire}}
well-of-night:
  {technique: perdo, form: ignem, level: 43, duration: diameter, effects: {zone: 20, light: black}}
wall-of-stone:
  {technique: creo, form: terram, level: 63, duration: sun, effects: {wall: 30, strength: 60}}
rusting-word:
  {technique: perdo, form: terram, level: 43, duration: sun, save: fortitude, effects: {destroy: weapon}}
bank-of-fog:
  {technique: creo, form: auram, level: 33, duration: diameter, effects: {zone: 20, fog: thick}}
borne-on-the-wind:
  {technique: rego, form: auram, level: 63, range: touch, duration: diameter/sun, effects: fly}
stolen-breath:
  {technique: perdo, form: auram, level: 53, duration: diameter, save: fortitude, effects: {suffocate: 17}}
ward-against-arrows:
  {technique: rego, form: herbam, level: 43, range: personal, duration: sun/moon, effects: {deflect_missiles: 75%}}
tangling-briars:
  {technique: creo, form: herbam, level: 53, duration: diameter, save: reflex, effects: {zone: 10, entangle: 17, ground: rough}}
circle-against-beasts:
  {technique: rego, form: animal, level: 43, range: personal, duration: sun, effects: {zone: 10, repel: animal}}
shape-of-the-wolf:
  {technique: muto, form: corpus, level: 63, range: personal, duration: sun, effects: {shape: wolf}}
stature-of-giants:
  {technique: muto, form: corpus, level: 53, range: touch, duration: sun, effects: {size: 3}}
step-between:
  {technique: rego, form: corpus, level: 53, range: personal, effects: {teleport: 150}}
veil-of-nothing:
  {technique: perdo, form: imaginem, level: 53, range: touch, duration: sun, effects: invisible}
host-of-doubles:
  {technique: creo, form: imaginem, level: 43, range: personal, duration: diameter/sun, effects: {images: 4}}
unclouded-eye:
  {technique: intellego, form: imaginem, level: 43, range: personal, duration: sun, effects: {senses: [see-invisible, darkvision]}}
borrowed-loyalty:
  {technique: rego, form: mentem, level: 63, duration: diameter, save: will, effects: {charm: yes, only: human}}
whirl-of-thoughts:
  {technique: perdo, form: mentem, level: 53, duration: diameter, save: will, effects: confuse}
unmaking-of-might:
  {technique: perdo, form: vim, level: 43, effects: {strip: level, only: [magic, faerie, demon, infernal]}}
