about: |
  Pins the rules against this edit.
  phases.finish.if: quiet >= params.patience -> quiet == params.patience
rules: draughts
grid: |
  . .
  . .
set: { patience: 1 }
vars: { quiet: 3 }
pieces:
  - { kind: man, at: [0, 1], vars: { owner: 0 } }
moves: step[0,1][1,0]
