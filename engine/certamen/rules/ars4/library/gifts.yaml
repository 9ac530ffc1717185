# Creatures' own powers, paid for in Might points. All are ours.
fiery-breath: {cost: 10, distance: 12, target: area, radius: 3, effects: {harm: 22, kind: fire}}
gout-of-flame: {cost: 5, distance: 10, effects: {harm: 14, kind: fire}}
chill-of-the-grave: {cost: 5, range: touch, effects: {tire: 2}}
dread-gaze: {cost: 10, penetration: 18, range: eye, duration: rounds, rounds: 2, effects: fear}
elf-shot: {cost: 3, distance: 30, effects: {harm: 6, soaked: no}}
glamour: {cost: 5, distance: 15, duration: rounds, rounds: 2, effects: {modify: {attack: -4, defense: -2}}}
regeneration: {cost: 5, range: self, effects: {heal: 2}}
