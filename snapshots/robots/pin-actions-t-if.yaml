about: |
  Pins the rules against 5 edits, these among them.
  actions.T.if: jumps > 0 -> jumps > 1
  terms.landing: cell(grid.width - 1 - x, grid.height - 1 - y) -> cell(grid.width - 1 + x, grid.height - 1 - y)
  terms.landing: cell(grid.width - 1 - x, grid.height - 1 - y) -> cell(grid.width - 1, grid.height - 1 - y)
rules: robots
grid: |
  . .
  . .
pieces:
  - { kind: player, at: [1, 1], vars: { jumps: 1 } }
  - { kind: robot, at: [0, 0] }
moves: T
