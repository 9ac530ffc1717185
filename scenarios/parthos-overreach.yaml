title: One time in a hundred
about: >-
  A mage tries a spell above her level, and her die is set to 100, to show what a catastrophe does.
  Take away `dice` for the real odds.
rules: parthos
distance: 55
sides:
  wardens:
    - use: fire-mage
      name: Ysolde
      scrolls: []
      dice: {casting: [100]}
      orders: {round: 1, cast: immolate, at: Troll}
    - {use: soldier, name: Guard}
  barrow:
    - {use: ogre, name: Troll}
