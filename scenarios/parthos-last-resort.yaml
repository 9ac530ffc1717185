title: The last resort
about: >-
  An apprentice with no Power Points to spare sees wolves across a field. He borrows from his own
  Stamina, and then reaches for a spell above his level.
rules: parthos
distance: 160
sides:
  travellers:
    - use: apprentice
      name: Wren
      at: [-2.5, -80]
      level: 4
      ma: 75
      power: 9
      spells: [spark, fire-bolt]
      scrolls: [fireball]
      orders:
        - {round: 1, do: cannibalize, points: 6}
      tactics:
        - {cast: fireball, at: thickest, careful: yes, when: enemies_in_blast >= 2}
    - use: soldier
      name: Hale
      at: [2.5, -80]
      tactics:
        - {do: wait, when: nearest_enemy > 35}
  pack:
    - {use: wolf, name: Wolf, count: 3}
