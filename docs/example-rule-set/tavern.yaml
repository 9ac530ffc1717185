rules: brawl
sides:
  house: [bouncer]
  guests: [{use: soldier, count: 2}]
