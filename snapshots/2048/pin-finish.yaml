about: |
  Pins the rules against these edits.
  phases.finish[0]: { if: any(tile where number >= params.goal), end: win, winner: mover } -> (after { if: stuck, end: stuck })
  phases.finish[0].if: any(tile where number >= params.goal) -> any(tile where number == params.goal)
rules: 2048
grid: |
  . . . .
set: { goal: 1 }
pieces:
  - { kind: tile, at: [0, 0] }
  - { kind: tile, at: [1, 0], vars: { number: 2 } }
  - { kind: tile, at: [3, 0] }
moves: L
