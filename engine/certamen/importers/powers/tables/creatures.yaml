# What names a creature. It counts only if the library has that creature, or one like it.
- finds: summon
  read: all
  unless: (arriv|com)% (in|within|after) ~(hours?|days?|minutes)
  says:
    - (summon|call|conjur|animat|rais)(e|s|es|ing)? (up to |up |forth |upon |to itself )?(N )?((a )?(pack|swarm|flock|horde|group|number|cloud) of )?NOUN
- finds: summon
  read: all
  forms: animal
  unless: (few|several) minutes|die of
  says:
    - brings N NOUN
    - creates? (N )?(?=an? |\w+s\b)(?!~\w+'s)NOUN
- finds: summon
  read: all
  says:
    - (make|cause)s? (the |an? )?<corpse>s?……(get up|rise|walk)
- finds: transform
  read: all
  forms: animal corpus
  unless: itself
  says:
    - (turn|transform|chang)% ~(OTHER|him|them)(?!')…into NOUN
    - OTHER…(is|are) (\w+ly )?(turn|transform|chang)ed into NOUN
- finds: shape
  read: all
  forms: animal aquam auram corpus herbam terram
  unless: OTHER (is|are)|OTHER…(is|are) ~(turn|transform|chang)ed|limbs?
  says:
    - (tak|assum|adopt)% (on )?(the )?(form|shape) of NOUN
    - (transform|chang|turn|shift|shapeshift|shapechang)% (itself |(its )?(form|shape) |the (character|faerie|creature|demon|caster) )?(in)?to( (that|the \w+) of)? NOUN
    - (transform|chang|turn|shift)% ~into <\w{3,12}> (form|shape)
    - between (its )?human and <\w{3,12}> (form|shape)s?
    - becomes? (?=an? )NOUN
