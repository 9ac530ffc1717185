title: A week at the academy
about: >-
  A student cannibalizes to get through a roadside fight, sleeps it off, and is warded by a ritual.
  Then a master has five days to teach her a spell from a list that is new to her.
rules: parthos
sides:
  academy:
    - {use: illusionist, name: Master Quill}
    - {use: priest, name: Brother Odo, silver: 800, items: circlet-of-recall}
    - use: apprentice
      name: Wren
      power: 0
      silver: 1000
      orders:
        - {round: 1, do: cannibalize, points: 4}
scenes:
  - title: On the road
    fight:
      footpads: {use: soldier, name: Footpad, count: 2}
    distance: 90
  - title: A day of rest
    downtime: 1 day
    activities:
      - {who: Brother Odo, perform: mend, at: Wren}
  - title: Lessons
    downtime: 1 week
    activities:
      - {who: Brother Odo, perform: rite of warding}
      - {who: Master Quill, teach: blur, at: Wren, days: 5}
      - {who: Master Quill, teach: phantom blade, at: Wren}
      - {who: Master Quill, teach: hold, at: Brother Odo}     # He knows too little enchantment.
      - {who: Master Quill, teach: daze, at: Brother Odo}
victory:
  - {wins: academy, when: Wren.learned >= 1}
