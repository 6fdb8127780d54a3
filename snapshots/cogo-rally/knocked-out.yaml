about: >-
  A robot that is knocked out goes home with half the maximum, rounded up. It neither acts nor fires until the next
  round.
rules: cogo-rally
grid: |
  LU 0 0 S 1
set: { registers: 2, lives: 5 }
pieces:
  - { kind: robot, at: [0, 0], facing: north, vars: { lives: 1, home: [1, 0] } }
  - { kind: robot, at: [3, 0], facing: north }
moves:
  - [R F1, S S]
  - [F1 L, S S]
expect:
  after:
    1:
      robot#0: { at: [1, 0], facing: east, lives: 3, sitting_out: true }
    2:
      robot#0: { at: [1, 0], sitting_out: false }
      robot#1: { lives: 5 }
    3:
      robot#0: { at: [2, 0] }
      robot#1: { lives: 4 }
