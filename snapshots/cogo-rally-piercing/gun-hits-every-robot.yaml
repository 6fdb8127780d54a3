about: A gun's beam goes through the first robot and hits the second too.
rules: cogo-rally-piercing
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
      robot#1: { lives: 5 }
