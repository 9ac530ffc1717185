# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
phantasmal-animal: {technique: creo, form: imaginem, level: 20, duration: diameter, effects: {images: 1}, about: As a decoy beside someone. A blow that finds it ends it.}
phantasm-of-the-human-form: {technique: creo, form: imaginem, level: 25, duration: sun, effects: {images: 1}, about: As a double of someone. A blow that finds it ends it.}
the-shadow-of-human-life: {technique: creo, form: imaginem, requisites: mentem, level: 40, range: touch, duration: sun, effects: {images: 1}, about: As a double of someone. A blow that finds it ends it.}
discern-the-images-of-truth-and-falsehood: {technique: intellego, form: imaginem, level: 20, general: true, range: personal, duration: concentration, effects: {senses: true-sight}, omits: It should see only through illusions that are a magnitude lower than itself.}
dispel-the-phantom-image: {technique: perdo, form: imaginem, level: 20, general: true, works_on: {arts: [creo, imaginem]}, effects: dispel}
invisibility-of-the-standing-wizard: {technique: perdo, form: imaginem, level: 15, range: touch, duration: sun, effects: {invisible: true, ends: [move, attacks]}}
veil-of-invisibility: {technique: perdo, form: imaginem, level: 20, range: touch, duration: sun, effects: invisible}
silence-of-the-smothered-sound: {technique: perdo, form: imaginem, level: 20, duration: sun, effects: {loses: voice}}
chamber-of-invisibility: {technique: perdo, form: imaginem, level: 25, range: touch, duration: sun, target: group, effects: {invisible: true, ends: [move, attacks, struck]}, about: It breaks for each by itself.}
restore-the-moved-image: {technique: rego, form: imaginem, level: 20, general: true, works_on: {arts: [rego, imaginem]}, effects: dispel}
illusion-of-the-shifted-image: {technique: rego, form: imaginem, level: 10, duration: sun, effects: [{modify: {defense: 9}, ends: move}, {images: 1, ends: move}], about: It guards as Wizard's Sidestep does.}
wizard's-sidestep: {technique: rego, form: imaginem, level: 10, range: personal, duration: sun, effects: [{modify: {defense: 9}}, {images: 1}], about: "The bonus holds from the first blow, and until the image is hit it draws half of them."}
the-captive-voice: {technique: rego, form: imaginem, level: 30, duration: sun, target: part, effects: {loses: voice}}
confusion-of-the-insane-vibrations: {technique: rego, form: imaginem, level: 30, range: touch, duration: concentration, effects: {modify: {attack: -3, defense: -3, botch: 2}}}
image-from-the-wizard-torn: {technique: rego, form: imaginem, requisites: intellego, level: 35, range: personal, duration: concentration, effects: invisible, about: Nobody is drawn off by the image.}

phantasm-of-the-talking-head: {technique: creo, form: imaginem, level: 10, outside: true}
phantasmal-fire: {technique: creo, form: imaginem, requisites: ignem, level: 20, outside: true}
haunt-of-the-living-ghost: {technique: creo, form: imaginem, requisites: intellego, level: 35, outside: true}
prying-eyes: {technique: intellego, form: imaginem, level: 5, outside: true}
discern-own-illusions: {technique: intellego, form: imaginem, level: 15, outside: true}
the-ear-for-distant-voices: {technique: intellego, form: imaginem, level: 20, outside: true}
eyes-of-the-eagle: {technique: intellego, form: imaginem, level: 25, outside: true}
summoning-the-distant-image: {technique: intellego, form: imaginem, level: 25, outside: true}
taste-of-the-spices-and-herbs: {technique: muto, form: imaginem, level: 5, outside: true}
aura-of-ennobled-presence: {technique: muto, form: imaginem, level: 10, outside: true}
notes-of-a-delightful-sound: {technique: muto, form: imaginem, level: 10, outside: true}
disguise-of-the-transformed-image: {technique: muto, form: imaginem, level: 15, outside: true}
image-phantom: {technique: muto, form: imaginem, level: 20, outside: true}
taste-of-the-dulled-tongue: {technique: perdo, form: imaginem, level: 5, outside: true}
illusion-of-cool-flames: {technique: perdo, form: imaginem, level: 10, outside: true}
removal-of-the-conspicuous-sigil: {technique: perdo, form: imaginem, level: 20, outside: true}
illusion-of-the-misplaced-castle: {technique: rego, form: imaginem, level: 50, ritual: true, outside: true}
