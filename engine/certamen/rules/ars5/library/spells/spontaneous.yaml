# Effects for Spontaneous magic. Each `base` is a guideline of the rulebook, or is taken from its
# spell of that effect; the names are ours. Keep each on one line, as sheet/guidelines.py needs.

# Harm
spurt-of-flame: {purpose: harm, technique: creo, form: ignem, base: 4, effects: {harm: 5}}
jet-of-flame: {purpose: harm, technique: creo, form: ignem, base: 5, effects: {harm: 10}}
spear-of-flame: {purpose: harm, technique: creo, form: ignem, base: 10, effects: {harm: 15}}
gout-of-flame: {purpose: harm, technique: creo, form: ignem, base: 15, effects: {harm: 20}}
torrent-of-flame: {purpose: harm, technique: creo, form: ignem, base: 20, effects: {harm: 25}}
inferno: {purpose: harm, technique: creo, form: ignem, base: 25, effects: {harm: 30}}
burning-touch: {purpose: harm, technique: creo, form: ignem, base: 4, range: touch, effects: {harm: 5}}
wearying-chill: {purpose: harm, technique: perdo, form: ignem, base: 4, effects: {tire: 1, kind: cold}}
biting-chill: {purpose: harm, technique: perdo, form: ignem, base: 5, effects: {harm: 5, ignores_armour: true}}
freezing-chill: {purpose: harm, technique: perdo, form: ignem, base: 10, effects: {harm: 10, ignores_armour: true}}
wounding-touch: {purpose: harm, technique: perdo, form: corpus, base: 5, range: touch, effects: {wound: light}}
gash: {purpose: harm, technique: perdo, form: corpus, base: 5, effects: {wound: light}}
deep-gash: {purpose: harm, technique: perdo, form: corpus, base: 10, effects: {wound: medium}}
broken-bones: {purpose: harm, technique: perdo, form: corpus, base: 15, effects: {wound: heavy}}
ruined-body: {purpose: harm, technique: perdo, form: corpus, base: 20, effects: {wound: incapacitating}}
stopped-heart: {purpose: harm, technique: perdo, form: corpus, base: 30, effects: {kill: true, spares: undead}}
weary-the-beast: {purpose: harm, technique: perdo, form: animal, base: 4, effects: {tire: 1}}
gash-the-beast: {purpose: harm, technique: perdo, form: animal, base: 5, effects: {wound: light}}
maul-the-beast: {purpose: harm, technique: perdo, form: animal, base: 10, effects: {wound: medium}}
break-the-beast: {purpose: harm, technique: perdo, form: animal, base: 15, effects: {wound: heavy}}
fell-the-beast: {purpose: harm, technique: perdo, form: animal, base: 20, effects: {wound: incapacitating}}
slung-stone: {purpose: harm, technique: rego, form: terram, base: 5, range: touch, aimed: true, increment: 20, effects: {harm: 5}}
slung-rock: {purpose: harm, technique: rego, form: terram, base: 10, range: touch, aimed: true, increment: 20, effects: {harm: 10}}
slung-boulder: {purpose: harm, technique: rego, form: terram, base: 15, range: touch, aimed: true, increment: 20, effects: {harm: 15}}
stone-dart: {purpose: harm, technique: muto, form: terram, base: 3, requisites: rego, magnitudes: 1, effects: {harm: 5}}
wooden-dart: {purpose: harm, technique: muto, form: herbam, base: 3, requisites: rego, magnitudes: 1, effects: {harm: 8}}
splash-of-acid: {purpose: harm, technique: creo, form: aquam, base: 5, effects: {harm: 5, kind: acid}}
stream-of-acid: {purpose: harm, technique: creo, form: aquam, base: 10, effects: {harm: 10, kind: acid}}
flood-of-acid: {purpose: harm, technique: creo, form: aquam, base: 15, effects: {harm: 15, kind: acid}}
foul-air: {purpose: harm, technique: muto, form: auram, base: 4, save: 6, effects: {wound: light, kind: poison}}
deadly-air: {purpose: harm, technique: muto, form: auram, base: 5, save: 6, effects: {wound: medium, kind: poison}}
lightning-bolt: {purpose: harm, technique: creo, form: auram, base: 5, magnitudes: 4, effects: {harm: 30, kind: lightning}}
shower-of-sparks: {purpose: blast, technique: creo, form: ignem, base: 4, target: group, effects: {harm: 5}}
sheet-of-flame: {purpose: blast, technique: creo, form: ignem, base: 5, target: group, effects: {harm: 10}}
storm-of-flame: {purpose: blast, technique: creo, form: ignem, base: 10, target: group, effects: {harm: 15}}
many-gashes: {purpose: blast, technique: perdo, form: corpus, base: 5, target: group, effects: {wound: light}}
sleep-on-many: {purpose: blast, technique: rego, form: mentem, base: 4, target: group, effects: sleep}

