# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
weaver's-trap-of-webs: {technique: creo, form: animal, level: 35, duration: sun, target: group, save_with: str, effects: {zone: 2.5, bind: true, escape: 12}, about: A circle stands for the square. Nobody cuts another free.}
agony-of-the-beast: {technique: perdo, form: animal, level: 15, duration: concentration, only: animal, mental: true, escape: 9, save_with: [sta, size], effects: bind, about: "The first roll that the beast makes ends it. Size is no bar, as in the book's example of a dragon."}
cripple-the-howling-wolf: {technique: perdo, form: animal, level: 25, only: animal, effects: {wound: medium}}
doublet-of-impenetrable-silk: {technique: muto, form: animal, level: 15, range: touch, duration: sun, garment: true, effects: {modify: {soak: 3}}}
the-wizard's-mount: {technique: creo, form: animal, level: 35, range: touch, duration: sun, effects: {summon: courser}, about: Nobody mounts it in a fight.}
beast-of-outlandish-size: {technique: muto, form: animal, level: 15, range: touch, duration: sun, effects: {size: 1}}
beast-of-minuscule-proportions: {technique: muto, form: animal, level: 20, duration: sun, effects: {size: -2}}
transformation-of-the-ravenous-beast-to-the-torpid-toad: {technique: muto, form: animal, level: 25, duration: sun, effects: {transform: toad}}
circle-of-beast-warding: {technique: rego, form: animal, level: 5, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: animal}, about: "It is drawn in one turn, and the three paces are ours."}
soothe-the-ferocious-bear: {technique: rego, form: animal, level: 10, mental: true, effects: {emotion: calm}, about: Only harm rouses the beast again.}
mastering-the-unruly-beast: {technique: rego, form: animal, level: 25, range: touch, duration: concentration, mental: true, effects: charm, about: A stubborn beast makes no roll.}
mighty-torrent-of-water: {technique: creo, form: aquam, level: 20, save_with: [str, size], effects: [{harm: 10}, {move: 3, knock_down: true, save: 9}], about: The three paces are ours.}
curse-of-the-desert: {technique: perdo, form: aquam, requisites: corpus, level: 25, target: part, only: human, effects: {harm: 15, ignores_armour: true}, about: As cast on a person; later death from thirst is not played.}
footsteps-of-slippery-oil: {technique: creo, form: aquam, level: 5, range: touch, duration: diameter, save_with: dex, effects: {zone: 5, ground: mud, knock_down: true, save: 6, affects: others}, about: "One slick, on which all but the caster roll each round."}

