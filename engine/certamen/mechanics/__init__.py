"""What the games share: space, effects and actions."""
