# What keeps harm off. These are worded as denials, so a "not" does not rule them out.
- finds: immune
  read: proofs
  unless: (up to|less than|below) \+?\d+|(is|are) not immune|(those|anyone|characters|creatures|people|victims?) ~(immune|unaffected)
  says:
    - (immun%|invulnerab%|impervious|proof) (to|from|against) <[^.;]{3,60}>
    - (un(affected|harmed|damaged|hurt)|(cannot|never|not) (be )?(harmed|hurt|damaged|injured|wounded|affected|burn%)) by (?!th(is|e) (magic|spell|power|effect))<[^.;]{3,60}>
    - (takes?|suffers?) no (damage|harm) from <[^.;]{3,60}>
    - no <heat|fire|flame|cold|poison|MUNDANE weapon> can (harm|hurt|touch|burn|affect)
    - <MUNDANE weapons> ~(cannot|do not|will not) (harm|hurt|wound|injure|damage|affect)
- finds: immune
  value: [weapons]
  says:
    - only be (harmed|hurt|damaged|wounded|injured) (by|with) (magic|enchanted|supernatural)%
    - (cannot|not) be (\w+ or )?(harmed|hurt|touched) by anything (physical|material|mundane)
- finds: immune
  value: [missiles]
  says:
    - (arrows|missiles?|ranged weapons)…(deflected|turn(ed)? aside|(from|cannot) (harm|hit|strik)%)
    - arrows ……do (it|him|its) no harm
    - (deflects?|turns? aside) (all|any) ~(arrows|missiles)
- finds: unharmed_by
  read: word
  says:
    - ((immun%|invulnerab%|impervious) to|(cannot|not) be (harmed|hurt|wounded|damaged) by) ~<metal|wood>(en)?
    - no <metal|wood>(en)? (weapon|blade)s? can (touch|harm|hurt|strike|wound)
- finds: unharmed_by
  value: metal
  says:
    - ((immun%|invulnerab%|impervious) to|(cannot|not) be (harmed|hurt|wounded|damaged) by) (iron|steel)
    - (metal|iron|steel) weapons ~(turned aside|turn aside|bounce|cannot (harm|hurt|touch))
    - weapons (made )?of (iron|steel|metal)( (and|or) \w+)? (cannot|do not) (harm|hurt|wound)
- finds: weak_to_iron
  read: number
  unless: OTHER
  says:
    - iron…(extra|additional) \+?N (points of )?damage
    - (extra|additional) \+?N (points of )?damage from ~iron
- finds: immune
  value: [tire]
  unless: OTHER
  says:
    - (does not|do not|never) (suffer from fatigue|tires?|(gets?|becomes?|grows?) (tired|fatigued)|loses? fatigue( levels)?)(?=[.,]| or| and| for any)
    - (does|do) not (\w+, ){1,2}(or )?tire
    - (has|have) no fatigue levels(?! left)|immune to fatigue
- {finds: immune, value: [poison], says: [cannot be poisoned]}
- finds: hurt_only_by
  read: word
  says:
    - only be (harmed|hurt|damaged|wounded|injured) (by|with) ~<METAL>%
    - only ~<METAL> ~(can|will) (harm|hurt|damage|wound|injure|kill)
- finds: repel
  read: creatures
  says:
    - no ~<(BEAST|UNCANNY)( or (BEAST|UNCANNY))?> …(can|will|may) (cross|enter|approach|affect|attack)
    - (prevents?|keeps?) ~<BEAST|UNCANNY>……(from entering|out of)
    - <BEAST|UNCANNY> (cannot|will not|are unable to) (cross|enter|approach)
- finds: numb
  says:
    - (ignor%|not (suffer|take|feel)%|suffers? no|immune to|unaffected by|negat%) ~((wound|fatigue) ((and|or) \w+ )?penalt%|penalt% (from|for|due to) ~(wounds|fatigue|pain))
