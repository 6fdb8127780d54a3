about: |
  Pins the rules against this edit.
  grid.edge: (default) -> wrap
rules: four-in-a-row
grid: |
  . . . . .
pieces:
  - { kind: stone, at: [4, 0], vars: { owner: 1 } }
  - { kind: stone, at: [3, 0], vars: { owner: 1 } }
  - { kind: stone, at: [0, 0], vars: { owner: 1 } }
moves: drop[2,0] drop[1,0]
