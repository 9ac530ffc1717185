# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
panic-of-the-trembling-heart: {technique: creo, form: mentem, level: 15, range: eye, duration: sun, effects: fear}
rising-ire: {technique: creo, form: mentem, level: 15, range: eye, duration: sun, save: 9, save_with: int, effects: {emotion: rage}, about: Intelligence stands for a Personality Trait.}
weight-of-a-thousand-hells: {technique: creo, form: mentem, level: 25, range: eye, duration: moon, effects: {emotion: despair, modify: {casting: -2, concentration: -2}}}
mind-of-the-beast: {technique: muto, form: mentem, requisites: animal, level: 30, range: eye, duration: sun, effects: {fear: true, loses: [voice, magic]}, about: The beast that is chosen is a timid one.}
vision-of-the-haunting-spirits: {technique: muto, form: mentem, requisites: imaginem, level: 40, range: touch, duration: sun, target: room, effects: {senses: see-invisible}, about: The caster's friends in the room see what is invisible.}
lay-to-rest-the-haunting-spirit: {technique: perdo, form: mentem, level: 10, general: true, effects: {strip: level, only: spirit}}
calm-the-motion-of-the-heart: {technique: perdo, form: mentem, level: 15, effects: {cures: [routed, enraged, berserk, despairing]}}
enchantment-of-detachment: {technique: perdo, form: mentem, level: 15, range: eye, duration: sun, effects: {cures: [routed, enraged, berserk, despairing], immune: [fear, emotion]}}
blessing-of-childlike-bliss: {technique: perdo, form: mentem, level: 25, range: eye, duration: sun, effects: {emotion: calm, loses: magic}, about: "Once it is hurt, it is a child no more."}
passion's-lost-feeling: {technique: perdo, form: mentem, level: 25, range: eye, duration: concentration, effects: {emotion: calm, cures: [routed, enraged, berserk]}, about: Only harm moves the target to fight.}
ring-of-warding-against-spirits: {technique: rego, form: mentem, level: 20, general: true, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: magic-spirit}, about: "It is drawn in one turn, and the three paces are ours."}
the-call-to-slumber: {technique: rego, form: mentem, level: 10, only: human, effects: sleep}
snap-of-awakening: {technique: rego, form: mentem, level: 10, effects: {cures: asleep}}
confusion-of-the-numbed-will: {technique: rego, form: mentem, level: 15, range: eye, duration: sun, save_with: int, effects: [{inflict: muddled, modify: {attack: -1, defense: -1}, escape: 12}, {on: round-start, when: me has muddled, save: 9, inflict: dazed, rounds: 1}], about: One who fails the roll does nothing. It keeps its place in the order.}
aura-of-rightful-authority: {technique: rego, form: mentem, level: 20, range: eye, duration: sun, effects: {emotion: calm}, about: "The order is to stand aside, and it holds until the target is hurt."}
coerce-the-spirits-of-the-night: {technique: rego, form: mentem, level: 20, duration: concentration, effects: {charm: true, only: spirit}, about: The threats never fail.}
scent-of-peaceful-slumber: {technique: rego, form: mentem, level: 20, target: room, effects: sleep, about: "A circle stands for the room, and the caster is outside it."}
visions-of-the-infernal-terrors: {technique: rego, form: mentem, level: 30, duration: sun, save_with: [sta, brave], effects: [{kill: true, save: 1}, {bind: true, save: 10}, {fear: true, modify: {rolls: -3}, save: 16}, {modify: {rolls: -3}}]}
enslave-the-mortal-mind: {technique: rego, form: mentem, level: 40, range: eye, duration: sun, only: human, effects: charm}

words-of-the-unbroken-silence: {technique: creo, form: mentem, level: 10, outside: true}
memory-of-the-distant-dream: {technique: creo, form: mentem, level: 20, outside: true}
pains-of-the-perpetual-worry: {technique: creo, form: mentem, level: 20, outside: true}
gift-of-reason: {technique: creo, form: mentem, level: 35, ritual: true, outside: true}
sight-of-the-transparent-motive: {technique: intellego, form: mentem, level: 10, outside: true}
perception-of-the-conflicting-motives: {technique: intellego, form: mentem, level: 15, outside: true}
frosty-breath-of-the-spoken-lie: {technique: intellego, form: mentem, level: 20, outside: true}
posing-the-silent-question: {technique: intellego, form: mentem, level: 20, outside: true}
thoughts-within-babble: {technique: intellego, form: mentem, level: 25, outside: true}
peering-into-the-mortal-mind: {technique: intellego, form: mentem, level: 30, outside: true}
recollection-of-memories-never-quite-lived: {technique: muto, form: mentem, level: 4, outside: true}
past-of-another: {technique: muto, form: mentem, level: 35, ritual: true, outside: true}
inmost-companion: {technique: muto, form: mentem, requisites: animal, level: 40, outside: true}
tip-of-the-tongue: {technique: perdo, form: mentem, level: 5, outside: true}
trust-of-childlike-faith: {technique: perdo, form: mentem, level: 10, outside: true}
loss-of-but-a-moment's-memory: {technique: perdo, form: mentem, level: 15, outside: true}
black-whisper: {technique: perdo, form: mentem, level: 40, outside: true}
poisoning-the-will: {technique: perdo, form: mentem, level: 65, ritual: true, outside: true}
incantation-of-summoning-the-dead: {technique: rego, form: mentem, level: 40, ritual: true, outside: true}
the-shrouded-glen: {technique: rego, form: mentem, level: 40, ritual: true, outside: true}
exchange-of-the-two-minds: {technique: rego, form: mentem, level: 55, ritual: true, outside: true}
