title: The Boar's Head
about: >-
  A brawl in which nobody means to kill: fists, holds and tripping. The pickpocket waits for his
  chance, takes a purse, and runs.
rules: ars5
distance: 4
setting: {hazards: 1}         # Benches and spilt ale.
sides:
  grogs:
    - use: tough-guy
      name: Bertrand
      weapons: [fist]
      shield: null
      armour: none
      tactics:
        - {grapple: nearest, round: 1}
        - scuffle
    - use: berserker
      name: Red Ulf
      weapons: [fist, kick]
      armour: none
      tactics:
        - {do: calm, when: me has berserk}
        - {do: recover, when: me has prone}
        - scuffle
  regulars:
    - use: soldier
      name: Carter
      weapons: [fist]
      shield: null
      armour: none
      tactics:
        - {maneuver: trip, at: Red Ulf, round: 1}
        - {do: yield, when: me.fatigue >= 4}
        - scuffle
    - {use: soldier, name: Smith, weapons: [sap], shield: null, armour: none, tactics: scuffle}
    - use: rogue
      name: Pickpocket
      tactics:
        - {do: delay, round: 1}
        - {maneuver: snatch, at: Bertrand, round: [1, 2]}
        - flee
