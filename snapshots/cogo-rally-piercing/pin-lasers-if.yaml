about: |
  Pins the rules against this edit.
  phases.lasers.if: (default) -> round == 1
rules: cogo-rally-piercing
grid: |
  S  LL
  0  1
rounds_before: 6
pieces:
  - { kind: robot, at: [1, 1], facing: north }
moves: [F1@14 S S S S]
max_turns: 1
