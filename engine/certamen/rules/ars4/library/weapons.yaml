# Rows marked "ours" could not be recovered from published stat blocks, and follow those that were.
fist: {skill: brawling, init: 1, band: touch}
kick: {skill: brawling, attack: 1, defense: -1, damage: 3, band: touch, about: ours}
dagger: {skill: brawling, init: 2, attack: 1, defense: 2, damage: 3, band: close}
shortsword: {skill: single-weapon, init: 2, attack: 1, defense: 3, damage: 4, load: 0.5, band: close, about: ours}
longsword: {skill: single-weapon, init: 3, attack: 1, defense: 4, damage: 4, load: 1}
axe: {skill: single-weapon, init: 3, attack: 1, defense: 3, damage: 6, load: 0.5}
club: {skill: single-weapon, init: 3, attack: 2, defense: 3, damage: 5, load: 0.5}
mace: {skill: single-weapon, init: 2, attack: 2, defense: 2, damage: 6, load: 1, about: ours}
short-spear: {skill: single-weapon, init: 5, attack: 1, defense: 2, damage: 3, load: 0.5}
two-longswords: {skill: two-weapons, init: 4, attack: 4, defense: 4, damage: 6, load: 1.5}
greatsword: {skill: great-weapon, init: 4, attack: 3, defense: 4, damage: 9, load: 1.5, about: ours}
quarterstaff: {skill: great-weapon, init: 5, attack: 4, defense: 6, damage: 3, load: 1}
flail: {skill: chain-weapon, init: 2, attack: 2, defense: 1, damage: 7, load: 1, awkward: yes, about: ours}
long-spear: {skill: longshaft-weapon, init: 5, attack: 6, defense: 1, damage: 6, load: 1}
lance: {skill: longshaft-weapon, init: 5, attack: 6, defense: 1, damage: 6, load: 1}
halberd: {skill: longshaft-weapon, init: 4, attack: 4, defense: 2, damage: 10, load: 1.5, about: ours}

# Every range increment, rate and number of shots is ours.
throwing-axe: {skill: thrown-weapon, init: 1, attack: 1, damage: 4, range: 5, shots: 2}
javelin: {skill: thrown-weapon, attack: 2, damage: 5, load: 0.5, range: 10, shots: 3, about: ours}
sling: {skill: thrown-weapon, init: -2, attack: 1, damage: 3, range: 20, about: ours}
bow: {skill: bows, damage: 4, load: 0.5, range: 15, fast: yes}
composite-bow: {skill: bows, init: -1, attack: 1, damage: 9, load: 1, range: 25, fast: yes}
longbow: {skill: bows, init: -2, attack: 1, damage: 10, load: 1, range: 30, fast: yes, about: ours}
light-crossbow: {skill: crossbows, init: -5, attack: 3, damage: 10, load: 1, range: 25, reload: 1}
heavy-crossbow: {skill: crossbows, init: -8, attack: 3, damage: 15, load: 1.5, range: 35, reload: 3, about: ours}

bite: {skill: brawling, init: 1, attack: 3, defense: 1, damage: 5, band: touch, about: ours}
claws: {skill: brawling, init: 2, attack: 3, defense: 2, damage: 4, band: touch, about: ours}
tusks: {skill: brawling, init: 2, attack: 3, defense: 1, damage: 7, band: touch, about: ours}
