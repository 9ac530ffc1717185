# Signs that a phrase does not say what the magic does. doubts.py applies them to every finding.

# Before a deed, these make it the price of doing something that nobody here would do,
occasions:
  - (EVERYONE|VICTIM) (who|that) (?!(\w+ly |can |do not |does not |is |are )?(MEETS|within|in|caught|near|not (under|behind|in|sheltered))|(it|he|she|the \w+( \w+)?) (can|chooses|names|touch|look|see))\w+
  - (any(one|body)|every(one|body)|those|characters?|people) (?!MEETS|standing|being)\w+ing
  - ^(?!MEETS|using|being|during|lightning|\w*thing)\w+ing (an?|the|it|through|into|out)
  - (EVERYONE|VICTIM) who (tr[yi]|attempt)% to (climb|turn|lift|open|ride|mount|take|steal|pick)
  - (an?|any) VICTIM whose|avert%|(eyes|ears) (closed|shut|covered|stopped)
  - (each|every) time (?!~ARMS)~(inflict|caus|deal|kill|drain)%(?=.*, )
# and anywhere in its sentence, these put it after the fight.
later:
  - next (battle|fight|combat|day|night|journey)|(minutes|hours|days|weeks|years) later|(after|at the end of) the (battle|fight|combat)(?! round)
# Likewise, these give the numbers of something else beside its own.
contrasts:
  - ^unlike|(but|whereas|while) (this|these) (\w+ )?INFLICTS \+?\d+
# From anywhere in the text, these put it off, keep it from creatures, or leave it to a table.
spoilers:
  - only ~(objects|items|arrows|missiles)……(are|is) (targeted|affected)
  - in the first( round)?\b.{0,200}\bin the second
  - roll result|following table|table below
  - (takes? effect|acts?|sets? in|begins? to work|onset)( is| of)? ~(after|in|within) ~(minutes|hours?|days?)
# In a deed's part of a sentence, these change it by an amount that is not read.
measures:
  - die (of |worth of )?rounds|rounds equal|(\d+|an?) rounds? (per|for (each|every))|number of rounds|as many rounds
  - (next|first) (attack|blow|strike|arrow|shot)(?! advantage)|(rather than|instead of) [-+]\d+
  - \+\d+ (to )?(\w+ )?(attack|damage) ((up)?on landing|(as|when) (it|he|she) lands)
  - us(e|es|ing) the (\w+ )?(statistics|stats)|including the \w+ damage|GRAVITY wound (in)?to an? GRAVITY
# Anywhere in the sentence of a bonus, these make it one for a blow that is struck at once.
fleeting: (for|of|on) (that|this) (round only|attack|blow)|for a single (strike|attack|blow)|in the round (that|in which|when)
# Before a second deed, these make it another's lot, or only something that could happen.
others:
  - ^(and |but |while )?(all |any |mundane )?(mortals|humans|men|women|children|magi|riders|archers|buildings|objects|plants|BEAST|UNCANNY)(?<=[sn])
  - those (standing )?(next to|beside|near|adjacent to|around) the (target|victim)
  - can avoid|by (accepting|taking|suffering)
  - (may|might|could|can also)(?! (also )?(make|roll|attempt|try|resist|not|only))(?<!its might)(?<!\d might)
# In a later sentence, these make any deed the price of something that is not played.
prices: ^\w+ing (it|the|this|there|at)\b…(means|requires|incurs|carries)|^afterwards?|^(?=\w+ing)FREES
# Before a bonus, these make it no help to the user.
foes: (^|(?<=[,;] )|and |but )(its |all |any )?(opponents?|foes?|enem(y|ies)|attackers?|(anyone|those) (who )?attack%) ~(gain|get|receiv|ha[sv]|add|are|is)%
# Each of these terms counts, in a later sentence that has no deed, only if that has such a word.
ties:
  radius: &reach ranges?|reach%|radius|area|extend%|affect%|cover%|fill%|spread%|cone|cloud|across|targets?|victims?|power|effect%|spell|carries
  around: *reach
  paces: *reach
  target: *reach
  largest: *reach
  length: wall
  range: &needs must|requires?|needs?|only|range|deliver%|trigger%|(to )?(use|activate)
  rides: *needs
  struck: *needs
  fall: *needs
  rounds: wears? off|recovers?|fades?|lasts?|lasting|effects?|duration|persists?|remains?|continues?|lingers?
  each_round: ROLLED|attempt%|tr(y|ies)|repeat%|continu%|damage
  again: ROLLED
