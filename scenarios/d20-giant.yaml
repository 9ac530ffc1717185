title: The giant at the pass
about: >-
  With a minute's warning, a druid hardens his skin. Then pikemen and a knight hold off a frost
  giant and its beasts, while the magi try to put it to sleep.
rules: d20
sides:
  covenant:
    - {use: pikeman, name: Pikeman, count: 2}
    - use: knight
      name: Sir Hugh
      tactics: {do: attack, defensively: yes, rise: yes, when: me.hp < 30}
    - use: fire-magus
      name: Ysolde
      armour: studded-leather
      spells: [pilum-of-fire, searing-touch]
      vis: 7
      tactics:
        - {cast: pilum-of-fire, boost: range, when: distance > 75}
        - {cast: searing-touch, defensively: yes, when: distance < 6}
    - use: druid
      name: Brannoc
      arts: {muto: 20, corpus: 18}
      spells: [skin-of-oak]
    - use: magus
      name: Farve
      tactics:
        - {do: lower-parma, when: me.hp < 8}
        - {cast: sudden-slumber, at: Thrym, round: 2}
    - use: warded-magus
      name: Aldous
      tactics: {do: fast-cast, against: spells, when: round <= 2}
    - {use: healer, name: Osric}
scenes:
  - title: Footsteps on the scree
    downtime: 1 minute
    activities:
      - {who: Brannoc, perform: skin-of-oak, spontaneous: yes, contemplate: yes, duration: diameter}
  - title: The pass
    distance: 80
    fight:
      mountain:
        - {use: frost-giant, name: Thrym}
        - {use: wolf, name: Wolf, count: 4}
        - {use: drake, name: The drake}
        - {use: bandit, name: Thrall, weapons: []}
        - {use: faerie-knight, name: The pale rider, tactics: {use: elf-shot, at: Aldous}}
