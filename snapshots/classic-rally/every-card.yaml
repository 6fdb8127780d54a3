about: Turns change only the facing, and moves only the cell.
rules: classic-rally
grid: |
  D1 . . . . . F1
moves:
  - R@80 F3@790 F2@670 B@430 U@10
  - L@70 L@90 F1@490 R@80 R@100
expect:
  after:
    3:
      robot: { at: [5, 0], facing: east }
    5:
      robot: { at: [4, 0], facing: west }
    6:
      robot: { facing: south }
    8:
      robot: { at: [5, 0], facing: east }