# Holding and weakening
sudden-sleep: {purpose: hold, technique: rego, form: mentem, base: 4, effects: sleep}
seize-the-will: {purpose: hold, technique: rego, form: mentem, base: 15, duration: concentration, effects: charm}
sudden-dread: {purpose: hold, technique: creo, form: mentem, base: 4, duration: diameter, effects: fear}
hoist-the-body: {purpose: hold, technique: rego, form: corpus, base: 4, duration: concentration, effects: dangle}
hold-the-body: {purpose: hold, technique: rego, form: corpus, base: 5, duration: diameter, effects: bind}
calm-the-beast: {purpose: hold, technique: rego, form: animal, base: 4, mental: true, effects: {emotion: calm}}
hold-the-beast: {purpose: hold, technique: rego, form: animal, base: 5, duration: diameter, effects: bind}
grasping-earth: {purpose: hold, technique: rego, form: terram, base: 3, duration: diameter, target: part, requisites: muto, save_with: str, effects: {entangle: 15}}
grasping-vines: {purpose: hold, technique: creo, form: herbam, base: 1, duration: diameter, target: group, radius: 1, save: 9, save_with: [qik, encumbrance], escape_with: str, effects: {bind: true, escape: 12}}
twitching-hand: {purpose: weaken, technique: rego, form: corpus, base: 2, duration: concentration, effects: {disarm: true, loses: arm}}
rust-the-blade: {purpose: weaken, technique: perdo, form: terram, base: 2, magnitudes: 2, gear: metal, effects: {destroy: weapon}}
rot-the-haft: {purpose: weaken, technique: perdo, form: herbam, base: 4, gear: haft, effects: {destroy: weapon}}
blinding-flash: {purpose: weaken, technique: creo, form: ignem, base: 5, save: 9, effects: {loses: sight, escape: 9, every: 10}}
put-out-the-eyes: {purpose: weaken, technique: perdo, form: corpus, base: 20, effects: {loses: sight}}
smother-the-voice: {purpose: weaken, technique: perdo, form: imaginem, base: 3, duration: diameter, magnitudes: 1, effects: {loses: voice}}
gust-of-wind: {purpose: weaken, technique: creo, form: auram, base: 3, magnitudes: 2, save: 9, save_with: size, effects: knock_down}

# Against magic. The realm or the Form is chosen on the spot.
wither-might: {purpose: banish, technique: perdo, form: vim, level: 5, general: true, effects: {strip: level}}
unweave-magic: {purpose: dispel, technique: perdo, form: vim, level: 5, general: true, works_on: {plus: 10}, effects: dispel}
circle-against-might: {purpose: ward, technique: rego, form: vim, level: 5, general: true, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: [magic, faerie, divine, infernal]}}

# Protection and help
circle-against-beasts: {purpose: ward, technique: rego, form: animal, base: 2, range: touch, duration: ring, target: circle, effects: {zone: 3, repel: animal}}
displaced-image: {purpose: ward, technique: rego, form: imaginem, base: 2, range: personal, duration: diameter, magnitudes: 2, effects: [{modify: {defense: 9}}, {images: 1}]}
tough-skin: {purpose: ward, technique: muto, form: corpus, base: 5, range: personal, duration: diameter, effects: {modify: {soak: 1}}}
tougher-skin: {purpose: ward, technique: muto, form: corpus, base: 15, range: personal, duration: diameter, effects: {modify: {soak: 3}}}
toughened-cloth: {purpose: ward, technique: muto, form: animal, base: 4, range: touch, duration: diameter, garment: true, effects: {modify: {soak: 3}}}
ward-off-embers: {purpose: ward, technique: rego, form: ignem, base: 4, range: touch, duration: diameter, effects: {ward: {fire: 5}}}
ward-off-flames: {purpose: ward, technique: rego, form: ignem, base: 4, range: touch, duration: diameter, magnitudes: 2, effects: {ward: {fire: 15}}}
ward-off-wood: {purpose: ward, technique: rego, form: herbam, base: 15, range: personal, duration: diameter, effects: {deflect: 100%, against: wood}}
raise-a-wall: {purpose: ward, technique: creo, form: terram, base: 3, duration: diameter, magnitudes: 2, effects: {wall: 25}}
flaming-blade: {purpose: arm, technique: creo, form: ignem, base: 5, range: touch, duration: diameter, effects: {modify: {damage: 5}, doubles_weapon: true}}
keen-blade: {purpose: arm, technique: muto, form: terram, base: 3, range: touch, duration: diameter, magnitudes: 2, effects: {modify: {damage: 2}, enchant: true}}
close-a-cut: {purpose: heal, technique: creo, form: corpus, base: 15, range: touch, duration: diameter, effects: {heal: 1}}
close-a-gash: {purpose: heal, technique: creo, form: corpus, base: 20, range: touch, duration: diameter, effects: {heal: 2}}
knit-the-bones: {purpose: heal, technique: creo, form: corpus, base: 25, range: touch, duration: diameter, effects: {heal: 3}}
banish-pain: {purpose: heal, technique: rego, form: corpus, base: 10, range: touch, duration: diameter, effects: numb}
wake-the-sleeper: {purpose: heal, technique: rego, form: mentem, base: 4, effects: {cures: asleep}}
quell-the-passion: {purpose: heal, technique: perdo, form: mentem, base: 5, effects: {cures: [routed, enraged, berserk, despairing]}}
conjure-a-light: {purpose: see, technique: creo, form: ignem, base: 3, range: touch, duration: diameter, effects: glow}
night-eyes: {purpose: see, technique: muto, form: corpus, base: 2, range: touch, duration: diameter, requisites: animal, effects: {senses: darkvision}}
vanish: {purpose: hide, technique: perdo, form: imaginem, base: 4, range: personal, duration: diameter, magnitudes: 1, effects: invisible}
veil-of-fog: {purpose: hide, technique: creo, form: auram, base: 2, range: touch, duration: diameter, magnitudes: 1, effects: {zone: 5, fog: thick}}
false-double: {purpose: hide, technique: creo, form: imaginem, base: 2, duration: diameter, magnitudes: 2, effects: {images: 1}}
float-upward: {purpose: escape, technique: rego, form: corpus, base: 4, range: personal, duration: diameter, effects: {fly: true, inflict: rooted}}
step-aside: {purpose: escape, technique: rego, form: corpus, base: 10, range: personal, effects: {teleport: 5}}
step-away: {purpose: escape, technique: rego, form: corpus, base: 15, range: personal, effects: {teleport: 50}}
