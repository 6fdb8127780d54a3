about: |
  Pins the rules against these edits.
  params.laser_range: unlimited -> 8
  params.laser_range: unlimited -> 5
rules: cogo-rally
grid: |
  0  0  0  0  1  0  0  0  LL
  S  0  0  0  0  0  0  0  0
pieces:
  - { kind: robot, at: [0, 1], facing: north }
moves: [F1@17 S S S S]
max_turns: 1
