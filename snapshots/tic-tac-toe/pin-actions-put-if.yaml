about: |
  Pins the rules against this edit.
  actions.put.do[1].if: line >= 3 -> line == 3
rules: tic-tac-toe
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
pieces:
  - { kind: stone, at: [2, 1], vars: { owner: 0 } }
  - { kind: stone, at: [1, 2], vars: { owner: 0 } }
  - { kind: stone, at: [0, 3], vars: { owner: 0 } }
moves: put[3,0]
