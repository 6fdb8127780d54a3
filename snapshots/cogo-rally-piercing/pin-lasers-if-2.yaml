about: |
  Pins the rules against these edits.
  phases.lasers.if: (default) -> register == 1
  phases.lasers.if: (default) -> register != 2
rules: cogo-rally-piercing
grid: |
  LU 0
  S  1
pieces:
  - { kind: robot, at: [0, 1], facing: north }
moves: [S F1@56 S S S]
max_turns: 2
