about: |
  Pins the rules against this edit.
  phases.belts.together.contest: stay -> first
rules: cogo-rally-oil
grid: |
  0  CL
  CU 1
  S  0
pieces:
  - { kind: robot, at: [1, 2], facing: north }
  - { kind: robot, at: [0, 0], facing: south }
  - { kind: robot, at: [0, 2], facing: north }
moves:
  - [F2@97 S S S S, F2@20 S S S S, S S S S S]
max_turns: 1
