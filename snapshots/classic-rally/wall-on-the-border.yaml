about: A wall on the border keeps a robot on the board.
rules: classic-rally
grid: |
  F1 . . |
pieces:
  - { kind: robot, at: [1, 0], facing: east }
max_turns: 1
moves: F3@790 L@70 R@80 L@90 R@100
expect:
  after:
    1:
      robot: { at: [2, 0], lives: 3 }
