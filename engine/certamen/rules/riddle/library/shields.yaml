buckler: {block: 7}
round-shield: {block: 6}
heater-shield: {block: 5}
