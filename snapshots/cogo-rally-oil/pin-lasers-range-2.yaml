about: |
  Pins the rules against these edits.
  phases.lasers.range: params.laser_range -> params.laser_range - 1
  phases.lasers.if: turn > 1 -> (turn > 1) and round == 1
  phases.lasers.if: turn > 1 -> register > 1
rules: cogo-rally-oil
grid: |
  1  S
  LR 0
set: { laser_range: 2 }
rounds_before: 3
pieces:
  - { kind: robot, at: [1, 1], facing: south }
moves: [S S S S S]
max_turns: 1
