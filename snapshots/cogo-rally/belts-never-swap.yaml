about: Two robots that would change places both stay put.
rules: cogo-rally
grid: |
  CR CL S 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: north }
  - { kind: robot, at: [1, 0], facing: north }
moves:
  - [S, S]
expect:
  after:
    1:
      robot#0: { at: [0, 0] }
      robot#1: { at: [1, 0] }
