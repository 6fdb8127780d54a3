about: The step fails if any shoved robot would enter a gun's cell, even one in the middle of the line.
rules: cogo-rally
grid: |
  S 0 LU 0 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [1, 0], facing: north }
  - { kind: robot, at: [2, 0], facing: north }
moves:
  - [F1@90, S@20, S@10]
expect:
  after:
    1:
      robot#0: { at: [0, 0] }
      robot#1: { at: [1, 0] }
      robot#2: { at: [2, 0] }
