"""How combatants decide what to do, in any game."""
