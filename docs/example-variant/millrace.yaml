rules: grim
max_rounds: 3
sides:
  miller:
    use: soldier
    name: Ann
    devices: {name: drowning stone, range: 90, uses_a_day: 1, suffocate: 200, lasts: 2}
  thief:
    use: soldier
    name: Bob
    tactics: [rally, wait]
