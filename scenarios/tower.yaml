title: The wizards at the tower
about: Sleep, a web, a charm, mirror images, flight and a toad, against a robber knight's band.
distance: 70

sides:
  tower:
    - name: Isaut
      use: enchanter
      orders: {round: 1, cast: charm-person, at: Sergeant}
    - name: Bertran
      use: summoner
      arts: {imaginem: 8}
      spells: [web, stinking-cloud, mirror-image, magic-missile]
      already_cast: mirror-image
    - name: Oriel
      use: transmuter
      orders: {round: 1, cast: fly, at: me}
    - {name: Grog, use: soldier, count: 2}
  robbers:
    - {name: Bandit, use: bandit, count: 5}
    - {name: Sergeant, use: veteran}
    - {name: Sir Guy, use: knight}
    - {name: Troll, use: troll}
    - {name: Archer, use: archer}
