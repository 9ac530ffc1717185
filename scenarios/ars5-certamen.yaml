title: A question of precedence
about: A certamen in Rego Terram. The elder would rather concede than be carried out.
rules: ars5
setting: {certamen: Rego Terram}
sides:
  challenger:
    - {use: tremere, name: Valeria}
  defender:
    - name: Osmund
      characteristics: {int: 2, per: 2, pre: 1, sta: 1}
      abilities: {parma-magica: 3, penetration: 2, finesse: 2}
      arts: {rego: 9, terram: 6}
      vis: {rego: 4}
      tactics:
        - {lead-with: rego, attack_vis: 2, when: me.fatigue >= 1}
        - {do: yield, when: me.fatigue >= 4}
