title: Fire in the yard
about: >-
  Sorcerers hold a stair and a low wall with a wall of fire, a ward, a wand and a wolf's shape. The
  hedge witch who comes against them must not be hurt while her roots hold.
rules: riddle
max_rounds: 60
field:
  square: 2
  plan: |
    ............
    SS<.._.%.bb.
    SSaa._.%.bb.
    SSaa._*%.bb.
    SS....*.....
  legend:
    S: {name: stair, height: 1}
sides:
  tower:
    - use: fire-mage
      name: Ignatia
      at: stair
      spells: [{use: pilum-of-fire, formal: yes}, wall-of-fire, conflagration, stinging-sparks]
      orders: {round: 1, cast: wall-of-fire, at: nearest}
    - use: warded-mage
      name: Johnathan
      at: stair
      orders: {round: 1, improvise: CrIg 1, at: nearest}
      tactics: {cast: parma-magica, when: round < 8}
    - use: healer
      name: Anselm
      at: a
      arts: {muto: 6, corpus: 6, animal: 6}
      art_proficiency: 24
      spells: [shape-of-the-wolf]
      already_cast: shape-of-the-wolf
    - use: soldier
      name: Hale
      at: a
      devices: {name: wand of sparks, range: 20, force: 3, uses_a_day: 2, harm: 7, kind: fire, save: 9}
    - {use: knight, name: Sir Hugh, at: a}
    - {use: archer, name: Edda, at: stair, tactics: [{hold: stair}]}
  raiders:
    - use: hedge-witch
      name: Mab
      at: b
      tactics: {cast: grasping-roots, at: Hale, when: not Hale has grasping-roots}
    - use: fire-mage
      name: Corvin
      at: b
      already_cast: ward-against-flame
      orders: {round: 1, cast: conflagration, at: Ignatia, level: 5, duration: days}
      tactics:
        - {cast: stinging-sparks, at: nearest, round: 1}
        - {cast: conflagration, at: Hale}
    - {use: necromancer, name: Morcant, at: b, tactics: [{cast: bleed, at: nearest}]}
    - {use: bandit, name: Raider, count: 2, at: b}
