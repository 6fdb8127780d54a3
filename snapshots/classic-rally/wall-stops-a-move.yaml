about: A wall between two cells ends a move 3 after one step.
rules: classic-rally
grid: |
  F1 . | . .
pieces:
  - { kind: robot, at: [3, 0], facing: west }
max_turns: 1
moves: F3@790 L@70 R@80 L@90 R@100
expect:
  after:
    1:
      robot: { at: [2, 0] }
