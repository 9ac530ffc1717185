masters-lectern:
  name: master's lectern
  about: Its owner need be only two levels above the spell taught.
  level_gap: 2
circlet-of-recall:
  about: Its wearer learns more surely, and two spells of a list in a week.
  spells_a_week: 2
  lesson_bonus: 10
