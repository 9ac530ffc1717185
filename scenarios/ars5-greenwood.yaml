title: Ambush in the greenwood
about: A maga of the forest falls on a band of outlaws, with her eye, the trees, Muto Vim and whatever she can improvise.
rules: ars5
setting: {aura: 3}
distance: 10
surprised: outlaws
sides:
  wardens:
    - name: Silva
      characteristics: {int: 3, per: 2, sta: 2}
      abilities: {brawl: 2, concentration: 5, finesse: 4, parma-magica: 3}
      arts: {Cr: 12, Mu: 12, Re: 14, Co: 6, He: 14, Me: 8, Vi: 8}
      spells:
        - panic-of-the-trembling-heart
        - lord-of-the-trees
        - piercing-shaft-of-wood
        - {use: wizard's-boost-herbam, level: 15}
      orders:
        - {round: 1, cast: panic of the trembling heart, at: Chief}
        - {round: 2, cast: piercing shaft of wood with wizard's boost herbam}
        - {round: 3, improvise: grasping vines}
        - {round: 4, cast: lord of the trees}
    - {use: soldier, name: Warden, count: 2, group: wardens, defends: Silva}
  outlaws:
    - {use: grizzled-veteran, name: Chief}
    - {use: soldier, name: Outlaw, count: 3}
