about: A wall stops a sliding robot, which is left on the oil.
rules: cogo-rally-oil
grid: |
  S O O O W 1
set: { registers: 1 }
pieces:
  - { kind: robot, at: [0, 0], facing: east }
moves: F1
expect:
  after:
    1:
      robot: { at: [3, 0] }
