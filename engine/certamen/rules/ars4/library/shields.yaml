buckler: {attack: 0, defense: 2, about: ours}
round-shield: {init: -1, attack: 1, defense: 3, load: 0.5}
kite-shield: {init: -1, attack: 0, defense: 4, load: 1, about: ours}
tower-shield: {init: -2, attack: -1, defense: 6, load: 2, about: ours}
