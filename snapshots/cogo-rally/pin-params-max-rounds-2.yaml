about: |
  Pins the rules against this edit.
  params.max_rounds: 100 -> 99
rules: cogo-rally
grid: |
  1 S
rounds_before: 98
pieces:
  - { kind: robot, at: [0, 0], facing: west }
moves: [B@93 S S S S]
