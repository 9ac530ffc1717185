title: The gatehouse
about: >-
  Three grogs hold the gate of their covenant against eight raiders, who can come at them only a few
  at a time. Take away the `field`, and the `hold` tactic, to see what the walls are worth.
rules: ars5
field:
  walls: [[[-12, 0], [-1, 0]], [[1, 0], [12, 0]]]
  doors: {name: gate, points: [[-1, 0], [1, 0]], state: open}
  bounds: [[-12, -10], [12, 24]]
  exits: [[0, 23], [0, -9]]
sides:
  covenant:
    - {use: specialist, name: Gatekeeper, count: 2, at: [0, -0.5], tactics: [{hold: gate}]}
    - {use: hunter, name: Wat, at: [0, -6]}
  raiders: {use: soldier, name: Raider, count: 8, at: [0, 20]}
expect:
  - {wins: covenant, at_least: 0.6}
