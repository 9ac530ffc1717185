title: Three days at the covenant
about: >-
  After a fight with wolves the magi mend their grog by ritual, ward the party from a text and
  master a spell. Then raiders come.
rules: d20
sides:
  covenant:
    - {use: healer, name: Osric, texts: rite-of-warding, arts: {vim: 12}, vis: 10}
    - {use: magus, name: Farve, xp: 2000}
    - {use: soldier, name: Grog}
scenes:
  - title: Wolves on the road
    fight:
      wolves: {use: wolf, name: Wolf, count: 3}
  - title: In the sanctum
    downtime: 3 days
    activities:
      - {who: Osric, perform: rite-of-mending, at: Grog}
      - {who: Osric, perform: rite-of-warding, vis: 3}
      - {who: Farve, master: stone-dart}
  - title: Raiders at the gate
    distance: 60
    fight:
      raiders:
        - {use: bandit, name: Raider, count: 4}
        - {use: faerie-knight, name: The pale rider}
