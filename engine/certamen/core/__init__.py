"""Events, dice, the world, the reducer and the round. Knows no game and does no I/O."""
