title: The vigil at the ford
about: >-
  Two magi wait for a demon and its pack. A ward has to penetrate, a grog strikes unseen, one wolf
  ends the night as a toad and another changes sides, and a wand has three uses.
rules: ars5
distance: 50
setting: {aura: 3}
library:
  virtues:
    back-to-the-wall: {modify: {defense: 2}, when: me.attackers > 1}
sides:
  covenant:
    - use: hoplite
      name: Warda
      arts: {rego: 20, vim: 20, herbam: 12}
      spells: [circular-ward-against-demons, demon's-eternal-oblivion, wall-of-thorns]
      improvises: []
      tactics:
        - {cast: circular-ward-against-demons, round: 1}
        - {cast: wall-of-thorns, at: Polandrus, round: 2}
    - name: Circe
      characteristics: {int: 3, sta: 2, qik: 1}
      abilities: {parma-magica: 4, penetration: 3, concentration: 4, finesse: 2, brawl: 1}
      arts: {muto: 15, rego: 12, perdo: 8, animal: 15, imaginem: 12}
      spells:
        - transformation-of-the-ravenous-beast-to-the-torpid-toad
        - {use: mastering-the-unruly-beast, name: call of the pack, range: voice, level: 30}
        - veil-of-invisibility
      tactics:
        - {cast: transformation-of-the-ravenous-beast-to-the-torpid-toad, at: Wolf 1, words: loud, round: 1}
    - use: scholar
      name: Brother Anselm
      devices: {name: wand of flame, range: 50, force: 25, uses_a_day: 3, harm: 15, kind: fire}
    - use: soldier
      name: Hamo
      virtues: [back-to-the-wall]
      already_cast: {name: veil-of-invisibility, by: Circe}
  pack:
    - {use: infernal-wolf, name: Polandrus}
    - {use: wolf, name: Wolf, count: 4}
