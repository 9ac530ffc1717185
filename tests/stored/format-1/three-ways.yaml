title: Three ways in the faerie wood
about: Three sides, surprise, summoning, and a spell and a monster written in the scenario.
setting: {aura: faerie, aura_strength: 4}
distance: 20
surprised: hunters

library:
  spells:
    thorn-hail:
      level: 20
      technique: creo
      form: herbam
      target: area
      radius: 3
      effects: {harm: 2d6, per_power: 1}
  combatants:
    bog-hag:                                     # by its printed totals
      attacks:
        - {name: nails, init: 6, attack: 10, defense: 9, damage: 8, band: touch}
      soak: 8
      might: 20
      realm: faerie
      tireless: yes
      gifts: [glamour]

sides:
  magi:
    - {name: Corvin, use: summoner, arts: {herbam: 8}, spells: [summon-wolves, thorn-hail, magic-missile]}
    - {name: Shield grog, use: veteran}
  court:
    - {name: Jenny, use: bog-hag}
    - {name: Sprite, use: sprite, count: 2}
  hunters:
    - {name: Aymer, use: veteran}
    - {name: Huntsman, use: archer, tactics: [{do: yield, when: allies == 0}]}
