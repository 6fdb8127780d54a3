about: One step onto a slick takes a robot across all three of its cells.
rules: cogo-rally-oil
grid: |
  S O O O 0 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
moves: F1
expect:
  after:
    1:
      robot: { at: [4, 0] }
