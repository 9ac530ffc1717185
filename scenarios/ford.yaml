title: The burning ford
about: >-
  Archers behind a low wall, a river, a fire on the bank, and those who strike twice. One maga
  makes a spell up on the spot, and another takes a bear's shape.
field:
  plan: |
    ...............~~~..........
    .aa_...........~~~*.....bb..
    .aa_...........~~~*.....bb..
    .aa_...........~~~*.....bb..
    ...............~~~*.........
sides:
  pilgrims:
    - {name: Wyn, use: archer, at: [2.5, 2.5], tactics: [{hold: a}]}
    - name: Wen
      use: monk
      at: a
      styles: {particular-weapons: 2}
      studied_weapons: [axe]
      tactics: {attack: nearest, attacks: 2}
    - {name: Mab, use: psion, at: a, tactics: [{use: inertial-barrier, at: me, round: 1}]}
    - name: Isaut
      use: enchanter
      at: a
      materials: {sand: 2}
      spells: [sleep, hold-person]
      orders:
        - {round: 1, cast: sleep, at: Sergeant}
        - {round: 2, improvise: ReAq 5, at: nearest}
    - name: Oriel
      use: transmuter
      at: a
      spells: [polymorph-self]
      already_cast: polymorph-self
  robbers:
    - {name: Archer, use: archer, count: 2, at: b}
    - {name: Bandit, use: soldier, count: 3, at: b}
    - {name: Sergeant, use: veteran, at: b, tactics: [{attack: nearest, attacks: 2}]}
    - name: Sexton
      use: death-priest
      at: b
      spheres: {necromantic: 22}
      prayers: [poison, cause-wounds]
      tactics: {pray: poison, at: nearest}
