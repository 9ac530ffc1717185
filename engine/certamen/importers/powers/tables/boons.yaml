# What is done for the user or a friend, or to a place.
- finds: heal
  read: gravity
  unless: &not-healing (each|every|per|a) (hour|night|week|month|season)|(each|every) day|overnight|recovery|sun(rise|set)|dawn|inflict%|suffers|normal%|natural%|as if|faster|heals as|heal% like
  says:
    - (HEALS|removes(?= (an?|1) GRAVITY)) …<GRAVITY>(,? (or|and) (lesser|<GRAVITY>))? wounds?
    - HEALS …wounds? (of|up to) (up to )?<GRAVITY>
    - <GRAVITY> wounds? ~HEALS
- finds: improve
  read: number
  unless: *not-healing
  says:
    - (improv|reduc|heal|lessen)% ……wounds? by (N|an?) (levels?|steps?|categor(y|ies))
    - wounds? ~(improv|reduc|heal|lessen)% by (N|an?) (levels?|steps?|categor(y|ies))
    - HEALS N (levels? of ~wounds?|wound levels?)
- finds: heal
  value: 4
  unless: *not-healing
  says:
    - HEALS (its|the) (\w+'s )?(worst|most (serious|severe)) (wound|injury)(?! by \d)
- finds: heal
  value: 5
  unless: *not-healing
  says:
    - HEALS (\w+ ){0,5}all (of )?~(wounds|injuries|damage)
    - HEALS any number of wound%
    - all ~(wounds|injuries) ~HEALS
- finds: heal
  value: 4
  force: hint
  unless: *not-healing
  says:
    - HEALS (an?|any|1|any 1) (single )?(wound|injury)(?! level)
- finds: heal
  value: 1
  force: loose
  unless: *not-healing
  says:
    - HEALS ~(wounds?|injuries)|wounds ~(heal|close)|regenerates?
- finds: refresh
  read: number
  says:
    - (restor|regain|recover)% ~(an?|N) (lost )?([\w-]+ ){0,2}<fatigue levels?>
- finds: refresh
  value: 5
  says:
    - (restor|regain|recover|remov)% all ~fatigue( levels)?
    - all ~fatigue levels are (regained|restored)
- finds: senses
  value: [see-invisible]
  unless: only
  says:
    - (sees?|seeing|perceives?|detects?) (the invisible|anything that is invisible|~invisible (things|creatures|beings|objects|people|entities|spirits))
- finds: senses
  value: [darkvision]
  says:
    - (sees?|seeing) ~(in|through) ~(dark|darkness)|night vision|see as a cat
- finds: senses
  value: [fog-sight]
  says:
    - (sees?|seeing) ~through ~(fog|mist|smoke)
- finds: manifest
  value: 1
  force: hint
  unless: when|without|while|after|human|form of
  says:
    - (tak|form|assum|creat|manufactur|manifest|don)% (on )?~(physical|material|corporeal|solid) (body|form)
- finds: manifest
  value: 1
  unless: when|without|while|after
  says:
    - (mak|form|creat)% (for )?itself an? (physical|material|corporeal|solid) body
- finds: incorporeal
  unless: connection|walls?|barrier|coagulation
  says:
    - BECOMES ([\w'-]+,? ){0,4}(incorporeal|intangible|immaterial|insubstantial|discorporate|pure spirit|ethereal)
    - (weapons|blows|attacks|arrows) ~(pass|go) ~through
    - nothing (material|physical|solid) can (touch|harm)
    - (pass|fly|walk|mov)% through solid (objects|matter)
- finds: incorporeal
  unless: target|victim
  says:
    - (becom%|(turn|transform|chang|dissolv)% (itself |its body )?into|form of) (an? )?((bank|wisp|puff|column|thread|plume|gust|pillar|cloud) of )?(\w+, )?(\w+ )?(mist|smoke|cloud|fog|vapou?r|shadow|whirlwind|wind|breeze|(sea)?water)
- finds: invisible
  unless: arms?|eyes?|objects?|items?|house|cave|entrance|building
  says:
    - BECOMES ([\w'-]+,? ){0,4}invisible(?! (force|hand|wall|barrier))
    - (grant|confer)% ~invisibility|undetectable to (normal )?sight
    - visible only to
    - (vanish|disappear|fade|pass)% (from|out of) (\w+ )?(sight|view)
- finds: invisible
  force: hint
  forms: imaginem
  says:
    - cannot be seen|BECOMES (\w+ly )?unseen
- finds: fly
  says:
    - (can|may|able to|ability to|(allow|enabl|permit)% ~to|lets? \w+) (\w+ )?(fly(?! (up to|to|into)\b)|levitate|hover|(travel|move|run|walk|soar|gallop|float|swim|glide|ride) (through|on|in|upon) the (air|sky|winds?))
    - (capable|power|gift) of flight
- finds: fly
  force: hint
  unless: (that|which) flies
  says:
    - flies(?= (at|as|through|with|by))|(grows?|sprouts?) ~wings|fly \w+ through the air
- finds: teleport
  read: paces
  forms: corpus animal vim
  unless: &not-a-leap objects?|items?|upwards?|dreams?
  says:
    - (teleport%|(instant%|immediately) (transport|mov|travel)%|(transport|mov|travel)% ~instant%|reappear%|emerge% from another|out of (another|any other))……DISTANCE
- finds: teleport
  value: 0
  forms: corpus animal vim
  unless: *not-a-leap
  says:
    - teleport%|instant% (transport|travel)%|(transport|travel|mov)% ~instant%|(vanish|disappear)%…reappear%
    - transports? (you|itself|the caster) to any
- finds: teleport
  value: 0
  unless: *not-a-leap
  says:
    - (can|may) (instantly )?appear (at any|in any|anywhere)
- finds: leap
  read: paces
  says:
    - (leap|jump)% ……DISTANCE horizontally
    - (leap|jump)% ~DISTANCE(?! (vertically|high|up))
- finds: haste
  says:
    - (mov|run)% ~(twice|double|2 times) (as fast|~(speed|pace))|doubl% ~(speed|movement)
- finds: haste
  force: loose
  says:
    - (mov|run|gallop)% (as fast as|faster than|(at|with) (?!~(maximum|full|normal|walking|half))~(speeds?|swiftness))|\d times (as fast|faster|the speed)
- finds: size
  read: number
  says:
    - grows? by N (sizes|size (points|levels)|points of size)
    - changes? ~size of ~by \+N
    - (increas%|rais%) ~size by \+?N|size (is )?increase% by \+?N|\+N (to ~|points? of )?size(?! modifier)
- finds: shrink
  read: number
  unless: victims?|foes?|enem%
  says:
    - (reduc%|decreas%) ~size (of ~)?by -?N|size (is )?(reduc|decreas)% by -?N
- finds: to_soak
  read: number
  unless: OTHER|against
  says:
    - RAISES ~soak to \+?N|(has|gains|(giv|grant)% \w+) a (total )?soak (score )?of \+?N
- finds: to_size
  read: signed
  unless: OTHER
  says:
    - (grow|swell|shrink|increas|enlarg)% …to (a )?size (of )?<[-+]>?N
- finds: blows
  value: 1
  says:
    - (an|1) (additional|extra|second) (\w+ )?attack(?! (roll|total|bonus))
    - in addition to ~attacks?
    - (attacks?|acts?|strikes?) twice|2 attacks (per|each|a|every|in a) round
- finds: blows
  read: further
  says:
    - (make|has|gets)% (up to )?N (\w+ )?attacks (per|each|a|every|in an?|in 1) (single )?round
    - (attacks?|strikes?) N times (per|each|a|every|in an?) round
    - attacks? up to N ~(opponents|foes|targets) (in )?(each|a|per|every) round
    - has N heads…(each of them|all of them|each can|each of which)|has N heads……with each
- finds: images
  read: number
  says:
    - (creat|conjur|mak)% N (images|duplicates|copies|doubles) of the
    - N (illusory |illusionary |identical )(duplicates|copies|images|doubles)
    - N (images|illusions|duplicates|copies|doubles) of (itself|the \w+(?= appear| spring| surround))
- finds: images
  value: 1
  forms: imaginem
  says:
    - appears? ~(pace|paces|feet) (away )?from (where|its (true|real|actual))
- finds: images
  value: 1
  force: loose
  forms: imaginem
  says:
    - (creat|mak|project|conjur)% ~(illusions?|images?|phantoms?|duplicates?|cop(y|ies)) of ~itself
- finds: emotion
  value: courage
  force: hint
  says:
    - fearless|(fill|inspir|instil|grant|giv)% …(courage|bravery)|\+\d ~brave(ry)?
- finds: repel
  read: creatures
  unless: needed|such as|unless
  says:
    - (wards? ~(against|off)|keeps? (away|at bay)|repels?) <(\w{1,20} ?){1,3}>
- finds: dark
  says:
    - CREATES …(darkness|blackness)
    - (darkness|blackness) (fills|covers|falls|descends|spreads|engulfs|shrouds)
    - (extinguish|remov|destroy)% (all (the )?light|light from)
    - (area|sphere|cloud|globe) of ~darkness
    - (snuff|extinguish|put|dous)% (out )?(all|every) (the )?(torch|lamp|light|candle|flame)%
    - (all|every) (the )?(flame|torch|lamp|light|candle)%…go(es)? out|becomes? (as |pitch )(dark|black)
- finds: fog
  forms: auram aquam
  says:
    - (creat|fill|cover|shroud|summon|rais|conjur|call|surround|cloak|engulf|produc|exhal|breath)% …(fog|mist)|(fog|mist) (forms|rises|fills)
    - (smoke|cloud|sandstorm|snow)…(obscur|block)% ~(sight|vision)|(smoke|snow|mist|fog)…hides (everything|the)
- finds: mud
  says:
    - (turn|chang|transform)% ~(ground|earth|soil)…(in)?to ~(mud|mire|quagmire|bog|quicksand)
    - (ground|earth|soil)…(turns? (in)?to|becomes?) ~(mud|mire|quagmire|bog)
- finds: wall
  says:
    - (creat|rais|conjur|erect|mak)% ~wall(?= of| \d)|wall of ~is created
