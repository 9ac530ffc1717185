# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
the-enigma's-gift: {technique: creo, form: vim, level: 30, effects: {warp: 4}}
mirror-of-opposition: {technique: muto, form: vim, level: 20, general: true, works_on: {plus: -5, halved: true}, effects: {alter: cancelled}, omits: "The spell should do the opposite of what it does, and here it does nothing.", about: "It is cast beforehand, and waits for the target's next spell."}
mirror-of-opposition-animal: {use: mirror-of-opposition, works_on: {arts: animal}}
mirror-of-opposition-aquam: {use: mirror-of-opposition, works_on: {arts: aquam}}
mirror-of-opposition-auram: {use: mirror-of-opposition, works_on: {arts: auram}}
mirror-of-opposition-corpus: {use: mirror-of-opposition, works_on: {arts: corpus}}
mirror-of-opposition-herbam: {use: mirror-of-opposition, works_on: {arts: herbam}}
mirror-of-opposition-ignem: {use: mirror-of-opposition, works_on: {arts: ignem}}
mirror-of-opposition-imaginem: {use: mirror-of-opposition, works_on: {arts: imaginem}}
mirror-of-opposition-mentem: {use: mirror-of-opposition, works_on: {arts: mentem}}
mirror-of-opposition-terram: {use: mirror-of-opposition, works_on: {arts: terram}}
mirror-of-opposition-vim: {use: mirror-of-opposition, works_on: {arts: vim}}
the-sorcerer's-fork: {technique: muto, form: vim, level: 20, general: true, range: touch, works_on: {plus: 0}, effects: {together: fork}, about: "It splits a harmful spell in two, each of half the harm, at the target and the foe nearest to it."}
wizard's-boost: {technique: muto, form: vim, level: 20, general: true, range: touch, works_on: {plus: -5}, effects: {together: boost, alter: prolonged}, about: "Its five levels are +5 damage, a graver wound, or else a longer Duration. Cast by itself on a friend, it makes the next spell last twice as long."}
wizard's-boost-animal: {use: wizard's-boost, works_on: {arts: animal}}
wizard's-boost-aquam: {use: wizard's-boost, works_on: {arts: aquam}}
wizard's-boost-auram: {use: wizard's-boost, works_on: {arts: auram}}
wizard's-boost-corpus: {use: wizard's-boost, works_on: {arts: corpus}}
wizard's-boost-herbam: {use: wizard's-boost, works_on: {arts: herbam}}
wizard's-boost-ignem: {use: wizard's-boost, works_on: {arts: ignem}}
wizard's-boost-imaginem: {use: wizard's-boost, works_on: {arts: imaginem}}
wizard's-boost-mentem: {use: wizard's-boost, works_on: {arts: mentem}}
wizard's-boost-terram: {use: wizard's-boost, works_on: {arts: terram}}
wizard's-boost-vim: {use: wizard's-boost, works_on: {arts: vim}}
wizard's-reach: {technique: muto, form: vim, level: 20, general: true, works_on: {plus: -5}, effects: {together: reach}}
wizard's-reach-animal: {use: wizard's-reach, works_on: {arts: animal}}
wizard's-reach-aquam: {use: wizard's-reach, works_on: {arts: aquam}}
wizard's-reach-auram: {use: wizard's-reach, works_on: {arts: auram}}
wizard's-reach-corpus: {use: wizard's-reach, works_on: {arts: corpus}}
wizard's-reach-herbam: {use: wizard's-reach, works_on: {arts: herbam}}
wizard's-reach-ignem: {use: wizard's-reach, works_on: {arts: ignem}}
wizard's-reach-imaginem: {use: wizard's-reach, works_on: {arts: imaginem}}
wizard's-reach-mentem: {use: wizard's-reach, works_on: {arts: mentem}}
wizard's-reach-terram: {use: wizard's-reach, works_on: {arts: terram}}
wizard's-reach-vim: {use: wizard's-reach, works_on: {arts: vim}}
demon's-eternal-oblivion: {technique: perdo, form: vim, level: 10, general: true, only: infernal, effects: {strip: level}}
unravelling-the-fabric: {technique: perdo, form: vim, level: 20, general: true, works_on: {plus: 10}, effects: dispel, about: It ends all such magic on its target.}
unravelling-the-fabric-of-animal: {use: unravelling-the-fabric, works_on: {arts: animal}}
unravelling-the-fabric-of-aquam: {use: unravelling-the-fabric, works_on: {arts: aquam}}
unravelling-the-fabric-of-auram: {use: unravelling-the-fabric, works_on: {arts: auram}}
unravelling-the-fabric-of-corpus: {use: unravelling-the-fabric, works_on: {arts: corpus}}
unravelling-the-fabric-of-herbam: {use: unravelling-the-fabric, works_on: {arts: herbam}}
unravelling-the-fabric-of-ignem: {use: unravelling-the-fabric, works_on: {arts: ignem}}
unravelling-the-fabric-of-imaginem: {use: unravelling-the-fabric, works_on: {arts: imaginem}}
unravelling-the-fabric-of-mentem: {use: unravelling-the-fabric, works_on: {arts: mentem}}
unravelling-the-fabric-of-terram: {use: unravelling-the-fabric, works_on: {arts: terram}}
unravelling-the-fabric-of-vim: {use: unravelling-the-fabric, works_on: {arts: vim}}
wind-of-mundane-silence: {technique: perdo, form: vim, level: 20, general: true, target: room, works_on: {halved: true, parma: true}, effects: dispel, about: A circle stands for the room.}
circular-ward-against-demons: {technique: rego, form: vim, level: 20, general: true, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: infernal}, about: "It is drawn in one turn, and the three paces are ours."}
maintaining-the-demanding-spell: {technique: rego, form: vim, level: 20, general: true, range: touch, duration: diameter, effects: sustain}

