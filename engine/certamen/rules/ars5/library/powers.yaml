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
