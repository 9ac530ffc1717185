# The source names no miracles; these are ours.
healing-miracle: {range: touch, effects: [{heal: 5}, {tire: -5}]}
wrath-of-heaven: {distance: 60, effects: {harm: 25, kind: holy, soaked: no}}
holy-awe:
  {range: self, target: area, radius: 15, affects: foes, duration: rounds, rounds: 1, effects: bind}
