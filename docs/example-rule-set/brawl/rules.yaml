initiative:
  title: Initiative
  origin: ruling
  text: Each round, the highest d6 goes first.
punch:
  title: A punch
  origin: ruling
  text: Anyone in the room can be punched, for d6 + Brawn − 3 bruises.
  option: guard
knockout:
  title: Knockout
  origin: ruling
  text: One with as many bruises as Grit is unconscious.
fight.fleeing:
  title: Fleeing and yielding
  origin: ruling
  text: One who flees or yields is out of the brawl at once.
