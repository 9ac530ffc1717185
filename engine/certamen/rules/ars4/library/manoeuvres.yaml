# The source names no paths or manoeuvres; these are ours.
iron-fist: {path: stone, level: 12, characteristic: str, effects: {harm: 8, per_power: 1, kind: weapon}}
iron-skin:
  {path: stone, level: 12, characteristic: sta, range: self, duration: rounds, rounds: 10,
   effects: {modify: {soak: 6}}}
leg-sweep: {path: river, level: 12, characteristic: qik, effects: {inflict: prone}}
shoulder-throw:
  {path: river, level: 15, characteristic: dex, effects: [{harm: 8, kind: weapon}, {move: 3, inflict: prone}]}
swaying-reed:
  {path: river, level: 9, characteristic: qik, range: self, duration: rounds, rounds: 5,
   effects: {modify: {defense: 3, cover: 5}}}
stunning-palm:
  {path: breath, level: 16, characteristic: per, mystic: yes, duration: rounds, rounds: 1, effects: bind}
spirit-strike:
  {path: breath, level: 15, characteristic: pre, mystic: yes,
   effects: {harm: 4, per_power: 1, kind: holy, soaked: no}}
cleansing-breath: {path: breath, level: 12, characteristic: sta, range: self, effects: {tire: -1}}
