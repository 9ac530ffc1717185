title: Hold the bridge
about: A narrow bridge, foul weather, mud, high ground and the Style Schools that answer them.
setting: {weather: rain}

field:
  plan: |
    ....b......
    ...........
    ..%%%%%%%..
    :::::%:::::
    :::::%:::::
    :::::H:::::
    :::::-:::::
    ...........
    ........t..
  legend:
    H: {name: crown, height: 0.8}
    "-": {height: 0.4}
    b: road
    t: bank

sides:
  wardens:
    - name: Hilde
      use: veteran
      at: crown
      styles: {rain-and-wind: 2, multiple-opponents: 2}
      tactics:
        - {hold: crown}
    - {name: Tam, use: crossbowman, at: bank}
  reavers:
    - {name: Reaver, use: soldier, count: 9, at: road, styles: {mud: 3}}

victory:
  - {wins: wardens, when: round > 12 and Hilde.standing}
  - {wins: reavers, when: Hilde.out}

expect:
  - {wins: wardens, at_least: 0.6}
