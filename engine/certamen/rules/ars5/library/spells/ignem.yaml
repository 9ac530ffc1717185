# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
palm-of-flame: {technique: creo, form: ignem, level: 5, range: touch, duration: concentration, effects: glow}
heat-of-the-searing-forge: {technique: creo, form: ignem, level: 10, gear: metal-armour, effects: [{harm: 2, ignores_armour: true}, {after: 1, harm: 0, ignores_armour: true}], about: "As cast on armour, whose padding takes 3 from the +5 and the +3, and stops the +1."}
lamp-without-flame: {technique: creo, form: ignem, level: 10, range: touch, duration: concentration, effects: glow, about: It lights as far as a torch does.}
blade-of-the-virulent-flame: {technique: creo, form: ignem, level: 15, range: touch, duration: diameter, effects: {modify: {damage: 5}, doubles_weapon: true}}
flash-of-the-scarlet-flames: {technique: creo, form: ignem, level: 15, save: 9, effects: {loses: sight, escape: 9, every: 10}, about: A botch does not blind for good.}
pilum-of-fire: {technique: creo, form: ignem, level: 20, effects: {harm: 15, kind: fire}}
arc-of-fiery-ribbons: {technique: creo, form: ignem, level: 25, target: group, arc: 60, effects: {harm: 10, kind: fire}}
coat-of-flame: {technique: creo, form: ignem, requisites: rego, level: 25, duration: diameter, effects: {harm: 5, kind: fire, each_round: true}}
ball-of-abysmal-flame: {technique: creo, form: ignem, level: 35, effects: {harm: 30, kind: fire}}
circle-of-encompassing-flames: {technique: creo, form: ignem, level: 35, duration: concentration, effects: {zone: 1, harm: 20}, about: It is a pillar of flame.}
vision-of-heat's-light: {technique: intellego, form: ignem, level: 20, range: personal, duration: sun, effects: {senses: darkvision}}
the-many-hued-conflagration: {technique: muto, form: ignem, level: 5, needs: fire, radius: 10, save: 6, effects: {loses: sight, rounds: 1}, about: All within ten paces but the caster are taken to be looking.}
hornet-fire: {technique: muto, form: ignem, requisites: rego, level: 10, duration: concentration, needs: fire, effects: {modify: {rolls: -3, botch: 2}}}
prison-of-flames: {technique: muto, form: ignem, level: 20, duration: sun, needs: fire, effects: {on: move, uses: 1, harm: 15}, about: "The target is taken to be in the fire, and is burnt when it moves."}
gloom-of-evening: {technique: perdo, form: ignem, level: 10, range: touch, duration: diameter, target: room, effects: {zone: 10, light: faint}, about: A circle stands for the room.}
winter's-icy-touch: {technique: perdo, form: ignem, level: 10, effects: {tire: 1, kind: cold}}
soothe-the-raging-flames: {technique: perdo, form: ignem, level: 20, needs: fire, effects: {zone: 3, ground: firm}, about: The fire there burns nobody. The three paces are ours.}
well-without-light: {technique: perdo, form: ignem, level: 25, range: touch, duration: sun, target: structure, effects: {zone: 30, light: black}, about: A circle stands for the building.}
conjuration-of-the-indubitable-cold: {technique: perdo, form: ignem, level: 25, target: part, radius: 10, effects: {tire: 1, kind: cold}, about: "The caster is spared, as with a Rego requisite."}
wizard's-icy-grip: {technique: perdo, form: ignem, level: 30, effects: {harm: 20, ignores_armour: true}}
tremulous-vault-of-the-torch's-flame: {technique: rego, form: ignem, level: 5, needs: fire, aimed: true, effects: {harm: 5}, about: The fire is taken to be near the target.}
leap-of-the-fire: {technique: rego, form: ignem, level: 10, needs: fire, aimed: true, effects: {harm: 10}, about: The fire is taken to be near the target.}
light-shaft-of-the-night: {technique: rego, form: ignem, level: 20, duration: concentration, target: group, effects: {zone: 7.5, light: bright}, about: It stays where it is put.}
burst-of-the-sweeping-flames: {technique: rego, form: ignem, level: 25, range: sight, needs: fire, radius: 10, effects: {harm: 10}, about: "With a middling fire, which is taken to be by the target."}
ward-against-heat-and-flames: {technique: rego, form: ignem, level: 25, range: touch, duration: sun, effects: {ward: {fire: 15}}}

moonbeam: {technique: creo, form: ignem, level: 3, outside: true}
tales-of-the-ashes: {technique: intellego, form: ignem, level: 5, outside: true}
shadows-of-the-fires-past: {technique: intellego, form: ignem, level: 15, outside: true}
eyes-of-the-flame: {technique: intellego, form: ignem, level: 35, outside: true}
words-of-the-flickering-flame: {technique: intellego, form: ignem, level: 35, outside: true}
show-of-the-flames-and-smoke: {technique: muto, form: ignem, level: 10, outside: true}
trapping-the-fire: {technique: muto, form: ignem, requisites: terram, level: 25, outside: true}
flames-of-sculpted-ice: {technique: muto, form: ignem, requisites: aquam, level: 35, outside: true}
wizard's-eclipse: {technique: perdo, form: ignem, level: 35, ritual: true, outside: true}
