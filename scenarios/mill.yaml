title: Night at the mill
about: A barred door, one lamp and a loft, against ghouls who see in the dark.

field:
  light: dark
  plan: |
    ############
    #L<<.......#
    #L......&..#....
    #L......hh.!..g.
    #L......hh.#....
    ############
  legend:
    L: {name: loft, height: 2}
    h: hall
    g: yard

sides:
  millers:
    - {name: Guard, use: veteran, count: 2, at: hall, tactics: [{hold: hall}]}
    - {name: Wyn, use: archer, at: loft, tactics: [{hold: loft}]}
  dead:
    - {name: Ghoul, use: ghoul, count: 5, at: yard}

expect:
  - {wins: millers, at_least: 0.55}
