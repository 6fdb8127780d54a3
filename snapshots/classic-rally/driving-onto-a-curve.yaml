about: A robot that drives onto a curve is not turned by it, and is carried one cell.
rules: classic-rally
grid: |
  BR BD F1
  .  .  .
pieces:
  - { kind: robot, at: [0, 0], facing: east }
max_turns: 1
moves: F1@490 L@70 R@80 L@90 R@100
expect:
  after:
    1:
      robot: { at: [1, 1], facing: east }
