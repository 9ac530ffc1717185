# How a later sentence may begin, if a deed in it is to count. subjects.py applies these.
familiar:
  - ((the|an?|any|each|all|every|1|both|up to \d+) )?(?!no |more |less |only )([\w-]+ ){0,2}?(VICTIM|SUFFERER)('s)?
  - EVERYONE|whoever|it|its|this|these|you|magi
  - (the |an? )?(failure|failed|failing|fail|success)|otherwise|else
  - (add|subtract|treat|roll|make)(?= )
  - (the |an? )?([\w']+ ){0,3}?(damage|effect|power|spell|poison|venom|toxin|wound|bonus|penalty|attack|blow|hit|touch|breath|gaze|flame|ARMS)s?
  - (the |an? )?[\w +]{0,40}(roll|check)s? …(is (required|needed)|must be made|to avoid|to resist)
  - TOTALS|(in order )?to (do|act|attack|strike|move)
# Or it names again what was spoken of before.
named again: (the |each |an? |any )?<(?!\w+ing\b)[\w'-]+( [\w'-]+)?>
before a subject: '[,:] (?:and |but |then )?|\b(?:then|that|round|form|shape) '
# Anywhere before the deed, this will do as well.
the victim: (the|each|every|an?) (\w+ )?(victim|target|character|person)
# After this, a bonus or a penalty is the user's own price, unless it goes with another.
contrast: ^(but|although|though|whereas) ((it|he|she) )?(has|suffers?|gets|takes|subtracts|loses|is)
