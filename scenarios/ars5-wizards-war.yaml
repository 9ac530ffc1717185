title: Wizard's War
about: >-
  A covenant arms itself with spells, meets a Flambeau and her giant at the ford, marches home and
  mends. The sharpened axe is magical now, so Magic Resistance can stop it; and the giant is too
  large for Corpus.
rules: ars5
setting: {aura: 2}
distance: 30
sides:
  covenant:
    - use: hoplite
      name: Severin
      shares_parma: Hamo
      spells:
        - {use: the-wound-that-weeps, mastery: 2, mastered: [adaptive-casting, penetration]}
        - grip-of-the-choking-hand
        - invisible-sling-of-vilano
        - edge-of-the-razor
        - ward-against-heat-and-flames
      tactics:                # He has never met a giant.
        - {cast: grip-of-the-choking-hand, at: Giant, words: loud, round: 1}
    - {use: healer, name: Aveline, virtues: [slow-caster]}
    - {use: grizzled-veteran, name: Hamo}
    - {use: mounted-knight, name: Sir Ranulf, light_wounds: 1}
scenes:
  - downtime: 10 minutes
    activities:
      - {who: Severin, perform: edge-of-the-razor, at: Hamo}
      - {who: Severin, perform: ward-against-heat-and-flames, at: Sir Ranulf}
      - {who: Severin, perform: ward-against-heat-and-flames, at: Aveline}
  - title: The ford
    fight:
      raiders:
        - use: flambeau
          name: Ignatia
          tactics:
            - {cast: arc-of-fiery-ribbons, at: Sir Ranulf, words: loud, life_boost: 1, round: 1}
        - {use: giant, name: Giant}
        - {use: soldier, name: Raider, count: 2, group: band}
  - downtime: 1 month
    activities:
      - {who: Hamo, undertake: forced-march}
      - {who: Aveline, tend: Hamo}
      - {who: Aveline, perform: the-chirurgeon's-healing-touch, at: Sir Ranulf}
