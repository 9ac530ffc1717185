# Words that the other tables share. phrases.py explains the notation.
classes:
  VICTIM: targets?|victims?|persons?|people|humans?|mortals?|m[ae]n|characters?|opponents?|foes?|enem(y|ies)|creatures?|beings?|individuals?|prey|listeners?|anyone|everyone|someone|those|them|him|he|she|they|all
  OTHER: targets?|victims?|persons?|people|humans?|mortals?|m[ae]n|opponents?|foes?|enem(y|ies)|anyone|someone|others|those
  EVERYONE: any(one|body|thing)|every(one|body|thing)|all|those|each(?! (time|round|use)\b)|(any|every) (?!(time|round|use)\b)\w+|creatures|people|characters|targets|foes|enemies
  SUFFERER: (wear|wield|attack|rid|onlook|view|hear|swimm|danc|suffer|travell?|drink)ers?|subjects?|recipients?|patients?|captives?|hosts?|mag(us|a)|BEAST|UNCANNY
  GRAVITY: light|medium|heavy|incapacitating|fatal
  DISTANCE: N <paces?|yards?|feet|foot|meters?|metres?>
  SPELL_OF_TIME: (N|an?(?= minute)) (combat |full |more |further )?<round|second|minute>s?
  TRAIT: might|size|strength|stamina|dexterity|quickness|presence|perception|intelligence|cunning|communication|str|sta|dex|qik
  SLOWLY: (each|every|per|after|within|over|in) (a |an |the |\d+ |several |a few |successive |the next |the following )?(hour|day|night|week|month|season|year)s?|daily|weekly|recovery roll|aging
  LONG_AFTER: (?<!once )(?<!twice )(?<!times )(?<!use )(?<!uses )(each|every|per) (full |successive |subsequent |half |quarter of an )?(hour|day|night|week|month|season|year)|(hourly|daily|weekly|monthly)|(levels?|wounds?|points?|damage) an? (hour|day|night|week)|for an? ((whole|full|entire) night|evening)|(for|after) (more than|at least) \d+ (rounds|minutes)|after (every )?\d+ (successive )?(hours|days|weeks)|(for|after) (more than|at least) an? (hour|day|night)|(the following|by the next) (morning|day|night)|over the (course of|next|following) ~(hours|days|weeks|months)|over the course of an? (hour|night|day)|(disease|make an?|makes an?) recovery rolls?|(growing|creeping) (feeling|sense)
  WEAKNESS: sunlight|daylight|holy water|church bells?|running water|(cold|touch of|made (of|from)) (\w+ )?(iron|silver)|iron weapons?
  ITS_OWN: vulnerab%|(extra|additional|double) ~damage from|(time|when|whenever) (it|he|she|the \w+( \w+)?) uses|to use (this|it)
  INFLICTS: do|does|doing|deal%|inflict%|caus%|tak%|suffer%|deliver%|receiv%|sustain%|gains?|gives?|results? in|resulting in
  CREATES: creat%|fill%|cover%|shroud%|summon%|rais%|conjur%|call%|surround%|plung%|cloak%|engulf%|produc%|exhal%|breath%|caus%
  MAKES_MAGIC: (duplicat|mimic|simulat|replicat|reproduc|imitat|emulat|creat|perform|produc|cast|generat|cop[yi]|us|work|conjur|invok|caus)(e|es|s|ing)?\b(?! of)
  STIRS: caus%|inspir%|instil%|arous%|induc%|strik%|struck|fill%|creat%|overcome|overwhelm%|seized|gripped|feels?|provok%|evok%|suffers?|project%|radiat%|spread%|impos%|inflict%|invok%|experienc%
  MEETS: (hear|see|look|gaz|meet|behold|view|witness|smell|breath|inhal|touch|strik|struck|hit|attack|wound|bit|stung|approach|com|enter|step|fail|mak|succumb|listen|mov|run|cross|pass|stand|remain|tr[yi]|attempt|suffer|tak|receiv|contact|affect|cast|fac|wish|want|seek|engag|fight|grappl)%
  BECOMES: becom%|turn%|render%|mak%|made|is|are|remain%|go|goes|be
  HEALS: heal(s|ed|ing)?|cur(es?|ed|ing)|regenerat%|mends?|clos(es?|ing)
  FEAR: fear|terror|dread|panic|horror|fright
  PASSION: pity|awe|wonder|greed|hunger|shame|guilt|jealous%|envy|rage|despair|mirth|laugh%|curio%|devotion|danc%|merry|joy%|happ%|lust%|love|loyal%|sorrow%|sad%|grief|melanchol%|calm%|peace%|sleep%|anger|courage|desire|longing|follow|lure%|attract%
  AFTER_A_NUMBER: (?<=\d )(?<![-+]\d )|(?<=\d\+ )
  FINITE: must|will|may|can|cannot|is|are|has|have|takes?|suffers?|loses?|becomes?|falls?|needs?|gains?|receives?|flees?|dies?|feels?|finds?|inflicts?|does|deals?
  OR_ELSE: or(?! (more|less|higher|lower|better|greater|smaller|worse|so)\b)
  AVOIDS: (avoid|resist|dodg|overcom|ignor|withstand|keep|stay|remain|prevent|stop|evad|escap|negat|stand|hold|maintain|surviv|duck|retain|succeed|control|calm|suppress|grab|protect|sav|defend|counter|endur|refus|fight|shrug|shak|throw|break|get|leap|jump|look|avert|cover|shut|shield|div|be|not)(e|es|s|ing|ping)?
  NEARBY: near%|around|surround%|presence|aura|within|vicinity|emit%|radiat%|exud%|close|sees?|seeing|hears?|smells?|stench|EVERYONE
  ROLLED: rolls?|check|fail%|ease factor|resist%
  ARMS: weapons?|lances?|whips?|clubs?|hooves|blades?|swords?|spears?|axe|claws?|fangs?|horns?|arrows?|blows?|bites?|stings?|stinger|talons?|barbs?|tentacles?|spines|pincers|mandibles|beak|tail|teeth|tusks
  THROWN: spit%|spray%|breath%|hurl(s|ing)?|throw(s|ing)?|bolts?|exhal%|cloud|gaze|vomit%|shoot%|spew%
  BEAST: animals?|beasts?|wolf|wolves|canines?|dogs?|hounds?|horses?|birds?|cats?|felines?|deer|snakes?|serpents?|rats?|fish|insects?|cattle|vermin
  UNCANNY: demons?|faeries?|fae|ghosts?|spirits?|undead
  METAL: iron|silver|gold|bronze
  MUNDANE: mundane|normal|ordinary|non-?magical|physical|mortal|all
  NOUN: (an? |any |the |its )?((\w{1,12} )?(kind|type|sort|species) of )?<[a-z-]{1,20}(,? [a-z-]{1,20}){0,4}>
  EVERY_ROLL: everything (he|she|they) (does|do|attempts?)|(all|any|every) (of )?(its )?(physical |other |subsequent |further |die |dice |future )?(rolls?|actions?|activit(y|ies)|totals|tasks)\b(?! (involv|requir|relat|that|which|to (?!a )|for (?!the |a |\d|as long)|based|made to|using|in a|concern|where|regarding))
  TOTAL: (EVERY_ROLL|(all )?(rolls|actions) (requiring|involving) physical \w+|physical (rolls|actions|activities)|combat|weapon skills?|attacks?|defense|initiative|init|damage|soak|strength|stamina|dexterity|quickness|(spell)?casting|concentration|magic resistance|recovery|protection)
  WHOSE: ((all|both|any|of|the|its|that|\w{1,20}('s|s')|melee|weapon|wound|subsequent) ){0,4}
  TOTALS: <ONE_TOTAL((,| and| or|, and|/) ?(WHOSE)ONE_TOTAL){0,4}>
  ONE_TOTAL: TOTAL( (rolls?|totals?|scores?|bonus|abilit%))?
  RAISES: increas%|rises?|go(es)? up|rais%|improv%|boost%|enhanc%
  LOWERS: reduc%|drops?|falls?|go(es)? down|lower%|decreas%
  EASE: ease factor(( \w+){1,6}( of| is)|( \w+)?( of| is|:)?) \(?N\+?|(roll|check|test)s?( \w+)? (of|against|vs\.?|versus|at) (an? )?N\+?(?! (pace|point|round))|(against|vs\.?|versus) N\+?(?= ?([,.;\x29]|or |to |$))|N\+ (?=(on an? )?(\w+ ){1,3}roll)|(rolls?|total of|scores?) (an? )?N(\+| or (higher|more|better|above|greater))|roll \x28N\+?(?=\x29)|on an? N(\+| or (higher|more))|(beats?|exceeds?|difficulty( of)?) (an? )?N(?! (pace|point|round|feet|yard))|(easy|average|hard|simple) \x28N(?=\x29)
  FREES: (break|get|climb|pull|struggl|wriggl|tear|cut|work|burst)% (itself )?(free|out|loose)|(pry|prying|pris(e|ing)|levered) ~(apart|open|off|loose)|break% (the|them)|broken (with|by)|be (burst|snapped|torn|cut|forced|prised|pried)( apart| open)? (with|by|on)|escap%|free% itself|freed|(shak|throw)% (it )?off|wake|awaken|snap out|cough% ~up|com% to its senses|extricat%|until ~(makes?|succeeds?|rolls?)|(may|can) (only )?move( again| only)

# Each of these says what a few words stand for.
traits:
  sta: stamina|sta
  str: strength|str
  dex: dexterity|dex
  qik: quickness|qik|oik
  per: perception
  int: intelligence|int|cunning
  pre: presence
  com: communication
  size: size
  athletics: athletics
  brave: brave|bravery|courage
  personality: personality|loyal|calm|wrathful|angry|pious|lustful|chaste
weapons:
  bite: bit(e|es|ing|ten)|fangs?|teeth|jaws|mandibles
  claw: claw(s|ed)?|talons?|scratch%
  sting: sting(s|er)?|stung|tail
  horn: horns?|antlers|tusks?|gor(e|es|ed)
  tentacle: tentacles?
  arms: swords?|blades?|spears?|daggers?|axe|club|whip|arrows?
kinds:
  lightning: lightning|thunderbolt
  cold: cold|frost%|freez%|chill%|icy|(drain|draw|extract|leech|los|sap|steal|suck)% ~(heat|warmth)
  fire: fire%|fiery|flam%|burn%|(?<!no )heat|scorch%|ignit%
  acid: acid%|corros%|caustic
  poison: poison%|venom%|toxi%
proofs:
  fire: fires?|flames?|heat
  cold: cold|frost
  lightning: lightning
  poison: poisons?|venoms?
  fear: fear
  sleep: sleep
  missiles: missiles?|arrows|ranged weapons
  weapons: MUNDANE (\w+ )?(weapon%|attacks?|damage|harm|means|blows)|^weapons(?! (that|made|of))
creatures:
  infernal: demons?|infernal
  faerie: faeries?|fay|fae
  wolf: wolf|wolves
  serpent: snakes?|serpents?
  animal: (?!wol|snake|serpent)BEAST
  spirit: ghosts?|spirits?
  undead: undead|(restless|walking) dead
  human: humans?|people
totals:
  rolls: everything|(all|any|every) ~(rolls?|actions?|activit%|totals|tasks)|physical \w+
  attack defense: combat|weapon skills?
  attack: attacks?|dexterity
  defense: defense
  initiative: init|initiative
  defense initiative: quickness
  damage: damage|strength(?! rolls?)
  soak: soak|protection|stamina(?! rolls?)
  casting: casting|spellcasting
  concentration: concentration
  magic-resistance: magic resistance
  recovery: recovery
realms:
  faerie: faeries|faerie (might|creatures?|beings?)
  magic: magic might|magic(al)? (creatures?|beings?|beasts?)|magic realm
  infernal: demons|infernal (might|creatures?|beings?)
# What the names of the library's spells have in them, if they are of each kind.
themes:
  smoke: smoke
  fog ghostly: fog|mists?
  wind gust: winds?|gales?|storms?|sandstorms?|weather|whirlwinds?
  lightning jupiter: (?<!sand)storms?|lightning|thunder%|weather
  ice icy frost cold chill: ice|snow|frost|cold|winter
  wave water torrent deluge: waves?|whirlpools?|currents?|floods?|tides?|seas?|rivers?
  thorn: thorns?|briars?|brambles?
  vine entangl: vines?|roots|weeds|briars?|brambles?
  sound voice: sounds?|noise|voices?
  viper: snakes?|serpents?
  gloom well: darkness|shadows?|night
  invisib veil: concealment|invisibility|hiding
  phantasm illusion sidestep image double: misdirection|illusions?
