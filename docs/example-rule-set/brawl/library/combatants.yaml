soldier: {brawn: 1}
bouncer: {brawn: 3, grit: 10}
