about: A gun's beam passes over a hole and another gun, and stops at the first robot.
rules: cogo-rally
grid: |
  LR H LU S 0 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [3, 0], facing: north }
  - { kind: robot, at: [4, 0], facing: north }
moves:
  - [S, S]
expect:
  after:
    1:
      robot#0: { lives: 5 }
      robot#1: { lives: 6 }
