title: Holding the ford
about: Two sorcerers and their guards have a few seconds before the bandits are across.
rules: riddle
distance: 40
sides:
  covenant:
    - {name: Ignatia, use: fire-mage, at: [-2, -26]}
    - {name: Anselm, use: healer, at: [2, -24]}
    - {name: Grog, use: soldier, count: 3}
  bandits:
    - name: Captain
      use: duellist
      armour: leather
      tactics:
        - {do: yield, when: allies == 0 and me.pain > 0}
    - {name: Bandit, use: bandit, count: 3}
    - {name: Poacher, use: archer}
