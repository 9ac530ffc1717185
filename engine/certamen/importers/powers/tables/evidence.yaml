# Whether magic that was given no effect has a part in a fight.
# It has none if its text is `peaceable`, and neither that nor its name is `warlike`.
warlike:
  - attack%|damag%|combat|fight%|battle%|wound%|weapon%|armour%|soak|defen[sd]%|fatigue|rounds?|initiative
  - kill%|slay%|die|dies|death|harm%|hurt%|injur%|pain%|strik%|blind%|grappl%|trap%|hurl%|drown%|crush%
  - fear%|terr(or|if)%|flee%|panic%|paraly%|asleep|unconscious|rage|anger|berserk|emotions?|mad|madness
  - control%|command%|obey%|compel%|force[sd]?|possess(ion|ed)?|summon%|animat%
  - invisib%|unseen|fl(y|ies|ight|ying)|incorporeal|immaterial|intangible|teleport%|darkness|fog|mist
  - immun%|protect%|wards?|dispel%|magic resistance of|heal(s|ing)?|strength|tough|puissant
  - poison%|venom%|burn%|fire|flame%|lightning|storms?|walls?|destroy%|collaps%|overturn%|rolls? at|[-+]\d+ to all|enem%|foes?|opponents?
  - (turn|transform|chang)% ~into (?!~(human|man|woman|maiden|person|child|gold|wine))\w+
  - (form|shape) of (an?|any) (?!~(human|man|woman|maiden|person|child))\w+
  - botch%|penalt%|luck|to sleep|stun%|confus%|enthrall%|charms?|love|lust|hatred|despair|dance
  - bites?|swallow%|strangl%|webs?|drag%|flood%|waves?|earthquakes?|freez%|leap%|animal (form|shape)
peaceable:
  - knows?|knowledge|aware%|senses?|detect%|discern%|perceiv%|learns?|locat(e|es|ing)|identif%|reveal%
  - track%|predict%|prophe%|foresee%|future|visions?|scry%|read% ~(minds?|thoughts)|augur%
  - speak (to|with|any|directly)|speech|talk%|communicat%|convers%|languages?|messages?|understand%
  - dreams?|memor%|forget%|remember%|teach%|experience points|believ%|lies|secrets?|convinc%|impress%
  - crops?|harvest%|fertil%|pregnan%|childbirth|milk|food|wine|ale|beer|drinks?|feast|meal
  - wealth|riches|coins?|treasure|vis|trad(e|ing)|social|reputation|aging|craft%|clean%|repair%|cloth%
  - disguis%|(appear|look)% (as|like|to be) ~(human|person|man|woman)|(chang|alter)% its appearance
  - (form|shape|guise) of ~(human|man|woman|person|child|maiden)|human (form|shape)|into an? (human|man|woman)
  - breathe ~(under ?water|water)|no (tracks|trace|noise|sound)|silent%|regio(nes)?
  - camps?|tents?|music%|instruments?|chairs?|seats?|garments?|robes?|fleeces?|spins|weav%|tapestr%|ships?|sail%|bloom%|maturity|comfort%|chores?|expedition%|arcane connections?
  - locks?(?= or| and| on| that)|unlock%|footprints?|nightmares?|(mimic|imitat|reproduc)% ~(sounds?|voices?)|(takes? on|assumes?) the appearance|penn(y|ies)
  - laboratory|lab total|weather|miles|seasons?|years?|(virtue|flaw)s?|puissance
# Intellego is peaceable, unless it is for this.
piercing:
  - invisib%|dark%|illusion%|fog|smoke|mist|attack%|defense|combat|initiative
