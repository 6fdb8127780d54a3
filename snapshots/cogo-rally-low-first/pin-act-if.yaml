about: |
  Pins the rules against 4 edits, these among them.
  phases.act.if: not sitting_out -> true
  phases.act.if: not sitting_out -> true
  phases.act.if: not sitting_out -> true
rules: cogo-rally-low-first
grid: |
  1 S
pieces:
  - { kind: robot, at: [1, 0], facing: north, vars: { sitting_out: true } }
moves: [F1@11 S S S S]
max_turns: 1
