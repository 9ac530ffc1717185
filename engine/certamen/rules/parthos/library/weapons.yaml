dagger: {damage: 1d4+1}
staff: {damage: 1d6}
mace: {damage: 1d8+2}
sword: {damage: 1d10+3}
greataxe: {damage: 2d8+3}
great-club: {damage: 2d10+2}
claws: {damage: 1d6+3}
fangs: {damage: 1d8+1}
fiery-touch: {damage: 2d6, kind: fire}
sling: {damage: 1d6, range: 80}
longbow: {damage: 1d8+3, range: 150}
hooves: {damage: 1d6}
