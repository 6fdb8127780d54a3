about: |
  Pins the rules against these edits.
  phases.act.if: not sitting_out -> (not sitting_out) and register == 1
  phases.act.if: not sitting_out -> (not sitting_out) and register != 2
rules: cogo-rally-low-first
grid: |
  S 1
pieces:
  - { kind: robot, at: [0, 0], facing: north }
moves: [S B@84 S S S]
max_turns: 2
