about: A robot's beam stops at the first robot.
rules: cogo-rally
grid: |
  S 0 0 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
  - { kind: robot, at: [1, 0], facing: north }
  - { kind: robot, at: [2, 0], facing: north }
moves:
  - [S, S, S]
expect:
  after:
    1:
      robot#0: { lives: 6 }
      robot#1: { lives: 5 }
      robot#2: { lives: 6 }
