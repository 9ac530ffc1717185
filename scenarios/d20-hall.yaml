title: The burning hall
about: >-
  A wounded giant squeezes into a hall that is already alight. The household has a dark gallery, a low
  wall, briars and a wolf's shape, and one of its men is down before it begins.
rules: d20
field:
  square: 5
  light: dim
  plan: |
    ##################
    #GG<...^^..###....
    #GG....^^..###....
    #aa._......###.bb.
    #aa._.....*....bb.
    #aa._......###.bb.
    #...**.....###....
    ##################
  legend:
    G: {name: gallery, height: 10, light: black}
    b: yard
library:
  spells:
    numbing-cold:
      technique: perdo
      form: ignem
      level: 43
      duration: diameter
      effects: [{wound: light}, disarm, {reroll: initiative}]
sides:
  household:
    - {use: pikeman, name: Wat, at: a, tactics: [{do: ready, for: approach, when: distance > 10}]}
    - {use: archer, name: Edda, at: gallery, tactics: [{shoot: Maud}, {hold: gallery}]}
    - {use: soldier, name: Hob, at: a, hp: -2, max_hp: 16}
    - {use: healer, name: Osric, at: a, tactics: [{aid: Hob}]}
    - use: magus
      name: Farve
      at: a
      texts: leaden-weariness
      tactics: {cast: leaden-weariness, text: yes, at: weakest}
    - use: druid
      name: Brannoc
      at: a
      arts: {muto: 20, corpus: 20}
      spells: [tangling-briars, shape-of-the-wolf]
      tactics:
        - {cast: shape-of-the-wolf, round: 2}
        - {cast: tangling-briars, at: Raider 1, round: 1}
    - use: warded-magus
      name: Aldous
      at: gallery
      arts: {perdo: 20, mentem: 16}
      spells: [stone-dart, numbing-cold, unmaking-of-might, whirl-of-thoughts]
      tactics:
        - {cast: numbing-cold, at: nearest, round: [1, 2]}
        - {cast: unmaking-of-might, at: Elf, when: Elf.standing}
        - {cast: whirl-of-thoughts, at: Thrym, when: not Thrym has confused}
  raiders:
    - {use: frost-giant, name: Thrym, at: yard, hp: 70, max_hp: 133}
    - {use: faerie-knight, name: Elf, at: yard}
    - use: storm-magus
      name: Maud
      at: yard
      spells: [hammer-of-wind, lightning-stroke, borne-on-the-wind]
      arts: {rego: 20}
      already_cast: borne-on-the-wind
      orders: {round: [2, 3], cast: lightning-stroke, at: Edda}     # If she can see her.
    - {use: bandit, name: Raider, count: 2, at: yard, tactics: [{do: flee, when: Thrym.out}]}
    - {use: bandit, name: Thrall, at: yard, weapons: []}