# What is said of someone as they undergo it, and those of whom that may be said.
undergoes: los(e|es|ing)|takes?(?! ~(control|command|over))|suffers?|unable to|cannot
sufferers: VICTIM|(?<!the )(?<!'s )(BEAST|UNCANNY)|the (animal|beast)|ROLLED|EVERYONE|it|you|who(ever)?|mag(us|a|i)|(wear|wield|attack|kill|rid|onlook|view|intrud|bystand|travell?)ers?|subjects?|recipients?|or(?= $)
# These leave a reading less than whole, wherever they are in the text.
limits:
  - &restriction ^only (within|on|when|while|at|in)|(only (works?|affects?|functions?|be used|use|\w+ \w+ who)|(works?|affects?|used|effective) only|of no use|no effect (on|in|outdoors|indoors)|not work (on|against|in))(?! (on )?(1|a single|entities|creatures with))
  - penalt% (from|for) GRAVITY
  - (slowly|gradually) (los|weak|drain|wast|turn)%|is (doubled|halved)|half (of )?(its|the) (normal |usual )?(protection|soak|damage)
  - (restor|regain|gain|recover|return)% ~\d+ (points? of )?might(?! points per)|cumulative [-+]?\d
  - uses? the (\w+ )?statistics (for|of)|opposed ~rolls?|double damage|except (against|by|from|when)|cannot (use|be used)
  - (it|he|she) (cannot|may not) (attack|move)(?=……(while|in this))|(nor|neither) (can|may) ~(attack|move)
  - (while|in this)……(it|he|she) (cannot|may not) (attack|move)
  - on a botch|if (it|he|she|they) botch%|damage (\w+ ){0,2}to (itself|both)
  - (?<!successful )(characters|those|anyone|people|magi|women|men|dragons|BEAST|UNCANNY) (?!who (succeed|make|pass|resist))~~(is|are) (immune|unaffected|not affected|safe)
  - by (spending|taking) ~(rounds?|minutes?)|by (eating|devouring|consuming|drinking)|takes? (\d+|an?) (full )?rounds? to
# The first of them does so for what is like a spell of the library, too.
restriction: *restriction
# So do these, unless what they say of a success is played.
lessenings:
  - (succe%|pass%)…(only|still|instead|merely) ~(\d+|takes?|suffers?|loses?)|(takes?|suffers?|loses?) only \d+
# These do so in the sentence of a deed, or of the roll against it.
provisos:
  - up to \+\d+(?! (size|or))|damage (against|to those (in|under)%)|instead of|and (recovers|regains|heals)
  - ', (while|whereas) (an?|1|those)|(and|but) (1|those) with'
  - both of|either|killer|slayer|for (each|every) (?!round|(might )?point)\w+
  - (?<!\+)\d+\+? (in order )?to (approach|attack|perform|cast|speak|notice|spot|see|climb|swim|land)
  - (cannot|not) be soaked|ignor% ~soak|all GRAVITY wounds|(stamina|strength|dexterity|quickness) ?(-|minus) ?size
  - \+ (ride|swim|carouse|survival|music|folk ken)|resist%……(concentration|awareness|lore)
# So does this, if no phrase took it.
left over: (?<!end of the )(first|next) (round(?! (getting|standing|rising))|attack)
# In the sentence of a deed that is played on one victim.
several: every(one|body)|those (near|around|beside)|all (those|who|within|nearby|around|OTHER)|up to \d+ (OTHER|characters|creatures)
ending: until(?! ~(wish|incapacitated|destroyed|dismiss|cancel|decide|choose|duration|effect|disease|battle|combat|fight|scene|end of the (battle|combat|fight|scene))%)
# A number that no phrase took is a rule that is not played, unless it is one of these.
idle numbers: 1|an? [23] foot|10 (\w+ )?(people|targets|victims|men|individuals|humans)|up to 10|2 minutes|level \d+|\d+ (paces?|feet) (high|tall|thick|deep)|\d+ (hours|days|weeks|years|miles|leagues|uses|hands|arms|legs|heads|eyes)
# What each Technique can do, where a design gives one. A deed that is not here is open to all.
techniques:
  heal: creo
  improve: creo
  summon: creo rego
  size: muto creo
  to_size: muto creo
  shape: muto
  transform: muto
  teleport: rego
  images: creo muto rego
  confuse: creo muto perdo rego
# What each Form can do.
forms:
  size: animal corpus
  distract: animal aquam auram corpus herbam ignem imaginem mentem terram