restore-the-faded-threads: {technique: creo, form: vim, level: 20, general: true, outside: true}
shell-of-false-determinations: {technique: creo, form: vim, level: 20, general: true, ritual: true, outside: true}
shell-of-opaque-mysteries: {technique: creo, form: vim, level: 20, general: true, ritual: true, outside: true}
the-phantom-gift: {technique: creo, form: vim, level: 15, outside: true}
the-invisible-eye-revealed: {technique: intellego, form: vim, level: 20, general: true, outside: true}
sense-of-magical-power: {technique: intellego, form: vim, level: 2, outside: true}
scales-of-the-magical-weight: {technique: intellego, form: vim, level: 5, outside: true}
sense-the-nature-of-vis: {technique: intellego, form: vim, level: 5, outside: true}
piercing-the-faerie-veil: {technique: intellego, form: vim, level: 20, outside: true}
sense-of-the-lingering-magic: {technique: intellego, form: vim, level: 30, outside: true}
sight-of-the-active-magics: {technique: intellego, form: vim, level: 40, outside: true}
shroud-magic: {technique: muto, form: vim, level: 20, general: true, outside: true}
wizard's-communion: {technique: muto, form: vim, level: 20, general: true, outside: true}
wizard's-vigil: {technique: muto, form: vim, level: 20, general: true, outside: true}
disenchant: {technique: perdo, form: vim, level: 20, general: true, ritual: true, outside: true}
masking-the-odor-of-magic: {technique: perdo, form: vim, level: 20, general: true, outside: true}
aegis-of-the-hearth: {technique: rego, form: vim, level: 20, general: true, ritual: true, outside: true, about: "It belongs to a place. For a fight within one, give intruders a house rule that takes half its level from casting."}
opening-the-intangible-tunnel: {technique: rego, form: vim, level: 20, general: true, outside: true}
suppressing-the-wizard's-handiwork: {technique: rego, form: vim, level: 20, general: true, outside: true}
watching-ward: {technique: rego, form: vim, level: 20, general: true, ritual: true, outside: true}
gather-the-essence-of-the-beast: {technique: rego, form: vim, level: 15, outside: true}
