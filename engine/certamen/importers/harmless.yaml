# Virtues and Flaws that a 4th edition import need not mention. `*` stands for any words.
counted in the printed scores:
  affinity *, aggressive, dwarf, extra natural weapons, giant blood, great *, hardy, huge,
  improved abilities, improved attack, improved characteristics, improved damage, improved defense,
  improved fatigue, improved initiative, improved soak, increased * might, knack, large,
  large antlers, large claws, large horns, large teeth, little, poor characteristic, puissant *,
  pursuit predator, self confident, skilled parens, small frame, thick fur, thick scales, tough,
  tough hide, warrior, weak characteristics, weak parens
listed among the powers:
  focus power, greater * power, greater * powers, improved powers, lesser * power, lesser * powers,
  personal * power, personal * powers, ritual power
standing:
  none, apprentice, clerk, covenfolk, craftsman, custos, famous, gentle gift, blatant gift,
  gentleman, gentlewoman, gift, hedge wizard, hermetic magus, hermetic prestige, infamous,
  infamous master, journeyman, knight, landed noble, magic animal, magic human, magic spirit,
  magic thing, magister in artibus, mendicant friar, mercenary captain, merchant, outcast, outlaw,
  outlaw leader, outsider, peasant, poor, priest, quaesitor, redcap, social contacts,
  social handicap, temporal influence, wanderer, wealthy, well traveled, well travelled, wise one
study and the laboratory:
  ability block, adept laboratory student, apt student, arcane lore, book learner, creative block,
  difficult longevity ritual, educated, free study, good teacher, incomprehensible,
  inventive genius, linguist, personal vis source, poor student, secondary insight, student of *,
  study bonus, study requirement, unaging, unimaginative learner, weak enchanter, weak scholar,
  * upbringing, * gild trained, * gild enmity
story:
  animal companion, black sheep, blackmail, close family ties, dark secret, dependent,
  diabolic past, enemies, enemy, faerie friend, favors, feud, heir, lost love, mentor,
  mistaken identity, monastic vows, oath of fealty, plagued by *, supernatural nuisance,
  tormenting master, visions, vow
personality:
  ambitious, avaricious, busybody, carefree, clear thinker, common sense, compassionate, compulsion,
  continence, deep sleeper, delusion, depressed, disfigured, driven, dutybound, envious, generous,
  gossip, greedy, hatred, higher purpose, humble, intuition, lecherous, meddler, obsessed,
  optimistic, overconfident, oversensitive, pessimistic, pious, poor memory, proud, reckless,
  reclusive, short attention span, simple minded, slothful, temperate, weakness, wrathful
senses and habits:
  animal ken, crafty, domesticated, faerie sight, faerie speech, imposing appearance, incognizant,
  keen eyesight, keen sense of smell, keen vision, loathsome appearance, magic sensitivity, mimicry,
  * cognizant, observant, sense holiness and unholiness, sharp ears, vocal, wilderness sense
