# All of these are ours, within the host game's usual spread of numbers.
dagger: {proficiency: daggers, thrust: {tn: 6}, cut: {tn: 6, damage: -1}, parry: 8, reach: 1}
arming-sword: {proficiency: swords, cut: {tn: 6, damage: 1}, thrust: {tn: 7, damage: 1}, parry: 6}
rapier: {proficiency: swords, thrust: {tn: 5, damage: 1}, cut: {tn: 7, damage: -1}, parry: 7}
greatsword: {proficiency: greatswords, cut: {tn: 6, damage: 3}, thrust: {tn: 7, damage: 2}, parry: 7}
axe: {proficiency: mass-weapons, cut: {tn: 7, damage: 2}, bash: {tn: 7}, parry: 8}
mace: {proficiency: mass-weapons, bash: {tn: 6, damage: 2}, parry: 8}
spear: {proficiency: polearms, thrust: {tn: 7, damage: 2}, parry: 7, reach: 3}
staff: {proficiency: polearms, bash: {tn: 6}, parry: 6}
bite: {proficiency: brawling, thrust: {tn: 6, damage: 1}, reach: 1}
hooves: {proficiency: brawling, bash: {tn: 7}}
claws: {proficiency: brawling, cut: {tn: 6, damage: 1}, parry: 8}
short-bow: {proficiency: bows, shot: {tn: 6, damage: 1}, strength: 4, range: 15, preparation: 4}
longbow: {proficiency: bows, shot: {tn: 7, damage: 3}, strength: 5, range: 25, preparation: 4}
crossbow: {proficiency: crossbows, shot: {tn: 5, damage: 2}, strength: 6, range: 15, preparation: 16}
javelin: {proficiency: thrown-weapons, shot: {tn: 7, damage: 2}, range: 6, shots: 2}
