about: The second sprint does nothing. The third works, because a checkpoint has come in between.
rules: cogo-rally
grid: |
  S 0 0 0 1 0 0 0 2
pieces:
  - { kind: robot, at: [0, 0], facing: east }
moves: F3 F3 F1 F3 S
expect:
  after:
    1:
      robot: { at: [3, 0], sprints: 0 }
    2:
      robot: { at: [3, 0] }
    3:
      robot: { at: [4, 0], sprints: 1 }
    4:
      robot: { at: [7, 0], sprints: 0 }
