# Bonuses and penalties. They are looked for first, since "+3 to Damage" is no harm.
- finds: ward
  read: ward
  says:
    - \+N…<soak>…(against|versus|vs\.?|to resist) …<fire|heat|flames?|cold|frost>
    - <soak> (bonus )?of \+N…(against|versus|vs\.?) …<fire|heat|flames?|cold|frost>
- finds: modify
  read: cover
  needs: missiles?|ranged|arrows?
  says:
    - \+N (bonus )?(to |on )?(its )?defense( rolls| totals?)? against (missiles?|ranged|arrows|such attacks|these|them)
    - (missile|ranged) attacks? (rolls? )?(made )?against (it|him|its|the \w+) (suffer|take|are at) (an? )?-N
- finds: modify
  read: change
  unless: debate|init%:? [-+]?\d+, at%
  says:
    - <[-+]>N( points?)?( bonus| penalty| modifier)? (to|on|in|for) (WHOSE)TOTALS
    - (bonus|penalty|modifier) of <[-+]>?N (to|on) (WHOSE)TOTALS
    - N( point)? (bonus|penalty) (to|on) (WHOSE)TOTALS
    - add% \+?N( points?)? to (WHOSE)TOTALS
    - RAISES (WHOSE)TOTALS( of ~(VICTIM|BEAST|ARMS|armour|shield|caster))? by \+?N
    - (?<!on )(?<!on all )TOTALS( of ~(VICTIM|BEAST|ARMS|armour|shield|caster))? (is |are )?RAISES by \+?N
    - (?!damage is \+)TOTALS (suffer|take|receive|are|is|get)s? (made )?(at )?(an? )?<[-+]>N(?! (\w+ )?damage)
    - TOTALS (bonus|penalty) of <[-+]>N
    - <[-+]>N <soak|defense|initiative|magic resistance>(?!:)
    - (gain|grant|giv|get|receiv)% ~<\+>N <strength|quickness|dexterity>(?! (rolls?|checks?|or))
    - <[-+]>N <attack|damage> (bonus|penalty)
    - (gain|grant)% (an? )?<\+>N <damage>(?! (from|to))
    - <\+>N <attack>(?=,| and)
    - (?<=¤ and )\+?N to TOTALS
- finds: modify
  read: encumbrance
  says:
    - (add% \+?N|\+N) to ~encumbrance|encumbrance (is )?RAISES by N|RAISES ~encumbrance by N
    - encumbrance (counts as|is) N higher
- finds: modify
  read: defense
  unless: missiles?|ranged|arrows?
  says:
    - (attacks?|attempts to (hit|strike|attack)) (rolls? )?(made )?(against )?(it|him|its|the \w+) (suffer|take|receive|are)s? (made )?(at )?(an? )?-N
- finds: modify
  read: resistance
  force: loose
  says:
    - (grant|giv|confer|bestow)% ~~magic resistance of N
- finds: modify
  read: penalty
  says:
    - subtract% -?N from (WHOSE)TOTALS
    - los(e|es|ing) N points? (of|from) (WHOSE)TOTALS
    - LOWERS (WHOSE)TOTALS( of ~(VICTIM|BEAST|ARMS|armour|shield|caster))? by -?N
    - (?<!on )(?<!on all )TOTALS( of ~(VICTIM|BEAST|ARMS|armour|shield|caster))? (is |are )?LOWERS by -?N
- finds: modify
  read: soak
  unless: now|only|reduced to
  says:
    - protection (value |score )?of \+?N
    - N points of (protection|soak)|\+N protection
    - reduc% all damage( taken| it takes)? by N
    - (extra|additional) (\+?N soak|soak of \+?N)
- finds: modify
  read: damage
  unless: THROWN
  says:
    - (ARMS|attacks?)…(additional|extra|further) \+?N (points of )?(\w+ )?damage
    - (additional|extra|further) \+?N (\w+ )?damage (to|with|on) ~(ARMS|attacks)
    - (weapons?|blades?|swords?) ~(do|does|deal%|inflict%) \+N damage
    - add% \+?N (\w+ )?damage
    - add% \+?N to …(brawl|attack|weapon|claw|bite) damage
- finds: modify
  read: every_roll
  unless: rolls?|attempts?|trait%|attacks?|(usual|normal|standard|customary) -\d+|(cast|speak|climb|swim|shoot|aim)(s|ing)?
  says:
    - -N penalty(?=[.,;]| until| for the| while| due| from)
- finds: modify
  read: every_roll
  says:
    - -N (to|on) (its )?rolls(?=[.,;\x29]| until| while| for (the|\d))
