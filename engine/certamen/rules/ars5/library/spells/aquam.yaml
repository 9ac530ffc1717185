# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
footsteps-of-slippery-oil: {technique: creo, form: aquam, level: 5, range: touch, duration: diameter, save_with: dex, effects: {zone: 5, ground: mud, knock_down: true, save: 6, affects: others}, about: "One slick, on which all but the caster roll each round."}
creeping-oil: {technique: creo, form: aquam, level: 15, duration: sun, effects: [{on: burnt, uses: 1, at: me, harm: 12, kind: fire}, {on: burnt, uses: 1, at: me, after: 1, harm: 6, kind: fire}, {on: burnt, uses: 1, at: me, after: 2, harm: 0, kind: fire}], about: Any fire that touches the target lights it.}
mighty-torrent-of-water: {technique: creo, form: aquam, level: 20, save_with: [str, size], effects: [{harm: 10, kind: water}, {move: 3, knock_down: true, kind: water, save: 9}], about: The three paces are ours.}
deluge-of-rushing-and-dashing: {technique: creo, form: aquam, level: 40, duration: concentration, needs: water, radius: 10, save_with: str, effects: [{harm: 10, kind: water}, {inflict: rooted, kind: water, escape: 9}, {on: round-start, when: me has rooted, harm: 5, tire: 1, kind: water}], about: "The ten paces are ours, and Swim is not added."}
parching-wind: {technique: perdo, form: aquam, level: 20, target: part, requisites: corpus, effects: {harm: 10, ignores_armour: true, spares: [spirit, construct]}, about: Corpus stands for whichever requisite the target needs.}
curse-of-the-desert: {technique: perdo, form: aquam, level: 25, target: part, requisites: corpus, effects: [{harm: 15, ignores_armour: true, spares: [spirit, construct]}, {after: 30, kill: true, spares: [spirit, construct, undead]}], about: "Corpus stands for whichever requisite the target needs. Nobody drinks in a fight, and death comes in three minutes."}
ward-against-faeries-of-the-waters: {technique: rego, form: aquam, level: 20, general: true, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: faerie-aquam}, about: "It is drawn in one turn, and the three paces are ours."}
break-the-oncoming-wave: {technique: rego, form: aquam, level: 10, range: personal, duration: concentration, effects: {immune: water}}
bridge-of-frost: {technique: rego, form: aquam, level: 30, duration: sun, target: part, needs: water, effects: {zone: 7.5, ground: firm}}
chaos-of-the-angry-waves: {technique: rego, form: aquam, level: 30, duration: concentration, target: part, needs: water, save_with: str, effects: {zone: 10, standing_in: water, tire: 1, kind: water, save: 12}, about: "Swimming is a roll of 6 on Strength, here at -6, and a failure costs a Fatigue level."}
waves-of-drowning-and-smashing: {technique: rego, form: aquam, level: 30, range: sight, needs: water, radius: 15, effects: {standing_in: water, knock_down: true, move: 5, kind: water}, about: "A circle stands for the wave. Those whom it submerges are floored, and carried five paces."}
ice-of-drowning: {technique: rego, form: aquam, level: 35, duration: concentration, target: part, needs: water, effects: {zone: 5, standing_in: water, harm: 15}, about: Anyone in the water counts as a swimmer.}
pull-of-the-watery-grave: {technique: rego, form: aquam, level: 35, range: sight, duration: concentration, needs: water, save_with: str, effects: {zone: 5, standing_in: water, bind: true, inflict: breathless, kind: water, save: 9, escape: 9}, about: "The five paces are ours, and Swim is not added."}
tower-of-whirling-water: {technique: rego, form: aquam, level: 35, duration: concentration, target: group, needs: water, radius: 2, save_with: qik, effects: [{harm: 1d10+15, kind: water}, {bind: true, inflict: breathless, kind: water, save: 6}], about: It stays where it first strikes.}

clear-sight-of-the-naiad: {technique: intellego, form: aquam, level: 5, outside: true}
subtle-taste-of-poison-and-purity: {technique: intellego, form: aquam, level: 5, outside: true}
touch-of-the-pearls: {technique: intellego, form: aquam, level: 5, outside: true}
call-of-the-rushing-waters: {technique: intellego, form: aquam, level: 15, outside: true}
voice-of-the-lake: {technique: intellego, form: aquam, level: 25, outside: true}
enchantment-of-the-scrying-pool: {technique: intellego, form: aquam, requisites: imaginem, level: 30, ritual: true, outside: true}
incantation-of-putrid-wine: {technique: muto, form: aquam, level: 15, outside: true}
lungs-of-the-fish: {technique: muto, form: aquam, requisites: auram, level: 20, outside: true}
vile-water-of-sterility: {technique: muto, form: aquam, level: 45, ritual: true, outside: true}
comfort-of-the-drenched-traveler: {technique: perdo, form: aquam, level: 5, outside: true}
closing-the-earth's-gate: {technique: perdo, form: aquam, level: 25, outside: true}
calling-the-odious-drought: {technique: perdo, form: aquam, requisites: auram, level: 50, ritual: true, outside: true}
cloak-of-the-duck's-feathers: {technique: rego, form: aquam, level: 5, outside: true}
breath-of-winter: {technique: rego, form: aquam, level: 15, outside: true}
push-of-the-gentle-wave: {technique: rego, form: aquam, level: 15, outside: true}
parting-the-waves: {technique: rego, form: aquam, level: 30, outside: true}
neptune's-wrath: {technique: rego, form: aquam, level: 40, ritual: true, outside: true}
