# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
bind-wound: {technique: creo, form: corpus, level: 10, range: touch, duration: sun, only: human, effects: {inflict: bandaged}}
the-chirurgeon's-healing-touch: {technique: creo, form: corpus, level: 20, range: touch, ritual: true, only: human, effects: {heal: 1}}
purification-of-the-festering-wounds: {technique: creo, form: corpus, level: 20, range: touch, duration: moon, only: human, effects: {modify: {recovery: 9}}}
incantation-of-the-body-made-whole: {technique: creo, form: corpus, level: 40, range: touch, ritual: true, only: human, effects: {heal: 5}}
eyes-of-the-cat: {technique: muto, form: corpus, requisites: animal, level: 5, range: touch, duration: sun, only: human, effects: {senses: darkvision}}
preternatural-growth-and-shrinking: {technique: muto, form: corpus, level: 15, range: touch, duration: sun, effects: {size: 1}, about: "To shrink, write `effects: {size: -2}`."}
arm-of-the-infant: {technique: muto, form: corpus, level: 20, duration: sun, target: part, effects: {loses: arm}}
gift-of-the-bear's-fortitude: {technique: muto, form: corpus, level: 25, range: personal, duration: sun, effects: {modify: {soak: 3}}}
shape-of-the-woodland-prowler: {technique: muto, form: corpus, requisites: animal, level: 25, range: touch, duration: sun, at_will: true, only: human, effects: {shape: wolf}}
cloak-of-black-feathers: {technique: muto, form: corpus, requisites: animal, level: 30, range: personal, duration: sun, at_will: true, effects: {shape: raven}}
curse-of-circe: {technique: muto, form: corpus, requisites: animal, level: 30, duration: sun, only: human, effects: {transform: pig}}
stance-of-the-patient-tree: {technique: muto, form: corpus, requisites: herbam, level: 35, range: personal, duration: sun, at_will: true, effects: {inflict: rooted, loses: [sight, voice, arm, magic], modify: {soak: 15}}, about: The Soak of a tree is ours.}
cloak-of-mist: {technique: muto, form: corpus, requisites: auram, level: 40, range: personal, duration: sun, at_will: true, effects: {incorporeal: true, fly: true, loses: voice}}
transform-to-water: {technique: muto, form: corpus, requisites: aquam, level: 40, range: personal, duration: sun, at_will: true, effects: {incorporeal: true, slow: true, loses: [sight, voice, magic]}}
the-silent-vigil: {technique: muto, form: corpus, requisites: terram, level: 45, range: personal, duration: moon, needs: rock, effects: depart, about: The caster stays in the rock until the fight is over.}
touch-of-the-goose-feather: {technique: perdo, form: corpus, level: 5, effects: [{distract: 12}, {modify: {rolls: -1}, rounds: 1}], about: "The roll is on Stamina, as other Concentration rolls are."}
dust-to-dust: {technique: perdo, form: corpus, level: 15, effects: {kill: true, only: corpse}, about: It takes effect at once.}
the-wound-that-weeps: {technique: perdo, form: corpus, level: 15, only: human, effects: {wound: light}}
invocation-of-weariness: {technique: perdo, form: corpus, level: 20, only: human, effects: {tire: 1}}
curse-of-the-leprous-flesh: {technique: perdo, form: corpus, level: 25, range: touch, only: human, save: 6, effects: {wound: incapacitating, kind: disease, spares: undead}}
grip-of-the-choking-hand: {technique: perdo, form: corpus, level: 25, duration: concentration, only: human, effects: {tire: 1, each_round: true}}
incantation-of-the-milky-eyes: {technique: perdo, form: corpus, level: 30, effects: {loses: sight}, about: It lasts the fight.}
twist-of-the-tongue: {technique: perdo, form: corpus, level: 30, target: part, effects: {loses: voice}, about: It lasts the fight.}
clenching-grasp-of-the-crushed-heart: {technique: perdo, form: corpus, level: 40, effects: {kill: true, spares: undead}}
the-kiss-of-death: {technique: perdo, form: corpus, level: 45, range: touch, wordless: true, effects: {kill: true, spares: undead}}
curse-of-the-unruly-tongue: {technique: rego, form: corpus, level: 5, duration: concentration, effects: {modify: {casting: -6, botch: 1}}, about: "The botch die counts on all rolls, and the penalty on silent spells too."}
spasms-of-the-uncontrolled-hand: {technique: rego, form: corpus, level: 5, duration: concentration, effects: {disarm: true, loses: arm}}
rise-of-the-feathery-body: {technique: rego, form: corpus, level: 10, range: touch, duration: concentration, effects: {fly: true, inflict: rooted}, about: It rises five paces.}
despair-of-the-quivering-manacles: {technique: rego, form: corpus, level: 15, duration: concentration, only: human, effects: {modify: {rolls: -1, attack: -2, defense: -2}}}
endurance-of-the-berserkers: {technique: rego, form: corpus, level: 15, range: personal, duration: concentration, effects: numb}
gift-of-the-frog's-legs: {technique: rego, form: corpus, level: 15, range: touch, effects: {leap: 8}, about: "The leap is made at once, and the landing is safe."}
lifting-the-dangling-puppet: {technique: rego, form: corpus, level: 15, duration: concentration, only: human, effects: dangle, about: The target hangs five paces up.}
the-gift-of-vigor: {technique: rego, form: corpus, level: 20, range: touch, effects: vigor}
awaken-the-slumbering-corpse: {technique: rego, form: corpus, level: 25, duration: concentration, needs: corpse, effects: {summon: walking-corpse}}
strings-of-the-unwilling-marionette: {technique: rego, form: corpus, level: 25, duration: concentration, effects: {charm: true, modify: {attack: -3, defense: -3}}, about: The penalty for jerky movements is ours.}
seven-league-stride: {technique: rego, form: corpus, level: 30, range: personal, effects: {teleport: 100}, about: "It goes 100 paces at most, so as to stay in the fight, and never goes awry."}
the-leap-of-homecoming: {technique: rego, form: corpus, level: 35, range: personal, effects: depart}
the-walking-corpse: {technique: rego, form: corpus, level: 35, ritual: true, range: touch, duration: year, needs: corpse, effects: {summon: walking-corpse}}

