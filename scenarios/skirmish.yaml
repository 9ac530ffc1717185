title: Four against three
about: A plain melee between soldiers.
sides:
  covenant:
    - {use: soldier, name: Grog, count: 4}
  raiders:
    - {use: soldier, name: Raider, count: 3}
