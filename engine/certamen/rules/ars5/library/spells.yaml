# The numbers are the rulebook's. `about` says where an effect is simplified, or its size is ours.
weaver's-trap-of-webs: {technique: creo, form: animal, level: 35, duration: sun, target: group, radius: 2.5, escape: 12, save_with: str, effects: bind}
agony-of-the-beast: {technique: perdo, form: animal, level: 15, duration: concentration, only: animal, mental: true, escape: 9, save_with: [sta, size], effects: bind, about: "The first roll that the beast makes ends it. Size is no bar, as in the book's example of a dragon."}
cripple-the-howling-wolf: {technique: perdo, form: animal, level: 25, only: animal, effects: {wound: medium}}
doublet-of-impenetrable-silk: {technique: muto, form: animal, level: 15, range: touch, duration: sun, garment: true, effects: {modify: {soak: 3}}}

mighty-torrent-of-water:
  {technique: creo, form: aquam, level: 20, save_with: [str, size], effects: [{harm: 10}, {move: 3, inflict: prone, save: 9}], about: The three paces are ours.}
curse-of-the-desert: {technique: perdo, form: aquam, requisites: corpus, level: 25, target: part, only: human, effects: {harm: 15, ignores_armour: true}, about: As cast on a person; later death from thirst is not played.}

the-incantation-of-lightning: {technique: creo, form: auram, level: 35, effects: {harm: 30, kind: lightning}, about: Bystanders are not knocked down.}
broom-of-the-winds: {technique: creo, form: auram, level: 15, save: 9, save_with: size, effects: {inflict: prone}}
charge-of-the-angry-winds:
  {technique: creo, form: auram, level: 15, radius: 5, save: 9, save_with: [dex, size], effects: {move: 5, inflict: prone}, about: "One gust, whose size is ours."}
circling-winds-of-protection:
  {technique: creo, form: auram, requisites: rego, level: 20, range: touch, duration: concentration, effects: {modify: {defense: 3, cover: 6}}, about: Attackers are not blown back.}
talons-of-the-winds: {technique: muto, form: auram, requisites: rego, level: 20, duration: diameter, effects: {harm: 4, each_round: true}, about: It follows one target.}

bind-wound: {technique: creo, form: corpus, level: 10, range: touch, duration: sun, only: human, effects: {inflict: bandaged}}
purification-of-the-festering-wounds: {technique: creo, form: corpus, level: 20, range: touch, duration: moon, only: human, effects: {modify: {recovery: 9}}}
the-chirurgeon's-healing-touch: {technique: creo, form: corpus, level: 20, range: touch, ritual: true, only: human, effects: {heal: 1}}
incantation-of-the-body-made-whole: {technique: creo, form: corpus, level: 40, range: touch, ritual: true, only: human, effects: {heal: 5}}
gift-of-the-bear's-fortitude: {technique: muto, form: corpus, level: 25, range: personal, duration: sun, effects: {modify: {soak: 3}}}
the-wound-that-weeps: {technique: perdo, form: corpus, level: 15, only: human, effects: {wound: light}}
invocation-of-weariness: {technique: perdo, form: corpus, level: 20, only: human, effects: {tire: 1}}
grip-of-the-choking-hand: {technique: perdo, form: corpus, level: 25, duration: concentration, only: human, effects: {tire: 1, each_round: true}}
incantation-of-the-milky-eyes: {technique: perdo, form: corpus, level: 30, only: human, effects: {inflict: blind, modify: {attack: -9, defense: -9}}, about: The penalties for blindness are ours.}
twist-of-the-tongue: {technique: perdo, form: corpus, level: 30, target: part, only: human, effects: {inflict: mute}}
clenching-grasp-of-the-crushed-heart: {technique: perdo, form: corpus, level: 40, only: human, effects: {wound: fatal}}
spasms-of-the-uncontrolled-hand: {technique: rego, form: corpus, level: 5, duration: concentration, only: human, effects: [{inflict: disarmed}, {inflict: weaponless}]}
despair-of-the-quivering-manacles: {technique: rego, form: corpus, level: 15, duration: concentration, only: human, effects: {modify: {rolls: -1, attack: -2, defense: -2}}}
endurance-of-the-berserkers: {technique: rego, form: corpus, level: 15, range: personal, duration: concentration, effects: {inflict: numb}}
lifting-the-dangling-puppet: {technique: rego, form: corpus, level: 15, duration: concentration, only: human, effects: {inflict: rooted}, about: The target hangs just off the ground.}

