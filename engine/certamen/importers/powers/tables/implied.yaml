# What is taken to be said when the text itself gives no effect.

# By a name that says it
names:
  paraly[sz]%: It paralyzes.
  petrif(y|ying): It petrifies.
  ^(cause |induce |instill? |inspire |aura of )?(FEAR)$|^terrif%: It causes fear.
  ^(fearsome|dreadful|frightful|terrible|horrifying) (roar|howl|scream|cry|aspect|presence|visage|appearance|gaze): It causes fear.
  ^(cause |induce )?(sleep|slumber)$|lullaby: It causes sleep.
  ^(\w+ )?flight$|^(flying|float|levitat%)$: It can fly.
  ^(\w+ )?invisib%$: It becomes invisible.
  ^(become )?(intangib|insubstantial|incorporeal|immaterial)%( form)?$: It becomes incorporeal.
  ^(entangl|ensnar)%|^(spin |cast |sticky |spider )?webs?$: It entangles.
  ^(teleport|translocat)%$: It teleports.
  ^(faerie|fae)('s)? eternal oblivion|bane of the fae: Any faerie loses Might equal to the level.
  ^immun(e|ity) to <\w+>$: It is immune to {}.
  ^regenerat%$: It regenerates.
  ^animal (form|shape)$: It takes the form of any animal.
  ^transform victim into (an? )?<\w+>$: It turns the victim into a {}.
  ^<\w+> (form|shape)$: It takes the form of a {}.
  ^(form of|shape of|(transform|change|turn) into|become) (the |an? )?<\w+>$: It takes the form of a {}.

# By the guideline that its design line gives, if the text has one of the words that it `needs`.
# A `chief` one is the only guideline of its level with a number, and so can belie the library's.
guidelines:
  - arts: creo ignem
    needs: damag%|scorch%|breath%|blast%
    unless: unnatural|walls?|light|glow%|warm%|ignit%
    says: It does +{} damage.
    chief: true
    by_base: {4: 5, 5: 10, 10: 15, 15: 20, 20: 25, 25: 30}
  - arts: perdo ignem
    needs: damag%
    says: It does +{} cold damage.
    chief: true
    by_base: {5: 5, 10: 10}
  - arts: perdo corpus animal
    needs: wound%|injur%
    unless: heals as|limb%|sense%|disease%
    says: It inflicts a {} wound.
    chief: true
    by_base: {5: light, 10: medium, 15: heavy, 20: incapacitating}
  - arts: perdo corpus
    needs: kill%|die|dies|death|dead(ly)?|slay%
    unless: SLOWLY
    says: It kills the target.
    by_base: {30: ""}
  - arts: perdo corpus
    needs: fatigu%|tire%|wear(y|iness)|exhaust%
    says: It drains {} fatigue level.
    chief: true
    by_base: {10: 1}
  - arts: creo corpus
    needs: HEALS
    unless: recovery|pain|limb%|disease%
    says: It heals a {} wound.
    chief: true
    by_base: {15: light, 20: medium, 25: heavy, 30: incapacitating}
  - arts: muto corpus
    needs: resistant to (damage|harm|blows|weapons)|tough%|soak
    says: It gives +{} to soak.
    chief: true
    by_base: {5: 1, 10: 2, 15: 3, 20: 4, 25: 5}
  - arts: creo auram
    needs: (bolt|stroke)s? of lightning|lightning (bolt|strike)%
    says: It does +{} lightning damage.
    chief: true
    by_base: {5: 30}
  - arts: creo aquam
    needs: (poison|venom|toxi)%.{0,200}ease factor
    unless: wells?|drink%|cur%
    says: It inflicts a {} wound.
    by_base: {5: light, 10: medium, 15: heavy, 20: incapacitating}
  - arts: perdo animal
    needs: kill%|die|dies|death|slay%
    unless: SLOWLY
    says: It kills the target.
    by_base: {30: ""}
  - arts: perdo ignem
    needs: (chill|cold|freez)%……(fatigu|tire|wear(y|iness)|exhaust)%
    says: It drains {} fatigue level.
    by_base: {4: 1}
  - arts: rego terram
    needs: (hurl|throw|fling|shoot|launch)%……(rocks?|stones?|boulders?|projectiles?)
    says: It does +{} damage, and must be aimed. Its range increment is 20 paces.
    by_base: {5: 5, 10: 10, 15: 15}
  - arts: creo animal
    needs: HEALS ……(wound|injur)%
    unless: recovery|pain|limb%|disease%
    says: It heals a {} wound.
    by_base: {15: light, 20: medium, 25: heavy, 30: incapacitating}
  - arts: rego corpus
    needs: (transport|travel|appear|step|blink|vanish)%
    unless: OTHER|arcane|child%
    says: It teleports {} paces.
    by_base: {10: 5, 15: 50, 20: 500}

  # These give no number.
  - arts: perdo corpus
    needs: blind%|eyes|eyesight|sight(?! range)
    unless: eye contact|gaze
    says: The target is struck blind.
    by_base: {20: ""}
  - arts: perdo corpus
    needs: lam(e|es|ed|eness)|limps?|rheumat%|hobbl%
    says: The target becomes lame.
    by_base: {5: "", 15: ""}
  - arts: rego corpus animal
    needs: motionless|immobil%|freez%|frozen|stiff%|statue|(hold|held|stop)% ~(still|in place|in its tracks)
    unless: itself
    says: It paralyzes the target.
    by_base: {5: ""}
  - arts: rego corpus
    needs: (animat|rais)%……(corpses?|dead|bod(y|ies)|skeletons?)|corpses?……(ris|walk|function|obey|serv)%
    says: It animates a corpse.
    by_base: {10: ""}
  - arts: rego corpus animal
    needs: fl(y|ies|ight)|float%|levitat%|through the air
    unless: OTHER|objects?
    says: It can fly.
    by_base: {4: "", 5: "", 15: ""}
  - arts: rego mentem
    needs: sleep%|asleep|slumber%|drows%|doz%
    unless: wak%|awak%|dream%|sleepers?|sleeping
    says: The target falls asleep.
    by_base: {4: ""}
  - arts: rego mentem
    needs: command%|obe(y|d)%|slaves?|thralls?|puppets?|bidding|control%
    unless: ghosts?|spirits?|summon%
    says: The target is forced to obey it.
    by_base: {15: "", 20: "", 25: "", 30: ""}
  - arts: rego animal
    needs: (command|control|obe(y|d))%
    unless: ghosts?|spirits?|summon%
    says: It can command any animal.
    by_base: {15: ""}
  - arts: creo rego mentem
    needs: FEAR|afraid|terrif%|frighten%
    unless: calm%|sooth%|courage%|brave%|dream%|nightmare%|sleep%
    says: It causes fear.
    by_base: {4: "", 5: "", 10: ""}
  - arts: perdo imaginem
    needs: invisib%|unseen|vanish%|disappear%|(cannot|not) be seen|hid(e|es|den)
    unless: objects?|items?|markings|ink|house|cave|entrance|building|arms?|weapons?|door
    says: It becomes invisible.
    by_base: {4: "", 5: "", 10: ""}
  - arts: perdo ignem
    needs: dark%|blackness|(all|every) (the )?(light|flame|lamp|torch)%
    says: It creates darkness.
    by_base: {3: ""}
  - arts: creo auram
    needs: fog%|mists?|smoke……(hid|obscur|conceal)%|(sandstorm|blizzard)……(hid|obscur|conceal|blind)%
    says: It creates a fog.
    by_base: {2: "", 3: ""}
  - arts: muto corpus
    needs: (VICTIM|who) ……(becomes?|(in)?to) …(stone|statues?|granite|marble|rock|salt|ice|trees?|gold)
    unless: itself
    says: It petrifies.
    by_base: {25: ""}
  - arts: muto corpus
    needs: (OTHER|who) ……(becomes?|(turn|transform|chang)% …into) (?!~(human|person|m[ae]n|wom[ae]n))\w+
    unless: itself|limbs?|willing|volunt%|servants|grogs|allies|companions
    says: It turns the victim into a beast.
    by_base: {10: "", 20: ""}
  - arts: muto corpus animal
    needs: mist|smoke|cloud|vapou?r|shadow|wind|insubstantial|intangible
    unless: OTHER
    says: It becomes incorporeal.
    by_base: {30: ""}
  - arts: perdo terram
    needs: (weapons?|swords?|blades?)……(rust|shatter|crumbl|break|falls? (apart|to))%|(rust|shatter)%……(weapons?|swords?|blades?)
    says: It shatters a weapon.
    by_base: {2: "", 3: "", 4: "", 5: ""}
