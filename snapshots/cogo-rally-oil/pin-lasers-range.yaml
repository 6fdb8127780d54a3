about: |
  Pins the rules against these edits.
  phases.lasers.range: params.laser_range -> params.laser_range + 1
  phases.lasers.range: params.laser_range -> (dropped)
  phases.lasers.from: gun -> (dropped)
rules: cogo-rally-oil
grid: |
  LD
  1
  S
set: { laser_range: 2 }
rounds_before: 3
pieces:
  - { kind: robot, at: [0, 1], facing: south }
moves: [F1@60 S S S S]
max_turns: 1
