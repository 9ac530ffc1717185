# Virtues, Flaws and Qualities that need no mention beside a fight. `*` stands for any words.
counted in the printed scores: >-
  affinity *, aggressive, blood of the nephilim, crafty, decreased *, demonic blood, demonic might,
  dwarf, elemental magic, essential flaw, essential virtue, extra natural weapons, faerie beast,
  giant blood, gigantic, great characteristic, great communication, great dexterity, great
  intelligence, great perception, great presence, great quickness, great stamina, great strength,
  huge, human form, humanoid faerie, humanoid form, hybrid form, improved *, increased *, knack,
  large, large antlers, large claws, large horns, large horns antlers, large teeth, large tusks,
  little, magical focus, major flaw, major magical focus *, major virtue, mastered spells,
  miniature, minor flaw, minor magical focus *, minor virtue, no fatigue, poor characteristic, poor
  communication, poor dexterity, poor intelligence, poor perception, poor presence, poor quickness,
  poor stamina, poor strength, puissant *, reduced *, savantism, skilled parens, small frame, strong
  angelic heritage, timid, unspecialized, warrior, weak characteristics, weak parens
listed among the powers or the items: >-
  demonic powers, deteriorating power, flawed powers, focus * power, focus power, greater * power,
  greater power, infernal heirloom, items of quality, lesser * power, lesser power, magic items,
  masterpiece, minor enchantments, personal * power, personal power, restricted power, ritual *
  power, ritual power, variable power
general: >-
  careless with *, cautious with *,
  ability block, academic concentration, alluring to *, anchored to the *, apostate, apt student,
  aptitude for *, arcane lore, aristotelian training, book learner, castratus, common sense,
  convoluted mind, craft guild training, craving for travel, devil child, devoted parent child,
  dhimmi, disfigured, educated, enticer of multitudes, environmental sensitivity, faerie doctor,
  failed student, famous, feral scent, feral upbringing, finding hidden loot, forgettable face, free
  expression, ghostly warder, gift, good teacher, gossip, gullible, hallucinations, hermetic
  experience, incomprehensible, independent craftsman, independent study, indescribable face,
  infamous, intuition, jinxed, judged unfairly, just an instant, keen sense of smell, keen vision,
  knows people, latent magic ability, learn * from mistakes, leprosy, license of absence, light
  touch, linguist, magian lineage, magical air, magical mount, magical warder, master of none,
  mentored by demons, mild aging, missing ear, motion sickness, natural leader, nephilim, night
  terrors, no sense of direction, perfect eye for *, physician of salerno, piercing gaze, poor, poor
  hearing, poor living conditions, poor student, prestigious student, primitive equipment,
  privileged upbringing, protection, raised in the gutter, rat up a drainpipe, regular, repellent,
  restricted learning, rolling stone, schooled in crime, sharp ears, skilled smuggler, sleep
  disorder, social contacts, social handicap, spirit votary, stuck in your ways, tainted treasure,
  tainted with evil, templar prestige, temporal influence, trained assassin, troupe upbringing,
  unaffected by the gift, uncertain faith, uncontrollable strength, venus blessing, warped senses,
  wealthy, well traveled, witch marks
hermetic, for the laboratory or for calmer magic: >-
  adept laboratory student, atlantean magic, blatant gift, bound casting tools, bound magic, brutal
  artist, clan ilfetu, consumed casting tools, creative block, difficult longevity ritual,
  disjointed magic, enduring magic, enigma, exciting experimentation, extractor of * vis, fettered
  magic, free study, gentle gift, gorgiastic, guest of house criamon, harnessed magic, hedge wizard,
  hermetic prestige, imbued with the spirit of *, infamous master, inoffensive to *, inventive
  genius, loose magic, magical memory, mercurian magic, monastic vows, mystical choreography,
  necessary condition, offensive to *, personal vis source, secondary insight, short lived magic,
  side effect, spontaneous casting tools, study bonus, study requirement, tethered magic, unbearable
  to *, unimaginative learner, unnatural magic, verditius magic, warped magic, weak enchanter, weak
  scholar
personality: >-
  ambitious, avaricious, busybody, carefree, church upbringing, compassionate, compulsion,
  compulsive lying, continence, covenant upbringing, delusion, depraved, depressed, driven,
  dutybound, envious, faerie upbringing, fear, fickle nature, follower, foreign upbringing, gender
  nonconforming, generous, greedy, grudge, hatred, higher purpose, humble, imagined folk tradition
  vulnerability, lecherous, lost love, magical fascination, meddler, obsessed, optimistic,
  overconfident, oversensitive, pagan, pessimistic, pious, poor memory, proud, rebellious, reckless,
  reclusive, secretive, seeker, sheltered upbringing, short attention span, simple minded, slothful,
  soft hearted, temperate, vow, weak personality, weak willed, weakness, wrathful
