# The small words that give a sentence its shape. clauses.py applies them.
joint: (?<=; )\w+|(?<=, )(and|but|or|while|whereas|although|though|plus)|and (?=those|anyone|everyone|all )\w+|and \+\d+
opens a condition: >-
  (?<!as )if|unless|when|whenever|(?<!, )(?<!a )while|whilst|provided|until|(as|so) long as|(each|every) time|once(?! an? | per | each | every | in | more| again|[.,])|^should|should(?= (he|she|it|they) )
# Its last word: before a stop, or before the subject of what follows from it.
ends a condition: >-
  [\w+]+\x29?(?=[,;:]| then | (he|she|they|it|the (victim|target|character)) (also |instead |immediately )?(FINITE)\b(?<!if he is))
singles out: ((VICTIM|EVERYONE|UNCANNY|BEAST) |(?=whoever))<who(ever)?|that|whose> (?!must|then|will|immediately)(\w+ly )?\w+
main verb: (?<!\band )(?<!\bor )(?<!\bnot )(?<!\bto )(?<!\bhe )(?<!\bshe )(?<!\bit )(?<!\bthey )(?<!\bwho )(?<!\bthat )(?<!\bwhich )FINITE

opens a case: ^(if|unless|when|whenever|while|whilst|provided|once|should|(as|so) long as|(each|every) time)
# Being used, reaching its victim and being resisted are played, and so are no circumstance.
played: >-
  ^if (so|not|necessary|it is on)|ROLLED|succe%|penetrat%|resistance|hits?|bit(e|es|ten)|strik%|struck|grappl%|touch%|contact|caught|affected|us(e|es|ed)|activat%|invok%|trigger%|cast|active|effect|duration|concentrat%|enraged|form|motionless|still|advantage|dies|slain|killed|destroyed|wish%|will|choos%|desir%|lasts|spell|power|crows|roars|howls|screams|(winds|blows|sounds|claps|stamps|beats|rings|waves) its|sing(s|ing)?|play(s|ing)?|breathes|wails|shouts|hears?|sees?|meets?|looks?|gazes?
