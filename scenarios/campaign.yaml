title: The road to the covenant
about: Two fights with a night between them. A wound from the first counts in the second.

sides:
  party:
    - {name: Hilde, use: veteran}
    - {name: Mab, use: psion}
    - {name: Grog, use: soldier, count: 2}

scenes:
  - title: Bandits on the road
    fight:
      bandits: {name: Bandit, use: bandit, count: 6}
  - title: A night in a barn
    downtime: 10 hours
    activities:
      - {who: Mab, do: sleep, for: 3 hours}
  - title: Wolves at dawn
    distance: 30
    fight:
      pack: {name: Wolf, use: wolf, count: 6}
