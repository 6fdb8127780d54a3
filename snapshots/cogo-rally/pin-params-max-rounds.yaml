about: |
  Pins the rules against this edit.
  params.max_rounds: 100 -> 101
rules: cogo-rally
grid: |
  S 1
rounds_before: 99
pieces:
  - { kind: robot, at: [0, 0], facing: south }
moves: [S S S S S]
