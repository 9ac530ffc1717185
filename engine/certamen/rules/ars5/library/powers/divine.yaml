# The numbers are the books'. `about` says where an effect is simplified, or its size is ours.

# Of all angels.
angelic-mantle:
  cost: 2
  init: 12
  form: corpus
  range: personal
  effects: {manifest: 1}
  about: An angel begins the fight in its Mantle, and does not come back once that is slain.
enfolding:
  cost: 10
  init: 10
  effects: {immune: [weapons, harm, wound, kill], modify: {magic-resistance: 100}, rounds: 1}
  about: That of the body.
spirit-form: {init: 30, range: personal, effects: {manifest: 1}}
subtle-form: {form: corpus, outside: yes}

# Of the choirs.
heavenly-fire: {cost: 1, init: 15, form: ignem, effects: {harm: 30}}
smite-evil: {cost: 1, init: 15, effects: {strip: 10, only: [infernal, faerie]}, per_point: {strip: 10}}
divine-insight: {cost: 3, form: mentem, outside: yes}
the-chariot: {cost: 30, init: 1, form: auram, outside: yes}
deliverance-of-the-righteous: {cost: 5, init: 10, form: corpus, target: group, effects: depart}
divine-justice: {cost: 3, init: 1, form: mentem, outside: yes}
radiant-mirror: {cost: 30, form: auram, outside: yes}
divine-direction: {effects: {charm: yes, only: divine}, about: It commands those with Divine Might.}
liberate-the-sinful: {cost: 5, form: mentem, outside: yes}
divine-authority: {outside: yes}
divine-balance: {cost: 1, init: 1, outside: yes}
mysterious-path: {cost: 4, outside: yes}
incalculable-strength-of-heaven:
  cost: 5
  range: personal
  radius: 50
  duration: sun
  effects: {fear: yes, only: [magic, faerie, infernal]}
  omits: Its Penetration is doubled against the Infernal. The fifty paces are ours.
sway-the-hearts-of-man: {cost: 10, form: mentem, outside: yes}
irresistible-light:
  cost: 20
  init: 20
  range: personal
  radius: 100
  per_might: {penetration: 1}
  effects: [{harm: 40, strip: 10, spares: divine}, {harm: 40, only: infernal}]
  about: The hundred paces are ours.
infinite-divisibility: {outside: yes}
divine-guidance: {cost: 1, init: 1, form: mentem, outside: yes}
heavenly-servant:
  cost: 1
  init: 5
  range: personal
  effects: {modify: {magic-resistance: 0}}
  per_might: {magic-resistance: 1}
  omits: It doubles every other trait too, and counts only against the Infernal.

# The miracles of saints.
acknowledgment-of-evil: {cost: 1, init: 10, outside: yes}
apparition: {init: 20, form: imaginem, outside: yes}
celestial-immunity: {cost: 5, init: 15, form: corpus, effects: {immune: [weapons, harm, wound]}}
cure-blindness: {cost: 2, init: 3, form: corpus, effects: {cures: blinded}}
expel-demons: {cost: 1, init: 15, effects: {strip: level, only: infernal}, about: It strips as much Might as the saint has.}
grant-of-serenity: {cost: 1, init: -10, form: mentem, effects: {cures: [routed, enraged, berserk, despairing, confused, charmed], immune: [fear, emotion]}}
mass-healing: {cost: 5, form: corpus, radius: 15, effects: {heal: 5}, about: The fifteen paces are ours.}
raise-the-dead: {cost: 7, form: corpus, outside: yes}
resist-temptation: {cost: 1, init: 5, form: mentem, outside: yes}
sanctuary-of-virginity: {cost: 4, init: 10, form: corpus, outside: yes}
scourging-of-snakes: {cost: 4, init: 13, form: animal, range: sight, radius: 100, effects: {fear: yes, only: serpent}}
straighten-the-crippled: {cost: 3, init: 10, form: corpus, outside: yes}
the-dutiful-shepherd: {cost: 4, init: 10, form: imaginem, effects: {modify: {soak: 10}}, omits: A Magic Resistance of 10.}
the-faithful-made-whole: {cost: 4, init: 15, form: corpus, effects: {heal: 5}}
the-incombustible-shroud: {cost: 3, init: 20, form: ignem, effects: {immune: fire}}
the-laborer's-boon: {cost: 1, init: 10, form: terram, outside: yes}
the-leap-of-the-faithful: {cost: 5, init: 5, form: corpus, effects: depart}
tomorrow's-bounty: {cost: 2, form: herbam, outside: yes}

# Their curses.
blindness: {cost: 1, init: 8, form: corpus, duration: year, effects: {loses: sight}}
blisters-of-humility: {cost: 1, init: 12, form: corpus, effects: {modify: {attack: -6, defense: -6}}}
dysenteric-infliction: {cost: 5, init: 9, form: corpus, effects: kill}
flabbergast-the-impertinent: {cost: 2, init: 3, form: mentem, duration: sun, effects: {bind: yes}}
humility-of-caesar: {cost: 1, init: 12, form: corpus, effects: knock_down}
ignis-domini: {cost: 4, init: 18, form: ignem, effects: {harm: 30}}
rebuke-the-unfaithful: {cost: 4, init: 13, form: mentem, outside: yes}
smiting-of-the-lord: {cost: 4, init: 13, form: auram, effects: {harm: 35, kind: lightning}}
swallowed-alive-and-sent-to-hell: {cost: 5, init: 3, form: terram, effects: kill}

# Of the rulebook's divine creatures.
enlighten: {form: mentem, outside: yes}
chastise-the-sinful: {cost: 5, init: 1, form: corpus, outside: yes}
cloud-form: {init: 30, form: auram, range: personal, effects: incorporeal}
fiery-form: {init: 30, form: ignem, range: personal, effects: {on: round-start, radius: 2, affects: foes, harm: 5}, about: The five feet are taken for a weapon's reach.}
perfect-defender: {cost: 1, init: 20, form: animal, range: personal, effects: {modify: {defense: 10}}, about: It is taken to be defending another.}
calming-touch: {cost: 3, form: mentem, range: touch, effects: {cures: routed}}
steadying-hand: {cost: 5, init: 30, form: corpus, outside: yes}