the-incantation-of-lightning: {technique: creo, form: auram, level: 35, effects: {harm: 30, kind: lightning}, about: Bystanders are not knocked down.}
broom-of-the-winds: {technique: creo, form: auram, level: 15, save: 9, save_with: size, effects: knock_down}
charge-of-the-angry-winds: {technique: creo, form: auram, level: 15, radius: 5, save: 9, save_with: [dex, size], effects: {move: 5, knock_down: true}, about: "One gust, whose size is ours."}
circling-winds-of-protection: {technique: creo, form: auram, requisites: rego, level: 20, range: touch, duration: concentration, save_with: size, effects: [{modify: {defense: 3, cover: 6}}, {on: round-start, radius: 2, affects: foes, move: 3, save: 9}], about: The three paces are ours.}
talons-of-the-winds: {technique: muto, form: auram, requisites: rego, level: 20, duration: diameter, effects: {zone: 5, harm: 4}, about: The five paces are ours.}
air's-ghostly-form: {technique: creo, form: auram, level: 5, range: touch, duration: diameter, effects: {zone: 5, fog: thick}, about: The five paces are ours.}
wreaths-of-foul-smoke: {technique: creo, form: auram, level: 10, duration: diameter, effects: {zone: 5, fog: thick, tire: 1, save: 3}, about: It does not wound the unconscious.}
pull-of-the-skybound-winds: {technique: creo, form: auram, level: 30, effects: {lift: 16.5}, about: The target is dropped at once.}
wings-of-the-soaring-wind: {technique: creo, form: auram, requisites: rego, level: 30, range: touch, duration: concentration, effects: {fly: true, haste: true}, about: "The flier goes at twice its own pace, and hovers without a roll."}
true-sight-of-the-air: {technique: intellego, form: auram, level: 15, range: personal, duration: sun, effects: {senses: fog-sight}}
bind-wound: {technique: creo, form: corpus, level: 10, range: touch, duration: sun, only: human, effects: {inflict: bandaged}}
purification-of-the-festering-wounds: {technique: creo, form: corpus, level: 20, range: touch, duration: moon, only: human, effects: {modify: {recovery: 9}}}
the-chirurgeon's-healing-touch: {technique: creo, form: corpus, level: 20, range: touch, ritual: true, only: human, effects: {heal: 1}}
incantation-of-the-body-made-whole: {technique: creo, form: corpus, level: 40, range: touch, ritual: true, only: human, effects: {heal: 5}}
gift-of-the-bear's-fortitude: {technique: muto, form: corpus, level: 25, range: personal, duration: sun, effects: {modify: {soak: 3}}}
the-wound-that-weeps: {technique: perdo, form: corpus, level: 15, only: human, effects: {wound: light}}
invocation-of-weariness: {technique: perdo, form: corpus, level: 20, only: human, effects: {tire: 1}}
grip-of-the-choking-hand: {technique: perdo, form: corpus, level: 25, duration: concentration, only: human, effects: {tire: 1, each_round: true}}
incantation-of-the-milky-eyes: {technique: perdo, form: corpus, level: 30, effects: {loses: sight}, about: It lasts the fight.}
twist-of-the-tongue: {technique: perdo, form: corpus, level: 30, target: part, effects: {loses: voice}, about: It lasts the fight.}
clenching-grasp-of-the-crushed-heart: {technique: perdo, form: corpus, level: 40, effects: {kill: true, spares: undead}}
spasms-of-the-uncontrolled-hand: {technique: rego, form: corpus, level: 5, duration: concentration, effects: {disarm: true, loses: arm}}
despair-of-the-quivering-manacles: {technique: rego, form: corpus, level: 15, duration: concentration, only: human, effects: {modify: {rolls: -1, attack: -2, defense: -2}}}
endurance-of-the-berserkers: {technique: rego, form: corpus, level: 15, range: personal, duration: concentration, effects: numb}
lifting-the-dangling-puppet: {technique: rego, form: corpus, level: 15, duration: concentration, only: human, effects: {inflict: rooted}, about: The target hangs just off the ground.}
eyes-of-the-cat: {technique: muto, form: corpus, requisites: animal, level: 5, range: touch, duration: sun, only: human, effects: {senses: darkvision}}
preternatural-growth-and-shrinking: {technique: muto, form: corpus, level: 15, range: touch, duration: sun, effects: {size: 1}, about: "To shrink, write `effects: {size: -2}`."}
arm-of-the-infant: {technique: muto, form: corpus, level: 20, duration: sun, target: part, effects: {loses: arm}}
shape-of-the-woodland-prowler: {technique: muto, form: corpus, requisites: animal, level: 25, range: touch, duration: sun, only: human, effects: {shape: wolf}, about: It is not ended at will.}
cloak-of-black-feathers: {technique: muto, form: corpus, requisites: animal, level: 30, range: personal, duration: sun, effects: {shape: raven}, about: It is not ended at will.}
curse-of-circe: {technique: muto, form: corpus, requisites: animal, level: 30, duration: sun, only: human, effects: {transform: pig}}
cloak-of-mist: {technique: muto, form: corpus, requisites: auram, level: 40, range: personal, duration: sun, effects: {incorporeal: true, fly: true, loses: voice}, about: It is not ended at will.}
dust-to-dust: {technique: perdo, form: corpus, level: 15, effects: {kill: true, only: corpse}, about: It takes effect at once.}
gift-of-the-frog's-legs: {technique: rego, form: corpus, level: 15, range: touch, effects: {leap: 8}, about: "The leap is made at once, and the landing is safe."}
awaken-the-slumbering-corpse: {technique: rego, form: corpus, level: 25, duration: concentration, effects: {summon: walking-corpse}, about: A corpse is taken to be at hand.}
strings-of-the-unwilling-marionette: {technique: rego, form: corpus, level: 25, duration: concentration, effects: {charm: true, modify: {attack: -3, defense: -3}}, about: The penalty for jerky movements is ours.}
seven-league-stride: {technique: rego, form: corpus, level: 30, range: personal, effects: {teleport: 100}, about: "It goes 100 paces at most, so as to stay in the fight, and never goes awry."}
piercing-shaft-of-wood: {technique: muto, form: herbam, requisites: rego, level: 10, effects: {harm: 8}, about: With a branch.}
coils-of-the-entangling-plants: {technique: rego, form: herbam, level: 20, duration: concentration, target: group, radius: 5, save_with: str, effects: {entangle: 9}, about: "The roll to break free comes each round, not each minute."}
trap-of-the-entwining-vines: {technique: creo, form: herbam, level: 15, duration: sun, target: group, radius: 1, save: 9, save_with: str, effects: {bind: true, escape: 12}, about: Strength also stands for the Quickness that avoids it.}
wall-of-thorns: {technique: creo, form: herbam, level: 20, duration: sun, target: group, effects: {wall: 20, harm: 15}, about: "Anyone can force a way through, and it cannot be cut."}
repel-the-wooden-shafts: {technique: rego, form: herbam, level: 10, effects: {deflect_missiles: 100%, rounds: 1}, about: "It turns a round's missiles, in place of one wooden weapon."}
ward-against-wood: {technique: rego, form: herbam, level: 25, range: personal, duration: sun, effects: {immune: missiles}, about: "Every missile is taken to be a shaft, and no other weapon to be wooden."}
lord-of-the-trees: {technique: rego, form: herbam, level: 25, duration: concentration, effects: {on: round-end, at: foe, radius: 15, harm: 10, save: 7}, save_with: qik, about: "A tree is taken to stand by the nearest foe, who dodges its Attack of +7 on Quickness."}
flash-of-the-scarlet-flames: {technique: creo, form: ignem, level: 15, save: 9, effects: {loses: sight, rounds: 10}, about: "Sight comes back in a minute, with no roll."}
blade-of-the-virulent-flame: {technique: creo, form: ignem, level: 15, range: touch, duration: diameter, effects: {modify: {damage: 5}}, about: "Always the least bonus, +5."}
pilum-of-fire: {technique: creo, form: ignem, level: 20, effects: {harm: 15, kind: fire}}
arc-of-fiery-ribbons: {technique: creo, form: ignem, level: 25, target: group, radius: 5, effects: {harm: 10, kind: fire}, about: A circle stands for the arc.}
coat-of-flame: {technique: creo, form: ignem, requisites: rego, level: 25, duration: diameter, effects: {harm: 5, kind: fire, each_round: true}}
ball-of-abysmal-flame: {technique: creo, form: ignem, level: 35, effects: {harm: 30, kind: fire}}
winter's-icy-touch: {technique: perdo, form: ignem, level: 10, effects: {tire: 1, kind: cold}}
ward-against-heat-and-flames: {technique: rego, form: ignem, level: 25, range: touch, duration: sun, effects: {ward: {fire: 15}}}
circle-of-encompassing-flames: {technique: creo, form: ignem, level: 35, duration: concentration, effects: {zone: 1, harm: 20}, about: It is a pillar of flame.}
well-without-light: {technique: perdo, form: ignem, level: 25, range: touch, duration: sun, target: structure, effects: {zone: 30, light: black}, about: A circle stands for the building.}
leap-of-the-fire: {technique: rego, form: ignem, level: 10, aimed: true, effects: {harm: 10}, about: A bonfire is taken to be at hand.}
veil-of-invisibility: {technique: perdo, form: imaginem, level: 20, range: touch, duration: sun, effects: invisible}
wizard's-sidestep: {technique: rego, form: imaginem, level: 10, range: personal, duration: sun, effects: [{modify: {defense: 9}}, {images: 1}], about: "The bonus holds from the first blow, and until the image is hit it draws half of them."}
phantasm-of-the-human-form: {technique: creo, form: imaginem, level: 25, duration: sun, effects: {images: 1}, about: As a double of someone. A blow that finds it ends it.}
panic-of-the-trembling-heart: {technique: creo, form: mentem, level: 15, range: eye, duration: sun, effects: fear}
the-call-to-slumber: {technique: rego, form: mentem, level: 10, only: human, effects: sleep}
rising-ire: {technique: creo, form: mentem, level: 15, range: eye, duration: sun, save: 9, save_with: int, effects: {emotion: rage}, about: Intelligence stands for a Personality Trait.}
confusion-of-the-numbed-will: {technique: rego, form: mentem, level: 15, range: eye, duration: sun, save_with: int, effects: {confuse: true, modify: {attack: -1, defense: -1}, escape: 12}, about: The usual die of confusion says what the victim does.}
enslave-the-mortal-mind: {technique: rego, form: mentem, level: 40, range: eye, duration: sun, only: human, effects: charm}
lay-to-rest-the-haunting-spirit: {technique: perdo, form: mentem, level: 10, effects: {strip: level, only: spirit}, about: General; give it any level.}
the-crystal-dart: {technique: muto, form: terram, requisites: rego, level: 10, effects: {harm: 5}}
edge-of-the-razor: {technique: muto, form: terram, level: 20, range: touch, duration: sun, effects: {modify: {damage: 2}, enchant: true}}
pit-of-the-gaping-earth:
  {technique: perdo, form: terram, level: 15, target: part, radius: 3, aimed: true, size_steps: 1, escape: 9, save_with: [str, dex], effects: [{harm: 4}, {inflict: rooted}], about: A fall of nine feet; the roll to climb out is ours.}
