title: Fire in the undercroft
about: >-
  Raiders catch the sentry against the wall, and come through one door in poor light. There is mud,
  a fire, a dark loft to shoot from, and a maga who fights as a wolf.
rules: ars5
field:
  light: faint
  plan: |
    ################
    #LL<..%%...#####
    #LL...%%...#....
    #aa._.%%..*/.bb.
    #aa._.%%..*#.bb.
    #aa...%%...#....
    ################
  legend:
    L: {name: loft, height: 2, light: black}
sides:
  covenant:
    - {use: hunter, name: Wat, at: loft, virtues: [lightning-reflexes], tactics: [{hold: loft}]}
    - {use: soldier, name: Hamo, at: [12.5, 2.5]}
    - {use: soldier, name: Piers, at: a, status: unconscious}
    - use: hoplite
      name: Severin
      at: a
      spells:
        - {use: pilum-of-fire, mastery: 2, mastered: [adaptive-casting, penetration]}
        - pull-of-the-skybound-winds
        - clenching-grasp-of-the-crushed-heart
      improvises: {use: pilum-of-fire, name: dart of fire, level: 10, effects: {harm: 5, kind: fire}}
      arts: {creo: 20, auram: 12, ignem: 18, perdo: 22, corpus: 20}
      tactics:
        - {cast: clenching-grasp-of-the-crushed-heart, at: Hound, round: 1}     # Corpus is for people.
        - {cast: pull-of-the-skybound-winds, at: nearest, round: 2}
        - {improvise: dart of fire, at: nearest, round: 3}
        - {improvise: ReTe 5, at: nearest, round: 4}
    - use: healer
      name: Ylva
      at: a
      arts: {muto: 15, animal: 12}
      spells: [shape-of-the-woodland-prowler]
      already_cast: shape-of-the-woodland-prowler
  raiders:
    - use: soldier
      name: Raider
      count: 6
      at: [13.5, 2.5]
      orders: {round: 1, attack: Hamo}     # There is not room for all.
      tactics: {do: flee, when: raiders.down >= 3}
    - {use: hound, name: Hound, at: b}
    - use: flambeau
      name: Ignatia
      spells: [{use: pilum-of-fire, focus: true}, coat-of-flame]
      tactics: {cast: coat-of-flame, at: nearest, round: 1}
      virtues: [greater-immunity-fire, twilight-prone]
      at: b
      orders: {round: [2, 3], cast: pilum-of-fire, at: Wat}     # If she can see him.
surprised: Wat
setting: {aura: 3, realm: infernal}
