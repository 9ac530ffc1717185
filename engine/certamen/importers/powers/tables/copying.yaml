# A power that stands for any spell of some Arts.
copies:
  - (MAKES_MAGIC|equivalent (to|of)|as) …(any|all) (?!number|attempts)[^.;]{0,60}?(?<!the )(?<!this )(spells?|effects?|magic)(?! (resist|item))
  - (MAKES_MAGIC|effects? of) …(creo|muto|perdo|rego|intellego|animal|aquam|auram|corpus|herbam|ignem|imaginem|mentem|terram|vim) (spells|effects|magic|(spell|effect) (of|up to) ~(magnitude|level))
  - MAKES_MAGIC ~(spells|effects) …(up to|of|below|less than|no greater than) ~(level|magnitude)
  - MAKES_MAGIC any [^.;]{0,60}?(of|up to) \d+ (level|magnitude)
# The Powers of the Divine, the Infernal and Faerie, which have no spells here.
other magic: any (adjuration|blessing|cursing|intervention|transcendence|understanding|wonders|consumption|diablerie|effusion|malediction|phantasm|psychomachia|beguile|conjure|dream|grant|portage|ware|weal|woe)( or \w+)? effects?
# With a cost that varies, such a name is enough.
names:
  - focus power|^(crafter|master|mistress|ruler|lord|lady|control|mastery|command)( of| over)? \w+$
# Any power that says this is taken for Rego with its Form.
mastery:
  - (control|manipulat|command|shap)(s|e|es|ing)? (over |of )?(any |all |the |nearby )?(fires?|flames?|waters?|earth|stone|winds?|air|weather|plants|trees|vegetation)(?! elemental)
narrowed: within (the|its) focus|(effect|spell)s?…(that|which) (?!it |he |she |is |are |does|do |costs?|would)|pertain%|involv%|relat% to|concern%|to do with|limited (to|by)|only|motif|associated with|\w+-related|connected|knew|knows?|known
price: (N (might )?(points?|might)( of might)?…(per|for (each|every)) (N )?(spell )?<magnitude|level>|(cost|points?)…equal to ~<magnitude>)%
yield: (each|every) (might )?point\b……N (\w+ )?<magnitude|level>s
divided: <level|magnitude>( of the \w+)? ?(divided by|/|÷) ?N
scaled: (half|twice|double|third|times) (of )?(its|the) (\w+ )?(might|points)|might( score)? ?[x×/] ?\d
other price: (cost|points?)……(divided|twice|double|half|times)……(level|magnitude)s?
# A sentence about its cost that is not played.
unplayed: ^(?!…ritual)……(doubled?|halved|twice as|(additional|extra|further) (might )?points?)|penetration score
level: levels? (of |up to )?N|N (spell )?levels?(?! of success)
dispels: levels? (\w+ ){0,5}?\x28?N|N level
magnitude: (?<!per )(?<!every )(?<!by )N magnitude|magnitude (of )?N
might: (than|up to|equal to|exceed) (its|the \S+) (\w+ )?might(?! pool)
