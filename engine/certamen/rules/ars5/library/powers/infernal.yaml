# The numbers are the books'. `about` says where an effect is simplified, or its size is ours.

# Of all demons.
coagulation:
  init: -1
  form: corpus
  range: personal
  effects: {manifest: 1}
  per_might: {cost: 10, manifest: 1}
  about: A demon begins the fight in its body. Putting that off is paid for as taking it is.
obsession: {cost: 1, init: -5, outside: yes}
envisioning:
  cost: 5
  form: mentem
  range: sight
  save_with: brave
  effects: [{inflict: dazed, rounds: 1}, {fear: yes, save: 9, escape: 9}]
  about: The waking vision. Of the ways to take it badly, terror stands for all, until the roll is made.
possession:
  cost: 1
  init: 2
  form: mentem
  effects: {possess: 6, only: human}
  about: The host's Personality roll is against a middling die, and the demon spends no more on it.

# Of the orders of demons.
change-form: {form: corpus, outside: yes}
trust-of-the-innocent: {cost: 1, init: -1, form: mentem, outside: yes}
forked-tongue-of-the-serpent: {cost: 3, init: -1, form: mentem, outside: yes}
the-serpent's-oracle: {cost: 2, init: -3, outside: yes}
form-of-wickedness:
  form: mentem
  range: personal
  target: group
  radius: 15
  per_might: {cost: 10}
  effects: {inflict: dazed, only: human}
  about: Those lost in the sin do nothing but defend themselves. The fifteen paces are ours.
form-of-man: {form: corpus, outside: yes}
form-of-woman: form-of-man
contagious-obsession: {cost: 1, form: mentem, outside: yes}
punish-the-sinner:
  cost: 5
  init: 3
  form: corpus
  effects: {wound: medium, only: human}
  about: Its victim is taken to have a venial sin. A mortal one makes the wound Heavy.
delusion: {cost: 1, init: 3, form: imaginem, effects: {images: 1}, range: personal, omits: "Any illusion but a double of itself."}
duplicate-the-magi's-creation: {init: 1, copies: {arts: [creo], levels_a_point: 5}, per_might: {level: 1}}
duplicate-the-magi's-perception: {init: 1, copies: {arts: [intellego], levels_a_point: 5}, per_might: {level: 1}}
duplicate-the-magi's-transmutation: {init: 1, copies: {arts: [muto], levels_a_point: 5}, per_might: {level: 1}}
duplicate-the-magi's-destruction: {init: 1, copies: {arts: [perdo], levels_a_point: 5}, per_might: {level: 1}}
duplicate-the-magi's-control: {init: 1, copies: {arts: [rego], levels_a_point: 5}, per_might: {level: 1}}
duplicate-the-magi's-transformation: duplicate-the-magi's-transmutation
recalcitrance: {constant: yes, range: personal, effects: {modify: {against-control: 0}}, per_might: {against-control: 2}}
elemental-control-of-air: {init: 1, form: auram, copies: {arts: [creo, muto, rego, auram], levels_a_point: 5}, per_might: {level: 1}}
elemental-control-of-wind: elemental-control-of-air
elemental-control-of-earth: {init: 1, form: terram, copies: {arts: [creo, muto, rego, terram], levels_a_point: 5}, per_might: {level: 1}}
elemental-control-of-fire: {init: 1, form: ignem, copies: {arts: [creo, muto, rego, ignem], levels_a_point: 5}, per_might: {level: 1}}
elemental-control-of-water: {init: 1, form: aquam, copies: {arts: [creo, muto, rego, aquam], levels_a_point: 5}, per_might: {level: 1}}
waxing-tide-of-humors: {cost: 3, init: 2, form: mentem, save: 9, save_with: [], effects: {emotion: rage}, about: The passion is anger.}
berserker-rage:
  cost: 1
  form: mentem
  effects: {modify: {attack: 2, defense: -2, soak: 2}, inflict: berserk}
  about: The rage comes at once.
beserker-rage: berserker-rage
endurance-of-the-enraged: {constant: yes, form: corpus, range: personal, effects: {inflict: unflinching}}
betrayal-of-the-heart: {cost: 2, form: mentem, outside: yes}
whispers-behind-the-back: {cost: 2, form: mentem, outside: yes}
shroud-the-stench-of-the-pit: {init: 3, outside: yes}
the-wealth-of-nations: {cost: 3, form: terram, outside: yes}
his-master's-voice:
  cost: 10
  init: 1
  range: personal
  effects: {summon: warrior-demon}
  about: It costs the Might of what comes. That is a foot soldier of Hell, who takes the caller's part.

