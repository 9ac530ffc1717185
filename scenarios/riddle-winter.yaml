title: Years in the tower
about: >-
  A scholar studies, researches, learns and attunes a talisman, while a friend mends a wounded
  guard. Then they meet a demon where the magic runs wild.
rules: riddle
setting: {aura: 3, aspects: rego}
sides:
  covenant:
    - name: Ignatia
      use: fire-mage
      experience: 12
      twilight: 4
      books: [{art: ignem, score: 7}, {art: creo, score: 5}]
      vis_sources: {creo: 4}
      vis: {vim: 4}
    - name: Johnathan
      use: warded-mage
      connections: Hale
      spells: [{use: distant-eye, formal: yes}, {use: smack, formal: yes}, parma-magica]
    - {name: Anselm, use: healer}
    - {name: Hale, use: soldier, pain: 6, health_lost: 1}
scenes:
  - title: The tower
    activities:
      - {who: Anselm, perform: rite of mending, at: Hale}
      - {who: Johnathan, learn: pilum of fire, from: Ignatia}
      - {who: Johnathan, perform: distant eye, at: Hale}
      - {who: Ignatia, study: ignem}
      - {who: Ignatia, study: rego}
      - {who: Ignatia, research: creo}
      - {who: Ignatia, master: conflagration}
      - {who: Ignatia, open: ash wand, pawns: 4}
      - {who: Ignatia, attune: ignem, in: ash wand}
  - title: The standing stones
    distance: 40
    setting: {aura: 1, realm: infernal, wild_magic: yes}
    fight: {pit: demon}
  - {title: Mending, downtime: 2 weeks}
