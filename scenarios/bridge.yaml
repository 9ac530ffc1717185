title: Hold the bridge
about: A victory condition, foul weather, high ground and the Style Schools that answer them.
setting: {weather: rain, ground: mud}

sides:
  wardens:
    - name: Hilde
      use: veteran
      styles: {mud: 3, rain-and-wind: 2, multiple-opponents: 3, multiple-attacks: 3}
      conditions: high-ground
      tactics:
        - {attack: nearest, attacks: 2}
    - {name: Tam, use: crossbowman, at: [0, -22]}
  reavers:
    - {name: Reaver, use: soldier, count: 9, styles: {mud: 2}}

victory:
  - {wins: wardens, when: round > 12 and Hilde.standing}
  - {wins: reavers, when: Hilde.out}
