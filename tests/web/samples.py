"""A scenario with comments to keep, and a stat block of our own."""

FORD = """\
# Tuesday's session
title: The ford
rules: ars5
seed: 3

sides:
  guards:                 # the players
    - name: Ann           # she leads
      use: soldier
      at: [0, -4]
    - {use: soldier, name: Grog, count: 2, at: [6, -4]}   # cheap
  raiders: {use: soldier, name: Raider, count: 2, at: [0, 4]}
"""

TROLL = """\
The Ford Troll
Faerie Might: 10 (Corpus)
Characteristics: Int –2, Per 0, Pre –3, Com –2, Str +6, Sta +4, Dex +1, Qik –1
Size: +2
Combat:
Club: Init 0, Attack +16, Defense +12, Damage +9
Soak: +11
Fatigue Levels: n/a
Wound Penalties: –1 (1–7), –3 (8–14), –5 (15–21), Incapacitated (22–28), Dead (29+)
Abilities: Single Weapon 11 (club)
Powers:
Marsh Lore, 2 points, Init +1, Auram: Nobody is sure what this does.
"""
