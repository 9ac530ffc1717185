# Ours.
steel-cap: {protection: 4}
coif: {protection: 3, covers: [skull, neck]}
great-helm: {protection: 5, covers: [skull, face]}
