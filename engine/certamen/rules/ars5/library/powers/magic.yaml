# The numbers are the books'. `about` says where an effect is simplified, or its size is ours.

# Of beasts.
adder-venom: {form: animal, with_attack: true, save: 6, effects: {wound: light, kind: poison}}
asp-venom: {use: adder-venom, save: 9, effects: {wound: incapacitating, kind: poison}}
venomous-bite: adder-venom
great-leap: {form: animal, range: personal, effects: {leap: 50}}
trackless-step: {form: terram, outside: yes}
healing: {cost: 3, init: -10, form: corpus, range: touch, effects: {heal: 3}}

# Of spirits and ghosts.
incorporeal:
  constant: yes
  form: mentem
  range: personal
  effects: {incorporeal: yes, invisible: yes, immune: [harm, wound]}
  about: One that can take a body begins the fight in it.
discorporate: {constant: yes, range: personal, effects: incorporeal, about: Magic can still harm it.}
discorporation: {cost: 1, init: 2, form: mentem, range: personal, effects: {manifest: 1}, omits: The spirit is invisible too.}
donning-the-corporeal-veil: {cost: 5, init: -3, form: corpus, range: personal, effects: {manifest: 1}, about: It begins the fight in its body.}
control-human:
  cost: 2
  form: mentem
  range: touch
  duration: concentration
  save_with: int
  effects: {charm: yes, only: human, escape: 9}
  per_might: {escape: 5}
  about: Each new roll to break free is no easier than the last.
ghost-touch: {cost: 1, form: terram, effects: {harm: 5}, per_point: {harm: 5}, about: What it hurls does not miss.}
kinesis: {cost: 5, form: terram, effects: {move: 5}, about: "A ghost's, used to shove. The five paces are ours."}
material-anchor: {cost: 1, init: -2, outside: yes}
presence: {form: imaginem, outside: yes}
regio: {cost: 15, init: -30, outside: yes}
stasis: {cost: 10, init: -20, outside: yes}
hibernation: {cost: 15, init: -30, outside: yes}
crafter-of-air: {form: auram, copies: {arts: [creo, rego, auram], levels_a_point: 5}, per_might: {level: 1}}
crafter-of-earth: {form: terram, copies: {arts: [creo, rego, terram], levels_a_point: 5}, per_might: {level: 1}}
crafter-of-fire: {form: ignem, copies: {arts: [creo, rego, ignem], levels_a_point: 5}, per_might: {level: 1}}
crafter-of-plants: {form: herbam, copies: {arts: [creo, rego, herbam], levels_a_point: 5}, per_might: {level: 1}}
crafter-of-water: {form: aquam, copies: {arts: [creo, rego, aquam], levels_a_point: 5}, per_might: {level: 1}}
master-of-earth: {form: terram, copies: {arts: [muto, perdo, terram], levels_a_point: 5}, per_might: {level: 1}}
master-of-water: {form: aquam, copies: {arts: [muto, perdo, aquam], levels_a_point: 5}, per_might: {level: 1}}
ruler-of-earth: {form: terram, copies: {arts: [perdo, rego, terram], level: 15, levels_a_point: 5}}

# Of elementals.
crush:
  init: -2
  form: terram
  with_attack: yes
  any_hit: yes
  save_with: str
  smaller_by: 0
  effects: [{grapple: 6}, {destroy: armour}]
  per_might: {grapple: 5}
  about: An Ease Factor stands for the Grapple Strength, and armour is ruined at once.
the-red-touch:
  cost: 1
  constant: yes
  init: 5
  form: terram
  range: personal
  effects: [{on: struck, against: metal, destroy: weapon}, {on: hit, destroy: armour}]
  about: Armour is taken to be of metal, and no touch is paid for.
slake-thirst: {cost: 1, init: 4, form: aquam, with_attack: yes, any_hit: yes, effects: {tire: 1}, about: It does not go on to wound the unconscious.}
drown:
  init: -2
  form: aquam
  with_attack: yes
  any_hit: yes
  duration: sun
  smaller_by: 1
  effects: {grapple: 9, inflict: breathless}
  about: The Ease Factor of the hold is ours.
chill-touch: {cost: 1, init: 4, form: ignem, range: touch, effects: {harm: 10, kind: cold, ignores_armour: yes}}
sight-of-the-river: {cost: 2, init: -1, form: imaginem, outside: yes}
suffocate:
  init: -2
  form: auram
  range: touch
  duration: sun
  effects: {inflict: breathless, escape: 9, ends: caster-falls}
  escape_with: [qik, athletics]
  per_might: {escape: 5}
  about: An Ease Factor stands for the elemental's roll to keep up.
dissolution: {cost: 3, form: terram, effects: {harm: 15, ignores_armour: yes}, about: "It is turned on a body, and not on gear."}
jupiter's-touch: {cost: 1, init: -1, form: auram, range: touch, effects: {harm: 30, kind: lightning}}
burn:
  constant: yes
  init: -2
  form: ignem
  range: personal
  effects: [{on: hit, harm: 0}, {on: struck, radius: 2, harm: 0}]
  per_might: {harm: 1}
  about: The damage is that of a full Might Pool. Nothing catches fire.
