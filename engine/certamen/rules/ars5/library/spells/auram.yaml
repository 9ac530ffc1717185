# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
air's-ghostly-form: {technique: creo, form: auram, level: 5, range: touch, duration: diameter, effects: {zone: 5, fog: thick}, about: The five paces are ours.}
jupiter's-resounding-blow: {technique: creo, form: auram, level: 10, radius: 2, effects: [{loses: hearing, save: 9, escape: 9, every: 10}, {distract: 6}], about: The noise calls for the usual roll to keep up a spell.}
stench-of-the-twenty-corpses: {technique: creo, form: auram, level: 10, duration: diameter, radius: 50, effects: [{modify: {rolls: -3}, kind: poison, save: 6}, {bind: true, kind: poison, save: 1, rounds: 10}], about: A total of 0 stands for a botch. The caster holds his breath.}
wreaths-of-foul-smoke: {technique: creo, form: auram, level: 10, duration: diameter, effects: {zone: 5, fog: thick, tire: 1, save: 3}, about: It does not wound the unconscious.}
broom-of-the-winds: {technique: creo, form: auram, level: 15, save: 9, save_with: size, effects: knock_down}
charge-of-the-angry-winds: {technique: creo, form: auram, level: 15, duration: concentration, save_with: [dex, size], effects: [{zone: 5, move: 5, knock_down: true, save: 9, affects: others}, {zone: 5, immune: missiles}], about: "A circle stands for the gale, and the five paces are ours."}
circling-winds-of-protection: {technique: creo, form: auram, requisites: rego, level: 20, range: touch, duration: concentration, save_with: size, effects: [{modify: {defense: 3, cover: 6}}, {on: round-start, radius: 2, affects: foes, move: 3, save: 9}], about: The three paces are ours.}
pull-of-the-skybound-winds: {technique: creo, form: auram, level: 30, effects: {lift: 16.5}, about: The target is dropped at once.}
wings-of-the-soaring-wind: {technique: creo, form: auram, requisites: rego, level: 30, range: touch, duration: concentration, effects: {fly: true, haste: true}, about: "The flier goes at twice its own pace, and hovers without a roll."}
the-incantation-of-lightning: {technique: creo, form: auram, level: 35, save_with: size, effects: [{harm: 30, kind: lightning}, {splash: 2, knock_down: true, save: 6}], about: The two paces are ours.}
true-sight-of-the-air: {technique: intellego, form: auram, level: 15, range: personal, duration: sun, effects: {senses: fog-sight}}
eyes-of-the-bat: {technique: intellego, form: auram, level: 25, range: personal, duration: sun, effects: {senses: [darkvision, fog-sight, see-invisible]}}
rain-of-stones: {technique: muto, form: auram, requisites: terram, level: 20, duration: sun, needs: rain, effects: {zone: 15, harm: 0, every: 2}, about: The fifteen paces are ours.}
talons-of-the-winds: {technique: muto, form: auram, requisites: rego, level: 20, duration: diameter, needs: wind, effects: {zone: 5, harm: 4, affects: others}, about: The five paces are ours.}
infernal-smoke-of-death: {technique: muto, form: auram, level: 40, duration: concentration, needs: fire, effects: {zone: 3, harm: 25, kind: acid, half_armour: true}, about: The three paces are ours.}
room-of-stale-air: {technique: perdo, form: auram, level: 15, target: room, effects: [{zone: 10, modify: {attack: -3, defense: -3}, kind: poison}, {zone: 10, tire: 1, kind: poison, save: 6}], about: "A circle stands for the room, and all in it are taken to exert themselves."}
quiet-the-raging-winds: {technique: perdo, form: auram, level: 20, range: touch, target: group, radius: 10, works_on: {arts: auram, any_level: true}, effects: dispel, about: "In a fight, the winds that matter are those of Auram magic."}
ward-against-faeries-of-the-air: {technique: rego, form: auram, level: 20, general: true, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: faerie-auram}, about: "It is drawn in one turn, and the three paces are ours."}

chamber-of-spring-breezes: {technique: creo, form: auram, level: 5, outside: true}
clouds-of-rain-and-thunder: {technique: creo, form: auram, level: 25, outside: true}
clouds-of-summer-snow: {technique: creo, form: auram, level: 25, outside: true}
breath-of-the-open-sky: {technique: creo, form: auram, level: 40, ritual: true, outside: true}
wrath-of-whirling-winds-and-water: {technique: creo, form: auram, level: 65, ritual: true, outside: true}
sailor's-foretaste-of-the-morrow: {technique: intellego, form: auram, level: 15, outside: true}
whispering-winds: {technique: intellego, form: auram, level: 15, outside: true}
fog-of-confusion: {technique: muto, form: auram, requisites: [imaginem, rego], level: 45, ritual: true, outside: true}
rain-of-oil: {technique: muto, form: auram, requisites: aquam, level: 50, ritual: true, outside: true}
the-cloudless-sky-returned: {technique: perdo, form: auram, level: 45, outside: true}
wind-at-the-back: {technique: rego, form: auram, level: 5, outside: true}
ward-against-rain: {technique: rego, form: auram, level: 10, outside: true}
clouds-of-thunderous-might: {technique: rego, form: auram, level: 30, outside: true}
gathering-of-the-stormy-might: {technique: rego, form: auram, level: 40, outside: true}
