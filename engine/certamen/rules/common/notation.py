"""Dice notation and its rolling, under the names by which rule sets know them."""

from certamen.core.notation import Dice as Dice
from certamen.mechanics.dice import roll as roll
from certamen.mechanics.dice import throw as throw
