about: |
  Pins the rules against this edit.
  phases.act.if: not sitting_out -> (not sitting_out) and round == 1
rules: cogo-rally-low-first
grid: |
  1 S
rounds_before: 1
pieces:
  - { kind: robot, at: [1, 0], facing: north }
moves: [F2@51 S S S S]
max_turns: 1
