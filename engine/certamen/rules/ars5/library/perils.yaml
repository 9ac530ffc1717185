# The numbers are the rulebook's.
wood-fire: {harm: 5, kind: fire}
boiling-water: {harm: 3, kind: heat, ignores_armour: yes}
boiling-oil: {harm: 6, kind: heat}
molten-lead: {harm: 9, kind: heat}
molten-iron: {harm: 12, kind: heat}
ice: {harm: 1, kind: cold}
lye: {harm: 3, kind: acid}
quicklime: {harm: 6, kind: acid}
vitriol: {harm: 9, kind: acid}

dropped-jug: {harm: 6, kind: impact, once: yes}
collapsing-wooden-house: {harm: 15, kind: impact, once: yes}
falling-tree: {harm: 18, kind: impact, once: yes}
collapsing-stone-building: {harm: 21, kind: impact, once: yes}

adder-venom: {wound: light, save: 6, kind: poison}
arsenic: {wound: medium, save: 9, kind: poison}
monkshood: {wound: heavy, save: 9, kind: poison}
asp-venom: {wound: incapacitating, save: 9, kind: poison}

foul-air: {deprives: air}
deep-water: {deprives: air, kind: drowning}
thirst: {deprives: water}
hunger: {deprives: food}
