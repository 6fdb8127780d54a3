about: |
  Pins the rules against these edits.
  phases.belts.together.swap: stay -> pass
  phases.belts.together: { contest: stay, swap: stay } -> (dropped)
rules: cogo-rally-slow-belts
grid: |
  CR CL
  1  S
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [1, 0], facing: east }
moves:
  - [S S S S S, S S S S S]
