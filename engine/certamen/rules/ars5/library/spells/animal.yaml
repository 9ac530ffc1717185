# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
soothe-pains-of-the-beast: {technique: creo, form: animal, level: 20, ritual: true, range: touch, only: animal, effects: {heal: 1}}
true-rest-of-the-injured-brute: {technique: creo, form: animal, level: 20, range: touch, duration: moon, only: animal, effects: {modify: {recovery: 9}}}
weaver's-trap-of-webs: {technique: creo, form: animal, level: 35, duration: sun, target: group, save_with: str, effects: {zone: 2.5, bind: true, escape: 12}, about: A circle stands for the square. Nobody cuts another free.}
the-wizard's-mount: {technique: creo, form: animal, level: 35, range: touch, duration: sun, effects: {summon: courser}, about: Nobody mounts it in a fight.}
beast-of-outlandish-size: {technique: muto, form: animal, level: 15, range: touch, duration: sun, effects: {size: 1}}
doublet-of-impenetrable-silk: {technique: muto, form: animal, level: 15, range: touch, duration: sun, garment: true, effects: {modify: {soak: 3}}}
growth-of-the-creeping-things: {technique: muto, form: animal, level: 15, range: touch, duration: sun, effects: {size: 6, largest: -8}, omits: A creature that is a little venomous should gain a venom., about: Four times as long is +6 Size.}
beast-of-minuscule-proportions: {technique: muto, form: animal, level: 20, duration: sun, effects: {size: -2}}
the-beast-remade: {technique: muto, form: animal, requisites: corpus, level: 25, range: touch, duration: sun, only: animal, effects: {transform: scholar}, about: It has the body of one who has never fought.}
transformation-of-the-ravenous-beast-to-the-torpid-toad: {technique: muto, form: animal, level: 25, duration: sun, effects: {transform: toad}}
steed-of-vengeance: {technique: muto, form: animal, level: 35, range: touch, duration: sun, only: animal, size_steps: 1, effects: [{modify: {attack: 5}}, {on: end, kill: true, save: 9}]}
decay-fur-and-hide: {technique: perdo, form: animal, level: 10, gear: hide-armour, effects: {destroy: armour}, about: As cast on armour.}
agony-of-the-beast: {technique: perdo, form: animal, level: 15, duration: concentration, only: animal, mental: true, save_with: [sta, size], effects: [{bind: true, save: 9, rounds: 1}, {on: round-start, bind: true, save: 9, rounds: 1}], about: "Size is no bar, as in the book's example of a dragon."}
blunt-the-viper's-fangs: {technique: perdo, form: animal, level: 20, only: animal, size_steps: 1, effects: {inflict: blunted}, about: Any of the beast's weapons is taken to be sharp.}
the-falcon's-hood: {technique: perdo, form: animal, level: 25, range: touch, only: animal, effects: {loses: sight}, about: It lasts the fight.}
cripple-the-howling-wolf: {technique: perdo, form: animal, level: 25, only: animal, effects: [{wound: medium}, {loses: leg}]}
ward-against-the-beasts-of-legend: {technique: rego, form: animal, level: 20, general: true, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: magic-animal}, about: "It is drawn in one turn, and the three paces are ours."}
disguise-of-the-putrid-aroma: {technique: rego, form: animal, level: 5, duration: concentration, mental: true, effects: {emotion: indifference}, about: Only harm counts as a threat.}
circle-of-beast-warding: {technique: rego, form: animal, level: 5, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: animal}, about: "It is drawn in one turn, and the three paces are ours."}
soothe-the-ferocious-bear: {technique: rego, form: animal, level: 10, mental: true, effects: {emotion: calm}, about: Only harm rouses the beast again.}
panic-of-the-elephant's-mouse: {technique: rego, form: animal, level: 15, range: eye, duration: concentration, save: 9, save_with: size, effects: fear}
viper's-gaze: {technique: rego, form: animal, level: 15, range: eye, duration: concentration, effects: bind}
the-gentle-beast: {technique: rego, form: animal, level: 25, range: eye, duration: concentration, mental: true, size_steps: 1, effects: {emotion: calm}}
mastering-the-unruly-beast: {technique: rego, form: animal, level: 25, range: touch, duration: concentration, mental: true, effects: charm, about: A stubborn beast makes no roll.}
commanding-the-harnessed-beast: {technique: rego, form: animal, level: 30, range: touch, duration: sun, mental: true, effects: charm, about: The task is to attack the caster's foes.}

curse-of-the-ravenous-swarm: {technique: creo, form: animal, requisites: rego, level: 50, ritual: true, outside: true}
image-of-the-beast: {technique: intellego, form: animal, level: 5, outside: true}
shiver-of-the-lycanthrope: {technique: intellego, form: animal, level: 10, outside: true}
opening-the-tome-of-the-animal's-mind: {technique: intellego, form: animal, level: 25, outside: true}
hunter's-sense: {technique: intellego, form: animal, level: 30, outside: true}
