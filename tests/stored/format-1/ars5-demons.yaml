title: The desecrated chapel
about: >-
  Two young magi and their shield grogs face demons in an Infernal aura, which weakens their spells,
  strengthens the demons' resistance, and adds botch dice.
rules: ars5
distance: 40
setting: {aura: 4, realm: infernal}
sides:
  covenant:
    - {use: soldier, name: Hamo, defends: Ignatia}
    - use: tremere
      name: Ignatia
      vis: {ignem: 8}
      tactics:                # Pilum of Fire needs vis to get through their Might.
        - {cast: pilum-of-fire, at: Stone demon, vis: 4, words: loud, gestures: exaggerated}
    - {use: bonisagus, name: Aurelian}
    - {use: tough-guy, name: Bertrand, defends: Aurelian}
    - {use: knight, name: Sir Ranulf}
  demons:
    - {use: warrior-demon, name: Stone demon, count: 2}
    - {use: infernal-wolf, name: Polandrus}
