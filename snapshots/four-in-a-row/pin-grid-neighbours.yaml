about: |
  Pins the rules against 4 edits, these among them.
  grid.neighbours: 8 -> hex
  grid.neighbours: 8 -> 4
  terms.line: 1 + max(count(cell along direction or -direction while owner == mover) of direction) -> 1 + max(count(cell along direction or -direction while owner == mover) of orthogonal)
rules: four-in-a-row
grid: |
  . . . .
  . . . .
  . . . .
  . . . .
  . . . .
pieces:
  - { kind: stone, at: [0, 0], vars: { owner: 1 } }
  - { kind: stone, at: [1, 1], vars: { owner: 1 } }
  - { kind: stone, at: [2, 4], vars: { owner: 1 } }
  - { kind: stone, at: [3, 3], vars: { owner: 1 } }
moves: drop[2,0] drop[2,0]
