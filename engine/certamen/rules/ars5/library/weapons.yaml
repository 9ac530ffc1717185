dodge: {ability: brawl, natural: true}
fist: {ability: brawl, attack: 0, natural: true, gentle: true}
kick: {ability: brawl, init: -1, attack: 0, defense: -1, damage: 3, natural: true, gentle: true}
gauntlet: {ability: brawl, attack: 0, defense: 1, damage: 2, strength: -3, natural: true}
bludgeon: {ability: brawl, attack: 2, damage: 2, strength: -2, load: 1}
sap: {use: bludgeon, gentle: true}
dagger: {ability: brawl, attack: 2, damage: 3, strength: -3}
knife: {ability: brawl, attack: 1, damage: 2, strength: -6}

axe: {ability: single-weapon, init: 1, attack: 4, damage: 6, strength: 0, load: 1}
club: {ability: single-weapon, init: 1, attack: 2, defense: 1, damage: 3, strength: -2, load: 1, form: herbam}
hatchet: {ability: single-weapon, attack: 3, damage: 4, strength: -2, load: 1}
lance: {ability: single-weapon, init: 2, attack: 4, damage: 5, strength: 0, load: 2, mounted: true}
mace: {ability: single-weapon, init: 1, attack: 3, damage: 8, strength: 0, load: 2}
mace-and-chain: {ability: single-weapon, init: 2, attack: 3, damage: 7, strength: 0, load: 2}
short-spear: {ability: single-weapon, init: 2, attack: 2, damage: 5, strength: -1, load: 1}
short-sword: {ability: single-weapon, init: 1, attack: 3, defense: 1, damage: 5, strength: -1, load: 1}
long-sword: {ability: single-weapon, init: 2, attack: 4, defense: 1, damage: 6, strength: 0, load: 1}

cudgel: {ability: great-weapon, init: 1, attack: 4, defense: 1, damage: 7, strength: 1, load: 2, form: herbam}
farm-implement: {ability: great-weapon, init: 1, attack: 3, defense: 1, damage: 5, strength: 0, load: 2}
flail: {ability: great-weapon, init: 1, attack: 3, defense: 1, damage: 8, strength: 0, load: 2}
pole-arm: {ability: great-weapon, init: 3, attack: 4, defense: 1, damage: 8, strength: 0, load: 2}
pole-axe: {ability: great-weapon, init: 1, attack: 5, damage: 11, strength: 1, load: 2}
long-spear: {ability: great-weapon, init: 3, attack: 3, defense: 1, damage: 7, strength: 0, load: 3}
great-sword: {ability: great-weapon, init: 2, attack: 5, defense: 2, damage: 9, strength: 1, load: 2}
staff: {ability: great-weapon, init: 2, attack: 3, defense: 3, damage: 2, strength: -1, load: 2, form: herbam}
warhammer: {ability: great-weapon, attack: 6, damage: 12, strength: 2, load: 3}

# The Load of a bow or sling includes ammunition. What is thrown is thrown once.
throwing-axe: {ability: thrown-weapon, attack: 2, damage: 6, range: 5, strength: 0, load: 1, shots: 1}
javelin: {ability: thrown-weapon, attack: 2, damage: 5, range: 10, strength: 0, load: 1, shots: 1}
throwing-knife: {ability: thrown-weapon, attack: 1, damage: 2, range: 5, strength: -2, shots: 1}
sling: {ability: thrown-weapon, init: -3, attack: 1, damage: 4, range: 20, strength: -3}
stone: {ability: thrown-weapon, attack: 1, damage: 2, range: 5, strength: -1, load: 1}
long-bow: {ability: bows, init: -2, attack: 4, damage: 8, range: 30, strength: 2, load: 2}
short-bow: {ability: bows, init: -1, attack: 3, damage: 6, range: 15, strength: -1, load: 2}

# From Lords of Men. Strength adds nothing to a crossbow, which is spanned with a belt hook.
falchion: {ability: single-weapon, init: 1, attack: 4, defense: 1, damage: 4, strength: 0, load: 1}
trident: {ability: single-weapon, init: 3, attack: 3, defense: 3, damage: 5, strength: 1, load: 3}
whip: {ability: single-weapon, init: 2, attack: 1, defense: 1, damage: -3, strength: -2, load: 2, form: animal}
halberd: {ability: great-weapon, init: 2, attack: 4, defense: 1, damage: 10, strength: 1, load: 2}
composite-bow: {ability: bows, init: -2, attack: 4, damage: 7, range: 30, strength: 2, load: 2}
horse-bow: {ability: bows, init: -2, attack: 5, damage: 8, range: 15, strength: 2, load: 2}
crossbow: {ability: crossbow, init: 5, attack: 5, damage: 8, range: 25, strength: 1, load: 2, reload: 3}
arbalest: {ability: crossbow, init: 5, attack: 5, damage: 10, range: 30, strength: -1, load: 3, reload: 4}
heavy-arbalest: {ability: crossbow, init: 5, attack: 5, damage: 12, range: 35, strength: 1, load: 2, reload: 6}

teeth: {ability: brawl, attack: 3, defense: 1, damage: 1, natural: true}
large-teeth: {ability: brawl, attack: 4, defense: 1, damage: 3, natural: true}
tusks: {ability: brawl, attack: 4, defense: 2, damage: 5, natural: true}
bite: teeth
fangs: teeth
beak: teeth
talons: claws
claws: {ability: brawl, init: -1, attack: 2, defense: 3, damage: 2, natural: true}
large-claws: {ability: brawl, attack: 5, defense: 3, damage: 4, natural: true}
horns: {ability: brawl, init: 1, attack: 3, defense: -1, damage: 2, natural: true}
large-horns: {ability: brawl, init: 2, attack: 3, defense: 2, damage: 3, natural: true}
antlers: large-horns
hooves: {ability: brawl, init: 2, attack: 2, defense: 2, damage: 1, natural: true}
