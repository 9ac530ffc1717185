flaming: {about: For a weapon., effects: {on: hit, harm: 1d6, kind: fire}}
frost: {about: For a weapon., effects: {on: hit, harm: 1d6, kind: cold}}
venomous:
  about: For a weapon. It does subdual damage, since ability damage is not played.
  effects: {on: hit, tire: 2d6, kind: poison, save: 14}
fast-healing: {effects: {on: round-start, heal: 2}}
ferocity: {about: It fights on unhindered while disabled or staggered., effects: numb}
