about: Any number of robots may be carried into one hole.
rules: cogo-rally
grid: |
  CR H CL S 0 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { home: [3, 0] } }
  - { kind: robot, at: [2, 0], facing: north, vars: { home: [4, 0] } }
moves:
  - [S, S]
expect:
  after:
    1:
      robot#0: { at: [3, 0], lives: 3 }
      robot#1: { at: [4, 0], lives: 3 }
