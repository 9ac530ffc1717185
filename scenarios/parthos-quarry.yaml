title: The quarry
about: >-
  Casters on a ledge try more than they should: a spell too high, one made up on the spot, and a
  second while the first is still sustained. Below are a fire, a low wall and a mounted foe.
rules: parthos
field:
  square: 5
  plan: |
    ...............
    LLL<....._..bb.
    LLL....*._..bb.
    LLL.aa.*._..bb.
    LLL.aa.........
    ....:::........
  legend:
    L: {name: ledge, height: 10}
library:
  spells:
    stop-the-heart: {list: necromancy, level: 5, cost: 12, save: negates, effects: kill}
    rend: {list: necromancy, level: 3, cost: 5, duration: 1, save: negates, effects: [{wound: medium}, knock_down]}
sides:
  wardens:
    - use: fire-mage
      name: Ysolde
      at: ledge
      scrolls: []
      max_power: 60
      orders:
        - {round: 1, cast: call-flame-spirit}
        - {round: 2, cast: wall-of-fire, at: nearest}
        - {round: 3, improvise: elementalism 3, at: nearest}
        - {round: [5, 6], cast: spark, at: nearest}
    - use: apprentice
      name: Wren
      at: a
      stamina: 12
      power: 2
      orders:
        - {round: [1, 2], do: cannibalize, points: 4}
        - {round: 3, cast: gust, at: nearest}
    - {use: archer, name: Edda, at: ledge, tactics: [{hold: ledge}]}
    - {use: soldier, name: Guard, count: 2, at: a}
  robbers:
    - {use: lancer, name: Sir Guy, at: b}
    - {use: archer, name: Poacher, at: b, tactics: [{shoot: Wren}]}
    - use: necromancer
      name: Morcant
      at: b
      max_power: 40
      spells: [stop-the-heart, rend]
      tactics:
        - {cast: rend, at: Guard 1, round: 1}
        - {cast: stop-the-heart, at: nearest, round: 2}
    - use: enchanter
      name: Sable
      at: b
      tactics:
        - {cast: silence, at: Ysolde, when: not Ysolde has silenced}
        - {cast: silence, at: Wren, round: 1}
