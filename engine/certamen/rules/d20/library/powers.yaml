fiery-breath:
  kind: su
  form: ignem
  level: 53
  target: group
  uses: 2
  dc: 15
  save: reflex
  on_save: half
  effects: {harm: 4d6, kind: fire}
elf-shot:
  {kind: sp, form: corpus, level: 43, faerie: yes, uses: 3, save: fortitude, effects: {tire: 4d6}}
venom-spit:
  {kind: ex, form: animal, level: 23, range: reach, aimed: yes, effects: {harm: 2d6, kind: poison}}
