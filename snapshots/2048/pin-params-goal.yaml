about: |
  Pins the rules against these edits.
  params.goal: 2048 -> 2047
  phases.finish[0].if: any(tile where number >= params.goal) -> any(tile where number >= (params.goal - 1))
rules: 2048
grid: |
  . .
pieces:
  - { kind: tile, at: [0, 0], vars: { number: 2047 } }
moves: R
