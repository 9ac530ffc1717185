# A power with the name of one in the library is not that one, if its name or text says this.
lookalikes:
  grant-puissance: ^(?!grant puissance(\.| in \x28| in (combat|battle|war|brawl|bow|\w+ weapon)))\w+
  ghost-touch: combat (scores|totals|statistics) (listed|given)
  venomous-bite: deadly|fatal|lethal|kill%|paraly%
  incorporeal: (incorporeal|intangible|solid) (when|whenever) (it|he|she) (wishes|chooses|desires|wants)

# Each of these is one creature's own, and another may have its name by chance. They lend a number
# only to a power of the same Form and cost, and damage only to one that names them.
own: >-
  healing chill-touch jupiter's-touch dissolution fascination poison-the-air steal-life
  steal-blood fear-of-the-wilderness noxious-vomit misfortune death's-vengeance hurl-stones spit-fire
  marked-quarry commanding-presence flesh-to-stone pack-of-one terrifying-howl breath-of-corruption
  dazzling-appearance fiery-breath bring-down-the-roof heavenly-fire smite-evil irresistible-light
  fiery-form perfect-defender mass-healing delusion drain-energy

# What follows one of these, after the name of what it is like, is how it differs.
change: \b(?:but|except|although|save that|other than|apart from)\b(.*)
# That is understood if it is of these, and not of more.
of its terms: range|duration|target|group|touch|sight|cosmetic|can see|sun(rise|set)|(comes?|springs?|issues?) from|colou?r%|looks? like
of more: ^ (cast |used )?only (on|within|against|if|when|for|in|at night)|(affect|work)% only|only (affect|work)%|also|as well|in addition