social status: >-
  alim, almogaten, almogavar, apprentice, archieunuch, baccalaureus, bard, beadle, branded criminal,
  brother chaplain, brother knight, brother sergeant, bureaucrat, capo, cathedral school master,
  clerk, companion animal, covenfolk, craftsman, custos, doctor in *, domestic animal, emir, eunuch,
  factor, failed apprentice, failed journeyman, failed master, failed monk, falconer, fidai, forge
  companion, gabai, gentleman woman, guild apprentice, guild dean, guild master, hermetic magus,
  ineslemen, journeyman, jurist, knight, laborer, landed noble, lasiq, lone redcap, lupus, magister
  in artibus, magister in medicina, male guild sponsor, mamluk, marshal, master bard, master of
  kennels, mazdean priest, mendicant friar, mercenary captain, merchant, merchant adventurer,
  notary, nuntius, outcast, outlaw, outlaw leader, outsider, paid rights, partner, peasant,
  perfectus, priest, rabbi, redcap, religious, rosh beth din, senior bard, senior clergy, senior
  master, shadchan, shamash, simple student, sofer, sufi, surgical empiricus, templar administrator,
  templar commander, templar confrere or consoeur, templar office holder, templar servant, templar
  specialist, town magistrate, troubadour trobairitz, turb trained, university grammar teacher,
  usurer, venditor, wanderer, wise one
story: >-
  a deal with the devil, abandoned apprentice, animal companion, beloved rival, bigamist, black
  sheep, blackmail, close family ties, curse of venus, dark secret, demonic familiar, dependent,
  diabolic past, difficult underlings, employed by company, enemies, envied beauty, evil destiny,
  excommunicate, faerie friend, favors, feud, heir, hermetic patron, impious friend, indiscreet,
  magical * companion, manufactured ignorance, many marriageable daughters, mentor, mistaken
  identity, monastic vows, oath of fealty, plagued by supernatural entity, primogeniture lineage,
  raised from the dead, rector proctor, servant of the *, supernatural nuisance, tainted offspring,
  tormenting master, tragic life, tzadik nistar, unbaptized, unhappily married, university dean,
  vendetta, vengeful powers, visions, wanderlust
supernatural: >-
  hex, fabric ripper, summon animals,
  * regio network, * stigmatic, age quickly, amorphous, animal ken, baneful circumstances, blatant
  magical air, bound to *, bound to * role, broken vessel, crafters healing, curse of slander, curse
  throwing, cursed guile, dowsing, embitterment, enchanting *, entrancement,
  exiled atlantean, eye of hephaestus,
  faerie blood, false power, familiarity with the fae, feather messenger, fluctuating fortune, folk
  magic, font of knowledge, gender shift, greater purifying touch, homing instinct, horrifying
  appearance snake legs, hunger for * magic, immune to disease, immunity to cold, induction,
  inscribed shadow, kassalan exorcism, lesser benediction, lesser purifying touch, magical blood,
  maker of textured vessels, maker of water vessels, manifest sin, master of * creatures, monstrous
  blood, muse, necessary * aura for *, persona, premonitions, prohibition, sense holiness and
  unholiness, sense passions, stigmatic catalyst, supernatural beauty, susceptibility to warping,
  unaging, unruly air, voice of the *, warped by magic, wilderness sense, wisdom from ignorance
of beasts: >-
  accomplished flier, accomplished flyer, camouflage, domesticated,
  crushing jaws, fins, good jumper, imposing appearance, keen eyesight, loathsome
  appearance, mimicry, skilled climber, smell water, survive without water, vocal
of the Realms of Power: >-
  * cognizant, * monstrosity, aloof, ceremony, cognizant within role, daimon, diabolist, eastern
  priest, external vis, faerie ally, faerie sight, faerie speech, feast of the dead, feast of the
  fae, gift of speech, gift of tongues, human ally, incognizant, infiltrator, kabbalist, magic
  animal, magic human, magic spirit, magic thing, magical animal, magical champion, magical friend,
  magical human, magical master, magical meditation, magical monster, meditation, monstrous
  appearance, negative reaction, observant, place of power, positive folktales, purity, residual
  power, restricted might, susceptible to deprivation, time of power, true friend, understanding,
  vis mastery
of the Houses, and other spellings: >-
  * gild enmity, * gild trained, arcadian travel, automata, bind curse, celestial magic, charms,
  craft amulets, craft magic, dependant, enchant casting tools, enemy, fear *, forest lore,
  gentleman, gentlewoman, gild enmity, hermetic geometry, hermetic numerology, hubris, muqta, n a,
  nature lore, nil, none, obsession, philosophic magic, planetary magic, proctor, quaesitor, rector,
  reforging, secret name, sensory magic, spell foci, spell timing, student of *, theriomorphy,
  trobairitz, troubadour, true love, venus's blessing, verditius elder runes, well travelled
