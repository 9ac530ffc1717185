title: The drake's ford
about: >-
  Bandits surprise a covenant's party in a night storm, and the noise wakes a drake. Its Might
  resists spells, and no Parma Magica stops its breath.
rules: d20
distance: 80
setting: {circumstances: [night, storm]}
surprised: covenant
sides:
  covenant:
    - {use: storm-magus, name: Maud}
    - {use: druid, name: Brannoc}
    - {use: soldier, name: Grog, count: 3}
    - {use: healer, name: Osric}
  ambushers:
    - {use: bandit, name: Bandit, count: 4}
    - {use: archer, name: Poacher, count: 2}
triggers:
  - when: round == 3
    say: Something huge heaves itself out of the river.
    join:
      ambushers: {use: drake, name: The drake, at: [40, 0]}
