dagger: {damage: 1d4, threat: 19}
club: {damage: 1d6, form: herbam}
quarterstaff: {damage: 1d6, two_handed: yes, form: herbam}
sap: {damage: 1d6, subdual: yes, form: animal}
mace: {damage: 1d8}
short-sword: {damage: 1d6, threat: 19}
longsword: {damage: 1d8, threat: 19}
scimitar: {damage: 1d6, threat: 18}
battleaxe: {damage: 1d8, critical: 3}
longspear: {damage: 1d8, critical: 3, reach: 10, braces: yes, two_handed: yes}
greatsword: {damage: 2d6, threat: 19, two_handed: yes}
greataxe: {damage: 1d12, critical: 3, two_handed: yes}
greatclub: {damage: 1d10, two_handed: yes, form: herbam}

javelin: {damage: 1d6, range: 30, thrown: yes, shots: 2, form: herbam}
sling: {damage: 1d4, range: 50, launcher: sling, slow: yes}
shortbow: {damage: 1d6, critical: 3, range: 60, form: herbam}
longbow: {damage: 1d8, critical: 3, range: 100, form: herbam}
light-crossbow: {damage: 1d8, threat: 19, range: 80, slow: yes, form: herbam}

bite: {damage: 1d6, natural: 1, form: animal}
claws: {damage: 1d6, natural: 2, form: animal}
horns: {damage: 1d8, natural: 1, form: animal}
