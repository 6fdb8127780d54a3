about: |
  Pins the rules against this edit.
  params.patience: 40 -> 41
rules: draughts
grid: |
  . .
  . .
vars: { quiet: 39 }
pieces:
  - { kind: king, at: [1, 0], vars: { owner: 0 } }
moves: step[1,0][0,1]
