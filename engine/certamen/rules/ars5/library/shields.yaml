buckler: {defense: 1, strength: -2, load: 1}
round-shield: {defense: 2, strength: -1, load: 2}
heater-shield: {defense: 3, strength: 0, load: 2}
