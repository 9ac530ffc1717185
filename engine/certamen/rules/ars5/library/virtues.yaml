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

# Body and senses
shell: {adds: {protection: 4}}
poor-concentration: {adds: {concentration: -3}}
lingering-injury: {adds: {melee: -1, missile: -1, defense: -1, dodge: -1, fatigue: -1}, about: A botch does not make it worse.}
hunchback: {adds: {dodge: -3, balance: -3}}
perfect-balance: {adds: {balance: 6}}
strong-willed: {adds: {will: 3}}
clear-thinker: {adds: {wits: 3}}
blind: {loses: sight}
mute: {loses: voice}
no-hands: {loses: arm}
see-in-darkness: {senses: darkvision}
eyes-of-the-bat: {senses: [darkvision, fog-sight]}
second-sight: {senses: see-invisible, about: The roll is taken to succeed.}
strong-faerie-blood: {senses: [darkvision, see-invisible], about: Its faerie eyes.}
luck: {adds: {saves: 1}, about: "Our ruling: the least that the book gives, on the rolls in which no skill counts."}
unlucky: {adds: {saves: -1}, about: As Luck.}
fury: {on: harmed, when: not me has enraged, emotion: rage, modify: {damage: 3, rolls: -1}, save: 9, escape: 9, about: Of one whom a wound provokes. The rolls take Stamina.}
immune-to-bashing-weapons: {hurt_only_by: [sword, axe, hatchet, dagger, knife, spear, lance, javelin, halberd, pole, pick, scythe, bow, crossbow, arbalest, bite, teeth, fangs, tusks, beak, claws, talons, horns, antlers], about: A weapon is told by its name.}
relic: {adds: {relic: 1}, repel: infernal}
powerful-relic: {adds: {relic: 3}, repel: infernal, about: Write its own power among the enchantments.}
true-faith: {adds: {faith: 1}}
reserves-of-strength: {called: yes, modify: {damage: 3}, about: "For one blow a day, `using` it."}
inspirational: {adds: {morale: 3}}
uninspirational: {adds: {morale: -3}}

# Qualities of beasts
spiny: {adds: {protection: 1}}
fast-runner: {adds: {pace: 3}, about: "Our ruling: its +3 to running counts as Quickness does in its pace."}
fast-flyer: {adds: {pace: 3}, about: As Fast Runner.}
roll-attack: {effects: [{on: hit, grapple: 10}, {modify: {damage: 6}, when: target has grappled}], about: An Ease Factor stands for the hold. It drowns nobody.}

# Casting
deaf: {adds: {spoken-botch: 2}}
afflicted-tongue: {adds: {spoken: -2, spoken-botch: 1}}
weird-magic: {adds: {spell-botch: 1}}
clumsy-magic: {adds: {aiming: -3, fast-casting: -3}, about: An aiming roll of 0 has the usual botch dice.}

# These wait on the setting's `circumstances`.
special-circumstances: {circumstantial: yes, modify: {casting: 3, magic-resistance: 3}}
cyclic-magic-positive: {circumstantial: yes, modify: {casting: 3}}
cyclic-magic-negative: {circumstantial: yes, modify: {casting: -3}}
deleterious-circumstances: {circumstantial: yes, inflict: muffled}
environmental-magic-condition: {circumstantial: yes, inflict: muffled}
restriction: {circumstantial: yes, loses: magic}
weak-magic-resistance: {circumstantial: yes, inflict: exposed}
guardian-angel: {circumstantial: yes, modify: {soak: 5}, inflict: watched-over}
ways-of-the: {circumstantial: yes, modify: {rolls: 3, botch: -1}}
fish-out-of-water: {circumstantial: yes, modify: {rolls: -1, botch: 1}}
nocturnal: {circumstantial: yes, modify: {rolls: -1}}
the-falling-evil: {circumstantial: yes, bind: yes, escape: 9, about: The fit leaves no Fatigue.}
susceptibility-to-sunlight: {circumstantial: yes, modify: {attack: -2, defense: -2}}
