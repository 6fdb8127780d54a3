about: |
  Pins the rules against 4 edits, these among them.
  params.levels: unlimited -> 3
  params.levels: unlimited -> 5
  params.levels: unlimited -> 8
rules: bsd-robots
grid: |
  + . .
  . * @
seed: 9342
vars: { level: 8 }
moves: T
