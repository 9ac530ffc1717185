incorporeal: {incorporeal: true, about: Of a spirit that has taken no body.}
death's-vengeance: {on: fall, radius: 20, affects: others, harm: 15, save: 12, about: "Fimus's. Stamina stands for the dodge, against an Ease Factor that is its Attack."}
crushing-jaws: {modify: {damage: 3}, about: Give it to the bite.}
