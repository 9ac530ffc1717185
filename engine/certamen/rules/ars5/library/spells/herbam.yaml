# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
trap-of-the-entwining-vines: {technique: creo, form: herbam, level: 15, duration: sun, target: group, radius: 1, save: 9, save_with: [qik, encumbrance], escape_with: str, effects: {bind: true, escape: 12}, about: Nobody cuts another free.}
wall-of-thorns: {technique: creo, form: herbam, level: 20, duration: sun, target: group, save_with: str, effects: [{wall: 20, harm: 15}, {wall: 20, inflict: rooted, save: 9}], about: "It is forced, and never cut or climbed."}
wall-of-living-wood: {technique: creo, form: herbam, level: 25, duration: sun, effects: {wall: 20}, about: Nobody climbs it.}
shriek-of-the-impending-shafts: {technique: intellego, form: herbam, level: 15, range: personal, duration: sun, effects: [{modify: {defense: 9}, against: wood}, {deflect_missiles: 100%, against: wood}], about: Wooden missiles are dodged however near they are shot from.}
pass-the-unyielding-portal: {technique: muto, form: herbam, level: 5, range: touch, duration: diameter, works_on: {arts: herbam}, effects: breach, about: The door stays open.}
transformation-of-the-thorny-staff: {technique: muto, form: herbam, level: 10, range: touch, duration: sun, gear: wood, effects: {modify: {damage: 4}}}
piercing-shaft-of-wood: {technique: muto, form: herbam, requisites: rego, level: 10, effects: {harm: 8}, about: With a branch.}
curse-of-the-rotted-wood: {technique: perdo, form: herbam, level: 5, range: touch, gear: haft, works_on: {arts: herbam}, effects: [{destroy: weapon}, breach], about: "On a weapon, a door or a conjured wall, and at once."}
plant's-withering-bane: {technique: perdo, form: herbam, level: 20, works_on: {arts: herbam, any_level: true}, effects: [{kill: true, only: plant, largest: 4}, dispel], about: "It ends Herbam magic on its target or near it, as the plants wither. A small tree is Size +4."}
the-great-rot: {technique: perdo, form: herbam, level: 25, target: group, gear: haft, works_on: {arts: herbam}, effects: [{destroy: weapon}, breach], about: "On weapons, doors and conjured walls, and at once."}
ward-against-faeries-of-the-wood: {technique: rego, form: herbam, level: 20, general: true, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: faerie-herbam}, about: "It is drawn in one turn, and the three paces are ours."}
dance-of-the-staves: {technique: rego, form: herbam, level: 5, gear: haft, effects: {harm: 4}, about: The head of the weapon adds nothing.}
repel-the-wooden-shafts: {technique: rego, form: herbam, level: 10, effects: {deflect: 100%, against: wood, uses: 1, rounds: 2}, about: It waits a round for the blow.}
strike-of-the-angered-branch: {technique: rego, form: herbam, level: 15, duration: concentration, target: part, needs: trees, effects: {harm: 10, attack: finesse, each_round: true}, about: The target is taken to stay under the trees.}
tangle-of-wood-and-thorns: {technique: rego, form: herbam, level: 15, duration: concentration, aimed: true, save_with: str, effects: {bind: true, escape: 9}, about: With wood that has no thorns. It falls away when the caster stops concentrating.}
coils-of-the-entangling-plants: {technique: rego, form: herbam, level: 20, duration: concentration, target: group, radius: 5, save_with: str, effects: {entangle: 9, every: 10}, about: A circle stands for the field.}
lord-of-the-trees: {technique: rego, form: herbam, level: 25, range: personal, duration: concentration, needs: trees, effects: {on: round-end, at: foe, radius: 15, harm: 10, attack: 7}, about: A tree is taken to stand by the nearest foe within Voice Range.}
the-treacherous-spear: {technique: rego, form: herbam, level: 25, duration: diameter, gear: haft, save_with: str, effects: [{loses: arm}, {on: round-start, save: 6, harm: 0, attack: own}], about: "The weapon strikes in each round that its wielder fails to hold it, and is never destroyed."}
ward-against-wood: {technique: rego, form: herbam, level: 25, range: personal, duration: sun, effects: {deflect: 100%, against: wood}, about: "Arrows and javelins count as wood, and hafted weapons as metal."}
freeing-the-striding-tree: {technique: rego, form: herbam, level: 30, range: personal, duration: concentration, needs: trees, effects: {on: round-end, at: foe, radius: 50, harm: 10, attack: 7}, about: "The tree is taken to keep up with the nearest foe, and never turns on its master."}

conjure-the-sturdy-vine: {technique: creo, form: herbam, level: 5, outside: true}
bridge-of-wood: {technique: creo, form: herbam, level: 20, outside: true}
the-bountiful-feast: {technique: creo, form: herbam, level: 35, ritual: true, outside: true}
probe-nature's-hidden-lore: {technique: intellego, form: herbam, level: 4, outside: true}
hunt-for-the-wild-herb: {technique: intellego, form: herbam, level: 5, outside: true}
intuition-of-the-forest: {technique: intellego, form: herbam, level: 10, outside: true}
converse-with-plant-and-tree: {technique: intellego, form: herbam, level: 25, outside: true}
rope-of-bronze: {technique: muto, form: herbam, requisites: terram, level: 15, outside: true}
thaumaturgical-transformation-of-plants-to-iron: {technique: muto, form: herbam, requisites: terram, level: 20, outside: true}
stir-the-slumbering-tree: {technique: muto, form: herbam, requisites: mentem, level: 25, outside: true}
curse-of-the-haunted-forest: {technique: muto, form: herbam, requisites: perdo, level: 60, ritual: true, outside: true}
wizard's-autumn: {technique: perdo, form: herbam, level: 15, outside: true}
treading-the-ashen-path: {technique: perdo, form: herbam, level: 30, outside: true}
twist-the-living-tree: {technique: rego, form: herbam, level: 25, outside: true}
calling-the-council-of-the-trees: {technique: rego, form: herbam, requisites: intellego, level: 45, ritual: true, outside: true}
