about: |
  Pins the rules against 4 edits, these among them.
  phases.lasers.range: params.laser_range -> params.laser_range - 1
  phases.lasers.range: params.laser_range -> params.laser_range + 1
  phases.lasers.range: params.laser_range -> (dropped)
rules: cogo-rally-piercing
grid: |
  S  LL 1
set: { laser_range: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
moves: [F1@35 S S S S]
max_turns: 1
