title: The wizards at the tower
about: >
  Three wizards meet a robber knight and his band. They have sleep, a web, a charm, mirror images,
  flight and a wall of fire, and one of them turns the troll into a toad.
distance: 45
sides:
  tower:
    - name: Isaut
      use: enchanter
      orders:
        - {round: 1, cast: charm-person, at: Sergeant}
    - name: Bertran
      use: summoner
      arts: {ignem: 24, imaginem: 8}
      spells: [web, wall-of-fire, mirror-image, magic-missile]
      already_cast: mirror-image
      orders:
        - {round: 1, cast: web, at: Sir Guy}
    - name: Oriel
      use: transmuter
      orders:
        - {round: 1, cast: fly, at: me}
  robbers:
    - {use: bandit, name: Bandit, count: 5}
    - {use: veteran, name: Sergeant}
    - {use: knight, name: Sir Guy}
    - {use: troll, name: Troll}
    - {use: archer, name: Archer, count: 2}