# Of the families of demons.
ride-the-diseased-body: {use: possession, cost: 0, init: 0, form: corpus}
mutable-gender: {form: corpus, outside: yes}
harness-the-wind: {cost: 1, form: corpus, range: personal, duration: sun, effects: fly}
hag-ride: {cost: 1, form: corpus, outside: yes}
lend-senses: {cost: 1, form: mentem, outside: yes}
pleasant-clouds-in-the-mind: {cost: 1, form: mentem, outside: yes}
protection-of-the-close-friend: {init: 3, form: mentem, save_with: [], effects: {emotion: indifference, escape: 12}, about: The Ease Factor of the effort of will is ours.}
deceiver's-boost: {cost: 1, init: 5, effects: {modify: {casting: 2}, ends: attacks}, per_point: {casting: 2}, omits: The spell that it helps may be corrupted.}
poison-the-air: {cost: 8, form: auram, range: personal, radius: 100, effects: {harm: 15, kind: acid}, about: The hundred paces are ours.}
the-wordless-conversation: {form: mentem, outside: yes}
corrupted-knowledge: {cost: 2, init: -3, form: mentem, outside: yes}
inescapable: {form: corpus, outside: yes}
scorpion's-tail: {constant: yes, form: corpus, range: personal, effects: {on: round-end, blows: 1}, omits: "The further blow is the tail's own, and is venomous."}
blight-the-household: {cost: 1, form: herbam, outside: yes}
steal-life: {cost: 1, init: 2, form: corpus, range: touch, effects: [{tire: 1}, {wound: light, save: 3}], about: One who is wounded loses the Fatigue level too.}
steal-blood: steal-life
steal-thoughts: {cost: 4, form: mentem, outside: yes}
the-dead-that-walk-again: {cost: 3, init: -4, form: corpus, range: personal, needs: corpse, effects: {summon: walking-corpse}, about: The corpse fights as a revenant does.}
fear-of-the-wilderness: {cost: 2, init: 1, form: mentem, range: sight, target: group, duration: sun, save: 7, save_with: brave, effects: fear}

# Of the rulebook's demons and corrupt beasts.
noxious-vomit:
  cost: 1
  init: 9
  form: corpus
  with_attack: yes
  any_hit: yes
  weapon: vomit
  save_with: [str, size]
  effects: [{move: 2, knock_down: yes, save: 9}, {on: round-end, harm: 3, kind: acid}]
  about: The spray is an attack line, and is paid for when it hits. The two paces are ours.
swallow-assault: {cost: 5, init: 3, form: terram, range: personal, effects: {immune: weapons, rounds: 1}, about: It takes its action to do so.}
misfortune: {effects: {modify: {save: -2}}, about: The rolls of luck are taken to be those that avoid an effect.}
insignificance: {outside: yes}
make-a-liar-of-the-boastful: {cost: 5, outside: yes}
crushing-the-will: {cost: 2, form: mentem, duration: sun, effects: {inflict: meek}}
chastise-the-disobedient:
  init: 3
  form: corpus
  with_attack: yes
  mundane: false
  effects: {modify: {rolls: -1}, stacks: yes}
  omits: It doubles the penalty of each wound. Here each stroke is a further −1.
born-of-rock: {form: terram, outside: yes, about: It is counted in the Soak.}
death's-vengeance: {constant: yes, init: 10, form: terram, range: personal, mundane: yes, effects: {on: fall, radius: 20, affects: others, attack: 12, harm: 15, when: me.dead and me.might_lost < me.might_score}, about: One who is stripped of all his Might leaves no body to burst.}
hurl-stones: {cost: 2, init: 1, form: terram, effects: {harm: 5}, about: As Wielding the Invisible Sling.}
calm-person: {cost: 1, init: 18, form: mentem, outside: yes}
dominate-wolves: {init: 18, form: animal, effects: {charm: true, only: wolf}}
the-unimpeded-traveler: {init: 1, form: animal, outside: yes}
spit-fire: {cost: 4, init: 6, form: ignem, effects: {harm: 15}}
delusion-of-the-desert: delusion
