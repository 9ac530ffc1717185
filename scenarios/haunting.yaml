title: The haunted mill
about: No sword can touch a wraith in the Border Ethereal, but the maga has a lock of its hair.
distance: 30

sides:
  covenant:
    - name: Ysolde
      use: fire-mage
      abilities: {penetration: 7, power: 7}
      connections: Miller                        # so her spells reach it at any distance
      tactics:
        - {cast: scorching-ray, at: Miller}
    - {name: Grog, use: soldier, count: 3}
  mill:
    - name: Miller
      use: wraith
      at: [0, 45]
      conditions: border-ethereal
      might: 30
      toughness: 5
      gifts: {use: chill-of-the-grave, range: eye}
    - {name: Bones, use: skeleton, count: 3}

victory:
  - {wins: mill, when: Ysolde.out}