charm-against-putrefaction: {technique: creo, form: corpus, level: 10, outside: true}
gentle-touch-of-the-purified-body: {technique: creo, form: corpus, level: 20, ritual: true, outside: true}
restoration-of-the-defiled-body: {technique: creo, form: corpus, level: 25, ritual: true, outside: true}
the-severed-limb-made-whole: {technique: creo, form: corpus, level: 25, ritual: true, outside: true}
cheating-the-reaper: {technique: creo, form: corpus, level: 30, ritual: true, outside: true}
the-shadow-of-life-renewed: {technique: creo, form: corpus, requisites: mentem, level: 75, ritual: true, outside: true}
sight-of-the-true-form: {technique: intellego, form: corpus, level: 20, general: true, outside: true}
physician's-eye: {technique: intellego, form: corpus, level: 5, outside: true}
revealed-flaws-of-mortal-flesh: {technique: intellego, form: corpus, level: 10, outside: true}
whispers-through-the-black-gate: {technique: intellego, form: corpus, requisites: mentem, level: 15, outside: true}
the-inexorable-search: {technique: intellego, form: corpus, level: 20, outside: true}
the-eye-of-the-sage: {technique: intellego, form: corpus, requisites: imaginem, level: 30, outside: true}
disguise-of-the-new-visage: {technique: muto, form: corpus, level: 15, outside: true}
mists-of-change: {technique: muto, form: corpus, requisites: animal, level: 60, ritual: true, outside: true}
bane-of-the-decrepit-body: {technique: perdo, form: corpus, level: 25, outside: true}
curse-of-the-unportended-plague: {technique: perdo, form: corpus, level: 55, ritual: true, outside: true}
