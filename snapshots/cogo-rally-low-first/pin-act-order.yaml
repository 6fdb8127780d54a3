about: |
  Pins the rules against this edit.
  phases.act.order: lowest priority -> (dropped)
rules: cogo-rally-low-first
grid: |
  0 0 0 0 0
  0 0 0 0 0
  0 0 0 0 0
  0 0 0 0 0
  0 0 0 0 0
  0 0 0 0 0
  0 0 0 0 0
  0 0 0 0 0
  1 0 0 0 0
  0 0 0 0 0
  0 0 0 0 0
  0 0 S 0 0
pieces:
  - { kind: robot, at: [1, 5], facing: west, vars: { home: "[4,11]" } }
  - { kind: robot, at: [4, 11], facing: west }
moves:
  - [F2@98 S S S S, F1@60 S S S S]
max_turns: 1
