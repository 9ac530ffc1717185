# Quantities, found by their units alone. quantities.py finds them, and vetting.py holds every
# reading to them, whichever phrase or library entry it came from.

# What is captured in these is no plain number: it is one end of a range, or a term of a sum.
hedges:
  - <[-+]?\d+( ?- ?| (to|or) )[-+]?\d+>
  - at least <[-+]\d+>
  - between <[-+]?\d+ and [-+]?\d+>
  - <\d+d\d+( ?[-+] ?\d+)?>
  - <\d+>( [-+] ?|[-+]|\+ (?=its |the \w+'s |size|might)| (plus|minus) )\x28?(?!~die)(its|the \w+'s|TRAIT|magnitude|\d)
  - <\d+> ?([x×*/]|times|multiplied by|divided by) ?\x28?(its|the|TRAIT|magnitude|\d)\w*
  - (TRAIT|magnitude|level)( score| pool)? ?([x×*/]|times|multiplied by|divided by) ?<\d+>
  - <\d+> (\w+ ){0,3}?(damage|rounds?|paces),? (plus|minus|times|multiplied by|\+) (?!~die)(its|the \w+'s|TRAIT)
  - <\d+> (\w+ ){0,4}?(per|for (each|every)) (?!(\w+ )?(round|turn|use|hit|blow|attack|strike|bite|day|target|victim|person|of)s?\b|\d+ (rounds|seconds|minutes)|(might )?point\b)\w+
# The same of wounds that are dealt. One who heals either kind heals the worse.
wound hedges:
  - <GRAVITY(,| or| to) (an? )?GRAVITY>
  - '[2-9] <GRAVITY> wounds'
  - <GRAVITY> wound or (worse|greater|more|higher)

# By kind. With no number captured, it is a quantity that cannot be known.
paces:
  - (?<!falls )(?<!fall )(?<!fall of )(?<!height of )(?<!depth of )DISTANCE(?! (high|tall|deep|thick|vertically|in (height|depth)))
  - ((a few|several|many) (hundred |dozen )?|\w+\x29 |\d+d\d+ |\d+-\d+ |number of )(paces|yards|feet)
  - (within|up to) (half )?(an?|\d+|a few|several) (miles?|leagues?)|\d+ miles? (across|wide|of)
rounds:
  - SPELL_OF_TIME
  - (a few|several|some|number of|\w+\x29|\d+d\d+|\d+-\d+) (\w+ )?(rounds|seconds)
  - for an? (brief )?(moment|instant)
level:
  - level (of )?N|N level
# In a later sentence than any deed, these show that a time is that of the deed.
lasting: lasts?|lasting|wears? off|recovers?|persists?|duration|fades?
# In an earlier one, these show that it is not.
readying: before|to (use|cast|activate|invoke|prepare|summon)
# From a time on, these show that it is that of a rescue.
rescuing: ^\d+ rounds? (to )?(cut|cutting|hack%|free(ing)?|dig(ging)?)
# Up to a time, so do these.
rescued: (which takes ~|(cut|dug|freed|chip|hack)%…in (about )?)$
# Left over beside a deed, these are a roll against it that was not read.
unread roll: ease (factor|¤+)|(rolls?|checks?|die)……\d+|\d+……(rolls?|checks?)
# With these, it is so in any sentence.
avoiding: defense roll|(may|can) (be )?(resist|avoid)%( it| this| the \w+)? (with|by|on)|(negates|avoids|resists|prevents) (it|this|the effects?)
# Beside the name of a library entry, these say that its numbers are not meant.
comparisons: twice|doubl%|half|thrice|\d+ times|weaker|stronger|(more|less)[- ](powerful|potent|damag%)|(lesser|greater|improved|powerful|weak) (version|variant|form)