invisible-sling-of-vilano: {technique: rego, form: terram, level: 10, range: touch, aimed: true, increment: 20, effects: {harm: 5}}
wielding-the-invisible-sling: {technique: rego, form: terram, level: 10, effects: {harm: 5}}
hands-of-the-grasping-earth: {technique: rego, form: terram, requisites: muto, level: 15, duration: diameter, target: part, save_with: str, effects: {entangle: 15}, about: "The hands cannot be broken, and struggling costs no Fatigue."}
the-earth's-carbuncle: {technique: rego, form: terram, requisites: muto, level: 15, target: part, effects: {harm: 10}}
wall-of-protecting-stone: {technique: creo, form: terram, level: 25, duration: sun, effects: {wall: 25}}
rusted-decay-of-ten-score-years: {technique: perdo, form: terram, level: 10, effects: {destroy: weapon, spares: animal}, about: The weapon is taken to be of metal.}
earth-shock: {technique: rego, form: terram, level: 30, target: part, radius: 100, save: 10, save_with: qik, effects: {knock_down: true, spares: flying}, about: The roll takes no modifier for Encumbrance or footing.}
demon's-eternal-oblivion: {technique: perdo, form: vim, level: 10, only: infernal, effects: {strip: level}, about: General; give it any level.}
wind-of-mundane-silence: {technique: perdo, form: vim, level: 20, target: room, effects: dispel, about: General; give it any level. It leaves Parma Magica alone.}
the-enigma's-gift: {technique: creo, form: vim, level: 30, effects: {warp: 4}}
wizard's-boost: {technique: muto, form: vim, level: 20, range: touch, effects: {alter: prolonged}, about: "General. It is cast beforehand, and its five levels make the next spell last twice as long."}
circular-ward-against-demons: {technique: rego, form: vim, level: 20, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: infernal}, about: "General; give it any level. It is drawn in one turn, and the three paces are ours."}
