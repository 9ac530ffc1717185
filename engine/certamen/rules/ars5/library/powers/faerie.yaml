# The numbers are the books'. `about` says where an effect is simplified, or its size is ours.
# What a faerie makes of its own glamour is `mundane`: Magic Resistance does not stop its blows.

# Ritual powers.
binding-oath: {cost: 10, init: -20, outside: yes}
grant-major-virtue: {cost: 10, init: -20, outside: yes}
grant-minor-virtue: {cost: 5, init: -10, outside: yes}

# Greater and Lesser powers.
adhere:
  cost: 1
  init: -1
  form: corpus
  range: touch
  duration: concentration
  effects: {inflict: rooted, only: human}
  omits: It keeps a rider on the faerie's back. Here it stops the legs of whomever it touches.
allure: {cost: 1, init: -1, form: mentem, outside: yes}
cause-fatigue: {cost: 2, init: -2, form: corpus, effects: {tire: 1, only: human}}
cause-drowsiness: {cost: 1, init: -1, form: corpus, range: touch, effects: sleep}
cause-sickness: {cost: 3, init: -3, form: corpus, outside: yes}
craft-magical-trinket: {cost: 10, outside: yes}
damaging-effect: {cost: 2, init: -2, range: personal, duration: diameter, mundane: yes, effects: {modify: {damage: 5}}}
constant-damaging-effect: {use: damaging-effect, cost: 3, init: 0, constant: yes}
endless-wine: {form: aquam, outside: yes}
eidolon: {cost: 2, init: -2, form: imaginem, outside: yes}
enthralling-sound:
  cost: 3
  init: -3
  form: mentem
  target: group
  radius: 15
  duration: sun
  save: 9
  save_with: brave
  effects: fear
  about: The emotion is fear. The fifteen paces are ours.
enthrallment: {cost: 4, init: -4, form: mentem, range: eye, duration: sun, effects: {charm: yes, only: human}}
fearful-flaming-eyes: {cost: 2, init: -2, form: corpus, range: eye, duration: concentration, effects: {bind: yes, only: human}}
grant-puissance: {cost: 2, init: -2, form: corpus, target: group, duration: sun, effects: {modify: {attack: 1, defense: 1}}, about: The prowess is in combat.}
guide: {cost: 3, init: -3, form: mentem, outside: yes}
hands-of-the-animal: {cost: 2, outside: yes}
hound: {cost: 2, init: -2, form: corpus, outside: yes}
illusionary-home: {cost: 4, init: -4, form: imaginem, outside: yes}
image-phantom: {cost: 2, init: -2, form: imaginem, outside: yes}
kiss-of-forgetfulness: {cost: 4, init: -4, form: mentem, outside: yes}
kiss-of-frost: {cost: 2, init: -2, form: ignem, outside: yes}
kiss-of-the-mermaid: {cost: 3, init: -3, form: aquam, outside: yes}
touch-of-the-mermaid: kiss-of-the-mermaid
loosely-material: {init: -5, form: corpus, range: personal, effects: {manifest: 1}, about: It begins the fight in its body.}
pine-away: {cost: 3, init: -3, form: corpus, outside: yes}
repel-animals: {cost: 1, init: -1, form: animal, range: touch, duration: ring, effects: {zone: 2, repel: animal}}
send-message: {cost: 2, init: -2, form: imaginem, outside: yes}
spirit-away: {outside: yes}
spreading-a-mantle-of-snow: {cost: 3, init: -3, form: auram, outside: yes}
steal-judgment: {cost: 2, init: -2, form: mentem, outside: yes}
steal-judgement: steal-judgment
torrent-from-the-lungs: {cost: 3, init: -3, form: aquam, only: human, effects: [{harm: 15, ignores_armour: yes}, {after: 30, kill: yes}], about: Death comes in three minutes.}
transform-victim-into-animal: {cost: 3, init: -3, form: animal, duration: sun, effects: {transform: pig}, about: A pig stands for any harmless beast.}
transform-victim-into-bird-or-fish: {cost: 4, init: -4, form: animal, duration: sun, effects: {transform: raven}, about: A raven stands for any.}
transform-victim-into-object: {cost: 5, init: -5, form: terram, duration: sun, effects: bind}
transform-victim-into-plant: {use: transform-victim-into-object, form: herbam}

