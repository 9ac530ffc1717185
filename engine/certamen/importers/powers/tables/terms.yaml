# How it works: the roll against it, its reach, its time, and what sets it off.

# Rolls
- {finds: escape, read: roll, says: ['(EASE)(?= to (FREES))']}
- {finds: escape, read: roll, says: ['(EASE)(?=[^.;]{0,50} (ends|breaks) the (effect|power|spell))']}
- {finds: escape, read: roll, needs: (each|every) round, says: ['(EASE)(?=[^.;]{0,40} to recover)']}
- {finds: escape, read: roll, needs: FREES, unless: avoid%|dodg%|who fails, says: [EASE]}
- {finds: save, read: roll, says: [EASE]}
- finds: opposed
  needs: strength
  says:
    - opposed ~(rolls?|tests?)|(contest|test) of strength
- finds: again
  says:
    - (fresh|new|another|further) (\w+ )?roll|until ~roll|until ~succeeds
    - (?<!unable )to (act|do anything|take any actions?)
- finds: each_round
  read: rounds
  unless: &usable (can|may|able to) (only |also )?(use|be used|breathe|spit|throw|hurl|shoot|fire|cast|invoke|activate|affect)……(each|every|per|once)
  says:
    - (each|every|per) SPELL_OF_TIME
- {finds: each_round, value: 10, unless: *usable, says: [(each|every|once (a|per)) minute]}
- {finds: each_round, value: 2, unless: *usable, says: [every (other|second) round]}
- finds: each_round
  unless: *usable
  says:
    - in each of them|in each of (these|those) rounds
    - (each|every|per|once a) (?!other|second|third|f(our|if)th|\d)(\w+ )?round|damage a round
- {finds: stacks, says: [(?<!not )cumulative]}
- {finds: cloud, says: ['EVERYONE (who breathes?|breathing|(caught )?(with)?in the (cloud|vapou?rs?|smoke|fumes|blast))']}
- finds: ignores_armour
  says:
    - (ignor|bypass)% ~armour|(without|regardless of|not ~by) ~armour
    - armour…(not protect|no (protection|help|defense|effect)|not (help|apply|count|add( to soak)?)|ignored|useless)
    - soaked (only )?(with|by) stamina
- finds: aimed
  says:
    - must be (aimed|targeted(?! at| on))|(requires|needs|with|on|makes?) an? (successful )?(aiming|targeting) (finesse )?roll|finesse roll to (hit|aim|target)
    - (aiming|targeting) roll (is required|is needed|must be made)
- {finds: increment, read: paces, says: [range increment (of|is) DISTANCE]}
- finds: mundane
  unless: if|unless|when
  says:
    - (not|never) (be )?(resisted|(blocked|stopped|affected) by magic resistance|(need|have) to penetrate|subject to magic resistance)
    - (ignor|bypass)% magic resistance|magic resistance (does not|offers no|provides no|is no)

# What sets it off
- finds: venom
  says:
    - attack advantage…(protection|armour)|advantage is higher
- finds: venom
  unless: THROWN
  says:
    - ^its venom|ARMS…(venom|poison)%|(venom|poison)% ARMS|inject%
- finds: struck
  says:
    - ((?<!the )|(?=\w+ (who|that|\w+ing) ))(EVERYONE|VICTIM|whoever) (who |that )?(\w+ly )?(strik|touch|attack|hit|grappl|wound|bit)(s|es|ing|e)? (\x28?or ~\w+\x29? )?(it|him|its|the (?!nearest)\w+)(?! with its)
    - (?<=, )its attackers?|who(ever)? (inflicts|deals) …wound
    - (when|if|time|whenever) (it|he|she|the \w+) is (struck|hit|wounded)(?! by (its|the|this))
    - (sprays?|spatters?|splash%|burns?) (the|its|any) attackers?
    - weapons? (that|which) (strikes?|hits?|wounds?|touch%)|anyone touching|that touches (it|him|the)
