title: Fire against the Parma
about: A Flambeau with vis to burn meets a sorcerer who cast his Parma Magica at dawn.
rules: riddle
distance: 30
max_rounds: 60
setting: {aura: 2, realm: faerie}
sides:
  flambeau:
    - name: Ignatia
      use: fire-mage
      magic_items: staff-of-embers
      vis: {ignem: 4}
      orders: {round: 1, cast: pilum-of-fire, at: Johnathan, level: 4}
  bonisagus:
    - {name: Johnathan, use: warded-mage}