fascination: {cost: 3, init: 4, form: mentem, range: sight, paces: 10, duration: sun, save: 9, escape: 9, save_with: int, effects: bind, about: It needs only to be looked at.}
enliven-the-gross-air: {cost: 6, init: -12, form: auram, range: personal, effects: {summon: air-elemental}, omits: "The elemental's Might is less than its maker's, and here is 15."}
enliven-the-gross-earth: {cost: 6, init: -12, form: terram, range: personal, effects: {summon: earth-elemental}, omits: "The elemental's Might is less than its maker's, and here is 15."}
enliven-the-gross-fire: {cost: 6, init: -12, form: ignem, range: personal, effects: {summon: fire-elemental}, omits: "The elemental's Might is less than its maker's, and here is 15."}
enliven-the-gross-water: {cost: 6, init: -12, form: aquam, range: personal, effects: {summon: water-elemental}, omits: "The elemental's Might is less than its maker's, and here is 15."}

# Of cats.
curse-of-rheumatism: {cost: 2, form: corpus, range: touch, effects: {loses: leg}}
drain-energy: {cost: 3, form: corpus, range: touch, effects: {tire: 1}}
fear-of-the-mouse: {cost: 3, form: mentem, range: eye, duration: sun, effects: fear}
feline-lullaby: {cost: 2, form: mentem, effects: sleep}
suck-the-breath: {cost: 3, form: corpus, range: touch, effects: {tire: 1}}
cat-like-a-shadow: {use: invisibility, init: -1}
inconspicuousness: {cost: 1, init: -1, form: imaginem, range: personal, duration: sun, effects: {invisible: yes, ends: [move, attacks]}}
puffed-up-and-hissing: {cost: 1, init: -1, form: animal, range: personal, duration: sun, effects: {size: 1}}
resistance-to-claws: {cost: 1, init: -1, form: animal, range: personal, duration: sun, effects: {modify: {soak: 3}}}
blackberry-cat: {cost: 5, form: mentem, outside: yes}
felianthrope: {cost: 2, init: -1, form: animal, outside: yes}
humans-are-easily-misplaced: {cost: 4, form: corpus, outside: yes}
incredibly-cute: {cost: 2, form: mentem, outside: yes}
mackerel-sky: {cost: 4, form: auram, outside: yes}
master-of-the-undergrowth: {cost: 2, form: herbam, outside: yes}
moving-objects-with-the-mind: {cost: 6, form: terram, outside: yes}
suckle-cows-dry: {cost: 3, form: animal, outside: yes}
warder's-walk: {outside: yes}

# Of the rulebook's creatures of magic.
flesh-to-stone: {cost: 2, init: -4, form: terram, range: touch, duration: sun, only: human, effects: {bind: true, modify: {soak: 15}}, about: The Soak of stone is ours.}
healing-gaze: {cost: 4, init: -16, form: corpus, outside: yes}
perceive-the-afflictions-of-mortal-flesh: {init: -1, form: corpus, outside: yes}
swallow-spells: {cost: 5, effects: dispel, works_on: {up_to: 50}}
riding-the-phantom-steed: {cost: 2, form: animal, range: personal, duration: sun, mundane: yes, effects: {summon: destrier}, omits: "He rides it. Give him `mount: destrier` for that."}
ride-in-dreams: {cost: 1, form: mentem, outside: yes}
pack-of-one:
  cost: 2
  init: 10
  form: animal
  range: personal
  mundane: yes
  effects: {summon: wolf-double, count: 5}
  omits: The wolf is one of their group, and lives while any of them does.
terrifying-howl: {cost: 4, form: mentem, range: personal, radius: 50, save: 6, save_with: brave, effects: fear, about: The fifty paces are ours.}
wolf-lord: {constant: yes, form: animal, range: personal, effects: {on: hit, kill: yes, only: wolf}}
breath-of-corruption: {cost: 1, init: 2, form: auram, paces: 2, save: 9, effects: {wound: medium, kind: poison}, about: The disease takes hold at once.}
rise-from-the-grave: {cost: 1, init: -1, form: terram, outside: yes}
dazzling-appearance:
  init: -1
  form: mentem
  range: personal
  radius: 15
  duration: concentration
  effects: bind
  about: The fifteen paces are ours.
delay-the-serpent's-venom: {constant: yes, form: aquam, range: personal, effects: {immune: poison}}
alleviate-the-serpent's-bite: {cost: 1, init: -1, form: aquam, outside: yes}
human-form: {cost: 1, form: corpus, outside: yes}
instill-loyalty: {cost: 5, form: mentem, range: sight, effects: charm}
fiery-breath:
  about: Stellatus's.
  cost: 1
  init: 5
  form: ignem
  paces: 20
  cone: 20
  save_with: [qik, athletics]
  effects: [{harm: 15, kind: fire, save: 15}, {harm: 15, kind: fire, save: 12}, {harm: 15, kind: fire, save: 9}]
master-of-fire: {cost: 1, form: ignem, copies: {arts: [rego, ignem], level: 20}, omits: "Higher levels, at a point more for each magnitude."}
bring-down-the-roof: {cost: 2, form: terram, range: personal, radius: 10, effects: {harm: 20}, about: "It is taken to be in a cave, and the way out stays open."}
