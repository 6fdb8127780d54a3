about: |
  Pins the rules against this edit.
  params.max_rounds: 100 -> 101
rules: classic-rally
grid: |
  F1
rounds_before: 99
pieces:
  - { kind: robot, at: [0, 0], facing: west }
moves: [B@460 L@150 R@280 R@320 R@80]
