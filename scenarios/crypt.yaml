title: The crypt
about: Darkness, an infernal aura, turning the undead, miracles and a monk's Purity.
setting: {light: dark, aura: infernal, aura_strength: 2}

sides:
  pilgrims:
    - {name: Anselm, use: holy-hermit}
    - {name: Wen, use: monk, styles: {dark: 3}}
    - {name: Guard, use: veteran, count: 3}
  the dead:
    - {name: Sexton, use: death-priest, at: [0, 14]}
    - {name: Wraith, use: wraith}
    - {name: Ghoul, use: ghoul, count: 2}
    - {name: Fiend, use: demon}
