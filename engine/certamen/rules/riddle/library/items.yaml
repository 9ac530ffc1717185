brooch-of-fire:
  capacity: 6
  enchantments: {spell: pilum-of-fire, dice: 8, damage: 4, uses: 3, charges: 24, pawns: 4}
staff-of-embers: {capacity: 8, attuned: ignem}
