incorporeal: {incorporeal: true, immune: [harm, wound], about: Of a spirit that has taken no body.}
death's-vengeance: {on: fall, radius: 20, affects: others, harm: 15, save: 12, about: "Fimus's. Stamina stands for the dodge, against an Ease Factor that is its Attack."}
crushing-jaws: {modify: {damage: 3}, about: Give it to the bite.}
second-blow: {on: round-end, blows: 1, about: It strikes once more as each round ends.}
regeneration: {on: round-end, heal: 1, about: A Light Wound closes as each round ends. The rate is ours.}
body-of-earth: {hurt_only_by: [hammer, mace, maul, club, cudgel, bludgeon, flail, staff, axe, hatchet, pick, spade]}
body-of-water: {hurt_only_by: [hammer, mace, maul, club, cudgel, bludgeon, flail, staff]}
body-of-air: {immune: weapons}
body-of-fire: {immune: [weapons, fire]}