# Focus powers.
domestic-work: {use: ghost-touch}
father-of-serpents: {form: animal, effects: {summon: adder}, range: personal, cost: 3, omits: Every other spell that has to do with snakes.}
manifestation: {form: animal, copies: {arts: [creo, rego, animal, herbam], level: 25, levels_a_point: 5}}
woodland-change: {form: herbam, copies: {arts: [muto, animal, herbam], level: 25, levels_a_point: 5}}
shrinking: size-reduction
smithying: {form: terram, copies: {arts: [creo, muto, perdo, rego, terram], level: 25, levels_a_point: 5}}
miser's-midas: {use: flesh-to-stone, cost: 7, init: -7}

# Personal powers.
appear-human: {cost: 1, form: imaginem, outside: yes}
extended-glamour: {form: mentem, outside: yes}
extend-glamour: extended-glamour
flight: {cost: 2, constant: yes, form: corpus, range: personal, mundane: yes, effects: fly}
fly: {use: flight, cost: 0}
immateriality: {cost: 4, init: -4, form: corpus, range: personal, duration: sun, effects: {incorporeal: yes, immune: [harm, wound]}}
immune-to-bashing-weapons: {constant: yes, range: personal, effects: {hurt_only_by: [sword, axe, hatchet, dagger, knife, spear, lance, javelin, halberd, pole, pick, scythe, bow, crossbow, arbalest, bite, teeth, fangs, tusks, beak, claws, talons, horns, antlers]}}
immune-to-piercing-weapons: {constant: yes, range: personal, effects: {hurt_only_by: [sword, axe, hatchet, halberd, pole, scythe, hammer, mace, maul, club, cudgel, bludgeon, flail, staff, sling, stone, fist, kick, claws, talons, hooves]}}
invisibility: {cost: 2, init: -2, form: imaginem, range: personal, duration: sun, effects: invisible}
shift-human-shapes: {cost: 1, init: -1, form: corpus, outside: yes}
silent-motion: {cost: 1, form: imaginem, outside: yes}
sight-beyond-sight: {cost: 3, init: -3, form: imaginem, outside: yes}
size-reduction: {cost: 1, init: -1, form: corpus, range: personal, duration: sun, mundane: yes, effects: {size: -3}, omits: "The faerie has a smaller Size of its own. Until that is written, it shrinks by 3."}
supernatural-agility: {cost: 3, form: corpus, outside: yes, about: Its feats are of Athletics.}
transform-into-animal:
  cost: 2
  init: -2
  form: animal
  range: personal
  duration: sun
  mundane: yes
  effects: {shape: wolf}
  omits: The faerie has a beast of its own. Until its `shape` is written, a wolf stands for that.
transform-into-bird-or-fish:
  use: transform-into-animal
  cost: 3
  init: -3
  effects: {shape: falcon}
  omits: The faerie has a bird or a fish of its own. Until its `shape` is written, a falcon stands for that.
transform-into-bird: transform-into-bird-or-fish
transform-into-fish: {cost: 3, init: -3, form: animal, outside: yes}
transform-into-human: {cost: 2, init: -2, form: corpus, outside: yes}
transform-into-object: {cost: 4, init: -4, outside: yes}
transform-into-environmental-effect: {cost: 4, init: -4, form: auram, range: personal, duration: sun, effects: incorporeal}

# Of the rulebook's faeries.
transform-into-whirlwind: {use: transform-into-environmental-effect, cost: 3, init: 2}
heady-brew: {init: -10, form: corpus, outside: yes}
unending-drinks: {cost: 1, init: -10, form: aquam, outside: yes}
marked-quarry: {cost: 1, init: 5, form: mentem, range: sight, save: 9, save_with: brave, effects: {fear: yes, only: human}}
silent-running: {form: imaginem, outside: yes}
commanding-presence:
  cost: 1
  init: 10
  form: mentem
  range: personal
  radius: 30
  save_with: []
  effects: {emotion: indifference, escape: 15}
  about: The awed leave him be until they roll 15. The thirty paces are ours.
  omits: Their Respect for him counts in that roll.
entomb: {cost: 10, init: -10, form: mentem, duration: year, effects: {bind: yes, only: human}}
gift-of-youth: {cost: 10, init: -10, form: corpus, outside: yes}
inner-warmth: {cost: 1, form: ignem, outside: yes}
lord-of-ice: {init: 8, form: aquam, copies: {arts: [aquam], level: 75, levels_a_point: 15}, about: Water stands for ice.}
lord-of-the-castle: {init: 15, form: mentem, outside: yes}
