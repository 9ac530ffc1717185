# What is done to a victim. `finds` is a key of an effect, or one that victims.py turns into keys.

# Harm
- finds: each_later_round
  read: number
  needs: &twice \+\d+.{0,200}\+\d+
  says:
    - (then|and|followed by|plus) ~\+N ~(at the \w+ of |in |on |for )?<(each|every|per) (\w+ )?round>
- finds: next_round
  read: number
  needs: *twice
  says:
    - (then|and|followed by|plus) ~\+N ~(in|on) <the (next|following)( round)?>
- finds: blow
  read: numbers
  unless: fights? as|defense [-+]\d+.{0,60}soak|weapon (stat|mod)%|following|stats|statistics
  says:
    - attack( bonus| total| score)?( of| is|:)? \+N…damage( bonus| total)?( of| is|:)? \+N
    - attack( bonus| total| score)?( of| is|:)? \+N…\+N (\w+ )?damage
- finds: harm
  read: number
  unless: fights? as|(walls?|doors?|buildings?|structures?|objects?|ships?) (takes?|suffers?)|ITS_OWN|immun% to|un(harmed|affected) by|wards? (against|off)|extinguish%|absorb%|protect% ~(from|against) ~(fire|heat|cold|flame)%|init%:? [-+]?\d+, at%
  says:
    - \+N (points? of )?((?!soak|protection|defense|against|resist|to damage)[\w'/-]{1,20},? ){0,3}?damage(?! to its (ARMS|attacks?)\b| against)
    - INFLICTS N (?!less|fewer)(points? of )?(\w+ )?damage
    - damage( total| bonus)?( of| is| equal to|:)? (a |up to )?(stress die ?)?\+ ?N
    - (stress|simple) die ?\+ ?N (\w+ )?damage
    - intensity of \+?N
    - (?<=damage, or )\+N(?= if ~(succeeds?|makes?|pass(es)?))
    - (takes?|suffers?) only \+N(?=[.,;])|reduces (this|it|the damage) to \+N
- finds: wound
  read: word
  unless: SLOWLY|ITS_OWN|(more|worse) than an? GRAVITY wound|would ~GRAVITY wound|^……HEALS ~GRAVITY wound|(penalt%|pain) (equivalent|equal|as)|recover% ~~as if|(cut|hack|break|destroy|sever)%……inflicting
  says:
    - (?<=, and )an? <GRAVITY> wound(?! (FINITE|HEALS|vanishes|disappears))
    - (INFLICTS|avoid%|treat% (this |it )?as|effect as|effect of|counts as|^this is|opens?|equivalent (to|of)|or(?! more| higher| better| greater)|else|failure) (\w+,? ){0,5}?<GRAVITY>( level)? wounds?(?! (penalt|range))
    - (?<=\x28)(an? )?<GRAVITY> wound(?=\x29)
    - (factor (of )?\d+\W{1,3}|severity\W{1,3})<GRAVITY>( wound)?
    - (amounts? to|this is|reduces (this|it) to|reduced to(?= …by an? )) (an? )?<GRAVITY> wound
    - <GRAVITY> wounds?(?= (is inflicted|results|if|unless|on a fail))
- finds: bind
  force: hint
  says:
    - (is|are|be|becomes?) (\w+ly )?incapacitated
- finds: tire
  read: number
  unless: SLOWLY|ITS_OWN|(costs?|spends?|expends?) ~fatigue level to
  says:
    - (los[esti]%|drain%|inflict%|suffer%|tak%|caus%|steal%|sap%|remov%|costs? (the |its )?(victim|target|them|him|it)) ~(an?|N) (additional |extra |single )?((long|short)[- ]term )?<fatigue levels?|levels? of ([\w-]+ ){0,2}fatigue>
    - (an?|N) ((long|short)[- ]term )?<fatigue levels?> (is|are) lost
- finds: strip
  read: number
  unless: grant%|its own|to (use|activate)
  says:
    - (los%|drain%|strip%|destroy%) N (points? (of|from) ~)?might(?! po)
    - (target|victim|creature|demon)'s ~might( score)? (is reduced )?by N
    - reduc% its ~might( score)? by N
- finds: strip
  value: level
  unless: level( of (the|this) \w+)? ?([-+] ?\d+|plus|minus)
  says:
    - (los%|reduc%|strip%|drain%) …might…(equal to|by) …level
- finds: strip
  read: number
  needs: oblivion
  says:
    - might points spent (multiplied by|times) N
- finds: warp
  read: number
  needs: victim|target|anyone
  says:
    - (gain%|acquir%|inflict%|caus%|suffer%|receiv%) N warping points?
- finds: botch
  read: number
  needs: OTHER|wearer|character
  unless: when|if|while(?! under| affected)|next (\w+ )?(roll|spell|action|attack)|(?<!this )(?<!the )spells?
  says:
    - (rolls?|suffers?|gains?|takes?|(?<=¤ )and) (N|an) (extra|additional) botch (dice|die)(?=( (on|to|for) (all|any|every) (of )?(its )?(stress )?rolls?)?(\.|, but|, until| and| until| while| for (the|\d|\w+ duration)))
- finds: choke
  says:
    - suffocat%|asphyxiat%
    - (deprivation|deprived) of air|air deprivation|deprivation (rolls?|rules|checks?)
    - (cannot|unable to|too \w+ to|neither \w+ nor) breathe|rules for drowning
    - (begins?|starts?|to) (to )?(drown|chok)%(?! in| out)
    - lungs …water
- finds: choke
  force: hint
  says:
    - (drown|choke|strangle|throttle)s? (the |its |an? )?VICTIM
- finds: kill
  says:
    - (AFTER_A_NUMBER)or die(?=[.;])
    - who fail,? die(?=[.,;])|(?<=, )who dies(?=\.)
    - dies( instantly| immediately| at once)?,? unless
- finds: kill
  force: hint
  unless: SLOWLY|(when|after|once)|within (a|\d)|if(?! (it|this|the power) penetrates| ~fail)
  says:
    - (kills?|slays?) (the|an?|any|its|1) (single )?VICTIM
    - VICTIM (~and )?(\w+ly )?(dies|drops dead|is killed|is slain) (instantly|immediately|at once|on the spot)
    - VICTIM (instantly|immediately) dies|dies a sudden death|instantly (slays|kills)
    - or (die|be killed|drop dead)(?=\.| instant| immed| of)
    - (is|are) (deadly|fatal|lethal) to (all|any%)
    - ((?<!simple )(?<!stress )(?<!a )die|is killed|is slain),? unless
    - (failure|fails?),? ~(he|she|the victim|the target) dies|failure (means|results in|causes) death
    - instant death|strikes? ~VICTIM dead

# The mind
- finds: sleep
  unless: when ~(falls?|is) asleep|dream%
  says:
    - (falls?|falling|puts?|putting|send%|lull%|sinks?|plac%|drift%) …(asleep|(to|into|in) ~(sleep|slumber))
- finds: sleep
  force: hint
  unless: fatigue
  says:
    - (caus%|induc%|mak%) ~(to )?(sleep|slumber)
    - (falls?|render%|knock%|struck) ~(unconscious|senseless)|los% consciousness
- finds: fear
  needs: FEAR|terrif%|frighten%|afraid|brave%|ROLLED|(must|forced to|compelled to|caus% ~to) (flee|run)
  unless: (uses?|allows?|lets?|enables?) ~(to )?(flee|run|escape)|will flee (should|if|when)
  says:
    - flee|flees|fleeing|runs? (away|in (\w+ )?FEAR|screaming)|put to flight|routed
- finds: bind
  says:
    - (paraly[sz]ed|frozen|freezes?|rooted to the spot) (with|by|in) FEAR
    - (or|to) cower
- finds: fear
  force: hint
  forms: mentem animal imaginem vim
  unless: calm%|sooth%|dispel%|banish%|courage%|reassur%|reveal%|learns?|knows?|greatest fears?
  says:
    - STIRS …FEAR
    - (?<!the )(terrif(y|ies|ied)|frighten(s|ed)?)|panics?|scares?|(becomes?|is|are|makes?) ~(afraid|fearful)
- finds: fear
  force: hint
  says:
    - brave(ry)? ~(roll|check)s?(?= (against|of|vs|with|at)| \x28)
- finds: charm
  forms: mentem animal corpus
  unless: (which|who|that) arrives?
  says:
    - (complete|total|absolute|direct|full) (mental )?(control|command) (of|over) ~(minds?|bod(y|ies)|animals?|beasts?|VICTIM)
    - (forced|compelled|obliged|inclined|bound|must|has|will) (to )?(obey|do (whatever|anything|as)|(follow|carry out) ~(commands?|orders?|instructions))
    - (control%|dominat%|directs?) (of )?~(minds?|actions|will|loyalty|movements of an? (person|human))(?! of its own)
    - or (obey|do (whatever|anything))
    - (totally|completely|utterly|fanatically) (loyal|obedient|devoted)
    - changes sides|do(es)? (as|whatever|anything) ~(bids|commands|orders|tells)
    - (forces?|compels?|commands?|makes?) ~(VICTIM|BEAST|UNCANNY) (to )?(obey|(perform|do) (any|whatever|its)%)
    - obeys? (any|all|every) (\w+ )?(commands?|orders?)
    - enslav%|obeys? (its|the \w+'s) (every|commands|orders)
    - (falls?|comes?|is|are) under (its|the \w+'s|\w+'s) (\w+ )?(control|command|sway)
- finds: charm
  force: hint
  forms: mentem animal corpus
  says:
    - (possess(es)?|controls?|dominates?|commands?|enthralls?) (an?|any|the|1|all) (\w+ )?(VICTIM|BEAST|UNCANNY)(?!')
- finds: emotion
  value: rage
  forms: mentem animal vim
  says:
    - (go|goes|fl(y|ies)|driv%|send%|enters?) ~(berserk|rage|frenzy)
    - makes? ~(furious|angry|enraged)
    - (uncontrollable|murderous|blind|berserk|violent) (rage|anger|fury)
- finds: confuse
  forms: mentem animal imaginem
  says:
    - (attacks?|turns? on) (its|the nearest) (own )?(friends|allies|companions)
    - attacks? the nearest (of (them|its \w+)|person|friend|ally)|(AFTER_A_NUMBER)or attack (that|its)|attacks? that (ally|friend)
    - attack (each other|1 another)|attack% (~~(whether )?)friends? (and|or) foe%|(sees?|mistakes?) its (friends|allies|companions) (as|for) ~(enemies|foes|monsters)|(cannot|unable to) ~friend from foe
- finds: confuse
  force: hint
  forms: mentem animal imaginem
  unless: its way|directions?|confusion of
  says:
    - confus(es?|ed|ion)|disorient%|bewilder%|befuddl%
    - (driv%|go|goes) ~(mad|insane)|STIRS ~(madness|insanity)
- finds: emotion
  value: calm
  forms: mentem animal imaginem
  says:
    - (unwilling|refuses?) to (attack|fight|harm)|cannot bring itself to
    - los% ~(will|desire) to (fight|attack)
    - (ceases?|stops?) (to )?(fight|attack)%|pacif%
    - (?<!mean )(?<!no )(attack|harm|strike)%…must (first )?(make|succeed|roll)
    - AFTER_A_NUMBER(in order )?to (attack(?! (total|roll|score|and)s?\b)|strike|harm)
    - no 1 (can|may) (attack|harm|strike) ~without
    - (wishing|wishes|seeking|seeks) to (attack|strike|harm|do ~(harm|violence))…must
    - (no 1|nobody)……(can bring itself|is able) to (attack|strike|fight|(begin|make) an attack|draw a weapon)
- finds: emotion
  value: calm
  force: hint
  forms: mentem animal
  says:
    - (calms?|soothes?) (an?|any|the|all) (\w+ )?(animal|beast|target|person|creature)s?(?!')
- finds: emotion
  value: calm
  force: hint
  forms: mentem animal imaginem
  says:
    - (unable to|cannot) (attack|fight(?! as)|harm|strike a blow)
- finds: emotion
  value: rage
  force: loose
  forms: mentem animal
  says:
    - STIRS …(anger|rage|fury|wrath)|enrag%
- finds: emotion
  value: despair
  force: loose
  forms: mentem
  says:
    - despair%|hopeless(ness)?|apath%|letharg%|listless%
    - (overwhelming|deep|great|profound|intense|overcome with) (sorrow|sadness|grief|melancholy|guilt|remorse)
- finds: emotion
  value: calm
  force: loose
  forms: mentem imaginem
  says:
    - fall% ~in love|infatuat%|awed|awestruck|enamou?red|besotted|alluring|lures?|irresistibly drawn|beguil%|captivat%
    - (desire|urge|compulsion|compelled)…to (approach|follow|come to)
    - STIRS …(awe|love|lust|desire for|fascination|adoration)

# The body
- finds: petrify
  unless: itself|its (own )?body
  says:
    - (turn|transform|chang|transmut)% …VICTIM…(in)?to (an? )?(\w+ )?(stone|boulder|statue|salt|ice|tree|gold)
    - (turn|transform)% (in)?to (stone|a (statue|pillar of))|petrif%
    - becomes? an? (block|pillar|statue) of
- finds: bind
  says:
    - paraly[sz]%|immobili[sz]%|transfix%|stupef%
    - (unable to|cannot|incapable of) (mov%(,| or| and|\.| at all| for)|act(?! directly| against)|take any actions?|do anything)
    - (frozen|freez%|held|holds?|holding|stands?|render%|OTHER becomes) ~(in place|motionless|immobile|rigid|still|spellbound)
    - (prevent|stop)% ~from (moving|acting)(?=[.,]| or| at)
    - (forced|compelled|made|must|begins?|(compel|force|make|cause)s? ~\w+) (to )?dance
    - (danc|laugh|retch|vomit|weep|sneez)% (uncontrollably|helplessly)
    - (encas|entomb|imprison)% ~(in|within) ~(ice|stone|rock|earth|amber|crystal|wood)
    - to do anything( else)?,? …must
    - AFTER_A_NUMBER(in order )?to (act|do anything|take any actions?)
    - (goes|go|falls?) limp|can neither move
    - (stands?|falls?) in(to)? a stupor
    - can (do nothing(?! else)|take no (other )?actions?)
- finds: bind
  force: hint
  says:
    - entranc(ed|es|ing)|mesmeri[sz]%|hypnoti[sz]%|fascinat(ed|es?)|into a trance
    - (is|are|becomes?|render%|leav%) ~(helpless|immobile)
- finds: cow
  says:
    - (nothing( else)? (except|but)|can only) defend itself
- finds: stun
  says:
    - stun(s|ned)?|(is|are|be) dazed|los% (its|an?|the) (next )?action
    - spends? the next round (cough|retch|chok|vomit|sneez)ing
- finds: hold
  says:
    - entangl%|encoil%|ensnar%|enmesh%|entwin%|rooted to|(stuck|held|holds?|holding) (\w+ )?fast
    - (seiz|grab|grasp|clutch|grip|bind)% (~|…by the )(legs|ankles|feet)|cannot move from (the|its) (spot|place)
    - (wrap|wind|coil|twin)% ~(around|about|round) ~(legs|ankles|feet)
    - (trapped|caught|captured|wrapped|bound|stuck) (in|within|by|to) ~(webs?|webbing|nets?|vines|roots|coils|strands|mud|chains|ground)
- finds: hold
  force: hint
  forms: animal aquam auram corpus herbam terram
  says:
    - (traps?|binds?|grabs?|grasps?|seizes?|pins?|holds?|(wrap|coil)% ~(around|round|about)) (the |an? |its |any )?VICTIM(?!')
    - (envelop|wrap|catch|hold|seiz)% ~VICTIM in its (\w+ )?(grip|grasp|coils|embrace)
    - (winds?|wraps?|coils?) (itself )?(about|around|round) (him|them|(the |its )?OTHER)
    - (chains|fetters|manacles|shackles) (appear|close|lock|bind)
    - cage (a)?round (the |its )?VICTIM
    - unable to move|cannot move|(is|are|becomes?) (stuck|trapped)
    - (pull|break|struggl|cut)% (itself )?(free|loose)|pull% itself out
- finds: hold
  force: loose
  unless: to grapple|against|escap%|avoid%|if (it is )?grappled
  says:
    - grappl(es?|ing)|constricts?
- finds: move
  read: paces
  says:
    - (push|thrown?|hurl|knock|blow|flung|fling|driv)% ~(back(wards?)? |away )(up to |by )?DISTANCE
    - (push|thrown|hurl|knock|blown|flung)% ~DISTANCE (back|away)%
    - (push(es)?|throws?|hurls?|blows?|flings?) (him|them|(the |its )?OTHER) (up to )?DISTANCE(?! up| into)
    - (is|are|be) ~(propelled|thrown|flung|hurled) ((back%|away)…|up to )?DISTANCE(?! up| into)
- finds: knock_down
  says:
    - knock% ~(down|over|prone|flat|to the (ground|floor)|(off|from) its feet)
    - (thrown|blown|swept|hurled|bowled|flung) (back and )?(down|over|prone|flat|to the (ground|floor)|(off|from) its feet)
    - or (slip and )?fall (down|over|prone|to the (ground|floor))(?! (dead|asleep))|(AFTER_A_NUMBER)or fall(?=\.)
    - (avoid|keep from) falling(?= over| down| prone| to the|[.,])
    - (lands?|landing|falls?|is|are|left) prone|falls? (flat|on its face)
    - sent (flying|sprawling)|to (remain|stay|keep) (standing|upright|on its feet)|(keep|los)% its (feet|footing)
- finds: knock_down
  force: loose
  says:
    - (avoid|keep from) slipping
- finds: loses
  value: [sight]
  unless: in 1 eye
  says:
    - blinded|(struck|strikes? ~|go|goes|becomes?|render% ~|is) ?(\w+ly )?blind|(?<=\w )(is|are) blind (until|for)
    - (?!the blind)blind(s|ing)? (the |an? |its |any )?VICTIM
    - (caus|inflict|avoid)% ~blindness|los% its (eye)?sight|removes? the eyes|(destroy|steal|rob)% ~(vision|sight|eyesight)
    - or (be )?unable to see(?= until| for|\.)
- finds: loses
  value: [voice]
  unless: form|shape
  says:
    - (struck|strikes? ~|becomes?|render% ~) ?(mute|dumb)
    - (unable to|cannot|may not) (speak|talk)(?=[.,;]| or| for| until| unless| above)|cannot make (a|any) (sound|noise)|incapable of (speech|producing sound)
    - (los|steal|destroy|captur)% ~(voice|power of speech|ability to speak)
- finds: loses
  value: [hearing]
  says:
    - deafen(s|ed)|(struck|becomes?|goes) deaf
- finds: loses
  value: [leg]
  says:
    - los% the use of its legs
    - (crippl|break|wither)% ~legs?|legs? (breaks?|withers?)|(becomes?|is|are|render% ~|makes? ~) ?lamed?
- finds: loses
  value: [arm]
  says:
    - (crippl|break|wither|shrink)% ~arm|arms? (breaks|withers|shrivels|becomes useless)|los% the use of (an?|the|its) (\w+ )?(arm|limb)
- finds: loses
  value: [magic]
  says:
    - (cannot|unable to) (cast (any )?spells|use (any )?magic)
- finds: distract
  read: number
  unless: caster must|roll……or (be|fall|lose|take|suffer)(?! ~(concentration|spell))|to (maintain|keep) (this|the (power|effect))
  needs: victim%|target%|mag(us|i)|anyone|spellcast%|casting
  says:
    - concentration ~rolls? (~ease factor )?of N
- finds: lift
  read: paces
  needs: drop%|fall%
  unless: damage
  says:
    - (lift|pull|carr|hurl|toss|throw|transport)% …DISTANCE (up%|into the (air|sky))
- finds: disarm
  unless: must drop…, or (make|roll|take|suffer)
  says:
    - drops? ~(weapons?|swords?)|(or|to) drop (whatever|anything)|keep hold of its (weapon|sword)|disarms?|disarmed
    - (wrench|tear|pull|rip)% ~(weapons?|swords?) (from|out of)
    - (weapons?|swords?) (is|are) (wrenched|torn|pulled|ripped|snatched) (from|out of)
- finds: destroy
  value: armour
  says:
    - (rust|corrod|shatter|destroy|dissolv|melt|rot)(s|e|es|ing)? ~armour
    - armour ~(rust|corrod|crumbl)%
- finds: destroy
  value: weapon
  says:
    - (rust|corrod|shatter|destroy|dissolv|melt|break)(s|e|es|ing)? ~(weapon|sword|blade)s?
    - weapons? …(rusts?|corrodes?|crumbles?|shatters?|melts?)
- finds: slow
  unless: mud|mire
  says:
    - (mov|walk)% at ~half|halv% ~(speed|movement)
    - (speed|movement)( rate)? (is )?(halved|reduced (by|to) half)
- finds: dispel
  forms: vim
  says:
    - (dispels?|dispelling|cancels?|unravels?|negates?) (any|an?|all|1) ~(spells?|magic|effects?|enchantments?)
