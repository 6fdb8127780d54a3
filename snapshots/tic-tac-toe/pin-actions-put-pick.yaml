about: |
  Pins the rules against this edit.
  actions.put.pick: cell where empty -> cell
rules: tic-tac-toe
grid: |
  .
pieces:
  - { kind: stone, at: [0, 0], vars: { owner: 0 } }
moves: []
expect:
  offers:
    1:
      0: { registers: 0 }
