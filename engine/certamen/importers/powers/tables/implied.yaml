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
  ^regenerat%$: It regenerates.
  ^animal (form|shape)$: It takes the form of any animal.
  ^transform victim into (an? )?<\w+>$: It turns the victim into a {}.
  ^<\w+> (form|shape)$: It takes the form of a {}.
  ^(form of|shape of|(transform|change|turn) into|become) (the |an? )?<\w+>$: It takes the form of a {}.

# By the guideline that its design line gives, if the text has one of the words that it `needs`
guidelines:
  - arts: creo ignem
    needs: damag%|scorch%|breath%|blast%
    unless: unnatural|walls?|light|glow%|warm%|ignit%
    says: It does +{} damage.
    by_base: {4: 5, 5: 10, 10: 15, 15: 20, 20: 25, 25: 30}
  - arts: perdo ignem
    needs: damag%
    says: It does +{} cold damage.
    by_base: {5: 5, 10: 10}
  - arts: perdo corpus
    needs: wound%|injur%
    unless: heals as|limb%|sense%|disease%
    says: It inflicts a {} wound.
    by_base: {5: light, 10: medium, 15: heavy, 20: incapacitating}
  - arts: perdo animal
    needs: wound%|injur%
    unless: heals as|limb%|sense%|disease%
    says: It inflicts a {} wound.
    by_base: {5: light, 10: medium, 15: heavy, 20: incapacitating}
  - arts: perdo corpus
    needs: kill%|die|dies|death|dead(ly)?|slay%
    unless: SLOWLY
    says: It kills the target.
    by_base: {30: ""}
  - arts: perdo corpus
    needs: fatigu%|tire%|wear(y|iness)|exhaust%
    says: It drains {} fatigue level.
    by_base: {10: 1}
  - arts: creo corpus
    needs: HEALS
    unless: recovery|pain|limb%|disease%
    says: It heals a {} wound.
    by_base: {15: light, 20: medium, 25: heavy, 30: incapacitating}
  - arts: muto corpus
    needs: resistant to (damage|harm|blows|weapons)|tough%|soak
    says: It gives +{} to soak.
    by_base: {5: 1, 10: 2, 15: 3, 20: 4, 25: 5}
  - arts: creo auram
    needs: (bolt|stroke)s? of lightning|lightning (bolt|strike)%
    says: It does +{} lightning damage.
    by_base: {5: 30}