piercing-shaft-of-wood: {technique: muto, form: herbam, requisites: rego, level: 10, effects: {harm: 8}, about: With a branch.}
coils-of-the-entangling-plants: {technique: rego, form: herbam, level: 20, duration: concentration, target: group, radius: 5, escape: 9, save_with: str, effects: {inflict: rooted}, about: "The roll to break free comes each turn, not each minute."}

flash-of-the-scarlet-flames: {technique: creo, form: ignem, level: 15, save: 9, effects: {inflict: blind, modify: {attack: -9, defense: -9}}, about: "Blindness lasts the fight, and its penalties are ours."}
blade-of-the-virulent-flame: {technique: creo, form: ignem, level: 15, range: touch, duration: diameter, effects: {modify: {damage: 5}}, about: "Always the least bonus, +5."}
pilum-of-fire: {technique: creo, form: ignem, level: 20, effects: {harm: 15, kind: fire}}
arc-of-fiery-ribbons: {technique: creo, form: ignem, level: 25, target: group, radius: 5, effects: {harm: 10, kind: fire}, about: A circle stands for the arc.}
coat-of-flame: {technique: creo, form: ignem, requisites: rego, level: 25, duration: diameter, effects: {harm: 5, kind: fire, each_round: true}}
ball-of-abysmal-flame: {technique: creo, form: ignem, level: 35, effects: {harm: 30, kind: fire}}
winter's-icy-touch: {technique: perdo, form: ignem, level: 10, effects: {tire: 1, kind: cold}}
ward-against-heat-and-flames: {technique: rego, form: ignem, level: 25, range: touch, duration: sun, effects: {ward: {fire: 15}}}

veil-of-invisibility: {technique: perdo, form: imaginem, level: 20, range: touch, duration: sun, effects: {modify: {defense: 9}}, about: The bonus is ours.}
wizard's-sidestep: {technique: rego, form: imaginem, level: 10, range: personal, duration: sun, effects: {modify: {defense: 9}}, about: The bonus holds from the first blow.}

panic-of-the-trembling-heart: {technique: creo, form: mentem, level: 15, range: eye, duration: sun, only: human, effects: {inflict: routed}}
the-call-to-slumber: {technique: rego, form: mentem, level: 10, only: human, effects: {bind: true, inflict: asleep}}

the-crystal-dart: {technique: muto, form: terram, requisites: rego, level: 10, effects: {harm: 5}}
edge-of-the-razor: {technique: muto, form: terram, level: 20, range: touch, duration: sun, effects: {modify: {damage: 2}}}
pit-of-the-gaping-earth:
  {technique: perdo, form: terram, level: 15, target: part, radius: 3, aimed: true, size_steps: 1, escape: 9, save_with: [str, dex], effects: [{harm: 4}, {inflict: rooted}], about: A fall of nine feet; the roll to climb out is ours.}
invisible-sling-of-vilano: {technique: rego, form: terram, level: 10, range: touch, aimed: true, increment: 20, effects: {harm: 5}}
wielding-the-invisible-sling: {technique: rego, form: terram, level: 10, effects: {harm: 5}}
hands-of-the-grasping-earth: {technique: rego, form: terram, requisites: muto, level: 15, duration: diameter, target: part, escape: 15, save_with: str, effects: {inflict: rooted}}
the-earth's-carbuncle: {technique: rego, form: terram, requisites: muto, level: 15, target: part, effects: {harm: 10}}

demon's-eternal-oblivion: {technique: perdo, form: vim, level: 10, only: infernal, effects: {strip: level}, about: General; give it any level.}
wind-of-mundane-silence: {technique: perdo, form: vim, level: 20, target: room, effects: dispel, about: General; give it any level. It leaves Parma Magica alone.}
