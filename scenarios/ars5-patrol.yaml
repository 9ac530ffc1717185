title: Wolves on the patrol road
about: >-
  Three grogs who have trained together, and their guide, meet a wolf pack, and the noise brings its master. Take away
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
    - {use: wolf, name: Wolf, count: 4, group: pack}
    - {use: wolf, name: Straggler, count: 2}
triggers:
  - when: round == 2
    say: Something that is not quite a wolf comes out of the trees.
    join:
      pack: {use: infernal-wolf, name: Polandrus}
