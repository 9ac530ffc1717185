# The numbers are the rulebook's. Virtues with a rule of their own, such as Berserk, are not here.
large: {adds: {size: 1}}
giant-blood: {adds: {size: 2}}
small-frame: {adds: {size: -1}}
dwarf: {adds: {size: -2}}
tough: {adds: {soak: 3}}
frail: {adds: {soak: -3}}
tough-hide: {adds: {protection: 2}}
thick-fur: {adds: {protection: 1}}
thick-scales: {adds: {protection: 1}}
enduring-constitution: {adds: {penalties: 1}}
low-tolerance: {adds: {penalties: -1}}
hardy: {adds: {levels: 1}}
defensive-fighter: {adds: {levels: 1}}
pursuit-predator: {adds: {levels: 1}}
tireless: {adds: {levels: 2}}
long-winded: {adds: {fatigue: 3}}
obese: {adds: {fatigue: -3}}
short-of-breath: {adds: {fatigue: -3, concentration: -3}}
rapid-convalescence: {adds: {recovery: 3}}
fragile-constitution: {adds: {recovery: -3}}
poor-eyesight: {adds: {melee: -3, missile: -3, aiming: -3, defense: -3, dodge: -3}}
missing-eye: {adds: {melee: -1, missile: -3, aiming: -3}}
lame: {adds: {melee: -1, missile: -1, defense: -1, dodge: -3, initiative: -1}}
hobbled: {adds: {melee: -6, missile: -6, defense: -6, dodge: -6, initiative: -6}}
palsied-hands: {adds: {melee: -2, missile: -2, defense: -2, spell-botch: 1}}
clumsy: {adds: {attack-botch: 1}}
slippery: {adds: {against-grapple: 6}}
ambush-predator: {adds: {ambush: 3}}
slow-reflexes: {adds: {surprised: -3}}
fast-caster: {adds: {speed: 3}}
method-caster: {adds: {formulaic: 3}}
poor-formulaic-magic: {adds: {non-ritual: -5}}
careless-sorcerer: {adds: {spell-botch: 2}}
quiet-magic: {adds: {words: 5}}
withstand-casting: {adds: {strain: -1}}
vulnerable-casting: {adds: {strain: 1}}
