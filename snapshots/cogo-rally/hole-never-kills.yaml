about: A hole takes half the lives, rounded down. It ends the move, and the robot goes home facing as it was.
rules: cogo-rally
grid: |
  S H 0 1
set: { registers: 4 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
moves: 4F2
expect:
  after:
    1:
      robot: { at: [0, 0], facing: east, lives: 3 }
    2:
      robot: { lives: 2 }
    3:
      robot: { lives: 1 }
    4:
      robot: { at: [0, 0], lives: 1, sitting_out: false }
