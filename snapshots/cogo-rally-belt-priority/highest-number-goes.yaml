about: Of two robots that are carried to the same cell, the one with the higher number goes.
rules: cogo-rally-belt-priority
grid: |
  CR S CL 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: north }
  - { kind: robot, at: [2, 0], facing: north }
moves:
  - [S@10, S@90]
expect:
  after:
    1:
      robot#0: { at: [0, 0] }
      robot#1: { at: [1, 0] }
