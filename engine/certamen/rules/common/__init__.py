"""What the games really share: dice, initiative, movement and spell effects."""
