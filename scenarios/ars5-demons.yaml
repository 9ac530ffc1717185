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
    - {use: tremere, name: Ignatia, vis: {ignem: 6}, tactics: [{cast: pilum-of-fire, vis: 3, words: loud}]}
    - {use: bonisagus, name: Aurelian}
    - {use: tough-guy, name: Bertrand, defends: Aurelian}
    - {use: knight, name: Sir Ranulf}
  demons:
    - {use: warrior-demon, name: Stone demon, count: 3}
    - {use: infernal-wolf, name: Polandrus}
