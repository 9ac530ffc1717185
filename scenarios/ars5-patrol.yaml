title: Wolves on the patrol road
about: >-
  Four grogs who have trained together meet a wolf pack, and the noise brings its master. Take away
  `trained` to see what a season of drill is worth.
rules: ars5
distance: 40
sides:
  patrol:
    - {use: grizzled-veteran, name: Sergeant Odo, group: turb, trained: true}
    - {use: soldier, name: Grog, count: 2, group: turb, trained: true}
    - {use: hunter, name: Wat, at: [0, -35]}
  pack:
    - {use: pack-leader, name: Greymuzzle, group: pack}
    - {use: wolf, name: Wolf, count: 3, group: pack}
triggers:
  - when: round == 3
    say: Something that is not quite a wolf comes out of the trees.
    join:
      pack: {use: infernal-wolf, name: Polandrus}