- finds: rides
  unless: THROWN
  says:
    - bitten|stung|clawed|scratched|gored|(struck|hit|wounded|damaged|injured) (by|with) ~(ARMS|attack|1(?= is))|wound…from ~ARMS|draws? blood|breaks the skin
    - successful% (\w+ )?(attack|hit|bite|strik)%|grappl(?!e?s? (it|him)\b)%
    - (on|upon|with) (an?|any) (hit|blow|bite)
    - (when|if|whenever) ~(hits|bites|wounds|strikes an?)
    - (its|\w+'s) (bite|sting|claws)|(each|every) (blow|strike|hit|bite)|ARMS (do|does|deal%|inflict%|caus%)
- finds: grip
  says:
    - (has|is|are|been) (\w+ly )?<grappled>|<grappled> (an?|the|VICTIM)|(any(one|body)|those) (he|she|it) <grapples>
    - constricts|its coils|(maintains|breaks) ~<grapple>
- {finds: grip, needs: each|every, says: [(without|no need for) …(another|further) <attack roll>]}
- finds: fall
  unless: ends?|revert%|return%|victim|target
  says:
    - (upon|on|at) (its )?death|(when|if) (it|he|she|the \w+( \w+)?) (dies|is (killed|slain|destroyed))(?=,| it | s?he | its )|when (killed|slain|destroyed)(?=,)
- {finds: nearing, says: [approach%|com% within|enter%|remain(s|ing)?|stay%]}

- finds: underfoot
  needs: ground|floor|area|patch|it|them
  says:
    - (who|that) (enters?|cross(es)?|(steps?|walks?|stands?) (on|in|into|through))|(crossing|entering|(standing|walking) (in|through)) (it|them|the area)

- finds: underfoot
  value: all of it
  says:
    - (floor|ground)……(becomes?|turns?) ~(slippery|slick|icy)

# Reach. The first is only the size of a body.
- says: ['(which|who) (is|are|spans?|stands?) ~N (feet|foot)']
- finds: breadth
  read: paces
  needs: cone|conical|fans? out|line|(paces|yards|feet) long|in length
  unless: walls?|webs?|bod(y|ies)|pits?|chasm
  says:
    - DISTANCE (wide|across|broad|in width)|width of (about )?DISTANCE
- {finds: arc, read: number, says: [N degree (arc|cone)|(arc|cone) of N degrees]}
- {finds: cone, says: [cone|conical|fans? out|at (its|the) (far )?end(?! of)]}
- {finds: line, says: [in a (straight )?line|\d+ (pace|yard|foot) line]}
- {finds: path, says: [in its path]}
- finds: radius
  read: paces
  unless: (against|at|onto) the (victim|target)(?=\.)
  says:
    - DISTANCE( in)? radius|radius of (about |up to )?DISTANCE
    - within DISTANCE of the (\w+ )?(target|victim|point|impact|blast)
- finds: radius
  read: half
  unless: cone
  says:
    - (circle|area|sphere|cloud|patch|ball|globe|pool)( of \w+)? (about |up to )?DISTANCE wide(?! and| by)
    - DISTANCE (across|(in )?diameter|(wide )?(circle|sphere))|diameter of (about |up to )?DISTANCE
- finds: around
  read: paces
  says:
    - (EVERYONE|^UNCANNY|listeners|onlookers|allies|followers|companions) …(within|closer than) (about )?DISTANCE
    - (area|air|ground) within DISTANCE|surrounds? ……(out to|to a distance of) DISTANCE
    - DISTANCE (in all directions|around(?= it| him| the|[.,]))
- finds: around
  read: paces
  unless: (an?|1|single|the) (target|victim|person|opponent|foe|object)
  says:
    - within DISTANCE of (it|him|itself|the \w+)
- finds: around
  value: 2
  says:
    - EVERYONE ((who )?(engag%|is|are|fight%) ~)?in (melee|close combat)
- finds: largest
  read: signed
  says:
    - size (of )?<[-+]>?N or (less|smaller|lower)
    - (up to|no (larger|bigger) than) size <[-+]>?N
- finds: length
  read: paces
  says:
    - wall……DISTANCE (long|wide|in length)
- finds: paces
  read: paces
  unless: (propel%|thrown|pushed|flung|dragged|blown|hurled|(throw|push|fling|drag|hurl)s? (him|them|OTHER|the OTHER)) (?!at|by|from)……DISTANCE
  says:
    - (within|up to|(range|distance|reach) of( up to| about)?|as far as|out to( a distance of)?|extend%|(shoots|lashes|reaches) out|further than|more than) (about )?DISTANCE(?! (high|tall|deep|wide|vertically|(it )?(reaches|grows|widens)))
    - (reach%|ranges?|at) DISTANCE(?! (high|tall|deep|wide|per|an?|each))
    - DISTANCE (in front|ahead|cone|line|jet|away|long|range|distant|in length)
- {finds: unplayed, says: [next (attack|blow|strike)]}
- finds: target
  value: room
  says:
    - EVERYONE (\w+ )?(who |that )(can )?(hears?|sees?|looks? (at|upon)|beholds?|smells?|witness%)
    - EVERYONE (\w+ )?(hearing|seeing|facing|looking (at|upon)|nearby|present|(in|within) (earshot|hearing|the (same )?(room|area|vicinity)))
    - fills? (a|the) room|no 1 (within|in) (sight|earshot|hearing)
    - ^(onlookers|listeners|hearers)|EVERYONE (who (is|are) )?looking|EVERYONE (he|she|it) is facing
- finds: target
  value: group
  says:
    - (up to )?10 (people|targets|victims|men|individuals|humans)|(a|any) group of
- finds: range
  value: eye
  says:
    - eye contact|(meets?|meeting) ~(gaze|eyes)|(look|gaz|star)% into ~eyes
- {finds: range, value: touch, unless: "(breaks?|ends?|lifts?) th(e|is)", says: ["(?<!they )touch(es|ed|ing)?|kiss%|lay% ~hands?"]}
- {finds: range, value: sight, says: ["(it|he|she|(anywhere|anyone|that|whom|OTHER) the \\w+( \\w+)?) can see|its (gaze|glance) (rests|falls)|(within|in) (its )?(line of )?sight"]}
- finds: others
  says:
    - targets?|recipients?|(?<!from )(?<!out of )another|others|anyone|someone|person|all(y|ies)|friends|companions?|riders?|^all (\w+s|who)|followers|minions|troops|bestow%|(?<!only to )those|grants? an?|drinker|^(1|an?) ~(receives?|gains?|gets?)|^up to \d+|(grant|giv)% up to \d+|its \w+s (gain|receive|get)

# Time
- finds: rounds
  read: number
  says:
    - (for|lasts?|lasting|(?<!ing )in(?= the next)) (the next |up to |about |only )?(N|an?|a single|the next|the following) (combat |full )?rounds?(?! before)
    - until the end of (the|its) (next|following) round
- finds: rounds
  read: rounds
  says:
    - (for|lasts?|lasting|(wears? off|fades?|recovers?|ends|passes) (in|after)) (the next |up to |about |only )?(?!2 minutes)SPELL_OF_TIME(?! before)
- {finds: duration, value: diameter, says: [(?<!every )2 minutes|(a|1|for|lasts) diameter]}
- {finds: duration, value: concentration, says: [(as long as|while) ~(concentrat%|(continues to|keeps) (play|sing)%|plays|sings), until ~(stops|ceases) (to )?concentrat%]}
- finds: duration
  value: sun
  says:
    - until (the )?(next )?(sun|sun(rise|set|down)|dawn|dusk|nightfall)|for (a|an|1) (day|hour)
    - (for|lasts?|(wears off|fades) (in|after)) (about )?(an?|\d+|several|a few) hours?
- finds: ends
  value: attacks
  says:
    - (until|(reappears|visible( again)?) (as soon as|when|if)) (it|he|she|the \w+) (\w+ or )?(attacks|strikes)
- finds: ends
  value: [move, attacks]
  says:
    - (while|whilst|as long as|provided|if) ~(motionless|stationary|(stays?|remains?|stands?|keeps?) still|does not move)
    - (broken|ends) (if|when|as soon as) ~moves
- finds: until_harmed
  says:
    - (until|(broken|ends) (if|when)) ~(is|are) (attacked|harmed|hurt|injured|wounded)

# What changes how the rest is taken
- finds: in_totals
  needs: totals?|stat%|scores?|above|soak|combat
  unless: not ~(included|factored|figured|reflected|incorporated|accounted)
  says:
    - (included|factored|figured|reflected|incorporated|accounted for|already added) (in|into|above|to)
- finds: unplayed
  says:
    - (for (each|every)|per) (additional |extra |further )?(might )?points?(?! of its)
    - for (\d+|an?) (further|additional|extra|more) (might )?points?
    - for (each|every) (\d+ )?(years|magnitudes?|points of)|might( score)? ?/ ?\d
    - factor( of)? \x28?[\d¤]+ ?(\+|plus|-|minus) ?[a-z\x28]%|level ?[-+] ?\d+|damage,? plus|die (of )?rounds|rounds equal
    - (1 word|single|1|simple|terse) (\w+ )?(command|order)
- finds: most
  read: number
  needs: (per|for (each|every)) (might )?point|points? spent
  says:
    - (maximum|limit)( of| is)? \+?N
- finds: price
  read: number
  says:
    - (for|spend%|costs?|costing|cost of) N (might )?points?(?! (per|for each|of damage))|N (might )?points? for
- finds: rest
  read: rounds
  needs: again|between|before (it|he|she) can|recharg%
  says:
    - (wait|pause|rest)s? (for )?SPELL_OF_TIME|again for SPELL_OF_TIME|SPELL_OF_TIME (between|to recharge)
- {finds: rest, read: number, says: ['(must|needs? to) …for (an?|N) (full )?<rounds?> before…again']}
- {finds: rest, value: 1, says: [(in|on) (2 )?(consecutive|successive) <rounds>(?=\.)], needs: cannot|may not}
- finds: uses_a_day
  read: times
  unless: each (?!day)\w+|same|given|any (1|single)|victims?|targets?|persons?|no 1
  says:
    - (<once|twice>|N times) (per|a|each|in any|in a) (day|night|combat|fight|battle)
- finds: rationed
  says:
    - (once|twice|\d+ times) (per|a|each|in any) (day|combat|fight|battle)|(twice|\d+ times) before
- finds: defenceless
  says:
    - (sleeping|willing|consenting|dying|unborn)( or \w+)? (VICTIM|child)|volunt%|(who|that) (is|are) asleep
    - (if|when) (it is )?(ingested|eaten|drunk|consumed)|(who|whoever|that) (drinks?|eats?|consumes?)
- finds: only
  read: creatures
  unless: humans?|people|persons?|m[ae]n|anyone|mortals?
  says:
    - (any|all|every|other|group of( up to \d+)?|(control|command|dominat|calm)%( an?| 1| over)?) (\w+ )?<BEAST|UNCANNY>(?! form|')
- finds: only
  read: creatures
  says:
    - ^<(BEAST|UNCANNY)( and (the )?(BEAST|UNCANNY|\w+ dead))?>(?= (are|must|who|that|within))
    - ^an? <UNCANNY>(?= (touched|struck|hit|who|that|within))

# Numbers that are no rule of a fight
- says:
    - personality traits?…[-+]N|[-+]N…personality traits?
    - size (of )?[-+]N( (to|and|or) (size )?[-+]N)?
    - "[-+]N( bonus| penalty| modifier)? (to|on) ~(social|charm|guile|stealth|hunt|awareness|swim|athletics|etiquette|presence|perception|communication|leadership|bargain)"
    - (damage|wounds?) ~(heals? |healed )?(as normal|normally)
    - heal% (as|like) (if it (is|were) )?an? GRAVITY wound
    - \x28(to|for a total of) \+N\x29
    - <penalties> of ~aura
    - (usual|normal|standard|customary) <(-\d+ )?penalt(y|ies)>|<must roll> (randomly|to see which)
    - (strik|touch|hit|attack)% ~~(or|and) <grappl%>
    - until ~unconscious|(regardless of )?whether …wound|not its soak|required attack advantage
