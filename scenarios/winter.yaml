title: Winter at the covenant
about: Downtime alone. A recruit is taught, a scholar reads, a psion opens a discipline, and a wound heals.

sides:
  covenant:
    - {name: Master Aldo, use: veteran, abilities: {single-weapon: 12}}
    - {name: Pip, use: bandit, abilities: {single-weapon: 3}, experience: 4, wounds: 3}
    - {name: Ysolde, use: fire-mage, knowledges: {faerie-lore: 2}, experience: 7}
    - {name: Mab, use: psion, experience: 13}

scenes:
  - downtime: 1 season
    activities:
      - {who: Pip, learn: single-weapon, from: Master Aldo}
      - {who: Ysolde, learn: faerie-lore, source: 12}
      - {who: Ysolde, improve: power}
      - {who: Mab, buy: telepathy}
      - {who: Mab, improve: mind-thrust, levels: 2}

victory:
  - {wins: covenant, when: Pip.wounds == 0}
