title: The pilgrims in the storm
about: >-
  A friar with a relic, a Bjornaer, and a maga with a familiar, a talisman and a wand meet a demon and
  its pack. The storm is the maga's Special Circumstance.
rules: ars5
distance: 40
setting: {circumstances: storm}
sides:
  pilgrims:
    - name: Tempesta
      characteristics: {int: 3, sta: 2}
      abilities: {parma-magica: 4, penetration: 3, concentration: 4, finesse: 3, brawl: 1}
      arts: {creo: 12, ignem: 10, perdo: 6, corpus: 6}
      virtues:
        - Special Circumstances (storms)
        - Flexible Formulaic Magic
        - Life-Linked Spontaneous Magic
        - Susceptibility to Infernal Power
        - Leper Magus
        - Magic Addiction
      spells: [pilum-of-fire]
      improvises: [the-wound-that-weeps]
      talisman: {name: ash staff, reach: 2, attunements: {bonus: 4, to: ignem}}
      enchantments: {use: pilum-of-fire, name: wand of flame, penetration: 20, uses_a_day: 2}
      familiar: falcon
      golden_cord: 1
      bronze_cord: 2
      tactics:
        - {cast: pilum-of-fire-at-sight-range, round: 1}
        - {improvise: the-wound-that-weeps, at: Huntsman, life_linked: 15, words: loud, round: 2}
        - {power: wand-of-flame, round: 3}
        - {cast: pilum-of-fire, at: Polandrus, leprosy: light, words: loud, round: 4}
    - name: Ursula
      characteristics: {int: 2, sta: 2}
      abilities: {parma-magica: 3, heartbeast: 3}
      arts: {muto: 8, animal: 10}
      heartbeast: bear
      tactics: [{do: change, round: 1}]
    - {use: soldier, name: Brother Paul, virtues: [True Faith, Relic]}
    - {use: soldier, name: Hamo, virtues: [Death Prophecy]}
  hunt:
    - use: infernal-wolf
      name: Polandrus
      powers: {name: dreadful howl, cost: 1, range: sight, radius: 8, form: mentem, save: 9, effects: {modify: {rolls: -1}}}
      tactics: [{power: dreadful howl, at: Tempesta, round: 1}]
    - {use: berserker, name: Huntsman}
    - {use: wolf, name: Wolf, count: 4}
