title: Bob's brooch
about: >-
  Bob opens a silver brooch and tries to instil Pilum of Fire in it, three times a day. He has 13
  dice at TN 10, so it works 74.6% of the time, and then takes nine months and ten pawns in all.
rules: riddle
setting: {aura: 3}
sides:
  covenant:
    - name: Bob
      use: magus
      sorcery: {discipline: 4}
      arts: {creo: 4, ignem: 4}
      art_proficiency: 5
      spells: pilum-of-fire
      vis: {vim: 6, ignem: 4}
scenes:
  - title: The laboratory
    activities:
      - {who: Bob, open: silver brooch, pawns: 6}
      - {who: Bob, instil: pilum of fire, in: silver brooch, uses: 3}
victory: {wins: covenant, when: Bob.items >= 1}
expect:
  - {wins: covenant, between: [0.68, 0.81]}
