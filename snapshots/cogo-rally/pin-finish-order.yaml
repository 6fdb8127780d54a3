about: |
  Pins the rules against this edit.
  phases.finish.order: (default) -> highest seat
rules: cogo-rally
grid: |
  0 1
  S 2
pieces:
  - { kind: robot, at: [1, 0], facing: south, vars: { checkpoints: 2 } }
  - { kind: robot, at: [1, 1], facing: south, vars: { checkpoints: 2 } }
moves:
  - [S S S S S, S S S S S]
