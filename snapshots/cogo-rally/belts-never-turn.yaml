about: A belt carries a robot one cell a turn, and does not turn it at a bend.
rules: cogo-rally
grid: |
  CR CD S
  0  0  1
set: { registers: 2 }
pieces:
  - { kind: robot, at: [0, 0], facing: north }
moves: S S
expect:
  after:
    1:
      robot: { at: [1, 0], facing: north }
    2:
      robot: { at: [1, 1], facing: north }
