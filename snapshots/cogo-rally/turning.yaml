about: Turns change only the facing, and backing up changes only the cell.
rules: cogo-rally
grid: |
  S 0 1
moves: R U B L U
expect:
  after:
    1:
      robot: { at: [0, 0], facing: east }
    2:
      robot: { facing: west }
    3:
      robot: { at: [1, 0], facing: west }
    4:
      robot: { facing: south }
    5:
      robot: { at: [1, 0], facing: north }
