about: |
  Pins the rules against these edits.
  actions.jump.legal: may_go -> (dropped)
  actions.jump.do[2].set.quiet: 0 -> (dropped)
rules: draughts
grid: |
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
vars: { quiet: 2 }
pieces:
  - { kind: man, at: [2, 3], vars: { owner: 1 } }
  - { kind: man, at: [2, 5], vars: { owner: 0 } }
  - { kind: man, at: [5, 4], vars: { owner: 0 } }
moves: step[2,5][3,4] jump[2,3][4,5]
