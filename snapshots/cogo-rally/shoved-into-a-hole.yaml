about: The shoved robot goes home and still makes this turn's move. The mover goes on, into the same hole.
rules: cogo-rally
grid: |
  S 0 H 0
  1 0 0 0
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [1, 0], facing: east, vars: { home: [2, 1] } }
moves:
  - [F2@90, F1@10]
expect:
  after:
    1:
      robot#0: { at: [0, 0], lives: 3 }
      robot#1: { at: [3, 1], lives: 3 }
