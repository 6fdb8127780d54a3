about: |
  Pins the rules against these edits.
  phases.finish.do[0].for: seat -> seat or stone
  grid.edge: (default) -> clamp
rules: reversi
grid: |
  . . . . .
  . . . . .
  . . . . .
  . . . . .
  . . . . .
pieces:
  - { kind: stone, at: [0, 0], vars: { owner: 0 } }
  - { kind: stone, at: [4, 3], vars: { owner: 0 } }
  - { kind: stone, at: [4, 4], vars: { owner: 0 } }
  - { kind: stone, at: [1, 3], vars: { owner: 1 } }
  - { kind: stone, at: [1, 2], vars: { owner: 1 } }
  - { kind: stone, at: [4, 2], vars: { owner: 0 } }
  - { kind: stone, at: [1, 1], vars: { owner: 0 } }
  - { kind: stone, at: [2, 2], vars: { owner: 1 } }
  - { kind: stone, at: [1, 0], vars: { owner: 0 } }
  - { kind: stone, at: [0, 4], vars: { owner: 0 } }
  - { kind: stone, at: [3, 3], vars: { owner: 1 } }
  - { kind: stone, at: [2, 4], vars: { owner: 1 } }
  - { kind: stone, at: [1, 4], vars: { owner: 1 } }
  - { kind: stone, at: [3, 1], vars: { owner: 0 } }
  - { kind: stone, at: [3, 2], vars: { owner: 1 } }
  - { kind: stone, at: [2, 1], vars: { owner: 0 } }
  - { kind: stone, at: [3, 4], vars: { owner: 1 } }
  - { kind: stone, at: [0, 1], vars: { owner: 0 } }
  - { kind: stone, at: [3, 0], vars: { owner: 1 } }
  - { kind: stone, at: [4, 1], vars: { owner: 0 } }
  - { kind: stone, at: [4, 0], vars: { owner: 1 } }
  - { kind: stone, at: [2, 0], vars: { owner: 0 } }
  - { kind: stone, at: [0, 2], vars: { owner: 1 } }
moves: put[2,3] put[0,3]
