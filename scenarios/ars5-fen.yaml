title: The thing in the fen
about: >-
  A fen demon has no body yet, but can borrow a grog's. Its serpent swallows hounds whole, and its
  boars are all spines. The magus must choose whom to deal with first.
rules: ars5
distance: 20
sides:
  covenant:
    - {use: flambeau, name: Ignatia}
    - {use: soldier, name: Grog, count: 3}
    - {use: hound, name: Hound, count: 2}
  fen:
    - use: bordelon
      name: Demon
      might: 6
      qualities: incorporeal
      powers: [possession, coagulation, endurance-of-the-enraged, recalcitrance]
      tactics:
        - {power: possession, at: Grog 1, round: 1}
        - {power: coagulation, round: 2}
    - name: Serpent
      body: animal
      kinds: [serpent]
      size: 4
      characteristics: {str: 8, sta: 4, dex: 1, qik: -2}
      abilities: {brawl: 9}
      virtues: [swallow-whole, tough, tough-hide, thick-scales]
      weapons: [large-teeth]
    - {use: boar, name: Boar, count: 2, virtues: [overrun, spiny, tough, tough-hide, hardy]}
