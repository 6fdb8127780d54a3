about: >-
  Only the next checkpoint counts, and only for a robot that stops on it. It restores lives and the sprint, and
  becomes home.
rules: cogo-rally
grid: |
  S 1 2 3
pieces:
  - { kind: robot, at: [0, 0], facing: east, vars: { lives: 2, sprints: 0 } }
moves: F2 B F1 B L
expect:
  after:
    1:
      robot: { at: [2, 0], checkpoints: 0, lives: 2 }
    2:
      robot: { checkpoints: 1, lives: 6, sprints: 1, home: [1, 0] }
    3:
      robot: { checkpoints: 2, home: [2, 0] }
    4:
      robot: { at: [1, 0], checkpoints: 2, home: [2, 0] }
