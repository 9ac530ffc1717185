title: A war of minds
about: Three psions converge, and push a power, against a telepath and her guards.
distance: 25

sides:
  circle:
    - name: Ilse
      use: psion
      abilities: {convergence: 5}
      orders:
        - {round: 1, use: telekinesis, at: Guard 1, push: 1}
    - name: Novice
      use: psion
      count: 2
      abilities: {convergence: 4}
      tactics:
        - {converge: Ilse, when: nearest_enemy > 3}
  inquisition:
    - name: Sabine
      use: telepath
      orders:
        - {round: 1, assail: Ilse}
    - {name: Guard, use: bandit, count: 2}
