# Ours. Each leaves something bare.
hide: {protection: 1, covers: [skull, neck, shoulder, chest, belly, arm, thigh, shin]}
leather: {protection: 2, covers: [shoulder, chest, belly, arm, thigh]}
mail: {protection: 4, covers: [neck, shoulder, chest, belly, arm, thigh]}
plate:
  protection: 6
  covers: [skull, neck, shoulder, chest, belly, arm, hand, thigh, shin]
  heavy: yes
