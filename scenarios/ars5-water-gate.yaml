title: The water gate
about: >-
  The attackers must wade a moat and pass under boiling oil. A stone drops in the third round, the
  garrison's well has been poisoned, and a demon lies in wait.
rules: ars5
options: {diceless_defense: yes}
setting:
  perils:
    - {use: deep-water, in: moat}
    - {use: boiling-oil, in: arch, exposure: limb}
    - {use: dropped-jug, name: falling stone, in: yard, round: 3}
    - {use: arsenic, who: Warder}
field:
  areas:
    - {name: moat, box: [[-12, -6], [12, 0]], ground: water}
    - {name: arch, box: [[-2, 0], [2, 4]]}
    - {name: yard, box: [[-12, 4], [12, 14]]}
  walls: [[[-40, 2], [-2, 2]], [[2, 2], [40, 2]]]
sides:
  attackers:
    - {use: soldier, name: Grog, count: 4, at: [0, -14]}
    - {use: soldier, name: Brother Paul, virtues: [Relic], at: [0, -12]}
    - {use: tough-guy, name: Straggler, at: [8, -3], conditions: rooted}
  garrison:
    - {use: soldier, name: Warder, count: 2, at: [0, 5], tactics: {hold: yard}}
    - {use: infernal-wolf, name: Polandrus, at: [0, 12]}
