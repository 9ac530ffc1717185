title: Fire against Parma
about: A fire-throwing magus tries to get through a strong Parma Magica. Each has a shield grog.
rules: d20
distance: 40
sides:
  flambeau:
    - {use: fire-magus, name: Ysolde}
    - {use: soldier, name: Tancred}
  bonisagus:
    - {use: warded-magus, name: Aldous}
    - {use: soldier, name: Wat}
