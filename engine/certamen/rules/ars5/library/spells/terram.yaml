# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
wall-of-protecting-stone: {technique: creo, form: terram, level: 25, duration: sun, effects: {wall: 25}}
the-crystal-dart: {technique: muto, form: terram, requisites: rego, level: 10, effects: {harm: 5}}
edge-of-the-razor: {technique: muto, form: terram, level: 20, range: touch, duration: sun, effects: {modify: {damage: 2}, enchant: true}}
teeth-of-the-earth-mother: {technique: muto, form: terram, level: 35, duration: sun, target: group, radius: 1.5, effects: {harm: 25}, about: "As used to skewer, and not to cage."}
fist-of-shattering: {technique: perdo, form: terram, level: 10, works_on: {arts: terram}, gear: wood, effects: [{destroy: weapon}, breach], about: "On a wooden weapon, a door or a conjured wall."}
rusted-decay-of-ten-score-years: {technique: perdo, form: terram, level: 10, gear: metal, effects: {destroy: weapon}, about: As cast on a weapon.}
pit-of-the-gaping-earth: {technique: perdo, form: terram, level: 15, target: part, radius: 3, aimed: true, size_steps: 1, escape: 9, save_with: [str, dex], effects: [{harm: 4, spares: flying}, {inflict: rooted, spares: [flying, incorporeal]}], about: A fall of nine feet; the roll to climb out is ours.}
obliteration-of-the-metallic-barrier: {technique: perdo, form: terram, requisites: rego, level: 20, range: touch, radius: 1.5, works_on: {arts: terram}, effects: [breach, {harm: 10}], about: "The fragments strike all who are near the spot, but the caster."}
stone-to-falling-dust: {technique: perdo, form: terram, level: 20, range: sight, effects: [{destroy: weapon, spares: animal}, breach], about: "On a weapon, a door or a conjured wall."}
end-of-the-mighty-castle: {technique: perdo, form: terram, level: 25, target: structure, needs: building, radius: 15, effects: [{harm: 10}, breach], omits: The walls of the field should fall too.}
cascade-of-rocks: {technique: perdo, form: terram, level: 40, range: sight, target: part, needs: cliff, radius: 10, save_with: qik, effects: {harm: 20, knock_down: true, save: 12}, about: "The book gives no numbers, so all are ours."}
ward-against-faeries-of-the-mountain: {technique: rego, form: terram, level: 20, general: true, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: faerie-terram}, about: "It is drawn in one turn, and the three paces are ours."}
invisible-sling-of-vilano: {technique: rego, form: terram, level: 10, range: touch, aimed: true, increment: 20, effects: {harm: 5}}
wielding-the-invisible-sling: {technique: rego, form: terram, level: 10, effects: {harm: 5}}
unyielding-earth: {technique: rego, form: terram, level: 10, target: part, effects: {zone: 7.5, ground: firm}}
the-earth's-carbuncle: {technique: rego, form: terram, requisites: muto, level: 15, target: part, effects: {harm: 10}}
hands-of-the-grasping-earth: {technique: rego, form: terram, requisites: muto, level: 15, duration: diameter, target: part, save_with: str, effects: {entangle: 15}, about: "The hands cannot be broken, and struggling costs no Fatigue."}
crest-of-the-earth-wave: {technique: rego, form: terram, level: 20, target: part, radius: 15, save: 12, save_with: dex, effects: {harm: 10, knock_down: true, spares: flying}, about: A circle stands for the wave's path.}
creeping-chasm: {technique: rego, form: terram, level: 30, target: part, radius: 3, save: 9, save_with: qik, escape_with: [str, dex], effects: [{harm: 12, spares: flying}, {inflict: rooted, spares: [flying, incorporeal], escape: 15}], about: "A fall of 25 feet, where it is aimed and at once. The roll to climb out is ours."}
earth-shock: {technique: rego, form: terram, level: 30, target: part, radius: 100, save: 10, save_with: [qik, encumbrance], effects: {knock_down: true, spares: flying}, about: The roll takes no modifier for footing.}
the-earth-split-asunder: {technique: rego, form: terram, level: 30, target: part, duration: concentration, radius: 3, save_with: qik, effects: [{harm: 5, save: 9, spares: flying}, {inflict: rooted, save: 9, spares: [flying, incorporeal], escape: 9, every: 2, rounds: 3}, {after: 2, when: me has rooted, harm: 25}], about: A circle stands for the crack.}

seal-the-earth: {technique: creo, form: terram, level: 15, outside: true}
touch-of-midas: {technique: creo, form: terram, level: 20, ritual: true, outside: true}
conjuring-the-mystic-tower: {technique: creo, form: terram, level: 35, ritual: true, outside: true}
probe-for-pure-silver: {technique: intellego, form: terram, level: 4, outside: true}
eyes-of-the-eons: {technique: intellego, form: terram, level: 10, outside: true}
eyes-of-the-treacherous-terrain: {technique: intellego, form: terram, level: 15, outside: true}
the-miner's-keen-eye: {technique: intellego, form: terram, level: 20, outside: true}
tracks-of-the-faerie-glow: {technique: intellego, form: terram, level: 25, outside: true}
stone-tell-of-the-mind-that-sits: {technique: intellego, form: terram, level: 30, outside: true}
sense-the-feet-that-tread-the-earth: {technique: intellego, form: terram, level: 30, outside: true}
dream-of-the-mind-that-sits: {technique: intellego, form: terram, requisites: creo, level: 50, outside: true}
supple-iron-and-rigid-rope: {technique: muto, form: terram, level: 10, outside: true}
rock-of-viscid-clay: {technique: muto, form: terram, level: 15, outside: true}
earth-that-breaks-no-more: {technique: muto, form: terram, level: 20, outside: true}
object-of-increased-size: {technique: muto, form: terram, level: 20, outside: true}
unseen-arm: {technique: rego, form: terram, level: 5, outside: true}
trackless-step: {technique: rego, form: terram, level: 10, outside: true}
the-forgiving-earth: {technique: rego, form: terram, level: 10, outside: true}
the-unseen-porter: {technique: rego, form: terram, level: 10, outside: true}
hermes'-portal: {technique: rego, form: terram, level: 75, ritual: true, outside: true}
