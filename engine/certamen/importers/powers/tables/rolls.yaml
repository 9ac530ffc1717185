# What a roll is for. rolls.py applies these.

# After its Ease Factor, and before it, these show that it avoids nothing.
other ends:
  - ^\x29?( (?!or\b|and\b)\w+){0,5}? to (?!(\w+ly )?(AVOIDS|FREES|(?<=round to )recover|move|act|do|take any|attack|strike|harm|an?|the|its|all|this)\b)\w+
  - ^[^;]{0,60}\b(reduc|halv|lessen|shorten|half)%
other openings:
  - (start|begin)(s|n?ing)? at|deprivation|which (needs|requires|takes)
  - cannot (rise|stand|get up) without
  - ^(those|anyone|characters) (wearing|carrying|holding|in ~(furs?|armour))
  - chirurgy|medicine|leadership|survival|folk ken
  - (not|never) (notice|reali[sz]e|see)%…unless
  - ^if (ordered|commanded|told|asked|forced)
  - ^(in order )?to (?!AVOIDS|FREES|move|act|do|attack|strike|harm)\w+
  - ^(?!AVOIDS|attacking|doing|being|\w*thing)(casting|climbing(?! free| out)|crossing|spotting|noticing|seeing|finding|recogni[sz]ing|swimming|speaking|moving)
# These tie it to a deed.
links: OR_ELSE|unless|fail%|otherwise|succe%|AVOIDS|(avoid|resist|dodg|negat|evad)ed
loose links: must (make|roll|succeed)|on an? \d|(comes?|gets?) (off|out)|allow%|reduced|without|first|in time|to (attack|strike|harm|act|move|do)|poison%|venom%
follows a failure: fail%|otherwise|if not|do(es)? not|^(those|anyone|victims|characters) (who (is|are) )?(knocked|thrown|caught|affected|hit|struck|who fall)
either way: regardless|whether or not|either (way|case)|in any (case|event)|even (if|on)
its own outcome: \d+\+?,? or (else )?(?!higher|more|better|be affected|succumb|suffer (the|its|this))\w+
# With these there are more outcomes than two.
degrees: (succe|fail)% by|by \d+ or (more|less)
