second-wind:
  title: Second wind
  origin: ruling
  text: One who is hurt may spend a round to regain 1d6 Stamina.
drowning:
  title: Drowning
  origin: ruling
  text: A round without breath is a heavy wound.
