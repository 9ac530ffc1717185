adder-venom: {form: animal, with_attack: true, save: 6, effects: {wound: light, kind: poison}}
asp-venom: {use: adder-venom, save: 9, effects: {wound: incapacitating, kind: poison}}
fiery-breath:
  about: Stellatus's. A circle stands for the cone, and the dodge is on Quickness alone.
  cost: 1
  init: 5
  form: ignem
  paces: 15
  radius: 7
  save_with: qik
  effects: [{harm: 15, kind: fire, save: 15}, {harm: 15, kind: fire, save: 12}, {harm: 15, kind: fire, save: 9}]
flesh-to-stone: {cost: 2, init: -4, form: terram, range: touch, duration: sun, only: human, effects: {bind: true, modify: {soak: 15}}, about: The Soak of stone is ours.}
hurl-stones: {cost: 2, init: 1, form: terram, effects: {harm: 5}, about: As Wielding the Invisible Sling.}
ruler-of-earth: {copies: {arts: [perdo, rego, terram], level: 15, levels_a_point: 5}}
elemental-control-of-earth: {init: 1, copies: {arts: [creo, muto, rego, terram], level: 10, levels_a_point: 5}, about: "Fimus's, whose Might of 10 is the highest level."}
master-of-fire: {cost: 1, copies: {arts: [rego, ignem], level: 20}, about: Higher levels are left out.}
instill-loyalty: {cost: 5, form: mentem, range: sight, effects: charm}
dominate-wolves: {init: 18, form: animal, effects: {charm: true, only: wolf}}
invisibility: {cost: 1, form: imaginem, range: personal, duration: concentration, effects: invisible, about: "Sir Giles's, without his horse."}
spirit-form: {init: 30, range: personal, effects: incorporeal, about: It is not ended at will.}
terrifying-howl: {cost: 4, form: mentem, range: personal, radius: 50, save: 6, save_with: pre, effects: fear, about: "The fifty paces are ours, and Presence stands for Brave."}
crush: {form: terram, with_attack: true, save_with: str, effects: [{grapple: 9}, {destroy: armour}], about: "An earth elemental's. The Ease Factor stands for its Grapple Strength."}
drown: {form: aquam, with_attack: true, duration: sun, effects: {grapple: 9, suffocate: 3}, about: "A water elemental's. The roll for air comes each round, and the Ease Factor of the hold is ours."}
burn: {form: ignem, range: personal, duration: sun, effects: [{on: hit, harm: 10}, {on: struck, radius: 2, harm: 10}], about: "A fire elemental's, with 10 points in its Might Pool. Nothing catches fire."}
kinesis: {cost: 5, form: terram, effects: {move: 5}, about: "A ghost's, used to shove. The five paces are ours."}
