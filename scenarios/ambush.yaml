title: Ambush at the ford
about: A maga's party is waylaid. Every phase of the round has its part.

sides:
  covenant:
    - name: Ysolde
      use: fire-mage
      at: [0, -12]
      tactics:                                   # the first line that applies
        - {do: flee, when: me.wounds >= 3}
        - {cast: fireball, at: thickest, when: allies_in_blast == 0 and enemies_in_blast >= 2}
        - {cast: magic-missile, at: nearest}
    - {name: Brother Odo, use: priest, at: [3, -9]}
    - {name: Grog, use: soldier, count: 5, at: [0, -5]}
  raiders:
    - {name: Black Hugh, use: veteran, at: [0, 12]}
    - {name: Mab, use: psion, at: [-12, 14]}
    - {name: Bandit, use: bandit, count: 4, at: [5, 10]}
    - {name: Archer, use: archer, count: 2, at: [14, 20]}

triggers:
  - when: round == 3
    say: A howl comes from the trees.
    join: {raiders: {name: Hound, use: wolf, at: [-20, -8]}}
  - when: Black Hugh.down
    say: With Black Hugh down, the bandits lose heart.
    rout: Bandit

expect:
  - {wins: covenant, between: [0.2, 0.6]}
