about: Two robots drive for one cell. The higher number gets there first, and is shoved back out.
rules: cogo-rally
grid: |
  S 0 0 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [2, 0], facing: west }
moves:
  - [F1@10, F1@90]
expect:
  after:
    1:
      robot#0: { at: [1, 0] }
      robot#1: { at: [2, 0] }
