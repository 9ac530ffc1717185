"""Spells, prayers, miracles, powers, manoeuvres and gifts: the rules treat all as spells."""
